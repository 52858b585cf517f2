"""The fights that are measured."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from app.session import Done, Session
from saves.encounters import encounter
from saves.journal.journal import Journal
from saves.library.bestiary import Bestiary

# For the fight of `zones(12)`: a lasting area, and 19 conditions with modifiers or triggers.
TWENTY_EFFECTS = (
    "set party spell_dc=14",
    '! a: cast "Spirit Guardians" e,f',
    "! b: cast Bless a,b,c",
    "! c: cast Aid a,b,c",
    '! d: cast "Shield of Faith" d',
    '! a: cast "Mage Armor" b',
    "condition e,f,g,h poisoned",
    'condition i,j,k,l burning ongoing="1d4 fire"',
    "condition a,c,d warded resist=fire",
)


def zones(creatures: int) -> str:
    """Four heroes, each linked to a foe, and SRD goblins who do not die."""
    heroes = "".join(
        f"  - {{name: Hero {n}, ac: 16, hp: 90000, level: 5, initiative: {20 - 4 * n}, attacks: [Longsword, Longbow], "
        f"engaged: [Goblin {n}]}}\n"
        for n in range(1, 5)
    )
    goblins = f"{{name: Goblin, count: {creatures - 4}, hp: 90000, from: goblin}}"
    return f"zones: [Yard, Wall]\nparty:\n{heroes}foes: [{goblins}]\n"


def grid(side: int, creatures: int) -> str:
    """A map with a tenth of it wall and a tenth difficult. Its first 20 by 20 squares are the same at any size."""
    rows = ["".join(Random(y).choices(".#~", (8, 1, 1), k=side)) for y in range(side)]
    rows[9:12] = [row[:9] + "..." + row[12:] for row in rows[9:12]]
    return (
        "system: pathfinder\nmap: |\n"
        + "".join(f"  {row}\n" for row in rows)
        + "party: [{name: Hero, at: K11, hp: 20, initiative: 30}]\n"
        + f"foes: [{{name: Thug, count: {creatures - 1}, hp: 9, initiative: 1}}]\n"
    )


def started(text: str) -> Session:
    library = Bestiary()
    session = Session(Journal.begin(*encounter.build(encounter.parse(text), Path("fight"), library)), library, seed=1)
    assert isinstance(session.run("start"), Done)
    return session


def save(path: Path, text: str, actions: int = 0, first: Sequence[str] = ()) -> Path:
    session = started(text)
    for line in first:
        assert isinstance(session.run(line), Done), line
    while len(session.journal.done) < actions:
        session.run(f"attack {'e' if session.fight.turn in tuple('abcd') else 'a'}")
        session.run("next")
    session.save_as(path)
    session.close()
    return path
