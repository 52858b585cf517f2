"""A creature's answers to what the rules ask of it: reactions, offers, and the choices within a spell."""

from rules.core.effect import ApplyStep, AttackStep, DamageStep, ExtraStep, FateStep, SaveStep, every_step
from rules.core.fight import Id
from rules.core.questions import Question
from rules.core.tempers import Temper
from rules.dnd5e import aiming, masteries, spells
from rules.dnd5e.classes import BONUS_AND_SLOT
from rules.dnd5e.sheet import Creature, Table
from rules.dnd5e.tactics.kits import profile_of
from rules.dnd5e.tactics.outcome import USUAL_CHANCE
from rules.dnd5e.tactics.survey import figure_of, is_bloodied, is_known
from rules.effects.clauses import is_held_by
from rules.effects.triggers import Offer
from rules.tactics.model import Move

_FRAILER = 1.5  # how many times frailer than its guard one must be, to be worth stepping in for
_SCRATCH = 3
_ALWAYS = {"inspiration": "yes", "upcast": "yes", "engage": "no", "another": "no", "stay": "", "form": ""}


def answer(table: Table, question: Question, move: Move | None) -> str | None:
    name, who = question.name, question.who
    if name in _ALWAYS:
        return _ALWAYS[name]
    if name == "opportunity":
        return ",".join(option.value for option in question.options if _takes_opportunity(table, option.value))
    if name == "intercept":
        return _guard(table, [option.value for option in question.options], move) or ""
    if name == "cleave":
        standing = [foe for foe in table.fight.each(option.value for option in question.options) if foe.standing]
        return min(standing, key=lambda foe: figure_of(foe).hp).id if standing else ""
    if who is None:
        return None
    if isinstance(question.about, Offer):
        return "yes" if _takes_offer(table, table[who], question.about) else "no"
    if name == "resist":
        return "yes" if _is_worth_resisting(table, table[who], move) else "no"
    if question.kind == "choice":
        return question.default
    return "" if question.kind == "text" else None


def _takes_opportunity(table: Table, who: Id) -> bool:
    """A caster keeps its reaction for its Shield."""
    me, mover = table[who], table.actor
    if mover and mover in table.fight.creatures and any(aiming.check_target(table.fight, who, mover)):
        return False
    kit = profile_of(me).kit
    return not (kit.is_sharp and kit.keeps_away and any(spell.triggers for spell in me.sheet.spells))


def _guard(table: Table, able: list[Id], move: Move | None) -> Id | None:
    """The stoutest steps in front of one who fights from afar, or who is much frailer."""
    if move is None or not move.targets or table.actor is None:
        return None
    ward, mover = figure_of(table[move.targets[0]]), table[table.actor]
    guards = [figure_of(creature) for creature in table.fight.each(able) if is_known(creature, mover)]
    willing = [
        guard
        for guard in guards
        if guard.profile.kit.is_sharp and not guard.profile.kit.keeps_away
        if guard.profile.kit.temper != Temper.CAUTIOUS or not is_bloodied(guard.creature)
        if guard.hp > ward.hp * _FRAILER or (ward.profile.kit.keeps_away and guard.hp * 2 > ward.hp)
    ]
    return max(willing, key=lambda guard: guard.hp).id if willing else None


def _takes_offer(table: Table, me: Creature, offer: Offer) -> bool:
    active, trigger, moment = offer
    steps = list(every_step((*trigger.do, *(active.spell.do if active.spell else ()))))
    is_hostile = any(isinstance(step, AttackStep | SaveStep | DamageStep) and step.to is None for step in steps)
    other_id = moment.me if moment.me != me.id else moment.other
    other = table.fight.creatures.get(other_id)
    if "sees-cast" in trigger.on:
        return bool(moment.level)  # no slot is spent on a cantrip
    if is_hostile and other and (other.side == me.side or not other.standing):
        return False
    if trigger == masteries.trigger_of("push"):
        return other is not None and _is_worth_pushing(table, me, other)
    if trigger.cost in ("slot", BONUS_AND_SLOT) and other and any(isinstance(step, ExtraStep) for step in steps):
        kit = profile_of(me).kit
        return figure_of(other).hp > kit.melee_threat / kit.attacks / USUAL_CHANCE  # or the blow alone will do
    if "would-take" in trigger.on and trigger.cost:
        return moment.amount > _SCRATCH or moment.amount >= (me.hp or 0) or not any(map(_softens, steps))
    if any(map(_lays_it_open, steps)) and "turn-start" in trigger.on and other is None:
        return profile_of(me).kit.temper != Temper.CAUTIOUS
    return True


def _is_worth_pushing(table: Table, me: Creature, foe: Creature) -> bool:
    """Off an ally who is held or who fights from afar, once no attack is left to need the link."""
    if me.sheet.turn.attacks_left and foe.id in me.sheet.engaged:
        return False
    linked = [ally for ally in table.fight.each(foe.sheet.engaged) if ally.side == me.side]
    return any(is_held_by(ally, foe) or profile_of(ally).kit.keeps_away for ally in linked)


def _softens(step: object) -> bool:
    return hasattr(step, "soften")


def _lays_it_open(step: object) -> bool:
    lasting = step.effect if isinstance(step, ApplyStep) else None
    return bool(lasting and any((each.to, each.gives) == ("attacked", "advantage") for each in lasting.modifiers))


def _is_worth_resisting(table: Table, me: Creature, move: Move | None) -> bool:
    """Legendary Resistance is kept for what would disable it, or else for damage once it is badly hurt."""
    caster = table.fight.creatures.get(table.actor or "")
    spell = next((each for each in caster.sheet.spells if each.name == move.what), None) if caster and move else None
    if caster is None or spell is None:
        return True
    saves = [step for step in every_step(spells.steps_of(caster, spell, 0)) if isinstance(step, SaveStep)]
    lasting = [step for save in saves for step in every_step(save.fail) if isinstance(step, ApplyStep | FateStep)]
    if spell.level == 0:
        return False
    return bool(lasting) or is_bloodied(me)
