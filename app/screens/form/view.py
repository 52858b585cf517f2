"""The form as it is shown: its fields, the focus, the suggestions and the stat block beside them."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList, TextArea

from app.input.controller import KeyController
from app.screens.form.completion import Completion, completions
from app.screens.form.draft import Draft
from app.screens.form.game import Game
from app.screens.form.plan import OPEN, Cell, Plan, Spot
from app.screens.form.preview import PreviewPane
from app.screens.form.sheet import Sheet
from app.screens.page import Page, entitle, literal
from app.screens.reading import block_lines
from rules.core.fight import Creature
from widgets.article import Article

_LEAST_WIDTH = 50


class FormView(Page):
    AUTO_FOCUS = ""

    def __init__(self, controller: KeyController, creature: Creature, name: str = "") -> None:
        super().__init__(controller)
        self.draft = Draft(Game(controller.system, controller.library, controller.words), controller.fight, creature)
        if name:
            self.draft.type(self.draft, "name", name)
        self.sheet, self.block = Sheet(), PreviewPane(id="about")
        self.spot = Spot(self.draft, "name")
        self.is_unfolded = False
        self.is_typing = False  # in the field that has the focus, since it came there
        self.suggested: Sequence[Completion] = ()
        self.chosen = 0
        self._previewed: Creature | None = None
        self._planned: tuple[object, Plan] | None = None

    def body(self) -> Iterable[Widget]:
        return [Widget(self.sheet, self.block, id="columns")]

    # Drawing

    @property
    def cell(self) -> Cell:
        return self.sheet.cells[self.sheet.widgets[self.spot]]

    def lay_out(self) -> list[Cell]:
        """It gives the cells that can have the focus, in their order."""
        plan = self._plan()
        if all(cell.spot != self.spot for cell in plan.cells):
            self.spot = self._nearest_left(plan)
        self.sheet.show(plan, self.spot)
        self.set_focus(self.sheet.widgets[self.spot], scroll_visible=False)
        return [cell for cell in plan.cells if cell.spot.path != OPEN]

    def _plan(self) -> Plan:
        """A key asks for it several times, and most keys only move the focus."""
        width, typing_in = max(_LEAST_WIDTH, self.sheet.size.width - 2), self.spot if self.is_typing else None
        opened = [row for row in self.draft.every_row() if row.is_open]
        state = (self.draft.version, opened, width, self.is_unfolded, typing_in)
        if self._planned is None or self._planned[0] != state:
            self._planned = state, Plan(self.draft, width, is_unfolded=self.is_unfolded, typing_in=typing_in)
        return self._planned[1]

    def _nearest_left(self, plan: Plan) -> Spot:
        """The field that had the focus is gone."""
        return min(
            (cell for cell in plan.cells if cell.spot.path != OPEN),
            key=lambda cell: (abs(cell.region.y - self.cell.region.y), cell.region.x),
        ).spot

    def draw(self) -> None:
        self.lay_out()
        self.sheet.place(self.cell, list(map(self._suggestion, self.suggested)), self.chosen)
        title = self.words("form-new") if self.draft.is_new else self.draft.creature.name
        entitle(self.sheet, title)
        unsaved = literal(self.words("form-unsaved") if self.draft.is_touched else "")
        if (self.sheet.border_subtitle or "") != unsaved.markup:
            self.sheet.border_subtitle = unsaved
        if (creature := self.draft.outcome()[1]) != self._previewed:
            self._previewed = creature
            self.block.show(self.stat_block())

    def stat_block(self) -> Article:
        lines = partial(block_lines, self.controller.system, self.draft.outcome()[1], self.words, None)
        return Article(self.draft.text("name"), lines)

    def _suggestion(self, completion: Completion) -> Content:
        remark = f"  {self.words('as-typed')}" if completion.is_typed else ""
        return Content.assemble(literal(completion.label), literal(remark, "dim"))

    # The focus, and typing

    def go(self, spot: Spot) -> None:
        self.spot, self.is_typing, self.suggested = spot, False, ()
        self.lay_out()

    def take_suggestion(self) -> bool:
        """Say whether the field is finished. A list is not, as its next word or a number may follow."""
        if not self.suggested:
            return True
        taken, self.suggested = self.suggested[self.chosen], ()
        self.draft.type(*self.spot, taken.text)
        self.lay_out()
        return taken.is_typed or not taken.text.endswith(" ")

    def _typed(self, widget: Widget, text: str) -> None:
        cell = self.sheet.cells.get(widget)
        if cell is None or cell.field is None or text == cell.spot.owner.text(cell.spot.path):
            return
        self.draft.type(*cell.spot, text)
        self.is_typing = True
        self.suggested, self.chosen = completions(cell.field, text, self.words), 0
        self.controller.changed()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._typed(event.input, event.input.value)

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        self._typed(event.text_area, event.text_area.text)

    def on_descendant_focus(self) -> None:
        cell = self.sheet.cells.get(self.focused) if self.focused else None
        if cell and cell.spot != self.spot:
            self.spot, self.is_typing, self.suggested = cell.spot, False, ()
            self.controller.changed()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen = event.option_index
        self.controller.guarded(self.take_suggestion)

    def on_sheet_resized(self) -> None:
        self.controller.changed()
