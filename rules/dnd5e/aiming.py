"""One attack before it is rolled: all that bears on the roll and the damage, and its odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core.dice import Dice, Die, Part, dice_by_kind
from rules.core.effect import Clause, Effect, ExtraStep, Step
from rules.core.fight import Id
from rules.core.memo import per_creature
from rules.core.moment import Active, Called, Cause, Moment
from rules.core.odds import combine, expect, percent, spread, tenths
from rules.core.rolls import Mod, added, condition_mods, gm_mods
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.dnd5e import defences, distance, numbers
from rules.dnd5e.book import (
    BOOK,
    bearing_on,
    given,
    has_ally_on,
    has_modifiers,
    incapacitated_by,
    is_shrouded,
    may_be_given,
    unseen_because,
)
from rules.dnd5e.editions import rules_for
from rules.dnd5e.numbers import because
from rules.dnd5e.sheet import Attack, Creature, Fight, Table
from rules.dnd5e.vocabulary import CONDITIONS, Status
from rules.effects import asking, steps, triggers
from rules.effects.brief import Brief
from rules.effects.clauses import failing, holds
from rules.effects.describing import describe_clause
from rules.effects.modifiers import Applied, giving
from rules.text.phrase import Phrase, Refusal, Term, refusal, say

# What a player who keeps her own sheet attacks with: she calls the total and the damage.
CALLED = Attack("own weapon")
KNOWN_BY_NAME = (*CONDITIONS, "swallowed", "banished", "ethereal", "possessed")
_AN_ATTACK = say("an-attack")


class Strike(NamedTuple):
    attacker: Id
    target: Id
    attack: Attack
    mods: Sequence[Mod] | None  # None if the bonus is not known
    parts: Sequence[Part]
    tags: frozenset[str]  # such as ranged, weapon and magic
    long_range: bool = False
    advantage: Sequence[Phrase] = ()
    disadvantage: Sequence[Phrase] = ()
    called: Called = Called()
    cause: Cause | None = None  # the spell or the ability that makes it
    hit: Sequence[Step] = ()  # what that adds to the attack's own riders
    miss: Sequence[Step] = ()
    half_on_a_miss: bool = False
    mastery: str = ""

    @property
    def ranged(self) -> bool:
        return "ranged" in self.tags

    @property
    def moment(self) -> Moment:
        level = self.cause.moment.level if self.cause else None
        return Moment(self.attacker, self.target, self.tags, self.attack.name, level)

    @property
    def moment_of_target(self) -> Moment:
        level = self.cause.moment.level if self.cause else None
        return Moment(self.target, self.attacker, self.tags, self.attack.name, level)

    @property
    def damage_is_called(self) -> bool:
        if self.cause:
            return self.cause.asks_damage
        return not (self.parts or self.attack.text or self.attack.hit)


@per_creature
def _wielding(
    me: Creature, attack: Attack, hands: int, ranged: bool
) -> tuple[Sequence[Mod] | None, Sequence[Part], frozenset[str]]:
    """An attack's bonus, damage and tags, before any effect."""
    is_printed = bool(attack.damage) or attack is CALLED  # so its properties are not known, and count in its favour
    flags = {
        "ranged": ranged,
        "melee": not ranged,
        "weapon": not attack.spell,
        "magic": attack.magic > 0 or attack.spell,
        "finesse": attack.finesse or not attack.melee or is_printed,
        "strength-based": attack.melee and (is_printed or numbers.weapon_ability(me, attack) == "str"),
    }
    tags = frozenset({"by-attack", *attack.material, *(tag for tag, is_so in flags.items() if is_so)})
    return numbers.attack_mods(me, attack), numbers.weapon_damage(me, attack, hands), tags


def with_weapon(fight: Fight, attacker: Id, target: Id, attack: Attack, hands: int = 1) -> Strike:
    me = fight[attacker]
    linked = target in me.sheet.engaged
    ranged = not attack.melee or (not linked and (attack.thrown or attack is CALLED))
    far = attack.range is not None and distance.dashes(fight, attacker, target) > distance.reach_of(attack.range.normal)
    mods, parts, tags = _wielding(me, attack, hands, ranged)
    strike = Strike(attacker, target, attack, mods, parts, tags, far)
    if attack.mastery and rules_for(me).has_masteries:
        strike = strike._replace(mastery=attack.mastery)
    if _given_to(fight, strike, "attack", "magic"):
        strike = strike._replace(tags=tags | {"magic"})
    return _with_other_damage(fight, strike) if attack.instead else strike


def _with_other_damage(fight: Fight, strike: Strike, *, is_answered: bool = False) -> Strike:
    for other in strike.attack.instead:
        if (
            not other.name
            and (is_answered or not asking.asks(other.when))
            and holds(BOOK, fight, other.when, strike.moment)
        ):
            return strike._replace(parts=other.damage or strike.parts)
    return strike


