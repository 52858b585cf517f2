"""What the interpreter of effects needs to know of 5e: a creature's own effects, its senses, and the tests."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core.dice import parse_damage
from rules.core.effect import Ability, ApplyStep, Clause, DeflectStep, Effect, Modifier, Trigger
from rules.core.fight import GONE, Id
from rules.core.frozen import evolve
from rules.core.memo import per_creature
from rules.core.moment import EffectBook, Judge, Moment
from rules.dnd5e import classes, distance, standard
from rules.dnd5e.editions import Edition, rules_for
from rules.dnd5e.sheet import Creature, Fight, Regeneration
from rules.dnd5e.vocabulary import Status
from rules.effects import clauses, grounds
from rules.effects.kinds import is_of_kind
from rules.effects.modifiers import Applied, always_gives, effects_on, giving, index_of, modifiers
from rules.zones.links import zone_named

_FAST_FEET = 40
_LINKED_FEET = 10
_SWALLOWED = "swallowed"
_OUT_OF_REACH = (_SWALLOWED, "ethereal", "banished")
_METAL = re.compile(r"chain|plate|scale|splint|ring mail|кольчу|латы|латн|чешуйч|кираса", re.IGNORECASE)
# A spell that is written the short way is Shield by the condition that it gives.
_SHIELDING = (
    ApplyStep(apply="shielded", until="turn-start", effect=Effect(modifiers=(Modifier("ac", add=parse_damage("5")),))),
)
_SHORT_SHIELD = (
    Trigger(("would-be-hit",), (DeflectStep(deflect=5),), cost="reaction"),
    Trigger(("targeted",), (), (Clause("with", ("magic missile",)),), cost="reaction"),
)


def is_hero(creature: Creature) -> bool:
    """What the party has summoned is on its side, but is a monster still."""
    return creature.in_party and not creature.summoner


def trait_names(creature: Creature) -> list[str]:
    """Those that it lists, and those that its class and its speed give it."""
    sheet = creature.sheet
    names = [*creature.traits, *classes.features_of(creature)]
    return [*names, "fast"] if sheet.speed.feet >= _FAST_FEET else names


@lru_cache(maxsize=1024)
def _named_effects(
    names: tuple[str, ...], level: int, healing: Regeneration | None, hero: bool, edition: Edition
) -> tuple[Effect, ...]:
    found = [
        classes.effect_of(name, level, edition, is_hero=hero) or Effect(name, text=name)
        for name in dict.fromkeys(names)
    ]
    if healing:
        at_zero = healing.at_zero and not hero and "death saves" not in names
        found.append(standard.regeneration(healing.hp, healing.unless, at_zero=at_zero))
    return tuple(found)


def _innate(creature: Creature) -> Sequence[Effect]:
    """A trait that fracas does not know is left to the GM by its name."""
    sheet = creature.sheet
    named = _named_effects(
        tuple(trait_names(creature)), sheet.level, sheet.regeneration, is_hero(creature), rules_for(creature)
    )
    if sheet.true_form and any(condition.name == classes.WILD_SHAPE for condition in creature.conditions):
        return (*named, classes.in_wild_shape(sheet.level))
    return named


def _reactions(creature: Creature) -> list[tuple[Ability, Effect]]:
    return [
        (
            spell if spell.triggers else evolve(spell, do=_SHIELDING),
            Effect(spell.name, triggers=spell.triggers or _SHORT_SHIELD),
        )
        for spell in creature.sheet.spells
        if spell.triggers or spell.condition == Status.SHIELDED
    ]


def _whereabouts(creature: Creature) -> set[str]:
    """The other planes that it is on, and the creatures that it is inside."""
    return {
        condition.source if condition.name == _SWALLOWED else "another plane"
        for condition in creature.conditions
        if condition.name in _OUT_OF_REACH
    }


def cut_off_by(first: Creature, second: Creature) -> str | None:
    """The condition that keeps two creatures from reaching each other. The swallowed reach only their swallower."""
    if not (first.conditions or second.conditions):
        return None
    names = [mark.name for mark in (*first.conditions, *second.conditions) if mark.name in _OUT_OF_REACH]
    if not names or _whereabouts(first) - {second.id} == _whereabouts(second) - {first.id}:
        return None
    return names[0]


def _zone_of(creature: Creature) -> str | None:
    """One who is out of reach is in no lasting area."""
    return None if creature.conditions and _whereabouts(creature) else creature.sheet.zone


def is_within(fight: Fight, who: Id, other: Id, feet: int) -> bool:
    """Up to 10 feet is a link. Allies are never linked, so for them it is being in one melee."""
    first, second = fight[who], fight[other]
    if cut_off_by(first, second):
        return False
    if feet > _LINKED_FEET or who == other:
        return distance.dashes(fight, who, other) <= distance.reach_of(feet)
    if first.side != second.side:
        return other in first.sheet.engaged
    return bool({other, *second.sheet.engaged} & set(first.sheet.engaged))


@per_creature
def _incapacitated_by(creature: Creature) -> str | None:
    return always_gives(BOOK, creature, "action", "none")


def incapacitated_by(creature: Creature) -> str | None:
    return _incapacitated_by(creature) if creature.conditions else None


def can_act(creature: Creature) -> bool:
    return not creature.conditions or not (creature.has(*GONE, Status.SURPRISED) or _incapacitated_by(creature))


def live_links(fight: Fight, who: Id) -> list[Creature]:
    """A link to a foe that cannot act counts for nothing."""
    return [other for other in fight.each(fight[who].sheet.engaged) if not incapacitated_by(other)]


def bearing_on(fight: Fight, stat: str, moment: Moment) -> list[Applied]:
    return modifiers(BOOK, fight, stat, moment)


def may_be_given(fight: Fight, who: Id, stat: str, word: str) -> bool:
    """Whether any effect could give a creature this, at some moment."""
    return (stat, word) in index_of(BOOK, fight, who).words


def has_modifiers(fight: Fight, who: Id, stat: str) -> bool:
    return stat in index_of(BOOK, fight, who).by_stat


def given(fight: Fight, who: Id, stat: str, word: str, other: Id = "") -> list[str]:
    """The names of the effects that give a creature this, with nothing going on but facing `other`."""
    if (stat, word) not in index_of(BOOK, fight, who).words:
        return []
    return giving(modifiers(BOOK, fight, stat, Moment(who, other)), word)


def unseen_because(fight: Fight, viewer: Id, target: Id) -> str | None:
    """`blinded`, `invisible`, `dark` or `obscured`; None if the viewer sees the target."""
    zone = zone_named(fight, fight[target].sheet.zone)
    if (
        not (zone and zone.dark)
        and not has_modifiers(fight, target, "seen")
        and not given(fight, viewer, "sight", "none", target)
    ):
        return None
    senses = {applied.modifier.gives for applied in bearing_on(fight, "sight", Moment(viewer, target))}
    looks = {applied.modifier.gives for applied in bearing_on(fight, "seen", Moment(target, viewer))}
    if viewer == target or ("blindsight" in senses and "no-blindsight" not in senses):
        return None
    if "none" in senses:
        return "blinded"
    if "none" in looks and "always" not in looks and not senses & {"truesight", "see-invisible"}:
        return "invisible"
    if "obscured" in looks:
        return "obscured"
    if senses & {"truesight", "devils-sight"}:
        return None
    unlit = zone is not None and zone.dark and "darkvision" not in senses and not looks & {"lit", "sunlit", "always"}
    return "dark" if unlit or "dark" in looks else None


def is_shrouded(fight: Fight, who: Id, viewer: Id) -> bool:
    """Whether magical darkness or a fog hides a creature from this viewer. A zone that is merely dark does not."""
    in_it = given(fight, who, "seen", "dark", viewer) or given(fight, who, "seen", "obscured", viewer)
    return bool(in_it) and unseen_because(fight, viewer, who) in ("dark", "obscured")


def immune_by(
    fight: Fight, who: Id, names: Sequence[str], source: Id = "", tags: Sequence[str] = (), feature: str = ""
) -> bool:
    """Whether it is immune to a condition that goes by any of these names."""
    moment = Moment(who, source, frozenset(tags), feature, against=tuple(names))
    return any(name in fight[who].sheet.immune for name in names) or bool(
        giving(bearing_on(fight, "condition", moment), "immune")
    )


def has_ally_on(fight: Fight, me: Creature, foe: Creature) -> bool:
    return any(other.id != me.id and other.side == me.side for other in live_links(fight, foe.id))


def _is_in(fight: Fight, subject: Creature, partner: Creature, marks: Sequence[str], moment: Moment) -> bool:
    zone = zone_named(fight, subject.sheet.zone)
    implied = {"bright": "sunlight", "water": "running_water"}
    wanted = [mark.replace("-", "_").replace(" ", "_") for mark in marks]
    if {"sunlight", "bright"} & set(wanted) and given(fight, subject.id, "seen", "sunlit"):
        return True
    return any(getattr(zone, name, False) is True for mark in wanted for name in (mark, implied.get(mark, mark)))


def _is_immune(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    taken = bearing_on(fight, "taken", Moment(subject.id, kinds=tuple(words)))
    return immune_by(fight, subject.id, words, partner.id) or bool(giving(taken, "immune"))


def _may_sneak(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    return "advantage" in moment.tags or ("disadvantage" not in moment.tags and has_ally_on(fight, partner, subject))


def _has_ally_near(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    allies = (other for other in fight.people if other.side == subject.side and other.id != subject.id)
    return any(ally.standing and ally.sheet.zone == subject.sheet.zone for ally in allies)


def _scores_at_most(creature: Creature, words: Sequence[str]) -> bool:
    ability, _, score = words[0].partition(" ")
    return creature.sheet.abilities.get(ability, 10) <= int(score)


def _wears_metal(creature: Creature, _: Sequence[str]) -> bool:
    return bool(_METAL.search(creature.sheet.armor))


def _is_inside(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    return grounds.share_an_area(BOOK, fight, moment.source, subject, partner)


def _is_within_doubling(
    fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment
) -> bool:
    """A cantrip's range that doubles at the 5th, 11th and 17th levels."""
    doublings = sum(partner.sheet.level >= level for level in (5, 11, 17))
    return distance.dashes(fight, partner.id, subject.id) <= distance.reach_of(int(words[0]) * 2**doublings)


