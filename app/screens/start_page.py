"""The start screen: unfinished fights, each party with its prepared fights, the examples, and a new fight."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from textual.widget import Widget
from textual.widgets import Static

from app.input import actions
from app.input.controller import KeyController
from app.screens import opening, previews
from app.screens.list_page import Entry, ListPage, choose_from, heading
from app.screens.page import Hints, Keys, open_page
from app.screens.previews import Previews
from saves.encounters.party import Party
from saves.encounters.party_record import party_folder
from saves.journal import reading
from saves.journal.recent import ENDED, Recent, recent_fights
from saves.library.bestiary import yaml_files
from saves.library.prepared import Prepared, encounter_folder, prepared_fights
from saves.text import OWN_ENCODING
from widgets.article import paragraphs

_ACTIONS = {"n": "new", "o": "open", "B": "library", "O": "settings", "L": "language", "?": "manual", "q": "quit"}
_RESUME_KEYS, _PREPARED_KEYS, _PARTY_KEYS = "r7890", "abcdefghijklm", "pP"
_MOST_FINISHED = 2
_BANNER = """\
╭── ╭─╮ ╭─╮ ╭── ╭─╮ ╭─╮
├─  ├┬╯ ├─┤ │   ├─┤ ╰─╮
│   │╰─ │ │ ╰── │ │ ╰─╯"""


class StartPage(ListPage):
    def __init__(self, controller: KeyController, examples: Path, example_systems: Mapping[str, str]) -> None:
        super().__init__(controller)
        self.examples, self.example_systems = examples, example_systems
        self.previews = Previews(self)
        self.files: dict[int, Path] = {}  # the parties and prepared fights that can be put away, by their rows
        self._look_around()

    def _look_around(self) -> None:
        self.recent = recent_fights()
        self.prepared = prepared_fights(self.recent)
        own = [path.resolve() for path in yaml_files(party_folder())]
        self.parties = list(dict.fromkeys([*(fight.party for fight in self.prepared if fight.party), *own]))
        self.previews.forget()
        self.reload()

    def body(self) -> Iterable[Widget]:
        return [Static(_BANNER, id="banner"), *super().body()]

    def on_unmount(self) -> None:
        self.previews.close()

    def title_of_list(self) -> str:
        return self.words("pane-start")

    def notes(self) -> Sequence[str]:
        return [] if self.controller.notices else [self.words("start-note")]

    def hints(self) -> Hints:
        hints = [("↑↓", "hint-choose"), ("enter", "hint-confirm"), ("n", "hint-new"), ("?", "hint-help")]
        if self.rows.highlighted in self.files:
            hints.append(("delete", "hint-put-away"))
        return [*hints, ("escape", "hint-back") if self.controller.session else ("q", "hint-quit")]

    def keys(self) -> Keys:
        return {**super().keys(), "ctrl+o": partial(actions.start, self.controller, "open"), "delete": self._put_away}

    def paste(self, text: str) -> None:
        self.controller.wiring.show_pasted_file(self.controller, text)

    # The rows

    def entries(self, typed: str) -> Sequence[Entry]:
        resume_keys, prepared_keys = iter(_RESUME_KEYS), iter(_PREPARED_KEYS)
        unfinished = [fight for fight in self.recent if not fight.state and self._is_worth_resuming(fight)]
        finished = [fight for fight in self.recent if fight.state == ENDED][:_MOST_FINISHED]
        rows = self._section("section-unfinished", self._saves(unfinished[: len(_RESUME_KEYS)], resume_keys))
        self.files = {}
        for party, key in zip([*self.parties, None], chain(_PARTY_KEYS, repeat("")), strict=False):
            fights = [fight for fight in self.prepared if fight.party == party]
            if party:
                rows.append(heading(self.words("party-named", name=party.stem)))
                self._add(rows, party, self._party(party, key))
            elif fights:
                rows.append(heading(self.words("section-prepared")))
            for fight in fights:
                self._add(rows, fight.path, self._prepared(fight, "" if fight.played else next(prepared_keys, "")))
        rows += self._section("section-finished", self._saves(finished, resume_keys))
        rows += self._section("section-examples", self._examples())
        return rows + self._section("section-more", self._actions())

    def _add(self, rows: list[Entry], path: Path, entry: Entry) -> None:
        if path.parent in (party_folder().resolve(), encounter_folder().resolve()):
            self.files[len(rows)] = path
        rows.append(entry)

    def _section(self, title: str, entries: Iterable[Entry]) -> list[Entry]:
        listed = list(entries)
        return [heading(self.words(title)), *listed] if listed else []

    def _is_worth_resuming(self, fight: Recent) -> bool:
        """A prepared fight that was only looked at is listed as that."""
        is_prepared = any(str(prepared.path) == fight.source for prepared in self.prepared)
        return not is_prepared or reading.was_played(Path(fight.save))

    def _saves(self, fights: Iterable[Recent], keys: Iterator[str]) -> Iterator[Entry]:
        for fight in fights:
            path = Path(fight.save)
            yield Entry(
                fight.name if fight.state else self.words("resume-named", name=fight.name),
                partial(opening.resume, self.controller, path),
                detail=path.name,
                key=next(keys, ""),
                about=self.previews.about(path, previews.of_save),
            )

    def _party(self, path: Path, key: str) -> Entry:
        return Entry(
            self.words("party-row"),
            partial(self._open_party, path),
            detail=self.previews.brief(path, previews.of_party),
            key=key,
            about=self.previews.about(path, previews.of_party),
        )

    def _prepared(self, fight: Prepared, key: str) -> Entry:
        read = previews.of_encounter if fight.played else previews.of_prepared
        return Entry(
            f"✓ {fight.name}" if fight.played else fight.name,
            partial(opening.open_path, self.controller, fight.path),
            detail=self.words("is-played") if fight.played else self.previews.brief(fight.path, read),
            key=key,
            about=self.previews.about(fight.path, read),
        )

    def _examples(self) -> Iterator[Entry]:
        words = self.words
        for number, (name, system) in enumerate(self.example_systems.items(), 1):
            label, _, detail = words(f"sample-{name}").partition(": ")
            path = self.examples / f"{name}.{self.controller.language}.yaml"
            path = path if path.exists() else self.examples / f"{name}.en.yaml"
            yield Entry(
                label,
                partial(opening.open_path, self.controller, path, OWN_ENCODING),
                detail=f"{words(f'system-{system}')}: {detail}",
                key=str(number),
                about=self.previews.about(path, partial(previews.of_encounter, encoding=OWN_ENCODING)),
            )

    def _actions(self) -> Iterator[Entry]:
        for key, name in _ACTIONS.items():
            label, _, detail = self.words(f"do-{name}").partition(": ")
            start = partial(actions.start, self.controller, name)
            yield Entry(label, start, detail, key, about=partial(paragraphs, [detail]))

    # What they do

    def _open_party(self, path: Path) -> None:
        from app.screens.party_page import PartyPage

        controller = self.controller
        party = Party(path, controller.library, controller.session.journal if controller.session else None)
        controller.tell(*party.problems)
        open_page(controller, partial(PartyPage, controller, party, self._look_around))

    def _put_away(self) -> None:
        from saves.library.library_writer import put_away

        path = self.files.get(self.rows.highlighted or 0)
        if path is None:
            return

        def confirmed() -> None:
            self.controller.pop()
            self.controller.tell(put_away(path))
            self._look_around()

        ways = [
            Entry(self.words("leave-it"), self.controller.pop),
            Entry(self.words("put-it-away"), confirmed, path.name),
        ]
        choose_from(self.controller, "ask-put-away", ways)
