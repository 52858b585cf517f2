"""Grappling, shoving, disarming and wresting, and what happens to a weapon on the floor."""

from collections.abc import Iterator
from fractions import Fraction

from rules.core import conditions
from rules.core.dice import Dice
from rules.core.effect import Escape
from rules.core.fight import SIZES, Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Called, Moment
from rules.core.odds import expect, percent
from rules.core.rolls import gm_mods, throw
from rules.core.values import Save
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.dnd5e import (
    aiming,
    classes,
    distance,
    economy,
    inspiration,
    masteries,
    numbers,
    saving_throws,
    standard,
    strikes,
)
from rules.dnd5e.book import incapacitated_by
from rules.dnd5e.editions import edition_of
from rules.dnd5e.multiattack import spend_attack
from rules.dnd5e.numbers import because_if, linked_foes, skill_test
from rules.dnd5e.sheet import Attack, Creature, Fight, Loose, Table, edit_board, edit_sheet
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects import triggers
from rules.effects.clauses import HOLDS, is_held_by
from rules.text.phrase import Refusal, Term, refusal, say
from rules.zones.links import check_linked

_RESISTING = ("athletics", "acrobatics")


def win_chance(mine: Test, theirs: Test) -> Fraction:
    if mine.fails_by or theirs.fails_by:
        return Fraction(0 if mine.fails_by else 1)
    others = d20.totals(theirs)
    return expect(d20.totals(mine), lambda total: expect(others, lambda other: total > other))


def _fails_outright(table: Table, test: Test) -> bool:
    if test.fails_by:
        table.log("fails-outright", who=table[test.who], what=test.label, condition=Term(test.fails_by))
    return bool(test.fails_by)


def contest(table: Table, mine: Test, theirs: Test) -> bool:
    """The actor rolls first, and a tie changes nothing."""
    known = mine.known and theirs.known
    table.foresee(
        lambda: [say("odds-win", chance=percent(win_chance(mine, theirs))), *mine.reasons] if known else mine.reasons
    )
    if _fails_outright(table, mine) or _fails_outright(table, theirs):
        return not mine.fails_by
    totals = [d20.roll_check(table, test) for test in (mine, theirs)]
    for test in (mine, theirs):
        triggers.fire(table, "checks", Moment(test.who))
    table.log("contest-won" if totals[0] > totals[1] else "contest-lost", who=table[mine.who])
    return totals[0] > totals[1]


def _adjusted(test: Test, mod: Dice | None = None, advantage: bool = False, disadvantage: bool = False) -> Test:
    return test._replace(
        mods=(*test.mods, *gm_mods(mod)),
        advantage=(*test.advantage, *because_if(advantage, "GM")),
        disadvantage=(*test.disadvantage, *because_if(disadvantage, "GM")),
    )


def _sizes_larger(one: Creature, other: Creature) -> int:
    return SIZES.index(one.size) - SIZES.index(other.size)


def _unarmed_dc(table: Table, who: Id) -> int:
    """One that is not on the sheet is asked for once, and kept."""
    known = numbers.unarmed_dc(table[who])
    if known is not None and not table.decider.was_stated("dc"):
        return known
    usual = 8 + numbers.proficiency(table[who])
    dc = masteries.called_dc(table, who, numbers.UNARMED.name, usual)
    if known is None and dc != usual:
        edit_sheet(table, who, unarmed_dc=dc)
    return dc


def save_against(verb: str, who: Id, dc: int) -> Save:
    outcome = Status.GRAPPLED if verb == "grapple" else Status.PRONE
    return Save("str", dc, other_abilities=("dex",), against=(outcome,), by=who, tags=frozenset(["no-cover"]))


