"""`fracas serve`: what it sends, to whom, and how it follows the fight."""

import re
import socket
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import pytest

from app.web.server import MOST_VIEWERS
from rules.commands import engine
from rules.commands.verbs import Command
from saves.settings import Settings, store_settings
from tests.playing import Screen, example
from tests.random_play import FIGHTS, fight_text, random_line
from tests.web.serving import Viewer, fetch, row_of, until

FORD = example("ford")


def test_it_prints_a_secret_address_on_loopback_and_sends_the_public_state(saved, serve):
    server = serve(saved(FORD, "start", "damage Orc 9", "link Aldric Orc").path)
    assert re.fullmatch(r"http://127\.0\.0\.1:[0-9]+/[0-9a-f]{24}/", server.address)
    state = server.state()
    assert (state["turn"], state["next"]) == (row_of(state, "Aldric")["tag"], row_of(state, "Orc")["tag"])
    assert (row_of(state, "Aldric")["hp"], row_of(state, "Orc")["hp"], row_of(state, "Orc")["wounds"]) == (
        44,
        None,
        "bloodied",
    )
    assert state["board"]["zones"][0]["links"] == [[state["turn"], state["next"]]]
    assert "Orc takes 9." in [line["text"] for line in state["log"]]


def test_without_the_secret_there_is_nothing_and_with_it_no_input_is_taken(saved, serve):
    server = serve(saved(FORD).path)
    root, secret = server.address[:-25], server.address[-25:-1]
    for path in (
        "",
        "state",
        "events",
        "page.js",
        f"{secret[:-1]}/",
        f"{secret}0/state",
        f"{secret}/../page.js",
        f"{secret}/%2e%2e/server.py",
    ):
        assert fetch(root + path) == (404, ""), path
    assert [fetch(server.address + "state", method)[0] for method in ("POST", "PUT", "DELETE")] == [405] * 3
    assert fetch(server.address[:-1])[0] == 307


def test_the_page_names_no_other_host(saved, serve):
    server = serve(saved(FORD).path)
    for name in ("", "page.css", "page.js", "board.js", "elements.js"):
        status, text = fetch(server.address + name)
        assert status == 200 and re.findall(r"https?://(?!www\.w3\.org/2000/svg)", text) == []


def test_a_viewer_gets_each_change_and_nothing_for_a_secret_one(saved, serve):
    game = saved(FORD, "hide Lookout", "start")
    with closing(Viewer(serve(game.path).address)) as viewer:
        assert row_of(viewer.next_state(), "Orc")["wounds"] is None
        game.do("note a secret", "damage Lookout 1", "damage Orc 1")
        assert row_of(viewer.next_state(), "Orc")["wounds"] == "hurt"
        game.do("undo")
        assert row_of(viewer.next_state(), "Orc")["wounds"] is None


def test_it_follows_save_as_and_then_the_next_fight_from_its_start(serve):
    screen = Screen(FORD).press(" ")
    server = serve(screen.session.file.path)
    screen.press("<ctrl+s>elsewhere<enter>dd9<enter>")
    until(lambda: row_of(server.state(), "Orc")["wounds"] == "bloodied")
    Path("next.yaml").write_text(
        "party: [{name: Ann, initiative: 5}]\nfoes: [{name: Lich, initiative: 1}]", encoding="utf-8"
    )
    screen.press("<ctrl+o>next.yaml<enter>")
    assert until(lambda: server.state()["notice"]) == "Waiting for the next fight." and "Lich" not in str(
        server.state()
    )
    screen.press(" ")
    until(lambda: row_of(server.state(), "Lich"))


def test_while_the_save_cannot_be_read_it_says_so_and_names_no_file(saved, serve):
    game = saved(FORD, "start")
    server = serve(game.path)
    game.path.unlink()
    assert "may be out of date" in until(lambda: server.state()["notice"]) and "fracas" not in str(server.state())
    game.do("next")
    until(lambda: server.state()["notice"] is None)


def test_the_address_outlives_a_restart_until_it_is_renewed(saved, serve):
    path = saved(FORD).path
    first = serve(path)
    first.stop()
    again = serve(path, "--port", str(first.port))
    assert again.address == first.address
    with closing(Viewer(again.address)) as viewer:
        viewer.next_state()
        renewed = serve(path, "--port", "0", "--renew")
        assert viewer.next_state() is None
    assert fetch(again.address + "state") == (404, "") and renewed.state()["name"] == "Ambush at the ford"


