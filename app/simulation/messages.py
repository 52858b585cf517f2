"""What the forecaster and its workers send each other, as pickles on a worker's standard input and output."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rules.core.fight import Fight
from rules.simulation.lineup import Lineup
from rules.simulation.tally import Tally
from rules.text.phrase import Phrase

# A fight, or the file of an encounter or a save, which is then read by the workers and not by the app.
Subject = Fight | Path


class Order(NamedTuple):
    """It takes the place of any earlier one."""

    serial: int
    subjects: Sequence[Subject]
    numbers: range  # this worker's share of the fights of each


class Batch(NamedTuple):
    """Fights that have been played since the last batch of that subject."""

    serial: int
    place: int  # of its subject in the order
    lineup: Lineup | None
    tally: Tally
    problem: Phrase | None = None
