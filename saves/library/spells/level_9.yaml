Astral Projection: {no_fight: slow}
Foresight:
  no_fight: slow
  targets: 1
  do:
    - apply: foresight
      effect:
        modifiers:
          - {to: attack, gives: advantage}
          - {to: check, gives: advantage}
          - {to: initiative, gives: advantage}
          - {to: save, gives: advantage}
          - {to: attacked, gives: disadvantage}
          - {to: condition, gives: immune, when: against surprised}
Gate:
  left_out: The other plane, and what comes through, are for the GM to judge.
Imprisonment: {no_fight: slow}
Mass Heal:
  targets: 99
  only: [seen, not is undead|construct]
  do: [{special: divide, amount: 700}, {remove: [blinded, deafened, disease]}]
Meteor Swarm:
  targets: 32
  do: [{save: dex, damage: 20d6 fire plus 20d6 bludgeoning, half: true}]
Power Word Kill:
  targets: 1
  only: seen
  do:
    - special: by-hit-points
      do: [{when: hp-at-most 100, do: [{fate: die}]}]
Prismatic Wall:
  left_out: Zones have no sides, and the seven layers are not kept.
Shapechange:
  do:
    - apply: steering
      quiet: true
      effect: {grants: [{name: Shapechange, range: self, do: [&shift {transform: any, keeps_mind: true, only: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]}]}]}
    - *shift
  left_out: A second form's hit points, and the proficiencies and features that the caster keeps, are not played.
Storm of Vengeance:
  area: sphere 360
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
          - {on: turn-start, when: not stacks-at-least 2, do: [{damage: 1d6 acid, to: area}]}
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
            do:
              - {damage: 1d6 cold, to: area}
              - {save: con, dc: 10, to: area, when: has concentrating, fail: [{remove: concentrating}]}
              - {remove: [fog cloud, stinking cloud, cloudkill, incendiary cloud], to: area}
    - {save: con, damage: 2d6 thunder, fail: [{apply: deafened, lasts: 5 minutes}]}
Time Stop:
  do:
    - apply: time stop
      ends_on: attacks
      effect: {triggers: [{on: turn-end, do: [{special: stop-time}]}, {on: casts, when: at-other, do: [{remove: this}]}]}
    - {special: stop-time, amount: 1d4+1}
True Polymorph:
  left_out: A change into an object, or from one, is not played.
  targets: 1
  only: [seen, not is shapechanger, not hp-at-most 0]
  do: [{save: wis, when: foe, fail: &change [{transform: any}, {special: form-limit}]}, {when: not foe, do: *change}]
True Resurrection: {no_fight: slow}
Weird:
  area: sphere 30
  do:
    - save: wis
      fail:
        - apply: frightened
          effect: {triggers: [{on: turn-end, do: [{save: wis, damage: 4d10 psychic, success: [{remove: this}]}]}]}
Wish:
  left_out: What it does is for the GM to judge.
