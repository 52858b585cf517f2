"""A creature's own menu, and the line that says what each of its attacks and spells does."""

from collections.abc import Iterator, Sequence

from rules.core.dice import Part
from rules.core.effect import AreaStep, Effect, Scaled, every_step
from rules.core.fight import Id
from rules.core.memo import per_creature, per_fight
from rules.core.rolls import added
from rules.dnd5e import areas, multiattack, numbers, slots, spells
from rules.dnd5e.aiming import KNOWN_BY_NAME
from rules.dnd5e.book import can_act
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Attack, Creature, Fight, Legendary, Spell
from rules.effects import grounds
from rules.effects.brief import Brief, dice_words
from rules.effects.brief_modifiers import with_limits
from rules.effects.steps import sized
from rules.text.phrase import Phrase, Term, say
from rules.views.block import uses_left
from rules.views.shapes import Move

_ANY_NUMBER = 99  # of targets


def attack_summary(creature: Creature, attack: Attack) -> Phrase:
    mods = numbers.attack_mods(creature, attack)
    bonus = "" if mods is None else f"{added(mods).flat:+}"
    figures = say("spaced", parts=[bonus, dice_words(numbers.weapon_damage(creature, attack))])
    mastery = Term(attack.mastery.title()) if attack.mastery and rules_for(creature).has_masteries else ""
    return say(
        "does-list", parts=[figures, say("weapon-range", feet=str(attack.range)) if attack.range else "", mastery]
    )


def attack_rider(creature: Creature, attack: Attack) -> Phrase | None:
    return Brief(KNOWN_BY_NAME, numbers.spell_dc(creature)).of(attack.hit)


def describe_trait(creature: Creature, trait: Effect) -> Phrase | None:
    return Brief(KNOWN_BY_NAME, numbers.spell_dc(creature)).of_trait(trait)


def describe_spell(creature: Creature, spell: Spell) -> Phrase:
    """Cone of Cold is "8d8 cold, Con 17 half, up to 6"."""
    described = _described_spells(creature)
    if spell.name not in described or described[spell.name][0] is not spell:
        described[spell.name] = spell, _describe_spell(creature, spell)
    return described[spell.name][1]


@per_creature
def _described_spells(creature: Creature) -> dict[str, tuple[Spell, Phrase]]:
    """The menu and the stat block ask for all of a caster's spells after every action."""
    return {}


def _describe_spell(creature: Creature, spell: Spell) -> Phrase:
    def size(step: Scaled, dice: Sequence[Part]) -> Sequence[Part]:
        above = level - (spell.level or 0)
        return sized(step, dice, spells.dice_times(creature, spell), above, numbers.casting_modifier(creature))

    level, mods = slots.usual_level(spell), numbers.spell_attack_mods(creature)
    bonus = None if mods is None else added(mods).flat
    brief = Brief(KNOWN_BY_NAME, dc=spell.dc or numbers.spell_dc(creature), bonus=bonus, size=size, name=spell.name)
    played = spells.steps_of(creature, spell, level) or tuple(step for trigger in spell.triggers for step in trigger.do)
    does = brief.of(played)
    if does is None:
        return say("just", what="")
    if (darts := spells.dart_count(creature, spell, level)) > 1:
        return say("brief-darts", n=darts, what=does)
    lasts = say("brief-lasts") if any(isinstance(step, AreaStep) for step in every_step(played)) else ""
    return say("does-list", parts=[with_limits(does, spell.only), _whom(spell) or "", lasts])


def _whom(spell: Spell) -> Phrase | None:
    if spell.within:
        return say("brief-within", feet=spell.within)
    most = areas.capacity(spell) if spell.area else spell.targets
    return say("brief-up-to", n=most) if 1 < most < _ANY_NUMBER else None


def limits(creature: Creature, limited: Spell | Attack) -> list[Phrase]:
    """Its recharge, or the uses that it has left."""
    if limited.recharge:
        return [say("limit-recharge", faces="6" if limited.recharge == 6 else f"{limited.recharge}-6")]
    return uses_left(limited.uses, slots.times_used(creature, limited))


