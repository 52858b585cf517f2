"""The one error that reading or writing a file raises."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rules.text.phrase import BadInput, Phrase, say


class FileError(Exception):
    """Names the file, the line if there is one, and the cause."""

    def __init__(self, file: object, problem: Phrase, line: int | None = None) -> None:
        super().__init__(f"{file}:{line}: {problem.id} {problem.args}")
        self.phrase = say("file-line-error" if line else "file-error", file=str(file), line=line, problem=problem)
        self.problem = problem
        self.system: str | None = None  # whose words the problem is in


def some_of(items: Sequence[object], most: int = 5) -> list[object]:
    """A list that is short enough for a message, and says so if it is not all."""
    return [*items[:most], say("and-more", n=len(items) - most)] if len(items) > most else list(items)


def os_problem(error: OSError) -> Phrase:
    known = {FileNotFoundError: "no-such-file", IsADirectoryError: "is-a-folder", PermissionError: "no-permission"}
    return say(known.get(type(error), "just"), what=error.strerror or str(error))


@contextmanager
def blamed_on(file: object, system: str | None = None) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        failure = FileError(file, error.phrase, error.line)
        failure.system = system
        raise failure from None
    except OSError as error:
        raise FileError(file, os_problem(error)) from None
