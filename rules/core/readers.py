"""Reading the values of an encounter file. A scalar is text until one of these readers gives it a type."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from rules.core.dice import Damage, Dice, Part, parse_damage, parse_dice
from rules.text.matching import Vocabulary, clean, known_word, unknown
from rules.text.numbers import plain_numbers, plain_rating
from rules.text.phrase import BadInput

T = TypeVar("T")
Record = dict[str, Any]
Reader = Callable[[Any], T]

LONGEST_NAME = 120
_UNKNOWN = {"", "?", "-", "—", "–", "unknown", "null", "~", "none", "n/a", "неизвестно"}
_YES = {"yes", "y", "true", "on", "1", "x", "да", "д", "истина"}
_NO = {"no", "n", "false", "off", "0", "", "нет", "н", "ложь"}


class Text(str):
    """Text that remembers its line, so that an error can name it."""

    line: int | None = None


def located(text: str, line: int | None) -> Text:
    result = Text(text)
    result.line = line
    return result


def read_at(key: str, value: Any, reader: Reader[T]) -> T:
    """Read the value of `key`, and make an error name the key and its line."""
    try:
        return reader(value)
    except BadInput as error:
        wrapped = BadInput("in-field", key, field=key, problem=error.phrase)
        wrapped.line = error.line or wrapped.line
        raise wrapped from None


def scalar(value: Any) -> str:
    if isinstance(value, dict | list | tuple):
        raise BadInput("wants-one-value")
    return "" if value is None else str(value).strip()


def text(value: Any) -> str:
    return " ".join(clean(scalar(value)).split())


def name(value: Any) -> str:
    result = text(value)
    if not result or len(result) > LONGEST_NAME:
        raise BadInput("bad-name", value, limit=LONGEST_NAME)
    return result


def prose(value: Any) -> str:
    lines = [scalar(item) for item in value] if isinstance(value, list) else scalar(value).splitlines()
    return "\n".join(clean(line).strip() for line in lines)


def is_unknown(value: Any) -> bool:
    return not isinstance(value, dict | list | tuple) and scalar(value).lower() in _UNKNOWN


def decimal(value: Any) -> float:
    """A number, which may have a unit or a remark after it: `30 ft.`, `16 (chain mail)`."""
    source = plain_numbers(text(value))
    number = re.fullmatch(r"([+-]?[0-9]{1,9}(?:\.[0-9]{1,2})?)(?: ?\(.*\)| ?[^\W\d]{2,}\.?)?", source)
    if not number:
        raise BadInput("wants-number", value, value=source[:40])
    result = float(number[1])
    return int(result) if result.is_integer() else result


def rating(value: Any) -> str:
    return plain_rating(text(value))


def whole(value: Any) -> int:
    number = decimal(value)
    if not isinstance(number, int):
        raise BadInput("wants-whole", value, value=number)
    return number


def within(low: int, high: int) -> Reader[int]:
    def read(value: Any) -> int:
        number = whole(value)
        if not low <= number <= high:
            raise BadInput("out-of-bounds", value, value=number, low=low, high=high)
        return number

    return read


natural = within(0, 999_999_999)


def maybe(reader: Reader[T]) -> Reader[T | None]:
    return lambda value: None if is_unknown(value) else reader(value)


def is_yes_or_no(word: str) -> bool:
    return word.lower() in _YES | _NO


def yes_no(value: Any) -> bool:
    word = scalar(value).lower()
    if word not in _YES | _NO:
        raise BadInput("wants-yes-no", value, value=word[:40])
    return word in _YES


def flags(*names: str) -> dict[str, Reader[bool]]:
    return dict.fromkeys(names, yes_no)


def one_of(words: Iterable[str], vocabulary: Vocabulary) -> Reader[str]:
    choices = list(words)

    def read(value: Any) -> str:
        word = known_word(text(value), choices, vocabulary, beginning=True)
        if word is None:
            raise BadInput("wants-one-of", value, value=text(value)[:40], choices=choices)
        return word

    return read


def word_of(words: Iterable[str], vocabulary: Vocabulary) -> Reader[str]:
    """Any word will do, and the game's own are recognised in either language."""
    choices = list(words)
    return lambda value: known_word(name(value), choices, vocabulary) or name(value).lower()


def items(value: Any) -> list[Any]:
    """A list, or text with commas, or one thing alone."""
    if isinstance(value, list | tuple):
        return [item for item in value if item != ""]
    if isinstance(value, dict):
        return [value]
    line = getattr(value, "line", None)
    words = [] if is_unknown(value) else re.split("[,;]", scalar(value))
    return [located(word.strip(), line) for word in words if word.strip()]


def list_of(reader: Reader[T]) -> Reader[tuple[T, ...]]:
    return lambda value: tuple(map(reader, items(value)))


def table_of(key_reader: Reader[str], reader: Reader[T]) -> Reader[dict[str, T]]:
    """Keys and values, as a mapping or as `str 18, dex 12`."""

    def read(value: Any) -> dict[str, T]:
        pairs = list(value.items()) if isinstance(value, dict) else [_pair(item) for item in items(value)]
        table: dict[str, T] = {}
        for key, item in pairs:
            if key_reader(key) in table:
                raise BadInput("repeated-key", key, key=key)
            table[key_reader(key)] = read_at(key, item, reader)
        return table

    return read


def _pair(item: Any) -> tuple[Any, Any]:
    if isinstance(item, dict) and len(item) == 1:
        return next(iter(item.items()))
    written = plain_numbers(text(item))
    pair = re.fullmatch(r"(.+?)[ :=]+([+-]?[0-9]+)", written) if len(written) <= 200 else None
    if not pair:
        raise BadInput("wants-keys", item)
    return located(pair[1], getattr(item, "line", None)), pair[2]


def dice(value: Any) -> Dice | None:
    return parse_dice(text(value)) if text(value) else None


def damage(kinds: Iterable[str], vocabulary: Vocabulary) -> Reader[Damage]:
    read_kind = word_of(kinds, vocabulary)
    return lambda value: Damage(Part(dice, kind and read_kind(kind)) for dice, kind in parse_damage(text(value)))


def keyed(value: Any, keys: Iterable[str], vocabulary: Vocabulary) -> Record:
    """A mapping under its keys' English spellings, each of which keeps its line."""
    if not isinstance(value, dict):
        raise BadInput("wants-keys", value)
    known = list(keys)
    result: Record = {}
    for key, item in value.items():
        word = key if key in known else known_word(key, known, vocabulary)
        if word is None:
            raise unknown("unknown-key", key, known, cutoff=0.3)
        if word in result:
            raise BadInput("repeated-key", key, key=key)
        result[located(word, getattr(key, "line", None))] = item
    return result


def read_all(entry: Record, reader_of: Mapping[str, Reader[Any]]) -> Record:
    return {str(key): read_at(key, item, reader_of[key]) for key, item in entry.items() if key in reader_of}


def record(build: Callable[..., T], reader_of: Mapping[str, Reader[Any]], vocabulary: Vocabulary) -> Reader[T]:
    """Read a mapping into a value. If the value has a name, the name alone will do."""

    def read(value: Any) -> T:
        named = "name" in reader_of
        entry = keyed({"name": value} if named and not isinstance(value, dict) else value, reader_of, vocabulary)
        if named and "name" not in entry:
            raise BadInput("needs-name", next(iter(entry), None))
        return build(**read_all(entry, reader_of))

    return read
