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
from textual.color import Color
from textual.filter import LineFilter

from app.language import words_for
from app.themes import OWN_THEMES, TERMINAL
from saves.settings import Settings
from widgets.ascii import AsciiSigns
from widgets.pane import ROLES

# Between two full ones. With a large library open a full one takes 50 ms, and Python's 10 come every 30 keys.
_YOUNG_COLLECTIONS = 100


class Shell(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("fracas.tcss")
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"role--{role}" for role in ROLES}
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, settings: Settings) -> None:
        # With NO_COLOR, Textual would otherwise paint in greys, which loses the terminal's own background.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self._disable_tooltips = self._disable_notifications = True  # their widgets would only slow the start
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (170, "-vast")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
        self.animation_level = "none"
        self._ascii = AsciiSigns(enabled=settings.get("signs") == "ascii")
        for theme in OWN_THEMES:
            self.register_theme(theme)
        self.dress(settings)
        self._parsed_with = self.get_css_variables()
        self.stylesheet.set_variables(self._parsed_with)

    def refresh_css(self, animate: bool = True) -> None:
        """Setting the first theme asks for this, which would parse every stylesheet a second time."""
        if (variables := self.get_css_variables()) != self._parsed_with:
            self._parsed_with = variables
            super().refresh_css(animate)

    def dress(self, settings: Settings) -> None:
        """A theme that this Textual lacks leaves the terminal's own colours."""
        theme = settings.get("theme")
        self.theme = theme if theme in self.available_themes else TERMINAL.name
        if self._ascii.enabled != (settings.get("signs") == "ascii"):
            self._ascii.enabled = not self._ascii.enabled
            super().refresh_css(animate=False)  # which has every pane painted afresh

    def get_css_variables(self) -> dict[str, str]:
        """Textual's colour for a border without focus is too faint to part the panes."""
        variables = super().get_css_variables()
        if not self.current_theme.ansi:
            frame = Color.parse(variables["background"]).blend(Color.parse(variables["foreground"]), 0.3)
            variables["border-blurred"] = frame.hex
        return variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self._ascii.enabled else filters

    def on_ready(self) -> None:
        """What start-up made is never examined again, which keeps a collection too short to feel."""
        if not gc.isenabled():
            gc.freeze()
            gc.set_threshold(*gc.get_threshold()[:2], _YOUNG_COLLECTIONS)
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
