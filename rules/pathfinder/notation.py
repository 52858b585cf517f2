"""The notation of effects with Pathfinder's words, and the keys of a spell."""

from typing import Any

from rules.core import effect, readers
from rules.core.effect import Clause, Modifier
from rules.d20.spell_fields import spell_readers
from rules.effects.notation import Notation
from rules.effects.players import COMMON_PLAYERS
from rules.pathfinder.book import TESTS
from rules.pathfinder.vocabulary import ABILITIES, CONDITIONS, DAMAGE_KINDS, SAVES, VOCABULARY
from rules.text.phrase import BadInput

ONE_ROUND = "1 round"
SPECIALS = ("conjured-attack", "dispel", "half-weaken", "images", "pool", "tentacles", "weaken")
_OWN_STATS = (*ABILITIES, "concealment", "dr", "fly", "resist")
_ACTIONS = ("standard", "move", "swift", "free", "full-round")


class _Notation(Notation):
    """It adds modifiers to the scores and to some defences, and a test of Hit Dice."""

    def modifier(self, value: Any, **own: readers.Reader[Any]) -> Modifier:
        if not isinstance(value, dict) or value.get("to") not in _OWN_STATS:
            return super().modifier(value, **own)
        modifier = self.record(Modifier, value, to=readers.text, **own)
        if modifier != Modifier(modifier.to, add=modifier.add) or not modifier.add:
            raise BadInput("bad-modifier", next(iter(value)), to=modifier.to, choices=["add"])
        return modifier

    def clause(self, value: Any) -> Clause:
        clause = Clause.parse(readers.text(value).lower())
        if clause.test != "hd-at-most":
            return super().clause(value)
        if len(clause.words) != 1 or not clause.words[0].isdecimal() or len(clause.words[0]) > 9:
            raise BadInput("test-takes-number", value, test=clause.test)
        return clause

    def step(self, value: Any) -> effect.Step:
        step = super().step(value)
        words: list[tuple[str, tuple[str, ...]]] = [(save, SAVES) for save in getattr(step, "save", ())]
        if isinstance(step, effect.AttackStep):
            words.append((step.attack, ("melee", "ranged")))
        elif isinstance(step, effect.MoveStep):
            words.append((step.move, ("teleport",)))
        elif isinstance(step, effect.DrainStep) and step.score:
            words.append((step.score, ABILITIES))
        for word, choices in words:
            if word not in choices:
                raise BadInput("wants-one-of", next(iter(value)), value=word, choices=choices)
        return step


NOTATION = _Notation(
    VOCABULARY,
    CONDITIONS,
    DAMAGE_KINDS,
    (*SAVES, *ABILITIES),
    tests=tuple(TESTS),
    playable=(*COMMON_PLAYERS, effect.AttackStep, effect.MoveStep, effect.SpecialStep),
    specials=lambda: SPECIALS,
)
SPELL_KEYS: dict[str, readers.Reader[Any]] = spell_readers(DAMAGE_KINDS, CONDITIONS, VOCABULARY) | {
    "time": readers.one_of((*_ACTIONS, ONE_ROUND), VOCABULARY),
    "again": readers.one_of(_ACTIONS, VOCABULARY),
    "save": readers.one_of(SAVES, VOCABULARY),
    **{key: NOTATION.ability_keys[key] for key in ("do", "only", "targets", "within", "affects")},
    "caster_level": readers.within(0, 99),
    "recharge": readers.dice,
    "without": readers.list_of(readers.text),
    **readers.flags("at_will", "ignores_sr"),
}
