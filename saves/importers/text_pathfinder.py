"""Pathfinder 1e stat blocks, as plain text or Markdown."""

import re

from rules.core.fight import SIZES
from rules.text.phrase import say
from saves.errors import some_of
from saves.importers.found import Found, Line, text_lines
from saves.importers.pathfinder_attacks import ATTACK
from saves.importers.pathfinder_block import USED, to_entry

_TITLE = re.compile(
    r"(?:(.{1,100}?)[ ,(]*)?\bCR:? ?([0-9]{1,2}(?:/[0-9])?|-)\)?(?: ?/ ?MR ?[0-9]+)?(?: \(?XP.*)?", re.I
)
_LABEL = re.compile(
    r"(?:^|(?<=; ))(XP|Init|Senses|Aura|AC|hp|Fort|Defensive Abilities|DR|Immune|Resist|SR|Weaknesses|Speed"
    r"|Melee|Ranged|Space|Reach|Special Attacks"
    r"|[\w ]{0,20}Spell-Like Abilities|[\w ]{0,20}Spells (?:Known|Prepared)"
    r"|Before Combat|During Combat|Morale|Base Statistics|Str|Base Atk|CMB|CMD|Feats|Skills|Racial Modifiers|Languages"
    r"|SQ|Combat Gear|Other Gear|Gear|Environment|Organization|Treasure)\b:? ?",
    re.I,
)
_SECTION = re.compile(r"defen[sc]es?|offen[sc]e|tactics|statistics|ecology|special abilities|description", re.I)


def _has_an_attack(text: str) -> bool:
    return any(found["detail"] for found in ATTACK.finditer(text))


def _is_prose(line: Line, label: str) -> bool:
    """Whether a line stands on its own. Joined to a field of which only the numbers are read, it would be lost."""
    if line.apart and len(line.text) > 150:
        return True
    most_words = 20 if re.search("[0-9]", line.text) else 3
    return label in USED and len(line.text.split()) > most_words and not _has_an_attack(line.text)


def read(text: str) -> list[Found]:
    if not re.search(r"(?i)flat-\s?footed", text.replace("‑", "-").replace("–", "-")):
        return []
    lines = text_lines(text)
    titles = [
        (index, found)
        for index, line in enumerate(lines)
        if len(line.text) < 140 and (found := _TITLE.fullmatch(line.text))
    ]
    starts = [(index - (not found[1]), found[1] or lines[index - 1].text, found[2]) for index, found in titles] or [
        (0, lines[0].text, "")
    ]
    creatures, left_out = [], []
    for (start, name, rating), end in zip(
        starts, [*(following[0] for following in starts[1:]), len(lines)], strict=True
    ):
        fields: dict[str, str] = {}
        kind, label, other = "", "", []
        for line in lines[start + 1 : end]:
            lead, *rest = _LABEL.split(line.text)
            if _SECTION.fullmatch(line.text) or line.heading or _TITLE.fullmatch(line.text):
                label = ""
            elif not kind and re.match(rf"(?i)(?:[A-Z]{{1,2}} |\w+ \w+ )?(?:{'|'.join(SIZES)}) ", line.text):
                kind, label = line.text, ""
            elif lead and (not label or label == "treasure" or (not rest and _is_prose(line, label))):
                other.append(line.text)
            else:
                if lead:
                    fields[label] += f" {lead}"
                for written, value in zip(rest[::2], rest[1::2], strict=True):
                    label = written.lower()
                    fields[label] = f"{fields[label]} {written} {value}" if label in fields else value
        if "ac" in fields and ("touch" in fields["ac"].lower() or "fort" in fields):
            creatures.append(to_entry(name.title() if name.isupper() else name, rating, kind, fields, other))
        else:
            left_out.append(name)
    if creatures and left_out:
        remark = say("not-imported", what=some_of(left_out))
        creatures[0] = creatures[0]._replace(remarks=[remark, *creatures[0].remarks])
    return creatures
