import re

import pytest

from app.language import message_file, words_for
from rules.commands import roster
from rules.commands.fields import creature_keys
from rules.core.fight import Fight
from rules.core.table import Table
from rules.dnd5e.fields import read_spell
from rules.dnd5e.menu import describe_spell
from rules.pathfinder import spell_list
from rules.registry import SYSTEMS, load_system
from rules.views.stat_block import stat_block
from saves.library import srd, srd52
from saves.library.bestiary import Bestiary
from tests.playing import ROOT, Game, example
from widgets.spans import plain
from widgets.stat_block import stat_block_lines

# Each word that is not to be used, and the one that is.
SYNONYMS = {
    r"\b[Вв]едущ(ий|его|ему|им)\b": "мастер",
    r"\b[Мм]онстр": "чудовище",
    r"\b[Сс]татус": "состояние",
    r"\b[Сс]лот": "ячейка",
    r"\b[Сс]татблок": "блок параметров",
    r"\b[Ээ]нкаунтер": "столкновение",
    r"\b[Кк]убик": "кость",
    r"\b[Лл]ог(а|е|у|ом)?\b": "журнал",
    r"\b[Пп]арти(я|и|ю|ей)\b": "отряд",
    r"\bСЛ (\{dc\}|[0-9])": "Сл",
}
# A past tense or a short adjective after a name, which would need the name's gender.
GENDERED = re.compile(r"\{(who|target|other|source|mover)\} (не |уже |больше не )?[а-яё]+([аеиыя]л|[аеё]н)\b")


def latin_words(text):
    """Dice, such as 2d6, have no word."""
    return re.findall("[A-Za-z]{2,}", text)


def without_rules_text(view):
    def bare(entries):
        return [entry._replace(printed="", left_to_gm="") for entry in entries]

    sections = [
        section._replace(
            entries=bare(section.entries),
            levels=[level._replace(entries=bare(level.entries)) for level in section.levels],
        )
        for section in view.sections
    ]
    return view._replace(sections=sections, text=())


def block_and_menu(system, fight, creature):
    words = words_for("ru", system)
    block = stat_block_lines(without_rules_text(stat_block(system, creature, fight)), words, 90, full=True)
    moves = system.views.moves(fight, creature.id)
    menu = [words(part) for move in moves for part in (move.label, move.detail, move.rider) if part]
    return "\n".join([*map(plain, block), *menu])


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_key_of_a_creature_has_a_label_and_a_line_of_help(name):
    system = load_system(name)
    russian = words_for("ru", system).catalogue
    for key in creature_keys(system):
        assert re.fullmatch("[^A-Za-z]+", russian[f"field-{key}"]), key
        assert russian[f"field-help-{key}"].endswith("."), key


@pytest.mark.parametrize("book", [srd, srd52], ids=lambda book: book.TITLE)
def test_no_srd_monster_has_an_english_word_in_its_stat_block_or_its_menu(book):
    system, library, english = load_system(book.SYSTEM), Bestiary(), {}
    empty = Fight(book.SYSTEM, system.fields.board_type())
    for name in book.names("creature"):
        monster = roster.read_entry(Table(empty, system, library), name, "foes").model
        alone = Fight(book.SYSTEM, empty.board, creatures={monster.id: monster})
        if found := latin_words(block_and_menu(system, alone, monster)):
            english[name] = found
    assert english == {}


def test_no_srd_spell_has_an_english_word_in_its_row():
    game = Game(example("dragon", "ru"))
    words, caster = words_for("ru", game.session.system), game.session.fight["b"]
    rows = (words(describe_spell(caster, read_spell(srd.find("spell", name)))) for name in srd.names("spell"))
    assert [row for row in rows if latin_words(row)] == []


def test_no_pathfinder_spell_has_an_english_word():
    spells = ", ".join(f'"{name}"' for name in spell_list.at_level(1))
    session = Game(f"system: pathfinder\nparty: [{{name: Иса, level: 9, spell_dc: 15, spells: [{spells}]}}]").session
    assert latin_words(block_and_menu(session.system, session.fight, session.fight["a"])) == []


@pytest.mark.parametrize("name", ["ford", "dragon", "ambush", "cellar", "camp"])
def test_no_creature_of_an_example_has_an_english_word(name):
    session = Game(example(name, "ru")).session
    for creature in session.fight.people:
        assert set(latin_words(block_and_menu(session.system, session.fight, creature))) <= {"Shift", "Enter"}


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_command_is_named_in_russian_within_a_sentence(name):
    system = load_system(name)
    assert latin_words(" ".join(map(words_for("ru", system).term, system.verbs))) == []


def test_an_srd_name_is_not_taken_for_a_key_that_is_spelt_the_same():
    words = words_for("ru", load_system("5e"))
    assert (words.term("Heal"), words.term("heal")) == ("Полное исцеление", "лечение")


def russian_templates():
    contexts = message_file("ru")["contexts"]
    return [template for name, messages in contexts.items() if name != "argparse" for template in messages.values()]


@pytest.mark.parametrize("synonym", SYNONYMS)
def test_one_thing_has_one_term_on_the_screen_and_in_the_manual(synonym):
    pages = [page.read_text(encoding="utf-8") for page in (ROOT / "docs" / "ru").glob("*.md")]
    texts = [*russian_templates(), *"\n".join(pages).splitlines()]
    assert [text for text in texts if re.search(synonym, text)] == [], f"the term is {SYNONYMS[synonym]}"


def test_no_sentence_needs_the_gender_of_a_name():
    assert GENDERED.search("{who} не попал") and GENDERED.search("{who} равнодушен")
    assert [template for template in russian_templates() if GENDERED.search(template)] == []
