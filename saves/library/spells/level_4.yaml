Arcane Eye: {no_fight: knowledge}
Banishment:
  targets: 1
  more_targets: 1
  only: seen
  do:
    - save: cha
      fail:
        - {apply: banished, when: not is celestial|elemental|fey|fiend, along: incapacitated}
        - {apply: banished, when: is celestial|elemental|fey|fiend, effect: {triggers: [{on: expires, do: [{fate: leave}]}]}}
Black Tentacles:
  area: square 20
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers:
          - on: [turn-start, enter]
            once: true
            do:
              - {damage: 3d6 bludgeoning, when: has-mine restrained}
              - {save: dex, when: not has-mine restrained, damage: 3d6 bludgeoning, fail: [{apply: restrained, escape: grapple}]}
Blight:
  targets: 1
  only: [seen, not is undead|construct]
  do:
    - {save: con, when: not is plant, damage: 8d8 necrotic, more: 1d8, half: true}
    - {save: con, when: is plant, damage: 64 necrotic, more: 8, half: true, disadvantage: is plant}
Compulsion:
  targets: 99
  only: [seen, can-hear, not immune charmed]
  do:
    - save: wis
      against: charmed
      fail:
        - apply: compulsion
        - apply: steering
          to: self
          quiet: true
          effect:
            grants:
              - name: Compulsion
                time: bonus
                within: 9999
                only: has-mine compulsion
                do:
                  - apply: driven
                    effect:
                      triggers:
                        - {on: turn-start, do: [{order: obey}]}
                        - {on: turn-end, do: [{save: wis, success: [{remove: compulsion, mine: true}]}, {remove: this}]}
Confusion:
  area: sphere 10
  more_targets: 1
  do:
    - save: wis
      fail:
        - apply: confusion
          repeat: turn-end
          effect:
            modifiers: [{to: reaction, gives: none}]
            triggers:
              - on: turn-start
                do:
                  - roll: d10
                    do:
                      - {when: rolled 1-1, do: [{order: wander}, {apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}]}
                      - {when: rolled 2-6, apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}, {to: speed, gives: none}]}}
                      - {when: rolled 7-8, order: attack-random}
Conjure Minor Elementals:
  no_fight: slow
  do: [{summon: any}, {special: summon-limit, dc: 2, amount: 2, more: 2, every: 2}]
Conjure Woodland Beings:
  do: [{special: conjure, amount: 1, more: 1, every: 2}, {summon: any}, {special: summon-limit, dc: 2, amount: 2, more: 2, every: 2}]
Control Water:
  left_out: Floods, trenches and currents need a map of the water.
Death Ward:
  targets: 1
  do: [{apply: death ward, effect: {triggers: [{on: [zero, would-die], do: [{fate: survive}, {remove: this}]}]}}]
Dimension Door:
  range: touch
  targets: 1
  only: not foe
  do: [{special: with-caster, do: [{move: teleport, feet: 500}]}]
Divination: {no_fight: knowledge}
Dominate Beast:
  targets: 1
  only: [seen, is beast]
  longer: {5: 100, 6: 600, 7: 4800}
  do:
    - save: wis
      advantage: foe
      fail: [{apply: charmed, repeat: damaged, effect: {triggers: [{on: turn-start, do: [{order: obey}]}]}}]
Fabricate: {no_fight: slow}
Faithful Hound:
  area: sphere 5
  do:
    - area: {name: steering}
    - apply: faithful hound
      to: self
      effect: {triggers: [{on: turn-start, do: [{special: one-of, to: area, when: foe, do: [{attack: melee, damage: 4d8 piercing}]}]}]}
Fire Shield:
  do:
    - choose:
        - name: Warm
          do:
            - apply: fire shield
              effect:
                modifiers: [{to: taken, gives: resist, when: damage cold}]
                triggers: [{on: struck, when: [melee, linked], do: [{damage: 2d8 fire}]}]
        - name: Chill
          do:
            - apply: fire shield
              effect:
                modifiers: [{to: taken, gives: resist, when: damage fire}]
                triggers: [{on: struck, when: [melee, linked], do: [{damage: 2d8 cold}]}]
Freedom of Movement:
  targets: 1
  do:
    - apply: freedom of movement
      effect:
        modifiers:
          - {to: terrain, gives: free}
          - {to: speed, gives: free}
          - {to: condition, gives: immune, when: [magical, against paralyzed|restrained]}
        grants: [{name: Slip Free, time: free, range: self, do: [{remove: [grappled, restrained]}]}]
Giant Insect:
  do:
    - choose:
        - {name: Giant Centipede, do: [{summon: Giant Centipede, count: 10, changes: {group: Giant Insect}}]}
        - {name: Giant Spider, do: [{summon: Giant Spider, count: 3, changes: {group: Giant Insect}}]}
        - {name: Giant Wasp, do: [{summon: Giant Wasp, count: 5, changes: {group: Giant Insect}}]}
        - {name: Giant Scorpion, do: [{summon: Giant Scorpion}]}
Greater Invisibility:
  targets: 1
  do: [{apply: invisible}]
Guardian of Faith:
  area: cylinder 10
  do:
    - spares: true
      area:
        triggers: [{on: [enter, engages], once: true, do: [{save: dex, damage: 20 radiant, half: true}, {special: spend, amount: 60}]}]
Hallucinatory Terrain: {no_fight: slow}
Ice Storm:
  area: cylinder 20
  do:
    - {save: dex, damage: 2d8 bludgeoning plus 4d6 cold, more: 1d8, half: true}
    - {area: {modifiers: [{to: terrain, gives: difficult}]}, until: source-turn-end}
Locate Creature: {no_fight: knowledge}
Phantasmal Killer:
  targets: 1
  only: seen
  do:
    - save: wis
      fail:
        - apply: frightened
          effect: {triggers: [{on: turn-end, do: [{save: wis, damage: 4d10 psychic, more: 1d10, success: [{remove: this}]}]}]}
Polymorph:
  targets: 1
  only: [seen, not is shapechanger, not hp-at-most 0]
  do:
    - {save: wis, when: foe, fail: &change [{transform: any, only: beast}, {special: form-limit}]}
    - {when: not foe, do: *change}
Private Sanctum: {no_fight: slow}
Resilient Sphere:
  targets: 1
  only: size-at-most large
  do:
    - save: dex
      when: foe
      fail: &enclose
        - move: push
        - apply: resilient sphere
          effect:
            modifiers:
              - {to: attack, gives: none}
              - {to: attacked, gives: none}
              - {to: affected, gives: none, when: [not myself, not with Disintegrate]}
              - {to: taken, gives: immune}
              - {to: spells, gives: none, when: at-other}
              - {to: speed, gives: disadvantage}
            triggers: [{on: targeted, when: with Disintegrate, do: [{soften: all}, {remove: this}]}]
    - {when: not foe, do: *enclose}
Secret Chest: {no_fight: errand}
Stone Shape: {no_fight: errand}
Stoneskin:
  targets: 1
  do:
    - apply: stoneskin
      effect: {modifiers: [{to: taken, gives: resist, when: [not magical, damage bludgeoning|piercing|slashing]}]}
Wall of Fire:
  area: line 60
  do:
    - area:
        triggers: [{on: enter, once: true, do: [&burn {damage: 5d8 fire, more: 1d8}]}, {on: turn-end, do: [*burn]}]
    - {save: dex, damage: 5d8 fire, more: 1d8, half: true}
