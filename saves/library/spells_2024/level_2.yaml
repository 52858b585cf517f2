Acid Arrow: {as_2014: true}
Aid: {as_2014: true}
Alter Self:
  do:
    - apply: alter self
      effect:
        triggers: [{on: ends, do: [{special: unarm}]}]
        grants:
          - name: Alter Self
            range: self
            do:
              - &growth
                choose:
                  - {name: Claws, do: [{special: arm, amount: 1d6 slashing, modifier: true}]}
                  - {name: Fangs, do: [{special: arm, amount: 1d6 piercing, modifier: true}]}
                  - {name: Horns, do: [{special: arm, amount: 1d6 piercing, modifier: true}]}
                  - {name: Hooves, do: [{special: arm, amount: 1d6 bludgeoning, modifier: true}]}
                  - {name: Other, do: [{special: unarm}]}
    - *growth
Animal Messenger: {as_2014: true}
Arcane Lock: {as_2014: true}
Arcanist's Magic Aura: {as_2014: true}
Augury: {as_2014: true}
Barkskin:
  targets: 1
  do: [{apply: barkskin, effect: {modifiers: [{to: ac, least: 17}]}}]
Blindness/Deafness: {as_2014: true}
Blur: {as_2014: true}
Calm Emotions:
  as_2014: true
  do:
    - choose:
        - name: Indifference
          do:
            - save: cha
              fail: [{apply: calm emotions, ends_on: damaged, effect: {triggers: [{on: turn-start, do: [{order: indifferent}]}]}}]
        - name: Suppression
          do:
            - save: cha
              when: foe
              fail: &calm
                - apply: calm emotions
                  effect:
                    modifiers: [{to: condition, gives: immune, when: against charmed|frightened}]
                    triggers: [{on: ends, do: [{special: resume}]}]
                - special: suppress
            - {when: not foe, do: *calm}
Continual Flame: {as_2014: true}
Darkness: {as_2014: true}
Darkvision: {as_2014: true}
Detect Thoughts: {as_2014: true}
Dragon's Breath:
  targets: 1
  only: not foe
  do:
    - choose:
        - each: [fire, acid, cold, lightning, poison]
          do:
            - apply: dragon's breath
              effect:
                grants: [{name: Dragon's Breath, range: self, area: cone 15, do: [{save: dex, damage: 3d6 $, more: 1d6, half: true}]}]
Enhance Ability:
  targets: 1
  more_targets: 1
  do:
    - choose:
        - each: [str, int, wis, cha]
          do: [{apply: enhance ability, effect: {modifiers: [{to: check, gives: advantage, when: ability $}]}}]
        - name: dex
          do:
            - apply: enhance ability
              effect: {modifiers: [{to: check, gives: advantage, when: ability dex}, {to: initiative, gives: advantage}]}
Enlarge/Reduce: {as_2014: true}
Enthrall: {as_2014: true}
Find Steed:
  left_out: Riding is not played, nor the healing that the steed shares with its rider.
  do: [{special: steed}]
Find Traps: {as_2014: true}
Flame Blade:
  do:
    - apply: flame blade
      effect:
        grants: [{name: Flame Blade, range: touch, targets: 1, do: [{attack: melee, damage: 3d6 fire, more: 1d6, modifier: true}]}]
Flaming Sphere: {as_2014: true}
Gentle Repose: {as_2014: true}
Gust of Wind:
  area: line 60
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: turn-end, do: [&gust {save: str, fail: [{move: push, feet: 15}]}]}]
    - &blow {remove: [fog cloud, stinking cloud, cloudkill, incendiary cloud]}
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Gust of Wind, time: bonus, range: self, area: line 60, do: [{move: swap}, *blow]}]}
    - *gust
Heat Metal: {as_2014: true}
Hold Person: {as_2014: true, together: false}
Invisibility:
  targets: 1
  more_targets: 1
  do: [{apply: invisible, ends_on: [attacks, casts, deals]}]
Knock: {as_2014: true}
Lesser Restoration:
  targets: 1
  do: [{remove: [paralyzed, blinded, poisoned, deafened], one: true}]
