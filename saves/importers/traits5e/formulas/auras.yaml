# What a creature does to those around it: as turns begin and end, and when it dies.

grappling:
  says: |
    at the start of each of its turns, @ deals <damage> to any creature grappling it
  gives: {effect: {triggers: [{on: turn-start, do: [{damage: $damage, to: linked, when: self held}]}]}}
grappling:
  says: |
    at the start of each of its turns, @ deals <damage> to any creature it is grappling or any creature grappling it
  gives:
    effect:
      triggers:
        - on: turn-start
          do: [{damage: $damage, to: linked, when: [self held, not held]}, {damage: $damage, to: held}]

burning:
  says: |
    at the <turn> of each of @'s turns, each creature <around> takes <damage>
    creatures and flammable objects in the emanation start ...burning
  gives:
    effect:
      triggers:
        - on: $turn
          do:
            - {damage: $damage, to: within $around}
            - {apply: burning, to: within $around, escape: action,
                effect: {triggers: [{on: turn-start, do: [{damage: 1d4 fire}]}]}}
of each of:
  says: |
    at the <turn> of each of @'s turns, each creature <around> takes <damage>(, and flammable objects ... ignite)?
  gives: {effect: {triggers: [{on: $turn, do: [{damage: $damage, to: within $around}]}]}}
of each of:
  says: |
    at the <turn> of each of @'s turns, each creature of @'s choice <around> takes <damage>( unless @ <helpless>)?
  gives: {effect: {triggers: [{on: $turn, when: [self $helpless], do: [{damage: $damage, to: foes within $around}]}]}}
of each of:
  says: |
    at the <turn> of each of @'s turns, each creature <around> (?=must)<rest>
  body: The target $rest
  gives: {effect: {triggers: [{on: $turn, do: [{do: $steps, to: within $around}]}]}}

turn to stone:
  says: |
    if a creature starts its turn <around> and the two of them can see each other, @ can force the creature to make a dc
      <dc> constitution saving throw if @ isn't incapacitated
    on a failed save, the creature (magically )?begins to turn to stone and is restrained
    it must repeat the saving throw at the end of its next turn
    on a success, the effect ends
    on a failure, the creature is petrified until freed by...
    a creature that isn't surprised can avert its eyes to avoid the saving throw at the start of its turn
    if it does so, it can't see @ until the start of its next turn...
    ? if it looks at @ in the meantime, it must immediately make the save
    ? if @ sees its reflection...
  gives:
    effect:
      reach: $around
      affects: foes
      triggers:
        - *avert
        - on: turn-start
          when: [sees, seen, source can-act, not has petrified, not has-mine averting eyes]
          do: [{save: con, dc: $dc, against: petrified, fail: [*stiffen]}]
turn to stone:
  says: |
    when a creature that can see @'s eyes starts its turn <around>, @ can force it to make a dc <dc> constitution saving
      throw if @ isn't incapacitated and can see the creature
    if the saving throw fails by <n> or more, the creature is instantly petrified
    otherwise, a creature that fails the save begins to turn to stone and is restrained
    the restrained creature must repeat the saving throw at the end of its next turn, becoming petrified on a failure...
    ? the petrification lasts until...
    unless surprised, a creature can avert its eyes to avoid the saving throw at the start of its turn
    if the creature does so, it can't see @ until the start of its next turn...
    ? if the creature looks at @ in the meantime, it must immediately make the save
    ? if @ sees itself reflected...
  gives:
    effect:
      reach: $around
      affects: foes
      triggers:
        - *avert
        - on: turn-start
          when: [sees, seen, source can-act, not has petrified, not has-mine averting eyes]
          do: [{save: con, dc: $dc, fail: [{apply: petrified, when: failed-by $n}, *stiffen]}]
