"""Who is in the fight: adding, editing, renaming and removing creatures."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.commands.fields import ATTRIBUTES, changed_numbers, creature_keys, with_fields
from rules.core import conditions, order, readers, turns
from rules.core.fight import FOES, MOST_CREATURES, PARTY, Condition, Creature, Departed, Fight, Id, tag_for
from rules.core.frozen import evolve
from rules.core.memo import per_line_up
from rules.core.names import Namer, split_number
from rules.core.readers import Record
from rules.core.rolls import throw
from rules.core.table import Table
from rules.text.matching import fold, is_russian, unknown
from rules.text.phrase import BadInput, Term, say

SUMMONED = "summoned"
_COUNTED = (
    re.compile(r"(?P<count>[0-9]+)(?: ?[x×х*] | ?× ?| )(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.*\S) \(?[x×х*] ?(?P<count>[0-9]+)\)?", re.IGNORECASE),
)


class Recruit(NamedTuple):
    """One entry, read and looked up, that is about to become `number` creatures."""

    model: Creature
    number: int
    entry: Record
    has_own_hp: bool


def split_count(text: str) -> tuple[str, int | None]:
    """`4 goblins`, `Goblin x3` and `2x Wolf`."""
    for pattern in _COUNTED:
        if counted := pattern.fullmatch(text):
            return counted["name"].strip(), int(counted["count"][:12])
    return text, None


def read_entry(table: Table, value: Any, side: str, *, any_side: bool = False) -> Recruit:
    """Read a creature's entry. A foe with no hit points of its own comes from the bestiary; with `any_side`, all do."""
    system = table.system
    entry = readers.keyed(
        value if isinstance(value, dict) else {"name": value}, creature_keys(system), system.vocabulary
    )
    entry = {key: item for key, item in entry.items() if item != ""}
    written = entry.get("name", entry.get("from"))
    if written is None:
        raise BadInput("needs-name", next(iter(value), None) if isinstance(value, dict) else value)
    key = next(key for key in entry if key in ("name", "from"))
    name, count = readers.read_at(key, written, readers.name), None
    if "count" not in entry:
        name, count = split_count(name)
    number = readers.read_all(entry, {"count": readers.natural}).get("count", 1 if count is None else count)
    if not 0 < number <= MOST_CREATURES:
        raise BadInput("too-many-creatures" if number else "none-added", written, limit=MOST_CREATURES)
    side = with_fields(system, Creature("", "", system.fields.sheet_type(), side), _only(entry, "side")).side
    has_own_hp = "hp" in entry or "max_hp" in entry
    found: Record = {}
    if "from" in entry:
        found = _look_up(table, entry["from"])
    elif not has_own_hp and (side != PARTY or any_side):
        name, found = _by_name(table, readers.located(name, getattr(written, "line", None)), may_be_new=side == PARTY)
    inherited = {key: item for key, item in found.items() if key not in entry and key not in ("name", "side")}
    if "hp" in entry:
        inherited.pop("max_hp", None)
    elif "max_hp" in entry:
        inherited.pop("hp", None)
    entry = system.fields.expand(inherited | entry, table.library)
    origin = str(found.get("entry") or found.get("name", ""))
    blank = Creature("", str(name), system.fields.sheet_type(), side, entry=origin, left=system.allowance)
    return Recruit(with_fields(system, blank, entry), number, entry, has_own_hp)


def _only(entry: Record, *keys: str) -> Record:
    return {key: item for key, item in entry.items() if key in keys}


def _look_up(table: Table, name: Any) -> Record:
    found = table.library.find(table.system.id, "creature", readers.read_at("from", name, readers.name))
    if found is None:
        raise unknown("not-in-bestiary", name, table.library.names(table.system.id, "creature"))
    return found


def _by_name(table: Table, name: str, *, may_be_new: bool) -> tuple[str, Record]:
    library, system = table.library, table.system.id
    kind, number = split_number(name)
    found = library.find(system, "creature", kind) or (library.find(system, "creature", name) if number else None)
    if found is None:
        if not may_be_new and (meant := library.slip(system, kind)):
            raise BadInput("looks-like-slip", name, word=name, meant=meant)
        return name, {}
    proper = str(found["name"])
    proper = library.russian(proper) if is_russian(name) else proper
    return proper if number is None or fold(proper) == fold(name) else f"{proper} {number}", found


