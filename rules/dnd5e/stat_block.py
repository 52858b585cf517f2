"""A 5e creature's stat block."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.core.effect import Effect
from rules.core.frozen import evolve
from rules.core.rolls import added
from rules.dnd5e import menu, numbers, printed, slots
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Attack, Creature, Fight, Legendary, Spell, as_spell
from rules.dnd5e.unplayed import is_left_to_the_gm
from rules.dnd5e.vocabulary import ABILITIES
from rules.text.matching import fold
from rules.text.phrase import Phrase, Term, say, terms
from rules.views import block
from rules.views.block import Body, Entry, Labelled, Level, Score, Section, labelled

_SENSES = ("darkvision", "blindsight", "truesight")
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
# Printed features whose whole content is shown elsewhere in the block.
_SHOWN_AS_FIGURES = ("Multiattack", "Spellcasting", "Innate Spellcasting", "Legendary Resistance")


def stat_block(fight: Fight, creature: Creature) -> Body:
    sheet, text = creature.sheet, printed.parted(creature.sheet.text)
    legendary = {deed.does for deed in sheet.legendary_actions}
    granted = [as_spell(ability) for effect in creature.effects for ability in effect.grants]
    abilities = [*(spell for spell in sheet.spells if spell.ability or spell.level is None), *granted]

    def taking(*times: str) -> list[Entry]:
        taken = [spell for spell in abilities if spell.time in times]
        return [_spell(creature, spell) for spell in taken if spell.time != "free" or spell.name not in legendary]

    attacks = [_attack(creature, attack) for attack in sheet.attacks]
    reactions = [_trait(creature, effect) for effect in creature.effects if _is_reaction(effect)]
    legendary_left = block.fraction(sheet.legendary - sheet.legendary_used, sheet.legendary) if sheet.legendary else ""
    sections = [
        Section(say("block-actions"), [*_multiattack(creature, text), *attacks, *taking("action", "free")]),
        Section(say("block-bonus-actions"), taking("bonus")),
        Section(say("block-reactions"), [*reactions, *taking("reaction")]),
        Section(
            say("dotted", parts=[say("block-legendary"), legendary_left]),
            [_legendary(creature, deed) for deed in sheet.legendary_actions],
        ),
        Section(say("block-lair"), [_spell(creature, action) for action in sheet.lair_actions]),
        Section(_spells_title(creature), levels=list(_spell_levels(creature))),
        Section(say("block-traits"), list(_traits(creature, text))),
    ]
    scores = [
        Score(say(f"score-{name}"), score, None if score is None else numbers.modifier(creature, name))
        for name, score in zip(ABILITIES, map(sheet.abilities.get, ABILITIES), strict=True)
    ]
    return Body(
        kind=block.class_and_level(creature, sheet.character_class, sheet.level),
        vitals=list(_vitals(fight, creature)),
        scores=scores if sheet.abilities else [],
        lines=list(_lines(creature, text)),
        sections=sections,
        text=text.rest,
    )


def _vitals(fight: Fight, creature: Creature) -> Iterator[Labelled]:
    yield from labelled("ac", numbers.ac_now(fight, creature))
    yield from block.hit_points(creature)
    if creature.sheet.speed.text:
        yield from labelled("speed", printed.speeds(creature.sheet.speed.text))


def _defences(words: Sequence[str]) -> list[Term]:
    """The three types of a weapon's damage, warded off on the same terms, are said once."""
    said = list(words)
    for word in words:
        three = [word.replace(_PHYSICAL[0], kind) for kind in _PHYSICAL]
        if word.startswith(f"nonmagical {_PHYSICAL[0]}") and set(three) <= set(words):
            said = [*(other for other in said if other not in three), word.replace(_PHYSICAL[0], "weapons")]
    return terms(said)


def _lines(creature: Creature, text: printed.Printed) -> Iterator[Labelled]:
    sheet = creature.sheet
    yield from labelled("saves", block.signed(sheet.saves))
    for field in ("vulnerable", "resist", "immune"):
        yield from labelled(field, _defences(getattr(sheet, field)))
    yield from labelled("senses", text.senses or terms(name for name in creature.traits if name in _SENSES))
    yield from labelled("skills", [say("skill-bonus", name=Term(name), n=n) for name, n in sheet.skills.items()])
    yield from labelled("carried", terms(sheet.carried))


def _multiattack(creature: Creature, text: printed.Printed) -> Iterator[Entry]:
    sheet = creature.sheet
    routines = sheet.routines or ([tuple((name,) for name in sheet.multiattack)] if sheet.multiattack else [])
    told = [
        say("does-list", parts=[_place(options, count) for options, count in Counter(routine).items()])
        for routine in routines
    ]
    if sheet.rolled_attacks and routines:
        told[0] = _place(routines[0][0], str(sheet.rolled_attacks))
    if not told and (count := numbers.attacks_per_action(creature) or 1) > 1:
        told = [say("block-attacks", n=count)]
    wording = text.features.get("Multiattack", "")
    if told or wording:
        yield Entry(Term("Multiattack"), say("block-routines", routines=told), printed=wording)


def _place(options: Sequence[str], count: int | str) -> Phrase:
    named = [say(f"place-{option}") if option in ("melee", "ranged", "spell") else Term(option) for option in options]
    if {"melee", "ranged"} <= set(options):
        named = [say("place-any")]
    return say("block-place", options=named, times="" if count == 1 else f"×{count}")


