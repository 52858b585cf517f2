"""What scripts, the rows and the stat block say of a 5e creature, and how hard an encounter is."""

from bisect import bisect_right
from collections.abc import Iterator

from rules.core.dice import Damage
from rules.core.fight import PARTY
from rules.core.readers import Record
from rules.core.rolls import added
from rules.dnd5e import numbers, slots
from rules.dnd5e.board_view import board_view
from rules.dnd5e.book import BOOK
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

# The XP at which an encounter is easy, medium, hard and deadly for one character of each level (Basic Rules, 2014).
_THRESHOLDS = (
    (25, 50, 75, 100), (50, 100, 150, 200), (75, 150, 225, 400), (125, 250, 375, 500),
    (250, 500, 750, 1100), (300, 600, 900, 1400), (350, 750, 1100, 1700), (450, 900, 1400, 2100),
    (550, 1100, 1600, 2400), (600, 1200, 1900, 2800), (800, 1600, 2400, 3600), (1000, 2000, 3000, 4500),
    (1100, 2200, 3400, 5100), (1250, 2500, 3800, 5700), (1400, 2800, 4300, 6400), (1600, 3200, 4800, 7200),
    (2000, 3900, 5900, 8800), (2100, 4200, 6300, 9500), (2400, 4900, 7300, 10900), (2800, 5700, 8500, 12700),
)  # fmt: skip
_MULTIPLIERS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5)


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


def difficulty(fight: Fight) -> Phrase | None:
    foes = [creature.xp for creature in fight.people if creature.side != PARTY and creature.xp]
    levels = [creature.sheet.level for creature in fight.people if creature.side == PARTY]
    if not foes:
        return None
    if not levels or not all(levels):
        return say("xp-only", xp=sum(foes))
    step = bisect_right((1, 2, 3, 7, 11, 15), len(foes)) + (len(levels) < 3) - (len(levels) > 5)
    adjusted = int(sum(foes) * _MULTIPLIERS[step])
    limits = [sum(_THRESHOLDS[min(level, 20) - 1][grade] for level in levels) for grade in range(4)]
    grade = ("trivial", "easy", "medium", "hard", "deadly")[bisect_right(limits, adjusted)]
    return say("xp-and-difficulty", xp=sum(foes), adjusted=adjusted, grade=say(f"grade-{grade}"))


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
