name: Налёт на мельницу
system: 5e-2024
zones:
  - {name: Мельница, features: [{name: Мешки, cover: half}]}
  - {name: Чердак}
party:
  - name: Альдрик
    ac: 17
    hp: 44
    class: fighter
    level: 5
    abilities: {str: 18, dex: 12, con: 14}
    inspiration: true
    attacks: [{name: Maul, mastery: true}, {name: Greatsword, mastery: true}, {name: Javelin, mastery: true}]
    notes: "Молот опрокидывает, а двуручный меч задевает даже при промахе. От захвата противник делает спасбросок."
  - name: Руна
    ac: 15
    hp: 55
    class: barbarian
    level: 5
    abilities: {str: 18, dex: 14, con: 16}
    attacks: [{name: Greataxe, mastery: true}, {name: Warhammer, mastery: true}]
    notes: "Секира рассекает второго вовлечённого противника, а боевой молот отталкивает."
  - name: Тэм
    ac: 16
    hp: 38
    class: rogue
    level: 5
    abilities: {dex: 18, con: 14}
    attacks: [{name: Shortsword, mastery: true}, {name: Dagger, mastery: true}]
    notes: "Короткий меч подавляет. Затем j даром добавляет удар кинжалом: это Выпад."
  - name: Ода
    ac: 18
    hp: 38
    class: cleric
    level: 5
    abilities: {str: 13, con: 14, wis: 18}
    spellcasting: wis
    slots: {1: 4, 2: 3, 3: 2}
    attacks: [Mace]
    spells: [Guiding Bolt, Healing Word, Cure Wounds, Inflict Wounds, Sacred Flame]
    notes: "Одна ячейка за ход. Зелье пьют бонусным действием."
foes:
  - {name: Капитан, from: Hobgoblin Captain}
  - {name: Огр, count: 2, group: огры, conditions: [surprised]}
  - {name: Багбир, from: Bugbear Warrior, count: 2}
  - {name: Волк, count: 2, engaged: [Руна]}
  - {name: Гоблин, from: Goblin Warrior, count: 3, group: гоблины, zone: Чердак}
  - {name: Орк, notes: "Орк взят из правил 2014 года: в бой могут войти чудовища обеих редакций."}
