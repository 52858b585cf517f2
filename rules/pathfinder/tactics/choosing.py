"""A whole turn: whether a creature fights, holds back or runs, and how it answers the rules' questions."""

from collections.abc import Iterator

from rules.core.effect import (
    ApplyStep,
    AttackStep,
    ChooseStep,
    Effect,
    OrderStep,
    RemoveStep,
    SaveStep,
    Step,
    every_step,
)
from rules.core.fight import Id
from rules.core.questions import Question
from rules.core.squares import Square
from rules.core.tempers import Temper
from rules.pathfinder import (
    aiming,
    areas,
    attacks,
    book,
    casting,
    economy,
    hit_points,
    maneuvers,
    numbers,
    saving_throws,
    specials,
    spells,
    threats,
)
from rules.pathfinder.aiming import Strike
from rules.pathfinder.sheet import Attack, Casting, Creature, Fight, Table
from rules.pathfinder.step_players import touch_strike
from rules.pathfinder.tactics import fighting, magic, posts, recovering, stakes
from rules.pathfinder.tactics.appraising import harm_of, save_chance
from rules.pathfinder.tactics.outlook import Outlook, can_place, chance_and_damage
from rules.pathfinder.vocabulary import Spend, Status
from rules.tactics.model import Move, Plan, Tactics

_HARMLESS = frozenset({Status.INVISIBLE, Status.SHAKEN, Status.FRIGHTENED})
_LAST_RESORT = 0.001
_CLOSING = 0.3  # of a round in melee, for getting there sooner


def _orders(creature: Creature) -> set[str]:
    """What a spell such as Command has told it to do."""
    triggers = (trigger for mark in creature.conditions if mark.effect for trigger in mark.effect.triggers)
    return {step.order for trigger in triggers for step in trigger.do if isinstance(step, OrderStep)}


def _retreat(look: Outlook) -> tuple[Move, ...]:
    if not (look.can_walk and look.can_spend(Spend.MOVE)):
        return ()
    if look.has_both_actions and look.provoked_at(look.space.at):
        post = posts.away(look, 2 * look.speed, "withdraw")
    else:
        post = posts.away(look, look.speed)
    return post.moves if post else ()


def _prefers_melee(look: Outlook) -> bool:
    return stakes.melee_danger(look.me) > stakes.danger_from_afar(look.me) + 0.5


def _advance(look: Outlook, *, is_idle: bool) -> tuple[Move, ...]:
    """With an action in hand and no use for it, it goes looking for a foe. After acting, only a brawler presses on."""
    if not look.can_walk or not look.can_spend(Spend.MOVE) or not look.foes:
        return ()
    feet = look.feet_to(look.foes[0])
    if (feet <= 5 or not is_idle) and look.threats_at(look.space.at):
        return ()
    if _prefers_melee(look):
        return posts.advance(look, hurries=True) if is_idle or feet > max(5, look.me.sheet.reach) + 5 else ()
    if is_idle and (fighting.usable(look.me) or any(magic.could_harm(look, foe) for foe in look.quarry)):
        return posts.advance(look, hurries=False)
    return ()


def _plans(table: Table, who: Id) -> Iterator[Plan]:
    me = table[who]
    if me.scenery or me.sheet.casting or not (me.sheet.spells or {Spend.STANDARD, Spend.MOVE}.intersection(me.left)):
        return
    look, orders = Outlook(table, who), _orders(me)
    if "halt" in orders:
        return
    if "flee" in orders or me.has(Status.FRIGHTENED, Status.PANICKED):
        moves = _retreat(look) or (
            () if not me.has(Status.PRONE) or not look.can_spend(Spend.MOVE) else (Move("stand"),)
        )
        if moves:
            yield Plan(1, moves)
        is_cornered = me.has(Status.FRIGHTENED) and not me.has(Status.PANICKED) and look.threats_at(look.space.at)
        if moves or not is_cornered:
            return
    if me.has(Status.DISABLED) and look.caution and not look.is_alone:  # any effort but healing would drop it
        yield from (found for found in magic.plans(look) if found.moves[-1].targets == (who,))
        return
    holds_back = look.temper == Temper.CAUTIOUS and look.is_badly_hurt and not look.is_alone
    found = list(recovering.plans(look))
    if not me.has(Status.PINNED):
        found += [*fighting.plans(look, closes=not holds_back), *magic.plans(look)]
    yield from found
    if holds_back:
        if (near := look.threats_at(look.space.at)) and look.has_both_actions and (moves := _retreat(look)):
            yield Plan(look.caution * look.appeal(me) * sum(map(look.danger, near)), moves)
    elif not found:
        if moves := _advance(look, is_idle=Spend.STANDARD in me.left):
            yield Plan(_LAST_RESORT, moves)
    elif look.has_both_actions and look.foes and look.feet_to(look.foes[0]) > look.speed and _prefers_melee(look):
        worth = _CLOSING * stakes.melee_danger(me)  # so that a trifling spell does not keep a dragon from the fight
        is_trifling = all(other.worth < worth and other.moves[-1].verb != "charge" for other in found)
        if is_trifling and (moves := _advance(look, is_idle=True)):
            yield Plan(worth, moves)


