"""GURPS Dungeon Fantasy, as the shared rules see it."""

from rules.core.ruleset import Rules
from rules.effects.plain import PLAIN_EFFECTS
from rules.gurps import commands, consequences, display, entries, injury, numbers, turns
from rules.gurps.sheet import Board, Sheet, Table
from rules.gurps.vocabulary import CONDITIONS, DAMAGE_KINDS, TRAITS, VOCABULARY, Spend
from rules.views.system import System
from rules.zones import links

RULES = Rules[Table, Sheet, Board](
    initiative=turns.initiative,
    tie_break=turns.tie_break,
    open_fight=turns.open_fight,
    begin_turn=turns.begin_turn,
    end_turn=turns.end_turn,
    by_nearness=links.by_nearness,
    soak=injury.soak_with_effects,
    wounded=injury.wounded,
    healed=lambda table, before, tags: injury.recount(table, before.id, was_down=(before.hp or 0) <= 0),
    hp_set=lambda table, who: injury.recount(table, who, was_down=True),
    remember=injury.remember,
    take_back=injury.take_back,
    save=consequences.save,
    save_odds=consequences.save_odds,
    admit=consequences.admit,
    condition_ended=consequences.condition_ended,
    settle=consequences.settle,
    flees=consequences.flees,
    forget=consequences.forget,
)

GURPS = System[Sheet, Board](
    id="gurps",
    rules=RULES,
    fields=entries.FIELDS,
    effects=PLAIN_EFFECTS,
    views=display.VIEWS,
    commands=commands.COMMANDS,
    message_contexts=("zones", "gurps"),
    vocabulary=VOCABULARY,
    questions=("defence", "retreat", "intercept", "tries", "then", "dealt", "engage", "skill"),
    allowance=(Spend.MANEUVER,),
    conditions=CONDITIONS,
    disabling=numbers.DISABLING,
    traits=TRAITS,
    damage_kinds=DAMAGE_KINDS,
    saves=("ht", "will", "dx", "iq", "st", "per"),
    round_seconds=1,
)
SYSTEMS = (GURPS,)
