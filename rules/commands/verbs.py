"""How a command is declared. The parser, completion, the menu, help and the manual all read these declarations."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rules.core import readers
from rules.core.dice import parse_dice
from rules.core.fight import PARTY, Creature, Fight, Id
from rules.core.library import Library
from rules.core.memo import per_fight
from rules.core.names import find_creature, find_creatures
from rules.core.ruleset import AnyRuleset
from rules.text.matching import is_russian, pick_name, same_russian
from rules.text.phrase import BadInput, Phrase, Term, say

# How the screen asks for an argument. `text` is the rest of the line; a `flag` is a bare word at the end.
Kind = Literal["creature", "creatures", "choice", "word", "text", "square", "flag"]


class Context(NamedTuple):
    fight: Fight
    system: AnyRuleset
    library: Library
    actor: Id | None
    given: Mapping[str, Any]  # the arguments read so far

    @property
    def me(self) -> Creature:
        """The creature that the command is about: its `who`, or else its actor."""
        return self.fight[self.given.get("who") or self.actor or ""]


class Choice(NamedTuple):
    value: Any
    label: Phrase
    tag: Id = ""  # a creature is picked by its tag, and anything else by a digit
    detail: Phrase | None = None


class Arg(NamedTuple):
    name: str
    kind: Kind
    read: Callable[[str, Context], Any]
    choices: Callable[[Context], Iterable[Choice]] | None = None
    optional: bool = False
    # Whether the screen asks for an optional argument. It always asks for the others.
    asked: Callable[[Context], bool] | None = None
    # For a list of creatures: how many the screen should wait for, if that is known.
    most: Callable[[Context], int | None] | None = None
    # For an optional list of creatures: whom the command takes if nobody is named.
    unnamed: Callable[[Context], Sequence[Id]] | None = None
    # For a creature: on whom the picker starts, of those that are listed. With none, on the first who is in the fight.
    likeliest: Callable[[Context], Iterable[Id]] | None = None
    # For an option: the capital letter that turns it on, or lists its choices, while a target is being picked.
    key: str = ""
    offered: Callable[[Context], bool] | None = None  # whether that key is on offer; with none, it always is

    @property
    def spelling(self) -> str:
        """How it begins when it is typed as an option."""
        return self.name if self.kind == "flag" else f"{self.name}="


class Verb(NamedTuple):
    """`rule(table, actor, **arguments)`. The message `verb-NAME` holds its label and its help line."""

    name: str
    rule: Callable[..., None]
    args: Sequence[Arg] = ()
    options: Sequence[Arg] = ()
    key: str = ""
    acts: bool = True  # a creature does it on its turn; otherwise it is the GM's bookkeeping
    fields: Callable[[AnyRuleset], Iterable[str]] | None = None  # the FIELD=VALUE names that it takes
    repeats: bool = False  # the screen asks for its last argument again and again
    # For a command whose `who` is whoever has just been hit: whether it is worth offering to that creature.
    answers_a_hit: Callable[[Creature], bool] | None = None
    usual: Callable[[Context], Mapping[str, Any]] | None = None  # the options with which the screen's prompt opens


class Command(NamedTuple):
    verb: Verb
    actor: Id | None
    args: Mapping[str, Any]
    answers: Mapping[str, Sequence[str]] = {}
    overrule: bool = False
    out_of_turn: bool = False  # the GM has ruled that the actor may act now; every other rule holds


def always(_: Context) -> bool:
    return True


def split_list(word: str) -> list[str]:
    """Split at the commas that are outside quotes. The tokenizer has turned those inside into NUL."""
    return [item.replace("\0", ",").strip() for item in word.split(",") if item.strip()]


def whole_word(word: str) -> str:
    return word.replace("\0", ",")


def pick(creature: Creature) -> Choice:
    return Choice(creature.id, creature.label, creature.id)


def everyone(context: Context) -> list[Choice]:
    return [pick(creature) for creature in context.fight.each(context.fight.order)]


@per_fight
def _ranked(fight: Fight, system: AnyRuleset, who: Id) -> tuple[list[Choice], list[Choice]]:
    """Every row of the menu asks for these."""
    ranked, side = [pick(creature) for creature in system.rules.by_nearness(fight, who)], fight[who].side
    return ranked, [choice for choice in ranked if fight[choice.tag].side != side]


def targets(context: Context) -> list[Choice]:
    """The likeliest first: the nearest foes, then the others."""
    return list(_ranked(context.fight, context.system, context.me.id)[0])


def foes(context: Context) -> list[Choice]:
    return list(_ranked(context.fight, context.system, context.me.id)[1])


def actor_first(context: Context) -> list[Id]:
    return [context.actor] if context.actor else []


def nearest_foes(context: Context) -> list[Id]:
    return [choice.tag for choice in _ranked(context.fight, context.system, context.actor)[1]] if context.actor else []


def most_hurt_friends(context: Context) -> list[Id]:
    side = context.fight[context.actor].side if context.actor else PARTY
    hurt = [friend for friend in context.fight.people if friend.side == side and friend.damage_taken]
    return [friend.id for friend in sorted(hurt, key=lambda friend: (friend.standing, -friend.damage_taken))]


def creature(name: str = "target", choices: Callable[[Context], Iterable[Choice]] = everyone, **more: Any) -> Arg:
    return Arg(name, "creature", lambda word, context: find_creature(context.fight, whole_word(word)), choices, **more)


def creatures(
    name: str = "who", choices: Callable[[Context], Iterable[Choice]] = everyone, repeats: bool = False, **more: Any
) -> Arg:
    def read(word: str, context: Context) -> list[Id]:
        found = find_creatures(context.fight, split_list(word))
        if not found:
            raise BadInput("no-such-creature", word=word)
        return found if repeats else list(dict.fromkeys(found))

    return Arg(name, "creatures", read, choices, **more)


def word(name: str, reader: readers.Reader[Any], **more: Any) -> Arg:
    return Arg(name, "word", lambda text, _: reader(whole_word(text)), **more)


def text(name: str = "text", **more: Any) -> Arg:
    return Arg(name, "text", lambda line, _: readers.text(line), **more)


def flag(name: str, **more: Any) -> Arg:
    return Arg(name, "flag", lambda _, __: True, **more)


def one_of(name: str, values: Sequence[str], **more: Any) -> Arg:
    def read(text: str, context: Context) -> str:
        return readers.one_of(values, context.system.vocabulary)(text)

    return Arg(
        name, "choice", read, lambda _: [Choice(value, say("just", what=Term(value))) for value in values], **more
    )


def find_named(text: str, names: Iterable[str], context: Context, missing: str) -> str:
    """One of the names of weapons, spells or other things, typed in either language."""
    entries = [(name, name) for name in names]
    if is_russian(text):
        for name, _ in list(entries):
            russian = context.system.vocabulary.get(name.lower(), "").partition("|")[0] or context.library.russian(name)
            entries.append((text if same_russian(text, russian) else russian, name))
    return pick_name(whole_word(text), entries, missing)


def thing(name: str, names: Callable[[Context], Iterable[str]], missing: str, **more: Any) -> Arg:
    """An argument that is one of some named things."""

    def choices(context: Context) -> list[Choice]:
        return [Choice(name, say("just", what=Term(name))) for name in dict.fromkeys(names(context))]

    return Arg(
        name, "choice", lambda text, context: find_named(text, names(context), context, missing), choices, **more
    )


def thing_or_any(name: str, names: Callable[[Context], Iterable[str]], missing: str) -> Arg:
    """One of some named things. A creature whose entry lists none may name anything."""
    listed = thing(name, names, missing)
    return listed._replace(
        read=lambda text, context: listed.read(text, context) if any(names(context)) else readers.name(whole_word(text))
    )


MOD = word("mod", parse_dice)
EXTRA = Arg("extra", "word", lambda text, context: context.system.read_damage(whole_word(text)))
