"""The action menu of a Pathfinder creature."""

from collections.abc import Iterator

from rules.core.effect import AreaStep, Clause
from rules.core.fight import Id
from rules.effects.brief import Brief, dice_words
from rules.pathfinder import specials, spells
from rules.pathfinder.sheet import Attack, Channel, Creature, Critical, Fight, Spell
from rules.pathfinder.vocabulary import CONDITIONS, Status
from rules.text.phrase import Phrase, Term, say
from rules.views.block import uses_left
from rules.views.shapes import Move

_FOR_THE_UNDEAD = Clause("is", ("undead",))


def attack_summary(attack: Attack) -> Phrase:
    count = f"{attack.count} ×" if attack.count > 1 else ""
    row = "/".join(f"{bonus:+}" for bonus in attack.bonus)
    figures = [count, row, say("brief-touch") if attack.touch else "", dice_words(attack.damage)]
    crit = "" if attack.crit == Critical() else str(attack.crit).replace("x", "×").removeprefix("20/")
    increment = say("weapon-range", feet=attack.range) if attack.range else ""
    return say("does-list", parts=[say("spaced", parts=figures), crit, increment])


def attack_rider(creature: Creature, attack: Attack) -> Phrase | None:
    """Poison and paralysis are told by their saves, and the rest by name."""
    told = []
    for rider in attack.plus:
        step = specials.affliction(specials.described(creature, rider))
        told.append(Brief(CONDITIONS).of([step]) if step else say("plus-rider", name=Term(rider.name)))
    return say("does-list", parts=told) if told else None


def describe_spell(creature: Creature, spell: Spell) -> Phrase:
    """What it does to the undead is left out, and so is a lasting area that only repeats the spell."""
    steps = [step for step in spells.steps_of(spell) if _FOR_THE_UNDEAD not in step.when]
    at_once = [step for step in steps if not isinstance(step, AreaStep)]
    does = Brief(CONDITIONS, spells.dc_of(creature, spell), name=spell.name).of(at_once or steps) or ""
    if spell.darts > 1:
        does = say("brief-darts", n=spell.darts, what=does)
    area = say("brief-area", shape=Term(spell.area.shape), feet=spell.area.feet) if spell.area else ""
    return say("does-list", parts=[does, area, say("brief-up-to", n=spell.targets) if spell.targets > 1 else ""])


def limits(creature: Creature, spell: Spell) -> list[Phrase]:
    every = [say("limit-every", rounds=str(spell.recharge))] if spell.recharge else []
    return [*uses_left(spell.uses, creature.sheet.used.get(spell.name, 0)), *every]


def channel_summary(power: Channel) -> Phrase:
    save = say("does-half", save=say("brief-save", ability=Term("will"), dc=power.dc)) if power.dc else ""
    return say("does-list", parts=[say("spaced", parts=[str(power.dice or ""), Term(power.energy)]), save])


def moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        yield from (Move(verb, {}) for verb in ("ambush", "surprise", "add", "place", "paint", "map"))
        return
    me = fight[who]
    if not me.sheet.attacks:
        yield Move("attack", {})
    for attack in me.sheet.attacks:
        label = say("just", what=Term(attack.name))
        yield Move("attack", {"weapon": attack.name}, label, attack_summary(attack), attack_rider(me, attack))
    yield from (Move(verb, {}) for verb in ("full", "move", "step", "charge"))
    for spell in spells.known(me):
        detail = say("does-list", parts=[describe_spell(me, spell), *limits(me, spell)])
        yield Move("cast", {"spell": spell.name}, say("just", what=Term(spell.name)), detail)
    if power := specials.channel(me):
        left = uses_left(power.uses, me.sheet.used.get("channel", 0))
        yield Move("channel", {}, detail=say("does-list", parts=[channel_summary(power), *left]))
    if me.in_party or me.sheet.spells:
        yield Move("cast", {})
    yield from (Move(verb, {}) for verb in ("withdraw", "disarm", "trip", "grapple", "stand", "draw", "take", "delay"))
    if me.sheet.attacks:
        yield Move("attack", {})
    if me.sheet.unloaded:
        yield Move("reload", {"item": me.sheet.unloaded[0]})
    if me.has(Status.GRAPPLED) or any(condition.escape for condition in me.conditions):
        yield Move("release" if me.sheet.holding else "escape", {})
