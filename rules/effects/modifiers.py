"""Which effects lie on a creature, and what they do to a number. All of it is pure, so rolls and odds agree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.dice import Dice, Part
from rules.core.effect import Modifier
from rules.core.fight import Condition, Creature, Fight, Id
from rules.core.memo import per_fight
from rules.core.moment import Active, EffectBook, Moment
from rules.effects.clauses import holds

_ELSEWHERE = ("banished", "ethereal")  # no aura or area reaches another plane


class Applied(NamedTuple):
    """A modifier that holds, and the effect that it comes from."""

    active: Active
    modifier: Modifier

    @property
    def parts(self) -> list[Part]:
        """What it adds: once for each level of a condition that stacks."""
        times = self.active.condition.level if self.active.condition else 1
        return [Part(Dice(part.dice.dice * times, part.dice.flat * times), part.kind) for part in self.modifier.add]


def carried(book: EffectBook, creature: Creature) -> Iterator[Active]:
    """Its conditions first, then its own traits. Its auras are among them, and its lasting areas are not."""
    me = creature.id
    for condition in creature.conditions:
        if condition.ground is None:
            for effect in (book.standard(condition.name), condition.effect):
                if effect:
                    yield Active(condition.name, effect, condition.source or condition.by or me, me, condition)
    for effect in (*creature.effects, *book.innate(creature)):
        yield Active(effect.name, effect, me, me)


def always_gives(book: EffectBook, creature: Creature, stat: str, word: str) -> str | None:
    """The name of what the creature carries that gives this whatever the moment."""
    wanted = stat, word
    return next((active.name for active in carried(book, creature) if wanted in active.effect.always_gives), None)


@per_fight
def _spreading(fight: Fight, book: EffectBook) -> list[Active]:
    """Every aura and lasting area. They are worked out, and never stored on those whom they reach."""
    found = []
    for creature in fight.creatures.values():
        if creature.effects and not creature.gone:
            found += [Active(aura.name, aura, creature.id, creature.id) for aura in creature.effects if aura.reach]
        for condition in creature.conditions:
            if condition.effect and (condition.ground or (condition.effect.reach and not creature.gone)):
                found.append(Active(condition.name, condition.effect, creature.id, creature.id, condition))
    return found


def zone_of_area(book: EffectBook, holder: Creature, area: Condition) -> str | None:
    return book.zone_of(holder) if area.ground is None or area.ground.follows else area.ground.zone


def is_inside(book: EffectBook, holder: Creature, area: Condition, creature: Creature) -> bool:
    if area.ground is None or creature.gone:
        return False
    if area.ground.follows and creature.id == holder.id:
        return True
    return creature.id in area.ground.inside and book.zone_of(creature) == zone_of_area(book, holder, area)


def _reaches(book: EffectBook, fight: Fight, spread: Active, creature: Creature) -> bool:
    holder, area, affects = fight[spread.holder], spread.condition, spread.effect.affects
    is_ally = holder.side == creature.side
    if (affects == "foes" and is_ally) or (affects == "allies" and not is_ally) or creature.scenery:
        return False
    if holder.id != creature.id and any(mark.name in _ELSEWHERE for mark in creature.conditions):
        return False
    if area and area.ground:
        return is_inside(book, holder, area, creature) and not (area.ground.spares and is_ally)
    if holder.id == creature.id:
        return affects in ("allies", "all")
    return book.within(fight, holder.id, creature.id, spread.effect.reach)


@per_fight
def effects_on(fight: Fight, book: EffectBook, who: Id) -> Sequence[Active]:
    creature = fight[who]
    own = [active for active in carried(book, creature) if not active.effect.reach]
    return own + [spread for spread in _spreading(fight, book) if _reaches(book, fight, spread, creature)]


@per_fight
def _by_stat(fight: Fight, book: EffectBook, who: Id) -> dict[str, list[Applied]]:
    found: dict[str, list[Applied]] = {}
    for active in effects_on(fight, book, who):
        for modifier in active.effect.modifiers:
            found.setdefault(modifier.to, []).append(Applied(active, modifier))
    return found


def modifiers(book: EffectBook, fight: Fight, stat: str, moment: Moment) -> list[Applied]:
    """What holds for `moment.me`. Effects of one name do not add up, whoever they come from."""
    found: list[Applied] = []
    for active, modifier in _by_stat(fight, book, moment.me).get(stat, ()):
        is_repeated = any(earlier.active.name == active.name and earlier.modifier == modifier for earlier in found)
        if not is_repeated and (not modifier.when or holds(book, fight, modifier.when, active.judging(moment))):
            found.append(Applied(active, modifier))
    return found


def giving(found: Sequence[Applied], word: str) -> list[str]:
    """The names of the effects that give this."""
    return list(dict.fromkeys(applied.active.name for applied in found if applied.modifier.gives == word))
