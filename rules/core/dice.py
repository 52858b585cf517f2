"""Dice and damage as people write them: `2d6+3`, `4d6kh3`, `2к6`, `2d+1`, `1d8+3 slashing plus 2d6 fire`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.text.matching import plain_minus
from rules.text.phrase import BadInput

MOST_DICE = 1000
MOST_SIDES = 1000

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]{0,12})[dкд]([0-9]{0,9}|%)(?:k([hl])([0-9]{1,4}))?|([0-9]{1,9}))(?![\w%])")
_ONE = r"(?:[0-9]*[dкд][0-9%]*(?:k[hl][0-9]+)?|[0-9]+)(?![\w%])"
_PART = re.compile(rf"([+-]?\s*{_ONE}(?:\s*[+-]\s*{_ONE})*)\s*(pi\+\+|pi[+-]|[^\W\d][^+,]*?)?\s*(?:[+,]\s*|$)")


class Die(NamedTuple):
    """Some dice of one size. `keep` counts the highest, or the lowest if it is negative; 0 keeps all."""

    number: int
    sides: int
    sign: int = 1
    keep: int = 0

    def total(self, faces: list[int]) -> int:
        if not self.keep:
            return sum(faces)
        return sum(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)])

    def __str__(self) -> str:
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.number}d{self.sides}{kept}"


class Dice(NamedTuple):
    dice: tuple[Die, ...] = ()
    flat: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        return parse_dice(text)

    def plus(self, other: "Dice | int") -> "Dice":
        if isinstance(other, int):
            return Dice(self.dice, self.flat + other)
        return Dice(self.dice + other.dice, self.flat + other.flat)

    def __str__(self) -> str:
        text = "".join(f"{'+' if die.sign > 0 else '-'}{die}" for die in self.dice)
        return (text + (f"{self.flat:+}" if self.flat or not text else "")).removeprefix("+")


class Part(NamedTuple):
    """Dice of one type of damage."""

    dice: Dice
    kind: str = ""

    def __str__(self) -> str:
        return f"{self.dice} {self.kind}".strip()


class Damage(tuple[Part, ...]):
    """The parts of one roll of damage or healing."""

    __slots__ = ()
    MAY_BE_EMPTY = True

    @classmethod
    def parse(cls, text: str) -> "Damage":
        return parse_damage(text)

    def __str__(self) -> str:
        return " plus ".join(map(str, self))


NO_DAMAGE = Damage()


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    source, position, dice, flat = plain_minus(text).lower().strip(), 0, [], 0
    while position < len(source) or not position:
        term = _TERM.match(source, position)
        if not term or (position and not term[1]) or (term[6] is None and not term[2] and not term[3]):
            raise BadInput("bad-dice", text=text[:60])
        position, sign = term.end(), -1 if term[1] == "-" else 1
        if term[6]:
            flat += sign * int(term[6])
            continue
        number, sides = int(term[2] or 1), 100 if term[3] == "%" else int(term[3] or 6)
        keep = int(term[5] or 0)
        if not number or not 0 < sides <= MOST_SIDES or keep > number or (term[5] and not keep):
            raise BadInput("bad-dice", text=text[:60])
        dice.append(Die(number, sides, sign, -keep if term[4] == "l" else keep))
        if sum(die.number for die in dice) > MOST_DICE:
            raise BadInput("too-many-dice", limit=MOST_DICE)
    return Dice(tuple(dice), flat)


@lru_cache(maxsize=4096)
def parse_damage(text: str) -> Damage:
    source = re.sub(r"\s(?:plus|and|плюс|и)\s", ", ", " ".join(plain_minus(text).lower().split()))
    parts, position = [], 0
    while position < len(source):
        part = _PART.match(source, position) if len(source) <= 300 else None
        if not part:
            raise BadInput("bad-dice", text=text[:60])
        parts.append(Part(parse_dice(part[1]), re.sub(r"\s*(damage|урона?)$", "", part[2] or "")))
        position = part.end()
    if sum(die.number for part in parts for die in part.dice.dice) > MOST_DICE:
        raise BadInput("too-many-dice", limit=MOST_DICE)
    return Damage(parts)


def dice_by_kind(parts: Iterable[Part]) -> dict[str, Dice]:
    kinds: dict[str, Dice] = {}
    for part in parts:
        kinds[part.kind] = kinds.get(part.kind, Dice()).plus(part.dice)
    return kinds
