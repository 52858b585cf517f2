Animate Dead: {no_fight: slow}
Beacon of Hope:
  targets: 99
  do:
    - apply: beacon of hope
      effect:
        modifiers:
          - {to: save, gives: advantage, when: ability wis}
          - {to: death-save, gives: advantage}
          - {to: healing, gives: most}
Bestow Curse:
  targets: 1
  longer: {4: 100, 5: 4800, 7: 14400}
  concentration_below: 5
  do:
    - save: wis
      fail:
        - choose:
            - name: Attacks
              do: [{apply: bestow curse, kind: curse, effect: {modifiers: [{to: attack, gives: disadvantage, when: source}]}}]
            - name: Actions
              do:
                - apply: bestow curse
                  kind: curse
                  effect:
                    triggers:
                      - on: turn-start
                        do: [{save: wis, fail: [{apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}]}]
            - name: necrotic
              do:
                - {apply: bestow curse, kind: curse, effect: {triggers: [{on: damaged, when: [source, spell, not melee, not ranged], once: true, do: [{damage: 1d8 necrotic}]}]}}
                - apply: bestow curse
                  to: self
                  quiet: true
                  effect: {triggers: [{on: hitting, when: has-mine bestow curse, do: [{extra: 1d8 necrotic}]}]}
            - name: str
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability str}, {to: save, gives: disadvantage, when: ability str}]}
            - name: dex
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability dex}, {to: save, gives: disadvantage, when: ability dex}]}
            - name: con
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability con}, {to: save, gives: disadvantage, when: ability con}]}
            - name: int
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability int}, {to: save, gives: disadvantage, when: ability int}]}
            - name: wis
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability wis}, {to: save, gives: disadvantage, when: ability wis}]}
            - name: cha
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability cha}, {to: save, gives: disadvantage, when: ability cha}]}
Blink:
  do:
    - apply: blink
      effect: {triggers: [{on: turn-end, do: [{roll: d20, do: [{apply: ethereal, when: rolled 11-20, until: turn-start}]}]}]}
Call Lightning:
  area: sphere 5
  do:
    - apply: call lightning
      to: self
      effect:
        grants:
          - {name: Call Lightning, range: 120, area: sphere 5, do: [&bolt {save: dex, damage: 3d10 lightning, more: 1d10, half: true}]}
    - *bolt
Clairvoyance: {no_fight: slow}
Conjure Animals:
  do: [{special: conjure, amount: 1, more: 1, every: 2}, {summon: any}, {special: summon-limit, dc: 2, amount: 2, more: 2, every: 2}]
Counterspell:
  triggers: [{on: sees-cast, cost: reaction, when: [seen, within 60], do: [{special: counterspell}]}]
Create Food and Water: {no_fight: errand}
Daylight:
  area: sphere 60
  do: [{area: {modifiers: [{to: seen, gives: lit}]}}, {remove: darkness}]
Dispel Magic:
  targets: 1
  do: [{special: dispel}]
Fear:
  area: cone 30
  do:
    - save: wis
      fail:
        - apply: frightened
          effect:
            triggers:
              - {on: turn-start, do: [{order: flee}]}
              - {on: turn-end, do: [{special: if-out-of-sight, do: [{save: wis, success: [{remove: this}]}]}]}
        - {order: drop, when: has-mine frightened}
Fireball:
  area: sphere 20
  do: [{save: dex, damage: 8d6 fire, more: 1d6, half: true}]
Fly:
  targets: 1
  more_targets: 1
  do: [{apply: fly, effect: {modifiers: [{to: speed, gives: advantage}, {to: terrain, gives: free}]}}]
Gaseous Form:
  targets: 1
  only: not foe
  do:
    - apply: gaseous form
      ends_on: zero
      effect:
        modifiers:
          - {to: speed, gives: disadvantage}
          - {to: taken, gives: resist, when: not magical}
          - {to: save, gives: advantage, when: ability str|dex|con}
          - {to: attack, gives: none}
          - {to: spells, gives: none}
Glyph of Warding: {no_fight: slow}
Haste:
  targets: 1
  only: seen
  do:
    - apply: hasted
      effect:
        modifiers: [{to: ac, add: 2}, {to: save, gives: advantage, when: ability dex}, {to: action, gives: extra}]
        triggers:
          - on: ends
            do: [{apply: lethargic, until: turn-end, effect: {modifiers: [{to: speed, gives: none}, {to: action, gives: lost}]}}]
