"""Opening the start screen, which a fight that is named on the command line never has to load."""

from pathlib import Path

from app.input.controller import KeyController
from app.screens.page_mode import PageMode, View

EXAMPLES = Path(__file__).parent.parent / "examples"
# Each example's file name, and its game.
EXAMPLE_SYSTEMS = {
    "ford": "5e",
    "dragon": "5e",
    "ambush": "pathfinder",
    "cellar": "pathfinder-beginner",
    "camp": "gurps",
    "mill": "5e-2024",
}


def show_start(controller: KeyController) -> None:
    """Over an open fight, Esc goes back to that."""

    def make_screen() -> View:
        from app.screens.start_page import StartPage

        return StartPage(controller, EXAMPLES, EXAMPLE_SYSTEMS)

    controller.modes[1 if controller.session else 0 :] = [PageMode(controller, make_screen)]
