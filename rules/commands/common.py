"""The commands of every system."""

from functools import partial

from rules.commands import bookkeeping as gm
from rules.commands import groups, roster
from rules.commands.fields import creature_keys, settable
from rules.commands.verbs import (
    Arg,
    Choice,
    Context,
    Verb,
    actor_first,
    always,
    creature,
    creatures,
    flag,
    most_hurt_friends,
    nearest_foes,
    one_of,
    split_list,
    text,
    whole_word,
    word,
)
from rules.core import health, readers, turns
from rules.core.dice import Dice, parse_dice
from rules.core.fight import MOST_CREATURES, Form, Id
from rules.core.names import find_creature
from rules.text.matching import known_word, nearest
from rules.text.phrase import BadInput, Term, say


def _amount(written: str) -> Dice:
    dice = parse_dice(written)
    if not dice.dice and dice.flat < 0:
        raise BadInput("negative-amount")
    return dice


def _damage_kind(written: str, context: Context) -> str:
    """Any word is a type of damage, unless it looks like a slip for one of the game's own."""
    system = context.system
    kind = known_word(written, system.damage_kinds, system.vocabulary, beginning=True)
    if kind is None and (not written.isalpha() or len(written) < 3 or nearest(written, system.damage_kinds, 0.75)):
        raise BadInput("wants-one-of", value=written[:40], choices=system.damage_kinds)
    return kind or written.lower()


def _condition_name(written: str, context: Context) -> str:
    present = [condition.name for who in context.given.get("who", ()) for condition in context.fight[who].conditions]
    return readers.word_of([*context.system.conditions, *present], context.system.vocabulary)(whole_word(written))


def _conditions_on(context: Context) -> list[Choice]:
    names = dict.fromkeys(
        condition.name for who in context.given.get("who", ()) for condition in context.fight[who].conditions
    )
    return [Choice(name, say("just", what=Term(name)), detail=say("turns-off")) for name in names]


def _conditions(context: Context) -> list[Choice]:
    present = _conditions_on(context)
    others = [name for name in context.system.conditions if all(name != choice.value for choice in present)]
    return present + [Choice(name, say("just", what=Term(name))) for name in others]


def _defended_kinds(written: str, context: Context) -> list[str]:
    system = context.system
    read = readers.one_of((*system.damage_kinds, *system.conditions, "all"), system.vocabulary)
    return [read(kind) for kind in split_list(written)]


def _form(written: str, context: Context) -> Form:
    if not context.system.has_forms:
        raise BadInput("no-forms")
    return Form(readers.name(whole_word(written)))


def _amended(written: str, context: Context) -> int | str:
    return known_word(written, ["half"], context.system.vocabulary, beginning=True) or readers.natural(written)


def _until(written: str, context: Context) -> tuple[str, Id]:
    edge, _, who = whole_word(written).partition(":")
    if not who:
        raise BadInput("bad-until")
    return readers.one_of(("start", "end"), context.system.vocabulary)(edge), find_creature(context.fight, who)


def _save(name: str, optional: bool = False) -> Arg:
    return Arg(name, "word", lambda written, context: context.system.read_save(written), optional=optional)


WHO = creatures(likeliest=actor_first)
_AMOUNT = word("amount", _amount)
_CONDITION = Arg("name", "choice", _condition_name, _conditions)
_CONDITION_OPTIONS = (
    word("rounds", readers.within(1, 1_000_000)),
    word("minutes", readers.within(1, 100_000)),
    Arg("until", "word", _until),
    _save("save"),
    creature("by"),
    *(word(name, readers.dice) for name in ("attack", "saves", "ac", "damage")),
    *(Arg(name, "word", _defended_kinds) for name in ("resist", "immune", "vulnerable")),
    Arg("ongoing", "word", lambda written, context: context.system.read_damage(whole_word(written))),
    word("max_hp", readers.whole),
    Arg("form", "word", _form),
)

_VERBS = (
    Verb("start", turns.start),
    Verb("next", turns.next_turn),
    Verb("end", turns.end, key="F"),
    Verb("undo", gm.nothing, key="u"),
    Verb("redo", gm.nothing, key="U"),
    Verb(
        "damage",
        gm.damage,
        (
            creatures(likeliest=nearest_foes),
            _AMOUNT,
            Arg("type", "word", _damage_kind, optional=True),
            _save("against", optional=True),
        ),
        (_save("save"), creatures("half"), creature("by"), flag("magic"), flag("silver"), flag("adamantine")),
        key="d",
    ),
    Verb("heal", gm.heal, (creatures(likeliest=most_hurt_friends), _AMOUNT), key="h"),
    Verb("temp", gm.temp, (WHO, _AMOUNT)),
    Verb(
        "condition",
        gm.condition,
        (creatures(most=lambda _: 1, likeliest=actor_first), _CONDITION),
        _CONDITION_OPTIONS,
        key="s",
    ),
    Verb("clear", gm.clear, (WHO, _CONDITION._replace(choices=_conditions_on))),
    Verb(
        "save",
        gm.save,
        (creatures(likeliest=nearest_foes), _save("against"), _CONDITION._replace(name="condition", optional=True)),
        (_CONDITION._replace(name="condition"), *_CONDITION_OPTIONS, flag("magic")),
        key="v",
    ),
    Verb(
        "add",
        roster.add,
        (word("name", readers.name),),
        (creature("by"),),
        key="+",
        fields=lambda system: [key for key in creature_keys(system) if key != "name"],
    ),
    Verb(
        "copy",
        roster.copy,
        (creature("who"), word("count", readers.within(1, MOST_CREATURES), optional=True, asked=always)),
    ),
    Verb("remove", roster.remove, (WHO,)),
    Verb("rename", roster.rename, (creature("who"), word("name", readers.name))),
    Verb("set", roster.set_fields, (WHO,), fields=settable),
    Verb("order", gm.reorder, (creature("who"), one_of("where", ("before", "after")), creature("other"))),
    Verb("retarget", health.retarget, (creature("who"), creature("other"))),
    Verb("amend", health.amend, (creature("who"), Arg("amount", "word", _amended))),
    Verb("surprise", gm.surprise, (WHO,)),
    Verb("hide", gm.hide, (WHO,)),
    Verb("reveal", gm.reveal, (WHO,)),
    Verb("flee", gm.flee, (WHO,), key="R"),
    Verb("surrender", gm.surrender, (WHO,)),
    Verb("roll", gm.roll_dice, (word("dice", parse_dice),), (flag("secret"),)),
    Verb("note", gm.note, (text(),)),
    Verb("show", gm.nothing),
)


def common_verbs(attack: groups.AttackRule) -> list[Verb]:
    """`attack` is the game's own rule, which `gang` plays for each of a group."""
    gang = Verb("gang", partial(groups.gang, attack), (creature(optional=True),), key="A")
    return [gang, *(verb._replace(acts=False) for verb in _VERBS)]
