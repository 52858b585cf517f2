"""An attack before it is rolled: whether it may be made, all that bears on it, and its odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core.dice import Dice, Part
from rules.core.fight import Condition, Id
from rules.core.memo import per_creature
from rules.core.moment import Moment
from rules.core.odds import expect, percent, spread, tenths
from rules.core.rolls import Mod, added, gm_mods, mod, mods
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.effects.modifiers import giving, modifiers
from rules.pathfinder import bonuses, book, geometry, hit_points, numbers, scores, threats, weapons
from rules.pathfinder.numbers import CALLED, UNARMED
from rules.pathfinder.sheet import Attack, Creature, Fight
from rules.pathfinder.spaces import space
from rules.pathfinder.vocabulary import NONLETHAL, Status
from rules.text.phrase import Phrase, Refusal, Term, refusal, say

_SNEAKS_WITHIN = 30  # feet


class Strike(NamedTuple):
    """The last four are the GM's additions to a command."""

    attacker: Id
    target: Id
    weapon: Attack
    nth: int = 0  # its place in a full attack
    edges: Sequence[Mod] = ()
    tags: Sequence[str] = ()
    mod: Dice | None = None
    extra: Sequence[Part] = ()
    flanking: bool = False
    cover: bool = False


def _feet(fight: Fight, strike: Strike) -> int:
    return book.feet_between(fight, strike.attacker, strike.target)


def is_ranged(fight: Fight, strike: Strike) -> bool:
    """A thrown weapon is thrown at a target out of reach, and a player's own weapon is taken to be shot at one."""
    weapon = strike.weapon
    if not (weapon.thrown or weapon is CALLED) or not fight.board.rows:
        return not weapon.melee
    me = fight[strike.attacker]
    return not threats.reaches(me, weapon, space(fight, me), space(fight, fight[strike.target]))


def check_strike(fight: Fight, strike: Strike) -> Iterator[Refusal]:
    me, foe, weapon = fight[strike.attacker], fight[strike.target], strike.weapon
    if foe.gone:
        yield refusal("not-a-foe/gone", target=foe)
    if weapon.two_handed and me.has(Status.GRAPPLED):
        yield refusal("in-grapple", who=me, weapon=Term(weapon.name))
    if weapon.name in me.sheet.unloaded:
        yield refusal("not-loaded", who=me, weapon=Term(weapon.name))
    if not fight.board.rows:
        return
    mine, theirs, ranged = space(fight, me), space(fight, foe), is_ranged(fight, strike)
    feet, most = geometry.feet_between(mine, theirs), (weapon.range or 10) * (5 if weapon.thrown else 10)
    if not ranged and not threats.reaches(me, weapon, mine, theirs):
        yield refusal("out-of-reach", weapon=Term(weapon.name), target=foe, feet=feet)
    elif weapon is not CALLED and ranged and feet > most:
        yield refusal("out-of-range", what=Term(weapon.name), target=foe, feet=feet, most=most)
    elif not geometry.has_line(fight.board.rows, mine, theirs):
        yield refusal("total-cover", target=foe)


def moment_of(fight: Fight, strike: Strike) -> Moment:
    weapon, way = strike.weapon, "ranged" if is_ranged(fight, strike) else "melee"
    return _moment(strike.attacker, strike.target, weapon.name, weapon.touch, weapon.natural, way, *strike.tags)


@lru_cache(maxsize=4096)
def _moment(attacker: Id, target: Id, weapon: str, touch: bool, natural: bool, *stated: str) -> Moment:
    tags = set(stated)
    if touch:
        tags.add("touch")
    if not {"spell", "maneuver"} & tags and not natural:
        tags.add("weapon")
    return Moment(attacker, target, frozenset(tags), weapon)


def marks(creature: Creature, name: Status, source: Id) -> list[Condition]:
    return [mark for mark in creature.conditions if (mark.name, mark.source) == (name, source)]


def _is_flanking(fight: Fight, strike: Strike) -> bool:
    me, foe = fight[strike.attacker], fight[strike.target]
    return not is_ranged(fight, strike) and (strike.flanking or threats.is_flanking(fight, me, foe))


def _ability(fight: Fight, strike: Strike) -> str:
    weapon = strike.weapon
    nimble = weapon.natural or weapon.touch or weapons.is_finessed(weapon)
    finesse = nimble and "weapon finesse" in fight[strike.attacker].traits
    return "dex" if finesse or is_ranged(fight, strike) else "str"


