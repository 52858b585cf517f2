"""Hands, shields, things on the floor, and doors."""

from collections.abc import Iterator
from typing import Any

from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.squares import Square, square_name
from rules.pathfinder import economy, geometry, mapping, numbers, opportunity, spaces, weapons
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Creature, Fight, Loose, Table, edit_board, edit_sheet
from rules.pathfinder.vocabulary import Spend
from rules.text.phrase import BadInput, Refusal, Term, refusal

SHIELD = "shield"


def _hands_for(creature: Creature, name: str) -> int:
    return 2 if any(attack.name == name and attack.two_handed for attack in creature.sheet.attacks) else 1


def check_hands(creature: Creature, needed: int) -> Iterator[Refusal]:
    sheet = creature.sheet
    full = list(numbers.held(creature))
    if sheet.shield and not sheet.shield_off:
        full.append(SHIELD)
    if not numbers.has_all_at_hand(creature) and sum(_hands_for(creature, thing) for thing in full) + needed > 2:
        yield refusal("hands-full", who=creature, held=[Term(thing) for thing in full])


def _check_held(creature: Creature, item: str) -> Iterator[Refusal]:
    at_hand = (*numbers.held(creature), *(attack.name for attack in numbers.at_hand(creature) if not attack.natural))
    if item not in at_hand and not numbers.keeps_own_sheet(creature):
        yield refusal("not-held", who=creature, weapon=Term(item))


def _check_beside(fight: Fight, creature: Creature, square: Square | None) -> Iterator[Refusal]:
    if square and fight.board.rows and geometry.feet_between(spaces.space(fight, creature), Space(square)) > 5:
        yield refusal("out-of-reach/thing", who=creature, what=square_name(square))


def _without(things: tuple[Any, ...], thing: object) -> tuple[Any, ...]:
    place = things.index(thing) if thing in things else len(things)
    return things[:place] + things[place + 1 :]


def _hold(table: Table, who: Id, item: str) -> None:
    me = table[who]
    if not (numbers.has_all_at_hand(me) and any(attack.name == item for attack in me.sheet.attacks)):
        edit_sheet(table, who, held=(*numbers.held(me), item))


def take_in_hand(table: Table, who: Id, item: str) -> None:
    me = table[who]
    if item in numbers.held(me) and item not in me.sheet.items:
        table.refuse("already-held", who=me, thing=Term(item))
        return
    table.require(check_hands(me, _hands_for(me, item)))
    edit_sheet(table, who, items=_without(me.sheet.items, item))
    _hold(table, who, item)
    table.log("draws", who=me, thing=Term(item))


def draw(table: Table, who: Id, item: str) -> None:
    table.require(economy.check_cost(table.fight, table[who], Spend.MOVE))
    take_in_hand(table, who, item)
    economy.spend(table, who, Spend.MOVE)


def _moves_and_provokes(table: Table, who: Id) -> bool:
    economy.spend(table, who, Spend.MOVE)
    return opportunity.provoke(table, who) is not None


def sheathe(table: Table, who: Id, item: str) -> None:
    me = table[who]
    table.require(_check_held(me, item))
    if _moves_and_provokes(table, who):
        weapon = any(attack.name == item for attack in me.sheet.attacks)
        items = me.sheet.items if weapon else (*me.sheet.items, item)
        edit_sheet(table, who, held=_without(numbers.held(me), item), items=items)
        table.log("sheathes", who=me, thing=Term(item))


def retrieve(table: Table, who: Id, item: str) -> None:
    table.require(check_hands(table[who], 1))
    if _moves_and_provokes(table, who):
        edit_sheet(table, who, pack=_without(table[who].sheet.pack, item))
        _hold(table, who, item)
        table.log("draws", who=table[who], thing=Term(item))


def reload(table: Table, who: Id, item: str) -> None:
    sheet = table[who].sheet
    table.require(_check_held(table[who], item))
    costs = (weapons.reload_cost(attack) for attack in sheet.attacks if attack.name == item)
    economy.spend(table, who, next(costs, None) or Spend.MOVE)
    if opportunity.provoke(table, who) is not None:
        edit_sheet(table, who, unloaded=tuple(name for name in sheet.unloaded if name != item))
        table.log("reloads", who=table[who], thing=Term(item))


def shift_shield(table: Table, who: Id) -> None:
    me = table[who]
    if not me.sheet.shield:
        table.refuse("not-held", who=me, weapon=Term(SHIELD))
    if me.sheet.shield_off:
        table.require(check_hands(me, 1))
    edit_sheet(table, who, shield_off=not me.sheet.shield_off)
    table.log("shield-on" if me.sheet.shield_off else "shield-off", who=me)


