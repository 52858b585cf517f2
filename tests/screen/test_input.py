"""Bytes from a terminal, split anywhere: through the reader and Textual's parser, then through a real pty."""

import os
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from app.input.reader import InputReader
from saves.journal import reading
from tests.playing import ROOT

ESC, BEGIN, END = "\x1b", "\x1b[200~", "\x1b[201~"
MEANINGS = {
    "d": ["d"],
    "в": ["в"],
    "\r": ["enter"],
    "\x1b[A": ["up"],
    "\x1bOB": ["down"],
    "\x1b[6~": ["pagedown"],
    "\x1b[1;5C": ["ctrl+right"],
    "\x1b[[A": ["f1"],
    "\x1b[27u": ["escape"],
    "\x1b[100;;100u": ["d"],
    "\x1b[1099::115;5u": ["ctrl+ы"],
    "\x1b[<0;9;4M": ["MouseDown"],
    "\x1b[?2026;2$y": ["TerminalSupportsSynchronizedOutput"],
    "\x1b[I": ["AppFocus"],
    "\x1b\r": ["escape", "enter"],
    "\x1bf": ["escape", "f"],
    "\x1b1": ["escape", "1"],
    "\x1bOL": ["escape", "O", "L"],
    "\x1b\x1b[A": ["escape", "up"],
    f"{BEGIN}dd12\r{END}": ["paste dd12\r"],
    f"{BEGIN}a\x1b[31mb\x03\x1b{END}": ["paste a\x1b[31mb\x03\x1b"],
    f"{BEGIN}{END}": [],
    # Unknown, or beyond Textual's parser.
    END: [],
    "\x1b[?62;4c": [],
    "\x1b[M dd": [],
    "\x1b[97;1:3u": [],
    "\x1b[99999999u": [],
    "\x1b[" + "1;" * 30 + "m": [],
    "\x1b[12\r": ["enter"],
}


def heard(*reads):
    """A number among the reads is a silence of so many seconds."""
    reader, messages = InputReader(), []
    for read in reads:
        if isinstance(read, str):
            messages += reader.feed(read)
            continue
        while reader.patience is not None and read >= reader.patience:
            read -= reader.patience
            messages += reader.silence()
    return [named(message) for message in messages]


def named(message):
    if isinstance(message, events.Paste):
        return f"paste {message.text}"
    return message.key if isinstance(message, events.Key) else type(message).__name__


@pytest.mark.parametrize("text", MEANINGS)
def test_a_sequence_means_the_same_wherever_it_is_split(text):
    for at in range(len(text) + 1):
        assert heard(text[:at], 0.02, text[at:], "x") == [*MEANINGS[text], "x"], at


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(list(MEANINGS))), st.integers(1, 9))
def test_a_stream_means_the_same_in_reads_of_any_size(texts, size):
    stream = "".join(texts)
    reads = [stream[at : at + size] for at in range(0, len(stream), size)]
    assert heard(*reads) == [meaning for text in texts for meaning in MEANINGS[text]]


@pytest.mark.parametrize(
    ("reads", "meaning"),
    [
        ((ESC, 0.05), ["escape"]),
        ((ESC, ESC, 0.05), ["escape", "escape"]),
        ((ESC, 0.05, "\r"), ["escape", "enter"]),
        ((ESC, 0.05, "O"), ["escape", "O"]),
        ((ESC + "O", 1), ["escape", "O"]),
        ((ESC + "[", 1), ["escape", "left_square_bracket"]),
        ((ESC, 0.05, "[", 1, ESC, 0.05), ["escape", "left_square_bracket", "escape"]),
        ((ESC, 5, "[", "A"), ["escape", "left_square_bracket", "A"]),
    ],
)
def test_esc_is_esc_alone_and_before_a_key(reads, meaning):
    assert heard(*reads) == meaning


@pytest.mark.parametrize(
    ("reads", "meaning"),
    [
        ((ESC, 0.3, "[A"), ["escape", "up"]),
        ((ESC, 0.3, "OA"), ["escape", "up"]),
        ((ESC, 0.3, "[", 0.3, "200~dd12\r" + END), ["escape", "paste dd12\r"]),
        ((ESC + "[", 0.3, "A"), ["up"]),
        ((ESC + "[2", 60, "00~dd12\r" + END), ["paste dd12\r"]),
        ((BEGIN + "dd", 0.5, "12\r" + END), ["paste dd12\r"]),
        ((BEGIN + "dd", 60, "12\r", END, "u"), ["paste dd", "paste 12\r", "u"]),
        ((BEGIN + "dd", 60, "12\r" * 20, 60), ["paste dd", "paste " + "12\r" * 20]),
        ((BEGIN + "dd", 60, BEGIN + "12\r" + END, "u"), ["paste dd", "paste 12\r", "u"]),
        ((BEGIN + "dd\x1b[20", 60, "1~u"), ["paste dd", "u"]),
    ],
)
def test_the_late_rest_of_a_sequence_or_a_paste_is_not_played_as_keys(reads, meaning):
    assert heard(*reads) == meaning


def test_a_paste_with_no_end_is_taken_as_it_stands_and_then_keys_work():
    assert heard(BEGIN + "dd12\r", "\x1b[<35;9;4M", 2, "u", 0.05, "U") == ["paste dd12\r", "u", "U"]


@pytest.mark.parametrize("ctrl_c", ["\x03", "\x1b[99;5u"])
def test_ctrl_c_does_not_wait_for_the_end_of_a_paste(ctrl_c):
    assert heard(BEGIN + "dd12\r", ctrl_c, 0.05, "u") == ["ctrl+c", "u"]


@pytest.fixture
def app():
    if os.name != "posix":
        pytest.skip("it needs a pseudo-terminal")
    from tests.pty_app import PtyApp

    Path("fight.yaml").write_text(
        "party: [{name: Ann, hp: 90, initiative: 2}]\nfoes: [{name: Imp, hp: 80, initiative: 1}]"
    )
    program = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from app.cli import main; sys.exit(main())"
    app = PtyApp(sys.executable, "-c", program, "fight.yaml")
    try:
        app.wait_for("Imp")
        app.send(" ")
        app.wait_for("Ann's turn")
        yield app
    finally:
        if not app.has_ended:
            app.kill()


def test_on_a_real_terminal_split_and_unfinished_pastes_play_nothing_and_esc_backs_out(app):
    for reads, shown in [((ESC, "[200~db11\r" + END), ":db11"), ((BEGIN + "db12\r",), ":db12")]:
        for read in reads:
            app.send(read)
            time.sleep(0.01)  # to part the reads; any gap gives the same result
        app.wait_for(shown)
        app.send(ESC)
        app.wait_for("Space next")
    app.send("db7\r")
    app.wait_for("80 → 73")


def test_on_a_real_terminal_ctrl_c_quits_within_a_paste(app):
    app.send(BEGIN + "db12\r\x03")
    assert app.wait_for_exit() == 0


def test_on_a_real_terminal_that_is_too_small_keys_do_not_play(app):
    app.resize(40, 10)
    app.wait_for("needs a terminal")
    app.send(f"db12\r{BEGIN}db13{END}q")
    assert app.wait_for_exit() == 0
    (save,) = Path("home").rglob("*.fracas")
    assert reading.look(save).journal.fight["b"].hp == 80
