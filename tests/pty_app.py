"""A program in a real pseudo-terminal, with its screen emulated. The benchmark uses it too."""

import fcntl
import os
import pty
import select
import signal
import struct
import termios
import time
from contextlib import suppress

import pyte


class PtyApp:
    def __init__(self, *command, size=(80, 24)):
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.has_ended = False
        self.began = time.perf_counter()
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
            environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
            os.execve(command[0], [str(word) for word in command], environment | {"TERM": "xterm-256color"})

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        os.write(self.fd, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def read(self, seconds):
        return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""

    def wait_for(self, wanted, seconds=60):
        deadline = time.monotonic() + seconds
        while wanted not in self.text:
            assert time.monotonic() < deadline, f"{wanted!r} never came:\n{self.text}"
            self.stream.feed(self.read(0.1))

    def wait_for_exit(self, seconds=60):
        """Its exit code."""
        deadline = time.monotonic() + seconds
        while not (ended := os.waitpid(self.pid, os.WNOHANG))[0]:
            assert time.monotonic() < deadline, f"it never ended:\n{self.text}"
            with suppress(OSError):  # the far end has closed
                self.stream.feed(self.read(0.1))
        os.close(self.fd)
        self.has_ended = True
        return os.waitstatus_to_exitcode(ended[1])

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        self.hang_up()

    def hang_up(self):
        os.close(self.fd)
        os.waitpid(self.pid, 0)
        self.has_ended = True
