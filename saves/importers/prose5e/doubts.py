"""What a sentence that was not understood may do to those that were. A wrong reading is worse than none."""

import re

from saves.importers.prose5e.draft import Draft

# With these words it may take back what the others say.
_OVERRULES = (
    r"\binstead\b|unaffected|no effect|n't affect|not affect|n't be affected|automatically (?:succeed|fail)"
    r"|(?:succeeds?|fails?) automatically|advantage on (?:the|this|that|its) (?:\w+ )?sav|save with (?:dis)?advantage"
    r"|throw with (?:dis)?advantage|(?:is|are) immune to (?!.*\b(?:24 hours|damage))"
    r"|only (?:if|when|while|affects|works)"
    r"|\bhalf (?:as much|the|damage)|\bdc (?:in|de)creases"
    r"|\bsuccessful dc [0-9]+ \w+ sav[^.]*(?:reduc|halv|negat|prevent|avoid)|\bcan (?:resist|avoid) th"
    r"|\bdamage (?:by|to) half|\bhalve[sd]\b[^.]*\bdamage|\bdamage (?:is|are) halved|\bsuccessful sav[^.]*(?:negat"
    r"|prevent)"
    r"|immune to this \w+ if|even if it fails|(?:throw|save) automatically|damage is either|type of damage"
)
# Unless it is about when the feature may be used, or is another use of it, or comes after it has taken hold.
_LEAVES_IT_WHOLE = (
    r"^[^,]*\bcan (?:use this|be used|do so)[\w ]* only\b|^(?:alternate|alternative)ly,"
    r"|^instead of [^,]+, [\w' -]+ can "
    r"|^(?:while|until|once|when|whenever|each time|during)\b(?!.*\b(?:uses|using) this)|^if the check\b"
    r"|^an? \w+ (?:killed|slain|that dies)\b"
)
# It names those for whom things are otherwise, and the GM can tell who they are before anything is rolled.
_IS_AN_EXCEPTION = r"(?:if|(?:an?|any|the) (?:\w+ ){0,2}(?:creature|target)|(?!this|its)\w+s|undead|\w+ creatures)\b"
_TURNS_ON_THE_ROLL = (
    r"^(?:on an? |success|fail)|\b(?:fails?|succeeds?)\b[\w ]* by \d|^if (?:the|its|this|that) (?:\w+ )?(?:sav|damage)"
    r"|^[^,]*\b(?:that|who|it|target|creature) (?:\w+ly )?(?:fails?|succeeds?|saves|makes)\b|\bsuccessful|\bwould\b"
    r"|\bdc\b|reduced? [\w ]*to (?:0|below)|\bno (?:unoccupied|creature)|^[\w' ]+ must |damage is either|type of damage"
)
_LONGEST_EXCEPTION = 240  # characters
_SETS_TERMS = (
    r"\b(?:if|while|when|whenever|provided|unless|only|must|after|following|chooses?|rolls?|action|reaction)\b"
)
# Before an ability's save, only these may put it off or make it one of several.
_PUTS_OFF = (
    r"\b(?:must|later|following|rolls? (?:an? |\d)|next time|either|after \d|makes [\w ]+ attacks?|attack roll)\b"
    r"|\bat the (?:start|end|beginning)|\bchooses? (?:one of|whether|between)|\b(?:starts|ends) (?:its|their) turn"
    r"|\bwhen(?:ever)?\b(?! [\w -]+ is (?:in|under))"
)
_TELLS_OF_A_ROLL = r"\brepeat|\bcheck\b|\b(?:another|new|second) sav|\bmakes? an? [\w ]*(?:sav|attack)"
_TELLS_ITS_RESULT = r"On (?:an? )?(?:fail|success|pass)|If (?:it|the \w+(?: throw)?) (?:fails|succeeds|is successful)"
_TELLS_OF_HALF = r"On a success[^.]* half "
# One that says which targets it is about may say so for the harm of the next sentence too.
_SINGLES_OUT = (
    r"\b(?:[Ii]f|[Uu]nless) (?:it|(?:the|that|a) (?:target|creature))(?:['’]s| is| isn['’]?t| has| doesn['’]?t)\b"
)
_HARMS_FURTHER = r"(?!If |On an? |Each |Any )(?:.*\bDC \d+ \w+ sav|.*\b(?:takes|loses) (?:an \w+ )?\d|.* reduced by )"
_BEGINS_MORE = r"\bdc\b|\bmanifest\b|\bsymptom|\bincubat"


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(pattern, words.replace("’", "'"), re.I))


def overrules(words: str) -> bool:
    return _has(_OVERRULES, words)


def overrules_what_is_read(sentence: str, index: int, draft: Draft) -> bool:
    """One about a creature in the state that the feature leaves it in is for its later turns."""
    given = [lasting for lasting in draft.lastings if lasting.sentence < index]
    bearer = re.match(r"(?:If )?(?:[Aa]n?|[Tt]he) (\w+) (?:creature|target)\b", sentence)
    if bearer and any(lasting.is_called(bearer[1]) for lasting in given):
        return False
    if draft.repeated_in == index - 1 and _has(r"advantage on (?:the|this|that) (?:next )?sav[\w ]+ if it\b", sentence):
        return False
    is_about_later = _has(_LEAVES_IT_WHOLE, sentence) and (
        given or not _has(r"^(?:wh|until|once|each|during)", sentence)
    )
    return overrules(sentence) and not is_about_later


def is_an_exception(sentence: str) -> bool:
    is_short = len(sentence) <= _LONGEST_EXCEPTION and "|" not in sentence
    return is_short and bool(re.match(_IS_AN_EXCEPTION, sentence, re.I)) and not _has(_TURNS_ON_THE_ROLL, sentence)


def sets_terms(sentence: str) -> bool:
    return _has(_SETS_TERMS, sentence)


def puts_off(sentence: str) -> bool:
    return _has(_PUTS_OFF, sentence)


def begins_more(sentence: str) -> bool:
    """Whether all that follows may belong to it."""
    return _has(_BEGINS_MORE, sentence)


def tells_of_a_roll(sentence: str) -> bool:
    return bool(re.search(_TELLS_OF_A_ROLL, sentence))


def tells_its_result(sentence: str) -> bool:
    return bool(re.match(_TELLS_ITS_RESULT, sentence))


def tells_of_half(sentence: str) -> bool:
    return bool(re.match(_TELLS_OF_HALF, sentence))


def limits_the_next(unread: str, following: str) -> bool:
    return bool(re.search(_SINGLES_OUT, unread) and re.match(_HARMS_FURTHER, following))
