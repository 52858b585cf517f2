Arcane Sword:
  targets: 1
  do:
    - apply: arcane sword
      to: self
      effect: {grants: [{name: Arcane Sword, time: bonus, range: 60, targets: 1, do: [&cut {attack: melee, damage: 3d10 force}]}]}
    - *cut
Conjure Celestial: {no_fight: slow, do: [{summon: any}, {special: summon-limit, amount: 4, more: 1, every: 2}]}
Delayed Blast Fireball:
  area: sphere 20
  do:
    - area:
        triggers: [{on: ends, do: [{special: detonate, amount: 12d6 fire, more: 1d6}]}]
        grants:
          - name: Throw the Bead
            time: free
            range: 40
            area: sphere 20
            do:
              - {save: dex, to: self, success: [{apply: throw the bead, quiet: true}]}
              - {move: swap, when: self has throw the bead}
              - {remove: concentrating, to: source}
    - apply: steering
      to: self
      quiet: true
      effect:
        triggers: [{on: turn-end, do: [{special: count}]}]
        grants: [{name: Delayed Blast Fireball, time: free, range: self, do: [{remove: concentrating, to: source}]}]
Divine Word:
  targets: 99
  only: [seen, can-hear]
  do:
    - special: by-hit-points
      do:
        - save: cha
          fail:
            - {when: [hp-at-most 50, not hp-at-most 40], apply: deafened, lasts: 1 minute}
            - when: [hp-at-most 40, not hp-at-most 30]
              do: [{apply: deafened, lasts: 10 minutes}, {apply: blinded, lasts: 10 minutes}]
            - when: [hp-at-most 30, not hp-at-most 20]
              do: [{apply: deafened, lasts: 1 hour}, {apply: blinded, lasts: 1 hour}, {apply: stunned, lasts: 1 hour}]
            - {when: hp-at-most 20, do: [{fate: die}]}
            - {when: is celestial|elemental|fey|fiend, fate: leave}
Etherealness:
  range: touch
  targets: 1
  more_targets: 3
  only: not foe
  do: [{apply: ethereal}]
Finger of Death:
  targets: 1
  only: seen
  do:
    - {save: con, damage: 7d8+30 necrotic, half: true}
    - when: [dead, is humanoid]
      do:
        - apply: finger of death
          to: self
          effect: {triggers: [{on: turn-start, do: [{summon: Zombie}, {remove: this}]}]}
Fire Storm:
  area: cube 100
  do: [{save: dex, damage: 7d10 fire, half: true}]
Forcecage:
  left_out: The bars or the solid walls, and the save to teleport out, are not played.
  area: cube 20
  do: [{apply: forcecage, effect: {modifiers: [{to: speed, gives: none}]}}]
Magnificent Mansion: {no_fight: slow}
Mirage Arcane: {no_fight: slow}
Plane Shift:
  targets: 9
  do:
    - {attack: melee, when: foe, hit: [{save: cha, fail: [{fate: leave}]}]}
    - {special: with-caster, when: not foe, do: [{fate: leave}]}
Prismatic Spray:
  area: cone 60
  do:
    - roll: d8
      do:
        - &rays
          do:
            - {when: rolled 1-1, save: dex, damage: 10d6 fire, half: true}
            - {when: rolled 2-2, save: dex, damage: 10d6 acid, half: true}
            - {when: rolled 3-3, save: dex, damage: 10d6 lightning, half: true}
            - {when: rolled 4-4, save: dex, damage: 10d6 poison, half: true}
            - {when: rolled 5-5, save: dex, damage: 10d6 cold, half: true}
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
Project Image: {no_fight: illusion}
Regenerate:
  no_fight: slow
  targets: 1
  do: [{heal: 4d8+15}, {apply: regenerate, effect: {triggers: [{on: turn-start, do: [{heal: 1}]}]}}]
Resurrection: {no_fight: slow}
Reverse Gravity:
  left_out: Zones have no height, so neither fall is known.
  area: cylinder 50
  do: [{save: dex, fail: [{apply: reverse gravity, effect: {modifiers: [{to: speed, gives: none}]}}]}]
Sequester: {no_fight: errand}
Simulacrum: {no_fight: slow}
Symbol: {no_fight: slow}
Teleport:
  range: touch
  targets: 9
  only: not foe
  left_out: Where they arrive, and a mishap, depend on how well the caster knows the place.
