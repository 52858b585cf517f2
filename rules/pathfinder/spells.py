"""Casting a spell, and abilities that are used like one."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.core import conditions, health
from rules.core.dice import NO_DAMAGE, Damage
from rules.core.fight import Condition, Id
from rules.core.rolls import called_damage, roll_damage
from rules.core.squares import Square, square_name
from rules.core.values import SELF, TOUCH, Save
from rules.d20.spell_fields import with_effects
from rules.pathfinder import economy, geometry, hit_points, opportunity, spaces, strikes
from rules.pathfinder.geometry import Space
from rules.pathfinder.sheet import Attack, Creature, Fight, Spell, Table, edit_sheet
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import Phrase, Refusal, Term, refusal, say

_TAGS = ("magic", "spell")


def find_spell(creature: Creature, name: str) -> Spell:
    return next((spell for spell in creature.sheet.spells if spell.name == name), None) or Spell(name)


def describe(spell: Spell) -> Phrase:
    save = say("save-summary", ability=Term(spell.save), dc=spell.dc) if spell.save else ""
    return say("spaced", parts=[str(spell.area or ""), str(spell.damage or spell.heal).partition(" ")[0], save])


def burst_radius(spell: Spell) -> int:
    return spell.area.feet if spell.area and spell.area.shape in ("burst", "sphere", "circle", "cylinder") else 0


def in_burst(fight: Fight, at: Square, radius: int, area: Space) -> bool:
    return geometry.feet_between(Space(at), area) <= radius and geometry.has_line(fight.board.rows, Space(at), area)


def _slot(creature: Creature, spell: Spell) -> str:
    return str(spell.level) if spell.level and creature.sheet.slots and not spell.uses else ""


def _check(fight: Fight, me: Creature, spell: Spell, aims: Sequence[tuple[object, Space]]) -> Iterator[Refusal]:
    sheet, slot = me.sheet, _slot(me, spell)
    if sheet.spells and spell not in sheet.spells:
        yield refusal("unknown-spell", who=me, spell=Term(spell.name))
    if spell.uses and sheet.used.get(spell.name, 0) >= spell.uses:
        yield refusal("no-slot/uses", who=me, spell=Term(spell.name), n=spell.uses)
    elif slot and sheet.slots_used.get(slot, 0) >= sheet.slots.get(slot, 0):
        yield refusal("no-slot", who=me, level=spell.level)
    most = spell.range.feet if spell.range and spell.range != SELF else None
    if spell.range == TOUCH:
        most = max(5, sheet.reach)
    for shown, there in aims if fight.board.rows else ():
        feet = geometry.feet_between(spaces.space(fight, me), there)
        if most is not None and feet > most:
            yield refusal("out-of-range", what=Term(spell.name), target=shown, feet=feet, most=most)
        elif not geometry.has_line(fight.board.rows, spaces.space(fight, me), there):
            yield refusal("total-cover", target=shown)


def cast(table: Table, who: Id, spell: str, targets: Sequence[Id] = (), at: Square | None = None, **more: Any) -> None:
    fight, me = table.fight, table[who]
    known = find_spell(me, spell)
    aims = (
        [(square_name(at), Space(at))]
        if at
        else [(creature, spaces.space(fight, creature)) for creature in fight.each(targets)]
    )
    table.require(_check(fight, me, known, [] if known.area and not at else aims))
    economy.spend(table, who, Spend(known.time))
    if at:
        present = [creature for creature in fight.people if not creature.gone]
        caught = [
            creature.id
            for creature in present
            if in_burst(fight, at, burst_radius(known), spaces.space(fight, creature))
        ]
        targets = list(dict.fromkeys([*targets, *caught]))
        table.forewarn("catches", who=fight.each(targets) or say("nobody"))
    if known.uses:
        edit_sheet(table, who, used=me.sheet.used | {spell: me.sheet.used.get(spell, 0) + 1})
    elif slot := _slot(me, known):
        edit_sheet(table, who, slots_used=me.sheet.slots_used | {slot: me.sheet.slots_used.get(slot, 0) + 1})
    aimed = say("at-targets", targets=fight.each(dict.fromkeys(targets))) if targets else ""
    table.log("uses-ability" if known.ability else "casts", who=me, spell=Term(spell), targets=aimed)
    taken = 0 if known.ability or known.time in (Spend.SWIFT, Spend.FREE) else opportunity.provoke(table, who)
    if taken:
        table.log_secret("concentration-due", who=me, dc=10 + taken + (known.level or 0))
    if taken is not None:
        if known.text:
            table.log_secret("rules-text", name=Term(spell), text=known.text)
        if not targets and known.range == SELF and not known.area:
            targets = [who]
        _take_effect(table, who, known, list(targets), more)


def _take_effect(table: Table, who: Id, spell: Spell, targets: list[Id], more: dict[str, Any]) -> None:
    targets += targets[-1:] * (spell.darts - len(targets))
    if spell.attack:
        touch = Attack(spell.name, damage=spell.damage, range=10_000 if spell.attack == "ranged" else 0, touch=True)
        hit = [
            target
            for target in targets
            if strikes.resolve(table, strikes.Strike(who, target, touch, tags=_TAGS, **more)) is not None
        ]
        _affect(table, who, spell, hit, NO_DAMAGE)
    elif spell.darts:
        for target in targets:
            _affect(table, who, spell, [target], spell.damage)
    else:
        _affect(table, who, spell, list(dict.fromkeys(targets)), spell.damage or spell.heal or spell.temp)


def _affect(table: Table, who: Id, spell: Spell, targets: Sequence[Id], parts: Damage) -> None:
    """The dice are rolled once. Then each target saves, for half or nothing."""
    if not targets:
        return
    dc = spell.dc or table[who].sheet.spell_dc
    if spell.save and dc:
        table.foresee(
            lambda: [hit_points.save_odds(table.fight, target, Save(spell.save, dc or 0)) for target in targets]
        )
    if spell.save and (dc is None or table.decider.was_stated("dc")):
        dc = table.number("dc", who, say("ask-dc", who=table[who]))
        if dc is None:
            dc = 10 + (spell.level or 0)
            table.log("dc-assumed", who=table[who], dc=dc)
    amounts = called_damage(table, who, needed=False) if parts else None
    amounts = amounts or roll_damage(table, who, parts, message="damage" if spell.damage else "healing")
    amounts = [(amount, kind or parts[0].kind) for amount, kind in amounts]
    living = [target for target in targets if not table[target].has(Status.DEAD)]
    saved = [target for target in living if spell.save and hit_points.save(table, target, Save(spell.save, dc or 0))]
    for target in living:
        if amounts and spell.damage and (spell.half or target not in saved):
            health.hurt(table, target, health.halved(amounts) if target in saved else amounts, by=who, tags=_TAGS)
        elif amounts and not spell.damage:
            give = health.heal if spell.heal else health.grant_temp
            give(table, target, sum(amount for amount, _ in amounts))
        if spell.condition and target not in saved and not table[target].gone:
            ends = conditions.after_rounds(table.fight, spell.rounds) if spell.rounds else None
            again = Save(spell.save, dc or 0) if spell.repeat_save and spell.save else None
            conditions.give(
                table, target, with_effects(Condition(spell.condition, ends=ends, save=again), spell.effects)
            )
