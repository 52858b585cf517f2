"""Judging `when`, and the tests that mean the same in every game."""

from collections.abc import Callable, Iterable, Sequence

from rules.core.effect import Clause
from rules.core.fight import SIZES, Condition, Creature, Fight, Status
from rules.core.moment import EffectBook, Judge, Moment
from rules.effects.kinds import is_of_kind
from rules.text.matching import fold

# The conditions in which one creature holds another.
HOLDS = ("grappled", "swallowed", "engulfed", "attached")
ASKED = "asked"
# A stat block does not say what its creature is made of, so that is told by its name.
_INORGANIC = (
    *("animated armor", "flying sword", "shield guardian", "earth elemental", "gargoyle", "xorn", "clockwork"),
    *(f"{material} golem" for material in ("stone", "iron", "clay", "crystal", "glass", "bronze", "steel")),
)


def holds(book: EffectBook, fight: Fight, clauses: Iterable[Clause], moment: Moment) -> bool:
    return all(_is_true(book, fight, clause, moment) != clause.negated for clause in clauses)


def failing(book: EffectBook, fight: Fight, only: Iterable[Clause], moment: Moment) -> Clause | None:
    """The limit that a target does not meet. One whose type is not known may be of any."""
    untyped = not fight[moment.other].type
    limits = (clause for clause in only if not (untyped and clause.test == "is" and not clause.subject))
    return next((clause for clause in limits if not holds(book, fight, [clause], moment)), None)


def _is_true(book: EffectBook, fight: Fight, clause: Clause, moment: Moment) -> bool:
    """A test of two creatures compares its subject with `me`, and `me` with the effect's source or else the other."""
    named = {"self": moment.me, "source": moment.source or moment.me, "": moment.other or moment.me}
    subject = named[clause.subject]
    partner = next((who for who in (moment.me, moment.source, moment.other) if who and who != subject), subject)
    if subject not in fight.creatures or clause.test not in book.tests:
        return False
    if clause.test == "within":
        if "linked" in moment.tags:  # as they were when the blow landed, though it has killed one of them
            return True
        return partner in fight.creatures and book.within(fight, partner, subject, int(clause.words[0]))
    return book.tests[clause.test](
        fight, fight[subject], fight.creatures.get(partner, fight[subject]), clause.words, moment
    )


def if_granted(words: Sequence[str]) -> str:
    """The tag of a moment in which the GM has said yes to these words."""
    return f"granted {'|'.join(words)}"


def if_denied(words: Sequence[str]) -> str:
    return f"denied {'|'.join(words)}"


def is_held_by(creature: Creature, holder: Creature) -> bool:
    return any(condition.name in HOLDS and condition.source == holder.id for condition in creature.conditions)


def challenge(creature: Creature) -> float:
    top, _, bottom = creature.cr.partition("/")
    return int(top) / int(bottom or 1) if top.isdecimal() and (bottom or "1").strip("0").isdecimal() else 0


def about(test: Callable[[Creature, Sequence[str]], object]) -> Judge:
    """A test of one creature."""
    return lambda fight, subject, partner, words, moment: bool(test(subject, words))


def _between(test: Callable[[Creature, Creature], object]) -> Judge:
    return lambda fight, subject, partner, words, moment: bool(test(subject, partner))


def _now(test: Callable[[Moment, Sequence[str]], object]) -> Judge:
    return lambda fight, subject, partner, words, moment: bool(test(moment, words))


def _tagged(tag: str) -> Judge:
    return _now(lambda moment, _: tag in moment.tags)


