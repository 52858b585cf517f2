"""Pathfinder 1e and its Beginner Box, as the shared rules see them."""

from functools import partial
from typing import TYPE_CHECKING

from rules.core.moment import EffectRules
from rules.core.ruleset import Rules
from rules.pathfinder import commands, consequences, display, fields, hit_points, numbers, saving_throws, timing, turns
from rules.pathfinder.book import BOOK
from rules.pathfinder.editions import EDITIONS, Edition
from rules.pathfinder.sheet import Board, Sheet, Table
from rules.pathfinder.step_players import PLAYERS
from rules.pathfinder.vocabulary import CONDITIONS, DAMAGE_KINDS, SAVES, TRAITS, VOCABULARY, Spend
from rules.views.system import System

if TYPE_CHECKING:
    from rules.tactics.model import Tactics


def _tactics() -> "Tactics":
    from rules.pathfinder.tactics.choosing import TACTICS

    return TACTICS


def _rules(edition: Edition) -> Rules[Table, Sheet, Board]:
    return Rules[Table, Sheet, Board](
        initiative=timing.initiative,
        tie_break=partial(timing.tie_break, edition),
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
        evaded_share=saving_throws.evaded_share,
        is_immune=saving_throws.is_immune,
        admit=consequences.admit,
        condition_ended=consequences.condition_ended,
        settle=consequences.settle,
        forget=consequences.forget,
    )


def _system(edition: Edition) -> System[Sheet, Board]:
    return System[Sheet, Board](
        id=edition.id,
        rules=_rules(edition),
        fields=fields.FIELDS,
        effects=EffectRules(
            book=BOOK, players=PLAYERS, roll_save=saving_throws.roll_save, casting_modifier=numbers.casting_modifier
        ),
        views=display.VIEWS,
        commands=commands.COMMANDS,
        load_tactics=_tactics,
        message_contexts=("d20", "pathfinder"),
        vocabulary={**VOCABULARY, **edition.words},
        questions=("opportunity", "hit", "crit", "dealt", "dc", "attacks", "choice", "if"),
        allowance=(Spend.STANDARD, Spend.MOVE, Spend.FREE if edition.counts_free_actions else Spend.SWIFT),
        conditions=CONDITIONS,
        disabling=numbers.DISABLING,
        traits=TRAITS,
        damage_kinds=DAMAGE_KINDS,
        saves=SAVES,
    )


SYSTEMS = tuple(map(_system, EDITIONS))
