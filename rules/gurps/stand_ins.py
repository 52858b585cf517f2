"""GURPS has no class and level to build a stand-in from, so a creature must bring its own numbers."""

from rules.core.fight import Id
from rules.gurps.sheet import Table
from rules.simulation.stand_ins import Readiness, unarmed_foe
from rules.text.phrase import say


def make_ready(table: Table, who: Id) -> Readiness:
    me = table[who]
    blank = tuple(attack.name for attack in me.sheet.attacks if attack.skill is None or not attack.damage)
    can_fight = len(blank) < len(me.sheet.attacks) or any(spell.skill for spell in me.sheet.spells)
    if me.hp is None or (me.in_party and not can_fight):
        keys = [*(["hp"] if me.hp is None else []), *([] if can_fight else ["attacks"])]
        return Readiness(needs=say("need-numbers", keys=[say(f"need-{key}") for key in keys]))
    return Readiness(doubt=None if can_fight else unarmed_foe(me), unplayed=blank)
