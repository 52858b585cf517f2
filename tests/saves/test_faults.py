import errno
import os
import shutil
from pathlib import Path

import pytest

from app.session import Session
from saves.errors import FileError
from saves.journal import reading, save_file
from saves.library.bestiary import Bestiary
from tests.playing import Game, Screen, example

SMALL = "party: [{name: Ann, hp: 90, initiative: 2}]\nfoes: [{name: Тень, hp: 90, initiative: 1}]"
PATH = Path("fights/one.fracas")


@pytest.fixture
def game():
    game = Game(SMALL)
    game.session.save_as(PATH)
    game.fights = [game.session.fight]
    for line in ("start", "damage Ann 1", "undo", "redo", "damage Тень 2"):
        game.do(line)
        game.fights.append(game.session.fight)
    yield game
    game.session.close()


def reopened(game, path=PATH):
    game.session.close()
    journal, file = save_file.reopen(path)
    game.session = Session(journal, Bestiary(), file)
    return told(game)


def told(game):
    return [notice.id for notice in game.session.take_notices()]


def on_disk(game):
    return reading.look(game.session.file.path).journal.fight


def test_a_save_cut_at_any_byte_opens_to_a_whole_action(game):
    data = PATH.read_bytes()
    start = len(b"\n".join(data.split(b"\n")[:2]))
    for end in range(start, len(data) + 1):
        whole_lines = data[: end + 1].count(b"\n")
        assert reading.read(data[:end], PATH).journal.fight == game.fights[whole_lines - 2]


def test_play_goes_on_after_a_torn_line(game):
    game.session.close()
    PATH.write_bytes(PATH.read_bytes()[:-20])
    assert reopened(game) == ["save-torn"]
    game.do("damage Ann 7")
    assert reopened(game) == []
    assert (game["Ann"]["hp"], game["Тень"]["hp"]) == (82, 90)


def test_a_flipped_bit_opens_what_came_before_and_leaves_the_file_alone(game):
    game.session.close()
    lines = PATH.read_bytes().split(b"\n")
    lines[3] = lines[3].replace(b"89", b"88")
    PATH.write_bytes(damaged := b"\n".join(lines))
    assert reopened(game) == ["save-damaged"]
    assert game.session.fight == game.fights[1]
    game.do("next")
    assert PATH.read_bytes() == damaged and on_disk(game) == game.session.fight


def test_no_flipped_bit_gives_a_fight_that_never_was(game):
    data = PATH.read_bytes()
    for at in range(len(b"\n".join(data.split(b"\n")[:2])) + 1, len(data)):
        flipped = data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]
        assert reading.read(flipped, PATH).journal.fight in game.fights


@pytest.mark.skipif(os.name != "posix", reason="it needs a limit on file size")
def test_a_short_write_on_a_full_disk_is_made_good_later(game):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = PATH.stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size + 30, usual[1]))
    try:
        game.do("damage Ann 3", "damage Ann 4")
        problem = game.session.problem
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert problem and PATH.stat().st_size == size + 30
    game.do("damage Ann 5")
    assert game.session.problem is None
    assert reopened(game) == [] and game["Ann"]["hp"] == 77


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES, errno.ENOSPC])
def test_a_folder_that_cannot_be_written_warns_and_is_caught_up(code, monkeypatch):
    real = Path.open

    def refusing(path, mode="r", *args, **more):
        if "fights" in path.parts and mode != "rb":
            raise OSError(code, os.strerror(code))
        return real(path, mode, *args, **more)

    monkeypatch.setattr(Path, "open", refusing)
    screen = Screen(example("ford")).press(" dd5<enter>")
    assert "NOT SAVED" in screen.lines[0] and screen["Orc"]["hp"] == 10
    assert not screen.press("q").controller.finished
    monkeypatch.setattr(Path, "open", real)
    screen.press(" ")
    assert "NOT SAVED" not in screen.text and on_disk(screen) == screen.session.fight


@pytest.mark.parametrize("delete", [PATH.unlink, lambda: shutil.rmtree(PATH.parent)])
def test_a_deleted_save_is_written_again(game, delete):
    delete()
    game.do("next")
    fight = game.session.fight
    assert reopened(game) == [] and game.session.fight == fight


