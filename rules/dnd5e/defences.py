"""Immunity, resistance and vulnerability, and what else lessens damage before it is taken."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core import health
from rules.core.dice import Dice
from rules.core.fight import Id, LastDamage
from rules.core.moment import Moment
from rules.core.rolls import roll
from rules.core.values import Amounts
from rules.dnd5e.book import bearing_on, has_modifiers
from rules.dnd5e.numbers import because
from rules.dnd5e.sheet import Creature, Fight, Table
from rules.effects import triggers
from rules.effects.modifiers import giving
from rules.text.phrase import Phrase, Term, say


class Exposure(NamedTuple):
    immune: bool = False
    resist: bool = False
    vulnerable: bool = False
    absorbs: bool = False
    added: int = 0

    def taken(self, amount: int) -> int:
        if self.immune:
            return 0
        amount = max(0, amount + self.added)
        return (amount // 2 if self.resist else amount) * (2 if self.vulnerable else 1)


_UNPROTECTED = Exposure()


def _is_listed(defences: Sequence[str], kind: str, tags: Sequence[str]) -> bool:
    """`nonmagical slashing` stops only an attack's own damage, and `... unless silver` not that of a silvered one."""
    if kind in defences or "all" in defences or ("spell" in tags and "spells" in defences):
        return True
    if "magic" in tags or "effect" in tags:
        return False
    mundane = (defence.partition(" unless ") for defence in defences)
    return any(what == f"nonmagical {kind}" and material not in tags for what, _, material in mundane)


def exposure(fight: Fight, creature: Creature, kind: str, tags: Sequence[str]) -> Exposure:
    sheet = creature.sheet
    if not (sheet.immune or sheet.resist or sheet.vulnerable or has_modifiers(fight, creature.id, "taken")):
        return _UNPROTECTED
    found = bearing_on(fight, "taken", Moment(creature.id, tags=frozenset(tags), kinds=(kind,)))
    absorbs = bool(giving(found, "healing"))
    return Exposure(
        immune=absorbs or _is_listed(sheet.immune, kind, tags) or bool(giving(found, "immune")),
        resist=_is_listed(sheet.resist, kind, tags) or bool(giving(found, "resist")),
        vulnerable=_is_listed(sheet.vulnerable, kind, tags) or bool(giving(found, "vulnerable")),
        absorbs=absorbs,
        added=sum(part.dice.flat for applied in found for part in applied.parts),
    )


def soak(fight: Fight, creature: Creature, amounts: Amounts, tags: Sequence[str]) -> tuple[int, list[Phrase]]:
    """Immunity, then resistance, then vulnerability, for each type apart."""
    total, reasons = 0, []
    for kind, amount in health.by_kind(amounts).items():
        exposed = exposure(fight, creature, kind, tags)
        if exposed is _UNPROTECTED:
            total += amount
            continue
        taken = exposed.taken(amount)
        total += taken
        why = ["immune"] if exposed.immune else [word for word in ("resist", "vulnerable") if getattr(exposed, word)]
        if why or taken != amount:
            reasons.append(say("soaked", why=because(*why or ["effects"]), kind=Term(kind), before=amount, after=taken))
    return total, reasons


def moment_of(who: Id, damage: LastDamage, amount: int) -> Moment:
    kinds = tuple([kind for kind, rolled in health.by_kind(damage.amounts).items() if rolled])
    return Moment(who, damage.by, frozenset(damage.tags), kinds=kinds, amount=amount)


def _rolled_changes(table: Table, who: Id, damage: LastDamage) -> Iterator[tuple[int, str]]:
    """The dice that effects add to each type of damage, or take from it. `soak` counts their flat part."""
    for kind in moment_of(who, damage, 0).kinds:
        for applied in bearing_on(table.fight, "taken", Moment(who, tags=frozenset(damage.tags), kinds=(kind,))):
            for dice in (Dice(part.dice.dice) for part in applied.parts if part.dice.dice):
                rolled = roll(table, who, dice, say("just", what=Term(applied.active.name)), foreseen=False)
                table.log("effect-roll", who=table[who], working=rolled.working, total=rolled.total)
                yield rolled.total, kind


def before_damage(table: Table, who: Id, damage: LastDamage) -> Amounts:
    """Damage that it absorbs heals it, and what it may soften is offered."""
    amounts: Amounts = damage.amounts
    if table[who].gone:
        return amounts
    if has_modifiers(table.fight, who, "taken"):
        for kind, amount in health.by_kind(amounts).items():
            if amount and exposure(table.fight, table[who], kind, damage.tags).absorbs:
                health.heal(table, who, amount)
        amounts = [*amounts, *_rolled_changes(table, who, damage)]
    if "shared" in damage.tags or not (found := triggers.listeners(table, "would-take", who)):
        return amounts
    response = triggers.answer(
        table, found, moment_of(who, damage, soak(table.fight, table[who], amounts, damage.tags)[0])
    )
    if response.foiled:
        return [(0, kind) for _, kind in amounts]
    left: Amounts = amounts
    for _, sharer in response.softened:
        whole, left = health.by_kind(left), health.halved(left)
        if sharer:
            rest = [(whole[kind] - amount, kind) for amount, kind in left]
            health.hurt(table, sharer, rest, by=damage.by or None, tags=[*damage.tags, "shared"])
    return left
