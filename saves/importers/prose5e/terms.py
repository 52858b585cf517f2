"""The small parts of a sentence: numbers, damage, conditions, names, and words that are only description."""

from functools import lru_cache

from rules.core.fight import SIZES
from rules.core.readers import Record
from rules.dnd5e.vocabulary import ABILITIES, DAMAGE_KINDS
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence
from saves.importers.prose5e.words import stem, words_of

CONDITIONS = (
    *("blinded", "charmed", "deafened", "frightened", "incapacitated", "invisible", "paralyzed", "petrified"),
    *("poisoned", "prone", "restrained", "stunned", "unconscious"),
)
TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid"),
    *("monstrosity", "ooze", "plant", "undead", "demon", "devil", "elf", "dwarf", "gnome", "goblinoid", "shapechanger"),
    *("dragonborn", "kobold", "goblin", "orc", "gnoll", "halfling", "human"),
)
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LONGEST_DESCRIPTION = 22
# A run of words is description only if it has none of these.
_RULE_WORDS = """
    creature target enemy ally foe opponent victim humanoid those anyone everyone each all any every another
    if while when whenever unless until provided only can't isn't doesn't must not no instead except then also once
    after before per though although but either following choice random roll trait see hear
    damage save dc attack hit miss hp ac speed feet mile action reaction turn round minute hour day rest check bonus
    penalty advantage disadvantage resistance resistant immune immunity vulnerable vulnerability spell cast level
    concentration condition exhaustion grapple grappled grappling swallow swallowed engulf engulfed attached cursed
    move moving fly swim burrow climb teleport teleporting leap jump charge run dash dive fall push pushed pull pulled
    pushing pulling knock knocked knocking thrown die dead killed kill destroyed destroy destroying regain heal healing
    gain lose reduce reduced reducing increase halved double transform transforming polymorph revert summon obscured
    obscuring terrain cover underwater ethereal disappear vanish last remain linger expend sacrifice drop one two three
    four five six half blind blinding deafen stun stunning paralyze asleep worn carried held holding end
    snuffing dispelling extinguishing
"""
_NOT_STATES = ("affected", "infected", "diseased", "bloodied", "wounded", "ignited", "grabbed", "subjected", "speed")
_IDIOMS = {("one", "of"), ("all", "of"), ("each", "of"), ("those", "nearby"), ("nearby", "creature"), ("all", "around")}
_IDIOMS |= {
    ("then", "suddenly"),
    ("of", "those"),
    ("all", "direction"),
    ("every", "direction"),
    ("all", "its"),
    ("each", "other"),
    ("all", "who"),
    ("who", "hear"),
    ("all", "life"),
}
_IDIOMS |= {("cover", "the"), ("invisible", "webbing"), ("its", "many")}
_IDIOMS |= {("turn", "its"), ("turn", "her"), ("half", "digested"), ("and", "other"), ("most", "creature")}
RULE_WORDS = frozenset(map(stem, (*_RULE_WORDS.split(), *CONDITIONS))) - {"blinding", "stunning"}


@GRAMMAR.scanner
def _number(sentence: Sentence, at: int) -> Meanings:
    word = sentence.word(at)
    if word.isascii() and word.isdigit():
        return {at + 1: int(word)}
    return {at + 1: COUNTS.index(word) + 1} if word in COUNTS else {}


@GRAMMAR.scanner
def _digits(sentence: Sentence, at: int) -> Meanings:
    return {at + 1: True} if sentence.word(at).isdigit() else {}


@GRAMMAR.scanner
def _signed(sentence: Sentence, at: int) -> Meanings:
    word = sentence.word(at)
    return {at + 1: int(word)} if word[0] in "+-" else {}


@GRAMMAR.scanner
def _amount(sentence: Sentence, at: int) -> Meanings:
    """Dice or a number."""
    word = sentence.word(at)
    if word[0] in "123456789":
        return {at + 1: word}
    if word in ("a", "one") and sentence.word(at + 1) == "d" and sentence.word(at + 2).isdigit():
        return {at + 3: f"1d{sentence.word(at + 2)}"}
    return {end: str(number) for end, number in _number(sentence, at).items()}


