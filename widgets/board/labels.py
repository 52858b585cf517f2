"""How one creature or feature is written on a board."""

from collections.abc import Iterable

from rules.core.fight import PARTY, Id
from rules.views.board import Token
from widgets.pane_context import PaneContext
from widgets.spans import Line, Span, cell_len, cut, width_of

SIGNS = {
    "strikes": Span("!", "breaking"),
    "intercepts": Span("?", "warn strong"),
    "caught": Span("▒", "key"),
    "arrives": Span("•", "forming"),
}
SHADE = Span("░", "area")
_SHORTEST_NAME = 7  # cells; a state is left out sooner than cut a name to less
_MOST_STATES = 2


def is_party(token: Token) -> bool:
    return token.side == PARTY


def cut_name(name: str, width: int) -> str:
    """The number that tells one goblin from another is kept."""
    if cell_len(name) <= width:
        return name
    kind, _, number = name.rpartition(" ")
    if number.isdecimal() and number.isascii() and width - len(number) > 2:
        return cut(kind, width - len(number)) + number
    return cut(name, width)


class Labels:
    def __init__(self, context: PaneContext, focus: Id | None) -> None:
        self.context, self.words = context, context.words
        self.pointed = None if focus == context.turn else focus
        self._measured: dict[tuple[int, int], tuple[Line, int]] = {}

    def acts(self, token: Token) -> bool:
        return token.id == self.context.turn and token.part != "arrives"

    def sign(self, token: Token, pointer: str = "▶") -> Span | None:
        """That it acts, or its part in the command being chosen."""
        if self.acts(token) and token.part != "caught":
            return Span(pointer, "turn")
        return SIGNS.get(token.part)

    def tag(self, token: Token) -> Span:
        if token.is_feature:
            return Span("■", "good")
        tag = self.context.tag(token.id, token.side, token.down)
        if token.part == "leaves":  # a picture that scrolls follows it to where it would arrive
            return tag._replace(click="")
        if token.id == self.pointed:
            return tag._replace(style=f"{tag.style} cursor picked")
        return tag._replace(style=f"{tag.style} picked") if token.id in self.context.picked else tag

    def brief(self, token: Token) -> Line:
        """Its tag with its signs."""
        sign = self.sign(token)
        line = [sign, self.tag(token)] if sign else [self.tag(token)]
        if token.is_feature:
            line.append(Span(cut(self.words(token.label), _SHORTEST_NAME)))
        elif token.down and not token.dead:
            line.append(Span("↓", "dim"))
        return line

    def states(self, token: Token) -> str:
        return ", ".join(map(self.words, token.states[:_MOST_STATES])) if token.states else ""

    def name(self, token: Token, text: str) -> Span:
        if token.is_feature:
            return Span(text)
        name = self.context.name(token.id, text, token.down)
        if token.part == "leaves":
            return Span(text, "dim")
        if token.part == "arrives":
            return name._replace(style="forming")
        return name._replace(style=f"{name.style} cursor".strip()) if token.id == self.pointed else name

    def full(self, token: Token, width: int) -> Line:
        """Its tag, name and states, in at most `width` cells if that leaves room for the tag."""
        tag, name, states = self.tag(token), self.words(token.label), self.states(token)
        after = " ↓" if token.down and not token.dead else ""
        room = width - len(tag.text) - 1 - len(after)
        for_states = room - min(cell_len(name), _SHORTEST_NAME) - 1
        if states and for_states >= min(cell_len(states), _SHORTEST_NAME):
            after += " " + cut(states, for_states)
            room = width - len(tag.text) - 1 - cell_len(after)
        line = [tag, Span(" "), self.name(token, cut_name(name, room))] if room > 0 else [tag]
        return [*line, Span(after, "dim" if token.is_feature or token.down else "warn")] if after else line

    def measured(self, token: Token, width: int) -> tuple[Line, int]:
        """`full` and its width, remembered for a token of the view, as each density asks again."""
        if (key := (id(token), width)) not in self._measured:
            line = self.full(token, width)
            self._measured[key] = line, width_of(line)
        return self._measured[key]

    def key_to(self, tokens: Iterable[Token]) -> list[Line]:
        """What the signs of a preview mean, for those that these tokens bear."""
        parts = {token.part for token in tokens}
        return [[SIGNS[part], Span(" " + self.words(f"board-{part}"), "dim")] for part in SIGNS if part in parts]
