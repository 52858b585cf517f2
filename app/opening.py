"""Bringing a fight to the desk: from a save, from a file, or from nothing."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from app.input.controller import KeyController
from app.input.home import Home
from app.screens.base import Chooser, Entry
from app.session import Session
from rules.text.phrase import BadInput, Phrase, say
from saves import settings
from saves.encounters.encounter import Draft, build
from saves.errors import FileError
from saves.files import file_stem, unused_path
from saves.journal import journal, save_file
from saves.journal.journal import Journal
from saves.journal.save_file import SaveFile
from saves.opening import read_file


def show_start(controller: KeyController) -> None:
    from app.screens.start import Start

    controller.modes = [Start(controller)]


def _seat(controller: KeyController, history: Journal, file: SaveFile, source: str, notices: Sequence[Phrase]) -> None:
    if controller.session:
        controller.session.close()
    controller.session = Session(history, controller.library, file, controller.seed)
    controller.session.dice_settings = controller.settings.dice_settings
    controller.modes = [Home(controller)]
    controller.refused = controller.selected = controller.stand_in = None
    controller.log_back = 0
    controller.tell(*notices, *controller.library.problems)
    settings.remember(file.path, history.fight.name or file.path.stem, source)


def _check_may_leave(controller: KeyController) -> None:
    if controller.catch_up() and controller.live.problem:
        raise BadInput("leave-unsaved")


def resume(controller: KeyController, path: Path) -> None:
    if controller.session and controller.session.file and controller.session.file.path == Path(os.path.realpath(path)):
        del controller.modes[1:]
        return
    _check_may_leave(controller)
    history, file, notices = save_file.reopen(path)
    _seat(controller, history, file, "", notices)


def begin(controller: KeyController, draft: Draft, file: Path, source: str = "") -> None:
    _check_may_leave(controller)
    fight, facts = build(
        draft, file, controller.library, controller.settings.dice_settings, Random(controller.seed).getrandbits(64)
    )
    history = Journal.begin(fight, facts)
    path = unused_path(settings.fights_folder(), file_stem(fight.name or file.stem), journal.SUFFIX)
    _seat(controller, history, save_file.create(path, history.lines), source, ())


def _unfinished(source: str) -> tuple[Path, Journal] | None:
    for recent in settings.recent_fights():
        if recent.source == source and save_file.was_played(Path(recent.save)):
            with suppress(FileError):
                history = save_file.look(Path(recent.save)).journal
                if history.done:
                    return None if history.fight.ended else (Path(recent.save), history)
    return None


def _begin_from(controller: KeyController, path: Path, source: str) -> None:
    drafts = read_file(path)
    if len(drafts) == 1:
        begin(controller, drafts[0], path, source)
        return
    entries = [
        Entry(str(one.keys.get("name", number)), partial(begin, controller, one, path, source))
        for number, one in enumerate(drafts, 1)
    ]
    controller.push(Chooser(controller, "ask-encounter", entries))


def open_path(controller: KeyController, path: Path) -> None:
    if save_file.is_save(path):
        resume(controller, path)
        return
    source = os.path.realpath(path)
    if (found := _unfinished(source)) is None:
        _begin_from(controller, path, source)
        return
    fight, words = found[1].fight, controller.words
    reached = words(say("round-begins", round=fight.round) if fight.started else say("clock-before"))
    entries = [
        Entry(words("resume-it"), partial(resume, controller, found[0]), f"{fight.name} · {reached}"),
        Entry(words("begin-anew"), partial(_begin_from, controller, path, source), words("old-one-stays")),
    ]
    controller.push(Chooser(controller, "ask-resume", entries))
