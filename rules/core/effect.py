"""An effect, as data: a condition, a trait, a rider, a lasting spell or a class feature.

Field names are the notation of `docs/effects.md` and the save format at once. `rules/effects` plays them.
"""

from collections.abc import Iterator
from typing import Self

from rules.core.dice import NO_DAMAGE, Damage, Dice, parse_dice
from rules.core.frozen import frozen
from rules.core.values import Area, Range

_ONE = Dice(flat=1)
_ROUNDS_IN = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}


@frozen
class Clause:
    """A named test, such as `not self has prone|restrained`."""

    test: str
    words: tuple[str, ...] = ()
    subject: str = ""  # `self` or `source`; otherwise it is about the other creature
    negated: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = text.split()
        negated = parts[:1] == ["not"]
        if negated:
            parts.pop(0)
        subject = parts.pop(0) if len(parts) > 1 and parts[0] in ("self", "source") else ""
        words = " ".join(parts[1:]).split("|")
        return cls("".join(parts[:1]), tuple(word.strip() for word in words if word.strip()), subject, negated)

    def __str__(self) -> str:
        return " ".join(filter(None, ["not" if self.negated else "", self.subject, self.test, "|".join(self.words)]))


@frozen
class Whom:
    """Those at whom a step is aimed: `self`, `linked`, `foes within 30`."""

    kind: str
    feet: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        kind, within, feet = text.partition("within")
        return cls(kind.strip() or "others", int(feet)) if within else cls(text)

    def __str__(self) -> str:
        return f"{self.kind} within {self.feet}".removeprefix("others ") if self.feet else self.kind


@frozen
class Quantity:
    """Dice, or `all`, `dealt`, `half dealt` or `dealt necrotic`: what the steps before it have dealt."""

    dice: Dice | None = None
    share: str = ""
    kind: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        for share in ("half dealt", "dealt", "all"):
            if text.startswith(share):
                return cls(share=share, kind=text.removeprefix(share).strip())
        return cls(parse_dice(text))

    def __str__(self) -> str:
        return f"{self.share} {self.kind}".strip() or str(self.dice)


@frozen
class Duration:
    """`3 rounds`, `1d4 minutes`, or with no unit, `always`."""

    count: Dice = _ONE
    unit: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        count, _, unit = text.removesuffix("s").rpartition(" ")
        if text == "always":
            return cls()
        if unit not in _ROUNDS_IN:
            raise ValueError(text)
        return cls(parse_dice(count), unit)

    def rounds(self, count: int, round_seconds: int) -> int:
        return count if self.unit == "round" else count * _ROUNDS_IN[self.unit] * 6 // round_seconds

    def __str__(self) -> str:
        return f"{self.count} {self.unit}" if self.unit else "always"


@frozen
class Escape:
    """An action that ends a condition: with a check, or with `action` alone. A DC of 0 is the spell's own."""

    check: str = "grapple"
    dc: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        *words, last = text.split()
        return cls(" ".join(words) or "grapple", int(last)) if last.isdigit() else cls(text)

    def __str__(self) -> str:
        return f"{self.check} {self.dc}" if self.dc else self.check


@frozen
class Modifier:
    to: str
    gives: str = ""
    add: Damage = NO_DAMAGE
    plus: str = ""  # an ability, whose modifier is added too
    set: int | None = None
    least: int | None = None
    when: tuple[Clause, ...] = ()


@frozen(kw_only=True)
class Step:
    """One thing that happens. Each kind is known by its first field."""

    when: tuple[Clause, ...] = ()
    to: Whom | None = None

    @property
    def branches(self) -> Iterator["Step"]:
        """The steps that it may lead to at once."""
        for name in ("hit", "miss", "fail", "success", "do"):
            yield from getattr(self, name, ())
        for option in getattr(self, "choose", ()):
            yield from option.do


