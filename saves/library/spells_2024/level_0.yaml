Acid Splash:
  area: sphere 5
  do: [{save: dex, damage: 1d6 acid}]
Chill Touch:
  targets: 1
  do:
    - attack: melee
      damage: 1d10 necrotic
      hit: [{apply: chill touch, until: source-turn-end, effect: {modifiers: [{to: healing, gives: none}]}}]
Dancing Lights: {as_2014: true}
Druidcraft: {as_2014: true}
Eldritch Blast: {as_2014: true}
Elementalism: {no_fight: errand}
Fire Bolt: {as_2014: true}
Guidance:
  targets: 1
  do:
    - choose:
        - each: [str, dex, int, wis, cha]
          do: [{apply: guidance, effect: {modifiers: [{to: check, add: 1d4, when: ability $}]}}]
Light:
  targets: 1
  only: not foe
  do:
    - {remove: light, mine: true, to: all within 9999}
    - {apply: light, effect: {reach: 20, affects: all, modifiers: [{to: seen, gives: lit}]}}
Mage Hand: {as_2014: true}
Mending: {as_2014: true}
Message: {as_2014: true}
Minor Illusion: {as_2014: true}
Poison Spray:
  targets: 1
  do: [{attack: ranged, damage: 1d12 poison}]
Prestidigitation: {as_2014: true}
Produce Flame:
  do:
    - apply: produce flame
      effect: {grants: [{name: Produce Flame, range: 60, targets: 1, do: [{attack: ranged, damage: 1d8 fire}]}]}
Ray of Frost: {as_2014: true}
Resistance:
  targets: 1
  do:
    - choose:
        - each: [slashing, piercing, bludgeoning, acid, cold, fire, lightning, necrotic, poison, radiant, thunder]
          do:
            - apply: resistance
              effect:
                modifiers: [{to: taken, add: -1d4, when: [damage $, not self has spent resistance]}]
                triggers: [{on: would-take, when: damage $, do: [{apply: spent resistance, until: this-turn-end, quiet: true}]}]
Sacred Flame: {as_2014: true}
Shillelagh:
  do:
    - apply: shillelagh
      effect: {triggers: [{on: ends, do: [{special: unarm}]}]}
    - choose:
        - each: [force, bludgeoning]
          do:
            - special: by-tier
              do:
                - {special: arm, amount: 1d8 $, modifier: true}
                - {special: arm, amount: 1d10 $, modifier: true}
                - {special: arm, amount: 1d12 $, modifier: true}
                - {special: arm, amount: 2d6 $, modifier: true}
Shocking Grasp:
  targets: 1
  do:
    - attack: melee
      damage: 1d8 lightning
      hit: [{apply: shocking grasp, until: turn-start, effect: {modifiers: [{to: reaction, gives: no-opportunity}]}}]
Sorcerous Burst:
  targets: 1
  do:
    - choose:
        - each: [fire, acid, cold, lightning, poison, psychic, thunder]
          do: [{attack: ranged, damage: 1d8 $, hit: [{special: explode}]}]
Spare the Dying:
  range: 120
  targets: 1
  only: within-doubling 15
  do: [{fate: stable}]
Starry Wisp:
  targets: 1
  do:
    - attack: ranged
      damage: 1d8 radiant
      hit: [{apply: starry wisp, until: source-turn-end, effect: {modifiers: [{to: seen, gives: always}]}}]
Thaumaturgy: {as_2014: true}
True Strike:
  targets: 1
  do: [{special: wield, amount: 1d6 radiant}]
Vicious Mockery:
  targets: 1
  do:
    - save: wis
      damage: 1d6 psychic
      fail:
        - apply: vicious mockery
          until: turn-end
          ends_on: attacks
          effect: {modifiers: [{to: attack, gives: disadvantage}]}
