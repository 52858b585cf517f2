"""Casting a spell: its energy, its time, the roll, the price, and the contest with those who resist."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial

from rules.core import health
from rules.core.dice import Dice
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.odds import expect, percent
from rules.core.rolls import gm_mods, mods
from rules.gurps import checks, fatigue, maneuvers, missiles, numbers, spell_effects, spellbook
from rules.gurps.checks import Check, Result
from rules.gurps.sheet import Casting, Creature, Fight, Missile, Spell, Table, edit_sheet, edit_turn
from rules.gurps.vocabulary import Status
from rules.text.phrase import Phrase, Refusal, Term, refusal, say

_HIGHEST_IN_A_CONTEST = 16


def is_under_way(caster: Creature, name: str) -> bool:
    return caster.sheet.casting is not None and caster.sheet.casting.spell.name == name


def _check_energy(caster: Creature, spell: Spell, energy: int) -> Iterator[Refusal]:
    allowed = spellbook.energies(caster, spell)
    if energy not in allowed:
        shown = list(allowed) if len(allowed) <= 4 else [*allowed[:2], "…", allowed[-1]]
        yield refusal("bad-energy", spell=Term(spell.name), n=energy, allowed=shown)


def _check_fp(caster: Creature, price: int) -> Iterator[Refusal]:
    if price and numbers.is_known(caster, "fp") and price > numbers.level(caster, "fp"):
        yield refusal("no-fp", who=caster, n=price)


def check_casting(fight: Fight, caster: Creature, casting: Casting) -> Iterator[Refusal]:
    spell, targets = casting.spell, fight.each(casting.targets)
    yield from _check_energy(caster, spell, casting.energy)
    if spell.spell_class == "area":
        if len({casting.zone, *(place_of(target) for target in targets)}) > 1:
            yield refusal("one-zone/spell", spell=Term(spell.name))
    elif len(targets) > 1:
        yield refusal("too-many-targets", spell=Term(spell.name), n=1, count=len(targets))
    if spell.spell_class == "missile" and caster.sheet.missile:
        yield refusal("missile-held", who=caster, spell=Term(caster.sheet.missile.spell.name))
    yield from (refusal("is-dead", who=target) for target in targets if spell.heal and target.has(Status.DEAD))
    yield from _check_fp(caster, spellbook.price(spell, casting.total))


def place_of(creature: Creature) -> str:
    return creature.sheet.zone or creature.sheet.heading or ""


def _declared(
    table: Table, who: Id, name: str, targets: Sequence[Id], energy: int | None, radius: int | None, zone: str | None
) -> Casting:
    """What is left out is as it was on the casting's earlier turns, or else the least."""
    me, earlier = table[who], table[who].sheet.casting
    if earlier is None or not is_under_way(me, name):
        spell = spellbook.known_to(me, name)
        if spell.skill is None:
            spell = evolve(spell, skill=numbers.ask_level(table, who, Term(name)))
        earlier = Casting(spell, energy=spellbook.energies(me, spell)[0])
    spell = earlier.spell
    for option, value in (("radius", radius), ("zone", zone)):
        if value and spell.spell_class != "area":
            table.refuse("unused-answer", name=option, values=[value])
    named = tuple(targets or (target for target in earlier.targets if target in table.fight.creatures))
    return evolve(
        earlier,
        targets=named,
        energy=earlier.energy if energy is None else energy,
        radius=radius or earlier.radius,
        zone=zone or (place_of(table[named[0]]) if named else earlier.zone or place_of(me)),
        turns=earlier.turns + 1,
    )


def _subjects(who: Id, casting: Casting) -> tuple[Id, ...]:
    """With nobody named, a regular spell that does no harm is on its caster."""
    spell = casting.spell
    if spell.spell_class == "missile":
        return ()
    is_on_itself = spell.spell_class != "area" and spellbook.is_played(spell) and not (spell.damage or spell.resist)
    return casting.targets or ((who,) if is_on_itself else ())


def _try_key(spell: Spell, target: Id) -> str:
    return f"{target}:{spell.name}"


