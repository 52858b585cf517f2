"""The log of bugs, in the user's folder."""

import os
import traceback
from datetime import datetime

from app import __version__
from rules.text.phrase import Phrase, say
from saves.errors import os_problem
from saves.files import home

_MOST_LOG_BYTES = 1_000_000


def logged(message: str, error: Exception) -> Phrase:
    """Write the traceback to the log, and give `message` with the error and where to find the rest."""
    path = home() / "bugs.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_LOG_BYTES:
            os.replace(path, path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            print(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} fracas {__version__}", file=file)
            traceback.print_exception(error, file=file)
        details = say("bug-logged", path=str(path))
    except OSError as failure:
        details = say("bug-not-logged", path=str(path), problem=os_problem(failure))
    return say(message, error=f"{type(error).__name__}: {error}"[:200], details=details)
