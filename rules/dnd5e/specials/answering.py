"""Spells that answer another's spell or cure, as the 2024 rules have them."""

from collections.abc import Callable, Sequence

from rules.core import conditions
from rules.core.effect import SpecialStep, every_step
from rules.core.fight import Condition, Id
from rules.core.moment import Cause
from rules.dnd5e.sheet import Table, edit_sheet
from rules.dnd5e.specials.tallies import own_condition, rolled_total, stated_number
from rules.dnd5e.vocabulary import Status
from rules.effects import steps
from rules.text.phrase import Term

# The spells of SRD 5.2 that have no somatic component. Any other is taken to have one.
WITHOUT_GESTURES = (
    *("Aura of Life", "Blindness/Deafness", "Blur", "Command", "Contact Other Plane", "Darkness"),
    *("Dimension Door", "Dissonant Whispers", "Divine Smite", "Divine Word", "Ensnaring Strike", "Faerie Fire"),
    *("Feather Fall", "Geas", "Glibness", "Guardian of Faith", "Healing Word", "Hunter's Mark"),
    *("Irresistible Dance", "Knock", "Light", "Mass Healing Word", "Mass Suggestion", "Misty Step"),
    *("Power Word Heal", "Power Word Kill", "Power Word Stun", "Prayer of Healing", "Searing Smite"),
    *("Shining Smite", "Suggestion", "Teleport", "Teleportation Circle", "Thaumaturgy", "Time Stop", "Tongues"),
    *("Vicious Mockery", "Wish", "Word of Recall"),
)


def interrupt(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The spell that is being cast fails, and its slot is not spent."""
    cause.response.foiled = True
    slot = str(cause.moment.level)
    for caster in table.fight.each(targets):
        own = next((spell for spell in caster.sheet.spells if spell.name == cause.moment.name), None)
        if (used := caster.sheet.slots_used.get(slot)) and not (own and (own.uses or own.recharge)):
            edit_sheet(table, caster.id, slots_used=caster.sheet.slots_used | {slot: used - 1})


def falter(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """A spell with gestures fails `amount` times in a hundred."""
    me, name = table[cause.moment.me], cause.moment.name
    if name not in WITHOUT_GESTURES:
        face, chance = rolled_total(table, cause, me.id, "d100"), stated_number(table, cause, step)
        cause.response.foiled = face <= chance
        table.log("spell-falters" if face <= chance else "spell-holds", name=Term(name), face=face, chance=chance)


def _has_damage(written: object) -> bool:
    """Of an entry of the library, or any part of one."""
    if isinstance(written, dict):
        return "damage" in written or any(map(_has_damage, written.values()))
    return isinstance(written, list) and any(map(_has_damage, written))


def _deals_damage(table: Table, caster: Id, name: str) -> bool:
    own = next((spell for spell in table[caster].sheet.spells if spell.name == name), None)
    if own is None:
        return _has_damage(table.library.find(table.fight.system, "spell", name))
    return own.called or any(getattr(each, "damage", None) for each in (own, *every_step(own.do)))


def if_damaging(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Plays `do` for an attack roll, or for a spell that deals damage."""
    moment = cause.moment
    if "by-attack" in moment.tags or ("spell" in moment.tags and _deals_damage(table, moment.other, moment.name)):
        steps.play(table, cause, step.do, targets)


def relapse(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The poison comes back, as a part of the condition that gave it."""
    if whole := own_condition(cause):
        part = Condition(Status.POISONED, source=whole.source, origin=whole.origin, part_of=whole.name)
        conditions.give(table, cause.moment.me, part)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "interrupt": interrupt,
    "falter": falter,
    "if-damaging": if_damaging,
    "relapse": relapse,
}
