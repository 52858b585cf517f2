"""What a spell's text does, where it is one plain save, attack or healing.

Its sentences are put as a stat block would have them, and read by the reader of stat blocks. A wrong reading is worse
than none, so any sentence that could change who is hurt, when or how much leaves the whole spell to the GM.
"""

import re
from typing import Any

from rules.core.readers import Record
from rules.dnd5e.vocabulary import CONDITIONS
from saves.importers.actions5e import damage_kind, read_area
from saves.importers.fields import ABILITY_NAMES
from saves.importers.prose5e import features
from saves.importers.prose5e.grammar import Context
from saves.importers.prose5e.sentences import is_russian, split

_DICE = r"[0-9]{1,2}d[0-9]{1,3}(?: ?\+ ?[0-9]{1,3})?"
_SOME_DC = 29  # it stands in for the caster's, and is taken out again
_ABILITY = "|".join(ABILITY_NAMES.values())
_HIGHER = re.compile(
    r"(?i)(?:at higher levels?|higher levels|using a higher-level spell slot|cantrip upgrade|на (?:более высоких"
    r"|больших) уровнях"
    r"|использование ячейки[^.]{0,40}|(?:улучшение|усиление) заговора)[.:]"
)
_SCALES = re.compile(r"(?i)slot|(?:reach|at) (?:levels? )?5(?:th)?\b|ячейк|достига")
_MORE_DICE = re.compile(
    r"(?i)(?:.{0,130}, )?(?:(?:the|its) (?:spell's )?(?:damage|healing)|урон|лечение|исцеление) (?:increases"
    r"|увеличивается) (?:by|на) "
    r"([0-9]+d[0-9]+) (?:for (?:each|every) (?:spell )?slot level|за каждый уровень ячейки)(?: заклинания)? "
    r"(?:above|выше) ([1-9])(?:\w\w|-го)?\."
)
_CANTRIP_DICE = re.compile(
    r"(?i).{0,30}(?:increases by|увеличивается на) (1d[0-9]+)\D+5\D+\(2d\d+\)\D+11\D+\(3d\d+\)\D+17\D+\(4d\d+\)\."
)
_RULES = re.compile(
    rf"(?i)[0-9]d[0-9]|\b(?:damage|sav(?:e|es|ing)|hit points?|attacks?|(?:dis)?advantage|speed|can't|cannot|must"
    rf"|turns?|action|immune"
    rf"|if|unless|until|when(?:ever)?|while|instead|only|except|no effect|unaffected|terrain|obscured|pushed|cover"
    rf"|teleport\w*|{'|'.join(CONDITIONS)}"
    r"|урон\w*|спасброс\w+|хит\w*|атак\w+|преимуществ\w+|помех\w+|скорост\w+|не|долж\w+|ход\w?|действием|если|пока"
    r"|когда"
    r"|вместо|только|кроме|иммунитет\w*|местност\w+)\b"
)
_OF_OBJECTS = re.compile(r"(?i)^(?!.*(?:creature|target|существ|\bцел[ьи])).*(?:objects?|предмет)")
_CHANGES_THE_ROLL = re.compile(
    r"(?i)[0-9]d[0-9]|instead|damage|sav(?:e|ing)|attack|no effect|unaffected|immune|урон|спасброс|атак|вместо|не"
    r" (?:действует|оказывает)"
)
_SEVERAL = re.compile(
    r"(?i)\b(?:two|three|four|five|six|seven|ten|up to|any number|creatures|targets|each|all|every|humanoids?"
    r"|beasts?|undead|plants?|giant"
    r"|constructs?|fiends?|or smaller|willing|дв[аеу]х?|тр[иёе]х?|четыр\w+|пят[ьи]|шест[ьи]|кажд\w+|все|гуманоид\w*"
    r"|звер\w+|нежит\w+)\b"
)
_EACH = re.compile(
    r"(?i)(?:each|all|every|any) creatures?(?P<choice> of your choice)? (?P<where>(?:in|within|caught in)\b(?:(?!"
    r" other than | except | that is | who ).){0,160}?)"
    r" (?=must |makes? a)"
)
_ONE = re.compile(
    r"(?i)(?:the target|the creature|that creature|it|(?:a|one) creature(?: of your choice)?(?: that)?(?: you can"
    r" see)?(?: within range)?) (?=must |makes a)"
)
_ATTACK = re.compile(
    r"(?i)make a (melee|ranged) spell attack(?: roll)?(?: against (?:the|a|one|that|it) ?(?:target|creature)?(?: or"
    r" object)?"
    r"(?: you can reach| within (?:your )?reach| (?:(?:that )?you can see )?with?in range)?)?\."
)
_HIT = re.compile(
    rf"(?i)(?:on a (?:successful )?hit|if the attack hits), (?:the target|the creature|it) takes (?={_DICE} \w+ damage)"
)
_HEALING = re.compile(
    rf"(?i)(?:a|one) creature (?:of your choice )?(?:that )?you (?:touch|can see within range) regains (?:a number"
    rf" of )?"
    rf"hit points equal to ({_DICE})( (?:\+|plus) your spellcasting ability modifier)?\."
)
_RUSSIAN_ABILITIES = dict(zip(("Сил", "Лов", "Тел", "Инт", "Муд", "Хар"), ABILITY_NAMES.values(), strict=True))
_HARM = rf"(?P<dice>{_DICE}) (?P<kind>(?:\w+ )?урона(?: \w+(?: полем| энергией)?)?)"
_RUSSIAN = {
    r"Каждое существо (?P<where>в [^,]{1,120}?),? (?:должно совершить|совершает) спасбросок"
    r" (?P<save>\w+)(?P<rest>.*)": (
        "Each creature in {where} must make a {save} saving throw{rest}"
    ),
    r"(?:Цель|Оно|Это существо) (?:должн[ао] совершить|совершает) спасбросок (?P<save>\w+)(?P<rest>.*)": (
        "The target must make a {save} saving throw{rest}"
    ),
    rf"(?:Цель|Оно) должн[ао] преуспеть в спасброске (?P<save>\w+),? (?:иначе получит|или получить) {_HARM}\.": (
        "The target must succeed on a {save} saving throw or take {dice} {kind} damage."
    ),
    rf"(?:Цель|Существо|Оно|Она) получает {_HARM} при провале(?: спасброска)?,? или половину (?:этого )?урона при"
    rf" успехе\.": (
        "It takes {dice} {kind} damage on a failed save, or half as much damage on a successful one."
    ),
    rf"(?P<head>.* saving throw), получая {_HARM} при провале(?: спасброска)?,? или половину (?:этого )?урона при"
    rf" успехе\.": (
        "{head}, taking {dice} {kind} damage on a failed save, or half as much damage on a successful one."
    ),
    r"Совершите (?:по цели )?дальнобойную атаку заклинанием(?: по (?:цели|существу))?\.": "Make a ranged spell attack.",
    r"Совершите (?:по цели )?рукопашную атаку заклинанием(?: по (?:цели|существу))?\.": "Make a melee spell attack.",
    rf"При попадании (?:цель|она|существо) получает {_HARM}\.": "On a hit, the target takes {dice} {kind} damage.",
}  # fmt: skip


