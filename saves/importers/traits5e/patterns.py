"""A pattern is a regular expression for one whole sentence, in any case, with these short forms:

@         the creature, by its name or a pronoun; `it` and `its` stand for every pronoun
<dc>      a slot, which gives a value; `<dc2>` is a second of its kind
...       words that say nothing of the rules: no dice, damage, save, condition or the like
, '       may be missing
"""

import re
from functools import cache

from rules.core.readers import Record
from rules.dnd5e.vocabulary import CONDITIONS
from saves.importers.traits5e.slots import SLOTS

_SHORT_FORMS = {
    "@'s": "(?:@'?s|its|her|his|their)",
    "@": "(?:@|it|she|he|her|him)",
    "its": "(?:its|her|his|their)",
    "it": "(?:it|she|he|her|him)",
    "itself": "(?:itself|herself|himself)",
    ",": ",?",
    "'": "'?",
}
_RULES_WORDS = (
    r"[0-9]d[0-9]|damage|\bsav(?:e|ing)|\bdc\b|attack|advantage|hit point|\bac\b|immun|resist|vulnerab|action\b|bonus"
    r"|penalty|\bdies\b|\bspeed\b|teleport|\bcasts?\b|\bcursed\b|\bpushed\b|\bpulled\b|\bunless\b|\bexcept\b|"
    r"darkvision|blindsight|truesight|\bignores\b|\bcover\b|\bregains\b|"
) + "|".join(name for name in CONDITIONS if name != "concentrating")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def spelt_out(form: re.Match[str]) -> str:
        if form[0] == "...":
            return f"(?P<gap_{form.start()}>.{{0,200}}?)"
        if slot := form[1]:
            return f"(?P<{slot}_{form.start()}>{SLOTS[slot.rstrip('0123456789')].pattern})"
        return _SHORT_FORMS[form[0]]

    return re.compile(re.sub(r"<([a-z]+[0-9]?)>|\.\.\.|@'s|@|\bit(?:s|self)?\b|[,']", spelt_out, pattern), re.I)


def match(pattern: str, sentence: str) -> Record | None:
    """The values of the pattern's slots, if it covers the whole sentence."""
    found = _compiled(pattern).fullmatch(sentence)
    if not found:
        return None
    values: Record = {}
    for group, text in found.groupdict().items():
        slot = group.partition("_")[0]
        if text is None:
            continue
        if slot == "gap":
            if re.search(_RULES_WORDS, text, re.I):
                return None
            continue
        value = text if slot == "rest" else SLOTS[slot.rstrip("0123456789")].read(text.lower())
        if value is None or values.setdefault(slot, value) != value:
            return None
    return values
