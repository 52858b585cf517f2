"""What effects are judged and played against, and what a game tells their interpreter."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import Factory, define, frozen

from rules.core.dice import Dice, Part
from rules.core.effect import Ability, Effect, Step, Trigger
from rules.core.fight import Condition, Creature, Expiry, Fight, Id, Origin
from rules.core.values import Amounts, Save

T = TypeVar("T")


class Moment(NamedTuple):
    """What is happening to, or being done by, `me`."""

    me: Id
    other: Id = ""
    tags: frozenset[str] = frozenset()  # such as melee, magic, critical
    name: str = ""  # of the attack or the spell
    level: int | None = None  # of the spell
    own_level: int = 0  # of the spell, whatever its slot
    ability: str = ""  # of the save or the check
    against: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()  # of damage
    amount: int = 0  # of damage
    total: int = 0  # of the latest roll
    margin: int = 0  # by which a save failed, or an attack hit

    # Of the effect that is being judged
    source: Id = ""
    slot: int = 0
    stacks: int = 1
    use: int = 0  # how many times the ability has now been used


@lru_cache(maxsize=256)
def at_rest(who: Id) -> Moment:
    """A moment with nothing else going on."""
    return Moment(who)


_HAPPENING = Moment._fields.index("source")


class Active(NamedTuple):
    """An effect as it lies on a creature."""

    name: str
    effect: Effect
    source: Id
    holder: Id  # who carries it: for an aura or a lasting area, its source
    condition: Condition | None = None
    spell: Ability | None = None  # the reaction spell whose triggers these are

    def judging(self, moment: Moment) -> Moment:
        happening, slot, stacks = moment[:_HAPPENING], moment.slot, moment.stacks
        if self.condition is not None:
            slot = self.condition.origin.slot if self.condition.origin else 0
            stacks = self.condition.level
        return Moment._make((*happening, self.source, slot, stacks, moment.use))


@define(eq=False, repr=False)
class Response:
    """What triggers have made of the event that set them off."""

    extra: list[tuple[str, Part]] = Factory(list)  # more damage, and from what
    deflected: list[tuple[str, int]] = Factory(list)
    softened: list[tuple[str, Id]] = Factory(list)  # how, and who takes the rest
    foiled: bool = False
    reflected: bool = False
    redirected: Id = ""  # who is attacked instead
    taken: bool = False  # an offer was taken
    fate: str = ""


class Called(NamedTuple):
    """What the GM adds to a roll."""

    advantage: bool = False
    disadvantage: bool = False
    mod: Dice | None = None
    extra: Sequence[Part] = ()


_UNCALLED = Called()


@define(eq=False, repr=False)
class Cause:
    """One use of an attack, an ability or a trigger, while its steps are played."""

    source: Id  # whose it is, and who is credited with its damage
    origin: Origin
    moment: Moment
    active: Active | None = None
    by: Id = ""  # whose concentration holds what it applies
    ends: Expiry | None = None  # when that ends, unless the step says otherwise
    called: Called = _UNCALLED
    asks_damage: bool = False  # its dice are not known, so the player calls the damage
    dice_times: int = 1  # a cantrip's tier, or a critical hit's doubling
    rolls_first: bool = False  # damage is rolled before the saves, as for a spell
    response: Response = Factory(Response)

    save: Save | None = None  # the latest
    rolled: dict[Step, Amounts] = Factory(dict)
    chosen: dict[Step, str] = Factory(dict)
    answers: dict[Id, frozenset[str]] = Factory(dict)  # what the GM has said of each target, as tags
    dealt: dict[Id, dict[str, int]] = Factory(dict)  # by kind; the latest victim is last
    dropped: set[Id] = Factory(set)
    took_hold: bool = False  # it left something behind

    @property
    def damage_tags(self) -> list[str]:
        """`effect` marks damage that is no attack's own."""
        flags = {"effect": True, "magic": self.origin.magical or self.origin.spell, "spell": self.origin.spell}
        return [tag for tag, holds in flags.items() if holds]


class Saved(NamedTuple):
    success: bool
    total: int = 0


# Whether a test holds of its subject, given the creature that it is compared with and the test's words.
Judge = Callable[[Fight, Creature, Creature, Sequence[str], Moment], bool]


@frozen(kw_only=True, eq=False, repr=False)
class EffectBook:
    """What a game knows of effects, with no table to play on."""

    innate: Callable[[Creature], Sequence[Effect]] = lambda creature: ()  # from its traits, its class and the like
    standard: Callable[[str], Effect | None] = lambda name: None  # of a condition
    # The conditions that are otherwise under the rules by which a creature plays.
    amended: Callable[[Creature], Mapping[str, Effect]] = lambda creature: {}
    reactions: Callable[[Creature], Sequence[tuple[Ability, Effect]]] = lambda creature: ()
    tests: Mapping[str, Judge]
    within: Callable[[Fight, Id, Id, int], bool] = lambda fight, who, other, feet: True
    zone_of: Callable[[Creature], str | None] = lambda creature: ""


@frozen(kw_only=True, eq=False, repr=False)
class EffectRules(Generic[T]):
    """How a game plays steps."""

    book: EffectBook
    players: Mapping[type[Step], Callable[[T, Cause, Any, Sequence[Id]], None]]
    roll_save: Callable[[T, Id, Save], Saved]
    spell_dc: Callable[[T, Id], int] = lambda table, who: 10
    casting_modifier: Callable[[Creature], int] = lambda creature: 0
    can_pay: Callable[[Fight, Id, Active, Trigger], bool] = lambda fight, who, active, trigger: not trigger.cost
    pay: Callable[[T, Id, Cause, Trigger], None] = lambda table, who, cause, trigger: None
