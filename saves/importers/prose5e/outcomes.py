"""What a run of sentences does, as steps, and which of them are left to the GM."""

import re
from functools import partial
from typing import NamedTuple

from rules.core.readers import Record

# Each of these adds its patterns to the grammar.
from saves.importers.prose5e import (  # noqa: F401
    afflictions,
    areas,
    blows,
    bonds,
    clauses,
    clinging,
    compulsions,
    conditions,
    deeds,
    doubts,
    drains,
    durations,
    escapes,
    exceptions,
    gaps,
    grounds,
    harms,
    holds,
    likenesses,
    lore,
    modifiers,
    pushes,
    questions,
    reliefs,
    repeats,
    saving,
    scenery,
    splashes,
    standing,
    states,
    swallowing,
    targets,
    terms,
    vanishing,
)
from saves.importers.prose5e.draft import Draft, Edit, require
from saves.importers.prose5e.grammar import Context, Match, NotUnderstoodError, Sentence
from saves.importers.prose5e.kinds import decided
from saves.importers.prose5e.loose import as_the_books_say
from saves.importers.prose5e.openings import named
from saves.importers.prose5e.sentences import in_english, is_russian
from saves.importers.prose5e.shorthand import written_out

_MOST_SENTENCES = 30
_LATEST_SAVE = 4  # sentences
_MOST_DOUBTS = 5
_MOST_SECOND_THOUGHTS = 4
_LONGEST_WITH_A_GAP = 500  # characters
_LONGEST_TO_RESPELL = 1500  # characters: more than the grammar takes
_SENTENCES = ("sentence", "statement", "opening", "scene")
_GOES_ON = r"while|until|end|last|repeat|wake|free|escape|remov|destroy|cure|attacked|ed (?:creature|target)\b"


class Reading(NamedTuple):
    steps: list[Record]
    unread: list[str]  # whole sentences, as they were given


class Feature(NamedTuple):
    steps: list[Record]
    unread: list[str]  # sentences, and stretches of those that are played in part
    keys: Record
    effects: list[Record]


