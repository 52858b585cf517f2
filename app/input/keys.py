"""Keys: their place on the keyboard, and what each is bound to.

A key is the character that it types, or a name such as `enter` or `ctrl+s`. A click is `KIND:WHAT`.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial

from rules.core.names import LATIN_KEYS, RUSSIAN_KEYS

_RUSSIAN, _LATIN = RUSSIAN_KEYS + RUSSIAN_KEYS[:-1].upper(), LATIN_KEYS + LATIN_KEYS[:-1].upper()
_TO_LATIN = str.maketrans(_RUSSIAN + "Жжб", _LATIN + ":;,")
_TO_RUSSIAN = str.maketrans(_LATIN, _RUSSIAN)
_SAME = {"ctrl+j": "enter", "ctrl+m": "enter", "ctrl+h": "backspace", "ctrl+q": "ctrl+c", "space": " "}
NAMED = frozenset(
    (
        *("enter", "escape", "tab", "backspace", "delete", "up", "down", "left", "right", "home", "end"),
        *("pageup", "pagedown", "ctrl+left", "ctrl+right"),
        *(f"ctrl+{letter}" for letter in "acekosuw"),
    )
)
_SHOWN = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "delete": "Del",
    "pagedown": "PgDn",
    "backspace": "Backspace",
}
RESERVED = " :!?,"


def by_position(key: str) -> str:
    """What the same key types in the US layout."""
    return key.translate(_TO_LATIN)


def normal(name: str, character: str | None) -> str | None:
    """One spelling for a key as the terminal reports it, and None for one that means nothing, such as Shift alone."""
    if character and len(character) == 1 and character.isprintable() and not name.startswith("ctrl+"):
        return character
    name = by_position(name)
    name = _SAME.get(name, name)
    return name if name in NAMED or name == " " else None


def label(key: str, cyrillic: bool) -> str:
    if key.startswith("ctrl+"):
        return "^" + key.removeprefix("ctrl+").upper()
    return _SHOWN.get(key) or (key.translate(_TO_RUSSIAN) if cyrillic and key not in NAMED else key)


@cache
def labeller(cyrillic: bool) -> Callable[[str], str]:
    return partial(label, cyrillic=cyrillic)


def is_digit(key: str) -> bool:
    return len(key) == 1 and key in "0123456789"


def bindings(defaults: Mapping[str, str], chosen: Mapping[str, str]) -> dict[str, str]:
    """The key of each command. One that the GM has given away is taken from its usual owner."""
    chosen = {name: by_position(key) for name, key in chosen.items() if name in defaults and key not in RESERVED}
    owners = {key: name for name, key in (*defaults.items(), *chosen.items()) if key and chosen.get(name, key) == key}
    return {name: key for key, name in owners.items()}
