"""Adding creatures: a search of the bestiary, with the stat block beside it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from textual.widget import Widget

from app import bars
from app.input import actions
from app.input.controller import KeyController
from app.screens import bestiary_search
from app.screens.bestiary_search import LIKE, PART, WHOLE, Index, Known
from app.screens.line_up import line_up_lines
from app.screens.list_page import Entry, ListPage
from app.screens.page import Hints, Keys, entitle, open_page
from app.screens.reading import block_lines
from app.screens.text_field import TextField
from rules.commands import parser, roster
from rules.commands.verbs import Command
from rules.core.fight import FOES, PARTY, Fight
from rules.core.names import split_number
from rules.core.table import Table
from rules.text.phrase import BadInput, Term, say
from widgets.article import Article, ArticlePane, paragraphs
from widgets.forecast import ForecastPane
from widgets.spans import Line

_FIRST_ROWS = 50
_TYPED = re.compile(r"\s*([0-9]+(?:[dкд][0-9]+)?\s+|[0-9]+(?=[^\W\d]{2}))?(.*?)(\s+[\w-]+=.*)?")


class Wanted(NamedTuple):
    """`4 goblins zone=Hill`"""

    number: str
    name: str
    fields: str


def _wanted(typed: str) -> Wanted:
    found = _TYPED.fullmatch(typed)
    assert found is not None
    return Wanted((found[1] or "").strip(), found[2].strip(), found[3] or "")


def open_bestiary(
    controller: KeyController, side: str = FOES, *, stays: bool, on_leaving: Callable[[], object] = lambda: None
) -> None:
    library = controller.library
    library.refresh()
    index = Index(library, controller.system.id, controller.words)
    library.take_problems()  # here they are told each time, whether new or not
    controller.tell(*library.problems)
    open_page(controller, partial(BestiaryPage, controller, index, side, on_leaving), stays=stays)


class BestiaryPage(ListPage):
    field: TextField

    def __init__(self, controller: KeyController, index: Index, side: str, on_leaving: Callable[[], object]) -> None:
        super().__init__(controller, field=TextField(passes_files=True))
        self.index, self.side, self.on_leaving = index, side, on_leaving
        self.line_up = ArticlePane(id="line-up")
        self.forecast = ForecastPane()
        self.most_rows = _FIRST_ROWS
        self.has_added = False
        self._kept_block = lru_cache(maxsize=64)(self._block)
        self._lined_up: Fight | None = None

    def title_of_list(self) -> str:
        return self.words("pane-bestiary")

    def body(self) -> Iterable[Widget]:
        return [*super().body(), self.forecast]

    def beside(self) -> Iterable[Widget]:
        return [self.about, self.line_up]

    def draw(self) -> None:
        super().draw()
        controller = self.controller
        entitle(self.field, self.words(f"add-to-{self.side}"))
        self.field.placeholder = self.words(f"add-{self.side}-example")
        if controller.fight is not self._lined_up:
            self._lined_up = fight = controller.fight
            self.line_up.show(Article(fight.name, partial(line_up_lines, fight, controller.system, self.words)))
        bars.show_forecast(controller, self.forecast)

    def hints(self) -> Hints:
        hints = [("enter", "hint-add"), ("tab", "hint-other-side"), ("ctrl+f", "hint-by-hand"), ("escape", "hint-done")]
        building = [("ctrl+n", "hint-names"), ("ctrl+p", "hint-prepare")]
        return [*hints, *([] if self.controller.fight.started else building), ("ctrl+l", "hint-books")]

    def notes(self) -> Sequence[str]:
        fight = self.controller.fight
        counts = [
            say("valued", name=Term(side), n=sum(creature.side == side for creature in fight.people))
            for side in (PARTY, FOES)
        ]
        last = say("last-added", who=fight.people[-1]) if self.has_added else ""
        return [self.words("dotted", parts=[*counts, self.controller.system.views.difficulty(fight) or "", last])]

    # The rows

    def entries(self, typed: str) -> Sequence[Entry]:
        words, wanted = self.words, _wanted(typed)
        hero_help = partial(paragraphs, [words("hero-help")])
        if not wanted.name and self.side == PARTY:
            return [Entry(words("type-a-hero"), about=hero_help)]
        matches = self.index.search(wanted.name, self.most_rows, self._only_in_the_fight())
        entries = [self._entry(match.creature, wanted) for match in matches]
        if len(matches) == self.most_rows:
            entries.append(Entry(words("show-more"), self._show_more))
        if not wanted.name:
            advice = partial(paragraphs, [words("library-free-books")])
            nothing = [
                Entry(words("type-a-foe"), about=hero_help),
                Entry(words("add-a-book"), self._open_library, about=advice),
            ]
            return entries or nothing
        closest = matches[0].closeness if matches else LIKE
        as_typed = Entry(wanted.name, partial(self._add, wanted, wanted.name), words("as-typed"), about=hero_help)
        if self.side == PARTY or (closest >= PART and not bestiary_search.names_a_rating(typed)):
            return [as_typed, *entries]
        return entries if closest == WHOLE else [*entries, as_typed]

    def _only_in_the_fight(self) -> list[Known]:
        """Foes that were pasted or typed in, which `add` copies."""
        kinds = {
            split_number(foe.name)[0]: foe
            for foe in reversed(self.controller.fight.people)
            if not foe.entry and not foe.in_party and foe.max_hp is not None
        }
        return [
            bestiary_search.known(kind, foe.type, foe.cr, self.words)._replace(in_the_fight=foe.id)
            for kind, foe in kinds.items()
            if not self.index.has(kind)
        ]

    def _entry(self, creature: Known, wanted: Wanted) -> Entry:
        if creature.in_the_fight:
            act, detail = partial(self._add, wanted, creature.name), self.words("in-this-fight")
        else:
            act = partial(self._add, wanted, creature.label, creature.entry)
            rating = say("block-cr", cr=creature.cr) if creature.cr else ""
            kind = creature.kind if self.has_class("-vast") else ""
            detail = self.words("dotted", parts=[rating, kind, creature.year or creature.book])
        return Entry(creature.label, act, detail, about=partial(self._kept_block, creature))

    def _block(self, creature: Known, width: int) -> list[Line]:
        controller = self.controller
        if creature.in_the_fight:
            return block_lines(controller.system, controller.fight[creature.in_the_fight], self.words, None, width)
        table: Table = Table(controller.fight, controller.system, controller.library)
        try:
            model = roster.read_entry(table, {"name": creature.name, "from": creature.entry, "count": 1}, FOES).model
        except BadInput as error:
            return paragraphs([self.words(error.phrase)], width, "bad")
        source = paragraphs([self.words("entry-source", book=creature.source)] if creature.source else [], width, "dim")
        return [*source, *block_lines(controller.system, model, self.words, None, width)]

    def _show_more(self) -> None:
        self.most_rows *= 4
        self.reload()

    # Keys

    def keys(self) -> Keys:
        return {
            **super().keys(),
            "enter": self._add_or_leave,
            "escape": self._leave,
            "tab": self._switch_sides,
            "ctrl+f": self._by_hand,
            "ctrl+l": self._open_library,
            "ctrl+n": partial(actions.start, self.controller, "names"),
            "ctrl+p": partial(actions.start, self.controller, "prepare"),
        }

    def _add_or_leave(self) -> None:
        if self.typed or self.rows.highlighted:
            self.choose()
        else:
            self._leave()

    def _by_hand(self) -> None:
        from app.screens.form import create

        create(self.controller, self.side, _wanted(self.typed).name)

    def _open_library(self) -> None:
        from app.screens.library_page import open_library

        open_library(self.controller, self._index_again)

    def _index_again(self) -> None:
        self.index = Index(self.controller.library, self.controller.system.id, self.words)
        self._kept_block.cache_clear()
        self.reload()

    def _leave(self) -> None:
        self.controller.pop()
        self.on_leaving()

    def _switch_sides(self) -> None:
        self.side = PARTY if self.side == FOES else FOES
        self.rows.highlighted = None
        self.reload()

    def paste(self, text: str) -> None:
        self.controller.wiring.show_pasted_file(self.controller, text)

    def _add(self, wanted: Wanted, name: str, entry: str = "") -> None:
        context = self.controller.context({"name": f"{wanted.number} {name}".strip()})
        command = parser.bind(self.controller.system.verbs["add"], wanted.fields, context)
        fields = {"side": self.side, **({"from": entry} if entry else {}), **command.args.get("fields", {})}
        self.controller.play(command._replace(args={**command.args, "fields": fields}))

    def played(self, command: Command) -> None:
        self.field.fill("")
        self._kept_block.cache_clear()
        self.rows.highlighted = None
        self.most_rows, self.has_added = _FIRST_ROWS, True
