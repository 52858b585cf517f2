Acid Arrow:
  targets: 1
  do:
    - attack: ranged
      damage: 4d4 acid
      more: 1d4
      half: true
      hit:
        - apply: acid arrow
          effect: {triggers: [{on: turn-end, do: [{damage: 2d4 acid, more: 1d4}, {remove: this}]}]}
Aid:
  targets: 3
  do: [{apply: aid, max_hp: 5, more_max_hp: 5}]
Alter Self:
  do:
    - {apply: alter self, effect: {triggers: [{on: ends, do: [{special: unarm}]}]}}
    - choose:
        - {name: Claws, do: [{special: arm, amount: 1d6 slashing}]}
        - {name: Fangs, do: [{special: arm, amount: 1d6 piercing}]}
        - {name: Horns, do: [{special: arm, amount: 1d6 bludgeoning}]}
        - {name: Other}
Animal Messenger: {no_fight: talk}
Arcane Lock: {no_fight: errand}
Arcanist's Magic Aura: {no_fight: illusion}
Augury: {no_fight: slow}
Barkskin:
  targets: 1
  do: [{apply: barkskin, effect: {modifiers: [{to: ac, least: 16}]}}]
Blindness/Deafness:
  targets: 1
  more_targets: 1
  only: seen
  do:
    - choose:
        - {name: blinded, do: [{save: con, fail: [{apply: blinded, repeat: turn-end}]}]}
        - {name: deafened, do: [{save: con, fail: [{apply: deafened, repeat: turn-end}]}]}
Blur:
  do: [{apply: blur, effect: {modifiers: [{to: attacked, gives: disadvantage, when: not senses blindsight|truesight}]}}]
Branding Smite:
  do:
    - apply: branding smite
      effect:
        triggers:
          - on: hitting
            when: weapon
            do:
              - {extra: 2d6 radiant, more: 1d6}
              - {apply: branded, effect: {modifiers: [{to: seen, gives: always}]}}
              - remove: this
Calm Emotions:
  area: sphere 20
  only: is humanoid
  do:
    - choose:
        - name: Indifference
          do:
            - save: cha
              fail:
                - apply: calm emotions
                  ends_on: [attacked, damaged]
                  effect: {triggers: [{on: turn-start, do: [{order: indifferent}]}]}
        - name: Suppression
          do:
            - save: cha
              when: foe
              fail: &calm
                - apply: calm emotions
                  effect:
                    triggers: [{on: [turn-start, any-turn-end], do: [{special: suppress}]}, {on: ends, do: [{special: resume}]}]
                - special: suppress
            - {when: not foe, do: *calm}
Continual Flame: {no_fight: errand}
Darkness:
  area: sphere 15
  do: [{area: {modifiers: [{to: seen, gives: dark}]}}, {remove: [light, dancing lights]}]
Darkvision:
  targets: 1
  do: [{apply: darkvision, effect: {modifiers: [{to: sight, gives: darkvision}]}}]
Detect Thoughts: {no_fight: knowledge}
Enhance Ability:
  targets: 1
  more_targets: 1
  do:
    - choose:
        - {name: str, do: [{apply: enhance ability, effect: {modifiers: [{to: check, gives: advantage, when: ability str}]}}]}
        - name: dex
          do:
            - apply: enhance ability
              effect: {modifiers: [{to: check, gives: advantage, when: ability dex}, {to: initiative, gives: advantage}]}
        - name: con
          do:
            - apply: enhance ability
              effect:
                modifiers: [{to: check, gives: advantage, when: ability con}]
                triggers: [{on: ends, do: [{special: fade, amount: 12}]}]
            - temp: 2d6
        - {name: int, do: [{apply: enhance ability, effect: {modifiers: [{to: check, gives: advantage, when: ability int}]}}]}
        - {name: wis, do: [{apply: enhance ability, effect: {modifiers: [{to: check, gives: advantage, when: ability wis}]}}]}
        - {name: cha, do: [{apply: enhance ability, effect: {modifiers: [{to: check, gives: advantage, when: ability cha}]}}]}
