"""Grappling, where it is a save and spoils the target's attacks on others."""

from rules.core.fight import SIZES
from rules.dnd5e import contests, numbers, saving_throws
from rules.dnd5e.book import immune_by
from rules.dnd5e.editions import rules_for
from rules.dnd5e.tactics.options import NO_OPTION, Option, better
from rules.dnd5e.tactics.outcome import Outcome
from rules.dnd5e.tactics.survey import Figure, Survey
from rules.dnd5e.vocabulary import Status
from rules.tactics.model import Move

_ROUNDS_HELD = 1.6
_SPOILED = 0.3  # the share of its blows that disadvantage takes, or of those on it that advantage adds
_USUAL_FAILURE = 0.5


def grappling(survey: Survey, blows: Option) -> Option:
    """One of the attacks of `blows` is given up, to keep a fallen foe down or one who is at a frailer ally off her."""
    me, kit, best = survey.me, survey.kit, NO_OPTION
    count = sum(move.verb == "attack" for move in blows.moves)
    if rules_for(me).grapples_by_contest or not (count and kit.is_sharp) or kit.keeps_away or kit.routines:
        return best
    dc = numbers.unarmed_dc(me)
    if dc is None or contests.held_by(survey.fight, me.id) or all(weapon.two_handed for weapon in kit.weapons):
        return best
    for foe in survey.foes:
        if foe.is_linked and _can_be_held(survey, foe):
            saves = saving_throws.save_chance(survey.fight, foe.id, contests.save_against("grapple", me.id, dc))
            worth = survey.worth(foe, _held(survey, foe)) * (_USUAL_FAILURE if saves is None else 1 - float(saves))
            move = Move("grapple", {"target": foe.id}, targets=(foe.id,))
            best = better(best, Option(worth + blows.worth * (count - 1) / count, (move,)))
    return best if best.worth > blows.worth else NO_OPTION


def _can_be_held(survey: Survey, foe: Figure) -> bool:
    creature = foe.creature
    if creature.has(Status.GRAPPLED) or not foe.profile.is_live or foe.hp <= survey.kit.melee_threat:
        return False
    fits = SIZES.index(creature.size) <= SIZES.index(survey.me.size) + 1
    return fits and not immune_by(survey.fight, foe.id, [Status.GRAPPLED], survey.me.id)


def _held(survey: Survey, foe: Figure) -> Outcome:
    if foe.creature.has(Status.PRONE):  # it cannot stand up
        return Outcome(hinders=_SPOILED * _ROUNDS_HELD, exposes=_SPOILED * _ROUNDS_HELD)
    me = survey.me
    others = [ally for ally in survey.fight.each(foe.creature.sheet.engaged) if ally.id != me.id and ally.standing]
    shields_one = any((ally.hp or 0) < (me.hp or 0) for ally in others)
    return Outcome(hinders=_SPOILED * _ROUNDS_HELD * shields_one)
