"""What a rider, a spell or a trait does, in the few words that a row of the menu has room for.

It tells the usual case. Rare turns of events, exceptions and bookkeeping are left to the whole text.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core import effect
from rules.core.dice import Part, parse_damage
from rules.core.effect import Clause, Effect, Step, Trigger, every_step
from rules.effects.brief_modifiers import brief_modifiers, with_clauses, with_limits
from rules.text.phrase import Phrase, Term, say, terms

_MOST_SAID = 3
_RARE = ("dropped", "failed-by", "slot-at-least")
_OF_THE_TARGET = ("size-at-most", "holding-at-least")  # tests that pick no branch, but only spare some targets
_ROLLED = (effect.SaveStep, effect.AttackStep)
_FELT = (effect.Scaled, effect.FateStep)
# The specials that are told by the message `brief-NAME`, with their amount.
WORDED_SPECIALS = (
    *("pool", "duplicates", "images", "divide", "counterspell", "dispel", "weaken", "interrupt", "wield", "per-step"),
    *("stop-time", "animate", "animate-few", "insect", "dragon", "steed"),
)
# The orders that are told by `brief-order-NAME`, where they are all that a spell does.
WORDED_ORDERS = ("obey", "truthful")
_ONE_DIE = parse_damage("1d6")
_EACH_TURN = {"turn-start", "turn-end", "source-turn-start"}


def dice_words(parts: Iterable[Part]) -> Phrase:
    return say("does-all", parts=[say("dice-of-kind", dice=str(part.dice), kind=Term(part.kind)) for part in parts])


def _is_bookkeeping(step: Step) -> bool:
    if isinstance(step, effect.ApplyStep) and step.effect and any("hitting" in on.on for on in step.effect.triggers):
        return False
    if isinstance(step, effect.ApplyStep | effect.MoveStep) and step.to and step.to.kind == "self":
        return True
    if isinstance(step, effect.SpecialStep) and step.special == "compel" and step.when:
        return True
    return isinstance(step, effect.RemoveStep) or (isinstance(step, effect.ApplyStep) and step.quiet)


def _is_rare(clause: Clause) -> bool:
    return not clause.negated and (clause.test in _RARE or str(clause) in ("hp-at-most 0", "has concentrating"))


def _is_a_branch(step: Step) -> bool:
    return any(clause.test not in _OF_THE_TARGET for clause in step.when)


def _usual(steps: Iterable[Step]) -> list[Step]:
    """Of steps that stand in for each other, the first that is rolled, or else the first."""
    usual = [step for step in steps if not any(map(_is_rare, step.when))]
    if any(isinstance(step, _ROLLED) for step in usual):
        usual = [step for step in usual if not isinstance(step, effect.AreaStep)]
    branches = sorted(filter(_is_a_branch, usual), key=lambda step: not isinstance(step, _ROLLED))
    always = {type(step) for step in usual if not _is_a_branch(step)}
    if not branches or type(branches[0]) in always or (always & set(_ROLLED) and not isinstance(branches[0], _ROLLED)):
        return [step for step in usual if not _is_a_branch(step)]
    return [step for step in usual if step is branches[0] or not _is_a_branch(step)]


def _only_asks(trigger: Trigger) -> bool:
    return all(isinstance(step, effect.ChooseStep) for step in trigger.do)


def _clears_a_mark(trigger: Trigger, trait: Effect) -> bool:
    """A mark that a trait quietly gives and takes is its own bookkeeping, and means nothing to the GM."""
    steps = [step for other in trait.triggers for step in other.do]
    marks = {step.apply for step in steps if isinstance(step, effect.ApplyStep) and step.quiet}
    return any(isinstance(step, effect.RemoveStep) and marks.intersection(step.remove) for step in trigger.do)


def _ends_it(steps: Iterable[Step]) -> bool:
    return any(isinstance(step, effect.RemoveStep) and "this" in step.remove for step in steps)


def _orders(steps: tuple[Step, ...]) -> Iterator[str]:
    """Those that it gives, now or through what it leaves."""
    for step in every_step(steps):
        if isinstance(step, effect.OrderStep):
            yield step.order
        elif isinstance(step, effect.ApplyStep) and step.effect:
            yield from (order for trigger in step.effect.triggers for order in _orders(trigger.do))
            yield from (order for ability in step.effect.grants for order in _orders(ability.do))


def _once(phrases: Iterable[Phrase]) -> list[Phrase]:
    said: list[Phrase] = []
    for phrase in phrases:
        if phrase not in said:
            said.append(phrase)
    return said[:_MOST_SAID]


class Brief(NamedTuple):
    """The numbers of the one who plays the steps."""

    conditions: Collection[str]  # those that a GM knows by name
    dc: int | None = None
    bonus: int | None = None  # of its spell attacks
    size: Callable[[effect.Scaled, Sequence[Part]], Sequence[Part]] = lambda step, dice: dice
    name: str = ""  # of the spell, which a condition of that name would only repeat

    def of(self, steps: Iterable[Step]) -> Phrase | None:
        parts = self._parts(steps)
        return say("does-list", parts=parts) if parts else None

    def of_trait(self, trait: Effect) -> Phrase | None:
        asking = [trigger for trigger in trait.triggers if _only_asks(trigger)]
        triggers = [
            trigger for trigger in trait.triggers if trigger not in asking and not _clears_a_mark(trigger, trait)
        ] or asking
        parts = _once([*brief_modifiers(trait.modifiers), *filter(None, map(self._trigger, triggers))])
        if not parts:
            return None
        told = say("does-several", parts=parts)
        return say("brief-aura", feet=trait.reach, what=told) if trait.reach else told

    def _parts(self, steps: Iterable[Step]) -> list[Phrase]:
        every = list(steps)
        if willing := self._on_the_willing(every):
            return [willing]
        main = _usual(step for step in every if not _is_bookkeeping(step) and not self._only_parts_them(step, every))
        said = _once(with_limits(phrase, step.when) for step in main for phrase in self._step(step))
        by_slot = [step for step in every[:1] if isinstance(step, effect.AreaStep)]
        return said or _once(phrase for step in _usual(every) or by_slot for phrase in self._step(step))

    def _on_the_willing(self, steps: Sequence[Step]) -> Phrase | None:
        """What an ally takes freely and only a foe saves against is told first, and the save after it."""
        match steps:
            case [effect.SaveStep(when=(Clause("foe"),)) as save, effect.GroupStep(when=(Clause("foe"),)) as free]:
                return say("brief-foe-saves", what=self._parts(free.do)[:2], save=self._save_name(save))
        return None

    def _only_parts_them(self, step: Step, among: Sequence[Step]) -> bool:
        """The push of a spell that lifts or encloses is only there to break the links."""
        return isinstance(step, effect.MoveStep) and any(
            getattr(each, "apply", "") == self.name.lower() != "" for each in among
        )

    def _dice(self, step: effect.Scaled, parts: Sequence[Part]) -> list[Phrase]:
        return [dice_words(self.size(step, parts))] if parts else []

    def _amount(self, step: effect.Scaled, quantity: effect.Quantity) -> Phrase:
        if quantity.dice is None:
            return say(f"share-{quantity.share.replace(' ', '-')}")
        return dice_words(self.size(step, [Part(quantity.dice)]))

    def _step(self, step: Step) -> Iterable[Phrase]:
        match step:
            case effect.AttackStep():
                return [self._attack(step)]
            case effect.SaveStep():
                return [self._save(step)]
            case effect.DamageStep():
                return self._dice(step, step.damage)
            case effect.ExtraStep():
                return [say("does-extra", what=self._dice(step, step.extra))]
            case effect.HealStep():
                return [say("does-heal", what=self._amount(step, step.heal))]
            case effect.TempStep():
                return [say("does-temp", what=self._amount(step, step.temp))]
            case effect.ApplyStep():
                return self._apply(step)
            case effect.AreaStep():
                strikes = next(filter(None, map(self._felt, step.area.triggers)), None)
                return strikes or brief_modifiers(step.area.modifiers)
            case effect.ChooseStep():
                return self._choice(step)
            case effect.SpecialStep(special="stop-time") if not step.amount:  # it only counts the turns down
                return []
            case effect.SpecialStep() if step.special in WORDED_SPECIALS:
                return [say(f"brief-{step.special}", n=self._dice(step, step.amount)), *self._parts(step.do)]
            case effect.SpecialStep(special="arm"):
                return [say("brief-weapon", what=dice_words(step.amount))]
            case effect.SpecialStep(special="by-tier"):
                tier = self.size(step, _ONE_DIE)[0].dice.dice[0].number
                return self._parts(step.do[tier - 1 : tier])
            case effect.SpecialStep():
                return [*self._dice(step, [part for part in step.amount if part.kind]), *self._parts(step.do)]
            case effect.RollStep() if not step.do:
                return [dice_words([Part(step.roll)])]
            case effect.RollStep() | effect.GroupStep():
                return self._parts(step.do)
        return _plain(step)

    def _attack(self, step: effect.AttackStep) -> Phrase:
        bonus = self.bonus if step.bonus is None else step.bonus
        if step.attack not in ("melee", "ranged"):
            made: object = Term(step.attack)
        else:
            made = say(f"does-{step.attack}") if bonus is None else say("to-hit", bonus=f"{bonus:+}")
        return say("does-list", parts=[made, *self._dice(step, step.damage), *self._parts(step.hit)[:1]])

    def _save_name(self, step: effect.SaveStep) -> Phrase:
        dc = step.dc or self.dc
        save = say("brief-save" if dc else "brief-save/no-dc", ability=terms(step.save), dc=dc or "")
        return say("brief-plus-damage", save=save) if step.plus_damage else save

    def _failure(self, step: effect.SaveStep) -> list[Phrase]:
        plain = [later for later in step.fail if not _is_bookkeeping(later)]
        orders = [order for order in _orders(step.fail) if order in WORDED_ORDERS]
        if orders and not self._parts(plain):
            return [say(f"brief-order-{orders[0]}")]
        return self._parts(step.fail)

    def _save(self, step: effect.SaveStep) -> Phrase:
        save, dice, failure = self._save_name(step), self._dice(step, step.damage), self._failure(step)
        if dice and len(failure) > 1:
            failure = [phrase for phrase in failure if phrase.id != "brief-each-turn"]
        suffered = say("brief-both", parts=[*dice, *failure[:2]])
        if dice and (step.half or not failure):
            return say("does-list", parts=[suffered, say("does-half" if step.half else "does-negates", save=save)])
        if failure:
            return say("does-or", save=save, what=suffered)
        success = self._parts(step.success)
        if not success and _ends_it(step.success):
            return say("brief-save-ends", save=save)
        return say("brief-on-success", save=save, what=success) if success else save

    def _apply(self, step: effect.ApplyStep) -> list[Phrase]:
        """A condition that no rulebook names is told by what it does."""
        known = [name for name in (step.apply, *step.along) if name in self.conditions]
        if known:
            names = say("brief-conditions", names=terms(known))
            return [say("does-escape", what=names, dc=step.escape.dc) if step.escape and step.escape.dc else names]
        given = step.effect or Effect()
        said = [*filter(None, map(self._by_chance, given.triggers)), *brief_modifiers(given.modifiers)]
        if step.max_hp:
            said.append(say("brief-max-hp", n=f"{step.max_hp:+}"))
        for trigger in given.triggers:
            if (felt := self._felt(trigger)) and _EACH_TURN.issuperset(trigger.on):
                message = "brief-next-turn" if _ends_it(trigger.do) else "brief-each-turn"
                if message == "brief-each-turn" and len(felt) > 1:
                    message = "brief-each-turn/several"
                said.append(with_limits(say(message, what=felt), trigger.when))
            elif felt and (told := self._trigger(trigger)):
                said.append(told)
        if said and given.reach and len(said) > 1:
            return [say("brief-aura", feet=given.reach, what=_once(said))]
        said = said or [phrase for ability in given.grants[:1] for phrase in self._parts(ability.do)]
        if said or step.quiet or step.apply == self.name.lower():
            return said
        return [say("brief-conditions", names=[Term(step.apply)])]

    def _by_chance(self, trigger: Trigger) -> Phrase | None:
        """What a die decides on each turn."""
        if not (_EACH_TURN.issuperset(trigger.on) and trigger.do and isinstance(trigger.do[0], effect.RollStep)):
            return None
        if any(_orders(trigger.do)):
            return say("brief-at-random")
        return say("brief-by-chance", what=parts) if (parts := self._parts(trigger.do)) else None

    def _felt(self, trigger: Trigger) -> list[Phrase]:
        """What it does, if that is dice or a save and no mere bookkeeping."""
        return self._parts(trigger.do) if any(isinstance(step, _FELT) for step in every_step(trigger.do)) else []

    def _trigger(self, trigger: Trigger) -> Phrase | None:
        parts = self._parts(trigger.do)
        events = say("does-either", parts=[say(f"on-{event}") for event in trigger.on])
        return say("labelled", label=with_clauses(events, trigger.when), what=parts) if parts else None

    def _choice(self, step: effect.ChooseStep) -> Iterator[Phrase]:
        """Options that differ only in a word are told by the first, and a few that differ more by their names."""
        doing = [option for option in step.choose if self._parts(option.do)]
        first = self._parts(doing[0].do) if doing else []
        is_rolled = bool(doing) and any(getattr(inner, "damage", None) for inner in _within(doing[0].do))
        if len(doing) == 1 or is_rolled:
            yield from first
        elif save := _shared_save(step):
            yield say("does-list", parts=[_options(step), say("does-negates", save=self._save_name(save))])
        elif first and all(option.name.islower() for option in step.choose):  # types of damage, or abilities
            yield say("brief-or-alike", what=first)
        else:
            yield _options(step)


def _options(step: effect.ChooseStep) -> Phrase:
    if len(step.choose) > _MOST_SAID:
        return say("brief-options", n=len(step.choose))
    return say("does-either", parts=terms(option.name for option in step.choose))


def _shared_save(step: effect.ChooseStep) -> effect.SaveStep | None:
    """The save with which every option begins."""
    firsts = [option.do[0] if option.do else None for option in step.choose]
    saves = [first for first in firsts if isinstance(first, effect.SaveStep) and not first.when]
    return saves[0] if saves and len(saves) == len(firsts) and len({save.save for save in saves}) == 1 else None


def _within(steps: tuple[Step, ...]) -> Iterator[Step]:
    """Every step, with those that its lasting areas play."""
    for step in every_step(steps):
        yield step
        if isinstance(step, effect.AreaStep):
            yield from (inner for trigger in step.area.triggers for inner in every_step(trigger.do))


def _plain(step: Step) -> Iterator[Phrase]:
    """A step that has no dice."""
    match step:
        case effect.DrainStep():
            yield say("does-drain", what=Term(step.score or "max_hp"))
        case effect.RemoveStep():
            if named := [name for name in step.remove if name not in ("this", "spell", "concentrating")]:
                yield say("does-remove", what=terms(named))
        case effect.MoveStep():
            yield say(f"does-{step.move}")
        case effect.SummonStep():
            yield say("does-summon")
        case effect.TransformStep():
            yield say("does-transform")
        case effect.FateStep():
            yield say(f"does-{step.fate}")
        case effect.DeflectStep():
            yield say("does-deflect", n=step.deflect)
        case effect.SoftenStep():
            yield say("does-foil" if step.soften == "all" else "does-soften")
        case effect.UseStep():
            yield say("just", what=Term(step.use))
