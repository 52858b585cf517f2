Astral Projection: {as_2014: true}
Foresight:
  as_2014: true
  do:
    - apply: foresight
      effect:
        modifiers:
          - {to: attack, gives: advantage}
          - {to: check, gives: advantage}
          - {to: initiative, gives: advantage}
          - {to: save, gives: advantage}
          - {to: death-save, gives: advantage}
          - {to: attacked, gives: disadvantage}
Gate: {as_2014: true}
Imprisonment: {as_2014: true}
Mass Heal:
  targets: 99
  only: seen
  do: [{special: divide, amount: 700}, {remove: [blinded, deafened, poisoned]}]
Meteor Swarm: {as_2014: true}
Power Word Heal:
  targets: 1
  only: seen
  do:
    - heal: all
    - remove: [charmed, frightened, paralyzed, poisoned, stunned]
    - {special: compel, when: has prone, do: [{remove: prone}]}
Power Word Kill:
  targets: 1
  only: seen
  do:
    - special: by-hit-points
      do: [{when: hp-at-most 100, do: [{fate: die}]}, {when: not hp-at-most 100, damage: 12d12 psychic}]
Prismatic Wall: {as_2014: true}
Shapechange:
  left_out: The limit on the form's challenge, and the proficiencies and spells that the caster keeps, are not played.
  do:
    - apply: steering
      quiet: true
      effect:
        grants:
          - name: Shapechange
            range: self
            do:
              - &shift
                special: shape-shift
                do:
                  - transform: any
                    keeps_hp: true
                    keeps_mind: true
                    only: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
    - *shift
Storm of Vengeance:
  area: sphere 300
  do:
    - area:
        modifiers:
          - {to: terrain, gives: difficult, when: stacks-at-least 5}
          - {to: seen, gives: obscured, when: stacks-at-least 5}
          - {to: attack, gives: none, when: [stacks-at-least 5, ranged, weapon]}
    - apply: storm
      to: self
      effect:
        triggers:
          - {on: turn-start, do: [{special: count}]}
          - {on: turn-start, when: not stacks-at-least 2, do: [{damage: 4d6 acid, to: area}]}
          - on: turn-start
            when: [stacks-at-least 2, not stacks-at-least 3]
            do:
              - apply: six bolts
                until: this-turn-end
                effect:
                  grants:
                    - name: Storm of Vengeance
                      time: free
                      targets: 6
                      do: [{save: dex, damage: 10d6 lightning, half: true}, {remove: this}]
          - {on: turn-start, when: [stacks-at-least 3, not stacks-at-least 4], do: [{damage: 2d6 bludgeoning, to: area}]}
          - on: turn-start
            when: stacks-at-least 4
            do: [{damage: 1d6 cold, to: area}, {remove: [fog cloud, stinking cloud, cloudkill, incendiary cloud], to: area}]
    - {save: con, damage: 2d6 thunder, fail: [{apply: deafened}]}
Time Stop: {as_2014: true}
True Polymorph:
  as_2014: true
  only: seen
  do:
    - save: wis
      when: foe
      fail: &change [{special: shape-shift, do: [{transform: any, keeps_hp: true}]}, {special: form-limit}, {special: mute-form}]
    - {when: not foe, do: *change}
True Resurrection: {as_2014: true}
Weird:
  area: sphere 30
  affects: foes
  do:
    - save: wis
      damage: 10d10 psychic
      half: true
      fail:
        - apply: frightened
          effect: {triggers: [{on: turn-end, do: [{save: wis, damage: 5d10 psychic, success: [{remove: this}]}]}]}
Wish: {as_2014: true}
