Arcane Sword:
  targets: 1
  do:
    - apply: arcane sword
      to: self
      effect:
        grants: [{name: Arcane Sword, time: bonus, range: 90, targets: 1, do: [&cut {attack: melee, damage: 4d12 force, modifier: true}]}]
    - *cut
Conjure Celestial:
  area: cylinder 10
  do:
    - area:
        modifiers: [{to: seen, gives: lit}]
        triggers:
          - on: [enter, turn-end]
            once: true
            do: &lights
              - {save: dex, when: foe, damage: 6d12 radiant, more: 1d12, half: true}
              - {heal: 4d12, when: [not foe, not dead], more: 1d12, modifier: true}
    - apply: steering
      to: self
      quiet: true
      effect:
        grants:
          - name: Conjure Celestial
            time: free
            range: 90
            targets: 2
            together: true
            only: not self has steered
            do: [{move: swap}, {apply: steered, to: self, until: this-turn-end, quiet: true}, &sweep {special: sweep, do: *lights}]
    - *sweep
Delayed Blast Fireball: {as_2014: true}
Divine Word: {as_2014: true, only: []}
Etherealness: {as_2014: true}
Finger of Death: {as_2014: true}
Fire Storm: {as_2014: true}
Forcecage: {as_2014: true}
Magnificent Mansion: {as_2014: true}
Mirage Arcane: {as_2014: true}
Plane Shift:
  targets: 9
  only: not foe
  do: [{special: with-caster, do: [{fate: leave}]}]
Prismatic Spray:
  area: cone 60
  do:
    - roll: d8
      do:
        - &rays
          do:
            - {when: rolled 1-1, save: dex, damage: 12d6 fire, half: true}
            - {when: rolled 2-2, save: dex, damage: 12d6 acid, half: true}
            - {when: rolled 3-3, save: dex, damage: 12d6 lightning, half: true}
            - {when: rolled 4-4, save: dex, damage: 12d6 poison, half: true}
            - {when: rolled 5-5, save: dex, damage: 12d6 cold, half: true}
            - when: rolled 6-6
              save: dex
              fail:
                - apply: prismatic spray
                  along: restrained
                  effect: {triggers: [{on: turn-end, do: [{special: three-of-a-kind, do: [{apply: petrified, lasts: always}, {remove: this}]}]}]}
            - when: rolled 7-7
              save: dex
              fail:
                - apply: blinded
                  effect: {triggers: [{on: source-turn-start, do: [{save: wis, fail: [{fate: leave}]}, {remove: this}]}]}
        - {when: rolled 8-8, do: [{roll: d7, do: [*rays]}, {roll: d7, do: [*rays]}]}
Project Image: {as_2014: true}
Regenerate: {as_2014: true}
Resurrection: {as_2014: true}
Reverse Gravity: {as_2014: true}
Sequester: {as_2014: true}
Simulacrum: {as_2014: true}
Symbol: {as_2014: true}
Teleport: {as_2014: true}
