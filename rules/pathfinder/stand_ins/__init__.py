"""Stand-ins for Pathfinder heroes who keep their own sheets. Whatever the GM did give is kept."""

from rules.commands.fields import with_fields
from rules.core.fight import Id
from rules.core.frozen import evolve
from rules.core.readers import Record
from rules.d20 import stand_ins
from rules.d20.stand_ins import Role, modifier
from rules.pathfinder.sheet import Attack, Creature, Sheet, Table
from rules.pathfinder.stand_ins.classes import BUILDS, SCORES, Weapon
from rules.simulation.stand_ins import Readiness

_TYPICAL_SPELLS = {name: build.casting.spells_to(9) if build.casting else [] for name, build in BUILDS.items()}
_SAVE_ABILITIES = {"fort": "con", "ref": "dex", "will": "wis"}
# Each weight of armor: its bonus, and the most Dexterity that it allows. A caster with none has Mage Armor.
_ARMOR = {"none": (4, 99), "light": (4, 4), "medium": (6, 3), "heavy": (9, 1)}
_MONK_DICE = ("1d6", "1d8", "1d10", "2d6", "2d8", "2d10")


def _has_numbers(attack: Attack) -> bool:
    return bool(attack.bonus) and bool(attack.damage or attack.plus)


def make_ready(table: Table, who: Id) -> Readiness:
    me = table[who]
    sheet, role = me.sheet, stand_ins.role_of(me, _TYPICAL_SPELLS)
    casting = BUILDS[role.character_class].casting
    has_own_spells = bool(sheet.spells) and (not me.in_party or not role.level or bool(sheet.slots and sheet.abilities))
    can_fight = has_own_spells or any(map(_has_numbers, sheet.attacks))
    lacks_slots = stand_ins.lacks_slots(me, role, usual=casting.slots(role.level or 1, 0) if casting else {})
    has_gaps = lacks_slots or not all(map(_has_numbers, sheet.attacks))
    if not role.level or stand_ins.is_whole(me, role, can_fight=can_fight, has_gaps=has_gaps):
        blank = tuple(attack.name for attack in sheet.attacks if not _has_numbers(attack))
        return stand_ins.as_written(me, can_fight=can_fight, has_gaps=has_gaps, unplayed=blank)
    table.put(_stand_in(table, me, role))
    return Readiness(stand_in=role.label)


def _enhancement(level: int) -> int:
    """Of its weapons, its armor and its cloak."""
    return level // 4


def _scores(me: Creature, role: Role) -> dict[str, int]:
    """Its best score gains a point every four levels, and 2 from an item every six."""
    names = BUILDS[role.character_class].abilities.split()
    scores = dict(zip(names, SCORES, strict=True))
    scores[names[0]] += role.level // 4 + role.level // 6 * 2
    return scores | me.sheet.abilities


