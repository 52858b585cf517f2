"""Facts that fracas cannot know, such as what the target wears. The GM is asked, and what follows is played."""

import re
from collections.abc import Iterator

from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence

_MOST_TRIES = 6
_LONGEST = 160  # characters
_BEGINS = r"(?<!\bas )(?<!\()(?<!even )\b(?:[Ii]f|[Uu]nless|provided(?: that)?) |(?<=damage )(?:while|when|against|in) "
_ENDS = r",|\)|;|$| and (?=the |it )| plus "
# How things stand or stood, which can be answered now.
_STANDS = (
    r"(?:it|she|he|this|there|at least \w+|its \w+|(?:the|an?|that|this|any|no|both|[A-Z]\w+)(?: [\w'’-]+){0,6}?) "
    r"(?:is|are|was|were|has|have|had|can|doesn['’]?t|does not|isn['’]?t|aren['’]?t|wasn['’]?t|hasn['’]?t|can['’]?t"
    r"|wears|carries|holds|wields|lacks|speaks|understands|knows|weighs|moved|flew|started|began|used|failed|rolled|took)\b"
    r"|it['’]s \w|within \d"
)
# What may happen later, or is a rule of its own.
_HAPPENS = (
    r"\b(?:is|are|be|gets?) (?:\w+ly |then |ever )?(?:reduced|killed|slain|attacked|harmed|damaged|hit|moved|removed"
    r"|destroyed|targeted|pushed|pulled|thrown|flung|exposed|subjected|cured|dealt|struck|freed|touched|cast|broken"
    r"|knocked|shaken|successful|made|used|brought|revived|restored|dispelled|dropped|forced|chosen|released)\b(?! of)"
    r"|\b(?:still|longer|again|later|until|during|when|whenever|must|DC|if|unless|takes?|dies|starts|ends|enters|moves"
    r"|attacks it|fails|succeeds|chooses|tries|attempts|instead|otherwise|occupied|willing)\b|\dd\d|\|"
    r"|\bfor (?:\d|the full|more than)|\b(?:is|has) (?:incapacitated|dead)\b|^the (?:sav\w+|check|damage|effect) "
)
_JUST_NOW = r"\b(?:when \w+ uses|before using) this\b"
_IS_A_LIST = r"[^,]*(?:, (?:such as|like|including) .*|(?:, (?:[\w'’-]+ ){0,3}[\w'’-]+)*, (?:or|and) (?!the |it )[^,]*)"
_THE_SAVE = r"(?:the|this|that|its|their) (?:\w+ )?sav"
_SINGLED_OUT = (
    rf",? (?:ha(?:s|ve) (?:dis)?advantage on {_THE_SAVE}|makes? {_THE_SAVE}|automatically (?:fail|succeed)"
    rf"|(?:fails?|succeeds?(?: on)?) {_THE_SAVE}[\w ]+automatically|(?:is|are) (?:immune to|unaffected|not affected)"
    r"|(?:isn|aren)['’]t affected|(?:that|who) fails?\b|hit by this attack)"
)
_SPARED = r"\b(?:has no effect on|doesn['’]t affect|only affects|affects only) (.*)"
_IS_NO_GROUP = r"(?:the|this|that|it|its|each|on|if|in|while|once|success|failure|otherwise|however|only)\b"
_WAS_THERE = r"\b(?:saw|killed|slain|successful|saves?d?|saving|succeeded|failed|this (?:way|effect|attack))\b"


def around(text: str, who: str) -> Iterator[tuple[str, str]]:
    """The sentence with a mark in place of each stretch that might be asked, and the test that asks it."""
    text = text.rstrip(". ")
    for start, end in list(_conditions(text))[:_MOST_TRIES]:
        subject = "self " if _is_about_the_user(text[start:end], who) else ""
        yield f"{text[:start]} ¿ {text[end:]}", f"{subject}asked {text[start:end]}"
    for start, end in _groups(text):
        yield f"{text[:start]} ¿ {text[end:]}", f"asked {text[start:end]}"


def _conditions(text: str) -> Iterator[tuple[int, int]]:
    for begun in re.finditer(_BEGINS, text):
        is_a_clause = not begun[0].startswith(("while", "when", "against", "in "))
        for ended in re.finditer(_ENDS, text[begun.end() :]):
            words = text[begun.end() : begun.end() + ended.start()]
            if is_a_clause and not re.match(_STANDS, words):
                continue
            if _can_be_answered(words) and ("," not in words or re.fullmatch(_IS_A_LIST, words)):
                yield begun.end() if is_a_clause else begun.start(), begun.end() + len(words)


def _groups(text: str) -> Iterator[tuple[int, int]]:
    """Those of whom a sentence says that they save otherwise, or are spared."""
    found = re.search(_SINGLED_OUT, text)
    spared = re.search(_SPARED, text)
    failing = re.match(r"If (an? [^,]*?) fails ", text)
    for start, end in filter(
        None, (found and (0, found.start()), spared and spared.span(1), failing and failing.span(1))
    ):
        words = text[start:end]
        if _can_be_answered(words) and not re.match(_IS_NO_GROUP, words, re.I) and not re.search(_WAS_THERE, words):
            yield start, end


def _can_be_answered(words: str) -> bool:
    is_closed = words.count("(") == words.count(")")
    return 3 < len(words) <= _LONGEST and is_closed and not re.search(_HAPPENS, re.sub(_JUST_NOW, "", words))


def _is_about_the_user(words: str, who: str) -> bool:
    first = re.match(r"(?:the )?([\w-]+)", words.lower())
    its_words = (*who.lower().split(), "while", "when", "in")  # "while raging" names no one else
    return bool(first and first[1] in its_words) and not re.search(r"target|creature|\bit\b", words)


@GRAMMAR.scanner
def _asked(sentence: Sentence, at: int) -> Meanings:
    return {at + 1: [sentence.question]} if sentence.word(at) == "¿" else {}


GRAMMAR.first_words["asked"] = frozenset("¿")


@GRAMMAR.value("fact", "{tests:asked}")
@GRAMMAR.value("occasion", "{tests:asked}")
@GRAMMAR.value("being", "{tests:asked}")
def _as_the_gm_says(tests: Tests) -> Tests:
    return tests