def _in_english(sentence: str) -> str:
    for russian, english in _RUSSIAN.items():
        if found := re.fullmatch(russian, sentence):
            parts = found.groupdict()
            parts |= {
                "save": _RUSSIAN_ABILITIES.get(parts.get("save", "")[:3], "?"),
                "kind": damage_kind(parts.get("kind", "")),
            }
            sentence = english.format(**parts)
    return sentence


def _area(text: str) -> str | None:
    sized = re.sub(
        r"(сфер|конус|куб|лини|цилиндр)\w* (?:с )?(?:радиусом|длиной|ребром) ([0-9]+) фут\w+", r"\2-футовый \1", text
    )
    return read_area(sized.replace("цилиндр", "радиус"))


def _aim(lead: list[str], sentence: str, header: Record, distance: str) -> tuple[Record, str] | None:
    """Whom a save is asked of, and the rest of its sentence."""
    before = " ".join(lead)
    if each := _EACH.match(sentence):
        where, keys = each["where"], {"affects": "foes"} if each["choice"] else {}
        if near := re.fullmatch(r"within ([0-9]+) feet of (you|(?:that|the) (?:point|spot)|a point.*)", where):
            place = {"within": int(near[1])} if near[2] == "you" else {"area": f"sphere {near[1]}"}
        elif re.fullmatch("within range", where) and isinstance(header.get("range"), int):
            place = {"within": header["range"]}
        elif not re.match(r"within [0-9]+ feet", where) and (
            area := _area(where) or _area(before) or _area(distance.lower())
        ):
            is_around_you = header.get("range") == "self" and area.startswith("sphere")
            place = {"within": int(area.split()[1])} if is_around_you else {"area": area}
        else:
            return None
        return None if _SEVERAL.search(before) else ({**keys, **place}, sentence[each.end() :])
    one = _ONE.match(sentence)
    if one and not _SEVERAL.search(before) and not _area(before) and header.get("range") != "self":
        return {"targets": 1}, sentence[one.end() :]
    return None


def _as_a_monsters(text: str) -> str:
    text = re.sub(rf"(?i)\b({_ABILITY})(?= saving throw)", lambda ability: ability[0].title(), text)
    text = re.sub(
        r"throw\. (?:(?:An?|The|Each) (?:target|creature)|It) takes (?=[^.]* on a failed save)", "throw, taking ", text
    )
    text = re.sub(rf"\ban? (?=(?:{_ABILITY}) saving throw)", f"a DC {_SOME_DC} ", text, count=1)
    text = re.sub(rf"({_DICE})(?= \w+ damage)", r"1 (\1)", text).replace("’", "'")
    return re.sub(r"\byou\b", "the caster", re.sub(r"\byour\b", "the caster's", text))


