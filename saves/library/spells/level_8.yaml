Animal Shapes:
  targets: 99
  only: [seen, not foe]
  do:
    - &shape {do: [{transform: any, only: beast, keeps_mind: true}, {special: form-limit, amount: 4}]}
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Animal Shapes, range: 30, targets: 99, only: not foe, do: [*shape]}]}
Antimagic Field:
  left_out: Spells already in force, magic items and summoned creatures are not suppressed.
  area: sphere 10
  do: [{follows: true, area: {modifiers: [{to: spells, gives: none}, {to: affected, gives: none, when: magical}]}}]
Antipathy/Sympathy: {no_fight: slow}
Clone: {no_fight: slow}
Control Weather: {no_fight: slow}
Demiplane: {no_fight: travel}
Dominate Monster:
  targets: 1
  only: seen
  longer: {9: 4800}
  do:
    - save: wis
      advantage: foe
      fail: [{apply: charmed, repeat: damaged, effect: {triggers: [{on: turn-start, do: [{order: obey}]}]}}]
Earthquake:
  left_out: Fissures and falling buildings depend on the ground.
  area: circle 100
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: source-turn-end, do: [&shake {save: dex, when: not has prone, fail: [{apply: prone}]}]}]
    - {save: con, when: [has concentrating, not myself], fail: [{remove: concentrating}]}
    - *shake
Feeblemind:
  targets: 1
  only: seen
  do:
    - damage: 4d6 psychic
    - {save: int, fail: [{special: feeblemind}]}
Glibness: {no_fight: talk}
Holy Aura:
  within: 30
  affects: allies
  do:
    - apply: holy aura
      effect:
        modifiers: [{to: save, gives: advantage}, {to: attacked, gives: disadvantage}]
        triggers: [{on: struck, when: [melee, is fiend|undead], do: [{save: con, fail: [{apply: blinded}]}]}]
Incendiary Cloud:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}]
        triggers: [{on: enter, once: true, do: [&burn {save: dex, damage: 10d8 fire, half: true}]}, {on: turn-end, do: [*burn]}]
    - {apply: drifting, to: self, quiet: true, effect: {triggers: [{on: turn-start, do: [{special: drift}]}]}}
    - *burn
Maze:
  targets: 1
  only: seen
  do:
    - {apply: maze, when: not is minotaur|goristro, along: banished, escape: int 20}
    - {apply: maze, when: is minotaur|goristro, along: banished, escape: action}
Mind Blank:
  targets: 1
  do:
    - apply: mind blank
      effect: {modifiers: [{to: taken, gives: immune, when: damage psychic}, {to: condition, gives: immune, when: against charmed}]}
    - remove: charmed
Power Word Stun:
  targets: 1
  only: seen
  do:
    - special: by-hit-points
      do:
        - apply: stunned
          when: hp-at-most 150
          effect: {triggers: [{on: turn-end, do: [{save: con, success: [{remove: this}]}]}]}
Sunburst:
  area: circle 60
  do:
    - save: con
      damage: 12d6 radiant
      half: true
      disadvantage: is undead|ooze
      fail: [{apply: blinded, lasts: 1 minute, repeat: turn-end}]
    - remove: darkness
