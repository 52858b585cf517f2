"""Spells that fit no other step."""

from collections.abc import Callable, Sequence

from attrs import evolve

from rules.commands import roster
from rules.core import conditions, health
from rules.core.dice import Damage, parse_damage, parse_dice
from rules.core.effect import ApplyStep, Clause, Effect, Modifier, SaveStep, SpecialStep, Trigger
from rules.core.fight import SIZES, Condition, Id
from rules.core.moment import Cause
from rules.core.rolls import roll, roll_damage
from rules.d20 import d20
from rules.dnd5e import aiming, contests, distance, duplicates, forms, numbers, slots
from rules.dnd5e.book import unseen_because
from rules.dnd5e.sheet import Attack, Table, edit_sheet
from rules.dnd5e.vocabulary import Status
from rules.effects import applying, grounds, harming, steps
from rules.effects.clauses import challenge
from rules.text.phrase import Term, say

_STEP_FEET = 5
_CALMED = "calmed/"
_DELAYED_FROM = 11
# An animated object of each size: how many of the ten it counts as, hit points, AC, attack, damage, Str and Dex.
_OBJECTS = {
    "tiny": (1, 20, 18, 8, "1d4+4", 4, 18),
    "small": (1, 25, 16, 6, "1d8+2", 6, 14),
    "medium": (2, 40, 13, 5, "2d6+1", 10, 12),
    "large": (4, 50, 10, 6, "2d10+2", 14, 10),
    "huge": (8, 80, 10, 8, "2d12+4", 18, 6),
}


def _number(table: Table, cause: Cause, step: SpecialStep) -> int:
    """The step's `amount`, where that has no dice."""
    return sum(part.dice.flat for part in steps.scaled(table, cause, step, step.amount))


def _rolled(table: Table, cause: Cause, who: Id, dice: str) -> int:
    return roll(table, who, parse_dice(dice), say("just", what=Term(cause.origin.feature)), foreseen=False).total


def _own_condition(cause: Cause) -> Condition | None:
    """The condition or the lasting area whose trigger this is."""
    return cause.active.condition if cause.active else None


def _rewrite(table: Table, who: Id, change: Callable[[Condition], Condition]) -> None:
    """Change conditions where they are, so that none begins or ends."""
    table.put(evolve(table[who], conditions=tuple(map(change, table[who].conditions))))


def _count_up(table: Table, cause: Cause, amount: int) -> None:
    """A spell keeps its count in the level of what it has left on its caster."""

    def counted(condition: Condition) -> Condition:
        is_its_own = condition.source == cause.source and condition.origin == cause.origin
        return evolve(condition, level=condition.level + amount) if is_its_own else condition

    _rewrite(table, cause.source, counted)


# Stopping spells


def _overcomes(table: Table, cause: Cause, level: int) -> bool:
    """A spell no higher than the slot yields at once; a higher one, to a check against 10 plus its level."""
    if level <= cause.origin.slot:
        return True
    caster = table[cause.source]
    test = numbers.skill_test(table.fight, caster, caster.sheet.spellcasting or "int")
    outcome = d20.roll_d20(table, test._replace(label=say("with-dc", what=test.label, dc=10 + level)), "save")
    d20.tell_save(table, test, outcome, 10 + level, outcome.reaches(10 + level))
    return outcome.reaches(10 + level)


