from collections import Counter
from random import Random

import pytest

from app.language import words_for
from app.session import Done
from rules.views.state import state
from saves.journal import patches, reading
from saves.journal.lines import record_in
from tests.playing import Game
from tests.random_play import FIGHTS, check_invariants, fight_text, random_line

LENGTH = 250


def assert_one_turn_each(facts):
    """In the log that stands, nobody's turn begins twice in a round."""
    had = set()
    for fact in facts:
        if fact.phrase.id.endswith("round-begins"):
            had.clear()
        elif fact.phrase.id == "turn-begins":
            who = fact.phrase.args["who"]["creature"]
            assert who not in had
            had.add(who)


def patched_by_its_last_line(before, session):
    """What a program that follows the save would have."""
    record = record_in(session.journal.lines[-1])
    return patches.patched(before, session.system, record.get("undo") or record.get("redo") or [])


@pytest.mark.parametrize("name", FIGHTS)
def test_random_commands_keep_the_fight_whole(name, scale, tmp_path):
    allowed = Counter()
    for seed in range(scale(1500, 21_000) // LENGTH):
        random, session = Random(seed), Game(fight_text(name), seed=seed).session
        past, future, lines = [], [], []
        russian = words_for("ru", session.system)
        for _ in range(LENGTH):
            lines.append(line := random_line(session, random))
            before, done = session.fight, len(session.journal.done)
            outcome, where = session.run(line), f"seed {seed}: {lines[-6:]}"
            if not isinstance(outcome, Done):
                assert outcome.reason.id != "bug", f"{where}: {outcome.reason.args}"
                assert outcome.reason.id in russian.catalogue, where
                assert session.fight is before, where
                continue
            allowed[line.lstrip("! ").split()[0]] += 1
            assert all(
                fact.phrase.id in russian.catalogue and russian(fact.phrase) is not None for fact in outcome.facts
            ), where
            if outcome.facts and outcome.facts[0].phrase.id == "undone":
                assert session.fight == patched_by_its_last_line(before, session) == past.pop(), where
                future.append(before)
            elif outcome.facts and outcome.facts[0].phrase.id == "redone":
                assert session.fight == patched_by_its_last_line(before, session) == future.pop(), where
                past.append(before)
            elif len(session.journal.done) > done:
                past, future = [*past, before], []
            check_invariants(session.fight)
            state(session.fight, session.system)
        assert_one_turn_each(reversed(list(session.journal.latest_facts())))
        session.save_as(tmp_path / f"{seed}.fracas")
        session.close()
        reopened = reading.look(tmp_path / f"{seed}.fracas").journal
        assert (reopened.fight, reopened.done, reopened.undone) == (
            session.fight,
            session.journal.done,
            session.journal.undone,
        )
    assert min(allowed[verb] for verb in ("attack", "next", "undo")) > 5, "the random commands are nearly all refused"
