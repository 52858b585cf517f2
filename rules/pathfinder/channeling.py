"""Channeling energy, to heal or to harm."""

from collections.abc import Sequence

from rules.core.dice import Damage, Dice, Die, Part
from rules.core.effect import HealStep, Quantity, SaveStep, Step
from rules.core.fight import Id, Origin
from rules.core.moment import Cause, Moment
from rules.d20 import supply
from rules.effects import steps
from rules.pathfinder import book, economy, geometry, numbers, scores, spaces, specials
from rules.pathfinder.sheet import Channel, Creature, Fight, Table
from rules.pathfinder.vocabulary import Spend
from rules.text.phrase import Term, say

_FEET = 30
NAME = "channel"


def _is_reached(fight: Fight, me: Creature, other: Creature) -> bool:
    if not fight.board.rows:
        return True
    mine, theirs = spaces.space(fight, me), spaces.space(fight, other)
    return geometry.feet_between(mine, theirs) <= _FEET and geometry.has_line(fight.board.rows, mine, theirs)


def _check_spared(table: Table, me: Creature, spared: Sequence[Id]) -> None:
    if spared and "selective channeling" not in me.traits:
        table.refuse("no-feat", who=me, feat=Term("selective channeling"))
    most, others = max(0, scores.modifier(me, "cha")), [who for who in spared if who != me.id]
    if "cha" in me.sheet.abilities and len(others) > most:
        table.refuse("too-many-targets", spell=Term("selective channeling"), n=most, count=len(others))


def taken_by(fight: Fight, me: Creature, power: Channel, way: str, targets: Sequence[Id] = ()) -> list[Creature]:
    """Positive energy heals the living or harms the undead, and negative energy the reverse."""
    for_the_undead = (way == "heal") == (power.energy == "negative")
    return [
        other
        for other in fight.people
        if (other.id in targets if targets else _is_reached(fight, me, other) and (way == "heal" or other.id != me.id))
        if not other.gone and "construct" not in book.kinds(other)
        if ("undead" in book.kinds(other)) == for_the_undead
    ]


def step_of(me: Creature, power: Channel, way: str) -> Step:
    level = numbers.caster_level(me)
    dice = power.dice or Dice((Die((level + 1) // 2, 6),))
    if way == "heal":
        return HealStep(heal=Quantity(dice))
    dc = power.dc or 10 + level // 2 + scores.modifier(me, "cha")
    return SaveStep(save=("will",), dc=dc, damage=Damage([Part(dice, power.energy)]), half=True)


def channel(table: Table, who: Id, way: str, targets: Sequence[Id] = (), **more: Sequence[Id]) -> None:
    """`more` holds `except`."""
    fight, me, spared = table.fight, table[who], more.get("except", ())
    power = specials.channel(me)
    if power is None:
        table.refuse("no-feat", who=me, feat=Term(NAME))
        power = Channel()
    table.require(supply.check_uses(me, NAME, NAME, power.uses))
    _check_spared(table, me, spared)
    for other in fight.each(targets):
        if not _is_reached(fight, me, other):
            feet = book.feet_between(fight, who, other.id)
            table.refuse("out-of-range", what=Term(NAME), target=other, feet=feet, most=_FEET)
    economy.spend(table, who, Spend.STANDARD)
    supply.spend_use(table, who, NAME)
    taken = [other for other in taken_by(fight, me, power, way, targets) if other.id not in spared]
    table.forewarn("catches", who=taken or say("nobody"))
    table.log(f"channels-{way}", who=me, energy=Term(power.energy), targets=taken or say("nobody"))
    cause = Cause(who, Origin(NAME, magical=True), Moment(who, source=who), rolls_first=True)
    steps.play(table, cause, [step_of(me, power, way)], [other.id for other in taken])
