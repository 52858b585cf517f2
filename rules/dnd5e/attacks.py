"""The Attack action: which weapon, what it costs, and whether it reaches."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.dice import Dice, Part
from rules.core.fight import Id
from rules.core.table import check_left
from rules.dnd5e import distance, movement, numbers, strikes
from rules.dnd5e.numbers import UNARMED, because_if
from rules.dnd5e.sheet import Attack, Creature, Fight, Table, edit_sheet, edit_turn
from rules.dnd5e.vocabulary import Spend
from rules.text.phrase import Refusal, Term, refusal, say
from rules.zones import links
from rules.zones.board import Spot


def check_reach(fight: Fight, attacker: Id, target: Id, attack: Attack) -> Iterator[Refusal]:
    me, foe = fight[attacker], fight[target]
    if target in me.sheet.engaged or attack is strikes.CALLED:
        return
    away = distance.dashes(fight, attacker, target)
    if not attack.range:
        yield refusal("out-of-range/melee" if away else "not-engaged", who=me, target=foe)
    elif away > distance.reach_of(attack.range.long or attack.range.normal):
        yield refusal("out-of-range", what=Term(attack.name), target=foe, distance=distance.distance_word(away))


def next_weapon(fight: Fight, attacker: Id, target: Id) -> Attack:
    """The next unused attack of a Multiattack; else the first melee weapon if linked; else the first that reaches."""
    me = fight[attacker]
    linked = target in me.sheet.engaged
    unused = Counter(me.sheet.multiattack) - Counter(me.sheet.turn.attacks if me.sheet.turn.attacks_left else ())
    routine = [one for name in unused for one in me.sheet.attacks if one.name == name]
    reaching = [one for one in (*routine, *me.sheet.attacks) if not any(check_reach(fight, attacker, target, one))]
    melee = [one for one in reaching if linked and one.melee]
    return next(iter(melee or reaching), None) or strikes.melee_weapon(me)


def held_weapon(table: Table, who: Id, name: str) -> Attack:
    me = table[who]
    weapon = next((one for one in (*me.sheet.attacks, UNARMED) if one.name == name), None)
    if weapon is None:
        table.refuse("not-held", who=me, weapon=Term(name))
        elsewhere = [one.attack for one in table.fight.board.objects]
        elsewhere += [attack for one in table.fight.people for attack in one.sheet.attacks]
        return next((one for one in elsewhere if one.name == name), UNARMED)
    return weapon


def _has_another(table: Table, me: Creature) -> bool:
    """A player who keeps her own sheet is asked once whether she has another attack, and the answer is kept."""
    made = len(me.sheet.turn.attacks)
    if not made or me.sheet.attacks or me.sheet.character_class or me.sheet.lost:
        return False
    if table.purpose == "play" and not table.confirm("another", me.id, say("ask-another", who=me), default=True):
        return False
    edit_sheet(table, me.id, attacks_per_action=made + 1)
    return True


def spend_attack(table: Table, who: Id, name: str) -> None:
    """One action buys all of a creature's attacks."""
    me = table[who]
    turn = me.sheet.turn
    if turn.attacks_left or (Spend.ACTION not in me.left and _has_another(table, me)):
        edit_turn(table, who, attacks=(*turn.attacks, name), attacks_left=max(0, turn.attacks_left - 1))
        return
    table.spend(who, Spend.ACTION)
    edit_turn(table, who, attacks=(name,), attacks_left=(numbers.attacks_per_action(me) or 1) - 1)


def _engages_first(table: Table, attacker: Id, target: Id, weapon: str | None) -> bool:
    """Offer "engage and attack" for a Near foe. Say whether the attack goes on, as an interception may stop it."""
    me, spot = table[attacker], Spot("creature", target)
    blocked = any((*links.check_engage(table.fight, attacker, spot), *movement.check_can_move(me)))
    named = held_weapon(table, attacker, weapon) if weapon else None
    melee = named.melee if named else not me.sheet.attacks or any(one.melee for one in me.sheet.attacks)
    if blocked or not melee or Spend.MOVE not in me.left or not (Spend.ACTION in me.left or me.sheet.turn.attacks_left):
        return True
    table.forewarn("engage-and-attack")
    prompt = say("ask-engage", who=me, target=table[target])
    if table.purpose == "play" and not table.confirm("engage", attacker, prompt, default=True, foreseen=True):
        return True
    movement.engage(table, attacker, spot)
    return target in table[attacker].sheet.engaged and numbers.can_act(table[attacker])


def with_gm_advantage(strike: strikes.Strike, advantage: bool, disadvantage: bool) -> strikes.Strike:
    return strike._replace(
        advantage=[*strike.advantage, *because_if(advantage, "GM")],
        disadvantage=[*strike.disadvantage, *because_if(disadvantage, "GM")],
    )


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
) -> None:
    table.require(strikes.check_target(table.fight, attacker, target))
    if not _engages_first(table, attacker, target, weapon):
        return
    arm = held_weapon(table, attacker, weapon) if weapon else next_weapon(table.fight, attacker, target)
    table.require(check_reach(table.fight, attacker, target, arm))
    spend_attack(table, attacker, arm.name)
    if not weapon and arm is not strikes.CALLED:
        table.forewarn("just", what=Term(arm.name))
    strike = strikes.with_weapon(table.fight, attacker, target, arm, hands)
    strikes.resolve(table, with_gm_advantage(strike, advantage, disadvantage)._replace(gm_mod=mod, extra=extra))


def offhand(
    table: Table,
    attacker: Id,
    target: Id,
    weapon: str | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    mod: Dice | None = None,
    extra: Sequence[Part] = (),
) -> None:
    """A second weapon, for the bonus action, after the Attack action. Its damage adds no positive modifier."""
    me = table[attacker]
    others = [one for one in me.sheet.attacks if one.melee and one.name not in me.sheet.turn.attacks]
    others.sort(key=lambda one: not one.light)
    arm = held_weapon(table, attacker, weapon) if weapon else next(iter(others), strikes.melee_weapon(me))
    table.require(check_left(me, Spend.BONUS))
    if not me.sheet.turn.attacks:
        table.refuse("attack-first", who=me)
    table.require(strikes.check_target(table.fight, attacker, target))
    table.require(check_reach(table.fight, attacker, target, arm))
    table.forfeit(attacker, Spend.BONUS)
    strike = with_gm_advantage(strikes.with_weapon(table.fight, attacker, target, arm), advantage, disadvantage)
    parts = numbers.weapon_damage(me, arm, offhand=True)
    strikes.resolve(table, strike._replace(parts=parts, gm_mod=mod, extra=extra))