avert its eyes:
  says: |
    (any|each) <types> that starts its turn <around> and (that )?can see @'s true form must make a dc <dc> <ability>
      saving throw
    on a failed save, the creature is frightened for <time>
    (a|the) creature can repeat the saving throw at the end of each of its turns, with disadvantage if @ is within line
      of sight...
    if a creature's saving throw is successful or the effect ends for it, the creature is immune to ... for the next
      <time2>
    unless the target is surprised or ..., the target can avert its eyes and avoid making the initial saving throw
    until the start of its next turn, a creature that averts its eyes has disadvantage on attack rolls against @
  gives:
    effect:
      reach: $around
      affects: foes
      triggers:
        - on: turn-start
          when: [is $types, sees, not source has disguised, not has-mine frightened|inured, not has surprised]
          do:
            - choose:
                - {name: Look}
                - name: Avert eyes
                  do: [{apply: averting eyes, until: turn-start,
                      effect: {modifiers: [{to: attack, gives: disadvantage, when: source}]}}]
        - on: turn-start
          when: [is $types, sees, not source has disguised, not has-mine frightened|inured|averting eyes]
          do:
            - save: $ability
              dc: $dc
              success: [{apply: inured, quiet: true, lasts: $time2}]
              fail:
                - apply: frightened
                  lasts: $time
                  effect:
                    triggers:
                      - {on: turn-end,
                          do: [{save: $ability, dc: $dc, disadvantage: source seen, success: [{remove: this}]}]}
                      - {on: ends, do: [{apply: inured, quiet: true, lasts: $time2}]}

turn undead|turns undead:
  says: |
    @ and any (other )?<word>s within <feet> feet of it have advantage on saving throws <perils>
  gives:
    effect:
      reach: $feet
      affects: all
      modifiers:
        - {each: perils, to: save, gives: advantage, when: [$perils, self is $word|$who]}

its allies have:
  says: |
    while <around>, @ and its allies have advantage on <rolls>, provided @ doesn't have the incapacitated condition
  gives:
    effect: {reach: $around, affects: allies,
        modifiers: [{each: rolls, to: $rolls, gives: advantage, when: source can-act}]}

difficult terrain:
  says: |
    the ground in a <feet>-foot (radius around|emanation originating from) @ is ...difficult terrain
    ? each creature that starts its turn in that area must succeed on a dc <dc> <ability> saving throw or have its speed
      reduced to 0 until the start of its next turn
  gives:
    effect:
      reach: $feet
      modifiers: [{to: terrain, gives: difficult}]
      triggers:
        - on: turn-start
          do:
            - save: $ability
              dc: $dc
              fail: [{apply: mired, until: turn-start, effect: {modifiers: [{to: speed, gives: none}]}}]

babbles:
  says: |
    @ babbles incoherently while it can see any creature and isn't incapacitated
    each creature that starts its turn <around> and can hear ... must succeed on a dc <dc> <ability> saving throw
    on a failure, the creature can't take reactions until the start of its next turn and rolls a d8 to determine...
    on a 1 to 4, the creature does nothing
    on a 5 or 6, the creature takes no action or bonus action and uses all its movement to move in a random...
    on a 7 or 8, the creature makes a melee attack against a random... or does nothing if it can't make such an attack
  gives:
    effect:
      reach: $around
      triggers:
        - on: turn-start
          when: [self can-hear, source can-act]
          do:
            - save: $ability
              dc: $dc
              fail:
                - {apply: bewildered, until: turn-start, effect: {modifiers: [{to: reaction, gives: none}]}}
                - *babble

babbles:
  says: |
    @ babbles incoherently while it doesn't have the incapacitated condition
    <ability> saving throw: dc <dc>, any creature that starts its turn <around> while it is babbling
    failure: the target rolls 1d8 to determine what it does during the current turn:( 1-4)?
    (1-4: )?the target does nothing(\. 5-6)?
    (5-6: )?the target takes no action or bonus action and uses all its movement to move in a random...(\. 7-8)?
    (7-8: )?the target makes a melee attack against a random... or does nothing if it can't make such an attack
    ? 5-6|7-8
  gives:
    effect:
      reach: $around
      triggers: [{on: turn-start, when: source can-act, do: [{save: $ability, dc: $dc, fail: [*babble]}]}]

triggering creature:
  says: |
    trigger: a creature @ can see starts its turn <around> and can see @
    response-+<rest>, the triggering creature
  body: $rest, one creature
  gives:
    {effect: {reach: $around, affects: foes,
        triggers: [{on: turn-start, cost: reaction, when: [sees, seen], do: $steps}]}}
