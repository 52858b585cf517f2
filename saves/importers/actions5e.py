"""The figures in the text of a 5e action, in any language: an attack's bonus, range and damage, and an area.

They are right more often than the figures stored beside the text. `prose5e` reads the sentences themselves.
"""

import re

from rules.core.readers import Record
from rules.dnd5e.vocabulary import DAMAGE_KINDS
from rules.text.matching import plain_minus

DICE = r"[0-9]{1,3} ?[dкд] ?[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3})?"
_BONUS = re.compile(
    r"(?:attack(?: roll)?|атак[аи][^:.]{0,30}|ataque[^:.]{0,40})\s*:\s*([+-] ?[0-9]{1,2})"
    r"|([+-] ?[0-9]{1,2}) (?:to hit|к попаданию)",
    re.I,
)
_AMOUNT = re.compile(rf"(?:[0-9]+ ?\(({DICE})\)|\(?({DICE})\)?|\b([0-9]{{1,3}}))((?: [^\W\d]+){{1,4}})", re.I)
_RANGE = re.compile(r"(?:ranged?|дистанция|дальность) ([0-9]+)(?: ?(?:ft|фт)\.?)?(?: ?/ ?([0-9]+))?", re.I)
_SAVE = re.compile(
    r"(?:DC|Сл) ?(?P<a>[0-9]+) (?P<b>\w+) sav|(?P<c>\w+) saving throw: DC (?P<d>[0-9]+)"
    r"|спасброс\w+ (?P<e>\w+):?(?: со)? Сл ?(?P<f>[0-9]+)",
    re.I,
)
_RUSSIAN_KINDS = {
    "кислот": "acid", "дробящ": "bludgeoning", "холод": "cold", "огн": "fire", "огон": "fire", "силов": "force",
    "электрич": "lightning", "молни": "lightning", "некрот": "necrotic", "колющ": "piercing", "яд": "poison",
    "психич": "psychic", "излучен": "radiant", "рубящ": "slashing", "звук": "thunder", "гром": "thunder",
    "режущ": "slashing", "проникающ": "piercing", "ударн": "bludgeoning", "лучист": "radiant", "сияни": "radiant",
    "свет": "radiant",
}  # fmt: skip
_WEAPONS = re.compile(
    r"sword|axe|bow|club|dagger|spear|javelin|scimitar|mace|hammer|maul|pike|glaive|halberd|flail|staff|whip|sling|dart"
    r"|rapier|morningstar|pick|lance|trident|fork|harpoon|sickle|knife|blade|shield|\bnet\b|pistol|musket"
    r"|меч|топор|секир|лук|арбалет|дубин|палиц|кинжал|копь|ятаган|скимитар|булав|молот|пик[аи]|глеф|алебард|посох|кнут"
    r"|пращ|дротик|рапир|моргенштерн|трезуб|серп|нож",
    re.I,
)
_REACH_WEAPONS = re.compile(r"glaive|halberd|\bpike|lance|whip|глеф|алебард|\bпика|кнут", re.I)
_TWO_HANDED = re.compile(r"great|(?<!hand cross)bow|maul|glaive|halberd|\bpike|двуручн|секира|лук|глеф|алебард", re.I)


def _with_sign(amount: re.Match[str]) -> str:
    """A sign that began a wrapped line was taken for a bullet. The average shows which it was."""
    average, count, sides, flat = map(int, amount.groups())
    return f"{average} ({count}d{sides} {'+' if 2 * average >= count * (sides + 1) else '-'} {flat})"


def normal(text: str) -> str:
    """One line, with the slips of scanning put right: `Id6` is `1d6`."""
    line = " ".join(plain_minus(text).split())
    line = re.sub(r"\b[Il](?=[0-9]?d[0-9])|(?<=DC )[Il](?=[0-9])", "1", line)
    line = re.sub(r"(?<=[0-9]) (?=d[0-9])|(?<=[0-9]d) (?=[0-9])|[*_]{1,3}(?=[A-Z])|(?<=[.:])[*_]{1,3}", "", line)
    line = re.sub(r"\b([0-9]{1,4}) \(([0-9]{1,3})d([0-9]{1,3}) ([0-9]{1,3})\)", _with_sign, line.replace("<br>", " "))
    if line.isascii():
        return line
    # Russian may name the type before the amount; the readers below expect it after.
    return re.sub(
        r"(?i)\b(\w+(?:ий|ый|ой) урон|урон \w+(?: полем| энергией)?) ([0-9]+(?: ?\([^()]{1,20}\))?)", r"\2 \1", line
    )


