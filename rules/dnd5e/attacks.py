"""The Attack action: which weapon, what it costs, and whether it reaches."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.dice import Dice, Part
from rules.core.fight import Id
from rules.core.memo import per_creature
from rules.core.moment import Called
from rules.core.table import check_left
from rules.dnd5e import aiming, distance, economy, movement, multiattack, numbers, slots, strikes
from rules.dnd5e.book import can_act
from rules.dnd5e.editions import edition_of, rules_for
from rules.dnd5e.numbers import UNARMED
from rules.dnd5e.sheet import Attack, Creature, Fight, Table, edit_turn
from rules.dnd5e.vocabulary import Spend
from rules.text.phrase import Refusal, Term, refusal, say
from rules.zones import links
from rules.zones.board import Spot


def check_reach(fight: Fight, attacker: Id, target: Id, attack: Attack) -> Iterator[Refusal]:
    me, foe = fight[attacker], fight[target]
    if target in me.sheet.engaged or attack is aiming.CALLED:
        return
    away = distance.dashes(fight, attacker, target)
    if not attack.range:
        yield refusal("out-of-range/melee" if away else "not-engaged", who=me, target=foe)
    elif away > distance.reach_of(attack.range.long or attack.range.normal):
        yield refusal("out-of-range", what=Term(attack.name), target=foe, distance=distance.distance_word(away))


def check_weapon(fight: Fight, attacker: Id, target: Id, attack: Attack) -> Iterator[Refusal]:
    yield from check_reach(fight, attacker, target, attack)
    yield from slots.check_uses(fight[attacker], attack)
    if aiming.may_be_limited(fight, attacker, attack):
        yield from aiming.check_limits(fight, aiming.with_weapon(fight, attacker, target, attack))


@per_creature
def _in_order(creature: Creature, made: tuple[str, ...]) -> list[Attack]:
    sheet = creature.sheet
    unused = Counter(sheet.multiattack) - Counter(made)
    named = [*unused, *(option for routine in sheet.routines for place in routine for option in place)]
    first = [attack for name in dict.fromkeys(named) for attack in sheet.attacks if attack.name == name]
    return list(dict.fromkeys([*first, *sheet.attacks]))


def next_weapon(fight: Fight, attacker: Id, target: Id) -> Attack:
    """The next unused attack of a Multiattack; else the first melee weapon if linked; else the first that reaches."""
    me = fight[attacker]
    sheet, linked = me.sheet, target in me.sheet.engaged
    in_order = _in_order(me, sheet.turn.attacks if sheet.turn.attacks_left else ())
    usable = [attack for attack in in_order if not any(check_weapon(fight, attacker, target, attack))]
    if sheet.routines and sheet.turn.attacks_left:
        usable = [attack for attack in usable if multiattack.goes_on_with(me, attack.name)] or usable
    elif Spend.ACTION not in me.left and not sheet.turn.attacks_left:
        usable = [attack for attack in usable if multiattack.granted(fight, attacker, target, attack.name)] or usable
    melee = [attack for attack in usable if linked and attack.melee]
    return next(iter(melee or usable), None) or aiming.melee_weapon(me)


def held_weapon(table: Table, who: Id, name: str) -> Attack:
    me = table[who]
    for weapon in (*me.sheet.attacks, UNARMED):
        if weapon.name == name:
            return weapon
    table.refuse("not-held", who=me, weapon=Term(name))
    elsewhere = [item.attack for item in table.fight.board.objects]
    elsewhere += [attack for creature in table.fight.people for attack in creature.sheet.attacks]
    return next((attack for attack in elsewhere if attack.name == name), UNARMED)


def _engages_first(table: Table, attacker: Id, target: Id, weapon: str | None) -> bool:
    """Offer "engage and attack" for a Near foe. Say whether the attack goes on, as an interception may stop it."""
    me, spot = table[attacker], Spot("creature", target)
    if target in me.sheet.engaged:
        return True
    blocked = any((*links.check_engage(table.fight, attacker, spot), *movement.check_can_move(table.fight, me)))
    named = held_weapon(table, attacker, weapon) if weapon else None
    melee = named.melee if named else not me.sheet.attacks or any(attack.melee for attack in me.sheet.attacks)
    if (
        blocked
        or not melee
        or Spend.MOVE not in me.left
        or not (economy.has_action(table, attacker) or me.sheet.turn.attacks_left)
    ):
        return True
    table.forewarn("engage-and-attack")
    prompt = say("ask-engage", who=me, target=table[target])
    weapons = [named] if named else me.sheet.attacks
    obvious = bool(weapons) and not any(attack.range for attack in weapons)
    if table.purpose == "play" and not table.confirm(
        "engage", attacker, prompt, default=True, foreseen=True, obvious=obvious
    ):
        return True
    movement.engage(table, attacker, spot)
    return target in table[attacker].sheet.engaged and can_act(table[attacker])


def _mastered(table: Table, strike: aiming.Strike, mastery: str) -> aiming.Strike:
    """The property that a player calls for this attack."""
    if not edition_of(table.fight).has_masteries:
        table.refuse("no-masteries")
    return strike._replace(mastery=mastery)


def attack(
    table: Table,
    attacker: Id,
    target: Id,
    weapon: str | None = None,
    hands: int = 1,
    advantage: bool = False,
    disadvantage: bool = False,
    mod: Dice | None = None,
    extra: Sequence[Part] = (),
    mastery: str = "",
) -> None:
    table.require(aiming.check_target(table.fight, attacker, target))
    if not _engages_first(table, attacker, target, weapon):
        return
    arm = held_weapon(table, attacker, weapon) if weapon else next_weapon(table.fight, attacker, target)
    table.require(check_weapon(table.fight, attacker, target, arm))
    multiattack.spend_attack(table, attacker, arm.name, target)
    if not weapon and arm is not aiming.CALLED:
        table.forewarn("just", what=Term(arm.name))
    strike = aiming.with_weapon(table.fight, attacker, target, arm, hands)
    if mastery:
        strike = _mastered(table, strike, mastery)
    if advantage or disadvantage or mod or extra:
        strike = strike._replace(called=Called(advantage, disadvantage, mod, extra))
    strikes.resolve(table, strike)


def _may_be_light(creature: Creature, name: str) -> bool:
    """The properties of a weapon whose damage is stated are not known, and count in its favour."""
    weapon = next((attack for attack in creature.sheet.attacks if attack.name == name), None)
    if weapon is None:
        return name == aiming.CALLED.name
    return weapon.light or not weapon.base


def _check_light(creature: Creature, second: Attack) -> Iterator[Refusal]:
    turn = creature.sheet.turn
    if turn.struck_with_light:
        yield refusal("no-bonus/light", who=creature)
    elif not any(_may_be_light(creature, name) for name in turn.attacks):
        yield refusal("not-light/first", who=creature)
    elif not _may_be_light(creature, second.name):
        yield refusal("not-light", weapon=Term(second.name))


def nicks(creature: Creature, second: Attack) -> bool:
    """Ruling: either of the two weapons may be the one with Nick."""
    first = (attack for attack in creature.sheet.attacks if attack.name in creature.sheet.turn.attacks)
    return rules_for(creature).has_masteries and any(attack.mastery == "nick" for attack in (second, *first))


def offhand(
    table: Table,
    attacker: Id,
    target: Id,
    weapon: str | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    mod: Dice | None = None,
    extra: Sequence[Part] = (),
    mastery: str = "",
) -> None:
    """A second weapon, for the bonus action, after the Attack action. Its damage adds no positive modifier."""
    me = table[attacker]
    needs_light = edition_of(table.fight).off_hand_needs_light
    usable = [attack for attack in me.sheet.attacks if attack.melee or (needs_light and attack.light)]
    others = [attack for attack in usable if attack.name not in me.sheet.turn.attacks]
    if needs_light:  # a second of the same kind is not listed again
        others += usable
    others.sort(key=lambda attack: (not attack.light, attack.mastery != "nick"))
    arm = held_weapon(table, attacker, weapon) if weapon else next(iter(others), aiming.melee_weapon(me))
    is_free = mastery == "nick" or nicks(me, arm)
    if not is_free:
        table.require(check_left(me, Spend.BONUS))
    if not me.sheet.turn.attacks:
        table.refuse("attack-first", who=me)
    elif needs_light:
        table.require(_check_light(me, arm))
    table.require(aiming.check_target(table.fight, attacker, target))
    table.require(check_weapon(table.fight, attacker, target, arm))
    strike = aiming.with_weapon(table.fight, attacker, target, arm)
    if mastery:
        strike = _mastered(table, strike, mastery)
    if is_free:
        table.log("effect-acts", who=me, name=Term("Nick"))
    else:
        economy.pay(table, attacker, Spend.BONUS)
    if needs_light:
        edit_turn(table, attacker, struck_with_light=True)
    parts = numbers.weapon_damage(me, arm, offhand=True)
    strikes.resolve(table, strike._replace(parts=parts, called=Called(advantage, disadvantage, mod, extra)))
