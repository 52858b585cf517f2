"""The page in a real Chromium. `pip install '.[browser]'` and a `chromium` on the PATH make these run."""

import shutil

import pytest

from saves.settings import Settings, store_settings
from tests.playing import example

playwright = pytest.importorskip("playwright.sync_api", reason="the browser tests need the `browser` extra")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="the browser tests need Chromium on the PATH")
SIZES = {"tv": {"width": 1920, "height": 1080}, "phone": {"width": 375, "height": 667}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect = playwright.expect
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(params=SIZES)
def page(request, browser):
    page, errors = browser.new_page(viewport=SIZES[request.param]), []
    page.on("pageerror", errors.append)
    yield page
    page.close()
    assert errors == []


def test_it_shows_the_order_the_board_and_the_log_and_follows_each_action(page, saved, serve):
    game = saved(example("ford"), "start")
    address, asked = serve(game.path).address, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    expect(page.locator("#now")).to_contain_text("Aldric")
    game.do("link Aldric Orc", "link Aldric Goblin1", "damage Orc 9", "condition Orc prone", "next")
    expect(page.locator("#now")).to_contain_text("Orc")
    expect(page.locator("#next")).to_contain_text("Mira")
    expect(page.locator("#order .acting")).to_contain_text("bloodiedprone")
    expect(page.locator("#board .link")).to_have_count(2)
    expect(page.locator("#log")).to_contain_text("Orc takes 9")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert [url for url in asked if not url.startswith(address)] == []


def test_markup_in_a_name_is_text(page, saved, serve):
    name = "<b>x</b><img src=y onerror=z()>"
    text = f"name: '{name}'\nzones: ['{name}']\nparty: [{{name: '{name}', initiative: 1}}]\nfoes: [orc]"
    page.goto(serve(saved(text, "start", "damage a 1").path).address)
    for part in ("#name", "#order", "#board h2", "#board .party", "#log"):
        expect(page.locator(part)).to_contain_text(name)
    assert page.locator("b, img").count() == 0


def test_it_says_when_the_server_is_away_and_catches_up_when_it_is_back(page, saved, serve):
    game = saved(example("ford"), "start")
    server = serve(game.path)
    page.goto(server.address)
    expect(page.locator("#now")).to_contain_text("Aldric")
    server.stop()
    expect(page.locator("#notice")).to_contain_text("No connection")
    game.do("next")
    serve(game.path, "--port", str(server.port))
    expect(page.locator("#now")).to_contain_text("Orc")
    expect(page.locator("#notice")).to_be_hidden()


def test_after_a_sleep_it_does_not_trust_its_stream(page, saved, serve):
    page.clock.install()
    page.goto(serve(saved(example("ford"), "start").path).address)
    expect(page.locator("#now")).to_contain_text("Aldric")
    with page.expect_request("**/events"):
        page.clock.fast_forward("10:00")
    expect(page.locator("#notice")).to_be_hidden()


def test_an_address_that_was_renewed_shows_nothing_more(page, saved, serve):
    path = saved(example("ford"), "start").path
    page.goto(serve(path).address)
    expect(page.locator("#order")).to_be_visible()
    serve(path, "--port", "0", "--renew")
    expect(page.locator("#notice")).to_contain_text("no longer works")
    expect(page.locator("#order")).to_be_hidden()


def test_the_acting_creature_is_kept_in_view(page, saved, serve):
    game = saved(
        "party: [{name: Ann, initiative: 1}]\nfoes: [{name: Rat, count: 60, initiative: 5}]", "start", *["next"] * 44
    )
    page.goto(serve(game.path).address)
    expect(page.locator("#order .acting")).to_contain_text("Rat 45")
    expect(page.locator("#order .acting")).to_be_in_viewport(ratio=0.9)


def test_a_map_is_drawn_and_the_timer_counts(page, saved, serve):
    store_settings(Settings({"timer": "120"}, {}))
    game = saved(example("ambush"), "start")
    page.goto(serve(game.path).address)
    expect(page.locator(".counter")).to_have_count(sum(not creature.hidden for creature in game.session.fight.people))
    assert page.locator(".square.wall").count() == "".join(game.session.fight.board.rows).count("#") > 0
    expect(page.locator("#timer")).to_contain_text(":")