def test_a_second_writer_is_refused_and_a_reader_is_not(game):
    with pytest.raises(FileError, match="save-in-use"):
        save_file.reopen(PATH)
    assert on_disk(game) == game.session.fight


def test_undo_and_redo_survive_a_restart(game):
    game.do("undo")
    reopened(game)
    game.do("undo", "undo")
    assert game.session.fight == game.fights[0]
    reopened(game)
    game.do("redo", "redo", "redo")
    assert game.session.fight == game.fights[-1]


def test_a_newer_version_is_refused_by_name(game):
    PATH.write_bytes(PATH.read_bytes().replace(b'"fracas":2', b'"fracas":3'))
    with pytest.raises(FileError, match="save-too-new"):
        reading.look(PATH)


@pytest.mark.parametrize("line", range(2, 6))
@pytest.mark.parametrize("how", ["lost", "doubled", "swapped"])
def test_a_line_out_of_place_opens_what_came_before_with_a_notice(game, how, line):
    game.session.close()
    lines = PATH.read_bytes().splitlines(keepends=True)
    this, following = lines[line : line + 2]
    lines[line : line + 2] = {"lost": [following], "doubled": [this, this, following], "swapped": [following, this]}[
        how
    ]
    PATH.write_bytes(damaged := b"".join(lines))
    assert reopened(game) == ["save-damaged"]
    assert game.session.fight == game.fights[line - 1 if how == "doubled" else line - 2]
    game.do("damage Ann 9")
    assert PATH.read_bytes() == damaged and on_disk(game) == game.session.fight


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data + b"\n",
        lambda data: data[:-1],
        lambda data: data.splitlines(keepends=True)[0] + data,
    ],
    ids=["crlf", "bom", "blank line", "no last line end", "header doubled"],
)
def test_a_change_that_loses_nothing_opens_whole_and_plays_on_in_place(game, change):
    game.session.close()
    PATH.write_bytes(change(PATH.read_bytes()))
    assert reopened(game) == [] and game.session.fight == game.fights[-1]
    game.do("damage Ann 9", "damage Ann 1")
    assert reopened(game) == [] and game["Ann"]["hp"] == 79


@pytest.mark.parametrize("finish", ["catch_up", "close"])
@pytest.mark.parametrize("harm", [PATH.unlink, lambda: os.truncate(PATH, 300), lambda: shutil.rmtree(PATH.parent)])
def test_a_save_that_is_deleted_or_cut_is_whole_again_with_no_further_action(game, harm, finish):
    harm()
    getattr(game.session, finish)()
    assert told(game) == ["save-rewritten"]
    assert reading.look(PATH).journal.fight == game.fights[-1]


def change_a_byte():
    """In the last action: the header's identity and the checksums differ from run to run."""
    with PATH.open("r+b") as file:
        file.seek(PATH.read_bytes().rindex(b"[88]") + 1)
        file.write(b"7")


def test_a_byte_changed_in_an_open_save_loses_no_later_action(game):
    change_a_byte()
    changed = PATH.read_bytes()
    game.do("damage Ann 9")
    assert told(game) == ["save-moved"] and PATH.read_bytes() == changed
    assert reopened(game) == ["save-followed"]
    assert (game.session.file.path.name, game["Ann"]["hp"]) == ("one-2.fracas", 80)


def test_a_change_that_keeps_the_size_and_the_time_is_found_on_closing(game):
    before = PATH.stat()
    change_a_byte()
    os.utime(PATH, ns=(before.st_atime_ns, before.st_mtime_ns))
    game.do("damage Ann 9")
    game.session.close()
    assert told(game) == ["save-moved"] and on_disk(game) == game.session.fight


def test_a_save_that_is_only_touched_or_copied_back_stays_in_use(game):
    os.replace(shutil.copy(PATH, "copy"), PATH)
    game.do("next")
    os.utime(PATH, (1, 1))
    game.do("next")
    assert told(game) == [] and reading.look(PATH).journal.fight == game.session.fight
