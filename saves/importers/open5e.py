"""Monsters of Open5e: its API, versions 1 and 2, and the book files of its repository.

An action is read from its `desc`, which has the figures as printed.
"""

import json
from typing import Any

from rules.core.readers import Record
from saves.importers.checked5e import checked_entry
from saves.importers.fields import Taken, at
from saves.importers.found import Found
from saves.importers.monster5e import Feature, Monster, features

_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_TIMES = {
    "actions": "ACTION",
    "bonus_actions": "BONUS_ACTION",
    "reactions": "REACTION",
    "legendary_actions": "LEGENDARY_ACTION",
}
# Addresses, what it is filed under, and figures that follow from those that are read.
_BOOKKEEPING = {
    "slug", "key", "url", "route", "page_no", "img_main", "illustration", "group", "category", "subcategory", "cr",
    "creaturesets", "crossreferences", "v2_converted_path", "created_at", "spell_list", "spells", "perception",
    "passive_perception", "modifiers", "speed_all", "saving_throws_all", "skill_bonuses_all", "experience_points",
    "proficiency_bonus", "challenge_rating_decimal", "challenge_rating_text", "normal_sight_range",
}  # fmt: skip


def recognises(data: Record) -> bool:
    if "model" in data:
        return bool(data["model"] == "api.monster")
    return (
        "hit_points" in data and "name" in data and ("ability_scores" in data or "strength" in data or "slug" in data)
    )


def _name(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_name, value))
    return str(value.get("name", "") if isinstance(value, dict) else value or "")


def _actions(data: Record, key: str) -> list[Feature]:
    """Version 2 keeps all actions in one list, with their limits beside them."""
    if "ability_scores" not in data:
        return features(data.get(key) or ())
    found = []
    for action in sorted(data.get("actions") or (), key=lambda listed: listed.get("order_in_statblock") or 0):
        limit, cost = action.get("usage_limits") or {}, action.get("legendary_action_cost") or 1
        usage = (
            f"{limit.get('param')}/Day"
            if limit.get("type") == "PER_DAY"
            else f"Recharge {limit.get('param') or 'after a rest'}"
        )
        title = (
            f"{action['name']} ({usage})"
            if limit
            else f"{action['name']} (Costs {cost})"
            if cost > 1
            else action["name"]
        )
        if action.get("action_type", "ACTION") == _TIMES[key]:
            found.append((title, action.get("desc") or ""))
    return found


def read(written: Record) -> Found:
    """A book file wraps each record in `fields`, and keeps its lists as JSON inside a string."""
    pairs = (written.get("fields") or written).items()
    data = Taken(
        {
            key.removesuffix("_json"): json.loads(value or "null") if key.endswith("_json") else value
            for key, value in pairs
        }
    )
    scores, defences, speed = (
        data.get("ability_scores") or data,
        data.get("resistances_and_immunities") or data,
        data.get("speed"),
    )

    def listed(key: str) -> str:
        return _name(defences.get(f"{key}_display") or defences.get(key))

    senses = [
        f"{sense} {data[f'{sense}_range']} ft."
        for sense in ("darkvision", "blindsight", "truesight", "tremorsense")
        if data.get(f"{sense}_range")
    ]
    monster = Monster(
        name=data["name"],
        kind=f"{_name(data.get('size'))} {_name(data.get('type'))}",
        ac=data.get("armor_class"),
        subtype=_name(data.get("subtype")),
        armor=_name(data.get("armor_desc") or data.get("armor_detail")),
        legendary_introduction=_name(data.get("legendary_desc")),
        hp=data["hit_points"],
        hit_dice=data.get("hit_dice") or "",
        speed=", ".join(f"{how} {feet}" for how, feet in speed.items() if type(feet) in (int, float))
        if isinstance(speed, dict)
        else speed or "",
        initiative=data.get("initiative_bonus"),
        scores=[scores.get(score) for score in _SCORES],
        saves=data.get("saving_throws")
        or {score: data[f"{score}_save"] for score in _SCORES if data.get(f"{score}_save") is not None},
        skills=data.get("skill_bonuses") or data.get("skills"),
        resist=listed("damage_resistances"),
        immune=f"{listed('damage_immunities')}; {listed('condition_immunities')}",
        vulnerable=listed("damage_vulnerabilities"),
        senses=data.get("senses") or ", ".join(senses),
        cr=data.get("challenge_rating", data.get("challenge_rating_text")),
        traits=features(data.get("traits") or data.get("special_abilities") or ()),
        actions=_actions(data, "actions"),
        bonus_actions=_actions(data, "bonus_actions"),
        reactions=_actions(data, "reactions"),
        legendary=_actions(data, "legendary_actions"),
    )
    aside = data.lines("alignment", "languages", "environments", "desc")
    source = at(data.get("document"), "name") or data.get("document__title") or ""
    monster.other += data.left({*_BOOKKEEPING, *(key for key in data if key.startswith("document"))})
    return checked_entry(monster, aside=aside)._replace(source=source)
