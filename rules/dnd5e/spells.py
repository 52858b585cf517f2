"""Casting spells, and abilities that are used like them: by action, by reaction, or as a legendary action."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core import conditions, health, turns
from rules.core.dice import Damage, Dice, Part
from rules.core.fight import Condition, Id
from rules.core.library import Library
from rules.core.rolls import called_damage, mods, roll_damage
from rules.core.table import check_left
from rules.core.values import Save
from rules.d20.spell_fields import with_effects
from rules.dnd5e import areas, attacks, distance, hit_points, numbers, saving_throws, slots, strikes
from rules.dnd5e.fields import read_spell
from rules.dnd5e.sheet import Creature, Fight, Spell, Table, edit_sheet
from rules.dnd5e.vocabulary import Spend, Status
from rules.text.phrase import BadInput, Phrase, Refusal, Term, refusal, say
from rules.zones.links import check_linked


class Casting(NamedTuple):
    caster: Id
    spell: Spell
    targets: Sequence[Id]
    level: int
    advantage: bool = False
    disadvantage: bool = False
    mod: Dice | None = None
    extra: Sequence[Part] = ()

    @property
    def tags(self) -> list[str]:
        return [] if self.spell.ability else ["magic", "spell"]


def find_spell(creature: Creature, library: Library, name: str) -> Spell:
    """The creature's own, or the SRD's, or else a spell of which only the name is known."""
    own = next((one for one in creature.sheet.spells if one.name == name), None)
    return own or read_spell(library.find("5e", "spell", name) or name)


def spell_dc(creature: Creature, spell: Spell) -> int | None:
    sheet = creature.sheet
    worked_out = 8 + numbers.proficiency(creature) + _modifier(creature) if sheet.spellcasting else None
    return spell.dc or sheet.spell_dc or worked_out


def _modifier(creature: Creature) -> int:
    sheet = creature.sheet
    if sheet.spellcasting:
        return numbers.modifier(creature, sheet.spellcasting)
    attack = sheet.spell_attack if sheet.spell_dc is None else sheet.spell_dc - 8
    return 0 if attack is None else attack - numbers.proficiency(creature)


def dice_of(creature: Creature, spell: Spell, level: int) -> list[Part]:
    """A higher slot, or for a cantrip a higher caster level, gives more dice."""
    step = creature.sheet.level if spell.level == 0 else level
    reached = [int(one) for one in spell.higher if int(one) <= step]
    parts = list(spell.higher[str(max(reached))] if reached else spell.damage or spell.heal or spell.temp)
    if spell.level == 0 and not spell.higher and not spell.darts and spell.damage:
        tier = cantrip_tier(creature)
        grown = [tuple(die._replace(number=die.number * tier) for die in one.dice.dice) for one in parts]
        parts = [Part(Dice(dice, one.dice.flat), one.kind) for dice, one in zip(grown, parts, strict=True)]
    if spell.modifier and parts:
        parts[0] = Part(parts[0].dice.plus(_modifier(creature)), parts[0].kind)
    return parts


def cantrip_tier(creature: Creature) -> int:
    return 1 + sum(creature.sheet.level >= level for level in (5, 11, 17))


def dart_count(creature: Creature, spell: Spell, level: int) -> int:
    if spell.level == 0:
        return spell.darts * cantrip_tier(creature)
    return spell.darts and spell.darts + level - (spell.level or level)


def describe(creature: Creature, spell: Spell) -> Phrase:
    dice = str(Damage([Part(one.dice) for one in dice_of(creature, spell, spell.level or 0)]))
    save = say("save-summary", ability=Term(spell.save), dc=spell_dc(creature, spell)) if spell.save else ""
    return say("spaced", parts=[areas.summary(spell) or "", dice, save])


def check_casting(fight: Fight, casting: Casting) -> Iterator[Refusal]:
    me, spell, reach = fight[casting.caster], casting.spell, areas.spell_reach(casting.spell)
    yield from slots.check_supply(me, spell, casting.level)
    hostile = bool(spell.damage or spell.attack or spell.save) and not spell.area
    for target in dict.fromkeys(casting.targets):
        if hostile:
            yield from strikes.check_target(fight, me.id, target)
        away = distance.dashes(fight, me.id, target)
        if reach is not None and away > reach:
            yield refusal(
                "out-of-range", what=Term(spell.name), target=fight[target], distance=distance.distance_word(away)
            )
        elif spell.attack == "melee" and not (spell.range and spell.range.feet > distance.ZONE_FEET):
            yield from check_linked(fight, me.id, target)
    most = dart_count(me, spell, casting.level) or (1 if spell.attack else None)
    if spell.area:
        yield from areas.check_area(fight, me.id, spell, list(dict.fromkeys(casting.targets)))
    elif most and len(casting.targets) > most:
        yield refusal("too-many-targets", spell=Term(spell.name), n=most, count=len(casting.targets))


def _prepare(table: Table, caster: Id, spell: Spell, targets: Sequence[Id], level: int | None = None) -> Casting:
    me = table[caster]
    if level is not None and level < (spell.level or 0):
        raise BadInput("level-too-low", spell=Term(spell.name), level=spell.level)
    casting = Casting(caster, spell, targets, slots.lowest(me, spell) if level is None else level)
    if level is None and casting.level != (spell.level or 0):
        # A higher slot is the caster's to offer, so it is never spent unasked.
        prompt = say("ask-upcast", who=me, level=casting.level)
        if table.purpose == "play" and not table.confirm("upcast", caster, prompt, default=True):
            casting = casting._replace(level=spell.level or 0)
    table.require(check_casting(table.fight, casting))
    return casting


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
    me = table[caster]
    known = find_spell(me, table.library, spell)
    if me.sheet.spells and known not in me.sheet.spells:
        table.refuse("unknown-spell", who=me, spell=Term(spell))
    cost = using or known.time
    costs = [] if cost == "free" else [Spend(cost)]
    table.require(check_left(me, *costs))
    casting = _prepare(table, caster, known, targets, level)
    table.forfeit(caster, *costs)
    if cost == "action" and not known.ability and (foes := numbers.linked_foes(table.fight, caster)):
        edit_sheet(table, caster, openings=tuple(one.id for one in foes))
        table.forewarn("leaves-opening", foes=foes)
        table.log("opening-left", who=me, foes=foes)
    _perform(table, casting._replace(advantage=advantage, disadvantage=disadvantage, mod=mod, extra=extra), countered)


def _perform(table: Table, casting: Casting, countered: bool = False) -> None:
    me, spell, targets = table[casting.caster], casting.spell, list(dict.fromkeys(casting.targets))
    slots.use_supply(table, me.id, spell, casting.level)
    aimed = say("at-targets", targets=table.fight.each(targets)) if targets else ""
    name = (
        say("at-level", spell=Term(spell.name), level=casting.level)
        if casting.level > (spell.level or 9)
        else Term(spell.name)
    )
    table.log("uses-ability" if spell.ability else "casts", who=me, spell=name, targets=aimed)
    if countered:
        table.log("is-countered")
        return
    if spell.text:
        table.log_secret("rules-text", name=Term(spell.name), text=spell.text)
    if spell.concentration:
        saving_throws.concentrate(table, me.id, spell.name)
    if spell.area and spell.damage and table.purpose == "preview":
        table.forecast += areas.dilemma(table.fight, me.id, spell)
    if not targets and not spell.area and not spell.save and not spell.damage:
        targets = [me.id]
    if spell.attack or spell.darts:
        _strike_each(table, casting)
    elif targets:
        _affect(table, casting, targets)


def _strike_each(table: Table, casting: Casting) -> None:
    """Each dart or ray takes a target, and the last is repeated."""
    me, spell, targets = table[casting.caster], casting.spell, list(casting.targets)
    targets += targets[-1:] * (dart_count(me, spell, casting.level) - len(targets))
    parts, sheet = dice_of(me, spell, casting.level), me.sheet
    bonus = None if sheet.spell_attack is None else mods(("spell attack", sheet.spell_attack))
    if bonus is None and sheet.spellcasting:
        bonus = mods((sheet.spellcasting, _modifier(me)), ("proficiency", numbers.proficiency(me)))
    for target in targets:
        if table[target].has(Status.DEAD) and targets.count(target) > 1:
            continue
        if not spell.attack:
            health.hurt(table, target, roll_damage(table, me.id, parts), by=me.id, tags=casting.tags)
            continue
        strike = strikes.Strike(me.id, target, spell.name, bonus, parts, spell.attack == "ranged", tags=casting.tags)
        strike = attacks.with_gm_advantage(strike, casting.advantage, casting.disadvantage)
        hit = strikes.resolve(table, strike._replace(gm_mod=casting.mod, extra=casting.extra, harmless=not parts))
        if hit and spell.condition and not (spell.save and _saves(table, casting, target, _dc(table, casting))):
            _give_condition(table, casting, target, None)


def _dc(table: Table, casting: Casting) -> int:
    me = table[casting.caster]
    dc = (
        table.number("dc", me.id, say("ask-dc", who=me))
        if table.decider.was_stated("dc")
        else spell_dc(me, casting.spell)
    )
    if dc is None:
        usual = 8 + numbers.proficiency(me)
        dc = table.number("dc", me.id, say("ask-dc", who=me))
        if dc is None:
            table.log("dc-assumed", who=me, dc=usual)
            return usual
        edit_sheet(table, me.id, spell_dc=dc)
    return dc


def _saves(table: Table, casting: Casting, target: Id, dc: int) -> bool:
    return saving_throws.save(table, target, Save(casting.spell.save, dc, magical=not casting.spell.ability))


def _affect(table: Table, casting: Casting, targets: Sequence[Id]) -> None:
    """The dice are rolled once. Then each target saves, for half or nothing."""
    me, spell = table[casting.caster], casting.spell
    known_dc = spell_dc(me, spell) if spell.save else None
    table.foresee(
        lambda: (
            [
                saving_throws.save_odds(table.fight, one, Save(spell.save, known_dc, magical=not spell.ability))
                for one in targets
            ]
            if known_dc
            else []
        )
    )
    dc = _dc(table, casting) if spell.save else 0
    parts = dice_of(me, spell, casting.level)
    parts += [Part(one.dice, one.kind or parts[0].kind) for one in casting.extra if parts]
    amounts = called_damage(table, me.id, needed=False) if parts else None
    if amounts is None:
        amounts = roll_damage(table, me.id, parts, message="damage" if spell.damage else "healing")
    amounts = [(amount, kind or parts[0].kind) for amount, kind in amounts]
    living = [one for one in targets if spell.heal or not table[one].has(Status.DEAD)]
    saved = [one for one in living if spell.save and _saves(table, casting, one, dc)]
    for target in living:
        if spell.damage and (spell.half or target not in saved):
            health.hurt(
                table, target, health.halved(amounts) if target in saved else amounts, by=me.id, tags=casting.tags
            )
        elif spell.heal or spell.temp:
            restore = health.heal if spell.heal else health.grant_temp
            restore(table, target, sum(amount for amount, _ in amounts))
        if spell.condition and target not in saved and not table[target].gone:
            _give_condition(table, casting, target, dc)


def _give_condition(table: Table, casting: Casting, target: Id, dc: int | None) -> None:
    spell, caster = casting.spell, casting.caster
    if spell.condition == "shielded":
        strikes.raise_shield(table, target)
    elif spell.condition == "stable":
        if table[target].has(Status.DYING):
            hit_points.stabilise(table, target)
    elif not spell.concentration or table[caster].has(Status.CONCENTRATING):
        ends = conditions.after_rounds(table.fight, spell.rounds) if spell.rounds else None
        condition = Condition(
            spell.condition,
            ends=ends,
            save=Save(spell.save, dc) if spell.repeat_save and spell.save and dc else None,
            by=caster if spell.concentration else "",
            source=caster if spell.condition == Status.CHARMED else "",
        )
        condition = with_effects(condition, spell.effects)
        conditions.give(table, target, condition)


def _check_off_turn(table: Table, who: Id) -> None:
    if not table.fight.started:
        table.refuse("not-started")
    table.require(turns.check_able(table.fight, table.system, who))
    table.actor = who


def react(
    table: Table, _: Id | None, who: Id, spell: str | None = None, targets: Sequence[Id] = (), level: int | None = None
) -> None:
    _check_off_turn(table, who)
    table.require(check_left(table[who], Spend.REACTION))
    casting = _prepare(table, who, find_spell(table[who], table.library, spell), targets, level) if spell else None
    table.forfeit(who, Spend.REACTION)
    table.log("reacts", who=table[who])
    if casting:
        _perform(table, casting)


def legendary(table: Table, _: Id | None, who: Id, action: str | int = 1, targets: Sequence[Id] = ()) -> None:
    """Perform a legendary action by its name, or only count one by its cost."""
    _check_off_turn(table, who)
    me = table[who]
    deed = next((one for one in me.sheet.legendary_actions if one.name == action), None)
    cost = action if isinstance(action, int) else deed.cost if deed else 1
    left = me.sheet.legendary - me.sheet.legendary_used
    if cost > left:
        table.refuse("no-legendary", who=me, n=left)
    does = deed.does if deed else action
    weapon = next((one for one in me.sheet.attacks if one.name == does), None)
    ability = next((one for one in me.sheet.spells if one.name == does), None)
    if weapon and not targets:
        targets = [one.id for one in numbers.linked_foes(table.fight, who)][:1]
        if not targets:
            raise BadInput("needs-target", what=Term(weapon.name))
    for target in targets if weapon else ():
        table.require(strikes.check_target(table.fight, who, target))
        table.require(attacks.check_reach(table.fight, who, target, weapon or strikes.CALLED))
    casting = _prepare(table, who, ability, targets) if ability and not weapon else None
    edit_sheet(table, who, legendary_used=min(me.sheet.legendary, me.sheet.legendary_used + cost))
    table.log("acts-legendary", who=me, what=Term(action) if isinstance(action, str) else cost, n=max(0, left - cost))
    if weapon:
        strikes.resolve(table, strikes.with_weapon(table.fight, who, targets[0], weapon))
    elif casting:
        _perform(table, casting)
    elif deed and deed.text:
        table.log_secret("rules-text", name=Term(deed.name), text=deed.text)
