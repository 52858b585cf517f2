"""The order of turns, and what happens as one begins and ends."""

from rules.core.fight import Id
from rules.effects import triggers
from rules.gurps import casting, hazards, injury, numbers, scene, surprise, unplayed
from rules.gurps.sheet import Creature, Table, Turn, edit_sheet
from rules.gurps.vocabulary import Spend


def initiative(table: Table, who: Id) -> float:
    return numbers.basic_speed(numbers.learn(table, who, "speed"))


def tie_break(creature: Creature) -> tuple[float, ...]:
    return numbers.basic_speed(creature), numbers.level(creature, "dx")


def open_fight(table: Table) -> int:
    if sleepers := [creature.id for creature in table.fight.people if creature.sheet.doing == "sleeping"]:
        scene.wake(table, None, sleepers)
    return 1


def begin_turn(table: Table, who: Id) -> None:
    edit_sheet(table, who, turn=Turn())
    unplayed.remind(table, who)
    triggers.turn_begins(table, who)
    injury.stay_conscious(table, who)


def end_turn(table: Table, who: Id) -> None:
    surprise.recover(table, who)
    hazards.suffer(table, who)
    if not table[who].sheet.turn.cast:
        casting.break_off(table, who)
    sheet = table[who].sheet
    maneuver = "do nothing" if Spend.MANEUVER in table[who].left else sheet.maneuver
    aim = sheet.aim if maneuver == "aim" else None
    evaluate = sheet.evaluate if maneuver == "evaluate" else None
    edit_sheet(table, who, maneuver=maneuver, aim=aim, evaluate=evaluate, injury=sheet.fresh_injury, fresh_injury=0)