def with_answers(table: Table, strike: Strike) -> Strike:
    """With what the GM says of the facts on which its damage or its roll turn."""
    attack = strike.attack
    for clauses in (*(other.when for other in attack.instead), *(modifier.when for modifier in attack.modifiers)):
        if asking.asks(clauses):
            strike = _with_other_damage(table.fight, _told(table, strike, clauses), is_answered=True)
    return strike


def with_chosen_damage(table: Table, strike: Strike) -> Strike:
    named = (other for other in strike.attack.instead if other.name)
    damages = {other.name: other.damage for other in named if holds(BOOK, table.fight, other.when, strike.moment)}
    if not damages:
        return strike
    names, me = list(damages), table[strike.attacker]
    prompt = say("ask-choice", who=me, name=Term(strike.attack.name))
    return strike._replace(parts=damages[table.choose("choice", me.id, prompt, names, names[0], ask=len(names) > 1)])


def _told(table: Table, strike: Strike, clauses: Sequence[Clause]) -> Strike:
    answers = asking.answers(table, clauses, [strike.target], lambda _: strike.moment)
    return strike._replace(tags=strike.tags.union(*answers.values()))


def own_modifiers(fight: Fight, strike: Strike, stat: str) -> list[Applied]:
    """Those on the attacker, and those of this attack alone."""
    if not strike.attack.modifiers:
        return bearing_on(fight, stat, strike.moment) if has_modifiers(fight, strike.attacker, stat) else []
    attack = Active(strike.attack.name, Effect(), strike.attacker, strike.attacker)
    own = (modifier for modifier in strike.attack.modifiers if modifier.to == stat)
    held = [Applied(attack, modifier) for modifier in own if holds(BOOK, fight, modifier.when, strike.moment)]
    return [*bearing_on(fight, stat, strike.moment), *held]


def _given_to(fight: Fight, strike: Strike, stat: str, word: str) -> list[str]:
    if strike.attack.modifiers or may_be_given(fight, strike.attacker, stat, word):
        return giving(own_modifiers(fight, strike, stat), word)
    return []


def _on_the_target(fight: Fight, strike: Strike) -> list[Applied]:
    if not has_modifiers(fight, strike.target, "attacked"):
        return []
    return bearing_on(fight, "attacked", strike.moment_of_target)


def check_target(fight: Fight, attacker: Id, target: Id) -> Iterator[Refusal]:
    me, foe = fight[attacker], fight[target]
    if foe.gone or foe.scenery:
        yield refusal("not-a-foe/gone", target=foe)
    if numbers.cover(fight, foe) == "total" and target not in (attacker, *me.sheet.engaged):
        yield refusal("total-cover", target=foe)
    if target == attacker:
        return
    for name in given(fight, target, "attacked", "none", attacker):
        yield refusal("total-cover/effect", target=foe, name=Term(name))
    for name in given(fight, attacker, "attack", "none", target):
        if name == Status.CHARMED:
            yield refusal("charmed", who=me, target=foe)
        else:
            yield refusal("cannot-act/attack", who=me, target=foe, name=Term(name))


def may_be_limited(fight: Fight, attacker: Id, attack: Attack) -> bool:
    """Whether `check_limits` could find anything."""
    return bool(attack.only or attack.modifiers) or may_be_given(fight, attacker, "attack", "none")


def check_limits(fight: Fight, strike: Strike) -> Iterator[Refusal]:
    me, foe, name = fight[strike.attacker], fight[strike.target], Term(strike.attack.name)
    if clause := failing(BOOK, fight, strike.attack.only, strike.moment):
        yield refusal("wrong-kind", what=name, target=foe, limit=describe_clause(clause))
    for reason in _given_to(fight, strike, "attack", "none"):
        yield refusal("cannot-act/attack", who=me, target=foe, name=Term(reason))


def helpers(fight: Fight, me: Creature, foe: Creature) -> list[Id]:
    return [helper for helper in foe.sheet.distracted_by if helper != me.id and fight[helper].side == me.side]


def _of_the_target(found: Sequence[Applied], word: str) -> list[Phrase]:
    return [
        say("target-is", condition=Term(name)) if BOOK.standard(name) else say("just", what=Term(name))
        for name in giving(found, word)
    ]


def _advantages(fight: Fight, strike: Strike, me: Creature, foe: Creature) -> list[Phrase]:
    reasons = ["GM"] if strike.called.advantage else []
    if me.sheet.turn.flanking == foe.id and not strike.ranged:
        reasons.append("flanking")
    if me.id in foe.sheet.openings and not strike.ranged:
        reasons.append("opening")
    if foe.sheet.distracted_by and helpers(fight, me, foe):
        reasons.append("helped")
    unseen = [say("attacker-unseen")] if is_shrouded(fight, me.id, foe.id) else []
    return [*strike.advantage, *because(*reasons), *unseen]