def _attack(weapon: Weapon, role: Role, bab: int, modifiers: dict[str, int]) -> Record:
    build, magic = BUILDS[role.character_class], _enhancement(role.level)
    to_hit, to_damage = build.edge(role.level) if weapon == build.weapons[0] else (0, 0)
    strength = modifiers["str"]
    if weapon.two_handed and not weapon.range and strength > 0:
        strength = strength * 3 // 2
    row, dice = list(range(bab, 0, -5))[:4] or [0], weapon.dice
    if role.character_class == "monk":  # Flurry of Blows
        usual = list(range(role.level - 2, -2, -5))[:4]
        row, dice = sorted(usual + usual[: 1 + (role.level - 1) // 7], reverse=True), _MONK_DICE[role.level // 4]
    return {
        "name": weapon.name,
        "bonus": [step + modifiers[weapon.ability] + magic + to_hit for step in row],
        "damage": f"{dice}{strength + magic + to_damage:+}",
        "crit": weapon.crit,
        "range": weapon.range,
        "two_handed": weapon.two_handed,
        "material": ["magic"] if magic else [],
    }


def _defences(role: Role, modifiers: dict[str, int]) -> Record:
    build, level = BUILDS[role.character_class], role.level
    armor = "medium" if build.armor == "heavy" and level < 3 else build.armor
    worn, most_dexterity = _ARMOR[armor]
    if role.character_class == "monk":
        worn = max(0, modifiers["wis"]) + level // 4
    worn += _enhancement(level)
    deflection, rage = level // 5, 2 if role.character_class == "barbarian" else 0
    grace = max(0, modifiers["cha"]) if role.character_class == "paladin" and level >= 2 else 0
    base = {save: 2 + level // 2 if save in build.good_saves.split() else level // 3 for save in _SAVE_ABILITIES}
    return {
        "ac": 10 + worn + build.shield + min(modifiers["dex"], most_dexterity) + deflection - rage,
        "hp": stand_ins.hit_points(build.hit_die, level, modifiers["con"] + rage),
        "armor": armor,
        "saves": {
            save: base[save] + modifiers[ability] + _enhancement(level) + grace
            for save, ability in _SAVE_ABILITIES.items()
        },
    }


def _entry(me: Creature, role: Role) -> Record:
    """The typical hero, as an encounter file would give it."""
    build, level, scores = BUILDS[role.character_class], role.level, _scores(me, role)
    modifiers, bab = {name: modifier(score) for name, score in scores.items()}, me.sheet.bab or build.bab(level)
    entry = _defences(role, modifiers) | {
        "abilities": scores,
        "bab": bab,
        "traits": [trait for gained, trait in build.traits if level >= gained],
        "attacks": [_attack(weapon, role, bab, modifiers) for weapon in build.weapons],
    }
    if casting := build.casting:
        slots = me.sheet.slots or casting.slots(level, modifiers[casting.ability])
        highest = max(map(int, slots), default=0)
        levels = {name: slot for slot in range(highest, -1, -1) for name in casting.spells_to(slot)}
        entry |= {
            "spellcasting": casting.ability,
            "caster_level": max(0, level - casting.behind),
            "slots": slots,
            "spells": [{"name": name, "level": slot} for name, slot in levels.items()],
        }
    if role.character_class == "rogue":
        entry["sneak_attack"] = f"{(level + 1) // 2}d6"
    if role.character_class == "cleric":
        dc, uses = 10 + level // 2 + modifiers["cha"], max(1, 3 + modifiers["cha"])
        entry["channel"] = {"energy": "positive", "dice": f"{(level + 1) // 2}d6", "dc": dc, "uses": uses}
    return entry


def _stand_in(table: Table, me: Creature, role: Role) -> Creature:
    model: Creature = with_fields(table.system, Creature("", "", Sheet()), _entry(me, role))
    own, usual = me.sheet, model.sheet
    first = usual.attacks[0]
    attacks = tuple(
        attack
        if _has_numbers(attack)
        else evolve(attack, bonus=attack.bonus or first.bonus, damage=attack.damage or first.damage)
        for attack in own.attacks
    )
    known = {spell.name for spell in own.spells}
    sheet = evolve(
        own,
        level=role.level,
        abilities=usual.abilities,
        bab=usual.bab,
        armor=own.armor or usual.armor,
        saves=usual.saves | own.saves,
        attacks=attacks or tuple(attack for attack in usual.attacks if attack.name not in own.lost),
        held=own.held if own.attacks else None,
        sneak_attack=own.sneak_attack or usual.sneak_attack,
        channel=own.channel or usual.channel,
        spellcasting=own.spellcasting or usual.spellcasting,
        caster_level=own.caster_level or usual.caster_level,
        slots=usual.slots,
        spells=(*own.spells, *(spell for spell in usual.spells if spell.name not in known)),
    )
    traits = tuple(dict.fromkeys((*me.traits, *model.traits)))
    filled = evolve(me, sheet=sheet, ac=model.ac if me.ac is None else me.ac, traits=traits)
    return stand_ins.with_hit_points(filled, model.max_hp or 1)
