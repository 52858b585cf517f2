"""The action menu of a Pathfinder creature."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.pathfinder import (
    specials,
    spells,
)
from rules.pathfinder.sheet import Attack, Critical, Fight
from rules.pathfinder.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.views.shapes import Move


def attack_summary(attack: Attack) -> Phrase:
    row = "/".join(f"{bonus:+}" for bonus in attack.bonus)
    count = f"×{attack.count}" if attack.count > 1 else ""
    crit = "" if attack.crit == Critical() else str(attack.crit)
    return say(
        "spaced",
        parts=[
            count,
            row,
            str(attack.damage).partition(" ")[0],
            crit,
            *(say("plus-rider", name=Term(rider.name)) for rider in attack.plus),
        ],
    )


def moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        yield from (Move(verb, {}) for verb in ("ambush", "surprise", "add", "place", "paint", "map"))
        return
    me = fight[who]
    yield from (Move(verb, {}) for verb in ("attack", "move", "step", "full", "charge"))
    for attack in me.sheet.attacks:
        yield Move(
            "attack", {"weapon": attack.name}, label=say("just", what=Term(attack.name)), detail=attack_summary(attack)
        )
    for spell in spells.known(me):
        yield Move(
            "cast", {"spell": spell.name}, label=say("just", what=Term(spell.name)), detail=spells.describe(me, spell)
        )
    if specials.channel(me):
        yield Move("channel", {})
    if me.sheet.unloaded:
        yield Move("reload", {"item": me.sheet.unloaded[0]})
    if me.has(Status.GRAPPLED) or any(condition.escape for condition in me.conditions):
        yield Move("release" if me.sheet.holding else "escape", {})
    yield from (
        Move(verb, {}) for verb in ("cast", "withdraw", "disarm", "trip", "grapple", "stand", "draw", "take", "delay")
    )
