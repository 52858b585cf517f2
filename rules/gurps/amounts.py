"""A spell's cost and its healing, as a file writes them."""

from attrs import frozen

from rules.core import readers
from rules.core.dice import Dice, parse_dice
from rules.gurps.vocabulary import VOCABULARY
from rules.text.matching import known_word, plain_minus

MOST_ENERGY = 999


@frozen
class Energy:
    """`3`, or `1-4` where the caster chooses."""

    least: int
    most: int

    @classmethod
    def parse(cls, text: str) -> "Energy":
        first, dash, second = plain_minus(text).partition("-")
        least = readers.within(0, MOST_ENERGY)(first)
        return cls(least, readers.within(least, MOST_ENERGY)(second) if dash else least)

    @property
    def varies(self) -> bool:
        return self.least != self.most

    def __str__(self) -> str:
        return f"{self.least}-{self.most}" if self.varies else str(self.least)


@frozen
class Healing:
    """A number, dice, or `all`, which has no dice."""

    dice: Dice | None

    @classmethod
    def parse(cls, text: str) -> "Healing":
        return cls(None if known_word(text, ["all"], VOCABULARY) else parse_dice(text))

    def __str__(self) -> str:
        return "all" if self.dice is None else str(self.dice)