starts its turn:
  under: reaction
  says: |
    when a creature @ can see starts its turn <around>, @ can ...looks? like...
    if the creature can see (@|the mask), it (?=must)<rest>
  body: The target $rest
  gives:
    {effect: {reach: $around, affects: foes,
        triggers: [{on: turn-start, cost: reaction, when: [sees, seen], do: $steps}]}}

starts its turn|ends its turn:
  under: trait
  says: |
    (an?|any|each) (creature( other than @)?|<types>( creature)?) that <turn>s its turn <around> (?=must|takes)<rest>(,
      unless @ <helpless>)?
    ? @ (emits|exudes|radiates|is surrounded by) an? (?!.*\b(while|when|if|as long|until|only)\b)...
  body: The target $rest
  gives: {effect: {reach: $around, triggers: [{on: $turn, when: [self is $types, source $helpless], do: $steps}]}}
can force:
  under: trait
  says: |
    when a creature that can see @('s ...)? starts its turn <around>, @ can force (it|the creature) to (?=make)<rest> if
      @ isn't incapacitated( and can see the creature)?
  body: The target must $rest
  gives:
    {effect: {reach: $around, affects: foes,
        triggers: [{on: turn-start, when: [sees, seen, source can-act], do: $steps}]}}
starts its turn|ends its turn:
  under: trait
  says: |
    (when|whenever|if) a creature <turn>s its turn <around>, (it|that creature|the creature) (?=must|takes)<rest>
  body: The target $rest
  gives: {effect: {reach: $around, triggers: [{on: $turn, do: $steps}]}}
starts its turn|ends its turn:
  under: trait
  says: |
    (a|any|each) (creature hostile to @|hostile creature|enemy) that <turn>s its turn <around> (?=must|takes)<rest>(,
      unless @ <helpless>)?
  body: The target $rest
  gives: {effect: {reach: $around, affects: foes, triggers: [{on: $turn, when: [foe, source $helpless], do: $steps}]}}
starts its turn|ends its turn:
  under: trait
  says: |
    <rest>, (any|each) creature that <turn>s its turn <around>
  body: $rest, one creature
  gives: {effect: {reach: $around, triggers: [{on: $turn, do: $steps}]}}
emanates:
  says: |
    @ emanates an aura in a <feet>-foot emanation while it doesn't have the incapacitated condition
    <rest>, any enemy that <turn>s its turn in the aura
  body: $rest, one creature
  gives: {effect: {reach: $feet, affects: foes, triggers: [{on: $turn, when: [foe, source can-act], do: $steps}]}}
true form:
  says: |
    <rest>, any <types> that starts its turn <around> and can see @'s true form
  body: $rest, one creature
  gives:
    effect: {reach: $around,
        triggers: [{on: turn-start, when: [self is $types, sees, not source has disguised], do: $steps}]}

entire space:
  says: |
    @ (takes up|fills) its entire space...
    other creatures can enter (the|that) space, but a creature that does so is subjected to @'s engulf and has
      disadvantage on the saving throw
    creatures inside @ can be seen but have total cover
    a creature within 5 feet of @ can take an action to pull a creature or object out of @
    doing so requires a successful dc <dc> strength check, and the creature making the attempt takes <damage>
    @ can hold only one large creature or up to four medium or smaller creatures...
  gives: {effect: *cube}

# When it dies

dies|is reduced to 0|drops to 0:
  says: |
    when @ (dies|is reduced to 0 hit points|drops to 0 hit points), (it|its body) (explodes|bursts|shatters|erupts)...
    (each|any|every) creature <around> (?=must|takes)<rest>
  body: The target $rest
  gives: {effect: {triggers: [{on: death, do: [{do: $steps, to: within $around}]}]}}
dies:
  says: |
    when @ dies, (it (explodes|bursts|shatters|erupts)..., and )?(each|any|every) creature <around> (?=must|takes)<rest>
  body: The target $rest
  gives: {effect: {triggers: [{on: death, do: [{do: $steps, to: within $around}]}]}}
dies:
  says: |
    @ (explodes|bursts|shatters|erupts)... when it dies
    <rest>, each creature <around>
  body: $rest, one creature
  gives: {effect: {triggers: [{on: death, do: [{do: $steps, to: within $around}]}]}}
