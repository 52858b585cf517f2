"""Actions that follow no formula, known by name."""

from rules.core.readers import Record


def built_in_action(name: str, usage: str, text: str, who: str) -> Record | None:
    """Keys that replace those of an action, if its text is that of a built-in one."""
    return None
