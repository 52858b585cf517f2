"""The save format: a header, the starting fight, then one line for each action, undo and redo.

Each line is JSON that begins with the CRC-32 of its own remainder. An action's facts follow a tab, which JSON allows
only between values, so that reopening can leave them unread.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rules.core.fight import Fight
from rules.core.readers import located
from rules.registry import SYSTEMS, load_system
from rules.text.phrase import BadInput, Fact, Phrase
from rules.views.system import System
from saves.journal import patches

VERSION = 1
SUFFIX = ".fracas"
_BODY = len(b'{"crc":"00000000",')


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _sealed(record: dict[str, Any], facts: Sequence[Fact] | None = None) -> bytes:
    body = _json(record)[1:]
    if facts is not None:
        body = body[:-1] + b',\t"facts":' + _json([[*fact.phrase, int(fact.secret)] for fact in facts]) + b"}"
    return b'{"crc":"%08x",%s' % (zlib.crc32(body), body)


def _is_whole(line: bytes) -> bool:
    return line[:_BODY] == b'{"crc":"%08x",' % zlib.crc32(line[_BODY:])


def _without_facts(line: bytes) -> Any:
    head, tab, _ = line.partition(b",\t")
    return json.loads(head + b"}" if tab else head)


def _facts(line: bytes) -> list[Fact]:
    found = json.loads(b"{" + line.partition(b",\t")[2])["facts"]
    return [Fact(Phrase(message, args), bool(secret)) for message, args, secret in found]


def begins_a_save(head: bytes) -> bool:
    return head.startswith(b'{"crc":"') or b'"fracas":' in head


class Journal:
    """A fight with its whole history, in memory. `lines` is what belongs on disk."""

    def __init__(self, fight: Fight, lines: list[bytes]) -> None:
        self.fight = fight
        self.system: System = load_system(fight.system)
        self.lines = lines
        self.done: list[bytes] = []
        self.undone: list[bytes] = []

    @classmethod
    def begin(cls, fight: Fight, facts: Sequence[Fact] = ()) -> "Journal":
        return cls(fight, [_sealed({"fracas": VERSION}), _sealed({"start": patches.plain(fight)}, facts)])

    def record(self, fight: Fight, facts: Sequence[Fact]) -> None:
        line = _sealed({"do": list(patches.diff(self.fight, fight))}, facts)
        self.fight = fight
        self.lines.append(line)
        self.done.append(line)
        self.undone.clear()

    def undo(self) -> list[Fact]:
        return self._turn("undo", patches.reverse(_without_facts(self.done[-1])["do"]), self.done, self.undone)

    def redo(self) -> list[Fact]:
        return self._turn("redo", _without_facts(self.undone[-1])["do"], self.undone, self.done)

    def _turn(self, kind: str, changes: list[patches.Patch], source: list[bytes], sink: list[bytes]) -> list[Fact]:
        line = _sealed({kind: changes})
        self.fight = patches.patched(self.fight, self.system, changes)
        self.lines.append(line)
        sink.append(source.pop())
        return _facts(sink[-1])

    def latest_actions(self) -> Iterator[list[Fact]]:
        """The facts of each action from the last one backwards, read only as far as they are wanted."""
        yield from map(_facts, reversed(self.done))
        yield _facts(self.lines[1])

    def latest_facts(self) -> Iterator[Fact]:
        return (fact for action in self.latest_actions() for fact in reversed(action))


class Reading(NamedTuple):
    journal: Journal
    torn: bool  # the last line was cut short, and is left out
    damaged_line: int | None  # this line and all after it are left out


def read(data: bytes) -> Reading:
    *lines, tail = data.split(b"\n")
    if rescued := next((one for one in (tail, tail[:-1]) if _is_whole(one)), None):  # only its line end is lost
        lines.append(rescued)
    lines = [line.removesuffix(b"\r") for line in lines]
    whole = next((index for index, line in enumerate(lines) if not _is_whole(line)), len(lines))
    _check_version(lines[0] if lines else tail)
    if whole < 2:
        raise BadInput("save-unreadable", located("", whole + 1))
    try:
        journal = _replay(lines[:whole])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise BadInput("save-unreadable") from None
    return Reading(journal, bool(tail) and not rescued, whole + 1 if whole < len(lines) else None)


def _check_version(header: bytes) -> None:
    try:
        record = json.loads(header)
        version = int(record["fracas"])
    except (ValueError, LookupError, TypeError):
        return
    if version > VERSION:
        raise BadInput("save-too-new", version=version, known=VERSION)


def _replay(lines: list[bytes]) -> Journal:
    data = _without_facts(lines[1])["start"]
    if data["system"] not in SYSTEMS:
        raise BadInput("save-unknown-system", name=data["system"])
    done: list[bytes] = []
    undone: list[bytes] = []
    for line in lines[2:]:
        record = _without_facts(line)
        if "do" in record:
            done.append(line)
            undone.clear()
        elif "undo" in record:
            undone.append(done.pop())
        else:
            done.append(undone.pop())
        patches.apply(data, record.get("do") or record.get("undo") or record.get("redo") or ())
    journal = Journal(patches.build(data, load_system(data["system"])), lines)
    journal.done, journal.undone = done, undone
    return journal
