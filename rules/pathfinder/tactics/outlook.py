"""The fight as one creature sees it while it chooses: its foes, what it has left, and what each square would cost."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from rules.core.fight import Id
from rules.core.odds import TooManyOutcomes
from rules.core.squares import Square
from rules.core.tempers import Temper
from rules.pathfinder import (
    aiming,
    areas,
    book,
    economy,
    geometry,
    movement,
    numbers,
    opportunity,
    spaces,
    spells,
    threats,
)
from rules.pathfinder.aiming import Strike
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Creature, Fight, Table
from rules.pathfinder.tactics import stakes
from rules.pathfinder.vocabulary import Spend, Status
from rules.tactics.model import Move, Plan
from rules.tactics.sizing_up import CAUTION, THINKERS, is_known_to, opposite_number, seen_hp, share_out

F = TypeVar("F", bound=Callable[..., Any])

_MOST_WEIGHED = 4  # foes, the nearest first, so that the work of a turn does not grow with the crowd
_NEARBY = 12  # foes whose reach it minds
_SLEEPING_DOG = 0.2  # a wound would wake it
_EXPOSURE = 0.15  # of a foe's round, for ending a turn within its reach


def can_place(fight: Fight, me: Creature, other: Creature) -> bool:
    """It knows where foes are, even behind a wall, but finds an invisible one only at arm's length."""
    is_unseen = other.has(Status.INVISIBLE) and book.feet_between(fight, me.id, other.id) > 5
    return is_known_to(me, other) and not is_unseen


def chance_and_damage(fight: Fight, strike: Strike) -> tuple[float, float]:
    """The chance to hit, and the mean damage of a hit, critical ones included."""
    try:
        reckoning = aiming.reckon(fight, strike, stakes.USUAL_AC)
    except TooManyOutcomes:
        reckoning = None
    if reckoning is None:
        return 0.5, stakes.damage_taken(fight[strike.target], strike.weapon.damage, strike.tags)
    hit, critical = map(float, aiming.d20_chances(reckoning.bonus, reckoning.ac, reckoning.threat))
    plain, multiplied = map(float, reckoning.damages or (0, 0))
    return hit * float(reckoning.seen), plain + critical / hit * (multiplied - plain)


def once(function: F) -> F:
    """Work it out once for an outlook, however many weapons and spells ask."""

    @wraps(function)
    def remembering(look: "Outlook", *args: Hashable) -> Any:
        key = function, args
        if key not in look.memo:
            look.memo[key] = function(look, *args)
        return look.memo[key]

    return cast("F", remembering)


