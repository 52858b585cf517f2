"""The GM's settings, and the keys."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.widget import Widget
from textual.widgets import Static

from app.input import actions, keys
from app.input.base import matching
from app.input.controller import KeyController
from app.language import LANGUAGES, next_language, words_for
from app.screens.line_up import section
from app.screens.list_page import Entry, ListPage, heading
from app.screens.page import Hints, Keys, Page, entitle, literal, open_page
from app.screens.text_field import TextField
from rules.text.phrase import BadInput, say
from rules.text.wording import Words
from saves.settings import AUTO, CHOICES, settings_path
from widgets.article import paragraphs
from widgets.spans import Line, Span, bar, pad

_CHOICES = {"language": (AUTO, *LANGUAGES), **CHOICES}


def switch_language(controller: KeyController) -> None:
    controller.language = next_language(controller.language)
    controller.change_settings(controller.settings.with_value("language", controller.language))


def show_settings(controller: KeyController) -> None:
    open_page(controller, partial(SettingsPage, controller))


def _value_label(words: Words, name: str, value: str) -> str:
    if name == "language" and value in LANGUAGES:
        return words_for(value)("language-name")
    message = f"setting-{name}-{value}"
    return words(message) if message in words.catalogue else value


def _sample(words: Words, width: int) -> list[Line]:
    """A little of a fight, in every colour and sign that the screen uses most."""
    hero, foe, other = (pad(words(f"specimen-{who}"), 8) for who in ("hero", "foe", "other"))
    return [
        section(words("specimen"), width),
        [
            Span("▶ ", "turn"),
            Span("a", "party"),
            Span(f" {hero}", "turn"),
            Span(bar(41, 44, 8), "good"),
            Span(" 41/44 ◆"),
        ],
        [Span("▷ "), Span("b", "foe"), Span(f" {foe}"), Span(bar(7, 15, 8), "warn"), Span("  7/15")],
        [Span("↓ "), Span("c", "foe"), Span(f" {other}", "dim"), Span(bar(0, 7, 8), "bad"), Span("   0/7")],
        [],
        [Span("a", "party"), Span(f" {hero.strip()} "), Span("═══", "link"), Span(" b", "foe"), Span(f" {foe}")],
    ]


class SettingsPage(ListPage):
    field: TextField

    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller, field=TextField())

    def draw(self) -> None:
        super().draw()
        entitle(self.field, self.words("pane-settings"))
        self.field.placeholder = self.words("settings-example")

    def hints(self) -> Hints:
        return [("↑↓", "hint-choose"), ("enter", "hint-change"), ("escape", "hint-done")]

    def notes(self) -> Sequence[str]:
        return [self.words("settings-file", path=str(settings_path()))]

    def entries(self, typed: str) -> Sequence[Entry]:
        settings, bindings = [self._setting(name) for name in _CHOICES], list(self._key_rows())
        if typed.strip():
            return matching(typed, settings + bindings, lambda entry: (entry.label, entry.detail))
        return [*settings, heading(self.words("section-keys")), *bindings]

    def _setting(self, name: str) -> Entry:
        act = self._pick_a_theme if name == "theme" else partial(self._cycle, name)
        chosen = _value_label(self.words, name, self.controller.settings.get(name))
        return Entry(self.words(f"setting-{name}"), act, chosen, about=partial(self._about, name))

    def _about(self, name: str, width: int) -> list[Line]:
        words, chosen = self.words, self.controller.settings.get(name)
        lines = [*paragraphs([words(f"setting-help-{name}")], width), []]
        for value in dict.fromkeys((*_CHOICES[name], chosen)):
            label = _value_label(words, name, value)
            lines.append(
                [Span("✓ ", "good"), Span(label, "strong")] if value == chosen else [Span(f"  {label}", "dim")]
            )
        return [*lines, [], *_sample(words, width)] if name in ("theme", "signs") else lines

    def _key_rows(self) -> Iterable[Entry]:
        controller = self.controller
        for action in actions.named_actions(controller):
            if len(action.key) < 2 and (not action.key or action.key not in keys.RESERVED):
                yield Entry(
                    self.words("key-for", what=action.label),
                    partial(open_page, controller, partial(Rebinding, controller, action)),
                    controller.key_label(action.key),
                    about=partial(paragraphs, [action.detail]),
                )

    def _cycle(self, name: str) -> None:
        self.controller.change_settings(self.controller.settings.with_next(name, _CHOICES[name]))

    def _pick_a_theme(self) -> None:
        others = sorted(self.app.available_themes.keys() - set(CHOICES["theme"]))
        open_page(self.controller, partial(Themes, self.controller, [*CHOICES["theme"], *others]))


class Themes(ListPage):
    """The theme under the cursor is worn at once, and stored only when it is chosen."""

    def __init__(self, controller: KeyController, names: Sequence[str]) -> None:
        super().__init__(controller)
        self.names, self.before = names, controller.settings

    def title_of_list(self) -> str:
        return self.words("setting-theme")

    def entries(self, typed: str) -> Sequence[Entry]:
        sample = partial(_sample, self.words)
        return [
            Entry(_value_label(self.words, "theme", name), partial(self._keep, name), about=sample)
            for name in self.names
        ]

    def first_row(self) -> int:
        chosen = self.before.get("theme")
        return self.names.index(chosen) if chosen in self.names else 0

    def describe(self, entry: Entry | None) -> None:
        super().describe(entry)
        name = self.names[self.rows.highlighted or 0]
        if name != self.controller.settings.get("theme"):
            self.controller.settings = self.before.with_value("theme", name)
            self.controller.changed()

    def keys(self) -> Keys:
        return {**super().keys(), "escape": self._give_up}

    def _keep(self, name: str) -> None:
        self.controller.pop()
        self.controller.change_settings(self.before.with_value("theme", name))

    def _give_up(self) -> None:
        self.controller.pop()
        self.controller.settings = self.before


class Rebinding(Page):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, controller: KeyController, action: actions.MenuAction) -> None:
        super().__init__(controller)
        self.action = action

    def body(self) -> Iterable[Widget]:
        box = Widget(Static(literal(self.words("ask-key", what=self.action.label))), classes="box")
        box.border_title = literal(self.words("key-for", what=self.action.label))
        return [box]

    def hints(self) -> Hints:
        return [("backspace", "hint-usual-key"), ("escape", "hint-back")]

    def meaning_of(self, key: str) -> Callable[[], object] | None:
        return super().meaning_of(key) or partial(self._bind, key)

    def _bind(self, key: str) -> None:
        controller, name = self.controller, self.action.name
        if key != "backspace" and (len(key) != 1 or key.isdigit() or key in keys.RESERVED):
            raise BadInput("key-reserved")
        controller.pop()
        losers = (action for action in actions.named_actions(controller) if action.key == key and action.name != name)
        if loser := next(losers, None):
            controller.tell(say("key-taken-from", what=loser.label))
        chosen = {other: bound for other, bound in controller.settings.keys.items() if other != name and bound != key}
        if key != "backspace":
            chosen[name] = key
        controller.change_settings(controller.settings._replace(keys=chosen))
