"""The roads between the boxes of zones, with whoever is on them."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.views.board import Distance, Token, ZoneView
from widgets.board.contents import Density
from widgets.board.crowd import Bunch, bunch, crowd
from widgets.board.interior import centred
from widgets.board.labels import Labels
from widgets.spans import Line, Span, cell_len, cut

_LONGEST_BRIEF_DISTANCE = 6
_LONGEST_TRAVELLER = 18
_SHORTEST_TRAVELLER = 8
_TRAVELLER_IN_FULL = 32  # with how far it has to go
_LEAST_FOR_WORDS = 60  # cells of a dense board that names long distances in words


class Road(NamedTuple):
    """From one zone of the list to the next."""

    distance: Distance | None
    travellers: list[tuple[Token, bool]]  # each with whether it is going toward the next


def roads(zones: Sequence[ZoneView]) -> list[Road]:
    """One who is on the way is on the last stretch before its goal."""
    found = [Road(zone.onward, []) for zone in zones[:-1]]
    for place, zone in enumerate(zones):
        for token in zone.tokens:
            if token.way and not token.dead and found:
                onward = place == len(found) or token.way.origin < place
                found[place - 1 if onward else place].travellers.append((token, onward))
    return found


def distance_text(distance: Distance | None, labels: Labels, *, brief: bool) -> str:
    if distance is None:
        return ""
    text = labels.words(distance.words)
    return str(distance.number) if brief and cell_len(text) > _LONGEST_BRIEF_DISTANCE else text


def _traveller(token: Token, arrow: str, labels: Labels, width: int) -> Line:
    """With too little `width` for a name, it is only a tag."""
    sign, is_named = labels.sign(token), width >= _SHORTEST_TRAVELLER
    if is_named:
        left = [token.way.left] if token.way and token.way.left and width >= _TRAVELLER_IN_FULL else []
        label = [*([sign] if sign else []), *labels.full(token._replace(states=[*left, *token.states]), width)]
    else:
        label = labels.brief(token)
    gap = " " if is_named else ""
    return [*label, Span(gap + arrow, "key")] if arrow == "→" else [Span(arrow + gap, "key"), *label]


def _road_style(road: Road) -> str:
    return "forming" if any(token.part == "arrives" for token, _ in road.travellers) else "dim"


class Crossing:
    """A road between two boxes that stand side by side."""

    def __init__(self, road: Road, labels: Labels, density: Density, board_width: int) -> None:
        self.road, self.labels, is_dense = road, labels, density >= Density.STARS
        is_roomy = density is Density.AIRY and board_width >= 3 * _TRAVELLER_IN_FULL
        self.longest = 0 if is_dense else _TRAVELLER_IN_FULL if is_roomy else _LONGEST_TRAVELLER
        text = distance_text(road.distance, labels, brief=is_dense and board_width < _LEAST_FOR_WORDS)
        self.text = text if is_dense or not text else f" {text} "
        self.width, self.height = max(3, cell_len(self.text) + (0 if density is Density.TAGS else 2)), 1
        if travellers := self._travellers(rightward=True):
            needed = [part.width + 2 for part in travellers]
            self.width = max(self.width, min(_LONGEST_TRAVELLER, sum(needed) // 2), *needed)
            self.height += len(crowd(travellers, self.width - 2))

    def _travellers(self, *, rightward: bool) -> list[Bunch]:
        return [
            bunch([_traveller(token, "→" if onward == rightward else "←", self.labels, self.longest)], gap=1)
            for token, onward in self.road.travellers
        ]

    def lines(self, *, rightward: bool) -> list[Line]:
        """The road, and under it those who are on it."""
        style, spare = _road_style(self.road), self.width - cell_len(self.text)
        road = [Span("─" * (spare // 2), style), Span(self.text, "dim"), Span("─" * (spare - spare // 2), style)]
        rows = crowd(self._travellers(rightward=rightward), self.width - 2)
        return [road, *(centred(line, used, self.width) for line, used in rows)]


def descent(road: Road, labels: Labels, column: int, width: int, density: Density) -> list[Line]:
    """A road down to the next row of boxes. Its distance and then its travellers are on its wider side."""
    stroke, before, after = Span("│", _road_style(road)), column, width - column - 1
    text = cut(distance_text(road.distance, labels, brief=width < _LEAST_FOR_WORDS // 2), max(before, after) // 2)
    named = f" {text} " if text else " "
    room = max(1, max(before, after) - cell_len(named) - 2)
    longest = 0 if density is Density.TAGS and len(road.travellers) > 1 else room - 3
    travellers = [
        bunch([_traveller(token, "▼" if onward else "▲", labels, longest)], right=before > after)
        for token, onward in road.travellers
    ]
    lines = []
    for place, (people, used) in enumerate(crowd(travellers, room) or [([], 0)]):
        label = Span(" " * cell_len(named) if place else named, "dim")
        beyond = centred(people, used, max(before, after) - cell_len(named))
        lines.append([*beyond, label, stroke] if before > after else [Span(" " * before), stroke, label, *beyond])
    return lines
