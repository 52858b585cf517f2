Blade Barrier:
  area: line 100
  do:
    - area:
        modifiers:
          - {to: terrain, gives: difficult}
          - {to: attacked, add: -5, when: [ranged, not inside]}
          - {to: attack, add: -5, when: [ranged, not inside]}
        triggers: [{on: [turn-start, enter], once: true, do: [{save: dex, damage: 6d10 slashing, half: true}]}]
Chain Lightning:
  targets: 4
  more_targets: 1
  together: true
  do: [{save: dex, damage: 10d8 lightning, half: true}]
Circle of Death:
  area: sphere 60
  do: [{save: con, damage: 8d6 necrotic, more: 2d6, half: true}]
Conjure Fey: {no_fight: slow, do: [{summon: any}, {special: summon-limit, amount: 6, more: 1}]}
Contingency: {no_fight: slow}
Create Undead: {no_fight: slow}
Disintegrate:
  targets: 1
  only: seen
  do: [{save: dex, damage: 10d6+40 force, more: 3d6, fail: [{fate: die, when: hp-at-most 0}]}]
Eyebite:
  range: 60
  targets: 1
  only: seen
  do:
    - apply: eyebite
      to: self
      effect:
        grants:
          - name: Eyebite
            range: 60
            targets: 1
            only: [seen, not has-mine unbitten]
            do:
              - &gaze
                save: wis
                success: [&proof {apply: unbitten, quiet: true}]
                fail:
                  - choose:
                      - {name: Asleep, do: [{apply: unconscious, kind: sleep, ends_on: damaged, escape: action}]}
                      - name: Panicked
                        do:
                          - apply: frightened
                            effect:
                              triggers:
                                - {on: turn-start, do: [{order: flee}]}
                                - {on: turn-end, do: [{special: if-out-of-sight, do: [{remove: this}]}]}
                      - name: Sickened
                        do:
                          - apply: sickened
                            effect:
                              modifiers: [{to: attack, gives: disadvantage}, {to: check, gives: disadvantage}]
                              triggers: [{on: turn-end, do: [{save: wis, success: [*proof, {remove: this}]}]}]
    - *gaze
Find the Path: {no_fight: slow}
Flesh to Stone:
  targets: 1
  only: seen
  do:
    - save: con
      fail:
        - apply: flesh to stone
          along: restrained
          effect:
            triggers:
              - on: turn-end
                do:
                  - special: three-of-a-kind
                    do:
                      - {apply: petrified, effect: {triggers: [{on: expires, do: [{apply: petrified, lasts: always}]}]}}
                      - remove: this
Forbiddance: {no_fight: slow}
Freezing Sphere:
  area: sphere 60
  do:
    - choose:
        - name: Throw
          do: &burst
            - {save: con, damage: 10d6 cold, more: 1d6, half: true}
            - {apply: restrained, when: in water, lasts: 1 minute, escape: str}
        - name: Hold
          do:
            - apply: freezing sphere
              to: self
              lasts: 1 minute
              effect: &globe
                grants: [{name: Freezing Sphere, range: 40, area: sphere 60, do: [{do: *burst}, {remove: this}]}]
                triggers: [{on: expires, do: [{to: all within 30, do: *burst}]}]
        - {name: Hand Over, do: [{apply: freezing sphere, lasts: 1 minute, effect: *globe}]}
Globe of Invulnerability:
  area: sphere 10
  do:
    - {when: [slot-at-least 6, not slot-at-least 7], area: {modifiers: [{to: affected, gives: none, when: [spell, own-level-at-most 5, not inside]}]}}
    - {when: [slot-at-least 7, not slot-at-least 8], area: {modifiers: [{to: affected, gives: none, when: [spell, own-level-at-most 6, not inside]}]}}
    - {when: [slot-at-least 8, not slot-at-least 9], area: {modifiers: [{to: affected, gives: none, when: [spell, own-level-at-most 7, not inside]}]}}
    - {when: [slot-at-least 9, not slot-at-least 10], area: {modifiers: [{to: affected, gives: none, when: [spell, own-level-at-most 8, not inside]}]}}
Guards and Wards: {no_fight: slow}
Harm:
  targets: 1
  only: seen
  do:
    - {apply: harm, quiet: true, effect: {triggers: [{on: zero, do: [{fate: survive}]}]}}
    - {save: con, damage: 14d6 necrotic, half: true, against: disease, fail: [{special: wither}]}
    - remove: harm
Heal:
  targets: 1
  only: [seen, not is undead|construct]
  do: [{heal: 70, more: 10}, {remove: [blinded, deafened, disease, feeblemind]}]
Heroes' Feast: {no_fight: slow}
Instant Summons: {no_fight: slow}
Irresistible Dance:
  targets: 1
  only: [seen, not immune charmed]
  do:
    - apply: irresistible dance
      effect:
        modifiers:
          - {to: speed, gives: none}
          - {to: save, gives: disadvantage, when: ability dex}
          - {to: attack, gives: disadvantage}
          - {to: attacked, gives: advantage}
        grants: [{name: Stop Dancing, range: self, do: [{save: wis, to: self, success: [{remove: this}]}]}]
Magic Jar: {no_fight: slow}
Mass Suggestion:
  targets: 12
  only: [seen, can-hear, not immune charmed]
  do:
    - save: wis
      against: charmed
      fail:
        - apply: mass suggestion
          effect: {triggers: [{on: turn-start, do: [{order: obey}]}, {on: damaged, when: not ally, do: [{remove: this}]}]}
Move Earth: {no_fight: errand}
Planar Ally: {no_fight: slow}
Programmed Illusion: {no_fight: illusion}
Sunbeam:
  area: line 60
  do:
    - apply: sunbeam
      to: self
      effect:
        grants:
          - name: Sunbeam
            range: self
            area: line 60
            do:
              - &beam
                save: con
                damage: 6d8 radiant
                half: true
                disadvantage: is undead|ooze
                fail: [{apply: blinded, until: source-turn-start}]
    - {apply: sunlight, to: self, quiet: true, effect: {reach: 30, affects: all, modifiers: [{to: seen, gives: sunlit}]}}
    - *beam
Transport via Plants: {no_fight: travel}
True Seeing:
  targets: 1
  do: [{apply: true seeing, effect: {modifiers: [{to: sight, gives: truesight}]}}]
Wall of Ice:
  left_out: Zones have no sides, and the wall's hit points and the cold air where it breaks are not kept.
  area: line 100
  do: [{apply: wall of ice, to: self}, {save: dex, damage: 10d6 cold, more: 2d6, half: true}]
Wall of Thorns:
  area: line 60
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}, {to: speed, gives: disadvantage}]
        triggers:
          - {on: enter, once: true, do: [&thorns {save: dex, damage: 7d8 slashing, more: 1d8, half: true}]}
          - {on: turn-end, do: [*thorns]}
    - {save: dex, damage: 7d8 piercing, more: 1d8, half: true}
Wind Walk: {no_fight: slow}
Word of Recall:
  range: touch
  targets: 6
  only: not foe
  do: [{special: with-caster, do: [{fate: leave}]}]
