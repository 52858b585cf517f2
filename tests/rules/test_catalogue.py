import ast
import re
from string import Formatter

import pytest
from babel import Locale

from app.language import LANGUAGES, message_file, words_for
from rules.registry import SYSTEMS, load_system
from tests.playing import ROOT


def pairs(system):
    english, russian = (words_for(language, system).catalogue for language in ("en", "ru"))
    return {message: (english[message], russian[message]) for message in english}


CATALOGUES = {name: pairs(load_system(name)) for name in SYSTEMS}
EVERY = {(message, pair) for catalogue in CATALOGUES.values() for message, pair in catalogue.items()}
# Names that are the same in both languages.
UNTRANSLATED = re.compile(r"system-.*|setting-language-en|do-language")
SAYERS = {"say", "refusal", "BadInput", "log", "log_secret", "forewarn", "refuse", "words", "unknown"}


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_messages(language):
    def ids(file):
        return {
            (context, message)
            for context, messages in file["contexts"].items()
            if not context.endswith("term")
            for message in messages
        }

    assert ids(message_file(language)) == ids(message_file("en"))


def test_every_message_has_its_russian_with_the_same_placeholders():
    for message, (english, russian) in EVERY:
        assert {name for name, _ in fields(english)} == {name for name, _ in fields(russian)}, message
        assert russian.strip() or not english.strip(), message
        if re.search("[A-Za-z]{2}", re.sub(r"\{[^}]*\}|Enter", "", russian)) and not UNTRANSLATED.fullmatch(message):
            assert re.search("[а-яА-Я]", russian), message
        for template, forms in ((english, 2), (russian, 3)):
            assert all(spec.count("|") in (0, forms - 1) for _, spec in fields(template) if "~" not in spec), message


def test_every_message_that_the_source_names_exists_and_is_given_its_placeholders():
    known, checked = dict(EVERY), 0
    for path in (path for room in ("app", "rules", "saves", "widgets") for path in (ROOT / room).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", ""))
            if name in SAYERS and call.args and isinstance(getattr(call.args[0], "value", None), str):
                message, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
                assert message in known, f"{path.name}: {message}"
                wanted = [{field for field, _ in fields(pair[0])} for other, pair in EVERY if other == message]
                assert name == "unknown" or None in given or any(one <= given for one in wanted), (
                    f"{path.name}: {message}"
                )
                assert name not in ("refusal", "refuse") or f"rule-{message.partition('/')[0]}" in known, message
                checked += 1
    assert checked > 500


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_command_argument_and_condition_has_its_words(name):
    system, catalogue = load_system(name), CATALOGUES[name]
    for verb in system.verbs.values():
        assert all(": " in template for template in catalogue[f"verb-{verb.name}"])
        assert all(f"arg-{arg.name}" in catalogue for arg in verb.args), verb.name
    russian = words_for("ru", system)
    assert [
        word
        for word in (*system.conditions, *system.damage_kinds, *system.saves, *system.allowance)
        if russian.term(word) == word
    ] == []
    keys = [verb.key for verb in system.verbs.values() if verb.key]
    assert len(keys) == len(set(keys))


def test_russian_plurals_follow_the_unicode_rules():
    forms = {"one": 0, "few": 1, "many": 2}
    assert [words_for("ru").plural_form(n) for n in range(300)] == [
        forms[Locale("ru").plural_form(n)] for n in range(300)
    ]