@frozen(kw_only=True)
class Scaled(Step):
    more: Damage = NO_DAMAGE  # added for `every` so many slot levels above the spell's own
    every: int = 1
    modifier: bool = False  # the caster's modifier is added


@frozen(kw_only=True)
class AttackStep(Scaled):
    attack: str  # `melee`, `ranged`, or the name of one of the creature's attacks
    bonus: int | None = None
    damage: Damage = NO_DAMAGE
    half: bool = False  # on a miss
    advantage: tuple[Clause, ...] = ()
    hit: tuple[Step, ...] = ()
    miss: tuple[Step, ...] = ()


@frozen(kw_only=True)
class SaveStep(Scaled):
    save: tuple[str, ...]  # the target takes its best
    dc: int | None = None
    plus_damage: bool = False  # the damage just taken is added to the DC
    as_check: bool = False
    damage: Damage = NO_DAMAGE
    half: bool = False
    against: tuple[str, ...] = ()  # besides the conditions and the damage that it would give
    advantage: tuple[Clause, ...] = ()
    disadvantage: tuple[Clause, ...] = ()
    fails: tuple[Clause, ...] = ()  # one of whom these hold fails with no roll
    ignores_cover: bool = False
    fail: tuple[Step, ...] = ()
    success: tuple[Step, ...] = ()


@frozen(kw_only=True)
class DamageStep(Scaled):
    damage: Damage
    most: bool = False  # every die shows its highest face
    stacking: bool = False  # once for each level of the condition that it belongs to


@frozen(kw_only=True)
class ExtraStep(Scaled):
    extra: Damage


@frozen(kw_only=True)
class HealStep(Scaled):
    heal: Quantity


@frozen(kw_only=True)
class TempStep(Scaled):
    temp: Quantity


@frozen(kw_only=True)
class DrainStep(Scaled):
    drain: Quantity
    score: str = ""  # an ability score, in place of the hit point maximum


@frozen(kw_only=True)
class ApplyStep(Step):
    apply: str
    along: tuple[str, ...] = ()  # conditions that come and go with it
    lasts: Duration | None = None
    until: str = ""
    repeat: tuple[str, ...] = ()  # the events at which the save is made again
    ends_on: tuple[str, ...] = ()
    escape: Escape | None = None
    tethered: bool = False  # it ends with the link to its source, or when the source cannot act
    stacks: bool = False
    toggles: bool = False  # one who has it already loses it instead
    quiet: bool = False
    kind: str = ""  # such as `curse` or `disease`, by which it can be removed
    max_hp: int = 0
    more_max_hp: int = 0
    effect: "Effect | None" = None


@frozen(kw_only=True)
class AreaStep(Step):
    area: "Effect"
    follows: bool = False
    spares: bool = False
    lasts: Duration | None = None
    until: str = ""


@frozen(kw_only=True)
class RemoveStep(Step):
    remove: tuple[str, ...]
    mine: bool = False  # only what comes from the same source
    one: bool = False  # only one of them, and of exhaustion one level


@frozen(kw_only=True)
class SpareStep(Step):
    spare: Duration


@frozen(kw_only=True)
class MoveStep(Step):
    move: str
    feet: int = 10


@frozen(kw_only=True)
class SummonStep(Step):
    summon: tuple[str, ...]  # one of these is chosen; `any` leaves it to `add`
    count: Dice = _ONE
    changes: tuple[tuple[str, str], ...] = ()  # creature keys, as `add` takes them
    stays: bool = False  # it is a creature in its own right, on the source's side, and outlives its summoner


@frozen(kw_only=True)
class TransformStep(Step):
    transform: tuple[str, ...]  # one of these is chosen; `any` asks for a name
    only: tuple[str, ...] = ()  # the types that the form may have
    keeps_hp: bool = False
    keeps_mind: bool = False


@frozen(kw_only=True)
class FateStep(Step):
    fate: str


@frozen(kw_only=True)
class DeflectStep(Step):
    deflect: int


