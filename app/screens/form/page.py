"""The form's page: what its keys and buttons do."""

from collections.abc import Callable, Sequence
from functools import partial

from app.input.compose import ask_who
from app.input.controller import KeyController
from app.screens.form import texts
from app.screens.form.draft import Draft
from app.screens.form.plan import KEEP, MORE, OPEN, SAVE, Spot
from app.screens.form.preview import Preview
from app.screens.form.rows import Row
from app.screens.form.sheet import Pressable, Prose
from app.screens.form.view import FormView
from app.screens.list_page import Entry, choose_from
from app.screens.page import Hints, Keys, open_page
from rules.core.fight import FOES, Creature, Id
from rules.core.frozen import evolve
from rules.text.phrase import BadInput, say
from rules.views.form import Kind
from saves.library import library_writer

_FEW_CHOICES = 12  # so many are named in the help line


def edit(controller: KeyController) -> None:
    def open_form(who: Id) -> None:
        open_page(controller, partial(Form, controller, controller.fight[who]), stays=False)

    ask_who(controller, "edit", open_form)


def create(controller: KeyController, side: str = FOES, name: str = "") -> None:
    system = controller.system
    blank: Creature = Creature("", "", system.fields.sheet_type(), side, left=system.allowance)
    open_page(controller, partial(Form, controller, blank, name), stays=False)


class Form(FormView):
    @property
    def has_unsaved_work(self) -> bool:
        return self.draft.is_touched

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
            "ctrl+p": lambda: open_page(self.controller, partial(Preview, self.controller, self.stat_block())),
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

    def _enter(self) -> None:
        if self.cell.field is None:
            self._press()
        else:
            self._next(1)

    def _next(self, step: int) -> None:
        """A blank row is passed at one go."""
        if not self.take_suggestion():
            return
        spots = [cell.spot for cell in self.lay_out() if cell.spot == self.spot or not _is_idle(cell.spot)]
        self.go(spots[(spots.index(self.spot) + step) % len(spots)])

    def _next_line(self, step: int) -> None:
        if self.suggested:
            self.chosen = (self.chosen + step) % len(self.suggested)
            return
        cells, here = self.lay_out(), self.cell.region
        beyond = [cell for cell in cells if (cell.region.y - here.y) * step > 0 and not _is_idle(cell.spot)]
        if beyond:
            self.go(min(beyond, key=lambda cell: (abs(cell.region.y - here.y), abs(cell.region.x - here.x))).spot)

    def _next_section(self, step: int) -> None:
        self.take_suggestion()
        cells = self.lay_out()
        self.go(next((cell.spot for cell in cells if cell.section >= self.cell.section + step), self.spot))

    def _press(self) -> None:
        cell = self.cell
        if cell.spot.path == MORE:
            self.is_unfolded = not self.is_unfolded
        elif cell.spot.path in (SAVE, KEEP):
            self.save(keep=cell.spot.path == KEEP)
        elif cell.field and cell.field.kind is Kind.FLAG:
            self.draft.type(*cell.spot, texts.NO if cell.text == texts.YES else texts.YES)
        self.lay_out()

    def _open(self) -> None:
        self.take_suggestion()
        row = self.spot.owner
        if isinstance(row, Row) and not row.is_blank and self.draft.game.row_keys(row.key):
            self._toggle(row)
            return
        self.is_unfolded = not self.is_unfolded
        self.go(Spot(self.draft, MORE))
        if self.is_unfolded:
            self._next(1)

    def _toggle(self, row: Row) -> None:
        row.is_open = not row.is_open
        self.go(Spot(row, "name"))
        if row.is_open:
            columns = self.draft.field(row.key).parts
            own = (cell.spot for cell in self.lay_out() if cell.spot.owner is row)
            self.go(next((spot for spot in own if spot.path not in columns), self.spot))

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
        self.go(self.spot)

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
        self.take_suggestion()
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
        if isinstance(spot.owner, Row) and all(cell.spot != spot for cell in self.lay_out()):
            spot.owner.is_open = True
        self.is_unfolded = self.is_unfolded or all(cell.spot != spot for cell in self.lay_out())
        self.go(spot)
        raise BadInput("in-field", field=self.cell.label, problem=spot.owner.problems[spot.path])

    def on_pressable_pressed(self, event: Pressable.Pressed) -> None:
        spot = self.sheet.cells[event.pressed].spot
        if isinstance(spot.owner, Row) and spot.path == OPEN:
            self.controller.guarded(partial(self._toggle, spot.owner))
        else:
            self.spot = spot
            self.controller.guarded(self._press)


def _is_idle(spot: Spot) -> bool:
    return isinstance(spot.owner, Row) and spot.owner.is_blank and spot.path != "name"
