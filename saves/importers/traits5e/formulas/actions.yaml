# Actions that follow no formula.

first roar:
  says: |
    @ emits a magical roar
    each time it roars before finishing a long rest, ...
    each creature within <feet> feet of @ and able to hear the roar must make a saving throw
    ? (first|second|third) roar
    each creature that fails a dc <dc> wisdom saving throw is frightened for <time>
    a frightened creature can repeat the saving throw at the end of each of its turns...
    each creature that fails a dc <dc2> wisdom saving throw is deafened and frightened for <time2>
    a frightened creature is paralyzed and can repeat the saving throw at the end of each of its turns...
    each creature makes a dc <dc3> constitution saving throw
    on a failed save, a creature takes <damage> and is knocked prone
    on a successful save, the creature takes half as much damage and isn't knocked prone
  gives:
    ability:
      within: $feet
      magical: true
      only: can-hear
      do:
        - {when: use-number 1, save: wis, dc: $dc, fail: [{apply: frightened, lasts: $time, repeat: turn-end}]}
        - when: use-number 2
          save: wis
          dc: $dc2
          fail: [{apply: frightened, along: [deafened, paralyzed], lasts: $time2, repeat: turn-end}]
        - {when: use-number 3, save: con, dc: $dc3, damage: $damage, half: true, fail: [{apply: prone}]}

special command:
  says: |
    for <time>, @ can utter a special command or warning whenever a nonhostile creature that it can see within <feet>
      feet of it makes an attack roll or a saving throw
    the creature can add a <die> to its roll provided it can hear and understand @
    a creature can benefit from only one ... die at a time
    this effect ends if @ is incapacitated
  gives:
    ability:
      range: self
      do:
        - apply: leading
          lasts: $time
          ends_on: source-down
          effect:
            reach: $feet
            affects: allies
            modifiers:
              - {to: attack, add: $die, when: [self can-hear, source can-act]}
              - {to: save, add: $die, when: [self can-hear, source can-act]}

increases in size:
  says: |
    for <time>, @ magically increases in size...
    while enlarged, @ is large, doubles its damage dice on strength-based weapon attacks \(included in the attacks\),
      and makes strength checks and strength saving throws with advantage
    ? if @ lacks the room...
  gives:
    ability:
      range: self
      do:
        - {remove: concentrating, when: has invisible}
        - apply: enlarged
          lasts: $time
          effect: {modifiers: [{to: check, gives: advantage, when: ability str},
              {to: save, gives: advantage, when: ability str}]}

# Enlarge, Scare and Consume Life end it themselves.
invisible until:
  says: |
    @( and its light)? magically (turns|become) invisible until it attacks(, casts a spell, or uses its enlarge| or
      casts a spell)(, or until its concentration (ends|is broken))(, up to <time>)? \(as if concentrating on a spell\)
    ? while invisible, it leaves no physical evidence...
  gives:
    ability:
      range: self
      concentration: true
      do: [{apply: invisible, lasts: $time,
          effect: {triggers: [{on: [attacks, casts], do: [{remove: concentrating}]}]}}]
invisible until:
  says: |
    @( and its light)? magically (turns|become) invisible until it attacks( or uses (scare|its consume life))?, or until
      its concentration ends \(as if concentrating on a spell\)
  gives:
    ability:
      range: self
      concentration: true
      do: [{apply: invisible, effect: {triggers: [{on: attacks, do: [{remove: concentrating}]}]}}]

illusory duplicates:
  says: |
    @ magically creates <n> illusory duplicates of itself if it isn't in bright light
    the duplicates move with it...
    if @ is ever in an area of bright light, the duplicates disappear
    whenever any creature targets @ with an attack or a harmful spell while a duplicate remains, that creature rolls
      randomly...
    a creature is unaffected by this magical effect if it can't see...
    a duplicate has @'s ac and uses its saving throws
    if an attack hits a duplicate, or if a duplicate fails a saving throw against an effect that deals damage, the
      duplicate disappears
  gives: {ability: {range: self, only: not self in bright, do: [{special: duplicates, amount: $n}]}}

# Moving

teleports:
  says: |
    @ magically teleports, along with ..., up to <feet> feet to an unoccupied space it can see
    before or after teleporting, @ can make one <attack> attack
  gives:
    ability:
      range: self
      do:
        - {move: teleport, feet: $feet}
        - apply: blinking
          quiet: true
          until: this-turn-end
          ends_on: attacks
          effect: {modifiers: [{to: attack, gives: free, when: with $attack}]}
