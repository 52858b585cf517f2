"""Version 1 saves, as lines of the current version.

A change to what a creature stores is one more function in `CREATURE_STEPS`. The starting fight and every patch follow
from it: the old patches are played on the old data, and the new ones are the differences between its conversions.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rules.core.readers import Record
from saves.journal.lines import as_json, follows, header, record_in, sealed, written_facts
from saves.journal.patches import Patch, reverse


def _split_the_blow(system: str, creature: Record, sheet: Record) -> None:
    """`blow` becomes `last_damage`, and its packed `before` the sheet's `before_damage`."""
    blow = creature.pop("blow", None)
    if blow is None:
        return
    creature["last_damage"] = {key: value for key, value in blow.items() if key != "before"}
    if system == "5e":
        failures, spell, hurt_by, *engaged = blow["before"]
        kinds = [kind for kind in hurt_by.split(",") if kind]
        sheet["before_damage"] = {
            "failures": int(failures),
            "concentration": spell,
            "hurt_by": kinds,
            "engaged": engaged,
        }
    elif system == "gurps":
        posture, *engaged = blow["before"]
        sheet["before_damage"] = {"posture": posture, "engaged": engaged}


def _drop_empty_notations(system: str, creature: Record, sheet: Record) -> None:
    """No hit dice and no damage reduction are None, and not empty text."""
    if creature.get("hit_dice") == "":
        del creature["hit_dice"]
    if sheet.get("dr") == "":
        del sheet["dr"]


# Each is given the game's id, a creature and its sheet, as JSON data in which a field that has its default may be
# missing. It may set and delete their keys. A value under a key is shared, so it is replaced and never altered.
CREATURE_STEPS: tuple[Callable[[str, Record, Record], None], ...] = (_split_the_blow, _drop_empty_notations)


def _converted(system: str, old: Record) -> Record:
    sheet = dict(old["sheet"])
    creature = old | {"sheet": sheet}
    for step in CREATURE_STEPS:
        step(system, creature, sheet)
    return creature


def _differences(path: list[str], old: Record | None, new: Record | None) -> Iterator[Patch]:
    """Patches for a creature that comes or goes, or else for each field of it and of its sheet."""
    if old is None or new is None:
        yield [path, [] if old is None else [old], [] if new is None else [new]]
        return
    for key in old | new:
        if key not in old:
            yield [[*path, key], [], [new[key]]]
        elif key not in new:
            yield [[*path, key], [old[key]], []]
        elif old[key] is new[key] or old[key] == new[key]:
            continue
        elif key == "sheet":
            yield from _differences([*path, key], old[key], new[key])
        else:
            yield [[*path, key], [old[key]], [new[key]]]


# Version 1 left out a field that had its default. These are all of its defaults that were not empty, zero or None.
_DEFAULTS: dict[str | int, tuple[object, ...]] = {
    "acted": (-1,),
    "at_zero": (True,),
    "doing": ("marching",),
    "edge": ("start", -2),
    "firing_into_melee": (True,),
    "footing": ("good",),
    "ground": ("barrier",),
    "maneuver": ("do nothing",),
    "posture": ("standing",),
    "reach": (5,),
    "side": ("foes",),
    "size": ("medium",),
}
_NONE_BY_DEFAULT = ("blow", "regeneration")  # values with fields of their own, which a patch cannot enter until set


class _OutOfPlace(Exception):
    """A line that cannot have followed the one before it."""


def _may_be_default(key: str | int, value: Any) -> bool:
    if isinstance(value, dict):
        return all(_may_be_default(*item) for item in value.items())
    return not value or value in _DEFAULTS.get(key, ())


def _agree(held: Any, stated: Any) -> bool:
    """Whether they are equal, but for defaults that only one of them spells out."""
    if held == stated:
        return True
    if not (isinstance(held, dict) and isinstance(stated, dict)):
        return False
    return all(
        _agree(held[key], stated[key]) if key in held and key in stated else _may_be_default(key, value)
        for key, value in (held | stated).items()
    )


