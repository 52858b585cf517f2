"""A party that lives on from fight to fight: taking it into one, and resting it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from attrs import evolve

from rules.commands import roster
from rules.commands.fields import ATTRIBUTES, common_fields
from rules.core import health
from rules.core.fight import PARTY, Creature, Fight, Id, Status
from rules.core.library import Library
from rules.core.table import Table
from rules.registry import DEFAULT_SYSTEM, SYSTEMS, load_system
from rules.text.matching import fold
from rules.text.phrase import BadInput, Phrase
from rules.views.system import System
from saves.encounters import encounter
from saves.encounters.heroes import carried, difference, heroes_in, xp_share
from saves.encounters.party_record import (
    EDIT,
    FIGHT,
    Heroes,
    Outing,
    Step,
    changes_between,
    party_folder,
    recorded_system,
    stored_records,
)
from saves.errors import blamed_on
from saves.journal.journal import Journal


def system_of_party(path: Path) -> System:
    stated, recorded = encounter.creatures_in(path)[0], recorded_system(path)
    return load_system(recorded) if recorded in SYSTEMS and stated.id == DEFAULT_SYSTEM else stated


class Party:
    def __init__(
        self, path: Path, library: Library, in_play: Journal | None = None, system: System | None = None
    ) -> None:
        """`in_play` is the fight that is open, which may be ahead of its save. `system` overrides the file's own."""
        self.path, self.name, self.library = path, path.stem, library
        self.system = system or system_of_party(path)
        self._in_play = in_play
        self.problems: list[Phrase] = []
        self.refresh()

    def refresh(self) -> None:
        table = self._empty_table()
        self._filed = encounter.read_party_file(table, self.path)
        self.record, problems = encounter.party_record(table, self.path, self._filed, self._in_play)
        self.problems += [problem for problem in problems if problem not in self.problems]

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """The record is read afresh, as a fight may have added to it since."""
        self.refresh()
        yield
        self.record.store()

    def _empty_table(self) -> Table:
        fields = self.system.fields
        return Table(Fight(self.system.id, fields.read_board(dict(fields.blank))), self.system, self.library)

    def recruits(self, table: Table) -> dict[str, roster.Recruit]:
        with blamed_on(self.path, table.system.id):
            return encounter.as_they_stand(table, self._filed, self.record.standing())

    def heroes(self) -> dict[str, Creature]:
        return {name: recruit.model for name, recruit in self.recruits(self._empty_table()).items()}

    def take_as_written(self) -> None:
        """The file has been made to agree with the record, which is no edit of the GM's."""
        table = self._empty_table()
        self._filed = encounter.read_party_file(table, self.path)
        self.record.filed = encounter.entries_of(table, self._filed)
        self.record.store()

    def dismiss(self, name: str) -> None:
        with self._changing():
            self.record.add(Step(EDIT, {name: None}))

    # Fights

    def members_in(self, fight: Fight, identity: str = "") -> dict[Id, str]:
        """Which hero of a fight each member is: the one that she was taken in as, or else the one with her name."""
        standing, steps = self.record.standing(), self.record.steps_of(identity)
        known = steps[-1].outing.members if steps and steps[-1].outing else {}
        members = {tag: name for tag, name in known.items() if tag in fight.creatures and name in standing}
        others = {fold(entry["name"]): name for name, entry in standing.items() if name not in members.values()}
        for hero in heroes_in(fight):
            if hero.id not in members and fold(hero.name) in others:
                members[hero.id] = others.pop(fold(hero.name))
        return members

    def outdated_in(self, fight: Fight, identity: str) -> dict[Id, Creature]:
        """The heroes of a fight that has not started who are not as they now stand, each put right."""
        heroes = self.heroes()
        return {
            tag: renewed
            for tag, name in self.members_in(fight, identity).items()
            if not fight.started and (renewed := self._renewed(fight[tag], heroes[name])) != fight[tag]
        }

    def _renewed(self, old: Creature, new: Creature) -> Creature:
        """Only what a party carries changes: her tag, her place and her initiative stay."""
        keys = difference(*(carried(self.system, self.library, hero) for hero in (old, new))).keys()
        common = {*keys & {"name", *common_fields(self.system)}, *(["max_hp"] if "hp" in keys else [])}
        own = [ATTRIBUTES.get(key, key) for key in keys if key in self.system.fields.sheet]
        sheet = evolve(old.sheet, **{name: getattr(new.sheet, name) for name in own})
        return evolve(old, sheet=sheet, **{name: getattr(new, name) for name in common})

    def bring_in(self, table: Table, identity: str, save: Path, *, all_of_it: bool = True) -> None:
        """A rule. Those who are there are brought up to date, and with `all_of_it` the others join."""
        there = self.members_in(table.fight, identity)
        outdated = self.outdated_in(table.fight, identity)
        missing = {
            name: recruit for name, recruit in self.recruits(table).items() if all_of_it and name not in there.values()
        }
        if not outdated and not missing and self.record.steps_of(identity):
            raise BadInput("party-is-here", name=self.name)
        token = os.urandom(8).hex()
        table.log_secret("party-comes", name=self.name, token=token)
        for tag, hero in outdated.items():
            table.put(hero)
            table.rules.hp_set(table, tag)
            table.rules.settle(table, tag)
        added = roster.join(table, list(missing.values()))
        self._enter(table.fight, identity, save, there | dict(zip(added, missing, strict=True)), token=token)

    def enter(self, journal: Journal, save: Path, source: str = "") -> None:
        """From here on, what happens to the party's heroes in this fight happens to the party.

        `source` is the encounter file from which the fight has just been begun.
        """
        members = self.members_in(journal.fight, journal.identity)
        if source:  # the party comes first in a file, where a foe's name may have given a hero a number
            members = dict(zip(journal.fight.creatures, self.record.standing(), strict=False))
        self._enter(journal.fight, journal.identity, save, members, source=source)

    def _enter(
        self, fight: Fight, identity: str, save: Path, members: dict[Id, str], *, source: str = "", token: str = ""
    ) -> None:
        earlier = (step.outing.source for step in self.record.steps_of(identity) if step.outing)
        outing = Outing(
            identity=identity,
            save=str(save),
            source=source or next(earlier, ""),
            members=members,
            taken={tag: carried(self.system, self.library, fight[tag]) for tag in members},
            tags_used=fight.tags_used,
            xp_before=xp_share(fight),
            token=token,
            started=fight.started,
            ended=fight.ended,
        )
        with self._changing():
            self.record.add(Step(FIGHT, outing=outing))

    def note_source(self, identity: str, source: str) -> None:
        with self._changing():
            for step in self.record.steps_of(identity):
                if step.outing:
                    step.outing.source = source

    def has_moved_on_from(self, identity: str) -> bool:
        """Whether a rest or another fight has changed the party since this fight took it in."""
        steps = self.record.steps_of(identity)
        later = self.record.steps[self.record.steps.index(steps[-1]) + 1 :] if steps else []
        return any(step.matters for step in later)

    def last_go_at(self, source: str) -> str | None:
        """The fight that was begun from this file, if nothing but rests and edits has changed the party since."""
        for step in reversed(self.record.steps):
            if step.outing and step.outing.started and step.matters:
                return step.outing.identity if step.outing.source == source else None
        return None

    def disown(self, identity: str) -> None:
        """That fight no longer counts, nor do the rests that followed it."""
        with self._changing():
            steps, its_own = self.record.steps, self.record.steps_of(identity)
            first = steps.index(its_own[0]) if its_own else len(steps)
            steps[first:] = [step for step in steps[first:] if not step.is_rest and step not in its_own]

    # Rests

    def rested(self, rest: str, healing: Mapping[str, int]) -> dict[str, Creature]:
        """The heroes as a rest would leave them. `healing` is what each one's dice give back."""
        table, rested = self._empty_table(), {}
        for name, hero in self.heroes().items():
            table.put(evolve(hero, id="a", side=PARTY))
            if not hero.has(Status.DEAD):
                if healing.get(name):
                    health.heal(table, "a", healing[name])
                table.put(self.system.fields.rested(table["a"], rest))
            rested[name] = table["a"]
        return rested

    def rest(self, rest: str, healing: Mapping[str, int]) -> None:
        def entries(heroes: Mapping[str, Creature]) -> Heroes:
            return {name: carried(self.system, self.library, hero) for name, hero in heroes.items()}

        with self._changing():
            self.record.add(Step(rest, changes_between(entries(self.heroes()), entries(self.rested(rest, healing)))))

    @property
    def last_rest(self) -> Step | None:
        """The rest that the party has just taken, which can be taken back."""
        last = next((step for step in reversed(self.record.steps) if step.matters), None)
        return last if last and last.is_rest else None

    def take_back_rest(self) -> None:
        with self._changing():
            if last := self.last_rest:
                self.record.steps.remove(last)


def party_of(journal: Journal, library: Library) -> Party | None:
    """The party that a fight counts for."""
    for record in stored_records():
        path = party_folder() / record.file
        if path.exists() and any(step.outing and step.outing.identity == journal.identity for step in record.steps):
            party = Party(path, library, journal, journal.system)
            if party.record.steps_of(journal.identity):
                return party
    return None
