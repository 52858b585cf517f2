"""States that a feature names in its own words, such as "covered in scarabs", and explains in a later sentence."""

from saves.importers.prose5e.draft import Draft, require, roots_of
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence
from saves.importers.prose5e.terms import RULE_WORDS

_NOT_STATES = ("affected", "subjected", "targeted", "using", "wearing", "during", "thing", "nothing", "willing")
GRAMMAR.table("sensation", {word: f"{word}s" for word in ("hallucination", "vision", "convulsion", "spasm")})
GRAMMAR.phrases("with_it", "(in | with | by | to | from | inside | on) [a | the | its | <self>]")


@GRAMMAR.scanner
def _participle(sentence: Sentence, at: int) -> Meanings:
    word = sentence.word(at)
    is_one = (word.endswith(("ed", "ing")) and len(word) > 4) or word in ("overcome", "bound", "stuck", "frozen")
    return {at + 1: word} if is_one and word not in RULE_WORDS and word not in _NOT_STATES else {}


@GRAMMAR.value("phrase_of_state", "{first:participle} <with_it> {rest:label} [of its <label>]")
def _in_something(first: str, rest: str) -> str:
    return f"{first} {rest}"


GRAMMAR.value("state", "{words:phrase_of_state}", "{words:participle}", "in a {words:label}")(lambda words: words)
GRAMMAR.value("state", "suffering [from] [a | the] {words:label}")(lambda words: words)


@GRAMMAR.edit(
    "outcome",
    "be [<adverb>] {words:phrase_of_state}",
    "(go | fly | enter | fall) [on | into] a {words:label}",
    "(suffer | receive | develop) (a | the) {words:label}",
    "(begin | start) {words:participle}",
    "(have | experience) [<word>] {words:sensation}",
    vague=True,
)
def _is_in_some_state(draft: Draft, words: str) -> None:
    require(draft.subject == "target" and not draft.holder and draft.context.feature and roots_of(words))
    is_curse, is_wound = "curse" in words.split(), bool({"wound", "bleeding"} & set(words.split()))
    lasting = draft.give("wounded" if is_wound else words)
    if is_curse:
        lasting.step["kind"] = "curse"
    lasting.needs_meaning, lasting.roots = True, roots_of(words)


@GRAMMAR.edit("outcome", "bleed [profusely] [from the wound]")
def _bleeds(draft: Draft) -> None:
    _is_in_some_state(draft, "bleeding")


@GRAMMAR.edit("subject", "(a | the | any | each) <one> [that be] {name:phrase_of_state}")
@GRAMMAR.edit("subject", "(a | the | any | each) <one> suffering [from] [a | the] {name:label}")
def _one_in_that_state(draft: Draft, name: str) -> None:
    require(draft.here is draft.base and not draft.in_trigger)
    draft.subject, draft.holder = "target", draft.find(name)


GRAMMAR.phrases("in_the_wound", "(in | into) (<them> [wound | flesh | body] | (the | its) (wound | flesh | body))")
GRAMMAR.table(
    "during",
    {"(while | as long as) the <label> (be | remain) (lodged | stuck | embedded) [<in_the_wound>]": "wounded"},
)


@GRAMMAR.edit("clause", "(a | the) <prose> (stick | lodge | embed) [itself] <in_the_wound>")
def _is_stuck_in_it(draft: Draft) -> None:
    draft.subject = "target"
    _is_in_some_state(draft, "wound")
