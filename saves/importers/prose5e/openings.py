"""How an ability begins: what the creature is seen to do, and at whom."""

import re

from rules.core.readers import Record
from saves.importers.prose5e.beings import Tests
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence
from saves.importers.prose5e.terms import COUNTS
from saves.importers.prose5e.words import stem

# Verbs that only describe what is seen or heard.
_GESTURES = """
    exhale breathe spit spew spray belch vomit expel emit release unleash discharge exude secrete squirt shoot fire
    launch hurl throw fling toss lob project radiate blast send create conjure call cause produce generate form fill
    target choose select pick fix focus direct point gesture glare gaze stare look lock touch kiss threaten curse
    utter speak whisper sing chant intone recite shout scream shriek screech roar howl wail moan bellow bark growl
    hiss cackle laugh let loose play tell mutter croak cry trumpet keen hum buzz beat flap swing sweep spin whirl
    slam stomp stamp smash strike pound thrash lash whip shake rattle clap snap wave raise open spread flash flare glow
    shine pulse erupt explode burst extend swirl channel draw reveal display show assault bombard barrage flood
    invoke command blow sneeze cough burp eject scatter shower pelt twist flick crack rear swipe slash vent
    inhale puff pour gather surround shed crackle vibrate drain tear rip squeeze crush overwhelm
    lower grab kick thrum brighten darken purr terrify perform buffet deliver babble caw snort tap bump slap wrench
    convulse tighten dance dim share rant transmit condense sway stir churn rumble paw streak spring emanate appear
    billow rain weave trace disperse shove dig apply wield brandish swat smack ram batter constrict coil wrap entangle
    ensnare splash sling
    stab spout gush disgorge regurgitate retch cloak shroud bathe infuse imbue fan flutter ring toll drum strum
    squawk squeal chitter chirp bray bleat whistle groan sigh weep sob yell yowl snarl taunt mock insult demand
    cover corrupt intensify compel beguile harness peel arc roll stream cascade ripple surge pool swirl
    implant plant probe pierce assail afflict inflict ignite beckon unfurl bare lift extrude rearrange
"""
MANY = 20
_GESTURE_STEMS = frozenset(map(stem, _GESTURES.split()))


def aim(draft: Draft, targets: Record) -> None:
    """Whom the feature takes. "Each creature in that area" and "a target" refer to what was said before."""
    keys, given = draft.keys, dict(targets)
    tests = given.pop("only", [])
    is_aimed = bool(keys.keys() & {"area", "radius", "within", "targets", "range"})
    if given.pop("there", False):
        require(keys.keys() & {"area", "radius", "within"} or (draft.unread_opening and not draft.is_aimed))
        given.pop("targets", None)
        keys["several"] = True
    elif is_aimed and given == {"targets": 1}:
        given = {}
    require(not given.pop("needs_point", False) or keys.get("point") or given.get("point"))
    require(not draft.save and all(keys.get(key, value) == value for key, value in given.items()))
    require(not {"area", "radius"} <= {*keys, *given})
    require(not ("within" in given and keys.keys() & {"area", "point", "targets"}))
    keys |= given if "targets" in targets else given | {"several": True}
    keys["only"] = list(dict.fromkeys([*keys.get("only", ()), *tests]))


def named(words: str, *, is_several: bool) -> Record:
    """The aim of words that were not understood: the GM names the targets, and nobody is taken unasked."""
    words = words.lower()
    distances = re.findall(r"\d+[ -](?:feet|foot|ft)", words)
    shape = re.search(r"\bin an? (\d{1,3})[ -](?:foot|ft\.?) (cone|line)\b", words)
    if shape and is_several and len(distances) == 1 + ("wide" in words) and not re.search(r"\b(?:or|two)\b", words):
        return {"area": f"{shape[2]} {shape[1]}"}
    most = re.search(rf"\bup to ({'|'.join(COUNTS)}) (?:\w+ )?(?:creatures|targets)", words)
    keys: Record = {"targets": 1 if not is_several else COUNTS.index(most[1]) + 1 if most else MANY}
    reach = re.search(r"\bwithin (\d{1,3}) (?:feet|ft\.?)(?! of (?:that|an?|the target|where)\b)", words)
    if reach and len(distances) == 1 and not re.search(r"\b(?:point|or|host)\b|['’]s\b", words[reach.start() :]):
        keys["range"] = int(reach[1])
    return keys


def name_them(draft: Draft, words: str) -> None:
    keys = draft.keys
    if keys.keys() & {"area", "radius", "targets"}:
        require("within" not in keys and not re.search(r"\d", words))
        return
    keys.pop("within", None)
    keys.pop("range", None)
    keys |= named(words, is_several=not re.match(r"(?:one(?! or)|the)\b", words))


