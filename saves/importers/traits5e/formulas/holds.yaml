# Actions that take hold of a creature's body or mind.

is engulfed:
  says: |
    @ moves up to its speed
    while doing so, it can enter <size> or smaller creatures' spaces
    whenever @ enters a creature's space, the creature must make a dc <dc> <ability> saving throw
    on a successful save, the creature can choose to be pushed 5 feet...
    a creature that chooses not to be pushed suffers the consequences of a failed saving throw
    on a failed save, @ enters the creature's space, and the creature takes <damage> and is engulfed
    the engulfed creature can't breathe, is restrained, and takes <damage2> at the start of each of @'s turns
    when @ moves, the engulfed creature moves with it
    an engulfed creature can try to escape by taking an action to make a dc <dc2> strength check
    on a success, the creature escapes...
  gives:
    ability:
      range: 30
      targets: 4
      only: [size-at-most $size, not has engulfed, not self holding-at-least 4]
      do:
        - move: pull
        - save: $ability
          dc: $dc
          fail:
            - damage: $damage
            - apply: engulfed
              along: restrained
              escape: str $dc2
              ends_on: source-death
              effect: {triggers: [{on: source-turn-start, do: [{damage: $damage2}]}]}

engulfs:
  says: |
    @ engulfs a <size> or smaller creature grappled by it
    the engulfed target is blinded, restrained, and unable to breathe, and it must succeed on a dc <dc> <ability> saving
      throw at the start of each of @'s turns or take <damage>
    if @ moves, the engulfed target moves with it
    @ can have only one creature engulfed at a time
  gives:
    ability:
      range: touch
      targets: 1
      only: [size-at-most $size, has-mine grappled, not self has engulfing]
      do:
        - {apply: engulfing, to: self, quiet: true}
        - apply: engulfed
          along: [blinded, restrained]
          tethered: true
          effect:
            triggers:
              - {on: source-turn-start, do: [{save: $ability, dc: $dc, fail: [{damage: $damage}]}]}
              - {on: [ends, death], do: [{remove: engulfing, to: source}]}

breathe water:
  says: |
    each creature in @'s space must make a dc <dc> <ability> saving throw
    on a failure, a target takes <damage>
    if it is <size> or smaller, it is also grappled \(escape dc <dc2>\)
    until this grapple ends, the target is restrained and unable to breathe unless it can breathe water
    if the saving throw is successful, the target is pushed out of @'s space
    @ can grapple one large creature or up to two medium or smaller creatures at one time
    at the start of each of @'s turns, each target grappled by it takes <damage2>
    a creature within 5 feet of @ can pull a creature or object out of it by taking an action to make a dc <dc2>
      strength...
  gives:
    ability:
      within: 5
      do:
        - save: $ability
          dc: $dc
          fail:
            - damage: $damage
            - apply: grappled
              when: [size-at-most $size, not self holding-at-least 2]
              along: restrained
              escape: $dc2
              effect: {triggers: [{on: source-turn-start, do: [{damage: $damage2}]}]}

slams creatures:
  says: |
    @ slams creatures grappled by it into...
    each creature must succeed on a dc <dc> <ability> saving throw or take <damage> and be stunned until the end of @'s
      next turn
    on a successful save, the target takes half the <kinds> damage and isn't stunned
  gives:
    ability:
      range: self
      do: [{save: $ability, dc: $dc, to: held, damage: $damage, half: true,
          fail: [{apply: stunned, until: source-turn-end}]}]

swirling air:
  says: |
    a <n>-foot-radius, <n2>-foot-tall cylinder of swirling air magically forms on a point @ can see within <feet> feet
      of it
    the whirlwind lasts as long as @ maintains concentration...
    any creature but @ that enters the whirlwind must succeed on a dc <dc> strength saving throw or be restrained by it
    @ can move the whirlwind up to <feet2> feet as an action, and creatures restrained by the whirlwind move with it
    the whirlwind ends if @ loses sight of it
    a creature can use its action to free a creature restrained by the whirlwind, including itself, by succeeding on a
      dc <dc2> strength check
    if the check succeeds, the creature is no longer restrained and moves...
  gives:
    ability:
      range: $feet
      area: cylinder $n
      concentration: true
      magical: true
      do:
        - area: {triggers: [{on: enter, when: not source,
            do: [&caught {save: str, dc: $dc, fail: [{apply: restrained, escape: str $dc2}]}]}]}
        - *caught
        - apply: whirlwind
          to: self
          quiet: true
          effect: {grants: [{name: Move Whirlwind, range: $feet, area: cylinder $n, do: [{move: swap}, *caught]}]}

# Minds

line of sight:
  says: |
    one creature of @'s choice within <feet> feet of it must succeed on a dc <dc> <ability> saving throw or be
      frightened for <time>
    the target can repeat the saving throw at the end of each of its turns, with disadvantage if @ is within line of
      sight...
  gives:
    ability:
      range: $feet
      targets: 1
      do:
        - {remove: concentrating, to: self, when: has invisible}
        - save: $ability
          dc: $dc
          fail:
            - apply: frightened
              lasts: $time
              effect:
                triggers: [{on: turn-end,
                    do: [{save: $ability, dc: $dc, disadvantage: source seen, success: [{remove: this}]}]}]

