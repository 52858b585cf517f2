"""Casting a spell or using an ability: by action, by reaction, or as a legendary action."""

from collections.abc import Sequence
from itertools import zip_longest

from rules.core import conditions, health, turns
from rules.core.dice import Dice, Part
from rules.core.effect import ApplyStep, AttackStep, MoveStep, Trigger, every_step
from rules.core.fight import Id, Origin
from rules.core.frozen import evolve
from rules.core.moment import Active, Called, Cause, Moment
from rules.core.table import check_left
from rules.dnd5e import aiming, areas, attacks, economy, multiattack, numbers, saving_throws, slots, spells, strikes
from rules.dnd5e.book import BOOK, bearing_on, has_modifiers, is_within, unseen_because
from rules.dnd5e.classes import BONUS_AND_SLOT
from rules.dnd5e.editions import edition_of, rules_for
from rules.dnd5e.sheet import Attack, Creature, Fight, Legendary, Spell, Table, edit_sheet, edit_turn
from rules.dnd5e.spells import Power
from rules.dnd5e.targeting import Casting, aimed_at, check_targets, spared_by
from rules.dnd5e.unplayed import is_left_to_the_gm
from rules.dnd5e.vocabulary import ABILITIES, Spend, Status
from rules.effects import steps, triggers
from rules.effects.modifiers import anywhere, giving
from rules.text.matching import nearest
from rules.text.phrase import BadInput, Term, say
from rules.zones import links
from rules.zones.board import Spot

_COUNTERED_FROM = 60  # feet
_SHIELD_BONUS = 5
_BONUS_COSTS, _SLOT_COSTS = ("bonus", BONUS_AND_SLOT), ("slot", BONUS_AND_SLOT)


def _find(table: Table, who: Id, name: str, level: int | None) -> Power:
    """A hero may cast any spell. Naming a level casts anew one that could be used again."""
    me = table[who]
    power = spells.find(table.fight, who, table.library, name, anew=level is not None)
    power = power or spells.find(table.fight, who, table.library, name)
    if power is None:
        return Power(_new_spell(table, me, name))
    if not power.granted_by and not me.in_party and me.sheet.spells and power.spell not in me.sheet.spells:
        table.refuse("unknown-spell", who=me, spell=Term(name))
    return power


def _new_spell(table: Table, me: Creature, name: str) -> Spell:
    """The GM says once what it does. With nobody to ask, it is refused; overruled, it does nothing."""
    meant = nearest(name, table.library.names(table.fight.system, "spell"), 0.75)
    hint = say("perhaps", name=Term(meant)) if meant else ""
    if table.purpose != "play":
        table.forewarn("a-new-spell", hint=hint)
        return Spell(name=name)
    if not table.confirm("new", None, say("ask-new-spell", spell=name, hint=hint), default=not meant):
        table.refuse("unknown-spell/new", spell=name, hint=hint)
        return Spell(name=name, outside_fights=True)
    does = table.choose("does", None, say("ask-what-it-does", spell=name), ("attack", "save", "neither"), "neither")
    spell = Spell(name=name, attack="ranged" if does == "attack" else "", called=does != "neither")
    if does == "save":
        ability = table.choose("ability", None, say("ask-which-save", spell=name), ABILITIES, "dex")
        spell = evolve(spell, save=ability, half=table.confirm("halves", None, say("ask-halves"), default=True))
    return evolve(spell, concentration=table.confirm("concentration", None, say("ask-concentration", spell=name)))


def _prepare(table: Table, caster: Id, power: Power, targets: Sequence[Id], level: int | None = None) -> Casting:
    me, spell = table[caster], power.spell
    lasting = power.granted_by.condition if power.granted_by else None
    if level is not None and level < (spell.level or 0):
        raise BadInput("level-too-low", spell=Term(spell.name), level=spell.level)
    at_foe = any(table[target].side != me.side for target in targets)
    casting = Casting(caster, power, targets, slots.lowest(me, spell) if level is None else level, at_foe=at_foe)
    if lasting and lasting.origin:
        casting = casting._replace(level=lasting.origin.slot)
    elif level is None and casting.level != slots.usual_level(spell):
        # A higher slot is the caster's to offer, so it is never spent unasked.
        prompt = say("ask-upcast", who=me, level=casting.level)
        if table.purpose == "play" and not table.confirm("upcast", caster, prompt, default=True):
            casting = casting._replace(level=slots.usual_level(spell))
    may_be_barred = not spell.ability and has_modifiers(table.fight, caster, "spells")
    if may_be_barred and (bars := giving(bearing_on(table.fight, "spells", casting.moment), "none")):
        table.refuse("cannot-act/cast", who=me, name=Term(bars[0]))
    table.require(slots.check_supply(me, spell, casting.level))
    table.require(check_targets(table.fight, casting))
    return casting