def shield(table: Table, who: Id) -> None:
    table.require(economy.check_cost(table.fight, table[who], Spend.MOVE))
    shift_shield(table, who)
    economy.spend(table, who, Spend.MOVE)


def let_fall(table: Table, who: Id, item: str, square: Square | None = None) -> None:
    me = table[who]
    sheet, weapon = me.sheet, next((attack for attack in me.sheet.attacks if attack.name == item), None)
    if not numbers.has_all_at_hand(me):
        edit_sheet(table, who, held=_without(numbers.held(me), item))
    if weapon:
        edit_sheet(table, who, attacks=_without(sheet.attacks, weapon), lost=(*sheet.lost, item))
    bonus = sheet.shield if item == SHIELD else 0
    if bonus:
        edit_sheet(table, who, shield_off=True)
    edit_board(
        table,
        objects=(
            *table.fight.board.objects,
            Loose(item, at=square or sheet.at, attack=weapon, shield=bonus, owner=who),
        ),
    )
    table.log("drops", who=me, thing=Term(item))


def drop(table: Table, who: Id, item: str, square: Square | None = None) -> None:
    me = table[who]
    if item != SHIELD:
        table.require(_check_held(me, item))
    elif not me.sheet.shield_off:
        table.refuse("shield-is-on", who=me)
    table.require(_check_beside(table.fight, me, square))
    economy.spend(table, who, Spend.FREE)
    let_fall(table, who, item, square)
    if item == SHIELD:
        _fit_shield(table, who, 0)


def _fit_shield(table: Table, who: Id, bonus: int) -> None:
    """A stated AC holds the shield, so it changes with the shield that the creature owns."""
    me = table[who]
    sheet, change = me.sheet, bonus - me.sheet.shield
    flat = None if sheet.flat_footed_ac is None else sheet.flat_footed_ac + change
    table.put(evolve(table[who], ac=None if me.ac is None else me.ac + change))
    edit_sheet(table, who, shield=bonus, shield_off=bool(bonus), flat_footed_ac=flat)


def take(table: Table, who: Id, object: str) -> None:
    fight, me = table.fight, table[who]
    named = [loose for loose in fight.board.objects if loose.name == object]
    loose = min(named, key=lambda thing: geometry.feet_between(spaces.space(fight, me), Space(thing.at or (0, 0))))
    table.require(_check_beside(fight, me, loose.at))
    hands = 2 if loose.attack and loose.attack.two_handed else 1
    table.require(check_hands(me, 0 if loose.shield else hands))
    if not _moves_and_provokes(table, who):
        return
    edit_board(table, objects=_without(fight.board.objects, loose))
    if loose.attack and not numbers.keeps_own_sheet(me):
        sheet = table[who].sheet
        attacks = (loose.attack, *sheet.attacks) if object in sheet.lost else (*sheet.attacks, loose.attack)
        edit_sheet(table, who, attacks=attacks, lost=_without(sheet.lost, object))
    if loose.shield:
        _fit_shield(table, who, loose.shield)
    elif not (loose.attack and numbers.has_all_at_hand(me)):
        edit_sheet(table, who, held=(*numbers.held(me), object))
    table.log("takes", who=me, thing=Term(object))


def doors_beside(fight: Fight, creature: Creature, sign: str) -> list[Square]:
    (x, y), width = spaces.space(fight, creature)
    return [at for at in Space((x - 1, y - 1), width + 2).squares if geometry.sign(fight.board.rows, at) == sign]


def _work_door(table: Table, who: Id, square: Square | None, before: str, after: str) -> None:
    fight, me = table.fight, table[who]
    if fight.board.rows and square is None:
        doors = doors_beside(fight, me, before)
        if len(doors) != 1:
            raise BadInput("needs-square")
        square = doors[0]
    if square and geometry.sign(fight.board.rows, square) != before:
        table.refuse("no-door", square=square_name(square), door=Term("door" if before == "+" else "open door"))
    table.require(_check_beside(fight, me, square))
    table.require(economy.check_cost(fight, me, Spend.MOVE))
    mapping.set_signs(table, [square] if square else [], after)
    economy.spend(table, who, Spend.MOVE)
    table.log("opens-door" if after == "/" else "shuts-door", who=me, square=square_name(square) if square else "")


def open_door(table: Table, who: Id, square: Square | None = None) -> None:
    _work_door(table, who, square, "+", "/")


def shut_door(table: Table, who: Id, square: Square | None = None) -> None:
    _work_door(table, who, square, "/", "+")
