"""What an attack or a spell is expected to do to one creature."""

from typing import NamedTuple

from rules.core.dice import Dice

# A fight is taken to go on for about this long, so nothing is valued for longer.
ROUNDS_AHEAD = 3.0
# The chance of an attack or a spell at nobody in particular.
USUAL_CHANCE = 0.65


class Outcome(NamedTuple):
    """Each amount is a mean over all the ways in which the dice may fall."""

    damage: float = 0
    peak: float = 0  # the damage if every roll to hit or to save goes against the target
    hinders: float = 0  # rounds of its own blows that it loses; a blessing is below 0
    exposes: float = 0  # rounds of its enemies' blows that it suffers besides; a ward is below 0
    heals: float = 0
    shields: float = 0  # temporary hit points
    steadies: float = 0  # the chance that it stops dying
    own: float = 0  # what its user gains, as so much damage dealt later
    chance: float | None = None  # of the first roll
    choice: str = ""  # where its user must choose what it does

    def plus(self, other: "Outcome", weight: float = 1) -> "Outcome":
        """Both, where the other happens with that chance, or that many times."""
        return Outcome(
            damage=self.damage + other.damage * weight,
            peak=self.peak + other.peak * max(1, weight) if weight else self.peak,
            hinders=self.hinders + other.hinders * weight,
            exposes=self.exposes + other.exposes * weight,
            heals=self.heals + other.heals * weight,
            shields=self.shields + other.shields * weight,
            steadies=self.steadies + other.steadies * weight,
            own=self.own + other.own * weight,
            chance=other.chance if self.chance is None else self.chance,
            choice=self.choice or other.choice,
        )

    def harm(self, threat: float) -> float:
        """Roughly, and whatever the state of the fight, to a creature that deals that much in a round."""
        return self.damage + (self.hinders + self.exposes) * threat - self.heals - self.shields - self.steadies


NOTHING = Outcome()


def mean(dice: Dice) -> float:
    return dice.flat + sum(die.sign * (abs(die.keep) or die.number) * (die.sides + 1) / 2 for die in dice.dice)
