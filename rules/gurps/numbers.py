"""The levels that follow from a sheet, with their defaults, and the penalties that follow from the scene."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from rules.core import readers
from rules.core.fight import FOES, GONE, PARTY, Id
from rules.core.memo import per_creature
from rules.core.questions import Question
from rules.core.rolls import Mod, added, mod, mods
from rules.gurps.sheet import Attack, Creature, Fight, Table, edit_sheet
from rules.gurps.vocabulary import ATTRIBUTES, SKILLS, Spend, Status
from rules.text.phrase import Term, say
from rules.zones.links import zone_named

DISABLING = (Status.UNCONSCIOUS, Status.PARALYZED, Status.STUNNED, Status.DAZED, Status.ASLEEP)
CALLED = Attack("own weapon")  # what a creature with no listed attacks fights with
_FOLLOWS = {"per": "iq", "will": "iq", "hearing": "per", "vision": "per", "max_fp": "ht", "fp": "max_fp"}
_BOOSTED_BY = {"dr": "dr", "st": "st", "move": "speed", "dodge": "speed"}  # the `kind` of a spell's condition
_HALVED_BY = {
    "st": (Status.TIRED,),
    "move": (Status.TIRED, Status.REELING),
    "dodge": (Status.TIRED, Status.REELING),
}
_RANGES = (2, 3, 5, 7, 10, 15)


def side_of(creature: Creature) -> str:
    return PARTY if creature.side == PARTY else FOES


@per_creature
def can_act(creature: Creature) -> bool:
    return not creature.has(*GONE, *DISABLING)


def _stated(creature: Creature, name: str) -> Any:
    return creature.sheet.skills.get(name) if name in SKILLS else getattr(creature.sheet, name)


def basic_speed(creature: Creature) -> float:
    speed = creature.sheet.speed
    return (level(creature, "dx") + level(creature, "ht")) / 4 if speed is None else speed


@per_creature
def level(creature: Creature, name: str) -> int:
    """An attribute, a secondary characteristic or a skill: as stated, or else at its default."""
    if (stated := _stated(creature, name)) is not None:
        return int(stated)
    if name in _FOLLOWS:
        return level(creature, _FOLLOWS[name])
    if name == "stealth":
        return max(level(creature, "dx"), level(creature, "iq")) - 5
    if name in ("observation", "tactics"):
        return level(creature, "per") - 5 if name == "observation" else level(creature, "iq") - 6
    if name == "move":
        return int(basic_speed(creature))
    if name == "dodge":
        return int(basic_speed(creature)) + 3 + creature.sheet.reflexes
    if name == "innate attack":
        return level(creature, "dx") - 4
    return 10


def is_known(creature: Creature, name: str) -> bool:
    stated = _stated(creature, name) is not None
    return (
        stated
        or not creature.sheet.bare
        or (name in ("hearing", "vision", "fp") and is_known(creature, _FOLLOWS[name]))
    )


def learn(table: Table, who: Id, *names: str) -> Creature:
    """Ask for the numbers that a creature which is only a name lacks, and keep them."""
    for name in names:
        me = table[who]
        if is_known(me, name) or table.purpose != "play":
            continue
        usual = basic_speed(me) if name == "speed" else level(me, name)
        answer = table.ask(
            Question("number", who=who, kind="number", prompt=say("ask-number", who=me, what=shown(name), usual=usual))
        )
        read = readers.decimal if name == "speed" else readers.whole
        value = read(answer) if answer else usual
        if not answer:
            table.log_secret("number-assumed", who=me, what=shown(name), n=usual)
        if name in SKILLS:
            edit_sheet(table, who, skills=me.sheet.skills | {name: int(value)})
        else:
            learnt: dict[str, Any] = {name: value}  # which field is known only as the rule runs
            edit_sheet(table, who, **learnt)
    return table[who]


def ask_level(table: Table, who: Id, what: Term) -> int:
    """A level that no sheet holds. With no answer it is 10."""
    answer = table.number("skill", who, say("ask-number", who=table[who], what=what, usual=10))
    if answer is None:
        table.log_secret("number-assumed", who=table[who], what=what, n=10)
    return 10 if answer is None else answer


def shown(name: str) -> Term:
    return Term(name.upper() if name in (*ATTRIBUTES, "fp") else name.capitalize())


def is_reeling(creature: Creature) -> bool:
    return creature.hp is not None and creature.max_hp is not None and creature.hp * 3 < creature.max_hp


def is_tired(creature: Creature) -> bool:
    return level(creature, "fp") * 3 < level(creature, "max_fp")


@per_creature
def changes(creature: Creature, name: str) -> list[Mod]:
    """What spells add to a number, and then what each halving takes from it."""
    boost = _BOOSTED_BY.get(name)
    found = [mod(condition.name, condition.level) for condition in creature.conditions if condition.kind == boost]
    for status in _HALVED_BY.get(name, ()):
        if creature.has(status):
            so_far = level(creature, name) + added(found).flat
            found += mods((status, ceil(so_far / 2) - so_far))
    return found


@per_creature
def current(creature: Creature, name: str) -> int:
    """A number as it now stands."""
    return level(creature, name) + added(changes(creature, name)).flat


def injury_per_shock(creature: Creature) -> int:
    return max(1, (creature.max_hp or 0) // 10)


def shock(creature: Creature, injury: int) -> int:
    return 0 if "high pain threshold" in creature.traits else -min(4, injury // injury_per_shock(creature))


def shock_mods(fight: Fight, creature: Creature) -> list[Mod]:
    """Shock is felt on the creature's own turn."""
    return mods(("shock", shock(creature, creature.sheet.injury))) if fight.turn == creature.id else []


