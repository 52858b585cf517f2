"""Save as, writing an encounter file, and opening a file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from app.input.base import Field, TextPrompt, matching
from app.input.controller import KeyController
from app.screens import opening
from app.screens.base import Entry, ListPage
from rules.text.phrase import BadInput, say
from saves.encounters.export import export_fight
from saves.files import file_stem, write_new
from saves.journal.lines import SUFFIX
from saves.journal.recent import Recent, recent_fights

_MOST_LISTED = 500


def typed_path(text: str, suffix: str = "") -> Path:
    """A path as it is typed, or as a terminal pastes a dropped file."""
    text = text.strip().strip("'\"")
    if not text:
        raise BadInput("needs-file-name")
    return Path(os.path.expanduser(text if not suffix or Path(text).suffix else text + suffix))


def save_as(controller: KeyController) -> TextPrompt:
    def accept(text: str) -> None:
        path = typed_path(text, SUFFIX)
        if path.suffix.lower() in (".yaml", ".yml"):
            _export(controller, text)
            return
        controller.live.save_as(path)
        controller.tell(say("saved-in", path=str(path.resolve())))

    return TextPrompt(
        controller,
        controller.words("ask-save-as", usual=file_stem(controller.fight.name)),
        "",
        lambda text: accept(text or file_stem(controller.fight.name)),
    )


def _export(controller: KeyController, text: str) -> None:
    path = typed_path(text or file_stem(controller.fight.name), ".yaml")
    exported = export_fight(controller.fight, controller.library)
    write_new(path, exported.text)
    controller.tell(say("written", path=str(path.resolve())), *exported.remarks)


def export(controller: KeyController) -> TextPrompt:
    return TextPrompt(
        controller,
        controller.words("ask-export", usual=file_stem(controller.fight.name)),
        "",
        partial(_export, controller),
    )


class OpenFile(ListPage):
    title = "pane-open"
    prompt = "ask-file"
    hints = (("↑↓", "hint-choose"), ("tab", "hint-complete"), ("enter", "hint-open"), ("escape", "hint-back"))

    @cached_property
    def _recent(self) -> list[Recent]:
        return recent_fights()

    def shown(self) -> Sequence[Entry]:
        text = self.field.text.strip().strip("'\"")
        folder, name = os.path.split(text)
        found: list[os.DirEntry[str]] = []
        with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder or ".")) as listed:
            found = sorted(
                (file for file in listed if name.startswith(".") or not file.name.startswith(".")),
                key=lambda file: file.name,
            )
        paths = [
            os.path.join(folder, file.name) + (os.sep if os.path.isdir(file) else "")
            for file in matching(name, found, lambda file: [file.name])[:_MOST_LISTED]
        ]
        files = [Entry(path, partial(self._enter, path)) for path in paths]
        recent = [
            Entry(
                self.controller.words("resume-named", name=fight.name),
                partial(opening.resume, self.controller, Path(fight.save)),
                Path(fight.save).name,
            )
            for fight in matching(text, self._recent, lambda fight: (fight.name, Path(fight.save).name))
        ]
        return (files + recent if text else recent + files) or [Entry(text, partial(self._enter, text))]

    def _enter(self, text: str) -> None:
        if text.endswith(os.sep):
            self.field, self.cursor = Field(text), 0
        else:
            opening.open_path(self.controller, typed_path(text))

    def press(self, key: str) -> None:
        if key == "tab":
            shown = self.shown()
            if not (current := shown[min(self.cursor, len(shown) - 1)]).detail:
                self.field, self.cursor = Field(current.label), 0
                return
        super().press(key)
