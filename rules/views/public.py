"""What the players may know. Secrets are taken out of the data here, so nothing that draws it can leak one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from attrs import evolve

from rules.commands import roster
from rules.core.fight import Creature, Fight, Id, file_order, tag_for
from rules.core.library import Library
from rules.core.names import split_number
from rules.core.table import Table
from rules.text.matching import fold
from rules.text.phrase import Fact, Phrase, Term, say
from rules.views import rows
from rules.views.board import BoardView, GridView, Token, ZoneView
from rules.views.disclosure import Disclosure, with_health
from rules.views.rows import Row, Seat
from rules.views.system import System

# What befalls a creature in plain sight is told even when a hidden one caused it.
_PLAIN_TO_SEE = frozenset(
    (
        "takes-damage",
        "heals",
        "condition-begins",
        "condition-begins/named",
        "condition-ends",
        "condition-ends/named",
        "dies",
        "falls",
        "falls-dying",
        "wakes",
    )
)
_TOTALS = ("has-temp", "maximum-changes", "nonlethal-is")
_CHANGES = {"hp-change": ("numbers",), "taken-so-far": ("numbers", "taken")}  # and the levels at which each is told


class PublicView(NamedTuple):
    """Its creatures are lettered afresh, as a gap among the tags would give a hidden one away."""

    name: str
    clock: Phrase
    rows: Sequence[Row]
    seats: Sequence[Seat]
    turn: Id | None
    following: Id | None
    board: BoardView
    log: Sequence[Phrase]  # the latest first
    outcome: Sequence[Phrase]


def public_view(
    fight: Fight,
    system: System,
    latest_actions: Iterable[Sequence[Fact]],
    is_detail: Callable[[str], bool],
    disclosure: Disclosure,
    log_lines: int | None = None,
) -> PublicView:
    """`is_detail` says whether a message belongs to the line above it."""
    names = _public_names(fight)
    seen = _without_the_hidden(fight, system, names)
    letters = {who: tag_for(index) for index, who in enumerate(seen.creatures)}
    censor = _Censor(names, letters, {who: disclosure.of(creature.side) for who, creature in seen.creatures.items()})
    told = (phrase for action in latest_actions for phrase in reversed(list(censor.action(action, is_detail))))
    return PublicView(
        name=fight.name,
        clock=rows.clock(seen, system),
        rows=[censor.row(_row(seen, system, creature, disclosure)) for creature in seen.each(seen.order)],
        seats=[rows.seat(creature)._replace(id=censor.letters[creature.id]) for creature in seen.each(seen.order)],
        turn=censor.letters.get(seen.turn or ""),
        following=censor.letters.get(rows.following(seen, system) or ""),
        board=censor.board(system.views.board(seen, seen.turn, None)),
        log=list(islice(told, log_lines)),
        outcome=[censor.phrase(line) for line in rows.outcome(seen)],
    )


def _hidden(fight: Fight) -> set[Id]:
    return {*fight.unseen, *(creature.id for creature in fight.creatures.values() if creature.hidden)}


def _public_names(fight: Fight) -> dict[Id, str]:
    """The names that the players know, numbered so that the hidden and the disguised leave no gap."""
    names = fight.removed | {creature.id: creature.alias or creature.name for creature in fight.creatures.values()}
    hidden = _hidden(fight)
    disguised = [creature.name for creature in fight.creatures.values() if creature.alias]
    shared = [name for name, bearers in Counter(names.values()).items() if bearers > 1 and disguised]
    renumbered = {fold(split_number(name)[0]) for name in (*(names[who] for who in hidden), *disguised, *shared)}
    shown = {who: names[who] for who in sorted(names, key=file_order) if who not in hidden}
    kinds: dict[str, list[Id]] = {}
    for who, name in shown.items():
        kinds.setdefault(fold(split_number(name)[0]), []).append(who)
    for kind in renumbered & kinds.keys():
        for number, who in enumerate(kinds[kind], 1):
            bare = split_number(shown[who])[0]
            shown[who] = f"{bare} {number}" if len(kinds[kind]) > 1 else bare
    return shown


def _last_known_turn(fight: Fight, system: System) -> Id | None:
    """On a hidden creature's turn, the players still see the turn before it."""
    if fight.turn is None or not fight[fight.turn].hidden:
        return fight.turn
    place = fight.order.index(fight.turn)
    others = fight.each([*reversed(fight.order[:place]), *fight.order[place:]])
    return next((other.id for other in others if not other.hidden and system.rules.takes_turns(fight, other)), None)


