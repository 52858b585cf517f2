Alarm: {no_fight: slow}
Animal Friendship:
  targets: 1
  more_targets: 1
  only: [seen, is beast, score-at-most int 3, sees, can-hear]
  do:
    - save: wis
      fail: [{apply: charmed, effect: {triggers: [{on: damaged, when: not ally, do: [{remove: this}]}]}}]
Bane:
  targets: 3
  more_targets: 1
  only: seen
  do: [{save: cha, fail: [{apply: baned, effect: {modifiers: [{to: attack, add: -1d4}, {to: save, add: -1d4}]}}]}]
Bless:
  targets: 3
  more_targets: 1
  do: [{apply: blessed, effect: {modifiers: [{to: attack, add: 1d4}, {to: save, add: 1d4}]}}]
Burning Hands:
  area: cone 15
  do: [{save: dex, damage: 3d6 fire, more: 1d6, half: true}]
Charm Person:
  targets: 1
  more_targets: 1
  together: true
  only: [seen, is humanoid]
  do:
    - save: wis
      advantage: foe
      fail:
        - apply: charmed
          effect: {triggers: [{on: [damaged, attacked], when: not ally, do: [{remove: this}]}]}
        - {order: friendly, when: has-mine charmed}
Color Spray:
  area: cone 15
  only: not has unconscious|blinded
  do: [{special: pool, amount: 6d10, more: 2d10, do: [{apply: blinded}]}]
Command:
  targets: 1
  more_targets: 1
  together: true
  only: [seen, not is undead]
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
        - name: Other
          do: [{save: wis, fail: [{apply: command, until: turn-end, effect: {triggers: [{on: turn-start, do: [{order: obey}]}]}}]}]
Comprehend Languages: {no_fight: talk}
Create or Destroy Water: {no_fight: errand}
Cure Wounds:
  targets: 1
  only: not is undead|construct
  do: [{heal: 1d8, more: 1d8, modifier: true}]
Detect Evil and Good: {no_fight: knowledge}
Detect Magic: {no_fight: knowledge}
Detect Poison and Disease: {no_fight: knowledge}
Disguise Self: {no_fight: illusion}
Divine Favor:
  do: [{apply: divine favor, effect: {triggers: [{on: hitting, when: weapon, do: [{extra: 1d4 radiant}]}]}}]
Entangle:
  area: square 20
  do:
    - area: {modifiers: [{to: terrain, gives: difficult}]}
    - {save: str, fail: [{apply: restrained, escape: str}]}
Expeditious Retreat:
  do:
    - {apply: expeditious retreat, effect: {modifiers: [{to: dash, gives: bonus}]}}
    - {apply: head start, until: this-turn-end, quiet: true, effect: {modifiers: [{to: speed, gives: advantage}]}}
Faerie Fire:
  area: cube 20
  do:
    - save: dex
      fail:
        - apply: faerie fire
          effect: {modifiers: [{to: attacked, gives: advantage, when: sees}, {to: seen, gives: always}]}
False Life:
  do: [{temp: 1d4+4, more: 5}]
Feather Fall: {no_fight: travel}
Find Familiar: {no_fight: slow}
Floating Disk: {no_fight: errand}
Fog Cloud:
  area: sphere 20
  more_targets: 4
  do: [{area: {modifiers: [{to: seen, gives: obscured}]}}]
Goodberry:
  range: self
  rounds: 14400
  do:
    - apply: goodberry
      effect: {grants: [{name: Goodberry, range: touch, targets: 1, uses: 10, do: [{heal: 1}]}]}
Grease:
  area: square 10
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: [enter, turn-end], do: [&slip {save: dex, when: not has prone, fail: [{apply: prone}]}]}]
    - *slip
Guiding Bolt:
  targets: 1
  do:
    - attack: ranged
      damage: 4d6 radiant
      more: 1d6
      hit:
        - apply: guiding bolt
          until: source-turn-end
          ends_on: attacked
          effect: {modifiers: [{to: attacked, gives: advantage}]}
