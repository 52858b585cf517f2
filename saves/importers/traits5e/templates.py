"""Putting the numbers of a stat block into a formula's notation.

`$dc` is the value of the slot `<dc>`. Where a slot has none, its key is left out; a step or a trigger is left out with
its first key, or when it has nothing left to do. In a list, a mapping with `needs: dc` is there only if that slot has a
value, and one with `each: rolls` is repeated for each of its values.
"""

from collections.abc import Iterator
from string import Template
from typing import Any

from rules.core.readers import Record


def fill(template: Any, values: Record) -> Any:
    if isinstance(template, dict):
        filled = {str(key): fill(item, values) for key, item in template.items() if key not in ("each", "needs")}
        return {key: item for key, item in filled.items() if item not in (None, [])}
    if isinstance(template, list):
        return [item for part in template for item in _items(part, values)]
    return _scalar(str(template), values)


def _items(template: Any, values: Record) -> list[Any]:
    if not isinstance(template, dict):
        filled = fill(template, values)
        if filled is None:
            return []
        return filled if isinstance(template, str) and isinstance(filled, list) else [filled]
    if slot := template.get("each"):
        return [fill(template, values | {slot: value}) for value in values[slot]]
    record = fill(template, values)
    is_whole = (
        template["needs"] in values if "needs" in template else next(key for key in template if key != "when") in record
    )
    is_idle = "do" in template and "do" not in record
    return [record] if is_whole and not is_idle else []


def _scalar(text: str, values: Record) -> Any:
    if text.startswith("$") and text[1:].isalnum():
        return values.get(text[1:])
    if text in ("true", "false"):
        return text == "true"
    if text.isdigit():
        return int(text)
    try:
        return Template(text).substitute(values)
    except KeyError:
        return None


def pairs_in(notation: object) -> Iterator[tuple[str, object]]:
    """Every key with its value, at any depth."""
    if isinstance(notation, dict):
        yield from notation.items()
        notation = list(notation.values())
    if isinstance(notation, list):
        for item in notation:
            yield from pairs_in(item)
