import os
import select
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from app.language import words_for
from app.simulation import wording
from app.simulation.forecaster import Forecaster
from rules.simulation.tally import Tally
from tests.playing import Game
from tests.simulation.simulating import Prepared

WON = "party: [{name: Ann, class: fighter, level: 9}]\nfoes: [Rat]"
LOST = "party: [{name: Ann, class: wizard, level: 1}]\nfoes: [Tarrasque]"
PATIENCE = 120  # seconds; only a test that has failed waits for so long
words = words_for("en")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


class Watched(Forecaster):
    def __init__(self):
        self.news = threading.Semaphore(0)
        super().__init__(on_news=self.news.release, workers=2)

    def until(self, holds=lambda forecast: forecast.done):
        while not all(map(holds, self.poll())):
            assert self.news.acquire(timeout=PATIENCE)
        return self.poll()


@pytest.fixture
def forecaster():
    watched = Watched()
    yield watched
    watched.close()


def fight(text):
    return Game(text).session.fight


def children(pid):
    found = []
    for task in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError):  # a thread of an earlier test has just ended
            found += map(int, (task / "children").read_text().split())
    return found


def test_several_fights_and_files_are_forecast_up_to_the_stated_number(forecaster, capfd):
    Path("lost.yaml").write_text(LOST)
    Path("bad.yaml").write_text("party: [Ann]\nfoes: [{name: Orc, hpp: 1}]")
    forecaster.start(fight(WON), Path("lost.yaml"), fight("party: [Tam]\nfoes: [Orc]"), Path("bad.yaml"), fights=21)
    won, lost, bare, bad = forecaster.until()
    assert (won.tally.wins, lost.tally.wins) == ({"party": 21}, {"foes": 21})
    assert words(won.headline) == "party wins 100% · someone drops 0% · about 1 round"
    assert words(bare.headline).startswith("Tam: give a class and a level")
    assert "bad.yaml" in words(bad.headline) and "hpp" in words(bad.headline)
    assert capfd.readouterr() == ("", "")


def test_a_new_line_up_stops_the_old_one_and_the_same_one_goes_on(forecaster):
    forecaster.start(fight(LOST), fights=10**9)
    forecaster.until(lambda forecast: forecast.tally.fights)
    forecaster.start(won := fight(WON), fights=10)
    (done,) = forecaster.until()
    assert done.tally.wins == {"party": 10}
    forecaster.start(won, fights=10)
    assert forecaster.poll()[0] is done
    forecaster.stop()
    assert forecaster.poll() == ()


@on_linux
def test_workers_are_niced_and_one_that_dies_is_reported_and_replaced(forecaster):
    others = set(children(os.getpid()))
    forecaster.start(fight(WON), fights=10**9)
    forecaster.until(lambda forecast: forecast.tally.fights)
    workers = set(children(os.getpid())) - others
    assert {os.getpriority(os.PRIO_PROCESS, worker) for worker in workers} == {min(19, os.nice(0) + 10)}
    os.kill(workers.pop(), signal.SIGKILL)
    assert "The forecast has stopped" in words(forecaster.until()[0].headline)
    forecaster.start(fight(WON), fights=4)
    assert forecaster.until()[0].tally.fights == 4


APP = """
import sys, threading, pathlib
from app.simulation.forecaster import Forecaster
news = threading.Event()
Forecaster(news.set, workers=2).start(pathlib.Path("won.yaml"), fights=10**9)
news.wait()
assert "textual" not in sys.modules
print(flush=True)
input()
"""
COMMAND = """
from app.cli import main
from app.simulation import command, pool
import contextlib, multiprocessing, os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # even where the tests run in the background
os.cpu_count = lambda: 2
told = []
def progress(done):
    if multiprocessing.active_children() and not told:
        told.append(print(flush=True))
command.progress_bar = lambda *_: contextlib.nullcontext(progress)
sys.exit(main(["simulate", "won.yaml", "--fights", "1000000"]))
"""


@on_linux
@pytest.mark.parametrize(
    ("program", "blow"),
    [(APP, signal.SIGKILL), (COMMAND, signal.SIGKILL), (COMMAND, signal.SIGINT)],
    ids=["app", "command", "ctrl-c"],
)
def test_no_process_is_left_behind(program, blow):

    Path("won.yaml").write_text(WON)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], process_group=0, **pipes) as app:
        assert app.stdout.readline() == b"\n"
        ends = [os.pidfd_open(child) for child in children(app.pid)]
        assert len(ends) >= 2
        (os.killpg if blow == signal.SIGINT else os.kill)(app.pid, blow)
        for end in ends:
            assert select.select([end], [], [], PATIENCE)[0]
            os.close(end)
        if blow == signal.SIGINT:
            assert (app.wait(), app.stderr.read()) == (130, b"")


def test_an_app_that_ends_in_mid_forecast_ends_without_a_word():
    Path("won.yaml").write_text(WON)
    ended = subprocess.run([sys.executable, "-c", APP], input=b"\n", capture_output=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_the_headline_and_its_margin():
    lineup = Prepared(WON).lineup
    tally = Tally(fights=400, wins=Counter(party=376, foes=24), rounds=Counter({2: 100, 3: 200, 4: 100}), hero_down=164)
    assert words(wording.headline(lineup, tally)) == "party wins 94% · someone drops 41% · about 3 rounds"
    assert (
        words_for("ru")(wording.headline(lineup, tally))
        == "победа отряда 94% · кто-то из героев падает 41% · около 3 раундов"
    )
    assert words(wording.margin(lineup, tally)) == "±3% from 400 fights"
    assert wording.sparkline(wording.histogram(tally, 8)) == "▄█▄"
    assert [words(caveat) for caveat in wording.caveats(lineup, tally)] == ["Stand-ins: Ann (fighter 9)."]


def test_what_happened_once_is_never_shown_as_impossible():
    assert [wording.percent(Tally(fights=1000), count) for count in (0, 1, 999, 1000)] == [0, 1, 99, 100]


def test_a_histogram_holds_every_fight_and_is_not_stretched_by_a_few_long_ones():
    tally = Tally(fights=201, rounds=Counter({1: 50, 2: 50, 4: 50, 6: 50, 50: 1}))
    assert [(bar.label, bar.fights) for bar in wording.histogram(tally, 3)] == [("1-2", 100), ("3-4", 50), ("5-50", 51)]
