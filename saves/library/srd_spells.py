"""The SRD's spells as encounter entries: the header from the dependency, and the mechanics from `spells/`.

An entry there is in the notation of effects, and overrides the header. It may also have one of two marks, and then
the SRD's text is shown at the casting: `left_out` says what is not played, and `no_fight` why no fight turns on it.
"""

import re
from functools import cache
from pathlib import Path

from rules.core.readers import Record
from saves.encounters.yaml_text import load_documents

_FOLDER = Path(__file__).parent / "spells"
_TIMES = {"1 action": "action", "1 bonus action": "bonus", "1 reaction": "reaction"}
_FEET = {"feet": 1, "mile": 5280}
_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}


@cache
def _unparsed(level: int) -> dict[str, str]:
    """Each entry of a level as text, since parsing them all would slow the start."""
    entries = re.split(r"\n(?=[A-Z])", (_FOLDER / f"level_{level}.yaml").read_text(encoding="utf-8"))
    return {entry.partition(":")[0]: entry for entry in entries}


def mechanics(name: str, level: int) -> Record:
    entry: Record = load_documents(_unparsed(level)[name])[0][name]
    return entry


def _header(data: Record) -> Record:
    header: Record = {"name": data["name"], "level": data["level"], "time": _TIMES.get(data["casting_time"], "action")}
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
    casting_time = [] if data["casting_time"] in _TIMES else [f"Casting time: {data['casting_time']}."]
    return " ".join([*casting_time, *data["desc"], *data.get("higher_level", ())]).replace("*", "")


def read_spell(data: Record) -> Record:
    entry = _header(data) | mechanics(data["name"], data["level"])
    if entry.pop("no_fight", None):
        entry |= {"text": _text(data), "outside_fights": True}
    elif entry.pop("left_out", None):
        entry["text"] = _text(data)
    return entry
