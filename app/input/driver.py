"""Textual's POSIX driver, reading through `InputReader`."""

import codecs
import os
from select import select

from textual.drivers.linux_driver import LinuxDriver

from app.input.reader import InputReader

_POLL = 0.1  # seconds between checks of whether the app is closing


class PosixDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        """Textual's own loop notices a silence only every 100 ms, and dies on a byte that is not UTF-8."""
        reader, decode = InputReader(), codecs.getincrementaldecoder("utf-8")("replace").decode
        silent_for = 0.0
        while not self.exit_event.is_set():
            patience = reader.patience
            wait = _POLL if patience is None else min(_POLL, patience - silent_for)
            if select([self.fileno], [], [], wait)[0]:
                if not (data := os.read(self.fileno, 4096)):
                    return
                messages, silent_for = reader.feed(decode(data)), 0.0
            elif patience is not None and wait < patience - silent_for:
                messages, silent_for = [], silent_for + wait
            else:
                messages, silent_for = reader.silence(), 0.0
            for message in messages:
                self.process_message(message)
