"""The steps that 5e plays in its own way."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.commands import roster
from rules.core import conditions, effect, turns
from rules.core.fight import FOES, Form, Id
from rules.core.frozen import evolve
from rules.core.moment import Cause, Moment
from rules.core.questions import Question
from rules.core.rolls import mods, throw
from rules.core.table import Refused
from rules.dnd5e import aiming, casting, classes, distance, forms, hit_points, numbers, strikes
from rules.dnd5e.book import BOOK
from rules.dnd5e.editions import edition_of
from rules.dnd5e.sheet import Attack, Table, edit_sheet
from rules.dnd5e.specials import SPECIALS
from rules.dnd5e.specials.revised import may_teleport
from rules.dnd5e.vocabulary import Spend, Status
from rules.effects import applying, grounds, harming, steps, triggers
from rules.effects.clauses import holds
from rules.effects.kinds import is_of_kind
from rules.effects.players import COMMON_PLAYERS
from rules.text.matching import fold
from rules.text.phrase import BadInput, Term, say, terms
from rules.zones import links
from rules.zones.board import Spot

Player = Callable[[Table, Cause, Any, Sequence[Id]], None]

_BREAKS_LINKS = 10  # feet
_ANY = ("any",)


def _is_commanded(table: Table, cause: Cause, targets: Sequence[Id]) -> bool:
    """Whether a step is the GM's own doing, and no rider, trigger or blow at one who has just fallen."""
    return cause.rolls_first and not table.depth and not any(table[target].gone for target in targets)


def _following_on(player: Player) -> Player:
    """A step that may be refused, or lead back to itself. One that nobody commanded gives way to what set it off."""

    def play(table: Table, cause: Cause, step: Any, targets: Sequence[Id]) -> None:
        me, name = table[cause.moment.me], Term(cause.origin.feature)
        if table.looping:
            return
        if table.depth >= triggers.DEEPEST:
            table.looping = True
            table.log_secret("triggers-loop", who=me, name=name)
            return
        is_commanded, before, told = _is_commanded(table, cause, targets), table.fight, len(table.facts)
        table.depth += 1
        try:
            player(table, cause, step, targets)
        except (Refused, BadInput) as error:
            if is_commanded:
                raise
            table.set_fight(before)
            del table.facts[told:]
            reason = error.refusal.reason if isinstance(error, Refused) else error.phrase
            table.log_secret("left-to-the-gm", who=me, name=name, text=reason)
        finally:
            table.depth -= 1
        if not table.depth:
            table.looping = False

    return play


def _attack(table: Table, cause: Cause, step: effect.AttackStep, targets: Sequence[Id]) -> None:
    me = table[cause.moment.me]
    if step.attack in ("melee", "ranged"):
        me = table.fight.creatures.get(cause.source, me)
    if not cause.rolls_first:  # a trigger is aimed at its bearer unless it says otherwise
        targets = [target for target in targets if target != me.id]
    weapon = next((attack for attack in me.sheet.attacks if attack.name.lower() == step.attack.lower()), None)
    if step.attack in ("melee", "ranged"):
        made = [_spell_attack(table, cause, step, me.id, target) for target in targets]
    elif weapon:
        strike = casting.aim(table, me.id, weapon, targets, from_afar=_has_its_own_range(cause))
        as_a_weapon = evolve(cause, origin=evolve(cause.origin, spell=False))
        made = [strike._replace(hit=step.hit, miss=step.miss, called=cause.called, cause=as_a_weapon)]
    else:
        table.refuse("not-held", who=me, weapon=Term(step.attack))
        return
    for strike in made:
        strikes.resolve(table, strike)


def _has_its_own_range(cause: Cause) -> bool:
    """Whether it comes of a granted ability that reaches past a link."""
    granted = cause.active.effect.grants if cause.active else ()
    return any(
        ability.name == cause.moment.name and ability.range and ability.range.feet > _BREAKS_LINKS
        for ability in granted
    )


def _spell_attack(table: Table, cause: Cause, step: effect.AttackStep, attacker: Id, target: Id) -> aiming.Strike:
    name = cause.origin.feature
    bonus = numbers.spell_attack_mods(table[attacker]) if step.bonus is None else mods((name, step.bonus))
    has_edge = bool(step.advantage) and holds(BOOK, table.fight, step.advantage, steps.aimed_at(cause, target))
    return aiming.Strike(
        attacker,
        target,
        Attack(name),
        mods=bonus,
        parts=steps.scaled(table, cause, step, step.damage),
        tags=frozenset({step.attack, "by-attack", *cause.damage_tags} - {"effect"}),
        advantage=numbers.because_if(has_edge, name),
        called=cause.called,
        cause=cause,
        hit=step.hit,
        miss=step.miss,
        half_on_a_miss=step.half,
    )