def enlist(table: Table, recruits: Sequence[Recruit]) -> list[Id]:
    """Bring creatures in: named, tagged, placed, and in mid-fight given their places in the order."""
    fight = table.fight
    if len(fight.creatures) + sum(recruit.number for recruit in recruits) > MOST_CREATURES:
        raise BadInput("too-many-creatures", limit=MOST_CREATURES)
    kinds: Counter[str] = Counter()
    for recruit in recruits:
        kinds[fold(recruit.model.name)] += recruit.number
    namer, entries = Namer(fight), {}
    creatures: list[Creature] = []
    for recruit in recruits:
        for _ in range(recruit.number):
            several = kinds[fold(recruit.model.name)] > 1
            # In a file, `count: 1` keeps a bare name even after numbered ones of its kind.
            name = namer.name(
                recruit.model.name, several=several, reuse="count" in recruit.entry and not fight.tags_used
            )
            creature = evolve(recruit.model, id=tag_for(fight.tags_used + len(creatures)), name=name)
            creatures.append(creature if recruit.has_own_hp else _with_rolled_hp(table, creature))
            entries[creature.id] = recruit.entry
    table.put(*creatures)
    table.set_fight(evolve(table.fight, tags_used=fight.tags_used + len(creatures), numbers=namer.numbers))
    told = len(table.facts)
    table.system.fields.arrange(table, entries, True)
    for creature in creatures:
        if creature.hp is not None and creature.hp < (creature.max_hp or 1):
            table.rules.hp_set(table, creature.id)
        if creature.conditions:
            table.rules.settle(table, creature.id)
    del table.facts[told:]
    for recruit in recruits:
        if "book" in recruit.entry:
            table.log_secret("from-book", name=recruit.model.name, book=recruit.entry["book"])
        _report_unknown_words(table, recruit.model)
    seat(table, list(entries))
    return list(entries)


def _report_unknown_words(table: Table, creature: Creature) -> None:
    if words := table.system.fields.unknown_words(creature):
        table.log_secret("unknown-words", name=creature.name, words=words)


def _with_rolled_hp(table: Table, creature: Creature) -> Creature:
    if table.dice_settings.hit_points != "rolled" or not creature.hit_dice:
        return creature
    rolled = throw(table, creature.hit_dice)
    table.log_secret("hp-rolled", who=creature, working=rolled.working, total=rolled.total)
    return evolve(creature, hp=max(1, rolled.total), max_hp=max(1, rolled.total))


def seat(table: Table, newcomers: Sequence[Id]) -> None:
    """Give newcomers their places. One placed before the current creature waits for the next round."""
    if table.fight.started:
        order.give_initiative(table, newcomers)
    order.take_places(table, newcomers)
    fight = table.fight
    if fight.turn is not None:
        for who in set(newcomers).intersection(fight.order[: fight.order.index(fight.turn)]):
            table.put(evolve(table[who], acted=fight.round or 0))


def add(table: Table, _: Id | None, name: str, fields: Record | None = None, by: Id | None = None) -> None:
    """With `by`, they are that creature's summons, and leave with its concentration.

    A name that the bestiary lacks and this fight has is a copy.
    """
    recruit = read_entry(table, {"name": name, **(fields or {})}, table[by].side if by else FOES, any_side=True)
    if not (recruit.has_own_hp or recruit.model.entry) and (original := _namesake(table.fight, recruit.model.name)):
        model = evolve(_as_new(table, original), side=recruit.model.side)
        if split_number(recruit.model.name)[1] is not None:
            model = evolve(model, name=recruit.model.name)
        recruit = recruit._replace(model=with_fields(table.system, model, recruit.entry), has_own_hp=True)
    if by is None:
        join(table, [recruit])
    else:
        summon(table, recruit, Condition(SUMMONED, by=by, source=by))


def _namesake(fight: Fight, name: str) -> Creature | None:
    """A foe with numbers that is of the kind so named, in the singular or the plural."""
    wanted = fold(split_number(name)[0])
    for creature in fight.people:
        kind = fold(split_number(creature.name)[0])
        if wanted in (kind, f"{kind}s", f"{kind}es") and creature.max_hp is not None and not creature.in_party:
            return creature
    return None


def summon(table: Table, recruit: Recruit, bond: Condition) -> None:
    """They join on their summoner's side, are worth no XP, and stay for as long as the bond does."""
    summoner = table[bond.source]
    place = _only(table.system.fields.write_place(table.fight, summoner), "zone")
    model = evolve(recruit.model, summoner=summoner.id, xp=None)
    for who in join(table, [recruit._replace(model=model, entry=place | recruit.entry)]):
        conditions.give(table, who, evolve(bond, quiet=True))


@per_line_up
def _unbound(fight: Fight) -> list[Id]:
    return [
        creature.id
        for creature in fight.creatures.values()
        if creature.summoner and all(condition.name != SUMMONED for condition in creature.conditions)
    ]


def send_summons_back(table: Table) -> None:
    """They leave only once a command is done, as the rule that ended their bond may still speak of them."""
    while unbound := _unbound(table.fight):
        if table.rules.welcome_back:
            for who in unbound:
                _keep_for_amending(table, who, unbound)
        remove(table, None, unbound)


def _keep_for_amending(table: Table, who: Id, leaving: Sequence[Id]) -> None:
    """Keep a summons with the damage that broke its bond, if any did."""
    after = table.fight.order[table.fight.order.index(who) + 1 :]
    left_before_it = leaving[: leaving.index(who)]
    heir = next((other for other in after if other not in left_before_it), "")
    for victim in table.fight.creatures.values():
        damage = victim.last_damage
        if (
            damage
            and victim.id not in leaving
            and any((bearer, ended.name) == (who, SUMMONED) for bearer, ended in damage.ended)
        ):
            departed = Departed(evolve(table[who], last_damage=None), heir)
            table.put(evolve(victim, last_damage=evolve(damage, departed=(*damage.departed, departed))))


