"""Knocking a creature out, and the potion of healing."""

from rules.core import conditions, health
from rules.core.dice import parse_dice
from rules.core.effect import Effect, Escape, RemoveStep, Trigger
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.rolls import roll
from rules.dnd5e import distance, economy, hit_points
from rules.dnd5e.editions import edition_of
from rules.dnd5e.sheet import Table
from rules.dnd5e.vocabulary import Spend, Status
from rules.text.phrase import Term, say
from rules.zones import links

KNOCKED_OUT = "knocked out"
POTIONS = {"common": "2d4+2", "greater": "4d4+4", "superior": "8d4+8", "supreme": "10d4+20"}
_UNTIL_TENDED = Condition(
    Status.UNCONSCIOUS,
    kind=KNOCKED_OUT,
    escape=Escape("medicine", 10),
    effect=Effect(triggers=(Trigger(("healed",), (RemoveStep(remove=("this",)),)),)),
)


def knock_out(table: Table, _: Id | None, who: Id) -> None:
    """The attacker's choice, which is made once the blow is seen to have dropped it."""
    victim, blow = table[who], table[who].last_damage
    if not (blow and "melee" in blow.tags and {Status.DEAD, Status.DYING} & set(blow.gained)):
        table.refuse("not-dropped", who=victim)
    left = edition_of(table.fight).knocks_out_to
    table.put(evolve(victim, hp=None if victim.hp is None else left, last_damage=None))
    conditions.unmark(table, who, Status.DEAD, Status.DYING, Status.STABLE, Status.UNCONSCIOUS)
    table.put(conditions.bearing(table[who], _UNTIL_TENDED if left else Condition(Status.UNCONSCIOUS)))
    table.log("is-knocked-out", who=victim)
    if not left:
        hit_points.stabilise(table, who)
    if victim.sheet.before_damage:
        links.restore(table, who, victim.sheet.before_damage.engaged)
    table.rules.settle(table, who)


def potion(table: Table, who: Id, target: Id | None = None, kind: str = "common") -> None:
    """Drunk, or given to one who is Near. Potions are not counted."""
    me, drinker = table[who], table[target or who]
    name = Term("Potion of Healing")
    if away := distance.dashes(table.fight, who, drinker.id):
        table.refuse("out-of-range", what=name, target=drinker, distance=distance.distance_word(away))
    if drinker.has(Status.DEAD):
        table.refuse("is-dead", who=drinker)
    economy.pay(table, who, Spend(edition_of(table.fight).potion_takes))
    rolled = roll(table, who, parse_dice(POTIONS[kind]), say("just", what=name))
    table.log("drinks-potion" if drinker is me else "gives-potion", who=me, target=drinker, working=rolled.working)
    health.heal(table, drinker.id, rolled.total)
