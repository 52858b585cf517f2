"""A whole turn: getting up, fighting, closing in or holding back, and the answers to the rules' questions."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.core.questions import Question
from rules.core.tempers import Temper
from rules.gurps import checks, defences, forecast, missiles, numbers, spellbook, strikes, wrestling
from rules.gurps.locations import TORSO
from rules.gurps.sheet import Casting, Creature, Fight, Table
from rules.gurps.strikes import Strike
from rules.gurps.tactics import fighting, magic, stakes
from rules.gurps.tactics.fighting import LEAST
from rules.gurps.tactics.outlook import Outlook
from rules.gurps.vocabulary import Spend, Status
from rules.tactics.model import Move, Plan, Tactics
from rules.zones import links

_FIRST_OF_ALL = 100.0
_FREE_AGAIN = 0.3


def _has_numbers(creature: Creature) -> bool:
    return bool(creature.sheet.attacks or creature.sheet.spells or creature.sheet.lost)


def _getting_up(me: Creature) -> Move | None:
    """One with a crippled leg fights from where it lies."""
    posture = me.sheet.posture
    if posture == "standing" or stakes.is_lame(me) or (posture == "kneeling" and me.sheet.turn.stepped):
        return None
    wanted = "kneeling" if posture == "lying" else "standing"
    return Move("posture", {"posture": wanted}, wanted)


def _escape_chance(fight: Fight, me: Creature) -> float | None:
    holders = wrestling.holders(me)
    return float(checks.win_chance(checks.against(me, "st"), wrestling.grip_of(fight[holders[0]]))) if holders else None


def _yards_after_moving(look: Outlook, zone: str, foe: Creature) -> int:
    table, apart = look.scratch(), look.fight.board.scene.distance or 0
    yards = numbers.current(look.me, "move")
    links.head_for(table, look.who, zone, lambda start, end: 0 if start == end else apart, yards)
    return numbers.yards_between(table.fight, table[look.who], table[foe.id])


def _advance(look: Outlook) -> Move | None:
    """Towards the nearest foe. A thinker waits for one that is on its way here, and for friends who are getting up."""
    if not look.can_move or not look.foes or look.is_near(foe := look.foes[0]):
        return None
    sheet = foe.sheet
    is_coming = sheet.maneuver == "move" and sheet.heading and sheet.heading == look.me.sheet.zone
    rising = (friend for friend in look.friends if look.is_near(friend) and numbers.can_act(friend))
    if look.thinks and (is_coming or any(_getting_up(friend) and _has_numbers(friend) for friend in rising)):
        return Move("wait")
    zones = [zone for zone in (sheet.zone, sheet.heading, sheet.origin) if zone and zone != look.me.sheet.zone]
    zone = min(zones, key=lambda end: _yards_after_moving(look, end, foe), default=None)
    return Move("move", {"zone": zone}, how=(zone,)) if zone and numbers.current(look.me, "move") > 0 else None


def _last_resort(look: Outlook) -> Move | None:
    """One that has lost every weapon slams."""
    if fighting.in_hand(look.me) or not look.can_move or not (foes := fighting.melee_targets(look)):
        return _advance(look)
    return Move("slam", {"target": foes[0].id}, targets=(foes[0].id,))


def _holds_back(look: Outlook) -> bool:
    """Whether to run is the GM's to say. The cautious only cover up, while a friend is fit to fight on."""
    fit = (friend for friend in look.friends if numbers.can_act(friend) and not numbers.is_reeling(friend))
    return look.temper == Temper.CAUTIOUS and numbers.is_reeling(look.me) and any(fit)