def _patched(node: Any, path: Sequence[Any], old: list[Any], new: list[Any]) -> Any:
    """A copy of `node` with one patch applied, if what the patch replaces is what is there."""
    key, copy = path[0], node.copy()
    present = isinstance(node, list) or key in node
    if len(path) > 1:
        if not present and key in _NONE_BY_DEFAULT:
            raise _OutOfPlace
        copy[key] = _patched(node[key] if present else {}, path[1:], old, new)
        return copy
    fits = bool(old) and _agree(node[key], old[0]) if present else not old or _may_be_default(key, old[0])
    if not fits:
        raise _OutOfPlace
    if new:
        copy[key] = new[0]
    else:
        del copy[key]
    return copy


class _OldFight:
    """A version 1 fight as it is played through."""

    def __init__(self, start: Record) -> None:
        self.system = start["system"]
        self.creatures: dict[str, Record] = dict(start.get("creatures", {}))
        self.converted = {tag: _converted(self.system, creature) for tag, creature in self.creatures.items()}
        self.rest = {key: value for key, value in start.items() if key != "creatures"}
        self.done: list[list[Patch]] = []
        self.undone: list[list[Patch]] = []

    def play(self, kind: str, changes: list[Patch]) -> list[Patch]:
        """The patches of one line, in the current version."""
        self._keep_history(kind, changes)
        migrated, touched = [], {}
        for path, old, new in changes:
            if path[0] == "creatures":
                self._patch_creature(path[1], path[2:], old, new)
                touched[path[1]] = self.converted.get(path[1])
            else:
                self.rest = _patched(self.rest, path, old, new)
                migrated.append([path, old, new])
        if self.rest.get("turn") and self.rest["turn"] not in self.creatures:
            raise _OutOfPlace
        for tag, before in touched.items():
            if tag in self.creatures:
                self.converted[tag] = _converted(self.system, self.creatures[tag])
            else:
                del self.converted[tag]
            migrated += _differences(["creatures", tag], before, self.converted.get(tag))
        return migrated

    def _keep_history(self, kind: str, changes: list[Patch]) -> None:
        if kind == "do":
            self.done.append(changes)
            self.undone.clear()
        elif kind == "undo" and self.done and changes == reverse(self.done[-1]):
            self.undone.append(self.done.pop())
        elif kind == "redo" and self.undone and changes == self.undone[-1]:
            self.done.append(self.undone.pop())
        else:
            raise _OutOfPlace

    def _patch_creature(self, tag: str, path: list[Any], old: list[Any], new: list[Any]) -> None:
        if path:
            self.creatures[tag] = _patched(self.creatures[tag], path, old, new)
        elif old and _agree(self.creatures[tag], old[0]):
            del self.creatures[tag]
        elif not old and tag not in self.creatures:
            self.creatures[tag] = new[0]
        else:
            raise _OutOfPlace


def from_version_1(old_lines: Sequence[bytes], identity: str) -> list[bytes]:
    """A line for each old one, as far as the first that is damaged.

    A version 1 checksum covers only its own line. So a line that is lost, doubled or swapped shows only where a patch
    replaces a value that is not there, or where an undo is not of the last action.
    """
    lines = [header(identity)]
    if len(old_lines) < 2 or not follows(old_lines[1], None) or "start" not in (first := record_in(old_lines[1])):
        return lines
    fight = _OldFight(first["start"])
    start = as_json(fight.rest | {"creatures": fight.converted})
    lines.append(sealed(lines[-1], "start", start, written_facts(old_lines[1])))
    for line in old_lines[2:]:
        if not follows(line, None):
            break
        _, (kind, changes), *_ = record_in(line).items()
        try:
            migrated = fight.play(kind, changes)
        except (_OutOfPlace, LookupError, AttributeError):  # the last two: its path leads to nothing
            break
        lines.append(sealed(lines[-1], kind, as_json(migrated), written_facts(line)))
    return lines
