"""What a party has been through since its file was written.

The file is the GM's, and play never changes it. The record lists steps: fights, rests and edits of the file. The party
as it stands is the file as it first was, with each step's changes laid over it in turn, so that where two steps change
one field, the later stands. A fight's changes are read from its save: they count without an ending, and an undo takes
them back.
"""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs
from attrs import Factory, define

from rules.core.fight import PARTY, Id, file_order, tag_for
from rules.core.library import Library
from rules.text.phrase import Phrase, say
from saves.encounters.heroes import carried, difference, xp_share
from saves.errors import FileError, blamed_on
from saves.files import back_up, file_stem, home, write_whole
from saves.journal import reading
from saves.journal.journal import Journal
from saves.journal.moves import went_on_in

FIGHT, EDIT = "fight", "edit"  # any other kind of step is a rest
_MOST_STEPS = 40  # earlier ones are settled for good

# Each hero's entry, by the name under which she joined.
Heroes = dict[str, dict[str, Any]]
Changes = dict[str, dict[str, Any] | None]  # None: she has left the party


@define
class Outing:
    """A fight that took the party in."""

    identity: str
    save: str
    source: str  # the encounter file that it was begun from
    members: dict[Id, str]
    taken: dict[Id, dict[str, Any]]  # each member as she then was
    tags_used: int  # any other ally who was there by then is a guest
    xp_before: int
    token: str = ""  # it is in the line of the action that brought the party in, if one did
    undone: bool = False  # that action was
    started: bool = False
    ended: bool = False
    stamp: list[int] = Factory(list)  # of the save, when it was last read


@define(eq=False)
class Step:
    kind: str
    changes: Changes = Factory(dict)
    xp: dict[str, int] = Factory(dict)
    outing: Outing | None = None

    @property
    def is_rest(self) -> bool:
        return self.kind not in (FIGHT, EDIT)

    @property
    def matters(self) -> bool:
        return bool(self.changes or self.xp) or self.is_rest


@define
class PartyRecord:
    file: str  # the party's, from the folder of parties
    system: str  # in which it was first played, as its file need not say
    filed: Heroes  # as that file was when it was last read
    settled: Heroes  # before the first step
    steps: list[Step] = Factory(list)

    def standing(self) -> Heroes:
        return _after(self.settled, self.steps)

    def steps_of(self, identity: str) -> list[Step]:
        return [
            step for step in self.steps if step.outing and step.outing.identity == identity and not step.outing.undone
        ]

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self.settled = _after(self.settled, self.steps[:-_MOST_STEPS])
        del self.steps[:-_MOST_STEPS]

    def catch_up(self, filed: Heroes, library: Library, in_play: Journal | None = None) -> list[Phrase]:
        """Take in what has happened in the party's fights and to its file, and give what the GM must be told."""
        problems = [problem for fight in self._fights() if (problem := _reread(fight, library, in_play))]
        if edits := changes_between(self.filed, filed):
            known_as = {entry["name"]: name for name, entry in self.standing().items()}  # she may have been renamed
            self.add(Step(EDIT, {known_as.get(name, name): changed for name, changed in edits.items()}))
            self.filed = filed
        return problems

    def _fights(self) -> Iterable[list[Step]]:
        fights: dict[str, list[Step]] = {}
        for step in self.steps:
            if step.outing:
                fights.setdefault(step.outing.identity, []).append(step)
        return fights.values()

    def store(self) -> None:
        path = _record_path(party_folder() / self.file)
        data = json.dumps(attrs.asdict(self), ensure_ascii=False).encode()
        with blamed_on(path):
            if path.exists() and path.read_bytes() == data:
                return
            try:
                _read(path)
            except FileError:
                back_up(path)
            write_whole(path, data)


def party_folder() -> Path:
    return home() / "parties"


def _records_folder() -> Path:
    return party_folder() / "records"


def _filed_as(party_file: Path) -> str:
    real = Path(os.path.realpath(party_file))
    return real.name if real.parent == party_folder().resolve() else str(real)


def _record_path(party_file: Path) -> Path:
    checksum = zlib.crc32(os.fsencode(_filed_as(party_file)))
    return _records_folder() / f"{file_stem(party_file.resolve().stem)}-{checksum:08x}.json"


def _read(path: Path) -> PartyRecord | None:
    if not path.exists():
        return None
    import cattrs

    with blamed_on(path):
        try:
            return cattrs.structure(json.loads(path.read_bytes()), PartyRecord)
        except (ValueError, cattrs.BaseValidationError):
            raise FileError(path, say("party-record-damaged")) from None


