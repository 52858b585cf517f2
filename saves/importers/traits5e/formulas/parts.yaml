# Steps that several formulas share.

berserk:
  roll: d6
  do:
    - when: rolled 6
      do:
        - {apply: berserk, escape: cha $dc, effect: {triggers: [{on: turn-start, do: [{order: attack-nearest}]}]}}
        - {order: attack-nearest}

stiffen:
  apply: turning to stone
  when: not has turning to stone|petrified
  along: restrained
  until: turn-end
  effect: {triggers: [{on: expires, do: [{save: con, dc: $dc, fail: [{apply: petrified}]}]}]}

avert:
  on: turn-start
  when: [sees, seen, source can-act, not has petrified|surprised]
  do:
    - choose:
        - {name: Look}
        - name: Avert eyes
          do:
            - apply: averting eyes
              until: turn-start
              effect: {modifiers: [{to: attack, gives: disadvantage, when: source},
                  {to: attacked, gives: advantage, when: source}]}

mist:
  apply: in mist form
  effect:
    modifiers:
      - {to: attack, gives: none}
      - {to: spells, gives: none}
      - {to: save, gives: advantage, when: ability str|dex|con}
      - {to: taken, gives: immune, when: [not magical, not damage radiant]}

reshape:
  transform: any
  only: [humanoid, beast]
  keeps_hp: true
  keeps_mind: true

babble:
  roll: d8
  do:
    - {order: halt, when: rolled 1-4}
    - {order: wander, when: rolled 5-6}
    - {order: attack-random, when: rolled 7-8}
    - {apply: dazed, when: rolled 1-6, until: this-turn-end, effect: {modifiers: [{to: action, gives: lost}]}}

corrode:
  apply: in corroded armor
  stacks: true
  effect: {modifiers: [{to: ac, add: "-1"}, {to: ac, least: 10}]}

clinging:
  - {to: attack, gives: none, when: [self holding-at-least 1, not held]}
  - {to: attack, gives: advantage, when: held}

tree:
  {name: Animated Tree, spells: none, routines: none, multiattack: none, attacks_per_action: 1}

possess:
  save: $ability
  dc: $dc
  success: [{spare: $time}]
  fail:
    - apply: possessed
      ends_on: [zero, source-death]
      effect:
        modifiers: [{to: condition, gives: immune, when: against charmed|frightened}]
        triggers:
          - {on: turn-start, do: [{order: obey}]}
          - {on: ends, do: [{spare: $time}, {remove: possessing, to: source}]}
    - apply: possessing
      to: self
      effect:
        modifiers:
          - {to: attack, gives: none}
          - {to: attacked, gives: none}
          - {to: affected, gives: none, when: [not myself, not with turn undead|dispel evil and good]}
        triggers:
          - {on: turn-start, when: has turned, do: [{remove: this}]}
          - {on: ends, do: [{remove: possessed, mine: true, to: within 9999}]}
        grants: [{name: End Possession, time: bonus, range: self, do: [{remove: possessing}]}]

cube:
  reach: 5
  modifiers:
    - {to: attacked, gives: none, when: [self has-mine engulfed, not source]}
    - {to: affected, gives: none, when: [self has-mine engulfed, not source, not myself, not with pull free]}
  grants:
    - name: Pull Free
      targets: 1
      only: [has engulfed, not myself]
      do:
        - {apply: reached for, quiet: true}
        - {save: str, dc: $dc, as_check: true, to: self,
            success: [{remove: engulfed, to: within 30, when: has reached for}]}
        - {remove: reached for}
        - {damage: $damage, to: self}

vapour:
  apply: in mist form
  effect:
    modifiers:
      - {to: attack, gives: none}
      - {to: spells, gives: none}
      - {to: taken, gives: resist, when: not self in sunlight}

mouthful:
  apply: with a mouthful
  to: self
  quiet: true
  effect: {modifiers: [{to: attack, gives: none, when: [with $word, self swallowed-at-least 1]}]}
