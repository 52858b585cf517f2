"""Spells and abilities: which to use, on whom, and with what slot."""

from collections.abc import Iterator, Sequence

from rules.core.tempers import Temper
from rules.dnd5e import areas, slots, spells, targeting
from rules.dnd5e.book import BOOK
from rules.dnd5e.casting import would_surge_into_magic
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Creature
from rules.dnd5e.spells import Power
from rules.dnd5e.tactics import appraising, ledger
from rules.dnd5e.tactics.footwork import Footwork
from rules.dnd5e.tactics.ledger import Stance
from rules.dnd5e.tactics.options import LEAST_WORTH, NO_OPTION, Option, better
from rules.dnd5e.tactics.outcome import NOTHING, Outcome
from rules.dnd5e.tactics.studies import Study
from rules.dnd5e.tactics.survey import Figure, Survey, missing_hp
from rules.effects import steps
from rules.tactics.model import Move

_PER_SLOT_LEVEL = 2.0
_PER_DAILY_USE = 2.5
_PER_RECHARGE = 1.0
_SPREAD_DARTS = 1.5  # darts may fell more than one
_OPENING = 0.15  # the share of its linked foes' blows that casting with the action adds
_LOSING_HOLD = 0.8  # a spell that needs concentration may not last

# A target, what it is worth to take it, and what would befall it.
Catch = tuple[float, Figure, Outcome]
Aim = tuple[float, list[Catch]]


class Use:
    """One spell or ability at one level."""

    def __init__(self, survey: Survey, power: Power, study: Study, level: int) -> None:
        self.survey, self.power, self.spell, self.study, self.level = survey, power, power.spell, study, level
        self.is_named = not study.on_itself and not (self.spell.within and not self._has_range)

    @property
    def _has_range(self) -> bool:
        return bool(self.spell.range and self.spell.range.feet)

    def outcome(self, target: Figure, stance: Stance = Stance.HERE) -> Outcome | None:
        """None if it may not be aimed at that target."""
        survey, name = self.survey, (self.spell.name, self.level, self.spell.time)
        known = ledger.page(survey, target, stance)
        if name in known:
            remembered: Outcome | None = known[name]
            return remembered
        casting = targeting.Casting(survey.me.id, self.power, (), self.level, at_foe=target.is_foe)
        found = appraising.of_casting(ledger.suppose(survey, target, stance), casting, target.id, named=self.is_named)
        if not self.study.is_volatile:
            known[name] = found
        return found

    def catches(self, among: Sequence[Figure], stance: Stance = Stance.HERE) -> list[Catch]:
        """Those worth aiming at, the worthiest first."""
        survey, found = self.survey, []
        for target in among:
            outcome = self.outcome(target, stance)
            if outcome is not None and outcome is not NOTHING:
                worth = survey.worth(target, outcome) * target.keenness
                if worth + outcome.own > 0:
                    found.append((worth, target, outcome))
        found.sort(key=lambda catch: -catch[0])
        return found

    def aim(self) -> Aim:
        """The best choice of targets from where it stands."""
        survey, spell, study = self.survey, self.spell, self.study
        if study.on_itself:
            return _summed(self.catches([survey.own]))
        if not self.is_named:
            return self._all_around()
        among = survey.foes if study.at_foes else survey.friends
        if study.at_friends and study.only_mends:
            among = [friend for friend in among if missing_hp(friend.creature) or friend.creature.conditions]
        catches = self.catches(among)
        if not catches:
            return 0, []
        if spell.darts:
            return self._darts(catches)
        if spell.area or spell.together:
            return max((self._fill(group) for group in _by_zone(catches)), key=lambda aim: aim[0])
        return _summed(catches[: self._most])

    @property
    def _most(self) -> int:
        """One that states no number is taken to be for one creature, unless it has an area."""
        usual = len(self.survey.fight.creatures) if self.spell.area or self.spell.within else 1
        return spells.most_targets(self.survey.me, self.spell, self.level) or usual

    def _all_around(self) -> Aim:
        """It takes friends with foes, whether or not they are wanted."""
        survey, spell = self.survey, self.spell
        inside = set(steps.around(BOOK, survey.fight, survey.me.id, spell.within, spell.affects))
        caught = [figure for figure in (*survey.foes, *survey.friends) if figure.id in inside]
        outcomes = [(figure, self.outcome(figure)) for figure in caught]
        return _summed([(survey.worth(figure, each), figure, each) for figure, each in outcomes if each is not None])

    def _darts(self, catches: list[Catch]) -> Aim:
        """As many at one foe as should fell it, and the rest at the next."""
        survey, taken, total = self.survey, [], 0.0
        left = spells.dart_count(survey.me, self.spell, self.level)
        for index, (_, foe, outcome) in enumerate(catches):
            needed = int(foe.hp / max(0.1, outcome.damage)) + 1
            count = left if index == len(catches) - 1 else min(left, needed)
            total += survey.worth(foe, NOTHING.plus(outcome, count)) * foe.keenness
            taken += [(0.0, foe, outcome)] * count
            left -= count
            if not left:
                break
        return total, taken

    def _fill(self, catches: list[Catch]) -> Aim:
        """No friend is ever taken with its foes, so a foe in a melee with one takes the room of two."""
        if not self.spell.area:
            return _summed(catches[: self._most])
        room, most = areas.capacity(self.spell, self.level), self._most
        taken: list[Catch] = []
        pool = catches[0][2].peak if self.study.pooled else None
        order = sorted(catches, key=lambda catch: catch[1].hp if pool else -catch[0] / _room_for(catch[1]))
        for catch in order:
            if _room_for(catch[1]) <= room and len(taken) < most and (pool is None or catch[1].hp <= pool):
                room -= _room_for(catch[1])
                pool = None if pool is None else pool - catch[1].hp
                taken.append(catch)
        return _summed(taken)

    def at_best(self, damage: float, more: float) -> float:
        spell = self.spell
        damage += more * (self.level - (spell.level or 0))
        if spell.darts:
            return self.survey.most_worth(damage * self._most, 1) * _SPREAD_DARTS - self.price()
        count = areas.capacity(spell, self.level) if spell.area else self._most
        return self.survey.most_worth(damage, count) - self.price()

    def price(self) -> float:
        """What it gives up for later."""
        spell, survey = self.spell, self.survey
        if survey.kit.temper == Temper.MINDLESS:
            return 0
        if spell.recharge:
            return _PER_RECHARGE
        if spell.uses:
            return _PER_DAILY_USE
        return _PER_SLOT_LEVEL * self.level if spell.level and survey.me.sheet.slots else 0

    def move(self, catches: list[Catch]) -> Move:
        spell, targets = self.spell, tuple(catch[1].id for catch in catches)
        args: dict[str, object] = {"spell": spell.name, "targets": targets if self.is_named else ()}
        if spell.level and self.level != slots.usual_level(spell) and not self.power.granted_by:
            args["level"] = self.level
        choice = catches[0][2].choice
        return Move("cast", args, spell.name, targets, {"choice": choice} if choice else {})


