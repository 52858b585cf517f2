"""A sentence that is understood but for a stretch or two, which are left to the GM while the rest is played."""

import re
from collections.abc import Iterator
from itertools import combinations

from rules.core.readers import Record
from saves.importers.prose5e import doubts
from saves.importers.prose5e.draft import HOLDS, Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.openings import aim, name_them

BETWEEN = "\n"  # two stretches
_MOST_TRIES = 30
_MOST_PAIRS = 20
_MOST_PIECES = 10
_SAVES = r",? (?:must (?:\w+ )?(?:succeed|make)|makes?)(?: on)? an? (?:successful )?DC"
_BEGINS = (
    r"(?:,? and,?|(?:throw|save|magic|disease|poison),? or|,|;| until| or until) (?!and )| (?=as |\()"
    r"|^On a (?:failure|failed save|failed saving throw) (?=it |the |a creature )|saving throw (?=becoming )"
)
_ENDS = (
    r",? and |; |, (?=(?:it|is|has|takes|can't|the target) )|"
    r",? for (?:\d\w*|one) (?:round|minute|hour)|,? until |,? on a fail"
)
# With one of these words, the stretch may take back the rest of its sentence.
_QUALIFIES = (
    r"^\(.*\) \w|^(?:or|for|to|on|at|with|depending|plus)\b|^[^,]*, or |\b(?:if"
    r"|unless|provided|except|but|though|although|whichever"
    r"|when|whenever|after|otherwise|rather|instead|half|halved|halves)\b"
)
_GOES_ON_A_LIST = r"(?:(?:Str|Dex|Con|Int|Wis|Cha)[a-z]* )?(?:sav|checks|ability|attack rolls|skill)"
_IS_ANOTHER_ROLL = r"\bDC\b|\bsucce|\bfail|\brepeat"
_WHEN_IT_IS_USED = r"((?:While|If|(?:Immediately a|A)fter|As part of) [^,]+), (?:the|it|each|she|he) "
_COMES_FIRST = r"((?:The|An?) .*?),? and (?:each|every|all|any|those) [^,]*\bDC\b"
_IS_A_CLAUSE_APART = r"and (?:if |any |each |the (?!target|creature)|is not affected )"
_SAYS_WHO = r"(?:each|every|all|any|one|an?|up to|the|those|creatures|targets)\b"
# Such a save is made when something happens, and not as the ability is used.
_SAYS_WHEN = (
    r"\b(?:starts?|ends?|begins?|enters?|entering|moves|attempts?|tries|touch(?:es)?|hits|attacks|casts|uses|using"
    r"|when|whenever|if|while|time|takes?|and$|makes|comes|passes|turn|fails?|succeeds?|then|must)\b"
    r"|^an? \w+ (?:that|who)\b"
)
_IS_IN_ITS_WAY = (
    r"(?:the first time|whenever|when) [\w -]+ enters a creature'?s space|each creature (?:in (?:the|its) path"
    r"|whose space|in its space when it lands$)"
    r"|when(?:ever)? [\w ']+ for the first time during this movement,? that creature$"
)
_MAY_BRING_ANOTHER = r"^(?:the|an?|its|his|her|their|each|all|any|she|he|this|that)\b|^[A-Z]|,| (?:and|as|which|who) "
_HAS_A_SUBJECT = r"(?:[Tt]he|an?|each|all|any|she|he)\b(?! (?:target|creature) )|[A-Z]"


