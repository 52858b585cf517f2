"""The words of a Russian stat block's header that the game's vocabulary lacks, in English."""

import re

_TERMS = {
    r"^небольш\w{2}(?= )": "Small",
    r"^крупн\w{2}(?= )": "Large",
    r"^колоссальн\w{2}(?= )": "Gargantuan",
    r"\b(?:лежащ|опрокинут|распластан)\w{1,3}": "prone",
    r"\b(?:исполинск|громадн|гигантск)\w{2}(?= )": "Gargantuan",
    r"\bот заклинаний": "from spells",
    r"\b(?=(?:добр|зл)\w{2,3} существ)": "wielded by ",
}


def with_english_terms(text: str) -> str:
    for russian, english in _TERMS.items():
        text = re.sub(russian, english, text, flags=re.I)
    return text
