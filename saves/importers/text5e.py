"""5e stat blocks as plain text or Markdown: English or Russian, in the 2014 or the 2024 layout, or out of a PDF."""

import re
from functools import partial

from rules.core.fight import SIZES
from rules.dnd5e.vocabulary import ABILITIES, VOCABULARY
from rules.text.matching import known_word
from saves.importers.checked5e import checked_entry
from saves.importers.contents import Item, Pending, outside_blocks
from saves.importers.found import Found, Line, text_lines
from saves.importers.monster5e import Feature, Monster
from saves.importers.notebook import jotted_attack
from saves.importers.russian5e.headers import with_english_terms
from saves.importers.spell_text5e import spells_in

_LABELS = {
    "ac": r"armou?r class|ac|класс (?:доспеха|брони|защиты)|кд|кз",
    "hp": r"hit points|hp|хиты|очки здоровья|пз",
    "speed": r"speed|скорость",
    "initiative": r"initiative|инициатива",
    "saves": r"saving throws|saves|спасброски",
    "skills": r"skills|навыки",
    "resist": r"(?:damage )?resistances?|(?:сопротивлени[ея]|устойчивость)(?: к)?(?: урону)?",
    "immune": r"(?:damage |condition )?immunit(?:y|ies)"
    r"|(?:иммунитеты?|невосприимчивость)(?: к)?(?: урону| состояни\w+)?",
    "vulnerable": r"(?:damage )?vulnerabilit(?:y|ies)|уязвимост[ьи](?: к)?(?: урону)?",
    "senses": r"senses|чувства",
    "cr": r"challenge(?: rating)?|cr|(?:показатель |уровень )?опасност[ьи]|по(?=:? [0-9])",
    "known": r"languages|языки|proficiency bonus|бонус мастерства",
    "gear": r"gear|снаряжение",
}
_FIELD = re.compile(
    "(?:" + "|".join(f"(?P<{key}>{words})" for key, words in _LABELS.items()) + r")\b[ :.]*(?P<value>.*)", re.I
)
_SECTIONS = {
    "traits": r"traits|свойства|особенности|умения",
    "actions": r"actions|действия",
    "bonus_actions": r"bonus actions|бонусные действия",
    "reactions": r"reactions|реакции|ответные действия",
    "legendary": r"legendary actions|легендарные действия",
    "lair": r"lair actions|действия логова",
    "other": r"regional effects|mythic actions|description|описание",
}
_SECTION = re.compile("(?:" + "|".join(f"(?P<{key}>{words})" for key, words in _SECTIONS.items()) + ")[:.]?", re.I)
_SCORE_WORDS = (
    r"str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wi[sz](?:dom)?|cha(?:risma)?"
    r"|scores?|mod(?:ifier)?s?"
    r"|saves?|saving throws?|ability|stats|сила?|лов(?:кость)?|тел(?:осложение)?|вын|инт(?:еллект)?|мдр|муд(?:рость)?"
    r"|хар(?:изма)?|знач(?:ение)?|мод(?:ификатор)?|спас(?:бросок|броски)?|исп"
)
_SCORES = re.compile(rf"(?:(?:{_SCORE_WORDS})\b\.?|[0-9+() :,;/-])+", re.I)
_ROW_OF_SAVES = re.compile(r"[^\d+-]+(?:[+-] ?[0-9]{1,2} ?){6}")
_ALIGNMENT = re.compile(
    r"(?i), (?:typically |обычно )?(?:unaligned|any\b|lawful|chaotic|neutral"
    r"|без мировоз|любо|закон|хаоти|нейтрал|упоряд)"
)
_TITLE = re.compile(r"([^\W\d_][^.:(]{0,50}(?:\([^()]{1,70}\))?)[.:](?: (.*)|$)")
# These are set in bold like a feature's name, but are parts of one.
_PART = re.compile(
    r"hit|miss|(?:first |second )?failure.*|success|trigger|response|at will|cantrips.*"
    r"|попадание|промах|(?:первый |второй )?провал.*|успех|триггер|ответ|по желанию|неограниченно|заговоры.*",
    re.I,
)
_RULES = re.compile(
    r"\b(?:DC|saving throw|damage|hit points?|target|at will|Сл|спасброс\w+|урон\w?|хит(?:ов|ы)|цел[ьи])\b", re.I
)
# One Russian translation of the 2024 layout leaves out "Hit:".
_BEFORE_BARE_HIT = re.compile(r"(атак[аи][^.:]{0,30}: [+-][0-9][^.]{0,120}(?:футов|фт)\.) (?=[0-9])")
_SMALL_WORDS = {"and", "or", "of", "the", "in", "to", "a", "with", "from", "on"}


def _field(line: Line) -> tuple[str, str] | None:
    found = _FIELD.fullmatch(line.text)
    if not found:
        return None
    key = next(key for key in _LABELS if found[key])
    return key, line.text if key == "known" else found["value"] if key == "initiative" else found["value"].lstrip("- ")


