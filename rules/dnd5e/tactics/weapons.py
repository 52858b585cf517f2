"""Attacks with weapons: whom to strike, from where, and with what."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.tempers import Temper
from rules.dnd5e import aiming, attacks, multiattack, slots
from rules.dnd5e.book import live_links
from rules.dnd5e.sheet import Attack, Table
from rules.dnd5e.tactics import appraising, ledger
from rules.dnd5e.tactics.footwork import TAKING_THE_FRONT, Footwork, Way
from rules.dnd5e.tactics.ledger import Stance
from rules.dnd5e.tactics.options import NO_OPTION, Means, Option, better
from rules.dnd5e.tactics.outcome import NOTHING, Outcome
from rules.dnd5e.tactics.survey import Figure, Survey
from rules.dnd5e.vocabulary import Spend
from rules.tactics.model import Move

_STAYING = (Way(()),)
_LAST_RESORT = 0.1  # the least that a harmful area leaves of a blow's worth, so that no fight stands still
_SPILLED = 0.4  # the worth of attacks that are left over once a foe is down


class Volley(NamedTuple):
    """The attacks of one action on one foe."""

    outcome: Outcome
    weapons: tuple[str, ...]


def strike(target: str, weapon: str, verb: str = "attack") -> Move:
    return Move(verb, {"target": target, "weapon": weapon}, weapon, (target,))


def _best_volley(survey: Survey, foe: Figure, blows: dict[str, Outcome], count: int | None) -> Volley | None:
    """`count` attacks with the best of these weapons, or with None, those of a whole action."""
    kit = survey.kit
    harm = {name: outcome.harm(foe.threat) + outcome.own for name, outcome in blows.items()}
    if not harm:
        return None
    limited = {weapon.name for weapon in kit.limited}
    best = max(harm, key=harm.__getitem__)
    times = 1 if best in limited else count or (1 if kit.routines else kit.attacks)
    runs = [[best] * times]
    for routine in kit.routines if count is None else ():
        usable = [[weapon.name for weapon in place if weapon.name in harm] for place in routine]
        runs.append([max(names, key=harm.__getitem__) for names in usable if names])
    chosen = max(runs, key=lambda run: sum(harm[name] for name in run))
    total = NOTHING
    for index, name in enumerate(chosen):
        again = name in chosen[:index]  # a condition is given only once
        total = total.plus(blows[name]._replace(hinders=0, exposes=0) if again else blows[name])
    return Volley(total, tuple(chosen))


def volley(
    survey: Survey, foe: Figure, stance: Stance, barred: tuple[str, ...] = (), count: int | None = None
) -> Volley | None:
    known, name = ledger.page(survey, foe, stance), (barred, count)
    if name in known:
        remembered: Volley | None = known[name]
        return remembered
    table = ledger.suppose(survey, foe, stance)
    blows = _blows(table, survey, foe, [weapon for weapon in survey.kit.weapons if weapon.name not in barred])
    found = _best_volley(survey, foe, blows, count)
    if not survey.kit.weapons_are_volatile:
        known[name] = found
    return found


def _blows(table: Table, survey: Survey, foe: Figure, weapons: list[Attack]) -> dict[str, Outcome]:
    """A command names a weapon, and so means the first of that name."""
    blows: dict[str, Outcome | None] = {}
    for weapon in weapons:
        if weapon.name not in blows:
            blows[weapon.name] = appraising.of_weapon(table, survey.me.id, foe.id, weapon)
    return {name: outcome for name, outcome in blows.items() if outcome is not None}


def spent(survey: Survey) -> tuple[str, ...]:
    return tuple(weapon.name for weapon in survey.kit.limited if any(slots.check_uses(survey.me, weapon)))


class Attacker:
    """The attacks that are left to a creature: the rest of those that it has begun, or else a new action's."""

    def __init__(self, survey: Survey, means: Means, footwork: Footwork) -> None:
        self.survey, self.means, self.footwork = survey, means, footwork
        self.barred = spent(survey) if survey.kit.limited else ()
        self.count: int | None = None
        self.ways_clear: tuple[Way, ...] = ()
        self.best = self.sparing_bonus = NO_OPTION

    def weigh(self) -> None:
        survey, means = self.survey, self.means
        me, kit, barred = survey.me, survey.kit, self.barred
        if not kit.weapons:
            return
        if survey.holders and kit.has_range and self.footwork.relief():
            self.ways_clear = tuple(self.footwork.ways_clear())
        if left := me.sheet.turn.attacks_left:
            self.count = left
            if kit.routines:
                self.count = 1
                self.barred += tuple(each.name for each in kit.weapons if not multiattack.goes_on_with(me, each.name))
            self._weigh_foes()
            # Without routines, any attack is one of those that are left.
            if self.best.moves or not kit.routines:
                return
        if means.quick:
            self.barred, self.count = barred, None if means.action else 1
            self._weigh_foes()

    def _weigh_foes(self) -> None:
        survey = self.survey
        if survey.kit.temper == Temper.MINDLESS:
            for foe in sorted(survey.foes, key=lambda foe: (not foe.is_linked, foe.away, foe.crowd)):
                self._weigh_foe(foe)
                if self.best.moves:
                    break
            return
        for foe in survey.foes:
            if foe.is_linked:
                self._weigh_foe(foe)
        for foe in survey.foes:
            if not foe.is_linked:
                self._weigh_foe(foe)

    def _weigh_foe(self, foe: Figure) -> None:
        survey, kit = self.survey, self.survey.kit
        if self.ways_clear:
            self._try(foe, Stance.CLEAR)
        if foe.is_linked:
            self._try(foe, Stance.HERE)
            if foe.crowd and self.means.move and kit.is_sharp and self._is_flanked(foe):
                self._try(foe, Stance.FLANKING)
            return
        if self.footwork.can_reach(foe):
            self._try(foe, Stance.ENGAGING)
        # One who fights hand to hand throws nothing past a foe that it could strike.
        if kit.has_range and (kit.keeps_away or not (survey.holders and self.best.moves)):
            self._try(foe, Stance.HERE)

    def _is_flanked(self, foe: Figure) -> bool:
        me = self.survey.me
        allies = [ally for ally in live_links(self.survey.fight, foe.id) if ally.side == me.side and ally is not me]
        return any(ally.sheet.flank == foe.id for ally in allies)

    def _ways(self, foe: Figure, stance: Stance) -> Iterable[Way]:
        if stance == Stance.ENGAGING:
            return self.footwork.ways_to(foe)
        if stance == Stance.FLANKING:
            return [Way((Move("flank", {"target": foe.id}, targets=(foe.id,)),))]
        return self.ways_clear if stance == Stance.CLEAR else _STAYING

    def _try(self, foe: Figure, stance: Stance) -> None:
        survey = self.survey
        found = volley(survey, foe, stance, self.barred, self.count)
        if found is None:
            return
        worth = self._worth(foe, found, stance)
        if worth <= 0 or worth + TAKING_THE_FRONT <= self.sparing_bonus.worth:
            return
        for way in self._ways(foe, stance):
            total = worth * way.share - way.cost
            if total > (self.best if way.takes_bonus else self.sparing_bonus).worth:
                option = Option(total, (*way.moves, *[strike(foe.id, name) for name in found.weapons]), way.takes_bonus)
                self.best = better(self.best, option)
                if not way.takes_bonus:
                    self.sparing_bonus = option

    def _worth(self, foe: Figure, found: Volley, stance: Stance) -> float:
        survey, outcome = self.survey, found.outcome
        worth = survey.worth(foe, outcome) + outcome.own
        if outcome.peak > foe.hp and len(found.weapons) > 1 and len(survey.foes) > 1:
            worth += outcome.damage * (1 - foe.hp / outcome.peak) * _SPILLED
        if survey.holders and not foe.is_linked:
            worth *= survey.leanings.roving
        if stance == Stance.ENGAGING:
            worth *= survey.wanted(foe)
            if survey.area_holders and worth > 0:
                worth = max(worth * _LAST_RESORT, worth - survey.risk_of_going_to(foe))
        elif stance == Stance.CLEAR and worth > 0:
            worth += self.footwork.relief()
        return worth * foe.keenness