def _without_dc(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_dc(item) for key, item in value.items() if (key, item) != ("dc", _SOME_DC)}
    return [_without_dc(item) for item in value] if isinstance(value, list) else value


def _deed(lead: list[str], sentences: list[str], header: Record, distance: str) -> tuple[Record, str] | None:
    """The keys of the sentences from the first that states a rule, and what of them was not read."""
    first, *rest = sentences
    context, is_for_one = Context("caster", header["name"], (), (), "", 0, 0), not _SEVERAL.search(" ".join(lead))
    if healing := _HEALING.fullmatch(first):
        step = {"heal": healing[1].replace(" ", ""), **({"modifier": True} if healing[2] else {})}
        spared = [sentence for sentence in rest if sentence == "This spell has no effect on undead or constructs."]
        only = {"only": "not is undead|construct"} if spared else {}
        return {"targets": 1, **only, "do": [step]}, " ".join(sentence for sentence in rest if sentence not in spared)
    if (attack := _ATTACK.fullmatch(first)) and rest and (hit := _HIT.match(rest[0])) and is_for_one:
        text = "Ranged Spell Attack: +0 to hit, range 30 ft., one target. Hit: " + _as_a_monsters(
            " ".join(rest)[hit.end() :]
        )
        read = features.attack({"name": "spell"}, "", text, context)
        if (
            "damage" not in read.entry
            or read.effects
            or read.entry.keys() - {"name", "damage", "hit", "text", "printed"}
        ):
            return None
        step = {"attack": attack[1].lower(), **{key: read.entry[key] for key in ("damage", "hit") if key in read.entry}}
        return {"targets": 1, "do": [step]}, read.entry.get("text", "")
    if aim := _aim(lead, first, header, distance):
        words = " ".join([re.sub("^makes? ", "must make ", aim[1]), *rest])
        read = features.ability(
            "", "The caster exhales in a 15-foot cone. Each creature in that area " + _as_a_monsters(words), context
        )
        steps = read.entry.get("do", [])
        does_something = steps and ("damage" in steps[0] or "'apply'" in str(steps[0].get("fail")))
        if len(steps) == 1 and does_something and not read.effects and "only" not in read.entry:
            return aim[0] | {"do": _without_dc(steps)}, read.entry.get("text", "")
    return None


def _scale(step: Record, sentences: list[str], level: int) -> list[str] | None:
    """Add the dice of a higher slot. It gives what is left to the GM, or None for a cantrip that grows otherwise."""
    dice, text = str(step.get("damage") or step.get("heal") or ""), " ".join(sentences)
    if level == 0:
        growth = _CANTRIP_DICE.fullmatch(text)
        return [] if (growth and dice.split()[:1] == [growth[1]] and "plus" not in dice) or not (dice or text) else None
    more = _MORE_DICE.fullmatch(text)
    if more and dice and "plus" not in dice and int(more[2]) == level:
        step["more"] = more[1]
        return []
    return sentences


def mechanics(printed: str, header: Record, distance: str) -> Record | None:
    """The keys that play a spell, with `text` for a lesser rule that is not played. None leaves it all to the GM."""
    if len(printed) > 3000:
        return None
    text = re.sub(r"(?<=[0-9])[кд](?=[0-9])", "d", _HIGHER.sub("", printed)).replace("’", "'")
    scaling = [sentence for sentence in split(text) if _SCALES.search(sentence)]
    body = [
        _in_english(sentence) if is_russian(sentence) else sentence
        for sentence in split(text)
        if sentence not in scaling
    ]
    start = next((place for place, sentence in enumerate(body) if _RULES.search(sentence)), None)
    if start is None:
        return None
    ruling = [
        body[start],
        *(
            sentence
            for sentence in body[start + 1 :]
            if _CHANGES_THE_ROLL.search(sentence) or not _OF_OBJECTS.match(sentence)
        ),
    ]
    deed = _deed(body[:start], ruling, header, distance)
    if deed is None:
        return None
    keys, unread = deed
    is_lasting = header.get("rounds", 0) > 1 or header.get("concentration")
    left = [
        sentence
        for sentence in split(unread)
        if _RULES.search(sentence) or re.search("(?i)[0-9]|target|creature|цел|существ", sentence)
    ]
    if any(_CHANGES_THE_ROLL.search(sentence) for sentence in left) or (
        is_lasting and (left or "apply" not in str(keys))
    ):
        return None
    if keys.get("targets") == 1 and re.search("you can see|видите", " ".join(body[: start + 1])):
        keys["only"] = ["seen", *filter(None, [keys.get("only")])]
    unscaled = _scale(keys["do"][0], scaling, header["level"])
    if unscaled is None:
        return None
    said = " ".join([*left, *unscaled]).replace("the caster's", "your").replace("the caster", "you")
    return keys | ({"text": said} if said else {})
