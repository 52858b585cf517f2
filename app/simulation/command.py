"""`fracas simulate`."""

import json
import os
from argparse import Namespace
from random import randrange

from app.bugs import logged
from app.output import emit, report
from app.progress import progress_bar
from app.simulation import pool, wording
from app.simulation.memory import collect_garbage_seldom
from app.simulation.report import as_json, as_text
from rules.core.fight import Fight
from rules.registry import load_stand_ins, load_system
from rules.simulation.lineup import prepare
from rules.simulation.playing import Simulation
from rules.text.phrase import say
from rules.text.wording import Words
from saves.library.bestiary import Bestiary

_SEEDS = 1_000_000  # few enough digits to type again


def run(fight: Fight, library: Bestiary, options: Namespace, words: Words) -> int:
    system = load_system(fight.system)
    fight, lineup = prepare(fight, system, library, load_stand_ins(fight.system))
    if lineup.needs:
        report(words, [say("simulate-cannot", file=str(options.file)), *lineup.needs])
        return 1
    seed = randrange(_SEEDS) if options.seed is None else options.seed
    cores = os.cpu_count() or 1
    collect_garbage_seldom()
    with progress_bar(words("simulate-progress"), options.fights) as progress:
        simulation = Simulation(fight, system, library, seed)
        tally = pool.simulate(simulation, options.fights, min(cores, options.jobs or cores), progress)
    if options.json:
        report(words, lineup.doubts)
        emit(json.dumps(as_json(lineup, tally), ensure_ascii=False))
    elif tally.fights:
        emit(as_text(fight.name or options.file.name, lineup, tally, seed, words))
    if failures := wording.failures(tally):
        assert tally.first_failure
        report(words, [failures, logged("simulate-bug", RuntimeError(f"seed {seed}\n{tally.first_failure.trace}"))])
        return 1
    return 0
