"""From an actor and its items to a creature's entry."""

import re
from contextlib import suppress

from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES
from rules.text.matching import fold
from rules.text.phrase import say
from saves.importers import hero5e, spells5e
from saves.importers.actions5e import read_attack
from saves.importers.checked5e import checked_entry
from saves.importers.fields import at, flat
from saves.importers.found import Found, compact
from saves.importers.foundry.activities import Item, written_damage
from saves.importers.foundry.actor import Actor, listed, system
from saves.importers.foundry.formulas import UnreadFormula
from saves.importers.foundry.wording import description
from saves.importers.monster5e import Monster

_SIZES = {"tiny": "tiny", "sm": "small", "med": "medium", "lg": "large", "huge": "huge", "grg": "gargantuan"}
_SKILLS = {
    "acr": "acrobatics", "ani": "animal handling", "arc": "arcana", "ath": "athletics", "dec": "deception",
    "his": "history", "ins": "insight", "itm": "intimidation", "inv": "investigation", "med": "medicine",
    "nat": "nature", "prc": "perception", "prf": "performance", "per": "persuasion", "rel": "religion",
    "slt": "sleight of hand", "ste": "stealth", "sur": "survival",
}  # fmt: skip
_GROUPS = {
    "action": "actions", "bonus": "bonus_actions", "reaction": "reactions", "legendary": "legendary", "lair": "lair",
}  # fmt: skip
_SHAPES = {"radius": "sphere", **{shape: shape for shape in ("cone", "line", "cube", "square", "sphere", "cylinder")}}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_NOT_GEAR = ("feat", "weapon", "spell", "class", "subclass", "race", "background")


def _defences(actor: Actor, key: str) -> str:
    trait = at(actor.data, f"traits.{key}") or {}
    named, passes = listed(trait.get("value")), listed(trait.get("bypasses"))
    physical = ", ".join(kind for kind in _PHYSICAL if kind in named or "physical" in named)
    if physical and ("physical" in named or "mgc" in passes):
        metals = [metal for mark, metal in (("sil", "silvered"), ("ada", "adamantine")) if mark in passes]
        physical += " from nonmagical attacks" + (f" that aren't {metals[0]}" if metals else "")
    others = [word for word in named if word not in (*_PHYSICAL, "physical")]
    return "; ".join(filter(None, [*others, physical, trait.get("custom")]))


def _spell(item: Item) -> spells5e.Spell:
    own, duration = item.own, item.own.get("duration") or {}
    cost = at(own, "activation.value") or at(own, "activation.cost") or 1
    marks = [*item.properties, *listed(own.get("components"))]
    return spells5e.Spell(
        name=item.name,
        level=own.get("level"),
        time=f"{cost} {at(own, 'activation.type')}",
        range=f"{at(own, 'range.value') or ''} {at(own, 'range.units') or ''}",
        duration=f"{duration.get('value') or ''} {duration.get('units') or ''}",
        concentration="concentration" in marks,
        verbal="vocal" in marks,
        text=description(item),
    )


def _agrees(text: str, attack: Record) -> bool:
    """A description that was typed out may have been left behind by a change to the item."""
    printed = read_attack(attack["name"], text) or {}
    dice = [str(figures.get("damage", "")).split()[:1] for figures in (printed, attack)]
    return printed.get("bonus") == attack["bonus"] and dice[0] == dice[1]


def _add_feature(monster: Monster, item: Item, attacks: list[Record]) -> None:
    text, use = description(item), next(iter(item.activities.values())).get("activation") or {}
    group = "traits" if "trait" in item.properties else _GROUPS.get(use.get("type") or "", "traits")
    strike = next(iter(item.of_type("attack")), None)
    if strike and (item.is_weapon or group == "actions") and group not in ("legendary", "reactions"):
        attack = item.attack(strike)
        is_marked = "[[/attack" in str(at(item.own, "description.value")) and read_attack(item.name, text)
        if item.actor.is_hero or not (is_marked or _agrees(text, attack)):
            has_rules = re.search(r"(?i)saving throw|\bDC\b|\bextra\b|\bif the target\b", text)
            attacks.append(attack | ({"text": text} if has_rules else compact({"printed": text})))
            return
        group = "bonus_actions" if group == "bonus_actions" else "actions"
    usage = item.limit()
    if group == "legendary" and (use.get("value") or 1) != 1:
        usage = f"Costs {use['value']} Actions"
    if item.name.startswith("Legendary Resistance") and (times := item.actor.total("resources.legres.max")):
        usage = f"{times}/Day"
    if item.name != "Legendary Actions":
        getattr(monster, group).append(
            (f"{item.name} ({usage})" if usage and "(" not in item.name else item.name, text)
        )


def _stored_save(item: Item) -> Record:
    """The roll that Foundry itself would make, for an ability whose description is not understood."""
    (activity,) = item.of_type("save")
    abilities, shape = at(activity, "save.ability"), at(activity, "target.template") or {}
    save = {"save": abilities, "dc": item.dc(activity), "damage": written_damage(item.damage(activity))}
    if save["damage"] and at(activity, "damage.onSave") == "half":
        save["half"] = True
    keys: Record = {"do": [compact(save)]}
    if shape.get("type") in _SHAPES and (size := item.actor.number(shape.get("size"))):
        keys["area"] = f"{_SHAPES[shape['type']]} {size}"
    else:
        keys["targets"] = item.actor.number(at(activity, "target.affects.count")) or 99
    return keys


