"""Drawing the rows of the order, in columns that they all share.

A row is worded once, and is then a plain value. Most rows are the same from key to key, so their lines are remembered.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.fight import Id
from rules.core.names import split_number
from rules.text.phrase import Phrase
from rules.views.rows import Row
from rules.views.state import plain_number
from widgets.pane_context import PaneContext
from widgets.spans import Line, Span, bar, cell_len, cut, flow, pad, width_of, wrap

REACTION = "◆"
_MARKS = _ACTS, _PICKED, _FOLLOWS, _UNMARKED = "▶✓▷ "  # a group bears the first that any member has
_LONGEST_GAUGE, _SHORTEST_GAUGE = 10, 3
_USEFUL_GAUGE, _USEFUL_NAME = 5, 12  # a name longer than this is cut before the gauge is given up
_REMEMBERED = 256


class WordedRow(NamedTuple):
    id: Id
    mark: str
    initiative: str
    tag: Span
    name: Span
    defence: str
    health: str
    hp: int | None
    max_hp: int | None
    states: tuple[Span, ...]
    down: bool
    reaction: bool


Group = tuple[WordedRow, ...]  # those who share a row


class _Columns(NamedTuple):
    """Widths, in cells."""

    whole: int
    initiative: int
    tag: int
    name: int
    defence: int
    gauge: int
    health: int

    @property
    def indent(self) -> str:
        return " " * (self.initiative + 2)


def worded(row: Row, context: PaneContext, following: Id | None) -> WordedRow:
    row, words = _compact(row), context.words
    if row.hp is None:
        health = words(row.health) if row.health else ""
    else:
        health = str(row.hp) if row.max_hp is None else f"{row.hp}/{row.max_hp}"
    return WordedRow(
        id=row.id,
        mark=_mark(row.id, context, following),
        initiative="" if row.initiative is None else str(plain_number(row.initiative)),
        tag=context.tag(row.id, row.side, row.down),
        name=context.name(row.id, row.name, row.down),
        defence=words(row.defence) if row.defence else "",
        health=health,
        hp=row.hp,
        max_hp=row.max_hp,
        states=tuple(Span(words(state), "dim" if row.down else _state_style(state)) for state in row.status),
        down=row.down,
        reaction=row.reaction,
    )


def drawn(groups: Sequence[Group], width: int, *, states_below: bool) -> list[Sequence[Line]]:
    """The lines of each group. Without `states_below`, states are cut to fit the creature's own row."""
    columns = _columns(groups, width)
    return [
        _single(rows[0], columns, states_below) if len(rows) == 1 else _group(rows, columns, states_below)
        for rows in groups
    ]


def _columns(groups: Sequence[Group], width: int) -> _Columns:
    singles = [rows[0] for rows in groups if len(rows) == 1]
    initiative = max((len(rows[0].initiative) for rows in groups), default=0)
    defence = max((cell_len(rows[0].defence) for rows in groups), default=0)
    health = max((cell_len(row.health) for row in singles), default=0)
    tag = max((len(row.id) for row in singles), default=1)
    names = max((cell_len(_name(rows)) for rows in groups), default=0)
    room = width - initiative - tag - defence - health - 7
    gauge = min(_LONGEST_GAUGE, max(room - names - 1, min(_USEFUL_GAUGE, room - _USEFUL_NAME - 1)))
    if gauge < _SHORTEST_GAUGE or not any(row.max_hp for row in singles):
        gauge = 0
    name = room - (gauge + 1 if gauge else 0)
    return _Columns(width, initiative=initiative, tag=tag, name=name, defence=defence, gauge=gauge, health=health)


@lru_cache(maxsize=_REMEMBERED)
def _single(row: WordedRow, columns: _Columns, states_below: bool) -> Sequence[Line]:
    head = [*_head((row,), columns), row.tag, Span(" " * (1 + columns.tag - len(row.id)))]
    tail = [
        Span(" " + row.health.rjust(columns.health), "dim" if row.down else ""),
        Span(" " + (REACTION if row.reaction else " "), "warn"),
    ]
    if row.states and not states_below:
        return [[*head, *_name_and_states(row, columns.whole - width_of(head) - width_of(tail)), *tail]]
    name = row.name._replace(text=_shortened(row.name.text, columns.name))
    defence = Span(" " + row.defence.rjust(columns.defence), "dim")
    return [[*head, name, defence, *_gauge(row, columns.gauge), *tail], *_below(row.states, columns)]


