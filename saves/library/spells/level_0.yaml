Acid Splash:
  targets: 2
  together: true
  do: [{save: dex, damage: 1d6 acid}]
Chill Touch:
  targets: 1
  do:
    - attack: ranged
      damage: 1d8 necrotic
      hit:
        - {apply: chill touch, until: source-turn-start, effect: {modifiers: [{to: healing, gives: none}]}}
        - apply: daunted
          when: is undead
          until: source-turn-end
          effect: {modifiers: [{to: attack, gives: disadvantage, when: source}]}
Dancing Lights:
  targets: 4
  do:
    - area: {modifiers: [{to: seen, gives: lit}]}
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Dancing Lights, time: bonus, range: 120, targets: 4, do: [{move: swap}]}]}
Druidcraft: {no_fight: errand}
Eldritch Blast:
  darts: 1
  do: [{attack: ranged, damage: 1d10 force}]
Fire Bolt:
  targets: 1
  do: [{attack: ranged, damage: 1d10 fire}]
Guidance:
  targets: 1
  do:
    - apply: guidance
      effect: {modifiers: [{to: check, add: 1d4}], triggers: [{on: checks, do: [{remove: concentrating, to: source}]}]}
Light:
  targets: 1
  do:
    - {save: dex, when: foe, fail: [&lit {apply: light, effect: {reach: 20, affects: all, modifiers: [{to: seen, gives: lit}]}}]}
    - {when: not foe, do: [*lit]}
Mage Hand: {no_fight: errand}
Mending: {no_fight: slow}
Message: {no_fight: talk}
Minor Illusion: {no_fight: illusion}
Poison Spray:
  targets: 1
  only: seen
  do: [{save: con, damage: 1d12 poison}]
Prestidigitation: {no_fight: errand}
Produce Flame:
  range: 30
  targets: 1
  do: [{attack: ranged, damage: 1d8 fire}]
Ray of Frost:
  targets: 1
  do:
    - attack: ranged
      damage: 1d8 cold
      hit: [{apply: ray of frost, until: source-turn-start, effect: {modifiers: [{to: speed, gives: disadvantage}]}}]
Resistance:
  targets: 1
  do:
    - apply: resistance
      effect:
        triggers:
          - on: saving
            asks: true
            do:
              - apply: resistance
                effect: {modifiers: [{to: save, add: 1d4}], triggers: [{on: saves, do: [{remove: concentrating, to: source}]}]}
Sacred Flame:
  targets: 1
  only: seen
  do: [{save: dex, damage: 1d8 radiant, ignores_cover: true}]
Shillelagh:
  range: self
  do:
    - apply: shillelagh
      effect: {modifiers: [{to: attack, gives: magic, when: with Shillelagh}], triggers: [{on: ends, do: [{special: unarm}]}]}
    - {special: arm, amount: 1d8 bludgeoning, modifier: true}
Shocking Grasp:
  targets: 1
  do:
    - attack: melee
      damage: 1d8 lightning
      advantage: wears-metal
      hit: [{apply: shocking grasp, until: turn-start, effect: {modifiers: [{to: reaction, gives: none}]}}]
Spare the Dying:
  targets: 1
  only: not is undead|construct
  do: [{fate: stable}]
Thaumaturgy: {no_fight: errand}
True Strike:
  targets: 1
  rounds: 2
  do:
    - apply: true strike
      effect:
        triggers:
          - on: source-turn-start
            do:
              - apply: true strike
                effect:
                  modifiers: [{to: attacked, gives: advantage, when: source}]
                  triggers:
                    - {on: attacked, when: source, do: [{remove: concentrating, to: source}]}
                    - {on: source-turn-end, do: [{remove: concentrating, to: source}]}
Vicious Mockery:
  targets: 1
  only: [seen, can-hear]
  do:
    - save: wis
      damage: 1d4 psychic
      fail:
        - apply: vicious mockery
          until: turn-end
          ends_on: attacks
          effect: {modifiers: [{to: attack, gives: disadvantage}]}
