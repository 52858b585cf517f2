"""Being knocked down, and being knocked back."""

from collections.abc import Sequence

from rules.core import health
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.rolls import Mod, mods
from rules.core.values import Amounts
from rules.gurps import checks, numbers, wounding
from rules.gurps.sheet import Table, edit_sheet
from rules.gurps.vocabulary import Status
from rules.gurps.wounding import Blow
from rules.text.phrase import say
from rules.zones import links


def fall(table: Table, who: Id) -> None:
    if table[who].sheet.posture != "lying":
        edit_sheet(table, who, posture="lying")
        table.log("falls-down", who=table[who])


def keep_feet(table: Table, who: Id, modifiers: Sequence[Mod] = ()) -> None:
    """Roll DX or fall. One who is already down has nothing to roll for."""
    if table[who].sheet.posture == "lying" or not table[who].standing:
        return
    if not checks.make(table, checks.against(numbers.learn(table, who, "dx"), "dx", modifiers)).success:
        fall(table, who)


def tie_to_last_damage(table: Table, who: Id) -> None:
    """Taking that damage back will also put the creature back as it stood."""
    if before := table[who].sheet.before_damage:
        edit_sheet(table, who, before_damage=evolve(before, thrown=True))


def _remember_holds(table: Table, who: Id) -> None:
    """The grapples that end with its links come back if the damage is taken back."""
    me = table[who]
    holds = [
        (held.id, hold)
        for held in table.fight.each([who, *me.sheet.engaged])
        for hold in held.conditions
        if hold.name == Status.GRAPPLED and hold.source and who in (held.id, hold.source)
    ]
    if me.last_damage:
        table.put(evolve(me, last_damage=evolve(me.last_damage, ended=(*me.last_damage.ended, *holds))))


def knock_back(table: Table, who: Id, amounts: Amounts, blow: Blow) -> None:
    """Crushing damage, or cutting damage that DR stops, throws a yard for each full ST - 2."""
    kinds = health.by_kind(amounts)
    cut = kinds.get("cut", 0)
    force = kinds.get("cr", 0) + (cut if cut <= wounding.armour(table[who], blow) else 0)
    if not force or table[who].gone:
        return
    per_yard = max(1, numbers.current(numbers.learn(table, who, "st"), "st") - 2)
    if yards := force // per_yard:
        working = health.private(table[who], say("knockback-working", force=force, n=per_yard))
        table.log("knocked-back", who=table[who], n=yards, working=working)
        _remember_holds(table, who)
        links.unlink(table, who)
        keep_feet(table, who, mods(("knockback", 1 - yards)))
        tie_to_last_damage(table, who)