def _still_holds(table: Table, who: Id, move: Move, planned_in: Fight) -> bool:
    """An attack or a spell goes ahead after a step or a move on which nothing befell the creature."""
    fight, me, before = table.fight, table[who], planned_in[who]
    is_untouched = (me.hp, me.conditions, me.sheet.attacks) == (before.hp, before.conditions, before.sheet.attacks)
    if not is_untouched or any(economy.check_cost(fight, me, Spend.STANDARD)):
        return False
    if move.verb == "cast":
        spell = spells.find(me, move.args["spell"])
        aim = Casting(spell.name, targets=move.args.get("targets", ()), at=move.args.get("at"))
        return not areas.starts_at_caster(spell.area) and not any(casting.check_reach(fight, me, spell, aim))
    if move.verb == "attack":
        weapon = next((arm for arm in fighting.usable(me) if arm.name == move.args["weapon"]), None)
        return weapon is not None and not any(aiming.check_strike(fight, Strike(who, move.args["target"], weapon)))
    return move.verb == "full" and me.sheet.turn.stepped and move.args["target"] in threats.threatened(fight, who)


def _does_more(effect: Effect) -> bool:
    """Than end itself."""
    steps = (step for trigger in effect.triggers for step in trigger.do)
    return bool(effect.modifiers) or not all(isinstance(step, RemoveStep) for step in steps)


def _is_harmless(step: Step) -> bool:
    if isinstance(step, ApplyStep):
        return _HARMLESS.issuperset((step.apply, *step.along)) and not (step.effect and _does_more(step.effect))
    return isinstance(step, SaveStep) and not step.damage


def _can_harm(fight: Fight, who: Id, target: Id) -> bool:
    """Ruled out are weapons where not even a critical hit gets through, poison for the immune, fear and hiding."""
    me, foe = fight[who], fight[target]
    if not _has_numbers(me) or me.sheet.lost or specials.channel(me) or me.effects:
        return True
    if numbers.sneak_attack(me) or set(attacks.FEATS.values()).intersection(me.traits):
        return True
    if not all(_is_harmless(step) for spell in magic.playable(me) for step in every_step(spells.steps_of(spell))):
        return True
    powers = [*me.sheet.special, *(rider for arm in me.sheet.attacks for rider in arm.plus)]
    if any(power.name != "poison" or not book.is_immune(foe, Status.POISONED) for power in powers):
        return True
    # Ruling: nor does a scratch count that only a critical hit can give, if fast healing closes it in two rounds.
    healed = 2 * foe.sheet.fast_healing if foe.hp == foe.max_hp else 0
    strikes = [Strike(who, target, arm) for arm in me.sheet.attacks]
    return any(
        not strike.weapon.damage
        or _most_taken(fight, strike, 1)
        or _most_taken(fight, strike, strike.weapon.crit.multiplier) > healed
        for strike in strikes
    )


def _most_taken(fight: Fight, strike: Strike, times: int) -> int:
    parts = aiming.damage(fight, strike, 1) * times
    highest = [(sum(die.number * die.sides for die in part.dice.dice) + part.dice.flat, part.kind) for part in parts]
    left, _ = hit_points.soak(fight[strike.target], hit_points.at_least_one(highest), aiming.damage_tags(fight, strike))
    return sum(left.values())


