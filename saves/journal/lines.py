"""The lines of a save: a header, the starting fight, then one for each action, undo and redo.

Each line is JSON that begins with a CRC-32 of its own remainder, carried on from the line before. An action's facts
follow a tab, which JSON allows only between values, so that reopening can leave them unread.
"""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from rules.text.phrase import Fact, Phrase

VERSION = 2
SUFFIX = ".fracas"
BEFORE_FACTS = b",\t"
_OPENING = b'{"crc":"'
_BODY = len(b'{"crc":"00000000",')
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def as_json(value: object) -> bytes:
    return _ENCODER.encode(value).encode(errors="replace")


def _checksum(body: bytes, previous: bytes | None) -> bytes:
    carried = int(previous[len(_OPENING) : _BODY - 2], 16) if previous else 0
    return b'{"crc":"%08x",' % zlib.crc32(body, carried)


def sealed(previous: bytes | None, kind: str, content: bytes, facts: bytes | None = None) -> bytes:
    """`content` and `facts` are JSON."""
    told = b"" if facts is None else b'%s"facts":%s' % (BEFORE_FACTS, facts)
    body = b'"%s":%s%s}' % (kind.encode(), content, told)
    return _checksum(body, previous) + body


def header(identity: str) -> bytes:
    body = as_json({"fracas": VERSION, "fight": identity})[1:]
    return _checksum(body, None) + body


def follows(line: bytes, previous: bytes | None) -> bool:
    """Whether the line is whole, and was written straight after `previous`."""
    try:
        return line[:_BODY] == _checksum(line[_BODY:], previous)
    except ValueError:  # `previous` has no checksum to carry on from
        return False


def count_whole(lines: Sequence[bytes], previous: bytes | None = None) -> int:
    """How many lines come before the first one that is changed, lost, doubled or out of its place."""
    for index, line in enumerate(lines):
        if not follows(line, previous):
            return index
        previous = line
    return len(lines)


def joined(lines: Iterable[bytes]) -> bytes:
    return b"".join(line + b"\n" for line in lines)


def record_in(line: bytes) -> Any:
    """All that a line holds but its facts."""
    head, tab, _ = line.partition(BEFORE_FACTS)
    return json.loads((head + b"}" if tab else head).decode())


def written_facts(line: bytes) -> bytes | None:
    _, tab, tail = line.partition(BEFORE_FACTS)
    return tail[len(b'"facts":') : -1] if tab else None


def facts_in(line: bytes) -> list[Fact]:
    written = json.loads(written_facts(line) or b"[]")
    return [Fact(Phrase(message, args), bool(secret)) for message, args, secret in written]


def begins_a_save(head: bytes) -> bool:
    return head.startswith(_OPENING) or b'"fracas":' in head
