"""Obsidian notes: `statblock` blocks of Fantasy Statblocks, and `encounter` blocks of Initiative Tracker."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from rules.core.dice import parse_dice
from rules.core.fight import PARTY
from rules.core.odds import average
from rules.core.readers import Record
from rules.text.matching import fold, plain_minus
from rules.text.phrase import BadInput, say
from saves.encounters import yaml_text
from saves.errors import some_of
from saves.importers import pathfinder_block, srd_shelves
from saves.importers.checked5e import checked_entry
from saves.importers.contents import Item, Pending, settle
from saves.importers.fields import Taken
from saves.importers.found import Found, compact, draft, first_number, plain_text
from saves.importers.monster5e import Feature, Monster, features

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
_FRIENDLY = ("ally", "friend", "friendly")
_FLAGS = (*_FRIENDLY, "hidden")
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
    loose = [("?", entry) for entry in entries if isinstance(entry, str)] if isinstance(entries, list) else []
    whole = [("?", entries)] if entries and isinstance(entries, str) else []
    return [(_flat(name), _flat(text)) for name, text in (*pairs, *features(entries), *loose, *whole)]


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
    return pathfinder_block.to_entry(
        _flat(name), _flat(rating), kind, fields | {name.lower(): text for name, text in special}, []
    )


def _statblock(written: Record, earlier: Mapping[str, Found]) -> Found:
    block = {key.lower(): value for key, value in written.items()}
    layout = str(block.get("layout")).lower()
    if "pf1e_stats" in block or "pathfinder 1e" in layout:
        return _pathfinder(block)
    if "abilitymods" in block or re.search("pathfinder 2|pf2", layout):
        raise BadInput("unread-pathfinder-2")
    if "13th age" in layout or re.search(r"\bfate\b", layout):
        raise BadInput("unread-game", game=_flat(block["layout"]))
    bases = [_flat(block.pop(key)) for key in ("monster", "creature", "extends") if block.get(key)]
    if not bases:
        return _monster(block)
    found = _monster({"name": bases[0]} | block)
    changes = compact(found.entry)
    if base := earlier.get(fold(bases[0])):
        return found._replace(entry=base.entry | changes, remarks=base.remarks)
    if fold(bases[0]) in srd_shelves.records("creature"):
        return found._replace(entry={"from": bases[0]} | changes, remarks=[])
    if changes.keys() == {"name"} and changes["name"] == bases[0]:  # the GM's library may have it
        return found._replace(entry=changes, remarks=[])
    return found._replace(remarks=[say("base-missing", who=changes["name"], base=bases[0]), *found.remarks])


def _monster(block: Record) -> Found:
    def take(*keys: str) -> str:
        return "; ".join(filter(None, (_flat(block.pop(key, "")) for key in keys)))

    monster = Monster(
        name=take("name") or "?",
        kind=f"{take('size')} {take('type')}",
        subtype=take("subtype"),
        ac=take("ac"),
        armor=take("ac_class"),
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
        legendary_introduction=take("legendary_description"),
        lair=_features(block.pop("lair_actions", ())),
    )
    for name, text in _features(block.pop("legendary_actions", ())):
        if name == "?":
            monster.legendary_introduction += f" {text}"
        else:
            monster.legendary.append((name, text))
    aside = [f"{key}: {text}" for key in ("alignment", "languages") if (text := take(key))]
    if spells := block.pop("spells", None):
        lines = [
            _flat(spell)
            if not isinstance(spell, dict)
            else " ".join(f"{key}: {_flat(item)}" for key, item in spell.items())
            for spell in spells
        ]
        monster.traits.append(("Spellcasting", " ".join(lines)))
    monster.other = [f"{key}: {_flat(value)}" for key, value in block.items() if key not in _LOOKS and value]
    return checked_entry(monster, aside=aside)


def _named(name: str, changes: Record) -> Found:
    """A creature that the note only names. With numbers of its own it still takes the rest from the SRD."""
    known = {"from": name} if changes.keys() - {"count"} and fold(name) in srd_shelves.records("creature") else {}
    return Found("5e", {"name": name, **known, **changes})


def _creature(item: Any, blocks: dict[str, Found]) -> Found:
    """`[COUNT:] NAME[, HP, AC, INITIATIVE MODIFIER, XP]`, as text, a list or keys."""
    count = "1"
    if isinstance(item, dict) and len(item) == 1 and re.match(r"[0-9]|d[0-9]", key := next(iter(item))):
        count, item = key, item[key]
    elif isinstance(item, str) and (counted := re.fullmatch(r"([0-9]+(?:d[0-9]+)?)(?:: ?| )(\D.*)", item)):
        count, item = counted.groups()
    others: list[str] = []
    if isinstance(item, dict):
        keys = Taken(item)
        name, alias = _flat(keys.get("creature", keys.get("name", "?"))), _flat(keys.get("name", ""))
        values = [keys.get(key, "") for key in ("hp", "ac", "mod", "xp")]
        flags = [key for key in _FLAGS if str(keys.get(key)).lower() == "true"]
        others = keys.left()
    else:
        is_pair = isinstance(item, list) and len(item) == 2 and re.match(r"[^\W\d]", _flat(item[1]))
        if is_pair and _flat(item[1]).lower() not in _FLAGS:  # a creature, and the name to show
            item = [item]
        first, *rest = item if isinstance(item, list) else _flat(item).split(",")
        name, alias = (
            (_flat(first[0]), _flat(first[-1])) if isinstance(first, list) and first else (_flat(first).strip(), "")
        )
        flags = [word for part in rest if (word := _flat(part).strip().lower()) in _FLAGS]
        values = [part for part in rest if _flat(part).strip().lower() not in flags]
    numbers = dict(zip(("hp", "ac", "initiative_bonus", "xp"), map(first_number, values), strict=False))
    changes: Record = {key: value for key, value in numbers.items() if value is not None}
    changes |= {"name": alias} if alias and alias != name else {}
    changes |= {"hidden": True} if "hidden" in flags else {}
    changes |= {"side": PARTY} if set(_FRIENDLY) & set(flags) else {}
    changes["count"] = max(1, average(parse_dice(count)))
    block = blocks.get(fold(name))
    found = block._replace(entry=block.entry | changes) if block else _named(name, changes)
    averaged = [] if count.isdigit() else [say("count-averaged", who=name, dice=count, n=changes["count"])]
    spare = [_flat(value) for place, value in enumerate(values) if place >= 4 or first_number(value) is None]
    return found._replace(unused=[*found.unused, *spare, *others], remarks=[*found.remarks, *averaged])


def _linked(link: str) -> str:
    """The name that a link shows, or else that of its note, without its folder."""
    return link.rpartition("|")[2] if "|" in link else link.rpartition("/")[2].partition("#")[0].removesuffix(".md")


def _documents(text: str) -> Iterator[tuple[str, Record]]:
    if front := re.match(r"(?s)---\n(.*?\nstatblock: *true\b.*?|statblock: *true\b.*?)\n---", text):
        yield from (("statblock", document) for document in yaml_text.load_documents(front[1], 2, lenient=True))
    line, position = 1, 0
    for block in _BLOCK.finditer(text):
        line, position = line + text.count("\n", position, block.start(3)), block.start(3)
        body = re.sub(r"(?m)^(?: ?>)+ ?", "", block[3]) if ">" in block[1] else block[3]
        body = re.sub(
            r"(?<=: )\[\[([^\[\],]*)\]\]|(?<=- )\[\[([^\[\],]*)\]\]",
            lambda link: _linked(link[1] or link[2] or ""),
            body,
        )
        yield from (
            (block[2], document)
            for document in yaml_text.load_documents(body, line, lenient=True)
            if isinstance(document, dict)
        )
    for inline in re.findall(r"`encounter: ?([^`\n]+)`", text):
        pairs = [part.strip().rpartition(": ") for part in inline.split(",")]
        yield "encounter", {"creatures": [{count or "1": _linked(name.strip("[]"))} for count, _, name in pairs]}


def _encounter(block: Record, blocks: dict[str, Found], system: str) -> list[Item]:
    keys = Taken(block)
    listed, players = keys.get("creatures") or [], keys.get("players") or []
    if isinstance(players, str):  # `true` is those of the plugin's settings, which the note does not name
        players = [] if players.lower() in ("true", "false", "none") else players.split(",")
    party = [Found(system, {"name": _flat(player).strip(), "side": PARTY}) for player in players]
    foes = [
        _creature(entry, blocks)._replace(system=system) for entry in (listed if isinstance(listed, list) else [listed])
    ]
    if not foes:
        return []
    made = draft(party + foes, _flat(keys.get("name", "")))
    left_out = [say("not-imported", what=some_of(left))] if (left := keys.left()) else []
    return [made._replace(remarks=[*made.remarks, *left_out])]


def read(text: str) -> list[Item]:
    documents = list(_documents(text))
    blocks: dict[str, Found] = {}
    described: list[Item] = []
    for written in (document for kind, document in documents if kind == "statblock"):
        described += settle(Pending(_flat(written.get("name", "?")), partial(_statblock, written, blocks)))
        if isinstance(last := described[-1], Found):
            blocks[fold(last.entry["name"])] = last
    system = next((block.system for block in blocks.values()), "5e")
    encounters = [document for kind, document in documents if kind != "statblock"]
    drafts = [item for block in encounters for item in _encounter(block, blocks, system)]
    listed = fold(" ".join(_flat(block.get("creatures", "")) for block in encounters))
    if all(name in listed for name in blocks):
        described = [item for item in described if not isinstance(item, Found)]
    return drafts + described
