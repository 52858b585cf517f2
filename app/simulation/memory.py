"""Garbage collection in a process that does nothing but play fights."""

import gc

_YOUNG_OBJECTS = 50_000


def collect_garbage_seldom() -> None:
    """A fight makes many short-lived values and few cycles, so most collections would find nothing."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    gc.enable()
