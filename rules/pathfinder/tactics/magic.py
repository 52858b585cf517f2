"""Plans with spells, breath weapons and channeled energy."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from rules.core.effect import AttackStep, ChooseStep, DamageStep, HealStep, SaveStep, SpecialStep, Step
from rules.core.fight import Id
from rules.core.memo import per_creature
from rules.core.moment import Moment
from rules.core.values import SELF, TOUCH
from rules.d20 import supply
from rules.effects import clauses
from rules.pathfinder import areas, casting, channeling, saving_throws, scores, specials, spells
from rules.pathfinder.book import BOOK, hit_dice
from rules.pathfinder.notation import ONE_ROUND
from rules.pathfinder.sheet import Attack, Casting, Channel, Creature, Fight, Spell
from rules.pathfinder.tactics import posts, stakes
from rules.pathfinder.tactics.aiming_areas import best_placing
from rules.pathfinder.tactics.appraising import Use, harm_of
from rules.pathfinder.tactics.outlook import Outlook, can_place, plan
from rules.pathfinder.tactics.posts import Post
from rules.pathfinder.vocabulary import Spend
from rules.tactics.model import Move, Plan

_FRIENDLY_FIRE = 3  # harm to a friend, against the same to a foe
_PER_LEVEL = 0.5  # of a slot or a use, so that a cantrip finishes what a cantrip can
_SLOW = 0.5  # a spell of 1 round may be lost, and its targets may move
_MOST_FRIENDS = 6


class Aim(NamedTuple):
    gain: float
    args: dict[str, Any]
    targets: tuple[Id, ...]


def use_of(look: Outlook, fight: Fight, spell: Spell) -> Use:
    dc = spells.dc_of(look.me, spell) or 10 + (spell.level or 0)
    number = 2 if casting.is_in_force(look.me, spell) else 1
    return Use(look, fight, spell.name, dc, spell.rounds, is_spell=not spell.ability, number=number)


def _signed(look: Outlook, harm: float, target: Creature) -> float:
    """What that harm to the target is worth to the caster's side."""
    if target.side != look.me.side:
        return harm if target.standing or harm < 0 else 0
    return -harm * (_FRIENDLY_FIRE * min(1, look.caution) if harm > 0 else 1)


def _is_aimed(spell: Spell) -> bool:
    return bool(spell.attack) or any(isinstance(step, AttackStep) for step in spell.do)


def _appraiser(look: Outlook, fight: Fight, spell: Spell) -> Callable[[Creature], float]:
    """What the spell is worth on each creature, worked out once for each."""
    use, played, known = use_of(look, fight, spell), spells.steps_of(spell), {}

    def gain_on(target: Creature) -> float:
        is_foe, moment = target.side != look.me.side, Moment(look.who, target.id, frozenset({"spell", "magic"}))
        if spell.affects and is_foe != (spell.affects == "foes"):
            return 0
        if clauses.failing(BOOK, fight, spell.only, moment) or casting.bar_to_affecting(fight, spell, moment):
            return 0
        steps: Sequence[Step] = played
        if spell.range == TOUCH and is_foe and not _is_aimed(spell):
            steps = [AttackStep(attack="melee", hit=played)]
        harm = harm_of(use, steps, target)
        if harm > 0 and target.sheet.sr and use.is_spell and not spell.ignores_sr:
            harm *= min(1, max(0, (21 + spells.caster_level(look.me, spell) - target.sheet.sr) / 20))
        return _signed(look, harm, target)

    def remembered(target: Creature) -> float:
        if target.id not in known:
            known[target.id] = gain_on(target)
        return known[target.id]

    return remembered


def _pooled(fight: Fight, spell: Spell, taken: Sequence[Id]) -> tuple[Id, ...]:
    """Those of them that a pool of Hit Dice, such as Sleep's, is enough for."""
    pool = next((step for step in spell.do if isinstance(step, SpecialStep) and step.special == "pool"), None)
    if pool is None:
        return tuple(taken)
    ranked = sorted(fight.each(taken), key=hit_dice)
    spent, most = accumulate(map(hit_dice, ranked)), sum(stakes.mean(part.dice) for part in pool.amount)
    return tuple(creature.id for creature, so_far in zip(ranked, spent, strict=True) if so_far <= most)


