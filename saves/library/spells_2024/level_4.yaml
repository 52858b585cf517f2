Arcane Eye: {as_2014: true}
Aura of Life:
  do:
    - apply: aura of life
      effect:
        reach: 30
        affects: allies
        modifiers: [{to: taken, gives: resist, when: damage necrotic}, {to: condition, gives: immune, when: against drained}]
        triggers: [{on: turn-start, when: self hp-at-most 0, do: [{heal: 1}]}]
Banishment:
  targets: 1
  more_targets: 1
  only: seen
  do:
    - save: cha
      fail:
        - apply: banished
          along: incapacitated
          effect: {triggers: [{on: expires, when: self is aberration|celestial|elemental|fey|fiend, do: [{fate: leave}]}]}
Black Tentacles:
  area: square 20
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers:
          - on: [enter, turn-end]
            once: true
            do: [&grasp {save: str, damage: 3d6 bludgeoning, fail: [{apply: restrained, escape: athletics}]}]
    - {special: sweep, do: [*grasp]}
Blight:
  targets: 1
  only: seen
  do: [{save: con, damage: 8d8 necrotic, more: 1d8, half: true, fails: is plant}]
Charm Monster:
  targets: 1
  more_targets: 1
  only: seen
  do:
    - save: wis
      advantage: foe
      fail:
        - {apply: charmed, effect: {triggers: [{on: damaged, when: not ally, do: [{remove: this}]}]}}
        - {order: friendly, when: has-mine charmed}
Compulsion:
  targets: 99
  only: seen
  do:
    - save: wis
      fail:
        - apply: charmed
        - apply: steering
          to: self
          quiet: true
          effect:
            grants:
              - name: Compulsion
                time: bonus
                within: 9999
                only: has-mine charmed
                do:
                  - apply: driven
                    effect:
                      triggers:
                        - {on: turn-start, do: [{order: obey}]}
                        - {on: turn-end, do: [{save: wis, against: charmed, success: [{remove: charmed, mine: true}]}, {remove: this}]}
Confusion:
  area: sphere 10
  more_targets: 1
  do:
    - save: wis
      fail:
        - apply: confusion
          repeat: turn-end
          effect:
            modifiers: [{to: reaction, gives: none}, {to: action, gives: no-bonus}]
            triggers:
              - on: turn-start
                do:
                  - roll: d10
                    do:
                      - {when: rolled 1-1, do: [{order: wander}, {apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}]}
                      - {when: rolled 2-6, apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}, {to: speed, gives: none}]}}
                      - {when: rolled 7-8, do: [{order: attack-random}, {apply: rooted, until: this-turn-end, effect: {modifiers: [{to: speed, gives: none}]}}]}
Conjure Minor Elementals:
  area: sphere 15
  do:
    - {follows: true, spares: true, area: {modifiers: [{to: terrain, gives: difficult}]}}
    - apply: steering
      to: self
      quiet: true
      effect:
        triggers:
          - on: hitting
            when: within 15
            do: [{choose: [{each: [fire, acid, cold, lightning], do: [{extra: 2d8 $, more: 1d8}]}]}]
Conjure Woodland Beings:
  area: sphere 10
  do:
    - follows: true
      spares: true
      area:
        triggers: [{on: [enter, turn-end], once: true, do: [&flit {save: wis, when: foe, damage: 5d8 force, more: 1d8, half: true}]}]
    - apply: steering
      to: self
      quiet: true
      effect:
        modifiers: [{to: disengage, gives: bonus}]
        triggers: [{on: engages, do: [{special: sweep, to: other, do: [*flit]}]}]
    - {special: sweep, do: [*flit]}
Control Water: {as_2014: true}
Death Ward: {as_2014: true}
Dimension Door: {as_2014: true}
Divination: {as_2014: true}
Dominate Beast: {as_2014: true}
Fabricate: {as_2014: true}
Faithful Hound:
  area: sphere 5
  do:
    - area: {name: steering}
    - apply: faithful hound
      to: self
      effect:
        triggers: [{on: turn-start, do: [{special: one-of, to: area, when: foe, do: [{save: dex, damage: 4d8 force}]}]}]
        grants: [{name: Faithful Hound, range: 30, area: sphere 5, do: [{move: swap}]}]
Fire Shield: {as_2014: true}
Freedom of Movement: {as_2014: true, more_targets: 1}
Giant Insect:
  do: [{special: insect}]
Greater Invisibility: {as_2014: true}
Guardian of Faith:
  area: cylinder 10
  do:
    - spares: true
      area:
        triggers: [{on: [enter, engages, turn-start], once: true, do: [{save: dex, damage: 20 radiant, half: true}, {special: spend, amount: 60}]}]
Hallucinatory Terrain: {as_2014: true}
Ice Storm:
  area: cylinder 20
  do:
    - {save: dex, damage: 2d10 bludgeoning plus 4d6 cold, more: 1d10, half: true}
    - {area: {modifiers: [{to: terrain, gives: difficult}]}, until: source-turn-end}
Locate Creature: {as_2014: true}
Phantasmal Killer:
  targets: 1
  only: seen
  do:
    - save: wis
      damage: 4d10 psychic
      more: 1d10
      half: true
      fail:
        - apply: phantasmal killer
          effect:
            modifiers: [{to: attack, gives: disadvantage}, {to: check, gives: disadvantage}]
            triggers: [{on: turn-end, do: [{save: wis, damage: 4d10 psychic, more: 1d10, success: [{remove: this}]}]}]
Polymorph:
  targets: 1
  only: seen
  do:
    - save: wis
      when: foe
      fail: &change
        - {special: shape-shift, do: [{transform: any, only: beast, keeps_hp: true}]}
        - special: form-limit
        - special: mute-form
        - special: frail-form
    - {when: not foe, do: *change}
Private Sanctum: {as_2014: true}
Resilient Sphere: {as_2014: true}
Secret Chest: {as_2014: true}
Stone Shape: {as_2014: true}
Stoneskin:
  targets: 1
  do: [{apply: stoneskin, effect: {modifiers: [{to: taken, gives: resist, when: damage bludgeoning|piercing|slashing}]}}]
Vitriolic Sphere:
  area: sphere 20
  do:
    - save: dex
      damage: 10d4 acid
      more: 2d4
      half: true
      fail: [{apply: vitriolic sphere, effect: {triggers: [{on: turn-end, do: [{damage: 5d4 acid}, {remove: this}]}]}}]
Wall of Fire: {as_2014: true}
