"""Casting a spell, and abilities that are used like one."""

from collections.abc import Iterator, Sequence

from rules.core import conditions
from rules.core.dice import Dice
from rules.core.effect import AttackStep, DamageStep, SaveStep, SpecialStep, Step, every_step
from rules.core.fight import Condition, Id, Origin
from rules.core.frozen import evolve
from rules.core.moment import Called, Cause, Moment
from rules.core.rolls import roll
from rules.core.squares import Square, square_name
from rules.core.values import SELF, TOUCH, Area
from rules.d20 import supply
from rules.effects import clauses, steps, triggers
from rules.effects.describing import describe_clause
from rules.effects.modifiers import giving, modifiers
from rules.pathfinder import areas, book_spells, economy, geometry, numbers, opportunity, saving_throws, spaces, spells
from rules.pathfinder.book import BOOK
from rules.pathfinder.geometry import Space
from rules.pathfinder.notation import ONE_ROUND
from rules.pathfinder.sheet import Casting, Creature, Fight, Patch, Spell, Table, edit_sheet, edit_turn
from rules.pathfinder.step_players import past_resistance
from rules.pathfinder.vocabulary import Spend, Status
from rules.text.phrase import BadInput, Refusal, Term, refusal, say


def _mark(creature: Creature, name: str) -> Condition | None:
    return next((mark for mark in creature.conditions if mark.name == name), None)


def _recharging(spell: Spell) -> str:
    return f"recharging/{spell.name}"


def _in_force(spell: Spell) -> str:
    return f"directing/{spell.name}"


def is_in_force(creature: Creature, spell: Spell) -> bool:
    """Whether casting it only aims it anew."""
    return _mark(creature, _in_force(spell)) is not None


def cost_of(creature: Creature, spell: Spell) -> Spend:
    time = spell.again if is_in_force(creature, spell) else spell.time
    return Spend.FULL_ROUND if time == ONE_ROUND else Spend(time)


def check_supply(me: Creature, spell: Spell) -> Iterator[Refusal]:
    if (listed := spells.listed(me)) and all(spell.name != own.name for own in listed):
        yield refusal("unknown-spell", who=me, spell=Term(spell.name))
    if spent := _mark(me, _recharging(spell)):
        yield refusal("not-recharged", who=me, spell=Term(spell.name), round=spent.ends.round if spent.ends else None)
    yield from supply.check_uses(me, spell.name, spell.name, spell.uses)
    if spells.takes_slot(me, spell):
        yield from supply.check_slot(me, spell.level or 0)


def _use_supply(table: Table, who: Id, spell: Spell) -> None:
    if spell.uses:
        supply.spend_use(table, who, spell.name)
    elif spells.takes_slot(table[who], spell):
        supply.spend_slot(table, who, spell.level or 0)


def check_reach(fight: Fight, me: Creature, spell: Spell, aim: Casting) -> Iterator[Refusal]:
    if not fight.board.rows or areas.starts_at_caster(spell.area) or (spell.area and not aim.at):
        return
    most = spell.range.feet if spell.range and spell.range != SELF else spell.within or None
    if spell.range == TOUCH:
        most = max(5, me.sheet.reach)
    aims: list[tuple[object, Space]] = [(target, spaces.space(fight, target)) for target in fight.each(aim.targets)]
    for shown, there in [(square_name(aim.at), Space(aim.at))] if aim.at else aims:
        feet = geometry.feet_between(spaces.space(fight, me), there)
        if most is not None and feet > most:
            yield refusal("out-of-range", what=Term(spell.name), target=shown, feet=feet, most=most)
        elif not areas.teleports(spell) and not geometry.has_line(fight.board.rows, spaces.space(fight, me), there):
            yield refusal("total-cover", target=shown)


def _check_targets(fight: Fight, me: Creature, spell: Spell, aim: Casting) -> Iterator[Refusal]:
    most = spell.darts or spell.targets
    if most and not spell.area and len(aim.targets) > most:
        yield refusal("too-many-targets", spell=Term(spell.name), n=most, count=len(aim.targets))
    for target in fight.each(() if spell.area or spell.within else aim.targets):
        if limit := clauses.failing(BOOK, fight, spell.only, Moment(me.id, target.id)):
            yield refusal("wrong-kind", what=Term(spell.name), target=target, limit=describe_clause(limit))


def is_for_oneself(fight: Fight, me: Creature, spell: Spell) -> bool:
    """With nobody named, a spell that would do its caster no harm is cast on it."""
    if spell.area or spell.within:
        return False
    played, moment = spells.steps_of(spell), Moment(me.id, me.id, use=1)
    harms = (step for step in every_step(played) if isinstance(step, AttackStep | SaveStep | DamageStep | SpecialStep))
    is_harmless = not any(clauses.holds(BOOK, fight, step.when, moment) for step in harms)
    return spell.range == SELF or (bool(played) and is_harmless)