def _has(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    """One has a lasting area by being inside it."""
    if any(mark.ground is None and {mark.name, mark.kind} & set(words) for mark in subject.conditions):
        return True
    return any(active.condition and active.name in words for active in effects_on(fight, BOOK, subject.id))


_TESTS: dict[str, Judge] = {
    "has": _has,
    "is": clauses.about(lambda subject, kinds: is_of_kind(subject, kinds, subject.sheet.subtype)),
    "in": _is_in,
    "senses": lambda fight, subject, partner, words, moment: any(
        given(fight, subject.id, "sight", word) for word in words
    ),
    "immune": _is_immune,
    "inside": _is_inside,
    "hurt-by": clauses.about(lambda subject, kinds: set(kinds) & set(subject.sheet.hurt_by)),
    "score-at-most": clauses.about(_scores_at_most),
    "can-act": clauses.about(lambda subject, _: not subject.gone and not incapacitated_by(subject)),
    "wears-metal": clauses.about(_wears_metal),
    "can-hear": lambda fight, subject, partner, words, moment: not given(fight, subject.id, "hearing", "none"),
    "linked": lambda fight, subject, partner, words, moment: (
        subject.id in partner.sheet.engaged or "linked" in moment.tags
    ),
    "sees": lambda fight, subject, partner, words, moment: not unseen_because(fight, subject.id, partner.id),
    "sees-or-hears": lambda fight, subject, partner, words, moment: (
        not unseen_because(fight, subject.id, partner.id) or not given(fight, subject.id, "hearing", "none")
    ),
    "seen": lambda fight, subject, partner, words, moment: not unseen_because(fight, partner.id, subject.id),
    "ally-near": _has_ally_near,
    "ally-on-target": lambda fight, subject, partner, words, moment: has_ally_on(fight, partner, subject),
    "sneak-attack": _may_sneak,
    "charged": lambda fight, subject, partner, words, moment: subject.id in partner.sheet.turn.approached,
    "already-attacked": lambda fight, subject, partner, words, moment: subject.id in partner.sheet.turn.targets,
    "just-hit": lambda fight, subject, partner, words, moment: (
        (subject.id,) == partner.sheet.turn.hits[-1:] == partner.sheet.turn.targets[-1:]
    ),
    "within-doubling": _is_within_doubling,
    "hit-twice": lambda fight, subject, partner, words, moment: partner.sheet.turn.hits.count(subject.id) >= 2,
    "hit-twice-with": lambda fight, subject, partner, words, moment: (
        sum(hit == subject.id and clauses.is_one_of(name, words) for hit, name in partner.sheet.turn.hits_with) >= 2
    ),
}

BOOK: EffectBook = EffectBook(
    innate=_innate,
    standard=standard.of_condition,
    amended=standard.amended_for,
    reactions=_reactions,
    tests=clauses.COMMON_TESTS | _TESTS,
    within=is_within,
    zone_of=_zone_of,
)