def situation_mods(fight: Fight, strike: Strike) -> list[Mod]:
    me, foe = fight[strike.attacker], fight[strike.target]
    moment, ability = moment_of(fight, strike), _ability(fight, strike)
    found = numbers.attack_mods(fight, moment, ability, in_the_grapple="in-the-grapple" in strike.tags)
    found += [*strike.edges, *gm_mods(strike.mod), *mods((Status.AIDED, 2 * len(marks(me, Status.AIDED, foe.id))))]
    if not is_ranged(fight, strike):
        return found + mods(("flanking", 2 if _is_flanking(fight, strike) else 0))
    increments = (_feet(fight, strike) - 1) // strike.weapon.range if fight.board.rows and strike.weapon.range else 0
    crowded = "precise shot" not in me.traits and threats.is_in_melee_with_ally(fight, me, foe)
    return found + mods(("range increments", -2 * max(0, increments)), ("shooting into melee", -4 if crowded else 0))


def attack_test(fight: Fight, strike: Strike) -> Test:
    me, weapon = fight[strike.attacker], strike.weapon
    own = [mod(weapon.name, bonus) for bonus in weapon.bonus[strike.nth : strike.nth + 1]]
    if "conjured" in strike.tags:  # it strikes by itself, whatever befalls its caster
        return Test(me.id, say("an-attack"), mods=tuple(own))
    if weapon is UNARMED or ("spell" in strike.tags and not own):
        ability, known = _ability(fight, strike), me.sheet.abilities or me.sheet.bab
        own = [mod("bab", me.sheet.bab), mod(ability, scores.stated_modifier(me, ability))] if known else []
    return Test(me.id, say("an-attack"), mods=(*own, *situation_mods(fight, strike)), known=bool(own))


def denied_dexterity(fight: Fight, strike: Strike) -> str | None:
    """Why the target has no Dexterity bonus against this attack."""
    me, foe = fight[strike.attacker], fight[strike.target]
    if reason := numbers.off_guard(foe):
        return reason
    if me.has(Status.INVISIBLE) and "uncanny dodge" not in foe.traits:
        return Status.INVISIBLE
    return Status.FEINTED if marks(foe, Status.FEINTED, me.id) and not is_ranged(fight, strike) else None


def defence_mods(fight: Fight, strike: Strike) -> list[Mod]:
    """All that bears on the target's AC or CMD, but for cover."""
    foe, moment = fight[strike.target], moment_of(fight, strike)
    tags = moment.tags | {"touch"} if "maneuver" in strike.tags else moment.tags
    found = numbers.defence_mods(fight, Moment(foe.id, strike.attacker, tags), denied_dexterity(fight, strike))
    guarded = mods((Status.GUARDED, 2 * len(marks(foe, Status.GUARDED, strike.attacker))))
    return found + numbers.posture_mods(foe, ranged="ranged" in tags) + guarded


def armour(fight: Fight, strike: Strike) -> tuple[int | None, list[Mod]]:
    me, foe = fight[strike.attacker], fight[strike.target]
    on_the_map = bool(fight.board.rows) and "conjured" not in strike.tags
    covered = strike.cover or (on_the_map and threats.has_cover(fight, me, foe))
    found = defence_mods(fight, strike) + mods(("cover", 4 if covered else 0))
    return numbers.touch_ac(foe) if strike.weapon.touch else numbers.normal_ac(foe), found


def is_blind_shot(fight: Fight, strike: Strike) -> bool:
    return fight[strike.attacker].has(Status.BLINDED) or fight[strike.target].has(Status.INVISIBLE)


def miss_chance(fight: Fight, strike: Strike) -> int:
    """In a hundred. Only the highest counts."""
    return 50 if is_blind_shot(fight, strike) else min(100, bonuses.highest(fight[strike.target], "concealment"))


def images(fight: Fight, strike: Strike) -> Condition | None:
    """The target's mirror images, which fool only one who can see them."""
    found = (mark for mark in fight[strike.target].conditions if mark.kind == "images")
    return None if is_blind_shot(fight, strike) else next(found, None)


def sneak_attack(fight: Fight, strike: Strike) -> Dice | None:
    dice, foe = numbers.sneak_attack(fight[strike.attacker]), fight[strike.target]
    if dice is None or book.is_immune(foe, "precision damage") or miss_chance(fight, strike):
        return None
    if "conjured" in strike.tags or ("spell" in strike.tags and not strike.weapon.damage):
        return None
    is_open = denied_dexterity(fight, strike) or _is_flanking(fight, strike)
    return dice if is_open and _feet(fight, strike) <= _SNEAKS_WITHIN else None


def damage_mods(fight: Fight, strike: Strike) -> list[Mod]:
    me, weapon, moment = fight[strike.attacker], strike.weapon, moment_of(fight, strike)
    if "spell" in strike.tags:
        return []
    found = numbers.damage_mods(fight, moment, by_strength=weapon.melee and not weapon.touch)
    if weapon is UNARMED:
        found += mods(("str", scores.stated_modifier(me, "str")))
    feat, rate = Status.POWER_ATTACK, 3 if weapon.two_handed else 1 if "offhand" in strike.tags else 2
    if "ranged" in moment.tags:
        feat, rate = Status.DEADLY_AIM, 2
    return found + mods((feat, rate * numbers.feat_steps(me) if me.has(feat) and not weapon.touch else 0))


