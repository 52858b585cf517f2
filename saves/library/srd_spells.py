"""The SRDs' spells as encounter entries: the header from the dependency, and the mechanics from our own files.

An entry in `spells/` or `spells_2024/` is in the notation of effects, and overrides the header. It may also have one of
two marks, and then the SRD's text is shown at the casting: `left_out` says what is not played, and `no_fight` why no
fight turns on it. Two short ways of writing are these files' own:

- `as_2014: true` is the 2014 entry of that name, with whatever other keys are given in place of its own.
- An option of a `choose` that has `each: [fire, cold]` in place of its name is one option for each word, which stands
  wherever it has a `$`.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

from rules.core.readers import Record
from rules.text.matching import fold
from saves.encounters.yaml_text import load_documents

_FOLDERS = {2014: "spells", 2024: "spells_2024"}
_TIME = re.compile(r"(?:1 )?(action|bonus|reaction)", re.IGNORECASE)
_FEET = {"feet": 1, "mile": 5280}
_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}


@cache
def _unparsed(year: int, level: int) -> dict[str, str]:
    """Each entry of a level as text, since parsing them all would slow the start."""
    file = Path(__file__).parent / _FOLDERS[year] / f"level_{level}.yaml"
    entries = re.split(r"\n(?=[A-Z])", file.read_text(encoding="utf-8"))
    return {fold(entry.partition(":")[0]): entry for entry in entries}


def written(name: str, level: int, year: int) -> Record:
    """An entry as its file has it."""
    entry: Record = next(iter(load_documents(_unparsed(year, level)[fold(name)])[0].values()))
    return entry


def _spelt_out(value: Any, word: str = "$") -> Any:
    if isinstance(value, dict):
        return {key: _spelt_out(item, word) for key, item in value.items()}
    if not isinstance(value, list):
        return value.replace("$", word) if isinstance(value, str) else value
    items = []
    for item in value:
        if isinstance(item, dict) and "each" in item:
            items += [{"name": each, "do": _spelt_out(item["do"], each)} for each in item["each"]]
        else:
            items.append(_spelt_out(item, word))
    return items


def mechanics(name: str, level: int, year: int = 2014) -> Record:
    entry: Record = _spelt_out(written(name, level, year))
    return mechanics(name, level) | entry if entry.pop("as_2014", False) else entry


def _header(data: Record) -> Record:
    time = _TIME.match(data["casting_time"])
    header: Record = {"name": data["name"], "level": data["level"], "time": time[1].lower() if time else "action"}
    if data["range"] in ("Touch", "Self"):
        header["range"] = data["range"].lower()
    elif distance := re.match(r"([0-9]+) (feet|mile)", data["range"]):
        header["range"] = int(distance[1]) * _FEET[distance[2]]
    if duration := re.search(r"([0-9]+) (round|minute|hour|day)", data["duration"]):
        header["rounds"] = int(duration[1]) * _ROUNDS[duration[2]]
    if data["concentration"]:
        header["concentration"] = True
    if "V" not in data["components"]:
        header["silent"] = True
    return header


def _text(data: Record) -> str:
    casting_time = [] if _TIME.match(data["casting_time"]) else [f"Casting time: {data['casting_time']}."]
    return " ".join([*casting_time, *data["desc"], *data.get("higher_level", ())]).replace("*", "")


def read_spell(data: Record, year: int = 2014) -> Record:
    entry = _header(data) | mechanics(data["name"], data["level"], year)
    if entry.pop("no_fight", None):
        entry |= {"text": _text(data), "outside_fights": True}
    elif entry.pop("left_out", None):
        entry["text"] = _text(data)
    return entry
