"""When to show the GM a trait that is not played, guessed from its words."""

import re

_CUES = {
    "death": r"\b(?:when|if) [^.,]{0,40}\b(?:dies|is (?:destroyed|killed|slain))"
    r"|(?:когда|если) [^.,]{0,40}(?:умира|погиба)",
    "zero": r"(?:drops|is reduced|reduces? (?:it|him|her|the \w+)) to 0|до 0",
    "struck": r"hits (?:it|him|her|the \w+) with|that (?:hits|touches)|\bis hit\b|attack (?:roll )?hits|попада\w+ по н",
    "targeted": r"(?:is )?targeted|targets (?:it|him|her)|attacks? (?:rolls? )?against (?:it|him|her|the)"
    r"|становится целью",
    "damaged": r"\b(?:when|whenever|if|after) [^.,]{0,40}(?:takes|taking|subjected to|dealt)\b[^.]{0,40}damage"
    r"|damage [^.,]{0,30}takes|(?:когда|если) [^.,]{0,40}получает[^.]{0,30}урон",
    "hit": r"\b(?:when|whenever|if) [^.,]{0,80}\bhits (?:a|an|it|with|the target)\b|extra [^.]{0,30}damage"
    r"|дополнительн",
    "moves": r"\bmoves (?:in|into|through)\b|проходит в",
    "kill": r"reduces (?:a|an) \w+ to 0|\bkills\b|убивает",
    "saving": r"(?:advantage on|succeeds on|fails) [^.]{0,40}saving throw|преимуществ[^.]{0,30}спасброс",
    "sees-cast": r"creature [^.,]{0,50}casts a spell|существо[^.]{0,50}накладывает",
    "turn-end": r"at the end of (?:each of )?(?:its|his|her|the \w+'s) turn|в конце [^.]{0,20}хода",
    "any-turn-end": r"(?:starts|ends) its turn (?:with)?in|(?:начина|заканчива)\w+ (?:свой )?ход в",
}
_ON_ITS_TURN = r"start of|bonus action|\bits (?:action|turn)|as an action|в начале|действием"


def moments(text: str) -> list[str]:
    """With no better guess, it is shown as its bearer's turn begins."""
    events = [event for event, cue in _CUES.items() if re.search(cue, text, re.I)]
    if not events or re.search(_ON_ITS_TURN, text, re.I):
        events.append("turn-start")
    return events
