"""The test `asked`: a fact that only the GM knows, such as whether the target wears jewellery."""

from collections.abc import Callable, Iterable, Sequence

from rules.core import readers
from rules.core.effect import Clause
from rules.core.fight import Id
from rules.core.moment import Moment
from rules.core.names import find_creature
from rules.core.questions import FACT, Option, Question
from rules.core.table import Table
from rules.effects.clauses import ASKED, holds, if_denied, if_granted
from rules.text.phrase import say


def answers(
    table: Table, clauses: Sequence[Clause], targets: Sequence[Id], moment_of: Callable[[Id], Moment]
) -> dict[Id, frozenset[str]]:
    """For each target, the tags that hold the GM's answers. Nothing is asked where another test fails already."""
    book = table.system.effects.book
    known = [clause for clause in clauses if clause.test != ASKED]
    found: dict[Id, frozenset[str]] = {}
    for clause in clauses:
        if clause.test != ASKED:
            continue
        open_for = [
            target
            for target in targets
            if moment_of(target).tags.isdisjoint((if_granted(clause.words), if_denied(clause.words)))
            and holds(book, table.fight, known, moment_of(target))
        ]
        granted = _ask(table, clause, open_for, moment_of(open_for[0]).me) if open_for else []
        for target in open_for:
            tag = if_granted(clause.words) if target in granted else if_denied(clause.words)
            found[target] = found.get(target, frozenset()) | {tag}
    return found


def asks(clauses: Iterable[Clause]) -> bool:
    return any(clause.test == ASKED for clause in clauses)


def _ask(table: Table, clause: Clause, targets: list[Id], me: Id) -> list[Id]:
    """One question serves all the targets, and one that is about the user is put once."""
    words = "|".join(clause.words)
    about = [me] if clause.subject else targets
    granted = _stated(table, about) if table.decider.was_stated(FACT) else _on_screen(table, words, about)
    if denied := [who for who in about if who not in granted]:
        table.log_secret("fact-denied", who=table.fight.each(denied), words=words)
    if granted:
        table.log_secret("fact-granted", who=table.fight.each(granted), words=words)
    return targets if granted and clause.subject else granted


def _stated(table: Table, about: list[Id]) -> list[Id]:
    """`if=yes` is for all of them, and `if=WHO,WHO` for some."""
    if answer := table.decider.take_if(FACT, readers.is_yes_or_no):
        return about if readers.yes_no(answer) else []
    named = []
    while word := table.decider.take_if(FACT, lambda word: _names_one_of(table, word, about)):
        named.append(find_creature(table.fight, word))
    return [who for who in about if who in named]


def _names_one_of(table: Table, word: str, about: list[Id]) -> bool:
    return not readers.is_yes_or_no(word) and find_creature(table.fight, word) in about


def _on_screen(table: Table, words: str, about: list[Id]) -> list[Id]:
    if len(about) == 1:
        return about if table.confirm(FACT, None, say("ask-fact", who=table[about[0]], words=words)) else []
    options = tuple(Option(who, table[who].label) for who in about)
    answer = table.ask(Question(FACT, None, "creatures", say("ask-fact-of-whom", words=words), options))
    return answer.split(",") if answer else []
