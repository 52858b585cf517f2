"""The phrases that no list can hold: numbers, dice, pronouns, and the names of a creature and of what it does."""

import re
from collections.abc import Sequence
from functools import partial

from saves.importers.russian5e.grammar import Readings, Recogniser
from saves.importers.russian5e.words import same_word, split

Words = tuple[str, ...]

# A word that joins clauses or carries a rule is never part of a name or of a description that is passed over.
_MEANINGFUL = re.compile(
    r"[^а-я].*|и|или|либо|а|но|не|ни|в|во|на|по|с|со|к|от|до|за|из|у|о|для|при|без|если|пока|когда|чтобы|что|как|затем"
    r"|вместо|только|также|кроме|дважды|трижды|используя|может|могут|долж[ен].{1,2}|котор.{2,3}|кажд.{2,3}|цел[ьи]"
    r"|существ.{0,3}|урон.{0,2}|атак.{0,3}|спасброс.*|помех.*|преимуществ.*|действи.*|хит.{0,3}|ход.{0,2}"
    r"|од(?:ин|н.{1,2})|дв[ае]|три|четыре|пять|.{2,}(?:ая|яя)сь|.{3,}(?:ает|яет|ует|ится|ется)"
)
_LONGEST_NAME = 4
_RULES_WORD = re.compile(
    r".*d[0-9].*|[:;]|сл|кд|если|кроме|но|хит.{0,3}|(?:урон|спасброс|атак|помех|преимуществ|действи|реакци|бонус|штраф"
    r"|скорост|иммун|невосприим|сопротивл|уязвим|телепорт|заклина|укрыти|состояни|умира|восстанавл|получа|долж[ен]"
    r"|ослепл|очарова|оглох|испуг|схвач|недееспос|невидим|парализ|окамен|отравл|опута|ошеломл|прокля|сбит|сбива).*"
)
# What a block may call its creature, though the name has no such word.
_COMMON_NOUNS = ("исчадие", "змея", "чудовище", "монстр")
_MASCULINE_VICTIMS = {"гуманоид", "зверь", "великан", "конструкт", "предмет", "объект", "враг", "союзник"}


def _called(who: str) -> str:
    return f"the {who.partition(',')[0].lower()}"


def _shaped(shape: str, words: Words, start: int) -> Readings:
    return {start + 1: words[start]} if re.fullmatch(shape, words[start]) else {}


def _plain_words(words: Words, start: int) -> Readings:
    found = {}
    for end in range(start, min(start + _LONGEST_NAME, len(words))):
        if _MEANINGFUL.fullmatch(words[end]):
            break
        found[end + 1] = " ".join(words[start : end + 1])
    return found


def _scenery(words: Words, start: int) -> Readings:
    """Words that describe something and name no rule, which the English leaves out."""
    found = {}
    for end in range(start, len(words)):
        if _RULES_WORD.fullmatch(words[end]):
            break
        found[end + 1] = ""
    return found


def _creature(who: str, words: Words, start: int) -> Readings:
    """Any run of the words of its name: an adult red dragon is `дракон`, and an androsphinx is `сфинкс`."""
    own = [word for word in split(who) if not _MEANINGFUL.fullmatch(word) or word.isascii()]
    own += [word[cut:] for word in own for cut in range(3, len(word) - 5)]
    found = {}
    for end in range(start, len(words)):
        if not any(same_word(words[end], word) for word in (*own, *_COMMON_NOUNS)):
            break
        found[end + 1] = _called(who)
    return found


def _creature_in_case(who: str, is_subject: bool, words: Words, start: int) -> Readings:
    """`видит упырь` is seen by the ghoul, and `видит упыря` sees it. Where the ending does not tell, neither fits."""
    is_feminine = split(who)[0].endswith(("а", "я")) if split(who) else False
    subject_endings = "ая" if is_feminine else "бвгджзйклмнпрстфхцчшщь"
    endings = subject_endings if is_subject else "ую" if is_feminine else "ая"
    return {end: name for end, name in _creature(who, words, start).items() if words[end - 1][-1] in endings}


def _heading(names: Sequence[str], words: Words, start: int) -> Readings:
    """A heading in any case, or one word that only one heading has: `мечом` for `Длинный меч`."""
    if not names:
        return _plain_words(words, start)
    found: Readings = {}
    for name in sorted(names, key=lambda name: split(name) != words[start : start + len(split(name))]):
        own = split(name)
        written = words[start : start + len(own)]
        if own and len(own) == len(written) and all(map(same_word, own, written)):
            found.setdefault(start + len(own), name)
    if not found and not _MEANINGFUL.fullmatch(words[start]):
        holders = {name for name in names if any(same_word(words[start], word) for word in split(name))}
        if len(holders) == 1:
            found[start + 1] = holders.pop()
    return found


def _spells(commas: frozenset[int], words: Words, start: int) -> Readings:
    """Names of spells, as they are written: the library knows them in Russian."""
    found, listed = {}, ""
    for place in range(start, len(words)):
        word = words[place]
        joins = listed and word in ("или", "и")
        if not joins and _MEANINGFUL.fullmatch(word):
            break
        listed += ", " if listed and place in commas else " "
        listed += {"или": "or", "и": "and"}.get(word, word)
        if not joins:
            found[place + 1] = listed.strip()
    return found


def _its(words: Words, start: int) -> Readings:
    """English has one `its`, which is taken for the victim's. One whose gender is not the victim's is not read."""
    target, creature = "цель" in words[:start], "существо" in words[:start]
    fits = {"своего": True, "его": creature or not target, "ее": target or not creature}
    return {start + 1: "its"} if fits.get(words[start]) else {}


def _he(who: str, words: Words, start: int) -> Readings:
    """Neither `цель` nor `существо` is masculine, so after them `он` is the block's own creature."""
    if words[start] != "он":
        return {}
    before = set(words[:start])
    is_itself = before & {"цель", "существо"} and not before & _MASCULINE_VICTIMS
    return {start + 1: _called(who) if is_itself else "it"}


def recognisers(who: str, names: Sequence[str], commas: frozenset[int]) -> dict[str, Recogniser]:
    who = who.partition("(")[0].strip()
    return {
        "n": partial(_shaped, "[0-9]+"),
        "signed": partial(_shaped, "[+-][0-9]+"),
        "dice": partial(_shaped, "[0-9]*d[0-9].*"),
        "words": _plain_words,
        "scenery": _scenery,
        "self": partial(_creature, who),
        "self-as-subject": partial(_creature_in_case, who, True),
        "self-as-object": partial(_creature_in_case, who, False),
        "name": partial(_heading, names),
        "spells": partial(_spells, commas),
        "its": _its,
        "it": partial(_he, who),
    }