def _candidates(look: Outlook, spell: Spell) -> list[Creature]:
    if spell.range == SELF:
        return [look.me]
    kinds = {type(step) for step in spells.steps_of(spell)}
    if HealStep not in kinds and kinds & {AttackStep, DamageStep, SaveStep, ChooseStep}:
        return look.quarry
    hurt_first = sorted(look.friends, key=lambda friend: friend.hp == friend.max_hp)
    return [*look.quarry, *hurt_first[:_MOST_FRIENDS]]


def _at_creatures(
    look: Outlook, fight: Fight, spell: Spell, among: Sequence[Creature], gain_on: Callable[[Creature], float]
) -> Aim | None:
    def gain(target: Creature) -> float:
        if target.side == look.me.side:
            return gain_on(target)
        most = look.hp(target) * look.appeal(target)
        darts = min(gain_on(target) * spell.darts, most) if spell.darts > 1 else gain_on(target)
        return darts * look.share(target)

    def is_reached(target: Creature) -> bool:
        return not any(casting.check_reach(fight, fight[look.who], spell, Casting(spell.name, targets=(target.id,))))

    wanted = sorted((target for target in among if is_reached(target) and gain_on(target) > 0), key=gain, reverse=True)
    most = len(among) if spell.area else 1 if spell.darts or spell.attack else spell.targets or 1
    targets = _pooled(fight, spell, [target.id for target in wanted[:most]])
    return Aim(sum(map(gain, fight.each(targets))), {"targets": targets}, targets) if targets else None


def _aim(look: Outlook, fight: Fight, spell: Spell, gain_on: Callable[[Creature], float]) -> Aim | None:
    if spell.area and look.has_map:
        placing = best_placing(look, fight, spell, spell.area, gain_on)
        if placing is None:
            return None
        taken = _pooled(fight, spell, placing.taken)
        left_out = sum(gain_on(fight[who]) for who in placing.taken if who not in taken)
        return Aim(placing.gain - left_out, {"at": placing.at}, taken)
    if spell.area:  # on the table's own mat an area is taken to catch two
        return _at_creatures(look, fight, spell, look.quarry[:2], gain_on)
    if spell.within:
        around = fight.each(casting.taken_by(fight, look.who, spell, Casting(spell.name)))
        return Aim(sum(gain_on(other) for other in around if can_place(fight, look.me, other)), {}, ())
    return _at_creatures(look, fight, spell, _candidates(look, spell), gain_on)


def _cast(look: Outlook, spell: Spell, post: Post, aim: Aim) -> Iterator[Plan]:
    """Where it is threatened, it either casts defensively or takes the blows and tries to hold on."""
    me, level = look.me, spell.level or 0
    in_force = casting.is_in_force(me, spell)
    is_limited = not in_force and (spell.uses or spells.takes_slot(me, spell))
    gain = aim.gain * (_SLOW if spell.time == ONE_ROUND else 1) * (2 if spell.again and not in_force else 1)
    cost = post.cost + look.exposure(post.at) + (_PER_LEVEL * max(1, level) if is_limited else 0)

    def casting_it(**options: bool) -> tuple[Move, ...]:
        args = {"spell": spell.name, **aim.args, **options}
        return *post.moves, Move("cast", args, spell.name, aim.targets, how=tuple(options))

    if spell.ability or in_force:
        yield from plan(gain, cost, *casting_it())
        return
    if (dc := casting.grappled_dc(look.fight, me, level)) is not None:
        gain *= stakes.chance_to_pass(saving_throws.concentration_test(me, hurt=False), dc)
    attackers = [] if spell.time in (Spend.SWIFT, Spend.FREE) else look.provoked_at(post.at)
    kept = 1.0
    for chance, damage in map(look.opportunity_odds, attackers):
        holds_on = stakes.chance_to_pass(saving_throws.concentration_test(me, hurt=True), 10 + int(damage) + level)
        kept *= 1 - chance * (1 - holds_on)
    yield from plan(gain * kept, cost + look.risk(attackers), *casting_it())
    if attackers:
        chance = stakes.chance_to_pass(saving_throws.concentration_test(me, hurt=False), casting.defensive_dc(spell))
        yield from plan(gain * chance, cost, *casting_it(defensively=True))