Healing Word:
  targets: 1
  only: [seen, not is undead|construct]
  do: [{heal: 1d4, more: 1d4, modifier: true}]
Hellish Rebuke:
  targets: 1
  triggers: [{on: damaged, cost: reaction, when: [foe, seen, within 60], do: []}]
  do: [{save: dex, damage: 2d10 fire, more: 1d10, half: true}]
Heroism:
  targets: 1
  more_targets: 1
  do:
    - apply: heroism
      effect:
        modifiers: [{to: condition, gives: immune, when: against frightened}]
        triggers:
          - {on: turn-start, do: [{temp: 0, modifier: true}]}
          - {on: ends, do: [{special: fade, amount: 0, modifier: true}]}
    - remove: frightened
Hideous Laughter:
  targets: 1
  only: [seen, not score-at-most int 4]
  do:
    - save: wis
      fail:
        - apply: prone
        - apply: hideous laughter
          along: incapacitated
          repeat: turn-end
          effect:
            triggers: [{on: damaged, do: [{save: wis, advantage: self has hideous laughter, success: [{remove: this}]}]}]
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
        triggers: [{on: hitting, when: [weapon, has-mine hunter's mark], do: [{extra: 1d6}]}]
        grants:
          - name: Hunter's Mark
            time: bonus
            range: 90
            targets: 1
            only: [seen, self has quarry down]
            do: [{remove: quarry down, to: self}, {remove: hunter's mark, mine: true, to: within 9999}, *mark]
Identify: {no_fight: slow}
Illusory Script: {no_fight: slow}
Inflict Wounds:
  targets: 1
  do: [{attack: melee, damage: 3d10 necrotic, more: 1d10}]
Jump: {no_fight: travel}
Longstrider:
  targets: 1
  more_targets: 1
  do: [{apply: longstrider, effect: {modifiers: [{to: speed, gives: advantage}]}}]
Mage Armor:
  targets: 1
  do: [{apply: mage armor, effect: {modifiers: [{to: ac, least: 13, plus: dex}]}}]
Magic Missile:
  darts: 3
  only: seen
  do: [{damage: 1d4+1 force}]
Protection from Evil and Good:
  targets: 1
  do:
    - apply: protection from evil and good
      effect:
        modifiers:
          - {to: attacked, gives: disadvantage, when: &kinds is aberration|celestial|elemental|fey|fiend|undead}
          - {to: condition, gives: immune, when: [*kinds, against charmed|frightened|possessed]}
          - {to: save, gives: advantage, when: [*kinds, against charmed|frightened|possessed]}
Purify Food and Drink: {no_fight: errand}
Sanctuary:
  targets: 1
  do:
    - apply: sanctuary
      ends_on: attacks
      effect:
        triggers:
          - {on: targeted, when: foe, do: [{save: wis, to: other, fail: [{soften: all}]}]}
          - {on: casts, when: at-foe, do: [{remove: this}]}
Shield:
  triggers:
    - {on: would-be-hit, cost: reaction, do: [{deflect: 5}]}
    - {on: targeted, cost: reaction, when: with Magic Missile, do: []}
  do: [{apply: shielded, until: turn-start, effect: {modifiers: [{to: ac, add: 5}]}}]
Shield of Faith:
  targets: 1
  do: [{apply: shield of faith, effect: {modifiers: [{to: ac, add: 2}]}}]
Silent Image: {no_fight: illusion}
Sleep:
  area: sphere 20
  only: [not is undead, not immune charmed, not has unconscious]
  do:
    - special: pool
      amount: 5d8
      more: 2d8
      do: [{apply: unconscious, kind: sleep, ends_on: damaged, escape: action}]
Speak with Animals: {no_fight: talk}
Thunderwave:
  area: cube 15
  do: [{save: con, damage: 2d8 thunder, more: 1d8, half: true, fail: [{move: push}]}]
Unseen Servant: {no_fight: errand}
