"""What a stat block calls its creature, where that is not its name: "the fiend makes two attacks"."""

import re

from saves.importers.prose5e.terms import RULE_WORDS

_NAME = r"((?:[a-z-]+ )?[a-z-]+?)"
# Only the creature itself is ever spoken of in these ways.
_SPOKEN_OF = (
    r"The ([a-z -]{3,30}?) (?:makes (?:one|two|three|four)|exhales|breathes|can use its|targets) ",
    rf"of (?:each of )?the {_NAME}['’]?s (?:next turn|turns\b|choice)",
    rf"If the {_NAME} moves at least \d",
    rf"\bthe {_NAME} can't (?:grab|grapple|bite|constrict|use (?:its|this|the same)|attack) "
    r"[\w ]*(?:another|a different)",
    rf"(?:creature|target|[Hh]umanoid|point)s? (?:that )?the {_NAME} can see",
    rf"\b[Tt]he {_NAME} (?:can (?:grapple|detach)|attaches to|isn't already grappling|has two \w+, each)",
    rf"\bthe {_NAME} (?:magically )?regains (?:hit points|hp) equal to",
    rf"immune to (?:this|the|any) {_NAME}['’]s [A-Z]",
)
_TYPES = ("aberration", "celestial", "construct", "elemental", "fey", "giant", "monstrosity")
_OTHERS = ("host", "spell", "caster", "attacker", "wielder", "rider", "its", "the", "of")


def aliases_in(text: str, kind: str) -> str:
    """`kind` is its type, which names it unless the text also aims at one of that type."""
    found = [alias for pattern in _SPOKEN_OF for alias in re.findall(pattern, text)]
    found = [alias for alias in found if not {"target", "creature", "victim", *_OTHERS} & set(alias.split())]
    if kind in _TYPES and not re.search(rf"(?i)\b(?:one|an?|each|any) {kind}", text):
        found.append(kind)
    words = dict.fromkeys(word for alias in found for word in alias.split())
    return " ".join(word for word in words if word not in RULE_WORDS)
