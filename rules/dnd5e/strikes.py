"""Making one attack, by weapon or spell: the roll, the damage, the riders, and the triggers around them."""

from typing import NamedTuple

from rules.core import conditions, health
from rules.core.fight import Condition, Id, Origin
from rules.core.moment import Cause, Moment
from rules.core.names import find_creature
from rules.core.questions import Option, Question
from rules.core.rolls import apply_mods, called_damage, roll_damage
from rules.core.values import Amounts
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.dnd5e import aiming, duplicates, inspiration, masteries, slots
from rules.dnd5e.aiming import CALLED, Strike
from rules.dnd5e.editions import edition_of
from rules.dnd5e.numbers import because_if
from rules.dnd5e.sheet import Table, edit_sheet, edit_turn
from rules.dnd5e.vocabulary import VOCABULARY, Status
from rules.effects import harming, steps, triggers
from rules.text.matching import known_word
from rules.text.phrase import Refusal, Term, say


class Rolled(NamedTuple):
    hit: bool
    critical: bool = False
    margin: int | None = None  # by which it beat an AC that might have turned it


def use_up_edges(table: Table, strike: Strike) -> None:
    """An opening and an ally's Help each serve one attack."""
    foe = table[strike.target]
    if foe.sheet.openings or foe.sheet.distracted_by:
        spent = aiming.helpers(table.fight, table[strike.attacker], foe)
        openings = tuple(other for other in foe.sheet.openings if other != strike.attacker or strike.ranged)
        helping = tuple(helper for helper in foe.sheet.distracted_by if helper not in spent)
        edit_sheet(table, foe.id, openings=openings, distracted_by=helping)
    if edition_of(table.fight).has_masteries:
        masteries.use_up_marks(table, strike)


def resolve(table: Table, strike: Strike) -> bool:
    """Make the attack, and say whether it hit."""
    table.foresee(lambda: aiming.forecast(table, strike))
    me, foe, name = table[strike.attacker], table[strike.target], strike.attack.name
    table.log("attacks-called" if strike.attack is CALLED else "attacks", who=me, target=foe, weapon=Term(name))
    slots.use_up(table, me.id, strike.attack)
    strike = aiming.with_answers(table, strike)
    if found := triggers.listeners(table, "attacking", me.id):
        triggers.answer(table, found, strike.moment)
    # What this attack applies must not be ended by this same attack.
    mine, theirs = triggers.listeners(table, "attacks", me.id), triggers.listeners(table, "attacked", foe.id)
    test = aiming.attack_test(table.fight, strike)
    strike = aiming.with_its_edge(table.fight, strike, test)
    hit = False
    answer = triggers.fire(table, "targeted", strike.moment_of_target)
    if answer.reflected:
        hit = resolve(table, strike._replace(target=me.id))
    elif answer.redirected:
        hit = resolve(table, strike._replace(target=answer.redirected))
    elif not answer.foiled:
        hit = _roll_and_land(table, strike, test)
    edit_turn(table, me.id, targets=(*table[me.id].sheet.turn.targets, foe.id))
    if mine or theirs:
        if not hit:
            strike = strike._replace(tags=strike.tags | {"missed"})
        triggers.answer(table, mine, strike.moment)
        triggers.answer(table, theirs, strike.moment_of_target)
    if hit and strike.mastery == "cleave" and (second := masteries.cleaving(table, strike)):
        resolve(table, second)
    return hit


def _roll_and_land(table: Table, strike: Strike, test: Test) -> bool:
    rolled = _roll_to_hit(table, strike, test)
    use_up_edges(table, strike)
    if rolled.hit and table[strike.target].conditions and duplicates.takes_the_hit(table, strike):
        return False
    cause = strike.cause or Cause(strike.attacker, Origin(strike.attack.name), strike.moment)
    outer = cause.moment, cause.dice_times, cause.rolls_first
    if rolled.hit:
        _land(table, strike._replace(tags=strike.tags | {"critical"}) if rolled.critical else strike, cause, rolled)
    else:
        if strike.half_on_a_miss:
            halved = health.halved(roll_damage(table, strike.attacker, strike.parts))
            harming.deal(table, cause, strike.target, halved, sorted(strike.tags))
        cause.rolls_first = False
        steps.play(table, cause, (*strike.attack.miss, *strike.miss), [strike.target])
        if edition_of(table.fight).has_masteries:
            masteries.after_a_miss(table, strike)
    cause.moment, cause.dice_times, cause.rolls_first = outer
    return rolled.hit


