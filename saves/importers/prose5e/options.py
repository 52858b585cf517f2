"""A feature with a list of effects, of which one is chosen or rolled. Each is read as if it were the only one."""

import re
from typing import NamedTuple

from rules.core.readers import Record
from saves.importers.prose5e.draft import Steps
from saves.importers.prose5e.grammar import Context
from saves.importers.prose5e.outcomes import Feature, read_feature
from saves.importers.prose5e.sentences import split
from saves.importers.prose5e.terms import COUNTS

_MOST_OPTIONS = 12
_LONGEST = 6000  # characters
_HEADING_ENDS = r"\b(?:following|eye ray at random)\b(?:[^.:(]|\([^()]{0,120}\)){0,200}[.:] "
_TITLE = (
    r"(?:^|(?<=[.)] ))(?:[-*•] ?)?(?:(\d{1,2})(?:[-–](\d{1,2}))?[:.] )?(?!Failure|Success|Hit)"
    r"([A-Z][\w'’-]*(?: (?:[A-Z][\w'’-]*|of|the|and)){0,3})[.:] (?=[A-Z])"
)
_ONE_OF_THEM = (
    r"one of the following(?: additional)? \w+"
    r"(?:,? (?:of [\w'’ ]{1,40} choice|at random|chosen (?:by [\w ]{1,40}|at random|randomly)|determined randomly)"
    r"| \((?:[\w'’ ]{1,40} choice|choose one(?: or roll a d\d+)?|roll (?:a |1)d\d+)\)){0,2}[.:]"
)
_SUFFERS = rf"(.*?)\b(suffers?|is subjected to|be subjected to|is affected by|be affected by) {_ONE_OF_THEM}"
_CAUSES = rf"The [\w' -]{{1,40}}? (?:causes|creates|inflicts) {_ONE_OF_THEM}"
_SHOOTS = (
    r"(The [\w' -]{1,40}?) (?:randomly )?shoots (one|two|three|four) (?:of the following )?(?:magical )?(?:eye )?rays?"
    r"[\w ,;()]* it can see within (\d{1,3}) feet of it(?:self)?(?: \([\w ;]*\))?:"
)
_IS_FOR_ALL = r"On a success|Success:|Failure or Success:|If (?:a|the) \w+['’]s saving throw is successful"
_AT_RANDOM = r"random|\broll"
_OF_THE_READING = ("drained", "score", "ordered", "several")
_BRANCHES = ("do", "hit", "fail")


class _Option(NamedTuple):
    name: str
    faces: tuple[int, int] | None
    sentences: list[str]


class _Way(NamedTuple):
    """The whole feature, with one of its options."""

    option: _Option
    steps: Steps
    left: list[str]


def read_with_options(text: str, context: Context, *, is_attack: bool = False) -> Feature:
    heading = re.search(_HEADING_ENDS, text) if len(text) <= _LONGEST else None
    options = _options_in(text[heading.end() :]) if heading else []
    read = _read_each(split(text[: heading.end()]), options, context, is_attack) if heading and options else None
    return read or read_feature(split(text), context, is_attack=is_attack)


def _options_in(text: str) -> list[_Option]:
    titles = list(re.finditer(_TITLE, text))
    if not 2 <= len(titles) <= _MOST_OPTIONS or titles[0].start() or len({title[3] for title in titles}) < len(titles):
        return []
    ends = [*(title.start() for title in titles[1:]), len(text)]
    return [
        _Option(
            title[3], (int(title[1]), int(title[2] or title[1])) if title[1] else None, split(text[title.end() : end])
        )
        for title, end in zip(titles, ends, strict=True)
    ]


def _leading_in(heading: str) -> list[str] | None:
    """What the heading says, once the list is taken out of it."""
    if suffers := re.fullmatch(_SUFFERS, heading):
        return [f"{suffers[1]}be subjected to the following effect."]
    if shoots := re.fullmatch(_SHOOTS, heading):
        return [f"{shoots[1]} targets one creature it can see within {shoots[3]} feet of it."]
    return [] if re.fullmatch(_CAUSES, heading) else None


