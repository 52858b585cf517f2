"""JSON, XML and zip archives, opened within stated limits."""

import io
import json
import zlib
from typing import TYPE_CHECKING, Any

from rules.core.readers import located
from rules.text.phrase import BadInput
from saves.encounters.yaml_text import MOST_LEVELS
from saves.text import check_length

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_MEMBERS = 5_000
MOST_UNPACKED = 10  # times the size limit of the archive itself
_BYTES_AN_ELEMENT = 10  # real files spend over 30, and an element takes far more memory than its bytes


def _number(written: str) -> float:
    """Some tools write every number with a point."""
    number = float(written)
    return int(number) if number.is_integer() else number


def load_json(text: str) -> Any:
    try:
        try:
            data = json.loads(text, parse_float=_number)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            lines = text.splitlines()  # one record a line
            data = [json.loads(line, parse_float=_number) for line in lines if line.strip()]
    except json.JSONDecodeError as error:
        raise BadInput("bad-json", located("", error.lineno), problem=error.msg) from None
    except RecursionError:
        raise BadInput("too-deep", limit=MOST_LEVELS) from None
    level = [data]
    for _ in range(MOST_LEVELS):
        level = [item for parent in level for item in children(parent) if isinstance(item, dict | list)]
    if level:
        raise BadInput("too-deep", limit=MOST_LEVELS)
    return data


def children(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def load_xml(written: bytes | str, most_bytes: int) -> "Element":
    """Bytes are read in the encoding that they declare. Entities are refused, as a few lines of them fill memory."""
    from xml.parsers.expat import ErrorString

    from defusedxml import DefusedXmlException, ElementTree

    stream = io.BytesIO(written) if isinstance(written, bytes) else io.StringIO(written.lstrip())
    depth = elements = 0
    try:
        for event, element in ElementTree.iterparse(stream, events=("start", "end")):
            root: Element = element  # the last to end
            depth += 1 if event == "start" else -1
            elements += event == "start"
            if depth > MOST_LEVELS:
                raise BadInput("too-deep", limit=MOST_LEVELS)
            if elements > most_bytes // _BYTES_AN_ELEMENT:
                raise BadInput("xml-too-many", limit=most_bytes // _BYTES_AN_ELEMENT)
    except ElementTree.ParseError as error:
        raise BadInput("bad-xml", located("", error.position[0]), problem=ErrorString(error.code)) from None
    except DefusedXmlException:
        raise BadInput("xml-entities") from None
    except (LookupError, ValueError) as error:  # it declares an encoding that the parser lacks
        raise BadInput("bad-xml", problem=str(error)[:80]) from None
    return root


class Archive:
    """A zip file. Nothing of it is written to disk, and only the members that are asked for are unpacked."""

    def __init__(self, data: bytes, most_bytes: int) -> None:
        import zipfile

        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise BadInput("bad-archive", problem=str(error)[:80]) from None
        self._most_bytes, self._room = most_bytes, most_bytes * MOST_UNPACKED
        self.names = self._zip.namelist()
        if len(self.names) > MOST_MEMBERS:
            raise BadInput("archive-too-many", limit=MOST_MEMBERS)
        self._check_room(sum(member.file_size for member in self._zip.infolist()))

    def _check_room(self, size: int) -> None:
        if size > self._room:
            raise BadInput("archive-too-big", limit=self._most_bytes * MOST_UNPACKED // 1_000_000)

    def read(self, name: str) -> bytes:
        import zipfile

        try:
            size = self._zip.getinfo(name).file_size
            check_length(size, self._most_bytes)
            self._check_room(size)
            self._room -= size  # an index may name one member many times
            with self._zip.open(name) as member:
                return member.read(size)
        except (KeyError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
            raise BadInput("bad-archive", problem=str(error)[:80]) from None

    def xml(self, name: str) -> "Element":
        return load_xml(self.read(name), self._most_bytes)
