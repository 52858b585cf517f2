"""Damage as GURPS writes it: `2d+1 cut`, `2d+2(2) pi+` with an armour divisor, `3dx5 burn` with a multiplier."""

import re
from typing import Any, ClassVar

from attrs import frozen

from rules.core import readers
from rules.core.dice import NO_DAMAGE, Damage, Dice, Part, parse_damage
from rules.core.frozen import evolve
from rules.gurps.vocabulary import DAMAGE_KINDS, VOCABULARY
from rules.text.matching import plain_minus
from rules.text.phrase import BadInput, Phrase, Term, say

_MARKS = re.compile(
    r"(?P<dice>[0-9dкд +-]*[0-9dкд])(?: ?[x×х*] ?(?P<times>[0-9]{1,3})(?![0-9]))?"
    r"(?: ?\((?P<divisor>[0-9]{1,3}(?:[.,][0-9]{1,2})?)\))?"
)
_SIGNED_PIERCING = re.compile(r"(?<![^\W\d])(?:пб|пробивающий)(?=[+-])")


@frozen
class Harm:
    """The multiplier belongs to the first part, and the divisor to the whole blow."""

    MAY_BE_EMPTY: ClassVar[bool] = True

    parts: Damage = NO_DAMAGE
    times: int = 1
    divisor: float = 1

    @classmethod
    def parse(cls, text: str) -> "Harm":
        source = plain_minus(text).lower()
        marks = _MARKS.match(source)
        if not marks or not (marks["times"] or marks["divisor"]):
            return cls(parse_damage(source))
        times, divisor = int(marks["times"] or 1), readers.decimal(marks["divisor"] or 1)
        if not times or not divisor:
            raise BadInput("bad-dice", text=text[:60])
        return cls(parse_damage(f"{marks['dice']} {source[marks.end() :]}"), times, divisor)

    @property
    def kind(self) -> str:
        return self.parts[0].kind if self.parts else ""

    @property
    def shown(self) -> Phrase:
        """In GURPS's own spelling, with its types as words that are translated."""
        return say("spaced", parts=[Term(word) for word in re.sub(r"d6(?![0-9])", "d", str(self)).split()])

    def repeated(self, points: int) -> "Harm":
        """Its dice once for each point of energy."""
        return evolve(self, parts=Damage(Part(repeated(part.dice, points), part.kind) for part in self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        if not self.parts:
            return ""
        times = f"x{self.times}" if self.times != 1 else ""
        divisor = f"({self.divisor:g})" if self.divisor != 1 else ""
        first = f"{self.parts[0].dice}{times}{divisor} {self.kind}".strip()
        return " plus ".join([first, *map(str, self.parts[1:])])


NO_HARM = Harm()


def repeated(dice: Dice, times: int) -> Dice:
    return Dice(tuple(die._replace(number=die.number * times) for die in dice.dice), dice.flat * times)


def with_latin_signs(text: str) -> str:
    """A sign counts as part of a type only after `pi`, so the Russian word gives way to that."""
    return _SIGNED_PIERCING.sub("pi", plain_minus(text).lower())


def read_harm(value: Any) -> Harm:
    harm = Harm.parse(with_latin_signs(readers.text(value)))
    read_kind = readers.word_of(DAMAGE_KINDS, VOCABULARY)
    return evolve(harm, parts=Damage(Part(dice, kind and read_kind(kind)) for dice, kind in harm.parts))


def unknown_kinds(harm: Harm) -> list[str]:
    return [part.kind for part in harm.parts if part.kind and part.kind not in DAMAGE_KINDS]


def at_least(amount: int, kind: str) -> int:
    """Only crushing damage can be 0."""
    return max(amount, 0 if kind == "cr" else 1)
