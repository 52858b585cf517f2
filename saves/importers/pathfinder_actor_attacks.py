"""The attacks of an actor of Foundry's pf1. An item holds its actions, or in older versions is one itself."""

import re
from collections.abc import Iterator
from typing import Any

from rules.core.readers import Record
from rules.pathfinder.vocabulary import DAMAGE_KINDS, PHYSICAL
from rules.text.phrase import BadInput
from saves.importers import pathfinder_attacks
from saves.importers.fields import at, flat
from saves.importers.foundry import formulas
from saves.importers.pathfinder_actor import SIZES, Actor, Item
from saves.importers.pathfinder_block import one_line

_IS_RANGED = {"mwak": False, "msak": False, "rwak": True, "twak": True, "rsak": True}
_DICE_BY_SIZE: tuple[str, ...] = ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10")
_DICE_BY_SIZE += tuple(f"{number}d{sides}" for number in (2, 3, 4, 6, 8, 12, 16) for sides in (6, 8))
_SIZE_ROLL = re.compile(r"sizeRoll\( ?([0-9]+), ?([0-9]+)(?:, ?([^,()]+))?(?:, ?\"?(\w)\"?)?\)")
_SAME_STEP = {"2d4": "1d8", "1d12": "2d6"}
_MEDIUM, _MOST_ATTACKS = SIZES.index("med"), 12


def _resized(dice: str, size: int, initial: int) -> str:
    """One step along the table for each size, or two for the larger dice of the larger sizes."""
    if size == initial:
        return dice
    if _SAME_STEP.get(dice, dice) not in _DICE_BY_SIZE:
        raise formulas.UnreadFormula(dice)
    step = _DICE_BY_SIZE.index(_SAME_STEP.get(dice, dice))
    for now in range(initial, size, 1 if size > initial else -1):
        if size > initial:
            step += 1 if now < _MEDIUM or step <= _DICE_BY_SIZE.index("1d6") else 2
        else:
            step -= 1 if now <= _MEDIUM or step <= _DICE_BY_SIZE.index("1d8") else 2
    return _DICE_BY_SIZE[max(0, min(step, len(_DICE_BY_SIZE) - 1))]


def _size_roll(call: re.Match[str]) -> str:
    initial = (call[4] or "M").upper()
    made_for = "FDTSMLHGC".index(initial) if initial.isalpha() else int(initial)
    size = formulas.whole(call[3]) if call[3] else _MEDIUM
    return _resized(f"{call[1]}d{call[2]}", max(0, min(size, len(SIZES) - 1)), made_for)


def _amount(actor: Actor, item: Item, formula: Any, added: int) -> str:
    written = formulas.filled(formula, lambda path: actor.look_up(path, item))
    return formulas.dice(f"{_SIZE_ROLL.sub(_size_roll, written) or 0}{added:+}")


def _parts(action: Record) -> Iterator[tuple[Any, str]]:
    """Each formula, and its type of damage if it has just one."""
    for part in (*(at(action, "damage.parts") or ()), *(at(action, "damage.nonCritParts") or ())):
        formula, kinds = (part[0], part[1:]) if isinstance(part, list) else (part.get("formula"), part)
        words = re.findall("[a-z]+", flat(kinds).lower().replace("electricity", "electric"))
        named = [kind for kind in DAMAGE_KINDS if kind.removesuffix("ity") in words]
        yield formula, named[0] if len(named) == 1 else ""


def _is_secondary(item: Item, action: Record) -> bool:
    marks = (
        action.get("primaryAttack"),
        at(action, "naturalAttack.primaryAttack"),
        at(action, "naturalAttack.primary"),
    )
    return item.kind == "natural" and False in marks


def _enhancement(item: Item, action: Record) -> int:
    own = action.get("enh")
    return int((own.get("value") if isinstance(own, dict) else own) or item.get("enh") or 0)


def _damage(actor: Actor, item: Item, action: Record, *, ranged: bool) -> str:
    held = action.get("held") or item.get("held")
    times = at(action, "ability.damageMult") or {"2h": 1.5, "oh": 0.5}.get(held, 1)
    if _is_secondary(item, action):
        times = at(action, "naturalAttack.secondary.damageMult") or 0.5
    strength = actor.modifier(at(action, "ability.damage") or "")
    if (most := at(action, "ability.max")) is not None:
        strength = min(strength, most)
    added = (int(strength * times) if strength > 0 else strength) + _enhancement(item, action)
    added += actor.bonus("damage", "wdamage", *(("rdamage", "rwdamage") if ranged else ("mdamage", "mwdamage")))
    pieces: list[str] = []
    for formula, kind in _parts(action):
        amount, added = _amount(actor, item, formula, added), 0
        if amount != "0":
            pieces.append(f"{amount} {kind if pieces or kind not in PHYSICAL else ''}".strip())
    return " plus ".join(pieces)


