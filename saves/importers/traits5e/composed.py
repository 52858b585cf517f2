"""A trait or a reaction that fits no formula, but is put together from known parts: when it acts, and what it does."""

import re
from typing import NamedTuple

from rules.core.readers import Record
from rules.dnd5e.vocabulary import CONDITIONS, DAMAGE_KINDS
from saves.importers.prose5e.grammar import Context
from saves.importers.prose5e.outcomes import read_feature
from saves.importers.prose5e.standing import read_standing
from saves.importers.traits5e.feature import Feature
from saves.importers.traits5e.reading import limits_of
from saves.importers.traits5e.templates import pairs_in
from saves.importers.traits5e.wording import as_prose, sentences_of

_MOST_SENTENCES = 6
_LONGEST = 800  # characters
_KIND = "|".join(DAMAGE_KINDS)
_KINDS = rf"(?P<kinds>(?:{_KIND})(?:,? (?:or )?(?:{_KIND})){{0,12}} )?"
_NEAR = r"(?: within (?P<feet>\d{1,3}) feet(?: of (?:it|@))?)?"
_ANOTHER = rf"(?:an?|another) (?:creature|attacker|enemy)(?P<seen> (?:that )?(?:it|@) can see)?{_NEAR}"
_AN_ATTACK = r"an? (?P<sort>melee |ranged )?(?P<weapon>weapon )?attack"
_WHEN = r"(?:when|whenever|if|each time|after|immediately after) "
_IT_DOES, _ANOTHER_DOES = "@", "the target"  # whom "it" then means
# The words of an event, its name, and who is their subject.
_EVENTS = (
    (rf"{_WHEN}@ takes {_KINDS}damage(?: from (?:{_ANOTHER}|{_AN_ATTACK}))?", "damaged", _IT_DOES),
    (rf"{_WHEN}@ is hit (?:by|with) {_AN_ATTACK}(?: from {_ANOTHER})?", "struck", _IT_DOES),
    (rf"{_WHEN}{_AN_ATTACK} hits @", "struck", _IT_DOES),
    (rf"{_WHEN}{_ANOTHER} hits @ with {_AN_ATTACK}", "struck", _ANOTHER_DOES),
    (rf"{_WHEN}{_ANOTHER} (?P<missed>misses) @ with {_AN_ATTACK}", "attacked", _ANOTHER_DOES),
    (rf"{_WHEN}@ is (?P<missed>missed) by {_AN_ATTACK}", "attacked", _IT_DOES),
    (rf"{_WHEN}@ (?:dies|is (?:destroyed|killed|slain))", "death", _IT_DOES),
    (rf"{_WHEN}@ (?:drops|is reduced) to 0 hit points", "zero", _IT_DOES),
    (rf"{_WHEN}@ reduces an? (?:creature|enemy) to 0 hit points(?: with {_AN_ATTACK})?", "kill", _IT_DOES),
    (rf"{_WHEN}@ hits an? (?:creature|target|enemy) with {_AN_ATTACK}", "hit", _IT_DOES),
    (r"at the start of (?:each of )?(?:its|@'s) turns?", "turn-start", _IT_DOES),
    (r"at the end of (?:each of )?(?:its|@'s) turns?", "turn-end", _IT_DOES),
)
_AT_A_TURN = r"(?P<does>@ .*) (?P<when>at the (?:start|end) of (?:each of )?its turns?)(?P<unless>.*)"
_UNLESS_HURT = rf",? unless it (?:took|has taken) {_KINDS}damage since (?:the (?:start|end) of )?its last turn"
_IF_ALIVE = " if it has at least 1 hit point"
_IN_AN_AURA = (
    r"(?:(?:an?|any|each) )?(?P<who>creature|enem(?:y|ies)|hostile creature)s?"
    r"(?: other than an? (?P<kin>[\w ,-]{2,40}?))? that "
    r"(?P<edge>start|end)s? (?:its|their) turns? within (?P<feet>\d{1,3}) feet of @ (?P<does>.*)"
)
_SPENDS_ITS_REACTION = r"(?:use|take)s? (?:its|a) reaction to "
_WITH_ITS_REACTION = rf"(?:can )?{_SPENDS_ITS_REACTION}|(?<=^it )can |(?<=^@ )can "
_MUST_SEE = r"to do so, @ must (?:be able to )?see the attacker"
_THE_OTHER = r"\b(?:the attacker|the (?:attacking|triggering) creature|that creature)\b"
_AIMED_AT_THE_OTHER = ("struck", "hit")
_HARMFUL = frozenset(CONDITIONS) - {"invisible"}
_HAS_NO_OTHER = ("death", "zero", "kill", "turn-start", "turn-end")


