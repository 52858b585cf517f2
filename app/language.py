"""Which language to speak, and the words for it. Each language is one gettext file in `locales`."""

import gettext
import locale
import os
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TypedDict

from rules.commands.verbs import Verb
from rules.text.matching import Vocabulary, fold
from rules.text.vocabulary import VOCABULARY
from rules.text.wording import Words
from rules.views.system import System
from saves.cached import cached, stamp_of
from saves.library.russian import russian

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = tuple(sorted(path.stem for path in LOCALES.glob("*.po")))


class MessageFile(TypedDict):
    plural: str
    contexts: dict[str, dict[str, str]]


def locale_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if named is None:  # as on Windows
        with suppress(ValueError):
            named = locale.getlocale()[0]
    return next((language for language in LANGUAGES if (named or "").lower().startswith(language)), "en")


def next_language(language: str) -> str:
    return LANGUAGES[(LANGUAGES.index(language) + 1) % len(LANGUAGES)]


@cache
def message_file(language: str) -> MessageFile:
    """Reading a `.po` would slow every start."""
    source = LOCALES / f"{language}.po"
    return cached(LOCALES / "__pycache__" / f"{language}.json", stamp_of([source]), partial(_read_messages, source))


def _read_messages(source: Path) -> MessageFile:
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    messages = MessageFile(plural=catalog.plural_expr, contexts={})
    for message in catalog:
        if message.id:
            messages["contexts"].setdefault(message.context or "", {})[str(message.id)] = str(message.string)
    return messages


def _russian_term(vocabulary: Vocabulary, terms: dict[str, str], catalogue: dict[str, str], word: str) -> str:
    """The Russian words of a game are in its vocabulary, because files and commands may use them in any language.

    `terms` holds those that are only ever shown. A command is called by its label.
    """
    shown = terms.get(word) or terms.get(word.lower()) or vocabulary.get(word.lower(), "").partition("|")[0]
    if not shown:
        return catalogue.get(f"verb-{word}", "").partition(":")[0] or russian(word)
    return shown[0].upper() + shown[1:] if word[0].isupper() else shown


@cache
def words_for(language: str, system: System | None = None) -> Words:
    messages = message_file(language)
    catalogue: dict[str, str] = {}
    terms: dict[str, str] = {}
    for context in ("", *(system.message_contexts if system else ())):
        catalogue |= messages["contexts"].get(context, {})
        terms |= messages["contexts"].get(f"{context} term".strip(), {})
    plural_form = gettext.c2py(messages["plural"])
    if language == "ru":
        vocabulary = system.vocabulary if system else VOCABULARY
        return Words(catalogue, plural_form, partial(_russian_term, vocabulary, terms, catalogue))
    return Words(catalogue, plural_form, lambda word: terms.get(word, word))


@cache
def _verbs_by_label(system: System) -> dict[str, Verb]:
    return {
        fold(words_for(language, system)(f"verb-{name}").partition(":")[0]): verb
        for language in LANGUAGES
        if language != "en"
        for name, verb in system.verbs.items()
    }


def find_verb(system: System, word: str) -> Verb | None:
    """A verb answers to its name, to its label in any other language, and to the words of the game's vocabulary."""
    return system.verbs.get(fold(word)) or _verbs_by_label(system).get(fold(word)) or system.find_verb(word)
