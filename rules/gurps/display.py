"""What scripts, the rows, the stat block and the board say of a GURPS fight."""

from collections.abc import Iterator

from attrs import asdict

from rules.core.readers import Record
from rules.gurps import missiles, numbers, scene, spellbook, unplayed
from rules.gurps.board_view import board_view, public_board
from rules.gurps.menu import moves
from rules.gurps.sheet import Board, Creature, Fight, Sheet
from rules.gurps.stat_block import held, known_level, stat_block
from rules.gurps.vocabulary import ATTRIBUTES, Status
from rules.text.phrase import Phrase, Term, say, terms
from rules.views.hooks import Views
from rules.views.state import plain_number
from rules.zones import links, view


def _shock(creature: Creature) -> int:
    return numbers.shock(creature, creature.sheet.injury + creature.sheet.fresh_injury)


def creature_state(fight: Fight, creature: Creature) -> Record:
    sheet = creature.sheet
    speed = numbers.basic_speed(creature) if numbers.is_known(creature, "speed") else None
    return {
        **{name: known_level(creature, name) for name in (*ATTRIBUTES, "per", "will", "fp", "dodge", "move")},
        "initiative": plain_number(speed if creature.initiative is None else creature.initiative),
        "speed": plain_number(speed),
        "dr": numbers.current(creature, "dr"),
        "weapons": [attack.name for attack in sheet.attacks],
        "attacks": [
            {"name": attack.name, "bonus": attack.skill, "skill": attack.skill, "damage": str(attack.damage) or None}
            for attack in sheet.attacks
        ],
        "doing": sheet.doing,
        "posture": sheet.posture,
        "held": held(creature),
        "maneuver": sheet.maneuver,
        "shock": _shock(creature),
        "zone": sheet.zone,
        "heading": sheet.heading,
        "yards": sheet.to_go,
        "engaged": links.link_names(fight, creature),
    }


def fight_state(fight: Fight) -> Record:
    stated = {
        key: list(value) if isinstance(value, tuple) else value for key, value in asdict(fight.board.scene).items()
    }
    return {"objects": view.objects_by_zone(fight), "scene": stated | scene.penalties(fight)}


def defence(fight: Fight, creature: Creature) -> Phrase | None:
    dodge = known_level(creature, "dodge")
    return None if dodge is None else say("row-dodge", n=dodge)


def status(fight: Fight, creature: Creature) -> Iterator[Phrase]:
    sheet = creature.sheet
    words = [] if fight.started else [sheet.doing]
    if sheet.posture != "standing":
        words.append(sheet.posture)
    if numbers.maneuver(fight, creature) not in ("", "do nothing", "attack", "move", "ready", "change posture"):
        words.append(sheet.maneuver)
    yield from (say("just", what=Term(word)) for word in words)
    if _shock(creature):
        yield say("signed", name=Term("shock"), n=_shock(creature))
    if numbers.is_known(creature, "fp") and numbers.level(creature, "fp") < numbers.level(creature, "max_fp"):
        yield say("row-fp", n=numbers.level(creature, "fp"), most=numbers.level(creature, "max_fp"))
    if casting := sheet.casting:
        turns = spellbook.turns_to_cast(casting.spell, casting.total)
        yield say("row-casting", spell=Term(casting.spell.name), n=casting.turns, turns=turns)
    if missile := missiles.as_attack(creature):
        yield say("spaced", parts=[Term(missile.name), missile.damage.shown])
    if numbers.current(creature, "dr") and fight.started:
        yield say("valued", name=Term("DR"), n=numbers.current(creature, "dr"))
    if sheet.to_go:
        yield say("yards-left", n=sheet.to_go)
    if not fight.started and sheet.held:
        yield say("just", what=terms(sheet.held))
    elif fight.started and not numbers.in_hand(creature) and not sheet.missile:
        yield say("empty-handed")


def _reminder(fight: Fight) -> Phrase | None:
    if fight.started:
        return None
    return say("scene-settled" if any(creature.has(Status.SURPRISED) for creature in fight.people) else "scene-open")


VIEWS = Views[Sheet, Board](
    creature_state=creature_state,
    fight_state=fight_state,
    unplayed=unplayed.features,
    board=board_view,
    moves=moves,
    stat_block=stat_block,
    defence=defence,
    status=status,
    has_reaction=lambda fight, creature: numbers.can_act(creature) and numbers.maneuver(fight, creature) == "wait",
    reminder=_reminder,
    public_board=public_board,
)