def _drain(table: Table, cause: Cause, step: effect.DrainStep, targets: Sequence[Id]) -> None:
    """A creature whose score falls to 0 dies."""
    if not step.score:
        harming.drain(table, cause, step, targets)
        return
    for target in targets:
        if table[target].gone:
            continue
        amount, sheet = harming.amount_of(table, cause, step, target), table[target].sheet
        amount = min(amount, sheet.abilities.get(step.score, amount))
        lost = sheet.drained.get(step.score, 0) + amount
        table.log("score-drained", who=table[target], score=Term(step.score), n=amount, total=lost)
        if step.score in sheet.abilities:
            scores = sheet.abilities | {step.score: sheet.abilities[step.score] - amount}
            edit_sheet(table, target, abilities=scores)
        edit_sheet(table, target, drained=sheet.drained | {step.score: lost})
        harming.lower_maximum(table, target, 0)
        if table[target].sheet.abilities.get(step.score, 1) <= 0:
            hit_points.die(table, target)


def _move(table: Table, cause: Cause, step: effect.MoveStep, targets: Sequence[Id]) -> None:
    if step.move == "swap":
        grounds.shift(table, cause, targets)
        return
    me = cause.moment.me
    present = [target for target in targets if not table[target].gone]
    if step.move == "teleport":
        present = [target for target in present if may_teleport(table, target)]
    zone = _teleport_goal(table, me, step.feet) if step.move == "teleport" and present else None
    for target in present:
        if step.move == "approach":
            _let_move(table, target)
        elif step.move == "pull":
            puller = me if me != target else cause.source
            if puller == target or puller not in table.fight.creatures:
                continue
            table.log("is-pulled", who=table[target], source=table[puller])
            links.link(table, target, Spot("creature", puller))
            grounds.go_to(table, target, puller)
        elif step.move != "push" or step.feet >= _BREAKS_LINKS:
            table.log(f"moved-{step.move}", who=table[target])
            links.unlink(table, target)
            grounds.go_to(table, target, None)
            if zone:
                links.place(table, target, zone)
                table.log("arrives", who=table[target], zone=zone, n=0)


def _teleport_goal(table: Table, who: Id, feet: int) -> str | None:
    """Beyond 30 feet it may name another zone."""
    fight, here = table.fight, table[who].sheet.zone
    zones = [zone.name for zone in fight.board.zones]
    reached = [
        zone
        for zone in zones
        if zone != here and distance.between(fight, here or zone, zone) <= distance.reach_of(feet)
    ]
    if not reached:
        return None
    goal = table.choose(
        "to", who, say("ask-teleport", who=table[who]), [here or reached[0], *reached], here or reached[0]
    )
    return None if goal == here else goal


def _let_move(table: Table, who: Id) -> None:
    if table.fight.turn == who:
        me = table[who]
        table.put(evolve(me, left=tuple(cost for cost in Spend if cost in (*me.left, Spend.MOVE))))
    elif table.fight.started:
        turns.interrupt(table, who, Spend.MOVE)


def _use(table: Table, cause: Cause, step: effect.UseStep, targets: Sequence[Id]) -> None:
    me = cause.moment.me
    if step.use in ("spell", "cantrip"):
        turns.interrupt(table, me, Spend.ACTION)
    else:
        own = [attack.name for attack in table[me].sheet.attacks] + [spell.name for spell in table[me].sheet.spells]
        name = next((name for name in own if fold(name) == fold(step.use)), step.use)
        casting.use(table, me, name, [target for target in targets if target != me])


def _summon(table: Table, cause: Cause, step: effect.SummonStep, _: Sequence[Id]) -> None:
    me, cause.took_hold = table[cause.moment.me], True
    name = _which(table, cause, "choice", step.summon)
    if not name:
        table.log_secret("add-the-summons", who=me)
        return
    count = throw(table, step.count).total
    if step.summon == _ANY and not name[0].isdigit():
        name = f"{count} {name}"
    entry = (
        {"name": name, **dict(step.changes)}
        if step.summon == _ANY
        else {"from": _of_its_edition(table, cause, name), "name": name, "count": count, **dict(step.changes)}
    )
    if step.stays and count > 0:
        side = table[cause.source].side if cause.source in table.fight.creatures else FOES
        place = {"zone": me.sheet.zone} if me.sheet.zone else {}
        roster.join(table, [roster.read_entry(table, place | entry, side, any_side=True)])
        return
    bond = applying.lasting(table, cause, roster.SUMMONED, me.id)
    if count > 0:
        recruit = roster.read_entry(table, entry, me.side, any_side=True)
        roster.summon(table, recruit, evolve(bond, source=me.id, effect=_UNTIL_ITS_SOURCE_DIES))


