"""Monsters' traits that fit no other step."""

from collections.abc import Callable, Sequence

from rules.commands import roster
from rules.core import conditions, health
from rules.core.dice import Damage, Part, parse_damage, parse_dice
from rules.core.effect import Modifier, SpecialStep
from rules.core.fight import SIZES, Condition, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.core.names import split_number
from rules.core.rolls import roll
from rules.core.values import Save
from rules.dnd5e import aiming, contests, hit_points, numbers, saving_throws
from rules.dnd5e.multiattack import HEADS
from rules.dnd5e.sheet import Attack, Table, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.effects import steps
from rules.text.phrase import Term, say
from rules.zones import links

_REGROWN_HP = 10
_DESTROYED_AT = 5

_INSIDE = ("swallowed", "engulfed")


def _flat(amount: Damage) -> int:
    return sum(part.dice.flat for part in amount)


def _count(table: Table, who: Id, **changes: int) -> None:
    table.put(evolve(table[who], counts=table[who].counts | changes))


def count_this_turn(table: Table, who: Id, name: str, amount: int) -> int:
    """Add to a count of this turn, and give what it was before."""
    before = table[who].turn_counts.get(name, 0)
    table.put(evolve(table[who], turn_counts=table[who].turn_counts | {name: before + amount}))
    return before


def heads(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Enough damage in one turn takes a head. As its turn ends two grow for each, unless it was burnt.

    Each new head heals it, or else the step's `do` is played once for all of them.
    """
    me, moment, enough = table[cause.moment.me], cause.moment, step.dc or 25
    change, fallen = me.counts.get(HEADS, 0), me.counts.get("fallen", 0)
    if not moment.amount:
        if fallen and not me.counts.get("burnt"):
            change += 2 * fallen
            table.log("heads-grow", who=me, n=2 * fallen, total=_flat(step.amount) + change)
            if step.do:
                steps.play(table, cause, step.do, [me.id])
            else:
                health.heal(table, me.id, 2 * fallen * _REGROWN_HP)
        _count(table, me.id, heads=change, fallen=0, burnt=0)
        return
    if "fire" in moment.kinds:
        _count(table, me.id, burnt=1)
    before = count_this_turn(table, me.id, HEADS, moment.amount)
    if before < enough <= before + moment.amount:
        _count(table, me.id, heads=change - 1, fallen=fallen + 1)
        table.log("head-dies", who=me, n=_flat(step.amount) + change - 1)
        if _flat(step.amount) + change <= 1:
            hit_points.die(table, me.id)


def split(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Each half has half its hit points, and is one size smaller."""
    me = table[cause.moment.me]
    if me.hp is None or me.hp < 10 or SIZES.index(me.size) < SIZES.index("medium"):
        return
    half = evolve(me, hp=me.hp // 2, max_hp=me.hp // 2, size=SIZES[SIZES.index(me.size) - 1])
    table.put(half)
    table.log("splits", who=me)
    model = evolve(
        half, name=split_number(me.name)[0], sheet=evolve(half.sheet, engaged=(), features=()), conditions=(), xp=None
    )
    twin = evolve(model, last_damage=None, dealt=0, suffered=0)
    entry = {"zone": me.sheet.zone} if me.sheet.zone else {}
    for who in roster.join(table, [roster.Recruit(twin, 1, entry, has_own_hp=True)]):
        links.restore(table, who, me.sheet.engaged)


def corrode(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    _wear_down(table, cause, targets, _weakened, "corrodes")


def blunt(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    _wear_down(table, cause, targets, _blunted, "is-blunted")


def _weakened(weapon: Attack) -> Attack:
    return evolve(weapon, damage=_less(weapon.damage), base=_less(weapon.base), versatile=_less(weapon.versatile))


def _blunted(weapon: Attack) -> Attack:
    return evolve(weapon, modifiers=(*weapon.modifiers, Modifier("attack", add=parse_damage("-1"))))


def _wear_down(table: Table, cause: Cause, targets: Sequence[Id], wear: Callable[[Attack], Attack], how: str) -> None:
    """A player who keeps her own sheet is told what to write on it."""
    for target in table.fight.each(targets):
        used = next((attack for attack in target.sheet.attacks if attack.name == cause.moment.name), None)
        weapon = used or aiming.melee_weapon(target)
        if weapon is aiming.CALLED:
            table.log(f"own-weapon-{how}", who=target)
        if weapon not in target.sheet.attacks or weapon.natural or weapon.magic or weapon.spell or not weapon.melee:
            continue
        key = f"corroded/{weapon.name}"
        penalty = target.counts.get(key, 0) + 1
        _count(table, target.id, **{key: penalty})
        worn = wear(weapon)
        attacks = tuple(worn if attack is weapon else attack for attack in target.sheet.attacks)
        if penalty >= _DESTROYED_AT:
            edit_sheet(
                table,
                target.id,
                attacks=tuple(attack for attack in attacks if attack is not worn),
                lost=(*target.sheet.lost, weapon.name),
            )
        else:
            edit_sheet(table, target.id, attacks=attacks)
        table.log(
            "weapon-destroyed" if penalty >= _DESTROYED_AT else f"weapon-{how}",
            who=target,
            weapon=Term(weapon.name),
            n=penalty,
        )


def _less(damage: Damage) -> Damage:
    return Damage([Part(damage[0].dice.plus(-1), damage[0].kind), *damage[1:]]) if damage else damage


def regurgitate(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """It may be a trait of the swallower, or an effect of the one who was swallowed."""
    eater = table[cause.source]
    inside = [
        creature.id
        for creature in table.fight.people
        if any(condition.name in _INSIDE and condition.source == eater.id for condition in creature.conditions)
    ]
    from_inside = sum(eater.turn_counts.get(f"from/{who}", 0) for who in inside)
    if eater.gone or not inside or from_inside < _flat(step.amount) or count_this_turn(table, eater.id, "retched", 1):
        return
    if not saving_throws.save(table, eater.id, Save("con", step.dc or 10)):
        for who in inside:
            conditions.end(table, who, lambda condition: condition.name in _INSIDE)
            if not table[who].has(Status.PRONE):
                conditions.give(table, who, Condition(Status.PRONE))


def gorge(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """It drinks what `do` deals, and lets go once it has had `amount` from one victim."""
    for target in targets:
        steps.play(table, cause, step.do, [target])
        key = f"drunk/{target}"
        drunk = table[cause.source].counts.get(key, 0) + cause.dealt.get(target, {}).get("", 0)
        is_sated = drunk >= _flat(step.amount) or table[target].gone
        _count(table, cause.source, **{key: 0 if is_sated else drunk})
        if is_sated:
            conditions.end(table, target, lambda held: (held.name, held.source) == ("attached", cause.source))


def reflect(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    me = table[cause.moment.me]
    face = roll(table, me.id, parse_dice("d6"), say("just", what=Term(cause.origin.feature)), foreseen=False).total
    cause.response.foiled, cause.response.reflected = True, face == 6 and cause.moment.other != me.id
    table.log("reflects" if face == 6 else "shrugs-off", who=me, face=face)


def contest(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in table.fight.each(targets):
        mine = numbers.skill_test(table.fight, table[cause.moment.me], "str")
        if not target.gone and contests.contest(table, mine, numbers.skill_test(table.fight, target, "str")):
            steps.play(table, cause, step.do, [target.id])


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "heads": heads,
    "split": split,
    "corrode": corrode,
    "blunt": blunt,
    "regurgitate": regurgitate,
    "gorge": gorge,
    "reflect": reflect,
    "contest": contest,
}
