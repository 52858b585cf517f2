"""5e stat blocks as plain text or Markdown: English or Russian, in the 2014 or the 2024 layout, or out of a PDF."""

import re
from functools import partial

from rules.core.fight import SIZES
from rules.dnd5e.vocabulary import ABILITIES, VOCABULARY
from rules.text.matching import known_word
from saves.importers.contents import Item, Pending
from saves.importers.found import Found, Line, text_lines
from saves.importers.monster5e import Feature, Monster, to_entry
from saves.importers.russian5e.headers import with_english_terms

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
    "known": r"languages|языки|proficiency bonus|бонус мастерства|gear|снаряжение",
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
_SCORE_WORDS = r"str|dex|con|int|wi[sz]|cha|score|mod|save|ability|сил|лов|тел|вын|инт|мдр|муд|хар|знач|мод|спас|исп"
_SCORES = re.compile(rf"(?:(?:{_SCORE_WORDS})\b|[0-9+() :,-])+", re.I)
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
    return (next(key for key in _LABELS if found[key]), found["value"]) if found else None


def _begins_block(lines: list[Line], index: int) -> bool:
    """Armor Class and Hit Points, close together."""
    if (first := _field(lines[index])) is None or first[0] != "ac":
        return False
    return any((found := _field(line)) and found[0] == "hp" for line in lines[index + 1 : index + 5])


def _is_kind(line: Line) -> bool:
    words = with_english_terms(line.text).split()
    return len(words) > 1 and known_word(words[0], SIZES, VOCABULARY) is not None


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


def _read_scores(monster: Monster, text: str) -> None:
    """Scores have no sign. In the 2024 layout each has a modifier and a save beside it or in the rows below."""
    numbers = re.findall(r"[+-]?[0-9]{1,2}", re.sub(r"\([^()]*\)|([+-]) ", r"\1", text))
    monster.scores = [figure for figure in numbers if figure[0].isdigit()][:6]
    if len(numbers) == 18:
        in_rows = all(figure[0].isdigit() for figure in numbers[:6])
        monster.scores, saves = (numbers[:6], numbers[12:]) if in_rows else (numbers[::3], numbers[2::3])
        monster.saves = dict(zip(ABILITIES, saves, strict=True))


def _read_header(monster: Monster, lines: list[Line]) -> list[Line]:
    """Read the labelled lines, and give those after them."""
    fields: dict[str, str] = {}
    scores, last = "", ""
    for index, line in enumerate(lines):
        field = _field(line)
        if field and (field[0] not in fields or field[0] in ("immune", "known")) and not _is_feature(line, fields):
            last = field[0]
            fields[last] = f"{fields[last]}; {field[1]}" if last in fields else field[1]
        elif (
            _SCORES.fullmatch(line.text)
            and last not in ("cr", "saves", "skills", "senses")
            and (scores or line.text[0].isalpha())
        ):
            scores, last = f"{scores} {line.text}", ""
        elif _SECTION.fullmatch(line.text) or "cr" in fields or _title(line, "", marked=line.bold):
            lines = lines[index:]
            break
        elif last:
            fields[last] += f" {line.text}"
        else:
            monster.other.append(line.text)
    else:
        lines = []
    _read_scores(monster, scores)
    beside = re.search(r"(?i)(?:initiative|инициатива):? ?([+-] ?[0-9]+)", fields.get("ac", ""))
    fields.setdefault("initiative", beside[1].replace(" ", "") if beside else "")
    fields.pop("known", None)
    for key, value in fields.items():
        setattr(monster, key, with_english_terms(value) if key in ("resist", "immune", "vulnerable") else value)
    return lines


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
    _read_features(monster, _read_header(monster, body))
    return to_entry(monster)


def read(text: str) -> list[Item]:
    lines = text_lines(text)
    anchors = [index for index in range(len(lines)) if _begins_block(lines, index)]
    heads = [_head(lines, anchor, floor) for anchor, floor in zip(anchors, [0, *anchors], strict=False)]
    found: list[Item] = []
    for anchor, (top, kind), end in zip(anchors, heads, [*(head[0] for head in heads[1:]), len(lines)], strict=False):
        name = lines[top]
        body = lines[anchor:end]
        stops = (
            index
            for index, line in enumerate(body)
            if line.closes or (0 < line.heading <= name.heading and not _SECTION.fullmatch(line.text))
        )
        title = name.text if top < anchor else "?"
        monster = Monster(title.title() if title.isupper() else title, kind)
        found.append(Pending(monster.name, partial(_read_block, monster, body[: next(stops, len(body))])))
    return found
