"""The mastery properties that follow an attack roll. Nick is a rule of the off hand, in `attacks.py`."""

from functools import cache

from rules.core import conditions, health
from rules.core.effect import Effect, SaveStep, Trigger
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.moment import Active
from rules.core.readers import Record
from rules.dnd5e import aiming, classes, numbers
from rules.dnd5e.aiming import Strike
from rules.dnd5e.book import can_act
from rules.dnd5e.notation import PLAIN_NOTATION
from rules.dnd5e.sheet import Table
from rules.dnd5e.vocabulary import VOCABULARY, Status
from rules.effects import triggers
from rules.effects.modifiers import Listener
from rules.text.matching import known_word
from rules.text.phrase import Phrase, Term, say

_CLEFT = "cleave"  # the count by which it is once a turn
_ON_A_HIT: dict[str, Record] = {
    "push": {"when": "size-at-most large", "asks": True, "do": [{"move": "push", "feet": 10}]},
    "sap": {"do": [{"apply": "sapped", "until": "source-turn-start"}]},
    "slow": {"when": "amount-at-least 1", "do": [{"apply": "slowed", "until": "source-turn-start"}]},
    "topple": {"when": ["not has prone", "not immune prone"], "do": [{"save": "con", "fail": [{"apply": "prone"}]}]},
    "vex": {"when": "amount-at-least 1", "do": [{"apply": "vexed", "until": "source-turn-end"}]},
}


@cache
def trigger_of(mastery: str, dc: int = 0) -> Trigger | None:
    if mastery not in _ON_A_HIT:
        return None
    trigger = PLAIN_NOTATION.record(Trigger, {"on": "hit", **_ON_A_HIT[mastery]})
    return evolve(trigger, do=tuple(evolve(step, dc=dc) if isinstance(step, SaveStep) else step for step in trigger.do))


def use_up_marks(table: Table, strike: Strike) -> None:
    """Sap and Vex each bear on one attack roll."""
    if table[strike.attacker].has(Status.SAPPED):
        conditions.unmark(table, strike.attacker, Status.SAPPED)
    if table[strike.target].has(Status.VEXED):
        spent = Status.VEXED, strike.attacker
        table.put(conditions.without(table[strike.target], lambda mark: (mark.name, mark.source) == spent))


def _is_named(table: Table, mastery: str) -> bool:
    """Whether the command says `use=` with it, which does no harm for one that happens by itself."""
    return bool(table.decider.take_if("use", lambda word: known_word(word, [mastery], VOCABULARY) is not None))


def _play(table: Table, strike: Strike, name: str, trigger: Trigger, taken: int) -> None:
    active = Active(name.title(), Effect(), strike.attacker, strike.attacker)
    if not table[strike.target].gone:
        triggers.answer(table, [Listener("hit", active, trigger)], strike.moment._replace(amount=taken))


def _topple_dc(table: Table, strike: Strike) -> int:
    me = table[strike.attacker]
    ability = numbers.attack_modifier(me, strike.attack)
    usual = 8 + numbers.proficiency(me) + (ability or 0)
    return (
        usual
        if ability is not None and not table.decider.was_stated("dc")
        else called_dc(table, me.id, "Topple", usual)
    )


def called_dc(table: Table, who: Id, what: str, usual: int) -> int:
    stated = table.number("dc", who, say("ask-dc-of", who=table[who], what=Term(what)))
    if stated is None:
        table.log("dc-of-assumed", what=Term(what), dc=usual)
    return usual if stated is None else stated


def after_a_hit(table: Table, strike: Strike, taken: int) -> None:
    mastery = strike.mastery
    could_topple = mastery == "topple" and table[strike.target].standing and not table[strike.target].has(Status.PRONE)
    if trigger := trigger_of(mastery, _topple_dc(table, strike) if could_topple else 0):
        if not trigger.asks:
            _is_named(table, mastery)
        _play(table, strike, mastery, trigger, taken)


def after_a_miss(table: Table, strike: Strike) -> None:
    if strike.mastery == "graze":
        _is_named(table, "graze")
        _graze(table, strike)
    if classes.STUDIED_ATTACKS in classes.features_of(table[strike.attacker]) and (vex := trigger_of("vex")):
        _play(table, strike, classes.STUDIED_ATTACKS, evolve(vex, when=()), 0)


def _graze(table: Table, strike: Strike) -> None:
    me = table[strike.attacker]
    amount = numbers.attack_modifier(me, strike.attack)
    if amount is None:
        amount = table.number("dealt", me.id, say("ask-graze", who=me))
    if amount and amount > 0 and not table[strike.target].gone:
        table.log("effect-acts", who=me, name=Term("Graze"))
        kind = strike.parts[0].kind if strike.parts else ""
        health.hurt(table, strike.target, [(amount, kind)], by=me.id, tags=sorted(strike.tags - {"by-attack"}))


def cleaving(table: Table, strike: Strike) -> Strike | None:
    """The attack on a second foe, if one is chosen. Ruling: any other foe that is linked to the attacker will do."""
    fight, me = table.fight, table[strike.attacker]
    if strike.ranged or _CLEFT in me.turn_counts or not can_act(me):
        return None

    def barred(who: Id) -> Phrase | None:
        if who == strike.target or who not in me.sheet.engaged:
            return say("bar-no-cleave", who=me, target=fight[who])
        return next((objection.reason for objection in aiming.check_target(fight, me.id, who)), None)

    within_reach = [foe.id for foe in fight.each(me.sheet.engaged) if foe.side != me.side and not barred(foe.id)]
    prompt = say("ask-cleave", who=me)
    if table.decider.was_stated("cleave"):
        second = next(iter(table.reactors("cleave", prompt, (), barred, many=False)), None)
    elif within_reach and _is_named(table, "cleave"):
        second = within_reach[0]
    else:
        second = table.pick_creature("cleave", me.id, prompt, within_reach)
    if second is None:
        return None
    table.put(evolve(me, turn_counts=me.turn_counts | {_CLEFT: 1}))
    table.log("effect-acts", who=me, name=Term("Cleave"))
    again = aiming.with_weapon(table.fight, me.id, second, strike.attack)
    return again._replace(parts=numbers.weapon_damage(me, strike.attack, offhand=True))