def test_a_port_in_use_gets_a_clear_message(saved, serve):
    path = saved(FORD).path
    port = serve(path).port
    second = serve(path, "--port", str(port))
    assert second.process.wait() == 1 and f"Port {port} is in use" in second.stop()


def test_malformed_and_unfinished_requests_harm_nobody_and_print_nothing(saved, serve):
    game = saved(FORD, "start")
    server = serve(game.path)
    with ExitStack() as stack:
        for junk in [
            b"\xff\0\r\n\r\n",
            b"GET /" + b"a" * 70_000,
            b"GET /\xd1 HTTP/1.1\r\n\r\n",
            b"GET / HTTP/1.1\r\nHost",
        ] * 10:
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(junk)
        game.do("damage Orc 9")
        until(lambda: row_of(server.state(), "Orc")["wounds"])
    assert server.stop().count("\n") == 1


def test_a_viewer_past_the_limit_is_refused_and_the_rest_are_served(saved, serve):
    game = saved(FORD, "start")
    address = serve(game.path).address
    with ExitStack() as stack:
        viewers = [stack.enter_context(closing(Viewer(address))) for _ in range(MOST_VIEWERS + 1)]
        assert [viewer.reply.status for viewer in viewers[-2:]] == [200, 503]
        viewers[1].next_state()
        game.do("damage Orc 9")
        assert row_of(viewers[1].next_state(), "Orc")["wounds"] == "bloodied"


def test_the_gms_choices_take_hold_at_once(saved, serve):
    server = serve(saved(FORD, "start", "damage Orc 9").path)
    assert server.state()["timer"] is None
    store_settings(Settings({"foes_hp": "numbers", "timer": "60"}, {}))
    assert until(lambda: server.state()["timer"])["seconds"] == 60 and row_of(server.state(), "Orc")["hp"] == 6


def test_it_speaks_the_language_asked_for(saved, serve):
    state = serve(saved(example("ford", "ru"), "start").path, "--port", "0", "--lang", "ru").state()
    assert state["language"] == "ru" and state["clock"].startswith("Раунд 1") and state["texts"]["now"] == "Ходит"


def play_unless_it_shows(session, line, hidden):
    """An attacker gives itself away, and is then no secret."""
    command, seed = session.parse(line), session.new_seed()
    if isinstance(command, Command):
        tried = engine.play(session.fight, session.system, session.library, command, seed)
        if isinstance(tried, engine.Action) and (hidden not in tried.fight.creatures or tried.fight[hidden].hidden):
            session.play(command, seed)


@pytest.mark.parametrize("name", FIGHTS)
def test_no_secret_is_in_any_byte_that_is_sent_in_a_random_fight(name, saved, serve, scale):
    for seed in range(scale(1, 20)):
        random = Random(seed)
        game = saved(fight_text(name), seed=seed)
        game.do("add Lurker hidden=yes hp=4321 notes=turncoat", "add Impostor alias=Monk hp=8765 notes=turncoat")
        (lurker,) = (creature.id for creature in game.session.fight.people if creature.name == "Lurker")
        server = serve(game.path)
        with closing(Viewer(server.address)) as viewer:
            for step in range(1, 121):
                line = (
                    random.choice(["roll d20+55555 secret", "note turncoat"])
                    if step % 15 == 0
                    else random_line(game.session, random)
                )
                if not any(
                    word in line for word in ("reveal", "undo", "redo", "side=", "rename", "set ", "copy", "add ")
                ):
                    play_unless_it_shows(game.session, line, lurker)
                if step % 20 == 0:
                    game.do(f"add Marker{step}x hp=1")
                    while not row_of(viewer.next_state(), f"Marker{step}x"):
                        pass
            sent = viewer.received + "".join(fetch(server.address + part)[1] for part in ("", "state"))
        server.stop()
        assert "Monk" in sent
        assert [secret for secret in ("Lurker", "Impostor", "turncoat", "4321", "8765", "5555") if secret in sent] == []
