"""Forms as the 2024 rules have them: a creature keeps its hit points, and the form's are temporary ones."""

from collections.abc import Callable, Sequence

from rules.core.dice import parse_damage
from rules.core.effect import Effect, Modifier, RemoveStep, SpecialStep, Trigger
from rules.core.fight import Condition, Creature, Id
from rules.core.frozen import evolve
from rules.core.health import grant_temp
from rules.core.moment import Cause
from rules.dnd5e import forms
from rules.dnd5e.sheet import Table
from rules.dnd5e.specials.tallies import rewrite_conditions
from rules.effects import steps

_MUTE = Effect(modifiers=(Modifier("spells", gives="none"),))
_FRAIL = Effect(
    triggers=(Trigger(("damaged",), (SpecialStep(special="if-no-temp", do=(RemoveStep(remove=("this",)),)),)),)
)


def _form_from(creature: Creature, cause: Cause) -> Condition | None:
    forms_taken = (mark for mark in creature.conditions if mark.form)
    return next((mark for mark in forms_taken if (mark.source, mark.origin) == (cause.source, cause.origin)), None)


def _add_to_form(table: Table, who: Id, more: Effect) -> None:
    def with_more(mark: Condition) -> Condition:
        had = mark.effect or Effect()
        both = evolve(had, modifiers=(*had.modifiers, *more.modifiers), triggers=(*had.triggers, *more.triggers))
        return evolve(mark, effect=both) if mark.form else mark

    rewrite_conditions(table, who, with_more)


def shape_shift(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """`do` gives the form. The creature keeps its type, and only a casting's first form gives hit points."""
    for before in table.fight.each(targets):
        steps.play(table, cause, step.do, [before.id])
        taken = _form_from(table[before.id], cause)
        if taken is None or taken.form is None:
            continue
        table.put(evolve(table[before.id], type=forms.own_form(before).type))
        hp = before.temp_hp if _form_from(before, cause) else forms.look_up(table, taken.form.name).max_hp or 0
        grant_temp(table, before.id, hp)
        fade = SpecialStep(special="fade", amount=parse_damage(str(hp)))
        _add_to_form(table, before.id, Effect(triggers=(Trigger(("ends",), (fade,)),)))


def mute_form(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in targets:
        _add_to_form(table, target, _MUTE)


def frail_form(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The form ends with the last temporary hit point."""
    for target in targets:
        _add_to_form(table, target, _FRAIL)


def if_no_temp(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    if bare := [target for target in targets if not table[target].temp_hp]:
        steps.play(table, cause, step.do, bare)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "shape-shift": shape_shift,
    "mute-form": mute_form,
    "frail-form": frail_form,
    "if-no-temp": if_no_temp,
}
