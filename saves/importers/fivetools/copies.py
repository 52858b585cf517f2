"""A 5etools monster that is written as a `_copy` of another, with changes."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from rules.core.readers import Record
from rules.text.phrase import BadInput
from saves.importers.fields import flat

Book = Mapping[tuple[str, str], Record]

_LONGEST_CHAIN = 10
_MOST_CHANGES = 200
_MOST_GROWTH = 200_000  # characters, by all the replacements in one monster
_FEATURES = (
    "action", "bonus", "reaction", "trait", "legendary", "mythic", "variant", "spellcasting", "legendaryHeader",
)  # fmt: skip
_NOT_INHERITED = ("legendaryGroup", "variant", "environment")  # unless `_preserve` names them


def key_of(monster: Record) -> tuple[str, str]:
    return str(monster.get("name")).lower(), str(monster.get("source")).lower()


def _many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _name(item: Any) -> Any:
    return item.get("name") if isinstance(item, dict) else item


def _reworded(value: Any, change: Callable[[str], str], keys: list[str] | None = None) -> Any:
    if isinstance(value, dict):
        return {
            key: _reworded(item, change) if (key in keys if keys else key not in ("name", "type")) else item
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_reworded(item, change, keys) for item in value]
    return change(value) if isinstance(value, str) else value


def _replace_text(items: list[Any], change: Record) -> list[Any] | None:
    """Plain words only: a pattern out of a file could run for ever."""
    wanted = re.fullmatch(r"(\\b)?((?:[^\\^$.|?*+()\[\]{}]|\\\W)+)(\\b)?", change["replace"])
    if not wanted:
        return None
    pattern, new = re.compile(wanted[0], re.IGNORECASE if "i" in change.get("flags", "") else 0), str(change["with"])
    if len(str(items)) + len(pattern.findall(str(items))) * len(new) > _MOST_GROWTH:
        return None

    def replaced(text: str) -> str:
        pieces = [text] if change.get("tagInsensitive") else re.split(r"(\{@[^{}]*\})", text)
        return "".join(piece if place % 2 else pattern.sub(lambda _: new, piece) for place, piece in enumerate(pieces))

    keys = change.get("props") or ["entries", "headerEntries", "footerEntries"]
    return list(_reworded(items, replaced, keys))


def _changed_list(items: list[Any], change: Record) -> list[Any] | None:
    """None for a change that is not known, or that names something which is not there."""
    new, wanted = _many(change.get("items")), change.get("replace")
    places = [place for place, item in enumerate(items) if _name(item) == wanted or wanted == {"index": place}]
    match change["mode"]:
        case "appendArr":
            return items + new
        case "appendIfNotExistsArr":
            return items + [item for item in new if item not in items]
        case "prependArr":
            return new + items
        case "insertArr":
            place = len(items) if change["index"] == -1 else change["index"]
            return items[:place] + new + items[place:]
        case "replaceArr" | "replaceOrAppendArr" if places:
            return items[: places[0]] + new + items[places[0] + 1 :]
        case "replaceOrAppendArr":
            return items + new
        case "removeArr":
            return [item for item in items if _name(item) not in _many(change.get("names")) and item not in new]
        case "renameArr":
            names = {pair["rename"]: pair["with"] for pair in _many(change["renames"])}
            return [item | {"name": names[item["name"]]} if _name(item) in names else item for item in items]
        case "replaceTxt":
            return _replace_text(items, change)
        case "scalarAddHit" | "scalarAddDc":
            tag, more = "hit" if change["mode"] == "scalarAddHit" else "dc", int(change["scalar"])
            figure = re.compile(rf"(?<=\{{@{tag} )[+-]?[0-9]+")
            return list(_reworded(items, lambda text: figure.sub(lambda old: str(int(old[0]) + more), text)))
    return None


def _change_spells(casting: Record, change: Record) -> None:
    for key in change.keys() - {"mode"}:
        groups: dict[Any, Any] = change[key] if isinstance(change[key], dict) else {None: change[key]}
        for group, given in groups.items():
            holder, place = (casting, key) if group is None else (casting.setdefault(key, {}), group)
            if key == "spells":
                holder, place = holder.setdefault(group, {}), "spells"
                if isinstance(given, dict):
                    holder |= {name: value for name, value in given.items() if name != "spells"}
                    given = given.get("spells", [])
            spells = holder.get(place, [])
            if change["mode"] == "replaceSpells":
                swaps = {pair["replace"]: _many(pair["with"]) for pair in given}
                holder[place] = [new for spell in spells for new in swaps.get(str(spell), [spell])]
            else:
                holder[place] = (
                    spells + given if change["mode"] == "addSpells" else [old for old in spells if old not in given]
                )


def _apply(monster: Record, key: str, change: Any) -> bool:
    if change == "remove":
        monster.pop(key, None)
    elif change["mode"] == "setProp" and "." not in change.get("prop", key):
        monster[change.get("prop", key)] = change["value"]
    elif change["mode"] in ("addSpells", "replaceSpells", "removeSpells") and monster.get("spellcasting"):
        _change_spells(monster["spellcasting"][0], change)
    elif key != "_" and (items := _changed_list(_many(monster.get(key)), change)) is not None:
        monster[key] = items
    else:
        return False
    return True


def resolved(monster: Record, book: Book, depth: int = 0) -> tuple[Record, list[str]]:
    """The whole monster, and a line for each change that could not be made."""
    copy = monster.get("_copy")
    if not copy:
        return monster, []
    if key_of(copy) not in book or depth > _LONGEST_CHAIN:
        raise BadInput("copy-base-missing", base=str(copy.get("name")), source=str(copy.get("source")))
    base, left = resolved(book[key_of(copy)], book, depth + 1)
    kept = copy.get("_preserve") or {}
    inherited = {key: value for key, value in base.items() if key not in _NOT_INHERITED or {key, "*"} & kept.keys()}
    whole = deepcopy(inherited | {key: value for key, value in monster.items() if key != "_copy"})
    left = [
        *left,
        *(f"Template: {template['name']}" for template in _many(copy.get("_templates") or copy.get("_trait"))),
    ]
    by_turn = sorted((copy.get("_mod") or {}).items(), key=lambda pair: (pair[0] == "*", pair[0] == "_"))
    changes = [(key, change) for key, listed in by_turn for change in _many(listed)]
    for count, (key, change) in enumerate(changes):
        keys = [name for name in _FEATURES if whole.get(name)] if key == "*" else [key]
        done = [_apply(whole, name, deepcopy(change)) for name in keys] if count < _MOST_CHANGES else [False]
        if not all(done):
            left.append(f"Change: {flat(change)}")
    return whole, left
