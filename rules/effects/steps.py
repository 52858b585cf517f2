"""Playing a list of steps: whom each is aimed at, whether it happens, and its dice."""

from collections.abc import Sequence
from functools import partial

from rules.core.dice import Dice, Part
from rules.core.effect import Clause, Scaled, Step, Whom
from rules.core.fight import Creature, Fight, Id
from rules.core.moment import Cause, EffectBook, Moment
from rules.core.table import Table
from rules.effects import asking
from rules.effects.clauses import ASKED, holds, is_held_by
from rules.effects.modifiers import is_inside


def play(table: Table, cause: Cause, steps: Sequence[Step], targets: Sequence[Id]) -> None:
    """A step with no target at all is still played, as an area may be laid on empty ground."""
    effects = table.system.effects
    for step in steps:
        aimed = targets if step.to is None else whom(effects.book, table.fight, cause, step.to)
        if step.when:
            ask(table, cause, step.when, aimed if aimed or step.to else [cause.moment.me])
        if aimed:
            taken = [target for target in aimed if applies(table, cause, step, target)]
            if taken:
                effects.players[type(step)](table, cause, step, taken)
        elif step.to is None and applies(table, cause, step, cause.moment.me):
            effects.players[type(step)](table, cause, step, ())


def ask(table: Table, cause: Cause, clauses: Sequence[Clause], targets: Sequence[Id]) -> None:
    """Put to the GM those of these tests that are hers to answer."""
    if asking.asks(clauses):
        present = [target for target in targets if target in table.fight.creatures and not table[target].gone]
        for target, tags in asking.answers(table, clauses, present, partial(aimed_at, cause)).items():
            cause.answers[target] = cause.answers.get(target, frozenset()) | tags


def spared_name(feature: str) -> str:
    return f"spared/{feature}"


def is_spared(creature: Creature, cause: Cause) -> bool:
    """Whether it has become immune to this feature of this source."""
    name = spared_name(cause.origin.feature)
    return any((mark.name, mark.source) == (name, cause.source) for mark in creature.conditions)


def aimed_at(cause: Cause, target: Id) -> Moment:
    """The moment in which a step's tests are judged."""
    moment = cause.moment._replace(other=target)
    if target in cause.answers:
        moment = moment._replace(tags=moment.tags | cause.answers[target])
    return moment._replace(tags=moment.tags | {"dropped"}) if target in cause.dropped else moment


def applies(table: Table, cause: Cause, step: Step, target: Id) -> bool:
    if target not in table.fight.creatures:
        return False
    return not step.when or holds(table.system.effects.book, table.fight, step.when, aimed_at(cause, target))


def may_apply(table: Table, cause: Cause, step: Step, target: Id) -> bool:
    """Whether it does, or would if the GM said so."""
    known = [clause for clause in step.when if clause.test != ASKED]
    book = table.system.effects.book
    return target in table.fight.creatures and (not known or holds(book, table.fight, known, aimed_at(cause, target)))


def whom(book: EffectBook, fight: Fight, cause: Cause, to: Whom) -> list[Id]:
    named = {"self": cause.moment.me, "other": cause.moment.other, "source": cause.source}
    if to.kind in named:
        return [named[to.kind]] if named[to.kind] else []
    me = fight[cause.moment.me]
    present = [creature for creature in fight.people if not creature.gone]
    if to.kind == "held":
        return [creature.id for creature in present if is_held_by(creature, me)]
    if to.kind == "area":
        holder = fight.creatures.get(cause.source, me)
        areas = [area for area in holder.conditions if area.origin and area.origin.feature == cause.origin.feature]
        return [creature.id for creature in present if any(is_inside(book, holder, area, creature) for area in areas)]
    return around(book, fight, me.id, to.feet or 5, to.kind)


def around(book: EffectBook, fight: Fight, who: Id, feet: int, kind: str) -> list[Id]:
    """The `foes`, the `allies` or `all` within so many feet; any other `kind` is everyone but `who`."""
    side, found = fight[who].side, []
    for creature in fight.people:
        if creature.gone or (kind == "foes" and creature.side == side) or (kind == "allies" and creature.side != side):
            continue
        if creature.id == who and kind not in ("allies", "all"):
            continue
        if book.within(fight, who, creature.id, feet):
            found.append(creature.id)
    return found


def scaled(table: Table, cause: Cause, step: Scaled, dice: Sequence[Part]) -> list[Part]:
    source = table.fight.creatures.get(cause.source)
    bonus = table.system.effects.casting_modifier(source) if source and step.modifier else 0
    return sized(step, dice, cause.dice_times, max(0, cause.origin.slot - cause.origin.level), bonus)


def sized(step: Scaled, dice: Sequence[Part], tier: int, levels_above: int, bonus: int) -> list[Part]:
    """A step's dice, with what a cantrip's tier, a higher slot and the caster's modifier add."""
    parts = [Part(_times(part.dice, tier, flat=False), part.kind) for part in dice]
    if not parts:
        return parts
    if times := levels_above // step.every:
        for more in step.more:
            place = next((index for index, part in enumerate(parts) if more.kind in ("", part.kind)), None)
            if place is None:
                parts.append(Part(_times(more.dice, times), more.kind))
            else:
                parts[place] = Part(_joined(parts[place].dice, _times(more.dice, times)), parts[place].kind)
    if step.modifier:
        parts[0] = Part(parts[0].dice.plus(bonus), parts[0].kind)
    return parts


def _times(dice: Dice, times: int, *, flat: bool = True) -> Dice:
    if times == 1:
        return dice
    grown = tuple(die._replace(number=die.number * times) for die in dice.dice)
    return Dice(grown, dice.flat * times if flat else dice.flat)


def _joined(first: Dice, second: Dice) -> Dice:
    """8d6 and 2d6 are 10d6, which a player calls as one total."""
    dice = list(first.dice)
    for die in second.dice:
        place = next((index for index, have in enumerate(dice) if have[1:] == die[1:] and not die.keep), None)
        if place is None:
            dice.append(die)
        else:
            dice[place] = die._replace(number=dice[place].number + die.number)
    return Dice(tuple(dice), first.flat + second.flat)
