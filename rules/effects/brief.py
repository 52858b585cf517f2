"""What an attack's rider or a spell does, in the few words that a row of the menu has room for."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rules.core import effect
from rules.core.dice import Part
from rules.core.effect import Step
from rules.effects.describing import Sizer, describe_effect, describe_steps
from rules.text.phrase import Phrase, Term, say, terms

_RARE = ("dropped", "failed-by", "slot-at-least")


def dice_words(parts: Iterable[Part]) -> Phrase:
    return say("does-all", parts=[say("dice-of-kind", dice=str(part.dice), kind=Term(part.kind)) for part in parts])


def _is_usual(step: Step) -> bool:
    return not any(clause.test in _RARE and not clause.negated for clause in step.when)


class Brief(NamedTuple):
    """The numbers of the one who plays the steps."""

    conditions: Collection[str]  # those that a GM knows by name
    dc: int | None = None
    bonus: int | None = None  # of its spell attacks
    size: Sizer = lambda step, dice: dice

    def of(self, steps: Iterable[Step]) -> Phrase | None:
        """Dice come before what else happens. Each thing is said once."""
        parts: list[Phrase] = []
        for step in filter(_is_usual, steps):
            if (phrase := self._step(step)) and phrase not in parts:
                parts.append(phrase)
        return say("does-list", parts=parts) if parts else None

    def _dice(self, step: effect.Scaled, parts: Sequence[Part]) -> Phrase | str:
        return dice_words(self.size(step, parts)) if parts else ""

    def _step(self, step: Step) -> Phrase | None:
        match step:
            case effect.AttackStep():
                return self._attack(step)
            case effect.SaveStep():
                return self._save(step)
            case effect.DamageStep():
                return say("just", what=self._dice(step, step.damage))
            case effect.ExtraStep():
                return say("does-extra", what=self._dice(step, step.extra))
            case effect.ApplyStep():
                return self._apply(step)
            case effect.AreaStep() if step.area.triggers:
                return say("does-area", what=self.of(step.area.triggers[0].do) or Term(step.area.name))
            case effect.SpecialStep() if step.amount:
                return say("does-list", parts=[self._dice(step, step.amount), self.of(step.do) or ""])
            case effect.RollStep() if not step.do:
                return say("just", what=str(step.roll))
            case effect.RollStep() | effect.SpecialStep() | effect.GroupStep():
                return self.of(step.do)
            case effect.RemindStep():
                return None
        told = describe_steps([step], self.dc, self.size)
        return told if told.args.get("parts") else None

    def _attack(self, step: effect.AttackStep) -> Phrase:
        bonus = self.bonus if step.bonus is None else step.bonus
        if step.attack not in ("melee", "ranged"):
            made: object = Term(step.attack)
        else:
            made = say(f"does-{step.attack}") if bonus is None else say("to-hit", bonus=f"{bonus:+}")
        return say("does-list", parts=[made, self._dice(step, step.damage), self.of(step.hit) or ""])

    def _save(self, step: effect.SaveStep) -> Phrase:
        dc, failure = step.dc or self.dc, self.of(step.fail)
        save = say("brief-save" if dc else "brief-save/no-dc", ability=terms(step.save), dc=dc or "")
        if not step.damage:
            return say("does-or", save=save, what=failure) if failure else save
        outcome = say("does-half" if step.half else "does-negates", save=save)
        return say("does-list", parts=[self._dice(step, step.damage), outcome, failure or ""])

    def _apply(self, step: effect.ApplyStep) -> Phrase | None:
        """A condition that no rulebook names is told by what it does."""
        known = [name for name in (step.apply, *step.along) if name in self.conditions]
        if known:
            names = say("brief-conditions", names=terms(known))
            return say("does-escape", what=names, dc=step.escape.dc) if step.escape and step.escape.dc else names
        if step.effect and (step.effect.modifiers or step.effect.triggers or step.effect.grants):
            return describe_effect(step.effect, self.dc)
        return None if step.quiet else say("brief-conditions", names=[Term(step.apply)])
