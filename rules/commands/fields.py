"""A creature's fields, as an encounter file, `add` and `set` give them."""

import re
from functools import cache, partial
from typing import Any

from attrs import evolve

from rules.core import readers
from rules.core.dice import parse_dice
from rules.core.effect import Effect, Escape
from rules.core.fight import FOES, PARTY, SIZES, Condition, Creature
from rules.core.odds import average
from rules.core.readers import Reader, Record
from rules.core.ruleset import AnyRuleset
from rules.core.tempers import Temper
from rules.text.matching import plain_minus
from rules.text.phrase import BadInput

# Keys that are Python keywords, and the attributes that hold them.
ATTRIBUTES = {"class": "character_class"}


def _hit_points(value: Any) -> tuple[int | None, int | None]:
    """`31/40` gives what is left and the most. Dice give their average."""
    if readers.is_unknown(value):
        return None, None
    text = plain_minus(readers.text(value))
    if re.fullmatch(r"[0-9]*[dкд][0-9]+( ?[+-] ?[0-9]+)?", text.lower()):
        return max(1, average(parse_dice(text))), None
    left, _, most = re.sub(r"\(.*\)", "", text).partition("/")
    return readers.whole(left), readers.natural(most) if most else None


def _condition(system: AnyRuleset) -> Reader[Condition]:
    reader_of: dict[str, Reader[Any]] = {
        "name": readers.word_of(system.conditions, system.vocabulary),
        "save": lambda value: system.read_save(readers.text(value)),
        "level": readers.within(1, 99),
        "max_hp": readers.whole,
        "kind": readers.text,
        "part_of": readers.text,
        "quiet": readers.yes_no,
        "escape": lambda value: Escape.parse(readers.name(value).lower()),
        "effect": system.fields.effect,
        **dict.fromkeys(("attack", "saves", "ac", "damage"), readers.dice),
    }
    return readers.record(Condition, reader_of, system.vocabulary)


def _named_effect(system: AnyRuleset, value: Any) -> Effect:
    effect = system.fields.effect(value)
    if not effect.name:
        raise BadInput("needs-name", next(iter(value), None))
    return effect


def _alias(value: object) -> str:
    return readers.name(value) if readers.text(value).strip() else ""


def _temper(system: AnyRuleset, value: Any) -> str:
    return str(readers.one_of(tuple(Temper), system.vocabulary)(value)) if readers.text(value) else ""


@cache
def common_fields(system: AnyRuleset) -> dict[str, Reader[Any]]:
    vocabulary = system.vocabulary
    fields: dict[str, Reader[Any]] = {
        "side": readers.word_of((PARTY, FOES), vocabulary),
        "hp": _hit_points,
        "max_hp": readers.maybe(readers.natural),
        "temp_hp": readers.natural,
        "ac": readers.maybe(readers.whole),
        "initiative": readers.maybe(readers.decimal),
        "initiative_bonus": readers.maybe(readers.whole),
        "conditions": readers.list_of(_condition(system)),
        "hidden": readers.yes_no,
        "size": readers.one_of(SIZES, vocabulary),
        "notes": readers.prose,
        "traits": readers.list_of(readers.word_of(system.traits, vocabulary)),
        "effects": readers.list_of(partial(_named_effect, system)),
        "group": readers.text,
        "alias": _alias,
        "tactics": partial(_temper, system),
        "type": readers.text,
        "cr": readers.text,
        "xp": readers.maybe(readers.natural),
        "hit_dice": readers.dice,
    }
    return {key: reader for key, reader in fields.items() if key not in system.fields.unused}


def settable(system: AnyRuleset) -> list[str]:
    return [*common_fields(system), *system.fields.placing, *system.fields.sheet]


def creature_keys(system: AnyRuleset) -> list[str]:
    return ["name", "count", "from", *settable(system)]


def with_fields(system: AnyRuleset, creature: Creature, entry: Record) -> Creature:
    """The creature with these fields read into it. Its place on the board is the system's to arrange."""
    common = readers.read_all(entry, common_fields(system))
    if "hp" in common:
        common["hp"], most = common["hp"]
        if most is not None:
            common.setdefault("max_hp", most)
    own = {ATTRIBUTES.get(key, key): value for key, value in readers.read_all(entry, system.fields.sheet).items()}
    changed = evolve(creature, sheet=evolve(creature.sheet, **own), **common)
    hp, most = changed.hp, changed.max_hp
    if hp is None:
        hp = None if "hp" in common else most
    elif most is None or (hp > most and "max_hp" not in common):
        most = hp if hp > 0 else most
    else:
        hp = min(hp, most)
    return evolve(changed, hp=hp if hp is None else system.rules.lowest_hp(hp), max_hp=most)


def changed_numbers(creature: Creature, entry: Record) -> Record:
    """What the signed numbers of `set` come to. `hp=-5` is no change, as some games count hit points below 0."""
    results: Record = {}
    for key in ("max_hp", "hp", "temp_hp", "ac"):
        written = plain_minus(readers.text(entry[key])) if isinstance(entry.get(key), str) else ""
        if not re.fullmatch(r"\+ ?[0-9]+" if key == "hp" else r"[+-] ?[0-9]+", written):
            continue
        if getattr(creature, key) is None:
            raise BadInput("nothing-to-add-to", who=creature, field=key)
        result = getattr(creature, key) + readers.whole(written)
        most = results.get("max_hp", creature.max_hp)
        results[key] = min(result, most or result) if key == "hp" else max(0, result)
    return results
