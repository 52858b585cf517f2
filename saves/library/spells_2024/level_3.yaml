Animate Dead: {as_2014: true}
Beacon of Hope: {as_2014: true}
Bestow Curse:
  targets: 1
  longer: {4: 100, 5: 4800, 7: 14400, 9: 0}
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
                        do:
                          - save: wis
                            fail:
                              - {apply: dodging, until: turn-start}
                              - {apply: idle, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}
            - name: necrotic
              do:
                - {apply: bestow curse, kind: curse, effect: {triggers: [{on: damaged, when: [source, spell, not melee, not ranged], once: true, do: [{damage: 1d8 necrotic}]}]}}
                - apply: bestow curse
                  to: self
                  quiet: true
                  effect: {triggers: [{on: hitting, when: has-mine bestow curse, do: [{extra: 1d8 necrotic}]}]}
            - each: [str, dex, con, int, wis, cha]
              do:
                - apply: bestow curse
                  kind: curse
                  effect: {modifiers: [{to: check, gives: disadvantage, when: ability $}, {to: save, gives: disadvantage, when: ability $}]}
Blink:
  do:
    - apply: blink
      effect: {triggers: [{on: turn-end, do: [{roll: d6, do: [{apply: ethereal, when: rolled 4-6, until: turn-start}]}]}]}
Call Lightning: {as_2014: true}
Clairvoyance: {as_2014: true}
Conjure Animals:
  area: sphere 10
  do:
    - area:
        modifiers: [{to: save, gives: advantage, when: [ability str, self source]}]
        triggers: [{on: [enter, turn-end], once: true, do: [&maul {save: dex, when: foe, damage: 3d10 slashing, more: 1d10}]}]
    - apply: steering
      to: self
      quiet: true
      effect:
        grants:
          - name: Conjure Animals
            time: free
            range: 60
            targets: 2
            together: true
            only: not self has steered
            do: [{move: swap}, &moved {apply: steered, to: self, until: this-turn-end, quiet: true}, &sweep {special: sweep, do: [*maul]}]
    - *moved
    - *sweep
Counterspell:
  triggers: [{on: sees-cast, cost: reaction, when: [seen, within 60], do: [{save: con, fail: [{special: interrupt}]}]}]
Create Food and Water: {as_2014: true}
Daylight:
  area: sphere 60
  do: [{area: {modifiers: [{to: seen, gives: sunlit}]}}, {remove: darkness}]
Dispel Magic: {as_2014: true}
Fear: {as_2014: true}
Fireball: {as_2014: true}
Fly: {as_2014: true}
Gaseous Form:
  targets: 1
  more_targets: 1
  only: not foe
  do:
    - apply: gaseous form
      ends_on: zero
      effect:
        modifiers:
          - {to: speed, gives: disadvantage}
          - {to: taken, gives: resist, when: damage bludgeoning|piercing|slashing}
          - {to: save, gives: advantage, when: ability str|dex|con}
          - {to: condition, gives: immune, when: against prone}
          - {to: attack, gives: none}
          - {to: spells, gives: none}
        grants: [{name: Take Shape, range: self, do: [{remove: this}]}]
    - remove: prone
Glyph of Warding: {as_2014: true}
Haste:
  targets: 1
  only: seen
  do:
    - apply: hasted
      effect:
        modifiers: [{to: ac, add: 2}, {to: save, gives: advantage, when: ability dex}, {to: action, gives: extra}]
        triggers:
          - on: ends
            do: [{apply: lethargic, along: incapacitated, until: turn-end, effect: {modifiers: [{to: speed, gives: none}]}}]
Hypnotic Pattern: {as_2014: true}
Lightning Bolt: {as_2014: true}
Magic Circle: {as_2014: true}
Major Image: {as_2014: true}
Mass Healing Word:
  targets: 6
  only: seen
  do: [{heal: 2d4, more: 1d4, modifier: true}]
Meld into Stone: {as_2014: true}
Nondetection: {as_2014: true}
Phantom Steed: {as_2014: true}
Plant Growth: {as_2014: true}
Protection from Energy: {as_2014: true}
Remove Curse: {as_2014: true}
Revivify: {as_2014: true}
Sending: {as_2014: true}
Sleet Storm:
  area: cylinder 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}, {to: terrain, gives: difficult}]
        triggers: [{on: [turn-start, enter], once: true, do: [{save: dex, fail: [{apply: prone}, {remove: concentrating}]}]}]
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
            triggers: [{on: casting, do: [{special: falter, amount: 25}]}]
Speak with Dead: {as_2014: true}
Speak with Plants: {as_2014: true}
Spirit Guardians:
  area: sphere 15
  do:
    - choose:
        - each: [radiant, necrotic]
          do:
            - follows: true
              spares: true
              area:
                modifiers: [{to: speed, gives: disadvantage}]
                triggers:
                  - {on: [enter, turn-end], once: true, do: [&sear {save: wis, when: foe, damage: 3d8 $, more: 1d8, half: true}]}
            - {apply: steering, to: self, quiet: true, effect: {triggers: [{on: engages, do: [{special: sweep, to: other, do: [*sear]}]}]}}
            - {special: sweep, do: [*sear]}
Stinking Cloud:
  area: sphere 20
  do:
    - area:
        modifiers: [{to: seen, gives: obscured}]
        triggers:
          - on: turn-start
            do:
              - save: con
                fail:
                  - apply: poisoned
                    until: this-turn-end
                    effect: {modifiers: [{to: action, gives: lost}, {to: action, gives: no-bonus}]}
Tiny Hut: {as_2014: true}
Tongues: {as_2014: true}
Vampiric Touch: {as_2014: true}
Water Breathing: {as_2014: true}
Water Walk: {as_2014: true}
Wind Wall:
  as_2014: true
  do: [{apply: wind wall, to: self}, {save: str, damage: 4d8 bludgeoning, half: true}]
