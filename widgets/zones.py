"""The zone board.

A melee is drawn as stars: whoever has the most links, with a line to each partner, and then the same for the links
that are left. A bracket holds the stars of one melee together. That draws every link once, whatever the shape.
"""

from collections.abc import Iterator, Mapping, Sequence

from rules.views.board import Token, ZonesView, ZoneView
from widgets.pane_context import PaneContext
from widgets.spans import Line, Span, cut, flow, width_of, wrap

Links = dict[str, list[str]]


def zone_lines(view: ZonesView, context: PaneContext, width: int) -> list[Line]:
    lines = [line for phrase in view.lines for line in wrap(context.words(phrase), width, "dim")]
    for zone in view.zones:
        lines += wrap(context.words(zone.title), width, "title")
        lines += _zone(zone, context, width)
        lines += [line for phrase in zone.lines for line in wrap("  " + context.words(phrase), width, "dim")]
    return lines


def _zone(zone: ZoneView, context: PaneContext, width: int) -> Iterator[Line]:
    tokens = {token.id: token for token in zone.tokens}
    links: Links = {}
    for first, second in zone.links:
        if first in tokens and second in tokens:
            links.setdefault(first, []).append(second)
            links.setdefault(second, []).append(first)
    alone = [token for token in zone.tokens if token.id not in links]
    while links:
        stars = list(_stars(_take_melee(links)))
        lines = [line for hub, partners in stars for line in _star(hub, partners, tokens, context, width - 2)]
        for index, line in enumerate(lines):
            bracket = " " if len(stars) == 1 else "╭" if index == 0 else "╰" if index == len(lines) - 1 else "│"
            yield [Span(bracket + " ", "link"), *line]
    yield from flow((_label(token, context, width - 2) for token in alone), width, indent="  ")


def _take_melee(links: Links) -> Links:
    melee: Links = {}
    waiting = [next(iter(links))]
    for member in waiting:
        if member in links:
            melee[member] = links.pop(member)
            waiting += melee[member]
    return melee


def _stars(melee: Links) -> Iterator[tuple[str, list[str]]]:
    while any(melee.values()):
        hub = max(melee, key=lambda member: len(melee[member]))
        partners = melee.pop(hub)
        for partner in partners:
            melee[partner].remove(hub)
        yield hub, partners


def _star(
    hub: str, partners: Sequence[str], tokens: Mapping[str, Token], context: PaneContext, width: int
) -> Iterator[Line]:
    widest = max(width_of(_label(tokens[partner], context, width)) for partner in partners)
    head = _label(tokens[hub], context, max(width - 5 - widest, (width - 5) // 2))
    indent = width_of(head)
    for index, partner in enumerate(partners):
        stroke = "─" if "#" in (hub[0], partner[0]) else "═"
        if index == 0:
            joint = f" {stroke * 3} " if len(partners) == 1 else f" ═╦{stroke} "
        else:
            joint = f"  {'╚' if index == len(partners) - 1 else '╠'}{stroke} "
        yield [
            *(head if index == 0 else [Span(" " * indent)]),
            Span(joint, "link"),
            *_label(tokens[partner], context, width - 5 - indent),
        ]


def _label(token: Token, context: PaneContext, width: int) -> Line:
    text = context.words(token.label)
    if token.id.startswith("#"):
        return [Span(cut(text, width), "good")]
    mark = "↓" if token.down else ""
    text = cut(text, width - len(token.id) - 1 - len(mark)) + mark
    return [context.tag(token.id, token.side, token.down), Span(" "), context.name(token.id, text, token.down)]
