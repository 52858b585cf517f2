"""What the GM's app and the players' view share: the stylesheet, the theme, and taking over the terminal."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.filter import LineFilter
from textual.theme import Theme

from app.language import words_for
from saves.settings import Settings
from widgets.ascii import AsciiSigns
from widgets.pane import ROLES

# The terminal's own sixteen colours, which suit it whether it is light or dark.
TERMINAL_THEME = Theme(
    name="terminal",
    ansi=True,
    primary="ansi_cyan",
    secondary="ansi_blue",
    accent="ansi_magenta",
    success="ansi_green",
    warning="ansi_yellow",
    error="ansi_red",
    foreground="ansi_default",
    background="ansi_default",
    surface="ansi_default",
    panel="ansi_default",
    boost="ansi_default",
    variables={
        "ansi-background": "ansi_default",
        "ansi-foreground": "ansi_default",
        "border": "ansi_magenta",
        "border-blurred": "ansi_bright_black",
        "block-cursor-foreground": "ansi_default",
        "block-cursor-background": "ansi_default",
        "block-cursor-text-style": "reverse",
        "block-cursor-blurred-text-style": "reverse",
        "input-cursor-foreground": "ansi_default",
        "input-cursor-background": "ansi_default",
        "input-cursor-text-style": "reverse",
        "input-selection-background": "ansi_blue",
        "input-selection-foreground": "ansi_bright_white",
    },
)
_TEXTUAL_NAMES = {"dark": "textual-dark", "light": "textual-light"}


class Shell(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("fracas.tcss")
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"role--{role}" for role in ROLES}
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._disable_tooltips = self._disable_notifications = True  # their widgets would only slow the start
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (170, "-vast")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
        self.animation_level = "none"
        self._ascii = AsciiSigns(enabled=False)
        self.register_theme(TERMINAL_THEME)
        self.dress(settings)

    def dress(self, settings: Settings) -> None:
        """A theme that this Textual lacks leaves the terminal's own colours."""
        theme = _TEXTUAL_NAMES.get(settings.get("theme"), settings.get("theme"))
        self.theme = theme if theme in self.available_themes else TERMINAL_THEME.name
        if self._ascii.enabled != (settings.get("signs") == "ascii"):
            self._ascii.enabled = not self._ascii.enabled
            for screen in self.screen_stack:
                screen.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self._ascii.enabled else filters

    def on_ready(self) -> None:
        """What start-up made is never examined again, which keeps a collection too short to feel."""
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def take_the_terminal(self, language: str, last: Callable[[], object] = lambda: None) -> int:
        """Run until the end, and give the exit status. `last` is called even if the terminal is closed."""
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print(words_for(language)("needs-terminal"), file=sys.stderr)
            return 2

        def hang_up(*_: object) -> None:
            last()
            os._exit(1)  # there is no terminal left to put back

        if sys.platform != "win32":
            from app.input.driver import PosixDriver

            signal.signal(signal.SIGHUP, hang_up)
            signal.signal(signal.SIGTERM, lambda *_: asyncio.get_running_loop().call_soon_threadsafe(self.exit))
            self.driver_class = PosixDriver
        self.run()
        last()
        return self.return_code or 0
