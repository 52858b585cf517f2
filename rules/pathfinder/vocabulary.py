"""The words of Pathfinder, and their Russian forms."""

from rules.core.fight import BuiltIn, Cost
from rules.text import vocabulary as common


class Status(BuiltIn):
    AIDED = "aided"  # its source is the foe, as is that of `guarded`
    ASLEEP = "asleep"
    BLINDED = "blinded"
    BOUND = "bound"
    CHARGING = "charging"
    COWERING = "cowering"
    DAZED = "dazed"
    DAZZLED = "dazzled"
    DEAD = "dead"
    DEADLY_AIM = "deadly aim"
    DEAFENED = "deafened"
    DEFENDING = "defending"
    DEFENSIVE = "fighting defensively"
    DISABLED = "disabled"
    DYING = "dying"
    ENTANGLED = "entangled"
    EXHAUSTED = "exhausted"
    FATIGUED = "fatigued"
    FEINTED = "feinted"
    FLAT_FOOTED = "flat-footed"
    FLED = "fled"
    FLYING = "flying"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    GUARDED = "guarded"
    HASTED = "hasted"
    INVISIBLE = "invisible"
    NAUSEATED = "nauseated"
    NOT_REGENERATING = "not regenerating"
    PANICKED = "panicked"
    PARALYZED = "paralyzed"
    PINNED = "pinned"
    POISONED = "poisoned"
    POWER_ATTACK = "power attack"
    PRONE = "prone"
    RUNNING = "running"
    SHAKEN = "shaken"
    SICKENED = "sickened"
    SLOWED = "slowed"
    STABLE = "stable"
    STAGGERED = "staggered"
    STUNNED = "stunned"
    SURPRISED = "surprised"
    SURRENDERED = "surrendered"
    UNCONSCIOUS = "unconscious"


class Spend(Cost):
    STANDARD = "standard"
    MOVE = "move"
    SWIFT = "swift"
    FREE = "free"
    FULL_ROUND = "full-round"  # never left or paid as such: `economy` takes the standard and the move for it


HELPLESS = (Status.UNCONSCIOUS, Status.PARALYZED, Status.BOUND, Status.ASLEEP)
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SAVES = ("fort", "ref", "will")
SKILLS = ("stealth", "perception", "ride", "escape artist", "bluff", "sense motive", "swim", "climb")
CONDITIONS = (
    *("prone", "shaken", "sickened", "blinded", "stunned", "entangled", "staggered", "flat-footed", "grappled"),
    *("pinned", "dazed", "dazzled", "deafened", "frightened", "panicked", "cowering", "nauseated", "fatigued"),
    *("exhausted", "invisible", "paralyzed", "bound", "unconscious", "flying", "surprised", "stable", "poisoned"),
    *("asleep", "hasted", "slowed"),
)
PHYSICAL = ("bludgeoning", "piercing", "slashing", "silver", "cold iron", "adamantine", "good", "evil")
NONLETHAL = "nonlethal"
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic")
DAMAGE_KINDS = (*PHYSICAL, *ENERGIES, "force", "negative", "positive", NONLETHAL)
# What a creature may be immune to, besides types of damage and conditions.
WARDS = ("mind-affecting", "fear", "ability damage", "critical hits", "precision damage", "flanking", "trip")
BONUS_TYPES = (
    *("alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement", "inherent", "insight"),
    *("luck", "morale", "natural", "profane", "racial", "resistance", "sacred", "shield", "size", "trait", "untyped"),
)
MANEUVERS = ("bullrush", "disarm", "grapple", "trip")
TRAITS = (
    *("improved initiative", "combat reflexes", "uncanny dodge", "precise shot", "improved disarm", "improved trip"),
    *("improved grapple", "flying", "improved bull rush", "improved feint", "power attack", "deadly aim"),
    *("two-weapon fighting", "weapon finesse", "evasion", "improved evasion", "combat casting"),
    *("selective channeling", "ferocity", "pounce"),
)
TERRAIN = {
    "wall": "#",
    "floor": ".",
    "door": "+",
    "open door": "/",
    "difficult": "~",
    "pit": "O",
    "water": "w",
    "climb": "^",
}

