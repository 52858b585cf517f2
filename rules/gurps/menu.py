"""The action menu of a GURPS creature, and that of the scene before the fight."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.gurps import (
    numbers,
    scene,
    spellbook,
    wrestling,
)
from rules.gurps.arguments import ALL_OUT
from rules.gurps.commands import usable_attacks
from rules.gurps.fields import SCENE_FIELDS
from rules.gurps.sheet import Attack, Creature, Fight
from rules.gurps.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.views.shapes import Move


def attack_summary(attack: Attack) -> Phrase:
    return say("spaced", parts=["" if attack.skill is None else attack.skill, attack.damage.shown])


def spell_summary(caster: Creature, name: str) -> Phrase:
    spell = spellbook.known_to(caster, name)
    energies = spellbook.energies(caster, spell)
    prices = dict.fromkeys(spellbook.price(spell, energy) for energy in (energies[0], energies[-1]))
    return say("spell-summary", skill=spell.skill, fp="-".join(map(str, prices)))


def moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        for field in list(SCENE_FIELDS)[:6]:
            yield Move(
                "scene",
                {"field": field},
                label=say("just", what=Term(field.capitalize())),
                detail=scene.answer(fight, field),
            )
        yield from (
            Move(verb, {}) for verb in ("doing", "camp", "march", "wait", "pass", "approach", "surprise", "add")
        )
        return
    me = fight[who]
    yield from (Move(verb, {}) for verb in ("attack", "engage", "move"))
    if me.has(Status.GRAPPLED):
        yield Move("escape", {})
    for attack in usable_attacks(me):
        yield Move(
            "attack", {"weapon": attack.name}, label=say("just", what=Term(attack.name)), detail=attack_summary(attack)
        )
    for spell in me.sheet.spells:
        yield Move(
            "cast",
            {"spell": spell.name},
            label=say("just", what=Term(spell.name)),
            detail=spell_summary(me, spell.name),
        )
    yield from (Move(verb, {}) for verb in ("ready", "posture", "defend", "wait"))
    yield from (
        Move("attack", {"all_out": option}, say("all-out", how=Term(option)))
        for option in ALL_OUT
        if numbers.in_hand(me)
    )
    yield from (Move(verb, {}) for verb in ("rush", "aim", "feint", "disarm", "cast", "evaluate", "grapple", "slam"))
    if wrestling.held_by(fight, who):
        yield Move("release", {})
