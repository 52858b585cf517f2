"""A stat block, as data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.core.fight import Creature
from rules.text.phrase import Phrase, Term, say


class Labelled(NamedTuple):
    """A vital number, such as the AC, or a line, such as the immunities."""

    label: Phrase
    what: Phrase


class Score(NamedTuple):
    label: Phrase
    score: int | None
    modifier: int | None = None


class Entry(NamedTuple):
    """An attack, a spell, a trait or the like."""

    name: Term
    summary: Phrase | None = None  # made from its data
    rider: Phrase | None = None
    limits: Sequence[Phrase] = ()  # its uses, its recharge, its cost
    printed: str = ""  # its whole text
    left_to_gm: str | Phrase = ""
    prose: bool = False  # its text says more than a summary can
    spent: bool = False
    unplayed: bool = False


class Level(NamedTuple):
    """The spells that draw on one supply."""

    label: Phrase
    entries: Sequence[Entry]
    spent: bool = False


class Section(NamedTuple):
    title: Phrase
    entries: Sequence[Entry] = ()
    levels: Sequence[Level] = ()


class Body(NamedTuple):
    """The part of a stat block that a game supplies."""

    kind: Phrase | None  # in place of the size and the type
    vitals: Sequence[Labelled]
    scores: Sequence[Score]
    lines: Sequence[Labelled]
    sections: Sequence[Section]
    text: Sequence[str]  # what fits nowhere else


class StatBlock(NamedTuple):
    name: str
    heading: Phrase
    vitals: Sequence[Labelled]
    scores: Sequence[Score]
    lines: Sequence[Labelled]
    unplayed: Sequence[Term]
    sections: Sequence[Section]
    text: Sequence[str]


def labelled(label: str, what: object) -> Iterator[Labelled]:
    """Nothing, if there is nothing to say. The label is the message `block-LABEL`."""
    if what or what == 0:
        yield Labelled(say(f"block-{label}"), say("just", what=what))


def signed(table: Mapping[str, int]) -> list[Phrase]:
    return [say("signed", name=Term(name), n=bonus) for name, bonus in table.items()]


def valued(table: Mapping[str, int]) -> list[Phrase]:
    return [say("valued", name=Term(name), n=value) for name, value in table.items()]


def fraction(left: int | None, most: int | None) -> str:
    """`9/22`, or as much of that as is known."""
    return "/".join(str(number) for number in (left, most) if number is not None) if left is not None else ""


def class_and_level(creature: Creature, character_class: str, level: int) -> Phrase | None:
    """What heads a hero's block. A monster has a type instead."""
    if creature.type or not (character_class or level):
        return None
    return say("does-list", parts=[Term(character_class), say("block-level", n=level) if level else ""])


def hit_points(creature: Creature) -> Iterator[Labelled]:
    """Of a player who keeps a sheet, only the damage taken is known."""
    yield from labelled("hit-points", fraction(creature.hp, creature.max_hp))
    if creature.hp is None and creature.damage_taken:
        yield from labelled("taken", creature.damage_taken)
    yield from labelled("temp", creature.temp_hp or None)


def uses_left(most: int, used: int) -> list[Phrase]:
    return [say("limit-uses", left=max(0, most - used), most=most)] if most else []


def spell_level(level: int, entries: Sequence[Entry], left: int | None, most: int | None) -> Level:
    """With `left` None, its slots are not counted."""
    name = say("block-spell-level", n=level) if level else say("block-cantrips")
    return Level(say("spaced", parts=[name, fraction(left, most)]), entries, spent=left == 0)
