"""What one action buys: a number of attacks, or one of the routines of a Multiattack."""

from collections.abc import Iterator, Sequence

from rules.core import conditions
from rules.core.fight import Id
from rules.core.moment import Moment
from rules.core.rolls import roll
from rules.dnd5e import economy, numbers
from rules.dnd5e.book import bearing_on, has_modifiers
from rules.dnd5e.sheet import Creature, Fight, Routine, Table, edit_sheet, edit_turn
from rules.dnd5e.vocabulary import Spend
from rules.effects.modifiers import Applied
from rules.text.matching import fold
from rules.text.phrase import Term, say, terms

HEADS = "heads"  # the count by which a creature has more or fewer attacks than its routine
_IN_PLACE_OF_AN_ATTACK = ("grapple", "shove", "disarm")
_MOST_REPEATS = 20


def _fills(creature: Creature, name: str, place: Sequence[str]) -> bool:
    if name in _IN_PLACE_OF_AN_ATTACK:
        return _takes_an_attack(creature, place)
    words = {fold(name)}
    for attack in creature.sheet.attacks:
        if attack.name == name:
            words |= {kind for kind, fits in (("melee", attack.melee), ("ranged", attack.range)) if fits}
    if any(spell.name == name and not spell.ability for spell in creature.sheet.spells):
        words.add("spell")
    return any(fold(option) in words for option in place)


def _takes_an_attack(creature: Creature, place: Sequence[str]) -> bool:
    names = {
        "melee",
        "ranged",
        *(fold(name) for name in (*(attack.name for attack in creature.sheet.attacks), *creature.sheet.lost)),
    }
    return any(fold(option) in names for option in place)


def _routines(creature: Creature) -> Sequence[Routine]:
    sheet = creature.sheet
    if sheet.rolled_attacks and sheet.routines:
        return [sheet.routines[0][:1] * max(1, sheet.turn.repeats), *sheet.routines[1:]]
    if change := creature.counts.get(HEADS):
        return [routine[:1] * min(_MOST_REPEATS, len(routine) + change) for routine in sheet.routines]
    return sheet.routines


def _left_of(creature: Creature, routine: Routine, used: Sequence[str]) -> Routine | None:
    """The places that are left once each of `used` has one; None if they do not fit."""
    taken_by: dict[int, int] = {}

    def seat(index: int, tried: set[int]) -> bool:
        for place in sorted(range(len(routine)), key=lambda place: len(routine[place])):
            if place not in tried and _fills(creature, used[index], routine[place]):
                tried.add(place)
                if place not in taken_by or seat(taken_by[place], tried):
                    taken_by[place] = index
                    return True
        return False

    if not all(seat(index, set()) for index in range(len(used))):
        return None
    return tuple(options for place, options in enumerate(routine) if place not in taken_by)


def _open_routines(creature: Creature, used: Sequence[str]) -> Iterator[Routine]:
    return (left for routine in _routines(creature) if (left := _left_of(creature, routine, used)) is not None)


def goes_on_with(creature: Creature, name: str) -> bool:
    """Whether the Multiattack that it has begun still has a place for this."""
    made = creature.sheet.turn.attacks
    return bool(made) and next(_open_routines(creature, [*made, name]), None) is not None


def is_part(creature: Creature, name: str) -> bool:
    return next(_open_routines(creature, [name]), None) is not None


def _most_attacks(fight: Fight, who: Id) -> int | None:
    if not has_modifiers(fight, who, "attacks"):
        return None
    limits = [applied.modifier.set for applied in bearing_on(fight, "attacks", Moment(who))]
    return min((limit for limit in limits if limit is not None), default=None)


def _attacks_left(fight: Fight, creature: Creature, made: Sequence[str]) -> int:
    if creature.sheet.routines:
        counts = (sum(_takes_an_attack(creature, place) for place in left) for left in _open_routines(creature, made))
        left = max(counts, default=0)
    else:
        left = (numbers.attacks_per_action(creature) or 1) - len(made)
    most = _most_attacks(fight, creature.id)
    return max(0, left if most is None else min(left, most - len(made)))


def record(table: Table, who: Id, made: Sequence[str]) -> None:
    edit_turn(table, who, attacks=tuple(made), attacks_left=_attacks_left(table.fight, table[who], made))


def granted(fight: Fight, who: Id, target: Id, name: str) -> Applied | None:
    """What lets it make this attack for nothing, or for its bonus action."""
    found = bearing_on(fight, "attack", Moment(who, target, name=name))
    ways = ("free", "bonus") if Spend.BONUS in fight[who].left else ("free",)
    return next((applied for way in ways for applied in found if applied.modifier.gives == way), None)


def _has_another(table: Table, me: Creature) -> bool:
    """A player who keeps her own sheet is asked once whether she has another attack, and the answer is kept."""
    made = len(me.sheet.turn.attacks)
    if not made or me.sheet.attacks or me.sheet.character_class or me.sheet.lost or Spend.ACTION in me.left:
        return False
    if table.purpose == "play" and not table.confirm("another", me.id, say("ask-another", who=me), default=True):
        return False
    edit_sheet(table, me.id, attacks_per_action=made + 1)
    return True


def spend_attack(table: Table, who: Id, name: str, target: Id = "") -> None:
    me = table[who]
    turn = me.sheet.turn
    if turn.attacks_left and (not me.sheet.routines or goes_on_with(me, name)):
        record(table, who, [*turn.attacks, name])
    elif Spend.ACTION not in me.left and (grant := granted(table.fight, who, target, name)):
        _use_grant(table, who, grant)
    elif turn.attacks_left and not economy.has_action(table, who):
        rest = {option for left in _open_routines(me, turn.attacks) for place in left for option in place}
        table.refuse("not-in-multiattack", who=me, what=Term(name), rest=terms(sorted(rest)))
        edit_turn(table, who, attacks_left=turn.attacks_left - 1)
    elif not economy.may_hurry(table, who) and _has_another(table, me):
        record(table, who, [*turn.attacks, name])
    elif not economy.pay(table, who, Spend.ACTION, quick=True):
        _roll_their_number(table, who, name)
        record(table, who, [name])


def _use_grant(table: Table, who: Id, grant: Applied) -> None:
    if grant.modifier.gives == "bonus":
        economy.pay(table, who, Spend.BONUS)
    elif grant.active.condition:
        conditions.end_this(table, grant.active.holder, grant.active.condition)


def _roll_their_number(table: Table, who: Id, first: str) -> None:
    me = table[who]
    if me.sheet.rolled_attacks and table.purpose == "play" and is_part(me, first):
        rolled = roll(table, who, me.sheet.rolled_attacks, say("just", what=Term("Multiattack")))
        table.log("attacks-rolled", who=me, working=rolled.working, n=rolled.total)
        edit_turn(table, who, repeats=min(_MOST_REPEATS, rolled.total))