def _one_of(rule: str, words: tuple[str, ...]) -> None:
    GRAMMAR.scanners[rule] = lambda sentence, at: {at + 1: sentence.word(at)} if sentence.word(at) in words else {}
    GRAMMAR.first_words[rule] = frozenset(words)


_one_of("ability", ABILITIES)
_one_of("kind", DAMAGE_KINDS)
_one_of("size", tuple(SIZES))
_one_of("type", TYPES)
_one_of("standard", CONDITIONS)
_one_of("unit", ("round", "minute", "hour", "day"))


@GRAMMAR.scanner
def _verb_follows(sentence: Sentence, at: int) -> Meanings:
    """It takes no word. "Charmed" may go on from "is blinded and", but after "a creature" it says which one."""
    word = sentence.word(at + 1 if sentence.word(at) == "magically" else at)
    is_participle = word in CONDITIONS or word in ("thrown", "flung") or (word.endswith("ed") and "eed" not in word)
    return {} if is_participle else {at: True}


@GRAMMAR.scanner
def _word(sentence: Sentence, at: int) -> Meanings:
    return {at + 1: sentence.word(at)}


@GRAMMAR.scanner
def _anything(sentence: Sentence, at: int) -> Meanings:
    return dict.fromkeys(range(at + 1, len(sentence.words) + 1), True)


@GRAMMAR.scanner
def _denied(sentence: Sentence, at: int) -> Meanings:
    """What follows "isn't" or "doesn't", up to the next thing said."""
    found = {}
    for end in range(at, min(at + 9, len(sentence.words))):
        if sentence.word(end) in ("and", "but", "if", "unless", "until", "for", "instead", "though", "be", "take"):
            break
        found[end + 1] = True
    return found


@GRAMMAR.scanner
def _prose(sentence: Sentence, at: int) -> Meanings:
    """Words that state no rule. It means those words."""
    found = {}
    for end in range(at, min(at + _LONGEST_DESCRIPTION, len(sentence.words))):
        word = sentence.word(end)
        is_idiom = (word, sentence.word(end + 1)) in _IDIOMS or (sentence.word(end - 1), word) in _IDIOMS
        is_plain = word[0].isalpha() and word not in RULE_WORDS
        if not (is_plain or is_idiom or word in _name_words(sentence.context.who)):
            break
        found[end + 1] = " ".join(sentence.written[at : end + 1])
    return found


@GRAMMAR.scanner
def _label(sentence: Sentence, at: int) -> Meanings:
    """A thing's name, in a few words."""
    found = {}
    for end, words in _prose(sentence, at).items():
        if end > at + 4 or sentence.word(end - 1) in (
            "and",
            "or",
            "be",
            "take",
            "have",
            "the",
            "a",
            "it",
            "its",
            "for",
        ):
            break
        found[end] = words
    return found


@lru_cache(maxsize=256)
def _title_words(name: str) -> tuple[str, ...]:
    return tuple(words_of(name)[0][:12])


@lru_cache(maxsize=256)
def _name_words(name: str) -> tuple[str, ...]:
    return tuple(word for word in words_of(name)[0][:30] if word not in ("creature", "target", "the"))


@GRAMMAR.scanner
def _self(sentence: Sentence, at: int) -> Meanings:
    """The creature whose stat block it is: "the dragon", "the sphinx" for an androsphinx, "the fiend", "Baba Yaga"."""
    if sentence.word(at) in ("she", "her"):
        return {at + 1: True}
    name = _name_words(f"{sentence.context.who} {sentence.context.aliases}")
    start = at + 1 if sentence.word(at) in ("the", "this") else at
    if sentence.word(at) == "a" and name and sentence.word(at + 1) in name and sentence.word(at + 1) not in TYPES:
        start = at + 1
    found = {}
    for end in range(start, min(start + 6, len(sentence.words))):
        word = sentence.word(end)
        is_part = len(word) > 3 and any(part.endswith(word) or part.startswith(word) for part in name)
        is_type = start > at and word in ("monster", "fiend", "swarm", "demon", "devil", "dragon", "ooze")
        if not (word in name or (start > at and is_part) or is_type or (word == "the" and end > start)):
            break
        if word not in ("of", "the"):
            found[end + 1] = True
    return found


