"""Where each pane goes, for a terminal of any size."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from app.input.controller import KeyController
from app.input.home import Home
from app.input.scene import Field, Scene
from app.language import words_for
from rules.core.fight import Fight, Id
from rules.core.memo import per_fight
from rules.text.phrase import Phrase
from rules.views.board import BoardView, GridView
from rules.views.rows import clock, following, row
from rules.views.shapes import Row
from rules.views.stat_block import stat_lines
from rules.views.system import System
from widgets.board import board
from widgets.initiative import initiative
from widgets.listing import listing
from widgets.log import log, paragraphs
from widgets.pane_context import PaneContext
from widgets.spans import Line, Pane, Span, beside, box, cell_len, cut, fit, flow, width_of, wrap

SMALLEST = (60, 16)
WIDE = 110  # from this width on, the stat block is shown
_MOST_PROMPT_LINES = 5
_LEAST_FOR_PANES = 11


def frame(controller: KeyController, width: int, height: int) -> list[Line]:
    if width < SMALLEST[0] or height < SMALLEST[1]:
        lines = wrap(controller.words("too-small", width=SMALLEST[0], height=SMALLEST[1]), max(4, width))
        if controller.closing:  # quitting works at any size, and so must its warning
            lines = wrap(controller.words("quit-unsaved"), max(4, width), "bad")
    else:
        try:
            lines = _whole(controller, width, height)
        except Exception as error:
            controller.recover(error)
            try:
                lines = _whole(controller, width, height)
            except Exception:  # the fight itself cannot be drawn; undo still works
                lines = wrap(controller.words(controller.notices[0]), width)
    return [fit(line, width) for line in (lines + [[]] * height)[:height]]


def _whole(controller: KeyController, width: int, height: int) -> list[Line]:
    scene = controller.mode.scene()
    prompt = [*_prompt(controller, scene, width), *_hints(controller, scene.toggles, width)]
    room = height - len(prompt) - 2
    if scene.page:
        body = scene.page(width, room)
    else:
        unplayed = _left_to_the_gm(controller, width, room)
        body = (
            [*_fight(controller, scene, width, room - len(unplayed)), *unplayed] if len(unplayed) < room else unplayed
        )
    return [_header(controller, width), *body, *prompt, *(_hints(controller, scene.hints, width)[:1] or [[]])]


def _left_to_the_gm(controller: KeyController, width: int, room: int) -> list[Line]:
    """A long text takes the place of the panes."""
    if not controller.left_to_the_gm:
        return []
    texts = [controller.words(phrase).strip() for phrase in controller.left_to_the_gm]
    pane = paragraphs(controller.words("pane-unplayed"), texts, 0, width - 2, room - 2)[0]
    height = len(pane.lines) + 2
    if room - height >= _LEAST_FOR_PANES:
        return box(pane, width, height)
    return box(pane._replace(footer=f"{pane.footer} {controller.key_label('escape')}".strip()), width, room)


def _header(controller: KeyController, width: int) -> Line:
    if controller.session is None:
        return [Span(" fracas", "key")]
    saved = (
        Span(f" {controller.words('is-not-saved')} ", "alarm")
        if controller.session.problem
        else Span(f"{controller.words('is-saved')} ", "dim")
    )
    right = [Span(f"  {controller.words(clock(controller.fight, controller.system))}   ", "title"), saved]
    return [*fit([Span(" fracas  ", "key"), Span(controller.fight.name, "title")], width - width_of(right)), *right]


def _typed(prompt: str, field: Field, width: int) -> list[Line]:
    """The text scrolls so that the caret stays in view."""
    lines = wrap(prompt, width, "strong") if prompt else [[]]
    if width - width_of(lines[-1]) < min(cell_len(field.text) + 3, width // 2):
        lines.append([])
    room = width - width_of(lines[-1]) - 3
    before = field.text[max(0, field.at - room) : field.at]
    while cell_len(before) > room:
        before = before[1:]
    gap = "" if prompt == ":" else " "
    lines[-1] += [
        Span(gap + before),
        Span(field.text[field.at : field.at + 1] or " ", "cursor"),
        Span(field.text[field.at + 1 :][:width]),
    ]
    return lines


def _prompt(controller: KeyController, scene: Scene, width: int) -> list[Line]:
    width -= 1
    asked = cut(scene.prompt, 2 * width - 20)
    lines = _typed(asked, scene.field, width) if scene.field else wrap(asked, width, "strong") if asked else []
    words = words_for(controller.language, controller.foreign) if controller.foreign else controller.words
    mark, tone = ("✗ ", "bad") if controller.alarmed else ("", "good")
    notes = [(mark + words(notice).strip(), tone) for notice in controller.notices]
    if controller.typeahead.unplayed:
        unplayed = " ".join(
            key if len(key) == 1 and key != " " else controller.key_label(key)
            for key in controller.typeahead.unplayed[:40]
        )
        notes.append((controller.words("not-played", keys=unplayed), "warn"))
    if controller.session and controller.session.problem:
        notes.append((controller.words("not-saved", problem=controller.session.problem), "bad"))
    if scene.notes and not controller.alarmed:
        notes.append((" · ".join(filter(None, scene.notes)), "warn"))
    lines += [line for text, style in notes for line in wrap(cut(text, 4 * width), width, style)]
    return [[Span(" "), *line] for line in (lines + [[]] * (2 - len(lines)))[:_MOST_PROMPT_LINES]]


def _hints(controller: KeyController, hints: Sequence[tuple[str, str | Phrase]], width: int) -> list[Line]:
    groups = [
        [Span(controller.key_label(key), "key", key), Span(f" {controller.words(message)}", "dim", key)]
        for key, message in hints
    ]
    return flow(groups, width, indent=" ") if groups else []


@per_fight
def _board_view(fight: Fight, system: System, who: Id | None) -> BoardView:
    return system.views.board(fight, who, None)


@per_fight
def _row(fight: Fight, system: System, who: Id) -> Row:
    return row(fight, system, fight[who])


@per_fight
def _stat_block(fight: Fight, system: System, language: str, who: Id, width: int, height: int) -> Pane:
    texts = stat_lines(system, fight[who], words_for(language, system), fight)
    return paragraphs(fight[who].name, texts, 0, width, height)[0]


def _fight(controller: KeyController, scene: Scene, width: int, height: int) -> list[Line]:
    fight, system, words = controller.fight, controller.system, controller.words
    focus = scene.focus or controller.actor
    context = PaneContext(
        words, key_label=controller.key_label, turn=controller.actor, picked={*scene.picked, controller.selected or ""}
    )
    left = max(width // 2 - 1, 30) if width < WIDE else min(54, width * 2 // 5 - 4)
    right, least = width - left, max(6, height * 2 // 5)

    home = controller.modes[0]
    assert isinstance(home, Home)
    menu = scene.menu or home.menu()
    kept = max(least, min(len(menu.items) + 2, height // 2)) if not menu.packs or not fight.started else least
    order = initiative(
        fight.order,
        partial(_row, fight, system),
        context,
        controller.selected or controller.actor or focus,
        following(fight, system),
        left - 2,
        height - kept - 2,
    )
    top = max(len(order.lines) + 2, min(height - kept, height // 3))
    first = [*box(order, left, top), *box(listing(menu, left - 2, height - top - 2), left, height - top)]

    view = (
        system.views.board(fight, controller.actor, scene.aim)
        if scene.aim
        else _board_view(fight, system, controller.selected or controller.actor)
    )
    view = (
        view._replace(focus=next((piece.at for piece in view.pieces if piece.token.id == scene.focus), view.focus))
        if isinstance(view, GridView)
        else view
    )
    most = height - (4 if scene.aim else least) - 2
    pane = board(view, context, focus, scene.aim.square if scene.aim else None, right - 2, most)
    top = max(len(pane.lines) + 2, min(most + 2, height // 3))
    return beside(
        first,
        [*box(pane, right, top), *_below(controller, scene, focus if width >= WIDE else None, right, height - top)],
    )


def _below(controller: KeyController, scene: Scene, shown: Id | None, width: int, height: int) -> list[Line]:
    """The log and, on a wide terminal, a stat block beside it."""
    words, boxed = controller.words, partial(box, height=height)
    log_width = width if shown is None else width * 11 // 20
    latest = chain(reversed(scene.facts), controller.live.journal.latest_facts())
    pane, controller.log_back = log(latest, words, controller.log_back, log_width - 2, height - 2)
    if shown is None:
        return boxed(pane, width)
    block = _stat_block(
        controller.fight, controller.system, controller.language, shown, width - log_width - 2, height - 2
    )
    return beside(boxed(pane, log_width), boxed(block, width - log_width))
