"""Small values that files write as text. Each is parsed once, at the edge, and `str` gives its text back."""

from collections.abc import Sequence
from typing import Literal, Self

from rules.core.frozen import frozen

# Damage as it was rolled: each amount, and its type.
Amounts = Sequence[tuple[int, str]]
# How much of some damage is taken after a save.
Share = Literal["all", "half", "none"]


@frozen
class Save:
    ability: str
    dc: int

    # What is known only as it is rolled, and so is never written
    magical: bool = False
    other_abilities: tuple[str, ...] = ()  # of which the creature takes its best
    against: tuple[str, ...] = ()  # the conditions and the types of damage that it wards off
    tags: frozenset[str] = frozenset()
    name: str = ""  # of what calls for it
    by: str = ""  # whose that is

    @classmethod
    def parse(cls, text: str) -> Self:
        ability, _, dc = text.partition(":")
        return cls(ability, int(dc))

    def __str__(self) -> str:
        return f"{self.ability}:{self.dc}"


@frozen
class Area:
    shape: str
    feet: int  # a cone's or a line's length, a cube's side, or a radius

    @classmethod
    def parse(cls, text: str) -> Self:
        shape, _, feet = text.partition(" ")
        return cls(shape, int(feet))

    def __str__(self) -> str:
        return f"{self.shape} {self.feet}"


@frozen
class Range:
    """How far a spell reaches."""

    kind: Literal["feet", "touch", "self"]
    feet: int = 0

    @classmethod
    def parse(cls, text: str) -> "Range":
        named = {"touch": TOUCH, "self": SELF}
        return named.get(text) or cls("feet", int(text))

    def __str__(self) -> str:
        return str(self.feet) if self.kind == "feet" else self.kind


TOUCH, SELF = Range("touch"), Range("self")
