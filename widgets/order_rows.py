"""Drawing the rows of the order, in columns that they all share."""

from collections.abc import Sequence

from rules.core.fight import Id
from rules.core.names import split_number
from rules.text.phrase import Phrase
from rules.views.rows import Row
from rules.views.state import plain_number
from widgets.pane_context import PaneContext
from widgets.spans import Line, Span, bar, cell_len, cut, flow, pad, width_of, wrap

REACTION = "◆"
_LONGEST_GAUGE, _SHORTEST_GAUGE = 10, 3
_USEFUL_GAUGE, _USEFUL_NAME = 5, 12  # a name longer than this is cut before the gauge is given up


class RowDrawer:
    def __init__(
        self,
        groups: Sequence[Sequence[Row]],
        context: PaneContext,
        following: Id | None,
        width: int,
        *,
        states_below: bool,
    ) -> None:
        self.context, self.following, self.width, self.states_below = context, following, width, states_below
        singles = [_compact(rows[0]) for rows in groups if len(rows) == 1]
        self.count_width = max((len(_initiative(rows[0])) for rows in groups), default=0)
        self.defence_width = max((cell_len(self._defence(rows[0])) for rows in groups), default=0)
        self.health_width = max((cell_len(self._health(row)) for row in singles), default=0)
        self.tag_width = max((len(row.id) for row in singles), default=1)
        names = max((cell_len(_name(rows)) for rows in groups), default=0)
        room = width - self.count_width - self.tag_width - self.defence_width - self.health_width - 7
        self.gauge_width = min(_LONGEST_GAUGE, max(room - names - 1, min(_USEFUL_GAUGE, room - _USEFUL_NAME - 1)))
        if self.gauge_width < _SHORTEST_GAUGE or not any(row.max_hp for row in singles):
            self.gauge_width = 0
        self.name_width = room - (self.gauge_width + 1 if self.gauge_width else 0)
        self.indent = " " * (self.count_width + 2)

    def single(self, row: Row) -> list[Line]:
        row = _compact(row)
        head = [
            *self._head([row]),
            self.context.tag(row.id, row.side, row.down),
            Span(" " * (1 + self.tag_width - len(row.id))),
        ]
        tail = [
            Span(" " + self._health(row).rjust(self.health_width), "dim" if row.down else ""),
            Span(" " + (REACTION if row.reaction else " "), "warn"),
        ]
        if row.status and not self.states_below:
            return [[*head, *self._name_and_states(row, self.width - width_of(head) - width_of(tail)), *tail]]
        name = self.context.name(row.id, _shortened(row.name, self.name_width), row.down)
        defence = Span(" " + self._defence(row).rjust(self.defence_width), "dim")
        states = [line for state in row.status for line in self._state(row, state, "")]
        return [[*head, name, defence, *self._gauge(row), *tail], *flow(states, self.width, " · ", self.indent + "  ")]

    def group(self, rows: Sequence[Row]) -> list[Line]:
        """Its members follow on the same line if they fit there."""
        room = self.width - len(self.indent) - self.defence_width - 1
        name = self.context.name(self._acting(rows) or rows[0].id, cut(_name(rows), room))
        head = [*self._head(rows), name, Span(f" {self._defence(rows[0])}", "dim")]
        members = [self._member(row) for row in rows]
        lines = flow([head, *members], self.width)
        if len(lines) > 1:
            lines = [head, *flow(members, self.width, indent=self.indent)]
        below = flow(self._shared_states(rows), self.width, " · ", self.indent + "  ")
        if not self.states_below and len(below) > 1:
            below = [[*below[0], Span(" …", "warn")]]
        return lines + below

    def _shared_states(self, rows: Sequence[Row]) -> list[Line]:
        """Each state once, after the tags of those who have it, unless all do."""
        bearers: dict[str, list[tuple[Row, Phrase]]] = {}
        for row in rows:
            for state in _compact(row).status:
                bearers.setdefault(self.context.words(state), []).append((row, state))
        lines = []
        for sharing in bearers.values():
            tags = ",".join(self.context.key_label(row.id) for row, _ in sharing)
            lines += self._state(*sharing[0], "" if len(sharing) == len(rows) else f"{tags} ")
        return lines

    def _acting(self, rows: Sequence[Row]) -> Id | None:
        return next((row.id for row in rows if row.id == self.context.turn), None)

    def _mark(self, ids: Sequence[Id]) -> str:
        if self.context.turn in ids:
            return "▶"
        if any(who in self.context.picked for who in ids):
            return "✓"
        return "▷" if self.following in ids else " "

    def _head(self, rows: Sequence[Row]) -> Line:
        return [
            Span(self._mark([row.id for row in rows]), "turn"),
            Span(_initiative(rows[0]).rjust(self.count_width) + " ", "dim"),
        ]

    def _member(self, row: Row) -> Line:
        health = self._health(_compact(row)).partition("/")[0]
        style = _health_style(row) if row.hp != row.max_hp else ""
        return [
            Span(self._mark([row.id]).strip(), "turn"),
            self.context.tag(row.id, row.side, row.down),
            Span(f" {health}" if health else "", style, f"creature:{row.id}"),
            Span(REACTION if row.reaction else "", "warn"),
        ]

    def _name_and_states(self, row: Row, width: int) -> Line:
        name = _shortened(row.name, min(cell_len(row.name), max(width // 2, min(_USEFUL_NAME, width - 6))))
        states = pad(", ".join(map(self.context.words, row.status)), width - cell_len(name) - 1)
        return [self.context.name(row.id, name, row.down), Span(" " + states, "dim" if row.down else "warn")]

    def _state(self, row: Row, state: Phrase, whose: str) -> list[Line]:
        style = "dim" if row.down else "warn strong" if _runs_out(state) else "warn"
        return wrap(whose + self.context.words(state), self.width - len(self.indent) - 2, style)

    def _defence(self, row: Row) -> str:
        return self.context.words(row.defence) if row.defence else ""

    def _health(self, row: Row) -> str:
        if row.hp is None:
            return self.context.words(row.health) if row.health else ""
        return str(row.hp) if row.max_hp is None else f"{row.hp}/{row.max_hp}"

    def _gauge(self, row: Row) -> Line:
        if not self.gauge_width:
            return []
        if row.hp is None or not row.max_hp:
            return [Span(" " * (self.gauge_width + 1))]
        return [Span(" " + bar(row.hp, row.max_hp, self.gauge_width), _health_style(row))]


def _runs_out(state: Phrase) -> bool:
    return state.id in ("until-start", "until-end") or (state.id == "for-rounds" and state.args["n"] == 1)


def _health_style(row: Row) -> str:
    if row.down or row.hp is None or not row.max_hp:
        return "dim"
    if row.hp * 4 <= row.max_hp:
        return "bad"
    return "warn" if row.hp * 2 <= row.max_hp else "good"


def _initiative(row: Row) -> str:
    return "" if row.initiative is None else str(plain_number(row.initiative))


def _name(rows: Sequence[Row]) -> str:
    return rows[0].name if len(rows) == 1 else f"{split_number(rows[0].name)[0]} ×{len(rows)}"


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
