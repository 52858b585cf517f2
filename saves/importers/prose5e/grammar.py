"""Patterns of words, and the matching of a whole sentence against them.

A pattern is words, `(this | or that)`, `[optional]`, `<rule>` and `{rule}`. What `{rule}` or `{name:rule}` means is
passed to the pattern's function under that name. `{rule+}` is a list joined by "and", and `{rule/}` one joined by "or".
A rule is tried once at each word and keeps one meaning for each length, so no sentence can take long.
Where two matches end at the same word, the one whose earlier parts are longer is kept. If that one turns out to make no
sense, it is struck out, and the sentence is matched again.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from saves.importers.prose5e.words import stem, words_of

F = TypeVar("F", bound=Callable[..., Any])
LONGEST_SENTENCE = 120  # words
_JOINTS = {"+": "and", "/": "or"}


class NotUnderstoodError(Exception):
    """The words matched, but they refer to nothing that was read, or could be taken in two ways."""

    match: "Match | None" = None  # the smallest one at fault


Match = tuple[int, int, int]  # a pattern's identity, its first word, and the word after its last


class Context(NamedTuple):
    who: str
    feature: str = ""
    attacks: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    aliases: str = ""  # other words by which its stat block calls the creature
    perception: int = 0
    heads: int = 0
    spells: tuple[str, ...] = ()
    traits: tuple[tuple[str, str], ...] = ()  # names and texts
    printed: str = ""  # the whole text of the feature

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.attacks, *self.abilities, self.feature)


class _Reference(NamedTuple):
    rule: str
    name: str
    joint: str


_Sequence = list["str | _Reference | tuple[_Sequence, ...]"]
_Progress = dict[int, dict[str, Any]]  # for each word at which a match may go on, the parts so far
Meanings = dict[int, Any]  # for each word before which a rule may end, what it then means


def _compiled(pattern: str) -> _Sequence:
    for mark in "()[]|":
        pattern = pattern.replace(mark, f" {mark} ")
    groups: list[list[_Sequence]] = [[[]]]
    for piece in pattern.split():
        if piece in "([":
            groups.append([[]])
        elif piece == "|":
            groups[-1].append([])
        elif piece in ")]":
            choices = groups.pop()
            groups[-1][-1].append(([], *choices) if piece == "]" else tuple(choices))
        elif piece[0] in "{<":
            name, _, rule = piece[1:-1].rstrip("+/").rpartition(":")
            kept_as = (name or rule) if piece[0] == "{" else ""
            groups[-1][-1].append(_Reference(rule, kept_as, _JOINTS.get(piece[-2], "")))
        else:
            groups[-1][-1].append(stem(piece))
    return groups[0][0] if len(groups[0]) == 1 else [tuple(groups[0])]


class _Pattern(NamedTuple):
    sequence: _Sequence
    needed: tuple[frozenset[str], ...]  # a sentence that matches has a word of each of these sets
    first: frozenset[str] | None  # the words with which it may begin, where those are known


@cache
def _prepared(pattern: str) -> _Pattern:
    sequence = _compiled(pattern)
    return _Pattern(sequence, tuple(filter(None, map(_one_needed, sequence))), _first_words(sequence))


def _first_words(sequence: _Sequence) -> frozenset[str] | None:
    first: frozenset[str] = frozenset()
    for item in sequence:
        if isinstance(item, str):
            return first | {item}
        if isinstance(item, _Reference):
            words = _first_words_of_rule(item.rule)
            return None if words is None else first | words
        for choice in filter(None, item):
            if (words := _first_words(choice)) is None:
                return None
            first |= words
        if all(item):
            return first
    return None


@cache
def _first_words_of_rule(rule: str) -> frozenset[str] | None:
    """Only small rules are looked into, as the others are many patterns that may never be needed."""
    if rule in GRAMMAR.scanners or len(GRAMMAR.patterns[rule]) > 4:
        return GRAMMAR.first_words.get(rule)
    each = [_prepared(pattern).first for pattern, _ in GRAMMAR.patterns[rule]]
    return None if None in each else frozenset(word for words in each for word in words or ())


def _one_needed(item: "str | _Reference | tuple[_Sequence, ...]") -> frozenset[str]:
    if isinstance(item, str):
        return frozenset((item,))
    if isinstance(item, _Reference):
        return frozenset()
    words = [next((word for word in choice if isinstance(word, str)), "") for choice in item]
    return frozenset(words) if all(words) else frozenset()


class Grammar:
    def __init__(self) -> None:
        self.patterns: dict[str, list[tuple[str, Callable[..., Any]]]] = {}
        self.scanners: dict[str, Callable[[Sentence, int], Meanings]] = {}
        self.vague: set[str] = set()  # patterns that are tried after all the others
        self.first_words: dict[str, frozenset[str]] = {}  # of the scanners that know theirs

    def value(self, rule: str, *patterns: str) -> Callable[[F], F]:
        """The function gives the meaning of these patterns, or None where they do not apply."""

        def register(function: F) -> F:
            self.patterns.setdefault(rule, []).extend((pattern, function) for pattern in patterns)
            return function

        return register

    def edit(self, rule: str, *patterns: str, vague: bool = False) -> Callable[[F], F]:
        """These patterns mean a call of the function, which is made once the whole sentence has matched."""
        if vague:
            self.vague.update(patterns)

        def register(function: F) -> F:
            self.value(rule, *patterns)(partial(partial, function))
            return function

        return register

    def table(self, rule: str, meanings: Mapping[str, Any]) -> None:
        for pattern, meaning in meanings.items():
            self.value(rule, pattern)(partial(_same, meaning))

    def phrases(self, rule: str, *patterns: str) -> None:
        """Wordings that need only be recognised."""
        self.table(rule, dict.fromkeys(patterns, True))

    def scanner(self, function: F) -> F:
        """A rule written in Python, which has the function's name."""
        self.scanners[function.__name__.strip("_")] = function
        return function