VOCABULARY = common.VOCABULARY | common.vocabulary("""
ac = КБ|КД|класс брони; con = ВЫН|выносливость|тел|constitution; perception = Внимание|внимательность
fort = Стойкость|fortitude; ref = Реакция|reflex; will = Воля; ride = Верховая езда; escape artist = Изворотливость
standard = основное|action; move = сопутствующее|движение; swift = быстрое|bonus; full-round = полный ход|full
flat-footed = застигнут врасплох; surprised = не готов к бою|врасплох; shaken = потрясён|потрясенный
sickened = дезориентирован|дезориентация; entangled = опутан|опутанный; staggered = оглушён; pinned = обездвижен
stunned = шокирован|ошеломлён|шок; dazed = в ступоре; dazzled = ослеплён светом; panicked = в панике; cowering = в ужасе
nauseated = тошнота; fatigued = утомлён|утомленный; exhausted = обессилен; bound = связан|связанный
flying = летит|полёт
disabled = выведен из строя; defending = глухая оборона; charging = атака с разбега; running = бег
helpless = беспомощен
silver = серебро; cold iron = холодное железо; adamantine = адамантин; good = добро; evil = зло
electricity = электричество|lightning; sonic = звук|thunder; negative = негативная энергия
positive = позитивная энергия
improved initiative = улучшенная инициатива; uncanny dodge = невероятное уклонение; precise shot = точный выстрел
trip = сбить; disarm = обезоруживание; grapple = захват
improved disarm = улучшенное обезоруживание|улучшенное разоружение; improved trip = улучшенное сбивание
improved grapple = улучшенный захват
wall = стена; floor = пол; door = дверь; open door = открытая дверь; pit = яма; water = вода; climb = подъём|лазание
swim = плавание; map = карта; at = клетка; touch_ac = кб касание; flat_footed_ac = кб врасплох; bab = БМА; cmb = МБМ
cmd = ЗБМ; race = раса; dwarf = дварф|гном; armor = броня|доспех|armour; light = лёгкая; heavy = тяжёлая; none = нет
shield = щит; dr = СУ; items = вещи; pack = рюкзак; material = материал; draw = достать; then = затем
shooting into melee = стрельба в схватку; range increments = дальность; damage taken = полученный урон
delaying = выжидает; charge = разбег; touch ac = КБ от касания; flat-footed ac = КБ врасплох; other = прочее
asleep = спит|спящий; hasted = ускорен|ускоренный; slowed = замедлен|замедленный; aided = с поддержкой
guarded = под прикрытием; feinted = обманут финтом; not regenerating = без регенерации; confused = в замешательстве
power attack = сокрушительный удар|мощная атака; deadly aim = смертельная меткость; power = мощно; deadly = метко
fighting defensively = бой в обороне; defensively = в обороне|осторожно; nonlethal = несмертельный|несмертельно
two-weapon fighting = бой двумя оружиями; offhand = вторая рука|левая; routine = серия; routines = серии
weapon finesse = фехтование; evasion = увёртливость|уклонение; improved evasion = улучшенная увёртливость
combat casting = боевая магия; selective channeling = избирательное проведение; ferocity = свирепость; pounce = наскок
improved bull rush = улучшенный таран; improved feint = улучшенный финт; bullrush = таран; pin = обездвижить
bluff = Блеф; sense motive = Проницательность; sneak_attack = скрытая атака; sneak attack = скрытая атака
maintaining = удержание; grab = хватка; constrict = сдавливание; rend = разрывание; paralysis = паралич
breath weapon = оружие дыхания|дыхание; special = особое; plus = плюс; reload = перезарядка
regeneration = регенерация; fast_healing = быстрое исцеление; fast healing = быстрое исцеление; unless = кроме
sr = УкМ|устойчивость к магии; caster_level = уровень заклинателя; caster level = уровень заклинателя
spellcasting = заклинательная характеристика; concentration = концентрация; channel = проведение энергии
energy = энергия; dice = кости; uses = использований; harm = вред|вредить; except = кроме; 1 round = 1 раунд
ability damage = урон характеристикам; ability_damage = урон характеристикам; scores = текущие характеристики
changed score = изменение характеристики; armor_bonus = бонус брони; deflection_bonus = бонус отражения
cmb_for = мбм для; cmd_for = збм против; alignment = мировоззрение; subtype = подтип
mind-affecting = воздействие на разум; fear = страх; critical hits = критические удары; undead = нежить
precision damage = точный урон; construct = конструкция; humanoid = гуманоид; animal = животное
not a humanoid = не гуманоид; animal mind = разум животного; channel resistance = устойчивость к энергии
alchemical = алхимический; circumstance = ситуативный; competence = мастерства; deflection = отражения
dodge = уклонения; enhancement = усиления; inherent = врождённый; insight = интуитивный; luck = удачи
morale = боевого духа|морали; profane = нечестивый; racial = расовый; resistance = сопротивления; sacred = священный
trait = черты; untyped = без типа; approach = подойди; drop = брось; fall = пади; flee = беги; halt = стой
acid splash = брызги кислоты; daze = ступор; guidance = наставление; ray of frost = луч холода
stabilize = стабилизация; bane = порча; bless = благословение; burning hands = огненные ладони
cause fear = устрашение; color spray = сверкающие брызги; command = приказ; divine favor = божественная милость
cure light wounds = исцеление лёгких ранений; cure moderate wounds = исцеление средних ранений
cure serious wounds = исцеление серьёзных ранений; cure critical wounds = исцеление критических ранений
inflict light wounds = нанесение лёгких ранений; enlarge person = увеличение гуманоида; entangle = опутывание
grease = скольжение; mage armor = доспехи мага; magic missile = волшебная стрела; magic weapon = магическое оружие
protection from evil = защита от зла; ray of enfeeblement = луч слабости; shield of faith = щит веры
shocking grasp = электрошок; sleep = усыпление|сон; acid arrow = кислотная стрела; aid = подмога
barkskin = дубовая кожа; bear's endurance = медвежья выносливость; blur = размытый образ; bull's strength = бычья сила
cat's grace = кошачья грация; flaming sphere = пылающий шар; glitterdust = блестящая пыль
hold person = удержание личности; invisibility = невидимость; mirror image = отражения мага|зеркальный образ
resist energy = сопротивление энергии; scorching ray = палящий луч; sound burst = звуковой взрыв
spiritual weapon = божественное оружие; web = паутина; dispel magic = рассеивание магии; displacement = смещение
fireball = огненный шар; fly = полёт; haste = ускорение; heroism = героизм; lightning bolt = молния; prayer = молитва
slow = замедление; stinking cloud = зловонное облако; black tentacles = чёрные щупальца; confusion = смятение
dimension door = переносящая дверь; stoneskin = каменная кожа; cone of cold = конус холода
flame strike = небесный огонь; hold monster = удержание чудовища
class = класс; barbarian = варвар; bard = бард; cleric = жрец; druid = друид; fighter = воин; monk = монах
paladin = паладин; ranger = следопыт|рейнджер; rogue = плут|разбойник|вор; sorcerer = чародей; wizard = волшебник|маг
""")
