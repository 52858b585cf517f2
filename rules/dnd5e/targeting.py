"""Whom a spell or an ability may be aimed at, and whom it then takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.effect import AreaStep, AttackStep, Clause, SaveStep
from rules.core.fight import Id
from rules.core.moment import Called, Moment
from rules.core.values import SELF
from rules.dnd5e import aiming, areas, distance, spells
from rules.dnd5e.book import BOOK, bearing_on, cut_off_by, given, has_modifiers
from rules.dnd5e.sheet import Fight, Spell
from rules.effects import steps
from rules.effects.clauses import failing
from rules.effects.describing import describe_clause
from rules.effects.modifiers import giving
from rules.text.phrase import Refusal, Term, refusal
from rules.zones.links import check_linked

_LINKED_FEET = 10


class Casting(NamedTuple):
    caster: Id
    power: spells.Power
    targets: Sequence[Id]
    level: int
    called: Called = Called()
    at_foe: bool = False

    @property
    def spell(self) -> Spell:
        return self.power.spell

    @property
    def is_area(self) -> bool:
        return bool(self.spell.area or self.spell.within)

    @property
    def moment(self) -> Moment:
        spell, lasting = self.spell, self.power.granted_by.condition if self.power.granted_by else None
        origin = lasting.origin if lasting else None
        is_spell = not spell.ability or bool(origin and origin.spell)
        flags = {
            "spell": is_spell,
            "magic": is_spell or spell.magical or bool(origin and origin.magical),
            "verbal": not spell.ability and not spell.silent,
            "line": spell.area is not None and spell.area.shape == "line",
            "at-foe": self.at_foe,
            "at-other": any(target != self.caster for target in self.targets),
        }
        tags = frozenset([tag for tag, holds in flags.items() if holds])
        level, own_level = self.level if is_spell else None, origin.level if origin else spell.level or 0
        return Moment(self.caster, tags=tags, name=spell.name, level=level, slot=self.level, own_level=own_level)


def _needs_link(fight: Fight, casting: Casting, target: Id) -> bool:
    """A melee spell attack does, unless it strikes from a distance; so does an ability that reaches 10 feet or less."""
    spell, me = casting.spell, fight[casting.caster]
    feet = (spell.range.feet if spell.range else 0) or spell.within
    if any(isinstance(step, AttackStep) and step.attack == "melee" for step in spells.steps_of(me, spell, 0)):
        return feet <= distance.ZONE_FEET
    is_short = 0 < feet <= _LINKED_FEET and not spell.area and (spell.ability or bool(spell.within))
    return is_short and fight[target].side != me.side and not fight[target].gone


def _limit_missed(fight: Fight, casting: Casting, target: Id) -> Clause | None:
    only = casting.spell.only
    return failing(BOOK, fight, only, casting.moment._replace(other=target)) if only else None


def check_targets(fight: Fight, casting: Casting) -> Iterator[Refusal]:
    me, spell, reach = fight[casting.caster], casting.spell, areas.spell_reach(casting.spell)
    name, named = Term(spell.name), list(dict.fromkeys(casting.targets))
    is_an_attack = not casting.is_area and spells.is_hostile(me, spell) and not _is_for_the_dead(spell)
    for target in fight.each(named):
        if is_an_attack:
            yield from aiming.check_target(fight, me.id, target.id)
        away = 0 if me.scenery else distance.dashes(fight, me.id, target.id)
        if reach is not None and away > reach:
            yield refusal("out-of-range", what=name, target=target, distance=distance.distance_word(away))
        elif _needs_link(fight, casting, target.id):
            yield from check_linked(fight, me.id, target.id)
        if not casting.is_area and (clause := _limit_missed(fight, casting, target.id)):
            yield refusal("wrong-kind", what=name, target=target, limit=describe_clause(clause))
    if spell.area or spell.together:
        yield from areas.check_area(fight, me.id, spell, named, casting.level)
    if not named and aimed_at(fight, casting) == [me.id]:
        clause = _limit_missed(fight, casting, me.id)
        if clause and (clause.subject or spell.ability):
            yield refusal("wrong-kind", what=name, target=me, limit=describe_clause(clause))
    most, count = spells.most_targets(me, spell, casting.level), len(casting.targets if spell.darts else named)
    if most and count > most:
        yield refusal("too-many-targets", spell=name, n=most, count=count)


def _is_for_the_dead(spell: Spell) -> bool:
    return any(clause.test == "dead" and not clause.negated for clause in spell.only)


def takes_targets(fight: Fight, who: Id, spell: Spell) -> bool:
    """Whether there is anybody to name."""
    played = spells.steps_of(fight[who], spell, 0)
    if spell.area or spell.within or spell.targets or spell.darts or spells.is_hostile(fight[who], spell):
        return True
    if spell.range == SELF or (spell.ability and spell.range is None and played):
        return False
    return not played or any(step.to is None and not hasattr(step, "summon") for step in played)


def aimed_at(fight: Fight, casting: Casting) -> list[Id]:
    """With nobody named, it takes all within its reach if it says so, or else its user if it can."""
    me, spell, named = fight[casting.caster], casting.spell, list(casting.targets)
    if spell.darts:
        return named + named[-1:] * (spells.dart_count(me, spell, casting.level) - len(named))
    laid = [step for step in spell.do if isinstance(step, AreaStep)]
    if spell.range == SELF and spell.area and spell.area.shape == "sphere" and laid and not laid[0].follows:
        named.insert(0, me.id)
    if named:
        return list(dict.fromkeys(named))
    if spell.within and not (spell.range and spell.range.feet):
        return steps.around(BOOK, fight, me.id, spell.within, spell.affects)
    is_harmful = spells.is_hostile(me, spell) and not _harms_foes_only(spell)
    return [] if casting.is_area or laid or is_harmful else [me.id]


def _harms_foes_only(spell: Spell) -> bool:
    resisted = [step for step in spell.do if isinstance(step, (AttackStep, SaveStep))]
    return bool(resisted) and all(Clause("foe") in step.when for step in resisted)


def spared_by(fight: Fight, casting: Casting, target: Id) -> str | None:
    """Why it does nothing to a target: the name of an effect, or "" for the spell's own limits."""
    me, spell, other = fight[casting.caster], casting.spell, fight[target]
    if target != me.id and has_modifiers(fight, target, "affected"):
        moment = casting.moment._replace(me=target, other=me.id)
        if wards := giving(bearing_on(fight, "affected", moment), "none"):
            return wards[0]
    if apart := cut_off_by(me, other):
        return apart
    if not casting.is_area:
        return None
    if target != me.id and (elsewhere := given(fight, target, "attacked", "none", me.id)):
        return elsewhere[0]
    wrong_side = spell.affects == ("foes" if other.side == me.side else "allies")
    return "" if wrong_side or _limit_missed(fight, casting, target) else None
