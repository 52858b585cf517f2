"""A sentence as the grammar sees it: words without their endings, punctuation or alternative spellings."""

import re
from functools import lru_cache

_AVERAGE_AND_DICE = r"(?:[0-9]{1,4} ?)?\( ?([0-9]{1,3}d[0-9]{1,3})(?: ?([+-]) ?([0-9]{1,3}))? ?\)"
_WORD = r"[0-9]{1,3}d[0-9]{1,3}(?:[+-][0-9]{1,3})?|(?<!\w)[+-][0-9]{1,3}|[0-9]{1,5}|[^\W\d_]+(?:'[^\W\d_]+)*|[%×§¿]"
_ITS_FOR_IT_IS = r" its (?=an? |(?:tiny|small|medium|large|huge) or smaller|[a-z]+ed until )"
_PAIRS = {
    ("hit", "point"): "hp",
    ("armor", "class"): "ac",
    ("be", "not"): "isn't",
    ("can", "not"): "can't",
    ("do", "not"): "doesn't",
    ("no", "longer"): "no-longer",
}
_SPELLINGS = {
    "a": "an",
    "be": "is are being become becomes becoming",
    "have": "has having",
    "do": "does",
    "take": "taking",
    "make": "making",
    "fall": "falling",
    "gain": "gaining",
    "suffer": "suffering",
    "lose": "losing",
    "repeat": "repeating",
    "fly": "flies",
    "breathe": "breathes breaths",
    "focus": "focuses",
    "can": "may",
    "can't": "cannot cant",
    "isn't": "aren't isnt",
    "doesn't": "don't doesnt dont",
    "feet": "ft foot",
    "minute": "min",
    "start": "beginning",
    "it": "they them",
    "its": "their",
    "itself": "themselves himself herself",
    "she": "he him",
    "her": "his",
    "die": "dies",
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
    "maximum": "max",
    "toward": "towards",
    "hoof": "hooves",
    "elf": "elves",
    "knife": "knives",
    "tooth": "teeth",
    "larger": "bigger",
    "gm": "dm",
    "paralyzed": "paralysed",
    "armor": "armour",
    "centered": "centred",
    "deal": "dealing",
    "regain": "regaining",
    "drop": "dropping",
}
_STANDARD = {spelling: word for word, spellings in _SPELLINGS.items() for spelling in spellings.split()}


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """`dragon` for `dragons` and `dragon's`, and `be` for `becomes`."""
    word = word.removesuffix("'s")
    if word in _STANDARD:
        return _STANDARD[word]
    if len(word) < 4 or word.endswith(("ss", "us")) or word == "this":
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses", "xes")) and not word.endswith("axes"):
        return word[:-2]
    return word.removesuffix("s")


def words_of(sentence: str) -> tuple[list[str], list[str]]:
    """Its stems, and beside each the word as written. `7 (2d4 + 2)` is the one word `2d4+2`."""
    text = sentence.lower().replace("’", "'").replace("footwide", "foot wide").replace("nsaving", "n saving")
    text = f" {text}".replace(" it's ", " it is ").replace(" that's ", " that is ")
    text = re.sub(_ITS_FOR_IT_IS, " it is ", text)
    text = re.sub(_AVERAGE_AND_DICE, r" \1\2\3 ", text)
    text = re.sub(r"(d[0-9]{1,3}) ([+-]) (?=[0-9])", r"\1\2", text)
    text = re.sub(r"(?<=[0-9])'", " feet ", text).replace("saving throws", "save").replace("saving throw", "save")
    stems: list[str] = []
    written: list[str] = []
    for word in re.findall(_WORD, text):
        if stems and (pair := _PAIRS.get((stems[-1], stem(word)))):
            stems[-1] = pair
        else:
            stems.append(stem(word))
            written.append(word)
    return stems, written
