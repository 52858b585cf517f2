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
from rules.gurps.sheet import Attack, Creature, Fight, Spell
from rules.gurps.vocabulary import Status
from rules.text.phrase import Phrase, Term, say
from rules.views.shapes import Move


def attack_summary(attack: Attack) -> Phrase:
    skill = "" if attack.skill is None else say("brief-skill", n=attack.skill)
    reach = say("brief-range", acc=attack.acc, yards=attack.range) if attack.range else ""
    return say("does-list", parts=[skill, attack.damage.shown, reach])


def prices(caster: Creature, name: str) -> list[int]:
    """The least FP that a spell takes, and the most if that differs."""
    spell = spellbook.known_to(caster, name)
    energies = spellbook.energies(caster, spell)
    return sorted({spellbook.price(spell, energy) for energy in (energies[0], energies[-1])})


def _does(spell: Spell) -> Phrase | str:
    amount: Phrase | None = spell.damage.shown if spell.damage else None
    if spell.heal:
        amount = say("does-heal", what=str(spell.heal) if spell.heal.dice else say("share-all"))
    if amount:
        return say("brief-per-energy", what=amount) if spellbook.points(spell, 2) > 1 else amount
    if spell.condition and spell.resist:
        return say("does-or", save=numbers.shown(spell.resist), what=Term(spell.condition))
    return ""


def spell_summary(caster: Creature, name: str) -> Phrase:
    spell = spellbook.known_to(caster, name)
    skill = "" if spell.skill is None else say("brief-skill", n=spell.skill)
    price = say("costs-fp", n="-".join(map(str, prices(caster, name))))
    turns = spellbook.turns_to_cast(spell, spellbook.energies(caster, spell)[0])
    return say("does-list", parts=[skill, _does(spell), price, say("brief-turns", n=turns) if turns > 1 else ""])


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
    if not usable_attacks(me):
        yield Move("attack", {})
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
    yield from (Move(verb, {}) for verb in ("engage", "move", "ready", "posture", "defend", "wait"))
    yield from (
        Move("attack", {"all_out": option}, say("all-out", how=Term(option)))
        for option in ALL_OUT
        if numbers.in_hand(me)
    )
    yield from (Move(verb, {}) for verb in ("rush", "aim", "feint", "disarm", "cast", "evaluate", "grapple", "slam"))
    if usable_attacks(me):
        yield Move("attack", {})
    if me.has(Status.GRAPPLED):
        yield Move("escape", {})
    if wrestling.held_by(fight, who):
        yield Move("release", {})
