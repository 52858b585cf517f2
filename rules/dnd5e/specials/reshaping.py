"""Spells that change a body or a weapon, or bring new creatures."""

from collections.abc import Callable, Sequence

from rules.commands import roster
from rules.core import conditions
from rules.core.dice import Damage, parse_damage
from rules.core.effect import ApplyStep, Clause, Effect, Modifier, SpecialStep
from rules.core.fight import SIZES, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause
from rules.dnd5e import aiming, duplicates, forms, numbers
from rules.dnd5e.sheet import Attack, Creature, Table, edit_sheet
from rules.dnd5e.specials.tallies import stated_number
from rules.effects import applying, steps
from rules.effects.clauses import challenge
from rules.text.phrase import Term, say

_LEAST_CHALLENGE = 1 / 4  # at which a conjured creature is counted
# An animated object of each size: how many of the ten it counts as, hit points, AC, attack, damage, Str and Dex.
_OBJECTS = {
    "tiny": (1, 20, 18, 8, "1d4+4", 4, 18),
    "small": (1, 25, 16, 6, "1d8+2", 6, 14),
    "medium": (2, 40, 13, 5, "2d6+1", 10, 12),
    "large": (4, 50, 10, 6, "2d10+2", 14, 10),
    "huge": (8, 80, 10, 8, "2d12+4", 18, 6),
}


def arm(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """An attack of the spell's name. With `modifier` it uses the casting ability; otherwise it is a +1 natural one."""
    for target in table.fight.each(targets):
        if aiming.fallback_weapon(target) is aiming.CALLED:  # the player calls its numbers, as those of any attack
            continue
        attack = Attack(cause.origin.feature, base=step.amount, natural=True, magic=1)
        if step.modifier:
            bonus = numbers.proficiency(target) + numbers.casting_modifier(target)
            parts = steps.sized(step, step.amount, 1, 0, numbers.casting_modifier(target))
            attack = Attack(cause.origin.feature, bonus, Damage(parts))
        others = (other for other in target.sheet.attacks if other.name != attack.name)
        edit_sheet(table, target.id, attacks=(attack, *others))


def unarm(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in table.fight.each(targets):
        kept = tuple(attack for attack in target.sheet.attacks if attack.name != cause.origin.feature)
        edit_sheet(table, target.id, attacks=kept)


def resize(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in table.fight.each(targets):
        place = SIZES.index(target.size) + stated_number(table, cause, step)
        table.put(evolve(target, size=SIZES[max(0, min(place, len(SIZES) - 1))]))


def form_limit(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The form's challenge is at most the target's own, or its level. With `amount` it is that, and Large at most."""
    fixed = stated_number(table, cause, step)
    for target in table.fight.each(targets):
        limit = fixed or (challenge(target) if target.cr else target.sheet.level or None)
        for form in (condition.form for condition in target.conditions if condition.form):
            model = forms.look_up(table, form.name)
            too_large = fixed and SIZES.index(model.size) > SIZES.index("large")
            if limit is not None and (challenge(model) > limit or too_large):
                name, most = Term(cause.origin.feature), fixed or target.cr or limit
                table.refuse("wrong-kind/challenge", form=Term(model.entry), what=name, n=most)


def revert(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    for target in targets:
        conditions.end(table, target, lambda condition: condition.form is not None)


def feeblemind(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Intelligence and Charisma count as 1. The sheet keeps its scores, so that a cure has nothing to restore."""
    for target in table.fight.each(targets):
        modifiers = [Modifier("spells", "none")]
        for ability in ("int", "cha"):
            loss = parse_damage(str(-5 - numbers.modifier(target, ability)))
            modifiers += [Modifier(stat, add=loss, when=(Clause("ability", (ability,)),)) for stat in ("save", "check")]
        given = ApplyStep(apply="feeblemind", effect=Effect(modifiers=tuple(modifiers)))
        steps.play(table, cause, [given], [target.id])


def conjure(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    n, name = stated_number(table, cause, step), Term(cause.origin.feature)
    table.log("may-conjure", name=name, n=n, twice=2 * n, four_times=4 * n, eight_times=8 * n)


def _just_summoned(table: Table, cause: Cause) -> list[Creature]:
    return [
        creature
        for creature in table.fight.people
        if creature.summoner == cause.source
        and any(mark.name == roster.SUMMONED and mark.origin == cause.origin for mark in creature.conditions)
    ]


def summon_limit(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Their challenges add up to `amount` at most, and none is above `dc`. Without `dc`, only one comes."""
    summoned, what = _just_summoned(table, cause), Term(cause.origin.feature)
    if not summoned:
        return
    first, total = summoned[0], stated_number(table, cause, step)
    highest = step.dc or total
    if challenge(first) > highest:
        table.refuse("wrong-kind/too-strong", what=what, form=Term(first.entry), n=highest, cr=first.cr)
    most = int(total / max(challenge(first), _LEAST_CHALLENGE)) if step.dc else 1
    if len(summoned) > most:
        table.refuse("wrong-kind/too-many", what=what, form=Term(first.entry), n=most)


def animate(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """As many objects of one size as `amount` allows."""
    caster = table[cause.source]
    prompt = say("ask-choice", who=caster, name=Term(cause.origin.feature))
    size = table.choose("choice", caster.id, prompt, list(_OBJECTS), "tiny")
    weight, hp, ac, bonus, damage, strength, dexterity = _OBJECTS[size]
    entry = {
        "name": "Animated Object",
        "count": stated_number(table, cause, step) // weight,
        "group": cause.origin.feature,
        "type": "construct",
        "size": size,
        "hp": hp,
        "ac": ac,
        "abilities": {"str": strength, "dex": dexterity, "con": 10, "int": 3, "wis": 3, "cha": 1},
        "traits": ["blindsight"],
        "attacks": [{"name": "Slam", "bonus": bonus, "damage": f"{damage} bludgeoning", "natural": True}],
    }
    cause.took_hold = True
    bond = applying.lasting(table, cause, roster.SUMMONED, caster.id)
    roster.summon(table, roster.read_entry(table, entry, caster.side), bond)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "duplicates": duplicates.make,
    "arm": arm,
    "unarm": unarm,
    "resize": resize,
    "form-limit": form_limit,
    "revert": revert,
    "feeblemind": feeblemind,
    "conjure": conjure,
    "summon-limit": summon_limit,
    "animate": animate,
}
