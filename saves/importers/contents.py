"""What a file holds: entries that are read one by one, so that a bad one is skipped and the rest are kept."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from rules.commands.fields import with_fields
from rules.core.fight import MOST_CREATURES, Creature
from rules.core.library import Library
from rules.core.readers import located
from rules.registry import load_system
from rules.text.phrase import BadInput, Phrase, say
from saves.encounters.encounter import Draft
from saves.errors import some_of
from saves.importers.found import CREATURE, Found, beginning, draft, finished

T = TypeVar("T")


class Skipped(NamedTuple):
    name: str
    problem: Phrase
    line: int | None = None


class Pending(NamedTuple):
    """An entry that is found and not yet read. They can be counted before the slow work begins."""

    name: str
    read: "Callable[[], Found | Iterable[Item]]"
    shelf: str = CREATURE


# A Draft is a whole encounter, and a Phrase is a remark on the file.
Settled: TypeAlias = Found | Skipped | Draft | Phrase
Item: TypeAlias = Settled | Pending


def each(
    records: Iterable[T],
    read: Callable[[T], Found | Iterable[Item]],
    name: Callable[[T], object],
    shelf: str = CREATURE,
) -> list[Item]:
    return [Pending(str(name(record) or "?"), partial(read, record), shelf) for record in records]


def outside_blocks(lines: Sequence[str]) -> list[Item]:
    """The remark on lines of a text that belong to no entry."""
    return [say("outside-blocks", n=len(lines), first=[beginning(line) for line in lines[:3]])] if lines else []


@contextmanager
def foreign_shapes() -> Iterator[None]:
    """Another tool's file may have a shape that its own documentation does not describe."""
    try:
        yield
    except (TypeError, AttributeError, LookupError, ValueError, ArithmeticError) as error:
        raise BadInput("odd-shape", problem=f"{type(error).__name__}: {error}"[:80]) from None


def settle(item: Item) -> list[Settled]:
    """Read one item. It never fails: an entry that cannot be read comes back as skipped."""
    if not isinstance(item, Pending):
        return [item]
    try:
        with foreign_shapes():
            found = item.read()
            return [found] if isinstance(found, Found) else [part for inner in found for part in settle(inner)]
    except BadInput as error:
        return [Skipped(item.name[:80], error.phrase, error.line)]


def named_after(items: Sequence[Item], file_name: str) -> list[Settled]:
    """Every item, read. A file's only creature takes the file's name if it has none."""
    settled = [part for item in items for part in settle(item)]
    found = [item for item in settled if isinstance(item, Found)]
    if len(found) == 1 and file_name and found[0].entry.get("name") in (None, "", "?"):
        found[0].entry["name"] = file_name
    return settled


def _unless_unsound(found: Found) -> Found | Skipped:
    """A value that the game cannot take costs a book that one creature."""
    system = load_system(found.system)
    try:
        if found.shelf == CREATURE:
            keys = system.fields.expand(finished(found)[0], Library())
            with_fields(system, Creature("", "", system.fields.sheet_type()), keys)
    except BadInput as error:
        return Skipped(str(found.entry.get("name"))[:80], error.phrase, error.line)
    return found


def as_drafts(items: Sequence[Item], file_name: str = "") -> list[Draft]:
    """The encounters of a file. Creatures that belong to none make one, which stands where the first of them does."""
    if sum(isinstance(item, Found | Pending) and item.shelf == CREATURE for item in items) > MOST_CREATURES:
        raise BadInput("too-many-creatures", limit=MOST_CREATURES)
    settled = named_after(items, file_name)
    if sum(isinstance(item, Found) for item in settled) > 1:
        settled = [_unless_unsound(item) if isinstance(item, Found) else item for item in settled]
    found = [item for item in settled if isinstance(item, Found)]
    skipped = [item for item in settled if isinstance(item, Skipped)]
    drafts = [item for item in settled if isinstance(item, Draft)]
    if found:
        first = next(item for item in settled if isinstance(item, Found | Draft))
        with foreign_shapes():
            drafts.insert(0 if isinstance(first, Found) else len(drafts), draft(found))
    if skipped and not drafts:
        raise BadInput("just", located("", skipped[0].line), what=skipped[0].problem)
    remarks = [item for item in settled if isinstance(item, Phrase)]
    if skipped:
        entries = [say("skipped-entry", name=item.name, problem=item.problem) for item in skipped]
        remarks.append(say("skipped-entries", n=len(skipped), entries=some_of(entries)))
    return [encounter._replace(remarks=[*encounter.remarks, *remarks]) for encounter in drafts]
