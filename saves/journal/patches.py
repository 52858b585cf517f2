"""A fight as plain data, and the patches that lead from one fight to the next."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Any, get_origin

import attrs

from rules.core.effect import STEP_KINDS, Step
from rules.core.fight import B, Fight, S, file_order
from rules.core.frozen import evolve
from rules.views.system import System

# A path, the old value and the new one. Each value is in a list, which is empty where there is no such key.
Patch = list[Any]


@cache
def _defaults(kind: type) -> list[tuple[str, Any]]:
    factory: Any = attrs.Factory
    return [
        (field.name, field.default.factory() if isinstance(field.default, factory) else field.default)
        for field in attrs.fields(kind)
    ]


def _is_notation(kind: object) -> bool:
    """Dice, a save, a range and the like are stored as the text that their `parse` reads."""
    return hasattr(kind, "parse")


def _parsed(text: str, kind: Any) -> Any:
    """Empty text is no value, unless the kind has an empty value of its own."""
    return kind.parse(text) if text or getattr(kind, "MAY_BE_EMPTY", False) else None


def _record(converter: Any, data: dict[str, Any], kind: Any) -> Any:
    if kind is Step:
        kind = next(kind for key, kind in STEP_KINDS.items() if key in data)
    return converter.structure_attrs_fromdict(data, attrs.resolve_types(get_origin(kind) or kind))


def plain(value: Any) -> Any:
    """JSON data, without the fields that have their defaults."""
    if isinstance(value, int | float | None):
        return value
    if isinstance(value, str) or _is_notation(type(value)):
        return str(value)
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    kind: type = type(value)
    return {name: plain(item) for name, default in _defaults(kind) if (item := getattr(value, name)) != default}


@cache
def _converter(system: System) -> Any:
    """The base converter generates no code, which would take longer than reading most fights does."""
    from cattrs import BaseConverter

    converter = BaseConverter(detailed_validation=False)
    stated: dict[object, type] = {S: system.fields.sheet_type, B: system.fields.board_type}
    converter.register_structure_hook_func(attrs.has, partial(_record, converter))
    converter.register_structure_hook_func(_is_notation, _parsed)
    converter.register_structure_hook_func(
        stated.__contains__, lambda data, kind: _record(converter, data, stated[kind])
    )
    return converter


def build(data: Any, system: System) -> Fight:
    fight: Fight = _converter(system).structure(data, Fight)
    return _in_file_order(fight, fight.creatures)


def _in_file_order(fight: Fight, creatures: dict[str, Any]) -> Fight:
    return evolve(fight, creatures={tag: creatures[tag] for tag in sorted(creatures, key=file_order)})


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Patch]:
    """What a rule did not touch is the same object, so only what changed is walked."""
    if old is new:
        return
    kind: type = type(old)
    if kind is type(new) and attrs.has(kind) and not _is_notation(kind):
        for name, _ in _defaults(kind):
            yield from diff(getattr(old, name), getattr(new, name), (*path, name))
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if key not in old or key not in new:
                yield [[*path, key], *([plain(side[key])] if key in side else [] for side in (old, new))]
            elif old[key] is not new[key]:
                yield from diff(old[key], new[key], (*path, key))
    elif old != new:
        same_length = type(old) is tuple and type(new) is tuple and len(old) == len(new) > 8
        changed = [index for index in range(len(old)) if old[index] != new[index]] if same_length else []
        if changed and len(changed) * 2 < len(old):
            yield from ([[*path, index], [plain(old[index])], [plain(new[index])]] for index in changed)
        else:
            yield [list(path), [plain(old)], [plain(new)]]


def reverse(patches: list[Patch]) -> list[Patch]:
    return [[path, new, old] for path, old, new in reversed(patches)]


def apply(data: Any, patches: Iterable[Patch]) -> None:
    for path, _, new in patches:
        node = data
        for key in path[:-1]:
            node = node.setdefault(key, {})
        if new:
            node[path[-1]] = new[0]
        else:
            node.pop(path[-1], None)


def patched(fight: Fight, system: System, patches: list[Patch]) -> Fight:
    """Rebuild only the creatures that the patches touch, and the board only if they touch that."""
    touched = {path[1] for path, _, _ in patches if path[0] == "creatures"}
    keeps_board = all(path[0] != "board" for path, _, _ in patches)
    creatures = {tag: fight[tag] for tag in touched if tag in fight.creatures}
    data = plain(evolve(fight, creatures=creatures, board=system.fields.board_type() if keeps_board else fight.board))
    apply(data, patches)
    part = build(data, system)
    untouched = {tag: creature for tag, creature in fight.creatures.items() if tag not in touched}
    return _in_file_order(evolve(part, board=fight.board) if keeps_board else part, untouched | part.creatures)
