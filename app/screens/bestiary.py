"""Adding creatures: a search of the bestiary, with the stat block beside it."""

import re
from collections.abc import Sequence
from functools import partial

from app.input.base import Field, closeness
from app.input.controller import KeyController
from app.screens.base import Entry, ListPage
from rules.commands import parser, roster
from rules.commands.verbs import Command
from rules.core.fight import FOES, PARTY
from rules.core.table import Table
from rules.text.matching import fold, is_russian
from rules.text.phrase import BadInput, Term, say
from rules.views.stat_block import stat_lines

_RATING = re.compile(r"(?:cr|по|ко) ?([0-9/]+)", re.IGNORECASE)
_FUZZY = 4  # the rank of a name that is only like what was typed


def add(controller: KeyController) -> "BestiaryPage":
    return BestiaryPage(controller, FOES, stays=False)


def browse(controller: KeyController) -> "BestiaryPage":
    return BestiaryPage(controller, FOES, stays=True)


class BestiaryPage(ListPage):
    def __init__(self, controller: KeyController, side: str, *, stays: bool) -> None:
        super().__init__(controller)
        self.side, self.stays, self.added = side, stays, False
        self.hints = (("enter", "hint-add"), ("tab", "hint-other-side"), ("↑↓", "hint-choose"), ("escape", "hint-done"))
        self.prompt = f"ask-add-{side}"
        controller.library.refresh()
        system, library = controller.system.id, controller.library
        self.known = [
            (name, controller.words.term(name), *library.summary(system, name))
            for name in library.names(system, "creature")
        ]
        library.take_problems()  # here they are told each time, whether new or not
        controller.tell(*library.problems)

    def heading(self) -> str:
        return self.controller.words("pane-bestiary")

    def notes(self) -> Sequence[str]:
        fight = self.controller.fight
        counts = [
            say("valued", name=Term(side), n=sum(creature.side == side for creature in fight.people))
            for side in (PARTY, FOES)
        ]
        last = self.controller.words("last-added", who=fight.people[-1]) if self.added else ""
        return [
            self.controller.words("dotted", parts=[*counts, self.controller.system.views.difficulty(fight) or "", last])
        ]

    def _typed(self) -> tuple[str, str, str]:
        """`4 goblins zone=Hill` is a count, a name and fields."""
        found = re.fullmatch(
            r"\s*([0-9]+(?:[dкд][0-9]+)?\s+|[0-9]+(?=[^\W\d]{2}))?(.*?)(\s+[\w-]+=.*)?", self.field.text
        )
        assert found is not None
        return (found[1] or "").strip(), found[2].strip(), found[3] or ""

    def _ranked(self, wanted: str) -> list[tuple[int, tuple[str, str, str, str]]]:
        from rapidfuzz.fuzz import ratio

        library, rating = self.controller.library, _RATING.search(wanted)
        text = _RATING.sub("", wanted).strip()
        try:
            exact = (library.find(self.controller.system.id, "creature", text) or {}).get("name") if text else None
        except BadInput:
            exact = None
        ranked = []
        for known in self.known:
            name, _, kind, cr = known
            spelt = library.russian(name) if is_russian(text) else name
            rank = 0 if name == exact or not text else closeness(text, name, spelt)
            if rank is None and (
                closeness(text, kind, self.controller.words.term(kind or " ")) is not None
                or ratio(fold(text), fold(spelt)) >= 70
            ):
                rank = _FUZZY
            if rank is not None and (rating is None or rating[1] == cr):
                ranked.append((rank, known))
        return sorted(ranked, key=lambda pair: (pair[0], len(pair[1][0]) if text else 0))

    def shown(self) -> Sequence[Entry]:
        count, wanted, _ = self._typed()
        words, ranked = self.controller.words, self._ranked(wanted)
        entries = [
            Entry(
                f"{count} {label}".strip(),
                partial(self._add, label, name),
                words("block-cr", cr=cr) if cr else "",
                about=partial(self._block, name),
            )
            for _, (name, label, _, cr) in ranked
        ]
        if not wanted:
            return entries if self.side == FOES else [Entry(words("type-a-hero"), about=lambda: [words("hero-help")])]
        best = ranked[0][0] if ranked else _FUZZY
        as_typed = Entry(
            f"{count} {wanted}".strip(),
            partial(self._add, wanted, ""),
            words("as-typed"),
            about=lambda: [words("hero-help")],
        )
        if self.side == PARTY or (best >= 3 and not _RATING.search(wanted)):
            return [as_typed, *entries]
        return entries if best == 0 and ranked else [*entries, as_typed]

    def _block(self, name: str) -> list[str]:
        controller = self.controller
        try:
            model = roster.read_entry(Table(controller.fight, controller.system, controller.library), name, FOES).model
        except BadInput as error:
            return [controller.words(error.phrase)]
        return stat_lines(controller.system, model, controller.words)

    def _add(self, name: str, entry: str) -> None:
        controller, (count, _, fields) = self.controller, self._typed()
        command = parser.bind(
            controller.system.verbs["add"], fields, controller.context({"name": f"{count} {name}".strip()})
        )
        given = {"side": self.side, **({"from": entry} if entry else {}), **command.args.get("fields", {})}
        controller.play(command._replace(args={**command.args, "fields": given}))

    def played(self, command: Command) -> None:
        self.field, self.cursor, self.added = Field(), 0, True

    def press(self, key: str) -> None:
        if key == "tab":
            self.side = PARTY if self.side == FOES else FOES
            self.prompt, self.cursor = f"ask-add-{self.side}", 0
        elif key == "enter" and not self.field.text and not self.cursor:
            self.controller.pop()
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self.controller.modes[0].paste(text)
        else:
            super().paste(text)