def extra_attack(survey: Survey, means: Means) -> Option:
    """One that is left once the action is spent: granted by an effect, or made with the other hand."""
    me, kit, best = survey.me, survey.kit, NO_OPTION
    if Spend.ACTION in me.left or (me.sheet.turn.attacks_left and not kit.routines):
        return best
    made, words = me.sheet.turn.attacks, survey.words
    may_be_granted = ("attack", "free") in words or ("attack", "bonus") in words
    has_other_hand = (
        kit.has_light_pair
        and not me.sheet.turn.struck_with_light
        and any(weapon.light and weapon.name in made for weapon in kit.weapons)
    )
    for foe in survey.foes if may_be_granted or has_other_hand else ():
        for weapon in kit.weapons:
            if may_be_granted and multiattack.granted(survey.fight, me.id, foe.id, weapon.name):
                verb = "attack"
            elif has_other_hand and foe.is_linked and weapon.light and weapon.melee and weapon.name not in made:
                if not (means.bonus or attacks.nicks(me, weapon)):
                    continue
                verb = "offhand"
            else:
                continue
            table = ledger.suppose(survey, foe, Stance.HERE)
            if outcome := appraising.of_weapon(table, me.id, foe.id, weapon):
                move = strike(foe.id, weapon.name, verb)
                best = better(best, Option(survey.worth(foe, outcome), (move,), takes_bonus=True))
    return best


def closing_in(survey: Survey, foe_id: str) -> Option:
    """Getting inside a reach weapon, so as to strike without disadvantage."""
    foe = survey.fight[foe_id]
    if foe_id in survey.me.sheet.engaged and foe_id not in survey.me.sheet.closed and aiming.has_reach(foe):
        move = Move("close", {"target": foe_id}, targets=(foe_id,))
        return Option(survey.kit.melee_threat * 0.5, (move,), takes_bonus=True, needs_blows=True)
    return NO_OPTION