def maneuver(fight: Fight, creature: Creature) -> str:
    """The maneuver that is in force. The last one lapses as the next turn begins."""
    return "" if fight.turn == creature.id and Spend.MANEUVER in creature.left else creature.sheet.maneuver


def range_penalty(yards: int) -> int:
    steps = 0
    while yards > _RANGES[steps % 6] * 10 ** (steps // 6):
        steps += 1
    return -steps


def light_penalty(fight: Fight, creature: Creature) -> int:
    return 0 if "dark vision" in creature.traits else fight.board.scene.light


def has_bad_footing(fight: Fight, creature: Creature) -> bool:
    zone = zone_named(fight, creature.sheet.zone)
    return fight.board.scene.footing == "bad" or bool(zone and zone.difficult)


def yards_between(fight: Fight, first: Creature, second: Creature) -> int:
    apart = fight.board.scene.distance or 0
    if first.sheet.zone and second.sheet.zone:
        return 0 if first.sheet.zone == second.sheet.zone else max(0, apart)

    def places(creature: Creature) -> Sequence[tuple[str | None, int]]:
        sheet = creature.sheet
        return [(sheet.zone, 0)] if sheet.zone else [(sheet.heading, sheet.to_go), (sheet.origin, apart - sheet.to_go)]

    mine, theirs = dict(places(first)), dict(places(second))
    if len(mine) == 2 and mine.keys() == theirs.keys():  # both are on the same road
        return max(abs(mine[end] - theirs[end]) for end in mine)
    return max(
        0, min(a + b + (0 if here == there else apart) for here, a in mine.items() for there, b in theirs.items())
    )


@per_creature
def in_hand(creature: Creature) -> list[Attack]:
    sheet = creature.sheet
    if not sheet.attacks and not sheet.lost:
        return [CALLED]
    return sorted(
        (attack for attack in sheet.attacks if attack.natural or attack.name in sheet.held), key=lambda arm: arm.natural
    )


def weapon_skill(creature: Creature, attack: Attack | None) -> int:
    if attack is None:
        return level(creature, "dx")
    return creature.sheet.skills.get("weapon", level(creature, "dx")) if attack.skill is None else attack.skill


def melee_weapon(creature: Creature) -> Attack | None:
    return next((attack for attack in in_hand(creature) if attack.melee), None)
