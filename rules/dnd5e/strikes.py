"""One attack, by weapon or spell: the roll with all that bears on it, its odds, and its damage."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core import conditions, health
from rules.core.dice import Dice, Part, dice_by_kind
from rules.core.fight import Condition, Id
from rules.core.names import find_creature
from rules.core.odds import expect, percent, spread, tenths
from rules.core.questions import Option, Question
from rules.core.rolls import Mod, apply_mods, called_damage, condition_mods, gm_mods, roll_damage
from rules.d20 import d20
from rules.d20.d20 import Outcome, Test
from rules.dnd5e import distance, hit_points, numbers, slots
from rules.dnd5e.numbers import because, because_if, conditions_among
from rules.dnd5e.sheet import Attack, Creature, Fight, Table, edit_sheet
from rules.dnd5e.vocabulary import VOCABULARY, Spend, Status
from rules.text.matching import known_word
from rules.text.phrase import Phrase, Refusal, Term, refusal, say
from rules.zones.links import zone_named

# What a player who keeps her own sheet attacks with: she calls the total and the damage.
CALLED = Attack("own weapon")


class Strike(NamedTuple):
    attacker: Id
    target: Id
    name: str
    mods: Sequence[Mod] | None  # None if the bonus is not known
    parts: Sequence[Part]
    ranged: bool = False
    long_range: bool = False
    tags: Sequence[str] = ()
    advantage: Sequence[Phrase] = ()
    disadvantage: Sequence[Phrase] = ()
    gm_mod: Dice | None = None
    extra: Sequence[Part] = ()
    text: str = ""
    harmless: bool = False  # it is known to deal no damage


def with_weapon(fight: Fight, attacker: Id, target: Id, attack: Attack, hands: int = 1) -> Strike:
    me = fight[attacker]
    linked = target in me.sheet.engaged
    ranged = not attack.melee or (not linked and (attack.thrown or attack is CALLED))
    far = attack.range is not None and distance.dashes(fight, attacker, target) > distance.reach_of(attack.range.normal)
    magic = attack.magic or attack.spell or "magic weapons" in me.traits
    parts = numbers.weapon_damage(me, attack, hands)
    mods = numbers.attack_mods(me, attack)
    return Strike(attacker, target, attack.name, mods, parts, ranged, far, ["magic"] if magic else [], text=attack.text)


def check_target(fight: Fight, attacker: Id, target: Id, *, hostile: bool = True) -> Iterator[Refusal]:
    me, foe = fight[attacker], fight[target]
    if foe.gone or foe.scenery:
        yield refusal("not-a-foe/gone", target=foe)
    if hostile and numbers.cover(fight, foe) == "total" and target not in (attacker, *me.sheet.engaged):
        yield refusal("total-cover", target=foe)
    if hostile and any(one.name == Status.CHARMED and target in (one.by, one.source) for one in me.conditions):
        yield refusal("charmed", who=me, target=foe)


def _helpers(fight: Fight, me: Creature, foe: Creature) -> list[Id]:
    return [one for one in foe.sheet.distracted_by if one != me.id and fight[one].side == me.side]


def _advantages(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    me, foe = fight[strike.attacker], fight[strike.target]
    linked = foe.id in me.sheet.engaged
    yield from strike.advantage
    yield from conditions_among(me, Status.INVISIBLE)
    exposed = [
        Status.BLINDED,
        Status.PARALYZED,
        Status.PETRIFIED,
        Status.RESTRAINED,
        Status.STUNNED,
        Status.UNCONSCIOUS,
    ]
    if linked:
        exposed.append(Status.PRONE)
    yield from (say("target-is", condition=one) for one in conditions_among(foe, *exposed))
    if not strike.ranged:
        yield from because_if(me.sheet.turn.flanking == foe.id, "flanking")
        yield from because_if(me.id in foe.sheet.openings, "opening")
    yield from because_if(bool(_helpers(fight, me, foe)), "helped")
    if "pack tactics" in me.traits and _allies_on(fight, me, foe):
        yield from because("pack tactics")


def _allies_on(fight: Fight, me: Creature, foe: Creature) -> bool:
    return any(one.id != me.id and one.side == me.side for one in numbers.live_links(fight, foe.id))


def _disadvantages(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    me, foe = fight[strike.attacker], fight[strike.target]
    linked, zone = foe.id in me.sheet.engaged, zone_named(fight, foe.sheet.zone)
    yield from strike.disadvantage
    yield from conditions_among(me, Status.BLINDED, Status.FRIGHTENED, Status.POISONED, Status.PRONE, Status.RESTRAINED)
    yield from because_if(numbers.exhaustion(me) >= 3, "exhaustion")
    elusive = [Status.INVISIBLE] if linked else [Status.INVISIBLE, Status.PRONE]
    yield from (say("target-is", condition=one) for one in conditions_among(foe, *elusive))
    if numbers.is_dodging(foe) and not foe.has(Status.BLINDED) and not me.has(Status.INVISIBLE):
        yield say("target-is", condition=Term("dodging"))
    yield from because_if(bool(zone and zone.dark and "darkvision" not in me.traits), "dark")
    if strike.ranged:
        yield from because_if(bool(numbers.linked_foes(fight, me.id)), "shooting while engaged")
        in_melee = _allies_on(fight, me, foe) and not foe.has(*numbers.INCAPACITATING)
        yield from because_if(fight.board.options.firing_into_melee and in_melee, "firing into melee")
        yield from because_if(strike.long_range, "long range")
    elif has_reach(foe) and foe.id not in me.sheet.closed:
        yield from because("reach weapon")


def has_reach(creature: Creature) -> bool:
    return not creature.has(*numbers.INCAPACITATING) and any(one.reach for one in creature.sheet.attacks)


def attack_test(fight: Fight, strike: Strike) -> Test:
    bonus = (*(strike.mods or ()), *condition_mods(fight[strike.attacker], "attack"), *gm_mods(strike.gm_mod))
    advantages = tuple(_advantages(fight, strike)), tuple(_disadvantages(fight, strike))
    return Test(strike.attacker, say("an-attack"), bonus, strike.mods is not None, *advantages)


def _ac_mods(fight: Fight, foe: Creature) -> list[Mod]:
    return numbers.cover_mods(fight, foe) + condition_mods(foe, "ac")


def _needs_no_roll(fight: Fight, strike: Strike) -> bool:
    return (
        fight[strike.target].has(Status.UNCONSCIOUS) and not strike.ranged and not fight.board.options.srd_unconscious
    )


def _any_hit_is_critical(fight: Fight, strike: Strike) -> bool:
    foe = fight[strike.target]
    if foe.has(Status.UNCONSCIOUS) and not fight.board.options.srd_unconscious:
        return True
    return foe.has(Status.UNCONSCIOUS, Status.PARALYZED) and foe.id in fight[strike.attacker].sheet.engaged


def _damage_parts(fight: Fight, strike: Strike, *, critical: bool) -> list[Part]:
    kind = strike.parts[0].kind if strike.parts else ""
    more = [Part(one.amount, kind) for one in condition_mods(fight[strike.attacker], "damage")]
    parts = [*strike.parts, *more, *(Part(one.dice, one.kind or kind) for one in strike.extra)]
    if critical and fight.board.options.crit_doubles_modifier:
        return [Part(Dice(one.dice.dice, one.dice.flat * 2), one.kind) for one in parts]
    return parts


def mean_damage(foe: Creature, parts: Sequence[Part], tags: Sequence[str], times: int = 1) -> Fraction:
    kinds = dice_by_kind(Part(Dice(part.dice.dice * times, part.dice.flat), part.kind) for part in parts)
    return sum((_mean_taken(foe, kind, dice, tags) for kind, dice in kinds.items()), Fraction(0))


def _mean_taken(foe: Creature, kind: str, dice: Dice, tags: Sequence[str]) -> Fraction:
    times, halves = hit_points.exposure(foe, kind, tags)
    return times * expect(spread(dice), lambda amount: max(0, amount) // (1 + halves))


def strike_odds(fight: Fight, strike: Strike) -> tuple[Fraction, Fraction | None] | None:
    """The chance to hit, and the mean damage of the attack. None where a number is not known."""
    foe, test = fight[strike.target], attack_test(fight, strike)
    if _needs_no_roll(fight, strike):
        hit = critical = Fraction(1)
    elif foe.ac is None or not test.known:
        return None
    else:
        hit = d20.chance_to_hit(test, foe.ac, _ac_mods(fight, foe))
        critical = hit if _any_hit_is_critical(fight, strike) else d20.chance(test, lambda face, _: face == 20)
    if not strike.parts:
        return hit, None
    plain = mean_damage(foe, _damage_parts(fight, strike, critical=False), strike.tags)
    doubled = mean_damage(foe, _damage_parts(fight, strike, critical=True), strike.tags, 2)
    return hit, (hit - critical) * plain + critical * doubled


def _forecast(fight: Fight, strike: Strike) -> Iterator[Phrase]:
    if odds := strike_odds(fight, strike):
        yield say("odds-hit", chance=percent(odds[0]))
        if odds[1] is not None:
            yield say("odds-damage", mean=tenths(odds[1]))
    yield from attack_test(fight, strike).reasons


def use_up_edges(table: Table, strike: Strike) -> None:
    """An opening and an ally's Help each serve one attack."""
    foe = table[strike.target]
    helpers = _helpers(table.fight, table[strike.attacker], foe)
    openings = tuple(one for one in foe.sheet.openings if one != strike.attacker or strike.ranged)
    edit_sheet(
        table, foe.id, openings=openings, distracted_by=tuple(o for o in foe.sheet.distracted_by if o not in helpers)
    )


