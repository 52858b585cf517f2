"""Stand-ins for 5e heroes who keep their own sheets. Whatever the GM did give is kept."""

from bisect import bisect_right

from rules.commands.fields import with_fields
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.d20 import stand_ins
from rules.d20.stand_ins import Role, modifier
from rules.dnd5e import forms, numbers
from rules.dnd5e.editions import FIRST, REVISED, rules_for
from rules.dnd5e.sheet import Attack, Creature, Sheet, Table
from rules.dnd5e.stand_ins import revised
from rules.dnd5e.stand_ins.classes import BUILDS, MAGIC_WEAPON_LEVEL, SCORES, Build, Hero
from rules.simulation.stand_ins import Readiness

_TYPICAL_SPELLS = {name: build.spells_to(9) for name, build in BUILDS.items()}
_HIGHEST_SCORE = 20
_BUILDS_IN = {FIRST: BUILDS, REVISED: revised.BUILDS}


def _build(creature: Creature, role: Role) -> Build:
    return _BUILDS_IN[rules_for(creature)][role.character_class]


def _has_numbers(attack: Attack) -> bool:
    return bool(attack.base) or (attack.bonus is not None and bool(attack.damage or attack.hit))


def _can_fight(creature: Creature, role: Role) -> bool:
    """A spell or two that were remembered from play are not a hero's whole sheet."""
    sheet = creature.sheet
    has_odds = bool(numbers.spell_dc(creature)) or sheet.spell_attack is not None
    if role.level:
        is_own_list = has_odds and bool(sheet.slots)
    else:
        is_own_list = has_odds or bool(sheet.slots) or any(spell.dc or spell.uses for spell in sheet.spells)
    casts = any(spell.ability or is_own_list or not creature.in_party for spell in sheet.spells)
    return casts or any(map(_has_numbers, sheet.attacks))


def _has_gaps(creature: Creature, role: Role) -> bool:
    sheet = creature.sheet
    if creature.entry:
        return False
    lacks_scores = not sheet.abilities and any(attack.bonus is None for attack in sheet.attacks)
    lacks_slots = stand_ins.lacks_slots(creature, role, usual=_build(creature, role).slots(role.level or 1))
    return lacks_scores or lacks_slots or not all(map(_has_numbers, sheet.attacks))


def make_ready(table: Table, who: Id) -> Readiness:
    before = table[who]
    me = forms.own_form(before)
    role = stand_ins.role_of(me, _TYPICAL_SPELLS)
    can_fight, has_gaps = _can_fight(me, role), _has_gaps(me, role)
    called = tuple(spell.name for spell in me.sheet.spells if spell.called)
    if not role.level or me.entry or stand_ins.is_whole(me, role, can_fight=can_fight, has_gaps=has_gaps):
        blank = tuple(attack.name for attack in me.sheet.attacks if not _has_numbers(attack) and not me.entry)
        return stand_ins.as_written(me, can_fight=can_fight, has_gaps=has_gaps, unplayed=blank + called)
    table.put(_stand_in(table, me, role))
    if form := next((condition.form for condition in before.conditions if condition.form), None):
        forms.take(table, who, form)
        if not form.keeps_hp:
            table.put(evolve(table[who], hp=before.hp, max_hp=before.max_hp))
    return Readiness(stand_in=role.label, unplayed=called)


def _scores(build: Build, level: int) -> dict[str, int]:
    """Each improvement goes to the first score that has room for it."""
    scores = dict(zip(build.abilities.split(), SCORES, strict=True))
    for _ in range(bisect_right(build.improvements, level)):
        scores[next(name for name, score in scores.items() if score < _HIGHEST_SCORE)] += 2
    return scores


def _entry(me: Creature, role: Role) -> Record:
    """The typical hero, as an encounter file would give it."""
    build, level = _build(me, role), role.level
    scores = _scores(build, level) | me.sheet.abilities
    proficiency = numbers.proficiency(evolve(me, sheet=evolve(me.sheet, level=level)))
    hero = Hero(level, proficiency, {name: modifier(score) for name, score in scores.items()})
    features, slots = build.features(hero), me.sheet.slots or build.slots(level)
    powers = features.pop("spells", [])
    usual = build.spells_to(max(map(int, slots), default=0))
    return {
        "ac": build.ac(hero),
        "hp": stand_ins.hit_points(build.hit_die, level, hero.modifiers["con"]),
        "abilities": scores,
        "saves": {name: hero.modifiers[name] + proficiency for name in build.saves.split()},
        "attacks": list(build.weapons),
        "slots": slots,
        "spells": [*powers, *(name for name in usual if all(name != power["name"] for power in powers))],
        **features,
    }


def _completed(attack: Attack, usual: Attack) -> Attack:
    """One that is only a name, or lacks a number, takes that of the class's usual weapon."""
    if _has_numbers(attack):
        return attack
    return evolve(attack, base=usual.base, finesse=attack.finesse or usual.finesse)


def _stand_in(table: Table, me: Creature, role: Role) -> Creature:
    entry = table.system.fields.expand(_entry(me, role), table.library)
    model: Creature = with_fields(table.system, Creature("", "", Sheet()), entry)
    own, usual = me.sheet, model.sheet
    magic = 1 if role.level >= MAGIC_WEAPON_LEVEL else 0
    weapons = tuple(evolve(attack, magic=magic) for attack in usual.attacks if attack.name not in own.lost)
    known = {spell.name for spell in own.spells} | {effect.name for effect in me.effects}
    # A stated attack already holds what a fighting style adds to it.
    is_stated = any(attack.bonus is not None or attack.damage for attack in own.attacks)
    effects = [
        effect
        for effect in model.effects
        if effect.name not in known
        if not (is_stated and any(change.to in ("attack", "damage") for change in effect.modifiers))
    ]
    sheet = evolve(
        own,
        character_class=role.character_class,
        level=role.level,
        abilities=usual.abilities,
        saves=usual.saves | own.saves,
        attacks=tuple(_completed(attack, usual.attacks[0]) for attack in own.attacks) or weapons,
        attacks_per_action=own.attacks_per_action or usual.attacks_per_action,
        spellcasting=own.spellcasting or _build(me, role).spellcasting,
        slots=usual.slots,
        spells=(*own.spells, *(spell for spell in usual.spells if spell.name not in known)),
    )
    filled = evolve(me, sheet=sheet, ac=model.ac if me.ac is None else me.ac, effects=(*me.effects, *effects))
    return stand_ins.with_hit_points(filled, model.max_hp or 1)