def _disadvantages(fight: Fight, strike: Strike, me: Creature, foe: Creature) -> list[Phrase]:
    reasons = ["GM"] if strike.called.disadvantage else []
    if (unseen := unseen_because(fight, me.id, foe.id)) in ("dark", "obscured"):
        reasons.append(str(unseen))
    if strike.attack.heavy and numbers.is_too_heavy(me, strike.attack):
        reasons.append("heavy weapon")
    if strike.ranged:
        if numbers.linked_foes(fight, me.id):
            reasons.append("shooting while engaged")
        if fight.board.options.firing_into_melee and has_ally_on(fight, me, foe) and not incapacitated_by(foe):
            reasons.append("firing into melee")
        if strike.long_range:
            reasons.append("long range")
    elif has_reach(foe) and foe.id not in me.sheet.closed:
        reasons.append("reach weapon")
    return [*strike.disadvantage, *because(*reasons)]


@per_creature
def has_reach(creature: Creature) -> bool:
    return any(attack.reach for attack in creature.sheet.attacks) and not incapacitated_by(creature)


def attack_test(fight: Fight, strike: Strike) -> Test:
    me, foe = fight[strike.attacker], fight[strike.target]
    mods = [*(strike.mods or ()), *condition_mods(me, "attack"), *gm_mods(strike.called.mod)]
    advantage, disadvantage = _advantages(fight, strike, me, foe), _disadvantages(fight, strike, me, foe)
    own, against = own_modifiers(fight, strike, "attack"), _on_the_target(fight, strike)
    if own or against:
        mods += numbers.added_by(fight, [*against, *own])
        advantage[:0] = [*because(*giving(own, "advantage")), *_of_the_target(against, "advantage")]
        disadvantage[:0] = [*because(*giving(own, "disadvantage")), *_of_the_target(against, "disadvantage")]
        if giving(against, "no-advantage"):
            advantage = []
    known = strike.mods is not None
    return Test(me.id, _AN_ATTACK, tuple(mods), known, tuple(advantage), tuple(disadvantage))


def with_its_edge(fight: Fight, strike: Strike, test: Test) -> Strike:
    """Once the roll is known, tests may ask whether it has advantage or disadvantage."""
    if not test.net_advantage:
        return strike
    strike = strike._replace(tags=strike.tags | {"advantage" if test.net_advantage > 0 else "disadvantage"})
    return _with_other_damage(fight, strike) if strike.attack.instead else strike


def ac_mods(fight: Fight, strike: Strike) -> list[Mod]:
    foe = fight[strike.target]
    moment = strike.moment_of_target if has_modifiers(fight, foe.id, "ac") else None
    return numbers.cover_mods(fight, foe) + numbers.armour_mods(fight, foe, moment)


def strikes_the_helpless(fight: Fight, strike: Strike) -> bool:
    helpless = fight[strike.target].has(Status.UNCONSCIOUS)
    return helpless and not strike.ranged and not fight.board.options.srd_unconscious


def cannot_miss(fight: Fight, strike: Strike) -> bool:
    return strikes_the_helpless(fight, strike) or bool(_given_to(fight, strike, "attack", "hit"))


def any_hit_is_critical(fight: Fight, strike: Strike) -> bool:
    if fight[strike.target].has(Status.UNCONSCIOUS) and not fight.board.options.srd_unconscious:
        return True
    return bool(_given_to(fight, strike, "attack", "critical") or giving(_on_the_target(fight, strike), "critical"))


def added_damage(fight: Fight, strike: Strike) -> list[tuple[str, Part]]:
    """What effects add to every such hit, each with its name."""
    found = own_modifiers(fight, strike, "damage")
    return [(applied.active.name, part) for applied in found for part in applied.parts]


def damage_parts(fight: Fight, strike: Strike, more: Sequence[Part], *, critical: bool) -> list[Part]:
    """An attack that deals no damage of its own gains none."""
    if not strike.parts:
        return []
    extra = [
        *[Part(bonus.amount) for bonus in condition_mods(fight[strike.attacker], "damage")],
        *more,
        *strike.called.extra,
    ]
    parts = [*strike.parts, *[Part(part.dice, part.kind or strike.parts[0].kind) for part in extra]]
    if critical and fight.board.options.crit_doubles_modifier:
        return [Part(Dice(part.dice.dice, part.dice.flat * 2), part.kind) for part in parts]
    return parts


def is_halved(fight: Fight, strike: Strike) -> bool:
    return bool(_given_to(fight, strike, "damage", "half"))


