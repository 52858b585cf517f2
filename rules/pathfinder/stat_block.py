"""A Pathfinder creature's stat block."""

from collections.abc import Iterator

from rules.d20 import supply
from rules.pathfinder import menu, numbers, specials, spells, unplayed
from rules.pathfinder.sheet import Attack, Creature, Fight, Spell
from rules.pathfinder.vocabulary import ABILITIES
from rules.text.phrase import Phrase, Term, say, terms
from rules.views import block
from rules.views.block import Body, Entry, Labelled, Level, Score, Section, labelled


def stat_block(fight: Fight, creature: Creature) -> Body:
    sheet, left_to_gm = creature.sheet, unplayed.unplayed(creature)
    known = spells.known(creature)
    abilities = [_spell(creature, spell, left_to_gm) for spell in known if spell.ability]
    routines = [
        Entry(Term("Full attack"), say("does-list", parts=[_swing(attack) for attack in routine]))
        for routine in sheet.routines
    ]
    attacks = [_attack(creature, attack, left_to_gm) for attack in sheet.attacks]
    caster_level = say("block-caster-level", n=sheet.caster_level) if sheet.caster_level else ""
    sections = [
        Section(say("block-attack-list"), [*attacks, *routines]),
        Section(say("block-special"), [*abilities, *_specials(creature, left_to_gm)]),
        Section(
            say("dotted", parts=[say("block-spells"), caster_level]),
            levels=list(_spell_levels(creature, [spell for spell in known if not spell.ability], left_to_gm)),
        ),
    ]
    return Body(
        kind=block.class_and_level(creature, sheet.character_class, sheet.level),
        vitals=list(_vitals(fight, creature)),
        scores=[_score(creature, name) for name in ABILITIES] if sheet.abilities or sheet.scores else [],
        lines=list(_lines(creature)),
        sections=sections,
        text=sheet.text.splitlines(),
    )


def _score(creature: Creature, name: str) -> Score:
    score = creature.sheet.scores.get(name, creature.sheet.abilities.get(name))
    return Score(say(f"score-{name}"), score, None if score is None else (score - 10) // 2)


def _vitals(fight: Fight, creature: Creature) -> Iterator[Labelled]:
    sheet, cmb = creature.sheet, numbers.cmb(creature)
    yield from labelled("ac", numbers.ac_now(fight, creature))
    yield from labelled("touch", numbers.ac_now(fight, creature, touch=True))
    yield from labelled("flat-footed", numbers.ac_now(fight, creature, flat_footed=True))
    yield from block.hit_points(creature)
    ways = {"walk": numbers.speed(creature), "swim": sheet.swim, "climb": sheet.climb}
    yield from labelled("speed", [say(f"speed-{way}", feet=feet) for way, feet in ways.items() if feet])
    if sheet.reach != 5:
        yield from labelled("reach", say("speed-walk", feet=sheet.reach))
    if cmb is not None:
        yield from labelled("cmb", [f"{cmb:+}", *block.signed(sheet.cmb_for)])
    if (cmd := numbers.cmd(creature)) is not None:
        yield from labelled("cmd", [cmd, *block.valued(sheet.cmd_for)])


def _lines(creature: Creature) -> Iterator[Labelled]:
    sheet = creature.sheet
    yield from labelled("saves", block.signed(sheet.saves))
    if sheet.dr:
        ways = [say("block-all-of", words=terms(sorted(way))) for way in sheet.dr.beaten_by]
        yield from labelled("dr", say("block-reduction", n=sheet.dr.amount, ways=ways))
    yield from labelled("sr", sheet.sr or None)
    yield from labelled("vulnerable", terms(sheet.vulnerable))
    yield from labelled("resist", block.valued(sheet.resist))
    yield from labelled("immune", terms(sheet.immune))
    if healing := sheet.regeneration:
        unless = say("aside", what=terms(healing.unless)) if healing.unless else ""
        yield from labelled("regeneration", say("steps", steps=[healing.hp, unless]))
    yield from labelled("fast-healing", sheet.fast_healing or None)
    yield from labelled("skills", [say("skill-bonus", name=Term(name), n=n) for name, n in sheet.skills.items()])
    yield from labelled("feats", terms(creature.traits))
    if not numbers.keeps_own_sheet(creature):
        yield from labelled("held", terms(numbers.held(creature)))
    yield from labelled("items", terms([*sheet.items, *sheet.pack]))


def _swing(attack: Attack) -> Phrase:
    return say("spaced", parts=[Term(attack.name), menu.attack_summary(attack)])


def _attack(creature: Creature, attack: Attack, left_to_gm: list[str]) -> Entry:
    is_unloaded = attack.name in creature.sheet.unloaded
    return Entry(
        Term(attack.name),
        summary=menu.attack_summary(attack),
        rider=menu.attack_rider(creature, attack),
        limits=[say("brief-not-loaded")] if is_unloaded else [],
        left_to_gm=attack.text,
        spent=is_unloaded,
        unplayed=any(name in left_to_gm for name in (attack.name, *(rider.name for rider in attack.plus))),
    )


def _specials(creature: Creature, left_to_gm: list[str]) -> Iterator[Entry]:
    sheet = creature.sheet
    if sheet.sneak_attack:
        yield Entry(Term("Sneak attack"), say("does-extra", what=str(sheet.sneak_attack)))
    if power := sheet.channel:
        used = sheet.used.get("channel", 0)
        limits, spent = block.uses_left(power.uses, used), 0 < power.uses <= used
        yield Entry(Term("Channel"), menu.channel_summary(power), limits=limits, spent=spent)
    for rule in sheet.special:
        if not specials.breath(rule):
            yield Entry(Term(rule.name.capitalize()), printed=rule.detail, unplayed=rule.name in left_to_gm)


def _spell(creature: Creature, spell: Spell, left_to_gm: list[str]) -> Entry:
    used = creature.sheet.used.get(spell.name, 0)
    is_recharging = any(mark.name == f"recharging/{spell.name}" for mark in creature.conditions)
    has_no_slot = spells.takes_slot(creature, spell) and any(supply.check_slot(creature, spell.level or 0))
    return Entry(
        Term(spell.name),
        summary=menu.describe_spell(creature, spell),
        limits=menu.limits(creature, spell),
        left_to_gm=spell.text or spells.left_out(spell) or "",
        spent=0 < spell.uses <= used or is_recharging or has_no_slot,
        unplayed=spell.name in left_to_gm,
    )


def _spell_levels(creature: Creature, known: list[Spell], left_to_gm: list[str]) -> Iterator[Level]:
    sheet, left = creature.sheet, supply.slots_left(creature.sheet)
    by_level: dict[int, list[Entry]] = {int(level): [] for level in left}
    others: dict[str, list[Entry]] = {}
    for spell in known:
        entry = _spell(creature, spell, left_to_gm)
        if spell.at_will or spell.uses or spell.level is None:
            others.setdefault("at-will" if spell.at_will else "daily" if spell.uses else "others", []).append(entry)
        else:
            by_level.setdefault(spell.level, []).append(entry)
    for level, entries in sorted(by_level.items()):
        yield block.spell_level(level, entries, left.get(str(level)), sheet.slots.get(str(level)))
    yield from (Level(say(f"block-{name}"), entries) for name, entries in others.items())