def _forces_a_save(
    table: Table, who: Id, target: Id, verb: str, mod: Dice | None, advantage: bool = False, disadvantage: bool = False
) -> Condition | None:
    """What the GM gives the attacker counts against the target: `mod` on the DC, advantage as its disadvantage."""
    known = numbers.unarmed_dc(table[who])
    edges = {"disadvantage": advantage, "advantage": disadvantage}

    def save_at(dc: int) -> Save:
        save = save_against(verb, who, dc)
        tags = {edge for edge, is_given in edges.items() if is_given}
        return evolve(save, tags=save.tags | tags, name="GM" if tags else "")

    table.foresee(lambda: [saving_throws.save_odds(table.fight, target, save_at(known))] if known and not mod else [])
    dc = _unarmed_dc(table, who) + (throw(table, mod).total if mod else 0)
    if any(mark.name == "rage" for mark in table[who].conditions):
        conditions.give(table, who, Condition(classes.STOKED, source=who, quiet=True))
    if saving_throws.save(table, target, save_at(dc)):
        return None
    return Condition(Status.GRAPPLED, source=who, escape=Escape(dc=dc))


def _overpower(
    table: Table, who: Id, target: Id, verb: str, mod: Dice | None, advantages: dict[str, bool]
) -> Condition | None:
    """The hold that it would have on the target, if it prevails."""
    me, foe = table[who], table[target]
    table.require(check_linked(table.fight, who, target))
    if _sizes_larger(foe, me) > 1:
        table.refuse("too-large", who=me, target=foe)
    spend_attack(table, who, verb)
    table.log(f"tries-{verb}", who=me, target=foe)
    if not edition_of(table.fight).grapples_by_contest:
        return _forces_a_save(table, who, target, verb, mod, **advantages)
    mine = _adjusted(skill_test(table.fight, me, "athletics"), mod, **advantages)
    if incapacitated_by(foe) or contest(table, mine, skill_test(table.fight, foe, *_RESISTING)):
        return Condition(Status.GRAPPLED, source=who)
    return None


def grapple(table: Table, who: Id, target: Id, mod: Dice | None = None, **advantages: bool) -> None:
    if hold := _overpower(table, who, target, "grapple", mod, advantages):
        conditions.give(table, target, hold)


def shove(table: Table, who: Id, target: Id, mod: Dice | None = None, **advantages: bool) -> None:
    if _overpower(table, who, target, "shove", mod, advantages):
        conditions.give(table, target, Condition(Status.PRONE))


def _binding(creature: Creature) -> Condition | None:
    """What an action could free it from: the first condition that says how, or else a grapple."""
    escapable = next((condition for condition in creature.conditions if condition.escape), None)
    return escapable or creature.condition(Status.GRAPPLED)


def escape(table: Table, who: Id, mod: Dice | None = None, **advantages: bool) -> None:
    free(table, who, who, mod, **advantages)


def free(table: Table, who: Id, target: Id, mod: Dice | None = None, **advantages: bool) -> None:
    """Spend the action to end what holds, burns or lulls a creature, oneself or another."""
    me, held, hold = table[who], table[target], _binding(table[target])
    if hold is None:
        table.refuse("not-grappled", who=held)
        return
    if away := distance.dashes(table.fight, who, target):
        table.refuse("out-of-range", what=Term(hold.name), target=held, distance=distance.distance_word(away))
    economy.pay(table, who, Spend.ACTION)
    table.log("tries-escape" if who == target else "tries-free", who=me, target=held)
    way = hold.escape or Escape()
    skills = _RESISTING if way.check in ("grapple", "action") else (way.check,)
    mine = _adjusted(skill_test(table.fight, me, *skills, other=hold.source, against=[hold.name]), mod, **advantages)
    if way.check == "action" or (
        _meets_dc(table, mine, hold) if hold.escape else _breaks_grapple(table, mine, held, hold)
    ):
        conditions.end_this(table, target, hold)
        if hold.effect == standard.flames() and who == target:  # it rolls on the ground
            conditions.give(table, who, Condition(Status.PRONE))


