"""D&D 5e, as the shared rules see it."""

from typing import TYPE_CHECKING

from rules.core.moment import EffectRules
from rules.core.ruleset import Rules
from rules.dnd5e import (
    casting,
    commands,
    consequences,
    defences,
    display,
    fields,
    hit_points,
    numbers,
    saving_throws,
    turns,
)
from rules.dnd5e.book import BOOK, incapacitated_by
from rules.dnd5e.editions import FIRST, REVISED, Edition
from rules.dnd5e.sheet import Board, Sheet, Table
from rules.dnd5e.step_players import PLAYERS
from rules.dnd5e.vocabulary import ABILITIES, CONDITIONS, DAMAGE_KINDS, TRAITS, VOCABULARY, Spend, Status
from rules.views.system import System
from rules.zones import links

if TYPE_CHECKING:
    from rules.tactics.model import Tactics


def _tactics() -> "Tactics":
    from rules.dnd5e.tactics.hooks import TACTICS

    return TACTICS


RULES = Rules[Table, Sheet, Board](
    initiative=turns.initiative,
    tie_break=turns.tie_break,
    takes_turns=turns.takes_turns,
    open_fight=turns.open_fight,
    begin_round=turns.begin_round,
    begin_turn=turns.begin_turn,
    end_turn=turns.end_turn,
    end_interruption=turns.end_interruption,
    has_attacks_left=lambda creature: bool(creature.sheet.turn.attacks_left),
    by_nearness=links.by_nearness,
    before_damage=defences.before_damage,
    soak=defences.soak,
    lowest_hp=lambda hp: max(0, hp),
    wounded=hit_points.wounded,
    bar_to_healing=hit_points.bar_to_healing,
    healed=hit_points.healed,
    hp_set=hit_points.hp_set,
    remember=hit_points.remember,
    take_back=hit_points.take_back,
    save=saving_throws.save,
    save_odds=saving_throws.save_odds,
    evaded_share=saving_throws.evaded_share,
    is_immune=consequences.is_immune,
    concentrates=lambda creature: creature.has(Status.CONCENTRATING),
    admit=consequences.admit,
    condition_ended=consequences.condition_ended,
    settle=consequences.settle,
    welcome_back=consequences.welcome_back,
    forget=consequences.forget,
)


def _system(edition: Edition) -> System[Sheet, Board]:
    return System[Sheet, Board](
        id=edition.id,
        rules=RULES,
        fields=fields.fields_of(edition),
        effects=EffectRules(
            book=BOOK,
            players=PLAYERS,
            roll_save=saving_throws.roll_save,
            spell_dc=saving_throws.spell_dc,
            casting_modifier=numbers.casting_modifier,
            can_pay=casting.can_pay,
            pay=casting.pay,
        ),
        views=display.VIEWS,
        commands=commands.COMMANDS,
        load_tactics=_tactics,
        message_contexts=("d20", "zones", "5e", *edition.messages),
        vocabulary=VOCABULARY,
        questions=(
            *("intercept", "opportunity", "hit", "crit", "dealt", "inspiration", "shield", "resist"),
            *("engage", "another", "upcast", "dc", "escapes", "stay", "fumble"),
            *("use", "choice", "form", "slot", "to", "hp", "new", "does", "ability", "halves", "concentration"),
            *("cleave", "feet", "unseen", "if"),
        ),
        allowance=tuple(Spend),
        conditions=CONDITIONS,
        disabling=(Status.SURPRISED,),
        disabled_by=incapacitated_by,
        has_forms=True,
        traits=TRAITS,
        damage_kinds=DAMAGE_KINDS,
        saves=ABILITIES,
    )


DND5E = _system(FIRST)
SYSTEMS = (DND5E, _system(REVISED))
