Alarm: {as_2014: true}
Animal Friendship: {as_2014: true, only: [seen, is beast]}
Bane: {as_2014: true}
Bless: {as_2014: true}
Burning Hands: {as_2014: true}
Charm Person:
  targets: 1
  more_targets: 1
  only: [seen, is humanoid]
  do:
    - save: wis
      advantage: foe
      fail:
        - {apply: charmed, effect: {triggers: [{on: damaged, when: not ally, do: [{remove: this}]}]}}
        - {order: friendly, when: has-mine charmed}
Chromatic Orb:
  targets: 1
  do:
    - choose:
        - each: [fire, acid, cold, lightning, poison, thunder]
          do: [&orb {attack: ranged, damage: 3d8 $, more: 1d8}, {special: leap, amount: 30, do: [*orb]}]
Color Spray:
  area: cone 15
  do: [{save: con, fail: [{apply: blinded, until: source-turn-end}]}]
Command:
  targets: 1
  more_targets: 1
  only: seen
  do:
    - choose:
        - name: Halt
          do:
            - save: wis
              fail:
                - apply: command
                  until: turn-end
                  effect:
                    modifiers: &still
                      - {to: action, gives: lost, when: self own-turn}
                      - {to: action, gives: no-bonus, when: self own-turn}
                      - {to: speed, gives: none, when: self own-turn}
                    triggers: [{on: turn-start, do: [{order: halt}]}]
        - name: Approach
          do: [{save: wis, fail: [{apply: command, until: turn-end, effect: {triggers: [{on: turn-start, do: [{order: approach}]}]}}]}]
        - name: Drop
          do: [{save: wis, fail: [{apply: command, until: turn-end, effect: {modifiers: *still, triggers: [{on: turn-start, do: [{order: drop}]}]}}]}]
        - name: Flee
          do: [{save: wis, fail: [{apply: command, until: turn-end, effect: {triggers: [{on: turn-start, do: [{order: flee}]}]}}]}]
        - name: Grovel
          do: [{save: wis, fail: [{apply: command, until: turn-end, effect: {modifiers: *still, triggers: [{on: turn-start, do: [{apply: prone}]}]}}]}]
Comprehend Languages: {as_2014: true}
Create or Destroy Water: {as_2014: true}
Cure Wounds:
  targets: 1
  do: [{heal: 2d8, more: 2d8, modifier: true}]
Detect Evil and Good: {as_2014: true}
Detect Magic: {as_2014: true}
Detect Poison and Disease: {as_2014: true}
Disguise Self: {as_2014: true}
Dissonant Whispers:
  targets: 1
  only: seen
  do: [{save: wis, damage: 3d6 psychic, more: 1d6, half: true, fail: [{special: bolt}]}]
Divine Favor: {as_2014: true}
Divine Smite:
  targets: 1
  only: just-hit
  triggers:
    - on: hitting
      cost: bonus
      when: [melee, weapon]
      do: [{extra: 2d8 radiant, more: 1d8}, {extra: 1d8 radiant, when: is fiend|undead}]
  do:
    - {damage: 2d8 radiant, more: 1d8, when: [not by-attack, not is fiend|undead]}
    - {damage: 2d8+1d8 radiant, more: 1d8, when: [not by-attack, is fiend|undead]}
Ensnaring Strike:
  targets: 1
  only: just-hit
  triggers:
    - on: hitting
      cost: bonus
      when: weapon
      do:
        - &vines
          save: str
          advantage: not size-at-most medium
          success: [{remove: concentrating, to: source}]
          fail:
            - apply: restrained
              escape: athletics
              effect: {triggers: [{on: turn-start, do: [{damage: 1d6 piercing, more: 1d6}]}]}
  do: [{when: not by-attack, do: [*vines]}]
Entangle:
  area: square 20
  do:
    - area: {modifiers: [{to: terrain, gives: difficult}]}
    - {save: str, when: not myself, fail: [{apply: restrained, escape: athletics}]}
Expeditious Retreat: {as_2014: true}
Faerie Fire: {as_2014: true}
False Life:
  do: [{temp: 2d4+4, more: 5}]
Feather Fall: {as_2014: true}
Find Familiar: {as_2014: true}
Floating Disk: {as_2014: true}
Fog Cloud: {as_2014: true}
Goodberry:
  do:
    - apply: goodberry
      effect: {grants: [{name: Goodberry, time: bonus, range: touch, targets: 1, uses: 10, do: [{heal: 1}]}]}
