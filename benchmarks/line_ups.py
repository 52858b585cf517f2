"""Random Pathfinder and GURPS line-ups, made of creatures that between them use all that the tactics can do."""

from random import Random

import yaml

_PATHFINDER = yaml.safe_load("""
Fighter:
  {ac: 19, hp: 38, bab: 6, abilities: {str: 18, dex: 13, con: 14, int: 10}, traits: [power attack], armor: medium,
   attacks: [{name: Greatsword, bonus: +11/+6, damage: 2d6+6, crit: 19-20/x2, two_handed: true}]}
Pikeman:
  {ac: 16, hp: 26, bab: 3, abilities: {str: 16, dex: 14, int: 13}, traits: [combat reflexes, improved trip],
   attacks: [{name: Guisarme, bonus: 7, damage: 2d4+4, reach: true, two_handed: true},
             {name: Dagger, bonus: 6, damage: 1d4+3}]}
Rogue:
  {ac: 17, hp: 24, bab: 3, abilities: {str: 12, dex: 18, int: 12}, sneak_attack: 3d6,
   traits: [evasion, two-weapon fighting, improved disarm],
   attacks: [{name: Shortsword, bonus: 7, damage: 1d6+1}, {name: Dagger, bonus: 7, damage: 1d4+1, light: true}]}
Archer:
  {ac: 16, hp: 28, bab: 6, abilities: {str: 12, dex: 18}, traits: [deadly aim, precise shot], held: [Longbow],
   attacks: [{name: Longbow, bonus: +10/+5, damage: 1d8+2, range: 100, two_handed: true},
             {name: Longsword, bonus: +7/+2, damage: 1d8+1}]}
Crossbowman:
  {ac: 14, hp: 16, bab: 2, abilities: {dex: 14}, tactics: cautious,
   attacks: [{name: Light crossbow, bonus: 5, damage: 1d8, range: 80}, {name: Club, bonus: 2, damage: 1d6}]}
Wizard:
  {ac: 13, hp: 24, bab: 2, level: 5, spellcasting: int, abilities: {dex: 14, int: 18}, slots: {1: 3, 2: 2, 3: 1},
   traits: [combat casting], attacks: [{name: Staff, bonus: 1, damage: 1d6}],
   spells: [Acid Splash, Magic Missile, Color Spray, Sleep, Scorching Ray, Mirror Image, Web, Fireball, Haste]}
Sorcerer:
  {ac: 14, hp: 30, bab: 3, level: 7, spellcasting: cha, abilities: {dex: 14, cha: 18}, slots: {1: 3, 2: 2, 3: 1, 4: 1},
   spells: [Ray of Frost, Burning Hands, Shocking Grasp, Grease, Flaming Sphere, Glitterdust, Lightning Bolt, Slow,
            Black Tentacles, Invisibility, Dimension Door]}
Cleric:
  {ac: 18, hp: 33, bab: 3, level: 5, spellcasting: wis, abilities: {str: 14, wis: 17, cha: 14}, slots: {1: 3, 2: 2},
   traits: [selective channeling], channel: {energy: positive, uses: 4},
   attacks: [{name: Mace, bonus: 5, damage: 1d8+2}],
   spells: [Stabilize, Bless, Command, Cause Fear, Cure Light Wounds, Hold Person, Spiritual Weapon, Sound Burst]}
Wolf:
  {ac: 14, hp: 15, bab: 1, speed: 50, type: animal, abilities: {str: 13, dex: 15, int: 2},
   attacks: [{name: Bite, bonus: 3, damage: 1d6+1, natural: true, plus: [trip]}]}
Great Cat:
  {ac: 15, hp: 36, bab: 4, speed: 40, size: large, type: animal, abilities: {str: 21, dex: 15, int: 2},
   special: [pounce], attacks: [{name: Bite, bonus: 8, damage: 1d8+5, natural: true, plus: [grab]},
                                {name: Claw, count: 2, bonus: 8, damage: 1d4+5, natural: true}]}
Serpent:
  {ac: 15, hp: 22, bab: 2, speed: 20, type: animal, abilities: {str: 17, dex: 17, int: 1},
   special: ["constrict (1d4+4)"], attacks: [{name: Bite, bonus: 5, damage: 1d4+4, natural: true, plus: [grab]}]}
Walking Corpse:
  {ac: 12, hp: 18, bab: 1, type: undead, dr: 5/slashing, abilities: {str: 17, dex: 10},
   attacks: [{name: Slam, bonus: 4, damage: 1d6+4, natural: true}]}
Grave Eater:
  {ac: 14, hp: 17, bab: 1, type: undead, abilities: {str: 13, dex: 15, int: 13},
   special: ["paralysis (1d4 rounds, DC 13)"],
   attacks: [{name: Claw, count: 2, bonus: 4, damage: 1d6+1, natural: true, plus: [paralysis]}]}
Brute:
  {ac: 17, hp: 32, bab: 3, size: large, reach: 10, abilities: {str: 21, dex: 8, int: 6}, traits: [ferocity],
   attacks: [{name: Greatclub, bonus: 7, damage: 2d8+7}, {name: Javelin, bonus: 1, damage: 1d8+5, range: 30}]}
Drake:
  {ac: 18, hp: 42, bab: 5, speed: 40, type: dragon, immune: [fire], abilities: {str: 17, dex: 13, int: 10},
   special: ["breath weapon (30-ft. cone, 4d6 fire, Reflex DC 15 half)"],
   attacks: [{name: Bite, bonus: 8, damage: 1d8+4, natural: true},
             {name: Claw, count: 2, bonus: 8, damage: 1d6+3, natural: true}]}
""")