def _check_one_spell(table: Table, me: Creature, spell: Spell, cost: str) -> None:
    """A turn with a bonus-action spell has room only for a cantrip that takes an action."""
    turn, is_cantrip = me.sheet.turn, spell.level == 0 and cost == "action"
    if spell.ability or spell.level is None:
        return
    if (turn.cast_with_bonus and not is_cantrip) or (cost == "bonus" and turn.cast_above_cantrip):
        table.refuse("one-spell", who=me)


def would_surge_into_magic(me: Creature, spell: Spell) -> bool:
    """Of two actions, either may be taken as the Action Surge, so only a second spell is barred."""
    is_second = me.sheet.turn.cast_with_action and Spend.ACTION not in me.left and not spell.ability
    return is_second and not rules_for(me).surges_into_magic


def cast(
    table: Table,
    caster: Id,
    spell: str,
    targets: Sequence[Id] = (),
    level: int | None = None,
    using: str | None = None,
    countered: bool = False,
    advantage: bool = False,
    disadvantage: bool = False,
    mod: Dice | None = None,
    extra: Sequence[Part] = (),
) -> None:
    power, me = _find(table, caster, spell, level), table[caster]
    known = power.spell
    cost = using or known.time
    if cost == "free" and any(deed.does == known.name for deed in me.sheet.legendary_actions):
        table.refuse("no-legendary/only", what=Term(known.name))
    in_multiattack = cost == "action" and multiattack.goes_on_with(me, known.name)
    if cost != "free" and not in_multiattack:
        economy.check(table, caster, Spend(cost))
    if cost == "action" and not in_multiattack and would_surge_into_magic(me, known):
        table.refuse("no-action/magic", who=me)
    _check_one_spell(table, me, known, cost)
    casting = _prepare(table, caster, power, targets, level)
    if in_multiattack:
        multiattack.record(table, caster, [*me.sheet.turn.attacks, known.name])
    elif cost != "free":
        economy.pay(table, caster, Spend(cost))
        if cost == "action" and multiattack.is_part(me, known.name):
            multiattack.record(table, caster, [known.name])
    if not known.ability:
        _note_the_casting(table, caster, known, cost)
    perform(table, casting._replace(called=Called(advantage, disadvantage, mod, extra)), countered=countered)


def _note_the_casting(table: Table, caster: Id, spell: Spell, cost: str) -> None:
    if edition_of(table.fight).one_slot_a_turn:
        if cost == "action":
            edit_turn(table, caster, cast_with_action=True)
    elif cost == "bonus" and spell.level is not None:
        edit_turn(table, caster, cast_with_bonus=True)
    elif spell.level:
        edit_turn(table, caster, cast_above_cantrip=True)
    if cost == "action" and (foes := numbers.linked_foes(table.fight, caster)):
        edit_sheet(table, caster, openings=tuple(foe.id for foe in foes))
        table.forewarn("leaves-opening", foes=foes)
        table.log("opening-left", who=table[caster], foes=foes)


def _remember(table: Table, casting: Casting) -> None:
    """What a hero has cast is on her list from then on."""
    me, spell = table[casting.caster], casting.spell
    is_new = all(spell.name != known.name for known in me.sheet.spells) and not casting.power.granted_by
    if me.in_party and is_new and not me.sheet.true_form and spell != Spell(name=spell.name, outside_fights=True):
        edit_sheet(table, me.id, spells=(*me.sheet.spells, spell))


def _is_countered(table: Table, casting: Casting) -> bool:
    fight, caster = table.fight, casting.caster
    if "sees-cast" not in anywhere(fight, BOOK).events:
        return False
    able = (foe.id for foe in fight.foes_of(caster) if foe.sheet.spells or foe.effects)
    return any(
        triggers.fire(table, "sees-cast", casting.moment._replace(me=foe, other=caster)).foiled
        for foe in able
        if is_within(fight, foe, caster, _COUNTERED_FROM) and not unseen_because(fight, foe, caster)
    )