's control:
  says: |
    @ targets one creature it can see within <feet> feet of it
    the target must succeed on a dc <dc> <ability> saving throw or be magically charmed by @ until @ dies or until...
    the charmed target is under @'s control and can't take reactions, and ... telepathically...
    whenever the charmed target takes damage, the target can repeat the saving throw
    on a success, the effect ends
    ? no more than once every 24 hours, the target can also repeat the saving throw when it is at least 1 mile away...
  gives:
    ability:
      range: $feet
      targets: 1
      magical: true
      do:
        - save: $ability
          dc: $dc
          fail:
            - apply: charmed
              repeat: damaged
              ends_on: source-death
              effect: {modifiers: [{to: reaction, gives: none}], triggers: [{on: turn-start, do: [{order: obey}]}]}

trusted friend:
  says: |
    @ targets one <types> (that )?it can see within <feet> feet of it
    if the target can see @, (it|the target) must succeed on a dc <dc> <ability> saving throw (against this magic )?or
      be (magically )?charmed( by @)?
    the charmed (creature|target) regards @ as a trusted friend...
    although the target isn't under @'s control, it takes @'s requests or actions in...(bite? attack)?
    each time @ or ... do anything harmful to the target, it can repeat the saving throw, ending the effect on itself on
      a success
    otherwise, the effect lasts <time> or until @ (dies|is destroyed), is on a different plane..., or (ends the effect
      as a bonus action|takes a bonus action to end the effect)
    ? if a target's saving throw is successful, the target is immune to @'s ... for the next <time2>
    ? @ can have no more than one humanoid and up to three beasts charmed at a time
  gives:
    ability:
      range: $feet
      targets: 1
      magical: true
      only: [is $types, sees]
      do:
        - save: $ability
          dc: $dc
          success: [{spare: $time2}]
          fail:
            - apply: charmed
              lasts: $time
              ends_on: source-death
              effect:
                triggers:
                  - {on: turn-start, do: [{order: friendly}]}
                  - {on: damaged, when: foe,
                      do: [{save: $ability, dc: $dc, success: [{remove: this}, {spare: $time2}]}]}

sings:
  says: |
    @ sings a magical melody
    every <types> within <feet> feet of @ that can hear the song must succeed on a dc <dc> <ability> saving throw or be
      charmed until the song ends
    @ must take a bonus action on its subsequent turns to continue singing
    it can stop singing at any time
    the song ends if @ is incapacitated
    while charmed by @, a target is incapacitated and ignores the songs of other...
    if the charmed target is more than 5 feet away from @, the (target )?must move on its turn toward @...
    it doesn't avoid opportunity attacks, but before moving into damaging terrain..., and whenever it takes damage from
      a source other than @, (a|the) target can repeat the saving throw
    a (creature|charmed target) can also repeat the saving throw at the end of each of its turns
    if (a creature's|the) saving throw is successful, the effect ends on it
    a target that successfully saves is immune to @'s song for the next <time>
  gives:
    ability:
      within: $feet
      magical: true
      only: [is $types, can-hear, not has lured]
      do:
        - save: $ability
          dc: $dc
          success: [{spare: $time}]
          fail:
            - apply: lured
              along: [charmed, incapacitated]
              ends_on: [source-down, source-death]
              effect:
                triggers:
                  - {on: turn-start, when: not source linked,
                      do: [{order: approach}, {move: pull, when: source within 30}]}
                  - {on: turn-end, do: [&again {save: $ability, dc: $dc, against: charmed,
                      success: [{remove: this}, {spare: $time}]}]}
                  - {on: damaged, when: not source, do: [*again]}
                  - {on: source-turn-end, when: not source has singing, do: [{remove: this}]}
        - {apply: singing, to: self, until: turn-start}
        - apply: song
          to: self
          quiet: true
          effect:
            triggers:
              - {on: turn-end, when: not has singing, do: [{remove: this}]}
            grants: [{name: Keep Singing, time: bonus, range: self, do: [{apply: singing, until: turn-start}]}]

possessed:
  says: |
    one <types> that @ can see within 5 feet of it must succeed on a dc <dc> <ability> saving throw or be possessed by
      @; @ then disappears, and the target is incapacitated and loses control of its body
    @ now controls the body...
    @ can't be targeted by any attack, spell, or other effect, except ones that turn undead, and it retains ..., and
      immunity to being charmed and frightened
    it otherwise uses the possessed target's statistics...
    the possession lasts until the body drops to 0 hit points, @ ends it as a bonus action, or @ is turned or forced
      out...
    when the possession ends, @ reappears...
    the target is immune to @'s possession for <time> after succeeding on the saving throw or after the possession ends
  gives:
    ability:
      range: touch
      targets: 1
      only: is $types
      do: [*possess]