def skill_check(fight: Fight, who: Id, casting: Casting, mod: Dice | None) -> Check:
    me, spell, subjects = fight[who], casting.spell, _subjects(who, casting)
    yards = min((numbers.yards_between(fight, me, fight[subject]) for subject in subjects), default=0)
    if spell.spell_class == "area" and not subjects and casting.zone != place_of(me):
        yards = fight.board.scene.distance or 0
    tries = max((me.sheet.tries.get(_try_key(spell, subject), 0) for subject in subjects), default=0)
    found = mods(("distance", -yards), ("earlier tries", -3 * tries))
    return Check(who, Term(spell.name), spell.skill or 0, found + numbers.shock_mods(fight, me) + gm_mods(mod))


def _contest_level(level: int, resisting: int) -> int:
    return min(level, max(_HIGHEST_IN_A_CONTEST, resisting))


@lru_cache(maxsize=1024)
def _chance_to_overcome_at(level: int, theirs: int) -> Fraction:
    def overcomes(total: int, _: int) -> Fraction:
        if checks.is_critical(total, level) or not checks.succeeds(total, level):
            return Fraction(checks.is_critical(total, level))
        return checks.chance_at(theirs, lambda rolled, _: _contest_level(level, theirs) - total > theirs - rolled)

    return checks.chance_at(level, overcomes)


def chance_to_overcome(check: Check, resisting: Check) -> Fraction:
    theirs = checks.levels(resisting)
    return expect(checks.levels(check), lambda level: expect(theirs, partial(_chance_to_overcome_at, level)))


def _forecast(fight: Fight, check: Check, casting: Casting) -> Iterator[Phrase]:
    spell = casting.spell
    yield say("odds-success", chance=percent(checks.chance(check)))
    for target in fight.each(casting.targets[:4]):
        if spell.resist and spell.spell_class != "missile" and numbers.is_known(target, spell.resist):
            chance = chance_to_overcome(check, spell_effects.resistance(target, spell.resist))
            yield say("odds-overcome", who=target, chance=percent(chance))
    yield say("costs-fp", n=spellbook.price(spell, casting.total))
    if (turns := spellbook.turns_to_cast(spell, casting.total)) > 1:
        yield say("turn-of", n=casting.turns, turns=turns)


def _pay(table: Table, who: Id, casting: Casting, result: Result) -> None:
    """A critical success pays nothing, a failure at most 1, and a critical failure all."""
    spell, price = casting.spell, spellbook.price(casting.spell, casting.total)
    if spell.fp is None and price != casting.energy:
        working = say("spell-price", energy=casting.energy, radius=casting.radius, off=casting.total - price, n=price)
        if spell.spell_class != "area":
            working = say("spell-discount", energy=casting.energy, off=casting.total - price, n=price)
        log = table.log if table[who].in_party else table.log_secret
        log("price-is", working=working)
    if result.critical:
        price = 0
    elif not result.success and not result.critical_failure:
        price = min(1, price)
    if price:
        fatigue.tire(table, who, price, Term(spell.name))


def _resists(table: Table, who: Id, spell: Spell, result: Result, target: Id) -> bool:
    """The caster must win a Quick Contest. A critical success is not resisted."""
    if not spell.resist or result.critical or table[target].gone:
        return False
    theirs = checks.make(table, spell_effects.resistance(numbers.learn(table, target, spell.resist), spell.resist))
    level = _contest_level(result.level, theirs.level)
    if level < result.level:
        table.log_secret("contest-capped", who=table[who], n=level)
    resisted = level - result.total <= theirs.margin
    margins = say("margins", mine=level - result.total, theirs=theirs.margin)
    shown = health.private(table[who], health.private(table[target], margins))
    table.log("resists-spell" if resisted else "fails-to-resist", who=table[target], margins=shown)
    return resisted