def _announce(table: Table, casting: Casting) -> None:
    me, spell = table[casting.caster], casting.spell
    aimed = say("at-targets", targets=table.fight.each(dict.fromkeys(casting.targets))) if casting.targets else ""
    name: object = Term(spell.name)
    if spell.level and casting.level > spell.level:
        name = say("at-level", spell=name, level=casting.level)
    table.log("uses-ability" if spell.ability else "casts", who=me, spell=name, targets=aimed)


def _begin(table: Table, casting: Casting) -> Cause:
    """Take up the concentration, and say where all that it does comes from."""
    me, spell, moment, granter = table[casting.caster], casting.spell, casting.moment, casting.power.granted_by
    moment = moment._replace(source=granter.source if granter else me.id, use=slots.times_used(me, spell))
    stated = (
        saving_throws.spell_dc(table, me.id) if table.decider.was_stated("dc") and table.purpose == "play" else None
    )
    dc = stated or spell.dc or numbers.spell_dc(me) or 0
    origin = Origin(spell.name, dc, spell.level or 0, casting.level, spell=not spell.ability, magical=spell.magical)
    cause = Cause(me.id, origin, moment, granter, called=casting.called, asks_damage=spell.called, rolls_first=True)
    cause.dice_times = spells.dice_times(me, spell)
    if granter and (lasting := granter.condition) and lasting.origin:
        cause.origin, cause.by, cause.ends = lasting.origin, lasting.by, lasting.ends
        cause.source = lasting.source or me.id
        cause.dice_times = spells.cantrip_tier(me) if lasting.origin.spell and not lasting.origin.level else 1
    longer = [int(level) for level in spell.longer if int(level) <= casting.level]
    if rounds := spell.longer[str(max(longer))] if longer else spell.rounds:
        cause.ends = conditions.after_rounds(table.fight, rounds)
    if spell.concentration and not 0 < spell.concentration_below <= casting.level:
        saving_throws.concentrate(table, me.id, spell.name, cause.ends)
        cause.by = me.id
    return cause


def _may_be_answered(table: Table, casting: Casting, target: Id) -> bool:
    me, spell = table[casting.caster], casting.spell
    played = spells.steps_of(me, spell, casting.level)
    by_attack = any(isinstance(step, AttackStep) for step in every_step(played))  # it is answered as it is made
    is_aimed = not casting.is_area or "line" in casting.moment.tags
    is_unwelcome = spells.is_hostile(me, spell) or table[target].side != me.side
    return is_unwelcome and is_aimed and not by_attack and target != me.id


def _reaching(table: Table, casting: Casting, cause: Cause, target: Id) -> Id | None:
    """Whom it reaches when it is aimed at this target, which may be spared, or foil or reflect it."""
    me, spell = table[casting.caster], casting.spell
    if (
        triggers.listeners(table, "targeted", target)
        and table.purpose == "play"
        and _may_be_answered(table, casting, target)
    ):
        answer = triggers.fire(table, "targeted", casting.moment._replace(me=target, other=me.id))
        if answer.foiled or answer.reflected:
            return me.id if answer.reflected else None
    reason = spared_by(table.fight, casting, target)
    if reason is None and not steps.is_spared(table[target], cause):
        return target
    if reason or casting.targets:
        table.log("is-unaffected", who=table[target], name=Term(reason or spell.name))
    return None


def perform(table: Table, casting: Casting, *, countered: bool = False) -> None:
    caster, spell, before = casting.caster, casting.spell, table[casting.caster]
    slots.use_supply(table, caster, spell, casting.level)
    _remember(table, casting)
    _announce(table, casting)
    afterwards = [] if spell.ability else triggers.listeners(table, "casts", caster)
    is_live = not spell.ability and table.purpose == "play"
    if is_live and triggers.fire(table, "casting", casting.moment).foiled:
        return
    if countered or (is_live and _is_countered(table, casting)):
        table.log("is-countered")
        if edition_of(table.fight).countering_spares_the_slot:
            slots.give_back(table, before)
    else:
        _take_effect(table, casting)
    if afterwards:
        triggers.answer(table, afterwards, casting.moment)


