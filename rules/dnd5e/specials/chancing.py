"""Attack spells that turn on the faces of their dice, on a weapon, or on their caster's level."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from rules.core.dice import Part
from rules.core.effect import SpecialStep
from rules.core.fight import Id
from rules.core.moment import Cause
from rules.core.rolls import face, mods
from rules.dnd5e import aiming, attacks, defences, numbers, strikes
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Attack, Creature, Table
from rules.dnd5e.specials.tallies import stated_number
from rules.effects import harming, steps
from rules.text.phrase import BadInput, Phrase, Term, say

_D8 = 8
_NOBODY = "nobody"


def _tier(caster: Creature) -> int:
    return sum(caster.sheet.level >= level for level in (5, 11, 17))


def _latest_damage(table: Table) -> Phrase | None:
    """How the latest attack's own damage was rolled. None if it dealt none."""
    since = list(takewhile(lambda fact: fact.phrase.id != "attacks", reversed(table.facts)))
    return next((fact.phrase for fact in reversed(since) if fact.phrase.id in ("damage-rolled", "takes-damage")), None)


def _faces(told: Phrase) -> list[int]:
    """Those that the log shows. It shows none for a total that a player called."""
    for term in told.args.get("working", {}).get("with", {}).get("steps", ())[:1]:
        return list(term["with"]["what"]["with"].get("faces", ()))
    return []


def explode(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """One more d8 for each 8, as many as the caster's modifier. A total that a player calls has them in it."""
    told = _latest_damage(table)
    owed, most = _faces(told).count(_D8) if told else 0, numbers.casting_modifier(table[cause.source])
    added: list[int] = []
    while owed > len(added) < most:
        added.append(face(table, _D8))
        owed += added[-1] == _D8
    if told and added:
        table.log("dice-explode", total=sum(added), faces=added)
        for target in table.fight.each(targets):
            if not target.gone:
                harming.deal(table, cause, target.id, [(sum(added), told.args["kind"]["term"])], cause.damage_tags)


def _next_in_reach(table: Table, cause: Cause, struck: Sequence[Id], feet: int) -> dict[str, Id]:
    near = table.fight.each(steps.around(BOOK, table.fight, struck[-1], feet, "others"))
    return {
        foe.name: foe.id
        for foe in near
        if foe.side != table[cause.source].side and foe.id not in struck
        if not any(aiming.check_target(table.fight, cause.source, foe.id))
    }


def leap(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """When two of the last attack's dice match, `do` is played on another foe, once for each level of the slot."""
    struck, name = list(targets), Term(cause.origin.feature)
    while 0 < len(struck) <= cause.origin.slot and (told := _latest_damage(table)):
        faces, near = _faces(told), _next_in_reach(table, cause, struck, stated_number(table, cause, step))
        if not near or (faces and len(set(faces)) == len(faces)):
            return
        prompt = say("ask-leap" if faces else "ask-leap/called", name=name)
        chosen = table.choose("to", cause.source, prompt, [*near, _NOBODY], next(iter(near)) if faces else _NOBODY)
        if chosen not in near:
            return
        table.log("leaps", name=name, target=table[near[chosen]])
        struck.append(near[chosen])
        steps.play(table, cause, step.do, struck[-1:])


def by_tier(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """One of four steps, for a caster below the 5th, 11th and 17th levels, and from the 17th."""
    steps.play(table, cause, step.do[_tier(table[cause.source]) :][:1], targets)


def _weapon_for(table: Table, cause: Cause, target: Id) -> Attack:
    me = table[cause.source]
    held = {attack.name: attack for attack in me.sheet.attacks if not (attack.natural or attack.spell)}
    if not held:
        return aiming.fallback_weapon(me)
    usable = [
        name for name, attack in held.items() if not any(attacks.check_weapon(table.fight, me.id, target, attack))
    ]
    prompt = say("ask-choice", who=me, name=Term(cause.origin.feature))
    first = (usable or list(held))[0]
    return held[
        table.choose("choice", me.id, prompt, usable if len(usable) > 1 else list(held), first, ask=len(usable) > 1)
    ]


def _guided(table: Table, strike: aiming.Strike, kind: str) -> aiming.Strike:
    """The casting ability takes the place of the weapon's. Ruling: its type changes unless that would deal less."""
    me, foe, first = table[strike.attacker], table[strike.target], strike.parts[0]
    change = numbers.casting_modifier(me) - numbers.modifier(me, numbers.weapon_ability(me, strike.attack))
    better = max(
        (kind, first.kind), key=lambda each: defences.exposure(table.fight, foe, each, list(strike.tags)).taken(100)
    )
    return strike._replace(
        mods=None if strike.mods is None else [*strike.mods, *mods(("spellcasting", change))],
        parts=[Part(first.dice.plus(change), better), *strike.parts[1:]],
        tags=strike.tags - {"strength-based"},
    )


def wield(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """One weapon attack with the casting ability, and `amount` more for each time that cantrips have grown."""
    me = table[cause.source]
    target = next((who for who in (*targets, *me.sheet.engaged) if who != me.id), None)
    if target is None:
        raise BadInput("needs-target", what=Term(cause.origin.feature))
    weapon = _weapon_for(table, cause, target)
    table.require(aiming.check_target(table.fight, me.id, target))
    table.require(attacks.check_weapon(table.fight, me.id, target, weapon))
    strike = aiming.with_weapon(table.fight, me.id, target, weapon)._replace(called=cause.called)
    if strike.parts and step.amount:
        strike = _guided(table, strike, step.amount[0].kind)
        more = steps.sized(step, step.amount, _tier(me), 0, 0) if _tier(me) else []
        strike = strike._replace(parts=[*strike.parts, *more])
    strikes.resolve(table, strike)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "explode": explode,
    "leap": leap,
    "by-tier": by_tier,
    "wield": wield,
}
