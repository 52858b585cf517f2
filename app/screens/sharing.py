"""The players' page, from the GM's side: its address, who can reach it, and what it tells."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from app.input.controller import KeyController
from app.screens.page import Hints, Keys, Page, open_page
from app.screens.text_dialog import ask_text
from app.web.addresses import addresses, qr_lines
from rules.core import readers
from saves.page_access import Access, new_secret
from saves.settings import CHOICES
from widgets.article import Article, ArticlePane, paragraphs
from widgets.spans import Line, Span, wrap_spans

_SETTINGS = {"1": "party_hp", "2": "foes_hp", "3": "others_hp", "t": "timer"}


def share(controller: KeyController) -> None:
    controller.players_page.ask_for(controller.session)
    open_page(controller, partial(Sharing, controller))


class Sharing(Page):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self.page = controller.players_page
        self.about, self.code = ArticlePane(id="about"), ArticlePane(id="code")

    def body(self) -> Iterable[Widget]:
        return self.about, self.code

    @property
    def access(self) -> Access:
        assert self.page.access is not None
        return self.page.access

    def _addresses(self) -> list[str]:
        port = self.page.report.port
        return addresses(self.access._replace(port=port)) if port and not self.page.failure else []

    def draw(self) -> None:
        found = self._addresses()
        self.about.show(Article(self.words("pane-page"), partial(self._lines, found)))
        self.code.display = len(found) > 1 and self.controller.settings.get("signs") != "ascii"
        if self.code.display:
            self.code.show(Article("", lambda _: [[Span(line, "code")] for line in qr_lines(found[0])]))

    def notes(self) -> list[str]:
        """The address is here as well, as this line is wide enough to hold it whole."""
        return self._addresses()[:1]

    def _lines(self, found: list[str], width: int) -> list[Line]:
        words, settings = self.words, self.controller.settings
        if self.page.failure:
            lines = paragraphs([words(self.page.failure)], width, "bad")
        elif not found:
            lines = paragraphs([words("page-starting")], width)
        elif not self.access.lan:
            lines = paragraphs([words("page-open-it-here")], width)
        else:
            lines = paragraphs([words("page-scan-it" if len(found) > 1 else "page-no-network")], width)
            lines += paragraphs([words("page-also-at", addresses=found[1:-1])] if found[1:-1] else [], width, "dim")
        rows = [
            ("l", words("page-close-lan" if self.access.lan else "page-open-lan"), ""),
            ("r", words("page-renew"), ""),
            ("p", words("page-port"), str(self.access.port)),
            ("x", words("page-turn-off"), ""),
            *(
                (key, words(f"setting-{name}"), words(f"setting-{name}-{settings.get(name)}"))
                for key, name in _SETTINGS.items()
            ),
        ]
        lines.append([])
        for key, label, value in rows:
            row = [Span(self.controller.key_label(key), "key", key), Span(f" {label}{':' if value else ''} ", "", key)]
            lines += wrap_spans([*row, Span(value, "strong", key)], width, hang=2)
        return lines

    def hints(self) -> Hints:
        return [("escape", "hint-leave-it-on")]

    def keys(self) -> Keys:
        return {
            "escape": self.controller.pop,
            "enter": self.controller.pop,
            "l": lambda: self.page.turn_on(self.access._replace(lan=not self.access.lan)),
            "r": lambda: self.page.turn_on(self.access._replace(secret=new_secret())),
            "p": lambda: ask_text(self.controller, self.words("page-port"), str(self.access.port), self._take_port),
            "x": self._turn_off,
            **{key: partial(self._cycle, name) for key, name in _SETTINGS.items()},
        }

    def _take_port(self, text: str) -> None:
        self.page.turn_on(self.access._replace(port=readers.within(0, 65535)(text)))

    def _turn_off(self) -> None:
        self.controller.pop()
        self.page.turn_off()

    def _cycle(self, name: str) -> None:
        self.controller.change_settings(self.controller.settings.with_next(name, CHOICES[name]))