def _read_each(head: list[str], options: list[_Option], context: Context, is_attack: bool) -> Feature | None:
    leading = _leading_in(head[-1])
    if leading is None:
        return None
    for_all = _taken_from_the_last(options[-1].sentences) if any("DC" in sentence for sentence in head) else []
    before, ways, whole = [*head[:-1], *leading], [], []
    for option in options:
        read = read_feature([*before, *option.sentences, *for_all], context, is_attack=is_attack)
        if set(leading) & set(read.unread):
            ways.append(_Way(option, [], [head[-1], *option.sentences]))
        else:
            ways.append(_Way(option, read.steps, [left for left in read.unread if left not in (*before, *for_all)]))
            whole.append(read)
    aims = [{key: value for key, value in read.keys.items() if key not in _OF_THE_READING} for read in whole]
    if not whole or any(aim != aims[0] for aim in aims) or any(read.effects for read in whole):
        return None
    shared = [sentence for sentence in (*before, *for_all) if any(sentence in read.unread for read in whole)]
    left = [f"{way.option.name}. {' '.join(way.left)}" for way in ways if way.left]
    keys = whole[0].keys
    if (shoots := re.fullmatch(_SHOOTS, head[-1])) and (rays := COUNTS.index(shoots[2]) + 1) > 1:
        keys = keys | {"targets": rays, "darts": rays}
    return Feature(_merged(ways, head[-1]), [*shared, *left], keys, [])


def _taken_from_the_last(sentences: list[str]) -> list[str]:
    """What a success brings is said once, after the list, unless the last option has a save of its own."""
    begins = next((index for index, sentence in enumerate(sentences) if re.match(_IS_FOR_ALL, sentence)), 0)
    if not begins or any("sav" in sentence for sentence in sentences[:begins]):
        return []
    for_all = sentences[begins:]
    del sentences[begins:]
    return for_all


def _merged(ways: list[_Way], heading: str) -> Steps:
    """What all the ways share is played once, so that nothing is chosen for one who saves."""
    firsts = [way.steps[0] if way.steps else {} for way in ways]
    if firsts[0] and all(first == firsts[0] for first in firsts):
        return [firsts[0], *_merged([way._replace(steps=way.steps[1:]) for way in ways], heading)]
    for key in _BRANCHES:
        shells: list[Record] = [first | {key: []} for first in firsts]
        if all(len(way.steps) == 1 and shell == shells[0] for way, shell in zip(ways, shells, strict=True)):
            inner = [way._replace(steps=way.steps[0].get(key, [])) for way in ways]
            return [firsts[0] | {key: _merged(inner, heading)}]
    return [_rolled(ways, heading) if re.search(_AT_RANDOM, heading) and "choose" not in heading else _chosen(ways)]


def _played(way: _Way) -> Steps:
    return [*way.steps, {"remind": f"{way.option.name}. {' '.join(way.left)}"}] if way.left else way.steps


def _chosen(ways: list[_Way]) -> Record:
    return {"choose": [{"name": way.option.name, "do": _played(way)} for way in ways]}


def _rolled(ways: list[_Way], heading: str) -> Record:
    faces = [way.option.faces or (place, place) for place, way in enumerate(ways, 1)]
    if [low for low, _ in faces] != [1, *(high + 1 for _, high in faces[:-1])] or faces[-1][1] < faces[-1][0]:
        return _chosen(ways)
    branches = [
        {"when": [f"rolled {low}-{high}"], "choose": _chosen([way])["choose"]}
        for way, (low, high) in zip(ways, faces, strict=True)
    ]
    step = {"roll": f"d{faces[-1][1]}", "do": branches}
    return step | {"once": True} if "reroll" in heading else step
