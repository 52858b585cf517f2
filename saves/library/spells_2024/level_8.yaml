Animal Shapes:
  targets: 99
  only: [seen, not foe]
  do:
    - &shape
      do:
        - {special: shape-shift, do: [{transform: any, only: beast, keeps_hp: true, keeps_mind: true}]}
        - {special: form-limit, amount: 4}
        - special: mute-form
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Animal Shapes, range: 30, targets: 99, only: not foe, do: [*shape]}]}
Antimagic Field: {as_2014: true}
Antipathy/Sympathy: {as_2014: true}
Befuddlement:
  targets: 1
  only: seen
  do:
    - save: int
      damage: 10d12 psychic
      half: true
      fail: [{apply: befuddlement, lasts: always, effect: {modifiers: [{to: spells, gives: none}]}}]
Clone: {as_2014: true}
Control Weather: {as_2014: true}
Demiplane: {as_2014: true}
Dominate Monster: {as_2014: true}
Earthquake:
  as_2014: true
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: source-turn-end, do: [&shake {save: dex, fail: [{apply: prone}, {remove: concentrating}]}]}]
    - *shake
Glibness: {as_2014: true}
Holy Aura:
  do:
    - apply: holy aura
      effect:
        reach: 30
        affects: allies
        modifiers: [{to: save, gives: advantage}, {to: attacked, gives: disadvantage}]
        triggers: [{on: struck, when: [melee, is fiend|undead], do: [{save: con, fail: [{apply: blinded, until: turn-end}]}]}]
Incendiary Cloud:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}]
        triggers: [{on: [enter, turn-end], once: true, do: [&burn {save: dex, damage: 10d8 fire, half: true}]}]
    - {apply: drifting, to: self, quiet: true, effect: {triggers: [{on: turn-start, do: [{special: drift}]}]}}
    - {special: sweep, do: [*burn]}
Maze:
  targets: 1
  only: seen
  do: [{apply: maze, along: banished, escape: int 20}]
Mind Blank: {as_2014: true}
Power Word Stun:
  targets: 1
  only: seen
  do:
    - special: by-hit-points
      do:
        - apply: stunned
          when: hp-at-most 150
          effect: {triggers: [{on: turn-end, do: [{save: con, success: [{remove: this}]}]}]}
        - {apply: rooted, when: not hp-at-most 150, until: source-turn-start, effect: {modifiers: [{to: speed, gives: none}]}}
Sunburst:
  area: sphere 60
  do:
    - {save: con, damage: 12d6 radiant, half: true, fail: [{apply: blinded, lasts: 1 minute, repeat: turn-end}]}
    - remove: darkness
Tsunami: {no_fight: slow}
