"""Russian names for the SRD's monsters, weapons, features and spells. The translations are model-made."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rules.text.matching import fold, same_russian
from rules.text.vocabulary import vocabulary

_COLOURS = vocabulary(
    "Black = чёрный; Blue = синий; Brass = латунный; Bronze = бронзовый; Copper = медный; Gold = золотой; "
    "Green = зелёный; Red = красный; Silver = серебряный; White = белый"
)
_AGES = {"Young": "Молодой", "Adult": "Взрослый", "Ancient": "Древний"}


@cache
def _names() -> dict[str, str]:
    """Each English name, and its Russian forms joined by `|`."""
    files = (Path(__file__).with_name(name) for name in ("russian_spells.txt", "russian.txt"))
    names = vocabulary("\n".join(file.read_text(encoding="utf-8") for file in files))
    for colour, adjective in _COLOURS.items():
        names |= {f"{age} {colour} Dragon": f"{old} {adjective} дракон" for age, old in _AGES.items()}
        names[f"{colour} Dragon Wyrmling"] = (
            f"Вирмлинг {adjective[:-2]}{'его' if adjective[-2] == 'и' else 'ого'} дракона"
        )
    return names


@cache
def _by_fold() -> dict[str, str]:
    return {fold(name): forms.partition("|")[0] for name, forms in _names().items()}


def russian(name: str) -> str:
    if form := re.fullmatch(r"(.+), (\w+) Form", name):
        return f"{russian(form[1])} ({russian(form[2]).lower()})"
    if (ward := re.fullmatch(r"immune to (.+)", name)) and fold(name) not in _by_fold():
        return f"иммунитет: {russian(ward[1])}"
    return _by_fold().get(fold(name), name)


def english(name: str) -> Iterator[str]:
    """The English names that a Russian one may stand for, in any case and number. An exact one comes first."""
    forms = [(original, form) for original, written in _names().items() for form in written.split("|")]
    yield from (original for original, form in forms if fold(form) == fold(name))
    yield from (
        original for original, form in forms if form[:1].lower() == name[:1].lower() and same_russian(form, name)
    )
    if shape := re.fullmatch(r"(.+) \((.+)\)", name):
        yield from (f"{meaning}, {form} Form" for meaning in english(shape[1]) for form in english(shape[2]))
