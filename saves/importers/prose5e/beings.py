"""What is true of a creature, as tests: "that can hear it", and "if the target is Large or smaller"."""

from rules.core.fight import SIZES
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence
from saves.importers.prose5e.terms import CONDITIONS
from saves.importers.prose5e.words import stem

Tests = list[str]
# Grappled, incapacitated, restrained or willing: only a charmed creature is taken to be willing.
HELPLESS = "has grappled|incapacitated|restrained|paralyzed|stunned|unconscious|petrified|charmed"


def negated(test: str) -> str:
    return test.removeprefix("not ") if test.startswith("not ") else f"not {test}"


@GRAMMAR.value("adjective", "[size] {size} (or | and) smaller")
@GRAMMAR.value("bond", "[of] size {size} or smaller", "{size} or smaller in size", "no larger than {size}")
def _at_most(size: str) -> Tests:
    return [f"size-at-most {size}"]


@GRAMMAR.value("bond", "smaller than {size}")
def _below(size: str) -> Tests | None:
    rank = list(SIZES).index(size)
    return _at_most(list(SIZES)[rank - 1]) if rank else None


@GRAMMAR.value("adjective", "{sizes:size/}")
def _of_these_sizes(sizes: list[str]) -> Tests | None:
    ranks = sorted(map(list(SIZES).index, sizes))
    if len(ranks) < 2 or ranks != list(range(ranks[0], ranks[-1] + 1)):
        return None
    return [*_at_most(list(SIZES)[ranks[-1]]), *(_at_least(list(SIZES)[ranks[0]]) or ())]


@GRAMMAR.value("adjective", "{size} (or | and) larger")
def _at_least(size: str) -> Tests | None:
    rank = list(SIZES).index(size)
    return [f"not size-at-most {list(SIZES)[rank - 1]}"] if rank else None


@GRAMMAR.value("adjective", "{states:known_state/}")
@GRAMMAR.value("quality", "have the {states:known_state/} condition")
def _in_state(states: list[str]) -> Tests:
    return [f"has {'|'.join(dict.fromkeys(states))}"]


@GRAMMAR.value("known_state", "{name:state}")
def _known(name: str) -> str | None:
    return name if name in (*CONDITIONS, "grappled", "curse", "disease", "surprised") else None


@GRAMMAR.value("adjective", "non {types:type/}", "non {types:kin/}")
@GRAMMAR.value("quality", "(isn't | be neither) {types:a_kin/}")
@GRAMMAR.value("being_but", "(other than | except | excluding) [other] ({types:a_kin/} | {types:a_kin+})")
@GRAMMAR.value("bond", "(except | excluding) [other] ({types:a_kin/} | {types:a_kin+})")
def _not_of_type(types: list[str]) -> Tests:
    return [f"not is {'|'.join(types)}"]


@GRAMMAR.scanner
def _kin(sentence: Sentence, at: int) -> Meanings:
    """Its own kind, as in "each non-gnoll creature"."""
    name = [stem(word) for word in sentence.context.who.lower().split()]
    spans = ((end, sentence.words[at:end]) for end in range(at + 1, min(at + 3, len(sentence.words)) + 1))
    return {end: " ".join(words) for end, words in spans if f" {' '.join(words)} " in f" {' '.join(name)} "}


@GRAMMAR.scanner
def _this_very_feature(sentence: Sentence, at: int) -> Meanings:
    """It means the name of what the feature leaves on a creature."""
    name = sentence.context.feature.lower()
    return {at + 2: name} if sentence.word(at) == "this" and sentence.word(at + 1) in name.split() else {}


@GRAMMAR.value("quality", "isn't [currently | already] affected by {name:this_very_feature}")
def _not_yet_affected(name: str) -> Tests:
    return [f"not has {name}"]


@GRAMMAR.value("a_type", "[nor] [a] {name:type}")
@GRAMMAR.value("a_kin", "[nor] [a] {name:type}", "[nor] [a] {name:kin}")
def _a_type(name: str) -> str:
    return name


GRAMMAR.table("adjective", {"living": ["not is undead|construct"], "bloodied": ["bloodied"], "other": []})
GRAMMAR.table(
    "noun",
    {
        "creature | target [creature] | victim | creature (or | and) object | creature or [a] flammable object "
        "[<loose>]": []
    },
)


@GRAMMAR.value("noun", "{types:a_type/} [creature]", "{types:type+}")
def _of_type(types: list[str]) -> Tests:
    return [f"is {'|'.join(types)}"]


@GRAMMAR.value("noun", "non {types:a_kin/}")
def _of_another_type(types: list[str]) -> Tests:
    return _not_of_type(types)