def damage_kind(words: str) -> str:
    for word in words.lower().split():
        if word in DAMAGE_KINDS:
            return word
        if kind := next((kind for stem, kind in _RUSSIAN_KINDS.items() if word.startswith(stem)), None):
            return kind
    return ""


def _amounts(text: str) -> list[tuple[re.Match[str], str]]:
    found = []
    for match in _AMOUNT.finditer(text):
        if re.search(r"damage|урон|daño", match[4], re.I) and (damage_kind(match[4]) or not match[3]):
            dice = (match[1] or match[2] or match[3]).replace(" ", "")
            found.append((match, f"{dice} {damage_kind(match[4])}".strip()))
    return found


def read_attack(name: str, text: str) -> Record | None:
    bonus = _BONUS.search(text)
    if not bonus:
        return None
    weapon = bool(_WEAPONS.search(name))
    attack: Record = {"name": name, "bonus": int((bonus[1] or bonus[2]).replace(" ", ""))}
    lead = text[: bonus.end()].lower()
    if distance := _RANGE.search(text[: max(bonus.end() + 70, text.find("Hit:"))]):
        attack["range"] = "/".join(filter(None, distance.groups()))
        attack["thrown"] = bool(re.search("melee|рукопашн", lead))
    flags = {
        "natural": not weapon,
        "reach": weapon and bool(_REACH_WEAPONS.search(name)),
        "two_handed": weapon and bool(_TWO_HANDED.search(name)),
        "spell": bool(re.search("spell|заклинани", lead)),
    }
    hit = re.split(r"Hit:|Попадание:", text[bonus.end() :], maxsplit=1, flags=re.I)[-1]
    attack |= _hit_damage(hit) | flags
    return {key: value for key, value in attack.items() if value is not False}


def _hit_damage(hit: str) -> Record:
    """The damage, whatever is joined to it by "plus", and the two-handed dice."""
    parts: list[str] = []
    result: Record = {}
    end = 0
    for match, amount in _amounts(hit):
        between = hit[end : match.start()]
        if not parts and not _SAVE.search(between) and not re.search(r"\b(?:if|until|while)\b", between, re.I):
            parts.append(amount)
        elif re.search(r"(plus|плюс)\s*$", between) or (
            parts and match.start() < end + 8 and re.search(r"\b(plus|плюс)\b", hit[end - 8 : match.start()])
        ):
            if "." in between or re.match(r"(?:(?!and )\S+ ){0,6}(?:if|если)\b", hit[match.start() :]):
                break
            parts.append(amount)
        elif re.match(r".{0,50}(two hands|двумя руками)", hit[match.start() :]):
            result["versatile"] = amount
        else:
            break
        end = match.end()
    return result | ({"damage": " plus ".join(parts)} if parts else {})


def read_area(text: str) -> str | None:
    """The size that counts: a cone's or a line's length, a cube's side, or a radius."""
    patterns = (
        r"(?P<size>[0-9]+)[- ](?:foot|feet|ft\.?)[- ](?:long,? .{0,20})?(?P<shape>cone|line|cube|square)",
        r"(?P<size>[0-9]+)[- ](?:foot|ft\.?)[- ](?P<shape>radius|emanation)",
        r"(?P<shape>line)[^.]{0,30}?(?P<size>[0-9]+) (?:feet|ft\.) long",
        r"(?P<size>[0-9]+)-футов\w+ (?P<shape>конус|лини|куб|радиус|сфер)",
    )
    found = [match for pattern in patterns if (match := re.search(pattern, text, re.I))]
    if not found:
        return None
    first = min(found, key=re.Match.start)
    shapes = {"конус": "cone", "лини": "line", "куб": "cube", **{s: s for s in ("cone", "line", "cube", "square")}}
    return f"{shapes.get(first['shape'].lower(), 'sphere')} {first['size']}"