def _choice(look: Outlook, move: Move | None) -> str:
    """The best of a spell's alternatives for its first target."""
    if move is None or move.verb != "cast" or not move.targets:
        return ""
    spell, target = spells.find(look.me, move.args["spell"]), look.fight[move.targets[0]]
    options = [option for step in every_step(spell.do) if isinstance(step, ChooseStep) for option in step.choose]
    use = magic.use_of(look, look.fight, spell)
    return max(options, key=lambda option: abs(harm_of(use, option.do, target))).name if options else ""


def _answer(table: Table, question: Question, move: Move | None) -> str | None:
    fight, options = table.fight, [option.value for option in question.options]
    if question.name == "opportunity":
        mover = fight.creatures.get(table.actor or "")
        return ",".join(who for who in options if mover is None or can_place(fight, fight[who], mover))
    if question.name == "offer":
        return "yes"
    if question.who is None or question.name not in ("then", "choice"):
        return None
    look = Outlook(table, question.who)
    if question.name == "choice":
        return choice if (choice := _choice(look, move)) in options else ""
    foes = [foe for foe in look.foes if foe.id in options]
    return max(foes[:4], key=lambda foe: look.appeal(foe) * look.share(foe)).id if foes else ""


def _spell_chance(look: Outlook, fight: Fight, move: Move) -> float | None:
    spell = spells.find(look.me, move.args["spell"])
    if move.args.get("defensively"):
        test = saving_throws.concentration_test(look.me, hurt=False)
        return stakes.chance_to_pass(test, casting.defensive_dc(spell)) if test.known else None
    target = fight[move.targets[0]] if move.targets else look.me
    for step in spells.steps_of(spell) if target.side != look.me.side else ():
        if isinstance(step, AttackStep):
            return _hit_chance(fight, touch_strike(look.who, target.id, spell.name, step, step.damage))
        if isinstance(step, SaveStep) and numbers.save_test(fight, target, step.save[0]).known:
            return 1 - save_chance(magic.use_of(look, fight, spell), step, target)
    return None


def _hit_chance(fight: Fight, strike: Strike) -> float | None:
    is_known = aiming.attack_test(fight, strike).known and aiming.armour(fight, strike)[0] is not None
    return chance_and_damage(fight, strike)[0] if is_known else None


def _weapon_chance(look: Outlook, square: Square, move: Move) -> float | None:
    me, target, name = look.me, move.args["target"], move.args.get("weapon")
    weapon = next((arm for arm in (*me.sheet.attacks, numbers.UNARMED) if arm.name == name), None)
    edges = attacks.CHARGE if move.verb == "charge" else ()
    if edges:
        weapon = weapon or aiming.melee_weapon(me)
        path = attacks.charge_path(look.fight, me.id, target, weapon)
        square = path.squares[-1] if path else square
    feat = next((feat for word, feat in attacks.FEATS.items() if move.args.get(word)), None)
    fight = fighting.with_stance(look, square, feat) if feat else look.standing_at(square)
    if number := move.args.get("routine"):
        weapon = attacks.stated_routines(me)[number - 1][0]
    weapon = weapon or attacks.usual_routine(me, attacks.default_weapon(fight, me.id, target))[0]
    return None if "offhand" in move.args else _hit_chance(fight, Strike(me.id, target, weapon, edges=edges))


def _chance(table: Table, who: Id, chosen: Plan) -> float | None:
    look, move = Outlook(table, who), chosen.moves[-1]
    square = look.space.at
    for earlier in chosen.moves[:-1]:
        square = earlier.args.get("square") or earlier.args.get("squares", [square])[-1]
    if move.verb in ("attack", "full", "charge"):
        return _weapon_chance(look, square, move)
    if move.verb == "cast":
        return _spell_chance(look, look.standing_at(square), move)
    if move.verb in ("trip", "grapple", "disarm") and numbers.cmd(table[move.args["target"]]) is not None:
        target = move.args["target"]
        is_kept = move.verb == "grapple" and look.me.sheet.holding == target
        strike = maneuvers.maintaining(who, target) if is_kept else Strike(who, target, Attack(move.verb))
        return fighting.maneuver_chance(table.fight, strike)
    return recovering.escape_chance(look) if move.verb == "escape" else None


def _has_numbers(creature: Creature) -> bool:
    return not numbers.keeps_own_sheet(creature) or bool(spells.listed(creature) or specials.channel(creature))


TACTICS = Tactics(
    plans=_plans, answer=_answer, chance=_chance, has_numbers=_has_numbers, still_holds=_still_holds, can_harm=_can_harm
)