class _Event(NamedTuple):
    on: str
    when: list[str]
    subject: str
    rest: str  # of its sentence


def read_composed(feature: Feature) -> list[Record] | None:
    """As `read_feature` of the formulas: what it gives, or None unless all is understood."""
    if len(feature.text) > _LONGEST:
        return None
    sentences = sentences_of(feature.text, feature.who, (feature.name, *feature.names))
    if not sentences or len(sentences) > _MOST_SENTENCES:
        return None
    sentences = [sentence[:1].lower() + sentence[1:] for sentence in sentences]
    effect = _triggered(sentences, feature) or _aura(sentences, feature)
    if effect:
        return [{"effect": effect}]
    if feature.time:
        return None
    standing = [read_standing(as_prose(sentence, feature.who), Context(feature.who)) for sentence in sentences]
    if None in standing:
        return None
    return [{"effect": effect} for effect in standing if effect and effect["modifiers"]]


def _event_of(sentence: str) -> _Event | None:
    unless: list[str] = []
    if at_a_turn := re.fullmatch(_AT_A_TURN, sentence):
        if hurt := re.fullmatch(_UNLESS_HURT, at_a_turn["unless"]):
            unless = [f"not self hurt-by {'|'.join(re.findall(_KIND, hurt['kinds'] or '') or DAMAGE_KINDS)}"]
        elif at_a_turn["unless"] not in ("", _IF_ALIVE):
            return None
        sentence = f"{at_a_turn['when']}, {at_a_turn['does']}"
    for words, event, subject in _EVENTS:
        if found := re.match(rf"{words}, ", sentence):
            return _Event(event, [*_tests_of(found.groupdict()), *unless], subject, sentence[found.end() :])
    return None


def _tests_of(said: dict[str, str | None]) -> list[str]:
    tests = [(said.get(key) or "").strip() for key in ("sort", "weapon")]
    tests += [test for test in ("seen", "missed") if said.get(test)]
    if kinds := said.get("kinds"):
        tests.append(f"damage {'|'.join(re.findall(_KIND, kinds))}")
    if feet := said.get("feet"):
        tests.append(f"within {feet}")
    return [test for test in tests if test]


def _triggered(sentences: list[str], feature: Feature) -> Record | None:
    event = _event_of(sentences[0])
    if event is None:
        return None
    tests, later = list(event.when), [sentence for sentence in sentences[1:] if not re.fullmatch(_MUST_SEE, sentence)]
    if later != sentences[1:]:
        tests.append("seen")
    if " attack" in sentences[0].partition(", ")[0] and event.on in ("damaged", "kill"):
        tests.append("by-attack")
    does, choices = re.subn(_WITH_ITS_REACTION, "", event.rest)
    does = re.sub(r"^it\b", event.subject, re.sub(r"^its\b", f"{event.subject}'s", does))
    played = None if later else _idiom(event.on, does)
    if played is None:
        played = {"do": _steps([does, *later], feature, event.on)}
    if not played["do"] or _may_mean_the_other_one(event, played["do"]):
        return None
    limits = limits_of(feature)
    if re.search(_SPENDS_ITS_REACTION, event.rest):
        limits["cost"] = "reaction"
    if choices and "cost" not in limits:
        limits["asks"] = True
    if feature.is_once_a_turn:
        limits["once"] = True
    trigger = {"on": event.on, **limits, **played, "when": [*tests, *played.get("when", ())]}
    return {"triggers": [{key: value for key, value in trigger.items() if value}]}


