"""What scripts, the rows, the stat block and the board say of a Pathfinder fight."""

from collections.abc import Iterator

from rules.core.fight import Id, file_order
from rules.core.readers import Record
from rules.core.squares import square_name
from rules.pathfinder import geometry, movement, numbers, opportunity, spaces, threats, unplayed
from rules.pathfinder.board_view import board_view, loose_things
from rules.pathfinder.menu import moves
from rules.pathfinder.sheet import Board, Creature, Fight, Sheet
from rules.pathfinder.stat_block import stat_block
from rules.pathfinder.vocabulary import ABILITIES, Status
from rules.text.phrase import Phrase, Term, say
from rules.views.hooks import Views, without_their_things


def creature_state(fight: Fight, creature: Creature) -> Record:
    sheet = creature.sheet
    return {
        "ac": numbers.normal_ac(creature),
        "touch_ac": numbers.touch_ac(creature),
        "flat_footed_ac": numbers.flat_footed_ac(creature),
        "ac_now": numbers.ac_now(fight, creature),
        "touch_ac_now": numbers.ac_now(fight, creature, touch=True),
        "flat_footed_ac_now": numbers.ac_now(fight, creature, flat_footed=True),
        "nonlethal": sheet.nonlethal,
        "ability_damage": dict.fromkeys(ABILITIES, 0) | sheet.ability_damage,
        "cmb": numbers.cmb(creature),
        "cmd": numbers.cmd(creature),
        "weapons": [attack.name for attack in sheet.attacks],
        "attacks": [
            {"name": attack.name, "bonus": next(iter(attack.bonus), None), "damage": str(attack.damage) or None}
            for attack in sheet.attacks
        ],
        "at": square_name(sheet.at) if sheet.at else None,
        "speed": movement.speed(fight, creature),
        "moved": sheet.turn.moved if sheet.at else 0,
        "held": list(numbers.held(creature)),
        "engaged": [fight[foe].name for foe in sorted(threats.engaged_with(fight, creature.id), key=file_order)],
    }


def status(fight: Fight, creature: Creature) -> Iterator[Phrase]:
    sheet = creature.sheet
    if sheet.delaying:
        yield say("just", what=Term("delaying"))
    if sheet.readied:
        yield say("row-readied", text=sheet.readied)
    if sheet.casting:
        yield say("row-casting", spell=Term(sheet.casting.spell))
    if sheet.nonlethal:
        yield say("valued", name=Term("nonlethal"), n=sheet.nonlethal)
    yield from (say("signed", name=Term(ability), n=-points) for ability, points in sheet.ability_damage.items())
    if sheet.mount:
        yield say("row-riding", mount=fight[sheet.mount])


def by_nearness(fight: Fight, who: Id) -> list[Creature]:
    me = fight[who]
    mine = spaces.space(fight, me)

    def rank(other: Creature) -> tuple[int, ...]:
        return (
            other.id == who,
            other.side == me.side,
            not other.standing,
            geometry.feet_between(mine, spaces.space(fight, other)),
        )

    return sorted((creature for creature in fight.people if not creature.gone), key=rank)


def _rounds_passed(fight: Fight) -> int:
    first_round = 0 if fight.board.surprise_round else 1
    return max(0, (fight.round or 0) - first_round)


def _reminder(fight: Fight) -> Phrase | None:
    if not fight.started:
        surprised = [creature for creature in fight.people if creature.has(Status.SURPRISED)]
        return say("opening-surprised", who=surprised[:6]) if surprised else say("opening-ambush")
    waiting = [creature for creature in fight.people if creature.sheet.delaying and numbers.can_act(creature)]
    return say("delayers", who=waiting[:3]) if waiting else None


VIEWS = Views[Sheet, Board](
    creature_state=creature_state,
    fight_state=lambda fight: {"objects": loose_things(fight), "seconds": 6 * _rounds_passed(fight)},
    board=board_view,
    moves=moves,
    stat_block=stat_block,
    defence=lambda fight, creature: None if creature.ac is None else say("row-ac", ac=numbers.ac_now(fight, creature)),
    unplayed=unplayed.unplayed,
    status=status,
    has_reaction=lambda fight, creature: not opportunity.bar_to_reacting(fight, creature),
    rounds_passed=_rounds_passed,
    reminder=_reminder,
    public_board=without_their_things,
)
