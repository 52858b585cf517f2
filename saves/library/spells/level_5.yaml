Animate Objects:
  do: [{special: animate, amount: 10, more: 2, to: self}]
Antilife Shell:
  left_out: Zones have no way to keep a creature at a distance.
  do: [{apply: antilife shell}]
Arcane Hand:
  left_out: Only the fist is played. The hand's hit points, its push, its grip and its cover are not.
  targets: 1
  do:
    - apply: arcane hand
      to: self
      effect:
        grants: [{name: Arcane Hand, time: bonus, range: 120, targets: 1, do: [&fist {attack: melee, damage: 4d8 force, more: 2d8}]}]
    - *fist
Awaken: {no_fight: slow}
Cloudkill:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}]
        triggers: [{on: [turn-start, enter], once: true, do: [{save: con, damage: 5d8 poison, more: 1d8, half: true}]}]
    - {apply: drifting, to: self, quiet: true, effect: {triggers: [{on: turn-start, do: [{special: drift}]}]}}
Commune: {no_fight: slow}
Commune With Nature: {no_fight: slow}
Cone of Cold:
  area: cone 60
  do: [{save: con, damage: 8d8 cold, more: 1d8, half: true}]
Conjure Elemental: {no_fight: slow, do: [{summon: any}, {special: summon-limit, amount: 5, more: 1}]}
Contact Other Plane: {no_fight: slow}
Contagion:
  targets: 1
  do:
    - attack: melee
      hit:
        - choose:
            - name: Blinding Sickness
              do:
                - apply: contagion
                  kind: disease
                  along: blinded
                  effect:
                    modifiers: [{to: check, gives: disadvantage, when: ability wis}, {to: save, gives: disadvantage, when: ability wis}]
                    triggers: [&course {on: turn-end, do: [{special: three-of-a-kind}]}]
            - name: Filth Fever
              do:
                - apply: contagion
                  kind: disease
                  effect:
                    modifiers:
                      - {to: check, gives: disadvantage, when: ability str}
                      - {to: save, gives: disadvantage, when: ability str}
                      - {to: attack, gives: disadvantage, when: strength-based}
                    triggers: [*course]
            - name: Flesh Rot
              do:
                - apply: contagion
                  kind: disease
                  effect:
                    modifiers: [{to: check, gives: disadvantage, when: ability cha}, {to: taken, gives: vulnerable}]
                    triggers: [*course]
            - name: Mindfire
              do:
                - apply: contagion
                  kind: disease
                  effect:
                    modifiers:
                      - {to: check, gives: disadvantage, when: ability int}
                      - {to: save, gives: disadvantage, when: ability int}
                      - {to: reaction, gives: none}
                    triggers:
                      - *course
                      - on: turn-start
                        do:
                          - roll: d10
                            do:
                              - {when: rolled 1-1, do: [{order: wander}, {apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}]}
                              - {when: rolled 2-6, apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}, {to: speed, gives: none}]}}
                              - {when: rolled 7-8, order: attack-random}
            - name: Seizure
              do:
                - apply: contagion
                  kind: disease
                  effect:
                    modifiers:
                      - {to: check, gives: disadvantage, when: ability dex}
                      - {to: save, gives: disadvantage, when: ability dex}
                      - {to: attack, gives: disadvantage, when: [weapon, not strength-based]}
                    triggers: [*course]
            - name: Slimy Doom
              do:
                - apply: contagion
                  kind: disease
                  effect:
                    modifiers: [{to: check, gives: disadvantage, when: ability con}, {to: save, gives: disadvantage, when: ability con}]
                    triggers: [*course, {on: damaged, do: [{apply: stunned, until: turn-end}]}]
Creation: {no_fight: slow}
Dispel Evil and Good:
  do:
    - apply: dispel evil and good
      effect:
        modifiers: [{to: attacked, gives: disadvantage, when: &kinds is celestial|elemental|fey|fiend|undead}]
        grants:
          - name: Break Enchantment
            range: touch
            targets: 1
            only: has charmed|frightened|possessed
            do: [{remove: [charmed, frightened, possessed]}, {remove: concentrating, to: source}]
          - name: Dismissal
            range: touch
            targets: 1
            only: *kinds
            do: [{attack: melee, hit: [{save: cha, fail: [{fate: leave}]}]}, {remove: concentrating, to: source}]
Dominate Person:
  targets: 1
  only: [seen, is humanoid]
  longer: {6: 100, 7: 600, 8: 4800}
  do:
    - save: wis
      advantage: foe
      fail: [{apply: charmed, repeat: damaged, effect: {triggers: [{on: turn-start, do: [{order: obey}]}]}}]
Dream: {no_fight: slow}
Flame Strike:
  area: cylinder 10
  do:
    - {save: dex, when: not slot-at-least 6, damage: &both 4d6 fire plus 4d6 radiant, half: true}
    - when: slot-at-least 6
      choose:
        - {name: fire, do: [{save: dex, damage: *both, more: 1d6 fire, half: true}]}
        - {name: radiant, do: [{save: dex, damage: *both, more: 1d6 radiant, half: true}]}
Geas: {no_fight: slow}
Greater Restoration:
  targets: 1
  do: [{remove: [petrified, charmed, feeblemind, curse, drained, exhaustion], one: true}]
Hallow: {no_fight: slow}
Hold Monster:
  targets: 1
  more_targets: 1
  together: true
  only: [seen, not is undead]
  do: [{save: wis, fail: [{apply: paralyzed, repeat: turn-end}]}]
Insect Plague:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers:
          - {on: enter, once: true, do: [&bite {save: con, damage: 4d10 piercing, more: 1d10, half: true}]}
          - {on: turn-end, do: [*bite]}
    - *bite
Legend Lore: {no_fight: slow}
Mass Cure Wounds:
  targets: 6
  together: true
  only: not is undead|construct
  do: [{heal: 3d8, more: 1d8, modifier: true}]
Mislead:
  left_out: The double, and whom it deceives, are not on the board.
  do: [{apply: mislead}, {apply: invisible, ends_on: [attacks, casts]}]
Modify Memory:
  targets: 1
  only: seen
  do:
    - save: wis
      advantage: foe
      fail:
        - apply: charmed
          along: incapacitated
          ends_on: damaged
          effect: {triggers: [{on: targeted, when: spell, do: [{remove: this}]}]}
Passwall: {no_fight: travel}
Planar Binding: {no_fight: slow}
Raise Dead: {no_fight: slow}
Reincarnate: {no_fight: slow}
Scrying: {no_fight: slow}
Seeming: {no_fight: illusion}
Telekinesis:
  targets: 1
  only: &movable [seen, size-at-most huge]
  do:
    - apply: telekinesis
      to: self
      effect:
        grants:
          - name: Telekinesis
            range: 60
            targets: 1
            only: *movable
            do:
              - {remove: gripped, mine: true, to: within 9999}
              - &will
                choose:
                  - name: Creature
                    do: [{special: will-contest, do: [{move: push, feet: 30}, {apply: gripped, along: restrained, until: source-turn-end}]}]
                  - {name: Object, do: [{special: will-contest, do: [{order: drop}]}]}
    - *will
Telepathic Bond: {no_fight: talk}
Teleportation Circle: {no_fight: slow}
Tree Stride: {no_fight: travel}
Wall of Force:
  left_out: Zones have no sides, so who is cut off from whom is not known.
Wall of Stone:
  left_out: Zones have no sides, and the panels' hit points are not kept.
