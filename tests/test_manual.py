"""The manual's examples are run, its lists are whole, and each Russian twin keeps up with its English page."""

import re
from pathlib import PurePosixPath

import pytest

from app.arguments import LIBRARY, LIBRARY_ACTIONS, SUBCOMMANDS
from app.language import words_for
from app.wiring import WIRING
from docs import make
from rules.commands.fields import creature_keys
from rules.registry import load_system
from saves.settings import CHOICES
from tests.playing import ROOT, Game, Screen
from tests.screen.test_keys import TABLE

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
TWINS = ["dnd5e", "dnd5e-2024", "pathfinder", "gurps"]
GAMES = {"dnd5e": "5e", "pathfinder": "pathfinder", "gurps": "gurps"}
NO_NAMES = {"or", "true"}
BLOCK = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)


def played(page):
    blocks = dict(BLOCK.findall(PAGES[page]))
    return Game(blocks["yaml"], *blocks.get("fracas", "start").splitlines())


def spans(text):
    return re.findall("`([^`]+)`", BLOCK.sub("", text))


def unlisted(names, *pages):
    code = " ".join(span for page in pages for span in spans(PAGES[page]))
    return [name for name in names if not has_word(code, name)]


def has_word(text, word):
    return re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) is not None


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```yaml" in text])
def test_each_encounter_opens_and_its_commands_are_allowed(page):
    assert played(page).state["round"] == 1


@pytest.mark.parametrize(("page", "language"), [("docs/first-fight.md", "en"), ("docs/ru/README.md", "ru")])
def test_the_first_fight_goes_as_it_is_told(page, language):
    screen = Screen(language=language, forecasts=True)
    rows = re.findall(r"(?m)^\| (`.*`) \| .* \| `(.*)` \|$", PAGES[page])
    named = {"Space": " ", "Пробел": " ", "Enter": "<enter>", "Tab": "<tab>"}
    for keys, seen in rows:
        screen.press("".join(named.get(key, key) for key in spans(keys))).wait_for(seen)
    assert len(rows) >= 10


@pytest.mark.parametrize(
    "keys", re.findall(r"(?m)^\| `(.*?)`", PAGES["docs/keys.md"].split("| Keys, then Enter")[1].split("\n\n")[0])
)
def test_each_run_of_keys_plays_one_action(keys):
    screen = Screen(TABLE).press(" ").burst(keys + "<enter>")
    assert len(screen.session.journal.done) == 2 and not screen.controller.alarmed


@pytest.mark.parametrize(("page", "system"), GAMES.items())
def test_every_key_answer_and_json_field_is_listed(page, system):
    text = PAGES[f"docs/{page}.md"] + PAGES["docs/encounters.md"]
    assert [key for key in creature_keys(load_system(system)) if f"`{key}`" not in text and f"{key}:" not in text] == []
    state = Game(f"system: {system}\nparty: [Ann]").state
    assert [key for key in (*state, *state["creatures"]["Ann"]) if f"`{key}`" not in PAGES["docs/commands.md"]] == []
    assert unlisted(load_system(system).questions, "docs/commands.md", f"docs/{page}.md") == []


def test_every_subcommand_and_flag_is_listed():
    commands = SUBCOMMANDS | {f"{LIBRARY} {action}": options for action, (options, *_) in LIBRARY_ACTIONS.items()}
    flags = {flag for options in commands.values() for option in options for flag in option.split()}
    assert unlisted([*(f"fracas {command}" for command in commands), *flags], "docs/commands.md") == []


def test_every_setting_is_listed():
    assert unlisted(CHOICES, "docs/keys.md") == []


@pytest.mark.parametrize("page", ["docs/keys.md", "docs/ru/README.md"])
def test_every_key_of_the_screen_is_listed(page):
    keys = {action.usual_key for action in WIRING.screen_actions.values() if len(action.usual_key) == 1}
    assert keys - set(spans(PAGES[page])) == set()


def test_the_made_pages_are_current():
    assert [path.name for path, text in make.pages().items() if path.read_text(encoding="utf-8") != text] == []


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    links = [(page, *link) for page, text in PAGES.items() for link in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", text)]
    broken = []
    for page, file, anchor in links:
        target = (ROOT / page).parent / file if file else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append((page, file, anchor))
    assert links and broken == []


def test_the_index_has_every_page():
    pages = [PurePosixPath(page).relative_to("docs") for page in PAGES if page not in ("README.md", "docs/README.md")]
    assert [page for page in pages if f"]({page})" not in PAGES["docs/README.md"]] == []


def spelt_plainly(text):
    return text.lower().replace("ё", "е").replace("_", " ")


def names_in(english, system):
    """The commands, keys, values and refusal ids that a text has as code. A creature's name has a capital."""
    code = " ; ".join(spans(english))
    phrases = [phrase for phrase in system.vocabulary if " " in phrase and has_word(code, phrase)]
    for phrase in sorted(phrases, key=len, reverse=True):
        code = code.replace(phrase, ";")
    whole = [phrase for phrase in phrases if not any(phrase in other != phrase for other in phrases)]
    return {*whole, *re.findall(r"(?<![\w-])[a-z][a-z_-]*[a-z](?!\w)", code)} - NO_NAMES


def spellings(name, system):
    """All that the game takes for an English name."""
    label = words_for("ru", system)(f"verb-{name}").partition(":")[0] if name in system.verbs else ""
    return [spelt_plainly(form) for form in (name, label, *system.vocabulary.get(name, "").split("|")) if form]


def lacking(english, russian, system):
    """What a section has and its twin has not: names, single keys and signs, numbers, and rows of tables."""
    code = spelt_plainly(" ; ".join(spans(russian)))
    names = {
        name for name in names_in(english, system) if not any(has_word(code, form) for form in spellings(name, system))
    }
    keys = {span for span in spans(english) if len(span) == 1} - set(spans(russian))
    numbers = set(re.findall(r"\d+", english)) - set(re.findall(r"\d+", russian))
    rows = {"rows"} if english.count("\n|") != russian.count("\n|") else set()
    return names | keys | numbers | rows


def test_a_twin_that_falls_behind_is_noticed():
    system = load_system("pathfinder")
    english, russian = (
        "`m` `charge` `power attack` `no-slot` DC 15\n| row |",
        "`m` `разбег` `мощная атака` `no-slot` 15\n| |",
    )
    assert lacking(english, russian, system) == set()
    assert lacking(english, "`атака` Сл 12", system) == {"m", "charge", "power attack", "no-slot", "15", "rows"}


@pytest.mark.parametrize("page", TWINS)
def test_a_twin_has_all_that_its_english_page_has_in_each_section(page):
    english, russian = PAGES[f"docs/{page}.md"], PAGES[f"docs/ru/{page}.md"]
    assert f"](ru/{page}.md)" in english and f"](../{page}.md)" in russian
    system = played(f"docs/{page}.md").session.system
    sections = zip(english.split("\n## "), russian.split("\n## "), strict=True)
    behind = {own.partition("\n")[0]: lacking(own, twin, system) for own, twin in sections}
    assert {heading: names for heading, names in behind.items() if names} == {}


@pytest.mark.parametrize("page", TWINS)
def test_a_twins_example_plays_out_as_the_english_one(page):
    def outcome(path):
        creatures = played(path).state["creatures"].values()
        return [(one["hp"], one["ac"], one["conditions"], one["left"], len(one["unplayed"])) for one in creatures]

    assert outcome(f"docs/ru/{page}.md") == outcome(f"docs/{page}.md")