def _is_used_up(creature: Creature, limited: Spell | Attack) -> bool:
    return any(slots.check_uses(creature, limited))


def _attack(creature: Creature, attack: Attack) -> Entry:
    return Entry(
        Term(attack.name),
        summary=menu.attack_summary(creature, attack),
        rider=menu.attack_rider(creature, attack),
        limits=menu.limits(creature, attack),
        printed=attack.printed,
        left_to_gm=attack.text,
        spent=_is_used_up(creature, attack),
        unplayed=bool(attack.text),
    )


def _spell(creature: Creature, spell: Spell) -> Entry:
    is_listed = not spell.ability and spell.level is not None
    time = [say(f"limit-{spell.time}")] if is_listed and spell.time in ("bonus", "reaction") else []
    return Entry(
        Term(spell.name),
        summary=menu.describe_spell(creature, spell),
        limits=[*time, *menu.limits(creature, spell)],
        printed=spell.printed,
        left_to_gm="" if spell.outside_fights else spell.text,
        spent=any(slots.check_supply(creature, spell, slots.lowest(creature, spell))),
        unplayed=bool(spell.text) and not spell.outside_fights,
    )


def _legendary(creature: Creature, deed: Legendary) -> Entry:
    sheet, is_left = creature.sheet, is_left_to_the_gm(deed)
    return Entry(
        Term(deed.name),
        summary=menu.describe_legendary(creature, deed),
        limits=[say("limit-cost", n=deed.cost)] if deed.cost > 1 else [],
        printed=deed.printed or deed.text,
        left_to_gm=deed.text if is_left else "",
        spent=deed.cost > sheet.legendary - sheet.legendary_used or deed.name in sheet.legendary_taken,
        unplayed=is_left,
    )


def _spells_title(creature: Creature) -> Phrase:
    dc, mods = numbers.spell_dc(creature), numbers.spell_attack_mods(creature)
    attack = "" if mods is None else say("to-hit", bonus=f"{added(mods).flat:+}")
    return say("dotted", parts=[say("block-spells"), say("block-dc", dc=dc) if dc else "", attack])


def _spell_levels(creature: Creature) -> Iterator[Level]:
    sheet, left = creature.sheet, slots.slots_left(creature)
    listed = [spell for spell in sheet.spells if not spell.ability and spell.level is not None]
    daily = [spell for spell in listed if spell.uses or spell.recharge]
    usual = [spell for spell in listed if not (spell.uses or spell.recharge)]
    if sheet.slots or creature.in_party:
        for level in sorted({*(spell.level or 0 for spell in usual), *map(int, left)}):
            entries = [_spell(creature, spell) for spell in usual if spell.level == level]
            yield block.spell_level(level, entries, left.get(str(level)), sheet.slots.get(str(level)))
    elif usual:
        yield Level(say("block-at-will"), [_spell(creature, spell) for spell in usual])
    if daily:
        yield Level(say("block-daily"), [_spell(creature, spell) for spell in daily])


def _is_reaction(effect: Effect) -> bool:
    return any(trigger.cost == "reaction" for trigger in effect.triggers)


def _trait(creature: Creature, effect: Effect, wording: str = "") -> Entry:
    most, used = max((trigger.uses for trigger in effect.triggers), default=0), creature.counts.get(effect.name, 0)
    return Entry(
        Term(effect.name[:1].upper() + effect.name[1:]),
        summary=menu.describe_trait(creature, effect),
        limits=block.uses_left(most, used),
        printed=effect.printed or wording,
        left_to_gm="" if effect.text == effect.name else effect.text,
        prose=True,
        spent=0 < most <= used,
        unplayed=bool(effect.text),
    )


def _named_traits(creature: Creature, text: printed.Printed) -> Iterable[Effect]:
    """`bonus dash` and `bonus disengage` go by the name of the printed feature that gives them, as Nimble Escape."""
    traits: dict[str, Effect] = {}
    for effect in BOOK.innate(creature):
        name = effect.name
        if name in ("bonus dash", "bonus disengage"):
            words = (name.removeprefix("bonus "), "bonus action")
            giving = (title for title, said in text.features.items() if all(word in said.lower() for word in words))
            name = next(giving, name)
        if name in traits:
            traits[name] = evolve(traits[name], modifiers=(*traits[name].modifiers, *effect.modifiers))
        elif name not in _SENSES:
            traits[name] = evolve(effect, name=name)
    return traits.values()


def _traits(creature: Creature, text: printed.Printed) -> Iterator[Entry]:
    """Those that are played, and then those that only the story needs."""
    resistances = creature.sheet.legendary_resistance
    if resistances or "Legendary Resistance" in text.features:
        limits = [say("limit-left", n=resistances)]
        yield Entry(Term("Legendary Resistance"), say("block-resists"), limits=limits, spent=not resistances)
    wordings = {fold(name): wording for name, wording in text.features.items()}
    own = [effect for effect in creature.effects if not _is_reaction(effect)]
    played = [*own, *_named_traits(creature, text)]
    yield from (_trait(creature, effect, wordings.get(fold(effect.name), "")) for effect in played)
    shown = {fold(name) for name in (*_SHOWN_AS_FIGURES, *(effect.name for effect in played))}
    yield from (
        Entry(Term(name), printed=wording) for name, wording in text.features.items() if fold(name) not in shown
    )
