"""Legendary actions, taken as another creature's turn ends."""

from rules.core.fight import Id
from rules.core.memo import per_line_up
from rules.dnd5e import spells
from rules.dnd5e.sheet import Fight, Legendary, Table
from rules.dnd5e.tactics import powers, weapons
from rules.dnd5e.tactics.kits import profile_of
from rules.dnd5e.tactics.ledger import Stance
from rules.dnd5e.tactics.options import NO_OPTION, Option, better
from rules.dnd5e.tactics.survey import Survey
from rules.tactics.model import Move


@per_line_up
def _legends(fight: Fight) -> list[Id]:
    return [each.id for each in fight.people if each.sheet.legendary_actions and profile_of(each).can_act]


def between_turns(table: Table) -> Move | None:
    """Of one creature, the action that is worth most for its cost."""
    for who in _legends(table.fight):
        sheet = table[who].sheet
        if who == table.fight.turn or sheet.legendary_used >= sheet.legendary:
            continue
        survey, best = Survey(table, who), NO_OPTION
        for deed in sheet.legendary_actions if not survey.profile.order else ():
            if deed.cost <= sheet.legendary - sheet.legendary_used and deed.name not in sheet.legendary_taken:
                best = better(best, _option(survey, deed))
        if best.moves:
            return best.moves[0]
    return None


def _option(survey: Survey, deed: Legendary) -> Option:
    me, kit = survey.me, survey.kit
    if any(weapon.name == deed.does for weapon in kit.weapons) and not deed.do:
        return _with_a_weapon(survey, deed)
    if deed.do:
        spell, study = kit.deeds[deed.name]
        pair = (spells.Power(spell), study) if study.at_foes or study.at_friends else None
    else:
        pair = next((pair for pair in survey.profile.powers if pair[1].name == deed.does), None)
    best = NO_OPTION
    for use in powers.uses_of(survey, *pair)[:1] if pair else ():
        worth, catches = use.aim()
        if catches:
            cast = use.move(catches)
            move = cast._replace(verb="legendary", args=_args(me.id, deed, cast.args["targets"]), what=deed.name)
            best = Option((worth - use.price()) / deed.cost, (move,))
    return best


def _with_a_weapon(survey: Survey, deed: Legendary) -> Option:
    best = NO_OPTION
    others = tuple(weapon.name for weapon in survey.kit.weapons if weapon.name != deed.does) + weapons.spent(survey)
    for foe in survey.foes:
        if found := weapons.volley(survey, foe, Stance.HERE, others, count=1):
            move = Move("legendary", _args(survey.me.id, deed, (foe.id,)), deed.name, (foe.id,))
            best = better(best, Option(survey.worth(foe, found.outcome) * foe.keenness / deed.cost, (move,)))
    return best


def _args(who: Id, deed: Legendary, targets: tuple[Id, ...]) -> dict[str, object]:
    return {"who": who, "action": deed.name, "targets": targets}
