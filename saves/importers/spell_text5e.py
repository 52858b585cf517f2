"""5e spells as plain text or Markdown, in English or Russian: a name, a level, labelled lines, and prose."""

import re
from functools import partial

from saves.importers import spells5e
from saves.importers.contents import Item, Pending
from saves.importers.found import SPELL, Found, Line

_LABELS = {
    "time": r"casting time|время (?:накладывания|сотворения|наложения)",
    "range": r"range(?:/area)?|дистанция|дальность",
    "components": r"components?|компоненты",
    "duration": r"duration|длительность|продолжительность",
    "classes": r"classes|классы",
}
_FIELD = re.compile(
    "(?:" + "|".join(f"(?P<{key}>{words})" for key, words in _LABELS.items()) + r")\b[ :.]*(?P<value>.*)", re.I
)
_LEVEL = re.compile(
    r"(?i)cantrip|заговор|\blevel:? [0-9]\b|\b[0-9](?:st|nd|rd|th)[- ]level|\b[0-9](?:-\w+)? (?:уров|круг)|уровень:?"
    r" [0-9]"
)


def _label(line: Line) -> tuple[str, str] | None:
    found = _FIELD.fullmatch(line.text)
    return (next(key for key in _LABELS if found[key]), found["value"]) if found else None


def _read(lines: list[Line], level: str, name: str) -> Found:
    fields: dict[str, str] = {}
    text, last = "", ""
    for line in lines:
        label = None if text else _label(line)
        if label and label[0] not in fields:
            last = label[0]
            fields[last] = label[1]
        elif (last and not fields[last]) or "duration" not in fields:
            fields[last] = f"{fields[last]} {line.text}".strip()
        else:
            is_split = re.search(r"[^\W\d]-$", text[-2:]) and line.text[0].islower()
            text = text[:-1] + line.text if is_split else f"{text} {line.text}"
    verbal = "components" not in fields or bool(re.search(r"\b[VВ]\b", fields["components"].partition("(")[0]))
    return spells5e.found(
        spells5e.Spell(
            name, level, fields["time"], fields.get("range", ""), fields.get("duration", ""), text, verbal=verbal
        )
    )


def _head(lines: list[Line], anchor: int) -> tuple[int, str] | None:
    """The line of the name and the words of the level, if a spell's header begins here."""
    if (first := _label(lines[anchor])) is None or first[0] != "time":
        return None
    below = {label[0] for line in lines[anchor + 1 : anchor + 10] if (label := _label(line))}
    for index in range(anchor - 1, max(0, anchor - 4), -1):
        if {"range", "duration"} <= below and (level := _LEVEL.search(lines[index].text)):
            return index - 1, level[0]
    return None


def spells_in(lines: list[Line], stops: list[int]) -> dict[range, Item]:
    """Each spell, by the lines that it takes. `stops` are the lines at which other things begin."""
    heads = [(anchor, head) for anchor in range(len(lines)) if (head := _head(lines, anchor))]
    starts = {*stops, *(top for _, (top, _) in heads)}
    found: dict[range, Item] = {}
    for anchor, (top, level) in heads:
        title = lines[top]
        ends = (
            index
            for index in range(anchor + 1, len(lines))
            if index in starts or 0 < lines[index].heading <= title.heading
        )
        end, name = next(ends, len(lines)), title.text.title() if title.text.isupper() else title.text
        found[range(top, end)] = Pending(name, partial(_read, lines[anchor:end], level, name), SPELL)
    return found
