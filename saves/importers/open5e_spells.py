"""Spells of Open5e (its API, versions 1 and 2, and its book files) and of the 5e API."""

from rules.core.readers import Record
from saves.importers import spells5e
from saves.importers.fields import at, flat
from saves.importers.found import Found


def _fields(data: Record) -> Record:
    return data["fields"] if isinstance(data.get("fields"), dict) else data


def recognises(data: Record) -> bool:
    own = _fields(data)
    return {"name", "desc", "casting_time", "duration"} <= own.keys() and bool(own.keys() & {"level", "spell_level"})


def _prose(value: object) -> str:
    return " ".join(value) if isinstance(value, list) else str(value or "")


def read(written: Record) -> Found:
    data = _fields(written)
    components = flat(data.get("components", "V"))
    concentration = data.get("requires_concentration", data.get("concentration"))
    spell = spells5e.Spell(
        name=data["name"],
        level=data.get("spell_level", data.get("level")),
        time=", ".join(filter(None, [data["casting_time"].replace("-", " "), data.get("reaction_condition")])),
        range=data.get("range_text") or str(data.get("range") or ""),
        duration=data["duration"],
        text=_prose(data["desc"]),
        higher=_prose(data.get("higher_level")),
        concentration=concentration in (True, "yes"),
        verbal=bool(data.get("requires_verbal_components", data.get("verbal", "V" in components))),
    )
    return spells5e.found(spell, at(data, "document.name") or data.get("document__title") or "")
