"""Bringing a fight to the screen: from a save, from a file, or from nothing."""

import os
from functools import partial
from pathlib import Path
from random import Random

from app.input.controller import KeyController
from app.input.home import Home
from app.screens.base import Chooser, Entry
from app.session import Session
from rules.core.fight import Fight
from rules.text.phrase import BadInput, say
from saves.encounters.encounter import Draft, build
from saves.errors import FileError
from saves.files import file_stem, unused_path
from saves.journal import reading, recent, save_file
from saves.journal.journal import Journal
from saves.journal.lines import SUFFIX
from saves.journal.moves import went_on_in
from saves.journal.save_file import SaveFile
from saves.opening import read_file


def _seat(controller: KeyController, journal: Journal, file: SaveFile, source: str = "") -> None:
    if controller.session:
        controller.session.close()
        controller.tell(*controller.session.take_notices())
    controller.session = Session(journal, controller.library, file, controller.seed)
    controller.session.dice_settings = controller.settings.dice_settings
    controller.modes = [Home(controller)]
    controller.refused = controller.selected = controller.stand_in = None
    controller.tell(*controller.session.take_notices())
    recent.remember(file.path, journal.fight.name or file.path.stem, source)


def _check_may_leave(controller: KeyController) -> None:
    if controller.catch_up() and controller.live.problem:
        raise BadInput("leave-unsaved")


def resume(controller: KeyController, path: Path) -> None:
    if controller.session and controller.session.file and controller.session.file.path == Path(os.path.realpath(path)):
        del controller.modes[1:]
        return
    _check_may_leave(controller)
    _seat(controller, *save_file.reopen(path))


def begin(controller: KeyController, draft: Draft, file: Path, source: str = "") -> None:
    _check_may_leave(controller)
    fight, facts = build(
        draft, file, controller.library, controller.settings.dice_settings, Random(controller.seed).getrandbits(64)
    )
    journal = Journal.begin(fight, facts)
    path = unused_path(recent.fights_folder(), file_stem(fight.name or file.stem), SUFFIX)
    _seat(controller, journal, save_file.create(path, journal), source)


def _unfinished(controller: KeyController, source: str) -> tuple[Path, Fight] | None:
    """The last fight that was played from this file, unless it has ended."""
    for save in (Path(fight.save) for fight in recent.recent_fights() if fight.source == source):
        if not reading.was_played(save):
            continue
        try:
            found = reading.look(save)
        except FileError as error:
            controller.tell(error.phrase)
            continue
        if found.journal.done or found.damaged_line:
            return None if found.journal.fight.ended else (save, found.journal.fight)
    return None


def _begin_from(controller: KeyController, path: Path, source: str, encoding: str | None) -> None:
    drafts = read_file(path, encoding)
    if len(drafts) == 1:
        begin(controller, drafts[0], path, source)
        return
    entries = [
        Entry(str(draft.keys.get("name", number)), partial(begin, controller, draft, path, source))
        for number, draft in enumerate(drafts, 1)
    ]
    controller.push(Chooser(controller, "ask-encounter", entries))


def _open_save(controller: KeyController, path: Path) -> None:
    """A file that play has left may be opened by mistake, or as a point to go back to."""
    later = went_on_in(path)
    if later is None or not path.exists():
        resume(controller, later or path)
        return
    entries = [
        Entry(controller.words("resume-it"), partial(resume, controller, later), str(later)),
        Entry(controller.words("open-older"), partial(resume, controller, path), path.name),
    ]
    controller.push(Chooser(controller, "ask-which-copy", entries))


def open_path(controller: KeyController, path: Path, encoding: str | None = None) -> None:
    if reading.is_save(path) or went_on_in(path):
        _open_save(controller, path)
        return
    source = os.path.realpath(path)
    begin_anew = partial(_begin_from, controller, path, source, encoding or controller.settings.encoding)
    if (found := _unfinished(controller, source)) is None:
        begin_anew()
        return
    (save, fight), words = found, controller.words
    reached = words(say("round-begins", round=fight.round) if fight.started else say("clock-before"))
    entries = [
        Entry(words("resume-it"), partial(resume, controller, save), f"{fight.name} · {reached}"),
        Entry(words("begin-anew"), begin_anew, words("old-one-stays")),
    ]
    controller.push(Chooser(controller, "ask-resume", entries))
