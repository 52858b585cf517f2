"""The steps that every game plays alike, and the small ones among them."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.core import effect
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.rolls import roll
from rules.core.table import Table
from rules.effects import applying, grounds, harming, steps
from rules.effects.clauses import is_held_by
from rules.text.phrase import Term, say

_MOST_REROLLS = 20  # every total may have come up already


def _extra(table: Table, cause: Cause, step: effect.ExtraStep, _: Sequence[Id]) -> None:
    name = cause.active.name if cause.active else cause.origin.feature
    cause.response.extra += [(name, part) for part in steps.scaled(table, cause, step, step.extra)]


def _deflect(table: Table, cause: Cause, step: effect.DeflectStep, _: Sequence[Id]) -> None:
    cause.response.deflected.append((cause.origin.feature, step.deflect))


def _soften(table: Table, cause: Cause, step: effect.SoftenStep, _: Sequence[Id]) -> None:
    me = table[cause.moment.me]
    sharers = {
        "share-source": [cause.source] if cause.source != me.id else [],
        "share-held": [other.id for other in table.fight.people if is_held_by(other, me) and not other.gone],
    }
    if step.soften == "all":
        cause.response.foiled = True
        table.log("is-unharmed", who=me)
    elif step.soften == "half":
        cause.response.softened.append((cause.origin.feature, ""))
    elif others := sharers[step.soften]:
        cause.response.softened.append((cause.origin.feature, others[0]))


def _roll(table: Table, cause: Cause, step: effect.RollStep, targets: Sequence[Id]) -> None:
    moment = cause.moment
    for target in targets or [moment.me]:
        total = _new_total(table, cause, step, target) if step.once else _total(table, cause, step, target)
        cause.moment = moment._replace(total=total)
        steps.play(table, cause, step.do, [target])
    cause.moment = moment


def _total(table: Table, cause: Cause, step: effect.RollStep, target: Id) -> int:
    rolled = roll(table, target, step.roll, say("just", what=Term(cause.origin.feature)), foreseen=False)
    table.log("effect-roll", who=table[target], working=rolled.working, total=rolled.total)
    return rolled.total


def _new_total(table: Table, cause: Cause, step: effect.RollStep, target: Id) -> int:
    me = table[cause.moment.me]
    for _ in range(_MOST_REROLLS):
        total = _total(table, cause, step, target)
        key = f"{cause.origin.feature}/{total}"
        if key not in me.turn_counts:
            break
    table.put(evolve(table[me.id], turn_counts=me.turn_counts | {key: 1}))
    return total


def _choose(table: Table, cause: Cause, step: effect.ChooseStep, targets: Sequence[Id]) -> None:
    names = [option.name for option in step.choose]
    if step not in cause.chosen and names:
        prompt = say("ask-choice", who=table[cause.moment.me], name=Term(cause.origin.feature))
        cause.chosen[step] = table.choose("choice", cause.moment.me, prompt, names, names[0], ask=len(names) > 1)
        table.log("is-chosen", name=Term(cause.chosen[step]))
    for option in step.choose:
        if option.name == cause.chosen[step]:
            steps.play(table, cause, option.do, targets)


def _order(table: Table, cause: Cause, step: effect.OrderStep, targets: Sequence[Id]) -> None:
    source = table.fight.creatures.get(cause.source) or say("nobody")
    for target in targets:
        if not table[target].gone:
            table.log(f"order-{step.order}", who=table[target], source=source)


def _remind(table: Table, cause: Cause, step: effect.RemindStep, _: Sequence[Id]) -> None:
    table.log_secret("left-to-the-gm", who=table[cause.moment.me], name=Term(cause.origin.feature), text=step.remind)


def _group(table: Table, cause: Cause, step: effect.GroupStep, targets: Sequence[Id]) -> None:
    steps.play(table, cause, step.do, targets)


COMMON_PLAYERS: dict[type[effect.Step], Callable[[Table, Cause, Any, Sequence[Id]], None]] = {
    effect.SaveStep: harming.save,
    effect.DamageStep: harming.damage,
    effect.ExtraStep: _extra,
    effect.HealStep: harming.heal,
    effect.TempStep: harming.temp,
    effect.DrainStep: harming.drain,
    effect.ApplyStep: applying.apply,
    effect.AreaStep: grounds.lay,
    effect.RemoveStep: applying.remove,
    effect.SpareStep: applying.spare,
    effect.DeflectStep: _deflect,
    effect.SoftenStep: _soften,
    effect.RollStep: _roll,
    effect.ChooseStep: _choose,
    effect.OrderStep: _order,
    effect.RemindStep: _remind,
    effect.GroupStep: _group,
}
