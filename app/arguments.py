"""The command line's grammar and its help."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from app import __version__
from app.language import LANGUAGES, message_file, words_for
from rules.text.wording import Words


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise ValueError(name) from None
    return name


def _count(least: int, most: int, words: Words, text: str) -> int:
    if not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(words("out-of-bounds", value=int(text), low=least, high=most))
    return int(text)


# An option's help is the message `option-NAME`, and its value is shown as the message that `metavar` names.
_OPTIONS: dict[str, dict[str, Any]] = {
    "--json": {"action": "store_true"},
    "--save": {"type": Path, "metavar": "meta-path"},
    "--seed": {"type": int, "metavar": "meta-number"},
    "--encounter": {"type": int, "default": 1, "metavar": "meta-number"},
    "--fights": {"most": 1_000_000, "default": 1000, "metavar": "meta-number"},
    "--jobs": {"most": 1000, "metavar": "meta-number"},
    "-o --output": {"type": Path, "metavar": "meta-path"},
    "--players": {"action": "store_true"},
    "--once": {"action": "store_true"},
    "--name": {"metavar": "meta-name"},
    "--verbose": {"action": "store_true"},
    "--port": {"least": 0, "most": 65535, "metavar": "meta-number"},
    "--lan": {"action": "store_true"},
    "--renew": {"action": "store_true"},
    "--encoding": {"type": _encoding, "metavar": "meta-name"},
    "--lang": {"choices": LANGUAGES},
    "--version": {"action": "version", "version": f"fracas {__version__}"},
}
_EVERYWHERE = ("--encoding", "--lang", "--version")
SUBCOMMANDS = {
    "run": ("--json", "--save", "--seed", "--encounter"),
    "check": ("--json", "--encounter"),
    "import": ("-o --output", "--encounter"),
    "simulate": ("--fights", "--seed", "--jobs", "--json", "--encounter"),
    "log": ("--players",),
    "view": ("--once",),
    "serve": ("--port", "--lan", "--renew"),
}
LIBRARY = "library"
# What `fracas library` does: the options of each action, its operand, and how argparse takes that.
LIBRARY_ACTIONS: dict[str, tuple[Sequence[str], str, dict[str, Any]]] = {
    "add": (("--name", "--verbose"), "files", {"type": Path, "nargs": "+"}),
    "list": ((), "book", {"nargs": "?"}),
    "remove": ((), "book", {}),
}
_TAKE_A_VALUE = {flag for flags, option in _OPTIONS.items() if "action" not in option for flag in flags.split()}


def stated_language(arguments: Sequence[str]) -> str | None:
    """It is needed first, as the rest is refused or explained in it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    with suppress(argparse.ArgumentError):
        language: str | None = parser.parse_known_args(arguments)[0].lang
        return language
    return None


def _parser(language: str, screen: str) -> argparse.ArgumentParser:
    words, stock_phrases = words_for(language), message_file(language)["contexts"]["argparse"]
    vars(argparse)["_"] = lambda phrase: stock_phrases.get(phrase, phrase)  # argparse's own gettext

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            self.exit(2, f"{words('wrong-usage', problem=message)}\n\n{self.format_usage()}")

        def add_options(self, names: Sequence[str]) -> None:
            for flags in (*names, *_EVERYWHERE):
                option: dict[str, Any] = _OPTIONS[flags] | {"help": words(f"option-{flags.rpartition('-')[2]}")}
                if "metavar" in option:
                    option["metavar"] = words(option["metavar"])
                if "most" in option:
                    option["type"] = partial(_count, option.pop("least", 1), option.pop("most"), words)
                self.add_argument(*flags.split(), **option)

    parser = Parser(prog="fracas", description=words("about-fracas"), epilog=words("about-home"), allow_abbrev=False)
    parser.add_options(())
    commands = parser.add_subparsers(title=words("about-commands"), metavar=words("meta-command"), prog="fracas")
    for command, names in {"": ("--seed",), **SUBCOMMANDS}.items():
        about, prog = words(f"about-{command or 'screen'}"), f"fracas {command}".strip()
        subparser = commands.add_parser(command or screen, prog=prog, help=about, description=about, allow_abbrev=False)
        file_help = words("about-save" if command in ("log", "view", "serve") else "about-file")
        subparser.add_argument(
            "file", type=Path, nargs=None if command else "?", metavar=words("meta-file"), help=file_help
        )
        subparser.add_options(names)
        subparser.set_defaults(command=command)
    about = words("about-library")
    library = commands.add_parser(LIBRARY, help=about, description=about, allow_abbrev=False)
    library.set_defaults(command=LIBRARY)
    actions = library.add_subparsers(dest="action", required=True)
    for action, (options, operand, how) in LIBRARY_ACTIONS.items():
        about = words(f"about-library-{action}")
        subparser = actions.add_parser(action, help=about, description=about, allow_abbrev=False)
        subparser.add_argument(operand, metavar=words(f"meta-{operand}"), help=words(f"about-{operand}"), **how)
        subparser.add_options(options)
    return parser


def _first_word(arguments: Sequence[str]) -> int | None:
    """Where the first argument stands that is neither an option nor an option's value."""
    for index, argument in enumerate(arguments):
        if argument == "--":
            break
        if not argument.startswith("-") and not (index and arguments[index - 1] in _TAKE_A_VALUE):
            return index
    return None


def parse(arguments: Sequence[str], language: str) -> argparse.Namespace:
    """The subcommand may stand anywhere among its options. With none, `command` is empty and means the screen."""
    screen, rest, at = f"[{words_for(language)('meta-file')}]", list(arguments), _first_word(arguments)
    parser = _parser(language, screen)
    if at is not None and rest[at] == LIBRARY:
        del rest[at]
        at = _first_word(rest)
        action = rest.pop(at) if at is not None else "--help" if {"-h", "--help"} & set(rest) else "list"
        return parser.parse_args([LIBRARY, action, *rest])
    if at is not None and rest[at] in SUBCOMMANDS:
        return parser.parse_args([rest.pop(at), *rest])
    return parser.parse_args(["--help"] if {"-h", "--help"} & set(rest) else [screen, *rest])
