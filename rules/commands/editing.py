"""What the creature form plays. All its changes are one command, so one undo takes them back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.commands import roster
from rules.commands.fields import ATTRIBUTES, with_fields
from rules.commands.verbs import Verb
from rules.core.fight import Creature, Id
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.core.table import Table
from rules.text.phrase import Phrase

# The keys of a sheet that call an attack or a spell by its name.
_NAMING = ("multiattack", "routines", "held", "carries", "unloaded", "used", "legendary_actions")


class Changes(NamedTuple):
    name: str
    fields: Record  # as a file would give them
    values: Record  # read already, so that what the GM has not touched in a list is not read anew
    renamed: Mapping[str, str]  # attacks and spells


def value_of(creature: Creature, key: str) -> Any:
    return getattr(creature if hasattr(creature, key) else creature.sheet, ATTRIBUTES.get(key, key), None)


def _under_new_names(value: Any, renamed: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return renamed.get(value, value)
    if isinstance(value, tuple):
        return tuple(_under_new_names(item, renamed) for item in value)
    if isinstance(value, dict):
        return {renamed.get(name, name): item for name, item in value.items()}
    return evolve(value, does=renamed[value.does]) if getattr(value, "does", None) in renamed else value


def _with_values(creature: Creature, changes: Changes) -> Creature:
    common = {key: value for key, value in changes.values.items() if hasattr(creature, key)}
    own = {ATTRIBUTES.get(key, key): value for key, value in changes.values.items() if key not in common}
    sheet = evolve(creature.sheet, **own)
    naming = {key: _under_new_names(getattr(sheet, key), changes.renamed) for key in _NAMING if hasattr(sheet, key)}
    return evolve(creature, sheet=evolve(sheet, **naming), **common)


def edit(table: Table, _: Id | None, who: Id, changes: Changes, told: Sequence[Phrase]) -> None:
    """`told` words the changes for the log."""
    if changes.name != table[who].name:
        roster.rename(table, None, who, changes.name)
    if told:
        table.log_secret("is-set", who=table[who], fields=told)
    unknown_before = set(table.system.fields.unknown_words(table[who]))
    table.put(_with_values(table[who], changes))
    first = len(table.facts)
    if changes.fields:
        roster.set_fields(table, None, [who], changes.fields)
    elif changes.values:
        table.system.fields.arrange(table, {who: {}}, False)
        table.rules.settle(table, who)
    table.facts[first:] = [fact for fact in table.facts[first:] if fact.phrase.id not in ("is-set", "unknown-words")]
    if unknown := [word for word in table.system.fields.unknown_words(table[who]) if word not in unknown_before]:
        table.log_secret("unknown-words", name=table[who].name, words=unknown)


def create(table: Table, _: Id | None, blank: Creature, changes: Changes, count: int) -> None:
    """The bestiary is not asked, whatever the creature is called."""
    model = with_fields(table.system, _with_values(evolve(blank, name=changes.name), changes), changes.fields)
    has_own_hp = model.max_hp is not None
    roster.join(table, [roster.Recruit(model, count, changes.fields, has_own_hp=has_own_hp)])


EDIT = Verb("set", edit, acts=False)
CREATE = Verb("add", create, acts=False)
