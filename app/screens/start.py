"""The start screen: recent fights, a new one, a file, or an example."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from app.input import actions
from app.input.controller import KeyController
from app.screens import opening
from app.screens.base import Entry, ListPage
from saves.journal.recent import Recent, recent_fights
from saves.text import OWN_ENCODING

EXAMPLES = Path(__file__).parent.parent / "examples"
# Each example's file name, and its game.
EXAMPLE_SYSTEMS = {
    "ford": "5e",
    "dragon": "5e",
    "ambush": "pathfinder",
    "cellar": "pathfinder-beginner",
    "camp": "gurps",
}
_ACTIONS = {"n": "new", "o": "open", "O": "settings", "L": "language", "?": "manual", "q": "quit"}


class Start(ListPage):
    title = "pane-start"
    hints = (("↑↓", "hint-choose"), ("enter", "hint-confirm"), ("?", "hint-help"), ("q", "hint-quit"))

    @cached_property
    def _recent(self) -> list[Recent]:
        return recent_fights()

    def entries(self) -> Sequence[Entry]:
        controller, words = self.controller, self.controller.words
        entries = [
            Entry(
                words("resume-named", name=fight.name),
                partial(opening.resume, controller, Path(fight.save)),
                Path(fight.save).name,
                key,
            )
            for key, fight in zip("r6789", self._recent, strict=False)
        ]
        for number, (name, system) in enumerate(EXAMPLE_SYSTEMS.items(), 1):
            label, _, detail = words(f"sample-{name}").partition(": ")
            path = EXAMPLES / f"{name}.{controller.language}.yaml"
            entries.append(
                Entry(
                    label,
                    partial(
                        opening.open_path,
                        controller,
                        path if path.exists() else EXAMPLES / f"{name}.en.yaml",
                        OWN_ENCODING,
                    ),
                    f"{words(f'system-{system}')}: {detail}",
                    str(number),
                )
            )
        for key, name in _ACTIONS.items():
            label, _, detail = words(f"do-{name}").partition(": ")
            entries.append(Entry(label, partial(actions.start, controller, name), detail, key))
        return entries

    def notes(self) -> Sequence[str]:
        return [self.controller.words("start-note")]

    def press(self, key: str) -> None:
        super().press({"ctrl+o": "o", ",": "?"}.get(key, key))

    def paste(self, text: str) -> None:
        from app.screens.pasting import Pasted

        self.controller.push(Pasted(self.controller, text))


def show_start(controller: KeyController) -> None:
    controller.modes = [Start(controller)]