def _meets_dc(table: Table, test: Test, hold: Condition) -> bool:
    if _fails_outright(table, test):
        return False
    dc = (hold.escape.dc if hold.escape else 0) or (hold.origin.dc if hold.origin else 0)
    table.foresee(
        lambda: (
            [say("odds-win", chance=percent(d20.chance(test, lambda _, total: total >= dc)))]
            if test.known and dc
            else []
        )
    )
    dc = dc or saving_throws.spell_dc(table, hold.source or test.who)
    asked = test._replace(label=say("with-dc", what=test.label, dc=dc))
    outcome = d20.roll_d20(table, asked, "save")
    outcome = inspiration.second_try(table, asked, outcome, "save", failed=not outcome.reaches(dc))
    d20.tell_save(table, test, outcome, dc, outcome.reaches(dc))
    triggers.fire(table, "checks", Moment(test.who))
    return outcome.reaches(dc)


def _breaks_grapple(table: Table, test: Test, held: Creature, hold: Condition) -> bool:
    """A grapple that the GM set by hand has no grappler on record, so the GM says whether the check is enough."""
    holder = hold.source or next((foe.id for foe in linked_foes(table.fight, held.id)), "")
    if holder and not edition_of(table.fight).grapples_by_contest:
        return _meets_dc(table, test, evolve(hold, escape=Escape(dc=_unarmed_dc(table, holder))))
    if holder:
        return contest(table, test, skill_test(table.fight, table[holder], "athletics"))
    return table.confirm("escapes", None, say("ask-escapes", who=held, total=d20.roll_check(table, test)))


def held_by(fight: Fight, who: Id) -> list[Id]:
    return [other.id for other in fight.each(fight[who].sheet.engaged) if is_held_by(other, fight[who])]


def _let_go(table: Table, who: Id, target: Id) -> None:
    conditions.end(table, target, lambda condition: condition.name in HOLDS and condition.source == who)


def release(table: Table, who: Id, target: Id | None = None) -> None:
    held = [creature_id for creature_id in held_by(table.fight, who) if target in (None, creature_id)]
    if not held:
        table.refuse("not-grappling", who=table[who])
    for attack in held:
        _let_go(table, who, attack)


def takeable(creature: Creature) -> list[Attack]:
    """Melee weapons first. A player who keeps her own sheet is taken to hold one."""
    if aiming.fallback_weapon(creature) is aiming.CALLED:
        return [Attack("Weapon")]
    return sorted(
        (attack for attack in creature.sheet.attacks if not attack.natural), key=lambda attack: not attack.melee
    )