def damage(fight: Fight, strike: Strike, times: int) -> list[Part]:
    """A critical hit repeats the weapon's own dice and its modifiers, but not the dice after `plus`."""
    parts = strike.weapon.damage
    if not parts:
        return []
    own = parts[0].dice.plus(added(damage_mods(fight, strike)))
    rest = [Part(part.dice, part.kind or parts[0].kind) for part in (*parts[1:], *strike.extra)]
    return [Part(Dice(own.dice, own.flat * times), parts[0].kind), *rest]


def damage_tags(fight: Fight, strike: Strike) -> list[str]:
    enchanted = giving(modifiers(book.BOOK, fight, "attack", moment_of(fight, strike)), "magic")
    own = [tag for tag in strike.tags if tag in ("spell", "magic", NONLETHAL)]
    return [*own, *weapons.counts_as(strike.weapon), *(["magic"] if enchanted else [])]


def multiplier(fight: Fight, strike: Strike) -> int:
    return 1 if book.is_immune(fight[strike.target], "critical hits") else strike.weapon.crit.multiplier


def _mean_damages(fight: Fight, strike: Strike) -> tuple[Fraction, Fraction]:
    """Of a plain hit, and of a critical one."""
    (first, *rest), tags = damage(fight, strike, 1), damage_tags(fight, strike)
    if dice := sneak_attack(fight, strike):
        rest.append(Part(dice, first.kind))
    return _means_taken(fight[strike.target], first, tuple(rest), tuple(tags), multiplier(fight, strike))


@per_creature
def _means_taken(
    foe: Creature, first: Part, rest: tuple[Part, ...], tags: tuple[str, ...], times: int
) -> tuple[Fraction, Fraction]:
    multiplied = Part(Dice(first.dice.dice * times, first.dice.flat * times), first.kind)
    return hit_points.mean_taken(foe, [first, *rest], tags), hit_points.mean_taken(foe, [multiplied, *rest], tags)


@lru_cache(maxsize=4096)
def d20_chances(bonus: Dice, number: Dice, threat: int = 20) -> tuple[Fraction, Fraction]:
    """That a d20 with this bonus reaches the number, and that it does so as a confirmed threat."""
    test = Test("", say("an-attack"), mods=(mod("", bonus),))

    def hitting(ac: int, lowest: int = 1) -> Fraction:
        return d20.chance(test, lambda face, total: face >= lowest and d20.hits(face, total, ac))

    return expect(spread(number), hitting), expect(spread(number), lambda ac: hitting(ac, threat) * hitting(ac))


class Reckoning(NamedTuple):
    """All the numbers that decide an attack."""

    bonus: Dice
    ac: Dice
    threat: int
    seen: Fraction  # the chance to get past concealment and images
    damages: tuple[Fraction, Fraction] | None  # the mean of a plain hit and of a critical one


def reckon(fight: Fight, strike: Strike, unknown_ac: int | None = None) -> Reckoning | None:
    """None where a number is not known. `unknown_ac` is a guess for a target whose AC is not."""
    test, (base, steps), weapon = attack_test(fight, strike), armour(fight, strike), strike.weapon
    base = unknown_ac if base is None else base
    if base is None or not test.known:
        return None
    decoys = images(fight, strike)
    seen = Fraction(100 - miss_chance(fight, strike), 100 * (decoys.level + 1 if decoys else 1))
    damages = _mean_damages(fight, strike) if weapon.damage else None
    return Reckoning(added(test.mods), added(steps).plus(base), weapon.crit.threat, seen, damages)


def odds_of(reckoning: Reckoning) -> tuple[Fraction, Fraction | None]:
    """The chance to hit, and the mean damage of the attack."""
    hit, critical = (chance * reckoning.seen for chance in d20_chances(*reckoning[:3]))
    if reckoning.damages is None:
        return hit, None
    plain, multiplied = reckoning.damages
    return hit, (hit - critical) * plain + critical * multiplied


def forecast(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    if reckoning := reckon(fight, strike):
        chance, mean = odds_of(reckoning)
        yield say("odds-hit", chance=percent(chance))
        if mean is not None:
            yield say("odds-damage", mean=tenths(mean))
    if dice := sneak_attack(fight, strike):
        yield say("valued", name=Term("sneak attack"), n=str(dice))
    for message, found in (("signed", situation_mods(fight, strike)), ("ac-step", armour(fight, strike)[1])):
        yield from (say(message, name=label, n=amount.flat) for label, amount in found if amount.flat)


def melee_weapon(creature: Creature) -> Attack:
    usable = (arm for arm in numbers.at_hand(creature) if not (arm.two_handed and creature.has(Status.GRAPPLED)))
    return next((attack for attack in usable if attack.melee), UNARMED)
