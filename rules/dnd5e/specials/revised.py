"""Traits of the 2024 monsters that fit no other step."""

from collections.abc import Callable, Sequence

from rules.core import conditions
from rules.core.effect import SpecialStep, SummonStep
from rules.core.fight import SIZES, Creature, Fight, Id
from rules.core.moment import Cause
from rules.dnd5e.book import cut_off_by, given
from rules.dnd5e.sheet import Table
from rules.dnd5e.specials.monsters import count_this_turn
from rules.dnd5e.specials.tallies import stated_number
from rules.dnd5e.vocabulary import Status
from rules.effects import grounds, steps
from rules.text.phrase import Term, say
from rules.zones import links
from rules.zones.board import Spot


def _stand_ins(fight: Fight, me: Creature) -> list[Creature]:
    sizes = SIZES[SIZES.index("small") : SIZES.index("large")]
    allies = (ally for ally in fight.people if ally.side == me.side and ally.id != me.id and ally.standing)
    return [
        ally for ally in allies if ally.sheet.zone == me.sheet.zone and ally.size in sizes and not cut_off_by(me, ally)
    ]


def redirect(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """It changes places with a Small or Medium ally in its zone, who is attacked instead."""
    me = table[cause.moment.me]
    allies = {ally.name: ally for ally in _stand_ins(table.fight, me) if ally.id != cause.moment.other}
    if not allies:
        return
    names = list(allies)
    ally = allies[table.choose("choice", me.id, say("ask-stand-in", who=me), names, names[0], ask=len(names) > 1)]
    table.log("changes-places", who=me, other=ally)
    for mover, leaver in ((ally, me), (me, ally)):
        links.restore(table, mover.id, leaver.sheet.engaged)
        for foe in leaver.sheet.engaged:
            if foe not in mover.sheet.engaged:
                links.part(table, leaver.id, foe)
    cause.response.redirected = ally.id


def pursue(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The source appears beside the target, and engages it."""
    for target in targets[:1]:
        if may_teleport(table, cause.source):
            table.log("moved-teleport", who=table[cause.source])
            links.unlink(table, cause.source)
            links.link(table, cause.source, Spot("creature", target))
            grounds.go_to(table, cause.source, target)


def close_in(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """It engages a target that it is not linked to, after `do`, which is how it leaves the others."""
    me = cause.moment.me
    for target in targets[:1]:
        spot = Spot("creature", target)
        if target != me and links.is_near(table.fight, me, spot) and not links.is_linked(table.fight, me, spot):
            steps.play(table, cause, step.do, [me])
            table.log("engages", who=table[me], target=table[target])
            links.link(table, me, spot)
            grounds.go_to(table, me, target)


def may_teleport(table: Table, who: Id) -> bool:
    if bars := given(table.fight, who, "teleport", "none"):
        table.log("cannot-teleport", who=table[who], name=Term(bars[0]))
    return not bars


def succumb(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """It leaves the fight in place of falling, and one of the source's kind with `amount` hit points stands there."""
    table.log("succumbs", who=table[cause.moment.me])
    cause.response.fate = "linger"
    if source := table.fight.creatures.get(cause.source):
        changes = (("hp", str(stated_number(table, cause, step))),)
        steps.play(table, cause, [SummonStep(summon=(source.entry or source.name,), stays=True, changes=changes)], [])
    conditions.mark(table, cause.moment.me, Status.FLED)


def tally(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """It plays `do` as the damage that it has counted in this turn reaches `amount`."""
    me, taken = cause.moment.me, cause.moment.amount
    before = count_this_turn(table, me, f"tally/{cause.origin.feature}", taken)
    if before < stated_number(table, cause, step) <= before + taken:
        steps.play(table, cause, step.do, [me])


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "redirect": redirect,
    "close-in": close_in,
    "pursue": pursue,
    "succumb": succumb,
    "tally": tally,
}
