"""The fight as one creature sees it, and what an outcome is worth to that creature.

Worth is counted in hit points of damage. A point dealt to one who hits hard and is nearly down counts for more.
"""

from typing import NamedTuple

from rules.core.fight import Id
from rules.core.tempers import Temper
from rules.dnd5e import distance
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Creature, Table
from rules.dnd5e.slots import slots_left
from rules.dnd5e.tactics.kits import profile_of
from rules.dnd5e.tactics.outcome import ROUNDS_AHEAD, USUAL_CHANCE, Outcome
from rules.dnd5e.tactics.ratings import damage_each_round
from rules.dnd5e.tactics.volatility import bears_on_rolls
from rules.effects.modifiers import effects_on, index_of, is_inside


class Leanings(NamedTuple):
    caution: float  # what a point of damage to itself costs, against one dealt
    crowding: tuple[float, ...]  # how much a foe is still wanted with no, one, two… allies upon it already
    roving: float  # how much it wants another foe while one has hold of it


LEANINGS = {
    Temper.MINDLESS: Leanings(caution=0, crowding=(1, 0.9, 0.8, 0.7, 0.6), roving=0.5),
    Temper.BEAST: Leanings(caution=1, crowding=(1, 0.8, 0.6, 0.45, 0.35), roving=0.5),
    Temper.CUNNING: Leanings(caution=1, crowding=(1, 1, 0.7, 0.5, 0.35), roving=0.9),
    Temper.CAUTIOUS: Leanings(caution=2.5, crowding=(1, 1, 0.7, 0.5, 0.35), roving=0.9),
}

MOST_FOES = 12  # the nearest are weighed, so that a great battle takes no longer than a small one
_USUAL_HP = 30
_ENDLESS = 10_000.0
_WOUND_MARKS = 4  # a foe's wounds are judged to the nearest quarter
_WEARING_DOWN = 1.5  # rounds of its blows that are credited, point by point, for wearing a creature down
_FELLING = 1.0  # and those for felling it
_MAY_FELL, _WILL_FELL = 0.7, 1.3  # mean damage, as a share of its hit points
_BLOW_RATE = 1.5  # the worth of a point of damage that is not dealt
_SMELL_OF_BLOOD = 1.4
_CONCENTRATING = 1.2
_HELPLESS = 0.4  # the share of its threat that is left to one who cannot act
_RESISTED = 0.35
_TIE_BREAK = 1e-4


class Figure:
    """Another creature, or the viewer itself, with all that the viewer makes of it."""

    __slots__ = (
        *("away", "creature", "crowd", "hp", "id", "is_foe", "is_linked", "keenness"),
        *("pages", "per_point", "profile", "threat"),
    )

    def __init__(self, creature: Creature) -> None:
        self.id, self.creature = creature.id, creature
        self.profile = profile = profile_of(creature)
        self.threat = profile.kit.threat if profile.is_live else profile.kit.threat * _HELPLESS
        self.is_foe = False
        self.is_linked = False
        self.away = 0  # in Dashes
        self.crowd = 0  # the viewer's allies who are linked to it
        self.hp: float = _ENDLESS
        self.per_point = 1.0
        self.keenness = 1.0  # how much the viewer wants to go for it, other things being equal
        self.pages: dict[int, dict[object, object]] = {}

    def size_up(self, hp: float) -> None:
        self.hp = hp = max(1, hp)
        self.per_point = 1 + _WEARING_DOWN * self.threat / max(hp, self.threat / 2)


def missing_hp(creature: Creature) -> int:
    return creature.damage_taken if creature.hp is None else (creature.max_hp or 0) - creature.hp


def is_bloodied(creature: Creature) -> bool:
    return missing_hp(creature) * 2 >= (creature.max_hp or _USUAL_HP)


def is_known(viewer: Creature, other: Creature) -> bool:
    """One who is hidden is found out once it is in a melee, or has hurt somebody."""
    return not other.hidden or other.side == viewer.side or bool(other.sheet.engaged or other.dealt)


def figure_of(creature: Creature) -> Figure:
    """As its own side knows it."""
    figure = Figure(creature)
    figure.size_up((creature.max_hp or _USUAL_HP) - missing_hp(creature) + creature.temp_hp)
    return figure


