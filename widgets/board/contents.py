"""Who is in a zone, sorted into its melees and its lasting areas, and drawn at each density."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from rules.views.board import Token, ZoneView
from widgets.board import columns
from widgets.board.columns import Columns
from widgets.board.crowd import Bunch, bunch, by_kind, by_tag
from widgets.board.interior import SHADE_CELLS, Interior, Section
from widgets.board.labels import SHADE, Labels, is_party
from widgets.board.melees import Link, melees, stars
from widgets.spans import Line, Span, cut

_LONGEST_NAME = 24  # of an area or a thing, among tags
_SHORTEST_NAME = 8
_USUAL_LABEL, _USUAL_WIRE = 12, 24  # cells of a line with one short name, and with two and a wire


class Density(IntEnum):
    AIRY = 0  # a line for each creature, and blank lines between melees
    LINES = 1
    KINDS = 2  # those in no melee share lines
    STARS = 3  # melees are tags
    TAGS = 4  # all are tags


class Ground(NamedTuple):
    """Those who are in one lasting area, or in none."""

    melees: list[list[Link]]
    free: list[Token]


class Contents:
    """No interior is wider than `most`."""

    def __init__(self, zone: ZoneView, labels: Labels, most: int) -> None:
        self.zone, self.labels, self.most = zone, labels, most
        self.tokens = {token.id: token for token in zone.tokens if not token.dead and not token.way}
        self.title = labels.words(zone.title)
        self.has_the_actor = any(map(labels.acts, self.tokens.values()))
        self.melees = melees(zone, self.tokens)
        engaged = {token.id for melee in self.melees for link in melee for token in (link.left, link.right)}
        alone = [token for token in self.tokens.values() if token.id not in engaged]
        self.features = [token for token in alone if token.is_feature]
        self.free = sorted((token for token in alone if not token.is_feature), key=lambda token: not is_party(token))
        self._interiors: dict[Density, Interior] = {}

    def at(self, density: Density) -> Interior:
        if density not in self._interiors:
            self._interiors[density] = self._run_on(density) if density >= Density.STARS else self._ruled(density)
        return self._interiors[density]

    def extent(self, density: Density) -> tuple[int, int]:
        """Roughly the least width and lines that it could take, from counts alone, to rule a density out at once."""
        if density >= Density.STARS:
            return 0, 1
        party = sum(map(is_party, self.free))
        free = max(party, len(self.free) - party) if density < Density.KINDS else min(1, len(self.free))
        lines = sum(map(len, self.melees)) + free + len(self.zone.areas) + (2 if density is Density.AIRY else 0)
        return _USUAL_WIRE if self.melees else _USUAL_LABEL, max(1, lines)

    def _things(self, density: Density) -> Iterator[Bunch]:
        for feature in self.features:
            yield bunch(
                [self.labels.brief(feature) if density is Density.TAGS else self.labels.full(feature, self.most)]
            )
        longest = _SHORTEST_NAME if density is Density.TAGS else self.most - 2
        for thing in self.zone.lines:
            yield bunch([[Span("‡ ", "warn"), Span(cut(self.labels.words(thing), longest), "dim")]])

    def _grounds(self) -> dict[int | None, Ground]:
        """A melee lies in an area that holds all its creatures."""
        grounds = {area: Ground([], []) for area in (None, *range(len(self.zone.areas)))}
        for melee in self.melees:
            members = [token for link in melee for token in (link.left, link.right) if not token.is_feature]
            shared = (area for area in members[0].areas if all(area in token.areas for token in members))
            grounds[next(shared, None)].melees.append(melee)
        for token in self.free:
            grounds[token.areas[0] if token.areas else None].free.append(token)
        return grounds

    def _elsewhere(self, area: int, ground: Ground) -> list[Token]:
        """Those whom an area holds, but who are drawn outside it."""
        drawn = {token.id for melee in ground.melees for link in melee for token in (link.left, link.right)}
        drawn.update(token.id for token in ground.free)
        return [token for token in self.tokens.values() if area in token.areas and token.id not in drawn]

    def _ruled(self, density: Density) -> Interior:
        grounds, labels, airy = self._grounds(), self.labels, density is Density.AIRY
        most = self.most - (2 * SHADE_CELLS if self.zone.areas else 0)
        elsewhere = {area: self._elsewhere(area, ground) for area, ground in grounds.items() if area is not None}
        wired = iter(columns.linked([melee for ground in grounds.values() for melee in ground.melees]))
        blocks = {area: [next(wired) for _ in ground.melees] for area, ground in grounds.items()}
        if density < Density.KINDS:
            blocks = {area: blocks[area] + columns.unlinked(ground.free) for area, ground in grounds.items()}
        every = [wire for wires in blocks.values() for block in wires for wire in block]
        table = Columns(every, {token.id for tokens in elsewhere.values() for token in tokens}, labels, most)
        sections = []
        for area, ground in grounds.items():
            lines = [[*map(table.line, block), *([[]] if airy and block[0].text else [])] for block in blocks[area]]
            bunches = list(by_kind(ground.free, labels, most)) if density is Density.KINDS else []
            heading: Line = []
            if area is None:
                bunches = sorted([*bunches, *self._things(density)], key=lambda part: part.right)
            else:
                heading = [Span(cut(labels.words(self.zone.areas[area]), most - 2), "area strong")]
                heading += [span for token in elsewhere[area] for span in (Span(" "), labels.tag(token))]
            sections.append(Section(heading, lines, bunches))
        return Interior(sections, table.width if every else 0, airy=airy, is_cut=table.is_cut)

    def _area(self, area: int, density: Density) -> Bunch:
        longest = _SHORTEST_NAME if density is Density.TAGS else _LONGEST_NAME
        name = cut(self.labels.words(self.zone.areas[area]), min(longest, self.most - 2))
        inside = [self.labels.brief(token) for token in self.tokens.values() if area in token.areas]
        pieces = [[SHADE, Span(name, "area strong")], *inside]
        return bunch([*pieces[:-1], [*pieces[-1], SHADE]], joint=1)

    def _run_on(self, density: Density) -> Interior:
        labels, outside = self.labels, [token for token in self.free if not token.areas]
        bunches = [
            *(bunch(star) for melee in self.melees for star in stars(melee, labels)),
            *(self._area(area, density) for area in range(len(self.zone.areas))),
            *self._things(density),
        ]
        free = list(by_tag(outside, labels) if density is Density.TAGS else by_kind(outside, labels, self.most))
        if bunches and free:
            free[0] = free[0]._replace(gap=2)
        return Interior([Section([], [], bunches + free)], 0, airy=False)
