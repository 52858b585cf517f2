name: Rats in the cellar
system: pathfinder-beginner
map: |
  ##########
  #...#....#
  #...+..~~#
  #...#..~~#
  #^..#....#
  ##########
party:
  - name: Valen
    at: D3
    abilities: {str: 16, dex: 14, con: 14}
    ac: 17
    hp: 12
    bab: 1
    saves: {fort: 4, ref: 2, will: 0}
    attacks: [{name: Longsword, bonus: 4, damage: 1d8+3, crit: 19-20/x2}]
    notes: The door is shut. Enter lists every command, and Open is one of them.
  - {name: Corin, at: C3, ac: 15, hp: 9, level: 1, spell_dc: 13, slots: {1: 2}, spells: [Bless, Cure Light Wounds]}
foes:
  - name: Cellar Rat
    count: 3
    size: small
    abilities: {dex: 15, con: 12, int: 2}
    ac: 13
    hp: 4
    speed: 40
    xp: 100
    saves: {fort: 2, ref: 4, will: 0}
    attacks: [{name: Bite, bonus: 1, damage: 1d4, natural: true}]
