"""The minute before the fight: the scene, what everyone is doing, and time going by."""

from collections.abc import Mapping, Sequence

from rules.core import conditions, readers
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.gurps import fatigue, fields, numbers, places
from rules.gurps.sheet import SHIELD, Creature, Fight, Sheet, Table, edit_board, edit_sheet
from rules.gurps.vocabulary import Status
from rules.text.phrase import BadInput, Phrase, Term, say, terms
from rules.zones import links

_HANDS = {"mapping": ("Map", "Quill"), "sleeping": (), "task": ("Tools",)}
_POSTURES = {"sleeping": "lying", "task": "kneeling", "resting": "sitting"}


def penalties(fight: Fight) -> dict[str, int]:
    scene = fight.board.scene
    distance = numbers.range_penalty(scene.distance or 0)
    return {"range": distance, "vision": distance + scene.light, "spell": -(scene.distance or 0)}


def answer(fight: Fight, field: str) -> Phrase:
    value = getattr(fight.board.scene, field)
    if field == "distance" and value is not None:
        return say("scene-distance", n=value, **penalties(fight))
    if field == "footing" and value == "bad":
        return say("scene-bad-footing")
    return say(
        "just",
        what=value if isinstance(value, int) else terms([value] if isinstance(value, str) else value or ["none"]),
    )


def home(fight: Fight, creature: Creature) -> str:
    names = [zone.name for zone in fight.board.zones]
    return next((name for name in names if name.lower() == numbers.side_of(creature)), names[0])


def set_scene(table: Table, _: Id | None, field: str = "", value: str = "", **given: readers.Record) -> None:
    entry = given.get("fields", {}) | ({field: value} if field else {})
    if not entry:
        raise BadInput("nothing-to-set")
    board = table.fight.board
    edit_board(table, scene=evolve(board.scene, **readers.read_all(entry, fields.SCENE_FIELDS)))
    if board.zones == fields.ONE_ZONE and not table.fight.started and table.fight.board.scene.distance is not None:
        _part_sides(table)
    for name in entry:
        table.log_secret("labelled", label=Term(name.capitalize()), what=answer(table.fight, name))


def _part_sides(table: Table) -> None:
    """Those who are already linked stay together, on the party's ground."""
    edit_board(
        table,
        zones=fields.TWO_ZONES,
        objects=tuple(evolve(loose, place="Party") for loose in table.fight.board.objects),
        hazards=tuple(evolve(hazard, zone="Party") for hazard in table.fight.board.hazards),
    )
    homes = [
        (creature, "Party" if creature.sheet.engaged else home(table.fight, creature))
        for creature in table.fight.people
    ]
    table.put(*(evolve(creature, sheet=evolve(creature.sheet, zone=zone)) for creature, zone in homes))


def busy_with(sheet: Sheet, activity: str, posture: str | None = None) -> Sheet:
    """The posture, hands and maneuver that an activity gives."""
    weapon = next((attack for attack in sheet.attacks if not attack.natural), None)
    arms, two_handed = (weapon.name,) if weapon else (), bool(weapon and weapon.two_handed)
    shield = (SHIELD,) if sheet.block is not None and not two_handed else ()
    held = sheet.carries or arms + shield
    if activity == "torchbearer":
        held = ("Torch",) if two_handed else ("Torch", *arms)
    return evolve(
        sheet,
        doing=activity,
        posture=posture or _POSTURES.get(activity, "standing"),
        held=tuple(thing for thing in _HANDS.get(activity, held) if thing not in sheet.lost),
        maneuver="concentrate" if activity in ("mapping", "task") else "do nothing",
    )


def _completed(creature: Creature, entry: readers.Record, *, new: bool) -> Creature:
    sheet, hp = creature.sheet, creature.hp
    if new or "traits" in entry:
        sheet = evolve(sheet, reflexes=1 if "combat reflexes" in creature.traits else 0)
    if new or {"doing", "carries"} & entry.keys():
        sheet = busy_with(sheet, sheet.doing, sheet.posture if "posture" in entry else None)
        sheet = evolve(sheet, held=creature.sheet.held) if "held" in entry else sheet
    if new:
        numbered = (sheet.st, sheet.dx, sheet.iq, sheet.ht, sheet.per, hp)
        sheet = evolve(
            sheet, bare=all(number is None for number in numbered) and not sheet.attacks and not sheet.skills
        )
        sheet = evolve(sheet, max_fp=sheet.fp) if sheet.max_fp is None else sheet
    if hp is None and "hp" not in entry and (not sheet.bare if new else "st" in entry):
        hp = numbers.level(creature, "st")
    most = creature.max_hp
    if most is None and hp is not None:
        most = hp if hp > 0 else sheet.st  # what is left of one who is down says nothing of its maximum
    return evolve(creature, sheet=sheet, hp=hp, max_hp=most)


