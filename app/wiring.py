"""What the key controller can open. It lies above the screens, which need the controller themselves.

Each screen is imported when it is opened, as the first paint needs none of them.
"""

from app.input.asking import Asking
from app.input.controller import KeyController, ScreenAction, Wiring
from app.input.home import act_out_of_turn, overrule
from app.input.shortcuts import SHORTCUTS
from app.screens.start import show_start


def _command_line(controller: KeyController) -> None:
    from app.input.command_line import CommandLine

    controller.push(CommandLine(controller))


def _edit_creature(controller: KeyController) -> None:
    from app.screens.form import edit

    edit(controller)


def _new_creature(controller: KeyController) -> None:
    from app.screens.form import create

    create(controller)


def _inspect_creature(controller: KeyController) -> None:
    from app.screens.reading import inspect

    inspect(controller)


def _add_creature(controller: KeyController) -> None:
    from app.screens.bestiary import open_bestiary

    open_bestiary(controller, stays=False)


def _browse_bestiary(controller: KeyController) -> None:
    from app.screens.bestiary import open_bestiary

    open_bestiary(controller, stays=True)


def _library(controller: KeyController) -> None:
    from app.screens.library_page import open_library

    open_library(controller)


def _add_party(controller: KeyController) -> None:
    from app.screens.building import add_party

    add_party(controller)


def _new_fight(controller: KeyController) -> None:
    from app.screens.building import new_fight

    new_fight(controller)


def _summary(controller: KeyController) -> None:
    from app.screens.ending import show_summary

    show_summary(controller)


def _save_as(controller: KeyController) -> None:
    from app.screens.files import save_as

    save_as(controller)


def _export(controller: KeyController) -> None:
    from app.screens.files import export

    export(controller)


def _open_file(controller: KeyController) -> None:
    from app.screens.files import open_file

    open_file(controller)


def _settings(controller: KeyController) -> None:
    from app.screens.settings import show_settings

    show_settings(controller)


def _switch_language(controller: KeyController) -> None:
    from app.screens.settings import switch_language

    switch_language(controller)


def _manual(controller: KeyController) -> None:
    from app.screens.help import show_help

    show_help(controller)


def _show_pasted_file(controller: KeyController, text: str) -> None:
    from app.screens.pasting import show_paste

    show_paste(controller, text)


def _names(controller: KeyController) -> None:
    from app.screens.naming import ask_names

    ask_names(controller)


def _prepare(controller: KeyController) -> None:
    from app.screens.naming import keep_as_prepared

    keep_as_prepared(controller)


def _share(controller: KeyController) -> None:
    from app.screens.sharing import share

    share(controller)


WIRING = Wiring(
    screen_actions={
        **SHORTCUTS,
        "share": ScreenAction("V", _share),
        "overrule": ScreenAction("!", overrule),
        "line": ScreenAction(":", _command_line),
        "out-of-turn": ScreenAction("o", act_out_of_turn),
        "edit": ScreenAction("E", _edit_creature),
        "new-creature": ScreenAction("B", _new_creature),
        "inspect": ScreenAction("i", _inspect_creature),
        "bestiary": ScreenAction("b", _browse_bestiary),
        "library": ScreenAction("", _library),
        "party": ScreenAction("", _add_party),
        "summary": ScreenAction("", _summary),
        "names": ScreenAction("N", _names),
        "prepare": ScreenAction("K", _prepare),
        "home": ScreenAction("S", show_start),
        "save-as": ScreenAction("ctrl+s", _save_as),
        "export": ScreenAction("", _export),
        "open": ScreenAction("ctrl+o", _open_file),
        "new": ScreenAction("", _new_fight),
        "settings": ScreenAction("O", _settings),
        "language": ScreenAction("L", _switch_language),
        "manual": ScreenAction("?", _manual),
        "quit": ScreenAction("q", lambda controller: controller.quit()),
    },
    verb_screens={"add": _add_creature, "set": _edit_creature},
    question_mode=Asking,
    show_pasted_file=_show_pasted_file,
)
