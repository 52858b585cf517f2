"""How many keys each job takes, Enter included, with SRD monsters and players who keep their own sheets."""

HEROES = """
party:
  - {name: Rogue, class: rogue, level: 5, ac: 15, hp: 38}
  - {name: Fighter, class: fighter, level: 5, ac: 18, hp: 49}
  - {name: Wizard, class: wizard, level: 5, ac: 12, hp: 32, spell_dc: 15, spells: [Fireball, Fire Bolt, Shield]}
  - {name: Cleric, class: cleric, level: 5, ac: 16, hp: 43, spell_dc: 15, spells: [Spirit Guardians, Sacred Flame, Healing Word]}
"""
YARDSTICK = f"""
zones: [Gate, Yard, Wall]
{HEROES}
foes:
  - {{name: Goblin, count: 2, initiative: 22}}
  - {{name: Goblin, count: 2, initiative: 18}}
  - {{name: Goblin, initiative: 12, zone: Wall}}
  - {{name: Goblin, initiative: 9}}
  - {{name: Captain, ac: 17, hp: 39, initiative: 7, zone: Yard, multiattack: [Sword, Sword], attacks: [{{name: Sword, bonus: 4, damage: 2d6+2 slashing}}]}}
  - {{name: Worg, initiative: 5, zone: Yard}}
"""
INITIATIVES = " 20<enter>16<enter>14<enter>10<enter>"
