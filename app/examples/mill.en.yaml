name: The raid on the mill
system: 5e-2024
zones:
  - {name: Mill, features: [{name: Sacks, cover: half}]}
  - {name: Loft}
party:
  - name: Aldric
    ac: 17
    hp: 44
    class: fighter
    level: 5
    abilities: {str: 18, dex: 12, con: 14}
    inspiration: true
    attacks: [{name: Maul, mastery: true}, {name: Greatsword, mastery: true}, {name: Javelin, mastery: true}]
    notes: "The maul topples, and the greatsword grazes even on a miss. A grapple is the foe's save."
  - name: Runa
    ac: 15
    hp: 55
    class: barbarian
    level: 5
    abilities: {str: 18, dex: 14, con: 16}
    attacks: [{name: Greataxe, mastery: true}, {name: Warhammer, mastery: true}]
    notes: "The greataxe cleaves into a second engaged foe, and the warhammer pushes."
  - name: Tam
    ac: 16
    hp: 38
    class: rogue
    level: 5
    abilities: {dex: 18, con: 14}
    attacks: [{name: Shortsword, mastery: true}, {name: Dagger, mastery: true}]
    notes: "The shortsword vexes. Then j adds the dagger, for nothing, by Nick."
  - name: Oda
    ac: 18
    hp: 38
    class: cleric
    level: 5
    abilities: {str: 13, con: 14, wis: 18}
    spellcasting: wis
    slots: {1: 4, 2: 3, 3: 2}
    attacks: [Mace]
    spells: [Guiding Bolt, Healing Word, Cure Wounds, Inflict Wounds, Sacred Flame]
    notes: "One slot a turn. A potion is a bonus action."
foes:
  - {name: Hobgoblin Captain}
  - {name: Ogre, count: 2, group: ogres, conditions: [surprised]}
  - {name: Bugbear Warrior, count: 2}
  - {name: Wolf, count: 2, engaged: [Runa]}
  - {name: Goblin Warrior, count: 3, group: goblins, zone: Loft}
  - {name: Orc, notes: "The orc is from the 2014 rules: either edition's monsters may join."}
