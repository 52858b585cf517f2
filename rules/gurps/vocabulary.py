"""The words of GURPS, and their Russian forms."""

from rules.core.fight import BuiltIn, Cost
from rules.text import vocabulary as common


class Status(BuiltIn):
    DEAD = "dead"
    DYING = "dying"
    GRAPPLED = "grappled"
    PARALYZED = "paralyzed"
    REELING = "reeling"
    STUNNED = "stunned"
    SURPRISED = "surprised"
    UNCONSCIOUS = "unconscious"


class Spend(Cost):
    MANEUVER = "maneuver"


ATTRIBUTES = ("st", "dx", "iq", "ht")
SKILLS = ("stealth", "observation", "tactics", "weapon")
CONDITIONS = ("stunned", "surprised", "unconscious", "grappled", "blinded", "invisible", "paralyzed", "poisoned")
DAMAGE_KINDS = ("cr", "cut", "imp", "pi", "pi-", "pi+", "pi++", "burn", "cor", "tox")
TRAITS = ("combat reflexes", "high pain threshold", "dark vision")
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
cr = тупой|crushing; cut = режущий|cutting; imp = проникающий|impaling; pi = пробивающий|piercing
pi- = малый пробивающий
pi+ = большой пробивающий; pi++ = огромный пробивающий; burn = обжигающий|burning; cor = разъедающий; tox = токсичный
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
""")