def _land(table: Table, strike: Strike, cause: Cause, rolled: Rolled) -> None:
    attacker, target, earlier = strike.attacker, strike.target, table.fight
    turn = table[attacker].sheet.turn
    edit_turn(table, attacker, hits=(*turn.hits, target), hits_with=(*turn.hits_with, (target, strike.attack.name)))
    retorts = triggers.listeners(table, "struck", target)
    linked = target in table[attacker].sheet.engaged
    if strike.attack.instead:
        strike = aiming.with_chosen_damage(table, strike)
    if amounts := _damage(table, strike, rolled.critical):
        harming.deal(table, cause, target, amounts, sorted(strike.tags))
    wounded = table[target]
    taken = cause.dealt.get(target, {}).get("", 0)
    cause.rolled = {}
    if riders := (*strike.attack.hit, *strike.hit):
        cause.moment, cause.rolls_first = cause.moment._replace(tags=strike.tags, amount=taken), False
        cause.dice_times = strike.attack.crit_dice if rolled.critical and not strike.parts else 1
        steps.play(table, cause, riders, [target])
    if strike.mastery:
        masteries.after_a_hit(table, strike, taken)
    if strike.attack.text:
        table.log_secret("left-to-the-gm", who=table[attacker], name=Term(strike.attack.name), text=strike.attack.text)
    if found := triggers.listeners(table, "hit", attacker):
        triggers.answer(table, found, _having_dealt(strike.moment, amounts, taken))
    health.keep_hit(table, target, earlier, wounded, rolled.margin)
    if retorts:
        moment = strike.moment_of_target._replace(tags=strike.tags | {"linked"} if linked else strike.tags)
        triggers.answer(table, retorts, _having_dealt(moment, amounts, taken))


def _having_dealt(moment: Moment, amounts: Amounts, taken: int) -> Moment:
    return moment._replace(amount=taken, kinds=tuple(kind for _, kind in amounts))


def _damage(table: Table, strike: Strike, critical: bool) -> Amounts:
    """A total that the player calls has all her own extras in it, so she is only reminded of them."""
    me, times = table[strike.attacker], strike.attack.crit_dice if critical else 1
    named = aiming.added_damage(table.fight, strike)
    found = triggers.listeners(table, "hitting", me.id)
    if strike.damage_is_called and not table.decider.was_stated("use"):
        found = [listener for listener in found if not triggers.is_an_offer(listener)]
    if found:
        named += triggers.answer(table, found, strike.moment).extra
    if named and (strike.parts or strike.damage_is_called):
        extras = [say("valued", name=Term(name), n=str(part.dice)) for name, part in named]
        table.log("include-in-damage" if strike.damage_is_called else "extra-damage", extras=extras)
    amounts = called_damage(table, me.id, needed=strike.damage_is_called)
    if amounts is None:
        parts = aiming.damage_parts(table.fight, strike, [part for _, part in named], critical=critical)
        amounts = roll_damage(table, me.id, parts, [times] * len(parts))
    else:
        kind = strike.parts[0].kind if strike.parts else ""
        amounts += roll_damage(table, me.id, strike.called.extra, [times] * len(strike.called.extra))
        amounts = [(amount, own or kind) for amount, own in amounts]
    return health.halved(amounts) if aiming.is_halved(table.fight, strike) else amounts


def _roll_to_hit(table: Table, strike: Strike, test: Test) -> Rolled:
    me, foe = table[strike.attacker], table[strike.target]
    if aiming.cannot_miss(table.fight, strike):
        table.log("critical-no-roll" if aiming.strikes_the_helpless(table.fight, strike) else "hit-no-roll")
        return Rolled(hit=True, critical=aiming.any_hit_is_critical(table.fight, strike))
    outcome = d20.roll_d20(table, test, "attack")
    bonus, working = apply_mods(table, aiming.ac_mods(table.fight, strike))
    ac = None if foe.ac is None else foe.ac + bonus
    if me.sheet.inspiration:
        missed = ac is None or not d20.hits(outcome.natural, outcome.total, ac)
        outcome = inspiration.second_try(table, test, outcome, "attack", failed=missed)
    if foe.conditions and duplicates.takes_the_attack(table, strike, outcome):
        return Rolled(hit=False)
    threat = (outcome.natural or 0) >= strike.attack.crit or outcome.threat
    hit = threat or d20.judge_hit(table, outcome, foe, ac)
    margin = None if threat or ac is None else outcome.total - ac
    if hit and ac is not None and margin is not None and (found := triggers.listeners(table, "would-be-hit", foe.id)):
        moment = strike.moment_of_target._replace(total=outcome.total, margin=margin)
        for name, amount in triggers.answer(table, found, moment).deflected:
            ac, margin = ac + amount, margin - amount
            working.append(say("mod-flat", amount=amount, label=Term(name)))
        hit = margin >= 0
    critical = hit and (threat or aiming.any_hit_is_critical(table.fight, strike))
    end = "critical-hit" if critical else "hit"
    d20.tell_attack(table, outcome, foe, ac, working, end if hit else "miss", foe.ac)
    if outcome.natural == 1 and table.fight.board.options.fumbles:
        _fumble(table, strike)
    return Rolled(hit, critical, margin)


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
        health.hurt(table, victim.id, amounts, by=me.id, tags=sorted(strike.tags))


def opportunity_attack(table: Table, attacker: Id, mover: Id) -> None:
    fight = table.fight
    melee = (
        aiming.with_weapon(fight, attacker, mover, attack) for attack in fight[attacker].sheet.attacks if attack.melee
    )
    strike = next((strike for strike in melee if not any(aiming.check_limits(fight, strike))), None)
    strike = strike or aiming.with_weapon(fight, attacker, mover, aiming.fallback_weapon(fight[attacker]))
    table.log("takes-opportunity", who=fight[attacker])
    advantage = because_if(strike.attack.reach, "reach weapon")
    resolve(table, strike._replace(advantage=advantage, tags=strike.tags | {"opportunity"}))
