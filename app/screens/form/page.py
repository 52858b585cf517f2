"""The form's page: its keys, its suggestions and the stat block beside it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList, TextArea

from app.input.compose import ask_who
from app.input.controller import KeyController
from app.screens.form import texts
from app.screens.form.completion import Completion, completions
from app.screens.form.draft import Draft
from app.screens.form.game import Game
from app.screens.form.plan import KEEP, MORE, OPEN, SAVE, Cell, Plan, Spot
from app.screens.form.preview import Preview, PreviewPane
from app.screens.form.rows import Row
from app.screens.form.sheet import Pressable, Prose, Sheet
from app.screens.list_page import Entry, choose_from
from app.screens.page import Hints, Keys, Page, literal, open_page
from app.screens.reading import block_lines
from rules.core.fight import FOES, Creature, Id
from rules.core.frozen import evolve
from rules.text.phrase import BadInput, say
from rules.views.form import Kind
from saves.library import library_writer
from widgets.article import Article

_LEAST_WIDTH = 50
_FEW_CHOICES = 12  # so many are named in the help line


def edit(controller: KeyController) -> None:
    def open_form(who: Id) -> None:
        open_page(controller, partial(Form, controller, controller.fight[who]), stays=False)

    ask_who(controller, "edit", open_form)


def create(controller: KeyController, side: str = FOES, name: str = "") -> None:
    system = controller.system
    blank: Creature = Creature("", "", system.fields.sheet_type(), side, left=system.allowance)
    open_page(controller, partial(Form, controller, blank, name), stays=False)


class Form(Page):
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

    def body(self) -> Iterable[Widget]:
        return [Widget(self.sheet, self.block, id="columns")]

    # Drawing

    @property
    def cell(self) -> Cell:
        return self.sheet.cells[self.sheet.widgets[self.spot]]

    def _lay_out(self) -> list[Cell]:
        """It gives the cells that can have the focus, in their order."""
        width = max(_LEAST_WIDTH, self.sheet.size.width - 2)
        plan = Plan(self.draft, width, is_unfolded=self.is_unfolded, typing_in=self.spot if self.is_typing else None)
        if all(cell.spot != self.spot for cell in plan.cells):
            self.spot = self._nearest_left(plan)
        self.sheet.show(plan)
        self.set_focus(self.sheet.widgets[self.spot], scroll_visible=False)
        return [cell for cell in plan.cells if cell.spot.path != OPEN]

    def _nearest_left(self, plan: Plan) -> Spot:
        """The field that had the focus is gone."""
        return min(
            (cell for cell in plan.cells if cell.spot.path != OPEN),
            key=lambda cell: (abs(cell.region.y - self.cell.region.y), cell.region.x),
        ).spot

    def draw(self) -> None:
        self._lay_out()
        self.sheet.place(self.cell, list(map(self._suggestion, self.suggested)), self.chosen)
        title = self.words("form-new") if self.draft.is_new else self.draft.creature.name
        self.sheet.border_title = literal(title)
        self.sheet.border_subtitle = literal(self.words("form-unsaved") if self.draft.is_touched else "")
        if (creature := self.draft.outcome()[1]) != self._previewed:
            self._previewed = creature
            self.block.show(self._stat_block())

    def _stat_block(self) -> Article:
        lines = partial(block_lines, self.controller.system, self.draft.outcome()[1], self.words, None)
        return Article(self.draft.text("name"), lines)

    def _suggestion(self, completion: Completion) -> Content:
        remark = f"  {self.words('as-typed')}" if completion.is_typed else ""
        return Content.assemble(literal(completion.label), literal(remark, "dim"))

    def notes(self) -> Sequence[str]:
        cell = self.cell
        if cell.field and cell.field.kind is Kind.KEPT:
            return [self.words("form-kept-help")]
        if cell.field and cell.field.kind is Kind.CHOICE and 1 < len(cell.field.choices) <= _FEW_CHOICES:
            return [cell.help, self.words("form-choices-help")]
        return [cell.help]

    def hints(self) -> Hints:
        if self.suggested:
            return [("enter", "hint-complete"), ("↑↓", "hint-choose"), ("escape", "hint-as-typed")]
        hints = [("ctrl+s", "hint-save"), ("tab" if isinstance(self.focused, Prose) else "enter", "hint-next")]
        row, kind = self.spot.owner, self.cell.field and self.cell.field.kind
        if kind is Kind.FLAG:
            hints.append((" ", "hint-change"))
        if isinstance(row, Row) and not row.is_blank:
            if self.draft.game.row_keys(row.key):
                hints.append(("ctrl+o", "hint-close-row" if row.is_open else "hint-open"))
            hints += [("ctrl+d", "hint-remove"), ("ctrl+↑↓", "hint-move-row")]
        else:
            hints += [("pagedown", "hint-section"), ("ctrl+o", "hint-more-fields")]
        return [*hints, ("escape", "hint-back"), ("ctrl+p", "hint-preview"), ("ctrl+l", "hint-keep")]

    # Keys

    def keys(self) -> Keys:
        keys: dict[str, Callable[[], object]] = {
            "enter": self._enter,
            "tab": partial(self._next, 1),
            "shift+tab": partial(self._next, -1),
            "pagedown": partial(self._next_section, 1),
            "pageup": partial(self._next_section, -1),
            "escape": self._back,
            "ctrl+s": self.save,
            "ctrl+l": partial(self.save, keep=True),
            "ctrl+p": lambda: open_page(self.controller, partial(Preview, self.controller, self._stat_block())),
            "ctrl+o": self._open,
            "ctrl+d": self._remove,
        }
        for key, step in (("up", -1), ("down", 1)):
            keys |= dict.fromkeys((f"ctrl+{key}", f"shift+{key}"), partial(self._move_row, step))
            if isinstance(self.focused, Prose) and self.focused.has_line_beyond(step):
                del keys[f"shift+{key}"]
            else:
                keys[key] = partial(self._next_line, step)
        if isinstance(self.focused, Pressable):
            keys |= {" ": self._press, "left": partial(self._next, -1), "right": partial(self._next, 1)}
        return keys

    def _go(self, spot: Spot) -> None:
        self.spot, self.is_typing, self.suggested = spot, False, ()
        self._lay_out()

    def _take_suggestion(self) -> bool:
        """Say whether the field is finished. A list is not, as its next word or a number may follow."""
        if not self.suggested:
            return True
        taken, self.suggested = self.suggested[self.chosen], ()
        self.draft.type(*self.spot, taken.text)
        self._lay_out()
        return taken.is_typed or not taken.text.endswith(" ")

    def _enter(self) -> None:
        if self.cell.field is None:
            self._press()
        else:
            self._next(1)

    def _next(self, step: int) -> None:
        """A blank row is passed at one go."""
        if not self._take_suggestion():
            return
        spots = [cell.spot for cell in self._lay_out() if cell.spot == self.spot or not _is_idle(cell.spot)]
        self._go(spots[(spots.index(self.spot) + step) % len(spots)])

    def _next_line(self, step: int) -> None:
        if self.suggested:
            self.chosen = (self.chosen + step) % len(self.suggested)
            return
        cells, here = self._lay_out(), self.cell.region
        beyond = [cell for cell in cells if (cell.region.y - here.y) * step > 0 and not _is_idle(cell.spot)]
        if beyond:
            self._go(min(beyond, key=lambda cell: (abs(cell.region.y - here.y), abs(cell.region.x - here.x))).spot)

    def _next_section(self, step: int) -> None:
        self._take_suggestion()
        cells = self._lay_out()
        self._go(next((cell.spot for cell in cells if cell.section >= self.cell.section + step), self.spot))

    def _press(self) -> None:
        cell = self.cell
        if cell.spot.path == MORE:
            self.is_unfolded = not self.is_unfolded
        elif cell.spot.path in (SAVE, KEEP):
            self.save(keep=cell.spot.path == KEEP)
        elif cell.field and cell.field.kind is Kind.FLAG:
            self.draft.type(*cell.spot, texts.NO if cell.text == texts.YES else texts.YES)
        self._lay_out()

    def _open(self) -> None:
        self._take_suggestion()
        row = self.spot.owner
        if isinstance(row, Row) and not row.is_blank and self.draft.game.row_keys(row.key):
            self._toggle(row)
            return
        self.is_unfolded = not self.is_unfolded
        self._go(Spot(self.draft, MORE))
        if self.is_unfolded:
            self._next(1)

    def _toggle(self, row: Row) -> None:
        row.is_open = not row.is_open
        self._go(Spot(row, "name"))
        if row.is_open:
            columns = self.draft.field(row.key).parts
            own = (cell.spot for cell in self._lay_out() if cell.spot.owner is row)
            self._go(next((spot for spot in own if spot.path not in columns), self.spot))

    def _remove(self) -> None:
        """A row goes. What is only shown in words goes too, and comes back on the same key."""
        cell, (owner, path) = self.cell, self.spot
        if cell.field and cell.field.kind is Kind.KEPT:
            self.draft.type(owner, path, "" if cell.text else owner.untouched_text(path))
        elif isinstance(owner, Row) and not owner.is_blank:
            rows = self.draft.rows[owner.key]
            self.spot = Spot(rows[rows.index(owner) + 1], "name")
            self.controller.tell(say("form-removed", name=owner.text("name")))
            self.draft.remove(owner)
        self._go(self.spot)

    def _move_row(self, step: int) -> None:
        if isinstance(self.spot.owner, Row):
            self.draft.move(self.spot.owner, step)

    def _back(self) -> None:
        row = self.spot.owner
        if self.suggested:
            self.suggested = ()
        elif isinstance(row, Row) and row.is_open:
            self._toggle(row)
        elif self.draft.is_touched:
            answers = {SAVE: self._save_and_leave, "form-discard": self._discard, "form-go-on": self.controller.pop}
            choose_from(
                self.controller, "form-ask-leave", [Entry(self.words(one), act) for one, act in answers.items()]
            )
        else:
            self.controller.pop()

    def _save_and_leave(self) -> None:
        self.controller.pop()
        self.save()

    def _discard(self) -> None:
        self.controller.pop()
        self.controller.pop()

    def save(self, *, keep: bool = False) -> None:
        controller, draft = self.controller, self.draft
        self._take_suggestion()
        command, creature = draft.outcome()
        self._refuse_problems()
        if keep:
            fresh = evolve(creature, name=draft.text("name").strip())
            controller.tell(*library_writer.keep_creatures(controller.system, controller.library, [fresh], update=True))
        if draft.is_touched:
            controller.play(command)
        else:
            controller.pop()

    def _refuse_problems(self) -> None:
        """The first is put before the GM, though it be folded away."""
        owners: list[Draft | Row] = [self.draft, *(row for rows in self.draft.rows.values() for row in rows)]
        spot = next((Spot(owner, path) for owner in owners for path in owner.problems), None)
        if spot is None:
            return
        if isinstance(spot.owner, Row) and spot not in self.sheet.widgets:
            spot.owner.is_open = True
        self.is_unfolded = self.is_unfolded or all(cell.spot != spot for cell in self._lay_out())
        self._go(spot)
        raise BadInput("in-field", field=self.cell.label, problem=spot.owner.problems[spot.path])

    # What the widgets report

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

    def on_pressable_pressed(self, event: Pressable.Pressed) -> None:
        spot = self.sheet.cells[event.pressed].spot
        if isinstance(spot.owner, Row) and spot.path == OPEN:
            self.controller.guarded(partial(self._toggle, spot.owner))
        else:
            self.spot = spot
            self.controller.guarded(self._press)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen = event.option_index
        self.controller.guarded(self._take_suggestion)

    def on_sheet_resized(self) -> None:
        self.controller.changed()


def _is_idle(spot: Spot) -> bool:
    return isinstance(spot.owner, Row) and spot.owner.is_blank and spot.path != "name"