teleports itself:
  says: |
    @ magically teleports itself and up to <n> willing creatures it can see within 5 feet of it, along with ..., up to 1
      mile away
  gives:
    ability:
      range: 30
      targets: $n
      affects: allies
      do:
        - {apply: borne along, quiet: true, until: this-turn-end}
        - {apply: borne along, quiet: true, until: this-turn-end, to: self}
        - {move: teleport, feet: 5280, to: all within 30, when: has borne along}

whirlwind of sand:
  says: |
    @ magically transforms into a whirlwind of sand, moves up to <feet> feet, and reverts to its normal form
    while in whirlwind form, @ is immune to all damage, and it can't be grappled, petrified, knocked prone, restrained,
      or stunned
  gives: {ability: {range: self, do: [{remove: [grappled, restrained, prone]}, {move: teleport, feet: $feet}]}}

land on its feet:
  says: |
    if @ jumps at least <feet> feet as part of its movement, it can then use this action to land on its feet in a
      space...
    each of those creatures must succeed on a dc <dc> <ability> or <ability2> saving throw \(target's choice\) or be
      knocked prone and take <damage>
    on a successful save, the creature takes only half the damage, isn't knocked prone, and is pushed 5 feet out of...
    ? if no unoccupied space is within range, the creature instead falls prone...
  gives:
    ability:
      within: 5
      only: charged
      do: [{save: [$ability, $ability2], dc: $dc, damage: $damage, half: true, fail: [{apply: prone}]}]

flung:
  says: |
    each creature in @'s space must make a dc <dc> <ability> saving throw
    on a failure, a target takes <damage> and is flung up (to )?20 feet away from @ in a random direction and knocked
      prone
    if a thrown target strikes an object..., the target takes 3 \(1d6\) bludgeoning damage for every 10 feet it was
      thrown
    if the target is thrown at another creature, that creature must succeed on a dc <dc2> dexterity saving throw or take
      the same damage and be knocked prone
    if the saving throw is successful, the target takes half the bludgeoning damage and isn't flung away or knocked
      prone
  gives:
    ability:
      within: 5
      do:
        - save: $ability
          dc: $dc
          damage: $damage
          half: true
          fail:
            - {move: push, feet: 20}
            - {apply: prone}
            - choose: [{name: Open ground}, {name: A wall, do: [{damage: 2d6 bludgeoning}]}]

is thrown up to:
  says: |
    one <size> or smaller object held or creature grappled by @ is thrown up to 60 feet in a random direction and
      knocked prone
    if a thrown target strikes a solid surface, the target takes 3 \(1d6\) bludgeoning damage for every 10 feet it was
      thrown
    if the target is thrown at another creature, that creature must succeed on a dc <dc> dexterity saving throw or take
      the same damage and be knocked prone
  gives:
    ability:
      targets: 2
      do:
        - {save: dex, dc: $dc, when: not has-mine grappled, damage: 6d6 bludgeoning, fail: [{apply: prone}]}
        - when: [has-mine grappled, size-at-most $size]
          do:
            - {remove: grappled, mine: true}
            - {move: push, feet: 60}
            - {apply: prone}
            - choose: [{name: A wall, do: [{damage: 6d6 bludgeoning}]}, {name: Open ground}]

# Clouds and walls

magical darkness:
  says: |
    a <feet>-foot radius of magical darkness extends out from @, moves with it...
    the darkness lasts as long as @ maintains concentration, up to <n> minutes...
    darkvision can't penetrate this darkness...
    ? if any of the darkness overlaps with an area of light...
  gives:
    ability:
      range: self
      concentration: true
      do: [{area: {modifiers: [{to: seen, gives: dark}]}, to: all within 5, follows: true, lasts: $n minutes}]

green gas:
  says: |
    a <feet>-foot radius of ... gas extends out from @
    the gas spreads around corners, and its area is lightly obscured
    it lasts for <time> or until a strong wind disperses it
    any creature that starts its turn in that area must succeed on a dc <dc> <ability> saving throw or be poisoned until
      the start of its next turn
    while poisoned in this way, the target can take either an action or a bonus action on its turn, not both, and can't
      take reactions
  gives:
    ability:
      range: self
      do:
        - to: all within $feet
          lasts: $time
          area:
            triggers:
              - on: turn-start
                do:
                  - save: $ability
                    dc: $dc
                    fail:
                      - {apply: poisoned, until: turn-start,
                          effect: {modifiers: [{to: action, gives: either}, {to: reaction, gives: none}]}}

cloud of ink:
  says: |
    a <feet>-foot-radius cloud of ink extends all around @ if it is underwater
    the area is heavily obscured for <time>, although...
    after releasing the ink, @ can use the dash action as a bonus action
  gives:
    ability:
      range: self
      only: self in water
      do:
        - {to: all within $feet, do: [{area: {modifiers: [{to: seen, gives: obscured}]}, lasts: $time}]}
        - {apply: jetting, quiet: true, until: this-turn-end, effect: {modifiers: [{to: dash, gives: bonus}]}}
ink cloud:
  says: |
    while underwater, @ expels an ink cloud in a <feet>-foot radius
    the cloud spreads around corners, and that area is heavily obscured to creatures other than @
    each creature other than @ that ends its turn there must (succeed on|make) a dc <dc> <ability> saving throw, taking
      <damage> on a failed save, or half as much damage on a successful one
    a strong current disperses the cloud, which otherwise disappears at the end of @'s next turn
  gives:
    ability:
      range: self
      only: self in water
      do:
        - to: all within $feet
          do:
            - until: source-turn-end
              area:
                modifiers: [{to: seen, gives: obscured, when: not source}]
                triggers:
                  [{on: turn-end, when: not source, do: [{save: $ability, dc: $dc, damage: $damage, half: true}]}]

wall of ice:
  says: |
    @ magically forms an opaque wall of ice on a solid surface it can see within <feet> feet of it
    the wall is 1 foot thick and up to <feet2> feet long...
    when the wall appears, each creature in its space is pushed out of it...
    the creature chooses which side of the wall to end up on, unless the creature is incapacitated
    the creature then makes a dc <dc> <ability> saving throw, taking <damage> on a failed save, or half as much damage
      on a successful one
    the wall lasts for <time> or until @ is incapacitated or dies
    the wall can be damaged and breached; each 10-foot section has ac <n>, <n2> hit points, vulnerability to fire
      damage, and immunity to <kinds> damage
    if a section is destroyed, it leaves behind a sheet of frigid air...
    whenever a creature finishes moving through the frigid air on a turn..., the creature must make a dc <dc2>
      <ability2> saving throw, taking <damage2> on a failed save, or half as much damage on a successful one
    the frigid air dissipates...
  gives:
    ability:
      range: $feet
      area: line $feet2
      magical: true
      do:
        - {save: $ability, dc: $dc, damage: $damage, half: true}
        - {apply: keeping up a wall, to: self, lasts: $time, ends_on: source-down}
      text: $text  # the barrier, its breaching and the frigid air are the GM's

bolts of lightning:
  says: |
    @ magically creates <n> bolts of lightning, each of which can strike a target @ can see within <feet> feet of it
    a target must make a dc <dc> <ability> saving throw, taking <damage> on a failed save, or half as much damage on a
      successful one
  gives:
    {ability: {range: $feet, darts: $n, magical: true, do: [{save: $ability, dc: $dc, damage: $damage, half: true}]}}

toxic spores:
  says: |
    a <feet>-foot-radius cloud of toxic spores extends out from @
    the spores spread around corners
    each creature in that area must succeed on a dc <dc> <ability> saving throw or become poisoned
    while poisoned in this way, a target takes <damage> at the start of each of its turns
    a target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success
    emptying a vial of holy water on the target also ends the effect on it
  gives:
    ability:
      within: $feet
      do:
        - save: $ability
          dc: $dc
          fail:
            - apply: poisoned
              repeat: turn-end
              effect:
                triggers: [{on: turn-start, do: [{damage: $damage}]}]
                grants: [{name: Holy Water, range: self, do: [{remove: this}]}]

# Servants

swarms of bats:
  says: |
    @ magically calls <dice> swarms of bats or rats, provided that the sun isn't up
    while outdoors, @ can call <dice2> wolves instead
    the called creatures arrive in <time>, acting as allies of @...
    the beasts remain for 1 hour, until @ dies, or until @ dismisses them as a bonus action
  gives:
    ability:
      range: self
      only: not self in sunlight
      do:
        - apply: calling
          lasts: $time
          effect:
            triggers:
              - on: expires
                when: not dead
                do:
                  - choose:
                      - {name: Bats, do: [{summon: Swarm of Bats, count: $dice}]}
                      - {name: Rats, do: [{summon: Swarm of Rats, count: $dice}]}
                      - {name: Wolves, do: [{summon: Wolf, count: $dice2}]}

animates one or two trees:
  says: |
    @ magically animates one or two trees it can see within <feet> feet of it
    these trees have the same statistics as a treant, except they have intelligence and charisma scores of 1, they can't
      speak, and they have only the slam action option
    an animated tree acts as an ally of @
    the tree remains animate for 1 day or until it dies; until @ dies or ...; or until @ takes a bonus action to...
    ? the tree then takes root...
  gives:
    ability:
      range: self
      do:
        - choose:
            - {name: Two trees, do: [{summon: Treant, count: 2, changes: *tree}]}
            - {name: One tree, do: [{summon: Treant, changes: *tree}]}

as a specter:
  says: |
    @ targets a humanoid within <feet> feet of it that has been dead for no longer than 1 minute and died violently
    the target's spirit rises as a specter...
    the specter is under @'s control
    @ can have no more than seven specters...
  gives:
    ability:
      range: 30
      targets: 1
      only: [is humanoid, dead]
      do: [{summon: Specter}]

to hover:
  says: |
    @ releases its <word> to hover magically...
    if @ can see the sword, @ can mentally command it as a bonus action to fly up to <feet> feet and either make one
      attack against a target or return to @'s hands
    if the hovering sword is targeted...
    the hovering sword falls if @ dies
  gives:
    ability:
      range: self
      do:
        - apply: guiding a sword
          effect:
            grants:
              - {name: Sword Strike, time: bonus, range: $feet, targets: 1, do: [{attack: $word}]}
              - {name: Recall Sword, time: bonus, range: self, do: [{remove: guiding a sword}]}

ferrous metal object:
  says: |
    @ corrodes a nonmagical ferrous metal object it can see within 5 feet of it
    if the object isn't being worn or carried, ...
    if the object is being worn or carried by a creature, the creature can make a dc <dc> dexterity saving throw to
      avoid...
    if the object touched is either metal armor or a metal shield..., its? takes a permanent and cumulative -1 penalty
      to the ac it offers
    armor reduced to an ac of 10 or a shield that drops to a \+0 bonus is destroyed
    if the object touched is a held metal weapon, it rusts as...
  gives:
    ability:
      range: touch
      targets: 1
      do:
        - save: dex
          dc: $dc
          fail:
            - choose:
                - {name: Armor, do: [*corrode]}
                - {name: Weapon, do: [{special: corrode}]}

# Knowledge and dreams. They take the action, and change nothing else in a fight.

surface thoughts:
  says: |
    @ magically reads the surface thoughts of one creature within <feet> feet of it
    the effect can penetrate barriers...
    while the target is in range, @ can continue reading its thoughts...
    while reading the target's mind, @ has advantage on wisdom \(insight\) and charisma \(...\) checks against the
      target
  gives: {ability: {range: $feet, targets: 1, concentration: true, do: [{apply: mind-read}]}}

emotional state:
  says: |
    @ touches a creature and magically knows the creature's current emotional state
    if the target fails a dc <dc> <ability> saving throw, @ also knows the creature's alignment
    celestials, fiends, and undead automatically fail the saving throw
  gives:
    ability:
      range: touch
      targets: 1
      magical: true
      do:
        - {apply: heart-read, when: is celestial|fiend|undead}
        - {save: $ability, dc: $dc, when: not is celestial|fiend|undead, fail: [{apply: heart-read}]}

dreadful visions:
  says: |
    while on the ethereal plane, @ magically touches a sleeping humanoid...
    a protection from evil and good spell cast on the target prevents...
    as long as the contact persists, the target has dreadful visions
    if these visions last for at least 1 hour, the target gains no benefit from its rest, and its hit point maximum is
      reduced by <dice>
    if this effect reduces the target's hit point maximum to 0, the target dies...
    the reduction to the target's hit point maximum lasts until...
