"""An actor of Foundry's pf1 system, from version 0.7 to 11, put into the words of a stat block."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rules.core.fight import FOES, PARTY, SIZES
from rules.core.readers import Record
from rules.pathfinder.vocabulary import ABILITIES
from saves.importers import pathfinder_actor_attacks, pathfinder_spells
from saves.importers.fields import at, flat
from saves.importers.found import Found, first_number
from saves.importers.pathfinder_actor import Actor, Item
from saves.importers.pathfinder_block import one_line, to_entry

_SKILLS = {
    "stealth": ("ste", "dex"), "perception": ("per", "wis"), "ride": ("rid", "dex"), "escape artist": ("esc", "dex"),
    "bluff": ("blf", "cha"), "sense motive": ("sen", "wis"), "swim": ("swm", "str"), "climb": ("clm", "str"),
}  # fmt: skip
_SENSES = {"dv": "darkvision", "ts": "tremorsense", "bs": "blindsight", "bse": "blindsense", "sc": "scent"}
_WORDS = {
    "electric": "electricity",
    "mindAffecting": "mind-affecting",
    "coldIron": "cold iron",
    "paralyze": "paralysis",
}
_GEAR = ("weapon", "equipment", "consumable", "loot", "container", "implant")
_READ = (*_GEAR, "class", "race", "feat", "buff", "attack", "spell")
_NOTES = ("saveNotes", "acNotes", "srNotes")
_USUAL_SPEED = 30
_MADE_BY_A_CONVERTER = "sbc |"


def recognises(data: Record) -> bool:
    if data.get("type") not in ("character", "npc") or not isinstance(data.get("items"), list):
        return False
    if stated := at(data, "_stats.systemId") or at(data, "flags.exportSource.system"):
        return bool(stated == "pf1")
    records = [data, *(item for item in data["items"] if isinstance(item, dict))]
    marks = ("attributes.naturalAC", "attributes.savingThrows", "bab", "savingThrows.will")
    return any(at(record, f"{own}.{mark}") for record in records for own in ("system", "data") for mark in marks)


def _words(trait: Any) -> str:
    """A list of words, which was once `value` and `custom`."""
    listed = [*(trait.get("value") or ()), trait.get("custom")] if isinstance(trait, dict) else trait
    words = re.split("[;,]", flat(listed))
    return ", ".join(_WORDS.get(word.strip(), word.strip()) for word in words if word.strip())


def _amounts(trait: Any, form: str) -> str:
    """Damage reduction or resistance, which was once plain text."""
    if not isinstance(trait, dict):
        return flat(trait)
    listed = [
        form.format(
            amount=part.get("amount"),
            kinds=_words(part.get("types")).replace(", ", " or " if part.get("operator", True) else " and ") or "-",
        )
        for part in trait.get("value") or ()
    ]
    return ", ".join(filter(None, [*listed, flat(trait.get("custom"))]))


def _senses(senses: Any) -> str:
    if not isinstance(senses, dict):
        return re.sub(r";? ?Perception.*", "", flat(senses))
    feet = {name: at(senses, f"{key}.value") or senses.get(key) for key, name in _SENSES.items()}
    ranged = (f"{name} {n} ft." for name, n in feet.items() if n and not isinstance(n, dict))
    low_light = "low-light vision" if at(senses, "ll.enabled") else ""
    return ", ".join(filter(None, [*ranged, low_light, flat(senses.get("custom"))]))


def _speed(actor: Actor) -> str:
    def feet(how: str) -> int:
        base = actor.get(f"attributes.speed.{how}.base")
        base = _USUAL_SPEED if base is None and how == "land" else int(base or 0)
        return base + actor.bonus(f"{how}Speed", *(["allSpeeds"] if base else []))

    land = feet("land")
    is_slowed = any(item.get("equipmentSubtype") in ("mediumArmor", "heavyArmor") for item in actor.worn())
    flags = ("mediumArmorFullSpeed", "heavyArmorFullSpeed")
    if is_slowed and not any(item.get(f"changeFlags.{flag}") for item in actor.items for flag in flags):
        land -= land // 15 * 5
    others = (f"{how} {feet(how)} ft." for how in ("swim", "climb", "fly", "burrow") if feet(how))
    return ", ".join([f"{land} ft.", *others])


def _hit_points(actor: Actor) -> str:
    """An older version stores what is left. A converter leaves there the most that it had before correcting it."""
    most, offset, left = actor.most_hit_points(), actor.get("attributes.hp.offset"), actor.get("attributes.hp.value")
    if offset is not None:
        left = most + int(offset)
    elif left is None or any(item.name.startswith(_MADE_BY_A_CONVERTER) for item in actor.items):
        left = most
    healing = [
        f"{label} {re.sub(r'^[^0-9]*', '', text)}"
        for label, key in (("regeneration", "regen"), ("fast healing", "fastHealing"))
        if (text := flat(actor.get(f"traits.{key}")))
    ]
    return "; ".join([f"{most} (currently {min(most, int(left))})", *healing])


def _spell_lists(actor: Actor) -> Iterator[tuple[str, str]]:
    books: dict[str, list[Item]] = {}
    for spell in actor.of_type("spell"):
        books.setdefault(spell.get("spellbook") or "primary", []).append(spell)
    for key, spells in sorted(books.items(), key=lambda pair: pair[0] != "spelllike"):
        book = actor.get(f"attributes.spells.spellbooks.{key}") or {}
        tag, is_innate = book.get("class") or "", key == "spelllike"
        level = actor.hit_dice if tag == "_hd" else actor.level_in(tag)
        level += actor.number(at(book, "cl.formula")) + actor.bonus("cl")
        modifier = actor.modifier(book.get("ability") or ("cha" if is_innate else "int"))
        rows = []
        for spell in spells:
            circle = int(spell.get("level") or 0)
            dc = actor.number(book.get("baseDCFormula") or "10 + @sl + @ablMod", sl=circle, ablMod=modifier, cl=level)
            uses = spell.get("preparation.max") or spell.get("preparation.maxAmount") or 1
            row = ("at will" if spell.get("atWill") else f"{uses}/day") if is_innate else str(circle)
            rows.append(pathfinder_spells.Listed(row, one_line(spell.name), 1 if is_innate else int(uses), dc))
        is_prepared = book.get("spellPreparationMode") == "prepared"
        label = "spell-like abilities" if is_innate else f"{tag} spells {'prepared' if is_prepared else 'known'}"
        yield label.strip(), f"(CL {level}) {pathfinder_spells.as_printed(rows)}"


def _names(items: list[Item]) -> str:
    return ", ".join(one_line(item.name) for item in items)


def _fields(actor: Actor) -> dict[str, str]:
    feats = [item for item in actor.of_type("feat") if item.is_in_force]
    special = [item for item in actor.of_type("attack") if not pathfinder_actor_attacks.actions_of(item)]
    ac, touch, flat_footed = actor.armor_classes()
    parts = {"armor": actor.armor(shield=False), "shield": actor.armor(shield=True)}
    parts["deflection"] = actor.by_type("ac").get("deflection", 0)
    sr = actor.number(actor.get("attributes.sr.formula")) + actor.bonus("spellResist")
    scores = (f"{ability} {'-' if actor.score(ability) is None else actor.score(ability)}" for ability in ABILITIES)
    fields = {
        "init": f"{actor.by_ability('init.ability', 'dex') + actor.bonus('init'):+}",
        "senses": _senses(actor.get("traits.senses")),
        "ac": f"{ac}, touch {touch}, flat-footed {flat_footed}"
        f" ({', '.join(f'{n:+} {part}' for part, n in parts.items() if n)})",
        "hp": _hit_points(actor),
        "fort": f"{actor.save('fort', 'con'):+}, Ref {actor.save('ref', 'dex'):+}, Will {actor.save('will', 'wis'):+}",
        "dr": _amounts(actor.get("traits.dr"), "{amount}/{kinds}"),
        "resist": _amounts(actor.get("traits.eres"), "{kinds} {amount}"),
        "immune": ", ".join(filter(None, [_words(actor.get("traits.di")), _words(actor.get("traits.ci"))])),
        "weaknesses": ", ".join(f"vulnerable to {kind}" for kind in _words(actor.get("traits.dv")).split(", ") if kind),
        "sr": str(sr or ""),
        "speed": _speed(actor),
        "special attacks": _names(special).replace("Special Attack: ", ""),
        "str": ", ".join(scores).removeprefix("str "),
        "base atk": f"{actor.bab:+}",
        "cmb": f"{actor.cmb():+}",
        "cmd": f"{actor.cmd()} ({flat(actor.get('attributes.cmdNotes'))})".removesuffix(" ()"),
        "feats": _names([item for item in feats if item.kind in ("feat", "")]),
        "sq": _names([item for item in feats if item.kind not in ("feat", "")]),
        "skills": ", ".join(f"{skill} {actor.skill(*keys):+}" for skill, keys in _SKILLS.items()),
        "languages": _words(actor.get("traits.languages")),
        "class": ", ".join(f"{item.name} {item.get('level')}" for item in actor.of_type("class")),
        "buffs": _names([item for item in actor.of_type("buff") if item.is_in_force]),
        "gear": _names(actor.of_type(*_GEAR)),
    }
    return {label: text for label, text in fields.items() if text} | dict(_spell_lists(actor))


def _kind(actor: Actor) -> str:
    race = next(iter(actor.of_type("race")), Item("", "race", {}))
    kind = re.sub("(?=[A-Z])", " ", flat(race.get("creatureTypes") or race.get("creatureType")) or "humanoid").lower()
    alignment = str(actor.get("details.alignment") or "").removeprefix("t")
    return f"{alignment} {SIZES[actor.size]} {kind} ({flat(race.get('creatureSubtypes') or race.get('subTypes'))})"


def _paragraphs(actor: Actor, *, is_a_monster: bool) -> Iterator[str]:
    for item in actor.of_type("feat", "attack") if is_a_monster else ():
        text, kind = one_line(item.get("description.value")), str(item.get("abilityType"))
        is_its_own = item.kind != "feat" and ":" not in item.name and not text.startswith(_MADE_BY_A_CONVERTER)
        if text and is_its_own and kind in ("ex", "su", "sp"):
            yield f"{re.sub(r' [(].*', '', one_line(item.name))} ({kind.title()}) {text.rstrip('.')}."
    yield from (flat(actor.get(f"attributes.{key}")) for key in _NOTES)
    for item in filter(lambda item: item.is_in_force, actor.items):
        yield from (f"{item.name}: {flat(note.get('text'))}" for note in item.get("contextNotes") or ())
    for item in actor.of_type("attack", "weapon"):
        notes = flat([item.get("attackNotes"), *(action.get("attackNotes") for action in item.get("actions") or ())])
        yield notes and f"{item.name}: {notes}"
    yield from (one_line(actor.get(f"details.{key}.value")) for key in ("biography", "notes"))
    yield from (f"{item.type}: {item.name}" for item in actor.items if item.type not in _READ)
    yield flat([name for name, is_on in (actor.get("attributes.conditions") or {}).items() if is_on])
    yield flat({"energy drain": actor.get("attributes.energyDrain") or None})


def read(data: Record) -> Found:
    actor, is_a_monster = Actor(data), data["type"] == "npc"
    rating = actor.get("details.cr.base")
    fields, attacks = _fields(actor), pathfinder_actor_attacks.read(actor)
    left = [line for line in actor.changes_left() if not re.search(r": (skill\.|bonus[FS]|carry)", line)]
    effects = [flat(effect.get("name") or effect.get("label")) for effect in data.get("effects") or ()]
    other = [*_paragraphs(actor, is_a_monster=is_a_monster), *dict.fromkeys(actor.unused), *left, *effects]
    found = to_entry(
        one_line(data.get("name")),
        str(Fraction(rating).limit_denominator(8)) if rating else "",
        _kind(actor),
        fields,
        list(filter(None, other)),
        attacks,
    )
    damage = {ability: first_number(actor.get(f"abilities.{ability}.damage")) for ability in ABILITIES}
    own = {
        "side": FOES if is_a_monster else PARTY,
        "level": min(99, actor.hit_dice) or None,
        "temp_hp": first_number(actor.get("attributes.hp.temp")) or None,
        "nonlethal": first_number(actor.get("attributes.hp.nonlethal")) or None,
        "ability_damage": {ability: points for ability, points in damage.items() if points},
    }
    return found._replace(entry=found.entry | own)
