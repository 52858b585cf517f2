"""Where the 2024 rules differ from those of 2014, as a value that the rules read."""

from attrs import frozen

from rules.dnd5e.sheet import Fight


@frozen(eq=False, repr=False)
class Edition:
    id: str  # of its system, under which the library keeps its monsters, spells and weapons
    year: int
    messages: tuple[str, ...] = ()  # the parts of a message file in which its wording differs


FIRST = Edition("5e", 2014)
REVISED = Edition("5e-2024", 2024, messages=("5e-2024",))
EDITIONS = (FIRST, REVISED)
BY_YEAR = {edition.year: edition for edition in EDITIONS}
_BY_ID = {edition.id: edition for edition in EDITIONS}


def edition_of(fight: Fight) -> Edition:
    return _BY_ID[fight.system]
