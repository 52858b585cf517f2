"""The fight as one creature sees it while it chooses: whom it may go for, and what dropping its guard would cost."""

from functools import cached_property

from rules.core.fight import Id
from rules.core.tempers import Temper, temper_of
from rules.gurps import checks, defences, maneuvers, numbers, places
from rules.gurps.locations import TORSO
from rules.gurps.sheet import Attack, Creature, Fight, Table
from rules.gurps.strikes import Strike
from rules.gurps.tactics import stakes
from rules.gurps.vocabulary import Status
from rules.tactics.sizing_up import CAUTION, THINKERS, is_known_to, opposite_number, share_out
from rules.zones import links
from rules.zones.board import Spot

_MOST_WEIGHED = 4  # foes, so that the work of a turn does not grow with the crowd
_ABREAST = 2  # monsters on one hero, before the next goes further down the marching order
_SLEEPING_DOG = 0.15  # a wound would bring it back into the fight
_AS_GOOD_AS_OUT = 0.3  # stunned, and about to collapse
_UNLINKED = 0.35  # the chance that a foe which is free to choose goes for this creature
_UNKNOWN_THREAT = 0.3  # the worth of a turn of a hero who keeps her own sheet


class Outlook:
    def __init__(self, table: Table, who: Id) -> None:
        self.table, self.fight, self.who, self.me = table, table.fight, who, table[who]
        self.temper = temper_of(self.me, self.me.sheet.iq)
        self.caution, self.thinks = CAUTION[self.temper], self.temper in THINKERS
        self.can_move = not any(maneuvers.check_can_move(self.me)) and self.me.sheet.posture == "standing"
        self.can_step = self.can_move and not self.me.sheet.turn.stepped
        self.defences: dict[tuple[Id, bool], tuple[int | None, int | None]] = {}  # of a foe, at range or not
        self._linked_with: dict[Id, Fight] = {}
        self._incoming: dict[Id, float] = {}

    def scratch(self) -> Table:
        """A table on which to try what needs no dice."""
        return Table(self.fight, self.table.system, self.table.library)

    def linked_with(self, foe: Creature) -> Fight:
        if foe.id in self.me.sheet.engaged:
            return self.fight
        if foe.id not in self._linked_with:
            table = self.scratch()
            links.link(table, self.who, Spot("creature", foe.id))
            self._linked_with[foe.id] = table.fight
        return self._linked_with[foe.id]

    def yards_to(self, other: Creature) -> int:
        return numbers.yards_between(self.fight, self.me, other)

    def is_near(self, other: Creature) -> bool:
        return self.me.sheet.zone is not None and other.sheet.zone == self.me.sheet.zone

    @cached_property
    def foes(self) -> list[Creature]:
        """Those still in the fight whom it knows of: its links first, then the nearest, then by marching order."""
        me, place = self.me, {hero.id: index for index, hero in enumerate(places.marching_order(self.fight))}
        found = [foe for foe in self.fight.foes_of(self.who) if foe.standing and is_known_to(me, foe)]
        found = [foe for foe in found if foe.id in me.sheet.engaged or "invisible" not in foe.condition_names] or found
        return sorted(
            found,
            key=lambda foe: (
                foe.id not in me.sheet.engaged,
                not self.is_near(foe),
                self.yards_to(foe),
                place.get(foe.id, 0),
            ),
        )

    @cached_property
    def linked(self) -> list[Creature]:
        return [foe for foe in self.foes if foe.id in self.me.sheet.engaged][:_MOST_WEIGHED]

    @cached_property
    def friends(self) -> list[Creature]:
        """Itself and the fallen among them."""
        return [friend for friend in self.fight.people if friend.side == self.me.side and not friend.gone]

    @cached_property
    def quarry(self) -> list[Creature]:
        """Those at whom it might shoot or cast. The mindless see only the first."""
        return self.foes[: 1 if self.temper == Temper.MINDLESS else _MOST_WEIGHED]

    def crowd_at(self, foe: Creature) -> int:
        return sum(1 for other in self.fight.each(foe.sheet.engaged) if other.standing and other.id != self.who)

    def to_close_with(self, among: list[Creature]) -> list[Creature]:
        """A monster takes the first in the marching order who can act, unless that one has its hands full."""
        able = [foe for foe in among if numbers.can_act(foe)] or among
        if self.me.in_party:
            return (among if self.thinks else able)[: _MOST_WEIGHED if self.caution else 1]
        if not self.caution:
            return able[:1]
        return [min(able, key=lambda foe: self.crowd_at(foe) // _ABREAST)] if able else []

    @cached_property
    def _opposite(self) -> Creature | None:
        return opposite_number(self.fight, self.me, sorted(self.quarry, key=lambda foe: foe.id))

    def appeal(self, foe: Creature) -> float:
        """By how much it would sooner hurt this foe than another."""
        if not self.thinks or numbers.can_act(foe) or not any(map(numbers.can_act, self.foes)):
            return 1
        if foe.has(Status.ASLEEP, Status.DAZED):
            return _SLEEPING_DOG
        return _AS_GOOD_AS_OUT if foe.hp is not None and foe.hp <= 0 else 1

    def share(self, foe: Creature) -> float:
        """For a shot or a spell, which could go to anyone."""
        return share_out(self.me, foe, self._opposite, 0)

    def _threat_from(self, foe: Creature) -> float:
        """The worth to the foe of one attack that meets no defence."""
        arms = [arm for arm in numbers.in_hand(foe) if arm.damage and (arm.range or self.yards_to(foe) <= 2)]
        if not foe.sheet.attacks and not foe.sheet.lost:
            return _UNKNOWN_THREAT
        far = numbers.range_penalty(self.yards_to(foe))
        return max(
            (
                stakes.chance_at(numbers.weapon_skill(foe, arm) + far) * stakes.wound_worth(self.me, arm.damage, TORSO)
                for arm in arms
            ),
            default=0,
        )

    @cached_property
    def _menaces(self) -> list[tuple[Creature, float]]:
        return [(foe, self._threat_from(foe)) for foe in self.foes[: 2 * _MOST_WEIGHED] if numbers.can_act(foe)]

    def incoming(self, closing_with: Creature) -> float:
        """What its foes would do to it before its next turn, if it had no defence."""
        if closing_with.id not in self._incoming:
            total = 0.0
            for foe, threat in self._menaces:
                if foe.id in self.me.sheet.engaged or foe is closing_with:
                    total += threat if self.yards_to(foe) <= 2 else _UNKNOWN_THREAT
                elif not self.crowd_at(foe):
                    total += _UNLINKED * threat
            self._incoming[closing_with.id] = total
        return self._incoming[closing_with.id]

    @cached_property
    def guard(self) -> dict[str, int]:
        """Its defences against a blow in melee, with a retreat."""
        other = self.foes[0].id if self.foes else self.who
        options = defences.available(self.fight, Strike(other, self.who, Attack("")), retreat=True)
        return {name: checks.flat_level(check) for name, check in options.items()}

    def price_of(self, style: str, foe: Creature) -> float:
        """Of the defences that this way of attacking gives up."""
        if not style or not self.caution or not self.guard:
            return 0
        kept = stakes.chance_at(self.guard["dodge"] - 3) if style == "rush" else 0
        return self.caution * self.incoming(foe) * (stakes.chance_at(max(self.guard.values())) - kept)
