"""Obsidian notes: `statblock` blocks of Fantasy Statblocks, and `encounter` blocks of Initiative Tracker."""

import re
from collections.abc import Iterator
from typing import Any

from rules.core.dice import parse_dice
from rules.core.fight import PARTY
from rules.core.odds import average
from rules.core.readers import Record
from rules.text.matching import fold, plain_minus
from rules.text.phrase import say
from saves.encounters import yaml_text
from saves.importers import srd_shelves, text_pathfinder
from saves.importers.contents import Item
from saves.importers.found import Found, draft, first_number, plain_text
from saves.importers.monster5e import Feature, Monster, features, to_entry

_BLOCK = re.compile(
    r"(?ms)^([> ]*)(?:`{3,}|~{3,}) ?(statblock|encounter|encounter-table) *\n(.*?)(?:^[> ]*(?:`{3,}|~{3,})|\Z)"
)
_LOOKS = {
    "layout",
    "image",
    "source",
    "sources",
    "columns",
    "columnwidth",
    "columnheight",
    "forcecolumns",
    "dice",
    "render",
}
_LOOKS |= {"statblock", "tags", "aliases", "cssclass", "bestiary", "alignment", "subtype", "ac_class", "languages"}
_PATHFINDER = {
    "monster_xp": "xp", "ini": "init", "bab": "base atk", "weak": "weaknesses", "special_qualities": "sq",
    "defensive_abilities": "defensive abilities", "special_attacks": "special attacks",
}  # fmt: skip


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(
            filter(
                None,
                (
                    f"{_flat(key)} {_flat(item)}" if key not in ("name", "desc") else _flat(item)
                    for key, item in value.items()
                ),
            )
        )
    return ", ".join(map(_flat, value)) if isinstance(value, list) else plain_minus(plain_text(str(value)))


def _features(entries: Any) -> list[Feature]:
    pairs = (
        [(entry[0], entry[1:]) for entry in entries if isinstance(entry, list) and len(entry) > 1]
        if isinstance(entries, list)
        else []
    )
    return [(_flat(name), _flat(text)) for name, text in pairs or features(entries)]


def _pathfinder(block: Record) -> Found:
    name, rating, scores = (block.pop(key, "") for key in ("name", "monster_cr", "pf1e_stats"))
    kind, special = f"{block.pop('size', '')} {block.pop('type', '')}", _features(block.pop("special_abilities", ()))
    fields = {_PATHFINDER.get(key, key): _flat(value) for key, value in block.items() if key not in _LOOKS and value}
    fields["str"] = ", ".join(
        f"{name} {score}" for name, score in zip(("", "dex", "con", "int", "wis", "cha"), scores, strict=False)
    ).strip()
    fields["fort"] = re.sub(r"(?i)^fort ", "", fields.pop("saves", ""))
    fields["hp"] = (
        f"{fields.get('hp', '')} ({fields.pop('hd')})" if "hd" in fields and "hp" in fields else fields.get("hp", "")
    )
    fields["senses"] = f"{fields.get('senses', '')}; Perception {fields.pop('perception', '')}"
    return text_pathfinder.to_entry(
        _flat(name), _flat(rating), kind, fields | {name.lower(): text for name, text in special}, []
    )


def _statblock(written: Record) -> Found:
    block = {key.lower(): value for key, value in written.items()}
    if "pf1e_stats" in block or "pathfinder 1e" in str(block.get("layout")).lower():
        return _pathfinder(block)
    if (base := block.get("monster") or block.get("creature") or block.get("extends")) and "stats" not in block:
        changes: Record = {key: first_number(block[key]) for key in ("ac", "hp") if key in block}
        unused = [
            f"{key}: {_flat(value)}"
            for key, value in block.items()
            if key not in {*_LOOKS, *changes, "name", "monster", "creature", "extends"}
        ]
        return _named(_flat(base), {"name": _flat(block.get("name", base)), **changes})._replace(unused=unused)

    def take(*keys: str) -> str:
        return "; ".join(filter(None, (_flat(block.pop(key, "")) for key in keys)))

    monster = Monster(
        name=take("name") or "?",
        kind=f"{take('size')} {take('type')}",
        ac=take("ac"),
        hp=take("hp"),
        hit_dice=take("hit_dice"),
        speed=take("speed"),
        initiative=take("modifier"),
        scores=block.pop("stats", []),
        saves=take("saves"),
        skills=take("skillsaves"),
        resist=take("damage_resistances"),
        immune=take("damage_immunities", "condition_immunities"),
        vulnerable=take("damage_vulnerabilities"),
        senses=take("senses"),
        cr=take("cr"),
        **{key: _features(block.pop(key, ())) for key in ("traits", "actions", "bonus_actions", "reactions")},  # type: ignore[arg-type]
        legendary=[feature for feature in _features(block.pop("legendary_actions", ())) if feature[0] != "?"],
    )
    if spells := block.pop("spells", None):
        lines = [
            _flat(spell)
            if not isinstance(spell, dict)
            else " ".join(f"{key}: {_flat(item)}" for key, item in spell.items())
            for spell in spells
        ]
        monster.traits.append(("Spellcasting", " ".join(lines)))
    monster.other = [f"{key}: {_flat(value)}" for key, value in block.items() if key not in _LOOKS and value]
    return to_entry(monster)