def resolve(table: Table, strike: Strike) -> bool:
    """Make the attack, and say whether it hit."""
    table.foresee(lambda: _forecast(table.fight, strike))
    me, foe = table[strike.attacker], table[strike.target]
    table.log(
        "attacks-called" if strike.name == CALLED.name else "attacks", who=me, target=foe, weapon=Term(strike.name)
    )
    if _needs_no_roll(table.fight, strike):
        table.log("critical-no-roll")
        hit = critical = True
    else:
        hit, critical = _roll_to_hit(table, strike)
    use_up_edges(table, strike)
    if not hit:
        return False
    called = called_damage(table, me.id, needed=not (strike.parts or strike.text or strike.harmless))
    if called is None:
        parts = _damage_parts(table.fight, strike, critical=critical)
        called = roll_damage(table, me.id, parts, [1 + critical] * len(parts))
    else:
        kind = strike.parts[0].kind if strike.parts else ""
        called += roll_damage(table, me.id, strike.extra, [1 + critical] * len(strike.extra))
        called = [(amount, one or kind) for amount, one in called]
    if called:
        health.hurt(table, foe.id, called, by=me.id, tags=[*strike.tags, "critical"] if critical else strike.tags)
    if strike.text:
        table.log_secret("rules-text", name=Term(strike.name), text=strike.text)
    return True


