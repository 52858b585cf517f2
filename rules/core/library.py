"""What the rules may look up. The rules read no disk, so the bestiary is handed to them."""

from collections.abc import Iterable

from rules.core.readers import Record
from rules.text.phrase import Phrase


class Library:
    """A library with nothing in it. Entries have the form of an encounter file's."""

    def find(self, system: str, shelf: str, name: str) -> Record | None:
        """The `creature`, `weapon` or `spell` of that name, in either language and in the plural too."""
        return None

    def names(self, system: str, shelf: str) -> Iterable[str]:
        return ()

    def slip(self, system: str, name: str) -> str | None:
        """The creature that `name` is probably a typing slip for."""
        return None

    def imported(self, file: str) -> tuple[str, list[Record], list[Phrase]] | None:
        """The game and the creatures of another tool's file, and the remarks on them."""
        return None

    def russian(self, name: str) -> str:
        return name