def _first_bonus(actor: Actor, item: Item, action: Record, *, ranged: bool) -> int:
    ability = at(action, "ability.attack") or ""
    if ability == "_default":
        ability = actor.get(f"attributes.attack.{'ranged' if ranged else 'melee'}Ability") or (
            "dex" if ranged else "str"
        )
    total = actor.bab + actor.size_modifier + actor.modifier(ability) + actor.number(action.get("attackBonus"), item)
    total += _enhancement(item, action) or bool(item.get("masterwork"))
    total += actor.bonus(
        "attack", "rattack" if ranged else "mattack", "nattack" if item.kind == "natural" else "wattack"
    )
    if _is_secondary(item, action):
        total += actor.number(at(action, "naturalAttack.secondary.attackBonus") or -5, item)
    return total


def _further_attacks(actor: Actor, item: Item, action: Record) -> list[int]:
    """What each adds to the first one's bonus."""
    listed = [*(action.get("attackParts") or ()), *(at(action, "extraAttacks.manual") or ())]
    further = [actor.number(part[0] if isinstance(part, list) else part.get("formula"), item) for part in listed]
    if at(action, "extraAttacks.type") in ("standard", "advanced"):
        further += [-5 * n for n in range(1, min(4, (actor.bab + 4) // 5))]
    counted = at(action, "formulaicAttacks.count.formula") or at(action, "extraAttacks.formula.count")
    bonus = at(action, "formulaicAttacks.bonus.formula") or at(action, "extraAttacks.formula.bonus")
    numbers = range(1, 1 + min(_MOST_ATTACKS, actor.number(counted, item)))
    return further + [actor.number(bonus, item, formulaicAttack=n, attackCount=n) for n in numbers]


def _attack(actor: Actor, item: Item, action: Record, name: str) -> Record:
    ranged = _IS_RANGED[action["actionType"]]
    first, further = _first_bonus(actor, item, action, ranged=ranged), _further_attacks(actor, item, action)
    row = [first, *(first + more for more in further)][:_MOST_ATTACKS] if any(further) else [first]
    riders = [one_line(note) for note in action.get("effectNotes") or () if isinstance(action["effectNotes"], list)]
    feet = actor.number(at(action, "range.value"), item) if at(action, "range.units") == "ft" else 0
    threat = actor.number(at(action, "ability.critRange") or 20, item)
    attack = pathfinder_attacks.attack(
        pathfinder_attacks.Printed(
            name=name,
            bonus="/".join(f"{bonus:+}" for bonus in row),
            detail=" plus ".join(filter(None, [_damage(actor, item, action, ranged=ranged), *riders])),
            times=1 if any(further) else 1 + len(further),
            touch=bool(action.get("touch")) or action["actionType"].endswith("sak"),
            ranged=ranged,
            increment=feet,
            crit=f"{threat}-20/x{at(action, 'ability.critMult') or 2}",
        )
    )
    return attack | ({"natural": True} if item.kind == "natural" else {})


def actions_of(item: Item) -> list[Record]:
    """Those that roll to hit."""
    return [action for action in item.get("actions") or [item.values] if action.get("actionType") in _IS_RANGED]


def read(actor: Actor) -> Record:
    """Its natural attacks are one routine, and each weapon is another. An attack made from a weapon stands for it."""
    natural: list[Record] = []
    weapons: list[list[Record]] = []
    ranged: list[Record] = []
    made = {item.name for item in actor.of_type("attack")}
    for item in actor.of_type("attack", "weapon"):
        for number, action in enumerate(actions_of(item) if item.type == "attack" or item.name not in made else ()):
            is_ranged = _IS_RANGED[action["actionType"]]
            name = f"{item.name} ({action.get('name')})" if number else item.name
            try:
                attack = _attack(actor, item, action, one_line(name))
            except (BadInput, formulas.UnreadFormula):
                actor.unused.append(f"{name}: {flat(action.get('damage'))}")
                continue
            if is_ranged:
                ranged.append(attack)
            elif item.kind == "natural" and not number:
                natural.append(attack)
            else:
                weapons.append([attack])
    return pathfinder_attacks.arranged([*weapons, natural], ranged)
