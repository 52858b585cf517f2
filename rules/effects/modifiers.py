"""Which effects lie on a creature, and what they do to a number. All of it is pure, so rolls and odds agree."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core.dice import Dice, Part
from rules.core.effect import Modifier, Trigger
from rules.core.fight import Condition, Creature, Fight, Id
from rules.core.memo import per_creature, per_line_up
from rules.core.moment import Active, EffectBook, Moment
from rules.effects.clauses import holds

_ELSEWHERE = ("banished", "ethereal")  # no aura or area reaches another plane
_SHOWN_AT = ("turn-start",)


class Applied(NamedTuple):
    """A modifier that holds, and the effect that it comes from."""

    active: Active
    modifier: Modifier

    @property
    def parts(self) -> list[Part]:
        """What it adds: once for each level of a condition that stacks."""
        times = self.active.condition.level if self.active.condition else 1
        return [Part(Dice(part.dice.dice * times, part.dice.flat * times), part.kind) for part in self.modifier.add]


class Listener(NamedTuple):
    event: str
    active: Active
    trigger: Trigger | None  # None for the text that the effect leaves to the GM


class Index:
    """Some effects, with their modifiers by stat and their triggers by event, each in the effects' own order."""

    __slots__ = ("actives", "by_event", "by_stat", "words")

    def __init__(self, actives: Iterable[Active]) -> None:
        self.actives = list(actives)
        self.by_stat: dict[str, list[Applied]] = {}
        self.by_event: dict[str, list[Listener]] = {}
        self.words: set[tuple[str, str]] = set()  # each stat with what some modifier may give to it
        for active in self.actives:
            effect = active.effect
            for modifier in effect.modifiers:
                self.by_stat.setdefault(modifier.to, []).append(Applied(active, modifier))
                self.words.add((modifier.to, modifier.gives))
            for trigger in effect.triggers:
                for event in dict.fromkeys(trigger.on):
                    self.by_event.setdefault(event, []).append(Listener(event, active, trigger))
            if effect.text:
                for event in dict.fromkeys(effect.matters or _SHOWN_AT):
                    self.by_event.setdefault(event, []).append(Listener(event, active, None))


def carried(book: EffectBook, creature: Creature) -> Iterator[Active]:
    """Its conditions first, then its own traits. Its auras are among them, and its lasting areas are not."""
    me = creature.id
    for condition in creature.conditions:
        if condition.ground is None:
            standard = book.amended(creature).get(condition.name) or book.standard(condition.name)
            for effect in (standard, condition.effect):
                if effect:
                    yield Active(condition.name, effect, condition.source or condition.by or me, me, condition)
    for effect in (*creature.effects, *book.innate(creature)):
        yield Active(effect.name, effect, me, me)


@per_creature
def _own(creature: Creature, book: EffectBook) -> list[Active]:
    return [active for active in carried(book, creature) if not active.effect.reach]


@per_creature
def _reaction_spells(creature: Creature, book: EffectBook) -> list[Active]:
    me = creature.id
    return [Active(spell.name, effect, me, me, spell=spell) for spell, effect in book.reactions(creature)]


@per_creature
def _own_index(creature: Creature, book: EffectBook) -> Index:
    return Index([*_own(creature, book), *_reaction_spells(creature, book)])


def always_gives(book: EffectBook, creature: Creature, stat: str, word: str) -> str | None:
    """The name of what the creature carries that gives this whatever the moment."""
    for active, modifier in _own_index(creature, book).by_stat.get(stat, ()):
        if modifier.gives == word and not modifier.when:
            return active.name
    return None


@per_creature
def _spread_by(creature: Creature) -> Index | None:
    """Its auras and lasting areas. They are worked out, and never stored on those whom they reach."""
    me = creature.id
    found = [] if creature.gone else [Active(aura.name, aura, me, me) for aura in creature.effects if aura.reach]
    for condition in creature.conditions:
        if condition.effect and (condition.ground or (condition.effect.reach and not creature.gone)):
            found.append(Active(condition.name, condition.effect, me, me, condition))
    return Index(found) if found else None


@per_line_up
def _spreading(fight: Fight) -> list[Index]:
    bearers = [creature for creature in fight.creatures.values() if creature.effects or creature.conditions]
    return [spread for creature in bearers if (spread := _spread_by(creature))]


def _index_among(creature: Creature, book: EffectBook, spreading: list[Index]) -> Index:
    """Only the latest is kept, as a creature outlives any number of other creatures' areas."""
    kept: tuple[list[Index], Index] | None = creature.memo.get(_index_among)
    if kept is None or kept[0] != spreading:
        spread = [active for index in spreading for active in index.actives]
        kept = spreading, Index([*_own(creature, book), *spread, *_reaction_spells(creature, book)])
        creature.memo[_index_among] = kept
    return kept[1]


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


def index_of(book: EffectBook, fight: Fight, who: Id) -> Index:
    """What a creature carries, then every aura and area, wherever they are, then its reaction spells.

    Every roll and every event asks for it, so it lies in the fight's memo straight under the creature's id.
    """
    index: Index | None = fight.memo.get(who)
    if index is None:
        creature, spreading = fight.creatures[who], _spreading(fight)
        index = fight.memo[who] = _index_among(creature, book, spreading) if spreading else _own_index(creature, book)
    return index


class Anywhere(NamedTuple):
    """What any effect in the fight could answer or give. Most turns need look no further."""

    events: set[str]
    words: set[tuple[str, str]]


@per_line_up
def anywhere(fight: Fight, book: EffectBook) -> Anywhere:
    found = Anywhere(set(), set())
    for index in (*_spreading(fight), *[_own_index(creature, book) for creature in fight.creatures.values()]):
        found.events.update(index.by_event)
        found.words.update(index.words)
    return found


def lies_on(book: EffectBook, fight: Fight, active: Active, who: Id) -> bool:
    """Whether an effect in a creature's index is on it now."""
    if active.effect.reach or (active.condition and active.condition.ground):
        return _reaches(book, fight, active, fight.creatures[who])
    return True


def effects_on(fight: Fight, book: EffectBook, who: Id) -> Sequence[Active]:
    indexed = index_of(book, fight, who).actives
    return [active for active in indexed if not active.spell and lies_on(book, fight, active, who)]


def modifiers(book: EffectBook, fight: Fight, stat: str, moment: Moment) -> list[Applied]:
    """What holds for `moment.me`. Effects of one name do not add up, whoever they come from."""
    found: list[Applied] = []
    for applied in index_of(book, fight, moment.me).by_stat.get(stat, ()):
        active, modifier = applied
        if found and any(earlier.active.name == active.name and earlier.modifier == modifier for earlier in found):
            continue
        if not lies_on(book, fight, active, moment.me):
            continue
        if not modifier.when or holds(book, fight, modifier.when, active.judging(moment)):
            found.append(applied)
    return found


def giving(found: Sequence[Applied], word: str) -> list[str]:
    """The names of the effects that give this."""
    if not found:
        return []
    return list(dict.fromkeys(applied.active.name for applied in found if applied.modifier.gives == word))
