Blade Barrier:
  area: line 100
  do:
    - area:
        modifiers:
          - {to: terrain, gives: difficult}
          - {to: attacked, add: -5, when: [ranged, not inside]}
          - {to: attack, add: -5, when: [ranged, not inside]}
        triggers: [{on: [enter, turn-end], once: true, do: [&cut {save: dex, damage: 6d10 force, half: true}]}]
    - {special: sweep, do: [*cut]}
Chain Lightning: {as_2014: true}
Circle of Death:
  area: sphere 60
  do: [{save: con, damage: 8d8 necrotic, more: 2d8, half: true}]
Conjure Fey:
  targets: 1
  do:
    - apply: conjure fey
      to: self
      effect:
        grants:
          - name: Conjure Fey
            time: bonus
            range: 60
            targets: 1
            do:
              - &dread
                attack: melee
                damage: 3d12 psychic
                more: 1d12
                modifier: true
                hit: [{apply: frightened, until: source-turn-start}]
    - *dread
Contingency: {as_2014: true}
Create Undead: {as_2014: true}
Disintegrate: {as_2014: true}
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
                success: [{apply: unbitten, quiet: true}]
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
                      - {name: Sickened, do: [{apply: poisoned}]}
    - *gaze
Find the Path: {as_2014: true}
Flesh to Stone:
  targets: 1
  only: seen
  do:
    - save: con
      when: not is construct
      success: [&stiff {apply: rooted, until: source-turn-start, effect: {modifiers: [{to: speed, gives: none}]}}]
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
    - {when: is construct, do: [*stiff]}
Forbiddance: {as_2014: true}
Freezing Sphere: {as_2014: true}
Globe of Invulnerability: {as_2014: true}
Guards and Wards: {as_2014: true}
Harm:
  targets: 1
  only: seen
  do: [{save: con, damage: 14d6 necrotic, half: true, fail: [{special: wither}]}]
Heal:
  targets: 1
  only: seen
  do: [{heal: 70, more: 10}, {remove: [blinded, deafened, poisoned, befuddlement, feeblemind]}]
Heroes' Feast: {as_2014: true}
Instant Summons: {as_2014: true}
Irresistible Dance:
  targets: 1
  only: seen
  do:
    - save: wis
      success: [{apply: rooted, until: turn-end, effect: {modifiers: [{to: speed, gives: none}]}}]
      fail:
        - apply: charmed
          effect:
            modifiers:
              - {to: speed, gives: none}
              - {to: save, gives: disadvantage, when: ability dex}
              - {to: attack, gives: disadvantage}
              - {to: attacked, gives: advantage}
            grants: [{name: Stop Dancing, range: self, do: [{save: wis, against: charmed, to: self, success: [{remove: this}]}]}]
Magic Jar: {as_2014: true}
Mass Suggestion:
  targets: 12
  only: [seen, can-hear]
  longer: {7: 144000, 8: 432000, 9: 5270400}
  do:
    - save: wis
      fail:
        - apply: charmed
          effect: {triggers: [{on: turn-start, do: [{order: obey}]}, {on: damaged, when: not ally, do: [{remove: this}]}]}
Move Earth: {as_2014: true}
Planar Ally: {as_2014: true}
Programmed Illusion: {as_2014: true}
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
            do: [&beam {save: con, damage: 6d8 radiant, half: true, fail: [{apply: blinded, until: source-turn-start}]}]
    - {apply: sunlight, to: self, quiet: true, effect: {reach: 30, affects: all, modifiers: [{to: seen, gives: sunlit}]}}
    - *beam
Transport via Plants: {as_2014: true}
True Seeing: {as_2014: true}
Wall of Ice: {as_2014: true}
Wall of Thorns:
  area: line 60
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}, {to: speed, gives: disadvantage}]
        triggers: [{on: [enter, turn-end], once: true, do: [{save: dex, damage: 7d8 slashing, more: 1d8, half: true}]}]
    - {save: dex, damage: 7d8 piercing, more: 1d8, half: true}
Wind Walk: {as_2014: true}
Word of Recall: {as_2014: true}