def _mean_damage(fight: Fight, strike: Strike, parts: Sequence[Part], times: int = 1) -> Fraction:
    foe, divisor, tags = fight[strike.target], 2 if is_halved(fight, strike) else 1, list(strike.tags)
    exposures = tuple([defences.exposure(fight, foe, part.kind, tags) for part in parts])
    return _mean_taken(tuple(parts), exposures, times, divisor)


@lru_cache(maxsize=512)
def _mean_taken(
    parts: tuple[Part, ...], exposures: tuple[defences.Exposure, ...], times: int, divisor: int
) -> Fraction:
    exposed_to = {part.kind: exposed for part, exposed in zip(parts, exposures, strict=True)}
    rolled = dice_by_kind(Part(Dice(part.dice.dice * times, part.dice.flat), part.kind) for part in parts)

    def mean_of(kind: str) -> Fraction:
        return expect(spread(rolled[kind]), lambda amount: exposed_to[kind].taken(amount // divisor))

    return sum(map(mean_of, rolled), Fraction(0))


def _free_extras(table: Table, strike: Strike) -> Iterator[Part]:
    """The dice that its triggers would add unasked, such as a charge's."""
    for listener in triggers.listeners(table, "hitting", strike.attacker):
        trigger, cause = listener.trigger, triggers.cause_of(listener, strike.moment)
        if trigger and not triggers.is_an_offer(listener) and triggers.is_ready(table, listener, strike.moment):
            for step in trigger.do:
                if isinstance(step, ExtraStep) and steps.applies(table, cause, step, strike.target):
                    yield from steps.scaled(table, cause, step, step.extra)


@lru_cache(maxsize=256)
def _chances(die: Die, bonus: Dice, armour: Dice, crit: int) -> tuple[Fraction, Fraction]:
    """Of a hit and of a critical hit. A list of targets asks for the same ones again and again."""
    faces = spread(Dice((die,)))
    needs = combine(spread(armour), {-extra: ways for extra, ways in spread(bonus).items()})

    def ways_to_hit(face: int) -> int:
        return sum(ways for needed, ways in needs.items() if face >= crit or d20.hits(face, face, needed))

    return expect(faces, ways_to_hit) / sum(needs.values()), expect(faces, lambda face: face >= crit)


def strike_odds(table: Table, strike: Strike, test: Test | None = None) -> tuple[Fraction, Fraction | None] | None:
    """The chance to hit, and the mean damage of the attack without its riders. None where a number is not known."""
    fight = table.fight
    foe, test = fight[strike.target], test or attack_test(fight, strike)
    strike = with_its_edge(fight, strike, test)
    if cannot_miss(fight, strike):
        hit, critical = Fraction(1), Fraction(0)
    elif foe.ac is None or not test.known:
        return None
    else:
        armour = added(ac_mods(fight, strike)).plus(foe.ac)
        hit, critical = _chances(test.die, added(test.mods), armour, strike.attack.crit)
    if not strike.parts:
        return hit, None
    if any_hit_is_critical(fight, strike):
        critical = hit
    more = [*(part for _, part in added_damage(fight, strike)), *_free_extras(table, strike)]
    plain = _mean_damage(fight, strike, damage_parts(fight, strike, more, critical=False))
    doubled = _mean_damage(fight, strike, damage_parts(fight, strike, more, critical=True), strike.attack.crit_dice)
    mean = (hit - critical) * plain + critical * doubled
    if strike.mastery == "graze":
        graze = max(0, numbers.attack_modifier(fight[strike.attacker], strike.attack) or 0)
        mean += (1 - hit) * defences.exposure(fight, foe, strike.parts[0].kind, list(strike.tags)).taken(graze)
    return hit, mean


def forecast(table: Table, strike: Strike) -> Iterator[Phrase]:
    test = attack_test(table.fight, strike)
    if odds := strike_odds(table, strike, test):
        yield say("odds-hit", chance=percent(odds[0]))
        if odds[1] is not None:
            yield say("odds-damage", mean=tenths(odds[1]))
    yield from test.reasons
    if strike.mastery:
        yield say("just", what=Term(strike.mastery.title()))
    if riders := (*strike.attack.hit, *strike.hit):
        dc = strike.cause.origin.dc if strike.cause else numbers.spell_dc(table[strike.attacker])
        if brief := Brief(KNOWN_BY_NAME, dc or None).of(riders):
            yield brief


def fallback_weapon(creature: Creature) -> Attack:
    """One with no listed attacks calls its numbers; one that has lost its weapons still has its fists."""
    listed = creature.sheet.attacks or creature.sheet.lost
    return numbers.UNARMED if listed else CALLED


def melee_weapon(creature: Creature) -> Attack:
    return next((attack for attack in creature.sheet.attacks if attack.melee), None) or fallback_weapon(creature)
