"""How a page, which is an ordinary Textual screen, takes its place among the key controller's modes."""

from collections.abc import Callable

from textual.screen import Screen

from app.input.base import Mode, Scene
from app.input.controller import KeyController


class View(Screen[None]):
    """A screen that draws the controller's state."""

    def __init__(self, controller: KeyController) -> None:
        super().__init__()
        self.controller = controller

    def show(self) -> None:
        """The state may have changed."""


class PageMode(Mode):
    """While it is the last mode, its screen is shown and gets the keys."""

    def __init__(self, controller: KeyController, make_screen: Callable[[], View], *, stays: bool = True) -> None:
        super().__init__(controller)
        self.make_screen, self.stays = make_screen, stays

    def press(self, key: str) -> None:
        return

    def scene(self) -> Scene:
        return Scene()
