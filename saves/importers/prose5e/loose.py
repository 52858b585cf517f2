"""A sentence as a GM may put it at home, in the words that the books use: "must pass", "on a fail", "(save ends)"."""

import re

_FOR_HALF = r"\((?:an? )?(DC \d+ \w+)(?: saving throw| save)?,? (?:for )?(?:half|halves)(?: damage)?\)"
_AGAIN = "and can repeat the saving throw at the end of each of its turns, ending the effect on a success"
_AS_THE_BOOKS_SAY = (
    # Saves
    (r"\b(?:must|ha(?:s|ve) to|needs? to) (?:pass|beat|roll)\b", "must make"),
    (r"\b(?:ha(?:s|ve) to|needs? to) (?=make|succeed)", "must "),
    (r"\b([Oo]n|[Ww]ith) a fail\b", "on a failure"),
    (r"\b[Oo]n (?=fail(?:ure|ed)|success)", "on a "),
    (r"\b[Oo]n a (?:pass|save)\b", "on a success"),
    (r"\bif (?:it|they) pass(?:es)?\b", "on a success"),
    (r"\bhalf (?:that|of that)\b(?! damage| amount)", "half as much"),
    (r"(?<=failed save), (?=half)|(?<=failure), (?=half)", " or "),
    (r"\(half (?:damage |as much )?on a (?:success|successful save)\)", "or half as much on a success"),
    (
        rf"(?<=plus )(\d[^,.]*?) (\w+) damage {_FOR_HALF}",
        r"\1 \2 damage or half \2 damage with a \3 save",
    ),
    (
        _FOR_HALF,
        r"or half as much with a \1 save",
    ),
    (r"\(save ends\)", _AGAIN),
    (r"\bmake (?:another|a new) (?:\w+ )?(?:saving throw|save)\b", "repeat the saving throw"),
    (r"\bat the (start|end) of (?:each|every) turn\b", r"at the \1 of each of its turns"),
    (r"\bDC (\d+) to escape\b", r"escape DC \1"),
    (r"^(?=DC \d+ \w+ (?:saving throw|save),? or )", "The target must make a "),
    (r"^(?=DC \d+ \w+ (?:saving throw|save), \d)(.*?), ", r"The target must make a \1, taking "),
    (r",? (?:and|with) the effect end(?:s|ing) on a", ", ending the effect on a"),
    (r"\bgets (?:another|a new) (?:saving throw|save)\b", "repeats the saving throw"),
    (r"\buntil it succeeds on the (?:saving throw|save) at the end of (?:one of its turns|its turn)", _AGAIN),
    (r"\bOn a (?:crit|natural 20)\b", "On a critical hit"),
    (r", plus (?=the target)", ", and "),
    # Outcomes
    (r"\bknocked (?:down|over|to the ground)\b", "knocked prone"),
    (r"\b(gains?|suffers?) (?=the \w+ condition)", "has "),
    (r"\bturns? to stone(?=\W*$| for| until)", "be petrified"),
    (r"\b(?:be|is) slowed \((speed [\w ]+)\)", r"have its \1"),
    (r"\bput the (\w+) out\b", r"put out the \1"),
    (r"\bbegins to bleed\b", "starts bleeding"),
    (r" bleed(?:ing)? damage\b", " damage"),
    (r"\bmax(?:imum)? (?:hit points|hp|HP)\b", "hit point maximum"),
    (r"\bIf this (?=reduces|drops)", "If this damage "),
    (r"\bdrops (the target|it) to\b", r"reduces \1 to"),
    (r"\bunconscious but stable\b", "unconscious and stable"),
    (r"(?<=damage and )(?=(?:blinded|charmed|deafened|frightened|paralyzed|poisoned|restrained|stunned) )", "is "),
    (r"\b(?:grabs|seizes) (?=(?:the target|it) \(escape)", "grapples "),
    (r"\bheals (?:itself )?(?:for )?(?=\d)", "regains "),
    (r"(?<=feet) closer(?! to)", " closer to it"),
    # Time
    (r"\bfor the next (?=round|minute|hour|day)", "for 1 "),
    (r"\b(for (?:\d[\dd+ ]*|one|two|three|a) ?)turns?\b", r"\1round"),
    (r"\bfor an? (?=round|minute|hour|day)", "for 1 "),
    (r"\buntil (?=(?:its|their|the [\w -]+['’]s) next turn(?! (?:ends|begins|starts)))", "until the start of "),
    (
        r"\buntil it receives (?:any )?healing\b|\buntil (?:it is|they are) healed\b|\buntil healed\b",
        "until it regains hit points",
    ),
    # Who
    (r"^(?:Targets|Creatures)\b(?= (?:take|can|may|must|are|have)\b)", "The target"),
    (r"\b(?:Everyone|Anyone|Everything)\b", "Each creature"),
    (r"\b(?:Creatures|Targets|A creature|Any creature) (?:damaged|struck|hit) by this attack\b", "The target"),
    (r"^(\w+ or (?:smaller|larger)) (?:targets|creatures) (?=must|are)", r"If the target is \1, it "),
    (r"\bwithin an? (\d+)[ -](?:foot|ft\.?)[ -]radius of\b", r"within \1 feet of"),
    (r" in front of (?:it|the [\w-]+)\b", ""),
    # Amounts
    (r"\ba(?=[-+]\d)", "a "),
    (r"\breduced by (?=(?:half )?the (?:\w+ )?damage)", "reduced by an amount equal to "),
    (r", healing (the [\w -]+?) for (?=an amount|half|the)", r", and \1 heals for "),
    (r"\bheals (?:itself )?for (?:an amount equal to )?(?=half|the (?:\w+ )?damage)", "regains hit points equal to "),
    (r"\bthat many (?=(?:temporary )?h)", "the same number of "),
    (r"\bscores a critical on\b", "scores a critical hit on"),
    (r"\bloses? its reaction\b", "can't take reactions"),
    (r"\bheld or worn\b", "worn or carried"),
    (r"\bdamage damage\b", "damage"),
)


def as_the_books_say(sentence: str) -> str:
    for loose, usual in _AS_THE_BOOKS_SAY:
        sentence = re.sub(loose, usual, sentence)
    return sentence
