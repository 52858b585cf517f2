"""The manual's examples are run."""

import re

import pytest

from docs import make
from rules.commands.fields import creature_keys
from rules.registry import load_system
from tests.playing import ROOT, Game, Screen
from tests.screen.test_keys import TABLE

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```yaml" in text])
def test_each_encounter_opens_and_its_commands_are_allowed(page):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", PAGES[page], re.DOTALL))
    assert Game(blocks["yaml"], *blocks.get("fracas", "start").splitlines()).state["round"] == 1


@pytest.mark.parametrize(("page", "language"), [("docs/first-fight.md", "en"), ("docs/ru/README.md", "ru")])
def test_the_first_fight_goes_as_it_is_told(page, language):
    screen, rows = Screen(language=language), re.findall(r"(?m)^\| (`.*`) \| .* \| `(.*)` \|$", PAGES[page])
    for keys, seen in rows:
        screen.press("".join({"Space": " ", "Enter": "<enter>"}.get(key, key) for key in re.findall("`(.*?)`", keys)))
        assert seen in screen.text, f"{keys}\n{screen.text}"
    assert len(rows) >= 10


@pytest.mark.parametrize(
    "keys", re.findall(r"(?m)^\| `([dsv+][^`]{3,})` \| (?!`auto|`party|`rolled|`unicode)", PAGES["docs/keys.md"])
)
def test_each_run_of_keys_plays_one_action(keys):
    screen = Screen(TABLE).press(" ").burst(keys + "<enter>")
    assert len(screen.session.journal.done) == 2 and not screen.controller.alarmed


@pytest.mark.parametrize(("system", "page"), [("5e", "dnd5e"), ("pathfinder", "pathfinder"), ("gurps", "gurps")])
def test_every_key_and_json_field_is_listed(system, page):
    text = PAGES[f"docs/{page}.md"] + PAGES["docs/encounters.md"]
    assert [key for key in creature_keys(load_system(system)) if f"`{key}`" not in text and f"{key}:" not in text] == []
    state = Game(f"system: {system}\nparty: [Ann]").state
    assert [key for key in (*state, *state["creatures"]["Ann"]) if f"`{key}`" not in PAGES["docs/commands.md"]] == []


def test_the_made_pages_are_current():
    assert [path.name for path, text in make.pages().items() if path.read_text(encoding="utf-8") != text] == []


def test_every_link_leads_somewhere():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r"\]\(([^)#]+)", text)]
    assert links and [(page, link) for page, link in links if not ((ROOT / page).parent / link).exists()] == []