def _aim(fight: Fight, me: Creature, spell: Spell, targets: Sequence[Id], at: Square | None) -> Casting:
    """A spell with no area takes whoever is on the square that is named."""
    is_own_square = at in spaces.space(fight, me).squares
    if (areas.starts_at_caster(spell.area) and is_own_square) or (
        areas.teleports(spell) and fight.board.rows and not at
    ):
        raise BadInput("needs-square")
    if at and not areas.needs_a_square(spell):
        targets = list(dict.fromkeys([*targets, *areas.caught(fight, me.id, Area("burst", 0), at)]))
    elif not targets and is_for_oneself(fight, me, spell):
        targets = [me.id]
    return Casting(spell.name, spell.level or 0, tuple(targets), at)


def taken_by(fight: Fight, who: Id, spell: Spell, aim: Casting) -> list[Id]:
    """An area's targets go in file order."""
    targets = [target for target in aim.targets if target in fight.creatures]
    if spell.area and aim.at and fight.board.rows:
        targets += areas.caught(fight, who, spell.area, aim.at)
    elif spell.within and not aim.targets:
        targets = steps.around(BOOK, fight, who, spell.within, "all")
    if spell.affects:
        targets = [
            target for target in targets if (fight[target].side == fight[who].side) == (spell.affects == "allies")
        ]
    if spell.area or spell.within:
        return [creature.id for creature in fight.people if creature.id in targets]
    if spell.darts or spell.attack:
        return targets + targets[-1:] * (spell.darts - len(targets))
    return list(dict.fromkeys(targets))


def _holds_on(table: Table, who: Id, spell: str, dc: int, *, hurt: bool = False) -> bool:
    if saving_throws.passes(table, saving_throws.concentration_test(table[who], hurt=hurt), dc):
        return True
    table.log("spell-lost", who=table[who], spell=Term(spell))
    return False


def grappled_dc(fight: Fight, me: Creature, level: int) -> int | None:
    """Ruling: a hold with no holder on record has a CMB of 0."""
    if not me.has(Status.GRAPPLED, Status.PINNED):
        return None
    holders = [
        mark.source for mark in me.conditions if mark.name == Status.GRAPPLED and mark.source and not mark.origin
    ]
    return 10 + level + max((numbers.cmb(holder) or 0 for holder in fight.each(holders)), default=0)


def defensive_dc(spell: Spell) -> int:
    return 15 + 2 * (spell.level or 0)


def _concentrates(table: Table, who: Id, spell: Spell, *, defensively: bool) -> bool:
    """Attacks of opportunity come first, and then each check that they and its plight call for."""
    level = spell.level or 0
    is_quick = spell.time in (Spend.SWIFT, Spend.FREE)
    taken = 0 if defensively or is_quick else opportunity.provoke(table, who)
    if taken is None or (taken and not _holds_on(table, who, spell.name, 10 + taken + level, hurt=True)):
        return False
    dcs = defensive_dc(spell) if defensively else None, grappled_dc(table.fight, table[who], level)
    return all(_holds_on(table, who, spell.name, dc) for dc in dcs if dc is not None)


def cast(
    table: Table,
    who: Id,
    spell: str,
    targets: Sequence[Id] = (),
    at: Square | None = None,
    defensively: bool = False,
    flanking: bool = False,
    cover: bool = False,
    mod: Dice | None = None,
) -> None:
    fight, me = table.fight, table[who]
    known = book_spells.find(me, table.library, spell)
    in_force = is_in_force(me, known)
    if not in_force:
        table.require(check_supply(me, known))
    aim = _aim(fight, me, known, targets, at)
    table.require(_check_targets(fight, me, known, aim))
    table.require(check_reach(fight, me, known, aim))
    if defensively and (known.ability or in_force):
        raise BadInput("needs-no-defence", what=Term(spell))
    economy.spend(table, who, cost_of(me, known))
    taken = fight.each(dict.fromkeys(taken_by(fight, who, known, aim)))
    if known.area or known.within:
        table.forewarn("catches", who=taken or say("nobody"))
    aimed = say("at-targets", targets=taken) if taken and (targets or at) else ""
    table.log("uses-ability" if known.ability or in_force else "casts", who=me, spell=Term(spell), targets=aimed)
    if not in_force:
        _use_supply(table, who, known)
    if not (known.ability or in_force or _concentrates(table, who, known, defensively=defensively)):
        return
    if known.time == ONE_ROUND and not in_force:
        edit_sheet(table, who, casting=aim)
        table.log("takes-a-round", who=me, spell=Term(spell))
        return
    edges = {"flanking": flanking, "cover": cover}
    _take_effect(table, who, aim, mod, [edge for edge, holds in edges.items() if holds])


def keep_casting(table: Table, who: Id, damage: int) -> None:
    """Damage in the middle of a casting of 1 round."""
    aim = table[who].sheet.casting
    if aim and not _holds_on(table, who, aim.spell, 10 + damage + aim.level, hurt=True):
        edit_sheet(table, who, casting=None)


def lose(table: Table, who: Id) -> None:
    if aim := table[who].sheet.casting:
        edit_sheet(table, who, casting=None)
        table.log("spell-lost", who=table[who], spell=Term(aim.spell))


def finish(table: Table, who: Id) -> None:
    if aim := table[who].sheet.casting:
        edit_sheet(table, who, casting=None)
        table.log("effect-acts", who=table[who], name=Term(aim.spell))
        _take_effect(table, who, aim)


