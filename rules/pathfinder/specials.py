"""Reading the universal monster rules from a stat block's own words. What cannot be read whole is left to the GM."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.core.dice import Damage, Dice, Part, parse_damage, parse_dice
from rules.core.effect import (
    ApplyStep,
    Clause,
    DrainStep,
    Duration,
    Effect,
    Quantity,
    RemoveStep,
    SaveStep,
    Step,
    Trigger,
)
from rules.core.fight import SIZES
from rules.core.values import SELF, Area
from rules.pathfinder.sheet import Attack, Channel, Creature, Special, Spell
from rules.pathfinder.vocabulary import ABILITIES, DAMAGE_KINDS, SAVES, VOCABULARY, Status
from rules.text.matching import known_word, plain_minus

RIDERS = ("grab", "trip", "poison", "paralysis")
_NAMES = (*RIDERS, "pounce", "ferocity", "constrict", "rend", "breath weapon")
_DICE = r"[1-9][0-9]?d[1-9][0-9]?(?: ?[+-] ?[0-9]{1,3})?"
_AMOUNT = rf"(?:{_DICE}|[0-9]{{1,3}})"
_KIND = "|".join(DAMAGE_KINDS)
_SCORE = "|".join(ABILITIES)
_RECOVERING = "recovering from poison"


class Rend(NamedTuple):
    hits: int
    weapon: str
    damage: Damage


def split(text: str) -> list[str]:
    """At the commas and semicolons that are outside brackets."""
    items, depth = [""], 0
    for sign in plain_minus(text):
        depth = max(0, depth + {"(": 1, ")": -1}.get(sign, 0))
        if sign in ",;" and not depth:
            items.append("")
        else:
            items[-1] += sign
    return [item.strip() for item in items if item.strip()]


def read(text: str) -> Special:
    special = Special.parse(text)
    return Special(known_word(special.name, _NAMES, VOCABULARY) or special.name, special.detail)


def find(creature: Creature, name: str) -> Special | None:
    return next((special for special in creature.sheet.special if special.name == name), None)


def has(creature: Creature, name: str) -> bool:
    return name in creature.traits or find(creature, name) is not None


def described(creature: Creature, rider: Special) -> Special:
    """An attack's `plus poison` has its numbers among the creature's specials."""
    return rider if rider.detail else find(creature, rider.name) or rider


def grabbing_attack(creature: Creature) -> Attack | None:
    return next((arm for arm in creature.sheet.attacks if any(rider.name == "grab" for rider in arm.plus)), None)


def can_grab(creature: Creature, grab: Special, foe: Creature) -> bool:
    """One no larger than itself, unless its stat block names a size."""
    largest = next((size for size in SIZES if size in grab.detail.lower()), creature.size)
    return SIZES.index(foe.size) <= SIZES.index(largest)


def _dc(text: str) -> int | None:
    found = re.search(r"\bdc ?([0-9]{1,2})", text)
    return int(found[1]) if found else None


def _save(text: str, usual: str) -> str:
    return next((save for save in SAVES if re.search(rf"\b{save}(?:itude|lex)?\b", text)), usual)


def _damage(text: str) -> Damage | None:
    """Dice, perhaps with a type and more dice, and nothing else."""
    part = rf"{_AMOUNT}(?: (?:{_KIND}))?(?: damage)?"
    return parse_damage(text) if re.fullmatch(rf"{part}(?: (?:plus|and) {part}){{0,3}}", text) else None


def constrict(special: Special) -> Damage | None:
    return _damage(re.sub(r"^[a-z ]+, ", "", special.detail.lower()))


def rend(special: Special) -> Rend | None:
    found = re.fullmatch(r"([2-9]) ([^\W\d][^,+]*?)(?: [+-][0-9]+)?, (.+)", special.detail.lower())
    damage = _damage(found[3]) if found else None
    return Rend(int(found[1]), found[2].removesuffix("s"), damage) if found and damage else None


def _sneak_attack(special: Special) -> Dice | None:
    found = re.fullmatch(rf"sneak attack \(?\+?({_DICE})\)?", str(special))
    return parse_dice(found[1]) if found else None


def sneak_attack(creature: Creature) -> Dice | None:
    return next(filter(None, map(_sneak_attack, creature.sheet.special)), None)


def _channel(special: Special) -> Channel | None:
    text = str(special).lower()
    energy, dice = re.match("channel (positive|negative) energy", text), re.search(_DICE, text)
    uses = re.search("([0-9]{1,2})/day", text)
    return Channel(energy[1], parse_dice(dice[0]), _dc(text), int(uses[1]) if uses else 0) if energy and dice else None


def channel(creature: Creature) -> Channel | None:
    return creature.sheet.channel or next(filter(None, map(_channel, creature.sheet.special)), None)


@lru_cache(maxsize=256)
def breath(special: Special) -> Spell | None:
    text = special.detail.lower()
    area = re.search(r"([0-9]{1,3})[- ](?:ft|foot|feet)\.?[- ](cone|line)", text)
    damage = re.search(rf"({_DICE}) (?:points of )?({_KIND})\b", text)
    if special.name != "breath weapon" or not area or not damage or _dc(text) is None:
        return None
    every, daily = re.search(rf"every ({_AMOUNT}) rounds", text), re.search("([1-9])/day|once per day", text)
    return Spell(
        "Breath weapon",
        range=SELF,
        area=Area(area[2], int(area[1])),
        save=_save(text, "ref"),
        dc=_dc(text),
        half="negates" not in text,
        damage=Damage([Part(parse_dice(damage[1]), damage[2])]),
        ability=True,
        uses=int(daily[1] or 1) if daily else 0,
        recharge=parse_dice(every[1] if every else "1d4") if every or not daily else None,
        text=special.detail if re.search(r"\b(plus|and)\b", text) else "",
    )


def _paralysis(text: str) -> Step | None:
    lasts = re.search(rf"\b({_AMOUNT}) (round|minute|hour)", text)
    if not lasts or _dc(text) is None:
        return None
    held = ApplyStep(apply=Status.PARALYZED, lasts=Duration(parse_dice(lasts[1]), lasts[2]))
    spared = (Clause("is", ("elf",), negated=True),) if "elves are immune" in text else ()
    return SaveStep(save=(_save(text, "fort"),), dc=_dc(text), fail=(held,), when=spared)


def _poison_effect(text: str) -> tuple[Step, ...]:
    """Nothing unless all of it is damage to ability scores."""
    stated = re.search(r"\beffect:? ([^;]*)", text) or re.search(rf"({_AMOUNT} (?:{_SCORE})[^;,]*)", text)
    pieces = re.split(" and |, | plus ", stated[1].partition(", cure")[0].strip(" .")) if stated else []
    found = [re.fullmatch(rf"({_AMOUNT}) ({_SCORE})[a-z]*(?: damage)?", piece) for piece in pieces]
    steps = tuple(DrainStep(drain=Quantity(parse_dice(piece[1])), score=piece[2]) for piece in found if piece)
    return steps if len(steps) == len(pieces) else ()


def _poison(text: str) -> Step | None:
    effect, cure = _poison_effect(text), re.search(r"cure:? ([0-9]+) (consecutive )?save", text)
    rounds = re.search(r"1/(?:round|rd\.?)(?: for ([0-9]{1,2}) (?:round|rd))?", text)
    if not effect or not rounds or _dc(text) is None or "onset" in text or (cure and int(cure[1]) > 2):
        return None
    cured: tuple[Step, ...] = (RemoveStep(remove=("this",)),) if cure else ()
    setback: tuple[Step, ...] = ()
    if cure and int(cure[1]) == 2:
        cured = (
            RemoveStep(remove=("this",), when=(Clause("has", (_RECOVERING,)),)),
            ApplyStep(apply=_RECOVERING, quiet=True, when=(Clause("has", (Status.POISONED,)),)),
        )
        setback = (RemoveStep(remove=(_RECOVERING,)),) if cure[2] else ()
    save = (_save(text, "fort"),)
    tick = SaveStep(save=save, dc=_dc(text), fail=effect + setback, success=cured)
    triggers = Trigger(("turn-start",), (tick,)), Trigger(("ends",), (RemoveStep(remove=(_RECOVERING,)),))
    lasts = Duration(parse_dice(rounds[1]), "round") if rounds[1] else Duration()
    poisoned = ApplyStep(apply=Status.POISONED, lasts=lasts, effect=Effect(triggers=triggers))
    return SaveStep(save=save, dc=_dc(text), fail=(poisoned, *effect))


@lru_cache(maxsize=256)
def affliction(special: Special) -> Step | None:
    """The save against a poison or a paralysis, with all that follows a failure."""
    reader = {"poison": _poison, "paralysis": _paralysis}.get(special.name)
    return reader(special.detail.lower()) if reader else None


def _channel_resistance(special: Special) -> int:
    found = re.fullmatch(r"channel resistance \+?([0-9]{1,2})", special.name)
    return int(found[1]) if found else 0


def channel_resistance(creature: Creature) -> int:
    return max(map(_channel_resistance, creature.sheet.special), default=0)


def is_played(special: Special) -> bool:
    if special.name in ("grab", "trip", "pounce", "ferocity") or _channel_resistance(special):
        return True
    if special.name == "constrict":
        return constrict(special) is not None
    if special.name == "rend":
        return rend(special) is not None
    return bool(affliction(special) or breath(special) or _sneak_attack(special) or _channel(special))
