"""Writes the pages that are made from the program itself: the reference and the screenshots."""

import io
import os
import re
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
# The dragon's hall, set by hand so that the picture does not change with the tactics.
_EXAMPLE = "2"
_SCENE = """
set a initiative=19; set b initiative=16; set c initiative=9; set d initiative=8; set e initiative=5
set f initiative=12; set g,h,i,j,k,l initiative=14; set m initiative=10; set foes notes=""; start
place a,c,d,f Hall; link a f; link d f; link c g; link c h; link d i; attack f d20=14 d8=6; next
damage j,k,l 9 fire; damage g 2; damage d 46; condition d prone; damage c 21
next; attack c; next; attack c; next; attack d; next
"""
_SIZE = (132, 34)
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
    screen.controller.settings = Settings({"theme": "dark", "reactions": "none"}, {})
    strips = screen.press(_EXAMPLE).command(*re.split(r"; |\n", _SCENE.strip())).terminal.strips
    assert not screen.controller.alarmed, screen.prompt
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
