"""The GM's settings, and the keys."""

from collections.abc import Sequence
from functools import partial

from app.input import actions, keys
from app.input.base import Mode, Scene
from app.input.controller import KeyController
from app.language import LANGUAGES, next_language, words_for
from app.screens.base import Entry, ListPage
from rules.text.phrase import BadInput, say
from saves.settings import AUTO, CHOICES, settings_path

_CHOICES = {"language": (AUTO, *LANGUAGES), **CHOICES}


def _choose(controller: KeyController, name: str, value: str) -> None:
    controller.change_settings(controller.settings._replace(chosen=controller.settings.chosen | {name: value}))


def switch_language(controller: KeyController) -> None:
    controller.language = next_language(controller.language)
    _choose(controller, "language", controller.language)


class SettingsPage(ListPage):
    title = "pane-settings"
    prompt = "ask-filter"
    hints = (("↑↓", "hint-choose"), ("enter", "hint-change"), ("escape", "hint-done"))

    def entries(self) -> Sequence[Entry]:
        controller, words = self.controller, self.controller.words
        entries = [Entry(words(f"setting-{name}"), partial(self._cycle, name), self._chosen(name)) for name in _CHOICES]
        for action in actions.named_actions(controller):
            if len(action.key) < 2 and (not action.key or action.key not in keys.RESERVED):
                rebind = partial(self._rebind, action)
                entries.append(Entry(words("key-for", what=action.label), rebind, controller.key_label(action.key)))
        return entries

    def _chosen(self, name: str) -> str:
        value = self.controller.settings.get(name)
        if name == "language" and value != AUTO:
            return words_for(value)("language-name") if value in LANGUAGES else value
        return self.controller.words(f"setting-{name}-{value}")

    def notes(self) -> Sequence[str]:
        return [self.controller.words("settings-file", path=str(settings_path()))]

    def _rebind(self, action: actions.MenuAction) -> None:
        self.controller.push(Rebinding(self.controller, action))

    def _cycle(self, name: str) -> None:
        values, chosen = _CHOICES[name], self.controller.settings.get(name)
        _choose(self.controller, name, values[(values.index(chosen) + 1) % len(values) if chosen in values else 0])


class Rebinding(Mode):
    def __init__(self, controller: KeyController, action: actions.MenuAction) -> None:
        super().__init__(controller)
        self.action, self.behind = action, controller.mode

    def press(self, key: str) -> None:
        controller, name, key = self.controller, self.action.name, keys.by_position(key)
        chosen = {other: bound for other, bound in controller.settings.keys.items() if other != name and bound != key}
        if key not in ("escape", "backspace") and (len(key) != 1 or key.isdigit() or key in keys.RESERVED):
            raise BadInput("key-reserved")
        controller.pop()
        if key == "escape":
            return
        loser = next(
            (action for action in actions.named_actions(controller) if action.key == key and action.name != name), None
        )
        if loser:
            controller.tell(say("key-taken-from", what=loser.label))
        controller.change_settings(
            controller.settings._replace(keys=chosen if key == "backspace" else chosen | {name: key})
        )

    def scene(self) -> Scene:
        hints = [("backspace", "hint-usual-key"), ("escape", "hint-back")]
        return self.behind.scene()._replace(
            prompt=self.controller.words("ask-key", what=self.action.label), field=None, hints=hints
        )
