"""Plans with spells: harming, disabling, healing and strengthening, and growing a missile."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.core.odds import average
from rules.effects import plain
from rules.gurps import casting, checks, missiles, numbers, spell_effects, spellbook
from rules.gurps.locations import TORSO
from rules.gurps.sheet import Casting, Creature, Missile, Spell
from rules.gurps.strikes import Strike
from rules.gurps.tactics import fighting, stakes
from rules.gurps.tactics.outlook import Outlook
from rules.gurps.vocabulary import Status
from rules.tactics.model import Move, Plan

_PER_FP = 0.008
_TIRING = 0.05  # more, for a spell that leaves it tired
_LONGEST = 6  # seconds of casting
_PER_POINT = {"dr": 0.06, "defences": 0.07, "speed": 0.04}  # of what a spell raises, for one who is in melee
_PER_POINT_OF_DAMAGE = 0.06
_MOST_FRIENDS = 4
_WITHIN_RADIUS = {1: 1, 2: 3, 3: 6}  # how many an area is taken to hold, as zones have no hexes to count


def _price(look: Outlook, points: int) -> float:
    fp = numbers.level(look.me, "fp")
    tires = 3 * (fp - points) < numbers.level(look.me, "max_fp") <= 3 * fp
    return _PER_FP * points + (_TIRING if tires else 0)


def _healing(spell: Spell, energy: int, friend: Creature) -> float:
    if spell.heal is None or friend.hp is None or friend.max_hp is None:
        return 0
    missing, dice = friend.max_hp - friend.hp, spell.heal.dice
    healed = missing if dice is None else min(missing, average(dice) * spellbook.points(spell, energy))
    share = healed / (1.5 * friend.max_hp)
    if friend.has(Status.UNCONSCIOUS):
        return share + 0.3 if friend.hp <= 0 < friend.hp + healed else share / 4
    return share if 2 * friend.hp < friend.max_hp else share / 4


def _strengthening(look: Outlook, spell: Spell, energy: int, friend: Creature) -> float:
    special = spellbook.special(spell)
    if not friend.standing or any(condition.name == spell.condition for condition in friend.conditions):
        return 0
    is_armed = any(arm.melee and not arm.natural for arm in numbers.in_hand(friend))
    gain = _PER_POINT.get(special.boost, 0) * (energy // 2)
    gain += _PER_POINT_OF_DAMAGE * special.weapon_damage if is_armed else 0
    return gain if friend.sheet.engaged else gain / 2


def _harming(look: Outlook, spell: Spell, energy: int, foe: Creature) -> float:
    gain = 0.0
    if spell.damage:
        gain = stakes.wound_worth(foe, spell.damage.repeated(spellbook.points(spell, energy)), TORSO) * look.appeal(foe)
    if spell.condition and numbers.can_act(foe) and not plain.is_immune(look.fight, foe, spell.condition):
        gain += stakes.CONDITIONS.get(spell.condition, 0)
    return gain


def _effect_on(look: Outlook, spell: Spell, energy: int, target: Creature) -> float:
    if target.side != look.me.side:
        return _harming(look, spell, energy, target)
    return _healing(spell, energy, target) + _strengthening(look, spell, energy, target)


def chance_on(look: Outlook, declared: Casting, target: Creature | None) -> float:
    check, resist = casting.skill_check(look.fight, look.who, declared, None), declared.spell.resist
    if resist and target:
        return float(casting.chance_to_overcome(check, spell_effects.resistance(target, resist)))
    return stakes.chance_at(checks.flat_level(check))


def _energies(look: Outlook, spell: Spell) -> list[int]:
    """The least, the most that it can pay for, and one between. A spell that strengthens gets half its FP at most."""
    fp = numbers.level(look.me, "fp") // (2 if spellbook.special(spell).boost else 1)
    allowed = [energy for energy in spellbook.energies(look.me, spell) if spellbook.price(spell, energy) <= fp]
    return list(dict.fromkeys([allowed[0], allowed[len(allowed) // 2], allowed[-1]])) if allowed else []


def _groups(look: Outlook, spell: Spell) -> Iterator[tuple[int, Sequence[Creature]]]:
    """Each radius, and those whom it might be cast on together."""
    is_hostile = spell.damage or spell.resist or spell.condition in stakes.CONDITIONS
    if is_hostile:
        among = look.quarry
    else:
        among = sorted(look.friends, key=lambda friend: (friend.hp or 0) / stakes.whole_hp(friend))[:_MOST_FRIENDS]
    if spell.spell_class != "area":
        yield from ((1, [target]) for target in among)
        return
    everyone = [foe for foe in look.foes if numbers.can_act(foe) or spell.damage] if is_hostile else among
    for zone in dict.fromkeys(map(casting.place_of, among)):
        there = [target for target in everyone if casting.place_of(target) == zone]
        yield from ((radius, there[:most]) for radius, most in _WITHIN_RADIUS.items() if there)


def _cast(declared: Casting) -> Move:
    args: dict[str, Any] = {"spell": declared.spell.name, "targets": declared.targets, "energy": declared.energy}
    if declared.spell.spell_class == "area":
        args["radius"] = declared.radius
    return Move("cast", args, declared.spell.name, declared.targets)


def _spell_plans(look: Outlook, spell: Spell) -> Iterator[Plan]:
    for radius, targets in _groups(look, spell):
        for energy in _energies(look, spell):
            effects = [_effect_on(look, spell, energy, target) for target in targets]
            ids, zone = tuple(target.id for target in targets), casting.place_of(targets[0])
            declared = Casting(spell, energy, radius, ids, zone)
            turns = spellbook.turns_to_cast(spell, declared.total)
            if not any(effects) or turns > _LONGEST or any(casting.check_casting(look.fight, look.me, declared)):
                continue
            gain = sum(
                effect * chance_on(look, declared, target) for effect, target in zip(effects, targets, strict=True)
            )
            worth = (gain - _price(look, spellbook.price(spell, declared.total))) / turns
            if worth > 10 * fighting.LEAST:
                yield Plan(worth, (_cast(declared),))


def _throw_gain(look: Outlook, spell: Spell, energy: int) -> float:
    weapon = missiles.as_weapon(look.me, spell, energy)
    throws = [(Strike(look.who, foe.id, weapon), look.share(foe)) for foe in look.quarry]
    in_range = [(strike, share) for strike, share in throws if fighting.can_shoot(look.fight, strike)]
    return max((fighting.best_manner(look, look.fight, strike).gain * share for strike, share in in_range), default=0)


def _new_missile(look: Outlook, spell: Spell) -> Iterator[Plan]:
    """It is judged at the size that gives most for each second, and for which there are FP."""
    fp = numbers.level(look.me, "fp")
    for energy in _energies(look, spell)[-1:]:
        declared, worths = Casting(spell, energy), [0.0]
        if any(casting.check_casting(look.fight, look.me, declared)):
            return
        for times in (1, 2, 3):
            if (price := spellbook.price(spell, times * energy)) <= fp:
                gain = chance_on(look, declared, None) * _throw_gain(look, spell, times * energy)
                worths.append(
                    max(gain - _price(look, price), gain / 4) / (times + spellbook.turns_to_cast(spell, energy))
                )
        if max(worths):
            yield Plan(max(worths), (_cast(declared),))


def _grow(look: Outlook, missile: Missile) -> Iterator[Plan]:
    """A turn of growing pays if it adds more than its turns so far have given on average."""
    spell, fp = missile.spell, numbers.level(look.me, "fp")
    affordable = [more for more in spellbook.energies(look.me, spell) if casting.price_to_grow(missile, more) <= fp]
    if look.linked or not affordable or not missiles.can_grow(look.fight, missile):
        return
    more, rounds = affordable[-1], (look.fight.round or 0) - missile.round + 1
    now, grown = (_throw_gain(look, spell, energy) for energy in (missile.energy, missile.energy + more))
    grown -= _price(look, casting.price_to_grow(missile, more))
    if grown / (rounds + 1) > now / rounds:
        yield Plan(max(1.02 * now, grown / 2), (_cast(Casting(spell, more)),))


def going_on(look: Outlook) -> Move | None:
    """The next second of a spell that is under way, while it still has somebody to take."""
    declared = look.me.sheet.casting
    if declared is None or any(target not in look.fight.creatures for target in declared.targets):
        return None
    targets = look.fight.each(declared.targets)
    is_pointless = targets and not any(foe.standing or foe.side == look.me.side for foe in targets)
    if is_pointless or any(casting.check_casting(look.fight, look.me, declared)):
        return None
    return _cast(declared)


def plans(look: Outlook) -> Iterator[Plan]:
    missile = look.me.sheet.missile
    if missile:
        yield from _grow(look, missile)
    for spell in map(spellbook.whole, look.me.sheet.spells):
        if spell.skill is None or not spellbook.is_played(spell) or spellbook.special(spell).hazard:
            continue
        if spell.spell_class != "missile":
            yield from _spell_plans(look, spell)
        elif not missile:
            yield from _new_missile(look, spell)
