"""What a creature holds, drops and picks up."""

from collections.abc import Sequence

from rules.core.fight import Id
from rules.gurps.sheet import SHIELD, Creature, Loose, Table, edit_board, edit_sheet
from rules.text.phrase import Term, terms


def belongings(creature: Creature) -> list[str]:
    sheet = creature.sheet
    things = [*(attack.name for attack in sheet.attacks if not attack.natural), *sheet.carries]
    if sheet.block is not None:
        things.append(SHIELD)
    return [thing for thing in dict.fromkeys(things) if thing not in sheet.lost]


def let_fall(table: Table, who: Id, things: Sequence[str]) -> None:
    sheet = table[who].sheet
    weapons = {attack.name: attack for attack in sheet.attacks}
    fallen = [Loose(sheet.zone or sheet.origin, name, weapons.get(name), owner=who) for name in things]
    edit_board(table, objects=(*table.fight.board.objects, *fallen))
    edit_sheet(
        table,
        who,
        held=tuple(thing for thing in sheet.held if thing not in things),
        attacks=tuple(attack for attack in sheet.attacks if attack.name not in things),
        lost=(*sheet.lost, *things),
    )
    if things:
        table.log("drops", who=table[who], thing=terms(things))


def _pick_up(table: Table, who: Id, name: str) -> None:
    me, objects = table[who], list(table.fight.board.objects)
    loose = min(
        (thing for thing in objects if thing.name == name), key=lambda thing: thing.place != me.sheet.zone, default=None
    )
    if loose is None:
        return
    if loose.place != me.sheet.zone:
        table.refuse("not-near", who=me, target=Term(name), zone=Term(loose.place))
    objects.remove(loose)
    edit_board(table, objects=tuple(objects))
    weapons = (loose.attack,) if loose.attack else ()
    attacks = weapons + me.sheet.attacks if name in me.sheet.lost else me.sheet.attacks + weapons
    edit_sheet(table, who, attacks=attacks, lost=tuple(thing for thing in me.sheet.lost if thing != name))


def take_in_hand(table: Table, who: Id, name: str) -> None:
    """It has two hands, so it puts away what it must: a weapon or a tool before its shield."""
    if name not in belongings(table[who]):
        _pick_up(table, who, name)
    sheet = table[who].sheet
    heavy = {attack.name for attack in sheet.attacks if attack.two_handed}
    kept, stowed = [thing for thing in sheet.held if thing != name], []
    while kept and sum(2 if thing in heavy else 1 for thing in (*kept, name)) > 2:
        stowed.append(min(kept, key=lambda thing: thing == SHIELD))
        kept.remove(stowed[-1])
    edit_sheet(table, who, held=(*kept, name))
    table.log("readies-thing", who=table[who], thing=Term(name))
    if stowed:
        table.log("sheathes", who=table[who], thing=terms(stowed))
