"""The words of 5e, and their Russian forms."""

from rules.core.fight import BuiltIn, Cost
from rules.effects.kinds import TYPES
from rules.text import vocabulary as common


class Status(BuiltIn):
    BLINDED = "blinded"
    BURNING = "burning"
    CHARMED = "charmed"
    CONCENTRATING = "concentrating"
    DEAD = "dead"
    DODGING = "dodging"
    DYING = "dying"
    FLED = "fled"
    EXHAUSTION = "exhaustion"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    HASTED = "hasted"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    SAPPED = "sapped"
    SHIELDED = "shielded"
    SLOWED = "slowed"
    STABLE = "stable"
    STUNNED = "stunned"
    SURPRISED = "surprised"
    UNCONSCIOUS = "unconscious"
    VEXED = "vexed"


class Spend(Cost):
    MOVE = "move"
    ACTION = "action"
    BONUS = "bonus"
    REACTION = "reaction"


ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
CONDITIONS = (
    *("prone", "poisoned", "frightened", "restrained", "grappled", "blinded", "charmed", "deafened", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "stunned", "unconscious", "exhaustion", "concentrating", "hasted"),
    *("slowed", "dodging", "surprised", "stable"),
)
DAMAGE_KINDS = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic"),
    *("radiant", "slashing", "thunder"),
)
TRAITS = (
    *("fast", "bonus dash", "bonus disengage", "cunning action", "nimble escape", "death saves", "pack tactics"),
    *("darkvision", "blindsight", "truesight", "magic resistance", "magic weapons", "evasion", "war caster"),
    *("unarmored movement", "fast movement", "extra attack", "action surge", "rage", "uncanny dodge", "wild shape"),
    *("sneak attack", "divine smite"),
)
CLASSES = (
    *("barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer"),
    *("warlock", "wizard"),
)
SKILLS = ("athletics", "acrobatics", "sleight of hand", "stealth", "perception")

VOCABULARY = (
    common.VOCABULARY
    | TYPES
    | common.vocabulary("""
restrained = опутан|опутанный; charmed = очарован|очарованный; incapacitated = недееспособен|недееспособный
petrified = окаменел|окаменевший; exhaustion = истощение; concentrating = концентрация; hasted = ускорен|ускоренный
slowed = замедлен|замедленный; dodging = уклонение; shielded = Щит; blessed = благословение; baned = порча
fast = быстрый; bonus dash = бонусный рывок; bonus disengage = бонусный отход; cunning action = хитрое действие
nimble escape = ловкий побег; darkvision = тёмное зрение; death saves = спасброски от смерти
magic resistance = сопротивление магии; magic weapons = магическое оружие; pack tactics = тактика стаи
barbarian = варвар; bard = бард; cleric = жрец; druid = друид; fighter = воин; monk = монах; paladin = паладин
ranger = следопыт; rogue = плут; sorcerer = чародей; warlock = колдун; wizard = волшебник; class = класс
athletics = Атлетика; acrobatics = Акробатика; sleight of hand = Ловкость рук; proficiency = мастерство
reaction = реакция; advantage = преимущество; disadvantage = помеха; using = через; hands = руки; countered = отменено
inspiration = вдохновение; slots = ячейки; spellcasting = заклинательная характеристика; spell_dc = сл заклинаний
spell_attack = атака заклинанием; spell attack = атака заклинанием; legendary = легендарные; lair = логово
legendary_actions = легендарные действия; legendary_resistance = легендарное сопротивление
legendary actions = легендарные действия; multiattack = мультиатака; attacks_per_action = атак за действие
regeneration = регенерация; unless = кроме; concentration = концентрация; recharge = перезарядка; shield = щит
opening = открыт для удара; helped = помощь; shooting while engaged = стрельба в вовлечении
long range = предельная дистанция
firing into melee = стрельба в схватку; reach weapon = Досягаемость; two-handed weapon = двуручное оружие
larger = крупнее; smaller = мельче; just stood up = подъём на ноги; engage = вовлечь; fumbles = провалы
nonmagical bludgeoning = немагический дробящий; nonmagical piercing = немагический колющий
nonmagical bludgeoning unless silver = немагический дробящий, кроме серебра
nonmagical bludgeoning unless adamantine = немагический дробящий, кроме адамантина
nonmagical piercing unless silver = немагический колющий, кроме серебра
nonmagical piercing unless adamantine = немагический колющий, кроме адамантина
nonmagical slashing unless silver = немагический рубящий, кроме серебра
nonmagical slashing unless adamantine = немагический рубящий, кроме адамантина
nonmagical slashing = немагический рубящий; protected = защита
blindsight = слепое зрение; truesight = истинное зрение; evasion = увёртливость; war caster = боевой заклинатель
unarmored movement = движение без доспехов; fast movement = быстрое передвижение; extra attack = дополнительная атака
action surge = всплеск действий; rage = ярость; uncanny dodge = невероятное уклонение; wild shape = дикий облик
sneak attack = скрытая атака; divine smite = божественная кара; swallowed = проглочен; ethereal = в Эфире
banished = изгнан; drained = иссушён|иссушение; obscured = сильно заслонено; silver = серебро|серебряный
adamantine = адамантин; material = материал; use = применить; form = облик; choice = выбор; ongoing = длящийся
sunlight = солнечный свет; bright = яркий свет; water = вода; running water = проточная вода; neither = ни то ни другое
running_water = проточная вода; subtype = подтип; armor = доспех; effects = эффекты; duplicates = двойники
beast = зверь|звери|зверей|животное|звериная; stay = остаётся; if = если
mastery = приём; cleave = рассечение; graze = задевание; nick = выпад; push = отталкивание; sap = ослабление
slow = замедление; topple = опрокидывание; vex = подавление; sapped = ослаблен; vexed = подавлен; heavy = тяжёлое
heavy weapon = тяжёлое оружие; musket = мушкет; pistol = пистолет; medicine = Медицина; burning = горит|горение
martial arts = боевые искусства; patient defense = терпеливая оборона; step of the wind = поступь ветра
roving = странник; studied attacks = выверенные атаки; extend rage = продлить ярость; edition = редакция
potion of healing = зелье лечения; common = обычное; greater = большое; superior = отличное; supreme = превосходное
finesse = фехтовальное; light = лёгкое; versatile = универсальное; proficient = владение; uses = применений
routines = серии; kind = вид
enter = войти; leave = выйти; fumble = оплошность
""")
)
