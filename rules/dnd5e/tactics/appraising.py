"""The expected outcome of an attack or of a spell's steps, by the same functions that build their rolls."""

from collections.abc import Sequence

from rules.core import effect
from rules.core.dice import Part
from rules.core.effect import Step
from rules.core.fight import Condition, Id, Origin
from rules.core.moment import Called, Cause
from rules.core.odds import TooManyOutcomes
from rules.core.rolls import mods
from rules.dnd5e import aiming, attacks, defences, masteries, numbers, saving_throws, spells, standard, targeting
from rules.dnd5e.book import bearing_on, immune_by
from rules.dnd5e.sheet import Attack, Table
from rules.dnd5e.tactics import ratings
from rules.dnd5e.tactics.kits import profile_of
from rules.dnd5e.tactics.outcome import NOTHING, ROUNDS_AHEAD, USUAL_CHANCE, Outcome, mean
from rules.dnd5e.tactics.studies import FATAL
from rules.dnd5e.vocabulary import Status
from rules.effects import harming, steps, triggers
from rules.effects.modifiers import giving

_DEEPEST = 6
_USUAL_DC = 13
_USUAL_SAVE_BONUS = 2  # of a hero who keeps her own sheet
_USUAL_HP = 30
_ROUNDS_IN_AN_AREA = 1.5
_FOLLOWED_UP = 0.6  # the chance that the next attack is on the same foe
_SPIRIT_PER_SLOT_LEVEL = 6  # the damage that a summoned spirit deals while it lasts
_DUPLICATES = Outcome(exposes=-1.2)
# What is granted for a bonus action is all gain, while an action could have been spent on something else.
_GAIN_BY_TIME = {"bonus": 1.0, "free": 1.0, "action": 0.35}


def of_weapon(table: Table, who: Id, target: Id, weapon: Attack) -> Outcome | None:
    """None if the attack would be refused."""
    fight = table.fight
    if any(aiming.check_target(fight, who, target)) or any(attacks.check_weapon(fight, who, target, weapon)):
        return None
    strike = aiming.with_weapon(fight, who, target, weapon)
    return _Appraiser(table, Cause(who, Origin(weapon.name), strike.moment), target).strike(strike)


def of_casting(table: Table, casting: targeting.Casting, target: Id, *, named: bool) -> Outcome | None:
    """For one of its targets. None if naming that target would be refused."""
    fight, spell = table.fight, casting.spell
    aimed = casting._replace(targets=[target]) if named else casting._replace(at_foe=False)
    is_barred = not spell.ability and giving(bearing_on(fight, "spells", aimed.moment), "none")
    if is_barred or any(targeting.check_targets(fight, aimed)):
        return None
    me, granter = fight[casting.caster], casting.power.granted_by
    dc = spell.dc or numbers.spell_dc(me) or 0
    origin = Origin(spell.name, dc, spell.level or 0, casting.level, spell=not spell.ability, magical=spell.magical)
    if granter and granter.condition and granter.condition.origin:
        origin = granter.condition.origin
    cause = Cause(me.id, origin, casting.moment._replace(source=me.id), dice_times=spells.dice_times(me, spell))
    if targeting.spared_by(fight, casting, target) is not None or steps.is_spared(fight[target], cause):
        return NOTHING
    return _Appraiser(table, cause, target).steps(spells.steps_of(me, spell, casting.level))


