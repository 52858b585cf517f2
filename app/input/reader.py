"""Reading keys and pastes from a terminal, however its bytes are split between reads.

Textual's own parser joins Esc to the key after it, so that Esc Enter confirms. It plays a sequence that is late or
unknown as keys, and waits for ever for the end of a paste. So it is given only whole sequences, one at a time.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto

from textual import events
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, FOCUSIN, XTermParser
from textual.message import Message

_ESC = "\x1b"
# How long a silence, in seconds, settles each doubt.
_ESC_WAIT = 0.03  # the Esc key, or the first byte of a sequence
_INTRODUCER_WAIT = 0.5  # Esc and then `[` or `O`, or the first two bytes of one
_STALL_WAIT = 1.0  # a slow link, or a rest that will never come

_WHOLE = re.compile(
    r"""\x1b(?:
        \[\[[A-E]                          # F1 to F5 on the Linux console
      | \[M[^\x1b]{3}                      # a click, in the oldest mouse protocol
      | \[[0-9]+\$                         # a shifted key of rxvt
      | \[(?!M|\[)[0-?]*[ -/]*[@-~]        # a control sequence of ECMA-48
      | O[A-DFHMP-Sa-djkm-y]               # an arrow, F1 to F4, or the keypad
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(r"\x1b(?:\[(?:\[|M[^\x1b]{0,2}|[0-?]*[ -/]*)|O)?")
_AFTER_ESC = re.compile(r"\[|O[A-DFH]")  # more likely the rest of a sequence than keys pressed just after Esc
_ALTERNATE_KEYS = re.compile(r"(?<=\[)([0-9]+):[0-9:]*")  # of the kitty protocol; Textual cannot read them
_CTRL_C = re.compile(r"(?:\x03|\x1b\[(?:99|1089);(?:5|69|133|197)u)\Z")  # kitty adds the layout and the lock keys
_LONGEST_MARK = 16  # an end mark or a Ctrl+C
_LONGEST_SEQUENCE = 32  # Textual plays a longer one as keys
_MOST_TYPED = 32  # more characters than this at once, after a paste that stalled, are the rest of it


class _State(Enum):
    KEYS = auto()
    AFTER_ESC = auto()  # Esc was just played, and may yet prove to have begun a sequence
    PASTE = auto()
    STALLED_PASTE = auto()  # a paste was given up on, and may yet go on


class InputReader:
    """Give it what is read with `feed`. Call `silence` when nothing has come for `patience` seconds."""

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._state = _State.KEYS
        self._held = ""  # read, but not yet understood
        self._pasted: list[str] = []
        self._esc_was_played = False  # the one that `_held` begins with

    @property
    def patience(self) -> float | None:
        """None while no silence would change anything."""
        match self._state:
            case _State.PASTE:
                return _ESC_WAIT if _CTRL_C.search(self._held) else _STALL_WAIT
            case _State.STALLED_PASTE:
                return _ESC_WAIT if self._held else None
            case _State.AFTER_ESC:
                return _STALL_WAIT
        # Nobody types more of a sequence than this, so the rest of a longer one is awaited however late it is.
        return {_ESC: _ESC_WAIT, _ESC + "[": _INTRODUCER_WAIT, _ESC + "O": _INTRODUCER_WAIT}.get(self._held)

    def feed(self, text: str) -> list[Message]:
        if not text:
            return []
        self._held += text
        if self._state is _State.AFTER_ESC:
            self._state = _State.KEYS
            if _AFTER_ESC.match(text):
                self._held, self._esc_was_played = _ESC + text, True
        elif self._state is _State.STALLED_PASTE:
            if BRACKETED_PASTE_END not in self._held and len(_WHOLE.sub("", self._held)) <= _MOST_TYPED:
                return []
            self._state = _State.PASTE
        return list(self._read())

    def silence(self) -> list[Message]:
        if self.patience is None:
            return []
        held, self._held = self._held, ""
        match self._state:
            case _State.PASTE if _CTRL_C.search(held):
                self._state = _State.KEYS
                self._pasted.clear()
                return [events.Key("ctrl+c", None)]
            case _State.PASTE:
                return self._give_up_paste(held)
            case _State.STALLED_PASTE | _State.AFTER_ESC:
                self._state = _State.KEYS
                return self.feed(held)
        if held == _ESC:
            self._state = _State.AFTER_ESC
        return [*self._escape(), *self._characters(held[1:])]

    def _give_up_paste(self, held: str) -> list[Message]:
        """What has come is taken as the paste, less any arrows and mouse reports that came while it was awaited."""
        text, self._pasted = _WHOLE.sub("", "".join([*self._pasted, held])), []
        last_esc = text.rfind(_ESC)
        if last_esc >= 0 and BRACKETED_PASTE_END.startswith(text[last_esc:]):  # it stalled within its end mark
            self._state, self._held, self._esc_was_played = _State.KEYS, text[last_esc:], True
            return list(_paste(text[:last_esc]))
        self._state = _State.STALLED_PASTE
        return list(_paste(text))

    def _read(self) -> Iterator[Message]:
        while self._held:
            before = self._held
            yield from self._read_paste() if self._state is _State.PASTE else self._read_keys()
            if self._held == before:
                return

    def _read_paste(self) -> Iterator[Message]:
        text, end_mark, rest = self._held.partition(BRACKETED_PASTE_END)
        if not end_mark:
            self._pasted.append(text[:-_LONGEST_MARK])
            self._held = text[-_LONGEST_MARK:]
            return
        yield from _paste("".join([*self._pasted, text]))
        self._state, self._held, self._pasted = _State.KEYS, rest, []

    def _read_keys(self) -> Iterator[Message]:
        held = self._held
        if whole := _WHOLE.match(held):
            self._held, self._esc_was_played = held[whole.end() :], False
            if whole[0] == BRACKETED_PASTE_START:
                self._state = _State.PASTE
            else:
                yield from self._sequence(whole[0])
        elif not (begun := _BEGUN.match(held)):
            characters = held.partition(_ESC)[0]
            self._held = held[len(characters) :]
            yield from self._characters(characters)
        elif begun[0] == held:
            return
        elif len(begun[0]) > 2:  # broken off by a key
            self._held, self._esc_was_played = held[begun.end() :], False
        else:
            self._held = held[1:]
            yield from self._escape()

    def _escape(self) -> Iterator[Message]:
        if not self._esc_was_played:
            yield events.Key("escape", _ESC)
        self._esc_was_played = False

    def _characters(self, text: str) -> list[Message]:
        return list(self._parser.feed(text)) if text else []  # it takes an empty text for the end of input

    def _sequence(self, sequence: str) -> list[Message]:
        """Nothing, for one that Textual does not know."""
        sequence = _ALTERNATE_KEYS.sub(r"\1", sequence)
        if len(sequence) > _LONGEST_SEQUENCE:
            return []
        try:
            messages = list(self._parser.feed(sequence))
            list(self._parser.feed(FOCUSIN))  # a known sequence flushes out whatever the parser still holds
        except (ValueError, OverflowError):  # a number that is no key, which ends the parser
            self._parser = XTermParser()
            return []
        return messages


def _paste(text: str) -> Iterator[Message]:
    """A start mark within it is that of a second paste, after one with no end."""
    if text := text.replace(BRACKETED_PASTE_START, "").replace("\0", ""):
        yield events.Paste(text)