def around(text: str) -> Iterator[tuple[str, str]]:
    """The sentence with a mark in place of each stretch that might be left out, and that stretch. Short ones first."""
    text = text.rstrip(". ")
    starts = [found.end() for found in re.finditer(_BEGINS, text)]
    ends = [*(found.start() for found in re.finditer(_ENDS, text)), len(text)]
    stretches = {(start, end) for start in starts for end in ends if start < end}
    if frame := re.match(r"(?:While|Until|At the|On each|During)\b[^,]*, ", text):  # nothing of it would be played
        stretches.discard((frame.end(), len(text)))
    if saves := re.search(_SAVES, text):
        stretches.add((0, saves.start()))
    for opening in (re.match(_WHEN_IT_IS_USED, text), re.match(_COMES_FIRST, text)):
        if opening:
            stretches.add(opening.span(1))
    if hit := re.search(r"Hit: (\d.*?),? and (?:the target|if the target) ", text):
        stretches.add(hit.span(1))
    singles = sorted(([stretch] for stretch in stretches), key=_length)[:_MOST_TRIES]
    pieces = sorted({(start, min(end for end in ends if end > start)) for start in starts if start < len(text)})
    pairs = sorted(
        ([one, other] for one, other in combinations(pieces[:_MOST_PIECES], 2) if one[1] + 6 < other[0]), key=_length
    )
    for left_out in sorted([*singles, *pairs[:_MOST_PAIRS]], key=_length):
        rest = text
        for start, end in reversed(left_out):
            rest = f"{rest[:start]} § {rest[end:]}"
        yield rest, BETWEEN.join(_with_its_joint(text, *stretch) for stretch in left_out)


def _length(stretches: list[tuple[int, int]]) -> tuple[int, list[tuple[int, int]]]:
    return sum(end - start for start, end in stretches), stretches


def _with_its_joint(text: str, start: int, end: int) -> str:
    return f"and {text[start:end]}" if text[:start].endswith((" and ", " and, ")) else text[start:end]


def _taken(draft: Draft, form: str = "… {}.") -> tuple[str, str]:
    """The next stretch, and how it is shown."""
    whole = draft.gaps.pop(0)
    words, shown = whole.removeprefix("and "), form.format(whole)
    require(words and not re.search(_IS_ANOTHER_ROLL, words) and not re.match(_GOES_ON_A_LIST, words))
    draft.left[draft.sentence] = f"{draft.left.get(draft.sentence, '')} {shown}".strip()
    return words, shown


def _branch(draft: Draft) -> str:
    """The outcome of a save that is being told, if any is."""
    for key, name in (("fail", "Failure: "), ("success", "Success: ")):
        if draft.save and draft.here is draft.save[key] and not draft.is_adrift:
            return name
    return ""


@GRAMMAR.edit("predicate", "§")
@GRAMMAR.edit("clause", "§")
def _something_else(draft: Draft) -> None:
    """It is shown where it would happen, and on the turns of one who bears a condition that it may belong to."""
    branch = _branch(draft)
    is_all_of_it = branch == "Failure: " and not draft.has_acted
    has_hit = (
        draft.is_attack and draft.keys.get("damage") and not draft.steps and draft.gaps[0].startswith(("and ", "("))
    )
    require((draft.has_acted or has_hit or branch or draft.holder) and not (branch and draft.second_save is not None))
    # What has happened at once is not taken back by the terms of the next thing said.
    is_next = (
        branch and not draft.open and draft.gaps[0].startswith(("and ", "but ") if branch == "Success: " else "and ")
    )
    is_apart = is_next and not re.search(r"damage|hal[fv]|instead|otherwise|rather|choice|choose|\bor\b", draft.gaps[0])
    is_apart = is_apart or bool(draft.holder and draft.has_acted and re.match(_IS_A_CLAUSE_APART, draft.gaps[0]))
    words, shown = _taken(draft, branch + "… {}.")
    require(is_all_of_it or is_apart or not re.search(_QUALIFIES, words))
    if draft.open and draft.open[-1].step["apply"] not in HOLDS and not draft.in_trigger:
        draft.open[-1].add("text", [shown])
    elif (
        draft.holder and not draft.in_trigger and draft.subject == "target" and draft.holder.step["apply"] not in HOLDS
    ):
        draft.holder.add("text", [shown])
    else:
        require((not draft.holder or draft.in_trigger) and not draft.is_adrift)
        draft.here.append({"remind": shown})
        draft.has_loose_end |= not words.startswith(("as ", "("))
    if re.search(_QUALIFIES, words) or re.search(_MAY_BRING_ANOTHER, words):
        draft.subject = "unknown"
    if not draft.in_trigger:
        draft.branch = None


