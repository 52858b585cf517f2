"""What was read from a paste, shown before anything changes."""

from pathlib import Path

from app.input.base import Scene
from app.input.controller import KeyController
from app.input.keys import by_position
from app.language import words_for
from app.screens import opening
from app.screens.reading import Reading
from rules.commands import roster
from rules.commands.verbs import Command, Verb
from rules.core.fight import Id
from rules.core.table import Table
from rules.registry import family, load_system
from rules.text.phrase import say
from rules.views.stat_block import stat_lines
from saves.encounters import encounter
from saves.encounters.entries import write_creature
from saves.errors import blamed_on
from saves.library import library_writer
from saves.opening import read_any
from saves.text import tidy

_MOST_SHOWN = 20


class Pasted(Reading):
    def __init__(self, controller: KeyController, text: str) -> None:
        self.source = Path(controller.words("the-paste"))
        with blamed_on(self.source):
            drafts = read_any(tidy(text))
        self.draft = drafts[0]
        self.fight, facts = encounter.build(self.draft, self.source, controller.library)
        self.remarks = encounter.remarks_among(facts)
        self.system = load_system(self.fight.system)
        self.joins = controller.session is not None and family(controller.system.id) == family(self.system.id)
        words = words_for(controller.language, self.system)
        texts = [words("first-of-several", n=len(drafts))] if len(drafts) > 1 else []
        texts += [words(remark) for remark in self.remarks]
        for creature in self.fight.people[:_MOST_SHOWN]:
            texts += ["", creature.name, *(f"  {line}" for line in stat_lines(self.system, creature, words))]
        if (unshown := len(self.fight.people) - _MOST_SHOWN) > 0:
            texts += ["", words("and-more", n=unshown)]
        title = words(
            "check-title", name=str(self.source), system=say(f"system-{self.system.id}"), n=len(self.fight.people)
        )
        super().__init__(controller, title, texts)

    def press(self, key: str) -> None:
        controller = self.controller
        if key == "enter" and self.joins:
            controller.play(Command(Verb("add", self._join, acts=False), controller.actor, {}))
        elif key == "enter" or by_position(key) == "n":
            opening.begin(controller, self.draft, self.source)
        elif by_position(key) == "k":
            controller.tell(*library_writer.keep_creatures(self.system, controller.library, self.fight.people))
        else:
            super().press(key)

    def _join(self, table: Table, _: Id | None) -> None:
        entries = [
            (write_creature(self.system, table.library, creature, creature.side), creature.side)
            for creature in self.fight.people
        ]
        roster.join(table, [roster.read_entry(table, entry, side, any_side=True) for entry, side in entries])
        for remark in self.remarks:
            table.log_secret("just", what=remark)

    def scene(self) -> Scene:
        first = [("enter", "hint-add"), ("n", "hint-new-fight")] if self.joins else [("enter", "hint-new-fight")]
        return super().scene()._replace(hints=[*first, ("k", "hint-keep"), *self.hints])
