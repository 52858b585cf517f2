"""Phrases that pair Russian words with English ones, and the parser that covers a sentence with them.

A file of phrases has a heading for each kind, such as `save:`, and under it lines of `RUSSIAN = ENGLISH`. On the left:

    слово     that word              <kind>     a phrase of that kind; <kind2> is a second one
    слов~     with any ending        [a b]      may be left out
    a|b       either word            {a b / c}  either row of words

On the right, `<kind>` is that phrase's English, and `[...]` is dropped if a phrase in it was left out, and `{...}` has
its verbs in the infinitive. Where several lines fit, the first wins. Each
kind is tried once at each word, so no sentence can take long.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

from attrs import define, field, frozen

LONGEST_ENDING = 4
_VERB = re.compile(
    r"((?:^|, |\band |\bor )(?:also |instead |\w+ly )?)(is|has|becomes|begins|casts|contracts|detaches|dies|falls|flies"
    r"|gains|grapples|ignites|jumps|loses|makes|moves|regains|regurgitates|replaces|shifts|stanches|swims|takes|teleports"
    r"|turns|uses|wakes)\b"
)

Readings = dict[int, str]  # the English of a phrase, by the position at which it ends
Recogniser = Callable[[tuple[str, ...], int], Readings]
_Progress = dict[int, tuple[tuple[str, str], ...]]  # the phrases met so far, by the position reached


@frozen
class Word:
    whole: frozenset[str]
    stems: tuple[str, ...]

    def fits(self, word: str) -> bool:
        if word in self.whole:
            return True
        return word.startswith(self.stems) and any(
            word.startswith(stem) and len(word) - len(stem) <= LONGEST_ENDING for stem in self.stems
        )


@frozen
class Slot:
    label: str
    kind: str


@frozen
class Choice:
    rows: tuple[tuple["Word | Slot | Choice", ...], ...]


Row = tuple[Word | Slot | Choice, ...]


@cache
def phrase_lines() -> dict[str, list[str]]:
    kinds: dict[str, list[str]] = {}
    kind = ""
    for path in sorted(Path(__file__).with_name("phrases").glob("*.txt")):
        # A line that is indented twice goes on from the one above.
        for line in re.sub(r"\n {4,}", " ", path.read_text(encoding="utf-8")).splitlines():
            if line.startswith(" "):
                kinds.setdefault(kind, []).append(line)
            elif line and not line.startswith("#"):
                kind = line.removesuffix(":")
    return kinds


def _rows(marks: Iterator[str]) -> tuple[Row, ...]:
    """The alternatives up to the next closing bracket."""
    rows: list[Row] = [()]
    for mark in marks:
        if mark in ("]", "}"):
            break
        if mark == "/":
            rows.append(())
        elif mark == "[":
            rows[-1] += (Choice((*_rows(marks), ())),)
        elif mark == "{":
            rows[-1] += (Choice(_rows(marks)),)
        elif mark.startswith("<"):
            rows[-1] += (Slot(mark, mark[1:-1].rstrip("0123456789")),)
        else:
            forms = mark.replace("\\", "").split("|")
            stems = tuple(form[:-1] for form in forms if form.endswith("~"))
            rows[-1] += (Word(frozenset(forms), stems),)
    return tuple(rows)


@cache
def phrases(kind: str) -> list[tuple[Choice, str]]:
    found = []
    for line in phrase_lines()[kind]:
        russian, _, english = line.partition(" =")
        marks = re.findall(r"[\[\]{}]|[^\s\[\]{}]+", russian)
        found.append((Choice(_rows(iter(marks))), english.strip()))
    return found


def _fill(english: str, met: tuple[tuple[str, str], ...]) -> str:
    if "<" not in english:
        return english
    parts = dict(met)

    def optional(found: re.Match[str]) -> str:
        return found[1] if all(label in parts for label in re.findall(r"<[\w-]+>", found[1])) else ""

    english = re.sub(r"<[\w-]+>", lambda label: parts.get(label[0], ""), re.sub(r"\[([^]]*)]", optional, english))
    return re.sub(r"\{([^}]*)}", lambda found: _infinitive(found[1]), english)


def _infinitive(predicates: str) -> str:
    """`takes damage and is knocked prone` as it stands after `must` or `can`."""

    def bare(verb: re.Match[str]) -> str:
        irregular = {"is": "be", "has": "have", "flies": "fly"}
        return verb[1] + (irregular.get(verb[2]) or re.sub(r"(?<=[cs]h)es$|s$", "", verb[2]))

    return _VERB.sub(bare, " ".join(predicates.split()))


@define
class Parser:
    """One sentence. `recognisers` read the kinds that no file can list: numbers, and names."""

    words: tuple[str, ...]
    recognisers: Mapping[str, Recogniser]
    _known: dict[tuple[str, int], Readings] = field(factory=dict)

    def whole(self, kind: str) -> str | None:
        return self.readings(kind, 0).get(len(self.words))

    def readings(self, kind: str, start: int) -> Readings:
        if start >= len(self.words):
            return {}
        if (kind, start) not in self._known:
            found = self._known.setdefault((kind, start), {})
            if kind in self.recognisers:
                found |= self.recognisers[kind](self.words, start)
            else:
                for pattern, english in phrases(kind):
                    for end, met in self._advance(pattern, {start: ()}).items():
                        if end not in found:
                            found[end] = _fill(english, met)
        return self._known[kind, start]

    def _advance(self, part: Word | Slot | Choice, progress: _Progress) -> _Progress:
        reached: _Progress = {}
        if isinstance(part, Word):
            for position, met in progress.items():
                if position < len(self.words) and part.fits(self.words[position]):
                    reached[position + 1] = met
        elif isinstance(part, Slot):
            for position, met in progress.items():
                for end, english in self.readings(part.kind, position).items():
                    reached.setdefault(end, (*met, (part.label, english)))
        else:
            for row in part.rows:
                further = progress
                for inner in row:
                    if not (further := self._advance(inner, further)):
                        break
                for end, met in further.items():
                    reached.setdefault(end, met)
        return reached