@GRAMMAR.edit("predicate", "§ {span}")
@GRAMMAR.edit("clause", "§ {span}")
def _something_for_a_time(draft: Draft, span: Record) -> None:
    """Its time is kept, and its saves are repeated, though what it does is the GM's to play."""
    require(span and draft.subject == "target" and (draft.has_acted or _branch(draft) == "Failure: "))
    require(draft.second_save is None)
    words, _ = _taken(draft, _branch(draft) + "… {}.")
    require(not re.search(_QUALIFIES, words.replace("as if", "as")) and not re.match(_HAS_A_SUBJECT, words))
    require(not re.search(r"\d+d\d|\buntil\b|\bfor \d| and (?:the|an?|each) ", words))
    draft.give("").add("text", [f"… {words}."])
    draft.last_for(span)


@GRAMMAR.edit("predicate", "{outcome} [for {duration} or] until §")
def _until_something(draft: Draft, outcome: Edit, duration: str = "") -> None:
    """The GM ends it."""
    outcome(draft)
    require(draft.open and not re.search(r"\bturn\b|\bround|\bminute|\bhour|, |\band\b", draft.gaps[0]))
    draft.open[-1].add("text", [_taken(draft, "It lasts until {}.")[1]])
    draft.last_for({"lasts": duration} if duration else {})


@GRAMMAR.edit("subject", "§")
def _somebody(draft: Draft) -> None:
    """The GM, who is shown these words, names the targets."""
    require(not draft.is_attack and not draft.steps and draft.context.feature and draft.gaps[0][:1].isupper())
    words = _taken(draft, "{} …")[0].lower()
    draft.subject = "target"
    if re.match(_IS_IN_ITS_WAY, words):
        name_them(draft, "each")
        return
    require(re.match(_SAYS_WHO, words) and not re.search(_SAYS_WHEN, words))
    require(not words.startswith("the") or re.match(r"the (?:\w+ )?(?:target|creature)", words))
    name_them(draft, words)


@GRAMMAR.edit("sentence", "§ ({rest:opening} | {rest:plain_scene} | {rest:plain_clause} | {rest:forced_save})")
def _when_something(draft: Draft, rest: Edit) -> None:
    """It says when the ability may be used, which the GM sees to."""
    require(
        draft.sentence == 0 and not draft.is_attack and re.match(r"While|If|Immediately|After|As part", draft.gaps[0])
    )
    words, _ = _taken(draft, "{}, …")
    require(not re.search(r"\b(?:creature|target)\b", words) or "force" in draft.said)
    rest(draft)


@GRAMMAR.edit("sentence", "§ and {rest:plain_clause}")
def _after_some_sight(draft: Draft, rest: Edit) -> None:
    require(not draft.steps and not draft.is_attack and draft.gaps[0][:1].isupper())
    words, _ = _taken(draft, "{} …")
    require(not doubts.puts_off(words))
    draft.unread_opening += f" {words}"
    rest(draft)


@GRAMMAR.edit("plain_clause", "{targets} {predicates:predicate+}")
def _those_aimed_at(draft: Draft, targets: Record, predicates: list[Edit]) -> None:
    draft.subject = "target"
    aim(draft, targets)
    for predicate in predicates:
        predicate(draft)


@GRAMMAR.edit("hit_damage", "§")
def _some_damage(draft: Draft) -> None:
    """The damage with which it begins is dealt, as it is where the whole sentence is unread."""
    require(re.match(r"\d", draft.gaps[0]) and not re.search(r"\b(?:target|creature) (?:is|must)\b", draft.gaps[0]))
    _taken(draft, "Hit: {}.")
    draft.keys["damage"] = None


@GRAMMAR.edit("statement", "(a | the) {word} <one> <repeats> {ticks} <ending_it>")
def _throws_it_off(draft: Draft, word: str, ticks: list[str]) -> None:
    """After "or go on a rampage", "a rampaging creature" is one who failed."""
    lasting = draft.find()
    require(not lasting.step["apply"] and lasting.save and word[:5] in draft.left.get(lasting.sentence, ""))
    lasting.end({"repeat": ticks})
    draft.second_save = {}
