"""A feature's sentences in one spelling, so that a pattern needs to know only that one."""

import re
from collections.abc import Callable, Sequence

from rules.text.matching import plain_minus
from saves.importers.prose5e.sentences import split

SELF = "@"
_SCORES = {
    name[:3].upper(): name for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}
_SPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"[’‘]", "'"),
    (r" (?='t\b)|(?<=[0-9]) (?=-foot)", ""),
    (r"\bft\b\.?", "feet"),
    (r"(?<=[0-9]-)feet", "foot"),
    (r"\bhp\b|\bhit\. point", "hit points"),
    (r"\bsun light", "sunlight"),
    (r"(?<=[0-9] )(?-i:(STR|DEX|CON|INT|WIS|CHA)) save\b", lambda short: f"{_SCORES[short[1]]} saving throw"),
    (r"(?<=\bon )saves\b|(?<=\band )saves\b", "saving throws"),
    (r"(?<=\bfails a )save\b", "saving throw"),
    (r"\bvs\b\.?", "against"),
    (r"(?<=[0-9])'\+? ", " feet "),
    (r"(?<=(?:Wis|Dex)) \(Percept\)", " (Perception)"),
    (r"\bWis(?= \(Perc)", "Wisdom"),
    (r"\bDex(?= \(Stea)", "Dexterity"),
    (r"[ .]+$", ""),
)
_NO_SUBJECT = r"(?i)(?P<edge>(?:dis)?advantage on )|(?:can|can't|doesn't|has|regains|deals|adds|requires) "
# What a stat block calls its creature when its name will not do.
_KINDS = ("fiend", "demon", "devil", "dragon", "elemental", "golem", "swarm", "giant", "hag", "ooze", "monster")
# The common traits, whose subject can only be the creature, whatever it is called there.
_NOUN = r"the ([a-z-]+(?: [a-z-]+){0,2}?)"
_ONLY_OF_ITSELF = (
    rf"^{_NOUN} (?:has advantage on (?:an )?(?:attack rolls?|saving throws) against|adds [0-9] to its ac)",
    rf"^{_NOUN} regains [0-9]+ (?:hit points|hp) at the start of its turn",
    rf"^while in sunlight, {_NOUN} has disadvantage",
    rf"^if {_NOUN} (?:fails a saving throw, it can choose|is subjected to an effect that allows it)",
)


def is_russian(text: str) -> bool:
    return bool(re.search("[а-яё]", text))


def sentences_of(text: str, who: str, names: Sequence[str] = ()) -> list[str] | None:
    """In English, without full stops, and with `SELF` for the creature. None if a Russian one is not understood."""
    plain = " ".join(re.sub("[*_]", "", plain_minus(text)).split())
    sentences = [sentence for item in re.split(r"(?<=[.:]) - ", plain) for sentence in split(item)]
    if is_russian(text):
        from saves.importers.russian5e import english

        translated = [english(sentence, who, names) if is_russian(sentence) else sentence for sentence in sentences]
        if None in translated:
            return None
        sentences = [part for sentence in translated for part in split(sentence or "")]
    mention = _mention(who, " ".join(sentences).lower().replace("’", "'"))
    sentences = [re.sub(mention, SELF, _respelt(sentence.replace(SELF, " ")), flags=re.I) for sentence in sentences]
    is_a_note = sentences and re.match(_NO_SUBJECT, sentences[0])
    return [_with_subject(sentence) for sentence in sentences] if is_a_note else sentences


def _with_subject(sentence: str) -> str:
    """A note leaves the creature out: "Advantage on saves vs. poison. Can't be charmed"."""
    found = re.match(_NO_SUBJECT, sentence)
    if not found:
        return sentence
    return f"{SELF} {'has ' if found['edge'] else ''}{sentence[0].lower()}{sentence[1:]}"


def as_prose(sentence: str, who: str) -> str:
    """The sentence as a stat block would have it."""
    prose = sentence.replace(SELF, f"the {who.partition(',')[0].lower()}")
    return f"{prose[:1].upper()}{prose[1:]}."


def _respelt(sentence: str) -> str:
    for written, meant in _SPELLINGS:
        sentence = re.sub(written, meant, sentence, flags=re.I)
    return sentence


def _mention(who: str, text: str) -> str:
    """A pattern for the words by which this text speaks of its creature."""
    whole = who.lower().replace("’", "'")
    words = re.split(r",| \(", whole)[0].split()[:8] or ["monster"]
    head = words[: words.index("of")] if "of" in words[1:] else words
    likeliest_first = (
        [whole, " ".join(words), *(" ".join(head[start:]) for start in range(len(head))), *re.split("/", head[-1])],
        [" ".join(words[start:end]) for end in range(len(words), 0, -1) for start in range(end)],
        [head[-1][start:] for start in range(1, len(head[-1]) - 3)],  # a warhorse is "the horse"
        _KINDS,
    )
    nouns: list[str] = []
    for candidates in likeliest_first:
        nouns = nouns or [
            noun for noun in candidates if noun and re.search(rf"(?:the|this|an?) {re.escape(noun)}", text)
        ]
    spoken_of = [noun for pattern in _ONLY_OF_ITSELF for noun in re.findall(pattern, text)]
    nouns += [noun for noun in spoken_of if not {"target", "creature", "ally", "mount", "rider"} & set(noun.split())]
    # A mummy lord is also "the mummy", but "the Stench" of a stench kow is a trait.
    first_words = [f"(?-i:{re.escape(noun.split()[0])})" for noun in nouns if " " in noun]
    named = "|".join([*map(re.escape, sorted(nouns, key=len, reverse=True)), *first_words]) or "monster"
    bare = re.split(r",| \(", who.replace("’", "'"))[0] or "?"
    # With no article it is a proper name: all of it, or one word of it that is a sentence's subject.
    parts = "|".join(re.findall(r"\b[A-Z][a-z]{3,}\b", who)) if not nouns else ""
    proper = re.escape(bare) + (rf"|(?:{parts})(?='s| (?:has|is|can|moves|regains|takes|fails)\b)" if parts else "")
    return rf"(?:\b(?:the|this) (?:{named})|^an? (?:{named})|(?<![\w-])(?-i:{proper})(?-i:(?! [A-Z])))(?=s?\b)(?!-)"