class Survey:
    def __init__(self, table: Table, who: Id) -> None:
        self.table = table
        self.fight = fight = table.fight
        self.me = me = fight.creatures[who]
        self.own = figure_of(me)
        self.profile = self.own.profile
        self.kit = self.profile.kit
        self.leanings = LEANINGS[self.kit.temper]
        self.allies: list[Creature] = []
        self.foes: list[Figure] = []  # the nearest first
        self.holders: list[Figure] = []  # the linked foes who can act
        self.area_holders: list[Creature] = []
        self.is_swayed = False  # whether anybody's aura or area bears on rolls
        self.words = index_of(BOOK, fight, who).words  # what its effects may give it
        self.shelf: dict[object, dict[object, object]] | None = None  # its part of the ledger
        self.slots = [int(level) for level, left in slots_left(me).items() if left] if me.sheet.slots else []
        self._look_around()
        self.is_volatile = self.profile.is_volatile or (self.is_swayed and self.is_under_sway(who))
        # Those whom it treats otherwise than others who are like them.
        self.singled_out = (who, me.sheet.turn.flanking, *me.sheet.closed, *self.profile.sources)
        self._friends: list[Figure] | None = None
        self._pace: tuple[float, float, float] | None = None

    def _look_around(self) -> None:
        me, seen = self.me, []
        for other in self.fight.creatures.values():
            profile = profile_of(other)
            if profile.sways_others:
                self.is_swayed = True
            if profile.has_areas:
                self.area_holders.append(other)
            if not profile.is_present or other is me:
                continue
            if other.side == me.side:
                self.allies.append(other)
            elif not profile.is_fallen and other.hp != 0 and is_known(me, other):
                seen.append(other)
        if not seen:
            return
        # Each begins its count at another foe, so that creatures which are alike do not all pick the same one.
        start = ord(me.id[-1]) % len(seen)
        seen = seen[start:] + seen[:start]
        zone, engaged = me.sheet.zone, me.sheet.engaged
        if len(seen) > MOST_FOES:
            seen.sort(key=lambda foe: (foe.id not in engaged, foe.sheet.zone != zone, len(foe.sheet.engaged)))
        self.foes = [self._size_up(foe, place) for place, foe in enumerate(seen[:MOST_FOES])]
        self.holders = [foe for foe in self.foes if foe.is_linked and foe.profile.is_live]

    def _size_up(self, creature: Creature, place: int) -> Figure:
        me, foe, sheet = self.me, Figure(creature), creature.sheet
        foe.is_foe = True
        if not me.scenery and (sheet.zone is None or sheet.zone != me.sheet.zone):
            foe.away = distance.dashes(self.fight, me.id, foe.id)
        for linked in sheet.engaged:
            if linked == me.id:
                foe.is_linked = True
            elif (other := self.fight.creatures[linked]).side == me.side and profile_of(other).is_live:
                foe.crowd += 1
        foe.keenness = 1 - place * _TIE_BREAK
        if self.kit.is_sharp:
            most = creature.max_hp or _USUAL_HP
            marks = round(missing_hp(creature) * _WOUND_MARKS / most)
            foe.size_up(most * max(0.5, _WOUND_MARKS - marks) / _WOUND_MARKS)
            if foe.profile.concentrates:
                foe.per_point *= _CONCENTRATING
        elif self.kit.temper == Temper.BEAST and is_bloodied(creature):
            foe.per_point = _SMELL_OF_BLOOD
        if not foe.profile.stands:  # a sleeper can wait
            foe.keenness *= _HELPLESS
        return foe

    @property
    def friends(self) -> list[Figure]:
        """Itself, then its allies."""
        if self._friends is None:
            allies = self.allies
            if len(allies) > MOST_FOES:
                allies = sorted(allies, key=lambda ally: -missing_hp(ally))[:MOST_FOES]
            self._friends = [self.own, *map(figure_of, allies)]
            for friend in self._friends[1:]:
                if friend.creature.sheet.zone is None or friend.creature.sheet.zone != self.me.sheet.zone:
                    friend.away = distance.dashes(self.fight, self.me.id, friend.id)
        return self._friends

    def is_under_sway(self, who: Id) -> bool:
        """Whether an aura or an area bears on a creature's rolls."""
        return any(
            (active.effect.reach or (active.condition and active.condition.ground)) and bears_on_rolls(active.effect)
            for active in effects_on(self.fight, BOOK, who)
        )

    @property
    def pace(self) -> tuple[float, float, float]:
        """What a foe and what a friend are likely to suffer in a round, and how much of the fight is still to come."""
        if self._pace is None:
            standing = [friend for friend in self.friends if friend.profile.stands] or [self.own]
            ours, theirs = sum(friend.threat for friend in standing), sum(foe.threat for foe in self.foes)
            rounds = sum(foe.hp for foe in self.foes) / ours
            on_a_foe = ours / min(2, max(1, len(self.foes)))
            self._pace = on_a_foe, theirs / len(standing), min(1, max(1, rounds) / ROUNDS_AHEAD)
        return self._pace

    def most_worth(self, damage: float, count: int) -> float:
        """What so much damage to each of so many foes could be worth at best."""
        worths = []
        for foe in self.foes:
            taken = damage * 2 if foe.creature.sheet.vulnerable else damage
            felling = foe.threat * _FELLING if taken > foe.hp * _MAY_FELL else 0
            worths.append(min(taken, foe.hp) * foe.per_point + felling)
        return sum(sorted(worths)[-count:])

    def hazard_at(self, place: Creature) -> float:
        """What the viewer would suffer each round from the lasting areas that hold a creature."""
        total = 0.0
        for holder in self.area_holders:
            for area in holder.conditions:
                is_spared = area.ground is None or (area.ground.spares and holder.side == self.me.side)
                if area.effect and not is_spared and is_inside(BOOK, holder, area, place):
                    total += damage_each_round(area.effect) * USUAL_CHANCE
        return total

    def risk_of_going_to(self, foe: Figure) -> float:
        """Below 0 where that takes it out of a harmful area."""
        if not self.area_holders:
            return 0
        return (self.hazard_at(foe.creature) - self.hazard_at(self.me)) * self.own.per_point * self.leanings.caution

    def wanted(self, foe: Figure) -> float:
        """How much it cares to join those who are upon a foe already."""
        crowding = self.leanings.crowding
        return crowding[min(foe.crowd, len(crowding) - 1)]

    def pressure_on(self, friend: Figure) -> float:
        """The damage that it is likely to suffer in a round."""
        linked = friend.creature.sheet.engaged
        upon_it = sum(foe.threat for foe in self.foes if foe.id in linked)
        return max(upon_it, self.pace[1] * (0.5 if friend.profile.kit.keeps_away else 1))

    def worth(self, target: Figure, outcome: Outcome) -> float:
        """To the viewer, so what harms a friend is below 0."""
        damage, peak, hinders, exposes, heals, shields, steadies, *_ = outcome
        harm = 0.0
        if damage:
            hp = target.hp
            harm = (damage if peak <= hp else damage * hp / peak) * target.per_point
            if peak > hp * _MAY_FELL:
                harm += (
                    damage
                    / peak
                    * min(1, (peak / hp - _MAY_FELL) / (_WILL_FELL - _MAY_FELL))
                    * target.threat
                    * _FELLING
                )
        if hinders or exposes:
            pressure = self.pace[0] if target.is_foe else self.pressure_on(target)
            lasting = (hinders * target.threat + exposes * pressure) * _BLOW_RATE * self.pace[2]
            if target.is_foe:
                lasting *= _RESISTED if target.creature.sheet.legendary_resistance else 1
                lasting = min(lasting, target.hp * target.per_point)  # nothing does more than felling it would
            elif not target.profile.is_live and lasting < 0 and target.profile.is_fallen:
                lasting = 0
            harm += lasting
        if heals or shields or steadies:
            harm -= _succour(target, outcome)
        return harm if target.is_foe else -harm


def _succour(target: Figure, outcome: Outcome) -> float:
    """Healing counts for little until it is needed, and most where it puts a creature back on its feet."""
    creature, threat = target.creature, target.profile.kit.threat
    healed = min(outcome.heals, missing_hp(creature))
    if target.profile.is_fallen:
        return healed + (threat * 2 * _BLOW_RATE + 10 if healed else outcome.steadies * 4)
    urgency = 0.7 if is_bloodied(creature) else 0.25
    return (healed * urgency + max(0, outcome.shields - creature.temp_hp) * 0.4) * min(2, target.per_point)
