"""Correcting a line of the log, as a new action. What the creature did in between stands."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rules.commands import ledger
from rules.commands.ledger import CORRECTED, Entry, Place
from rules.core import conditions, health
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.table import Table
from rules.core.values import Amounts
from rules.text.phrase import BadInput, Phrase, Secret, Term

Kind = Literal["damage", "healing", "condition", "ending"]
KINDS: dict[str, Kind] = {
    "takes-damage": "damage",
    "heals": "healing",
    "condition-begins": "condition",
    "condition-begins/named": "condition",
    "condition-ends": "ending",
    "condition-ends/named": "ending",
}
_FAR_BELOW = -(10**9)


class Picked(NamedTuple):
    """A line of the log, with what the journal knows round it."""

    place: Place
    phrase: Phrase
    account: Mapping[Place, Entry] = {}  # of the same creature
    had: Sequence[Condition] = ()  # its conditions before that action

    @property
    def kind(self) -> Kind:
        return KINDS[self.phrase.id]

    @property
    def who(self) -> Id:
        return str(self.phrase.args["who"]["creature"])


def _begin(table: Table, line: Picked) -> None:
    if line.who not in table.fight.creatures:
        raise BadInput("line-of-the-removed", name=line.phrase.args["who"]["name"])
    table.log_secret(CORRECTED, line=line.phrase, place=line.place)


def _entry(line: Picked) -> Entry:
    return line.account[line.place]


def _is_the_last_damage(table: Table, line: Picked) -> bool:
    """Then all that came of it is still known, and is taken back with it."""
    last = table[line.who].last_damage
    is_latest = line.kind == "damage" and line.place == max(line.account)
    return is_latest and last is not None and last.taken == line.phrase.args["n"]


def _recount(table: Table, line: Picked, change: int) -> None:
    """Leave the hit points as they would be, had the line made this change."""
    before, lowest = table[line.who], table.rules.lowest_hp(_FAR_BELOW)
    corrected = {**line.account, line.place: _entry(line)._replace(change=change)}
    was, now = (ledger.balance(account.values(), lowest, before.max_hp) for account in (line.account, corrected))
    more = now - was
    hp = None if before.hp is None else table.rules.lowest_hp(before.hp + more)
    if hp is not None and before.max_hp is not None:
        hp = min(hp, before.max_hp)
    table.put(evolve(before, hp=hp, damage_taken=max(0, before.damage_taken - more), last_damage=None))
    table.log("recounts", who=before, n=Secret(change), change=health.hp_change(before, table[line.who]))
    if hp != before.hp:
        table.rules.hp_set(table, line.who)
        table.rules.settle(table, line.who)


def _take_back_damage(table: Table, line: Picked) -> None:
    entry, taken = _entry(line), line.phrase.args["n"]
    _recount(table, line, 0)
    victim = table[line.who]
    table.put(evolve(victim, suffered=max(0, victim.suffered - taken)))
    if entry.by in table.fight.creatures:
        table.put(evolve(table[entry.by], dealt=max(0, table[entry.by].dealt - taken)))


def _deal(table: Table, who: Id, amounts: Amounts, entry: Entry) -> None:
    health.hurt(table, who, amounts, by=entry.by if entry.by in table.fight.creatures else None, tags=entry.tags)


def _named(line: Picked, among: Sequence[Condition]) -> list[Condition]:
    name = line.phrase.args["name"]["term"].lower()
    return [condition for condition in among if condition.name.lower() == name]


def _end_condition(table: Table, line: Picked) -> Condition:
    present = _named(line, table[line.who].conditions)
    if not present:
        raise BadInput("lacks-condition", who=table[line.who], name=Term(line.phrase.args["name"]["term"]))
    condition = next((new for new in present if new not in line.had), present[-1])
    conditions.end_this(table, line.who, condition)
    return condition


def _restore_condition(table: Table, line: Picked) -> None:
    """If its time has run out, or whoever held it up is gone, it lasts until it is cleared."""
    condition = next(iter(_named(line, line.had)), Condition(line.phrase.args["name"]["term"].lower()))
    fight = table.fight
    if condition.ends and (condition.ends.round <= (fight.round or 0) or condition.ends.anchor not in fight.creatures):
        condition = evolve(condition, ends=None)
    if condition.by and not (condition.by in fight.creatures and table.rules.concentrates(fight[condition.by])):
        condition = evolve(condition, by="")
    if condition.source not in fight.creatures:
        condition = evolve(condition, source="")
    conditions.give(table, line.who, condition)


def take_back(table: Table, _: Id | None, line: Picked) -> None:
    _begin(table, line)
    if _is_the_last_damage(table, line):
        health.amend(table, None, line.who, 0)
    elif line.kind == "damage":
        _take_back_damage(table, line)
    elif line.kind == "healing":
        _recount(table, line, 0)
    elif line.kind == "condition":
        _end_condition(table, line)
    else:
        _restore_condition(table, line)


def change(table: Table, _: Id | None, line: Picked, amount: int | Literal["half"]) -> None:
    """Other damage or healing in its place, which is dealt or given now. For a condition, its rounds from now."""
    if amount == 0:
        take_back(table, None, line)
        return
    _begin(table, line)
    if _is_the_last_damage(table, line):
        health.amend(table, None, line.who, amount)
    elif line.kind == "damage":
        entry = _entry(line)
        kind = entry.amounts[0][1] if entry.amounts else ""
        _take_back_damage(table, line)
        _deal(table, line.who, health.halved(entry.amounts) if amount == "half" else [(amount, kind)], entry)
    elif line.kind == "healing":
        _recount(table, line, _entry(line).change // 2 if amount == "half" else amount)
    elif line.kind == "condition" and amount != "half":
        condition = _end_condition(table, line)
        conditions.give(table, line.who, evolve(condition, ends=conditions.after_rounds(table.fight, amount)))
    else:
        raise BadInput("line-has-no-amount")


def move(table: Table, _: Id | None, line: Picked, who: Id) -> None:
    if who == line.who:
        raise BadInput("same-creature", who=table[who])
    _begin(table, line)
    if _is_the_last_damage(table, line):
        health.retarget(table, None, line.who, who)
    elif line.kind == "damage":
        _take_back_damage(table, line)
        _deal(table, who, _entry(line).amounts, _entry(line))
    elif line.kind == "healing":
        _recount(table, line, 0)
        health.heal(table, who, _entry(line).change)
    elif line.kind == "condition":
        conditions.give(table, who, _end_condition(table, line))
    else:
        _restore_condition(table, line)
        _end_condition(table, line._replace(phrase=_about(line.phrase, who), had=()))


def _about(phrase: Phrase, who: Id) -> Phrase:
    return Phrase(phrase.id, phrase.args | {"who": {"creature": who}})
