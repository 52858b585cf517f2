"""Reading effects as files write them. Every word is checked against a closed set, and nothing is ever evaluated."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from attrs import NOTHING, fields, frozen

from rules.core import readers
from rules.core.dice import Damage, Dice
from rules.core.effect import (
    STEP_KINDS,
    Ability,
    Alternative,
    Bond,
    Clause,
    Duration,
    Effect,
    Escape,
    Modifier,
    Quantity,
    Step,
    Trigger,
    Whom,
)
from rules.core.fight import SIZES
from rules.core.readers import Reader
from rules.core.values import Area, Range
from rules.effects import words
from rules.effects.clauses import ASKED
from rules.text.matching import Vocabulary, known_word, unknown
from rules.text.phrase import BadInput

T = TypeVar("T")
SHAPES = ("line", "cone", "cube", "square", "sphere", "circle", "cylinder", "burst")
# A test cannot decide a modifier to what it is itself worked out from.
_WORKED_OUT_FROM = {
    **dict.fromkeys(("sees", "seen", "can-hear", "sees-or-hears", "senses"), ("sight", "seen", "hearing")),
    "immune": ("taken", "condition", "sight", "seen", "hearing"),
}
_FEET = readers.within(0, 999_999)


def _word(choices: Iterable[str]) -> Reader[str]:
    """One of the notation's own words, whole."""
    known = list(choices)

    def read(value: Any) -> str:
        word = readers.text(value).lower()
        if word not in known:
            raise BadInput("wants-one-of", value, value=word[:40], choices=known)
        return word

    return read


def _parsed(parse: Callable[[str], T], example: str) -> Reader[T]:
    def read(value: Any) -> T:
        try:
            return parse(readers.text(value).lower())
        except ValueError:
            raise BadInput("wants-like", value, value=readers.text(value)[:40], example=example) from None

    return read


def _dice(value: Any) -> Dice:
    return Dice.parse(readers.text(value))


def _whom(value: Any) -> Whom:
    whom = _parsed(Whom.parse, "foes within 30")(value)
    if whom.kind not in (words.WHOM_WITHIN if whom.feet > 0 else words.WHOM):
        raise BadInput("wants-one-of", value, value=str(whom)[:40], choices=[*words.WHOM, "within N"])
    return whom


def _changes(value: Any) -> tuple[tuple[str, str], ...]:
    pairs = value.items() if isinstance(value, dict) else readers.items(value)
    if not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
        raise BadInput("wants-keys", value)
    return tuple((readers.text(key), readers.text(item)) for key, item in pairs)