def _named(sentence: Sentence, at: int, names: tuple[str, ...]) -> Meanings:
    """A feature by its whole name, or by the beginning or the end of it where no other is called so."""
    whole: dict[int, str] = {}
    partly: dict[int, list[str]] = {}
    for name in names:
        words = list(_title_words(name))
        if words and sentence.words[at : at + len(words)] == words:
            whole.setdefault(at + len(words), name)
        for part in (*(words[cut:] for cut in range(1, len(words))), *(words[:cut] for cut in range(1, len(words)))):
            if sentence.words[at : at + len(part)] == part and part not in (["attack"], ["of"], ["a"], ["the"]):
                partly.setdefault(at + len(part), []).append(name)
        if len(words) == 1 and len(sentence.word(at)) > 2 and words[0].endswith(sentence.word(at)):
            partly.setdefault(at + 1, []).append(name)
    return {end: found[0] for end, found in partly.items() if len(set(found)) == 1} | whole


@GRAMMAR.scanner
def _attack(sentence: Sentence, at: int) -> Meanings:
    return _named(sentence, at, sentence.context.attacks)


@GRAMMAR.scanner
def _feature(sentence: Sentence, at: int) -> Meanings:
    """One of its attacks or abilities."""
    return _named(sentence, at, (*sentence.context.attacks, *sentence.context.abilities))


@GRAMMAR.scanner
def _known_spell(sentence: Sentence, at: int) -> Meanings:
    found = _named(sentence, at, sentence.context.spells)
    return {end: name for end, name in found.items() if end - at == len(_title_words(name))}


def trait_at(sentence: Sentence, at: int) -> dict[int, tuple[str, str]]:
    """One of its traits by its whole name, with its text."""
    found = {}
    for name, text in sentence.context.traits:
        words = list(_title_words(name))
        if words and sentence.words[at : at + len(words)] == words:
            found[at + len(words)] = name, text
    return found


GRAMMAR.scanners["trait"] = trait_at


@GRAMMAR.scanner
def _own_name(sentence: Sentence, at: int) -> Meanings:
    return _named(sentence, at, (sentence.context.feature,))


GRAMMAR.phrases("me", "<self> | it | itself")
GRAMMAR.phrases("my", "its | <self>")
GRAMMAR.phrases("one", "target [creature] | creature | victim | humanoid")
GRAMMAR.phrases("them", "it | target | (the | that | a | this) [<state> | affected | targeted] <one>")
GRAMMAR.phrases("their", "its | his or her | (the | that | a) [<state> | affected] <one>")
GRAMMAR.phrases(
    "the_save",
    "(the | this | that | its | a) [<ability>] save [against (this | the) (effect | ability | <own_name>) "
    "| against <own_name>]",
)
GRAMMAR.phrases("this_way", "[in] this (way | manner) | like this | by (<self> | it | this (effect | attack))")
GRAMMAR.phrases("its_action", "(use | take | spend | using) (a | its) action")
GRAMMAR.table(
    "state",
    {
        "(grappled | grabbed)": "grappled",
        "(cursed | curse)": "curse",
        "(diseased | infected)": "disease",
        "(sleeping | asleep)": "unconscious",
        "(enveloped | absorbed | imprisoned)": "engulfed",
        "surprised": "surprised",
        "(burning | on fire | ignited)": "burning",
        "(wounded | bleeding)": "wounded",
        **{word: word for word in ("swallowed", "engulfed", "attached", "slowed")},
    },
)


@GRAMMAR.scanner
def _coined(sentence: Sentence, at: int) -> Meanings:
    """A state that the feature names and must then explain, such as "dazed"."""
    word = sentence.word(at)
    is_new = word.endswith("ed") and len(word) > 4 and word not in RULE_WORDS and word not in _NOT_STATES
    return {at + 1: word} if is_new else {}