Grease: {as_2014: true}
Guiding Bolt: {as_2014: true}
Healing Word:
  targets: 1
  only: seen
  do: [{heal: 2d4, more: 2d4, modifier: true}]
Hellish Rebuke: {as_2014: true}
Heroism:
  targets: 1
  more_targets: 1
  do:
    - apply: heroism
      effect:
        modifiers: [{to: condition, gives: immune, when: against frightened}]
        triggers: [{on: turn-start, do: [{temp: 0, modifier: true}]}]
    - remove: frightened
Hex:
  targets: 1
  only: seen
  longer: {2: 2400, 3: 4800, 5: 14400}
  do:
    - choose:
        - each: [str, dex, con, int, wis, cha]
          do:
            - &curse
              apply: hex
              kind: curse
              effect:
                modifiers: [{to: check, gives: disadvantage, when: ability $}]
                triggers: [{on: zero, do: [{apply: quarry down, to: source, quiet: true}]}]
            - apply: hexing
              to: self
              quiet: true
              effect:
                triggers: [{on: hitting, when: has-mine hex, do: [{extra: 1d6 necrotic}]}]
                grants:
                  - name: Hex
                    time: bonus
                    range: 90
                    targets: 1
                    only: [seen, self has quarry down]
                    do: [{remove: quarry down, to: self}, {remove: hex, mine: true, to: within 9999}, *curse]
Hideous Laughter: {as_2014: true, more_targets: 1, only: seen}
Hunter's Mark:
  targets: 1
  only: seen
  longer: {3: 4800, 5: 14400}
  do:
    - &mark
      apply: hunter's mark
      effect: {triggers: [{on: zero, do: [{apply: quarry down, to: source, quiet: true}]}]}
    - apply: hunter's mark
      to: self
      quiet: true
      effect:
        triggers: [{on: hitting, when: has-mine hunter's mark, do: [{extra: 1d6 force}]}]
        grants:
          - name: Hunter's Mark
            time: bonus
            range: 90
            targets: 1
            only: [seen, self has quarry down]
            do: [{remove: quarry down, to: self}, {remove: hunter's mark, mine: true, to: within 9999}, *mark]
Ice Knife:
  targets: 1
  do:
    - special: blast
      amount: 5
      do: [{attack: ranged, damage: 1d10 piercing}, {save: dex, damage: 2d6 cold, more: 1d6}]
Identify: {as_2014: true}
Illusory Script: {as_2014: true}
Inflict Wounds:
  targets: 1
  only: linked
  do: [{save: con, damage: 2d10 necrotic, more: 1d10, half: true}]
Jump: {as_2014: true}
Longstrider: {as_2014: true}
Mage Armor: {as_2014: true}
Magic Missile: {as_2014: true}
Protection from Evil and Good: {as_2014: true}
Purify Food and Drink: {as_2014: true}
Ray of Sickness:
  targets: 1
  do: [{attack: ranged, damage: 2d8 poison, more: 1d8, hit: [{apply: poisoned, until: source-turn-end}]}]
Sanctuary:
  targets: 1
  do:
    - apply: sanctuary
      ends_on: [attacks, casts, deals]
      effect:
        triggers: [{on: targeted, do: [{special: if-damaging, do: [{save: wis, to: other, fail: [{soften: all}]}]}]}]
Searing Smite:
  targets: 1
  only: just-hit
  triggers:
    - on: hitting
      cost: bonus
      when: [melee, weapon]
      do:
        - {extra: 1d6 fire, more: 1d6}
        - &alight
          apply: searing smite
          effect:
            triggers: [{on: turn-start, do: [&burn {damage: 1d6 fire, more: 1d6}, {save: con, success: [{remove: this}]}]}]
  do: [{when: not by-attack, do: [*burn, *alight]}]
Shield: {as_2014: true}
Shield of Faith: {as_2014: true}
Silent Image: {as_2014: true}
Sleep:
  area: sphere 5
  only: [not is elf, not immune exhaustion]
  do:
    - save: wis
      against: sleep
      fail:
        - apply: incapacitated
          kind: sleep
          ends_on: damaged
          escape: action
          effect:
            triggers:
              - on: turn-end
                do:
                  - {save: wis, fail: [{apply: unconscious, kind: sleep, ends_on: damaged, escape: action}]}
                  - remove: this
Speak with Animals: {as_2014: true}
Thunderwave: {as_2014: true}
Unseen Servant: {as_2014: true}