def _touches(look: Outlook, spell: Spell, gain_on: Callable[[Creature], float]) -> Iterator[tuple[Post, Aim | None]]:
    """It goes to the two on whom the spell does most good."""
    wanted = sorted((other for other in _candidates(look, spell) if gain_on(other) > 0), key=gain_on, reverse=True)
    for target in wanted[:2]:
        for post in posts.out_of_reach(look) if target.id == look.who else posts.to_reach(look, target, Attack("")):
            yield post, _at_creatures(look, look.standing_at(post.at), spell, [target], gain_on)


def _is_ready(look: Outlook, spell: Spell) -> bool:
    me, cost = look.me, casting.cost_of(look.me, spell)
    if not look.can_spend(cost):
        return False
    if casting.is_in_force(me, spell):  # one that works by itself is aimed anew only when its target is down
        marks = (mark for foe in look.foes for mark in foe.conditions if mark.source == me.id and mark.origin)
        return all(mark.origin and mark.origin.feature != spell.name for mark in marks)
    is_endless = cost == Spend.FREE and not (spell.uses or spell.recharge or spells.takes_slot(me, spell))
    return not is_endless and not any(casting.check_supply(me, spell))


def _spell_plans(look: Outlook, spell: Spell) -> Iterator[Plan]:
    """It moves up only for a spell that does no good from where it is."""
    gain_on, cost = _appraiser(look, look.fight, spell), casting.cost_of(look.me, spell)

    def from_each(places: Sequence[Post]) -> list[tuple[Post, Aim | None]]:
        aims = []
        for post in places:
            fight = look.standing_at(post.at)
            has_moved_to_shoot = post.moves and _is_aimed(spell)
            aims.append(
                (post, _aim(look, fight, spell, _appraiser(look, fight, spell) if has_moved_to_shoot else gain_on))
            )
        return aims

    if spell.range == TOUCH:
        found = list(_touches(look, spell, gain_on))
    else:
        sidesteps = posts.steps(look) if areas.starts_at_caster(spell.area) and spell.ability and look.thinks else []
        found = from_each([*posts.out_of_reach(look), *sidesteps])
        if all(aim is None for _, aim in found) and any(gain_on(foe) > 0 for foe in look.quarry):
            found = from_each(posts.nearer(look))
    for post, aim in found:
        if aim and aim.gain > 0 and not (post.takes_move and cost in (Spend.FULL_ROUND, Spend.MOVE)):
            yield from _cast(look, spell, post, aim)


def _channel_left(creature: Creature) -> Channel | None:
    power = specials.channel(creature)
    return None if power is None or any(supply.check_uses(creature, channeling.NAME, "", power.uses)) else power


def _channels(look: Outlook) -> Iterator[Plan]:
    me, power = look.me, _channel_left(look.me)
    if not power or not look.can_spend(Spend.STANDARD):
        return
    may_spare = 0
    if "selective channeling" in me.traits:
        may_spare = max(0, scores.modifier(me, "cha")) if "cha" in me.sheet.abilities else len(look.fight.creatures)
    for way in ("heal", "harm"):
        use, step = Use(look, look.fight, channeling.NAME), channeling.step_of(me, power, way)
        taken = [other for other in channeling.taken_by(look.fight, me, power, way) if can_place(look.fight, me, other)]
        gains = {other.id: _signed(look, harm_of(use, [step], other), other) for other in taken}
        spared = tuple(sorted((who for who in gains if gains[who] < 0), key=gains.__getitem__)[:may_spare])
        gain = sum(gains.values()) - sum(gains[who] for who in spared)
        helped = tuple(who for who in gains if gains[who] > 0)
        move = Move("channel", {"way": way, "except": spared}, targets=helped)
        yield from plan(gain, look.exposure(look.space.at) + _PER_LEVEL, move)


@per_creature
def playable(creature: Creature) -> list[Spell]:
    return [spell for spell in spells.known(creature) if spells.steps_of(spell) and not areas.teleports(spell)]


def could_harm(look: Outlook, foe: Creature) -> bool:
    """With a spell or a channel that it still has, if it were near enough."""
    me, power = look.me, _channel_left(look.me)
    if power and channeling.taken_by(look.fight, me, power, "harm", [foe.id]):
        return True
    left = (spell for spell in playable(me) if not any(casting.check_supply(me, spell)))
    return any(_appraiser(look, look.fight, spell)(foe) > 0 for spell in left)


def plans(look: Outlook) -> Iterator[Plan]:
    for spell in playable(look.me):
        if _is_ready(look, spell):
            yield from _spell_plans(look, spell)
    yield from _channels(look)