@lru_cache(maxsize=_REMEMBERED)
def _group(rows: Group, columns: _Columns, states_below: bool) -> Sequence[Line]:
    """Its members follow on the same line if they fit there."""
    room = columns.whole - len(columns.indent) - columns.defence - 1
    leader = next((row for row in rows if row.mark == _ACTS), rows[0])
    style = leader.name.style.removeprefix("dim").strip()  # the others may be on their feet
    name = Span(cut(_name(rows), room), style, leader.name.click)
    head = [*_head(rows, columns), name, Span(f" {rows[0].defence}", "dim")]
    members = [_member(row) for row in rows]
    lines = flow([head, *members], columns.whole)
    if len(lines) > 1:
        lines = [head, *flow(members, columns.whole, indent=columns.indent)]
    below = _below(_shared_states(rows), columns)
    if not states_below and len(below) > 1:
        below = [[*below[0], Span(" …", "warn")]]
    return lines + below


def _shared_states(rows: Group) -> list[Span]:
    """Each state once, after the tags of those who have it, unless all do."""
    bearers: dict[str, list[str]] = {}
    styles: dict[str, str] = {}
    for row in rows:
        for state in row.states:
            bearers.setdefault(state.text, []).append(row.tag.text)
            styles.setdefault(state.text, state.style)
    return [
        Span(text if len(tags) == len(rows) else f"{','.join(tags)} {text}", styles[text])
        for text, tags in bearers.items()
    ]


def _below(states: Sequence[Span], columns: _Columns) -> list[Line]:
    indent = columns.indent + "  "
    pieces = (line for state in states for line in wrap(state.text, columns.whole - len(indent), state.style))
    return flow(pieces, columns.whole, " · ", indent)


def _mark(who: Id, context: PaneContext, following: Id | None) -> str:
    if who == context.turn:
        return _ACTS
    if who in context.picked:
        return _PICKED
    return _FOLLOWS if who == following else _UNMARKED


def _head(rows: Group, columns: _Columns) -> Line:
    return [
        Span(min((row.mark for row in rows), key=_MARKS.index), "turn"),
        Span(rows[0].initiative.rjust(columns.initiative) + " ", "dim"),
    ]


def _member(row: WordedRow) -> Line:
    health = row.health.partition("/")[0]
    style = _health_style(row) if row.hp != row.max_hp else ""
    return [
        Span(row.mark.strip(), "turn"),
        row.tag,
        Span(f" {health}" if health else "", style, row.tag.click),
        Span(REACTION if row.reaction else "", "warn"),
    ]


def _name_and_states(row: WordedRow, width: int) -> Line:
    whole = row.name.text
    name = _shortened(whole, min(cell_len(whole), max(width // 2, min(_USEFUL_NAME, width - 6))))
    states = pad(", ".join(state.text for state in row.states), width - cell_len(name) - 1)
    return [row.name._replace(text=name), Span(" " + states, "dim" if row.down else "warn")]


def _gauge(row: WordedRow, width: int) -> Line:
    if not width:
        return []
    if row.hp is None or not row.max_hp:
        return [Span(" " * (width + 1))]
    return [Span(" " + bar(row.hp, row.max_hp, width), _health_style(row))]


def _state_style(state: Phrase) -> str:
    runs_out = state.id in ("until-start", "until-end") or (state.id == "for-rounds" and state.args["n"] == 1)
    return "warn strong" if runs_out else "warn"


def _health_style(row: WordedRow) -> str:
    if row.down or row.hp is None or not row.max_hp:
        return "dim"
    if row.hp * 4 <= row.max_hp:
        return "bad"
    return "warn" if row.hp * 2 <= row.max_hp else "good"


def _name(rows: Group) -> str:
    first = rows[0].name.text
    return first if len(rows) == 1 else f"{split_number(first)[0]} ×{len(rows)}"


def _compact(row: Row) -> Row:
    """One who is out of the fight needs one line, with the reason in place of its hit points."""
    if row.down and len(row.status) == 1 and not row.hp:
        return row._replace(hp=None, health=row.status[0], status=())
    return row


def _shortened(name: str, width: int) -> str:
    """A long name keeps its number, which is what tells it from its fellows."""
    kind, _, number = name.rpartition(" ")
    if cell_len(name) > width > len(number) + 2 and number.isdigit():
        return pad(kind, width - len(number) - 1) + " " + number
    return pad(name, width)