def _roll_to_hit(table: Table, strike: Strike) -> tuple[bool, bool]:
    me, foe, test = table[strike.attacker], table[strike.target], attack_test(table.fight, strike)
    outcome = d20.roll_d20(table, test, "attack")
    bonus, steps = apply_mods(table, _ac_mods(table.fight, foe))
    ac = None if foe.ac is None else foe.ac + bonus
    if me.sheet.inspiration and _rolls_again(table, me, outcome, ac):
        edit_sheet(table, me.id, inspiration=False)
        table.log("inspired", who=me, total=outcome.total)
        outcome = d20.roll_d20(table, test, "attack")
    hit = d20.judge_hit(table, outcome, foe, ac)
    if (
        hit
        and ac is not None
        and outcome.natural != 20
        and outcome.total < ac + 5
        and _casts_shield(table, foe, outcome)
    ):
        hit, ac, steps = False, ac + 5, [*steps, say("mod-flat", amount=5, label=Term("Shield"))]
    critical = hit and (outcome.natural == 20 or outcome.threat or _any_hit_is_critical(table.fight, strike))
    d20.tell_attack(table, outcome, foe, ac, steps, "critical-hit" if critical else "hit" if hit else "miss", foe.ac)
    if outcome.natural == 1 and table.fight.board.options.fumbles:
        _fumble(table, strike)
    return hit, critical


