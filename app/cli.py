"""The command line."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from app import __version__
from app.language import LANGUAGES, locale_language, words_for
from rules.registry import load_system
from rules.text.wording import Words
from saves.errors import FileError
from saves.settings import Settings, load_settings

SUBCOMMANDS = ("run", "check", "import", "log", "view")


class _Parser(argparse.ArgumentParser):
    def __init__(self, words: Words) -> None:
        super().__init__(prog="fracas", add_help=False, allow_abbrev=False)
        self.words = words

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.words('wrong-usage', problem=message)}\n\n{self.words('usage')}\n")


def _parse(arguments: list[str], words: Words) -> argparse.Namespace:
    """The first word that is not an option picks the subcommand, and with none it is the screen."""
    parser = _Parser(words)
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--version", action="store_true")
    general, rest = parser.parse_known_args(arguments)
    if general.help or general.version:
        print(f"fracas {__version__}" if general.version else words("usage"))
        parser.exit()
    command = rest.pop(0) if rest and rest[0] in SUBCOMMANDS else ""
    parser.add_argument("file", type=Path, nargs=None if command else "?")
    if command in ("run", "check"):
        parser.add_argument("--json", action="store_true")
    if command in ("run", ""):
        parser.add_argument("--seed", type=int)
    if command in ("run", "check", "import"):
        parser.add_argument("--encounter", type=int, default=1)
    if command == "run":
        parser.add_argument("--save", type=Path)
    if command == "import":
        parser.add_argument("-o", "--output", type=Path)
    if command == "view":
        parser.add_argument("--once", action="store_true")
    if command == "log":
        parser.add_argument("--players", action="store_true")
    return parser.parse_args(rest, argparse.Namespace(command=command))


def _stated_language(arguments: Sequence[str]) -> str | None:
    words = [
        part for argument in arguments for part in (argument.split("=") if argument.startswith("--") else [argument])
    ]
    return next((b for a, b in pairwise(words) if a == "--lang" and b in LANGUAGES), None)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    settings, troubles = Settings({}, {}), []
    try:
        settings = load_settings()
    except FileError as error:
        troubles.append(error.phrase)
    chosen = settings.get("language")
    language = _stated_language(arguments) or (locale_language() if chosen == "auto" else chosen)
    options = _parse(arguments, words_for(language))
    try:
        if options.command:
            from app import subcommands

            gc.enable()
            for trouble in troubles:
                print(words_for(language)(trouble), file=sys.stderr)
            return subcommands.run(options, language, settings)
        from app import terminal

        return terminal.run_fight(options.file, options.seed, language, settings, troubles)
    except FileError as error:
        print(words_for(language, load_system(error.system) if error.system else None)(error.phrase), file=sys.stderr)
    except BrokenPipeError:  # the reader has gone, as `head` does
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        print(words_for(language)("bug", error=f"{type(error).__name__}: {error}"), file=sys.stderr)
    return 1
