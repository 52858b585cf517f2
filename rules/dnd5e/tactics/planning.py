"""Putting a turn together: the best use of the action, with the bonus action that goes best with it."""

from collections.abc import Iterator

from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.dnd5e import economy, movement, multiattack, numbers
from rules.dnd5e.book import BOOK
from rules.dnd5e.sheet import Creature, Fight, Table, edit_sheet, edit_turn
from rules.dnd5e.tactics import ledger, manoeuvres, powers, ratings, weapons, wrestling
from rules.dnd5e.tactics.footwork import Footwork
from rules.dnd5e.tactics.kits import Profile, profile_of
from rules.dnd5e.tactics.options import NO_OPTION, Means, Option, better
from rules.dnd5e.tactics.survey import Survey
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects.modifiers import index_of
from rules.tactics.model import Move, Plan

_GIVING_MORE = {("action", "extra"), ("attack", "free"), ("attack", "bonus")}


def plans(table: Table, who: Id) -> list[Plan]:
    me = table[who]
    profile = profile_of(me)
    if me.has(Status.PRONE) and not any(movement.check_can_move(table.fight, me)):
        return [_standing_up(table, me)]
    if _is_spent(table, me, profile):
        if Spend.MOVE not in me.left or profile.order:
            return []
        if numbers.linked_foes(table.fight, who):
            flanking = manoeuvres.declaring_a_flank(table.fight, me)
            return [Plan(flanking.worth, flanking.moves)] if flanking.moves else []
    survey = Survey(table, who)
    if not survey.foes and not any(profile_of(ally).is_fallen for ally in survey.allies):
        return []
    means = Means(survey)
    footwork = Footwork(survey, means)
    if profile.order and profile.order not in ratings.FIGHTS_ON:
        ordered = manoeuvres.as_ordered(survey, means, footwork)
        return [Plan(1, (ordered,))] if ordered else []
    if me.sheet.lost and (taking := manoeuvres.lost_weapon(survey)):
        return [Plan(1, (taking,))]
    best = _best_turn(survey, means, footwork)
    if not best.moves and means.move and not me.scenery:
        best = manoeuvres.with_the_move(survey, means, footwork)
    return [Plan(best.worth, best.moves)] if best.moves else []


def _is_spent(table: Table, me: Creature, profile: Profile) -> bool:
    """Whether nothing but its move can be left: a quick answer for the end of most turns."""
    left, turn = me.left, me.sheet.turn
    if Spend.ACTION in left or turn.attacks_left or profile.free:
        return False
    if index_of(BOOK, table.fight, me.id).words & _GIVING_MORE or economy.may_surge(table, me.id):
        return False
    if profile.kit.routines and turn.attacks and any(study.in_multiattack for _, study in profile.actions):
        return False
    if Spend.BONUS not in left:
        return not profile.kit.nicks or turn.struck_with_light
    usable = (powers.may_serve(me, power, study) for power, study in profile.bonuses)
    return not (any(usable) or profile.kit.has_light_pair)


def upright(table: Table, me: Creature) -> Table:
    """A table at which it has stood up."""
    supposed = ledger.scratch(table)
    supposed.put(evolve(me, conditions=tuple(mark for mark in me.conditions if mark.name != Status.PRONE)))
    edit_turn(supposed, me.id, stood=True)
    return supposed


def closed_in(table: Table, who: Id, foe: Id) -> Table:
    supposed = ledger.scratch(table)
    edit_sheet(supposed, who, closed=(*table[who].sheet.closed, foe))
    return supposed


def _standing_up(table: Table, me: Creature) -> Plan:
    """It costs nothing, so it always comes first."""
    rest = next(iter(plans(upright(table, me), me.id)), Plan(0, ()))
    return Plan(rest.worth + 1, (Move("stand"), *rest.moves))


def _best_turn(survey: Survey, means: Means, footwork: Footwork) -> Option:
    actions = list(_actions(survey, means, footwork))
    best = max(actions, key=lambda option: option.worth)
    bonuses = [powers.options(survey, footwork, *pair) for pair in survey.profile.free]
    if means.bonus:
        bonuses += [powers.options(survey, footwork, *pair) for pair in survey.profile.bonuses]
        if best.moves and best.moves[0].verb == "attack" and not survey.kit.keeps_away and survey.kit.is_sharp:
            bonuses.append(weapons.closing_in(survey, best.moves[0].targets[0]))
    for bonus in bonuses:
        if bonus.moves:
            fitting = [action for action in actions if _go_together(bonus, action, means)]
            if bonus.needs_blows and not fitting:
                continue
            action = max(fitting, key=lambda option: option.worth, default=NO_OPTION)
            best = better(best, Option(bonus.worth + action.worth, (*bonus.moves, *action.moves)))
    return best if best.moves else weapons.extra_attack(survey, means)