def _take_effect(table: Table, casting: Casting) -> None:
    me, spell = table[casting.caster], casting.spell
    if spell.text:
        table.log_secret(
            "rules-text" if spell.outside_fights else "left-to-the-gm", who=me, name=Term(spell.name), text=spell.text
        )
    cause, played = _begin(table, casting), spells.steps_of(me, spell, casting.level)
    if spell.area and table.purpose == "preview" and any(getattr(step, "damage", None) for step in played):
        table.forecast += areas.dilemma(table.fight, me.id, spell)
    aimed = aimed_at(table.fight, casting)
    reached = {target: _reaching(table, casting, cause, target) for target in dict.fromkeys(aimed)}
    targets = [found for target in aimed if (found := reached[target])]
    if spell.darts:
        for target in targets:
            if not (table[target].has(Status.DEAD) and targets.count(target) > 1):
                cause.rolled = {}
                steps.play(table, cause, played, [target])
    elif targets or not aimed or casting.is_area:
        steps.play(table, cause, played, targets)
    if casting.targets and not cause.took_hold:  # what it would have become is moot, and no slip of the GM's
        table.decider.take_if("form", bool)
    could_hold = spell.do or any(isinstance(step, ApplyStep) for step in every_step(played))
    if cause.by == me.id and spell.concentration and could_hold and not (cause.took_hold or spell.text):
        conditions.end_named(table, me.id, Status.CONCENTRATING)


def _check_off_turn(table: Table, who: Id) -> None:
    if not table.fight.started:
        table.refuse("not-started")
    table.require(turns.check_able(table.fight, table.system, who))
    table.actor = who


def react(
    table: Table, _: Id | None, who: Id, spell: str | None = None, targets: Sequence[Id] = (), level: int | None = None
) -> None:
    known = spells.find(table.fight, who, table.library, spell) if spell else None
    if known and Spend.REACTION in table[who].left and _would_have_turned(table.fight, Casting(who, known, (), 0)):
        health.amend(table, None, who, 0)  # first, as the hit may have left it unable to react
    _check_off_turn(table, who)
    table.require(check_left(table[who], Spend.REACTION))
    if bars := giving(bearing_on(table.fight, "reaction", Moment(who)), "none"):
        table.refuse("no-reaction/effect", who=table[who], name=Term(bars[0]))
    casting = _prepare(table, who, _find(table, who, spell, level), targets, level) if spell else None
    table.forfeit(who, Spend.REACTION)
    table.log("reacts", who=table[who])
    if casting:
        perform(table, casting)


def _would_have_turned(fight: Fight, casting: Casting) -> bool:
    """Whether this is Shield or its like, called straight after a hit that it would have turned."""
    me, spell = fight[casting.caster], casting.spell
    hit = me.last_damage.hit if me.last_damage else None
    bonuses = [getattr(step, "deflect", 0) for trigger in spell.triggers for step in trigger.do]
    if spell.condition == Status.SHIELDED:
        bonuses.append(_SHIELD_BONUS)
    is_fresh = hit is not None and (hit.round, hit.turn) == (fight.round, fight.turn)
    return is_fresh and hit is not None and hit.margin is not None and hit.margin < max(bonuses, default=0)


def legendary(table: Table, _: Id | None, who: Id, action: str | int = 1, targets: Sequence[Id] = ()) -> None:
    """Perform a legendary action by its name, or only count one by its cost."""
    _check_off_turn(table, who)
    me = table[who]
    deed = next((deed for deed in me.sheet.legendary_actions if deed.name == action), None)
    deed = deed or (Legendary("", action) if isinstance(action, int) else Legendary(action, does=action))
    left = me.sheet.legendary - me.sheet.legendary_used
    if deed.cost > left:
        table.refuse("no-legendary", who=me, n=left)
    if deed.name in me.sheet.legendary_taken:
        table.refuse("no-legendary/once", who=me, what=Term(deed.name))
    if deed.once:
        edit_sheet(table, who, legendary_taken=(*me.sheet.legendary_taken, deed.name))
    edit_sheet(table, who, legendary_used=min(me.sheet.legendary, me.sheet.legendary_used + deed.cost))
    if deed.name:
        table.log("acts-legendary", who=me, what=Term(deed.name), n=max(0, left - deed.cost))
    else:
        table.log("spends-legendary", who=me, cost=deed.cost, n=max(0, left - deed.cost))
    if is_left_to_the_gm(deed):
        table.log_secret("left-to-the-gm", who=me, name=Term(deed.name), text=deed.text)
    if deed.do:
        cause = Cause(who, Origin(deed.name), Moment(who, name=deed.name, source=who), rolls_first=True)
        aimed = targets or ([] if spells.is_hostile(me, Spell(name="", do=deed.do)) else [who])
        for step, following in zip_longest(deed.do, deed.do[1:]):
            steps.play(table, cause, [step], aimed)
            if isinstance(step, MoveStep) and step.move == "teleport" and isinstance(following, AttackStep):
                _arrive_beside(table, who, targets)
    elif deed.does:
        use(table, who, deed.does, targets)


