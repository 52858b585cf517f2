"""The lines of a stat block that every system writes in the same way."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.fight import Creature, Fight
from rules.text.phrase import Phrase, Term, say, terms
from rules.text.wording import Words
from rules.views.system import System


def listed(label: str, items: Sequence[object]) -> Iterator[Phrase]:
    if items:
        yield say("labelled", label=Term(label.replace("_", " ").capitalize()), what=items)


def numbered(label: str, table: Mapping[str, float | None], *, signed: bool = False) -> Iterator[Phrase]:
    known = {name: value for name, value in table.items() if value is not None}
    yield from listed(label, [say("signed" if signed else "valued", name=Term(name), n=n) for name, n in known.items()])


def feature(name: str, summary: Phrase, text: str) -> Phrase:
    """An attack or a spell."""
    return say("labelled", label=Term(name), what=say("spaced", parts=[summary, text]))


def stat_block(fight: Fight, system: System, creature: Creature) -> Iterator[Phrase]:
    hp = "" if creature.hp is None else say("block-hp", hp=creature.hp, most=creature.max_hp)
    kind = say("spaced", parts=[Term(creature.size), Term(creature.type)]) if creature.type else ""
    rating = say("block-cr", cr=creature.cr) if creature.cr else ""
    yield say("dotted", parts=[kind, system.views.defence(fight, creature) or "", hp, rating])
    if left := system.views.unplayed(creature):
        yield say("block-unplayed", names=terms(left))
    yield from listed("notes", creature.notes.splitlines())
    yield from listed("traits", terms(creature.traits))
    yield from system.views.stat_block(creature)


def stat_lines(system: System, creature: Creature, words: Words, fight: Fight | None = None) -> list[str]:
    """With no `fight`, it is shown as it would stand alone."""
    fight = fight or Fight(system.id, system.fields.board_type(), creatures={creature.id: creature})
    return list(filter(None, map(words, stat_block(fight, system, creature))))