class Outlook:
    def __init__(self, table: Table, who: Id) -> None:
        self.table, self.fight, self.who, self.me = table, table.fight, who, table[who]
        self.temper = stakes.temper(self.me)
        self.caution = CAUTION[self.temper]
        self.thinks = self.temper in THINKERS
        self.has_map = bool(self.fight.board.rows) and self.me.sheet.at is not None
        self.space = spaces.space(self.fight, self.me)
        self.memo: dict[Any, Any] = {}
        self._fights = {self.space.at: self.fight}
        self._dangers: dict[Id, float] = {}
        self._hps: dict[Id, float] = {}
        self._appeals: dict[Id, float] = {}
        self._threats: dict[Square, list[Creature]] = {}

    def feet_to(self, other: Creature) -> int:
        return geometry.feet_between(self.space, spaces.space(self.fight, other)) if self.fight.board.rows else 0

    def space_at(self, square: Square) -> Space:
        return spaces.space(self.fight, self.me, square)

    @once
    def is_free(self, square: Square) -> bool:
        return spaces.is_free(self.fight, self.me, square)

    def scratch(self) -> Table:
        """A table on which to try what needs no dice."""
        return Table(self.fight, self.table.system, self.table.library)

    def standing_at(self, square: Square) -> Fight:
        if square not in self._fights:
            table = self.scratch()
            spaces.put(table, self.who, square)
            self._fights[square] = table.fight
        return self._fights[square]

    # What it has left

    @once
    def can_spend(self, cost: Spend) -> bool:
        return not any(economy.check_cost(self.fight, self.me, cost))

    @cached_property
    def can_walk(self) -> bool:
        """A mount leaves the moving to its rider."""
        is_stuck = any(movement.check_can_move(self.fight, self.me)) or self.me.has(Status.PRONE)
        return self.has_map and not is_stuck and self.speed > 0 and not spaces.riders(self.fight, self.who)

    @cached_property
    def can_step(self) -> bool:
        return self.can_walk and not self.me.sheet.turn.moved and self.can_spend(Spend.FREE)

    @cached_property
    def has_both_actions(self) -> bool:
        return self.can_spend(Spend.FULL_ROUND)

    @cached_property
    def speed(self) -> int:
        return movement.speed(self.fight, self.me)

    # Whom it fights

    @cached_property
    def foes(self) -> list[Creature]:
        """Those still in the fight, the nearest first. With none in sight, it hunts the invisible by ear."""
        fight, me = self.fight, self.me
        known = [foe for foe in fight.foes_of(self.who) if foe.standing and is_known_to(me, foe)]
        return sorted([foe for foe in known if can_place(fight, me, foe)] or known, key=self.feet_to)

    @cached_property
    def friends(self) -> list[Creature]:
        """Itself and the fallen among them, the nearest first."""
        found = [friend for friend in self.fight.people if friend.side == self.me.side and not friend.gone]
        return sorted(found, key=self.feet_to)

    @cached_property
    def quarry(self) -> list[Creature]:
        """The foes that it weighs against each other. The mindless see only the nearest."""
        if self.temper != Temper.MINDLESS:
            return self.foes[:_MOST_WEIGHED]
        return [foe for foe in self.foes[:_MOST_WEIGHED] if self.feet_to(foe) == self.feet_to(self.foes[0])]

    @cached_property
    def _opposite(self) -> Creature | None:
        return opposite_number(self.fight, self.me, sorted(self.quarry, key=lambda foe: foe.id))

    def danger(self, creature: Creature) -> float:
        if creature.id not in self._dangers:
            self._dangers[creature.id] = stakes.danger(creature)
        return self._dangers[creature.id]

    def hp(self, creature: Creature) -> float:
        """What it takes to put it down, as far as can be seen."""
        if creature.id not in self._hps:
            self._hps[creature.id] = seen_hp(creature, stakes.USUAL_HP) + 1
        return self._hps[creature.id]

    def appeal(self, foe: Creature) -> float:
        """What a hit point of this foe is worth. A beast goes for the weak, and a thinker for the dangerous too."""
        if foe.id not in self._appeals:
            menace = self.danger(foe) * (1 - stakes.hindered(foe) / 2) if self.thinks else self.danger(self.me)
            self._appeals[foe.id] = 1 if self.temper == Temper.MINDLESS else 1 + min(1, 2 * menace / self.hp(foe))
        return self._appeals[foe.id]

    def share(self, foe: Creature) -> float:
        """By how much it would sooner single out this foe than another."""
        return self._share(foe.id)

    @once
    def _share(self, target: Id) -> float:
        foe = self.fight[target]
        if foe.has(Status.ASLEEP) and self.thinks and any(map(numbers.can_act, self.foes)):
            return _SLEEPING_DOG
        crowd = sum(1 for friend in threats.threateners(self.fight, foe.id) if friend != self.who)
        is_at_it = self.has_map and foe.id in threats.threateners(self.fight, self.who)
        return share_out(self.me, foe, self._opposite, 0 if is_at_it else crowd) * (1.3 if is_at_it else 1)

    def worth_of_damage(self, creature: Creature, damage: float) -> float:
        return min(damage, self.hp(creature)) * self.appeal(creature)

    def worth_of_rounds(self, creature: Creature, rounds: float) -> float:
        """Of taking so many rounds from it."""
        return rounds * self.danger(creature) * self.appeal(creature)

    # What it risks

    @cached_property
    def is_badly_hurt(self) -> bool:
        return self.me.hp is not None and 4 * self.me.hp <= (self.me.max_hp or 0)

    @cached_property
    def is_alone(self) -> bool:
        return not any(friend.standing and friend.id != self.who for friend in self.friends)

    def threats_at(self, square: Square) -> list[Creature]:
        """The foes that would have it within reach there."""
        if square not in self._threats:
            self._threats[square] = [
                foe
                for foe, columns, rows in self._sweeps
                if square[0] in columns and square[1] in rows
                if threats.threatening_weapon(self.fight, foe, self.space_at(square))
            ]
        return self._threats[square]

    @cached_property
    def _sweeps(self) -> list[tuple[Creature, range, range]]:
        near = self.foes[:_NEARBY] if self.has_map else ()
        return [(foe, *threats.sweep(self.fight, foe, self.space.width)) for foe in near]

    @once
    def exposure(self, square: Square) -> float:
        """The cost of ending its turn there: within its foes' reach, or under a spell."""
        cost = _EXPOSURE * sum(map(self.danger, self.threats_at(square)))
        if self._spell_areas and not self._spell_areas.isdisjoint(self.space_at(square).squares):
            cost += self.danger(self.me) / 2
        return self.caution * cost

    @cached_property
    def _spell_areas(self) -> set[Square]:
        """Those that last, and those that a friend has begun to cast."""
        found = set(areas.covered(self.fight))
        for friend in self.fight.people:
            aim = friend.sheet.casting
            if aim and aim.at and friend.side == self.me.side and (area := spells.find(friend, aim.spell).area):
                found.update(areas.squares(self.fight, friend.id, area, aim.at, area.feet))
        return found

    def provoked_at(self, square: Square) -> list[Creature]:
        """Those who would get an attack of opportunity if it shot or cast there."""
        return [foe for foe in self.threats_at(square) if not opportunity.bar_to_reacting(self.fight, foe)]

    def opportunity_odds(self, foe: Creature) -> tuple[float, float]:
        return self._opportunity_odds(foe.id)

    @once
    def _opportunity_odds(self, attacker: Id) -> tuple[float, float]:
        foe = self.fight[attacker]
        weapon = aiming.melee_weapon(foe)
        if not weapon.damage:
            return 0.5, self.danger(foe)
        return chance_and_damage(self.fight, Strike(foe.id, self.who, weapon))

    def risk(self, attackers: Iterable[Creature]) -> float:
        """The cost of their attacks of opportunity."""
        known = [foe for foe in attackers if can_place(self.fight, self.me, foe)] if self.caution else []
        taken = sum(chance * damage for chance, damage in map(self.opportunity_odds, known))
        return self.caution * taken * self.appeal(self.me) if taken else 0


def plan(gain: float, cost: float, *moves: Move) -> list[Plan]:
    """What does any good is still done when nothing better offers, whatever it costs: somebody must go in first."""
    if gain <= 0:
        return []
    return [Plan(max(gain - cost, 0.05 * gain * gain / (gain + cost)), moves)]
