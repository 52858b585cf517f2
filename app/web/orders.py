"""What the app and its page's process tell each other, as lines of JSON."""

from typing import NamedTuple


class Order(NamedTuple):
    save: str = ""
    at_once: bool = False  # the fight is shown even before its start
    language: str = "en"
    is_behind: bool = False


class Report(NamedTuple):
    port: int = 0  # once it listens
    viewers: int = 0
    problem: str = ""
