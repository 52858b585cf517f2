"""The systems that fracas plays. Each is imported only when it is in play."""

from functools import cache
from importlib import import_module

from rules.simulation.stand_ins import MakeReady
from rules.views.system import System

# Each id, and the folder whose `system.py` lists it in its `SYSTEMS`.
SYSTEMS = {
    "5e": "dnd5e",
    "5e-2024": "dnd5e",
    "pathfinder": "pathfinder",
    "pathfinder-beginner": "pathfinder",
    "gurps": "gurps",
}
DEFAULT_SYSTEM = "5e"
_EDITIONS = {"2014": "5e", "2024": "5e-2024"}  # as the setting names them


@cache
def load_system(name: str) -> System:
    editions: tuple[System, ...] = import_module(f"rules.{SYSTEMS[name]}.system").SYSTEMS
    return next(system for system in editions if system.id == name)


def load_stand_ins(name: str) -> MakeReady:
    """Only the simulator needs them."""
    make_ready: MakeReady = import_module(f"rules.{SYSTEMS[name]}.stand_ins").make_ready
    return make_ready


def on_offer(edition: str) -> list[str]:
    """For a new fight. The chosen edition of 5e is first and the other last, so the other games keep their digits."""
    chosen = _EDITIONS[edition]
    return sorted(SYSTEMS, key=lambda name: (name != chosen, name in _EDITIONS.values()))


def family(name: str) -> str:
    """Editions of one game, such as Pathfinder and its Beginner Box, share creatures and parties."""
    return name.partition("-")[0]