def has_records() -> bool:
    return _records_folder().is_dir()


def has_record(party_file: Path) -> bool:
    return _record_path(party_file).exists()


def stored_record(party_file: Path) -> PartyRecord | None:
    return _read(_record_path(party_file))


def forget_record(party_file: Path) -> None:
    """The file has been written afresh, and holds all that the record did."""
    path = _record_path(party_file)
    with blamed_on(path):
        path.unlink(missing_ok=True)


def recorded_system(party_file: Path) -> str | None:
    with suppress(FileError):
        if record := stored_record(party_file):
            return record.system
    return None


def new_record(party_file: Path, system: str, filed: Heroes) -> PartyRecord:
    return PartyRecord(_filed_as(party_file), system, filed=filed, settled=filed)


def stored_records() -> Iterator[PartyRecord]:
    """The last one changed comes first. One that is damaged is told of when its party is read."""
    for path in sorted(_records_folder().glob("*.json"), key=os.path.getmtime, reverse=True):
        with suppress(FileError):
            if record := _read(path):
                yield record


def changes_between(before: Heroes, after: Heroes) -> Changes:
    changes: Changes = {name: None for name in before if name not in after}
    for name, entry in after.items():
        if changed := difference(before.get(name, {}), entry):
            changes[name] = changed
    return changes


def _after(heroes: Heroes, steps: Iterable[Step]) -> Heroes:
    heroes = dict(heroes)
    for step in steps:
        for name, changed in step.changes.items():
            if changed is None:
                heroes.pop(name, None)
            elif name in heroes or "name" in changed:
                entry = heroes.get(name, {}) | changed
                heroes[name] = {key: value for key, value in entry.items() if value is not None}
        for name in step.xp.keys() & heroes.keys():
            heroes[name] = heroes[name] | {"xp": max(0, heroes[name].get("xp", 0) + step.xp[name])}
    return heroes


def _reread(steps: list[Step], library: Library, in_play: Journal | None) -> Phrase | None:
    """Bring the steps of one fight into line with its save. Without the save, they stay as they were last read."""
    outing = steps[-1].outing
    assert outing is not None
    if in_play and in_play.identity == outing.identity:
        outing.stamp = []
        _follow(steps, in_play, library)
        return None
    save = went_on_in(Path(outing.save), outing.identity) or Path(outing.save)
    try:
        with blamed_on(save):
            status = save.stat()
        if (stamp := [status.st_size, status.st_mtime_ns]) == outing.stamp:
            return None
        journal = reading.look(save).journal
        if journal.identity != outing.identity:
            raise FileError(save, say("no-such-file"))
    except FileError as error:
        was_told, outing.stamp = outing.stamp == [0], [0]
        return None if was_told or outing.ended else say("party-fight-unread", problem=error.phrase)
    outing.save, outing.stamp = str(save), stamp
    _follow(steps, journal, library)
    return None


def _follow(steps: list[Step], journal: Journal, library: Library) -> None:
    """A fight may take the party in again. Its earlier steps then keep what they had, unless that is undone."""
    is_followed = False
    for step in reversed(steps):
        outing = step.outing
        assert outing is not None
        outing.undone = bool(outing.token) and not any(outing.token.encode() in line for line in journal.done)
        outing.started, outing.ended = journal.fight.started, journal.fight.ended
        if outing.undone:
            step.changes, step.xp = {}, {}
        elif not is_followed:
            step.changes, step.xp = _what_happened(outing, journal, library)
            is_followed = True


def _what_happened(outing: Outing, journal: Journal, library: Library) -> tuple[Changes, dict[str, int]]:
    """A member who was removed from the fight stays in the party as she was. One who was never added is no member."""
    fight = journal.fight
    changes: Changes = {
        name: None for tag, name in outing.members.items() if tag not in fight.creatures and tag not in fight.removed
    }
    present = []
    for hero in fight.people:
        is_late = file_order(hero.id) >= file_order(tag_for(outing.tags_used))
        joins = is_late and hero.in_party and not hero.entry and not hero.summoner
        if hero.id not in outing.members and not joins:
            continue
        present.append(name := outing.members.get(hero.id, hero.name))
        now = carried(journal.system, library, attrs.evolve(hero, side=PARTY))
        if changed := difference(outing.taken.get(hero.id, {}), now):
            changes[name] = changed
    earned = xp_share(fight) - outing.xp_before
    return changes, dict.fromkeys(present, earned) if earned else {}
