"""The fight's screen. It hands each pane its view, and the stylesheet lays them out."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial

from textual.app import ComposeResult
from textual.widget import Widget

from app import bars
from app.input import keys
from app.input.controller import KeyController
from app.input.home import Home
from app.input.scene import Scene
from app.screens.page_mode import View
from rules.commands.verbs import Context
from rules.core.fight import Fight, Id
from rules.core.memo import recent
from rules.text.wording import Words
from rules.views import rows
from rules.views.board import BoardView, GridView
from rules.views.log import LogLine, log_lines
from rules.views.stat_block import stat_block
from rules.views.system import System
from saves.journal.journal import Journal
from widgets.board_pane import BoardPane, ShownBoard
from widgets.forecast import ForecastPane
from widgets.initiative import InitiativePane, Order
from widgets.listing import ActionMenu, Listing
from widgets.log import Log, LogPane
from widgets.pane_context import PaneContext
from widgets.prompt_bar import PromptBar
from widgets.stat_pane import ShownBlock, StatPane
from widgets.text_pane import Paragraphs, TextPane
from widgets.title_bar import TitleBar


class FightScreen(View):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self.title_bar, self.prompt_bar = TitleBar(), PromptBar()
        self.order, self.fight_log = InitiativePane(), LogPane()
        self.board, self.menu, self.stat_block = BoardPane(), ActionMenu(), StatPane()
        self.below = Widget(self.menu, self.stat_block, id="below")
        left, right = Widget(self.order, self.fight_log, id="left"), Widget(self.board, self.below, id="right")
        self.panes = Widget(left, right, id="panes")
        self.forecast = ForecastPane()
        self.unplayed = TextPane(id="unplayed")
        self.unplayed.display = False
        self._round: tuple[Journal, int | None] | None = None  # for which the panes hold their heights
        self._order_of, self._board_of, self._block_of = recent(_order), recent(_board), recent(_stat_block)

    def compose(self) -> ComposeResult:
        self.show()
        yield from (self.title_bar, self.panes, self.unplayed, self.forecast, self.prompt_bar)

    def show(self) -> None:
        """A bug in a view costs only what was being typed. If the fight cannot be drawn at all, undo still works."""
        controller = self.controller
        for _ in range(2):
            try:
                self._show(controller.mode.scene())
                return
            except Exception as error:
                controller.recover(error)
        self.prompt_bar.show(bars.prompt(controller, Scene()))

    def _show(self, scene: Scene) -> None:
        controller = self.controller
        self.title_bar.show(bars.title(controller))
        self.prompt_bar.show(bars.prompt(controller, scene))
        bars.show_forecast(controller, self.forecast)
        self.panes.set_class(self.forecast.display, "-forecast")
        self.panes.set_class(bool(controller.left_to_the_gm), "-squeezed")
        if controller.session:
            self._show_fight(scene)
        self.unplayed.display = bool(controller.left_to_the_gm)
        if controller.left_to_the_gm:
            texts = [controller.words(phrase).strip() for phrase in controller.left_to_the_gm]
            self.unplayed.show(Paragraphs(controller.words("pane-unplayed"), texts))

    def _show_fight(self, scene: Scene) -> None:
        controller = self.controller
        fight, system, words, journal = controller.fight, controller.system, controller.words, controller.live.journal
        if self._round != (journal, fight.round):
            self._round = journal, fight.round
            self.order.let_go()
            self.board.let_go()
        focus = scene.focus or controller.actor
        picked = {*scene.picked, controller.selected or ""}
        context = PaneContext(words, keys.labeller(controller.cyrillic), turn=controller.actor, picked=picked)
        seats, row_of, following = self._order_of(fight, system)
        self.order.show(Order(seats, row_of, context, controller.selected or controller.actor or focus, following))
        self.fight_log.show(Log(_log_of(journal), len(journal.lines), words, tuple(scene.facts), scene.log_line))
        cursor = scene.aim.square if scene.aim else None
        self.board.show(ShownBoard(self._board(scene), context, focus, cursor, is_preview=scene.aim is not None))
        self.menu.show(scene.menu or self._home_menu(controller.context()))
        self.below.set_class(controller.selected is not None and scene.menu is None, "-inspecting")
        self.stat_block.show(self._block_of(fight, system, words, focus or next(iter(fight.order), None)))

    def work_ahead(self) -> Iterator[None]:
        """Work out the panes that the next key will most likely bring, so that they are remembered when it does.

        It yields between its steps, and may be left at any of them.
        """
        controller = self.controller
        coming = controller.likely_context()
        if coming is None:
            return
        fight, actor, system, words = coming.fight, coming.actor, controller.system, controller.words
        context = PaneContext(words, keys.labeller(controller.cyrillic), turn=actor, picked={""})
        yield
        menu = self._home_menu(coming)
        yield
        self.menu.rehearse(menu)
        yield
        seats, row_of, following = self._order_of(fight, system)
        self.order.rehearse(Order(seats, row_of, context, actor, following))
        yield
        self.board.rehearse(ShownBoard(self._board_of(fight, system, actor), context, actor))
        yield
        self.stat_block.rehearse(self._block_of(fight, system, words, actor))

    def _home_menu(self, context: Context) -> Listing:
        home = self.controller.modes[0]
        return home.menu(context) if isinstance(home, Home) else Listing("", [])

    def _board(self, scene: Scene) -> BoardView:
        controller = self.controller
        if scene.aim:
            view = controller.system.views.board(controller.fight, controller.actor, scene.aim)
        else:
            view = self._board_of(controller.fight, controller.system, controller.selected or controller.actor)
        if isinstance(view, GridView) and scene.focus:
            return view._replace(
                focus=next((piece.at for piece in view.pieces if piece.token.id == scene.focus), view.focus)
            )
        return view

    def turn_page(self, pages: int) -> None:
        """PgUp and PgDn scroll what was last asked for: a text left to the GM, a stat block, or else the log."""
        if self.unplayed.display:
            self.unplayed.scroll_pages(pages)
        elif self.below.has_class("-inspecting"):
            self.stat_block.scroll_pages(pages)
        else:
            self.fight_log.scroll_pages(pages)


@lru_cache(maxsize=1)
def _log_of(journal: Journal) -> Callable[[], Iterable[LogLine]]:
    return lambda: log_lines(journal.latest_actions(), len(journal.done))


def _order(fight: Fight, system: System) -> tuple[list[rows.Seat], Callable[[Id], rows.Row], Id | None]:
    """A row is worked out when it is first drawn."""
    row_of = cache(lambda who: rows.row(fight, system, fight[who]))
    return [rows.seat(creature) for creature in fight.each(fight.order)], row_of, rows.following(fight, system)


def _board(fight: Fight, system: System, who: Id | None) -> BoardView:
    return system.views.board(fight, who, None)


def _stat_block(fight: Fight, system: System, words: Words, who: Id | None) -> ShownBlock:
    if who is None:
        return ShownBlock("", None, words)
    return ShownBlock(fight[who].name, cache(partial(stat_block, system, fight[who], fight)), words)
