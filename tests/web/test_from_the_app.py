"""The page as the GM turns it on in the app."""

import re
import socket
import time
from contextlib import closing

import pytest
import segno

from app.web import addresses
from saves.page_access import load_access, store_access
from tests.playing import Screen, example
from tests.web.serving import Viewer, fetch, is_listening, row_of, state_at, until

FORD = example("ford")


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        free = probe.getsockname()[1]
    store_access(load_access()._replace(port=free))
    return free


def address_on(screen):
    return re.search(r"http://\S+", screen.wait_for("http://").prompt)[0]


def test_one_key_serves_it_and_the_title_counts_who_is_watching(port):
    screen = Screen(FORD).press("V")
    address = address_on(screen)
    assert address.startswith(f"http://127.0.0.1:{port}/")
    with closing(Viewer(address)):
        screen.press("<escape> dd9<enter>").wait_for("1 watching")
        until(lambda: row_of(state_at(address), "Orc").get("wounds") == "bloodied")
    screen.press("L")
    until(lambda: state_at(address)["language"] == "ru")
    assert "зрителей" not in screen.press("Vx").text and not is_listening(port)


def test_after_a_restart_the_same_address_works_but_not_on_another_day(port):
    screen = Screen(FORD).press(" V")
    address = address_on(screen)
    screen.terminal.close()
    screen.session.close()
    assert not is_listening(port)
    again = Screen().press("r").wait_for("0 watching")
    until(lambda: is_listening(port) and state_at(address)["turn"])
    again.terminal.close()
    store_access(load_access()._replace(on_at=time.time() - 13 * 3600))
    assert "watching" not in Screen().text


def test_a_renewed_secret_shuts_out_the_old_address(port):
    screen = Screen(FORD).press("V")
    old = address_on(screen)
    new = address_on(screen.press("r"))
    assert fetch(old) == (404, "") and fetch(new)[0] == 200


def test_a_port_in_use_is_told_and_another_can_be_chosen(port):
    with socket.create_server(("127.0.0.1", port)):
        screen = Screen(FORD).press("V").wait_for(f"Port {port} is in use")
        assert "PAGE IS DOWN" in screen.lines[0]
        assert fetch(address_on(screen.press("p0<enter>")))[0] == 200


def test_opened_to_the_network_it_shows_that_address_and_its_whole_code_at_80x24(port, monkeypatch):
    monkeypatch.setattr(addresses, "_network_hosts", lambda: ["192.168.100.100"])
    screen = Screen(FORD).press("V")
    address_on(screen)
    address = address_on(screen.press("l"))
    assert address.startswith(f"http://192.168.100.100:{port}/")
    wanted = [[bool(dark) for dark in row] for row in segno.make_qr(address, error="L").matrix]
    lines = [line[2 : 2 + len(wanted)] for line in screen.pane("#code").splitlines()[1:]]
    shown = [[sign not in light for sign in line] for line in lines for light in ("▀█", "▄█")]
    assert shown[: len(wanted)] == wanted