Enlarge/Reduce:
  targets: 1
  only: seen
  do:
    - choose:
        - name: Enlarge
          do:
            - save: con
              when: foe
              fail: &enlarge
                - apply: enlarged
                  effect:
                    modifiers:
                      - {to: check, gives: advantage, when: ability str}
                      - {to: save, gives: advantage, when: ability str}
                      - {to: damage, add: 1d4, when: weapon}
                    triggers: [{on: ends, do: [{special: resize, amount: -1}]}]
                - {special: resize, amount: 1}
            - {when: not foe, do: *enlarge}
        - name: Reduce
          do:
            - save: con
              when: foe
              fail: &reduce
                - apply: reduced
                  effect:
                    modifiers:
                      - {to: check, gives: disadvantage, when: ability str}
                      - {to: save, gives: disadvantage, when: ability str}
                      - {to: damage, add: -1d4, when: weapon}
                    triggers: [{on: ends, do: [{special: resize, amount: 1}]}]
                - {special: resize, amount: -1}
            - {when: not foe, do: *reduce}
Enthrall: {no_fight: talk}
Find Steed: {no_fight: slow}
Find Traps: {no_fight: knowledge}
Flame Blade:
  do:
    - apply: flame blade
      effect:
        grants: [{name: Flame Blade, range: touch, targets: 1, do: [{attack: melee, damage: 3d6 fire, more: 1d6, every: 2}]}]
Flaming Sphere:
  area: sphere 5
  do:
    - area: {triggers: [{on: turn-end, do: [&burn {save: dex, damage: 2d6 fire, more: 1d6, half: true}]}]}
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Flaming Sphere, time: bonus, range: 60, targets: 1, do: [{move: swap}, *burn]}]}
Gentle Repose: {no_fight: errand}
Gust of Wind:
  area: line 60
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: turn-start, do: [{save: str, fail: [{move: push, feet: 15}]}]}]
    - &blow {remove: [fog cloud, stinking cloud, cloudkill, incendiary cloud]}
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Gust of Wind, time: bonus, range: self, area: line 60, do: [{move: swap}, *blow]}]}
Heat Metal:
  targets: 1
  only: seen
  do:
    - choose:
        - name: Armor
          do:
            - &burn {damage: 2d8 fire, more: 1d8}
            - &pain
              apply: heat metal
              until: source-turn-start
              effect: {modifiers: [{to: attack, gives: disadvantage}, {to: check, gives: disadvantage}]}
            - {apply: hot metal, quiet: true}
            - apply: heat metal
              to: self
              quiet: true
              effect: {grants: [{name: Heat Metal, time: bonus, targets: 1, only: has-mine hot metal, do: [*burn, *pain]}]}
        - name: Weapon
          do:
            - *burn
            - {apply: hot metal, quiet: true}
            - &grip {save: con, fail: [{order: drop}], success: [*pain]}
            - apply: heat metal
              to: self
              quiet: true
              effect: {grants: [{name: Heat Metal, time: bonus, targets: 1, only: has-mine hot metal, do: [*burn, *grip]}]}
Hold Person:
  targets: 1
  more_targets: 1
  together: true
  only: [seen, is humanoid]
  do: [{save: wis, fail: [{apply: paralyzed, repeat: turn-end}]}]
Invisibility:
  targets: 1
  more_targets: 1
  do: [{apply: invisible, ends_on: [attacks, casts]}]
Knock: {no_fight: errand}
Lesser Restoration:
  targets: 1
  do: [{remove: [paralyzed, blinded, poisoned, deafened, disease], one: true}]
Levitate:
  targets: 1
  only: [seen, size-at-most medium]
  do:
    - save: con
      when: foe
      fail: &rise
        - {move: push, feet: 20}
        - apply: levitate
          effect:
            modifiers:
              - {to: speed, gives: none}
              - {to: attack, gives: none, when: melee}
              - {to: attacked, gives: none, when: melee}
    - {when: not foe, do: *rise}
Locate Animals or Plants: {no_fight: knowledge}
Locate Object: {no_fight: knowledge}
Magic Mouth: {no_fight: slow}
Magic Weapon:
  targets: 1
  do:
    - apply: magic weapon
      when: not slot-at-least 4
      effect:
        modifiers: [&magic {to: attack, gives: magic, when: weapon}, {to: attack, add: 1, when: weapon}, {to: damage, add: 1, when: weapon}]
    - apply: magic weapon
      when: [slot-at-least 4, not slot-at-least 6]
      effect: {modifiers: [*magic, {to: attack, add: 2, when: weapon}, {to: damage, add: 2, when: weapon}]}
    - apply: magic weapon
      when: slot-at-least 6
      effect: {modifiers: [*magic, {to: attack, add: 3, when: weapon}, {to: damage, add: 3, when: weapon}]}