def _has_mine(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    return any(
        condition.name in words and partner.id in (condition.source, condition.by) for condition in subject.conditions
    )


def _holds_at_least(*holds: str) -> Judge:
    """In an attack, only those whom that attack holds are counted."""

    def test(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
        def counts(condition: Condition) -> bool:
            feature = condition.origin.feature.removesuffix(" (Grapple)") if condition.origin else moment.name
            by_another = "by-attack" in moment.tags and feature != moment.name.removesuffix(" (Grapple)")
            return (
                condition.name in holds and condition.source == subject.id and not (by_another and "grappled" in holds)
            )

        return sum(any(map(counts, other.conditions)) for other in fight.people) >= int(words[0])

    return test


def _has_room(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    """The holder has room for so many, and one who is Large or larger takes all of it."""
    room = int(words[0])
    held = [other for other in fight.people if other.id == subject.id or is_held_by(other, partner)]
    return sum(room if SIZES.index(other.size) >= SIZES.index("large") else 1 for other in held) <= room


def _was_bloodied(fight: Fight, subject: Creature, partner: Creature, words: Sequence[str], moment: Moment) -> bool:
    """Before the damage that it has just taken."""
    lost = subject.last_damage.hp if subject.last_damage else moment.amount
    return subject.hp is not None and (subject.hp + lost) * 2 <= (subject.max_hp or 0)


def _was_rolled(moment: Moment, spans: Sequence[str]) -> bool:
    ends = ([int(end) for end in span.split("-") if end.strip().isdecimal()] for span in spans)
    return any(pair and pair[0] <= moment.total <= pair[-1] for pair in ends)


def is_one_of(weapon: str, names: Sequence[str]) -> bool:
    """`with claw` is also Claws, and `with bite` also Bite (Wolf Form Only)."""
    used = fold(weapon.partition("(")[0]).removesuffix("s")
    return any(fold(name.partition("(")[0]).removesuffix("s") == used for name in names)


_TAGS = (
    *("melee", "ranged", "weapon", "spell", "critical", "opportunity", "finesse", "advantage", "disadvantage"),
    *("concentration", "strength-based", "line", "dropped", "by-attack", "at-foe", "at-other", "verbal", "missed"),
)
COMMON_TESTS: dict[str, Judge] = {
    "is": about(is_of_kind),
    "has": about(lambda subject, words: any({mark.name, mark.kind} & set(words) for mark in subject.conditions)),
    "has-mine": _has_mine,
    "inorganic": about(lambda subject, _: is_of_kind(subject, _INORGANIC)),
    "size-at-most": about(lambda subject, words: SIZES.index(subject.size) <= SIZES.index(words[0])),
    "hp-at-most": about(lambda subject, words: subject.hp is not None and subject.hp <= int(words[0])),
    "cr-at-most": about(lambda subject, words: challenge(subject) <= int(words[0])),
    "hurt": about(lambda subject, _: subject.damage_taken if subject.hp is None else subject.hp != subject.max_hp),
    "bloodied": about(lambda subject, _: subject.hp is not None and subject.hp * 2 <= (subject.max_hp or 0)),
    "below-half": about(lambda subject, _: subject.hp is not None and subject.hp * 2 < (subject.max_hp or 0)),
    "was-bloodied": _was_bloodied,
    "room-among": _has_room,
    "dead": about(lambda subject, _: subject.has(Status.DEAD)),
    "acted": about(lambda subject, _: subject.acted >= 1),
    "own-turn": lambda fight, subject, partner, words, moment: fight.turn == subject.id,
    "holding-at-least": _holds_at_least("grappled", "attached"),
    "swallowed-at-least": _holds_at_least("swallowed", "engulfed"),
    "within": lambda fight, subject, partner, words, moment: True,  # the game's own measure judges it
    "foe": _between(lambda subject, partner: subject.side != partner.side),
    "ally": _between(lambda subject, partner: subject.side == partner.side),
    "held": _between(is_held_by),
    "myself": lambda fight, subject, partner, words, moment: subject.id == moment.me,
    "source": lambda fight, subject, partner, words, moment: subject.id == moment.source,
    "first-round": lambda fight, subject, partner, words, moment: (fight.round or 0) <= 1,
    **{tag: _tagged(tag) for tag in _TAGS},
    ASKED: _now(lambda moment, words: if_granted(words) in moment.tags),
    "magical": _tagged("magic"),
    "with": _now(lambda moment, words: is_one_of(moment.name, words)),
    "ability": _now(lambda moment, words: moment.ability in words),
    "against": _now(lambda moment, words: set(words) & set(moment.against)),
    "damage": _now(lambda moment, words: set(words) & set(moment.kinds)),
    "rolled": _now(_was_rolled),
    "amount-at-least": _now(lambda moment, words: moment.amount >= int(words[0])),
    "amount-at-most": _now(lambda moment, words: moment.amount <= int(words[0])),
    "failed-by": _now(lambda moment, words: moment.margin >= int(words[0])),
    "total-at-most": _now(lambda moment, words: moment.total <= int(words[0])),
    "level-at-most": _now(lambda moment, words: moment.level is not None and moment.level <= int(words[0])),
    "own-level-at-most": _now(lambda moment, words: "spell" in moment.tags and moment.own_level <= int(words[0])),
    "slot-at-least": _now(lambda moment, words: moment.slot >= int(words[0])),
    "stacks-at-least": _now(lambda moment, words: moment.stacks >= int(words[0])),
    "use-number": _now(lambda moment, words: moment.use == int(words[0])),
}
