# A small fight that shows the zone rules. Copy it as a start for your own.
name: Ambush at the ford
system: 5e
zones:
  - {name: Bridge, features: [{name: Cart, cover: half}]}
  - {name: Bank, difficult: true}
party:
  - name: Aldric
    ac: 18
    hp: 44
    initiative: 17
    class: fighter
    level: 5
    abilities: {str: 18, dex: 12, con: 16}
    attacks: [Longsword, Javelin]
    notes: Press e to engage the Orc, and a to attack. A free foe in the zone may intercept.
  - name: Mira
    ac: 12
    hp: 27
    initiative: 12
    class: wizard
    level: 5
    abilities: {dex: 14, int: 17}
    spellcasting: int
    slots: {1: 4, 2: 3, 3: 2}
    spells: [Fireball, Magic Missile, Fire Bolt, Hold Person, Shield]
    notes: Engage the Cart for half cover. A digit casts a spell.
  - name: Tam          # this player keeps the sheet, and calls out totals
    ac: 15
    level: 5
    initiative: 7
foes:
  - {name: Orc, initiative: 15}
  - {name: Goblin, count: 2, initiative: 9}
  - name: Lookout
    from: goblin
    zone: Bank
    initiative: 5
    notes: Far from the bridge. Shoot from here, or Dash there with m.
