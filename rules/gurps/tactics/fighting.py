"""Plans with weapons: how to strike, whom to close with, when to aim, and what to take in hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules.core.rolls import added
from rules.core.tempers import Temper
from rules.gurps import attacks, checks, defences, forecast, hands, missiles, numbers, strikes
from rules.gurps.locations import LOCATIONS, TORSO, check_location
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import SHIELD, Attack, Creature, Fight, edit_sheet
from rules.gurps.strikes import Strike
from rules.gurps.tactics import stakes
from rules.gurps.tactics.outlook import Outlook
from rules.tactics.model import Move, Plan
from rules.zones.board import Spot

LEAST = 0.001  # of an attack that cannot hurt, which is still better than standing by
_AIMED_AT = (TORSO, "vitals", "neck", "leg", "face", "skull", "eye")
_FANCY = 0.97  # a plain blow is kept unless another is clearly better
_AFTER_A_TURN = 0.6  # a weapon that must first be readied
_AGAIN = {"dodge": 0, "parry": -4, "block": -5}


class Manner(NamedTuple):
    gain: float
    location: str = TORSO
    deceptive: int = 0
    rapid: bool = False

    @property
    def args(self) -> dict[str, Any]:
        return {name: value for name, plain in self._field_defaults.items() if (value := getattr(self, name)) != plain}


class Exchange(NamedTuple):
    """All that decides which manner of attack is best."""

    level: int
    cap: int | None
    defences: tuple[int | None, int | None]  # against the first blow, and against later ones
    worths: stakes.Worths  # at each location that it may try, the torso first
    blows: int
    deceives: bool
    rapid: int | None  # the penalty, where it may make a Rapid Strike


@lru_cache(maxsize=4096)
def _chances_at(level: int, defence: int | None, location: str) -> tuple[float, float]:
    aimed, strayed = forecast.chances_at(level, defence, LOCATIONS[location].near_torso)
    return float(aimed), float(strayed)


def _blow_gain(exchange: Exchange, level: int, defence: int | None, location: str, worth: float) -> float:
    aimed, strayed = _chances_at(level if exchange.cap is None else min(level, exchange.cap), defence, location)
    return aimed * worth + strayed * exchange.worths[0][1]


@lru_cache(maxsize=64)
def _locations_for(kind: str) -> tuple[str, ...]:
    return tuple(place for place in _AIMED_AT if not any(check_location(place, kind)))


@lru_cache(maxsize=8192)
def _best_manner(exchange: Exchange) -> Manner:
    manners = []
    for location, worth in exchange.worths:
        for penalty in (0,) if exchange.rapid is None else (0, exchange.rapid):
            level = exchange.level + LOCATIONS[location].to_hit
            levels = [level + penalty] * (2 if penalty else 1) + [level] * (exchange.blows - 1)
            most = (level + penalty - attacks.LOWEST_DECEPTIVE) // 2 if exchange.deceives else 0
            for deceptive in range(max(0, min(most, 6)) + 1):
                unharmed = 1.0
                for index, own in enumerate(levels):
                    defence = exchange.defences[min(index, 1)]
                    defence = None if defence is None else defence - deceptive
                    unharmed *= 1 - _blow_gain(exchange, own - 2 * deceptive, defence, location, worth)
                is_plain = location == TORSO and not deceptive and not penalty
                manners.append(Manner((1 - unharmed) * (1 if is_plain else _FANCY), location, deceptive, bool(penalty)))
    return max(manners, key=lambda manner: manner.gain)


def _defences(look: Outlook, fight: Fight, strike: Strike) -> tuple[int | None, int | None]:
    """They are the same against all its blows, and against all its shots."""
    key = strike.target, strikes.is_ranged(fight, strike)
    if key not in look.defences:
        options = defences.available(fight, strike)
        levels = {name: checks.flat_level(defence) for name, defence in options.items()}
        first = max(levels, key=levels.__getitem__, default="")
        later = [level + (_AGAIN[name] if name == first else 0) for name, level in levels.items()]
        look.defences[key] = levels.get(first), max(later, default=None)
    return look.defences[key]


def best_manner(look: Outlook, fight: Fight, strike: Strike, bonus: int = 0) -> Manner:
    """Only a thinker picks a location, deceives or strikes twice. `bonus` is for what is yet to come, such as aim."""
    foe, harm = fight[strike.target], strikes.damage_of(fight, strike)
    check, guard = strikes.attack_check(fight, strike), _defences(look, fight, strike)
    is_fencing = look.thinks and strike.style != "rush" and not strikes.is_ranged(fight, strike)
    exchange = Exchange(
        level=check.base + added(check.mods).flat + bonus,
        cap=check.most,
        defences=guard,
        worths=stakes.wound_worths(foe, harm, _locations_for(harm.kind) if look.thinks and harm else (TORSO,)),
        blows=2 if strike.style == "double" else 1,
        deceives=is_fencing and guard[0] is not None,
        rapid=strikes.rapid_penalty(look.me) if is_fencing else None,
    )
    gain, location, deceptive, rapid = _best_manner(exchange)
    return Manner(gain * look.appeal(foe), location, deceptive, rapid)


def _is_usable(weapon: Attack) -> bool:
    return weapon is not CALLED and bool(weapon.damage or weapon.text)


def in_hand(creature: Creature) -> list[Attack]:
    return list(filter(_is_usable, numbers.in_hand(creature)))


def _styles(look: Outlook, foe: Creature, *, ranged: bool) -> Sequence[str]:
    """The cautious never attack all-out. Others do not look into it while much could come back at them."""
    if look.temper == Temper.CAUTIOUS or look.price_of("all-out", foe) > 0.4:
        return ("",)
    return ("", "determined") if ranged else ("", "determined", "strong", "double")


def _attack(weapon: Attack, foe: Creature, style: str, manner: Manner) -> Move:
    args = {"target": foe.id, "weapon": weapon.name, **manner.args}
    if style == "rush":
        return Move("rush", args, weapon.name, (foe.id,), how=("move and attack",))
    options = {"all-out attack": style, "deceptive": manner.deceptive, "rapid": manner.rapid}
    options[manner.location] = manner.location != TORSO
    how = tuple(name for name, is_taken in options.items() if is_taken)
    return Move("attack", args | ({"all_out": style} if style else {}), weapon.name, (foe.id,), how=how)


def _worth(gain: float, price: float) -> float:
    return max(gain - price, LEAST / (1 + price))


def melee_targets(look: Outlook) -> list[Creature]:
    """Those linked to it, or else those whom a step would bring it to."""
    near = [foe for foe in look.foes if look.is_near(foe)] if look.can_step else []
    if not look.linked:
        return look.to_close_with(near)
    if look.thinks and not any(map(numbers.can_act, look.linked)) and look.appeal(look.linked[0]) < 1:
        return look.linked + look.to_close_with([foe for foe in near if foe not in look.linked])
    return look.linked


def _melee(look: Outlook, arms: Sequence[Attack]) -> Iterator[Plan]:
    for foe in melee_targets(look) if arms else ():
        fight, spot = look.linked_with(foe), Spot("creature", foe.id)
        step = () if fight is look.fight else (Move("engage", {"target": spot}, targets=(foe.id,)),)
        for style in _styles(look, foe, ranged=False):
            price = look.price_of(style, foe)
            for arm in arms:
                manner = best_manner(look, fight, Strike(look.who, foe.id, arm, style))
                yield Plan(_worth(manner.gain, price), (*step, _attack(arm, foe, style, manner)))


def _rushes(look: Outlook, arms: Sequence[Attack]) -> Iterator[Plan]:
    """Move and Attack, at one in another zone whom its Move would reach."""
    if not arms or not look.can_move or look.linked or any(map(look.is_near, look.foes[:1])):
        return
    yards = numbers.current(look.me, "move")
    for foe in look.to_close_with([foe for foe in look.foes if look.yards_to(foe) <= yards]):
        fight = look.linked_with(foe)
        for arm in arms:
            manner = best_manner(look, fight, Strike(look.who, foe.id, arm, "rush"))
            # Walking up would only hand the foe the first blow, so half of the price is not the rush's own.
            yield Plan(_worth(manner.gain, look.price_of("rush", foe) / 2), (_attack(arm, foe, "rush", manner),))


def can_shoot(fight: Fight, strike: Strike) -> bool:
    return strikes.is_ranged(fight, strike) and not any(attacks.check_target(fight, strike))


def _aim(look: Outlook, strike: Strike, now: float, turns_spent: int) -> Iterator[Plan]:
    """A turn of aiming pays if it adds more than a turn of shooting gives on average."""
    aimed, turns = look.me.sheet.aim or ("", 0)
    turns = turns if aimed == strike.target else 0
    if not look.caution or look.linked or turns >= 3:
        return
    better = best_manner(look, look.fight, strike, bonus=1 if turns else strike.weapon.acc).gain
    rounds = turns_spent + turns + 1
    if better / (rounds + 1) > now / rounds:
        worth = max(1.01 * now, better / 2) * look.share(look.fight[strike.target])
        yield Plan(worth, (Move("aim", {"target": strike.target}, targets=(strike.target,)),))


def _shots(look: Outlook, arms: Sequence[Attack]) -> Iterator[Plan]:
    missile = missiles.as_attack(look.me)
    for arm in [*arms, missile] if missile else arms:
        for foe in look.quarry:
            strike = Strike(look.who, foe.id, arm)
            if not can_shoot(look.fight, strike):
                continue
            for style in _styles(look, foe, ranged=True):
                manner = best_manner(look, look.fight, strike._replace(style=style))
                price = look.price_of(style, foe if look.is_near(foe) else look.me)
                yield Plan(_worth(manner.gain * look.share(foe), price), (_attack(arm, foe, style, manner),))
                if not style:
                    yield from _aim(look, strike, manner.gain, turns_spent=1 if arm is missile else 0)


def _with_weapons(look: Outlook, arms: Sequence[Attack]) -> Iterator[Plan]:
    melee = [arm for arm in arms if arm.melee]
    yield from _melee(look, melee)
    yield from _rushes(look, melee)
    yield from _shots(look, [arm for arm in arms if arm.range])


def _within_grasp(look: Outlook) -> list[Attack]:
    """Its weapons that are not in hand, and those that it has dropped here."""
    sheet = look.me.sheet
    stowed = [arm for arm in sheet.attacks if not arm.natural and arm.name not in sheet.held]
    fallen = [loose for loose in look.fight.board.objects if loose.place == sheet.zone and loose.name in sheet.lost]
    return list(filter(_is_usable, [*stowed, *(loose.attack for loose in fallen if loose.attack)]))


def _readying(look: Outlook, arms: Sequence[Attack], *, is_idle: bool) -> Iterator[Plan]:
    sheet = look.me.sheet
    for arm in _within_grasp(look):
        table = look.scratch()
        hands.take_in_hand(table, look.who, arm.name)
        edit_sheet(table, look.who, missile=None)
        best = max((found.worth for found in _with_weapons(Outlook(table, look.who), [arm])), default=0)
        is_needed = is_idle and arm.melee and not any(held.melee for held in arms)
        if best > LEAST or is_needed or (best and not arms):
            yield Plan(max(_AFTER_A_TURN * best, 2 * LEAST), (Move("ready", {"item": arm.name}),))
    has_free_hand = len(sheet.held) == 1 and not any(arm.two_handed for arm in arms)
    is_here = any((loose.name, loose.place) == (SHIELD, sheet.zone) for loose in look.fight.board.objects)
    if sheet.block and has_free_hand and SHIELD not in sheet.held and (SHIELD not in sheet.lost or is_here):
        yield Plan(1.5 * LEAST, (Move("ready", {"item": SHIELD}),))


def plans(look: Outlook) -> Iterator[Plan]:
    arms = in_hand(look.me)
    found = list(_with_weapons(look, arms))
    yield from found
    yield from _readying(look, arms, is_idle=not found)
