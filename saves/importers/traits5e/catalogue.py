"""The formulas: sentences that fracas knows, and what they give. They are kept in `formulas/*.yaml`.

    reduced to 1:                       # a cue: the entry is parsed only for a text that has these words
      says: |
        if @ takes <n> damage or ...    # a pattern for each sentence, in any order
          and so on                     # an indented line goes on with the pattern above
        ? it then growls                # a sentence that may be missing
      under: reaction                   # only for a feature under this heading
      for: mimic                        # only for a creature of this name
      body: The target $rest            # with the sentences that are left, this is read as `$steps`
      gives: {...}                      # in the notation; lore gives nothing

An alias such as `*berserk` names an entry of `parts.yaml`.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from attrs import frozen

from rules.core.readers import Record
from saves.encounters.yaml_text import load_documents
from saves.importers.traits5e.patterns import match

FOLDER = Path(__file__).with_name("formulas")


class Match(NamedTuple):
    values: Record
    left: list[str]  # the sentences that the formula does not cover


@frozen
class Formula:
    required: tuple[str, ...]
    optional: tuple[str, ...]
    under: str
    creatures: str
    body: str
    gives: Record

    def suits(self, who: str, time: str) -> bool:
        return self.under in ("", time or "trait") and bool(re.fullmatch(self.creatures, who, re.I))

    def match(self, sentences: list[str]) -> Match | None:
        values: Record = {}
        left = list(sentences)
        for pattern in self.required:
            if not _take(pattern, left, values):
                return None
        for pattern in self.optional:
            while _take(pattern, left, values):
                pass
        return Match(values, left)


def _take(pattern: str, sentences: list[str], values: Record) -> bool:
    """Remove the first sentence that fits, and note its values. A slot that is named twice must agree with itself."""
    for sentence in sentences:
        found = match(pattern, sentence)
        if found is not None and all(values.get(slot, value) == value for slot, value in found.items()):
            values.update(found)
            sentences.remove(sentence)
            return True
    return False


@cache
def entries(shelf: str) -> list[tuple[list[str], str]]:
    """Each entry's cues, and its YAML."""
    parts = re.split(r"(?m)^([^\s#].*):\n", (FOLDER / f"{shelf}.yaml").read_text(encoding="utf-8"))
    return [(cues.split("|"), source) for cues, source in zip(parts[1::2], parts[2::2], strict=True)]


@cache
def parse(source: str) -> Formula:
    parts = [f"  {name}: &{name}\n{indent(part, '  ')}" for (name,), part in entries("parts") if f"*{name}" in source]
    entry = load_documents("".join([*parts, source]))[0]
    lines = re.sub(r"\n +", " ", entry["says"]).splitlines()
    return Formula(
        required=tuple(line for line in lines if not line.startswith("? ")),
        optional=tuple(line.removeprefix("? ") for line in lines if line.startswith("? ")),
        under=str(entry.get("under", "")),
        creatures=str(entry.get("for", ".*")),
        body=str(entry.get("body", "")),
        gives=entry.get("gives", {}),
    )


def formulas(shelves: tuple[str, ...], sentences: list[str]) -> Iterator[Formula]:
    """Those whose cue is in these sentences."""
    text = " ".join(sentences).lower()
    for shelf in shelves:
        for cues, source in entries(shelf):
            if any(cue in text for cue in cues):
                yield parse(source)