@GRAMMAR.scanner
def _epithet(sentence: Sentence, at: int) -> Meanings:
    """The same, where it is no participle: "euphoric"."""
    word = sentence.word(at)
    is_new = word.endswith(("ic", "ous", "ful", "ish", "less", "sick", "y", "berserk", "insane", "drunk", "numb"))
    return {at + 1: word} if is_new and not word.endswith("ly") and word not in RULE_WORDS and len(word) > 3 else {}


@GRAMMAR.value("state", "{name:standard}", "{name:coined}", "{name:epithet}")
@GRAMMAR.value("condition", "{name:standard}")
def _as_named(name: str) -> str:
    return name


GRAMMAR.table("condition", {"blind": "blinded", "deaf": "deafened", "asleep": "unconscious"})
GRAMMAR.table(
    "condition", {"(unable to breathe | suffocating) unless it can breathe water | unable to breathe air": "submerged"}
)
GRAMMAR.table("condition", {"asleep (and remain | remaining) unconscious": "unconscious"})
GRAMMAR.table(
    "condition", {"unable to breathe | at risk of suffocating | suffocating | deprived of air": "suffocating"}
)


@GRAMMAR.value("whole_part", "{amount} {kind} damage")
@GRAMMAR.value("damage_part", "{amount} [point of] [magical] {kind} [damage]", "{amount} damage")
def _damage_part(amount: str, kind: str = "") -> str:
    return f"{amount} {kind}".strip()


@GRAMMAR.value("bare_damage", "{first:amount} [plus {rest:damage}]")
@GRAMMAR.value("damage", "{first:damage_part} [(plus | and) {rest:damage}]", "{first:whole_part} {rest:whole_part}")
def _damage(first: str, rest: str = "") -> str:
    return f"{first} plus {rest}" if rest else first


@GRAMMAR.value("duration", "{amount} {unit}")
def _duration(amount: str, unit: str) -> str | None:
    return f"{amount} {unit}" if amount != "0" else None


@GRAMMAR.value(
    "save",
    "[a | another] [successful | separate | second] dc {dc:number} {abilities:ability/} save [<their> choice] "
    "[against <peril>]",
    "a [successful] {abilities:ability/} save dc {dc:number}",
    "a [successful] [dc dc] {dc:number} {abilities:ability/} save",
    "a immediate dc {dc:number} {abilities:ability/} save",
)
def _save(dc: int, abilities: list[str]) -> Record:
    return {"save": abilities if len(abilities) > 1 else abilities[0], "dc": dc}


GRAMMAR.phrases("peril", "this (magic | effect | <own_name>) | disease | poison | fear | be [magically] <standard>")


@GRAMMAR.value(
    "check",
    "[a] [successful] dc {dc:number} {ability} [<skill>] [ability] check",
    "a [successful] {ability} [<skill>] check dc {dc:number}",
    "[a] [successful] dc {dc:number} {ability:skill} check",
)
def _check(dc: int, ability: str) -> str:
    return f"{ability} {dc}"


@GRAMMAR.value("check", "[a] [successful] dc {dc:number} str [athletics] or dex [acrobatics] check")
def _either_check(dc: int) -> str:
    return f"grapple {dc}"


GRAMMAR.table(
    "skill",
    {
        "athletics": "str",
        "acrobatics | sleight of hand": "dex",
        "arcana | nature | religion | investigation": "int",
        "medicine | survival": "wis",
    },
)
GRAMMAR.phrases("if_able", "if (it can | able | available | possible) | (when | if) it be available | when available")
GRAMMAR.phrases("version", "level <number> version")
GRAMMAR.phrases("spell_name", "<spell_word> [<spell_word>] [<spell_word>]")


@GRAMMAR.value("spell_word", "{word}")
def _spell_word(word: str) -> bool | None:
    return None if word in ("or", "if", "twice", "level", "on") else True
