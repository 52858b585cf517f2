"""What a creature does besides striking and casting: closing the distance, getting free, and keeping safe."""

from rules.core.tempers import Temper
from rules.dnd5e import numbers, standard
from rules.dnd5e.book import has_ally_on
from rules.dnd5e.sheet import Creature, Fight
from rules.dnd5e.tactics import ratings, weapons
from rules.dnd5e.tactics.footwork import Footwork, dash_toward, engage
from rules.dnd5e.tactics.kits import profile_of
from rules.dnd5e.tactics.ledger import Stance
from rules.dnd5e.tactics.options import LEAST_WORTH, NO_OPTION, Means, Option, better
from rules.dnd5e.tactics.survey import Figure, Survey, is_bloodied
from rules.dnd5e.vocabulary import Spend, Status
from rules.tactics.model import Move
from rules.zones import links
from rules.zones.board import Spot

_NEXT_TURN = 0.65  # the worth of a blow that must wait
_INTO_RANGE = 0.1
_BREAKING_FREE = 0.9  # rounds that one try is likely to save
_IDLE = LEAST_WORTH * 2
_DODGE = Move("dodge")
_COVERS = ("three-quarters", "half")


def toward(survey: Survey, means: Means, footwork: Footwork) -> Option:
    """Spending the action on the way to a foe in another zone."""
    best = NO_OPTION
    if not means.can_move or not means.quick or (survey.holders and survey.kit.temper == Temper.MINDLESS):
        return best
    for foe in survey.foes:
        if not foe.away or foe.id in survey.profile.fears:
            continue
        sheet = foe.creature.sheet
        zone = sheet.zone or sheet.heading
        if zone is None or zone == survey.me.sheet.zone:  # it is coming here
            continue
        worth = _worth_of_reaching(survey, foe) / foe.away**0.5 - footwork.leaving
        if worth > best.worth and (move := _step_toward(zone, means, footwork)):
            arrives = foe.away == 1 and sheet.zone and survey.me.sheet.zone and move.verb == "dash"
            joins = arrives and means.move and not survey.kit.keeps_away and survey.risk_of_going_to(foe) <= 0
            best = Option(worth, (move, engage(foe)) if joins else (move,), takes_bonus=move.verb == "travel")
    return best


def _worth_of_reaching(survey: Survey, foe: Figure) -> float:
    kit = survey.kit
    found = weapons.volley(survey, foe, Stance.ENGAGING, weapons.spent(survey)) if kit.weapons else None
    nearer = kit.threat * _INTO_RANGE if survey.profile.powers or kit.has_range else 0
    if kit.keeps_away or found is None:
        return nearer * foe.keenness
    return max(nearer, survey.worth(foe, found.outcome) * _NEXT_TURN) * survey.wanted(foe) * foe.keenness


def _step_toward(zone: str, means: Means, footwork: Footwork) -> Move | None:
    if paid := footwork.cheap_dash:
        return dash_toward(zone, paid)
    if "action" in footwork.dashes:
        return dash_toward(zone, "action")
    return Move("travel", {"zone": zone}) if means.move and means.action else None


def breaking_free(survey: Survey) -> Option:
    """Of a hold, or of anything else that an action ends."""
    me = survey.me
    hold = next((mark for mark in me.conditions if mark.escape), None) or me.condition(Status.GRAPPLED)
    if hold is None:
        return NO_OPTION
    marks = [mark for mark in me.conditions if mark is hold or (mark.part_of, mark.source) == (hold.name, hold.source)]
    effects = [part for mark in marks for part in (mark.effect, standard.on(me, mark.name))]
    rating = ratings.rate(effects, me, survey.own.threat)
    suffered = rating.hinders * survey.own.threat + rating.exposes * survey.pressure_on(survey.own)
    each_round = ratings.damage_each_round(hold.effect) if hold.effect else 0
    worth = (suffered * max(1, survey.leanings.caution) + each_round * 2) * _BREAKING_FREE
    return Option(max(worth, _IDLE * 2), (Move("escape"),))


def waking(survey: Survey) -> Option:
    """An ally who sleeps or stares, and needs only to be shaken."""
    best = NO_OPTION
    for ally in survey.allies:
        hold = next((mark for mark in ally.conditions if mark.escape), None) if ally.conditions else None
        is_near = ally.sheet.zone is not None and ally.sheet.zone == survey.me.sheet.zone
        if hold and hold.escape and hold.escape.check == "action" and is_near:
            figure = Figure(ally)
            if not figure.profile.is_live and not figure.profile.is_fallen:
                move = Move("free", {"target": ally.id}, targets=(ally.id,))
                best = better(best, Option(figure.profile.kit.threat * 2 * survey.pace[2], (move,)))
    return best


