"""A party between its fights: how it stands, and its rests."""

from collections.abc import Callable, Sequence
from functools import partial

from app.input.controller import KeyController
from app.language import words_for
from app.screens import resting
from app.screens.line_up import hero_lines
from app.screens.list_page import Entry, ListPage, choose_from, heading
from app.screens.page import Hints, Keys
from app.screens.reading import block_lines
from saves.encounters.party import Party
from saves.library import library_writer
from widgets.article import Article


class PartyPage(ListPage):
    def __init__(self, controller: KeyController, party: Party, on_change: Callable[[], object]) -> None:
        super().__init__(controller)
        self.party, self.on_change = party, on_change

    def title_of_list(self) -> str:
        return self.words("party-named", name=self.party.name)

    def notes(self) -> Sequence[str]:
        return [self.words("party-file", path=str(self.party.path))]

    def entries(self, typed: str) -> Sequence[Entry]:
        controller, party = self.controller, self.party
        words, heroes = words_for(controller.language, party.system), list(party.heroes().values())
        roster = partial(hero_lines, heroes, words)
        rests = [
            Entry(words(f"rest-{rest}"), partial(resting.ask_rest, controller, party, rest, self._changed), key=key)
            for key, rest in (("2", resting.SHORT), ("3", resting.LONG))
        ]
        entries = [Entry(words("write-party"), self._write, key="1"), *rests]
        if party.last_rest:
            take_back = partial(resting.take_back, controller, party, self._changed)
            entries.append(Entry(words("take-back-rest"), take_back, key="u"))
        return [
            *(entry._replace(about=roster) for entry in entries),
            heading(words("section-heroes")),
            *(Entry(hero.name, about=partial(block_lines, party.system, hero, words, None)) for hero in heroes),
        ]

    def describe(self, entry: Entry | None) -> None:
        if entry and entry.about:
            self.about.show(Article(self.words("section-heroes") if entry.act else entry.label, entry.about))

    def first_row(self) -> int:
        return 1

    def _hero_under_the_cursor(self) -> str | None:
        """By the name under which she joined. The heroes are the last rows."""
        names = list(self.party.record.standing())
        place = (self.rows.highlighted or 0) - (len(self.shown) - len(names))
        return names[place] if 0 <= place < len(names) else None

    def hints(self) -> Hints:
        return [*super().hints(), *([("delete", "hint-dismiss")] if self._hero_under_the_cursor() else [])]

    def keys(self) -> Keys:
        return {**super().keys(), "delete": self._ask_to_dismiss}

    def _ask_to_dismiss(self) -> None:
        name, entry = self._hero_under_the_cursor(), self.current
        if name is None or entry is None:
            return

        def dismiss() -> None:
            self.controller.pop()
            self.party.dismiss(name)
            self._changed()

        ways = [Entry(self.words("hero-stays", name=entry.label), self.controller.pop)]
        choose_from(
            self.controller, "ask-dismiss", [*ways, Entry(self.words("hero-leaves", name=entry.label), dismiss)]
        )

    def _changed(self) -> None:
        self.party.refresh()
        self.reload()
        self.on_change()

    def _write(self) -> None:
        self.controller.tell(library_writer.write_party(self.party))
        self._changed()