@GRAMMAR.value("being", "[{adjectives:adjective+}] {noun} [{but:being_but}]")
def _being(noun: Tests, adjectives: list[Tests] | None = None, but: Tests | None = None) -> Tests:
    return [*(test for tests in adjectives or () for test in tests), *noun, *(but or ())]


@GRAMMAR.value("quality", "(be | was) [already] {tests:adjective}", "(be | was) [already] {tests:bond}")
@GRAMMAR.value("qualities", "{tests:bond}")
def _same(tests: Tests) -> Tests:
    return tests


@GRAMMAR.value("quality", "be {being:adjective} and a {qualities:being}")
@GRAMMAR.value("quality", "be [a] {being} [{qualities}]")
def _is_being(being: Tests, qualities: Tests | None = None) -> Tests:
    return [*being, *(qualities or ())]


@GRAMMAR.value("qualities", "not {tests:bond}")
@GRAMMAR.value("quality", "isn't [already] ({tests:adjective} | {tests:bond})")
def _is_not(tests: Tests) -> Tests | None:
    return [negated(tests[0])] if len(tests) == 1 else None


@GRAMMAR.value("bond", "{states:known_state/} by (<me> | <my> <feature> [attack])")
def _by_it(states: list[str]) -> Tests:
    return [f"has-mine {'|'.join(states)}"]


@GRAMMAR.value("quality", "have {most:number} hp or (fewer | less)", "have {most:number} or fewer hp")
@GRAMMAR.value("bond", "with {most:number} hp or fewer")
def _hit_points(most: int) -> Tests:
    return [f"hp-at-most {most}"]


@GRAMMAR.value("harm", "{name:kind} damage", "be {name:standard}", "the {name:standard} condition")
def _harm(name: str) -> str:
    return name


@GRAMMAR.value("quality", "(be immune | have immunity) to {name:harm}", "can't be {name:standard}")
@GRAMMAR.value("bond", "(immune | with immunity) to {name:harm}")
def _immune_to(name: str) -> Tests:
    return [f"immune {name}"]


@GRAMMAR.value("bond", "(of | with) [a] (cr | challenge rating) [of] {most:number} (or | and) (lower | less)")
def _low_challenge(most: int) -> Tests:
    return [f"cr-at-most {most}"]


@GRAMMAR.value("quality", "have a {ability} [score] of {score:number} or (lower | less)")
@GRAMMAR.value("bond", "with a {ability} [score] of {score:number} or (lower | less)")
def _low_score(ability: str, score: int) -> Tests:
    return [f"score-at-most {ability} {score}"]


@GRAMMAR.value("quality", "have a {ability} [score] of {score:number} or (higher | more | greater)")
@GRAMMAR.value("bond", "with a {ability} [score] of {score:number} or (higher | more | greater)")
def _high_score(ability: str, score: int) -> Tests | None:
    return [f"not score-at-most {ability} {score - 1}"] if score else None


GRAMMAR.table(
    "bond",
    {
        "[that] <me> (be [currently] grappling | have grappled) [with <my> <label>] | (grappled | held) (by "
        "| in) (a | one of <my> | <my>) <label> [of <self>]": ["has-mine grappled"]
    },
)
_BLOODLESS = "is construct|elemental|ooze|plant|undead"
GRAMMAR.phrases("inorganic", "(stone | crystal | metal | glass) | other inorganic material")
GRAMMAR.table(
    "bond",
    {
        "with blood": [negated(_BLOODLESS)],
        "without blood": [_BLOODLESS],
        "made of (inorganic material [such as <inorganic/>] | stone [crystal] metal or other inorganic material)": [
            "inorganic"
        ],
        "wearing [nonmagical] metal armor | (made of metal or wearing metal armor)": ["wears-metal"],
        "below half [of] its hp maximum | with (less | fewer) than half [of] its hp": ["below-half"],
        "[standing] on the ground | (in contact with | touching) the ground": ["not has flying"],
        "concentrating on a spell": ["has concentrating"],
    },
)
GRAMMAR.table(
    "quality",
    {
        "doesn't already have a infernal wound": ["not has wounded"],
        "have blood": [negated(_BLOODLESS)],
        "doesn't have blood": [_BLOODLESS],
    },
)
GRAMMAR.phrases("sensed", "<me> | (the | this | its | <self>) <label> [or <label>]")
GRAMMAR.table(
    "quality",
    {
        "(can | be able to) (see | view) <sensed> | (see | view) <sensed>": ["sees"],
        "(can | be able to) hear [<sensed>] | hear <sensed>": ["can-hear"],
        "can (see or hear | hear or see) <sensed>": ["sees-or-hears"],
        "be (underwater | in water | submerged in water)": ["in water|running_water"],
        "(be missing any of its hp | have (fewer | less) than its hp maximum)": ["hurt"],
        "have half [of] its hp [maximum] or (fewer | less)": ["bloodied"],
        "be within 5 feet of <self>": ["linked"],
        "be in <self> space": ["linked"],
        "be within 5 feet of (any | one | at least one) of <self> ally": ["ally-on-target"],
        "be concentrating [on a spell]": ["has concentrating"],
        "can (see and hear | hear and see) <sensed>": ["sees", "can-hear"],
        "be (willing or | willing or that) have the grappled incapacitated or restrained condition": [HELPLESS],
        "be grappled by <me> incapacitated or restrained": [HELPLESS],
        "be grappled incapacitated restrained or willing": [HELPLESS],
        "can't see <me>": ["not sees"],
        "have 0 hp": ["hp-at-most 0"],
        "doesn't have all [of] its hp": ["hurt"],
        "be wearing [nonmagical] metal armor": ["wears-metal"],
        "be (made of metal or wearing metal armor | wearing metal armor or [be] made of metal)": ["wears-metal"],
    },
)


