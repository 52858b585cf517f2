"""The 5e keys of an encounter file."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from attrs import asdict

from rules.commands import roster
from rules.core import conditions, readers
from rules.core.dice import Dice, Die
from rules.core.effect import Trigger
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.library import Library
from rules.core.ruleset import Fields
from rules.d20.spell_fields import SLOTS, spell_readers
from rules.dnd5e import armoury, consequences, forms, mercy, numbers
from rules.dnd5e.editions import BY_YEAR, FIRST, REVISED, Edition, edition_of
from rules.dnd5e.notation import PLAIN_NOTATION
from rules.dnd5e.sheet import (
    Attack,
    Board,
    Creature,
    Fight,
    Legendary,
    Options,
    OtherDamage,
    Regeneration,
    Routine,
    Sheet,
    Speed,
    Spell,
    Table,
    WeaponRange,
    edit_sheet,
)
from rules.dnd5e.specials import SPECIALS
from rules.dnd5e.unplayed import unknown_words
from rules.dnd5e.vocabulary import ABILITIES, CLASSES, CONDITIONS, DAMAGE_KINDS, SKILLS, VOCABULARY, Status
from rules.effects.harming import DRAINED
from rules.text.matching import fold, is_russian, known_word, plain_minus
from rules.text.phrase import BadInput
from rules.zones import links
from rules.zones.board import UNNAMED, Zone, read_zones, write_zone

_HIT_DIE = {"barbarian": 12, "fighter": 10, "paladin": 10, "ranger": 10, "sorcerer": 6, "wizard": 6}  # otherwise a d8
NOTATION = evolve(PLAIN_NOTATION, specials=lambda: SPECIALS)
_LONGEST_ROUTINE = 20
_ability = readers.one_of(ABILITIES, VOCABULARY)
_damage = readers.damage(DAMAGE_KINDS, VOCABULARY)
_kinds = readers.list_of(readers.word_of((*DAMAGE_KINDS, *CONDITIONS), VOCABULARY))


def _weapon_range(value: Any) -> WeaponRange:
    return WeaponRange(*map(readers.natural, readers.text(value).split("/", 1)))


def _threat(value: Any) -> int:
    """`19-20`, or `19`."""
    return readers.within(2, 20)(plain_minus(readers.text(value)).removesuffix("-20"))


def _routine(value: Any) -> Routine:
    if len(places := readers.items(value)) > _LONGEST_ROUTINE:
        raise BadInput("routine-too-long", limit=_LONGEST_ROUTINE)
    return tuple(tuple(map(readers.name, place if isinstance(place, list) else [place])) for place in places)


def _mastery_or_flag(value: Any) -> str | bool:
    with suppress(BadInput):
        return readers.yes_no(value)
    return readers.one_of(armoury.MASTERIES, VOCABULARY)(value) if readers.text(value) else False


def _mastery(value: Any) -> str:
    return readers.one_of(armoury.MASTERIES, VOCABULARY)(value) if _mastery_or_flag(value) else ""


_ATTACK: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "bonus": readers.maybe(readers.whole),
    **dict.fromkeys(("damage", "base", "versatile"), _damage),
    "range": _weapon_range,
    **readers.flags("thrown", "reach", "two_handed", "finesse", "light", "heavy", "natural", "spell", "proficient"),
    "mastery": _mastery,
    "magic": readers.whole,
    "material": readers.list_of(readers.one_of(("silver", "adamantine"), VOCABULARY)),
    "crit": _threat,
    "crit_dice": readers.within(1, 9),
    "recharge": readers.within(0, 6),
    "uses": readers.natural,
    "only": NOTATION.clauses,
    "modifiers": readers.list_of(lambda value: NOTATION.modifier(value, when=NOTATION.askable)),
    "instead": readers.list_of(lambda value: NOTATION.record(OtherDamage, value, when=NOTATION.askable)),
    **dict.fromkeys(("hit", "miss"), NOTATION.steps),
    **dict.fromkeys(("text", "printed"), readers.prose),
}
_SPELL: dict[str, readers.Reader[Any]] = {
    **NOTATION.ability_keys,
    **spell_readers(DAMAGE_KINDS, CONDITIONS, VOCABULARY),
    "time": readers.one_of(("action", "bonus", "reaction", "free"), VOCABULARY),
    "save": _ability,
    "higher": readers.table_of(lambda key: str(readers.within(1, 30)(key)), _damage),
    "recharge": readers.within(0, 6),
    **readers.flags("modifier", "magical", "silent", "called", "outside_fights"),
    "longer": readers.table_of(lambda key: str(readers.within(1, 9)(key)), readers.natural),
    **dict.fromkeys(("concentration_below", "cast_at"), readers.within(0, 9)),
    "triggers": readers.list_of(lambda value: NOTATION.record(Trigger, value)),
}
read_spell = readers.record(Spell, _SPELL, VOCABULARY)


def _regeneration(value: Any) -> Regeneration:
    reader_of: dict[str, readers.Reader[Any]] = {"hp": readers.natural, "unless": _kinds, "at_zero": readers.yes_no}
    entry = readers.keyed(value if isinstance(value, dict) else {"hp": value}, reader_of, VOCABULARY)
    return Regeneration(**readers.read_all({"hp": ""} | entry, reader_of))


_LEGENDARY: dict[str, readers.Reader[Any]] = {
    "name": readers.name,
    "cost": readers.within(1, 9),
    "does": readers.text,
    "do": NOTATION.steps,
    "once": readers.yes_no,
    **dict.fromkeys(("text", "printed"), readers.prose),
}


def _year(value: Any) -> int:
    return int(readers.one_of([str(year) for year in BY_YEAR], {})(readers.text(value)))


SHEET_FIELDS: dict[str, readers.Reader[Any]] = {
    "edition": _year,
    "class": readers.word_of(CLASSES, VOCABULARY),
    "level": readers.within(0, 30),
    "proficiency": readers.maybe(readers.whole),
    "abilities": readers.table_of(_ability, readers.within(0, 99)),
    "saves": readers.table_of(_ability, readers.whole),
    "skills": readers.table_of(readers.word_of(SKILLS, VOCABULARY), readers.whole),
    "speed": lambda value: Speed.parse(readers.text(value)),
    **dict.fromkeys(("resist", "immune", "vulnerable"), _kinds),
    "attacks": readers.list_of(readers.record(Attack, _ATTACK, VOCABULARY)),
    "attacks_per_action": readers.maybe(readers.within(1, 99)),
    "multiattack": readers.list_of(readers.name),
    "routines": readers.list_of(_routine),
    "rolled_attacks": readers.dice,
    "lair_actions": readers.list_of(read_spell),
    **dict.fromkeys(("subtype", "armor"), readers.text),
    "spellcasting": _ability,
    "spell_attack": readers.maybe(readers.whole),
    "spell_dc": readers.maybe(readers.whole),
    "slots": SLOTS,
    "slots_used": SLOTS,
    "spells": readers.list_of(read_spell),
    "legendary": readers.within(0, 99),
    "legendary_actions": readers.list_of(readers.record(Legendary, _LEGENDARY, VOCABULARY)),
    "legendary_resistance": readers.within(0, 99),
    "regeneration": readers.maybe(_regeneration),
    **readers.flags("lair", "inspiration"),
    "text": readers.prose,
}


def _filled(
    value: Any, reader_of: dict[str, readers.Reader[Any]], find: Callable[[str], readers.Record | None]
) -> readers.Record:
    """An SRD weapon or spell with the entry's own changes. One that states its own effect takes nothing."""
    entry = readers.keyed(value if isinstance(value, dict) else {"name": value}, reader_of, VOCABULARY)
    if "name" not in entry or {"damage", "heal", "base", "ability", "do", "hit"} & entry.keys():
        return entry
    found = find(readers.name(entry["name"])) or {}
    return entry | {key: item for key, item in found.items() if key not in entry or key == "name"}