class _Reader:
    def __init__(self, sentences: list[str], context: Context, *, is_attack: bool) -> None:
        self.sentences, self.context, self.is_attack = sentences, context, is_attack
        self.english = [in_english(sentence, context.who, context.names) for sentence in sentences[:_MOST_SENTENCES]]
        self.parsed = [Sentence(text, context) for text in self.english]
        self.edits: dict[int, Edit] = {}
        self.unread_opening = ""
        self.gaps: dict[int, str] = {}
        self.doubted: set[tuple[int, str]] = set()  # readings that came to nothing, each by its sentence and gap
        self.draft = self._replayed()

    def _replayed(self) -> Draft:
        draft = Draft(self.context, is_attack=self.is_attack)
        draft.unread_opening = self.unread_opening
        for index, edit in self.edits.items():
            self._apply(draft, index, edit)
        return draft

    def _apply(self, draft: Draft, index: int, edit: Edit) -> None:
        if index and index - 1 not in self.edits and draft.steps:
            draft.branch = None
        draft.sentence, draft.said = index, self.sentences[index]
        draft.read(edit)

    def _rules(self, index: int) -> tuple[str, ...]:
        if self.draft.is_afterwards and doubts.tells_its_result(self.english[index]):
            return ("aftermath",)
        if not self.is_attack or "damage" in self.draft.keys:
            return _SENTENCES
        return ("heading",) if index == 0 else ("hit",) if index == 1 else ("hit", *_SENTENCES)

    def _understands(self, index: int, sentence: Sentence, gap: str = "") -> bool:
        if (index, gap) in self.doubted:
            return False
        sentence.restore()
        for _ in range(1 if gap else 1 + _MOST_SECOND_THOUGHTS):
            faults = self._faults_of(index, sentence, gap)
            if not faults:
                break
            for match in faults:
                sentence.strike_out(match)
        return index in self.edits

    def _faults_of(self, index: int, sentence: Sentence, gap: str) -> list[Match]:
        """The first reading that makes sense is kept, and then there are none."""
        faults = []
        for rule in self._rules(index):
            for reading in sentence.readings(rule):
                edit = partial(_with_gap, reading, gap) if gap else reading
                try:
                    self._apply(self.draft, index, edit)
                except NotUnderstoodError as error:
                    self.draft = self._replayed()
                    faults += [error.match] if error.match else []
                else:
                    self.edits[index], self.gaps[index] = edit, gap
                    return []
        return faults

    def _understands_some(self, index: int) -> bool:
        return self._understands_all(index) or self._understands_by_asking(index) or self._understands_most(index)

    def _understands_all(self, index: int) -> bool:
        if self._understands(index, self.parsed[index]):
            return True
        if len(self.english[index]) > _LONGEST_TO_RESPELL:
            return False
        in_full = written_out(as_the_books_say(self.english[index]), self.context.who)
        return in_full != self.english[index] and self._understands(index, Sentence(in_full, self.context))

    def _understands_by_asking(self, index: int) -> bool:
        text = self.english[index]
        if text != self.sentences[index] or not self.context.feature or len(text) > _LONGEST_WITH_A_GAP:
            return False
        return any(
            self._understands(index, Sentence(worded, self.context, question))
            for rest, question in questions.around(text, self.context.who)
            for worded in _wordings(rest)
        )

    def _understands_most(self, index: int) -> bool:
        """Only as it was printed, since the GM is shown a piece of it."""
        text = self.english[index]
        if text != self.sentences[index] or not self.context.feature or len(text) > _LONGEST_WITH_A_GAP:
            return False
        return any(
            self._understands(index, Sentence(worded, self.context), gap)
            for rest, gap in gaps.around(text)
            if not doubts.overrules(gap) or re.match(r"While |Until ", text)
            for worded in _wordings(rest)
        )

    def read(self, barred: set[int]) -> None:
        self.edits, self.unread_opening = {}, ""
        self.draft = self._replayed()
        is_another_roll = is_in_a_list = False
        for index, text in enumerate(self.english):
            is_open = index not in barred and not (is_another_roll and doubts.tells_its_result(text))
            is_open = is_open and (not is_in_a_list or doubts.tells_of_half(text))
            is_open = is_open and not self._is_limited(index)
            if is_open and self._understands_some(index):
                is_in_a_list |= "following" in self.draft.left.get(index, "")
                continue
            if self.is_attack and index == 0 and "Hit:" not in text:
                continue
            # What follows may belong to this sentence.
            if (is_russian(text) and text == self.sentences[index]) or doubts.begins_more(text):
                return
            if self.draft.steps:
                is_another_roll |= doubts.tells_of_a_roll(text)
                is_in_a_list |= "following" in text
            elif self._sets_terms(index):
                return
            elif not self.is_attack and self.context.feature:
                self.draft.unread_opening = self.unread_opening = f"{self.unread_opening} {text}"

    def _is_limited(self, index: int) -> bool:
        """Whether it may hold only for those whom unread words just before it singled out."""
        if not index or not self.draft.steps:
            return False
        unread = self.gaps[index - 1] if index - 1 in self.edits else self.english[index - 1]
        return doubts.limits_the_next(unread, self.english[index])

    def _sets_terms(self, index: int) -> bool:
        """Whether nothing can be played after this sentence, which is unread and comes before any step."""
        text = self.english[index]
        if self.is_attack:
            is_about_the_target = re.search(r"target|creature|\b[Aa]ttack\b|\(", text) or len(text.split()) < 5
            return doubts.sets_terms(text) or bool(is_about_the_target)
        if self.context.feature and any("DC" in later for later in self.english[index + 1 : _LATEST_SAVE]):
            return doubts.puts_off(text)
        return index > 1 or doubts.sets_terms(text)

    def unfinished(self) -> set[int]:
        idle = set() if self.draft.save and self.draft.is_aimed else self.draft.scenes
        ground = self.draft.ground
        if ground and not ground.is_sound(is_whole=len(self.edits) == len(self.english)):
            idle = idle | {ground.sentence}
        awaiting = {sentence for lasting in self.draft.lastings for sentence in lasting.awaited.values()}
        return idle | awaiting | {lasting.sentence for lasting in self.draft.unfinished()}

    def overruling(self) -> list[int]:
        unread = [index for index in range(len(self.english)) if index not in self.edits]
        return [index for index in unread if doubts.overrules_what_is_read(self.english[index], index, self.draft)]

    def exceptions(self) -> list[str]:
        """The GM is asked for whom each holds, and plays the feature on those herself."""
        if not self.context.feature or not self.draft.save or self.draft.ground:
            return []
        return [self.sentences[index] for index in self.overruling() if doubts.is_an_exception(self.sentences[index])]

    def unsound(self) -> set[int]:
        """The sentences that were understood, but that cannot be played as the others stand."""
        if unfinished := self.unfinished():
            return unfinished
        is_overruled = len(self.overruling()) > len(self.exceptions())
        if (is_overruled and self.draft.every_step) or _has_idle_save(self.draft.every_step):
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