def counterspell(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Cast by hand, it has no spell before it to stop."""
    if cause.active is not None and cause.active.spell is not None:
        cause.response.foiled |= _overcomes(table, cause, cause.moment.level or 0)


def dispel(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Each spell on the target ends. One that is then on nobody needs no more concentration."""
    for target in targets:
        spells = [condition for condition in table[target].conditions if condition.origin and condition.origin.spell]
        castings = {(mark.source, mark.origin.feature): mark.origin.slot for mark in spells if mark.origin}
        if not castings:
            table.log("nothing-to-dispel", who=table[target])
        for (caster, name), slot in castings.items():
            if _overcomes(table, cause, slot):
                ending = [
                    mark for mark in spells if mark.origin and (mark.source, mark.origin.feature) == (caster, name)
                ]
                conditions.end(table, target, ending.__contains__)
                _let_go(table, caster, name)


def _let_go(table: Table, caster: Id, spell: str) -> None:
    holds_any = any(mark.by == caster for creature in table.fight.people for mark in creature.conditions)
    if caster in table.fight.creatures and table[caster].sheet.concentration == spell and not holds_any:
        conditions.end_named(table, caster, Status.CONCENTRATING)


def delay(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """A spell that waits gives back its slot, which the next turn spends whether it is completed or wasted."""
    me, name, slot = table[cause.moment.me], cause.moment.name, cause.moment.level or 0
    waiting = [mark for mark in me.conditions if mark.name == "delayed" and mark.kind == name]
    if waiting:
        table.put(conditions.without(me, waiting.__contains__))
        return
    own = next((spell for spell in me.sheet.spells if spell.name == name), None)
    time = own.time if own else (table.library.find("5e", "spell", name) or {}).get("time")
    if time != "action" or (face := _rolled(table, cause, me.id, "d20")) < _DELAYED_FROM:
        return
    cause.response.foiled = True
    table.log("spell-delayed", face=face, name=Term(name), who=me)
    if own and own.uses:
        edit_sheet(table, me.id, used=me.sheet.used | {own.supply or name: slots.times_used(me, own) - 1})
    elif used := me.sheet.slots_used.get(str(slot)):
        edit_sheet(table, me.id, slots_used=me.sheet.slots_used | {str(slot): used - 1})
    wasted = Effect(triggers=(Trigger(("expires",), (SpecialStep(special="waste"),)),))
    ends = conditions.until(table.fight, "end", me.id)
    conditions.give(table, me.id, Condition("delayed", ends, level=slot + 1, effect=wasted, kind=name, quiet=True))


def waste(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    waiting = _own_condition(cause)
    for spell in table[cause.moment.me].sheet.spells:
        if waiting and spell.name == waiting.kind:
            slots.use_supply(table, cause.moment.me, spell, waiting.level - 1)


# Hit points


def pool(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The dice are so many hit points of creatures, spent on the weakest first. The unconscious are passed over."""
    awake = [creature for creature in table.fight.each(targets) if creature.standing]
    if not awake:
        return
    left = sum(
        amount
        for amount, _ in roll_damage(table, cause.source, steps.scaled(table, cause, step, step.amount), message="pool")
    )
    for creature in sorted(awake, key=lambda creature: creature.hp or 0):
        hp = creature.hp
        if hp is None:
            hp = table.number("hp", creature.id, say("ask-hit-points", who=creature))
        if hp is None or hp > left:
            table.log("is-unaffected", who=creature, name=Term(cause.origin.feature))
        else:
            left -= hp
            steps.play(table, cause, step.do, [creature.id])


def by_hit_points(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Its steps test hit points, so a player who keeps her own sheet is asked for hers."""
    for target in table.fight.each(targets):
        if target.hp is None:
            table.put(evolve(target, hp=table.number("hp", target.id, say("ask-hit-points", who=target))))
        told = len(table.facts)
        steps.play(table, cause, step.do, [target.id])
        if target.hp is None:
            table.put(evolve(table[target.id], hp=None))
        if len(table.facts) == told:
            table.log("is-unaffected", who=target, name=Term(cause.origin.feature))


def divide(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Healing that is shared out. The shares are asked for only if there is not enough for all."""
    left = _number(table, cause, step)
    wounds = {
        target.id: target.damage_taken if target.hp is None else (target.max_hp or 0) - target.hp
        for target in table.fight.each(targets)
    }
    is_short = sum(wounds.values()) > left
    for target, wound in wounds.items():
        share = min(wound, left)
        if is_short and share:
            stated = table.number("hp", cause.source, say("ask-share", n=left, who=table[target]), str(share))
            share = share if stated is None else max(0, min(stated, share))
        if share:
            health.heal(table, target, share, tags=cause.damage_tags)
        left -= share


def fade(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Ruling: temporary hit points are the spell's, and go with it, if they are no more than it could have given."""
    for target in table.fight.each(targets):
        if target.temp_hp <= _number(table, cause, step):
            table.put(evolve(target, temp_hp=0))


def share(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The effect's source takes as much as its bearer has."""
    if cause.moment.amount and not table[cause.source].gone:
        health.hurt(table, cause.source, [(cause.moment.amount, "")], by=cause.moment.other or None, tags=["effect"])


def wither(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The maximum falls by the damage just dealt, but a spell that leaves 1 hit point leaves room for it."""
    for target in table.fight.each(targets):
        dealt = cause.dealt.get(target.id, {}).get("", 0)
        if lost := dealt if target.max_hp is None else min(dealt, target.max_hp - 1):
            harming.lower_maximum(table, target.id, lost)


# Bodies and minds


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
        place = SIZES.index(target.size) + _number(table, cause, step)
        table.put(evolve(target, size=SIZES[max(0, min(place, len(SIZES) - 1))]))


def form_limit(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The form's challenge is at most the target's own, or its level. With `amount` it is that, and Large at most."""
    fixed = _number(table, cause, step)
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


def suppress(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Charm and fear are set aside under another name, where their time still runs and their effect does not."""
    feelings = (Status.CHARMED, Status.FRIGHTENED)

    def set_aside(condition: Condition) -> Condition:
        if condition.name not in feelings and condition.part_of not in feelings:
            return condition
        kept = ApplyStep(apply=condition.name, effect=condition.effect)
        whole = _CALMED + condition.part_of if condition.part_of in feelings else condition.part_of
        dormant = Effect(triggers=(Trigger((), (kept,)),))
        return evolve(condition, name=_CALMED + condition.name, part_of=whole, effect=dormant, quiet=True)

    for target in targets:
        _rewrite(table, target, set_aside)


def resume(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    def taken_up(condition: Condition) -> Condition:
        kept = condition.effect.triggers[0].do[0] if condition.name.startswith(_CALMED) and condition.effect else None
        if not isinstance(kept, ApplyStep):
            return condition
        whole = condition.part_of.removeprefix(_CALMED)
        return evolve(condition, name=kept.apply, part_of=whole, effect=kept.effect, quiet=False)

    for target in targets:
        _rewrite(table, target, taken_up)
        table.rules.settle(table, target)


def three_of_a_kind(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """One more Constitution save. Three successes end the condition; three failures play `do`, and are the last."""
    who, course = cause.moment.me, _own_condition(cause)
    if course is None:
        return
    marks = [mark.kind for mark in table[who].conditions if (mark.part_of, mark.source) == (course.name, course.source)]
    if marks.count("failed") >= 3:
        return
    save = harming.save_for(table, cause, SaveStep(save=("con",)), who, harming.dc_of(table, cause, None))
    marks.append("made" if table.rules.save(table, who, save) else "failed")
    mark = Condition("counted", source=course.source, part_of=course.name, quiet=True, kind=marks[-1])
    table.put(conditions.bearing(table[who], mark))
    successes, failures = marks.count("made"), marks.count("failed")
    table.log("save-count", who=table[who], name=Term(cause.origin.feature), successes=successes, failures=failures)
    if successes == 3:
        conditions.end_this(table, who, course)
    elif failures == 3:
        steps.play(table, cause, step.do, [who])


def if_out_of_sight(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Zones do not say what blocks the view, so the GM is asked once the bearer is no longer Near the source."""
    me, source = table[cause.moment.me], table[cause.source]
    is_far = distance.dashes(table.fight, me.id, source.id) > 0
    prompt = say("ask-out-of-sight", who=me, source=source)
    if unseen_because(table.fight, me.id, source.id) or (is_far and table.confirm("unseen", None, prompt)):
        steps.play(table, cause, step.do, [me.id])


def will_contest(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The casting ability against Strength."""
    caster = table[cause.source]
    for target in table.fight.each(targets):
        mine = numbers.skill_test(table.fight, caster, caster.sheet.spellcasting or "int")
        if contests.contest(table, mine, numbers.skill_test(table.fight, target, "str")):
            steps.play(table, cause, step.do, [target.id])


# Lasting areas


def count(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    _count_up(table, cause, 1)


def detonate(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """An area that has ended bursts on those who were in it, with one more die for each `count`."""
    area = _own_condition(cause)
    if area is None or area.ground is None:
        return
    zone, present = area.ground.zone, (creature for creature in table.fight.people if not creature.gone)
    inside = [creature.id for creature in present if creature.id in area.ground.inside and creature.sheet.zone == zone]
    levels = cause.origin.slot - cause.origin.level + area.level - 1
    dice = Damage(steps.sized(step, step.amount, 1, levels, 0))
    cause.rolls_first = True
    steps.play(table, cause, [SaveStep(save=("dex",), damage=dice, half=True)], inside)


def spend(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The spell ends when it has dealt `amount` in all."""
    area, dealt = _own_condition(cause), sum(damage.get("", 0) for damage in cause.dealt.values())
    _count_up(table, cause, dealt)
    if area and area.level - 1 + dealt >= _number(table, cause, step):
        applying.end_casting(table, cause.source, cause.origin.feature)


def per_step(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """Damage for every 5 feet. Zones have no feet, so the GM is asked."""
    for target in targets:
        prompt = say("ask-feet", who=table[target], name=Term(cause.origin.feature))
        feet = table.number("feet", target, prompt, str(_STEP_FEET))
        if times := min(100, 1 if feet is None else max(0, feet) // _STEP_FEET):
            amounts = roll_damage(table, cause.source, steps.sized(step, step.amount, times, 0, 0))
            harming.deal(table, cause, target, amounts, cause.damage_tags)


def break_out(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """The targets are no longer in this spell's area."""
    for lasting in list(grounds.lasting_areas(table.fight)):
        if (lasting.holder.id, lasting.name) == (cause.source, cause.origin.feature):
            for target in targets:
                grounds.leave(table, target, lasting)


def drift(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    table.log_secret("area-drifts", name=Term(cause.origin.feature), who=table[cause.source])


# Whom a spell takes, and whom it brings


def one_of(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    prompt = say("ask-choice", who=table[cause.source], name=Term(cause.origin.feature))
    names = {table[target].name: target for target in targets}
    if names:
        name = table.choose("choice", cause.source, prompt, list(names), next(iter(names)), ask=len(names) > 1)
        steps.play(table, cause, step.do, [names[name]])


def with_caster(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    steps.play(table, cause, step.do, list(dict.fromkeys([*targets, cause.source])))


def conjure(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    n, name = _number(table, cause, step), Term(cause.origin.feature)
    table.log("may-conjure", name=name, n=n, twice=2 * n, four_times=4 * n, eight_times=8 * n)


def animate(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """As many objects of one size as `amount` allows."""
    caster = table[cause.source]
    prompt = say("ask-choice", who=caster, name=Term(cause.origin.feature))
    size = table.choose("choice", caster.id, prompt, list(_OBJECTS), "tiny")
    weight, hp, ac, bonus, damage, strength, dexterity = _OBJECTS[size]
    entry = {
        "name": "Animated Object",
        "count": _number(table, cause, step) // weight,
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


def stop_time(table: Table, cause: Cause, step: SpecialStep, targets: Sequence[Id]) -> None:
    """At the casting it rolls the turns. As each turn ends it gives the next, until none is left."""
    me, stopped = table[cause.source], _own_condition(cause)
    if stopped is None:
        turns = _rolled(table, cause, me.id, str(step.amount))
        _count_up(table, cause, turns)
        table.log("turns-left", name=Term(cause.origin.feature), who=me, n=turns)
    elif stopped.level > 1:
        table.put(evolve(me, acted=me.acted - 1))
        _count_up(table, cause, -1)
        table.log("turns-left", name=Term(cause.origin.feature), who=me, n=stopped.level - 1)
    else:
        conditions.end_this(table, me.id, stopped)


SPECIALS: dict[str, Callable[[Table, Cause, SpecialStep, Sequence[Id]], None]] = {
    "duplicates": duplicates.make,
    "counterspell": counterspell,
    "dispel": dispel,
    "pool": pool,
    "delay": delay,
    "waste": waste,
    "by-hit-points": by_hit_points,
    "divide": divide,
    "fade": fade,
    "share": share,
    "wither": wither,
    "arm": arm,
    "unarm": unarm,
    "resize": resize,
    "form-limit": form_limit,
    "revert": revert,
    "feeblemind": feeblemind,
    "suppress": suppress,
    "resume": resume,
    "three-of-a-kind": three_of_a_kind,
    "if-out-of-sight": if_out_of_sight,
    "will-contest": will_contest,
    "count": count,
    "detonate": detonate,
    "spend": spend,
    "per-step": per_step,
    "break-out": break_out,
    "drift": drift,
    "one-of": one_of,
    "with-caster": with_caster,
    "conjure": conjure,
    "animate": animate,
    "stop-time": stop_time,
}
