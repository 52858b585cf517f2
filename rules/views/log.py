"""The log as it is read: from its end, with each line's place, and knowing which lines have been corrected."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.commands.corrections import KINDS
from rules.commands.ledger import Place, read_back
from rules.text.phrase import Fact, Phrase
from rules.text.retelling import joined

ROUNDS = ("round-begins", "surprise-round-begins")


class LogLine(NamedTuple):
    phrase: Phrase
    place: Place | None = None  # of a line that can be corrected
    corrected: bool = False


def retold(latest: Iterable[LogLine]) -> Iterator[LogLine]:
    """An attack and its roll are one line."""
    later: LogLine | None = None
    for line in latest:
        if later and (both := joined(line.phrase, later.phrase)):
            later = LogLine(both)
            continue
        if later:
            yield later
        later = line
    if later:
        yield later


def log_lines(latest_actions: Iterable[Sequence[Fact]], actions: int) -> Iterator[LogLine]:
    """What was told before the first action cannot be corrected."""
    for place, phrase, struck in read_back(latest_actions, actions):
        may_be_corrected = phrase.id in KINDS and place[0] >= 0 and not struck
        yield LogLine(phrase, place if may_be_corrected else None, struck)
