"""The whole menu, with a filter."""

from app.input import actions
from app.input.base import Mode, clicked, matching, moved
from app.input.controller import KeyController
from app.input.scene import Field, Scene
from rules.text.phrase import BadInput
from widgets.listing import Item, Listing


class WholeMenu(Mode):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        named = {action.name: action for action in actions.named_actions(controller)}
        own = [
            action if action.move and action.move.given else named.pop(action.name, action)
            for action in actions.own_actions(controller, controller.context())
        ]
        self.actions = own + list(named.values())
        self.field = Field()
        self.cursor: int | None = None  # so that a stray Enter, pressed twice, starts nothing

    def _shown(self) -> list[actions.MenuAction]:
        return matching(
            self.field.text,
            self.actions,
            lambda action: (action.label,) if action.move and action.move.given else (action.label, action.name),
        )

    def press(self, key: str) -> None:
        shown = self._shown()
        index = self.cursor if key == "enter" and shown else clicked(key, len(shown))
        if index is not None:
            self.controller.pop()
            shown[index].start()
        elif key in ("escape", "enter"):
            self.controller.pop()
            if key == "enter" and self.field.text:
                raise BadInput("no-such-command", word=self.field.text[:40])
        elif (cursor := moved(self.cursor, key, len(shown))) is not None:
            self.cursor = cursor
        elif key == " " and not self.field.text:
            self.controller.pop()
            self.controller.mode.press(key)
        elif self.field.edit(key):
            self.cursor = 0 if self.field.text else None

    def scene(self) -> Scene:
        controller, shown = self.controller, self._shown()
        notes = [shown[self.cursor].detail] if shown and self.cursor is not None else []

        def item(index: int) -> Item:
            found = actions.as_checked_item(controller, shown[index], controller.context())
            is_help = not ((move := shown[index].move) and move.given)
            return found._replace(key=found.key if len(found.key) < 4 else "", detail="" if is_help else found.detail)

        menu = Listing(controller.words("pane-menu"), [Item("", "")] * len(shown), cursor=self.cursor, complete=item)
        menu = menu._replace(if_empty=controller.words("none-matches"))
        return Scene(
            prompt=controller.words("ask-filter"),
            field=self.field,
            notes=notes,
            hints=[("↑↓", "hint-choose"), ("enter", "hint-confirm"), ("escape", "hint-back")],
            menu=menu,
        )
