"""What an effect does, in one short line that is made from its data."""

from collections.abc import Callable, Sequence

from rules.core import effect
from rules.core.dice import Part
from rules.core.effect import Clause, Effect, Modifier, Step, Trigger
from rules.text.phrase import Phrase, Term, say, terms

# A step's dice as they stand for one who uses it.
Sizer = Callable[[effect.Scaled, Sequence[Part]], Sequence[Part]]


def _as_written(_: effect.Scaled, dice: Sequence[Part]) -> Sequence[Part]:
    return dice


def describe_clause(clause: Clause) -> Phrase:
    phrase = say(f"when-{clause.test}", words=terms(clause.words))
    if clause.negated:
        phrase = say("clause-not", what=phrase)
    return say(f"clause-{clause.subject}", what=phrase) if clause.subject else phrase


def _if(what: Phrase, when: Sequence[Clause]) -> Phrase:
    return say("does-if", what=what, when=list(map(describe_clause, when))) if when else what


def _dice(parts: Sequence[Part]) -> Phrase:
    return say("does-all", parts=[say("spaced", parts=[str(part.dice), Term(part.kind)]) for part in parts])


def _amount(step: effect.Scaled, quantity: effect.Quantity, size: Sizer) -> object:
    if quantity.dice is None:
        return say(f"share-{quantity.share.replace(' ', '-')}")
    return _dice(size(step, [Part(quantity.dice)]))


def _save(step: effect.SaveStep, dc: int | None, size: Sizer) -> Phrase:
    save = say("does-save", ability=terms(step.save), dc=step.dc or dc or "")
    failure = describe_steps(step.fail, dc, size) if step.fail else ""
    if step.damage:
        halved = say("does-half", save=save) if step.half else say("does-negates", save=save)
        return say("does-list", parts=[_dice(size(step, step.damage)), halved, failure])
    return say("does-or", save=save, what=failure) if failure else save


def _apply(step: effect.ApplyStep, dc: int | None) -> Phrase | None:
    if step.quiet:
        return describe_effect(step.effect, dc) if step.effect else None
    names = say("does-list", parts=terms([step.apply, *step.along]))
    return say("does-escape", what=names, dc=step.escape.dc) if step.escape and step.escape.dc else names


def _describe(step: Step, dc: int | None, size: Sizer) -> Phrase | None:
    match step:
        case effect.AttackStep():
            made = say(f"does-{step.attack}") if step.attack in ("melee", "ranged") else Term(step.attack)
            dice = _dice(size(step, step.damage)) if step.damage else ""
            return say("does-list", parts=[say("spaced", parts=[made, dice]), describe_steps(step.hit, dc, size)])
        case effect.SaveStep():
            return _save(step, dc, size)
        case effect.DamageStep():
            return _dice(size(step, step.damage))
        case effect.ExtraStep():
            return say("does-extra", what=_dice(size(step, step.extra)))
        case effect.HealStep():
            return say("does-heal", what=_amount(step, step.heal, size))
        case effect.TempStep():
            return say("does-temp", what=_amount(step, step.temp, size))
        case effect.DrainStep():
            return say("does-drain", what=Term(step.score or "max_hp"))
        case effect.ApplyStep():
            return _apply(step, dc)
        case effect.AreaStep():
            strikes = [describe_steps(trigger.do, dc, size) for trigger in step.area.triggers[:1]]
            return say("does-area", what=strikes or list(map(describe_modifier, step.area.modifiers)))
        case effect.RemoveStep():
            named = [name for name in step.remove if name not in ("this", "spell")]
            return say("does-remove", what=terms(named)) if named else say("does-end")
        case effect.MoveStep():
            return say(f"does-{step.move}")
        case effect.SummonStep():
            return say("does-summon")
        case effect.TransformStep():
            return say("does-transform")
        case effect.FateStep():
            return say(f"does-{step.fate}")
        case effect.DeflectStep():
            return say("does-deflect", n=step.deflect)
        case effect.SoftenStep():
            return say("does-foil" if step.soften == "all" else "does-soften")
        case effect.ChooseStep():
            return say("does-either", parts=terms(option.name for option in step.choose))
        case effect.UseStep():
            return say("just", what=Term(step.use))
        case effect.RemindStep():
            return say("just", what=step.remind)
        case effect.RollStep() | effect.SpecialStep() | effect.GroupStep():
            return describe_steps(step.do, dc, size)
    return None


def describe_steps(steps: Sequence[Step], dc: int | None = None, size: Sizer = _as_written) -> Phrase:
    """A rare turn of events, such as a save failed by 5 or a higher slot, is left to the full text."""
    parts: list[Phrase] = []
    for step in steps:
        phrase = None if any(map(_is_rare, step.when)) else _describe(step, dc, size)
        if phrase and phrase not in parts:
            parts.append(phrase)
    return say("does-list", parts=parts)


def _is_rare(clause: Clause) -> bool:
    return clause.test in ("dropped", "failed-by", "slot-at-least") and not clause.negated


def describe_modifier(modifier: Modifier) -> Phrase:
    amounts: list[object] = [say(f"gives-{modifier.gives}")] if modifier.gives else []
    amounts += [text if text.startswith("-") else f"+{text}" for text in (str(part.dice) for part in modifier.add)]
    amounts += [say("gives-set", n=number) for number in (modifier.set, modifier.least) if number is not None]
    if modifier.plus:
        amounts.append(say("gives-plus", what=Term(modifier.plus)))
    return _if(say("labelled", label=say(f"stat-{modifier.to}"), what=amounts), modifier.when)


def _describe_trigger(trigger: Trigger, dc: int | None) -> Phrase:
    events = say("does-either", parts=[say(f"on-{event}") for event in trigger.on])
    return say("labelled", label=_if(events, trigger.when), what=describe_steps(trigger.do, dc))


def describe_effect(whole: Effect, dc: int | None = None) -> Phrase:
    parts: list[object] = [say("does-aura", feet=whole.reach)] if whole.reach else []
    parts += map(describe_modifier, whole.modifiers)
    parts += (_describe_trigger(trigger, dc) for trigger in whole.triggers)
    parts += terms(ability.name for ability in whole.grants)
    return say("does-several", parts=parts)
