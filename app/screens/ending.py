"""The end screen: who did what, and what goes on to the next fight."""

from collections.abc import Sequence
from functools import partial

from app import story
from app.input import actions
from app.input.base import TextPrompt
from app.screens.base import Entry, ListPage
from app.screens.files import typed_path
from rules.core.fight import PARTY
from rules.text.phrase import say
from rules.views.rows import outcome
from saves.files import file_stem, write_new
from saves.library import library_writer
from widgets.listing import Item, Listing, listing
from widgets.spans import Line, Pane, Span, bar, box, cell_len, more, pad, wrap


class Ending(ListPage):
    hints = (("↑↓", "hint-choose"), ("enter", "hint-confirm"), ("pagedown", "hint-scroll"), ("escape", "hint-back"))

    def entries(self) -> Sequence[Entry]:
        controller, words = self.controller, self.controller.words
        rests = [
            Entry(words(f"carry-{rest or 'now'}"), partial(self._carry, rest), key=key)
            for key, rest in zip("123", ("", "short", "long"), strict=True)
        ]
        return [
            *rests,
            Entry(words("write-story"), self._story, key="4"),
            *(
                Entry(words(f"do-{name}").partition(":")[0], partial(actions.start, controller, name), key=name[0])
                for name in ("new", "quit")
            ),
        ]

    def _carry(self, rest: str) -> None:
        controller, usual = self.controller, library_writer.party_name(self.controller.fight)

        def accept(name: str) -> None:
            controller.tell(*library_writer.keep_party(name or usual, controller.fight, controller.library, rest))

        controller.push(TextPrompt(controller, controller.words("ask-party-name", usual=usual), "", accept))

    def _story(self) -> None:
        controller, usual = self.controller, file_stem(self.controller.fight.name)

        def accept(text: str) -> None:
            path = typed_path(text or usual, ".md")
            write_new(path, story.markdown(controller.live.journal, controller.words))
            controller.tell(say("written", path=str(path.resolve())))

        controller.push(TextPrompt(controller, controller.words("ask-story", usual=usual), "", accept))

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self.top = max(0, self.top + (5 if key == "pagedown" else -5))
        else:
            super().press(key)

    def _tally(self, width: int) -> list[Line]:
        fight, words = self.controller.fight, self.controller.words
        people = sorted(fight.people, key=lambda creature: (creature.side != PARTY, -creature.dealt))
        most = max((max(creature.dealt, creature.suffered) for creature in people), default=0)
        names = min(24, max((cell_len(creature.name) for creature in people), default=0)) + 2
        span = min(30, (width - names - 14) // 2)
        lines = [line for phrase in outcome(fight) for line in wrap(words(phrase), width)]
        lines.append([Span(" " * (names + 1) + pad(words("dealt"), span + 6) + words("taken"), "title")])
        for creature in people:
            dealt, taken = (f"{bar(n, most, span)} {n:<5}" for n in (creature.dealt, creature.suffered))
            lines.append(
                [
                    Span(" " + pad(creature.name if creature.standing else f"{creature.name}↓", names)),
                    Span(dealt, "good"),
                    Span(taken, "bad"),
                ]
            )
        return lines

    def draw(self, width: int, height: int) -> list[Line]:
        items = [Item(self.controller.key_label(entry.key), entry.label) for entry in self.entries()]
        below = min(len(items) + 2, height // 2)
        lines, room = self._tally(width - 2), height - below - 2
        self.top = max(0, min(self.top, len(lines) - room))
        tally = Pane(
            self.controller.words("pane-summary"), lines[self.top :], more(self.top, len(lines) - self.top - room)
        )
        menu = listing(Listing("", items, self.cursor), width - 2, below - 2)
        return [*box(tally, width, height - below), *box(menu, width, below)]