def arrange(table: Table, entries: Mapping[Id, readers.Record], *, new: bool) -> None:
    table.put(*(_completed(table[who], entry, new=new) for who, entry in entries.items()))
    placed = {
        who: entry | {"zone": places.zone_meant(table.fight, entry["zone"])} if "zone" in entry else entry
        for who, entry in entries.items()
    }
    links.arrange(table, placed, lambda creature: home(table.fight, creature), new=new)
    for who, entry in entries.items():
        if {"fp", "max_fp", "ht"} & entry.keys() and (not new or numbers.is_tired(table[who])):
            fatigue.fit_tired(table, who)


def doing(table: Table, _: Id | None, who: Sequence[Id], activity: str, posture: str | None = None) -> None:
    for creature_id in who:
        sheet = busy_with(table[creature_id].sheet, activity, posture)
        table.put(evolve(table[creature_id], sheet=sheet))
        held = terms(sheet.held) or say("nothing")
        table.log("is-doing", who=table[creature_id], activity=Term(activity), posture=Term(sheet.posture), held=held)


def camp(table: Table, actor: Id | None, sentries: Sequence[Id]) -> None:
    sides = {sentry.side for sentry in table.fight.each(sentries)}
    doing(table, actor, sentries, "sentry")
    doing(
        table,
        actor,
        [creature.id for creature in table.fight.people if creature.side in sides and creature.id not in sentries],
        "sleeping",
    )


def wake(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    sleepers = [creature_id for creature_id in who if table[creature_id].sheet.doing == "sleeping"]
    charmed = [creature_id for creature_id in who if table[creature_id].has(Status.ASLEEP)]
    for sleeper in charmed:
        conditions.end_named(table, sleeper, Status.ASLEEP)
    if not sleepers and not charmed:
        raise BadInput("lacks-condition", who=table.fight.each(who), name=Term("sleeping"))
    for sleeper in sleepers:
        edit_sheet(table, sleeper, doing="resting")
        table.log("wakes-lying", who=table[sleeper])


def march(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    edit_board(table, march=tuple(who))
    table.log("marching-order", who=places.marching_order(table.fight))


def keep_waiting(table: Table, who: Sequence[Id]) -> None:
    for creature in table.fight.each(who):
        if creature.sheet.doing not in ("exploring", "marching", "sentry"):
            table.refuse("cannot-wait", who=creature, activity=Term(creature.sheet.doing))
        edit_sheet(table, creature.id, maneuver="wait")
        table.log("waits", who=creature)


def _count(table: Table, who: Id, clock: str, minutes: int, period: int) -> int:
    """The full periods that these minutes complete."""
    clocks = table[who].sheet.minutes
    periods, rest = divmod(clocks.get(clock, 0) + minutes, period)
    edit_sheet(table, who, minutes=clocks | {clock: rest})
    return periods


def pass_time(table: Table, _: Id | None, minutes: int) -> None:
    if table.fight.started:
        table.refuse("already-started")
    table.log("time-passes", n=minutes)
    for me in [creature for creature in table.fight.people if creature.standing]:
        spent = 2 * minutes if numbers.side_of(me) in table.fight.board.scene.sneaking else minutes
        costs = [("wait", 1, spent, 10)] if me.sheet.maneuver == "wait" else []
        costs += [(upkeep.name, upkeep.fp, spent, upkeep.minutes) for upkeep in me.sheet.maintains]
        if me.sheet.doing == "resting" and me.sheet.maneuver != "wait":
            costs.append(("resting", -1, minutes, 10))
        for cause, points, time, period in costs:
            if periods := _count(table, me.id, cause, time, period):
                fatigue.tire(table, me.id, points * periods, Term(cause))
    table.log_secret("ask-what-doing")
