"""Whatever effects a file may hold, play stays whole."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml
from hypothesis import given
from hypothesis import strategies as st

from app.language import words_for
from app.session import Done
from rules.text.phrase import Refusal
from rules.views.stat_block import stat_block
from rules.views.state import state
from saves.encounters.export import export_fight, export_party
from saves.errors import FileError
from saves.journal import reading
from tests.playing import Game
from tests.properties.notation import Writer
from tests.properties.strategies import examples
from tests.properties.test_round_trips import read_back
from tests.random_play import check_invariants, random_line
from widgets.stat_block import stat_block_lines

COMMANDS = 30
HIDDEN = "Lurker"


def generated_game(random):
    """The reader may refuse only a modifier whose test depends on that modifier."""
    writer = Writer(random)
    while True:
        ann, bo, ogre, lurker = map(writer.creature, ("Ann", "Bo", "Ogre", HIDDEN))
        foes = [ogre | {"engaged": ["Ann"]}, lurker | {"hidden": True, "engaged": ["Bo"]}]
        text = yaml.safe_dump({"zones": ["Yard", "Roof"], "party": [ann, bo], "foes": foes}, width=200)
        try:
            return Game(text, seed=random.randrange(1000))
        except FileError as error:
            assert "circular-test" in repr(error.problem)


def _pointed_line(fight, random):
    """Commands that set effects off, which are rare among the wholly random."""
    who, other = (random.choice(list(fight.creatures)) for _ in range(2))
    acts = (f"attack {other}", f"cast Knack {other}", "cast Knack", f"cast Boon {other}", "escape", "dash Roof")
    offer = random.choice(["", "", " use=Gift"])
    return random.choice(
        [
            *(f"! {who}: {act}{offer}" for act in acts),
            *(f"amend {who} {amount}" for amount in ("0", "half")),
            *(f"damage {who} {amount} fire by={other}" for amount in (4, 70)),
            *["next"] * 3,
        ]
    )


def _play_one(game, line):
    session, before = game.session, game.session.fight
    if not isinstance(session.parse(line), Refusal):
        game.preview(line)
    done, outcome = len(session.journal.done), session.run(line)
    if not isinstance(outcome, Done):
        assert outcome.reason.id != "bug", f"{line}: {outcome.reason.args}"
        assert session.fight is before
        assert line != "next" or outcome.rule in ("not-started", "fight-ended", "nobody-left"), (
            f"next is refused: {outcome}"
        )
        return
    russian = words_for("ru", session.system)
    assert all(fact.phrase.id in russian.catalogue and russian(fact.phrase) is not None for fact in outcome.facts)
    check_invariants(after := session.fight)
    state(after, session.system)
    if len(session.journal.done) > done:
        game.do("undo")
        assert session.fight == before, line
        game.do("redo")
        assert session.fight == after, line


def play_with_effects(seed):
    random = Random(seed)
    game = generated_game(random)
    session, was_shown = game.session, False
    for creature in session.fight.people:
        for words in (game.words, words_for("ru", session.system)):
            assert stat_block_lines(stat_block(session.system, creature), words, 40, full=True)
    _play_one(game, "start")
    for _ in range(COMMANDS):
        is_pointed = session.fight.creatures and random.random() < 0.6
        line = _pointed_line(session.fight, random) if is_pointed else random_line(session, random)
        _play_one(game, line)
        was_shown |= any(HIDDEN in creature.name and not creature.hidden for creature in session.fight.people)
    assert was_shown or HIDDEN not in game.players_see()

    with TemporaryDirectory() as folder:
        session.save_as(path := Path(folder) / "fight.fracas")
        session.close()
        assert reading.look(path).journal.fight == session.fight

    again = read_back(export_fight(session.fight, session.library).text, session.library)
    exported = {creature.name: creature.effects for creature in again.people}
    for creature in session.fight.people:
        assert creature.sheet.true_form or creature.summoner or exported[creature.name] == creature.effects
    export_party(session.fight, session.library)


@examples(12)
@given(st.integers(0, 2**32))
def test_generated_effects_keep_the_fight_whole(seed):
    play_with_effects(seed)
