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