def _wordings(text: str) -> list[str]:
    usual = as_the_books_say(text)
    return [text] if usual == text else [text, usual]


def _with_gap(edit: Edit, gap: str, draft: Draft) -> None:
    draft.gaps = gap.split(gaps.BETWEEN)
    edit(draft)
    require(not draft.gaps)


def _has_idle_save(steps: list[Record]) -> bool:
    """A save on which nothing turns: what does was not understood."""
    for step in steps:
        if "save" in step and not step.get("damage") and not step.get("fail"):
            return True
        if any(_has_idle_save(step.get(key, [])) for key in ("do", "hit", "fail", "success")):
            return True
    return False


def read_feature(sentences: list[str], context: Context, *, is_attack: bool = False) -> Feature:
    reader = _Reader(sentences, context._replace(printed=" ".join(sentences)), is_attack=is_attack)
    barred: set[int] = set()
    reader.read(barred)
    while unsound := reader.unsound() - barred:
        if reader.unfinished() and len(reader.doubted) < _MOST_DOUBTS:
            reader.doubted |= {(index, reader.gaps[index]) for index in unsound}
        else:
            barred |= unsound
        reader.read(barred)
    draft = reader.draft
    unread = [index for index in range(len(sentences)) if index not in reader.edits]
    _remind(draft, [sentences[index] for index in unread if index > min(reader.edits, default=0)], unread)
    left = draft.left | {index: sentences[index] for index in unread}
    steps = decided(draft.finished())
    if steps and (excepted := reader.exceptions()):
        steps = _but_for(steps, excepted)
    if draft.unread_opening.startswith(" As a bonus action"):
        draft.keys["time"] = "bonus"
    if draft.unread_opening and not draft.is_aimed and steps and "save" in steps[0]:
        draft.keys.pop("range", None)
        draft.keys |= named(draft.unread_opening, is_several="several" in draft.keys)
    return Feature(steps, [left[index] for index in sorted(left)], draft.keys, draft.effects)


def _but_for(steps: list[Record], excepted: list[str]) -> list[Record]:
    told: list[Record] = [{"remind": sentence, "when": [f"asked {sentence.rstrip('.')}"]} for sentence in excepted]
    tests = [f"not {reminder['when'][0]}" for reminder in told]
    return [*told, *(step if "to" in step else step | {"when": [*step.get("when", ()), *tests]} for step in steps)]


def _remind(draft: Draft, later: list[str], unread: list[int]) -> None:
    """What is left to the GM about a condition is shown again on its bearer's turns."""
    about_it = [sentence for sentence in later if re.search(_GOES_ON, sentence, re.I)]
    given = [lasting for lasting in draft.lastings if unread and lasting.sentence < unread[-1]]
    if about_it and given:
        given[-1].add("text", later)


def read_steps(sentences: list[str], who: str) -> Reading:
    """`who` is the creature whose feature this is. The steps are aimed at "the target" or "the creature"."""
    read = read_feature(sentences, Context(who))
    if read.effects or any(value for key, value in read.keys.items() if key not in ("drained", "targets", "several")):
        return Reading([], sentences)
    return Reading(read.steps, read.unread)
