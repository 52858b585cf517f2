"""What the players learn of each side's hit points."""

from typing import NamedTuple

from rules.core.fight import FOES, PARTY, Creature
from rules.text.phrase import Phrase, Term, say
from rules.views.rows import Row, taken


class Disclosure(NamedTuple):
    """Each is `numbers`, `taken`, `words` or `nothing`."""

    party: str = "numbers"
    foes: str = "words"
    others: str = "words"

    def of(self, side: str) -> str:
        return {PARTY: self.party, FOES: self.foes}.get(side, self.others)


def _wounds_in_words(creature: Creature) -> Phrase | None:
    hp, most = creature.hp, creature.max_hp
    if hp is None or most is None:
        return say("just", what=Term("hurt")) if creature.damage_taken else None
    return say("just", what=Term("bloodied" if hp * 2 <= most else "hurt")) if hp < most else None


def with_health(row: Row, creature: Creature, level: str) -> Row:
    if level == "numbers":
        return row._replace(hp=creature.hp, max_hp=creature.max_hp, health=taken(creature))
    if creature.gone or level == "nothing":
        return row
    if level == "taken":
        return row._replace(health=say("row-taken", n=creature.damage_taken) if creature.damage_taken else None)
    return row._replace(health=_wounds_in_words(creature))
