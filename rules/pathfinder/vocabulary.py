"""The words of Pathfinder, and their Russian forms."""

from rules.core.fight import BuiltIn, Cost
from rules.text import vocabulary as common


class Status(BuiltIn):
    BLINDED = "blinded"
    BOUND = "bound"
    CHARGING = "charging"
    COWERING = "cowering"
    DAZED = "dazed"
    DAZZLED = "dazzled"
    DEAD = "dead"
    DEAFENED = "deafened"
    DEFENDING = "defending"
    DISABLED = "disabled"
    DYING = "dying"
    ENTANGLED = "entangled"
    EXHAUSTED = "exhausted"
    FATIGUED = "fatigued"
    FLAT_FOOTED = "flat-footed"
    FLED = "fled"
    FLYING = "flying"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INVISIBLE = "invisible"
    NAUSEATED = "nauseated"
    PANICKED = "panicked"
    PARALYZED = "paralyzed"
    PINNED = "pinned"
    PRONE = "prone"
    RUNNING = "running"
    SHAKEN = "shaken"
    SICKENED = "sickened"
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


ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SAVES = ("fort", "ref", "will")
SKILLS = ("stealth", "perception", "ride", "escape artist")
CONDITIONS = (
    *("prone", "shaken", "sickened", "blinded", "stunned", "entangled", "staggered", "flat-footed", "grappled"),
    *("pinned", "dazed", "dazzled", "deafened", "frightened", "panicked", "cowering", "nauseated", "fatigued"),
    *("exhausted", "invisible", "paralyzed", "bound", "unconscious", "flying", "surprised", "stable", "poisoned"),
)
PHYSICAL = ("bludgeoning", "piercing", "slashing", "silver", "cold iron", "adamantine", "good", "evil")
DAMAGE_KINDS = (*PHYSICAL, "acid", "cold", "electricity", "fire", "sonic", "force", "negative", "positive")
TRAITS = (
    *("improved initiative", "combat reflexes", "uncanny dodge", "precise shot", "improved disarm", "improved trip"),
    *("improved grapple", "flying"),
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
improved disarm = улучшенное разоружение; improved trip = улучшенное сбивание; improved grapple = улучшенный захват
wall = стена; floor = пол; door = дверь; open door = открытая дверь; pit = яма; water = вода; climb = подъём|лазание
swim = плавание; map = карта; at = клетка; touch_ac = кб касание; flat_footed_ac = кб врасплох; bab = БМА; cmb = МБМ
cmd = ЗБМ; race = раса; dwarf = дварф|гном; armor = броня|доспех|armour; light = лёгкая; heavy = тяжёлая; none = нет
shield = щит; dr = СУ; items = вещи; pack = рюкзак; material = материал; draw = достать; then = затем
shooting into melee = стрельба в схватку; range increments = дальность; damage taken = полученный урон
delaying = выжидает; charge = разбег; touch ac = КБ от касания; flat-footed ac = КБ врасплох; other = прочее
""")
BEGINNER_VOCABULARY = VOCABULARY | {"free": "быстрое|свободное"}
