"""What the shared rules need of a game: its words, its rules' hooks and its file fields.

A game supplies only its differences, and shared code never asks which game is playing. `T` is the game's table.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from attrs import frozen

from rules.core import readers
from rules.core.dice import Damage, Dice
from rules.core.effect import Effect
from rules.core.fight import GONE, B, BuiltIn, Condition, Cost, Creature, Fight, Id, LastDamage, S
from rules.core.library import Library
from rules.core.moment import EffectRules
from rules.core.readers import Reader, Record
from rules.core.values import Amounts, Save, Share
from rules.text.matching import Vocabulary, plain_minus
from rules.text.phrase import BadInput, Phrase

T = TypeVar("T")


def _nothing(*_: object) -> None:
    return


def never(*_: object) -> bool:
    return False


@frozen(kw_only=True, eq=False, repr=False)
class Rules(Generic[T, S, B]):
    """The places at which the shared rules hand over to a game's own."""

    # Turns
    initiative: Callable[[T, Id], float | None]
    tie_break: Callable[[Creature[S]], tuple[float, ...]]
    settle_ties: Callable[[T, Sequence[Id]], None] = _nothing
    open_fight: Callable[[T], int] = lambda table: 1  # prepares the first round, and gives its number
    begin_round: Callable[[T], None] = _nothing
    takes_turns: Callable[[Fight[S, B], Creature[S]], bool] = lambda fight, creature: not creature.gone
    sits_out: Callable[[Fight[S, B], Creature[S]], bool] = never  # it is skipped in this round alone
    resume_turn: Callable[[T, Id], bool] = never  # gives the turn back to one whom another stepped in front of
    begin_turn: Callable[[T, Id], None]
    end_turn: Callable[[T, Id], None] = _nothing
    end_interruption: Callable[[T, Id], None] = _nothing
    has_attacks_left: Callable[[Creature[S]], bool] = never
    by_nearness: Callable[[Fight[S, B], Id], list[Creature[S]]]  # the likeliest target first, and itself last

    # Damage. The creature that these are given is as it was before.
    before_damage: Callable[[T, Id, LastDamage], Amounts] = lambda table, who, damage: damage.amounts
    soak: Callable[[Fight[S, B], Creature[S], Amounts, Sequence[str]], tuple[int, list[Phrase]]]  # how much, and why
    lowest_hp: Callable[[int], int] = lambda hp: hp
    wounded: Callable[[T, Creature[S], LastDamage], None]
    bar_to_healing: Callable[[Fight[S, B], Id, Sequence[str]], str | None] = lambda fight, who, tags: None
    healed: Callable[[T, Creature[S], Sequence[str]], None]
    hp_set: Callable[[T, Id], None]  # makes conditions fit hit points that the GM has stated; nothing is rolled
    remember: Callable[[T, Creature[S]], None] = _nothing  # keeps what `take_back` will need
    take_back: Callable[[T, Id, LastDamage], None]  # undoes what damage did beyond hit points and conditions
    # Fits summons that `amend` has brought back to the fight as it now is. Without it, they stay away.
    welcome_back: Callable[[T, Sequence[Id]], None] | None = None

    # Saves and conditions
    save: Callable[[T, Id, Save], bool]
    save_odds: Callable[[Fight[S, B], Id, Save], Phrase]
    # Its share of damage that a save halves, given whether it saved. None where no evasion changes that.
    evaded_share: Callable[[Fight[S, B], Id, Save, bool], Share | None] = _nothing
    is_immune: Callable[[Fight[S, B], Id, str], bool] = never  # to that condition
    concentrates: Callable[[Creature[S]], bool] = lambda creature: True
    admit: Callable[[T, Id, Condition], Condition | None] = lambda table, who, condition: condition  # None: immune
    condition_ended: Callable[[T, Id, Condition], None] = _nothing
    settle: Callable[[T, Id], None]  # draws the consequences of a change to a creature's conditions
    flees: Callable[[T, Id], None] = _nothing
    forget: Callable[[T, Id], None]  # drops all that refers to a creature which is about to be removed


@frozen(kw_only=True, eq=False, repr=False)
class Fields(Generic[T, S, B]):
    """How a game's creatures and board are read from an encounter file, and written to one."""

    sheet_type: type[S]
    sheet: Mapping[str, Reader[Any]]
    effect: Reader[Effect]
    unused: Sequence[str] = ()  # the common creature keys that mean nothing here
    expand: Callable[[Record, Library], Record] = lambda entry, library: entry  # fills in what an entry only names

    placing: Sequence[str]  # the creature keys that `arrange` reads
    # Follows up on fields that were just read: places creatures and links them. The flag says that they are new.
    arrange: Callable[[T, Mapping[Id, Record], bool], None]
    write_place: Callable[[Fight[S, B], Creature[S]], Record]  # None leaves a key out

    board_type: type[B]
    board: Sequence[str]  # the encounter keys that `read_board` reads
    read_board: Callable[[Record], B]
    write_board: Callable[[Fight[S, B]], Record]
    blank: Mapping[str, object] = {}  # the encounter keys of a fight that is built on the screen

    unknown_words: Callable[[Creature[S]], Sequence[str]] = lambda creature: ()  # to be reported as it is read
    unchanged: Callable[[Creature[S]], Creature[S]] = lambda creature: creature  # in its own form
    left_behind: Sequence[str] = ()  # the creature keys that do not go on to the next fight
    rested: Callable[[Creature[S], str], Creature[S]]  # after a `short` or a `long` rest
    # What one die that is spent in a short rest heals, if that is known. A game without such dice has no function.
    rest_die: Callable[[Creature[S]], Dice | None] | None = None


@frozen(kw_only=True, eq=False, repr=False)
class Ruleset(Generic[T, S, B]):
    id: str
    rules: Rules[T, S, B]
    fields: Fields[T, S, B]
    effects: EffectRules[T]
    vocabulary: Vocabulary
    questions: Sequence[str]  # the names under which a command may answer them
    allowance: tuple[Cost, ...]  # what a creature may spend in a turn
    conditions: Sequence[str]
    disabling: Sequence[BuiltIn]  # the conditions in which a creature cannot act
    disabled_by: Callable[[Creature[S]], str | None] = lambda creature: None  # or the effect that keeps it from it
    traits: Sequence[str]
    damage_kinds: Sequence[str]
    saves: Sequence[str]
    round_seconds: int = 6
    has_forms: bool = False  # a condition may give a creature another's numbers

    def read_damage(self, text: str) -> Damage:
        return readers.damage(self.damage_kinds, self.vocabulary)(text)

    def read_save(self, text: str) -> Save:
        """`dex:15`, also typed `dex15` or `dex 15`."""
        save = re.fullmatch(r"([^\W\d]+)[: ]*([+-]?[0-9]{1,3})", plain_minus(text).strip())
        if not save:
            raise BadInput("bad-save", text=text[:40], example=self.saves[0])
        return Save(readers.one_of(self.saves, self.vocabulary)(save[1]), int(save[2]))

    def helplessness(self, creature: Creature[S]) -> str | None:
        """The condition that keeps a creature from acting."""
        if not creature.conditions:
            return None
        if creature.gone:
            return next(name for name in GONE if creature.has(name))
        return self.disabled_by(creature) or next((name for name in self.disabling if creature.has(name)), None)


AnyRuleset = Ruleset[Any, Any, Any]
