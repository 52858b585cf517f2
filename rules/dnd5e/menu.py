"""A creature's own menu, and the line that says what each of its attacks and spells does."""

from collections.abc import Iterator, Sequence

from rules.core.dice import Damage, Part
from rules.core.effect import Scaled, every_step
from rules.core.fight import Id
from rules.core.rolls import added
from rules.dnd5e import areas, numbers, slots, spells
from rules.dnd5e.sheet import Attack, Creature, Fight, Spell
from rules.effects.describing import describe_steps
from rules.effects.steps import sized
from rules.text.phrase import Phrase, Term, say
from rules.views.shapes import Move


def attack_summary(creature: Creature, attack: Attack) -> Phrase:
    bonus = numbers.attack_mods(creature, attack)
    dice = str(Damage([Part(part.dice) for part in numbers.weapon_damage(creature, attack)])).replace(" plus ", "+")
    figures = say("spaced", parts=["" if bonus is None else f"{added(bonus).flat:+}", dice, str(attack.range or "")])
    return say("does-list", parts=[figures, describe_steps(attack.hit)]) if attack.hit else figures


def describe_spell(creature: Creature, spell: Spell) -> Phrase:
    def size(step: Scaled, dice: Sequence[Part]) -> Sequence[Part]:
        return sized(step, dice, spells.dice_times(creature, spell), 0, numbers.casting_modifier(creature))

    played = spells.steps_of(creature, spell, spell.level or 0)
    does = describe_steps(played, spell.dc or numbers.spell_dc(creature), size)
    return say("spaced", parts=[areas.summary(spell) or "", does])


def slots_line(creature: Creature) -> Phrase:
    return say("slots-left", slots=[f"{level}:{left}" for level, left in slots.slots_left(creature).items()])


def _menu_spells(fight: Fight, who: Id) -> list[Spell]:
    """Those that decide fights get the digits: what is already in force, then damage, the highest level first."""
    me = fight[who]
    legendary = {deed.does for deed in me.sheet.legendary_actions}

    def rank(power: spells.Power) -> tuple[int, ...]:
        played = list(every_step(spells.steps_of(me, power.spell, 0)))
        harms = any(getattr(step, "damage", None) or hasattr(step, "heal") or hasattr(step, "area") for step in played)
        return power.granted_by is None, not harms, not played, -(power.spell.level or 0)

    usable = [
        power
        for power in spells.powers(fight, who)
        if power.spell.time in ("action", "bonus") or (power.spell.time == "free" and power.spell.name not in legendary)
    ]
    return [power.spell for power in sorted(usable, key=rank)]


def moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        yield from (Move(verb, {}) for verb in ("add", "surprise", "zone", "feature", "place", "link", "order"))
        return
    me = fight[who]
    if not me.scenery:
        yield from (Move(verb, {}) for verb in ("attack", "engage", "dash", "cast"))
    for attack in me.sheet.attacks:
        yield Move("attack", {"weapon": attack.name}, say("just", what=Term(attack.name)), attack_summary(me, attack))
    for spell in _menu_spells(fight, who):
        yield Move("cast", {"spell": spell.name}, say("just", what=Term(spell.name)), describe_spell(me, spell))
    if any(condition.escape for condition in me.conditions):
        yield Move("escape", {})
    if not me.scenery:
        yield from (Move(verb, {}) for verb in ("disengage", "disarm", "grapple", "flank", "stand", "take"))
