"""The weapons of SRD 5.2, and the mastery property of each."""

from functools import cache

from rules.core.readers import Record
from rules.dnd5e.editions import REVISED, Edition
from rules.text.matching import fold

MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
_FLAGS = ("finesse", "light", "heavy", "reach", "two_handed", "thrown")
# Its name, its damage and its mastery; then its properties, its range and its dice in two hands.
_TABLE = """
Club: 1d4 bludgeoning slow light
Dagger: 1d4 piercing nick finesse light thrown 20/60
Greatclub: 1d8 bludgeoning push two_handed
Handaxe: 1d6 slashing vex light thrown 20/60
Javelin: 1d6 piercing slow thrown 30/120
Light hammer: 1d4 bludgeoning nick light thrown 20/60
Mace: 1d6 bludgeoning sap
Quarterstaff: 1d6 bludgeoning topple 1d8
Sickle: 1d4 slashing nick light
Spear: 1d6 piercing sap thrown 20/60 1d8
Dart: 1d4 piercing vex finesse 20/60
Light Crossbow: 1d8 piercing slow two_handed 80/320
Shortbow: 1d6 piercing vex two_handed 80/320
Sling: 1d4 bludgeoning slow 30/120
Battleaxe: 1d8 slashing topple 1d10
Flail: 1d8 bludgeoning sap
Glaive: 1d10 slashing graze heavy reach two_handed
Greataxe: 1d12 slashing cleave heavy two_handed
Greatsword: 2d6 slashing graze heavy two_handed
Halberd: 1d10 slashing cleave heavy reach two_handed
Lance: 1d10 piercing topple heavy reach two_handed
Longsword: 1d8 slashing sap 1d10
Maul: 2d6 bludgeoning topple heavy two_handed
Morningstar: 1d8 piercing sap
Pike: 1d10 piercing push heavy reach two_handed
Rapier: 1d8 piercing vex finesse
Scimitar: 1d6 slashing nick finesse light
Shortsword: 1d6 piercing vex finesse light
Trident: 1d8 piercing topple thrown 20/60 1d10
Warhammer: 1d8 bludgeoning push 1d10
War pick: 1d8 piercing sap 1d10
Whip: 1d4 slashing slow finesse reach
Blowgun: 1 piercing vex 25/100
Hand Crossbow: 1d6 piercing vex light 30/120
Heavy Crossbow: 1d10 piercing push heavy two_handed 100/400
Longbow: 1d8 piercing slow heavy two_handed 150/600
Musket: 1d12 piercing slow two_handed 40/120
Pistol: 1d10 piercing vex 30/90
"""
_TABLES = {REVISED: _TABLE}  # that of SRD 5.1 is in the library


@cache
def _rows(edition: Edition) -> dict[str, tuple[Record, str]]:
    rows = {}
    for line in _TABLES.get(edition, "").strip().splitlines():
        name, _, rest = line.partition(": ")
        dice, kind, mastery, *properties = rest.split()
        entry: Record = {"name": name, "base": f"{dice} {kind}"}
        for word in properties:
            if word in _FLAGS:
                entry[word] = True
            elif "/" in word:
                entry["range"] = word
            else:
                entry["versatile"] = f"{word} {kind}"
        rows[fold(name)] = entry, mastery
    return rows


def names(edition: Edition) -> list[str]:
    return [entry["name"] for entry, _ in _rows(edition).values()]


def weapon(edition: Edition, name: str) -> Record | None:
    """As an encounter file would give it."""
    row = _rows(edition).get(fold(name))
    return row[0] if row else None


def mastery_of(name: str) -> str | None:
    row = _rows(REVISED).get(fold(name))
    return row[1] if row else None