def _fumble(table: Table, strike: Strike) -> None:
    """The GM picks the mishap: a fall, or the weapon's damage to the one who swung or to an ally."""
    me = table[strike.attacker]
    allies = [ally for ally in table.fight.people if ally.side == me.side and ally.id != me.id and not ally.gone]
    near = [Option(ally.name, say("fumble-hurts", who=ally)) for ally in allies if ally.sheet.zone == me.sheet.zone]
    options = (Option("prone", say("fumble-falls")), Option("self", say("fumble-hurts", who=me)), *near[:7])
    answer = table.ask(Question("fumble", None, "choice", say("ask-fumble", who=me), options, "prone")) or "prone"
    mishap = known_word(answer, ("prone", "self"), VOCABULARY)
    if mishap == "prone":
        conditions.give(table, me.id, Condition(Status.PRONE))
        return
    victim = table[me.id if mishap else find_creature(table.fight, answer)]
    if victim.side != me.side or victim.gone:
        table.require([Refusal("unused-answer", say("bar-not-ally", who=victim, other=me))])
    table.log("fumbles", who=me, victim=victim)
    amounts = called_damage(table, me.id, needed=not strike.parts)
    if amounts := roll_damage(table, me.id, strike.parts) if amounts is None else amounts:
        health.hurt(table, victim.id, amounts, by=me.id, tags=strike.tags)


def _rolls_again(table: Table, me: Creature, outcome: Outcome, ac: int | None) -> bool:
    """The screen offers Inspiration only for a roll that may have missed."""
    missed = ac is None or not d20.hits(outcome.natural, outcome.total, ac)
    prompt = say("ask-inspiration", who=me, total=outcome.total)
    return (missed or table.decider.was_stated("inspiration")) and table.confirm("inspiration", me.id, prompt)


def _casts_shield(table: Table, foe: Creature, outcome: Outcome) -> bool:
    spell = next((one for one in foe.sheet.spells if one.name.lower() in ("shield", "щит")), None)
    if spell is None or not numbers.can_react(foe) or any(slots.check_supply(foe, spell, slots.lowest(foe, spell))):
        return False
    if not table.offer("shield", foe.id, say("ask-shield", who=foe, total=outcome.total)):
        return False
    table.forfeit(foe.id, Spend.REACTION)
    slots.use_supply(table, foe.id, spell, slots.lowest(foe, spell))
    table.log("casts", who=foe, spell=Term(spell.name), targets="")
    raise_shield(table, foe.id)
    return True


def raise_shield(table: Table, who: Id) -> None:
    conditions.give(
        table, who, Condition(Status.SHIELDED, conditions.until(table.fight, "start", who), ac=Dice(flat=5))
    )


def fallback_weapon(creature: Creature) -> Attack:
    """One with no listed attacks calls its numbers; one that has lost its weapons still has its fists."""
    listed = creature.sheet.attacks or creature.sheet.lost
    return numbers.UNARMED if listed else CALLED


def melee_weapon(creature: Creature) -> Attack:
    return next((one for one in creature.sheet.attacks if one.melee), None) or fallback_weapon(creature)


def opportunity_attack(table: Table, attacker: Id, mover: Id) -> None:
    weapon = melee_weapon(table[attacker])
    table.log("takes-opportunity", who=table[attacker])
    strike = with_weapon(table.fight, attacker, mover, weapon)
    resolve(table, strike._replace(advantage=because_if(weapon.reach, "reach weapon")))
