"""A GURPS creature's stat block."""

from collections.abc import Iterator

from rules.core.rolls import added, condition_mods
from rules.gurps import menu, numbers, unplayed
from rules.gurps.sheet import Creature, Fight
from rules.gurps.vocabulary import ATTRIBUTES
from rules.text.phrase import Term, say, terms
from rules.views import block
from rules.views.block import Body, Entry, Labelled, Score, Section, labelled


def known_level(creature: Creature, name: str) -> int | None:
    if not numbers.is_known(creature, name):
        return None
    bonus = added(condition_mods(creature, "ac")).flat if name == "dodge" else 0
    return numbers.current(creature, name) + bonus


def held(creature: Creature) -> list[str]:
    missile = creature.sheet.missile
    return [*creature.sheet.held, missile.spell.name] if missile else list(creature.sheet.held)


def stat_block(fight: Fight, creature: Creature) -> Body:
    sheet, left_to_gm = creature.sheet, unplayed.features(creature)
    scores = [Score(say(f"score-{name}"), known_level(creature, name)) for name in (*ATTRIBUTES, "per", "will")]
    attacks = [
        Entry(
            Term(attack.name),
            summary=menu.attack_summary(attack),
            rider=say("brief-parry", n=attack.parry) if attack.parry else None,
            left_to_gm=attack.text,
            unplayed=attack.name in left_to_gm,
        )
        for attack in sheet.attacks
    ]
    fp = known_level(creature, "fp")
    spells = [
        Entry(
            Term(spell.name),
            summary=menu.spell_summary(creature, spell.name),
            left_to_gm=spell.text,
            spent=fp is not None and menu.prices(creature, spell.name)[0] > fp,
            unplayed=spell.name in left_to_gm,
        )
        for spell in sheet.spells
    ]
    magery = say("valued", name=Term("Magery"), n=sheet.magery)
    return Body(
        kind=None,
        vitals=list(_vitals(creature)),
        scores=scores if any(score.score is not None for score in scores) else [],
        lines=list(_lines(creature)),
        sections=[
            Section(say("block-attack-list"), attacks),
            Section(say("dotted", parts=[say("block-spells"), magery]), spells),
        ],
        text=sheet.text.splitlines(),
    )


def _vitals(creature: Creature) -> Iterator[Labelled]:
    yield from block.hit_points(creature)
    if numbers.is_known(creature, "fp"):
        yield from labelled("fp", block.fraction(numbers.level(creature, "fp"), numbers.level(creature, "max_fp")))
    yield from labelled("dr", numbers.current(creature, "dr") or None)
    yield from labelled("dodge", known_level(creature, "dodge"))
    yield from labelled("block", creature.sheet.block)
    yield from labelled("move", known_level(creature, "move"))
    if numbers.is_known(creature, "speed"):
        yield from labelled("speed", numbers.basic_speed(creature))


def _lines(creature: Creature) -> Iterator[Labelled]:
    sheet = creature.sheet
    yield from labelled("held", terms(held(creature)))
    yield from labelled("traits", terms(creature.traits))
    yield from labelled("skills", [say("skill-level", name=Term(name), n=n) for name, n in sheet.skills.items()])
    senses = {"Hearing": sheet.hearing, "Vision": sheet.vision}
    yield from labelled("senses", block.valued({name: n for name, n in senses.items() if n is not None}))
    yield from labelled("maintains", terms(upkeep.name for upkeep in sheet.maintains))
    yield from labelled("items", terms(sheet.carries))