@GRAMMAR.value("qualities", "(that | who) {qualities:quality+}")
def _all_of(qualities: list[Tests]) -> Tests:
    return [test for tests in qualities for test in tests]


# What follows "if"

GRAMMAR.table(
    "own_state",
    {
        "(have | be at) half [of] its [total] hp [maximum] or (fewer | less) [remaining] | be bloodied": [
            "self bloodied"
        ],
        "(have | had) advantage (on (the | this) attack [roll] | against the target)": ["advantage"],
        "(isn't [already] (grappling | constricting) (a | another) <one>)": ["not self holding-at-least 1"],
        "(doesn't [already] have (a | another) | have no) <one> grappled": ["not self holding-at-least 1"],
        "be (underwater | in water)": ["self in water|running_water"],
        "have half or (fewer | less) [of its] hp": ["self bloodied"],
        "have more than half [of] its [total] hp [remaining]": ["not self bloodied"],
        "have (less | fewer) than half [of] its [total] hp [remaining] | be below half its hp maximum": [
            "self below-half"
        ],
        "doesn't have all [of] its hp": ["self hurt"],
        "(have not | hasn't) swallowed (anyone else | another creature)": ["not self swallowed-at-least 1"],
        "be in sunlight": ["self in sunlight"],
        "isn't in sunlight": ["not self in sunlight"],
        "made (the | this) attack with advantage": ["advantage"],
        "isn't incapacitated": ["self can-act"],
        "can see <them>": ["seen"],
        "(score | scored) a critical hit": ["critical"],
        "(move | moved) [at least] <number> feet [straight] toward <them> [immediately] before (the "
        "| make this | make the) (hit | attack)": ["charged"],
    },
)
GRAMMAR.table(
    "fact",
    {"the attack [roll] (had | have) advantage | (the | this) attack (be | was) made with advantage": ["advantage"]},
)
GRAMMAR.table("fact", {"(the | this) attack (score | scored | be) a critical hit": ["critical"]})


GRAMMAR.table("fact", {"at least one of <self> ally be within 5 feet of <them>": ["ally-on-target"]})
GRAMMAR.table("fact", {"(the | this) attack be a melee attack [against a creature]": ["melee"]})
GRAMMAR.table("fact", {"(the | this) attack (deal | do) damage": ["amount-at-least 1"]})


@GRAMMAR.value("fact", "(this | the) attack hit a {tests:being}")
def _whom_it_hits(tests: Tests) -> Tests:
    return tests


@GRAMMAR.scanner
def _in_this_attack(sentence: Sentence, at: int) -> Meanings:
    """It takes no word, and means the name of the attack whose text this is."""
    return {at: sentence.context.feature}


@GRAMMAR.value(
    "fact",
    "(both | two) [<own_name>] (attack | <own_name>) hit (the same | a single) {tests:being} [<in_one_turn>] "
    "{name:in_this_attack}",
    "<self> hit the same {tests:being} (twice with this attack | with (both | two) <own_name> [attack]) "
    "<in_one_turn> {name:in_this_attack}",
)
def _twice(tests: Tests, name: str) -> Tests:
    return [f"hit-twice-with {name}" if name else "hit-twice", *tests]


GRAMMAR.phrases("in_one_turn", "(in | on | during) (a single | the same | one) turn")


@GRAMMAR.value("own_state", "(doesn't [already] have | isn't already grappling) {most:number} [other] <one> [grappled]")
def _has_room(most: int) -> Tests:
    return [f"not self holding-at-least {most}"]


GRAMMAR.value("fact", "<them> {qualities:quality+}")(_all_of)
GRAMMAR.value("fact", "<me> {tests:own_state}")(_same)
GRAMMAR.value("own_facts", "<me> {tests:own_state}")(_same)
GRAMMAR.value("facts", "{qualities:fact+}")(_all_of)