def _dc(table: Table, who: Id, spell: Spell) -> int:
    dc = spells.dc_of(table[who], spell)
    if spells.calls_for_a_save(spell) and (dc is None or table.decider.was_stated("dc")):
        dc = table.number("dc", who, say("ask-dc", who=table[who])) or dc
        if dc is None and table.purpose == "play":
            dc = 10 + (spell.level or 0)
            table.log("dc-assumed", who=table[who], dc=dc)
    return dc or 0


def _tell_what_is_left(table: Table, me: Creature, spell: Spell) -> None:
    if spell.text:
        table.log_secret("rules-text", name=Term(spell.name), text=spell.text)
    elif left := spells.left_out(spell) or (None if spells.steps_of(spell) else say("spell-not-known")):
        table.log_secret("left-to-the-gm", who=me, name=Term(spell.name), text=left)


def bar_to_affecting(fight: Fight, spell: Spell, moment: Moment) -> str | None:
    """The name of the ward that keeps it off `moment.other`, or its own where that is of the wrong kind."""
    named = Moment(moment.other, moment.me, moment.tags, spells.built_in_name(spell.name) or spell.name)
    wards = giving(modifiers(BOOK, fight, "affected", named), "none")
    is_unfit = (spell.area or spell.within) and clauses.failing(BOOK, fight, spell.only, moment)
    return next(iter(wards), spell.name if is_unfit else None)


def _is_affected(table: Table, spell: Spell, moment: Moment) -> bool:
    if bar := bar_to_affecting(table.fight, spell, moment):
        table.log("is-unaffected", who=table[moment.other], name=Term(bar))
    return bar is None


def _begin(table: Table, who: Id, spell: Spell, tags: Sequence[str]) -> Cause:
    """A spell that is aimed anew keeps its time, and leaves those whom it was on."""
    level, in_force = spell.level or 0, _mark(table[who], _in_force(spell))
    origin = Origin(spell.name, _dc(table, who, spell), level, level, spell=not spell.ability, magical=True)
    moment = Moment(who, tags=frozenset({"spell", "magic", *tags}), name=spell.name, level=level, source=who, use=1)
    cause = Cause(who, origin, moment, rolls_first=True)
    if in_force:
        cause.ends, cause.moment = in_force.ends, moment._replace(use=2)
        conditions.end_everywhere(
            table,
            lambda mark: (
                mark.source == who and bool(mark.origin and mark.origin.feature == spell.name) and mark != in_force
            ),
        )
    elif spell.rounds:
        cause.ends = conditions.after_rounds(table.fight, spell.rounds)
    if spell.again and not in_force:
        conditions.give(table, who, Condition(_in_force(spell), cause.ends, source=who, origin=origin, quiet=True))
    return cause


def _play(table: Table, cause: Cause, spell: Spell, played: tuple[Step, ...], targets: Sequence[Id]) -> None:
    if any(isinstance(step, AttackStep) for step in played):  # spell resistance waits for the hit
        steps.play(table, cause, played, targets)
        return
    foes = [target for target in targets if table[target].side != table[cause.source].side]
    if spell.range == TOUCH and played and foes:
        steps.play(table, cause, [AttackStep(attack="melee", hit=played)], foes)
        targets = [target for target in targets if target not in foes]
    reached = past_resistance(table, cause, targets)
    if spell.darts:
        for target in reached:
            cause.rolled = {}
            steps.play(table, cause, played, [target])
    elif reached or spell.area:
        steps.play(table, cause, played, reached)


def _take_effect(table: Table, who: Id, aim: Casting, mod: Dice | None = None, tags: Sequence[str] = ()) -> None:
    me = table[who]
    spell, afterwards = book_spells.find(me, table.library, aim.spell), triggers.listeners(table, "casts", who)
    _tell_what_is_left(table, me, spell)
    edit_turn(table, who, aimed=Patch(spell.name, aim.at, spell.area) if aim.at and table.fight.board.rows else None)
    cause = evolve(_begin(table, who, spell, tags), called=Called(mod=mod))
    taken = taken_by(table.fight, who, spell, aim)
    affected = [
        target for target in dict.fromkeys(taken) if _is_affected(table, spell, cause.moment._replace(other=target))
    ]
    if not taken and spells.steps_of(spell):
        table.log("takes-nobody", name=Term(spell.name))
    if affected or spell.area:
        _play(table, cause, spell, spells.steps_of(spell), [target for target in taken if target in affected])
    if spell.recharge:
        rolled = roll(table, who, spell.recharge, say("just", what=Term(spell.name)), foreseen=False)
        table.log_secret("returns-in", spell=Term(spell.name), working=rolled.working, n=rolled.total)
        ends = conditions.after_rounds(table.fight, rolled.total)
        conditions.give(table, who, Condition(_recharging(spell), ends, source=who, quiet=True))
    at_foe = {"at-foe"} if any(table[target].side != me.side for target in taken) else set()
    triggers.answer(table, afterwards, cause.moment._replace(tags=cause.moment.tags | at_foe))