def describe_legendary(creature: Creature, deed: Legendary) -> Phrase | None:
    for attack in creature.sheet.attacks:
        if attack.name == deed.does:
            return attack_summary(creature, attack)
    own = next((spell for spell in creature.sheet.spells if spell.name == deed.does), Spell(name="", do=deed.do))
    return describe_spell(creature, own) if own.name or own.do else None


def may_act_legendary(fight: Fight, creature: Creature) -> bool:
    has_some = creature.sheet.legendary > creature.sheet.legendary_used
    return has_some and fight.started and creature.id != fight.turn and can_act(creature)


def _legendary_moves(me: Creature) -> Iterator[Move]:
    for deed in me.sheet.legendary_actions:
        cost = say("limit-legendary", n=deed.cost)
        detail = say("does-list", parts=[describe_legendary(me, deed) or "", cost])
        yield Move("legendary", {"who": me.id, "action": deed.name}, say("just", what=Term(deed.name)), detail)


def _attack_moves(me: Creature) -> Iterator[Move]:
    """Those of its Multiattack come first."""
    for attack in sorted(me.sheet.attacks, key=lambda attack: not multiattack.is_part(me, attack.name)):
        detail = say("does-list", parts=[attack_summary(me, attack), *limits(me, attack)])
        label = say("just", what=Term(attack.name))
        yield Move("attack", {"weapon": attack.name}, label, detail, attack_rider(me, attack))


def _spell_moves(fight: Fight, me: Creature) -> Iterator[Move]:
    """Those that decide fights get the digits: damage and healing, the highest level first.

    A spell that is in force keeps its row, and what a condition grants comes last, so that no digit changes.
    """
    legendary = {deed.does for deed in me.sheet.legendary_actions}
    own = {spell.name: spell for spell in me.sheet.spells}

    def rank(power: spells.Power) -> tuple[int, ...]:
        spell = own.get(power.spell.name, power.spell)
        is_lent = spell.name not in own and bool(power.granted_by and power.granted_by.condition)
        played = list(every_step(spells.steps_of(me, spell, 0)))
        harms = any(getattr(step, "damage", None) or hasattr(step, "heal") or hasattr(step, "area") for step in played)
        place = list(own).index(spell.name) if spell.name in own else len(own)
        return not played, is_lent, not harms, -(spell.level or 0), place

    for power in sorted(spells.powers(fight, me.id), key=rank):
        spell = power.spell
        if spell.time in ("action", "bonus") or (spell.time == "free" and spell.name not in legendary):
            time = say("limit-bonus") if spell.time == "bonus" else ""
            detail = say("does-list", parts=[describe_spell(me, spell), time, *limits(me, spell)])
            yield Move("cast", {"spell": spell.name}, say("just", what=Term(spell.name)), detail)


def _commands(fight: Fight, me: Creature) -> list[str]:
    """Attack and Cast lead for a player who keeps a sheet, and follow for one whose attacks have their own rows."""
    moving = ["engage", "dash", "disengage", "disarm", "grapple", "flank", "stand", "take"]
    plain = ["attack", "cast"] if me.in_party or me.sheet.spells or not me.sheet.attacks else ["attack"]
    verbs = [*moving, *plain] if me.sheet.attacks else [*plain, *moving]
    if me.in_party and me.sheet.turn.attacks:
        verbs.append("offhand")
    if any(condition.escape for condition in me.conditions):
        verbs.append("escape")
    if any(grounds.lasting_areas(fight)):
        verbs.append("enter")
    if any(may_act_legendary(fight, other) for other in fight.people):
        verbs.append("legendary")
    return verbs


@per_fight
def moves(fight: Fight, who: Id | None) -> Sequence[Move]:
    """A key asks for them several times, and a caster's take a while to word."""
    return tuple(_moves(fight, who))


def _moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        yield from (Move(verb, {}) for verb in ("add", "surprise", "zone", "feature", "place", "link", "order"))
        return
    me = fight[who]
    if may_act_legendary(fight, me):
        yield from _legendary_moves(me)
    attacks, powers = _attack_moves(me), _spell_moves(fight, me)
    is_a_caster = bool(me.sheet.slots) and not me.in_party and not me.sheet.routines
    yield from (*powers, *attacks) if is_a_caster else (*attacks, *powers)
    if not me.scenery:
        yield from (Move(verb, {}) for verb in _commands(fight, me))
