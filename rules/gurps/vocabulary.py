"""The words of GURPS, and their Russian forms."""

from rules.core.fight import BuiltIn, Cost
from rules.text import vocabulary as common


class Status(BuiltIn):
    ASLEEP = "asleep"
    CRIPPLED_ARM = "crippled arm"
    CRIPPLED_FOOT = "crippled foot"
    CRIPPLED_HAND = "crippled hand"
    CRIPPLED_LEG = "crippled leg"
    DAZED = "dazed"
    DEAD = "dead"
    DYING = "dying"
    GRAPPLED = "grappled"
    PARALYZED = "paralyzed"
    REELING = "reeling"
    STUNNED = "stunned"
    SURPRISED = "surprised"
    TIRED = "tired"
    UNCONSCIOUS = "unconscious"


class Spend(Cost):
    MANEUVER = "maneuver"


ATTRIBUTES = ("st", "dx", "iq", "ht")
SKILLS = ("stealth", "observation", "tactics", "weapon", "innate attack")
CONDITIONS = (
    "stunned",
    "surprised",
    "unconscious",
    "grappled",
    "blinded",
    "invisible",
    "paralyzed",
    "poisoned",
    "dazed",
    "asleep",
)
DAMAGE_KINDS = ("cr", "cut", "imp", "pi", "pi-", "pi+", "pi++", "burn", "cor", "tox")
PIERCING = ("imp", "pi", "pi-", "pi+", "pi++")
MASTERIES = ("weapon master", "trained by a master")
TRAITS = ("combat reflexes", "high pain threshold", "dark vision", "unliving", "homogenous", "diffuse", *MASTERIES)
SPELL_CLASSES = ("regular", "area", "missile")
POSTURES = ("standing", "kneeling", "sitting", "lying")
ACTIVITIES = ("marching", "exploring", "sentry", "mapping", "torchbearer", "sleeping", "task", "resting")
DEFENCES = ("dodge", "parry", "block")

VOCABULARY = common.VOCABULARY | common.vocabulary("""
st = СЛ|сила; dx = ЛВ|ловкость; iq = ИН|интеллект; ht = ЗД|здоровье; hp = ЕЖ|хиты|ОЖ; fp = ЕУ; max_fp = максимум еу
per = Восприятие; will = Воля; hearing = Слух; vision = Зрение; speed = Скорость|basic speed; move = Движение
dodge = Уклонение; parry = Парирование; block = Блок; dr = СП; none = нет|никто; skill = умение; acc = точность
observation = Наблюдение; tactics = Тактика; maintains = поддерживает; carries = несёт; doing = занятие; posture = поза
standing = стоя; kneeling = на коленях; sitting = сидя; lying = лёжа; marching = на марше; exploring = разведка
sentry = часовой; mapping = картограф; torchbearer = факелоносец; sleeping = спит|сон; task = за делом; resting = отдых
cr = тупой|crushing|дроб|дробящий; cut = режущий|cutting|реж|руб|рубящий
imp = проникающий|impaling|прон|кол|колющий; pi = пробивающий|piercing|пб
pi- = малый пробивающий
pi+ = большой пробивающий; pi++ = огромный пробивающий; burn = обжигающий|burning|обж
cor = разъедающий|corrosion|рзед; tox = токсичный|toxic|токс
high pain threshold = высокий болевой порог; dark vision = темновидение|darkvision; stunned = оглушён|оглушенный
reeling = шатается; maneuver = манёвр; do nothing = Ничего не делать; concentrate = Сосредоточиться; wait = Ждать
all-out attack = Тотальная атака; move and attack = Движение и атака; aim = Прицеливание; feint = Финт
all-out defence = Тотальная защита; ready = Подготовка; change posture = Смена позы; all-out = тотальная
determined = точная; strong = сильная; double = двойная; defence = защита|defense; retreat = отступление; shock = шок
scene = сцена; distance = расстояние; light = свет; footing = опора; ground = местность; good = хорошая; bad = плохая
open = открытая; barrier = преграда; sneaking = крадутся; undetectable = незаметны; edge = перевес; all = все
both = оба
scouts = разведчики; sense = чувство; tries = пробуют; then = затем; advance = подойти; ambush = засада; march = марш
shield = Щит; map = Карта; quill = Перо; torch = Факел; tools = Инструменты; turns surprised = ходы врасплох
two-handed grip = двуручный хват; further defence = повторная защита; wounds = раны; members = численность
trained = обученные; disarm = обезоруживание; per-based stealth = Скрытность от Восприятия; other = прочее
location = зона попадания|куда; torso = торс; skull = череп; eye = глаз; face = лицо; neck = шея; vitals = органы
arm = рука; leg = нога; hand = кисть; foot = ступня; crippled arm = покалечена рука; crippled leg = покалечена нога
crippled hand = покалечена кисть; crippled foot = покалечена ступня; tired = утомлён; dazed = в оцепенении
asleep = усыплён; deceptive = обманная; rapid = быстрый удар|быстрый; evaluate = оценка; grapple = захват
slam = таран; hold = удержание; holder's st = СЛ захвата; knockback = отбрасывание; critical = критический
normal = обычный; triple = тройная; max = максимум; fumble = промах; drop = выронить; fall = упасть
unliving = неживой; homogenous = однородный|homogeneous; diffuse = рассеянный; weapon master = мастер оружия
trained by a master = ученик мастера; innate attack = Природная атака; magery = магичность; hazard = опасность
class = класс; cost = стоимость; seconds = секунды; regular = обычное; missile = метательное; energy = энергия
radius = радиус; earlier tries = прежние попытки; plus = плюс
fireball = Огненный шар; lightning = Молния; ice dagger = Ледяной кинжал; stone missile = Каменный снаряд
minor healing = Малое лечение|малое исцеление; major healing = Большое лечение|большое исцеление
great healing = Великое лечение|великое исцеление; lend energy = Передача энергии; stun = Оглушение
daze = Оцепенение; sleep = Сон; mass daze = Массовое оцепенение; mass sleep = Массовый сон; armor = Доспех|armour|броня
might = Мощь; haste = Ускорение; flaming weapon = Пылающее оружие; create fire = Создание огня|создать огонь
""")
