"""Flanking, closing, Dodge, Help and Ready."""

from rules.core import conditions, turns
from rules.core.fight import Condition, Id
from rules.dnd5e import economy
from rules.dnd5e.aiming import has_reach
from rules.dnd5e.book import live_links
from rules.dnd5e.sheet import Table, edit_sheet, edit_turn
from rules.dnd5e.vocabulary import Spend, Status
from rules.zones.links import check_linked


def flank(table: Table, who: Id, target: Id) -> None:
    """The first to flank only declares it. An ally who then joins has advantage until its turn ends."""
    me, foe = table[who], table[target]
    table.require(check_linked(table.fight, who, target))
    partners = [foe for foe in live_links(table.fight, target) if foe.side == me.side and foe.id != who]
    if not partners:
        table.refuse("no-flank-partner", who=me, target=foe)
    table.spend(who, Spend.MOVE)
    if leaders := [creature for creature in partners if creature.sheet.flank == target]:
        edit_turn(table, who, flanking=target)
        table.forewarn("flank-joins", who=leaders)
        table.log("joins-flank", who=me, target=foe)
    else:
        edit_sheet(table, who, flank=target)
        table.forewarn("flank-with", who=partners)
        table.log("declares-flank", who=me, target=foe)


def close(table: Table, who: Id, target: Id) -> None:
    table.require(check_linked(table.fight, who, target))
    if not has_reach(table[target]) or target in table[who].sheet.closed:
        table.refuse("nothing-to-close", who=table[who], target=table[target])
    economy.pay(table, who, Spend.BONUS)
    edit_sheet(table, who, closed=(*table[who].sheet.closed, target))
    table.log("closes", who=table[who], target=table[target])


def dodge(table: Table, who: Id) -> None:
    economy.pay(table, who, Spend.ACTION)
    conditions.give(table, who, Condition(Status.DODGING, conditions.until(table.fight, "start", who)))


def help_against(table: Table, who: Id, target: Id) -> None:
    """The next ally to attack that foe has advantage, until the helper's next turn."""
    table.require(check_linked(table.fight, who, target))
    economy.pay(table, who, Spend.ACTION)
    edit_sheet(table, target, distracted_by=(*table[target].sheet.distracted_by, who))
    table.log("helps", who=table[who], target=table[target])


def ready(table: Table, who: Id, text: str) -> None:
    economy.pay(table, who, Spend.ACTION)
    edit_sheet(table, who, readied=text)
    table.log_secret("readies", who=table[who], text=text)


def trigger(table: Table, _: Id | None, who: Id) -> None:
    if not table[who].sheet.readied or who == table.fight.turn:
        table.refuse("not-readied", who=table[who])
    table.require(turns.check_able(table.fight, table.system, who))
    table.spend(who, Spend.REACTION)
    edit_sheet(table, who, readied="")
    turns.interrupt(table, who, Spend.MOVE, Spend.ACTION)
