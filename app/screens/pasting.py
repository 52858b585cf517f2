"""What was read from a paste, shown before anything changes."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from textual.widget import Widget

from app.input.controller import KeyController
from app.language import words_for
from app.screens import opening
from app.screens.list_page import Entry, ListPage
from app.screens.page import Hints, Keys, open_page
from app.screens.reading import block_lines
from rules.commands import roster
from rules.commands.fields import creature_keys
from rules.commands.verbs import Command, Verb
from rules.core.fight import Fight, Id
from rules.core.readers import Record
from rules.core.table import Table
from rules.registry import family, load_system
from rules.text.phrase import Phrase, say
from saves.encounters import encounter
from saves.encounters.entries import write_creature
from saves.errors import blamed_on
from saves.library import library_writer
from saves.opening import read_any
from saves.text import tidy
from widgets.article import Article, ArticlePane, paragraphs

_PLAIN_KEYS = frozenset(("name", "hp", "max_hp", "ac", "initiative", "notes", "group", "hidden"))


class Paste(NamedTuple):
    source: Path
    draft: encounter.Draft
    fight: Fight
    remarks: Sequence[Phrase]
    encounters: int


def show_paste(controller: KeyController, text: str) -> None:
    source = Path(controller.words("the-paste"))
    with blamed_on(source):
        drafts = read_any(tidy(text))
    fight, facts = encounter.build(drafts[0], source, controller.library)
    paste = Paste(source, drafts[0], fight, encounter.remarks_among(facts), len(drafts))
    open_page(controller, partial(PastePreview, controller, paste), stays=False)


class PastePreview(ListPage):
    def __init__(self, controller: KeyController, paste: Paste) -> None:
        super().__init__(controller)
        self.pasted, self.system = paste, load_system(paste.fight.system)
        self.is_other_game = controller.session is not None and family(controller.system.id) != family(self.system.id)
        self.joins = controller.session is not None and (not self.is_other_game or self._suits_any_game())
        self.its_words = words_for(controller.language, self.system)
        self.rows.display = len(paste.fight.people) > 1

    def _entries(self) -> list[tuple[Record, str]]:
        library = self.controller.library
        return [
            (write_creature(self.system, library, creature, creature.side), creature.side)
            for creature in self.pasted.fight.people
        ]

    def _suits_any_game(self) -> bool:
        """A table of names and hit points says no game, though it is read as the usual one."""
        known = _PLAIN_KEYS.intersection(creature_keys(self.controller.system))
        return all(known.issuperset(entry) for entry, _ in self._entries())

    def body(self) -> Iterable[Widget]:
        paste, words, report = self.pasted, self.its_words, ArticlePane(id="report")
        texts = [words("first-of-several", n=paste.encounters)] if paste.encounters > 1 else []
        texts += map(words, paste.remarks)
        system = say(f"system-{self.system.id}")
        if self.is_other_game and self.joins:
            system = say(f"system-{self.controller.system.id}")
        elif self.is_other_game:
            texts.insert(0, words("paste-other-game", theirs=system, ours=say(f"system-{self.controller.system.id}")))
        title = words("check-title", name=str(paste.source), system=system, n=len(paste.fight.people))
        lines = partial(paragraphs, texts or [words("paste-all-read")], style="warn" if texts else "dim")
        report.show(Article(title, lines))
        return [report, *super().body()]

    def entries(self, typed: str) -> Sequence[Entry]:
        return [
            Entry(creature.name, about=partial(block_lines, self.system, creature, self.its_words, None))
            for creature in self.pasted.fight.people
        ]

    def keys(self) -> Keys:
        keys = {**super().keys(), "enter": self._add if self.joins else self._begin, "n": self._begin, "k": self._keep}
        if not self.rows.display:
            keys |= {"up": partial(self.about.scroll_lines, -1), "down": partial(self.about.scroll_lines, 1)}
        return keys

    def hints(self) -> Hints:
        first = [("enter", "hint-add"), ("n", "hint-new-fight")] if self.joins else [("enter", "hint-new-fight")]
        return [*first, ("k", "hint-keep"), ("escape", "hint-back")]

    def _begin(self) -> None:
        opening.begin(self.controller, self.pasted.draft, self.pasted.source)

    def _keep(self) -> None:
        library = self.controller.library
        self.controller.tell(*library_writer.keep_creatures(self.system, library, self.pasted.fight.people))

    def _add(self) -> None:
        self.controller.play(Command(Verb("add", self._join, acts=False), self.controller.actor, {}))

    def _join(self, table: Table, _: Id | None) -> None:
        entries = self._entries()
        roster.join(table, [roster.read_entry(table, entry, side, any_side=True) for entry, side in entries])
        for remark in self.pasted.remarks:
            table.log_secret("just", what=remark)