Mirror Image:
  do: [{special: duplicates, amount: 3}]
Misty Step:
  do: [{move: teleport, feet: 30}]
Moonbeam:
  area: cylinder 5
  do:
    - area:
        triggers:
          - on: [turn-start, enter]
            once: true
            do:
              - save: con
                damage: 2d10 radiant
                more: 1d10
                half: true
                disadvantage: is shapechanger
                fail: [{special: revert, when: is shapechanger}]
    - apply: steering
      to: self
      quiet: true
      effect: {grants: [{name: Moonbeam, range: 120, area: cylinder 5, do: [{move: swap}]}]}
Pass Without Trace: {no_fight: travel}
Prayer of Healing:
  no_fight: slow
  targets: 6
  only: not is undead|construct
  do: [{heal: 2d8, more: 1d8, modifier: true}]
Protection from Poison:
  targets: 1
  do:
    - {remove: poisoned, one: true}
    - apply: protection from poison
      effect:
        modifiers: [{to: save, gives: advantage, when: against poisoned}, {to: taken, gives: resist, when: damage poison}]
Ray of Enfeeblement:
  targets: 1
  do:
    - attack: ranged
      hit:
        - apply: ray of enfeeblement
          effect:
            modifiers: [{to: damage, gives: half, when: [weapon, strength-based]}]
            triggers: [{on: turn-end, do: [{save: con, success: [{remove: this}]}]}]
Rope Trick: {no_fight: travel}
Scorching Ray:
  darts: 3
  do: [{attack: ranged, damage: 2d6 fire}]
See Invisibility:
  do: [{apply: see invisibility, effect: {modifiers: [{to: sight, gives: see-invisible}]}}]
Shatter:
  area: sphere 10
  do: [{save: con, damage: 3d8 thunder, more: 1d8, half: true, disadvantage: inorganic}]
Silence:
  area: sphere 20
  do:
    - area:
        modifiers:
          - {to: taken, gives: immune, when: damage thunder}
          - {to: hearing, gives: none}
          - {to: spells, gives: none, when: verbal}
Spider Climb: {no_fight: travel}
Spike Growth:
  area: circle 20
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers: [{on: [enter, moves, leave], once: true, do: [{special: per-step, amount: 2d4 piercing}]}]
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
            do: [&strike {attack: melee, damage: 1d8 force, more: 1d8, every: 2, modifier: true}]
    - *strike
Suggestion:
  targets: 1
  only: [seen, can-hear, not immune charmed]
  do:
    - save: wis
      against: charmed
      fail:
        - apply: suggestion
          effect: {triggers: [{on: turn-start, do: [{order: obey}]}, {on: damaged, when: not ally, do: [{remove: this}]}]}
Warding Bond:
  targets: 1
  only: not myself
  do:
    - {remove: [warding bond, bonded], to: self}
    - remove: [warding bond, bonded]
    - apply: warding bond
      effect:
        modifiers: [{to: ac, add: 1}, {to: save, add: 1}, {to: taken, gives: resist}]
        triggers:
          - {on: damaged, do: [{special: share}]}
          - {on: any-turn-end, when: not source within 60, do: [{remove: spell}]}
    - {apply: bonded, to: self, quiet: true, effect: {triggers: [{on: zero, do: [{remove: spell}]}]}}
Web:
  area: cube 20
  do:
    - area:
        modifiers: [{to: terrain, gives: difficult}]
        triggers:
          - {on: damaged, when: damage fire, do: [{apply: alight, quiet: true}]}
          - {on: turn-start, when: not self has alight, do: [&stick {save: dex, when: not has-mine restrained, fail: [{apply: restrained, escape: str}]}]}
          - {on: turn-start, when: self has alight, do: [{damage: 2d4 fire}, {special: break-out}]}
          - {on: enter, do: [*stick]}
          - {on: leave, do: [{remove: [restrained, alight], mine: true}]}
Zone of Truth:
  area: sphere 15
  do: [{area: {triggers: [{on: [turn-start, enter], once: true, do: [{save: cha, fail: [{order: truthful}]}]}]}}]
