"""The minute before the fight: the scene, what everyone is doing, and time going by."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from rules.core import readers
from rules.core.fight import Id
from rules.gurps import fields, numbers
from rules.gurps.sheet import SHIELD, Creature, Fight, Sheet, Table, edit_board, edit_sheet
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
        table, zones=fields.TWO_ZONES, objects=tuple(evolve(one, place="Party") for one in table.fight.board.objects)
    )
    homes = [(one, "Party" if one.sheet.engaged else home(table.fight, one)) for one in table.fight.people]
    table.put(*(evolve(one, sheet=evolve(one.sheet, zone=zone)) for one, zone in homes))


def busy_with(sheet: Sheet, activity: str, posture: str | None = None) -> Sheet:
    """The posture, hands and maneuver that an activity gives."""
    weapon = next((one for one in sheet.attacks if not one.natural), None)
    arms, two_handed = (weapon.name,) if weapon else (), bool(weapon and weapon.two_handed)
    shield = (SHIELD,) * (sheet.block is not None and not two_handed)
    held = ("Torch", *arms * (not two_handed)) if activity == "torchbearer" else sheet.carries or arms + shield
    return evolve(
        sheet,
        doing=activity,
        posture=posture or _POSTURES.get(activity, "standing"),
        held=tuple(one for one in _HANDS.get(activity, held) if one not in sheet.lost),
        maneuver="concentrate" if activity in ("mapping", "task") else "do nothing",
    )


def _completed(creature: Creature, entry: readers.Record, *, new: bool) -> Creature:
    sheet, hp = creature.sheet, creature.hp
    if new or {"doing", "carries"} & entry.keys():
        sheet = busy_with(sheet, sheet.doing, sheet.posture if "posture" in entry else None)
        sheet = evolve(sheet, held=creature.sheet.held) if "held" in entry else sheet
    if new:
        numbered = (sheet.st, sheet.dx, sheet.iq, sheet.ht, sheet.per, hp)
        sheet = evolve(sheet, bare=all(one is None for one in numbered) and not sheet.attacks and not sheet.skills)
        sheet = evolve(sheet, max_fp=sheet.fp) if sheet.max_fp is None else sheet
    if hp is None and "hp" not in entry and (not sheet.bare if new else "st" in entry):
        hp = numbers.level(creature, "st")
    return evolve(creature, sheet=sheet, hp=hp, max_hp=hp if creature.max_hp is None else creature.max_hp)


def arrange(table: Table, entries: Mapping[Id, readers.Record], *, new: bool) -> None:
    table.put(*(_completed(table[who], entry, new=new) for who, entry in entries.items()))
    links.arrange(table, entries, lambda creature: home(table.fight, creature), new=new)


def doing(table: Table, _: Id | None, who: Sequence[Id], activity: str, posture: str | None = None) -> None:
    for one in who:
        sheet = busy_with(table[one].sheet, activity, posture)
        table.put(evolve(table[one], sheet=sheet))
        held = terms(sheet.held) or say("nothing")
        table.log("is-doing", who=table[one], activity=Term(activity), posture=Term(sheet.posture), held=held)


def camp(table: Table, actor: Id | None, sentries: Sequence[Id]) -> None:
    sides = {one.side for one in table.fight.each(sentries)}
    doing(table, actor, sentries, "sentry")
    doing(
        table, actor, [one.id for one in table.fight.people if one.side in sides and one.id not in sentries], "sleeping"
    )


def wake(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    sleepers = [one for one in who if table[one].sheet.doing == "sleeping"]
    if not sleepers:
        raise BadInput("lacks-condition", who=table.fight.each(who), name=Term("sleeping"))
    for one in sleepers:
        edit_sheet(table, one, doing="resting")
        table.log("wakes-lying", who=table[one])


def marching_order(fight: Fight) -> list[Creature]:
    party = [one.id for one in fight.people if numbers.side_of(one) == "party"]
    return fight.each(dict.fromkeys([*fight.board.march, *party]))


def march(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    edit_board(table, march=tuple(who))
    table.log("marching-order", who=marching_order(table.fight))


def keep_waiting(table: Table, who: Sequence[Id]) -> None:
    for one in table.fight.each(who):
        if one.sheet.doing not in ("exploring", "marching", "sentry"):
            table.refuse("cannot-wait", who=one, activity=Term(one.sheet.doing))
        edit_sheet(table, one.id, maneuver="wait")
        table.log("waits", who=one)


def tire(table: Table, who: Id, points: int, cause: Term) -> None:
    """Spend FP, or with a negative number recover them."""
    me = numbers.learn(table, who, "fp")
    before = numbers.level(me, "fp")
    most = max(before, numbers.level(me, "max_fp"))
    after = min(most, before - points)
    if after != before:
        edit_sheet(table, who, fp=after, max_fp=most)
        (table.log if me.side == "party" else table.log_secret)(
            "fp-change", who=me, cause=cause, before=before, after=after
        )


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
    for me in [one for one in table.fight.people if one.standing]:
        spent = minutes * (1 + (numbers.side_of(me) in table.fight.board.scene.sneaking))
        costs = [("wait", 1, spent, 10)] * (me.sheet.maneuver == "wait")
        costs += [(one.name, one.fp, spent, one.minutes) for one in me.sheet.maintains]
        costs += [("resting", -1, minutes, 10)] * (me.sheet.doing == "resting" and me.sheet.maneuver != "wait")
        for cause, points, time, period in costs:
            if periods := _count(table, me.id, cause, time, period):
                tire(table, me.id, points * periods, Term(cause))
    table.log_secret("ask-what-doing")