@frozen(kw_only=True)
class SoftenStep(Step):
    soften: str


@frozen(kw_only=True)
class RollStep(Step):
    roll: Dice
    once: bool = False  # a total that has come up in this turn is rolled again
    do: tuple[Step, ...] = ()


@frozen
class Alternative:
    name: str
    do: tuple[Step, ...] = ()


@frozen(kw_only=True)
class ChooseStep(Step):
    choose: tuple[Alternative, ...]


@frozen(kw_only=True)
class UseStep(Step):
    use: str


@frozen(kw_only=True)
class OrderStep(Step):
    order: str


@frozen(kw_only=True)
class RemindStep(Step):
    remind: str


@frozen(kw_only=True)
class SpecialStep(Scaled):
    special: str
    amount: Damage = NO_DAMAGE
    dc: int | None = None
    do: tuple[Step, ...] = ()


@frozen(kw_only=True)
class GroupStep(Step):
    do: tuple[Step, ...]


# A step is of the first kind whose key it has.
STEP_KINDS: dict[str, type[Step]] = {
    "attack": AttackStep,
    "save": SaveStep,
    "damage": DamageStep,
    "extra": ExtraStep,
    "heal": HealStep,
    "temp": TempStep,
    "drain": DrainStep,
    "apply": ApplyStep,
    "area": AreaStep,
    "remove": RemoveStep,
    "spare": SpareStep,
    "move": MoveStep,
    "summon": SummonStep,
    "transform": TransformStep,
    "fate": FateStep,
    "deflect": DeflectStep,
    "soften": SoftenStep,
    "roll": RollStep,
    "choose": ChooseStep,
    "use": UseStep,
    "order": OrderStep,
    "remind": RemindStep,
    "special": SpecialStep,
    "do": GroupStep,
}


@frozen
class Trigger:
    on: tuple[str, ...]
    do: tuple[Step, ...]
    when: tuple[Clause, ...] = ()
    cost: str = ""
    asks: bool = False  # it is offered although it costs nothing
    uses: int = 0  # a day
    once: bool = False  # a turn


@frozen(kw_only=True)
class Ability:
    """Something that a creature can choose to do."""

    name: str
    time: str = "action"
    range: Range | None = None  # None if there is no limit to check
    area: Area | None = None
    within: int = 0  # it takes each creature within so many feet, which is not counted as an area is
    affects: str = ""  # `foes` or `allies`, where it takes only those
    targets: int = 0  # at most; 0 for any number
    more_targets: int = 0  # for each slot level above its own
    together: bool = False  # its targets must be in one zone
    only: tuple[Clause, ...] = ()
    do: tuple[Step, ...] = ()
    rounds: int = 0
    concentration: bool = False
    recharge: int = 0
    uses: int = 0
    supply: str = ""  # abilities with the same supply share their recharge and their uses
    text: str = ""  # what is left to the GM
    printed: str = ""  # its whole text, for the stat block


@frozen
class Bond:
    """What holds a creature, where that can be attacked. Its condition ends when it has no hit points left."""

    ac: int
    hp: int
    resist: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()


@frozen
class Effect:
    name: str = ""
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    grants: tuple[Ability, ...] = ()
    reach: int = 0  # an aura: it is on those within so many feet of its bearer
    affects: str = ""  # `foes`, `allies` or `all`; otherwise everyone but the bearer
    text: str = ""  # what is left to the GM
    matters: tuple[str, ...] = ()  # the events at which that text is shown; by default, as its bearer's turn begins
    printed: str = ""
    bond: Bond | None = None

    @property
    def always_gives(self) -> frozenset[tuple[str, str]]:
        """What it gives its bearer whatever the moment."""
        own = () if self.reach else self.modifiers
        return frozenset((modifier.to, modifier.gives) for modifier in own if not modifier.when)


def every_step(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from every_step(tuple(step.branches))
