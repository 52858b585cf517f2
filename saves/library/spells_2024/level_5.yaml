Animate Objects:
  do: [{special: animate-few}]
Antilife Shell: {as_2014: true}
Arcane Hand:
  as_2014: true
  do:
    - apply: arcane hand
      to: self
      effect:
        grants: [{name: Arcane Hand, time: bonus, range: 120, targets: 1, do: [&fist {attack: melee, damage: 5d8 force, more: 2d8}]}]
    - *fist
Awaken: {as_2014: true}
Cloudkill:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}]
        triggers: [{on: [enter, turn-end], once: true, do: [&choke {save: con, damage: 5d8 poison, more: 1d8, half: true}]}]
    - {apply: drifting, to: self, quiet: true, effect: {triggers: [{on: turn-start, do: [{special: drift}]}]}}
    - {special: sweep, do: [*choke]}
Commune: {as_2014: true}
Commune with Nature: {as_2014: true}
Cone of Cold: {as_2014: true}
Conjure Elemental:
  area: sphere 5
  do:
    - choose:
        - each: [fire, cold, lightning, thunder]
          do:
            - spares: true
              area:
                triggers:
                  - on: [enter, turn-start]
                    once: true
                    when: not self has slipped
                    do:
                      - special: if-unheld
                        do:
                          - save: dex
                            damage: 8d8 $
                            more: 1d8
                            fail:
                              - apply: restrained
                                effect:
                                  triggers:
                                    - on: turn-start
                                      do:
                                        - save: dex
                                          damage: 4d8 $
                                          more: 1d8
                                          success: [{apply: slipped, until: this-turn-end, quiet: true}, {remove: this}]
Contact Other Plane: {as_2014: true}
Contagion:
  targets: 1
  only: linked
  do:
    - choose:
        - each: [con, str, dex, int, wis, cha]
          do:
            - save: con
              damage: 11d8 necrotic
              fail:
                - apply: contagion
                  when: not immune poisoned
                  along: poisoned
                  effect:
                    modifiers: [{to: save, gives: disadvantage, when: ability $}]
                    triggers:
                      - {on: turn-end, do: [{special: three-of-a-kind}]}
                      - {on: any-turn-end, when: not self has poisoned, do: [{save: con, success: [{remove: this}], fail: [{special: relapse}]}]}
Creation: {as_2014: true}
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
            range: 5
            targets: 1
            only: [seen, *kinds]
            do: [{save: cha, fail: [{fate: leave}]}, {remove: concentrating, to: source}]
Dominate Person: {as_2014: true}
Dream: {as_2014: true}
Flame Strike:
  area: cylinder 10
  do: [{save: dex, damage: 5d6 fire plus 5d6 radiant, more: 1d6 fire plus 1d6 radiant, half: true}]
Geas: {as_2014: true}
Greater Restoration:
  targets: 1
  do: [{remove: [petrified, charmed, befuddlement, feeblemind, curse, drained, exhaustion], one: true}]
Hallow: {as_2014: true}
Hold Monster: {as_2014: true, together: false, only: seen}
Insect Plague:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: [enter, turn-end], once: true, do: [&bite {save: con, damage: 4d10 piercing, more: 1d10, half: true}]}]
    - {special: sweep, do: [*bite]}
Legend Lore: {as_2014: true}
Mass Cure Wounds:
  targets: 6
  together: true
  do: [{heal: 5d8, more: 1d8, modifier: true}]
Mislead:
  as_2014: true
  do: [{apply: mislead}, {apply: invisible, ends_on: [attacks, casts, deals]}]
Modify Memory: {as_2014: true}
Passwall: {as_2014: true}
Planar Binding: {as_2014: true}
Raise Dead: {as_2014: true}
Reincarnate: {as_2014: true}
Scrying: {as_2014: true}
Seeming: {as_2014: true}
Summon Dragon:
  do:
    - choose:
        - each: [fire, acid, cold, lightning, poison]
          do:
            - {special: dragon, amount: 2d6 $}
            - {apply: summon dragon, to: self, effect: {modifiers: [{to: taken, gives: resist, when: damage $}]}}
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
                    do: [{save: str, fail: [{move: push, feet: 30}, {apply: gripped, along: restrained, until: source-turn-end}]}]
                  - {name: Object, do: [{save: str, fail: [{order: drop}]}]}
    - *will
Telepathic Bond: {as_2014: true}
Teleportation Circle: {as_2014: true}
Tree Stride: {as_2014: true}
Wall of Force: {as_2014: true}
Wall of Stone: {as_2014: true}
