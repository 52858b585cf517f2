"""Getting to a foe and getting away from one, and the blows that either may cost."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.tempers import Temper
from rules.dnd5e import movement, numbers
from rules.dnd5e.book import given, live_links
from rules.dnd5e.tactics.options import Means
from rules.dnd5e.tactics.survey import Figure, Survey
from rules.dnd5e.vocabulary import Spend
from rules.tactics.model import Move
from rules.zones.board import Spot

_TURNING_AWAY = 0.5  # it does not leave one foe for another without a reason
TAKING_THE_FRONT = 0.1
_IN_HARMS_WAY = 0.6  # the share of a foe's blows that an archer draws by going to it
_BONUS_ACTION = 0.3
_OUT_OF_REACH = 0.1  # the share of its holders' blows that it is spared by making them follow
_ANOTHER_FOE = 0.25  # and the share of a foe's blows that it draws by adding a link
_INTERCEPTED = 0.85


class Way(NamedTuple):
    """Moves that come before a blow, and what they cost."""

    moves: tuple[Move, ...]
    cost: float = 0
    share: float = 1  # of the blow's worth that is left, as it may be intercepted
    takes_bonus: bool = False


def engage(foe: Figure, using: str = "move") -> Move:
    args = {"target": Spot("creature", foe.id)} | ({} if using == "move" else {"using": using})
    return Move("engage", args, targets=(foe.id,))


def dash_toward(zone: str, using: str) -> Move:
    return Move("dash", {"target": Spot("zone", zone, zone)} | _paid(using))


def _paid(using: str) -> dict[str, object]:
    return {} if using == "free" else {"using": using}


class Footwork:
    def __init__(self, survey: Survey, means: Means) -> None:
        self.survey, self.means = survey, means
        self._guards: list[Figure] | None = None
        self._dashes: list[str] | None = None
        self._leaving: float | None = None if survey.holders else 0

    @property
    def leaving(self) -> float:
        if self._leaving is None:
            self._leaving = self._cost_of_leaving()
        return self._leaving

    def _cost_of_leaving(self) -> float:
        """The opportunity attacks that it would suffer."""
        survey = self.survey
        me, fight = survey.me, survey.fight
        if ("provoking", "none") in survey.words or me.sheet.turn.disengaged:
            return _TURNING_AWAY
        blows = sum(
            foe.profile.kit.melee_threat / foe.profile.kit.attacks
            for foe in survey.holders
            if foe.id in me.sheet.turn.interceptors or numbers.can_react(fight, foe.creature)
        )
        return _TURNING_AWAY + blows * survey.own.per_point * survey.leanings.caution

    @property
    def dashes(self) -> list[str]:
        """The ways in which it could pay for a Dash, if it had them."""
        if self._dashes is None:
            self._dashes = movement.dash_costs(self.survey.fight, self.survey.me) if self.means.can_move else []
        return self._dashes

    @property
    def cheap_dash(self) -> str | None:
        """One that leaves it its action."""
        if "free" in self.dashes:
            return "free"
        return "bonus" if self.means.spare_bonus and "bonus" in self.dashes else None

    @property
    def slips_away(self) -> bool:
        """Whether it can Disengage and still act."""
        survey = self.survey
        is_nimble = ("disengage", "bonus") in survey.words
        can_pay = self.means.spare_bonus and self.means.can_move
        return is_nimble and can_pay and bool(given(survey.fight, survey.me.id, "disengage", "bonus"))

    def is_guarded(self, foe: Figure) -> bool:
        """Whether another could step in front of it."""
        survey = self.survey
        if self._guards is None:
            self._guards = [
                guard
                for guard in survey.foes
                if not guard.away and guard.profile.can_act and Spend.REACTION in guard.creature.left
                if not guard.profile.kit.keeps_away
                if not (guard.creature.sheet.engaged and live_links(survey.fight, guard.id))
            ]
        return bool(self._guards) and self._guards != [foe]

    def can_reach(self, foe: Figure) -> bool:
        """Whether there may be a way to it this turn."""
        if not self.means.can_move or foe.id in self.survey.profile.fears or foe.creature.sheet.zone is None:
            return False
        return foe.away <= 1

    def ways_to(self, foe: Figure) -> Iterator[Way]:
        """To one that it is not linked to, with its action still unspent."""
        survey, means = self.survey, self.means
        if survey.holders and survey.kit.temper == Temper.MINDLESS:
            return
        cost = self.leaving - TAKING_THE_FRONT
        if survey.kit.keeps_away:
            cost = self.leaving + foe.threat * _IN_HARMS_WAY * survey.leanings.caution
        if foe.away:
            zone = foe.creature.sheet.zone
            if zone and means.move and (paid := self.cheap_dash) and survey.me.sheet.zone:
                yield Way((dash_toward(zone, paid), engage(foe)), cost + _BONUS_ACTION, takes_bonus=paid == "bonus")
            return
        is_shielded = survey.kit.is_sharp and foe.profile.kit.keeps_away and self.is_guarded(foe)
        share = _INTERCEPTED if is_shielded else 1
        if means.move:
            yield Way((engage(foe),), cost, share)
        if survey.holders and means.spare_bonus:
            yield Way((engage(foe, "bonus"),), self._cost_of_another_link(foe), share, takes_bonus=True)
            if means.move and self.slips_away:
                moves = (Move("disengage", {"using": "bonus"}), engage(foe))
                yield Way(moves, cost - self.leaving + _TURNING_AWAY + _BONUS_ACTION, takes_bonus=True)
        elif (is_shielded or not means.move) and not survey.holders and (paid := self.cheap_dash):
            dash = Move("dash", {"target": Spot("creature", foe.id)} | _paid(paid), targets=(foe.id,))
            yield Way((dash,), cost + _BONUS_ACTION, takes_bonus=paid == "bonus")

    def _cost_of_another_link(self, foe: Figure) -> float:
        """It keeps its back to nobody, but stands in the way of one more."""
        drawn = foe.threat / (foe.crowd + 1) * _ANOTHER_FOE * self.survey.leanings.caution
        return _TURNING_AWAY + _BONUS_ACTION + drawn

    def ways_clear(self) -> Iterator[Way]:
        """Out of a melee, with its action still unspent."""
        if self.slips_away:
            yield Way((Move("disengage", {"using": "bonus"}),), _BONUS_ACTION, takes_bonus=True)
        elif paid := self.cheap_dash:
            yield Way((Move("dash", _paid(paid)),), self.leaving + _BONUS_ACTION, takes_bonus=paid == "bonus")

    def relief(self) -> float:
        """What it gains by being out of the melee, besides a steadier aim."""
        survey = self.survey
        if not (survey.kit.keeps_away or survey.kit.temper == Temper.CAUTIOUS):
            return 0
        return sum(foe.threat for foe in survey.holders) * _OUT_OF_REACH * survey.leanings.caution
