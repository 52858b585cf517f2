"""GURPS Dungeon Fantasy, as the shared rules see it."""

from typing import TYPE_CHECKING

from rules.core.dice import Damage
from rules.core.ruleset import Rules
from rules.effects.plain import PLAIN_EFFECTS
from rules.gurps import commands, consequences, display, entries, hazards, injury, numbers, places, turns, wounding
from rules.gurps.harm import with_latin_signs
from rules.gurps.sheet import Board, Sheet, Table
from rules.gurps.vocabulary import CONDITIONS, DAMAGE_KINDS, TRAITS, VOCABULARY, Spend
from rules.views.system import System

if TYPE_CHECKING:
    from rules.tactics.model import Tactics


def _tactics() -> "Tactics":
    from rules.gurps.tactics.choosing import TACTICS

    return TACTICS


RULES = Rules[Table, Sheet, Board](
    initiative=turns.initiative,
    tie_break=turns.tie_break,
    open_fight=turns.open_fight,
    begin_round=hazards.burn_out,
    begin_turn=turns.begin_turn,
    end_turn=turns.end_turn,
    by_nearness=places.by_nearness,
    before_damage=wounding.name_unknown_kinds,
    soak=wounding.soak_with_effects,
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


class Gurps(System[Sheet, Board]):
    def read_damage(self, text: str) -> Damage:
        return super().read_damage(with_latin_signs(text))


GURPS = Gurps(
    id="gurps",
    rules=RULES,
    fields=entries.FIELDS,
    effects=PLAIN_EFFECTS,
    views=display.VIEWS,
    commands=commands.COMMANDS,
    load_tactics=_tactics,
    message_contexts=("zones", "gurps"),
    vocabulary=VOCABULARY,
    questions=(
        "defence",
        "retreat",
        "intercept",
        "tries",
        "then",
        "dealt",
        "engage",
        "skill",
        "critical",
        "fumble",
        "if",
    ),
    allowance=(Spend.MANEUVER,),
    conditions=CONDITIONS,
    disabling=numbers.DISABLING,
    traits=TRAITS,
    damage_kinds=DAMAGE_KINDS,
    saves=("ht", "will", "dx", "iq", "st", "per"),
    round_seconds=1,
)
SYSTEMS = (GURPS,)