def _add_stored_saves(entry: Record, items: list[Item]) -> None:
    saving = {item.name.partition(" (")[0]: item for item in items if len(item.of_type("save", "attack")) == 1}
    for ability in entry["spells"]:
        item = saving.get(ability["name"])
        if (
            item
            and ability.get("ability")
            and "do" not in ability
            and at(next(iter(item.of_type("save")), {}), "save.ability")
        ):
            with suppress(UnreadFormula):  # its text is left to the GM all the same
                ability |= _stored_save(item)


def _add_spells(entry: Record, actor: Actor, spells: list[Item]) -> None:
    """Those that a Spellcasting feature lists are there already, with their limits."""
    known = {fold(spell["name"]) for spell in entry["spells"]}
    casts = {key: cast for item in actor.items for key, cast in (item["system"].get("activities") or {}).items()}
    for item in spells:
        if fold(item.name) not in known:
            known.add(fold(item.name))
            cast = casts.get(str(at(item.document, "flags.dnd5e.cachedFor")).rpartition(".")[2], {})
            uses = actor.number(at(item.own, "uses.max") or at(cast, "uses.max"))
            entry["spells"].append(spells5e.carried(_spell(item)) | ({"uses": uses} if uses else {}))
    if spells:
        slots, used = actor.slots()
        stored = {"spellcasting": actor.spellcasting, "spell_dc": actor.dc(actor.spellcasting), "slots": slots}
        entry |= compact(stored | {"slots_used": used}) | compact({key: entry.get(key) for key in stored})


def _feet(actor: Actor, group: str, keys: tuple[str, ...]) -> str:
    """An effect may name a sense by its old path, beside the new one."""
    values = {
        key: max(actor.total(f"attributes.{group}.{key}"), actor.total(f"attributes.{group}.ranges.{key}"))
        for key in keys
    }
    return ", ".join(f"{key} {feet} ft.".removeprefix("walk ") for key, feet in values.items() if feet)


def _monster(actor: Actor) -> Monster:
    own, kind = actor.data, at(actor.data, "details.type")
    kind = next((race["system"].get("type") for race in actor.of_type("race")), kind)
    most, left = actor.most_hit_points(), at(own, "attributes.hp.value")
    return Monster(
        name=actor.document["name"],
        kind=f"{_SIZES.get(at(own, 'traits.size'), '')} {at(kind, 'value') or (kind if isinstance(kind, str) else '')}",
        subtype=at(kind, "subtype") or "",
        ac=actor.armour_class(),
        hp=most,
        hit_dice=at(own, "attributes.hp.formula") or "",
        speed=_feet(actor, "movement", ("walk", "burrow", "climb", "fly", "swim")),
        initiative=actor.initiative(),
        scores=[actor.score(ability) for ability in ABILITIES],
        saves={ability: actor.save(ability) for ability in ABILITIES if actor.save(ability) != actor.modifier(ability)},
        skills={name: actor.skill(key) for key, name in _SKILLS.items() if at(own, f"skills.{key}.value")},
        resist=_defences(actor, "dr"),
        immune=f"{_defences(actor, 'di')}; {_defences(actor, 'ci')}",
        vulnerable=_defences(actor, "dv"),
        senses=_feet(actor, "senses", ("blindsight", "darkvision", "tremorsense", "truesight")),
        cr=at(own, "details.cr"),
        legendary_introduction=f"It can take {actor.total('resources.legact.max')} legendary actions.",
        stated=compact(
            {
                "proficiency": actor.proficiency,
                "edition": 2024 if actor.is_2024 else None,
                "hp": f"{actor.number(left)}/{most}"
                if most and left is not None and actor.number(left) < most
                else None,
                "temp_hp": actor.total("attributes.hp.temp") or None,
                "conditions": [{"name": "exhaustion", "level": level}]
                if (level := actor.total("attributes.exhaustion"))
                else [],
                "inspiration": at(own, "attributes.inspiration") or None,
            }
        ),
    )


def read(data: Record) -> Found:
    if data.get("type") == "spell":
        nobody = Actor({"name": "caster"})
        return spells5e.found(_spell(Item(nobody, data | {"system": system(data)})))
    actor = Actor(data)
    monster, attacks, passive = _monster(actor), list[Record](), []
    features = [Item(actor, item) for item in actor.of_type("feat", "weapon")]
    for item in features:
        try:
            if actor.is_hero and not item.of_type("attack"):
                passive.append(item.name)
            else:
                _add_feature(monster, item, attacks)
        except UnreadFormula as formula:
            monster.other.append(f"{item.name}: {formula}")
    gear = [item["name"] for item in actor.items if item.get("type") not in _NOT_GEAR]
    worn = [item["name"] for item in actor.of_type("equipment") if item["system"].get("equipped")]
    monster.gear = ", ".join(worn)
    aside = {
        "Alignment": at(actor.data, "details.alignment"),
        "Languages": [at(actor.data, f"traits.languages.{key}") for key in ("value", "custom")],
        "Senses": at(actor.data, "attributes.senses.special"),
        "Gear": [name for name in gear if name not in worn],
    }
    found = checked_entry(
        monster, attacks, [f"{label}: {flat(value)}" for label, value in aside.items() if flat(value)]
    )
    _add_stored_saves(found.entry, features)
    _add_spells(found.entry, actor, [Item(actor, item) for item in actor.of_type("spell")])
    left_to_the_player: list[str] = []
    if actor.is_hero:
        keys, left_to_the_player = hero5e.class_keys(actor.levels, passive)
        hero5e.with_keys(found.entry, keys)
    unread = [name for name in ABILITIES if at(actor.data, f"abilities.{name}") and actor.score(name) is None]
    return found._replace(
        unused=[*found.unused, *dict.fromkeys(actor.unused), *left_to_the_player],
        remarks=[*found.remarks, *(say("could-not-read", who=monster.name, what=name) for name in unread)],
    )