def _arrive_beside(table: Table, who: Id, targets: Sequence[Id]) -> None:
    """One who teleports and then strikes has come to its target, if that is Near."""
    for spot in (Spot("creature", target) for target in targets[:1]):
        if not any(links.check_engage(table.fight, who, spot)):
            links.link(table, who, spot)


def use(table: Table, who: Id, name: str, targets: Sequence[Id]) -> None:
    """One of its attacks or abilities, at no cost. An attack with no target goes to the foe that it is linked to."""
    weapon = next((attack for attack in table[who].sheet.attacks if attack.name == name), None)
    if weapon:
        strikes.resolve(table, aim(table, who, weapon, targets))
    elif power := spells.find(table.fight, who, table.library, name):
        perform(table, _prepare(table, who, power, targets))
    else:
        table.refuse("not-held", who=table[who], weapon=Term(name))


def aim(table: Table, who: Id, weapon: Attack, targets: Sequence[Id], *, from_afar: bool = False) -> aiming.Strike:
    """A weapon that flies by itself strikes `from_afar`, and needs no link."""
    target = next(iter([*targets, *(foe.id for foe in numbers.linked_foes(table.fight, who))]), None)
    if target is None:
        raise BadInput("needs-target", what=Term(weapon.name))
    if len(targets) > 1:
        table.refuse("too-many-targets", spell=Term(weapon.name), n=1, count=len(targets))
    table.require(aiming.check_target(table.fight, who, target))
    if not from_afar:
        table.require(attacks.check_weapon(table.fight, who, target, weapon))
    return aiming.with_weapon(table.fight, who, target, weapon)


def _slot_for(creature: Creature, active: Active) -> Spell:
    """What a trigger spends a slot as: its own spell, or else any of the first level."""
    return active.spell if isinstance(active.spell, Spell) else Spell(name=active.name, level=1)


def can_pay(fight: Fight, who: Id, active: Active, trigger: Trigger) -> bool:
    me = fight[who]
    if trigger.cost == "reaction" and not numbers.can_react(fight, me):
        return False
    if trigger.cost in _BONUS_COSTS and (Spend.BONUS not in me.left or fight.turn != who):
        return False
    if trigger.cost in _BONUS_COSTS and giving(bearing_on(fight, "action", Moment(who)), "no-bonus"):
        return False
    if active.spell is None and trigger.cost not in _SLOT_COSTS:
        return True
    spell = _slot_for(me, active)
    silenced = active.spell and giving(bearing_on(fight, "spells", Casting(who, Power(spell), (), 0).moment), "none")
    return not silenced and not any(slots.check_supply(me, spell, slots.lowest(me, spell)))


def pay(table: Table, who: Id, cause: Cause, trigger: Trigger) -> None:
    if trigger.cost == "reaction":
        table.forfeit(who, Spend.REACTION)
    elif trigger.cost in _BONUS_COSTS:
        table.forfeit(who, Spend.BONUS)
    if cause.active is None or (cause.active.spell is None and trigger.cost not in _SLOT_COSTS):
        return
    me, spell = table[who], _slot_for(table[who], cause.active)
    level = slots.lowest(me, spell)
    higher = [slot for slot, left in slots.slots_left(me).items() if left and int(slot) >= level]
    if table.decider.was_stated("slot") or (
        len(higher) > 1 and any(getattr(step, "more", None) for step in every_step((*trigger.do, *spell.do)))
    ):
        level = int(table.choose("slot", who, say("ask-slot", who=me), higher or list("123456789"), str(level)))
    slots.use_supply(table, who, spell, level)
    casting = Casting(who, Power(spell), (), level)
    if cause.active.spell:
        _announce(table, casting)
        begun = _begin(table, casting)
        cause.origin, cause.by, cause.ends = begun.origin, begun.by, begun.ends
    else:
        cause.origin = evolve(cause.origin, level=1, slot=level)
    cause.moment = cause.moment._replace(slot=level)