def copy(table: Table, _: Id | None, who: Id, count: int = 1) -> None:
    """Add creatures like this one, in its zone."""
    if table[who].scenery:
        raise BadInput("nothing-to-copy", who=table[who])
    entry = _only(table.system.fields.write_place(table.fight, table[who]), "zone")
    join(table, [Recruit(_as_new(table, table[who]), count, entry, has_own_hp=True)])


def _as_new(table: Table, creature: Creature) -> Creature:
    """As it would come to a fight: unhurt, rested and armed."""
    fields = table.system.fields
    original = conditions.without(fields.unchanged(creature), bool)
    written = (ATTRIBUTES.get(key, key) for key in fields.sheet if key not in fields.left_behind)
    sheet = fields.sheet_type(**{name: getattr(original.sheet, name) for name in written})
    model = evolve(
        original,
        name=split_number(original.name)[0],
        sheet=evolve(sheet, attacks=(*_lost_weapons(table.fight, original), *sheet.attacks)),
        hp=original.max_hp,
        temp_hp=0,
        damage_taken=0,
        initiative=None,
        conditions=(),
        left=table.system.allowance,
        acted=-1,
        pinned=False,
        last_damage=None,
        dealt=0,
        suffered=0,
        summoner="",
        counts={},
        turn_counts={},
    )
    return fields.rested(model, "long")


def _lost_weapons(fight: Fight, creature: Creature) -> list[object]:
    """They are on the floor, or in other hands."""
    around = [loose.attack for loose in fight.board.objects if loose.attack]
    around += [attack for other in fight.people for attack in other.sheet.attacks]
    by_name = {attack.name: attack for attack in reversed(around)}
    return [by_name[name] for name in creature.sheet.lost if name in by_name]


def join(table: Table, recruits: Sequence[Recruit]) -> list[Id]:
    told = len(table.facts)
    added = enlist(table, recruits)
    rolls = table.facts[told:]
    del table.facts[told:]
    for who in added:
        table.log("joins", who=table[who])
    table.facts += rolls
    return added


def set_fields(table: Table, _: Id | None, who: Sequence[Id], fields: Record | None = None) -> None:
    if not fields:
        raise BadInput("nothing-to-set")
    system = table.system
    entry = system.fields.expand(fields, table.library)
    for creature_id in who:
        table.put(with_fields(system, table[creature_id], entry | changed_numbers(table[creature_id], entry)))
        changes = [
            say("field-is", field=Term(key), value=Term(new) if isinstance(new, str) else "…")
            for key, new in fields.items()
        ]
        table.log_secret("is-set", who=table[creature_id], fields=changes)
        if fields.keys() & {"traits", "attacks", "spells", "resist", "immune", "vulnerable"}:
            _report_unknown_words(table, table[creature_id])
    system.fields.arrange(table, dict.fromkeys(who, entry), False)
    for creature_id in who:
        if "hp" in fields or "max_hp" in fields:
            system.rules.hp_set(table, creature_id)
        system.rules.settle(table, creature_id)
    if "initiative" in fields:
        for creature_id in who:
            table.put(evolve(table[creature_id], pinned=False))
        table.set_fight(evolve(table.fight, pins=tuple(pin for pin in table.fight.pins if pin[0] not in who)))
        if table.fight.started:
            order.give_initiative(table, who)
    if "initiative" in fields or not table.fight.started:
        order.take_places(table, who)


def rename(table: Table, _: Id | None, who: Id, name: str) -> None:
    before = table[who]
    namer = Namer(table.fight)
    namer.in_use.discard(fold(before.name))
    table.put(evolve(table[who], name=namer.name(name, reuse=True)))
    table.set_fight(evolve(table.fight, numbers=namer.numbers))
    table.log_secret("renamed", old=before, who=table[who])


def remove(table: Table, _: Id | None, who: Sequence[Id]) -> None:
    current = table.fight.turn
    for creature_id in who:
        if creature_id in table.fight.creatures:
            drop(table, creature_id)
    if current is not None and table.fight.turn is None:
        turns.advance(table)


def drop(table: Table, who: Id) -> None:
    creature = table[who]
    table.log("removed", who=creature)
    table.rules.forget(table, who)
    conditions.end_everywhere(table, lambda condition: condition.by == who)
    conditions.leave_place(table, who, for_good=True)
    fight = table.fight
    table.set_fight(
        evolve(
            table.fight,
            creatures={tag: creature for tag, creature in fight.creatures.items() if tag != who},
            order=tuple(creature_id for creature_id in fight.order if creature_id != who),
            turn=None if fight.turn == who else fight.turn,
            interrupter=None if fight.interrupter == who else fight.interrupter,
            removed=fight.removed | {who: creature.alias or creature.name},
            unseen=(*fight.unseen, who) if creature.hidden else fight.unseen,
        )
    )
