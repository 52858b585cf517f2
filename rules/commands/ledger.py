"""Reading the log as an account of hit points, so that a line of any age can be corrected."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rules.core.fight import Id
from rules.core.values import Amounts
from rules.text.phrase import Fact, Phrase

Place = tuple[int, int]  # of a line: which action, and which of its facts

CORRECTED = "line-corrected"
_TAKING_BACK = ("amends", "retargets")


class Entry(NamedTuple):
    """A line that changed a creature's hit points. Where they are not known, `before` and `after` are None."""

    who: Id
    change: int  # below 0 for damage; what went beyond the least or the most hit points is in it
    before: int | None
    after: int | None
    by: Id = ""
    amounts: Amounts = ()  # as dealt, before any resistance
    tags: tuple[str, ...] = ()


def _unveiled(value: Any) -> Any:
    return value["secret"] if isinstance(value, dict) and "secret" in value else value


def entry_of(phrase: Phrase) -> Entry | None:
    """A line that takes another back changes nothing of its own: the other is struck out."""
    args = phrase.args
    if phrase.id not in ("takes-damage", "heals", "recounts", *_TAKING_BACK):
        return None
    told = _unveiled(args["change"])["with"]
    entry = Entry(args["who"]["creature"], 0, told.get("before"), told.get("after"))
    if phrase.id in _TAKING_BACK:
        return entry
    if phrase.id != "takes-damage":
        return entry._replace(change=_unveiled(args["n"]))
    by, amounts, tags, absorbed = _unveiled(args.get("dealt")) or ("", [(args["n"], "")], (), 0)
    return entry._replace(
        change=absorbed - args["n"], by=by, amounts=[(n, kind) for n, kind in amounts], tags=tuple(tags)
    )


def read_back(latest_actions: Iterable[Sequence[Fact]], actions: int) -> Iterator[tuple[Place, Phrase, bool]]:
    """Each line from the last one backwards, and whether it has been struck out. `actions` counts those done."""
    corrected: set[Place] = set()
    owed: dict[Id, int] = {}  # damage that was taken back, whose lines are yet to come
    for back, facts in enumerate(latest_actions):
        for index in reversed(range(len(facts))):
            place, phrase = (actions - 1 - back, index), facts[index].phrase
            struck = place in corrected
            if phrase.id == CORRECTED:
                corrected.add(tuple(phrase.args["place"]))
            elif phrase.id in _TAKING_BACK:
                who = phrase.args["who"]["creature"]
                owed[who] = owed.get(who, 0) + _unveiled(phrase.args.get("n", 1))
            elif phrase.id == "takes-damage" and owed.get(who := phrase.args["who"]["creature"]):
                owed[who], struck = max(0, owed[who] - phrase.args["n"]), True
            yield place, phrase, struck


def account(who: Id, latest_actions: Iterable[Sequence[Fact]], actions: int) -> dict[Place, Entry]:
    """One creature's entries, oldest first."""
    entries = []
    for place, phrase, struck in read_back(latest_actions, actions):
        if (entry := entry_of(phrase)) and entry.who == who:
            entries.append((place, entry._replace(change=0) if struck else entry))
    return dict(reversed(entries))


def balance(entries: Iterable[Entry], lowest: int, most: int | None) -> int:
    """The hit points that these lead to. What changed them between two lines, such as `set`, is carried along."""
    hp: int | None = None
    recorded = unbounded = 0
    for entry in entries:
        if entry.before is None or entry.after is None:
            unbounded += entry.change
            continue
        hp = entry.before if hp is None else hp + entry.before - recorded
        hp = max(lowest, hp) + entry.change
        hp = max(lowest, hp if most is None else min(hp, most))
        recorded = entry.after
    return (hp or 0) + unbounded