class _Appraiser:
    """Follows steps as they would be played on one target, and weighs each branch by its chance."""

    def __init__(self, table: Table, cause: Cause, target: Id, depth: int = 0) -> None:
        self.table, self.fight, self.cause = table, table.fight, cause
        self.me, self.target = table[cause.source], table[target]
        self.threat = profile_of(self.target).kit.threat
        self.depth = depth
        self.stays = 0.5  # the chance that the latest save fails

    def steps(self, played: Sequence[Step]) -> Outcome:
        total = NOTHING
        if self.depth > _DEEPEST:
            return total
        self.depth += 1
        for step in played:
            if step.to is None:
                if steps.applies(self.table, self.cause, step, self.target.id):
                    total = total.plus(self._step(step))
            elif step.to.kind == "self" and steps.applies(self.table, self.cause, step, self.me.id):
                total = total.plus(self._on_its_user(step))
        self.depth -= 1
        return total

    def _on_its_user(self, step: Step) -> Outcome:
        if self.me.id == self.target.id:
            return self._step(step)
        own = _Appraiser(self.table, self.cause, self.me.id, self.depth)
        outcome = own._step(step)
        return Outcome(own=outcome.own - outcome._replace(heals=0).harm(own.threat))

    def _step(self, step: Step) -> Outcome:
        match step:
            case effect.AttackStep():
                return self._attack(step)
            case effect.SaveStep():
                return self._save(step)
            case effect.DamageStep():
                damage = self._damage(step, step.damage)
                return Outcome(damage, damage)
            case effect.HealStep():
                return Outcome(heals=self._amount(step, step.heal))
            case effect.TempStep():
                return Outcome(shields=self._amount(step, step.temp))
            case effect.ApplyStep():
                return self._apply(step)
            case effect.AreaStep():
                return self._area(step)
            case effect.RemoveStep():
                return self._remove(step)
            case effect.FateStep():
                return self._fate(step)
            case effect.ChooseStep():
                return self._choose(step)
            case effect.SummonStep() if step.summon != ("any",):
                return Outcome(own=profile_of(self.me).kit.threat * min(2, mean(step.count)) / 2)
            case effect.UseStep():
                return self._use(step.use)
            case effect.SpecialStep(special="duplicates"):
                return NOTHING if _bears(self.target.conditions, self.cause.origin.feature) else _DUPLICATES
            case effect.SpecialStep(special="pool"):
                return self.steps(step.do)._replace(peak=self._total(step, step.amount))
            case effect.SpecialStep(special="animate-few" | "insect" | "dragon"):
                return Outcome(own=_SPIRIT_PER_SLOT_LEVEL * self.cause.origin.slot)
            case effect.GroupStep() | effect.SpecialStep(special="by-hit-points" | "sweep" | "blast" | "if-unheld"):
                return self.steps(step.do)
        return NOTHING

    # Rolls

    def strike(self, strike: aiming.Strike) -> Outcome:
        try:
            odds = aiming.strike_odds(self.table, strike._replace(called=Called(extra=self._offered_extras(strike))))
        except TooManyOutcomes:
            odds = None
        chance = USUAL_CHANCE if odds is None else float(odds[0])
        printed = sum(mean(part.dice) for part in strike.parts)
        damage = printed * chance if odds is None or odds[1] is None else float(odds[1])
        outcome = Outcome(damage, damage / chance if chance else 0, chance=chance)
        if strike.half_on_a_miss:
            outcome = outcome._replace(damage=damage + (1 - chance) * outcome.peak / 2)
        if strike.mastery:
            outcome = outcome.plus(self._mastery(strike, outcome), chance)
        return outcome.plus(self.steps((*strike.attack.hit, *strike.hit)), chance)

    def _mastery(self, strike: aiming.Strike, blow: Outcome) -> Outcome:
        """What a hit adds. Graze is in the odds already, and Cleave is taken when it comes."""
        if strike.mastery == "vex":
            return Outcome(own=blow.peak * (blow.chance or 0) * (1 - (blow.chance or 0)) * _FOLLOWED_UP)
        if strike.mastery == "sap":  # it spoils one attack of the target's round
            sapped = masteries.trigger_of("sap")
            return NOTHING.plus(self.steps(sapped.do if sapped else ()), 1 / profile_of(self.target).kit.attacks)
        dc = 8 + numbers.proficiency(self.me) + (numbers.attack_modifier(self.me, strike.attack) or 0)
        trigger = masteries.trigger_of(strike.mastery, dc)
        return self.steps(trigger.do)._replace(chance=None) if trigger else NOTHING

    def _offered_extras(self, strike: aiming.Strike) -> list[Part]:
        """Such as a Sneak Attack, which is offered but costs nothing."""
        offers = [
            (listener, listener.trigger)
            for listener in triggers.listeners(self.table, "hitting", self.me.id)
            if listener.trigger and listener.trigger.asks and not (listener.trigger.cost or listener.trigger.uses)
        ]
        if not offers:
            return []
        moment = aiming.with_its_edge(self.fight, strike, aiming.attack_test(self.fight, strike)).moment
        ready = [trigger for listener, trigger in offers if triggers.is_ready(self.table, listener, moment)]
        extras = [step for trigger in ready for step in trigger.do if isinstance(step, effect.ExtraStep)]
        return [part for step in extras for part in step.extra]

    def _attack(self, step: effect.AttackStep) -> Outcome:
        me, name = self.me, self.cause.origin.feature
        if step.attack not in ("melee", "ranged"):
            outcome = self._use(step.attack)
            return outcome.plus(self.steps(step.hit), outcome.chance or 0)
        strike = aiming.Strike(
            me.id,
            self.target.id,
            Attack(name),
            mods=numbers.spell_attack_mods(me) if step.bonus is None else mods((name, step.bonus)),
            parts=steps.scaled(self.table, self.cause, step, step.damage),
            tags=frozenset({step.attack, "by-attack", *self.cause.damage_tags} - {"effect"}),
            cause=self.cause,
            hit=step.hit,
            half_on_a_miss=step.half,
        )
        return self.strike(strike)

    def _use(self, name: str) -> Outcome:
        """One of its own attacks or abilities. The depth limit does not follow it, so it may not use another."""
        me, target = self.me, self.target
        weapon = next((attack for attack in me.sheet.attacks if attack.name.lower() == name.lower()), None)
        spell = next((spell for spell in me.sheet.spells if spell.name == name), None)
        if self.depth > 2 or me.id == target.id:
            return NOTHING
        if weapon and not any(_is_indirect(step) for step in effect.every_step(weapon.hit)):
            return of_weapon(self.table, me.id, target.id, weapon) or NOTHING
        if spell and not (spell.uses or spell.recharge or spell.level) and spell.name != self.cause.origin.feature:
            if any(isinstance(step, effect.UseStep) for step in effect.every_step(spell.do)):
                return NOTHING
            casting = targeting.Casting(me.id, spells.Power(spell), (), 0, at_foe=True)
            return of_casting(self.table, casting, target.id, named=True) or NOTHING
        return NOTHING

    def _save(self, step: effect.SaveStep) -> Outcome:
        dc = step.dc or self.cause.origin.dc or _USUAL_DC
        save = harming.save_for(self.table, self.cause, step, self.target.id, dc)
        succeeds = saving_throws.save_chance(self.fight, self.target.id, save)
        fails = min(1, max(0, (dc - 1 - _USUAL_SAVE_BONUS) / 20)) if succeeds is None else 1 - float(succeeds)
        whole, self.stays = self._damage(step, step.damage), fails
        share = fails + (1 - fails) / 2 if step.half else fails
        if step.half and saving_throws.evades(self.fight, self.target.id, save):
            share = fails / 2
        outcome = Outcome(whole * share, whole, chance=fails)
        return outcome.plus(self.steps(step.fail), fails).plus(self.steps(step.success), 1 - fails)

    # Amounts

    def _total(self, step: effect.Scaled, dice: Sequence[Part]) -> float:
        return sum(mean(part.dice) for part in steps.scaled(self.table, self.cause, step, dice))

    def _damage(self, step: effect.Scaled, dice: Sequence[Part]) -> float:
        total = 0.0
        for part in steps.scaled(self.table, self.cause, step, dice):
            exposed = defences.exposure(self.fight, self.target, part.kind, self.cause.damage_tags)
            if not exposed.immune:
                total += mean(part.dice) * (0.5 if exposed.resist else 1) * (2 if exposed.vulnerable else 1)
        return total

    def _amount(self, step: effect.Scaled, quantity: effect.Quantity) -> float:
        if quantity.dice is None:
            return (self.target.max_hp or _USUAL_HP) if quantity.share == "all" else 0
        return self._total(step, [Part(quantity.dice)])

    def _fate(self, step: effect.FateStep) -> Outcome:
        if step.fate in FATAL:
            return Outcome(damage=self.target.max_hp or _USUAL_HP, peak=self.target.max_hp or _USUAL_HP)
        return Outcome(steadies=step.fate == "stable" and self.target.has(Status.DYING))

    # What lasts

    def _apply(self, step: effect.ApplyStep) -> Outcome:
        names = [name for name in (step.apply, step.kind) if name]
        has_it = not step.stacks and any(mark.name == step.apply for mark in self.target.conditions)
        if has_it or immune_by(self.fight, self.target.id, names, self.me.id, self.cause.damage_tags):
            return NOTHING
        rating = ratings.rate(ratings.effects_of(step, self.target), self.target, self.threat)
        rounds = ratings.rounds_of(step, self.stays)
        outcome = Outcome(hinders=rating.hinders * rounds, exposes=rating.exposes * rounds, shields=max(0, step.max_hp))
        if step.effect is None:
            return outcome
        return outcome.plus(self._each_round(step.effect), rounds).plus(self._gains(step.effect), max(0, rounds - 1))

    def _each_round(self, lasting: effect.Effect) -> Outcome:
        total = NOTHING
        for trigger in lasting.triggers:
            if {"turn-start", "turn-end"} & set(trigger.on) and not trigger.when:
                total = total.plus(self.steps([step for step in trigger.do if not hasattr(step, "remove")]))
        return total._replace(chance=None)

    def _gains(self, lasting: effect.Effect) -> Outcome:
        """What it lets its bearer do to others in each round."""
        gains = [0.0]
        for ability in lasting.grants:
            blows = [
                self._total(step, damage)
                for step in effect.every_step(ability.do)
                if isinstance(step, effect.Scaled) and (damage := getattr(step, "damage", None))
            ]
            gains.append(max(blows, default=0) * _GAIN_BY_TIME.get(ability.time, 0))
        for trigger in lasting.triggers:
            if any(test.test == "has-mine" for test in trigger.when):
                extras = [step for step in trigger.do if isinstance(step, effect.ExtraStep)]
                gains += [self._total(step, step.extra) * profile_of(self.me).kit.attacks for step in extras]
        return Outcome(own=max(gains) * USUAL_CHANCE)

    def _area(self, step: effect.AreaStep) -> Outcome:
        is_spared = step.spares and self.target.side == self.me.side
        if is_spared or _bears(self.me.conditions, self.cause.origin.feature):
            return NOTHING
        return NOTHING.plus(self._each_round(step.area), ROUNDS_AHEAD - 1 if step.follows else _ROUNDS_IN_AN_AREA)

    def _remove(self, step: effect.RemoveStep) -> Outcome:
        if self.target.side != self.me.side:
            return NOTHING
        marks = [mark for mark in self.target.conditions if {mark.name, mark.kind} & set(step.remove)]
        if any(mark.name == Status.CONCENTRATING for mark in marks):
            return Outcome(hinders=1)
        lifted = [part for mark in marks for part in (mark.effect, standard.on(self.target, mark.name))]
        rating = ratings.rate(lifted, self.target, self.threat)
        return NOTHING.plus(Outcome(hinders=-rating.hinders, exposes=-rating.exposes), ROUNDS_AHEAD / 2)

    def _choose(self, step: effect.ChooseStep) -> Outcome:
        sign = -1 if self.target.side == self.me.side else 1
        options = [self.steps(option.do)._replace(choice=option.name) for option in step.choose]
        return max(options, key=lambda outcome: sign * outcome.harm(self.threat) + outcome.own, default=NOTHING)


def _is_indirect(step: Step) -> bool:
    return isinstance(step, effect.UseStep | effect.AttackStep)


def _bears(marks: Sequence[Condition], feature: str) -> bool:
    return any(mark.origin and mark.origin.feature == feature for mark in marks)
