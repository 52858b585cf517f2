"""A Pathfinder stat block's feats, defences, maneuvers and special rules."""

import re

from rules.core.readers import Record
from rules.pathfinder import specials
from rules.pathfinder.sheet import Special
from rules.pathfinder.vocabulary import DAMAGE_KINDS, MANEUVERS, TRAITS

_ABILITY = re.compile(r"([^().:]{2,50}) \((?:Ex|Su|Sp)\):? (.+)")
# These are already in the block's numbers, or mean nothing in a fight.
_SILENT_FEATS = re.compile(
    r"(?:greater )?weapon (?:focus|specialization)|(?:greater )?spell focus|skill focus|ability focus|toughness|dodge$"
    r"|iron will|lightning reflexes|great fortitude|alertness|acrobatic|athletic|deceitful|persuasive|stealthy"
    r"|self-sufficient|magical aptitude|deft hands|animal affinity|improved (?:natural|critical|unarmed|channel)"
    r"|multiattack|multiweapon|shield focus|double slice|agile maneuvers|defensive combat|intimidating prowess|fleet"
    r"|extra |craft |brew |scribe |forge |eschew |endurance|leadership|.* proficienc|improved two-weapon"
)


def _feats(text: str) -> list[str]:
    """A bonus feat is marked with a B."""
    names = (Special.parse(re.sub(r"(?<=[a-z)])B$| B$", "", feat)).name for feat in specials.split(text))
    return [name for name in names if name and not _SILENT_FEATS.match(name)]


def _immunities(text: str) -> list[str]:
    return [re.sub("^and | effects$", "", name.lower()) for name in specials.split(text)]


def _brackets(text: str) -> dict[str, int]:
    """`+10 (+14 grapple)`, or `22 (24 vs. bull rush and trip)`."""
    found: dict[str, int] = {}
    for number, words in re.findall(r"([+-]?[0-9]{1,3})([^0-9+]*)", text.partition("(")[2].lower()):
        named = words.replace("bull rush", "bullrush").replace("grappling", "grapple")
        found |= {maneuver: int(number) for maneuver in MANEUVERS if re.search(rf"\b{maneuver}\b", named)}
    return found


def _take_abilities(lines: list[str], listed: list[Special]) -> list[Special]:
    """Move the paragraphs of Special Abilities out of `lines`. One that adds to a rule with numbers stays there."""
    rules, kept = {rule.name: rule for rule in listed}, []
    while lines:
        line = lines.pop(0)
        found = _ABILITY.fullmatch(line)
        earlier = rules.get(found[1].lower()) if found else None
        if not found or (earlier and (earlier.detail or specials.is_played(earlier))):
            kept.append(line)
            continue
        text = found[2]
        while lines and not text.endswith(".") and not _ABILITY.fullmatch(lines[0]):
            text += f" {lines.pop(0)}"
        name = found[1].lower().replace(",", "")
        rules[name] = Special(name, text.replace("(", "[").replace(")", "]"))
    lines += kept
    return list(rules.values())


def read(fields: dict[str, str], unused: list[str]) -> Record:
    def items(label: str) -> list[str]:
        return specials.split(fields.get(label, ""))

    weaknesses = [item for item in items("weaknesses") if re.match("vulnerab", item, re.I)]
    vulnerable = [kind for kind in DAMAGE_KINDS if any(kind in item for item in weaknesses)]
    written = [*items("special attacks"), *items("aura"), *items("defensive abilities")]
    written += [item for item in items("weaknesses") if not any(kind in item for kind in vulnerable)]
    listed = [Special.parse(item) for item in written]
    regeneration = re.search(r"regeneration ([0-9]{1,3}(?: \([^()]*\))?)", fields.get("hp", ""), re.I)
    fast_healing = re.search(r"fast healing ([0-9]{1,3})", fields.get("hp", ""), re.I)
    resistance = re.match("[0-9]{1,2}", fields.get("sr", ""))
    is_steady = re.search("(?:can.?t|cannot) be tripped", fields.get("cmd", ""))
    return {
        "traits": [*_feats(fields.get("feats", "")), *(rule.name for rule in listed if rule.name in TRAITS)],
        "special": [str(rule) for rule in _take_abilities(unused, listed) if rule.name not in TRAITS],
        "immune": [*_immunities(fields.get("immune", "")), *(["trip"] if is_steady else [])],
        "vulnerable": vulnerable,
        "regeneration": regeneration[1] if regeneration else None,
        "fast_healing": fast_healing[1] if fast_healing else None,
        "sr": resistance[0] if resistance else None,
        "cmb_for": _brackets(fields.get("cmb", "")),
        "cmd_for": _brackets(fields.get("cmd", "")),
    }