def _weapon(edition: Edition, library: Library, name: str) -> readers.Record | None:
    """The library knows the other spellings of most names."""
    listed = library.find(FIRST.id, "weapon", name)
    known = listed["name"] if listed else known_word(name, map(fold, armoury.names(edition)), VOCABULARY)
    return armoury.weapon(edition, known or name) or listed


def _with_its_mastery(attack: readers.Record, library: Library) -> readers.Record:
    """`mastery: true` is the property of the weapon that it is named after."""
    if "mastery" not in attack or readers.read_all(attack, {"mastery": _mastery_or_flag})["mastery"] is not True:
        return attack
    name = readers.name(attack.get("name", "?"))
    kind = _weapon(REVISED, library, name)
    mastery = armoury.mastery_of(kind["name"]) if kind else None
    if mastery is None:
        raise BadInput("which-mastery", attack["mastery"], name=name, choices=armoury.MASTERIES)
    return attack | {"mastery": mastery}


def _expand(edition: Edition, entry: readers.Record, library: Library) -> readers.Record:
    """A creature of the other edition brings that one's weapons and spells."""
    book = BY_YEAR[readers.read_all(entry, {"edition": _year}).get("edition", edition.year)]
    weapon, spell = partial(_weapon, book, library), partial(library.find, book.id, "spell")
    reader_of = {
        "attacks": readers.list_of(lambda value: _with_its_mastery(_filled(value, _ATTACK, weapon), library)),
        "spells": readers.list_of(lambda value: _filled(value, _SPELL, spell)),
    }
    return entry | readers.read_all(entry, reader_of)


