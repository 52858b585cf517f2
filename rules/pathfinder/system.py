"""Pathfinder 1e and its Beginner Box, as the shared rules see them."""

from attrs import evolve

from rules.core.ruleset import Rules
from rules.effects.plain import PLAIN_EFFECTS
from rules.pathfinder import commands, consequences, display, fields, hit_points, numbers, timing, turns
from rules.pathfinder.sheet import BEGINNER_BOX, Board, Sheet, Table
from rules.pathfinder.vocabulary import BEGINNER_VOCABULARY, CONDITIONS, DAMAGE_KINDS, SAVES, TRAITS, VOCABULARY, Spend
from rules.views.system import System

RULES = Rules[Table, Sheet, Board](
    initiative=timing.initiative,
    tie_break=lambda creature: (numbers.initiative_bonus(creature), *creature.sheet.tie_rolls),
    settle_ties=timing.settle_ties,
    open_fight=timing.open_fight,
    begin_round=turns.begin_round,
    takes_turns=turns.takes_turns,
    sits_out=turns.sits_out,
    resume_turn=timing.resume_turn,
    begin_turn=turns.begin_turn,
    end_interruption=turns.end_interruption,
    by_nearness=display.by_nearness,
    soak=hit_points.soak_with_effects,
    wounded=hit_points.wounded,
    healed=hit_points.healed,
    hp_set=hit_points.hp_set,
    take_back=lambda table, who, damage: hit_points.hp_set(table, who),
    save=hit_points.save,
    save_odds=hit_points.save_odds,
    admit=consequences.admit,
    condition_ended=consequences.condition_ended,
    settle=consequences.settle,
    forget=consequences.forget,
)

PATHFINDER = System[Sheet, Board](
    id="pathfinder",
    rules=RULES,
    fields=fields.FIELDS,
    effects=PLAIN_EFFECTS,
    views=display.VIEWS,
    commands=commands.COMMANDS,
    message_contexts=("d20", "pathfinder"),
    vocabulary=VOCABULARY,
    questions=("opportunity", "hit", "crit", "dealt", "dc", "attacks"),
    allowance=(Spend.STANDARD, Spend.MOVE, Spend.SWIFT),
    conditions=CONDITIONS,
    disabling=numbers.DISABLING,
    traits=TRAITS,
    damage_kinds=DAMAGE_KINDS,
    saves=SAVES,
)
BEGINNER = evolve(
    PATHFINDER,
    id=BEGINNER_BOX,
    rules=evolve(RULES, tie_break=lambda creature: creature.sheet.tie_rolls),
    vocabulary=BEGINNER_VOCABULARY,
    allowance=(Spend.STANDARD, Spend.MOVE, Spend.FREE),
)
SYSTEMS = (PATHFINDER, BEGINNER)
