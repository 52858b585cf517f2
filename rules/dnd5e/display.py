"""What scripts, the rows and the stat block say of a 5e creature, and how hard an encounter is."""

from collections.abc import Iterator

from rules.core.dice import Damage
from rules.core.readers import Record
from rules.core.rolls import added
from rules.dnd5e import numbers, slots
from rules.dnd5e.board_view import board_view
from rules.dnd5e.book import BOOK
from rules.dnd5e.difficulty import difficulty
from rules.dnd5e.menu import may_act_legendary, moves
from rules.dnd5e.sheet import Board, Creature, Fight, Sheet
from rules.dnd5e.stat_block import stat_block
from rules.dnd5e.unplayed import unplayed
from rules.dnd5e.vocabulary import Status
from rules.effects import grounds
from rules.effects.modifiers import zone_of_area
from rules.text.phrase import Phrase, Term, say
from rules.views.hooks import Views, without_their_things
from rules.zones import view
from rules.zones.links import link_names


def creature_state(fight: Fight, creature: Creature) -> Record:
    sheet, attacks = creature.sheet, []
    for attack in sheet.attacks:
        bonus = numbers.attack_mods(creature, attack)
        damage = str(Damage(numbers.weapon_damage(creature, attack))) or None
        attacks.append({"name": attack.name, "bonus": None if bonus is None else added(bonus).flat, "damage": damage})
    return {
        "weapons": [*(attack.name for attack in sheet.attacks), *sheet.carried],
        "attacks": attacks,
        "zone": sheet.zone,
        "heading": sheet.heading,
        "engaged": link_names(fight, creature),
        "death_saves": [sheet.successes, sheet.failures],
        "slots": slots.slots_left(creature),
        "ac_now": numbers.ac_now(fight, creature),
    }


def status(fight: Fight, creature: Creature) -> Iterator[Phrase]:
    sheet = creature.sheet
    if creature.has(Status.DYING):
        yield say("row-death-saves", successes=sheet.successes, failures=sheet.failures)
    if sheet.concentration:
        yield say("just", what=Term(sheet.concentration))
    if sheet.turn.attacks_left:
        yield say("row-attacks-left", n=sheet.turn.attacks_left)
    if sheet.flank:
        yield say("row-flank", target=fight[sheet.flank])
    if sheet.openings:
        yield say("just", what=Term("opening"))
    if sheet.readied:
        yield say("row-readied", text=sheet.readied)
    if sheet.legendary:
        yield say("row-legendary", left=sheet.legendary - sheet.legendary_used, most=sheet.legendary)


def _defence(fight: Fight, creature: Creature) -> Phrase | None:
    return None if creature.ac is None else say("row-ac", ac=numbers.ac_now(fight, creature))


def _areas(fight: Fight) -> list[Record]:
    return [
        {
            "name": lasting.name,
            "by": lasting.holder.name,
            "zone": zone_of_area(BOOK, lasting.holder, lasting.area),
            "inside": [creature.name for creature in grounds.those_inside(BOOK, fight, lasting)],
        }
        for lasting in grounds.lasting_areas(fight)
    ]


def _reminder(fight: Fight) -> Phrase | None:
    ready = [creature for creature in fight.people if may_act_legendary(fight, creature)]
    return say("legendary-ready", who=ready[:3]) if ready else None


VIEWS = Views[Sheet, Board](
    creature_state=creature_state,
    fight_state=lambda fight: {"objects": view.objects_by_zone(fight), "areas": _areas(fight)},
    board=board_view,
    moves=moves,
    stat_block=stat_block,
    defence=_defence,
    unplayed=unplayed,
    status=status,
    has_reaction=lambda fight, creature: numbers.can_react(fight, creature),
    reminder=_reminder,
    difficulty=difficulty,
    public_board=without_their_things,
)