def _go_together(bonus: Option, action: Option, means: Means) -> bool:
    if bonus.needs_blows and not any(move.verb == "attack" for move in action.moves):
        return False
    if bonus.takes_bonus and (action.takes_bonus or means.either):
        return False
    return not (bonus.is_spell and action.above_cantrip) and not (bonus.concentrates and action.concentrates)


def _actions(survey: Survey, means: Means, footwork: Footwork) -> Iterator[Option]:
    me = survey.me
    attacker = weapons.Attacker(survey, means, footwork)
    attacker.weigh()
    yield attacker.best
    if attacker.sparing_bonus is not attacker.best:
        yield attacker.sparing_bonus
    if survey.holders and (me.sheet.turn.attacks_left or Spend.ACTION in me.left):
        yield wrestling.grappling(survey, attacker.best)
    # What a levelled spell must beat, and what anything else must, as only that goes with a bonus-action spell.
    strongest = plainest = attacker.sparing_bonus.worth
    has_bonus_spells = means.bonus and bool(survey.profile.bonuses)
    for power, study in survey.profile.actions:
        goes_on = study.in_multiattack and multiattack.goes_on_with(me, study.name)
        # A new action is not begun in the middle of a Multiattack.
        if not goes_on and (not means.action or (me.sheet.turn.attacks_left and attacker.best.moves)):
            continue
        if study.in_multiattack:
            yield _with_attacks(powers.options(survey, footwork, power, study), attacker.best, survey)
            continue
        to_beat = plainest if has_bonus_spells and not power.spell.level else strongest
        option = powers.options(survey, footwork, power, study, to_beat)
        if not (option.concentrates or option.takes_bonus):
            strongest = max(strongest, option.worth)
            plainest = plainest if option.above_cantrip else max(plainest, option.worth)
        yield option
    if me.sheet.turn.attacks_left and attacker.best.moves:
        return
    yield manoeuvres.toward(survey, means, footwork)
    if means.action and not me.scenery:
        yield manoeuvres.keeping_safe(survey, means)
        if me.conditions:
            yield manoeuvres.breaking_free(survey)
        if survey.kit.is_sharp:
            yield manoeuvres.waking(survey)


def _with_attacks(ability: Option, attacks: Option, survey: Survey) -> Option:
    """An ability that is part of a Multiattack. If it takes the place of a weapon, the last attack is left out."""
    moves = attacks.moves
    if len(ability.moves) != 1 or not moves:
        return ability
    name = ability.moves[0].what
    has_own_place = any((name,) in routine for routine in survey.me.sheet.routines)
    blows = sum(move.verb == "attack" for move in moves)
    if has_own_place:
        return ability._replace(worth=ability.worth + attacks.worth, moves=(*ability.moves, *moves))
    rest = moves[:-1] if blows > 1 else ()
    return ability._replace(worth=ability.worth + attacks.worth * (blows - 1) / blows, moves=(*ability.moves, *rest))


def still_holds(table: Table, who: Id, move: Move, planned_in: Fight) -> bool:
    """A planned attack goes ahead while its target and its maker are as they were."""
    if move.verb != "attack":
        return False
    me, foe = table[who], table.fight.creatures.get(move.targets[0])
    before, kit, turn = planned_in[who], profile_of(me).kit, me.sheet.turn
    if foe is None or foe.conditions is not planned_in[foe.id].conditions or me.conditions is not before.conditions:
        return False
    if kit.has_fussy_weapons or kit.weapons_are_volatile or turn.interceptors != before.sheet.turn.interceptors:
        return False
    if foe.id not in me.sheet.engaged and (me.sheet.engaged != before.sheet.engaged or not turn.attacks_left):
        return False
    if not turn.attacks_left:
        # Having come close, one with an ability that reaches only so far thinks again.
        return Spend.ACTION in me.left and not kit.has_close_powers and not profile_of(foe).kit.has_reach
    is_same_place = foe.id in me.sheet.engaged or foe.sheet is planned_in[foe.id].sheet or _is_unmoved(foe, planned_in)
    return is_same_place and (not kit.routines or multiattack.goes_on_with(me, move.what))


def _is_unmoved(foe: Creature, planned_in: Fight) -> bool:
    before = planned_in[foe.id].sheet
    return (foe.sheet.zone, foe.sheet.engaged, foe.sheet.features) == (before.zone, before.engaged, before.features)
