import io
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from rules.commands.fields import settable
from saves.encounters import encounter
from saves.encounters.entries import field_values
from saves.encounters.export import export_fight, export_party
from saves.journal import reading
from saves.journal.follower import Follower
from saves.journal.journal import Journal
from saves.journal.lines import joined
from saves.opening import read_opened
from tests.playing import Game
from tests.properties.strategies import examples, lines_of, played, scripts
from tests.random_play import fight_text


@examples(30)
@given(scripts())
def test_a_save_holds_the_fight_for_a_reader_and_for_a_follower(script):
    session = Game(fight_text(script[0])).session
    with TemporaryDirectory() as folder:
        session.save_as(path := Path(folder) / "fight.fracas")
        follower = Follower(path)
        for number, line in enumerate(lines_of(session, script[1])):
            session.run(line)
            if number % 3 == 0:
                follower.refresh()
                assert follower.journal.fight == session.fight
        session.close()
        found = reading.look(path)
    assert found.notices == [] and found.journal.fight == session.fight
    assert list(found.journal.latest_facts()) == list(session.journal.latest_facts())


@examples(40)
@given(scripts())
def test_undo_and_redo_pass_through_every_fight_that_was(script):
    game = Game(fight_text(script[0]))
    session, fights = game.session, [game.session.fight]
    for line in lines_of(session, script[1]):
        session.run(line)
        fights[len(session.journal.done) :] = [session.fight]
    reopened = Journal.replay(list(session.journal.lines))  # which has only the patches to go by
    for fight in reversed(fights[:-1]):
        game.do("undo")
        reopened.undo()
        assert session.fight == reopened.fight == fight
    for fight in fights[1:]:
        game.do("redo")
        reopened.redo()
        assert session.fight == reopened.fight == fight


@examples(30)
@given(scripts(), st.data())
def test_shuffled_lines_open_only_as_far_as_they_are_in_order(script, data):
    lines = played(script).session.journal.lines
    places = st.integers(2, len(lines))
    start, end = sorted([data.draw(places), data.draw(places)])
    shuffled = lines[:start] + data.draw(st.lists(st.sampled_from(lines), max_size=2)) + lines[end:]
    found = reading.read(joined(shuffled), Path("fight.fracas"))
    assert found.journal.lines == lines[: len(found.journal.lines)] and len(found.journal.lines) >= start
    assert found.damaged_line or found.journal.lines == shuffled


def read_back(text, library):
    (draft,) = read_opened(io.BytesIO(text.encode()))
    return encounter.build(draft, Path("export.yaml"), library)[0]


@examples(100)
@given(scripts())
def test_an_export_opens_to_the_same_creatures(script):
    session = played(script).session
    fight, library = session.fight, session.library
    text, remarks = export_fight(fight, library)
    again = read_back(text, library)
    assert [creature.name for creature in again.people] == [creature.name for creature in fight.people]
    # Opening a file makes conditions fit the hit points, and they in turn decide what is held and who is linked.
    settled = {"conditions", "engaged", "held", "posture", "at"} | ({"size"} if remarks else set())
    for before, after in zip(fight.people, again.people, strict=True):
        was, now = field_values(fight, library, before), field_values(again, library, after)
        if before.max_hp is None or before.max_hp < 0:  # a file takes it to be the hit points that are left
            was["max_hp"] = now["max_hp"]
        assert {
            key: (was.get(key), now.get(key))
            for key in settable(session.system)
            if key not in settled and was.get(key) != now.get(key)
        } == {}


@examples(40)
@given(scripts())
def test_a_party_comes_to_its_next_fight_as_it_left_this_one(script):
    session = played(script).session
    heroes = [hero for hero in session.fight.people if hero.in_party]
    roomy = f"map: [{', '.join(['.' * 60] * 60)}]\n" if "map" in session.system.fields.board else ""
    again = read_back(export_party(session.fight, session.library) + roomy, session.library)
    assert [(hero.name, hero.hp, hero.ac) for hero in again.people] == [
        (hero.name, hero.hp, hero.ac) for hero in heroes
    ]
