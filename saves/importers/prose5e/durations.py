"""How long something lasts, and the sentences that say how it ends."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import HOLDS, ITS_TURN, Draft, Edit, Lasting, require
from saves.importers.prose5e.grammar import GRAMMAR

GRAMMAR.table("edge", {"[the] start": "start", "[the] end": "end"})
GRAMMAR.table("verb_of_edge", {"start | begin": "start", "end": "end"})
GRAMMAR.table("whose", {"<their>": "", "<self>": "source-"})


@GRAMMAR.value(
    "tick", "at {edge} of [each of] {whose} [subsequent] turn [thereafter]", "at {edge} of each {whose} turn"
)
def _tick(edge: str, whose: str) -> str:
    return f"{whose}turn-{edge}"


GRAMMAR.table("tick", {"(whenever | when | each time | if) <them> take [any] damage": "damaged"})


# What ends it. Each means keys of `apply`; what happens only after a fight means none.


@GRAMMAR.value("event", "{whose} next turn {edge:verb_of_edge}", "{edge} of {whose} next turn")
def _next_turn(edge: str, whose: str) -> Record:
    return {"until": f"{whose}turn-{edge}"}


@GRAMMAR.value("event", "<helper> <its_action> to <undo>")
def _by_action() -> Record:
    return {"escape": "action"}


@GRAMMAR.value("event", "<helper> <its_action> to <undo> <by_check> {check}")
def _by_check(check: str) -> Record:
    return {"escape": check}


GRAMMAR.phrases(
    "remedy",
    "[a | the] <cure> [spell] [(or | and) <other_magic>] | [a | the] <cure> <cure/> [spell] [(or | and) <other_magic>]",
    "[any] (magic | a spell [or effect]) that (cure | remove | end) [a] (disease | curse)",
)
GRAMMAR.phrases(
    "cure",
    "remove curse | greater restoration | lesser restoration | heal | wish | dispel magic | dispel evil and good",
)
GRAMMAR.phrases(
    "other_magic", "[a] (other | similar | comparable | equivalent | more powerful) (magic | effect | spell) | <remedy>"
)
GRAMMAR.phrases("cured", "cured | removed | lifted | freed | ended | broken | dispelled | restored | reversed | undone")
GRAMMAR.phrases("a_rest", "(finish | complete | take) a (short or long | long or short | long | short) rest")
GRAMMAR.phrases("other_plane", "be on a different plane [of existence] (from | than) the target")
GRAMMAR.table(
    "event",
    {
        "the end of (this | the current | the) turn": {"until": "this-turn-end"},
        "the end of its turn": {"until": ITS_TURN},
        "<them> take [any] damage": {"ends_on": ["damaged"]},
        "<self> have the incapacitated condition [or die]": {"ends_on": ["source-down", "source-death"]},
        "<self> (die | be destroyed | be killed)": {"ends_on": ["source-death"]},
        "<self> (be incapacitated [or die] | die or be incapacitated)": {"ends_on": ["source-down", "source-death"]},
        "<them> (receive magical healing | regain [any] hp | be magically healed)": {"ends_on": ["healed"]},
        "[<me> | until <me>] <other_plane> | <them> <a_rest> [after the <ailment> be <cured>]": {},
        "the end of (the (encounter | fight | battle) | combat) | the (disease | curse) end | [the next] (dawn "
        "| dusk | sunrise | sunset)": {},
        "<them> spend <number> (minute | hour) washing [off] <prose>": {},
        "a spell restore hp to <them>": {"ends_on": ["healed"]},
        "the disease be cured": {"kind": "disease"},
        "it end its turn with <self> out of line of sight": {
            "effect": {"triggers": [{"on": "turn-end", "when": ["not source seen"], "do": [{"remove": "this"}]}]}
        },
        # The GM can always end it.
        "[<self>] (end (it | the effect) as a bonus action | (take | use) a bonus action to end (it | the effect))": {},
        "<them> be (shaken | slapped) awake": {"escape": "action"},
        "<them> (suffer any harm | be harmed)": {"ends_on": ["damaged"]},
        "[<them>] (be (affected | targeted) by | receive | benefit from | be the (subject | target) of) <remedy>": {},
        "[<me>] be more than <number> mile (from | away from) <them> | <me> dismiss it [as a bonus action]": {},
        "<self> end the <label> as a bonus action | <them> die": {},
        "(<my> concentration (end | be broken) | <me> lose concentration) [as if concentrating on a spell]": {
            "concentration": True
        },
        "<them> (take [any] damage or be shaken awake)": {"ends_on": ["damaged"], "escape": "action"},
        "<self> (be killed | die) or (be | fall) incapacitated": {"ends_on": ["source-down", "source-death"]},
        "<them> (fall unconscious | drop to 0 hp | be reduced to 0 hp)": {"ends_on": ["zero"]},
        "[(<them> | the disease | the curse | the poison) be] <cured> [of the (disease | curse)] [(by | with) "
        "(<remedy> | magic)]": {},
        "magic such as <remedy> remove the <word>": {},
    },
)


def _combined(endings: list[Record]) -> Record | None:
    combined: Record = {}
    for ending in endings:
        for key, value in ending.items():
            if key in combined and not isinstance(value, list):
                return None
            combined[key] = [*combined.get(key, ()), *value] if isinstance(value, list) else value
    return combined


@GRAMMAR.value("a_span", "for [up to | the next] {duration}")
def _for(duration: str) -> Record:
    return {"lasts": duration}


@GRAMMAR.value("a_span", "until {endings:event/}")
@GRAMMAR.value("span", "{endings:a_span/}")
@GRAMMAR.value("events", "(if | when) {endings:event/}")
def _any_of(endings: list[Record]) -> Record | None:
    return _combined(endings)


@GRAMMAR.value("afterwards", "after {ending:event}", "after {duration}")
def _after(ending: Record | None = None, duration: str = "") -> Record | None:
    return {"lasts": duration} if duration else ending


# What something else lasts as long as. It means a condition's name, or "" for the only one.

GRAMMAR.table(
    "ailment",
    {
        "grapple": "grappled",
        "poison | poisoning": "poisoned",
        "curse": "curse",
        "disease | infection": "disease",
        "wound | bleeding": "wounded",
        "paralysis": "paralyzed",
        "petrification": "petrified",
        "blindness": "blinded",
        "deafness": "deafened",
        "sleep | unconsciousness": "unconscious",
        "charm": "charmed",
        "fear": "frightened",
        "stun": "stunned",
        "suffocation": "suffocating",
        "restraint": "restrained",
        "effect | condition": "",
    },
)


@GRAMMAR.value("ailment", "{name:state} (condition | effect)")
@GRAMMAR.value(
    "during",
    "until (this | the) {name:ailment} (end | be <cured>)",
    "(while | as long as | for as long as) [<them> (be | remain)] {name:state} [<this_way> | by <this_feature> "
    "| of <self>]",
    "while <them> have the {name:state} condition",
    "(while | as long as | for as long as) the {name:ailment} (last | persist | remain [in effect])",
    "for the duration of (the | this) {name:ailment}",
)
def _condition_named(name: str) -> str:
    return name


GRAMMAR.table(
    "during",
    {
        "for the [same] duration | during this time | while affected [<this_way>]": "",
        "while [<self> be] attached [to <them>] [<this_way>]": "attached",
        "while [<self> be] grappling [<them>] [<this_way>]": "grappled",
        "while <them> be in this state": "",
        "while affected by this ongoing damage": "burning",
    },
)


def end(draft: Draft, lasting: Lasting, ending: Record) -> None:
    lasting.end(ending)
    draft.open = [other for other in draft.open if other is not lasting]


@GRAMMAR.edit(
    "statement",
    "(this | the | these) [magical] {name:ailment} (last | persist | remain) ({span} | {duration} [or {span}])",
    "otherwise the {name:ailment} last ({span} | {duration} [or {span}])",
)
def _lasts(draft: Draft, name: str, span: Record | None = None, duration: str = "") -> None:
    lasting = draft.find(name)
    end(draft, lasting, span or {})
    end(draft, lasting, {"lasts": duration} if duration else {})


@GRAMMAR.edit(
    "statement",
    "(this | the) {name:ailment} [also] (end | close) [early] [(for | on) <them>] {endings:events/}",
    "the <label> [also] ((fall | pop) out [of the wound] | be [also] soothed | dissolve | crumble [to dust] "
    "| extinguish) "
    "{endings:events/}",
    "(this | the) {name:ailment} [also] close {endings:events/} provided <them> be capable of regaining hp",
    "the {name:ailment} close {endings:afterwards/}",
    "(the | this) {name:ailment} (end | disappear | fade) {endings:afterwards/}",
)
@GRAMMAR.edit("statement", "{endings:events/} the {name:ailment} end")
@GRAMMAR.edit("predicate", "which end early {endings:events/}")
def _ends_if(draft: Draft, endings: list[Record], name: str = "") -> None:
    is_relative = bool(draft.open) and not name
    lasting = draft.open[-1] if is_relative else draft.find(name)
    if is_relative and draft.holder:
        draft.follow(draft.holder, lasting)
    require(not lasting.step.get("along") or not name or lasting.step["apply"] == name or "kind" in lasting.step)
    for ending in endings:
        end(draft, lasting, ending)


@GRAMMAR.edit("predicate", "(wake [up] | awaken | regain consciousness) [early] {endings:events/}")
def _wakes(draft: Draft, endings: list[Record]) -> None:
    lasting = draft.apart("unconscious")
    for ending in endings:
        end(draft, lasting, ending)


@GRAMMAR.edit("predicate", "{outcome} for the same duration or {span}")
def _no_longer_than(draft: Draft, outcome: Edit, span: Record) -> None:
    holder = draft.find()
    outcome(draft)
    require(len(draft.open) == 1)
    draft.follow(holder, draft.open[0])
    end(draft, draft.open[0], span)


@GRAMMAR.edit(
    "statement",
    "(another | a) creature can <its_action> to (shake <them> awake | wake <them> [up]) "
    "[and end its unconsciousness but not the poisoning]",
)
def _is_woken(draft: Draft) -> None:
    end(draft, draft.apart("unconscious"), {"escape": "action"})


@GRAMMAR.edit(
    "statement",
    "<me> can (have only | only have | have no more than) one <one> {name:state} [<this_way>] at (a | one) time",
)
def _one_at_a_time(draft: Draft, name: str) -> None:
    lasting = draft.find(name)
    name = name if name in lasting.step.get("along", ()) else lasting.step["apply"]
    require(name and name not in HOLDS)
    ended = {"remove": name, "mine": True, "to": "within 9999"}
    lasting.among.insert(lasting.among.index(lasting.step), ended)
    draft.keys["one_at_a_time"] = True


@GRAMMAR.edit("statement", "if <me> <word> another the effect on the previous <one> end")
def _ends_the_earlier(draft: Draft) -> None:
    require(draft.keys.get("one_at_a_time"))


@GRAMMAR.edit(
    "statement",
    "(the | this) (effect | charm) [also] end [early] if <its_side> <harms> <them>",
    "if <its_side> <harms> <them> the (effect | charm) end",
)
def _ends_if_betrayed(draft: Draft) -> None:
    draft.find().add("triggers", [{"on": "damaged", "when": ["foe"], "do": [{"remove": "this"}]}])


@GRAMMAR.edit("statement", "{endings:events/} it (wake [up] | awaken) and the (effect | unconsciousness) end")
def _is_roused(draft: Draft, endings: list[Record]) -> None:
    _wakes(draft, endings)


@GRAMMAR.edit("statement", "emptying a (flask | vial) of holy water on <them> [also] end the effect [early | on it]")
def _is_washed_away(draft: Draft) -> None:
    draft.find().add("grants", [{"name": "Holy Water", "range": "self", "do": [{"remove": "this"}]}])


@GRAMMAR.edit(
    "statement",
    "[otherwise] (the | this) (effect | <ailment>) last as long as <me> maintain concentration [up to {duration}]",
    "<self> must concentrate to maintain (the | this) (effect | <label>) as if concentrating on a spell",
)
def _is_concentrated_on(draft: Draft, duration: str = "") -> None:
    end(draft, draft.find(), {"concentration": True} | ({"lasts": duration} if duration else {}))
