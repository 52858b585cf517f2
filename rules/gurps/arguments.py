"""The arguments of an attack, of damage and of a spell, and when the screen asks for them."""

from typing import Any

from attrs import asdict

from rules.commands import verbs
from rules.commands.verbs import Arg, Choice, Context, one_of
from rules.core import readers
from rules.gurps import casting, numbers, places, spellbook
from rules.gurps.amounts import MOST_ENERGY
from rules.gurps.harm import Harm, with_latin_signs
from rules.gurps.locations import LOCATIONS
from rules.gurps.sheet import Spell, Usual
from rules.text.phrase import BadInput, say
from rules.zones.commands import zone_arg

ALL_OUT = ("determined", "strong", "double")


def _numbered(values: range) -> list[Choice]:
    return [Choice(value, say("just", what=value)) for value in values]


def _number(name: str, least: int, most: int, **more: Any) -> Arg:
    return Arg(name, "choice", lambda word, _: readers.within(least, most)(word), **more)


def _may_be_melee(context: Context) -> bool:
    me, name = context.me, context.given.get("weapon")
    if me.sheet.missile and name in (None, me.sheet.missile.spell.name):
        return False
    weapons = [attack for attack in me.sheet.attacks if attack.name == name] or numbers.in_hand(me)
    return any(weapon.melee for weapon in weapons)


def usual_options(context: Context) -> dict[str, Any]:
    """Those of its last attack, where they can still apply."""
    usual = context.me.sheet.usual
    if not _may_be_melee(context):
        usual = Usual(usual.location)
    return {name: value for name, value in asdict(usual).items() if value != getattr(Usual(), name)}


LOCATION = one_of("location", tuple(LOCATIONS), key="L")
DECEPTIVE = _number("deceptive", 0, 99, choices=lambda _: _numbered(range(1, 6)), key="D", offered=_may_be_melee)
RAPID = verbs.flag("rapid", key="R", offered=_may_be_melee)


def _amount(written: str) -> Harm:
    """Dice alone: the type is the next word."""
    harm = Harm.parse(written)
    if len(harm.parts) != 1 or harm.kind:
        raise BadInput("bad-dice", text=written[:60])
    if not harm.parts[0].dice.dice and harm.parts[0].dice.flat < 0:
        raise BadInput("negative-amount")
    return harm


AMOUNT = verbs.word("amount", _amount)


def with_russian_signs(kind: Arg) -> Arg:
    return kind._replace(read=lambda word, context: kind.read(with_latin_signs(word), context))


def _spell(context: Context) -> Spell:
    return spellbook.known_to(context.me, context.given.get("spell", ""))


def _is_new(context: Context) -> bool:
    """A casting that is under way keeps its targets and its energy."""
    return not casting.is_under_way(context.me, _spell(context).name)


def _is_area(context: Context) -> bool:
    return _spell(context).spell_class == "area"


def _energies(context: Context) -> range:
    return spellbook.energies(context.me, _spell(context))


def _energy_choices(context: Context) -> list[Choice]:
    return [Choice(energy, say("of-energy", n=energy)) for energy in _energies(context)[:9]]


SPELL = verbs.thing_or_any("spell", lambda context: [spell.name for spell in context.me.sheet.spells], "no-such-spell")
SUBJECTS = verbs.creatures(
    "targets",
    verbs.targets,
    optional=True,
    asked=lambda context: _is_new(context) and _spell(context).spell_class != "missile",
    most=lambda context: None if _is_area(context) else 1,
)
ENERGY = _number("energy", 0, MOST_ENERGY, choices=_energy_choices)
RADIUS = _number("radius", 1, 99, choices=lambda _: _numbered(range(1, 10)))
# The same two, as steps that the screen takes where the spell leaves a choice.
ENERGY_STEP = ENERGY._replace(optional=True, asked=lambda context: _is_new(context) and len(_energies(context)) > 1)
RADIUS_STEP = RADIUS._replace(optional=True, asked=lambda context: _is_new(context) and _is_area(context))
AREA_ZONE = places.in_either_language(zone_arg(anywhere=True, key="Z", offered=_is_area))
