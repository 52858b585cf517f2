"""What a run of sentences does, as steps, and which of them are left to the GM."""

import re
from typing import NamedTuple

from rules.core.readers import Record

# Each of these adds its patterns to the grammar.
from saves.importers.prose5e import (  # noqa: F401
    blows,
    clauses,
    conditions,
    deeds,
    durations,
    harms,
    holds,
    lore,
    saving,
    targets,
    terms,
)
from saves.importers.prose5e.draft import Draft, Edit, NotUnderstoodError
from saves.importers.prose5e.grammar import Context, Sentence
from saves.importers.prose5e.sentences import in_english, is_russian

_MOST_SENTENCES = 30
_SENTENCES = ("sentence", "statement", "opening")
# An unread sentence with these words may take back what the others say, so none of them is played.
_OVERRULES = (
    r"\binstead\b|unaffected|no effect|n't affect|not affect|n't be affected|automatically (?:succeed|fail)"
    r"|(?:succeeds?|fails?) automatically|advantage on (?:the|this|that|its) (?:\w+ )?sav|save with (?:dis)?advantage"
    r"|throw with (?:dis)?advantage|(?:is|are) immune to (?!.*\b(?:24 hours|damage))"
    r"|only (?:if|when|while|affects|works)"
    r"|\bhalf (?:as much|the|damage)|can(?:'t|not| only) use this|\bdc (?:in|de)creases"
    r"|\bsuccessful dc [0-9]+ \w+ sav[^.]*(?:reduc|halv|negat|prevent|avoid)|\bcan (?:resist|avoid) th"
    r"|(?:throw|save) automatically|damage is either|type of damage"
)
_SETS_TERMS = (
    r"\b(?:if|while|when|whenever|provided|unless|only|must|after|following|chooses?|rolls?|action|reaction)\b"
)
_BEGINS_MORE = r"\bdc\b|following"
_GOES_ON = r"while|until|end|last|repeat|wake|free|escape|remov|destroy|cure|attacked"


class Reading(NamedTuple):
    steps: list[Record]
    unread: list[str]  # whole sentences, as they were given


class Feature(NamedTuple):
    steps: list[Record]
    unread: list[str]
    keys: Record
    effects: list[Record]


class _Reader:
    def __init__(self, sentences: list[str], context: Context, *, is_attack: bool) -> None:
        self.sentences, self.context, self.is_attack = sentences, context, is_attack
        self.english = [in_english(sentence, context.who, context.names) for sentence in sentences[:_MOST_SENTENCES]]
        self.parsed = [Sentence(text, context) for text in self.english]
        self.edits: dict[int, Edit] = {}
        self.draft = self._replayed()

    def _replayed(self) -> Draft:
        draft = Draft(self.context, is_attack=self.is_attack)
        for index, edit in self.edits.items():
            if index and index - 1 not in self.edits and draft.steps:
                draft.branch = None
            draft.sentence = index
            draft.read(edit)
        return draft

    def _rules(self, index: int) -> tuple[str, ...]:
        if not self.is_attack or "damage" in self.draft.keys:
            return _SENTENCES
        return ("heading",) if index == 0 else ("hit",) if index == 1 else ("hit", *_SENTENCES)

    def _understands(self, index: int) -> bool:
        for rule in self._rules(index):
            for edit in self.parsed[index].readings(rule):
                try:
                    self.draft.sentence = index
                    self.draft.read(edit)
                except NotUnderstoodError:
                    self.draft = self._replayed()
                else:
                    self.edits[index] = edit
                    return True
        return False

    def read(self, barred: set[int]) -> None:
        self.edits = {}
        self.draft = self._replayed()
        for index, text in enumerate(self.english):
            if index not in barred and self._understands(index):
                continue
            if self.is_attack and index == 0 and "Hit:" not in text:
                continue
            has_begun = bool(self.draft.steps)
            if has_begun:
                self.draft.branch = None
            # What follows may belong to this sentence.
            if is_russian(text) and text == self.sentences[index]:
                return
            if re.search(_BEGINS_MORE, text, re.I) or (not has_begun and (index > 1 or self._sets_terms(text))):
                return

    def _sets_terms(self, text: str) -> bool:
        return bool(re.search(_SETS_TERMS, text, re.I) or (self.is_attack and re.search("target|creature", text)))

    def unsound(self) -> set[int]:
        """The sentences that were understood, but that cannot be played as the others stand."""
        if unfinished := self.draft.unfinished():
            return {lasting.sentence for lasting in unfinished}
        unread = [index for index in range(len(self.english)) if index not in self.edits]
        is_overruled = any(re.search(_OVERRULES, self.english[index].replace("’", "'"), re.I) for index in unread)
        if (is_overruled and self.draft.steps) or _has_idle_save(self.draft.steps):
            return set(self.edits) - self._plain_blow()
        return set()

    def _plain_blow(self) -> set[int]:
        """An attack's heading and damage stand, whatever becomes of its rider."""
        draft = Draft(self.context, is_attack=self.is_attack)
        for index in range(2 if self.is_attack else 0):
            if index in self.edits:
                draft.read(self.edits[index])
            if draft.steps:
                return set(range(index))
        return {0, 1} if self.is_attack else set()


def _has_idle_save(steps: list[Record]) -> bool:
    """A save on which nothing turns: what does was not understood."""
    for step in steps:
        if "save" in step and not step.get("damage") and not step.get("fail"):
            return True
        if any(_has_idle_save(step.get(key, [])) for key in ("do", "hit", "fail", "success")):
            return True
    return False


def read_feature(sentences: list[str], context: Context, *, is_attack: bool = False) -> Feature:
    reader = _Reader(sentences, context, is_attack=is_attack)
    barred: set[int] = set()
    reader.read(barred)
    while unsound := reader.unsound() - barred:
        barred |= unsound
        reader.read(barred)
    draft = reader.draft
    unread = [index for index in range(len(sentences)) if index not in reader.edits]
    _remind(draft, [sentences[index] for index in unread if index > min(reader.edits, default=0)], unread)
    return Feature(draft.finished(), [sentences[index] for index in unread], draft.keys, draft.effects)


def _remind(draft: Draft, later: list[str], unread: list[int]) -> None:
    """What is left to the GM about a condition is shown again on its bearer's turns."""
    about_it = [sentence for sentence in later if re.search(_GOES_ON, sentence, re.I)]
    given = [lasting for lasting in draft.lastings if unread and lasting.sentence < unread[-1]]
    if about_it and given:
        given[-1].step.setdefault("effect", {})["text"] = " ".join(later)


def read_steps(sentences: list[str], who: str) -> Reading:
    """`who` is the creature whose feature this is. The steps are aimed at "the target" or "the creature"."""
    read = read_feature(sentences, Context(who))
    if read.effects or any(value for key, value in read.keys.items() if key not in ("drained", "targets")):
        return Reading([], sentences)
    return Reading(read.steps, read.unread)
