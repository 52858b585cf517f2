"""What Pathfinder adds to the GM's own commands: bonus types, ability damage, scores, and copies by name."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.commands import bookkeeping as common
from rules.commands import roster
from rules.commands.common import common_verbs
from rules.commands.fields import creature_keys, settable, with_fields
from rules.commands.groups import AttackRule
from rules.commands.verbs import Arg, Context, Verb, one_of
from rules.core import readers
from rules.core.dice import Dice, Part
from rules.core.fight import Condition, Id
from rules.core.frozen import evolve
from rules.core.names import split_number
from rules.core.readers import Record
from rules.core.rolls import roll_damage
from rules.core.values import Save
from rules.pathfinder import hit_points, saving_throws
from rules.pathfinder.sheet import Creature, Fight, Table, edit_sheet
from rules.pathfinder.vocabulary import ABILITIES, BONUS_TYPES, VOCABULARY, Status
from rules.text.matching import fold, known_word
from rules.text.phrase import say


def _damage(table: Table, actor: Id | None, who: Sequence[Id], amount: Dice, type: str = "", **options: Any) -> None:
    """A save against ability damage negates it."""
    if type not in ABILITIES:
        common.damage(table, actor, who, amount, type, **options)
        return
    save: Save | None = options.get("save") or options.get("against")
    total = roll_damage(table, None, [Part(amount, type)])[0][0]
    for target in who:
        if not (save and saving_throws.save(table, target, save)):
            hit_points.change_ability_damage(
                table, target, type, max(0, total // 2 if target in options.get("half", ()) else total)
            )


def _heal(table: Table, _: Id | None, who: Sequence[Id], amount: Dice, score: str = "") -> None:
    total = roll_damage(table, None, [Part(amount)], message="healing")[0][0]
    for target in who:
        if not score:
            hit_points.heal(table, target, total)
            continue
        if table[target].has(Status.DEAD):
            table.refuse("is-dead", who=table[target])
        hit_points.change_ability_damage(table, target, score, -max(0, total))
        hit_points.hp_set(table, target)


def _condition(table: Table, actor: Id | None, who: Sequence[Id], name: str, type: str = "", **options: Any) -> None:
    common.condition(table, actor, who, name, kind=type, **options)


def _save(table: Table, actor: Id | None, who: Sequence[Id], against: Save, **options: Any) -> None:
    if "type" in options and "condition" in options:
        options["kind"] = options.pop("type")
    common.save(table, actor, who, against, **options)


def _split_scores(fields: Record) -> tuple[dict[str, int], Record]:
    scores = readers.read_all(fields, dict.fromkeys(ABILITIES, readers.within(0, 99)))
    return scores, {key: value for key, value in fields.items() if key not in ABILITIES}


def _with_scores(creature: Creature, scores: dict[str, int]) -> Creature:
    """A score that it did not have is stated. Its numbers follow one that it had."""
    abilities = creature.sheet.abilities | {
        name: n for name, n in scores.items() if name not in creature.sheet.abilities
    }
    changed = {name: n for name, n in (creature.sheet.scores | scores).items() if n != abilities.get(name)}
    return evolve(creature, sheet=evolve(creature.sheet, abilities=abilities, scores=changed))


def _set(table: Table, actor: Id | None, who: Sequence[Id], fields: Record | None = None) -> None:
    scores, others = _split_scores(fields or {})
    if others or not scores:
        roster.set_fields(table, actor, who, others)
    for target in who:
        if "abilities" in others and "scores" not in others:
            edit_sheet(table, target, scores={})
        if scores:
            table.put(_with_scores(table[target], scores))
            table.log_secret(
                "is-set", who=table[target], fields=[say("field-is", field=key, value=n) for key, n in scores.items()]
            )
            hit_points.fit_constitution(table, target)
            hit_points.hp_set(table, target)


def _namesake(fight: Fight, name: str) -> Creature | None:
    wanted = fold(split_number(name)[0])
    kinds = ((fold(split_number(creature.name)[0]), creature) for creature in fight.people)
    return next((creature for kind, creature in kinds if wanted in (kind, f"{kind}s", f"{kind}es")), None)


def _fresh_copy(table: Table, original: Creature) -> Creature:
    """As `copy` makes it, on a table of its own, so that it is neither placed nor seated."""
    apart = evolve(table.fight, round=None, turn=None, board=evolve(table.fight.board, rows=()))
    scratch = Table(apart, table.system, table.library)
    edit_sheet(scratch, original.id, ability_damage={})
    roster.copy(scratch, None, original.id)
    return evolve(scratch.fight.people[-1], name=split_number(original.name)[0])


def _copy(table: Table, _: Id | None, who: Id, count: int = 1) -> None:
    roster.join(table, [roster.Recruit(_fresh_copy(table, table[who]), count, {}, has_own_hp=True)])


def _add(table: Table, _: Id | None, name: str, fields: Record | None = None, by: Id | None = None) -> None:
    """A name that the bestiary lacks and this fight has is a copy."""
    scores, entry = _split_scores(fields or {})
    side = {"side": table[by].side} if by else {}
    recruit = roster.read_entry(table, {"name": name, **side, **entry}, "foes", any_side=True)
    original = None if recruit.has_own_hp or recruit.model.entry else _namesake(table.fight, recruit.model.name)
    if original:
        model = with_fields(table.system, _fresh_copy(table, original), recruit.entry)
        is_numbered = split_number(recruit.model.name)[1] is not None
        recruit = recruit._replace(
            model=evolve(model, name=recruit.model.name) if is_numbered else model, has_own_hp=True
        )
    recruit = recruit._replace(model=_with_scores(recruit.model, scores), entry=recruit.entry | {"scores": scores})
    if by is None:
        roster.join(table, [recruit])
    else:
        roster.summon(table, recruit, Condition(roster.SUMMONED, by=by, source=by))


def _or_a_score(kind: Arg) -> Arg:
    def read(written: str, context: Context) -> Any:
        return known_word(written, ABILITIES, VOCABULARY) or kind.read(written, context)

    return kind._replace(read=read)


def verbs(attack: AttackRule) -> Iterator[Verb]:
    bonus_type = one_of("type", BONUS_TYPES)
    for verb in common_verbs(attack):
        match verb.name:
            case "damage":
                args = [_or_a_score(arg) if arg.name == "type" else arg for arg in verb.args]
                yield verb._replace(rule=_damage, args=args)
            case "heal":
                yield verb._replace(rule=_heal, args=(*verb.args, one_of("score", ABILITIES, optional=True)))
            case "condition":
                yield verb._replace(rule=_condition, options=(*verb.options, bonus_type))
            case "save":
                yield verb._replace(rule=_save, options=(*verb.options, bonus_type))
            case "add":
                yield verb._replace(rule=_add, fields=lambda system: [*creature_keys(system)[1:], *ABILITIES])
            case "set":
                yield verb._replace(rule=_set, fields=lambda system: [*settable(system), *ABILITIES])
            case "copy":
                yield verb._replace(rule=_copy)
            case _:
                yield verb
