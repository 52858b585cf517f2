"""The rows of the order, whose turn is next, and the clock."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from rules.core.fight import GONE, Condition, Creature, Fight, Id, Status
from rules.core.names import split_number
from rules.text.phrase import Phrase, Term, say
from rules.views.system import System

_LONGEST_COUNT = 30  # rounds; what lasts longer outlasts the fight


class Row(NamedTuple):
    """A creature in the order. With `hp` None, `health` is all that is known or may be told."""

    id: Id
    name: str
    side: str
    initiative: float | None
    defence: Phrase | None
    hp: int | None
    max_hp: int | None
    health: Phrase | None
    status: Sequence[Phrase]
    down: bool
    reaction: bool


class Seat(NamedTuple):
    """The little that decides whether a creature has a row of its own. It is known of all, however many they are."""

    id: Id
    kind: str  # neighbours of one kind may share a row; a hero is of none
    out: str  # dead, fled or surrendered; a hero keeps her row even so


def seat(creature: Creature) -> Seat:
    if creature.in_party:
        return Seat(creature.id, kind="", out="")
    out = next((str(status) for status in GONE if creature.has(status)), "") if creature.conditions else ""
    name, number = split_number(creature.name)
    return Seat(creature.id, kind=f"{creature.side}/{name}" if number else "", out=out)


def _describe(fight: Fight, condition: Condition) -> Phrase:
    name: object = Term(condition.name)
    if condition.level > 1:
        name = say("with-level", name=name, n=condition.level)
    ends = condition.ends
    if ends is None:
        return say("until-saved", name=name, save=str(condition.save)) if condition.save else say("just", what=name)
    if ends.counted or ends.anchor not in fight.creatures:
        rounds = max(1, ends.round - (fight.round or 0))
        return say("just", what=name) if rounds > _LONGEST_COUNT else say("for-rounds", name=name, n=rounds)
    return say(f"until-{ends.edge}", name=name, who=fight[ends.anchor])


def taken(creature: Creature) -> Phrase | None:
    """The damage so far, of a creature whose hit points are not known."""
    return say("row-taken", n=creature.damage_taken) if creature.hp is None and creature.damage_taken else None


def row(fight: Fight, system: System, creature: Creature) -> Row:
    status = [_describe(fight, condition) for condition in creature.conditions if not condition.quiet]
    if creature.has(Status.DEAD):
        status = [say("just", what=Term("dead"))]
    elif not creature.gone:
        status += system.views.status(fight, creature)
    if creature.temp_hp:
        status.append(say("row-temp", n=creature.temp_hp))
    if creature.hidden:
        status.append(say("just", what=Term("hidden")))
    return Row(
        id=creature.id,
        name=creature.name,
        side=creature.side,
        initiative=creature.initiative,
        defence=system.views.defence(fight, creature),
        hp=creature.hp,
        max_hp=creature.max_hp,
        health=taken(creature),
        status=status,
        down=not creature.standing and not creature.scenery,
        reaction=system.views.has_reaction(fight, creature),
    )


def clock(fight: Fight, system: System) -> Phrase:
    if not fight.started or fight.ended:
        return say("clock-over" if fight.ended else "clock-before")
    minutes, seconds = divmod(system.views.rounds_passed(fight) * system.round_seconds, 60)
    return say(
        "clock",
        round=say("round-begins" if fight.round else "surprise-round-begins", round=fight.round),
        time=f"{minutes}:{seconds:02}",
    )


def following(fight: Fight, system: System) -> Id | None:
    """Whose turn is next, as far as can be told now."""
    if fight.turn is None:
        return None
    others = [creature for creature in fight.each(fight.order) if creature.id != fight.turn]
    waiting = (
        other for other in others if other.acted < (fight.round or 0) and not system.rules.sits_out(fight, other)
    )
    return next((other.id for other in chain(waiting, others) if system.rules.takes_turns(fight, other)), None)


def outcome(fight: Fight) -> list[Phrase]:
    """Who fell, and the XP for the foes who were beaten in any way."""
    beaten = [creature for creature in fight.people if not creature.standing]
    fallen = [creature for creature in beaten if not creature.has(Status.FLED, Status.SURRENDERED)]
    heroes = sum(creature.in_party and not creature.summoner for creature in fight.people)
    lines = [say("lasted", n=fight.round or 0), say("who-fell", who=fallen) if fallen else say("nobody-fell")]
    if xp := sum(creature.xp or 0 for creature in beaten if not creature.in_party):
        lines.append(say("xp-earned", xp=xp, each=xp // max(1, heroes), n=heroes))
    return lines
