"""Links, as wires between two columns or as stars of tags. Either way each link is drawn once.

In the wires a link is one line. The lines of one creature hang together on a bracket, so one on many is a fan, and a
chain is a fan from each side in turn. Where that cannot be, as to close a ring, the creature is named again, dimly.

    a Aldric ═╦═══ d Orc             a═d,e  b═e,f
              ╚═╦═ e Goblin
    b Mira ═══╦═╝
              ╚═══ f Wolf
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.views.board import Token, ZoneView
from widgets.board.labels import Labels, is_party
from widgets.spans import Line, Span

Partners = dict[str, dict[str, str]]  # for each token, the kind of its link with each other

# By a link's kind: its stroke, the sign at its middle, and its style.
_STROKES = {
    "melee": ("═", "═", "link"),
    "feature": ("─", "─", "good"),
    "forming": ("•", "•", "forming"),
    "breaking": ("═", "×", "breaking"),
}


class Link(NamedTuple):
    left: Token
    right: Token
    kind: str


class Wire(NamedTuple):
    """One line of a melee. An end is None where it hangs on the bracket of the line above."""

    left: Token | None
    right: Token | None
    text: str
    style: str
    left_again: bool = False
    right_again: bool = False


def melees(zone: ZoneView, tokens: Mapping[str, Token]) -> list[list[Link]]:
    kinds = {pair: "feature" if pair[1].startswith("#") else "melee" for pair in zone.links}
    kinds |= dict.fromkeys(zone.breaking, "breaking") | dict.fromkeys(zone.forming, "forming")
    partners: Partners = {name: {} for name in tokens}
    for (first, second), kind in kinds.items():
        if first in tokens and second in tokens:
            partners[first][second] = partners[second][first] = kind
    return [list(_in_order(_members(name, partners), partners, tokens)) for name in tokens if partners[name]]


def _members(first: str, partners: Partners) -> list[str]:
    members, seen = [first], {first}
    for member in members:
        members += [partner for partner in partners[member] if partner not in seen]
        seen.update(partners[member])
    return members


def _in_order(members: Sequence[str], partners: Partners, tokens: Mapping[str, Token]) -> Iterator[Link]:
    """Walk the melee from an end, and take each link out of `partners` as it is passed."""

    def branches(member: str) -> int:
        return sum(len(partners[partner]) > 1 for partner in partners[member])

    for start in sorted(members, key=lambda member: (len(partners[member]) == 1, branches(member) > 1)):
        hub, hub_is_left = start, True
        while partners[hub]:
            ends = [partner for partner in partners[hub] if len(partners[partner]) == 1]
            ends.sort(key=lambda partner: partners[hub][partner] != "forming")
            onward = next((partner for partner in partners[hub] if len(partners[partner]) > 1), None)
            for partner in [*ends, onward] if onward else ends:
                kind = partners[hub].pop(partner)
                del partners[partner][hub]
                if _column(tokens[hub]) != _column(tokens[partner]):
                    hub_is_left = _column(tokens[hub]) < _column(tokens[partner])
                left, right = (hub, partner) if hub_is_left else (partner, hub)
                yield Link(tokens[left], tokens[right], kind)
            hub, hub_is_left = (onward, not hub_is_left) if onward else (start, True)


def _column(token: Token) -> int:
    """The party is on the left of anything, and a feature is across from whoever is at it."""
    return 0 if is_party(token) else 1 if token.is_feature else 2


def _lane(ends: Sequence[Token], place: int, hanging: str) -> tuple[bool, str]:
    """Whether this line hangs on the one above, and its piece of the bracket."""
    hangs = place > 0 and ends[place - 1] is ends[place]
    holds = place + 1 < len(ends) and ends[place + 1] is ends[place]
    if hangs:
        return True, hanging[0] if holds else hanging[1]
    return False, "╦" if holds else ""


def wires(melee: Sequence[Link], *, wide: bool) -> Iterator[Wire]:
    """Only a `wide` wire has room for brackets."""
    lefts, rights = [link.left for link in melee], [link.right for link in melee]
    named: set[str] = set()
    for place, link in enumerate(melee):
        stroke, middle, style = _STROKES[link.kind]
        left_hangs, left_lane = _lane(lefts, place, "╠╚")
        right_hangs, right_lane = _lane(rights, place, "╣╝")
        first = " " if left_hangs else "═" if left_lane else stroke
        last = " " if right_hangs else "═" if right_lane else stroke
        inner = (left_lane or stroke) + middle + (right_lane or stroke) if wide else middle
        yield Wire(
            left=None if left_hangs else link.left,
            right=None if right_hangs else link.right,
            text=first + inner + last,
            style=style,
            left_again=link.left.id in named,
            right_again=link.right.id in named,
        )
        named.update((link.left.id, link.right.id))


def stars(melee: Sequence[Link], labels: Labels) -> Iterator[list[Line]]:
    """Each star is given in pieces, between which a line may break."""
    place = 0
    while place < len(melee):
        first = melee[place]
        rest = (melee[later] for later in range(place, len(melee)))
        shares_left = place + 1 < len(melee) and melee[place + 1].left is first.left
        _, run = next(groupby(rest, key=lambda link: (link.left.id if shares_left else link.right.id, link.kind)))
        links = list(run)
        place += len(links)
        _, sign, style = _STROKES[first.kind]
        lefts = [first.left] if shares_left else [link.left for link in links]
        rights = [link.right for link in links] if shares_left else [first.right]
        joints = [*[","] * (len(lefts) - 1), sign, *[","] * (len(rights) - 1), ""]
        yield [[*labels.brief(token), Span(joint, style)] for token, joint in zip(lefts + rights, joints, strict=True)]