def _begins_block(lines: list[Line], index: int) -> bool:
    """Armor Class and Hit Points, close together."""
    first = _field(lines[index])
    if first is None or first[0] not in ("ac", "hp"):
        return False
    if first[0] == "ac":
        above = _field(lines[index - 1]) if index else None
        return not (above and above[0] == "hp" and _begins_block(lines, index - 1)) and "hp" in _labels(
            lines, index + 1, 4
        )
    return "ac" not in _labels(lines, max(0, index - 4), min(index, 4)) and _labels(lines, index + 1, 1) == ["ac"]


def _labels(lines: list[Line], start: int, count: int) -> list[str]:
    return [found[0] for line in lines[start : start + count] if (found := _field(line))]


def _is_kind(line: Line) -> bool:
    words = with_english_terms(line.text).split()
    is_sized = len(words) > 1 and known_word(words[0], SIZES, VOCABULARY) is not None
    return is_sized or (len(words) < 10 and bool(_ALIGNMENT.search(line.text)))


def _head(lines: list[Line], anchor: int, floor: int) -> tuple[int, str]:
    """The line of the name, and the size and type below it, which a PDF may have wrapped."""
    kind = next((index for index in range(anchor - 1, max(floor, anchor - 4), -1) if _is_kind(lines[index])), None)
    if kind is None:
        return max(floor, anchor - 1), ""
    return kind - 1, with_english_terms(" ".join(line.text for line in lines[kind:anchor]))


def _title(line: Line, previous: str, *, marked: bool) -> Feature | None:
    """A feature begins with its name in bold or, in plain text, with a short name after a finished sentence."""
    found = _TITLE.fullmatch(line.text)
    if not found or _PART.fullmatch(found[1]):
        return None
    words = found[1].partition("(")[0].split()
    titled = all(word[0].isupper() or word in _SMALL_WORDS for word in words) if found[1].isascii() else len(words) <= 4
    after_sentence = (
        not previous
        or previous.endswith((".", ")", "!"))
        or (titled and found[1].isascii() and ":" in previous and "," in previous)
    )
    plain = words[0][0].isupper() and titled and after_sentence and line.text[len(found[1])] == "."
    bold = line.bold and (titled or found[2])  # a short description may also begin in bold
    return (found[1].strip(), found[2] or "") if (bold if marked else plain) else None


