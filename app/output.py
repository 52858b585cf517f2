"""Standard output and standard error, either of which may fail."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from rules.text.phrase import Phrase
from rules.text.wording import Words
from saves.errors import os_problem


class OutputFailed(Exception):
    def __init__(self, error: OSError) -> None:
        super().__init__(error)
        self.problem = os_problem(error)
        self.reader_left = isinstance(error, BrokenPipeError)


def emit(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        with suppress(OSError):  # or Python would try again, and complain, as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise OutputFailed(error) from None


def report(words: Words, notices: Iterable[Phrase]) -> None:
    with suppress(OSError):
        for notice in notices:
            print(words(notice), file=sys.stderr)
