# Traits and reactions of the 2024 layout.

surrounded by mucus:
  says: |
    while underwater, @ is surrounded by mucus
    <ability> saving throw: dc <dc>, each creature <around> at the end of @'s turn
    failure: the target is cursed
    until the curse ends, the target's skin becomes slimy, the target can breathe air and water, and it can't regain hit
      points unless it is underwater
    while the cursed creature is outside a body of water, the creature takes <damage> at the end of every 10 minutes
      unless moisture...
  gives:
    effect:
      triggers:
        - on: turn-end
          when: self in water
          do:
            - save: $ability
              dc: $dc
              to: within $around
              when: not has slimy
              fail:
                - {apply: slimy, kind: curse, effect: {modifiers: [{to: healing, gives: none, when: not self in water}]}}
                - {remind: $text}

penalty to attack rolls:
  says: |
    any nonmagical weapon takes a cumulative -1 penalty to attack rolls immediately after dealing damage to @ and coming
      into contact with it
    the weapon is destroyed if the penalty reaches -5
    ? nonmagical ammunition is destroyed immediately after hitting @ and dealing any damage
  gives:
    effect: {triggers: [{on: struck, when: [melee, weapon, not magical, amount-at-least 1], do: [{special: blunt}]}]}

automatically succeeds:
  says: |
    @ automatically succeeds on saving throws against spells and other magical effects, and the attack rolls of spells
      automatically miss it
  gives:
    effect:
      modifiers: [{to: save, gives: succeed, when: magical}]
      triggers: [{on: targeted, when: [spell, by-attack], do: [{soften: all}]}]

one skill of the gm:
  says: |
    @ has proficiency in one skill of the gm's choice and has advantage whenever it makes an ability check using that
      skill
  gives:
    ability:
      time: free
      range: self
      do: [{apply: trained, toggles: true, effect: {modifiers: [{to: check, gives: advantage}]}}]

entire space:
  says: |
    @ fills its entire space and is transparent
    other creatures can enter that space, but a creature that does so is subjected to @'s engulf and has disadvantage on
      the saving throw
    creatures inside @ have total cover, and @ can hold one large creature or up to four medium or small creatures...
    as an action, a creature within 5 feet of @ can pull a creature or an object out of @ by succeeding on a dc <dc>
      strength \(athletics\) check, and the puller takes <damage>
  gives: {effect: *cube}

limbs is severed:
  says: |
    if @ ends any turn bloodied and took <n>\+ <kinds> damage during that turn, one of @'s limbs is severed, falls into
      @'s space, and becomes a troll limb
    the limb acts immediately after @'s turn
    @ has 1 exhaustion level for each missing limb, and it grows replacement limbs the next time it regains hit points
  gives:
    effect:
      triggers:
        - {on: damaged, when: damage $kinds, do: [{special: tally, amount: $n, do: [{apply: hacked, quiet: true}]}]}
        - on: any-turn-end
          uses: $uses
          when: [self has hacked, self bloodied]
          do:
            - {summon: Troll Limb, stays: true}
            - {apply: exhaustion, stacks: true, lasts: always}
            - {apply: maimed, quiet: true}
        - {on: any-turn-end, when: self has hacked, do: [{remove: hacked}]}
        - {on: healed, when: self has maimed, do: [{remove: [exhaustion, maimed]}]}

already bloodied:
  under: bonus
  says: |
    immediately after dealing damage to a creature that (is|was) already bloodied, @ (moves|can move) up to half its
      speed, and it makes one <attack> attack
  gives:
    effect:
      triggers:
        - on: hit
          cost: bonus
          uses: $uses
          when: [amount-at-least 1, was-bloodied]
          do:
            - {move: approach, to: self}
            - {apply: rampaging, to: self, until: this-turn-end,
                effect: {modifiers: [{to: attack, gives: free, when: with $attack}]}}

uses shape-shift to become mist:
  says: |
    if @ drops to 0 hit points outside its resting place, @ uses shape-shift to become mist \(no action required\)
    if it can't use shape-shift, it is destroyed
    while it has 0 hit points in mist form, it can't return to its vampire form, and it must reach...
    once in its resting place, it returns to its vampire form and has the paralyzed condition until .*
  gives:
    effect:
      triggers:
        - {on: zero, when: not self in sunlight|running_water, do: [{fate: linger}, {remove: in bat form}, *vapour]}

# Reactions

swap places:
  says: |
    trigger: a creature @ can see makes an attack roll against it
    response: @ chooses a small or medium ally within 5 feet of itself
    @ and that ally swap places, and the ally becomes the target of the attack instead
  gives:
    effect: {triggers: [{on: targeted, cost: reaction, when: [by-attack, seen, self ally-near], do: [{special: redirect}]}]}

destination space:
  says: |
    trigger: @ is hit by an attack roll
    response: @ adds <n> to its ac against the attack, possibly causing the attack to miss, and @ teleports up to <feet>
      feet to an unoccupied space it can see
    each creature of its choice that it can see within 5 feet of its destination space has the blinded condition until
      the end of @'s next turn
  gives:
    effect:
      triggers:
        - on: would-be-hit
          cost: reaction
          do:
            - {deflect: $n}
            - choose:
                - name: Stay
                  do: [{apply: blinded, to: foes within 5, when: seen, until: source-turn-end}]
                - {name: Move, do: [{move: teleport, feet: $feet}]}
                - name: To the attacker
                  do:
                    - {special: pursue, to: other}
                    - {apply: blinded, to: foes within 5, when: seen, until: source-turn-end}
destination space:
  says: |
    trigger: another creature @ can see ends its move within <feet> feet of @
    response: @ uses teleport, but its destination space must be within 10 feet of the triggering creature
  gives:
    effect:
      reach: $feet
      affects: foes
      triggers: [{on: moves, cost: reaction, when: [not source linked, source sees], do: [{special: pursue}]}]

to the roll:
  says: |
    trigger: @ or another creature within <feet> feet makes an ability check or a saving throw
    response: @ adds <n> to the roll
  gives:
    effect:
      reach: $feet
      affects: allies
      triggers:
        - on: [saving, checking]
          cost: reaction
          uses: $uses
          do:
            - {apply: ingenious, quiet: true, ends_on: [saves, checks],
                effect: {modifiers: [{to: save, add: $n}, {to: check, add: $n}]}}

releases ink:
  says: |
    trigger: @ takes damage while underwater
    response: @ releases ink that fills a <feet>-foot cube centered on itself, and @ moves up to its swim speed
    the cube is heavily obscured for <time> or until a strong current...
  gives:
    effect:
      triggers:
        - on: damaged
          cost: reaction
          uses: $uses
          when: self in water
          do: [{area: {modifiers: [{to: seen, gives: obscured}]}, to: all within 5, lasts: $time}, {move: approach}]
releases ink:
  says: |
    trigger: a creature ends its turn within 5 feet of @ while underwater
    response: @ releases ink that fills a <feet>-foot cube centered on itself, and @ moves up to its swim speed
    the cube is heavily obscured for <time> or until a strong current...
  gives:
    effect:
      triggers:
        - on: any-turn-end
          cost: reaction
          uses: $uses
          when: [self in water, linked]
          do: [{area: {modifiers: [{to: seen, gives: obscured}]}, lasts: $time}, {move: away}]
