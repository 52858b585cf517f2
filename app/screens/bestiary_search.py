"""Finding the best few of very many creatures, by name, type and rating, quickly enough to follow typing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from rules.effects.kinds import TYPES
from rules.text.matching import fold, is_russian, known_word, same_russian
from rules.text.vocabulary import vocabulary
from rules.text.wording import Words
from saves.library import russian, srd_editions
from saves.library.bestiary import Bestiary, singulars, with_book
from saves.library.book_store import spoken_order

# How close a match is
WHOLE, TYPE, BEGINNING, WORD, PART, LIKE = range(6)
_RATING = re.compile(r"\b(?:cr|по|ко) ?([0-9/]+)", re.IGNORECASE)
_TYPES = TYPES | vocabulary("""
animal = животное; outsider = внешний|потусторонний|пришелец; vermin = паразит|паразиты; magical = волшебный зверь
monstrous = чудовищный гуманоид
""")
_LEAST_LIKENESS = 70


class Known(NamedTuple):
    name: str
    label: str  # in the GM's language
    sort_key: str
    kind: str  # in the GM's language
    cr: str
    english: str  # its name, folded
    spoken: str  # `direwolf`, for `Wolf, Dire`
    russian: str
    spellings: str  # both, each after a bar
    word_starts: str  # their words, folded, each after a bar
    kinds: str  # its type in each language, folded
    entry: str  # the name that finds it and no other
    source: str = ""
    year: str = ""  # of the other edition, if it is that one's
    book: str = ""
    in_the_fight: str = ""  # the tag of the creature to copy, for one that is in no bestiary


class Match(NamedTuple):
    closeness: int
    creature: Known


@cache
def _kind(kind: str, words: Words) -> tuple[str, str]:
    """As it is shown, and its spellings. A Russian book has its types in Russian."""
    english = [known_word(word, _TYPES, _TYPES) or "" for word in re.findall(r"\w+", kind) if is_russian(word)]
    shown = words.term(kind) if kind else ""
    return shown, fold("|".join([kind, shown, *english]))


@cache
def known(name: str, kind: str, cr: str, words: Words) -> Known:
    spoken = spoken_order(name)
    translated = russian.russian(name)
    names = (name, russian.russian(spoken) if translated == name else translated)
    in_english, in_russian = map(fold, names)
    shown_kind, kinds = _kind(kind, words)
    return Known(
        name=name,
        label=words.term(name),
        sort_key=words.term(name).casefold().replace("ё", "е"),
        kind=shown_kind,
        cr=cr,
        english=in_english,
        spoken=fold(spoken),
        russian=in_russian,
        spellings=f"|{in_english}|{in_russian}|{fold(spoken)}",
        word_starts="".join(f"|{fold(word)}" for spelling in set(names) for word in spelling.split()),
        kinds=kinds,
        entry=name,
    )


def _before_the_books(library: Bestiary, system: str, name: str, words: Words) -> Known:
    if library.own(system, name):
        return known(name, *library.summary(system, name), words)
    dated = re.fullmatch(r"(.+) \(([0-9]{4})\)", name)
    bare, year = dated.groups() if dated else (name, "")
    creature = known(bare, *library.summary(system, name), words)
    source = srd_editions.source_of(system, "creature", name)
    return creature._replace(entry=name, source=source, year=year)


class Index:
    def __init__(self, library: Bestiary, system: str, words: Words) -> None:
        names = library.names_before_the_books(system, "creature", others=True)
        creatures = [_before_the_books(library, system, name, words) for name in names]
        plain = {creature.name for creature in creatures if not creature.year}
        # The other edition's Ogre is listed only when Ogre is typed in full.
        self._doubles = [creature for creature in creatures if creature.year and creature.name in plain]
        creatures = [creature for creature in creatures if not (creature.year and creature.name in plain)]
        creatures += [
            known(name, kind, cr, words)._replace(entry=with_book(name, book), source=book, book=book)
            for name, kind, cr, book in library.in_books(system, "creature")
        ]
        self.by_label = sorted(creatures, key=attrgetter("sort_key"))
        if is_russian(words.term("undead")):  # those with no Russian name come last
            self.by_label.sort(key=lambda creature: creature.label.isascii())
        self.by_length = sorted(self.by_label, key=lambda creature: len(creature.label))
        self._names = {creature.english for creature in creatures}
        self._spellings = self._names.union(*((creature.spoken, creature.russian) for creature in creatures))

    def has(self, name: str) -> bool:
        return fold(name) in self._names

    def search(self, typed: str, most: int, others: Sequence[Known] = ()) -> list[Match]:
        """The closest come first, and of those the shortest. `others` are searched too, ahead of their equals."""
        rating, text = _RATING.search(typed), _RATING.sub("", typed).strip()
        by_label, by_length = [*others, *self.by_label], [*others, *self.by_length]
        if rating:
            by_label = [creature for creature in by_label if creature.cr == rating[1]]
            by_length = [creature for creature in by_length if creature.cr == rating[1]]
        if not text:
            return list(islice((Match(WHOLE, creature) for creature in by_label if not creature.year), most))
        doubles = [creature for creature in self._doubles if not rating or creature.cr == rating[1]]
        forms = {fold(form) for form in (*singulars(text), *(russian.english(text) if is_russian(text) else ()))}
        # Most of what is typed is nobody's whole name. The others are first in the list.
        may_be_named = by_length if forms & self._spellings else by_length[: len(others)]
        matches = chain(_named(forms, [*may_be_named, *doubles]), _matches(text, by_length, by_label, most))
        return list(islice(_each_once(matches), most))


def names_a_rating(typed: str) -> bool:
    return _RATING.search(typed) is not None


def _types_meant(text: str) -> re.Pattern[str] | None:
    """«Животное» is 5e's beast and Pathfinder's animal."""
    meant = [kind for kind in _TYPES if any(known_word(form, [kind], _TYPES) for form in singulars(text))]
    return re.compile("|".join(meant)) if meant else None


def _each_once(matches: Iterable[Match]) -> Iterator[Match]:
    seen = set()
    for match in matches:
        if match.creature.entry not in seen:
            seen.add(match.creature.entry)
            yield match


def _named(forms: set[str], among: list[Known]) -> list[Match]:
    return [
        Match(WHOLE, creature)
        for creature in among
        if creature.english in forms or creature.spoken in forms or creature.russian in forms
    ]


def _matches(text: str, among: list[Known], by_label: list[Known], most: int) -> Iterator[Match]:
    """Each pass over all the creatures is made only if the ones before it have found too few."""
    wanted = fold(text)
    if kinds := _types_meant(text):
        yield from (Match(TYPE, creature) for creature in by_label if kinds.search(creature.kinds))
    containing = [creature for creature in among if wanted in creature.spellings]
    yield from (Match(BEGINNING, creature) for creature in containing if f"|{wanted}" in creature.spellings)
    yield from (Match(WORD, creature) for creature in containing if f"|{wanted}" in creature.word_starts)
    yield from (Match(PART, creature) for creature in containing)
    alike = _alike(text, among, most)
    if is_russian(text):
        yield from (Match(WHOLE, creature) for creature in alike if same_russian(creature.label, text))
    yield from (Match(LIKE, creature) for creature in among if wanted in creature.kinds)
    yield from (Match(LIKE, creature) for creature in alike)


def _alike(text: str, among: list[Known], most: int) -> list[Known]:
    from rapidfuzz import fuzz, process

    spellings = list(map(attrgetter("russian" if is_russian(text) else "spoken"), among))
    found = process.extract(fold(text)[:80], spellings, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=most)
    return [among[index] for _, _, index in found]
