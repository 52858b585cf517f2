"""What the command line and the library page say of books."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.text.phrase import Phrase, Term, say
from saves.errors import some_of
from saves.importers.found import CREATURE
from saves.library.bestiary import with_book
from saves.library.book_store import Book, Entry
from saves.library.books import UNCHANGED, Added, Failed

_MOST_REMARKS = 8
_MOST_FEATURES = 8


def holdings(book: Book) -> Phrase:
    creatures = say("book-creatures", n=book.creatures) if book.creatures else ""
    spells = say("book-spells", n=book.spells) if book.spells else ""
    return say("dotted", parts=[*(say(f"system-{game}") for game in book.games), creatures, spells])


def unplayed(entries: Sequence[Entry], book: Book) -> Iterator[Phrase]:
    creatures = [entry for entry in entries if entry.shelf == CREATURE and entry.unplayed]
    spells = [entry for entry in entries if entry.shelf != CREATURE and entry.unplayed]
    features = Counter(name for entry in creatures for name in entry.unplayed)
    if creatures:
        commonest = [say("book-feature", name=Term(name), n=n) for name, n in features.most_common()]
        yield say("book-unplayed", n=len(creatures), of=book.creatures, names=some_of(commonest, _MOST_FEATURES))
    if spells:
        yield say("book-unplayed-spells", n=len(spells), of=book.spells)


def entry_line(entry: Entry) -> Phrase:
    rating = say("block-cr", cr=entry.keys["cr"]) if entry.keys["cr"] else ""
    left = say("block-unplayed", names=[Term(name) for name in entry.unplayed]) if entry.unplayed else ""
    return say("dotted", parts=[entry.name, rating if entry.shelf == CREATURE else say("book-a-spell"), left])


def headline(result: Added | Failed) -> Phrase:
    if isinstance(result, Failed):
        return result.problem
    return say(f"book-{result.outcome}", name=result.book.name, holds=holdings(result.book))


def details(result: Added | Failed, *, verbose: bool = False) -> Iterator[Phrase]:
    if isinstance(result, Added) and result.outcome == UNCHANGED and not verbose:
        return
    if result.skipped:
        yield say("book-skipped", n=sum(len(skips.names) or 1 for skips in result.skipped))
        yield from (skips.phrase for skips in result.skipped)
    if isinstance(result, Failed):
        return
    if result.dropped:
        yield say("book-dropped", n=len(result.dropped), names=some_of(result.dropped))
    if result.hidden:
        names = [entry.name for entry in result.hidden]
        example = with_book(names[0], result.book.name)
        yield say("book-hidden", n=len(names), names=names if verbose else some_of(names), example=example)
    yield from unplayed(result.entries, result.book)
    yield from result.remarks if verbose else _briefly(result.remarks)


def _briefly(remarks: Sequence[Phrase]) -> Iterator[Phrase]:
    others = [remark for remark in remarks if remark.id != "kept-in-notes"]
    if len(others) < len(remarks):
        yield say("book-notes", n=len(remarks) - len(others))
    yield from others[:_MOST_REMARKS]
    if len(others) > _MOST_REMARKS:
        yield say("book-more-remarks", n=len(others) - _MOST_REMARKS)