def _same(meaning: Any) -> Any:
    return meaning


GRAMMAR = Grammar()


@cache
def _patterns_of(rule: str) -> list[tuple[_Pattern, Callable[..., Any]]]:
    in_order = sorted(GRAMMAR.patterns[rule], key=lambda listed: listed[0] in GRAMMAR.vague)
    return [(_prepared(pattern), function) for pattern, function in in_order]


def _owning_up(edit: Callable[..., None], match: Match, draft: object) -> None:
    try:
        edit(draft)
    except NotUnderstoodError as error:
        error.match = error.match or match
        raise


class Sentence:
    def __init__(self, text: str, context: Context, question: str = "") -> None:
        """`question` is the words for which the mark `¿` stands."""
        self.words, self.written = words_of(text[: 20 * LONGEST_SENTENCE])
        self.context, self.question = context, question
        self._struck: set[Match] = set()
        self._fits = len(self.words) <= LONGEST_SENTENCE and len(text) <= 20 * LONGEST_SENTENCE
        self._known: dict[tuple[str, int], Meanings] = {}
        self._padded = [*self.words, ""]
        self._all_words = frozenset(self.words)
        self._patterns: dict[str, list[tuple[_Pattern, Callable[..., Any]]]] = {}

    def word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def readings(self, rule: str) -> Iterator[Any]:
        """What it means by each pattern of the rule that takes all its words."""
        if self._fits:
            yield from (meaning for end, meaning in self._matches(rule, 0) if end == len(self.words))

    def strike_out(self, match: Match) -> None:
        self._struck.add(match)
        self._known.clear()

    def restore(self) -> None:
        if self._struck:
            self._struck.clear()
            self._known.clear()

    def meanings(self, rule: str, at: int) -> Meanings:
        if (rule, at) not in self._known:
            found: Meanings = {}
            for end, meaning in self._matches(rule, at) if at < len(self.words) else ():
                found.setdefault(end, meaning)
            self._known[rule, at] = found
        return self._known[rule, at]

    def _matches(self, rule: str, at: int) -> Iterator[tuple[int, Any]]:
        if rule in GRAMMAR.scanners:
            yield from GRAMMAR.scanners[rule](self, at).items()
            return
        word = self.word(at)
        for (sequence, _, first), function in self._possible(rule):
            if first is None or word in first:
                for end, parts in self._advance(sequence, {at: {}}).items():
                    match = id(function), at, end
                    if match not in self._struck and (meaning := function(**parts)) is not None:
                        yield end, partial(_owning_up, meaning, match) if callable(meaning) else meaning

    def _possible(self, rule: str) -> list[tuple[_Pattern, Callable[..., Any]]]:
        """Most patterns have a word that the sentence lacks, and need not be tried anywhere in it."""
        if rule not in self._patterns:
            self._patterns[rule] = [
                (pattern, function)
                for pattern, function in _patterns_of(rule)
                if not any(map(self._all_words.isdisjoint, pattern.needed))
            ]
        return self._patterns[rule]

    def _advance(self, sequence: _Sequence, progress: _Progress) -> _Progress:
        for item in sequence:
            further: _Progress = {}
            if isinstance(item, str):
                for at, parts in progress.items():
                    if self._padded[at] == item:
                        further[at + 1] = parts
            elif isinstance(item, _Reference):
                for at, parts in sorted(progress.items(), reverse=True) if len(progress) > 1 else progress.items():
                    found = self._list(item, at) if item.joint else self.meanings(item.rule, at)
                    for end, meaning in found.items():
                        further.setdefault(end, parts | {item.name: meaning} if item.name else parts)
            else:
                for choice in item:
                    further = (self._advance(choice, progress) if choice else progress) | further
            if not further:
                return further
            progress = further
        return progress

    def _list(self, item: _Reference, at: int) -> Meanings:
        """Of two lists that end at the same word, the one with fewer members is kept."""
        lists = {end: [meaning] for end, meaning in self.meanings(item.rule, at).items()}
        ends = list(lists)
        for end in ends:
            start = end + 1 if self.word(end) == item.joint else end
            for further, meaning in self.meanings(item.rule, start).items():
                if further not in lists:
                    lists[further] = [*lists[end], meaning]
                    ends.append(further)
        return lists
