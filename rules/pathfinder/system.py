"""Pathfinder 1e and its Beginner Box, as the shared rules see them."""

from attrs import evolve

from rules.core.moment import EffectRules
from rules.core.ruleset import Rules
from rules.pathfinder import commands, consequences, display, fields, hit_points, numbers, saving_throws, timing, turns
from rules.pathfinder.book import BOOK
from rules.pathfinder.sheet import BEGINNER_BOX, Board, Sheet, Table
from rules.pathfinder.step_players import PLAYERS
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
    end_turn=turns.end_turn,
    end_interruption=turns.end_interruption,
    by_nearness=display.by_nearness,
    before_damage=hit_points.before_damage,
    soak=hit_points.soak_with_effects,
    wounded=hit_points.wounded,
    bar_to_healing=hit_points.bar_to_healing,
    healed=hit_points.healed,
    hp_set=hit_points.hp_set,
    remember=consequences.after_damage,
    take_back=hit_points.take_back,
    save=saving_throws.save,
    save_odds=saving_throws.save_odds,
    evades=lambda fight, who, save: saving_throws.evasion(fight[who], save) == "improved evasion",
    halves_to_nothing=lambda fight, who, save: saving_throws.evasion(fight[who], save) is not None,
    is_immune=saving_throws.is_immune,
    admit=consequences.admit,
    condition_ended=consequences.condition_ended,
    settle=consequences.settle,
    forget=consequences.forget,
)

PATHFINDER = System[Sheet, Board](
    id="pathfinder",
    rules=RULES,
    fields=fields.FIELDS,
    effects=EffectRules(
        book=BOOK, players=PLAYERS, roll_save=saving_throws.roll_save, casting_modifier=numbers.casting_modifier
    ),
    views=display.VIEWS,
    commands=commands.COMMANDS,
    message_contexts=("d20", "pathfinder"),
    vocabulary=VOCABULARY,
    questions=("opportunity", "hit", "crit", "dealt", "dc", "attacks", "choice"),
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