Hypnotic Pattern:
  area: cube 30
  only: not has blinded
  do:
    - save: wis
      fail:
        - apply: charmed
          along: incapacitated
          ends_on: damaged
          escape: action
          effect: {modifiers: [{to: speed, gives: none}]}
Lightning Bolt:
  area: line 100
  do: [{save: dex, damage: 8d6 lightning, more: 1d6, half: true}]
Magic Circle: {no_fight: slow}
Major Image: {no_fight: illusion}
Mass Healing Word:
  targets: 6
  only: [seen, not is undead|construct]
  do: [{heal: 1d4, more: 1d4, modifier: true}]
Meld Into Stone: {no_fight: travel}
Nondetection: {no_fight: knowledge}
Phantom Steed: {no_fight: slow}
Plant Growth:
  area: circle 100
  do: [{area: {modifiers: [{to: terrain, gives: difficult}, {to: speed, gives: disadvantage}]}, lasts: always}]
Protection From Energy:
  targets: 1
  do:
    - choose:
        - {name: fire, do: [{apply: protection from energy, effect: {modifiers: [{to: taken, gives: resist, when: damage fire}]}}]}
        - {name: acid, do: [{apply: protection from energy, effect: {modifiers: [{to: taken, gives: resist, when: damage acid}]}}]}
        - {name: cold, do: [{apply: protection from energy, effect: {modifiers: [{to: taken, gives: resist, when: damage cold}]}}]}
        - {name: lightning, do: [{apply: protection from energy, effect: {modifiers: [{to: taken, gives: resist, when: damage lightning}]}}]}
        - {name: thunder, do: [{apply: protection from energy, effect: {modifiers: [{to: taken, gives: resist, when: damage thunder}]}}]}
Remove Curse:
  targets: 1
  do: [{remove: curse}]
Revivify:
  targets: 1
  only: dead
  do: [{fate: revive}]
Sending: {no_fight: talk}
Sleet Storm:
  area: cylinder 40
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}, {to: terrain, gives: difficult}]
        triggers:
          - on: [turn-start, enter]
            once: true
            do:
              - {save: dex, when: not has prone, fail: [{apply: prone}]}
              - {save: con, when: has concentrating, fail: [{remove: concentrating}]}
Slow:
  targets: 6
  together: true
  do:
    - save: wis
      fail:
        - apply: slowed
          repeat: turn-end
          effect:
            modifiers:
              - {to: ac, add: -2}
              - {to: save, add: -2, when: ability dex}
              - {to: reaction, gives: none}
              - {to: action, gives: either}
              - {to: attacks, set: 1}
            triggers: [{on: casting, do: [{special: delay}]}]
Speak with Dead: {no_fight: talk}
Speak with Plants: {no_fight: talk}
Spirit Guardians:
  area: sphere 15
  do:
    - choose:
        - name: radiant
          do:
            - follows: true
              spares: true
              area:
                modifiers: [{to: speed, gives: disadvantage}]
                triggers: [{on: [turn-start, enter], once: true, do: [{save: wis, damage: 3d8 radiant, more: 1d8, half: true}]}]
        - name: necrotic
          do:
            - follows: true
              spares: true
              area:
                modifiers: [{to: speed, gives: disadvantage}]
                triggers: [{on: [turn-start, enter], once: true, do: [{save: wis, damage: 3d8 necrotic, more: 1d8, half: true}]}]
Stinking Cloud:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}]
        triggers:
          - on: turn-start
            do:
              - save: con
                when: [not immune poison, not is undead|construct]
                against: poison
                fail: [{apply: retching, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}]
Tiny Hut: {no_fight: slow}
Tongues: {no_fight: talk}
Vampiric Touch:
  range: touch
  targets: 1
  do:
    - apply: vampiric touch
      to: self
      effect:
        grants:
          - name: Vampiric Touch
            range: touch
            targets: 1
            do: [&touch {attack: melee, damage: 3d6 necrotic, more: 1d6, hit: [{heal: half dealt, to: self}]}]
    - *touch
Water Breathing: {no_fight: travel}
Water Walk: {no_fight: travel}
Wind Wall:
  left_out: Zones have no sides, so the arrows and the fliers that the wall stops are not known.
  area: line 50
  do: [{apply: wind wall, to: self}, {save: str, damage: 3d8 bludgeoning, half: true}]