def _named(name: str, changes: Record) -> Found:
    """A creature that the note only names. With numbers of its own it still takes the rest from the SRD."""
    known = {"from": name} if changes.keys() - {"count"} and fold(name) in srd_shelves.records("creature") else {}
    return Found("5e", {"name": name, **known, **changes})


def _creature(item: Any, blocks: dict[str, Found]) -> Found:
    """`[COUNT:] NAME[, HP, AC, INITIATIVE MODIFIER, XP]`, as text, a list or keys."""
    count = "1"
    if isinstance(item, dict) and len(item) == 1 and re.match(r"[0-9]|d[0-9]", key := next(iter(item))):
        count, item = key, item[key]
    if isinstance(item, dict):
        name, alias = _flat(item.get("creature", item.get("name", "?"))), _flat(item.get("name", ""))
        values = [item.get(key, "") for key in ("hp", "ac", "mod", "xp")]
        flags = [key for key in ("ally", "friendly", "hidden") if str(item.get(key)).lower() == "true"]
    else:
        first, *rest = item if isinstance(item, list) else _flat(item).split(",")
        name, alias = (
            (_flat(first[0]), _flat(first[-1])) if isinstance(first, list) and first else (_flat(first).strip(), "")
        )
        flags = [word for part in rest if (word := _flat(part).strip().lower()) in ("ally", "friendly", "hidden")]
        values = [part for part in rest if _flat(part).strip().lower() not in flags]
    numbers = dict(zip(("hp", "ac", "initiative_bonus", "xp"), map(first_number, values), strict=False))
    changes: Record = {key: value for key, value in numbers.items() if value is not None}
    changes |= {"name": alias} if alias and alias != name else {}
    changes |= {"hidden": True} if "hidden" in flags else {}
    changes |= {"side": PARTY} if {"ally", "friendly"} & set(flags) else {}
    changes["count"] = max(1, average(parse_dice(count)))
    block = blocks.get(fold(name))
    found = block._replace(entry=block.entry | changes) if block else _named(name, changes)
    averaged = [] if count.isdigit() else [say("count-averaged", who=name, dice=count, n=changes["count"])]
    spare = [_flat(value) for value in values[len(numbers) :]]
    return found._replace(unused=[*found.unused, *spare], remarks=[*found.remarks, *averaged])


def _documents(text: str) -> Iterator[tuple[str, Record]]:
    if front := re.match(r"(?s)---\n(.*?\nstatblock: *true\b.*?|statblock: *true\b.*?)\n---", text):
        yield from (("statblock", document) for document in yaml_text.load_documents(front[1], 2, lenient=True))
    line, position = 1, 0
    for block in _BLOCK.finditer(text):
        line, position = line + text.count("\n", position, block.start(3)), block.start(3)
        body = re.sub(r"(?m)^(?: ?>)+ ?", "", block[3]) if ">" in block[1] else block[3]
        body = re.sub(
            r"(?<=: )\[\[([^\[\],]*)\]\]|(?<=- )\[\[([^\[\],]*)\]\]",
            lambda link: (link[1] or link[2] or "").rpartition("|")[2],
            body,
        )
        yield from (
            (block[2], document)
            for document in yaml_text.load_documents(body, line, lenient=True)
            if isinstance(document, dict)
        )
    for inline in re.findall(r"`encounter: ?([^`\n]+)`", text):
        pairs = [part.strip().rpartition(": ") for part in inline.split(",")]
        yield "encounter", {"creatures": [{count or "1": name} for count, _, name in pairs]}


def read(text: str) -> list[Item]:
    documents = list(_documents(text))
    described = [_statblock(document) for kind, document in documents if kind == "statblock"]
    blocks = {fold(creature.entry["name"]): creature for creature in described}
    system = described[0].system if described else "5e"
    drafts: list[Item] = []
    named = set()
    for encounter in (document for kind, document in documents if kind != "statblock"):
        listed, players = encounter.get("creatures") or [], encounter.get("players")
        party = (
            [Found(system, {"name": _flat(player), "side": PARTY}) for player in players]
            if isinstance(players, list)
            else []
        )
        foes = [
            _creature(entry, blocks)._replace(system=system)
            for entry in (listed if isinstance(listed, list) else [listed])
        ]
        named |= {fold(foe.entry["name"]) for foe in foes}
        drafts += [draft(party + foes, _flat(encounter.get("name", "")))] if foes else []
    return [*drafts, *described] if blocks.keys() - named else drafts