def _room_for(target: Figure) -> int:
    return 2 if target.crowd and target.profile.is_live else 1


def _by_zone(catches: list[Catch]) -> Iterator[list[Catch]]:
    groups: dict[object, list[Catch]] = {}
    for catch in catches:
        sheet = catch[1].creature.sheet
        groups.setdefault((sheet.zone, sheet.heading), []).append(catch)
    return iter(groups.values())


def _summed(catches: list[Catch]) -> Aim:
    """What its user gains is gained once, however many it takes."""
    if not catches:
        return 0, catches
    return sum([catch[0] for catch in catches]) + catches[0][2].own, catches


def uses_of(survey: Survey, power: Power, study: Study) -> list[Use]:
    """With the lowest slot that serves, and with the highest where that makes it stronger."""
    me, spell, granter = survey.me, power.spell, power.granted_by
    if spell.concentration and survey.profile.concentrates:
        return []
    takes_slot = bool(spell.level and me.sheet.slots and not spell.uses and not spell.recharge)
    open_slots = [slot for slot in survey.slots if slot >= (spell.level or 0)] if takes_slot else []
    if takes_slot and not open_slots:
        return []
    level = open_slots[0] if takes_slot else slots.usual_level(spell)
    if granter and granter.condition and granter.condition.origin:
        level = granter.condition.origin.slot
    if (spell.uses or spell.recharge) and any(slots.check_uses(me, spell)):
        return []
    is_raised = study.scales and len(open_slots) > 1
    levels = [level, open_slots[-1]] if is_raised else [level]
    return [Use(survey, power, study, each) for each in levels]


def may_serve(me: Creature, power: Power, study: Study) -> bool:
    """What can be told without a look at the fight. A bonus-action spell leaves room only for a cantrip."""
    spell, turn = power.spell, me.sheet.turn
    if study.on_itself and study.only_mends and not (missing_hp(me) or me.conditions):
        return False
    if (spell.uses or spell.recharge) and slots.times_used(me, spell) >= max(1, spell.uses):
        return False
    if spell.concentration and me.sheet.concentration:
        return False
    if spell.ability or spell.level is None:
        return True
    if slots.is_a_second_slot(me, spell) or (spell.time == "action" and would_surge_into_magic(me, spell)):
        return False
    if turn.cast_with_bonus:
        return spell.level == 0 and spell.time == "action"
    return not (spell.time == "bonus" and turn.cast_above_cantrip)


def options(survey: Survey, footwork: Footwork, power: Power, study: Study, to_beat: float = 0) -> Option:
    """The best use of one spell or ability. One that could not be worth `to_beat` is not weighed."""
    spell, best = power.spell, NO_OPTION
    if not may_serve(survey.me, power, study):
        return best
    for use in uses_of(survey, power, study):
        if to_beat > LEAST_WORTH and study.blast and use.at_best(*study.blast) <= to_beat:
            continue
        worth, catches = use.aim()
        if catches:
            best = better(best, _option(use, worth, (use.move(catches),)))
        if study.needs_link and study.at_foes and spell.time == "action":
            best = better(best, _after_engaging(use, footwork))
    return best


def _after_engaging(use: Use, footwork: Footwork) -> Option:
    best = NO_OPTION
    apart = [foe for foe in use.survey.foes if not foe.is_linked and footwork.can_reach(foe)]
    for catch in use.catches(apart, Stance.ENGAGING):
        for way in footwork.ways_to(catch[1]):
            option = _option(use, catch[0] * way.share - way.cost, (*way.moves, use.move([catch])))
            best = better(best, option._replace(takes_bonus=way.takes_bonus))
    return best


def _option(use: Use, worth: float, moves: tuple[Move, ...]) -> Option:
    survey, spell = use.survey, use.spell
    if spell.concentration:
        worth *= _LOSING_HOLD
    is_spell = not spell.ability and spell.level is not None
    if survey.holders and not spell.ability and spell.time == "action":
        opening = sum(foe.threat for foe in survey.holders) * _OPENING * survey.leanings.caution
        worth = max(worth / 2, worth - opening)
    return Option(
        worth - use.price(),
        moves,
        takes_bonus=spell.time == "bonus",
        is_spell=is_spell and not (spell.level == 0 and rules_for(survey.me).one_slot_a_turn),
        above_cantrip=is_spell and bool(spell.level),
        concentrates=spell.concentration,
        needs_blows=use.study.for_this_turn,
    )
