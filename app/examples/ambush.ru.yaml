# Разбойники ждут в засаде. N и их метки — Скрытность против Внимания, затем пробел.
name: Застава
system: pathfinder
map: |
  ....~~....#####.
  ....~~....#...#.
  ..........+...#.
  ..........##/##.
  .....~~.........
  ww...~~......O..
  www.............
party:
  - name: Вален
    at: C3
    abilities: {str: 16, dex: 14, con: 14}
    ac: 18
    hp: 22
    bab: 2
    armor: medium
    shield: 2
    traits: [power attack]
    saves: {fort: 5, ref: 2, will: 1}
    skills: {perception: 3}
    held: [Длинный меч]
    attacks:
      - {name: Длинный меч, bonus: 6, damage: 1d8+3, crit: 19-20/x2}
      - {name: Дротик, bonus: 4, damage: 1d6+3, range: 30, thrown: true}
  - name: Иса
    at: B4
    abilities: {dex: 14, con: 12, int: 17}
    ac: 12
    hp: 13
    bab: 1
    saves: {fort: 1, ref: 2, will: 4}
    skills: {perception: 6}
    attacks: [{name: Кинжал, bonus: 1, damage: 1d4, crit: 19-20/x2}]
    level: 3
    spellcasting: int
    slots: {1: 3, 2: 2}
    spells: [Брызги кислоты, Волшебная стрела, Огненные ладони, Усыпление, Скольжение, Палящий луч]
  - {name: Корин, at: B2, ac: 16, hp: 17, class: плут, level: 2}
foes:
  - name: Разбойник
    count: 2
    abilities: {str: 13, dex: 13, con: 11}
    ac: 14
    hp: 9
    bab: 1
    xp: 200
    sneak_attack: 1d6
    saves: {fort: 2, ref: 1, will: 0}
    skills: {stealth: 6, perception: 0}
    attacks: [{name: Короткий меч, bonus: 2, damage: 1d6+1, crit: 19-20/x2}]
  - name: Огр
    at: J6
    size: large
    reach: 10
    abilities: {str: 19, dex: 8, con: 14}
    ac: 15
    hp: 24
    bab: 3
    xp: 600
    hit_dice: 4d8+6
    traits: [power attack, ferocity]
    saves: {fort: 5, ref: 0, will: 2}
    skills: {stealth: 0, perception: 2}
    attacks: [{name: Палица, bonus: 5, damage: 2d6+6, two_handed: true}]


  - name: Жрец шайки
    at: M2
    abilities: {dex: 10, con: 12, wis: 15}
    ac: 13
    hp: 16
    bab: 2
    xp: 600
    level: 3
    saves: {fort: 4, ref: 1, will: 5}
    skills: {stealth: 4, perception: 2}
    spellcasting: wis
    slots: {1: 2, 2: 1}
    spells: [Bless, Cause Fear, Hold Person]
    channel: {energy: negative, dice: 2d6, dc: 11, uses: 3}
