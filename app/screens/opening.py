"""Bringing a fight to the screen: from a save, from a file, or from nothing."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from app.input.controller import KeyController
from app.input.home import Home
from app.session import Session
from rules.core.fight import Fight
from rules.text.phrase import BadInput, say
from saves.encounters.encounter import Draft, build, party_named_in, system_of
from saves.encounters.party import Party
from saves.encounters.party_record import has_records
from saves.errors import FileError, blamed_on
from saves.files import file_stem, unused_path
from saves.journal import reading, recent, save_file
from saves.journal.journal import Journal
from saves.journal.lines import SUFFIX
from saves.journal.moves import went_on_in
from saves.journal.save_file import SaveFile
from saves.opening import read_file

Way = tuple[str, Callable[[], object], str]  # one answer to a question: its label, what it does, and a remark


def _ask(controller: KeyController, question: str, ways: Sequence[Way]) -> None:
    from app.screens.list_page import Entry, choose_from

    choose_from(controller, question, [Entry(*way) for way in ways])


def _seat(controller: KeyController, journal: Journal, file: SaveFile) -> None:
    if controller.session:
        controller.session.close()
        controller.tell(*controller.session.take_notices())
    controller.session = Session(journal, controller.library, file, controller.seed)
    controller.session.dice_settings = controller.settings.dice_settings
    controller.modes = [Home(controller)]
    controller.refused = controller.selected = controller.stand_in = None
    controller.tell(*controller.session.take_notices())


def _check_may_leave(controller: KeyController) -> None:
    if controller.catch_up() and controller.live.problem:
        raise BadInput("leave-unsaved")


def resume(controller: KeyController, path: Path) -> None:
    if controller.session and controller.session.file and controller.session.file.path == Path(os.path.realpath(path)):
        del controller.modes[1:]
    else:
        _check_may_leave(controller)
        journal, file = save_file.reopen(path)
        _seat(controller, journal, file)
        mark = recent.ENDED if journal.fight.ended else ""
        recent.remember(file.path, journal.fight.name or file.path.stem, mark=mark)
    if has_records():
        _follow_the_party(controller)


def _follow_the_party(controller: KeyController) -> None:
    from app.screens import parties

    try:
        parties.follow(controller)
    except FileError as error:  # the fight has all that it needs without its party's file
        controller.tell(error.phrase)


def _party_of(controller: KeyController, draft: Draft, file: Path) -> Party | None:
    named = party_named_in(draft, file)
    with blamed_on(file):
        return Party(named, controller.library, system=system_of(draft.keys)) if named else None


def begin(controller: KeyController, draft: Draft, file: Path, source: str = "") -> None:
    _check_may_leave(controller)
    fight, facts = build(
        draft, file, controller.library, controller.settings.dice_settings, Random(controller.seed).getrandbits(64)
    )
    party, journal = _party_of(controller, draft, file), Journal.begin(fight, facts)
    path = unused_path(recent.fights_folder(), file_stem(fight.name or file.stem), SUFFIX)
    save = save_file.create(path, journal)
    _seat(controller, journal, save)
    recent.remember(save.path, fight.name or save.path.stem, source, names_a_party=party is not None)
    if party:
        controller.tell(*party.problems)
        party.enter(journal, save.path, source)


def _unfinished(controller: KeyController, source: str) -> tuple[Path, Fight] | None:
    """The last fight that was played from this file, unless it has ended."""
    for fight in recent.recent_fights():
        save = Path(fight.save)
        if fight.source != source or fight.state == recent.PREPARED or not reading.was_played(save):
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
    ways = [
        (str(draft.keys.get("name", number)), partial(begin, controller, draft, path, source), "")
        for number, draft in enumerate(drafts, 1)
    ]
    _ask(controller, "ask-encounter", ways)


def _replay(controller: KeyController, path: Path, source: str, encoding: str | None) -> Callable[[], None] | None:
    """If this is the party's last fight, it can be played again in place of that go."""
    if not any(fight.source == source and fight.names_a_party for fight in recent.recent_fights()):
        return None
    try:
        draft = read_file(path, encoding)[0]
        party = _party_of(controller, draft, path)
    except FileError:  # beginning it tells why, and resuming does not need the file
        return None
    last_go = party.last_go_at(source) if party else None
    if party is None or last_go is None:
        return None

    def replay() -> None:
        _check_may_leave(controller)
        build(draft, path, controller.library)  # the last go counts still if the file cannot be opened
        party.disown(last_go)
        begin(controller, draft, path, source)

    return replay


def _open_save(controller: KeyController, path: Path) -> None:
    """A file that play has left may be opened by mistake, or as a point to go back to."""
    later = went_on_in(path)
    if later is None or not path.exists():
        resume(controller, later or path)
        return
    ways = [
        (controller.words("resume-it"), partial(resume, controller, later), str(later)),
        (controller.words("open-older"), partial(resume, controller, path), path.name),
    ]
    _ask(controller, "ask-which-copy", ways)


def open_path(controller: KeyController, path: Path, encoding: str | None = None) -> None:
    if reading.is_save(path) or went_on_in(path):
        _open_save(controller, path)
        return
    words, source, encoding = controller.words, os.path.realpath(path), encoding or controller.settings.encoding
    begin_anew = partial(_begin_from, controller, path, source, encoding)
    ways: list[Way] = []
    if unfinished := _unfinished(controller, source):
        save, fight = unfinished
        reached = words(say("round-begins", round=fight.round) if fight.started else say("clock-before"))
        ways.append((words("resume-it"), partial(resume, controller, save), f"{fight.name} · {reached}"))
    if replay := _replay(controller, path, source, encoding):
        ways.append((words("replay"), replay, words("replay-remark")))
        ways.append((words("fight-once-more"), begin_anew, words("fight-once-more-remark")))
    elif unfinished:
        ways.append((words("begin-anew"), begin_anew, words("old-one-stays")))
    if ways:
        _ask(controller, "ask-resume" if unfinished else "ask-replay", ways)
    else:
        begin_anew()
