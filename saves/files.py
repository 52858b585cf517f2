"""Where fracas keeps things, and reading and writing whole files safely."""

import codecs
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from rules.text.phrase import BadInput

MOST_BYTES = 5_000_000
_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])", re.IGNORECASE)


def home() -> Path:
    if chosen := os.environ.get("FRACAS_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("fracas", appauthor=False)


def file_stem(name: str) -> str:
    """A user's text as a file name that is harmless on every platform."""
    stem = re.sub(r"[\W_]+", "-", name).strip("-")[:50] or "fight"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.exists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def write_whole(path: Path, data: bytes) -> None:
    """The file appears by rename, so it is never seen half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder, and makes the rename durable without this
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadInput("file-too-big", limit=MOST_BYTES // 1_000_000)
    return tidy(decode(data))


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, Windows-1251 or Windows-1252."""
    head = data[:4000]
    high_bytes = [sum(byte in (0, 4) for byte in head[start::2]) for start in (0, 1)]  # of Latin and Russian letters
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif abs(high_bytes[0] - high_bytes[1]) * 8 > len(head):
        encoding = "utf-16-be" if high_bytes[0] > high_bytes[1] else "utf-16-le"
    else:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
        encoding = _single_byte_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise BadInput("not-text") from None
    if len(re.findall("[\0-\x08\x0e-\x19]", text[:4000])) > 8:
        raise BadInput("not-text")
    return text


def _single_byte_encoding(data: bytes) -> str:
    """A Russian word is all high bytes, where a Western one has an accent or two among its ASCII letters.

    A statistical detector needs more text than an encounter's few names give it.
    """
    words = re.findall(rb"[A-Za-z\xa8\xb8\xc0-\xff]{2,}", data)
    accented = [word for word in words if not word.isascii()]
    russian = sum(not re.search(rb"[A-Za-z]", word) for word in accented)
    return "cp1251" if russian * 2 > len(accented) else "cp1252"


def tidy(text: str) -> str:
    """One kind of line end, space and digit, none of the marks that cannot be seen, and no fence around the whole."""
    text = re.sub("[\uff01-\uff5e]", lambda wide: chr(ord(wide[0]) - 0xFEE0), re.sub(r"\x1b\[[0-9;]*m", "", text))
    text = re.sub(r"\r+\n?|[\x0c\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text))
    text = re.sub(r"[\u00a0\u2000-\u200a\u202f]", " ", re.sub(r"[\ufeff\u200b\u00ad\u2060\x1a\0]", "", text))
    if text.count("```") == 2 and (fence := re.match(r"\s*```(ya?ml|json|[ct]sv|te?xt|md|markdown)?(?=\n)", text)):
        text = text[fence.end() :].replace("```", "")
    return text.replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")