@GRAMMAR.scanner
def _gesture(sentence: Sentence, at: int) -> Meanings:
    return {at + 1: sentence.word(at)} if sentence.word(at) in _GESTURE_STEMS else {}


def could_limit(words: str) -> bool:
    """After "one creature", "that is asleep" or "standing on ice" says which; "with its horn" does not."""
    first, _, others = words.partition(" ")
    if first == "with":
        return not others.startswith(("its ", "his ", "her ", "a ", "an ")) and " " not in others
    return bool(words) and first not in (
        "and",
        "into",
        "to",
        "using",
        "causing",
        "filling",
        "sending",
        "by",
        "leaving",
        "drawing",
        "attempting",
        "trying",
        "as",
        "creating",
        "corrupting",
    )


@GRAMMAR.value("aim", "{keys:area}", "{keys:point}", "{keys:counted}")
def _aim(keys: Record) -> Record:
    return keys


@GRAMMAR.value("areas", "[<prose>] {keys:area}")
@GRAMMAR.value("aimed", "[<prose>] {keys:aim}", "[at | on | toward | the] {keys:targets}")
def _described(keys: Record) -> Record:
    return keys


@GRAMMAR.edit(
    "opening",
    "[(while | if) [<me> be] {where}] <me> [can] [<adverb>] {gesture} [{aims:aimed+}] "
    "[{rest:prose}] [<proviso_of_use>]",
    "<self> use its action to {gesture} [{aims:aimed+}] [{rest:prose}]",
    "[{aims:areas+}] [<prose>] {gesture} [<prose>]",
    "<prose> {gesture} {aims:aimed+} [{rest:prose}]",
)
def _opens(
    draft: Draft, gesture: str, aims: list[Record] | None = None, where: Tests | None = None, rest: str = ""
) -> None:
    require(not draft.steps and not draft.is_attack)
    require(not (aims and "only" in aims[-1] and could_limit(rest)))
    for keys in aims or ():
        aim(draft, keys)
    if where:
        aim(draft, {"only": where})
    if gesture in ("touch", "kiss") and "targets" in draft.keys:
        draft.keys.setdefault("range", "touch")


@GRAMMAR.edit("opening", "<self> (throw | hurl | lob | toss | fling) <prose> up to {feet:number} feet [away]")
def _throws(draft: Draft, feet: int) -> None:
    require(not draft.steps and not draft.is_attack)
    aim(draft, {"range": feet, "point": True})


@GRAMMAR.edit("opening", "{keys:area}")
def _is_only_an_area(draft: Draft, keys: Record) -> None:
    require(draft.sentence == 0 and not draft.is_attack)
    aim(draft, keys)


@GRAMMAR.edit("opening", "<self> turn <my> <label> (on | upon | toward) {targets}")
def _turns_to(draft: Draft, targets: Record) -> None:
    aim(draft, targets)


@GRAMMAR.edit("opening", "<self> [magically] create {count:number} <prose> each of which can strike {targets}")
def _strikes_several(draft: Draft, count: int, targets: Record) -> None:
    aim(draft, targets | {"targets": count})


@GRAMMAR.edit("opening", "<self> {gesture} [<prose>] itself or {targets}")
def _itself_or_another(draft: Draft, gesture: str, targets: Record) -> None:
    _opens(draft, gesture, [targets])


@GRAMMAR.edit("subject", "<self> or one creature of its choice that can see or hear it")
def _itself_or_an_ally(draft: Draft) -> None:
    require(not draft.steps and not draft.is_attack)
    draft.subject = "target"
    aim(draft, {"targets": 1, "affects": "allies"})


@GRAMMAR.edit("frame", "while {where}")
def _while_there(draft: Draft, where: Tests) -> None:
    require(draft.sentence == 0)
    _only_there(draft, where)


GRAMMAR.table("where", {"underwater | in water": ["self in water|running_water"]})
GRAMMAR.phrases("proviso_of_use", "or a willing creature")


@GRAMMAR.edit("statement", "{opening} (provided [that] | if) {tests:facts}", "if {tests:own_facts} {opening}")
def _opens_if(draft: Draft, opening: Edit, tests: Tests) -> None:
    opening(draft)
    aim(draft, {"only": tests})


@GRAMMAR.edit(
    "statement",
    "<self> must be {where} to use this [bonus] action",
    "<self> can use this [bonus] action only while {where}",
)
def _only_there(draft: Draft, where: Tests) -> None:
    require(not draft.is_attack)
    draft.keys["only"] = [*draft.keys.get("only", ()), *where]
