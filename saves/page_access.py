"""How the players' page is reached. It is kept, so that one address serves the whole evening."""

import json
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from saves.errors import blamed_on
from saves.files import home, write_whole

USUAL_PORT = 8420
_EVENING_SECONDS = 12 * 3600


class Access(NamedTuple):
    secret: str
    port: int = USUAL_PORT
    lan: bool = False
    on_at: float = 0  # when the app last had the page on

    @property
    def is_still_on(self) -> bool:
        """A restart brings the page back. On another day it is off, and closed to the network."""
        return 0 <= time.time() - self.on_at < _EVENING_SECONDS


def access_path() -> Path:
    return home() / "page.json"


def new_secret() -> str:
    return secrets.token_hex(12)


def stored_access() -> Access | None:
    with suppress(OSError, ValueError, TypeError, KeyError):
        stored = json.loads(access_path().read_bytes())
        access = Access(str(stored["secret"]), int(stored["port"]), bool(stored["lan"]), float(stored["on_at"]))
        if len(access.secret) >= len(new_secret()) and access.secret.isalnum() and 0 <= access.port < 2**16:
            return access
    return None


def store_access(access: Access) -> Access:
    with blamed_on(access_path()):
        write_whole(access_path(), json.dumps(access._asdict()).encode())
        access_path().chmod(0o600)
    return access


def load_access() -> Access:
    return stored_access() or store_access(Access(new_secret()))