def _may_mean_the_other_one(event: _Event, steps: list[Record]) -> bool:
    """Of two creatures, "it" is taken for the attacker only where the monster gains by that."""
    if not re.match(r"its?\b", event.rest):
        return False
    if event.subject == _ANOTHER_DOES:
        return not all(map(_is_harm, steps))
    return event.on == "hit" and not all(step.keys() & {"heal", "temp", "move"} for step in steps)


def _is_harm(step: Record) -> bool:
    return bool(step.keys() & {"damage", "save"}) or step.get("apply") in _HARMFUL or step.get("move") == "push"


def _idiom(event: str, does: str) -> Record | None:
    """What changes the event itself, and so must come before it."""
    if event in ("struck", "damaged") and re.fullmatch(
        r"@ (?:halves? the (?:attack's )?damage|takes? half damage)", does
    ):
        return {"on": "would-take", "do": [{"soften": "half"}], "when": ["by-attack"] if event == "struck" else []}
    if event == "zero" and re.fullmatch(r"@ (?:instead )?(?:drops|is reduced) to 1 hit point(?: instead)?", does):
        return {"do": [{"fate": "survive"}]}
    return None


def _steps(sentences: list[str], feature: Feature, event: str) -> list[Record]:
    """Nothing, unless all is understood and it is plain whom each step takes."""
    prose = [as_prose(re.sub(_THE_OTHER, "the target", sentence), feature.who) for sentence in sentences]
    names = tuple(feature.names)
    is_a_blow = "attack" in sentences[0]
    read = read_feature(
        prose, Context(feature.who, feature.name, names if is_a_blow else (), () if is_a_blow else names)
    )
    keys = {key: value for key, value in read.keys.items() if value and key not in ("several", "drained")}
    feet, affects, only = keys.pop("within", 0) or keys.pop("radius", 0), keys.pop("affects", ""), keys.pop("only", [])
    if read.unread or read.effects or keys or (not feet and (affects or only)) or " extra " in sentences[0]:
        return []
    if any(_is_in_doubt(key, value, event) for key, value in pairs_in(read.steps)):
        return []
    theirs = [step for step in read.steps if step.get("to") != "self"]
    if feet and not theirs:
        return []
    if feet:
        about_it = {"to": f"{affects} within {feet}".strip(), "do": [{"when": only, "do": theirs}] if only else theirs}
        return [about_it, *(step for step in read.steps if step not in theirs)]
    if theirs and event in _HAS_NO_OTHER:
        return []
    return [step if "to" in step or event in _AIMED_AT_THE_OTHER else step | {"to": "other"} for step in read.steps]


def _is_in_doubt(key: str, value: object, event: str) -> bool:
    if key == "move":  # a move out of its turn would leave the attack that set it off half played
        return value in ("approach", "away")
    if key == "use":  # an ability has targets of its own
        return True
    return event == "struck" and (key, value) == ("to", "ac")  # it may be meant to turn that very hit


def _aura(sentences: list[str], feature: Feature) -> Record | None:
    found = re.fullmatch(_IN_AN_AURA, sentences[0])
    if not found or feature.time:
        return None
    prose = [as_prose(sentence, feature.who) for sentence in (f"the target {found['does']}", *sentences[1:])]
    read = read_feature(prose, Context(feature.who, feature.name))
    speaks_of_self = any(key in ("to", "when") and "self" in str(value) for key, value in pairs_in(read.steps))
    if (
        read.unread
        or read.effects
        or not read.steps
        or speaks_of_self
        or any(read.keys.get(key) for key in read.keys.keys() - {"targets"})
    ):
        return None
    trigger: Record = {"on": f"turn-{found['edge']}", "do": read.steps}
    if found["kin"]:
        spared = re.split(r"(?:,? or|,) (?:an? )?", found["kin"].lower())
        trigger["when"] = [f"not self is {'|'.join(spared)}"]
    effect = {"reach": int(found["feet"]), "triggers": [trigger]}
    return effect if found["who"] == "creature" else effect | {"affects": "foes"}