def _of_its_edition(table: Table, cause: Cause, name: str) -> str:
    """A monster of the other edition calls up that edition's creatures."""
    source = table.fight.creatures.get(cause.source)
    dated = f"{name} ({source.sheet.edition})" if source and source.sheet.edition else ""
    is_foreign = dated and source and source.sheet.edition != edition_of(table.fight).year
    return dated if is_foreign and table.library.find(table.fight.system, "creature", dated) else name


def _which(table: Table, cause: Cause, question: str, names: Sequence[str]) -> str:
    """One of these bestiary entries, or with `any`, whatever is typed."""
    me = table[cause.moment.me]
    prompt = say("ask-which-creature", who=me, name=Term(cause.origin.feature))
    if tuple(names) == _ANY:
        return table.ask(Question(question, me.id, "text", prompt)) or ""
    return table.choose(question, me.id, prompt, names, names[0], ask=len(names) > 1)


def _transform(table: Table, cause: Cause, step: effect.TransformStep, targets: Sequence[Id]) -> None:
    """To name no form is to go back to one's own."""
    if step not in cause.chosen:
        cause.chosen[step] = _which(table, cause, "form", step.transform)
    name = cause.chosen[step]
    for target in targets:
        me = table[target]
        model = forms.look_up(table, name) if name else None
        if me.sheet.true_form and (model is None or model.entry == me.entry):
            conditions.end(table, target, lambda condition: condition.form is not None)
        elif model is None:
            raise BadInput("needs-form", name=Term(cause.origin.feature))
        elif not me.gone:
            if step.only and not is_of_kind(model, step.only):
                table.refuse(
                    "wrong-kind/form", what=Term(cause.origin.feature), form=Term(model.entry), kinds=terms(step.only)
                )
            if cause.origin.feature.lower() == classes.WILD_SHAPE:
                table.require(forms.check_wild_shape(me, model))
            base = applying.lasting(table, cause, cause.origin.feature.lower(), target)
            form = Form(model.entry, step.keeps_hp, step.keeps_mind)
            is_mute = not (step.keeps_mind or step.keeps_hp or model.sheet.spells)
            changed = evolve(base, form=form, effect=_CASTS_NO_SPELLS if is_mute else None)
            cause.took_hold |= conditions.give(table, target, changed)


def _slay(table: Table, who: Id, by: Id) -> None:
    if triggers.fire(table, "would-die", Moment(who, by)).fate != "survive":
        table.put(evolve(table[who], hp=None if table[who].hp is None else 0))
        hit_points.die(table, who)


def _fate(table: Table, cause: Cause, step: effect.FateStep, targets: Sequence[Id]) -> None:
    for target in targets:
        me = table[target]
        if step.fate in ("survive", "down", "linger"):
            cause.response.fate = cause.response.fate or step.fate
        elif step.fate == "die":
            _slay(table, target, cause.source)
        elif step.fate == "drop" and not me.gone and me.hp != 0:
            table.put(evolve(me, hp=0))
            hit_points.drop(table, target, moment=cause.moment._replace(me=target, other=cause.source))
        elif step.fate == "stable" and (me.has(Status.DYING) or (target in cause.dropped and me.hp == 0)):
            conditions.unmark(table, target, Status.DEAD)
            conditions.mark(table, target, Status.UNCONSCIOUS)
            hit_points.stabilise(table, target)
            table.rules.settle(table, target)
        elif step.fate == "revive" and me.has(Status.DEAD):
            table.put(evolve(me, hp=None if me.hp is None else 1, max_hp=me.max_hp if me.max_hp != 0 else 1))
            hit_points.revive(table, target)
        elif step.fate == "leave" and not me.gone:
            conditions.mark(table, target, Status.FLED)
            table.log("is-sent-away", who=me)
            table.rules.settle(table, target)


def _special(table: Table, cause: Cause, step: effect.SpecialStep, targets: Sequence[Id]) -> None:
    SPECIALS[step.special](table, cause, step, targets)


_CASTS_NO_SPELLS = effect.Effect(modifiers=(effect.Modifier("spells", gives="none"),))
_UNTIL_ITS_SOURCE_DIES = effect.Effect(
    triggers=(effect.Trigger(("source-death",), (effect.RemoveStep(remove=("this",)),)),)
)
PLAYERS: dict[type[effect.Step], Player] = COMMON_PLAYERS | {
    effect.AttackStep: _following_on(_attack),
    effect.DrainStep: _drain,
    effect.MoveStep: _move,
    effect.UseStep: _following_on(_use),
    effect.SummonStep: _following_on(_summon),
    effect.TransformStep: _following_on(_transform),
    effect.FateStep: _fate,
    effect.SpecialStep: _special,
}