_GURPS = yaml.safe_load("""
Knight:
  {st: 15, dx: 14, ht: 13, dr: 5, block: 11, traits: [combat reflexes, high pain threshold],
   attacks: [{name: Broadsword, skill: 17, damage: 2d+2 cut}]}
Duelist:
  {st: 11, dx: 15, ht: 12, dr: 2, traits: [weapon master], attacks: [{name: Rapier, skill: 19, damage: 1d+3 imp}]}
Scout:
  {st: 12, dx: 14, iq: 11, ht: 12, dr: 2,
   attacks: [{name: Bow, skill: 17, damage: 1d+2 imp, acc: 3, range: 200, two_handed: true},
             {name: Shortsword, skill: 13, damage: 1d+2 cut}]}
Spearman: {st: 12, dx: 12, ht: 11, dr: 2, attacks: [{name: Spear, skill: 13, damage: 1d+2 imp}]}
Skulker:
  {st: 10, dx: 12, ht: 11, dr: 1, tactics: cautious,
   attacks: [{name: Hatchet, skill: 13, damage: 1d+1 cut, range: 15, acc: 1, thrown: true}]}
Wizard:
  {dx: 12, iq: 15, ht: 11, fp: 16, magery: 3, dr: 1, skills: {innate attack: 15},
   attacks: [{name: Staff, skill: 12, damage: 1d+2 cr, two_handed: true}],
   spells: [{name: Fireball, skill: 16}, {name: Sleep, skill: 16}, {name: Stun, skill: 16},
            {name: Mass Daze, skill: 16}]}
Priest:
  {st: 12, dx: 12, iq: 14, ht: 12, fp: 14, dr: 3, attacks: [{name: Mace, skill: 13, damage: 1d+4 cr}],
   spells: [{name: Major Healing, skill: 15}, {name: Shield, skill: 15}, {name: Flaming Weapon, skill: 15}]}
Hound:
  {st: 12, dx: 12, iq: 4, ht: 12, move: 9, dr: 1, attacks: [{name: Bite, skill: 14, damage: 1d cut, natural: true}]}
Walking Corpse:
  {st: 13, dx: 10, ht: 12, hp: 17, dr: 1, tactics: mindless, traits: [unliving, high pain threshold],
   attacks: [{name: Fist, skill: 12, damage: 1d+1 cr, natural: true}]}
Brute: {st: 20, dx: 11, iq: 7, ht: 13, dr: 3, attacks: [{name: Maul, skill: 13, damage: 3d+4 cr, two_handed: true}]}
""")

_WIDTH, _HEIGHT = 22, 15
_TERRAIN = "." * 40 + "###~~O+w"


def _field(random: Random) -> list[str]:
    """The same from either end, and clear where the sides begin."""
    halves = ["...." + "".join(random.choices(_TERRAIN, k=_WIDTH // 2 - 4)) for _ in range(_HEIGHT)]
    return [half + half[::-1] for half in halves]


def draw(system: str, random: Random) -> list[str]:
    return random.choices(list(_GURPS if system == "gurps" else _PATHFINDER), k=random.randint(2, 5))


def encounter_text(system: str, sides: dict[str, list[str]], random: Random) -> str:
    """Two sides, each at its own end of a field or in its own zone."""
    entries = []
    for end, (side, names) in enumerate(sides.items()):
        for place, name in enumerate(names):
            entry = {"name": f"{side} {name} {'ABCDE'[place]}", "side": side}
            if system == "gurps":
                entries.append(entry | _GURPS[name] | {"zone": ("Near", "Far")[end]})
            else:
                column = "B" if not end else "T" if _PATHFINDER[name].get("size") == "large" else "U"
                entries.append(entry | _PATHFINDER[name] | {"at": f"{column}{3 * place + 1}"})
    if system == "gurps":
        board = {"zones": ["Near", "Far"], "scene": {"distance": random.choice((2, 5, 10, 20))}}
    else:
        board = {"map": "\n".join(_field(random))}
    return yaml.safe_dump({"system": system, **board, "foes": entries}, sort_keys=False)
