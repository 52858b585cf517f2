from pathlib import Path

import pytest

from tests.playing import Game, Screen

GOBLINS = "party: [Ann]\nfoes: [{name: Goblin, count: 2, engaged: [Ann]}, {name: Orc, engaged: [Ann]}]"
CRAMPED = "system: pathfinder\nmap: [...., ....]\nparty: [{name: Ann, hp: 9}]\nfoes: [{name: Ogre, hp: 30}]"


def exported(text, *commands):
    screen = Screen(text).command(*commands).press("<ctrl+s>out.yaml<enter>")
    said = " ".join(map(screen.controller.words, screen.controller.notices))
    return screen, said


def reopened():
    return Game(Path("out.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "command",
    [
        "rename Orc Goblin",
        "rename goblin1 Goblin",
        "rename Ann Goblin 7",
        "rename Orc orc",
        "rename Orc 2 Wolves 1",
        "rename Orc “Orc”",
        "set Orc hp=unknown",
        'set Orc notes="• ```statblock"',
    ],
)
def test_it_opens_to_the_same_fight(command):
    assert exported(GOBLINS, command)[0].state == reopened().state


def test_a_size_that_does_not_fit_the_map_gives_way_with_a_word():
    _, said = exported(CRAMPED, "set Ogre size=colossal")
    assert "Ogre is colossal" in said and "large" in said
    assert reopened().session.fight["b"].size == "large"


def test_a_map_with_no_room_for_everyone_gives_way_with_a_word():
    _, said = exported(CRAMPED.replace("...., ....", ".."), "damage Ogre 99", "add Imp hp=1", "set Ogre hp=5")
    assert "no map" in said and list(reopened().state["creatures"]) == ["Ann", "Ogre", "Imp"]


def test_a_fight_too_large_for_a_file_is_refused_and_not_written():
    _, said = exported(f"foes: [{{name: Rat, hp: 3, count: 60, notes: {'x' * 100_000}}}]", "rename a Rat")
    assert "5 MB" in said and not Path("out.yaml").exists()
