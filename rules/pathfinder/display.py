"""What scripts, the rows, the stat block and the board say of a Pathfinder fight."""

from collections.abc import Iterator

from rules.core.fight import Id, file_order
from rules.core.readers import Record
from rules.core.squares import square_name
from rules.pathfinder import geometry, movement, numbers, opportunity, spaces, spells, threats, unplayed
from rules.pathfinder.board_view import board_view, loose_things
from rules.pathfinder.menu import attack_summary, moves
from rules.pathfinder.sheet import Board, Creature, Fight, Sheet
from rules.pathfinder.vocabulary import ABILITIES, Status
from rules.text.phrase import Phrase, Term, say, terms
from rules.views.hooks import Views, without_their_things
from rules.views.stat_block import feature, listed, numbered


def creature_state(fight: Fight, creature: Creature) -> Record:
    sheet = creature.sheet
    return {
        "ac": numbers.normal_ac(creature),
        "touch_ac": numbers.touch_ac(creature),
        "flat_footed_ac": numbers.flat_footed_ac(creature),
        "ac_now": numbers.ac_now(fight, creature),
        "touch_ac_now": numbers.ac_now(fight, creature, touch=True),
        "flat_footed_ac_now": numbers.ac_now(fight, creature, flat_footed=True),
        "nonlethal": sheet.nonlethal,
        "ability_damage": dict.fromkeys(ABILITIES, 0) | sheet.ability_damage,
        "cmb": numbers.cmb(creature),
        "cmd": numbers.cmd(creature),
        "weapons": [attack.name for attack in sheet.attacks],
        "attacks": [
            {"name": attack.name, "bonus": next(iter(attack.bonus), None), "damage": str(attack.damage) or None}
            for attack in sheet.attacks
        ],
        "at": square_name(sheet.at) if sheet.at else None,
        "speed": movement.speed(fight, creature),
        "moved": sheet.turn.moved if sheet.at else 0,
        "held": list(numbers.held(creature)),
        "engaged": [fight[foe].name for foe in sorted(threats.engaged_with(fight, creature.id), key=file_order)],
    }


def status(fight: Fight, creature: Creature) -> Iterator[Phrase]:
    sheet = creature.sheet
    if sheet.delaying:
        yield say("just", what=Term("delaying"))
    if sheet.readied:
        yield say("row-readied", text=sheet.readied)
    if sheet.casting:
        yield say("row-casting", spell=Term(sheet.casting.spell))
    if sheet.nonlethal:
        yield say("valued", name=Term("nonlethal"), n=sheet.nonlethal)
    yield from (say("signed", name=Term(ability), n=-points) for ability, points in sheet.ability_damage.items())
    if sheet.mount:
        yield say("row-riding", mount=fight[sheet.mount])


def stat_block(creature: Creature) -> Iterator[Phrase]:
    sheet = creature.sheet
    defences = {"touch AC": numbers.touch_ac(creature), "flat-footed AC": numbers.flat_footed_ac(creature)}
    others = {
        "speed": numbers.speed(creature),
        "reach": sheet.reach,
        "CMB": numbers.cmb(creature),
        "CMD": numbers.cmd(creature),
        "SR": sheet.sr or None,
        "regeneration": sheet.regeneration.hp if sheet.regeneration else None,
        "fast healing": sheet.fast_healing or None,
        "caster level": sheet.caster_level or None,
    }
    yield from numbered("other", defences | others)
    yield from numbered("abilities", sheet.abilities | sheet.scores)
    yield from numbered("CMB", sheet.cmb_for, signed=True)
    yield from numbered("CMD", sheet.cmd_for)
    yield from numbered("saves", sheet.saves, signed=True)
    yield from numbered("skills", sheet.skills, signed=True)
    yield from numbered("resist", sheet.resist)
    reduction = [say("valued", name=Term("DR"), n=str(sheet.dr))] if sheet.dr else []
    yield from listed("immune", [*terms(sheet.immune), *reduction])
    yield from listed("vulnerable", terms(sheet.vulnerable))
    sneak = [say("valued", name=Term("sneak attack"), n=str(sheet.sneak_attack))] if sheet.sneak_attack else []
    yield from listed(
        "special", [*sneak, *(say("spaced", parts=[Term(rule.name), rule.detail]) for rule in sheet.special)]
    )
    yield from listed("held", terms(numbers.held(creature)))
    yield from listed("items", [*sheet.items, *sheet.pack])
    for attack in sheet.attacks:
        yield feature(attack.name, attack_summary(attack), attack.text)
    for spell in spells.known(creature):
        yield feature(spell.name, spells.describe(creature, spell), spell.text)
    yield from (say("just", what=line) for line in sheet.text.splitlines())


def by_nearness(fight: Fight, who: Id) -> list[Creature]:
    me = fight[who]
    mine = spaces.space(fight, me)

    def rank(other: Creature) -> tuple[int, ...]:
        return (
            other.id == who,
            other.side == me.side,
            not other.standing,
            geometry.feet_between(mine, spaces.space(fight, other)),
        )

    return sorted((creature for creature in fight.people if not creature.gone), key=rank)


def _rounds_passed(fight: Fight) -> int:
    first_round = 0 if fight.board.surprise_round else 1
    return max(0, (fight.round or 0) - first_round)


def _reminder(fight: Fight) -> Phrase | None:
    if not fight.started:
        surprised = [creature for creature in fight.people if creature.has(Status.SURPRISED)]
        return say("opening-surprised", who=surprised[:6]) if surprised else say("opening-ambush")
    waiting = [creature for creature in fight.people if creature.sheet.delaying and numbers.can_act(creature)]
    return say("delayers", who=waiting[:3]) if waiting else None


VIEWS = Views[Sheet, Board](
    creature_state=creature_state,
    fight_state=lambda fight: {"objects": loose_things(fight), "seconds": 6 * _rounds_passed(fight)},
    board=board_view,
    moves=moves,
    stat_block=stat_block,
    defence=lambda fight, creature: None if creature.ac is None else say("row-ac", ac=numbers.ac_now(fight, creature)),
    unplayed=unplayed.unplayed,
    status=status,
    has_reaction=lambda fight, creature: not opportunity.bar_to_reacting(fight, creature),
    rounds_passed=_rounds_passed,
    reminder=_reminder,
    public_board=without_their_things,
)
