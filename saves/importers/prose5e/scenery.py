"""The first sentence of an ability with a save, whatever its verb, where it only shows what is happening and where."""

from rules.core.readers import Record
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence
from saves.importers.prose5e.grounds import lasts
from saves.importers.prose5e.openings import aim, could_limit
from saves.importers.prose5e.words import stem

# These state a rule elsewhere, but not where a sentence of its own says who saves against what.
_HARMLESS = """
    creature enemy foe opponent victim those all any every each hear two three four five six dead then thrown end
    falling last half random only see humanoid step pulling before
"""
# These are deeds in themselves, though no number goes with them.
_DEEDS = """
    dispel dispelling suppress suppressing extinguish extinguishing snuff snuffing dampen hide hiding envelop envelope
    absorb impale possess infest bury seize devour merge enter mount dismount banish trap assume change grow shrink
    size restore cure animate control steal reappear reappearing disappearing vanishing shift phase wall reducing
    duplicate space attach swap dissolve collapse consume reload recharge can't need require command combine
    bind carry drag hold wear wield wielding wearing darkness dim bright difficult ethereal plane split self itself
"""
_HARMLESS_STEMS = frozenset(map(stem, _HARMLESS.split())) - {"fall"}
_DEED_STEMS = frozenset(map(stem, _DEEDS.split())) - {"itself"}

_IDIOMS = (["briefly", "turn"], ["turn", "in"], ["can", "only", "be", "heard"])


def _idioms_in(sentence: Sentence) -> list[tuple[int, list[str]]]:
    starts = range(len(sentence.words))
    return [(at, idiom) for at in starts for idiom in _IDIOMS if sentence.words[at : at + len(idiom)] == idiom]


@GRAMMAR.scanner
def _scenery(sentence: Sentence, at: int) -> Meanings:
    found = {}
    in_idioms = {start + place for start, idiom in _idioms_in(sentence) for place in range(len(idiom))}
    for end in range(at, len(sentence.words)):
        word = sentence.word(end)
        is_plain = word in _HARMLESS_STEMS or end + 1 in sentence.meanings("prose", end)
        is_plain |= end in in_idioms
        if not is_plain or word in _DEED_STEMS:
            break
        found[end + 1] = " ".join(sentence.written[at : end + 1])
    return found


@GRAMMAR.value("shown_aim", "[<scenery>] {keys:aim}")
def _shown(keys: Record) -> Record:
    return keys


@GRAMMAR.value(
    "shown_aim",
    "[<scenery>] [<number> feet (high | tall) <scenery>] (fill | filling | from) the (area | ground | air) "
    "within {feet:number} feet of <me>",
)
def _all_around(feet: int) -> Record:
    return {"within": feet}


GRAMMAR.phrases(
    "audible",
    "[that be | which be] (audible | that can be heard) (out to | up to | within | for | to) <number> (feet "
    "| mile) [away]",
)


GRAMMAR.phrases(
    "no_creature", "chorus | wail | scream | voice | flame | wind | gust | blast | wave | burst | storm | bolt"
)


@GRAMMAR.edit("scene", "<self> summon {aims:areas+} [{rest:scenery}]")
@GRAMMAR.edit("scene", "<self> summon [a] [<label>] <no_creature> [<scenery>] [{aims:shown_aim+}] [{rest:scenery}]")
@GRAMMAR.edit("scene", "[as a action] {aims:shown_aim+} [{rest:scenery}]")
@GRAMMAR.edit(
    "scene",
    "[as a action] <me> [can] <scenery> [{aims:shown_aim+}] [{rest:scenery}] [<audible>]",
    "<self> [can] {aims:shown_aim+} [{rest:scenery}] [<audible>]",
    "(the | this | a) <scenery> [{aims:shown_aim+}] [{rest:scenery}] [<audible>]",
)
def _sets_the_scene(draft: Draft, aims: list[Record] | None = None, rest: str = "") -> None:
    require(not draft.steps and not draft.is_attack and draft.context.feature)
    require(not (aims and "only" in aims[-1] and could_limit(rest)))
    require(sum("only" in keys for keys in aims or ()) <= 1 and all("only" not in keys for keys in (aims or [])[:-1]))
    for keys in aims or ():
        aim(draft, keys)
    draft.scenes.add(draft.sentence)


@GRAMMAR.edit("statement", "{opening:plain_scene} {span}")
def _is_a_lasting_scene(draft: Draft, opening: Edit, span: Record) -> None:
    opening(draft)
    lasts(draft, span)


GRAMMAR.edit("plain_scene", "<me> [can] [<scenery>] {aims:shown_aim+} [{rest:scenery}]")(_sets_the_scene)
