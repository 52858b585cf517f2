"""PSRD, the Pathfinder reference document as data: a JSON record of a creature or a spell. Its values are HTML."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.core.readers import Record
from rules.pathfinder.vocabulary import ABILITIES
from rules.text.phrase import say
from saves.importers import pathfinder_spell_entry
from saves.importers.contents import Item, Pending, Skipped
from saves.importers.found import SPELL, Found
from saves.importers.pathfinder_block import one_line, to_entry

# A record's keys, and the labels that a stat block gives them.
_LABELS = {
    **{key: key for key in ("xp", "init", "senses", "aura", "ac", "hp", "dr", "immune", "resist", "sr", "weaknesses")},
    **{key: key for key in ("speed", "melee", "ranged", "space", "reach", "cmb", "cmd", "feats", "skills")},
    **{key: key for key in ("languages", "gear", "boon", "environment", "organization", "treasure", "sex", "mr")},
    **{key: key.replace("_", " ") for key in ("defensive_abilities", "special_attacks", "racial_modifiers")},
    "combat_gear": "combat gear",
    "other_gear": "other gear",
    "special_qualities": "sq",
    "base_attack": "base atk",
    "super_race": "race",
    "level": "class",
    "source": "source",
}
_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_KIND = ("alignment", "size", "creature_type", "creature_subtype")
_SAVES = ("fortitude", "reflex", "will")
_USED = {*_LABELS, *_SCORES, *_KIND, *_SAVES, "name", "cr", "spells", "sections", "description", "body"}
_NOT_OF_THE_GAME = {"type", "subtype", "url", "image", "alt"}
_AFFLICTION = ("save", "onset", "frequency", "effect", "initial_effect", "secondary_effect", "cure")


def recognises(data: Record) -> bool:
    return data.get("type") in ("creature", "spell") and ("source" in data or "url" in data) and "system" not in data


def read(data: Record) -> list[Item]:
    return list(entries(data))


def entries(section: Record, family: Sequence[Record] = ()) -> Iterator[Item]:
    """A family, such as the red dragons, has abilities that its members share. They are inside it, or follow it."""
    name, kind = one_line(section.get("name")) or "?", section.get("type")
    shared = [*family, *_abilities(section)] if kind == "creature" else family
    members: list[Item] = []
    for part in section.get("sections", ()):
        members += entries(part, shared)
        if part.get("type") == "creature" and not part.get("ac"):
            shared = list(_abilities(part))
    if kind == "spell":
        yield Pending(name, partial(_spell, section), SPELL)
    elif kind == "creature" and section.get("ac"):
        yield Pending(name, partial(_creature, section, family))
    elif kind == "creature" and not members:
        yield Skipped(name, say("no-stat-block"))
    yield from members


def _own_sections(section: Record) -> Iterator[Record]:
    return (part for part in section.get("sections", ()) if part.get("type") not in ("creature", "spell"))


def _abilities(section: Record) -> Iterator[Record]:
    for part in _own_sections(section):
        yield from [part] if part.get("type") == "ability" else _abilities(part)


def _words(section: Record) -> str:
    """With all that is under it. A poison's numbers are fields of their own."""
    stated = (f"{key.replace('_', ' ')} {section[key]}" for key in _AFFLICTION if section.get(key))
    course = "; ".join(filter(None, [section.get("contracted"), *stated]))
    inner = (f"{part.get('name') or ''} {_words(part)}" for part in _own_sections(section))
    parts = [section.get("description"), section.get("body"), course and course.rstrip(".") + ".", *inner]
    return one_line(" ".join(filter(None, parts)))


def _ability_line(ability: Record) -> str:
    kinds: Any = ability.get("ability_types", "")
    kind = "Su" if "Supernatural" in str(kinds) else "Sp" if "Spell-Like" in str(kinds) else "Ex"
    return f"{one_line(ability.get('name'))} ({kind}) {_words(ability).rstrip('.')}."


def _paragraphs(section: Record) -> Iterator[str]:
    yield one_line(section.get("description"))
    yield one_line(section.get("body"))
    for part in _own_sections(section):
        if part.get("subtype") == "special_abilities":
            yield from _paragraphs(part)
        elif part.get("type") in ("ability", "affliction"):
            yield _ability_line(part)
        else:
            yield ": ".join(filter(None, [one_line(part.get("name")), _words(part)]))


def _creature(data: Record, family: Sequence[Record]) -> Found:
    def value(key: str) -> str:
        return one_line(data.get(key))

    fields = {label: value(key) for key, label in _LABELS.items() if value(key)}
    fields["fort"] = f"{value('fortitude')}, Ref {value('reflex')}, Will {value('will')}"
    scores = (f"{short} {value(score)}" for short, score in zip(ABILITIES, _SCORES, strict=True))
    fields["str"] = ", ".join(scores).removeprefix("str ")
    for lists in data.get("spells", ()):
        for label, spells in lists.items():
            fields[label] = f"{fields.get(label, '')} {one_line(spells)}".strip()
    kind = " ".join(map(value, _KIND[:3])) + (f" ({value('creature_subtype')})" if value("creature_subtype") else "")
    named, own = " ".join(fields.values()).lower(), {ability.get("name") for ability in _abilities(data)}
    shared = [
        _ability_line(ability)
        for ability in family
        if ability.get("name") not in own and one_line(ability.get("name")).lower() in named
    ]
    unknown = [f"{key}: {value(key)}" for key in data if key not in _USED | _NOT_OF_THE_GAME and value(key)]
    return to_entry(value("name"), value("cr"), kind, fields, [*filter(None, _paragraphs(data)), *shared, *unknown])


def _spell(data: Record) -> Found:
    effects = {one_line(effect.get("name")): one_line(effect.get("text")) for effect in data.get("effects", ())}
    return pathfinder_spell_entry.to_spell(
        pathfinder_spell_entry.Printed(
            name=one_line(data.get("name")),
            levels=one_line(data.get("level_text"))
            or ", ".join(f"{listed['class']} {listed['level']}" for listed in data.get("levels", ())),
            time=one_line(data.get("casting_time")),
            range=one_line(data.get("range")),
            area=effects.pop("Area", ""),
            duration=one_line(data.get("duration")),
            save=one_line(data.get("saving_throw")),
            resistance=one_line(data.get("spell_resistance")),
            aim="; ".join(effects.values()),
            text=_words(data | {"description": None}) or one_line(data.get("description")),
        )
    )