def _agreement(scores: list[str], modifiers: list[str]) -> int:
    return sum((int(score) - 10) // 2 == int(modifier) for score, modifier in zip(scores, modifiers, strict=True))


def _read_scores(monster: Monster, text: str) -> None:
    """Each score may have a modifier and a save, beside it or in the rows below."""
    numbers = re.findall(r"[+-]?[0-9]{1,2}", re.sub(r"\([^()]*\)|([+-]) ", r"\1", text))
    if len(numbers) in (12, 18):
        step = len(numbers) // 6
        in_rows = _agreement(numbers[:6], numbers[6:12]) > _agreement(numbers[::step], numbers[1::step])
        monster.scores = numbers[:6] if in_rows else numbers[::step]
        if step == 3:
            monster.saves = dict(zip(ABILITIES, numbers[12:] if in_rows else numbers[2::3], strict=True))
        return
    unsigned = [figure for figure in numbers if figure[0].isdigit()]
    if len(unsigned) == 6:
        monster.scores = unsigned
    if len(numbers) not in (0, 6) or len(unsigned) != len(numbers):  # with one missing, no score is sure of its place
        monster.other.append(text.strip())


def _read_header(monster: Monster, lines: list[Line], aside: list[str]) -> list[Line]:
    """Read the labelled lines, and give those after them."""
    fields: dict[str, str] = {}
    scores, last = "", ""
    for index, line in enumerate(lines):
        field = None if scores and _ROW_OF_SAVES.fullmatch(line.text) else _field(line)
        is_new = field and (field[0] not in fields or field[0] in ("immune", "resist", "known"))
        if field and is_new and not _is_feature(line, fields):
            last = field[0]
            fields[last] = f"{fields[last]}; {field[1]}" if last in fields else field[1]
        elif (
            _SCORES.fullmatch(line.text)
            and (last not in ("cr", "saves", "skills", "senses") or (not scores and re.match("(?i)str|сил", line.text)))
            and (scores or line.text[0].isalpha())
        ):
            scores, last = f"{scores} {line.text}", ""
        elif _ends_header(line) or "cr" in fields:
            lines = lines[index:]
            break
        elif last and not line.apart and not re.match(r"[^\W\d][\w ]{0,30}:", line.text):
            fields[last] += f" {line.text}"
        else:
            monster.other.append(line.text)
    else:
        lines = []
    _read_scores(monster, scores)
    if beside := re.search(r"(?i)[,;]? ?(?:initiative|инициатива):? ?([+-] ?[0-9]+(?: ?\([0-9]+\))?)", fields["ac"]):
        fields |= {"ac": fields["ac"].replace(beside[0], ""), "initiative": fields.get("initiative", beside[1])}
    aside += filter(None, [fields.pop("known", "")])
    for key, value in fields.items():
        setattr(monster, key, with_english_terms(value) if key in ("resist", "immune", "vulnerable") else value)
    return lines


def _ends_header(line: Line) -> bool:
    return bool(_SECTION.fullmatch(line.text) or _title(line, "", marked=line.bold) or jotted_attack(line.text))


def _is_feature(line: Line, fields: dict[str, str]) -> bool:
    """A trait such as "Speed Burst." begins like a label."""
    return "cr" in fields and bool(_title(line, "", marked=False))


def _description_start(lines: list[Line]) -> int:
    """Where the last feature ends: at a variant, or at a later paragraph that states no rule."""
    variants = (index for index, line in enumerate(lines) if re.match(r"(?:Variant|Вариант):", line.text))
    end = next(variants, len(lines))
    last = max((index for index in range(end) if _title(lines[index], "", marked=True)), default=end)
    for index in range(last + 1, end):
        if lines[index].heading or _SECTION.fullmatch(lines[index].text):
            break
        if lines[index].apart and lines[index - 1].text.endswith(".") and not _RULES.search(lines[index].text):
            return index
    return end


def _add_feature(group: list[Feature], name: str, text: str) -> None:
    """The breaths that follow Breath Weapons stay inside it, as they share its recharge."""
    is_breath = re.fullmatch(r"[^(]*(?:breath|дыхание)[^(]*", name, re.I)
    if is_breath and group and re.search(r"of the following breath|из следующих [^.]{0,30}дыхан", group[-1][1]):
        group[-1] = group[-1][0], f"{group[-1][1]} {name}. {text}"
    else:
        group.append((name, _BEFORE_BARE_HIT.sub(r"\1 Попадание: ", text)))


def _read_features(monster: Monster, lines: list[Line]) -> None:
    marked, section, previous = any(line.bold and _TITLE.fullmatch(line.text) for line in lines), "traits", ""
    description = _description_start(lines)
    for index, line in enumerate(lines):
        section = "other" if index == description else section
        heading = _SECTION.fullmatch(line.text)
        if heading or line.heading:
            section, previous = heading.lastgroup or "other" if heading else "other", ""
            monster.other += [line.text] * (section == "other")
            continue
        group = getattr(monster, section)
        if section == "other":
            group.append(line.text)
        elif (title := _title(line, previous, marked=marked)) and not title[0].lower().startswith(
            "legendary action uses"
        ):
            _add_feature(group, *title)
        elif group:
            joint = "" if re.search(r"[^\W\d]-$", previous) and line.text[0].islower() else " "
            group[-1] = group[-1][0], group[-1][1].removesuffix("" if joint else "-") + joint + line.text
        elif section == "legendary" and not group:
            monster.legendary_introduction += f" {line.text}"
        else:
            monster.other.append(line.text)
        previous = line.text


def _read_block(monster: Monster, body: list[Line]) -> Found:
    aside = [monster.kind] if "," in monster.kind else []  # for its alignment
    below = _read_header(monster, body, aside)
    jotted = {line: attack for line in below if (attack := jotted_attack(line.text))}
    _read_features(monster, [line for line in below if line not in jotted])
    if monster.legendary_introduction and not monster.legendary:
        monster.other.append(monster.legendary_introduction.strip())
    return checked_entry(monster, jotted.values(), aside)


def _name(line: Line) -> str:
    name = re.sub(r"(?i)^(?:title|name|имя|название): *", "", line.text)
    return name.title() if name.isupper() else name


def read(text: str) -> list[Item]:
    lines = text_lines(text)
    anchors = [index for index in range(len(lines)) if _begins_block(lines, index)]
    heads = [_head(lines, anchor, floor) for anchor, floor in zip(anchors, [0, *anchors], strict=False)]
    found = spells_in(lines, [top for top, _ in heads])
    spells_begin = {span.start for span in found}
    for anchor, (top, kind), end in zip(anchors, heads, [*(head[0] for head in heads[1:]), len(lines)], strict=False):
        name = lines[top]
        is_named_twice = end < len(lines) and lines[end - 1].text == lines[end].text  # as in the SRD's PDF
        body = lines[anchor : end - 1 if is_named_twice else end]
        stops = (
            index
            for index, line in enumerate(body[1:], 1)
            if anchor + index in spells_begin
            or line.closes
            or (0 < line.heading <= name.heading and not _SECTION.fullmatch(line.text))
        )
        stop = next(stops, len(body))
        monster = Monster(_name(name) if top < anchor else "?", kind)
        first = top - 1 if top and lines[top - 1].text == name.text else top
        found[range(first, anchor + stop)] = Pending(monster.name, partial(_read_block, monster, body[:stop]))
    taken = {index for span in found for index in span}
    outside = [line.text for index, line in enumerate(lines) if index not in taken]
    return (
        [*(found[span] for span in sorted(found, key=lambda span: span.start)), *outside_blocks(outside)]
        if found
        else []
    )
