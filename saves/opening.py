"""Opening any file that is not a save. Its format is found from its content."""

import json
import re
from pathlib import Path
from typing import Any, BinaryIO

from rules.core.fight import MOST_CREATURES
from rules.core.readers import located
from rules.text.phrase import BadInput, say
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.encounters.yaml_text import MOST_LEVELS
from saves.errors import blamed_on
from saves.text import check_length, read_stream


def read_file(path: Path, encoding: str | None = None) -> list[Draft]:
    with blamed_on(path), path.open("rb") as file:
        return read_opened(file, encoding)


def read_opened(file: BinaryIO, encoding: str | None = None) -> list[Draft]:
    text, guess = read_stream(file, encoding)
    if guess is None:
        return read_any(text)
    remark = say("encoding-guessed", encoding=guess)
    try:
        return [draft._replace(remarks=[remark, *draft.remarks]) for draft in read_any(text)]
    except BadInput as error:
        raise BadInput("spaced", error, parts=[error.phrase, remark]) from None


def read_any(text: str) -> list[Draft]:
    """The encounters in a file or a paste. There is at least one."""
    check_length(len(text))
    if not text.strip():
        raise BadInput("empty-file")
    is_json = re.match(r'\s*(\{\s*["}]|\[\s*[{\[\]])', text)
    if not is_json and "```" not in text and "statblock:" not in text and encounter.looks_like_encounter(text):
        return [encounter.parse(text)]
    from saves.importers import formats

    try:
        drafts = formats.read_json(_load_json(text)) if is_json else formats.read_text(text)
    except (TypeError, AttributeError, LookupError, ValueError, ArithmeticError) as error:
        # Another tool's file, of a shape that its own documentation does not describe.
        raise BadInput("odd-shape", problem=f"{type(error).__name__}: {error}"[:80]) from None
    if not drafts:
        raise BadInput("unknown-format")
    return drafts


def _load_json(text: str) -> Any:
    try:
        try:
            data = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            data = [json.loads(line) for line in text.splitlines() if line.strip()]  # one record a line
    except json.JSONDecodeError as error:
        raise BadInput("bad-json", located("", error.lineno), problem=error.msg) from None
    except RecursionError:
        raise BadInput("too-deep", limit=MOST_LEVELS) from None
    level = [data]
    for _ in range(MOST_LEVELS):
        level = [item for parent in level for item in _children(parent) if isinstance(item, dict | list)]
    if level:
        raise BadInput("too-deep", limit=MOST_LEVELS)
    if isinstance(data, list) and len(data) > MOST_CREATURES:
        raise BadInput("too-many-creatures", limit=MOST_CREATURES)
    return data


def _children(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