def _finish(table: Table, who: Id, casting: Casting, check: Check) -> None:
    spell, subjects = casting.spell, _subjects(who, casting)
    result = checks.make(table, check)
    _pay(table, who, casting, result)
    if spell.heal:
        tries, keys = table[who].sheet.tries, [_try_key(spell, subject) for subject in subjects]
        edit_sheet(table, who, tries=tries | {key: tries.get(key, 0) + 1 for key in keys})
    if result.critical_failure:
        table.log_secret("spell-backfires")
    if not result.success:
        return
    if spell.spell_class == "missile":
        missiles.lose(table, who)
        missiles.hold(table, who, Missile(spell, casting.energy, table.fight.round or 0))
        return
    if not subjects and (spell.damage or spell.heal or spell.condition) and not spellbook.special(spell).hazard:
        table.log_secret("no-subject")
    affected = [subject for subject in subjects if not _resists(table, who, spell, result, subject)]
    if affected or not subjects:
        spell_effects.take_hold(table, who, casting, affected)


def price_to_grow(missile: Missile, energy: int) -> int:
    """The discount for skill is on the whole missile, so it is given once. A stated price is for each turn."""
    paid = spellbook.price(missile.spell, missile.energy) if missile.spell.fp is None else 0
    return spellbook.price(missile.spell, missile.energy + energy) - paid


def _add_energy(table: Table, who: Id, missile: Missile, energy: int | None) -> None:
    """There is no roll."""
    me, spell = table[who], missile.spell
    energy = spellbook.energies(me, spell)[0] if energy is None else energy
    price = price_to_grow(missile, energy)
    if not missiles.can_grow(table.fight, missile):
        table.refuse("missile-held", who=me, spell=Term(spell.name))
    table.require([*_check_energy(me, spell, energy), *_check_fp(me, price)])
    maneuvers.take(table, who, "concentrate")
    table.foresee(lambda: [say("costs-fp", n=price)])
    table.log("adds-energy", who=me, spell=Term(spell.name), n=energy)
    if price:
        fatigue.tire(table, who, price, Term(spell.name))
    missiles.grow(table, who, missile, energy)


def cast(
    table: Table,
    who: Id,
    spell: str,
    targets: Sequence[Id] = (),
    energy: int | None = None,
    radius: int | None = None,
    zone: str | None = None,
    mod: Dice | None = None,
) -> None:
    """A spell that takes time is cast on each of its turns. The last of them rolls and pays."""
    me = table[who]
    if targets and spellbook.known_to(me, spell).spell_class == "missile":
        table.log_secret("missile-has-no-target", spell=Term(spell))
        targets = ()
    if me.sheet.missile and me.sheet.missile.spell.name == spell:
        for option, value in (("radius", radius), ("zone", zone), ("mod", mod)):
            if value:
                table.refuse("unused-answer", name=option, values=[str(value)])
        _add_energy(table, who, me.sheet.missile, energy)
        return
    casting = _declared(table, who, spell, targets, energy, radius, zone)
    table.require(check_casting(table.fight, me, casting))
    maneuvers.take(table, who, "concentrate")
    check, turns = skill_check(table.fight, who, casting, mod), spellbook.turns_to_cast(casting.spell, casting.total)
    table.foresee(lambda: _forecast(table.fight, check, casting))
    if not is_under_way(me, spell):
        break_off(table, who)
    edit_turn(table, who, cast=True)
    edit_sheet(table, who, casting=casting if casting.turns < turns else None)
    if casting.turns < turns:
        table.log("keeps-casting", who=me, spell=Term(spell), progress=say("turn-of", n=casting.turns, turns=turns))
        if mod:
            table.log_secret("mod-comes-last")
        return
    named = say("at-targets", targets=table.fight.each(casting.targets)) if casting.targets else ""
    table.log("casts", who=me, spell=Term(spell), targets=named)
    _finish(table, who, casting, check)


def break_off(table: Table, who: Id) -> None:
    if casting := table[who].sheet.casting:
        edit_sheet(table, who, casting=None)
        table.log("stops-casting", who=table[who], spell=Term(casting.spell.name))


def lose_target(table: Table, target: Id) -> None:
    """A spell that is being cast on it alone is broken off. An area still has its zone."""
    for caster in table.fight.people:
        casting = caster.sheet.casting
        if casting and casting.targets == (target,) and casting.spell.spell_class != "area":
            break_off(table, caster.id)