def _plans(table: Table, who: Id) -> Iterator[Plan]:
    me = table[who]
    if me.scenery or Spend.MANEUVER not in me.left:
        return
    look = Outlook(table, who)
    if move := magic.going_on(look) or _getting_up(me):
        yield Plan(_FIRST_OF_ALL, (move,))
        return
    found = [*fighting.plans(look), *magic.plans(look)]
    if me.has(Status.GRAPPLED) and (chance := _escape_chance(table.fight, me)):
        found.append(Plan(chance * _FREE_AGAIN, (Move("escape"),)))
    if _holds_back(look):
        found = [plan for plan in found if plan.moves[0].verb not in ("engage", "rush")]
        defence = max(look.guard, key=look.guard.__getitem__, default="dodge")
        found.append(Plan(_FIRST_OF_ALL if look.linked else 2 * LEAST, (Move("defend", {"defence": defence}),)))
    elif max((plan.worth for plan in found), default=0) < 10 * LEAST and (move := _last_resort(look)):
        # A shot that will hardly ever tell is not worth staying where it is for.
        is_ready = not any(plan.moves[0].verb == "ready" for plan in found)
        found.append(Plan(10 * LEAST if is_ready else LEAST / 2, (move,)))
    yield from found


def _still_holds(table: Table, who: Id, move: Move, planned_in: Fight) -> bool:
    """The attack follows its step, unless somebody stepped in."""
    me, before = table[who], planned_in[who]
    is_unchanged = (me.hp, me.sheet.held, me.sheet.posture) == (before.hp, before.sheet.held, before.sheet.posture)
    return move.verb == "attack" and is_unchanged and move.args["target"] in me.sheet.engaged


def _answer(table: Table, question: Question, move: Move | None) -> str | None:
    if question.name == "defence" and isinstance(question.about, Strike):
        return defences.strongest(table.fight, question.about)
    if question.name == "intercept":
        guards = table.fight.each(option.value for option in question.options)
        return next((guard.id for guard in guards if any(arm.melee for arm in fighting.in_hand(guard))), "")
    if question.name == "engage":
        return "yes" if move and move.verb == "slam" else "no"
    return "yes" if question.name == "offer" else None


def _attack_chance(look: Outlook, move: Move, *, steps_in: bool) -> float | None:
    args, me = dict(move.args), look.me
    foe, name = look.fight[args.pop("target")], args.pop("weapon")
    weapon = next(arm for arm in (missiles.as_attack(me), *me.sheet.attacks) if arm and arm.name == name)
    style = "rush" if move.verb == "rush" else args.pop("all_out", "")
    fight = look.linked_with(foe) if steps_in or style == "rush" else look.fight
    strike = Strike(me.id, foe.id, weapon, style, **args)
    return float(forecast.landing_chance(fight, strike)) if numbers.is_known(foe, "dodge") else None


def _chance(table: Table, who: Id, plan: Plan) -> float | None:
    look, move = Outlook(table, who), plan.moves[-1]
    if move.verb in ("attack", "rush"):
        return _attack_chance(look, move, steps_in=len(plan.moves) > 1)
    if move.verb == "cast" and not (look.me.sheet.missile and look.me.sheet.missile.spell.name == move.what):
        declared = Casting(spellbook.known_to(look.me, move.what), targets=move.targets)
        target = next(iter(table.fight.each(move.targets)), None)
        is_known = not (target and declared.spell.resist) or numbers.is_known(target, declared.spell.resist)
        return magic.chance_on(look, declared, target) if is_known else None
    return _escape_chance(table.fight, look.me) if move.verb == "escape" else None


def _can_harm(fight: Fight, who: Id, target: Id) -> bool:
    """Only weapons are ruled out, where even the strongest blow does not get through."""
    me = fight[who]
    if not _has_numbers(me) or me.sheet.spells or me.sheet.lost or me.effects or fight.board.hazards:
        return True
    harms = [strikes.damage_of(fight, Strike(who, target, arm, "strong")) for arm in me.sheet.attacks]
    return any(stakes.wound_worth(fight[target], harm, TORSO) for harm in harms)


TACTICS = Tactics(
    plans=_plans,
    answer=_answer,
    chance=_chance,
    has_numbers=_has_numbers,
    can_harm=_can_harm,
    still_holds=_still_holds,
)
