"""The `auto` command: a creature, or a run of its group, plays its own turn."""

from rules.commands import groups
from rules.core import turns
from rules.core.fight import Creature, Id
from rules.core.table import Refused, Table
from rules.tactics.deciding import TacticsDecider
from rules.tactics.games import game_of
from rules.tactics.playing import can_go_on, play_turn
from rules.text.phrase import refusal, terms


def play(table: Table, actor: Id, *, group: bool) -> None:
    me, tactics, gm = table[actor], game_of(table).tactics, table.decider
    if not tactics.has_numbers(me):  # not even a ruling can supply them
        raise Refused(refusal("no-tactics", who=me))
    members = groups.members(table.fight, actor) if group else [actor]

    def plays(creature: Creature) -> bool:
        """The players keep their own reactions, even while one hero is played for them."""
        if creature.in_party:
            return creature.id in members
        return creature.side == me.side and tactics.has_numbers(creature)

    table.decider = TacticsDecider(table, tactics, plays)
    try:
        _play_in_turn(table, members)
    finally:
        table.decider = gm


def _play_in_turn(table: Table, members: list[Id]) -> None:
    """The turn stays with the last of them, or with the first that the GM must play."""
    reminded: set[str] = set()
    for who in members:
        if who != members[0] and not _pass_to(table, who, members):
            return
        if not game_of(table).tactics.has_numbers(table[who]):
            table.log_secret("gang-stops", reason=refusal("no-tactics", who=table[who]).reason)
            return
        if not can_go_on(table, who):
            continue
        me = table[who]
        if not play_turn(table, who).moves:
            if len(members) == 1:
                raise Refused(refusal("no-tactics/idle", who=me))
            table.log_secret("no-tactics/idle", who=me)
        if unplayed := [name for name in game_of(table).unplayed(me) if name not in reminded]:
            reminded.update(unplayed)
            table.log_secret("auto-leaves", who=me, names=terms(unplayed))


def _pass_to(table: Table, who: Id, members: list[Id]) -> bool:
    """Say whether the group goes on. One that fell before its turn, or as it began, is passed over."""
    if table.fight.over or who not in table.fight.creatures or table.fight.turn not in members:
        return False
    if members.index(table.fight.turn) < members.index(who) and not table[who].gone:
        turns.next_turn(table, None)
    return table.fight.turn == who or table[who].gone
