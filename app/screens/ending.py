"""The summary: who did what, and what goes on to the next fight."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.widget import Widget

from app import story
from app.input import actions
from app.input.controller import KeyController
from app.screens import opening, parties, resting
from app.screens.files import typed_path
from app.screens.line_up import hero_lines, section
from app.screens.list_page import Entry, ListPage
from app.screens.page import Hints, Keys, open_page
from app.screens.text_dialog import ask_text
from rules.core.fight import Fight
from rules.text.phrase import Phrase, say
from rules.text.wording import Words
from rules.views.rows import outcome
from saves.encounters.heroes import heroes_in
from saves.encounters.party import Party
from saves.errors import FileError
from saves.files import file_stem, write_new
from saves.journal import recent
from saves.library import library_writer
from saves.library.prepared import prepared_fights
from widgets.article import Article, paragraphs
from widgets.spans import Line, Span, bar, cell_len, pad

_NEXT_KEYS = "abc"
_ACTIONS = {"n": "new", "S": "home", "q": "quit"}


def show_summary(controller: KeyController) -> None:
    if controller.fight.ended and controller.live.file:
        save = controller.live.file.path
        recent.remember(save, controller.fight.name or save.stem, mark=recent.ENDED)
    open_page(controller, partial(Summary, controller))


def _tally(fight: Fight, words: Words, width: int) -> list[Line]:
    people = sorted(fight.people, key=lambda creature: (not creature.in_party, -creature.dealt))
    most = max((max(creature.dealt, creature.suffered) for creature in people), default=0)
    names = min(24, max((cell_len(creature.name) for creature in people), default=0)) + 3
    span = min(30, (width - names - 12) // 2)
    lines = [[Span(" " * names + pad(words("dealt"), span + 6) + words("taken"), "title")]]
    for creature in people:
        dealt, taken = (f"{bar(n, most, span)} {n:<5}" for n in (creature.dealt, creature.suffered))
        name = pad(creature.name if creature.standing else f"{creature.name} ↓", names)
        lines.append([Span(name, "" if creature.standing else "dim"), Span(dealt, "good"), Span(taken, "bad")])
    return lines


class Summary(ListPage):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self.party: Party | None = None
        self.problem: Phrase | None = None

    def body(self) -> Iterable[Widget]:
        return [Widget(self.about, self.rows, id="columns")]

    def title_of_list(self) -> str:
        return self.words("pane-what-next")

    def hints(self) -> Hints:
        return [*((key, f"hint-{name}") for key, name in _ACTIONS.items()), ("escape", "hint-back")]

    def keys(self) -> Keys:
        return {
            **super().keys(),
            **{key: partial(actions.start, self.controller, name) for key, name in _ACTIONS.items()},
        }

    def notes(self) -> Sequence[str]:
        if self.problem:
            return [self.words(self.problem)]
        if self.party:
            return [self.words("party-goes-on", name=self.party.name)]
        return [self.words("party-of-none")] if heroes_in(self.controller.fight) else []

    def _read_party(self) -> None:
        try:
            self.party, self.problem = parties.own(self.controller), None
            heroes = list(self.party.heroes().values()) if self.party else []
        except FileError as error:
            self.party, self.problem, heroes = None, error.phrase, []
        fight, words, party = self.controller.fight, self.words, self.party

        def lines(width: int) -> list[Line]:
            told = [*paragraphs(map(words, outcome(fight)), width), *_tally(fight, words, width)]
            if party:
                told += [[], section(words("party-named", name=party.name), width), *hero_lines(heroes, words, width)]
            return told

        self.about.show(Article(words("pane-summary"), lines))

    def describe(self, entry: Entry | None) -> None:
        """The tally stays, wherever the cursor is."""

    def entries(self, typed: str) -> Sequence[Entry]:
        self._read_party()
        controller, words = self.controller, self.words
        label = "rest" if self.party else "carry"
        entries = [
            *self._next_fights(),
            Entry(words("write-party" if self.party else "carry-now"), partial(self._keep, ""), key="1"),
            Entry(words(f"{label}-short"), partial(self._rest, resting.SHORT), key="2"),
            Entry(words(f"{label}-long"), partial(self._rest, resting.LONG), key="3"),
        ]
        if self.party and self.party.last_rest:
            take_back = partial(resting.take_back, controller, self.party, self.reload)
            entries.append(Entry(words("take-back-rest"), take_back, key="u"))
        return [*entries, Entry(words("write-story"), self._story, key="4")]

    def _next_fights(self) -> list[Entry]:
        if self.party is None:
            return []
        here, own = recent.source_of(parties.save_of(self.controller)), self.party.path.resolve()
        ready = [
            fight
            for fight in prepared_fights(recent.recent_fights())
            if fight.party == own and not fight.played and str(fight.path) != here
        ]
        return [
            Entry(
                self.words("next-fight", name=fight.name),
                partial(opening.open_path, self.controller, fight.path),
                key=key,
            )
            for key, fight in zip(_NEXT_KEYS, ready, strict=False)
        ]

    def _rest(self, rest: str) -> None:
        if self.party:
            resting.ask_rest(self.controller, self.party, rest, self.reload)
        else:
            self._keep(rest)

    def _keep(self, rest: str) -> None:
        controller = self.controller
        usual = self.party.name if self.party else library_writer.unused_party_name(controller.fight)

        def accept(name: str) -> None:
            party = parties.keep(controller, name)
            self.reload()
            if rest:
                resting.rest_at_once(controller, party, rest, self.reload)

        ask_text(controller, self.words("ask-name-of-party"), usual, accept)

    def _story(self) -> None:
        controller = self.controller

        def accept(text: str) -> None:
            path = typed_path(text, ".md")
            write_new(path, story.markdown(controller.live.journal, controller.words))
            controller.tell(say("written", path=str(path.resolve())))

        ask_text(controller, self.words("write-story"), f"{file_stem(controller.fight.name)}.md", accept)