def keeping_safe(survey: Survey, means: Means) -> Option:
    """The cautious fall back when badly hurt, while an ally is left to fight. Anyone Dodges who can do no better."""
    me, kit = survey.me, survey.kit
    if kit.temper == Temper.MINDLESS or me.scenery or me.has(Status.DODGING):
        return NO_OPTION
    is_afraid = kit.temper == Temper.CAUTIOUS and is_bloodied(me) and survey.holders
    if is_afraid and any(ally.standing and not is_bloodied(ally) for ally in survey.allies):
        worth = survey.pressure_on(survey.own) * survey.own.per_point * survey.leanings.caution * 0.4
        return Option(worth, (Move("disengage", {"using": "action"}) if means.can_move else _DODGE,))
    # An Action Surge is not spent on it.
    return Option(_IDLE, (_DODGE,)) if Spend.ACTION in me.left else NO_OPTION


def declaring_a_flank(fight: Fight, me: Creature) -> Option:
    """It gains nothing by it, but the next ally to join does."""
    kit = profile_of(me).kit
    if kit.is_sharp and not kit.keeps_away and not me.sheet.flank and not me.sheet.turn.flanking:
        for foe in numbers.linked_foes(fight, me.id):
            if has_ally_on(fight, me, foe):
                return Option(_IDLE, (Move("flank", {"target": foe.id}, targets=(foe.id,)),))
    return NO_OPTION


def with_the_move(survey: Survey, means: Means, footwork: Footwork) -> Option:
    """What the move is good for once nothing else needs it."""
    me, kit = survey.me, survey.kit
    if survey.holders:
        return declaring_a_flank(survey.fight, me)
    if not means.can_move or me.sheet.turn.disengaged:
        return NO_OPTION
    if kit.keeps_away:
        return _taking_cover(survey) if kit.is_sharp else NO_OPTION
    has_shot = any(not weapon.melee and weapon.name in me.sheet.turn.attacks for weapon in kit.weapons)
    if kit.temper == Temper.CAUTIOUS or has_shot:
        return NO_OPTION
    near = [foe for foe in survey.foes if not foe.away and not foe.is_linked and footwork.can_reach(foe)]
    near = [foe for foe in near if survey.risk_of_going_to(foe) <= 0]
    worths = [_worth_of_reaching(survey, foe) for foe in near]
    if not near or max(worths) <= 0 or any(foe.is_linked for foe in survey.foes):
        return NO_OPTION
    return Option(_IDLE, (engage(near[worths.index(max(worths))]),))


def _taking_cover(survey: Survey) -> Option:
    """Not where a foe could step in its way."""
    fight, me = survey.fight, survey.me
    zone = links.zone_named(fight, me.sheet.zone)
    if zone is None or not zone.features or numbers.cover(fight, me) or any(not foe.away for foe in survey.foes):
        return NO_OPTION
    for cover in _COVERS:
        for feature in zone.features:
            if feature.cover == cover:
                move = Move("engage", {"target": Spot("feature", feature.name, zone.name)}, feature.name)
                return Option(_IDLE, (move,))
    return NO_OPTION


def lost_weapon(survey: Survey) -> Move | None:
    me = survey.me
    if survey.holders or numbers.linked_foes(survey.fight, me.id):
        return None
    lying = (loose for loose in survey.fight.board.objects if loose.place == me.sheet.zone)
    found = next((loose for loose in lying if loose.name in me.sheet.lost), None)
    return Move("take", {"object": found.name}) if found else None


def as_ordered(survey: Survey, means: Means, footwork: Footwork) -> Move | None:
    """One whom a spell tells to flee, or to Dodge, does so. Any other order is the GM's to play."""
    me, order = survey.me, survey.profile.order
    if Spend.ACTION not in me.left or not means.action:
        return None
    if order == "dodge":
        return _DODGE
    if order != "flee" or "action" not in footwork.dashes:
        return None
    taken = {foe.creature.sheet.zone for foe in survey.foes} | {me.sheet.zone}
    refuge = next((zone.name for zone in survey.fight.board.zones if zone.name not in taken), None)
    if refuge and any(not foe.away for foe in survey.foes):
        return dash_toward(refuge, "action")
    return Move("dash", {"using": "action"})
