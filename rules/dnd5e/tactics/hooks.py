"""The 5e tactics, as the shared rules see them."""

from rules.core.effect import DrainStep, FateStep, Step, SummonStep, every_step
from rules.core.fight import Id
from rules.dnd5e import aiming, defences, numbers, spells
from rules.dnd5e.sheet import Creature, Fight, Table
from rules.dnd5e.tactics import legendary, planning, powers, reactions, weapons
from rules.dnd5e.tactics.kits import profile_of
from rules.dnd5e.tactics.ledger import Stance
from rules.dnd5e.tactics.survey import Survey
from rules.tactics.model import Move, Plan, Tactics

_STANCES = {"engage": Stance.ENGAGING, "flank": Stance.FLANKING, "disengage": Stance.CLEAR, "dash": Stance.CLEAR}


def has_numbers(creature: Creature) -> bool:
    """A hero whose sheet holds only the spells that she was seen to cast is her player's to play."""
    profile = profile_of(creature)
    if profile.kit.weapons or creature.entry:
        return True
    return any(power.spell.ability for power, _ in profile.powers if not power.granted_by) or bool(
        profile.powers and (numbers.spell_dc(creature) or not creature.in_party)
    )


def chance(table: Table, who: Id, plan: Plan) -> float | None:
    """That its first attack hits, or that its first target fails the save. Not where a number is a guess."""
    stance = Stance.HERE
    for move in plan.moves:
        if move.verb == "stand":
            table = planning.upright(table, table[who])
        elif move.verb == "close":
            table = planning.closed_in(table, who, move.targets[0])
        elif move.verb in _STANCES:
            stance = Stance.ENGAGING if move.verb == "dash" and move.targets else _STANCES[move.verb]
        elif move.verb in ("attack", "offhand", "cast") and move.targets:
            survey = Survey(table, who)
            if any(foe.id == move.targets[0] for foe in survey.foes):
                return _chance_of(survey, move, stance)
    return None


def _chance_of(survey: Survey, move: Move, stance: Stance) -> float | None:
    foe = next(foe for foe in survey.foes if foe.id == move.targets[0])
    if move.verb == "cast":
        power, study = next(pair for pair in survey.profile.powers if pair[1].name == move.what)
        level = move.args.get("level") or powers.uses_of(survey, power, study)[0].level
        outcome = powers.Use(survey, power, study, level).outcome(foe, stance)
        return outcome.chance if outcome and (foe.creature.ac is not None or foe.creature.sheet.abilities) else None
    others = tuple(weapon.name for weapon in survey.kit.weapons if weapon.name != move.what)
    found = weapons.volley(survey, foe, stance, others, count=1)
    return found.outcome.chance if found and foe.creature.ac is not None else None


def can_harm(fight: Fight, who: Id, target: Id) -> bool:
    """Whether anything that it has could ever take a hit point from the target, or put it out of the fight."""
    me, foe = fight[who], fight[target]

    def gets_through(kind: str, tags: list[str]) -> bool:
        return not defences.exposure(fight, foe, kind, tags).immune

    def harms(step: Step, tags: list[str]) -> bool:
        parts = [*getattr(step, "damage", ()), *getattr(step, "extra", ())]
        lasting = getattr(step, "effect", None) or getattr(step, "area", None)
        later = [*lasting.triggers, *lasting.grants] if lasting else []
        return (
            isinstance(step, DrainStep | FateStep | SummonStep)
            or hasattr(step, "special")
            or any(gets_through(part.kind, tags) for part in parts)
            or any(harms(each, tags) for holder in later for each in every_step(holder.do))
        )

    for weapon in profile_of(me).kit.weapons:
        strike = aiming.with_weapon(fight, who, target, weapon)
        if any(gets_through(part.kind, list(strike.tags)) for part in strike.parts):
            return True
    riders = [step for weapon in me.sheet.attacks for step in weapon.hit]
    riders += [step for effect in me.effects for trigger in effect.triggers for step in trigger.do]
    riders += [step for deed in me.sheet.legendary_actions for step in deed.do]
    riders += [step for power in spells.powers(fight, who) for step in spells.steps_of(me, power.spell, 0)]
    return any(harms(step, ["effect", "magic"]) for step in every_step(tuple(riders)))


TACTICS = Tactics(
    plans=planning.plans,
    answer=reactions.answer,
    chance=chance,
    has_numbers=has_numbers,
    between_turns=legendary.between_turns,
    still_holds=planning.still_holds,
    can_harm=can_harm,
)