def read_board(entry: readers.Record) -> Board:
    options = readers.record(
        Options,
        readers.flags("fumbles", "crit_doubles_modifier", "srd_unconscious", "firing_into_melee", "reroll_initiative"),
        VOCABULARY,
    )
    values = readers.read_all(entry, {"zones": lambda value: read_zones(value, VOCABULARY), "options": options})
    return Board(zones=values.get("zones") or (Zone(UNNAMED),), options=values.get("options", Options()))


def _write_board(fight: Fight) -> readers.Record:
    usual = asdict(Options())
    options = {name: value for name, value in asdict(fight.board.options).items() if value != usual[name]}
    zones = [write_zone(zone) for zone in fight.board.zones]
    return {"options": options, "zones": zones if zones != [UNNAMED] else []}


def _arrange(table: Table, entries: Mapping[Id, readers.Record], new: bool) -> None:
    year = edition_of(table.fight).year
    for creature in table.fight.each(entries):
        if creature.sheet.plays_by != year:
            edit_sheet(table, creature.id, plays_by=year)
    links.arrange(table, entries, lambda _: table.fight.board.zones[0].name, new=new)
    owners = [creature for creature in table.fight.each(entries) if creature.sheet.lair or creature.sheet.lair_actions]
    if not owners:
        return
    if not any(creature.scenery for creature in table.fight.creatures.values()):
        name = VOCABULARY["lair"].capitalize() if is_russian(owners[0].name) else "Lair"
        lair = Creature("", name, Sheet(), owners[0].side, initiative=20, scenery=True, hidden=owners[0].hidden)
        roster.enlist(table, [roster.Recruit(lair, 1, {}, has_own_hp=True)])
    actions = {
        action.name: evolve(action, ability=True) for owner in table.fight.people for action in owner.sheet.lair_actions
    }
    row = next(creature for creature in table.fight.creatures.values() if creature.scenery)
    edit_sheet(
        table, row.id, spells=tuple(actions.values()), zone=owners[0].sheet.zone, spell_dc=numbers.spell_dc(owners[0])
    )


def _rested(creature: Creature, rest: str) -> Creature:
    """A short rest's Hit Dice are the players' to roll, so it gives back only a warlock's slots."""
    creature = conditions.without(creature, lambda condition: condition.kind == mercy.KNOCKED_OUT)
    with_slots = evolve(creature, sheet=evolve(creature.sheet, slots_used={}))
    if rest == "short":
        return with_slots if creature.sheet.character_class == "warlock" else creature
    slept_off = (Status.EXHAUSTION, Status.STABLE, Status.UNCONSCIOUS, Status.DYING, DRAINED)
    rested = consequences.undrained(conditions.without(with_slots, lambda condition: condition.name in slept_off))
    if (tired := creature.condition(Status.EXHAUSTION)) and tired.level > 1:
        rested = conditions.bearing(
            rested, evolve(tired, level=tired.level - 1, max_hp=tired.max_hp if tired.level > 4 else 0)
        )
    return evolve(rested, hp=rested.max_hp, temp_hp=0)


def _rest_die(creature: Creature) -> Dice | None:
    if creature.hit_dice and creature.hit_dice.dice:
        sides = creature.hit_dice.dice[0].sides
    elif creature.sheet.character_class in CLASSES:
        sides = _HIT_DIE.get(creature.sheet.character_class, 8)
    else:
        return None
    return Dice((Die(1, sides),), numbers.modifier(creature, "con"))


def fields_of(edition: Edition) -> Fields[Table, Sheet, Board]:
    return Fields[Table, Sheet, Board](
        sheet_type=Sheet,
        sheet=SHEET_FIELDS,
        effect=NOTATION.effect,
        expand=partial(_expand, edition),
        placing=("zone", "engaged"),
        arrange=_arrange,
        write_place=lambda fight, creature: links.write_place(fight, creature, fight.board.zones[0].name),
        board_type=Board,
        board=("zones", "options"),
        read_board=read_board,
        write_board=_write_board,
        unknown_words=unknown_words,
        unchanged=forms.own_form,
        rested=_rested,
        rest_die=_rest_die,
    )