def _without_the_hidden(fight: Fight, system: System, names: dict[Id, str]) -> Fight:
    table = Table(fight, system, Library())
    table.depth, table.looping = 1, True  # they do not really leave, so no trigger may answer it
    for creature in fight.creatures.values():
        if creature.hidden and creature.id in table.fight.creatures:
            roster.drop(table, creature.id)
    # Leaving ends the conditions and the forms that a creature held up, but the players can see those.
    creatures = {
        who: evolve(fight[who], name=names[who], sheet=creature.sheet)
        for who, creature in table.fight.creatures.items()
    }
    turn = _last_known_turn(fight, system)
    return evolve(
        table.fight,
        creatures=creatures,
        board=system.views.public_board(table.fight.board, _hidden(fight)),
        turn=turn if turn in creatures else None,
        interrupter=None,
    )


def _row(fight: Fight, system: System, creature: Creature, disclosure: Disclosure) -> Row:
    """The players see no defence but the party's."""
    shown = Row(
        id=creature.id,
        name=creature.name,
        side=creature.side,
        initiative=None,
        defence=system.views.defence(fight, creature) if creature.in_party else None,
        hp=None,
        max_hp=None,
        health=None,
        status=[say("just", what=Term(name)) for name in creature.condition_names],
        down=not creature.standing and not creature.scenery,
        reaction=False,
    )
    return with_health(shown, creature, disclosure.of(creature.side))


def _mentions(value: Any) -> Iterator[dict[str, Any]]:
    """Every creature that a phrase's arguments name."""
    if isinstance(value, dict) and "creature" in value:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _mentions(item)


class _Censor(NamedTuple):
    names: dict[Id, str]
    letters: dict[Id, Id]
    levels: dict[Id, str]  # of what may be told of each one's hit points

    def action(self, facts: Sequence[Fact], is_detail: Callable[[str], bool]) -> Iterator[Phrase]:
        """The players read no secret, and nothing about a creature that was hidden then or is hidden now.

        A detail goes with the line above it, or with the first below that names anybody.
        """
        verdicts = [[self._is_hidden(who) for who in _mentions(fact.phrase.args)] for fact in facts]
        under_hidden = any(next(filter(None, verdicts), []))
        after_hidden = under_hidden
        for fact, hidden in zip(facts, verdicts, strict=True):
            if not is_detail(fact.phrase.id):
                under_hidden = after_hidden = any(hidden)
            elif hidden:
                after_hidden = any(hidden)
            if not (fact.secret or after_hidden or (under_hidden and fact.phrase.id not in _PLAIN_TO_SEE)):
                yield from self._with_health_as_chosen(fact.phrase)

    def _with_health_as_chosen(self, phrase: Phrase) -> Iterator[Phrase]:
        """A line tells no more of a creature's hit points than its row does, and no less."""
        who = phrase.args.get("who")
        level = self.levels.get(who.get("creature", "") if isinstance(who, dict) else "", "nothing")
        if phrase.id in _TOTALS and level != "numbers":
            return
        args = dict(phrase.args)
        for name, value in phrase.args.items():
            told = value.get("secret", value) if isinstance(value, dict) else None
            if isinstance(told, dict) and told.get("say") in _CHANGES:
                args[name] = told if level in _CHANGES[told["say"]] else ""
        yield self.phrase(Phrase(phrase.id, args))

    def _is_hidden(self, mention: dict[str, Any]) -> bool:
        return bool(mention.get("hidden")) or mention["creature"] not in self.names

    def phrase(self, phrase: Phrase) -> Phrase:
        return Phrase(phrase.id, {name: self._argument(value) for name, value in phrase.args.items()})

    def _argument(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._argument(item) for item in value]
        if not isinstance(value, dict) or "term" in value:
            return value
        if "say" in value:
            return {"say": value["say"], "with": self.phrase(Phrase(value["say"], value["with"])).args}
        if "secret" in value or self._is_hidden(value):
            return ""
        return {"creature": self.letters.get(value["creature"], ""), "name": self.names[value["creature"]]}

    def row(self, row: Row) -> Row:
        return row._replace(id=self.letters[row.id])

    def board(self, board: BoardView) -> BoardView:
        if isinstance(board, GridView):
            return board._replace(
                pieces=[piece._replace(token=self._token(piece.token)) for piece in board.pieces],
                threats=self._pairs(board.threats),
            )
        return board._replace(zones=list(map(self._zone, board.zones)), lines=list(map(self.phrase, board.lines)))

    def _zone(self, zone: ZoneView) -> ZoneView:
        return zone._replace(
            title=self.phrase(zone.title),
            tokens=list(map(self._token, zone.tokens)),
            links=self._pairs(zone.links),
            lines=list(map(self.phrase, zone.lines)),
        )

    def _token(self, token: Token) -> Token:
        return token._replace(id=self.letters.get(token.id, token.id), label=self.phrase(token.label))

    def _pairs(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(self.letters.get(first, first), self.letters.get(second, second)) for first, second in pairs]
