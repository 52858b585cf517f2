"""A creature's whole stat block, on a page of its own."""

from app.input.base import Mode, Scene
from app.input.compose import ask_who
from app.input.controller import KeyController
from rules.core.fight import Id
from rules.views.stat_block import stat_lines
from widgets.log import paragraphs
from widgets.spans import Line, box

_STEPS = {"up": -1, "down": 1, "wheel-up": -2, "wheel-down": 2, "pageup": -10, "pagedown": 10}


class Reading(Mode):
    hints = (("↑↓", "hint-scroll"), ("escape", "hint-back"))

    def __init__(self, controller: KeyController, title: str, texts: list[str]) -> None:
        super().__init__(controller)
        self.title, self.texts, self.top = title, texts, 0

    def press(self, key: str) -> None:
        if key in _STEPS:
            self.top = max(0, self.top + _STEPS[key])
        elif key in ("escape", "enter"):
            self.controller.pop()
        else:
            self.controller.reject(key)

    def _draw(self, width: int, height: int) -> list[Line]:
        pane, self.top = paragraphs(self.title, self.texts, self.top, width - 2, height - 2)
        return box(pane, width, height)

    def scene(self) -> Scene:
        return Scene(hints=self.hints, page=self._draw)


def inspect(controller: KeyController) -> None:
    def show(who: Id) -> None:
        creature = controller.fight[who]
        controller.push(Reading(controller, creature.name, stat_lines(controller.system, creature, controller.words)))

    ask_who(controller, "inspect", show)
