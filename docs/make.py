"""Writes the pages that are made from the program itself: the reference and the screenshots."""

import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.segment import Segment, Segments
from rich.terminal_theme import TerminalTheme

from app.language import words_for
from rules.commands.common import common_verbs
from rules.commands.parser import usage
from rules.commands.verbs import Verb
from rules.registry import load_system
from rules.tactics.verbs import AUTO
from rules.text.wording import Words
from saves.settings import Settings
from tests.playing import Screen

DOCS = Path(__file__).parent
_GAMES = ("5e", "pathfinder", "gurps")
# The small example: an interception, a hit, two more foes on the same hero, and then the choice of a target.
_KEYS = "1 edeae17<enter>5<enter> ea<enter>aa e1<enter>  ea<enter>a"
_SIZE = (120, 32)
_FONT = "@font-face"


def _verbs(verbs: Iterable[Verb], words: Words) -> Iterator[str]:
    yield "| Command | Key | Does |\n|---|---|---|"
    for verb in verbs:
        key, does = f"`{verb.key}`" if verb.key else "", words(f"verb-{verb.name}").partition(": ")[2]
        yield f"| `{usage(verb)}` | {key} | {does} |"


def _refusals(words: Words, messages: Iterable[str]) -> Iterator[str]:
    yield "\n| Refusal | The rule |\n|---|---|"
    yield from (f"| `{message.removeprefix('rule-')}` | {words(message)} |" for message in sorted(messages))


def reference() -> str:
    common, shared_verbs = words_for("en"), [*common_verbs(print), AUTO]
    shared = {message for message in common.catalogue if message.startswith("rule-") and message != "rule-named"}
    lines = [
        "# Reference\n",
        "Made by `python -m docs.make`. [Commands](commands.md) has the language.\n",
        "## Every game\n",
    ]
    lines += [*_verbs(shared_verbs, common), *_refusals(common, shared)]
    for name in _GAMES:
        system = load_system(name)
        words = words_for("en", system)
        own = {
            message
            for message in words.catalogue
            if message.startswith("rule-") and words.catalogue[message] != common.catalogue.get(message)
        }
        lines += [
            f"\n## {words(f'system-{name}')}\n",
            *_verbs(
                (command for command in system.commands if command.name not in {verb.name for verb in shared_verbs}),
                words,
            ),
        ]
        lines += _refusals(words, own)
    return "\n".join(lines) + "\n"


def screenshot(language: str) -> str:
    screen = Screen(language=language, size=_SIZE, seed=4)
    screen.controller.settings = Settings({"theme": "dark"}, {})
    strips = screen.press(_KEYS).terminal.strips
    screen.terminal.close()
    screen.session.close()
    console = Console(file=io.StringIO(), record=True, width=_SIZE[0], color_system="truecolor", no_color=False)
    for strip in strips:
        console.print(Segments([*strip, Segment.line()]))
    theme = TerminalTheme((23, 24, 28), (220, 220, 212), [(0, 0, 0)] * 8)
    svg = console.export_svg(title="fracas", theme=theme, unique_id="fracas")
    without_web_fonts = svg[: svg.index(_FONT)] + svg[svg.index(".fracas-matrix") :]
    return without_web_fonts.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas").replace(
        "<text ", '<text xml:space="preserve" '
    )


def pages() -> dict[Path, str]:
    return {
        DOCS / "reference.md": reference(),
        DOCS / "screen.svg": screenshot("en"),
        DOCS / "ru" / "screen.svg": screenshot("ru"),
    }


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["FRACAS_HOME"] = home
        for path, text in pages().items():
            path.write_text(text, encoding="utf-8")