def disarm(
    table: Table,
    who: Id,
    target: Id,
    weapon: str | None = None,
    mod: Dice | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> None:
    """A weapon attack roll against Athletics or Acrobatics. A win does no damage, and the weapon falls."""
    me, foe = table[who], table[target]
    table.require(check_linked(table.fight, who, target))
    prize = next((attack for attack in takeable(foe) if weapon in (None, attack.name)), None)
    if prize is None:
        table.refuse("nothing-to-disarm", target=foe)
        prize = next((attack for attack in foe.sheet.attacks if weapon in (None, attack.name)), Attack("Weapon"))
    spend_attack(table, who, "disarm")
    strike = aiming.with_weapon(table.fight, who, target, aiming.melee_weapon(me))
    strike = strike._replace(
        called=Called(advantage, disadvantage, mod), disadvantage=because_if(prize.two_handed, "two-handed weapon")
    )
    theirs, larger = skill_test(table.fight, foe, *_RESISTING), _sizes_larger(foe, me)
    theirs = theirs._replace(
        advantage=(*theirs.advantage, *because_if(larger > 0, "larger")),
        disadvantage=(*theirs.disadvantage, *because_if(larger < 0, "smaller")),
    )
    table.log("tries-disarm", who=me, target=foe)
    won = contest(table, aiming.attack_test(table.fight, strike), theirs)
    strikes.use_up_edges(table, strike)
    if won:
        kept = tuple(attack for attack in foe.sheet.attacks if attack is not prize)
        edit_sheet(table, target, attacks=kept, lost=(*foe.sheet.lost, prize.name))
        edit_board(
            table,
            objects=(
                *table.fight.board.objects,
                Loose(foe.sheet.zone or foe.sheet.origin, prize, owner=target, disarmer=who),
            ),
        )
        table.log("is-disarmed", who=foe, weapon=Term(prize.name))


def _find_loose(fight: Fight, who: Id, name: str) -> Loose | None:
    named = [item for item in fight.board.objects if item.name == name]
    return min(named, key=lambda loose: loose.place != fight[who].sheet.zone, default=None)


def _check_near(fight: Fight, who: Id, loose: Loose) -> Iterator[Refusal]:
    if loose.place != fight[who].sheet.zone:
        yield refusal("not-near", who=fight[who], target=Term(loose.name), zone=loose.place)


def _lift(table: Table, loose: Loose) -> None:
    objects = list(table.fight.board.objects)
    objects.remove(loose)
    edit_board(table, objects=tuple(objects))


def _pick_up(table: Table, who: Id, loose: Loose) -> None:
    """A weapon that its owner takes back is its first again. A player who keeps her own sheet goes on doing so."""
    _lift(table, loose)
    sheet = table[who].sheet
    if loose.attack != Attack("Weapon") and aiming.fallback_weapon(table[who]) is not aiming.CALLED:
        own = loose.name in sheet.lost
        edit_sheet(table, who, attacks=(loose.attack, *sheet.attacks) if own else (*sheet.attacks, loose.attack))
    elif loose.name not in sheet.lost:
        edit_sheet(table, who, carried=(*sheet.carried, loose.name))
    edit_sheet(table, who, lost=tuple(name for name in sheet.lost if name != loose.name))
    table.log("takes", who=table[who], thing=Term(loose.name))


def take(table: Table, who: Id, object: str) -> None:
    if loose := _find_loose(table.fight, who, object):
        table.require(_check_near(table.fight, who, loose))
        if foes := linked_foes(table.fight, who):
            table.refuse("still-engaged", who=table[who], foes=foes)
        _pick_up(table, who, loose)


def _knocked_from(fight: Fight, who: Id, foe: Creature) -> Loose | None:
    """The foe's weapon that `who` knocked away, while it lies in their zone. An old save names neither of them."""
    return next(
        (
            loose
            for loose in fight.board.objects
            if loose.name in foe.sheet.lost
            and loose.place == foe.sheet.zone
            and (loose.owner, loose.disarmer) in ((foe.id, who), ("", ""))
        ),
        None,
    )


def wrest(table: Table, who: Id, target: Id, mod: Dice | None = None, **advantages: bool) -> None:
    me, foe = table[who], table[target]
    if target not in held_by(table.fight, who):
        table.refuse("not-grappling", who=me)
    loose = _knocked_from(table.fight, who, foe)
    if loose is None:
        table.refuse("not-disarmed", who=me, target=foe)
        loose = next((item for item in table.fight.board.objects if item.name in foe.sheet.lost), None)
    _let_go(table, who, target)
    table.log("tries-wrest", who=me, target=foe)
    mine = _adjusted(skill_test(table.fight, me, "sleight of hand"), mod, **advantages)
    if contest(table, mine, skill_test(table.fight, foe, "athletics")) and loose:
        _pick_up(table, who, loose)
        if (weapon := aiming.melee_weapon(me)).two_handed:
            table.log_secret("needs-free-hand", who=me, weapon=Term(weapon.name))


def kick(table: Table, who: Id, object: str, zone: str) -> None:
    if loose := _find_loose(table.fight, who, object):
        table.require(_check_near(table.fight, who, loose))
        away = distance.between(table.fight, loose.place, zone)
        if away != 1:
            table.refuse("out-of-range", what=Term(object), target=zone, distance=distance.distance_word(away))
        table.spend(who, Spend.MOVE)
        _lift(table, loose)
        edit_board(table, objects=(*table.fight.board.objects, evolve(loose, place=zone)))
        table.log("kicks", who=table[who], thing=Term(object), zone=zone)
