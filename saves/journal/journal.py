"""A fight with its whole history, in memory."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.fight import Fight
from rules.registry import SYSTEMS, load_system
from rules.text.phrase import BadInput, Fact
from rules.views.system import System
from saves.journal import patches, size
from saves.journal.lines import as_json, facts_in, header, record_in, sealed
from saves.journal.patches import Patch

_SLIGHT_GROWTH = 50_000  # bytes; an action that adds less is not worth measuring the whole fight for
_KEPT_ACTIONS = 8


class _Played(NamedTuple):
    line: bytes
    before: Fight
    after: Fight


@lru_cache(maxsize=32)
def _facts_in(line: bytes) -> Sequence[Fact]:
    """The screen reads the last few actions at every key."""
    return facts_in(line)


def _written(facts: Sequence[Fact]) -> Iterator[bytes]:
    return (as_json([fact.phrase.id, fact.phrase.args, int(fact.secret)]) for fact in facts)


def _listed(items: Sequence[bytes]) -> bytes:
    return b"[%s]" % b",".join(items)


def _action(before: Fight, after: Fight, facts: Sequence[Fact]) -> tuple[bytes, bytes]:
    """An action's patches and facts as JSON. One that is past the size limit is refused before it is all encoded."""
    changes, told = [], []
    added = removed = 0
    for patch in patches.diff(before, after):
        path, old, new = map(as_json, patch)
        added, removed = added + len(new), removed + len(old)
        size.check_size(added)
        changes.append(_listed([path, old, new]))
    if added - removed > _SLIGHT_GROWTH:
        size.check_creatures(after.creatures.values())
    said = 0
    for fact in _written(facts):
        said += len(fact)
        size.check_size(said)
        told.append(fact)
    return _listed(changes), _listed(told)


def _changes(lines: Sequence[bytes], done: list[bytes], undone: list[bytes]) -> Iterator[Patch]:
    """The patches of these lines. On the way, it sorts their actions into `done` and `undone`."""
    for line in lines:
        record = record_in(line)
        if "do" in record:
            done.append(line)
            undone.clear()
            yield from record["do"]
        elif "undo" in record:
            undone.append(done.pop())
            yield from record["undo"]
        else:
            done.append(undone.pop())
            yield from record["redo"]


class Journal:
    """`lines` is what belongs on disk."""

    def __init__(self, fight: Fight, lines: list[bytes]) -> None:
        self.fight = fight
        self.system: System = load_system(fight.system)
        self.lines = lines
        self.done: list[bytes] = []
        self.undone: list[bytes] = []
        # Undo goes back to these very fights, which still hold all that was worked out from them.
        self._played: deque[_Played] = deque(maxlen=_KEPT_ACTIONS)

    @classmethod
    def begin(cls, fight: Fight, facts: Sequence[Fact] = ()) -> "Journal":
        first = header(os.urandom(8).hex())
        return cls(fight, [first, sealed(first, "start", as_json(patches.plain(fight)), _listed([*_written(facts)]))])

    @classmethod
    def replay(cls, lines: list[bytes]) -> "Journal":
        """The fight that whole lines of the current version lead to."""
        data = record_in(lines[1])["start"]
        if data["system"] not in SYSTEMS:
            raise BadInput("save-unknown-system", name=data["system"])
        done: list[bytes] = []
        undone: list[bytes] = []
        patches.apply(data, _changes(lines[2:], done, undone))
        journal = cls(patches.build(data, load_system(data["system"])), lines)
        journal.done, journal.undone = done, undone
        return journal

    @property
    def identity(self) -> str:
        """It stays with the fight, whichever file holds it."""
        return str(record_in(self.lines[0])["fight"])

    def extend(self, lines: Sequence[bytes]) -> None:
        """Take in whole lines that another fracas has written."""
        self.fight = patches.patched(self.fight, self.system, list(_changes(lines, self.done, self.undone)))
        self.lines += lines

    def record(self, fight: Fight, facts: Sequence[Fact]) -> None:
        line = sealed(self.lines[-1], "do", *_action(self.fight, fight, facts))
        self._played.append(_Played(line, self.fight, fight))
        self.fight = fight
        self.lines.append(line)
        self.done.append(line)
        self.undone.clear()

    def undo(self) -> list[Fact]:
        return self._turn("undo", patches.reverse(record_in(self.done[-1])["do"]), self.done, self.undone)

    def redo(self) -> list[Fact]:
        return self._turn("redo", record_in(self.undone[-1])["do"], self.undone, self.done)

    def _turn(self, kind: str, changes: list[Patch], source: list[bytes], sink: list[bytes]) -> list[Fact]:
        line = sealed(self.lines[-1], kind, as_json(changes))
        if kept := next((action for action in self._played if action.line is source[-1]), None):
            self.fight = kept.before if kind == "undo" else kept.after
        else:
            self.fight = patches.patched(self.fight, self.system, changes)
        self.lines.append(line)
        sink.append(source.pop())
        return facts_in(sink[-1])

    def latest_actions(self) -> Iterator[Sequence[Fact]]:
        """The facts of each action from the last one backwards, read only as far as they are wanted."""
        yield from map(_facts_in, reversed(self.done))
        yield _facts_in(self.lines[1])

    def latest_facts(self) -> Iterator[Fact]:
        return (fact for action in self.latest_actions() for fact in reversed(action))

    def fight_before(self, action: int) -> Fight:
        """As it stood before that one of the actions that are done."""
        changes = [patch for line in reversed(self.done[action:]) for patch in patches.reverse(record_in(line)["do"])]
        return patches.patched(self.fight, self.system, changes)
