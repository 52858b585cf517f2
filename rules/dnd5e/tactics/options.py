"""A part of a turn that a creature might play, and what it has left to pay with."""

from typing import NamedTuple

from rules.dnd5e import economy, movement
from rules.dnd5e.book import given
from rules.dnd5e.tactics.survey import Survey
from rules.dnd5e.vocabulary import Spend
from rules.tactics.model import Move

LEAST_WORTH = 1e-5


class Option(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    takes_bonus: bool = False
    is_spell: bool = False  # as a bonus action, it leaves room only for a cantrip
    above_cantrip: bool = False
    concentrates: bool = False
    needs_blows: bool = False  # a bonus action that is of no use unless an attack follows it


NO_OPTION = Option(LEAST_WORTH, ())


def better(one: Option, other: Option) -> Option:
    return other if other.worth > one.worth else one


class Means:
    """What the viewer may still spend."""

    def __init__(self, survey: Survey) -> None:
        table, me, words = survey.table, survey.me, survey.words
        fight = table.fight
        self.move = Spend.MOVE in me.left
        self.bonus = Spend.BONUS in me.left
        self.action = Spend.ACTION in me.left or economy.may_surge(table, me.id)
        # The extra action of Haste serves for one attack or a Dash.
        self.quick = self.action or economy.may_hurry(table, me.id)
        if ("action", "lost") in words and given(fight, me.id, "action", "lost"):
            self.action = self.quick = False
        self.either = ("action", "either") in words and bool(given(fight, me.id, "action", "either"))
        is_held = ("speed", "none") in words and any(movement.check_can_move(fight, me))
        self.can_move = not (me.scenery or is_held)
        self.spare_bonus = self.bonus and not self.either  # it may be spent as well as the action
