"""Save as, writing an encounter file, and opening a file."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.widget import Widget

from app.input.base import matching
from app.input.controller import KeyController
from app.screens import opening, parties
from app.screens.list_page import Entry, ListPage, heading
from app.screens.page import Hints, Keys, literal, open_page
from app.screens.text_dialog import ask_text
from app.screens.text_field import TextField
from rules.text.phrase import BadInput, say
from saves.encounters.export import export_fight
from saves.files import file_stem, write_new
from saves.journal.lines import SUFFIX
from saves.journal.recent import PREPARED, recent_fights

_MOST_LISTED = 200
_MOST_RECENT = 8  # until a filter is typed


def typed_path(text: str, suffix: str = "") -> Path:
    """A path as it is typed, or as a terminal pastes a dropped file."""
    text = text.strip().strip("'\"")
    if not text:
        raise BadInput("needs-file-name")
    return Path(os.path.expanduser(text if not suffix or Path(text).suffix else text + suffix))


def _save_as(controller: KeyController, text: str) -> None:
    path = typed_path(text, SUFFIX)
    if path.suffix.lower() in (".yaml", ".yml"):
        _export(controller, text)
        return
    controller.live.save_as(path)
    controller.tell(say("saved-in", path=str(path.resolve())))


def save_as(controller: KeyController) -> None:
    words, usual = controller.words, file_stem(controller.fight.name) + SUFFIX
    remark = words("spaced", parts=[say("in-folder", path=os.getcwd()), say("save-as-remark")])
    ask_text(controller, words("pane-save-as"), usual, partial(_save_as, controller), remark)


def _export(controller: KeyController, text: str) -> None:
    """Before the start, the file names the fight's party. After it, the heroes are written as they are."""
    path = typed_path(text, ".yaml")
    party = None if controller.fight.started else parties.own(controller)
    exported = export_fight(controller.fight, controller.library, parties.named(controller, party) if party else None)
    write_new(path, exported.text)
    controller.tell(say("written", path=str(path.resolve())), *exported.remarks)
    if party:
        controller.tell(say("names-the-party", name=party.name))


def export(controller: KeyController) -> None:
    words, usual = controller.words, f"{file_stem(controller.fight.name)}.yaml"
    remark = words("in-folder", path=os.getcwd())
    ask_text(controller, words("pane-export"), usual, partial(_export, controller), remark)


def open_file(controller: KeyController) -> None:
    open_page(controller, partial(OpenFile, controller))


class OpenFile(ListPage):
    field: TextField

    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller, field=TextField(placeholder=controller.words("open-example")))
        self.field.border_title = literal(controller.words("pane-open"))
        self.recent = [fight for fight in recent_fights() if fight.state != PREPARED]

    def beside(self) -> Iterable[Widget]:
        return ()

    def hints(self) -> Hints:
        return [("↑↓", "hint-choose"), ("tab", "hint-complete"), ("enter", "hint-open"), ("escape", "hint-back")]

    def entries(self, typed: str) -> Sequence[Entry]:
        text = typed.strip().strip("'\"")
        files, recent = self._files(text), self._recent(text)
        if not text:
            return [*recent, *files, Entry(os.pardir + os.sep, partial(self._enter, os.pardir + os.sep))]
        return files + recent or [Entry(text, partial(self._enter, text))]

    def _files(self, text: str) -> list[Entry]:
        folder, name = os.path.split(text)
        found: list[os.DirEntry[str]] = []
        with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder or ".")) as listed:
            visible = (file for file in listed if name.startswith(".") or not file.name.startswith("."))
            found = sorted(visible, key=lambda file: file.name)
        matches = matching(name, found, lambda file: [file.name])
        paths = [
            os.path.join(folder, file.name) + (os.sep if os.path.isdir(file) else "") for file in matches[:_MOST_LISTED]
        ]
        entries = [Entry(path, partial(self._enter, path)) for path in paths]
        if len(matches) > _MOST_LISTED:
            entries.append(heading(self.words("and-more", n=len(matches) - _MOST_LISTED)))
        return [heading(os.path.abspath(os.path.expanduser(folder or "."))), *entries] if entries else []

    def _recent(self, text: str) -> list[Entry]:
        matches = matching(text, self.recent, lambda fight: (fight.name, Path(fight.save).name))
        entries = [
            Entry(
                self.words("resume-named", name=fight.name),
                partial(opening.resume, self.controller, Path(fight.save)),
                Path(fight.save).name,
            )
            for fight in (matches if text else matches[:_MOST_RECENT])
        ]
        return [heading(self.words("section-recent")), *entries] if entries else []

    def _enter(self, text: str) -> None:
        if text.endswith(os.sep):
            self.field.fill(text)
        else:
            opening.open_path(self.controller, typed_path(text))

    def keys(self) -> Keys:
        return {**super().keys(), "tab": self._complete}

    def _complete(self) -> None:
        if (entry := self.current) and not entry.detail:
            self.field.fill(entry.label)
