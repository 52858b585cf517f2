"""How long the readers of stat blocks take over sentences that never end. The exit status is 1 if any is too slow."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

from saves.importers.russian5e import english
from saves.importers.traits5e import catalogue
from saves.importers.traits5e.patterns import match
from saves.opening import read_any

_HEAD = "Mudlark\nLarge fiend, unaligned\nArmor Class 14\nHit Points 90\nSpeed 30 ft.\nActions\n"
_MELEE = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
_ENGLISH = ("prone and ", "the target is blinded and ", "if it is Large ", "1 fire damage plus ", "mud ", "One. ")
_RUSSIAN = ("цель отравлена и ", "и испугана ", "если цель отравлена ", "1 урона плюс ", "1" * 500)


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _read_actions(words: str) -> None:
    lines = (f"Multiattack. The mudlark makes {words}", f"Peck. {_MELEE}{words}", f"Gust. The mudlark spits {words}")
    read_any(_HEAD + "\n".join(lines))


def _translate(clause: str) -> None:
    for repeats in (20, 29, 44, 5000):
        english(f"цель отравлена {clause * repeats} вот", "Болотник", ["Укус", "Жуткий вой"])


def _match_formulas(shelf: str) -> None:
    endless = "while " + "the it, and a creature that " * 200
    for _, source in catalogue.entries(shelf):
        formula = catalogue.parse(source)
        for pattern in (*formula.required, *formula.optional):
            match(pattern, endless)


def measure(_: object = None) -> Iterator[tuple[str, float, float | None]]:
    actions = [partial(_read_actions, words * times) for words in _ENGLISH for times in (20, 35, 3000)]
    yield "Slowest reading of three endless actions (s)", max(map(_seconds, actions)), 2
    russian = [partial(_translate, clause) for clause in _RUSSIAN]
    yield "Slowest reading of four endless Russian sentences (s)", max(map(_seconds, russian)), 2
    shelves = [partial(_match_formulas, path.stem) for path in catalogue.FOLDER.glob("*.yaml") if path.stem != "parts"]
    yield "Slowest file of trait formulas on an endless sentence (s)", max(map(_seconds, shelves)), 5


if __name__ == "__main__":
    rows = list(measure())
    for name, figure, most in rows:
        print(f"{name}: {figure:.2f}, of at most {most}")
    sys.exit(any(most is not None and figure > most for _, figure, most in rows))