Levitate: {as_2014: true}
Locate Animals or Plants: {as_2014: true}
Locate Object: {as_2014: true}
Magic Mouth: {as_2014: true}
Magic Weapon:
  targets: 1
  do:
    - {remove: magic weapon, mine: true, to: all within 9999}
    - apply: magic weapon
      when: not slot-at-least 3
      effect:
        modifiers: [&magic {to: attack, gives: magic, when: weapon}, {to: attack, add: 1, when: weapon}, {to: damage, add: 1, when: weapon}]
    - apply: magic weapon
      when: [slot-at-least 3, not slot-at-least 6]
      effect: {modifiers: [*magic, {to: attack, add: 2, when: weapon}, {to: damage, add: 2, when: weapon}]}
    - apply: magic weapon
      when: slot-at-least 6
      effect: {modifiers: [*magic, {to: attack, add: 3, when: weapon}, {to: damage, add: 3, when: weapon}]}
Mind Spike:
  targets: 1
  only: seen
  do:
    - save: wis
      damage: 3d8 psychic
      more: 1d8
      half: true
      fail: [{apply: mind spike, effect: {modifiers: [{to: seen, gives: always, when: source}]}}]
Mirror Image:
  do: [{special: duplicates, amount: 3, dc: 3}]
Misty Step: {as_2014: true}
Moonbeam:
  area: cylinder 5
  do:
    - area:
        triggers:
          - on: [enter, turn-end]
            once: true
            do: [&glare {save: con, damage: 2d10 radiant, more: 1d10, half: true, fail: [{special: revert}]}]
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Moonbeam, range: 120, area: cylinder 5, do: [{move: swap}, &sweep {special: sweep, do: [*glare]}]}]}
    - *sweep
Pass without Trace: {as_2014: true}
Phantasmal Force:
  targets: 1
  only: seen
  do:
    - choose:
        - name: Harmful
          do:
            - save: int
              fail:
                - apply: phantasmal force
                  escape: int
                  effect: {triggers: [{on: source-turn-end, do: [{damage: 2d8 psychic}]}]}
        - {name: Harmless, do: [{save: int, fail: [{apply: phantasmal force, escape: int}]}]}
Prayer of Healing:
  no_fight: slow
  targets: 5
  do: [{heal: 2d8, more: 1d8}]
Protection from Poison: {as_2014: true}
Ray of Enfeeblement:
  targets: 1
  do:
    - save: con
      fail:
        - apply: ray of enfeeblement
          repeat: turn-end
          effect:
            modifiers:
              - {to: damage, add: -1d8}
              - {to: attack, gives: disadvantage, when: strength-based}
              - {to: check, gives: disadvantage, when: ability str}
              - {to: save, gives: disadvantage, when: ability str}
              - {to: other-damage, add: -1d8}
      success:
        - apply: ray of enfeeblement
          until: source-turn-start
          ends_on: attacks
          effect: {modifiers: [{to: attack, gives: disadvantage}]}
Rope Trick: {as_2014: true}
Scorching Ray: {as_2014: true}
See Invisibility: {as_2014: true}
Shatter:
  area: sphere 10
  do: [{save: con, damage: 3d8 thunder, more: 1d8, half: true, disadvantage: is construct}]
Shining Smite:
  targets: 1
  only: just-hit
  triggers:
    - on: hitting
      cost: bonus
      when: [melee, weapon]
      do:
        - {extra: 2d6 radiant, more: 1d6}
        - &shine {apply: shining smite, effect: {modifiers: [{to: attacked, gives: advantage}, {to: seen, gives: always}]}}
  do: [{when: not by-attack, do: [{damage: 2d6 radiant, more: 1d6}, *shine]}]
Silence: {as_2014: true}
Spider Climb: {as_2014: true}
Spike Growth: {as_2014: true}
Spiritual Weapon:
  targets: 1
  do:
    - apply: spiritual weapon
      to: self
      effect:
        grants:
          - name: Spiritual Weapon
            time: bonus
            range: 60
            targets: 1
            do: [&strike {attack: melee, damage: 1d8 force, more: 1d8, modifier: true}]
    - *strike
Suggestion:
  targets: 1
  only: [seen, can-hear]
  do:
    - save: wis
      fail:
        - apply: charmed
          effect: {triggers: [{on: turn-start, do: [{order: obey}]}, {on: damaged, when: not ally, do: [{remove: this}]}]}
Warding Bond: {as_2014: true}
Web: {as_2014: true}
Zone of Truth: {as_2014: true}
