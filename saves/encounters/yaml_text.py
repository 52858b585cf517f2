"""YAML in and out. Every scalar is read as text that knows its line, and limits are checked while reading."""

import json
import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING, Any

from rules.core.fight import MOST_CREATURES
from rules.core.readers import located
from rules.text.matching import clean
from rules.text.phrase import BadInput
from saves.late import on_first_use
from saves.text import MOST_BYTES, OWN_MARK

if TYPE_CHECKING:
    import yaml
else:
    yaml = on_first_use("yaml")  # reopening a save needs none

MOST_LEVELS = 40
# Patterns stay text until they are used, as reopening a save uses none.
_UNPRINTABLE = "[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_CURLY = r"(?m)((?:^|[:,\[{-]) *)[“„‘]([^“”‘’\"\n]*)[”“’](?= *(?:$|[,\]}#]|: ))"
# What reading would tidy away, or take for another format's marks, unless it is written as an escape.
_FRAGILE = (
    "[`“„‘\t\x7f-\xa0\xad\u2000-\u200b\u2028\u2029\u202f\u2060\ufb00-\ufb02\ufeff\uff01-\uff5e]|~(?=~~)|(?<=statblock):"
)
_BULLET = "(?m)^ *[–—•−]( |$)"


class _Open:
    """A mapping or a list that is being read."""

    def __init__(self, value: Any, anchor: str | None, size: int) -> None:
        self.value, self.anchor, self.size_before, self.height = value, anchor, size, 1
        self.key: Any = None


class _Builder:
    def __init__(self, first_line: int, lenient: bool) -> None:
        self.first_line, self.lenient = first_line, lenient
        self.documents: list[Any] = []
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0

    def feed(self, event: Any) -> None:
        here = located("", event.start_mark.line + self.first_line)
        if isinstance(event, yaml.ScalarEvent):
            self.size += len(event.value) + 1
            self._add(located(event.value, here.line), event.anchor, len(event.value) + 1, 0, here)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise BadInput("bad-yaml", here, problem=f"*{event.anchor}")
            value, size, height = self.anchors[event.anchor]
            self.size += size
            self._add(value, None, size, height, here)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.stack.append(_Open({} if isinstance(event, yaml.MappingStartEvent) else [], event.anchor, self.size))
            self.size += 1
            if len(self.stack) > MOST_LEVELS:
                raise BadInput("too-deep", here, limit=MOST_LEVELS)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.stack.pop()
            self._add(_merged(done.value), done.anchor, self.size - done.size_before, done.height, here)

    def _add(self, value: Any, anchor: str | None, size: int, height: int, here: str) -> None:
        if self.size > MOST_BYTES:
            raise BadInput("file-too-big", here, limit=MOST_BYTES // 1_000_000)
        if len(self.stack) + height > MOST_LEVELS:
            raise BadInput("too-deep", here, limit=MOST_LEVELS)
        if anchor:
            self.anchors[anchor] = value, size, height
        if not self.stack:
            self.documents.append(value)
            return
        parent = self.stack[-1]
        parent.height = max(parent.height, height + 1)
        if isinstance(parent.value, list):
            parent.value.append(value)
            if len(parent.value) > MOST_CREATURES:
                raise BadInput("list-too-long", here, limit=MOST_CREATURES)
        elif parent.key is not None:
            parent.value.setdefault(parent.key, value)
            parent.key = None
        elif not isinstance(value, str):
            raise BadInput("wants-one-value", here)
        elif value in parent.value and not self.lenient:
            raise BadInput("repeated-key", value, key=value)
        else:
            parent.key = value


def _merged(value: Any) -> Any:
    """YAML's `<<: *base`."""
    if not isinstance(value, dict) or "<<" not in value:
        return value
    bases = value.pop("<<")
    for base in bases if isinstance(bases, list) else [bases]:
        if isinstance(base, dict):
            value.update({key: item for key, item in base.items() if key not in value})
    return value


def _as_meant(text: str) -> str:
    """Undo what editors do to YAML: tabs for indentation, curly quotes, and bullets for dashes."""
    text = re.sub(
        r"(?m)^[ \t]*\t[ \t]*", lambda indent: indent[0].replace("\t", "  "), re.sub(_UNPRINTABLE, "\ufffd", text)
    )
    text = re.sub(r"(?m)^( *)[–—•−](?= )", r"\1-", text.replace("\t", " "))
    return re.sub(_CURLY, r'\1"\2"', text) if re.search("[“„‘]", text) else text


def load_documents(text: str, first_line: int = 1, *, lenient: bool = False) -> list[Any]:
    """`lenient` lets the first of two equal keys stand, for files of other tools that allow them."""
    builder = _Builder(first_line, lenient)
    try:
        for event in yaml.parse(_as_meant(text), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            builder.feed(event)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = located("", mark.line + first_line if mark else None)
        raise BadInput("bad-yaml", where, problem=clean(str(getattr(error, "problem", None) or error))) from None
    return [document for document in builder.documents if document != ""]


def _escaped(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    if not unicodedata.is_normalized("NFC", text):
        return re.sub(r"[^ -_a-}]", lambda sign: f"\\U{ord(sign[0]):08x}", quoted)
    return re.sub(_FRAGILE, lambda sign: f"\\u{ord(sign[0]):04x}", quoted)


@cache
def _dumper() -> Any:
    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data: Any) -> bool:
            return True

        def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
            super().increase_indent(flow, False)

        def write_double_quoted(self, text: str, split: bool = True) -> None:
            self.write_indicator(_escaped(text), True)

    def represent(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
        is_fragile = re.search(_FRAGILE, text) or re.search(_BULLET, text) or not unicodedata.is_normalized("NFC", text)
        style = '"' if is_fragile else "|" if "\n" in text else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style=style)

    Dumper.add_representer(str, represent)
    Dumper.add_multi_representer(str, represent)
    return Dumper


def dump(data: object) -> str:
    return yaml.dump(data, Dumper=_dumper(), allow_unicode=True, sort_keys=False, default_flow_style=None, width=10**9)


def dump_file(data: object) -> str:
    """For a file that is later read like any that a GM brings. Its first line says that fracas wrote it."""
    text = dump(data)
    return text if text.isascii() else f"{OWN_MARK}\n{text}"


def inline(value: Any) -> str:
    """A value on one line, for a form. `from_inline` reads it back."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict | list | tuple):
        return str(
            yaml.safe_dump(value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9)
        ).strip()
    return "" if value is None else str(value).replace("\n", " ¶ ")


def from_inline(text: str) -> Any:
    return load_documents(text)[0] if text.startswith(("[", "{")) else text.replace(" ¶ ", "\n")