@frozen(eq=False, repr=False)
class Notation:
    """The readers of one game's effects."""

    vocabulary: Vocabulary
    conditions: Sequence[str]
    damage_kinds: Sequence[str]
    abilities: Sequence[str]
    tests: Collection[str] = tuple(words.TESTS)
    playable: Collection[type[Step]] = tuple(STEP_KINDS.values())
    specials: Callable[[], Collection[str]] = tuple

    def record(self, kind: Callable[..., T], value: Any, **own: Reader[Any]) -> T:
        """Read a mapping whose keys are the fields of `kind`. Most keys read the same wherever they stand."""
        described: Any = kind
        reader_of = {field.name: own.get(field.name) or self._keys[field.name] for field in fields(described)}
        entry = readers.keyed(value, reader_of, self.vocabulary)
        for field in fields(described):
            if field.default is NOTHING and field.name not in entry:
                raise BadInput("needs-key", next(iter(entry), None), key=field.name)
        return kind(**readers.read_all(entry, reader_of))

    def effect(self, value: Any) -> Effect:
        return self.record(Effect, value, affects=_word(("foes", "allies", "all")))

    def modifier(self, value: Any, **own: Reader[Any]) -> Modifier:
        modifier = self.record(Modifier, value, to=_word(words.STATS), **own)
        numbers = {"add": modifier.add or modifier.plus or None, "set": modifier.set, "least": modifier.least}
        used = [key for key, number in numbers.items() if number is not None]
        used += [modifier.gives] if modifier.gives else []
        allowed = words.STATS[modifier.to]
        if not used or not set(used) <= set(allowed) or modifier.gives in numbers:
            raise BadInput("bad-modifier", next(iter(value)), to=modifier.to, choices=allowed)
        if any(modifier.to in _WORKED_OUT_FROM.get(clause.test, ()) for clause in modifier.when):
            raise BadInput("circular-test", next(iter(value)), to=modifier.to)
        return modifier

    def step(self, value: Any) -> Step:
        if not isinstance(value, dict) or not value:
            raise BadInput("wants-keys", value)
        written = {str(key).lower() for key in value}
        key = next((key for key in STEP_KINDS if key in written), None)
        if key is None or STEP_KINDS[key] not in self.playable:
            raise unknown(
                "no-such-step", next(iter(value)), [key for key in STEP_KINDS if STEP_KINDS[key] in self.playable]
            )
        own: dict[str, dict[str, Reader[Any]]] = {
            "area": {"area": self.effect},
            "save": dict.fromkeys(("advantage", "disadvantage", "fails"), self.askable),
            "transform": {"only": readers.list_of(lambda word: readers.text(word).lower())},
        }
        step = self.record(STEP_KINDS[key], value, when=self.askable, **own.get(key, {}))
        if getattr(step, key) in ((), None):
            raise BadInput("needs-value", next(iter(value)), name=key)
        return step

    def steps(self, value: Any) -> tuple[Step, ...]:
        return tuple(map(self.step, readers.items(value)))

    def clause(self, value: Any) -> Clause:
        clause = Clause.parse(readers.text(value).lower())
        if clause.test not in self.tests:
            raise unknown("no-such-test", readers.located(clause.test, getattr(value, "line", None)), self.tests)
        takes = words.TESTS[clause.test]
        is_number = len(clause.words) == 1 and clause.words[0].isdecimal() and len(clause.words[0]) < 10
        if bool(takes) != bool(clause.words) or (takes == "number" and not is_number):
            raise BadInput(f"test-takes-{takes or 'nothing'}", value, test=clause.test)
        if clause.test == "size-at-most":
            _word(SIZES)(readers.located(clause.words[0], getattr(value, "line", None)))
        ability, _, score = "".join(clause.words).partition(" ")
        if clause.test == "score-at-most" and not (ability in self.abilities and score.isdecimal()):
            raise BadInput("wants-like", value, value=str(clause)[:40], example="score-at-most int 4")
        return clause

    def askable(self, value: Any) -> tuple[Clause, ...]:
        return tuple(map(self.clause, readers.items(value)))

    def clauses(self, value: Any) -> tuple[Clause, ...]:
        """These are judged at any time, for the odds and the menu too, so none may be a question."""
        clauses = self.askable(value)
        for clause, written in zip(clauses, readers.items(value), strict=True):
            if clause.test == ASKED:
                raise BadInput("cannot-ask-here", written)
        return clauses

    def area(self, value: Any) -> Area:
        size = "".join(sign if sign.isdecimal() else " " for sign in readers.text(value)).split()
        names = "".join(sign if sign.isalpha() else " " for sign in readers.text(value)).split()
        shape = next(filter(None, (known_word(name, SHAPES, self.vocabulary) for name in names)), None)
        if not size or not shape:
            raise BadInput("bad-area", value, shapes=SHAPES)
        return Area(shape, int(size[0][:6]))

    def range(self, value: Any) -> Range:
        word = known_word(readers.text(value), ("touch", "self"), self.vocabulary)
        return Range.parse(word) if word else Range("feet", readers.natural(value))

    @cached_property
    def ability_keys(self) -> dict[str, Reader[Any]]:
        return {field.name: self._keys[field.name] for field in fields(Ability)}

    @cached_property
    def _keys(self) -> dict[str, Reader[Any]]:
        damage: Reader[Damage] = readers.damage(self.damage_kinds, self.vocabulary)
        condition = readers.word_of(self.conditions, self.vocabulary)
        ability = readers.one_of(self.abilities, self.vocabulary)
        kind = readers.one_of(self.damage_kinds, self.vocabulary)
        events = readers.list_of(_word(words.EVENTS))
        duration = _parsed(Duration.parse, "1 minute")
        return {
            **dict.fromkeys(("name", "attack", "use", "supply"), readers.name),
            **dict.fromkeys(("text", "printed", "remind"), readers.prose),
            **dict.fromkeys(("when", "only", "advantage", "disadvantage", "fails"), self.clauses),
            **dict.fromkeys(("do", "hit", "miss", "fail", "success"), self.steps),
            **dict.fromkeys(("damage", "extra", "more", "add", "amount"), damage),
            **dict.fromkeys(("heal", "temp", "drain"), _parsed(Quantity.parse, "2d8+3")),
            **dict.fromkeys(("on", "repeat", "ends_on", "matters"), events),
            **dict.fromkeys(("along", "remove", "against"), readers.list_of(condition)),
            **dict.fromkeys(("summon", "transform"), readers.list_of(readers.name)),
            **dict.fromkeys(("lasts", "spare"), duration),
            **dict.fromkeys(("roll", "count"), _dice),
            **dict.fromkeys(("bonus", "dc", "set", "least", "max_hp", "more_max_hp", "deflect"), readers.whole),
            **dict.fromkeys(("feet", "reach", "within"), _FEET),
            **dict.fromkeys(("uses", "rounds", "targets", "more_targets"), readers.natural),
            **dict.fromkeys(("plus", "score"), ability),
            **readers.flags("modifier", "half", "plus_damage", "as_check", "ignores_cover", "most", "stacking"),
            **readers.flags("tethered", "stacks", "quiet", "follows", "spares", "mine", "one", "asks", "once"),
            **readers.flags("keeps_hp", "keeps_mind", "concentration", "toggles", "together", "stays"),
            **dict.fromkeys(("resist", "immune", "vulnerable"), readers.list_of(kind)),
            "ac": readers.natural,
            "hp": readers.within(1, 999_999),
            "bond": lambda value: self.record(Bond, value),
            "to": _whom,
            "every": readers.within(1, 9),
            "recharge": readers.within(0, 6),
            "save": readers.list_of(ability),
            "apply": condition,
            "kind": lambda value: readers.name(value).lower(),
            "gives": lambda value: readers.name(value).lower(),
            "until": _word(words.UNTIL),
            "escape": self._escape,
            "move": _word(words.MOVES),
            "fate": _word(words.FATES),
            "soften": _word(words.SOFTENINGS),
            "order": _word(words.ORDERS),
            "cost": _word(words.COSTS),
            "affects": _word(("foes", "allies")),
            "special": lambda value: _word(self.specials())(value),
            "changes": _changes,
            "time": readers.one_of(words.TIMES, self.vocabulary),
            "range": self.range,
            "area": self.area,
            "effect": self.effect,
            "modifiers": readers.list_of(self.modifier),
            "triggers": readers.list_of(lambda value: self.record(Trigger, value)),
            "grants": readers.list_of(lambda value: self.record(Ability, value)),
            "choose": readers.list_of(lambda value: self.record(Alternative, value)),
        }

    def _escape(self, value: Any) -> Escape:
        if not readers.text(value):
            raise BadInput("wants-like", value, value="", example="str 12")
        escape = _parsed(Escape.parse, "str 12")(value)
        _word(("grapple", "action", "athletics", *self.abilities))(
            readers.located(escape.check, getattr(value, "line", None))
        )
        return escape
