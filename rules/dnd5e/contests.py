"""Grappling, shoving, disarming and wresting, and what happens to a weapon on the floor."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import evolve

from rules.core import conditions
from rules.core.dice import Dice
from rules.core.fight import SIZES, Condition, Id
from rules.core.odds import expect, percent
from rules.core.rolls import gm_mods
from rules.d20 import d20
from rules.d20.d20 import Test
from rules.dnd5e import distance, strikes
from rules.dnd5e.attacks import spend_attack, with_gm_advantage
from rules.dnd5e.numbers import INCAPACITATING, because_if, linked_foes, skill_test
from rules.dnd5e.sheet import Attack, Creature, Fight, Loose, Table, edit_board, edit_sheet
from rules.dnd5e.vocabulary import Spend, Status
from rules.text.phrase import Refusal, Term, refusal, say
from rules.zones.links import check_linked

_RESISTING = ("athletics", "acrobatics")


def win_chance(mine: Test, theirs: Test) -> Fraction:
    others = d20.totals(theirs)
    return expect(d20.totals(mine), lambda total: expect(others, lambda other: total > other))


def _contest(table: Table, mine: Test, theirs: Test) -> bool:
    """The actor rolls first, and a tie changes nothing."""
    known = mine.known and theirs.known
    table.foresee(
        lambda: [say("odds-win", chance=percent(win_chance(mine, theirs))), *mine.reasons] if known else mine.reasons
    )
    totals = [d20.roll_check(table, test) for test in (mine, theirs)]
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


def _overpower(table: Table, who: Id, target: Id, verb: str, mod: Dice | None, advantages: dict[str, bool]) -> bool:
    me, foe = table[who], table[target]
    table.require(check_linked(table.fight, who, target))
    if _sizes_larger(foe, me) > 1:
        table.refuse("too-large", who=me, target=foe)
    spend_attack(table, who, verb)
    table.log(f"tries-{verb}", who=me, target=foe)
    mine = _adjusted(skill_test(me, "athletics"), mod, **advantages)
    return foe.has(*INCAPACITATING) or _contest(table, mine, skill_test(foe, *_RESISTING))


def grapple(table: Table, who: Id, target: Id, mod: Dice | None = None, **advantages: bool) -> None:
    if _overpower(table, who, target, "grapple", mod, advantages):
        conditions.give(table, target, Condition(Status.GRAPPLED, source=who))


def shove(table: Table, who: Id, target: Id, mod: Dice | None = None, **advantages: bool) -> None:
    if _overpower(table, who, target, "shove", mod, advantages):
        conditions.give(table, target, Condition(Status.PRONE))


def escape(table: Table, who: Id, mod: Dice | None = None, **advantages: bool) -> None:
    """A grapple that the GM set by hand has no grappler on record, so the GM says whether the check is enough."""
    me, hold = table[who], table[who].condition(Status.GRAPPLED)
    if hold is None:
        table.refuse("not-grappled", who=me)
        return
    table.spend(who, Spend.ACTION)
    table.log("tries-escape", who=me)
    mine = _adjusted(skill_test(me, *_RESISTING), mod, **advantages)
    holder = hold.source or next((one.id for one in linked_foes(table.fight, who)), "")
    if holder:
        free = _contest(table, mine, skill_test(table[holder], "athletics"))
    else:
        free = table.confirm("escapes", None, say("ask-escapes", who=me, total=d20.roll_check(table, mine)))
    if free:
        conditions.end_this(table, who, hold)


def held_by(fight: Fight, who: Id) -> list[Id]:
    linked = fight.each(fight[who].sheet.engaged)
    return [one.id for one in linked if any(c.name == Status.GRAPPLED and c.source == who for c in one.conditions)]


def _let_go(table: Table, who: Id, target: Id) -> None:
    conditions.end(table, target, lambda condition: condition.name == Status.GRAPPLED and condition.source == who)


def release(table: Table, who: Id, target: Id | None = None) -> None:
    held = [one for one in held_by(table.fight, who) if target in (None, one)]
    if not held:
        table.refuse("not-grappling", who=table[who])
    for one in held:
        _let_go(table, who, one)


def takeable(creature: Creature) -> list[Attack]:
    """Melee weapons first. A player who keeps her own sheet is taken to hold one."""
    if strikes.fallback_weapon(creature) is strikes.CALLED:
        return [Attack("Weapon")]
    return sorted((one for one in creature.sheet.attacks if not one.natural), key=lambda one: not one.melee)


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
    prize = next((one for one in takeable(foe) if weapon in (None, one.name)), None)
    if prize is None:
        table.refuse("nothing-to-disarm", target=foe)
        prize = next((one for one in foe.sheet.attacks if weapon in (None, one.name)), Attack("Weapon"))
    spend_attack(table, who, "disarm")
    strike = strikes.with_weapon(table.fight, who, target, strikes.melee_weapon(me))
    strike = strike._replace(gm_mod=mod, disadvantage=because_if(prize.two_handed, "two-handed weapon"))
    theirs, larger = skill_test(foe, *_RESISTING), _sizes_larger(foe, me)
    theirs = theirs._replace(
        advantage=tuple(because_if(larger > 0, "larger")),
        disadvantage=(*theirs.disadvantage, *because_if(larger < 0, "smaller")),
    )
    table.log("tries-disarm", who=me, target=foe)
    won = _contest(table, strikes.attack_test(table.fight, with_gm_advantage(strike, advantage, disadvantage)), theirs)
    strikes.use_up_edges(table, strike)
    if won:
        kept = tuple(one for one in foe.sheet.attacks if one is not prize)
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
    named = [one for one in fight.board.objects if one.name == name]
    return min(named, key=lambda one: one.place != fight[who].sheet.zone, default=None)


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
    if loose.attack != Attack("Weapon") and strikes.fallback_weapon(table[who]) is not strikes.CALLED:
        own = loose.name in sheet.lost
        edit_sheet(table, who, attacks=(loose.attack, *sheet.attacks) if own else (*sheet.attacks, loose.attack))
    elif loose.name not in sheet.lost:
        edit_sheet(table, who, carried=(*sheet.carried, loose.name))
    edit_sheet(table, who, lost=tuple(one for one in sheet.lost if one != loose.name))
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
        loose = next((one for one in table.fight.board.objects if one.name in foe.sheet.lost), None)
    _let_go(table, who, target)
    table.log("tries-wrest", who=me, target=foe)
    mine = _adjusted(skill_test(me, "sleight of hand"), mod, **advantages)
    if _contest(table, mine, skill_test(foe, "athletics")) and loose:
        _pick_up(table, who, loose)
        if (weapon := strikes.melee_weapon(me)).two_handed:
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
