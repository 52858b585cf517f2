# Traits and reactions that answer an attack, a spell or damage.

succeed instead:
  says: |
    if @ fails a saving throw, it can choose to succeed instead
  gives: {legendary_resistance: 3}
choose to succeed:
  says: |
    (@ can )?choose to succeed (on )?(a )?failed (save|saving throw)
  gives: {legendary_resistance: 3}

magical effects:
  says: |
    @ has advantage on saving throws against (all other )?spells and (other )?magical effects
  gives: {traits: [magic resistance]}
spell/magic:
  says: |
    advantage: spell/magic effect saves
  gives: {traits: [magic resistance]}
level or lower:
  says: |
    @ (can't be affected or detected by|is immune to) spells of <n>(st|nd|rd|th) level or lower unless it wishes to be(
      affected)?
  gives: {effect: {modifiers: [{to: affected, gives: none, when: [spell, level-at-most $n, not ally, not myself]}]}}

to sleep:
  says: |
    @ has advantage on saving throws against being charmed, and magic can't put (@|them) to sleep
  gives:
    effect:
      modifiers:
        - {to: save, gives: advantage, when: against charmed}
        - {to: affected, gives: none, when: with sleep}
        - {to: condition, gives: immune, when: [against unconscious, magical]}
knock it prone|knock her prone|knock him prone:
  says: |
    @ has advantage on <abilities> saving throws (made )?against effects that would knock it prone
  gives: {effect: {modifiers: [{to: save, gives: advantage, when: [ability $abilities, against prone]}]}}
saving throws:
  says: |
    @ has advantage on (wisdom \(perception\) checks and (on )?)?(<abilities> )?saving throws (?=against|to )<perils>
  gives: {effect: {modifiers: [{each: perils, to: save, gives: advantage, when: [$perils, ability $abilities]}]}}

only half:
  says: |
    if @ is subjected to an effect that allows it to make a dexterity saving throw to take only half (the )?damage, @
      instead takes no damage if it succeeds( on the (saving throw|save))?, and only half (the )?damage if it fails
    @ can't use this trait if it has the incapacitated condition
  gives: {effect: {modifiers: [{to: save, gives: evasion, when: [ability dex, self can-act]}]}}
only half:
  says: |
    if @ is subjected to an effect that allows it to make a dexterity saving throw to take only half (the )?damage, @
      instead takes no damage if it succeeds( on the (saving throw|save))?, and only half (the )?damage if it fails,
      provided @ isn't incapacitated
  gives: {effect: {modifiers: [{to: save, gives: evasion, when: [ability dex, self can-act]}]}}
only half:
  says: |
    if @ is subjected to an effect that allows it to make a dexterity saving throw to take only half (the )?damage, @
      instead takes no damage if it succeeds( on the (saving throw|save))?, and only half (the )?damage if it fails
  gives: {traits: [evasion]}

be frightened while:
  says: |
    @ can't be frightened while it can see an allied creature within 30 feet of it
  gives: {effect: {modifiers: [{to: condition, gives: immune, when: [against frightened, self ally-near]}]}}

shape-shift:
  says: |
    @ can't shape-shift
  gives: {effect: {modifiers: [{to: affected, gives: none, when: with polymorph|true polymorph|animal shapes|gaseous form}]}}
alter its form:
  says: |
    @ is immune to any spell or effect that would alter its form
  gives:
    effect:
      modifiers:
        - {to: affected, gives: none,
            when: with polymorph|true polymorph|animal shapes|gaseous form|enlarge/reduce|flesh to stone}

antimagic:
  says: |
    @ is incapacitated while in the area of an antimagic field
    if targeted by dispel magic, @ must succeed on a constitution saving throw against the caster's spell save dc or
      fall unconscious for <time>
  gives:
    effect:
      modifiers: [{to: action, gives: none, when: self has antimagic field}]
      triggers: [{on: targeted, when: with dispel magic, do: [{save: con, fail: [{apply: unconscious, lasts: $time}]}]}]

magic missile:
  says: |
    (any time|if) @ is targeted by a magic missile spell(, a <word> spell,)? or a spell that requires a ranged attack
      roll, roll (a |1)d6
    on a 1( to |-)5, @ is unaffected
    on a 6, @ is unaffected, and ...reflect... turning the caster into the target
  gives:
    effect:
      triggers:
        - {on: targeted, when: with magic missile, do: [{special: reflect}]}
        - {on: targeted, when: [spell, ranged, not with magic missile], do: [{special: reflect}]}
        - {needs: word, on: targeted, when: [spell, line], do: [{special: reflect}]}

# Sight

darkness:
  says: |
    magical darkness doesn't impede @'s darkvision|@'s darkvision penetrates magical darkness
  gives: {effect: {modifiers: [{to: sight, gives: devils-sight}]}}
blindsight:
  says: |
    @ can't use its blindsight while deafened
  gives: {effect: {modifiers: [{to: sight, gives: no-blindsight, when: self has deafened}]}}
invisible:
  under: trait
  says: |
    @ (is invisible|has the invisible condition)
  gives:
    effect:
      modifiers:
        - {to: seen, gives: none}
        - {to: attack, gives: advantage, when: not sees}
        - {to: attacked, gives: disadvantage, when: not sees}
made with disadvantage:
  says: |
    attack rolls against @ are made with disadvantage unless @ has the incapacitated condition
  gives: {effect: {modifiers: [{to: attacked, gives: disadvantage, when: self can-act}]}}

# When it is hit

its ac:
  says: |
    @ adds <n> to its ac against one melee attack( roll)? that would hit it
    ? to do so, @ must (be able to )?see the attacker and (must )?be wielding a (melee weapon|weapon|shield)
  gives:
    {effect: {triggers: [{on: would-be-hit, cost: reaction, uses: $uses, when: [melee, seen], do: [{deflect: $n}]}]}}
its ac:
  says: |
    trigger: @ is hit by a melee attack roll while holding a weapon
    response: @ adds <n> to its ac against that attack, possibly causing it to miss
    ? on a miss, @ makes one <attack> attack against the triggering creature if within range
  gives:
    effect:
      triggers: [{on: would-be-hit, cost: reaction, uses: $uses, when: melee,
          do: [{deflect: $n}, {attack: $attack, to: other, when: [not failed-by $n, linked]}]}]

catch the missile:
  says: |
    if a rock or similar object is hurled at @, @ can, with a successful dc <dc> dexterity saving throw, catch the
      missile and take no bludgeoning damage from it
  gives:
    effect:
      triggers:
        - on: would-take
          cost: reaction
          when: [ranged, damage bludgeoning, not spell]
          do: [{save: dex, dc: $dc, success: [{soften: all}]}]

underwater:
  says: |
    while underwater, @ is surrounded by ...
    a creature that touches @ or that hits it with a melee attack while within 5 feet of it must make a dc <dc>
      <ability> saving throw
    on a failure, the creature is diseased for <time>
    the diseased creature can breathe only underwater
  gives:
    effect:
      triggers:
        - on: struck
          when: [melee, linked, self in water]
          do: [{save: $ability, dc: $dc, fail: [{apply: water-bound, kind: disease, lasts: $time}]}]

melee attack:
  says: |
    (a|any|each) creature (within (5|10) feet of @ )?that (touches @ or (that )?)?hits @ with a melee attack( roll)?(
      while within (5|10) feet( of @)?)? takes <damage>
  gives: {effect: {triggers: [{on: struck, when: [melee, linked], do: [{damage: $damage}]}]}}
melee attack:
  under: trait
  says: |
    (when|whenever|if) a creature (within (5|10) feet of @ )?(touches @ or )?hits @ with a melee attack( roll)?( while
      within (5|10) feet( of @)?)?, (the attacker|that creature|the creature) takes <damage>
  gives: {effect: {triggers: [{on: struck, when: [melee, linked], do: [{damage: $damage}]}]}}
melee attack:
  says: |
    (a|any|each) creature (within (5|10) feet of @ )?that (touches @ or (that )?)?hits @ with a melee attack( roll)?(
      while within (5|10) feet( of @)?)? (?=must|takes)<rest>
  body: The target $rest
  gives: {effect: {triggers: [{on: struck, when: [melee, linked], do: $steps}]}}
melee attack:
  under: reaction
  says: |
    when a creature (@ can see )?(within (5|10) feet (of @ )?)?hits @ with a melee attack, @ (makes|can make) (an?|one)
      <attack> attack against (it|that creature|the attacker)
  gives:
    effect: {triggers: [{on: struck, cost: reaction, uses: $uses, when: [melee, linked, seen],
        do: [{attack: $attack}]}]}

melee attack:
  under: reaction
  says: |
    when a creature (@ can see )?hits @ with a melee attack while within 5 feet of @, @ can ...(the attacker|the
      creature)
    the attacker (?=must)<rest>
  body: The target $rest
  gives: {effect: {triggers: [{on: struck, cost: reaction, uses: $uses, when: [melee, linked, seen], do: $steps}]}}

the spell's trigger:
  says: |
    @ casts counterspell or shield in response to the spell's trigger, using the same spellcasting ability as
      spellcasting
  gives: {spells: [{name: Counterspell, uses: $uses, supply: $name}, {name: Shield, uses: $uses, supply: $name}]}

attack roll hits:
  says: |
    trigger: an attack roll hits @
    response: @ uses <attack>
  gives: {effect: {triggers: [{on: struck, cost: reaction, when: linked, do: [{use: $attack}]}]}}

corrodes:
  says: |
    any nonmagical weapon made of metal or wood that hits @ corrodes
    after dealing damage, the weapon takes a permanent and cumulative -1 penalty to damage rolls
    if its penalty drops to -5, the weapon is destroyed
    ? nonmagical ammunition ... is destroyed after dealing damage
  gives: {effect: {triggers: [{on: struck, when: [melee, weapon, not magical], do: [{special: corrode}]}]}}
corrodes:
  says: |
    any nonmagical weapon made of metal that hits @ corrodes
    after dealing damage, the weapon takes a permanent and cumulative -1 penalty to damage rolls
    if its penalty drops to -5, the weapon is destroyed
    ? nonmagical ammunition ... is destroyed after dealing damage
  gives:
    effect:
      triggers:
        - {on: struck, when: [melee, weapon, not magical, not with club|greatclub|quarterstaff|whip],
            do: [{special: corrode}]}

# When it takes damage

subjected to:
  says: |
    whenever @ is subjected to <kinds> damage, it (takes no damage and (instead )?)?regains (a number of )?hit points
      equal to the (<kinds> )?damage dealt
  gives: {effect: {modifiers: [{to: taken, gives: healing, when: damage $kinds}]}}

splits into two:
  says: |
    when ... that is medium or larger is subjected to <kinds> damage, it splits into two new ... if it has at least 10
      hit points
    each new ... has hit points equal to half the original..., rounded down
    new ... are one size smaller than the original...
  gives:
    effect:
      triggers:
        - {on: would-take, cost: reaction, when: [damage $kinds, not self size-at-most small, not self hp-at-most 9],
            do: [{special: split}]}

splits into two:
  says: |
    trigger: while @ is large or medium and has 10\+ hit points, it becomes bloodied or is subjected to <kinds> damage
    response: @ splits into two new...
    each new ... is one size smaller than the original ... and acts on its initiative
    the original ... hit points are divided evenly...
  gives:
    effect:
      triggers:
        - {on: would-take, cost: reaction, when: [damage $kinds, not self size-at-most small, not self hp-at-most 9],
            do: [{special: split}]}
        - {on: damaged, cost: reaction, when: [self bloodied, not self size-at-most small, not self hp-at-most 9],
            do: [{special: split}]}

the other half:
  says: |
    while (attached to|it is grappling|grappling) a creature, @ takes only half the damage dealt to it( \(rounded
      down\))?\.?, and (that creature|the creature grappled by @) takes the other half
  gives: {effect: {triggers: [{on: would-take, when: self holding-at-least 1, do: [{soften: share-held}]}]}}

next turn:
  says: |
    (if|when) @ takes <kinds> damage, it has disadvantage on <rolls> until the end of its next turn
  gives:
    effect:
      triggers:
        - on: damaged
          when: damage $kinds
          do: [{apply: rattled, until: turn-end, effect: {modifiers: [{each: rolls, to: $rolls, gives: disadvantage}]}}]
next turn:
  says: |
    if @ takes <kinds> damage, (it partially freezes; )?its speed (is reduced|decreases) by <feet> feet until the end of
      its next turn
  gives:
    effect:
      triggers:
        - on: damaged
          when: damage $kinds
          do: [{apply: chilled, until: turn-end, effect: {modifiers: [{to: speed, gives: disadvantage}]}}]

its heads:
  says: |
    @ has <n> heads
    while it has more than one head, @ has advantage on saving throws <perils>
    whenever @ takes <n2> or more damage in a single turn, one of its heads dies
    if all its heads die, @ dies
    at the end of its turn, it grows two heads for each of its heads that died since its last turn, unless it has taken
      fire damage since its last turn
    @ regains 10 hit points for each head regrown in this way
  gives:
    effect:
      modifiers: [{each: perils, to: save, gives: advantage, when: $perils}]
      triggers:
        - {on: damaged, when: amount-at-least 1, do: &heads [{special: heads, amount: $n, dc: $n2}]}
        - {on: turn-end, do: *heads}

its heads:
  says: |
    @ has <n> heads
    whenever @ takes <n2> damage or more on a single turn, one of its heads dies
    @ dies if all its heads are dead
    at the end of each of its turns when it has at least one living head, @ grows two heads for each of its heads that
      died since its last turn, unless it has taken fire damage since its last turn
    @ regains 20 hit points when it grows new heads
  gives:
    effect:
      triggers:
        - {on: damaged, when: amount-at-least 1, do: &heads [{special: heads, amount: $n, dc: $n2, do: [{heal: 20}]}]}
        - {on: turn-end, do: *heads}

# Healing

regain hit points:
  says: |
    @ can't regain hit points or gain temporary hit points
  gives: {effect: {modifiers: [{to: healing, gives: none}, {to: healing, gives: no-temp}]}}

isn't in:
  says: |
    @ regains <n> hit points at the start of (its turn|each of its turns) if it has at least 1 hit points? and (it
      )?isn't in <marks>
    ? if @ takes <kinds> damage( or damage from holy water)?, this trait doesn't function at the start of @'s next turn
  gives:
    effect:
      triggers:
        - on: turn-start
          when: [self hurt, not self hp-at-most 0, not self in $marks, not self hurt-by $kinds]
          do: [{heal: $n}]
regenerate:
  says: |
    @ regains <n> hit points at the start of (its turn|each of its turns)
    ? if @ takes <kinds> damage, this trait doesn't function (at the start of|on) @'s next turn
    (@ (dies|dies only|only dies|is destroyed only)|@'s body is destroyed only) if it starts its turn (with|at) 0 hit
      points and doesn't regenerate
  gives: {regeneration: {hp: $n, unless: $kinds, at_zero: true}}
regains:
  says: |
    @ regains <n> hit points at the start of (its turn|each of its turns)( if it has at least (1|one) hit points?)?
    ? if @ takes <kinds> damage, this trait doesn't function (at the start of|on) @'s next turn
  gives: {regeneration: {hp: $n, unless: $kinds, at_zero: false}}
regains:
  says: |
    (while <state>, )?@ regains <dice> hit points at the start of (its turn|each of its turns)( if it has at least 1 hit
      points?)?( (and is|while( it is)?|if it is) <state>)?
    ? if @ takes <kinds> damage, this trait doesn't function (at the start of|on) @'s next turn
  gives:
    effect:
      triggers: [{on: turn-start, when: [self hurt, not self hp-at-most 0, $state, not self hurt-by $kinds],
          do: [{heal: $dice}]}]

# At 0 hit points

damage taken:
  says: |
    if damage reduces @ to 0 hit points, it (must make|makes) a <ability> saving throw (with a dc of |\(dc )<dc>
      ?(\+|plus) ?the damage taken\)?, unless the damage is (<kinds>( damage)? or )?from a critical hit
    on a (success|successful save), @ drops to 1 hit points? instead
  gives:
    effect:
      triggers:
        - on: zero
          when: [not critical, not damage $kinds]
          do: [{save: $ability, dc: $dc, plus_damage: true, success: [{fate: survive}]}]
reduced to 1:
  says: |
    if @ takes <n> damage or less that would reduce it to 0 hit points, it is reduced to 1 hit points? instead
  gives: {effect: {triggers: [{on: zero, uses: $uses, when: amount-at-most $n, do: [{fate: survive}]}]}}

# A vampire's weaknesses

forbiddance:
  says: |
    @ has (the following flaws|these weaknesses):( forbiddance)?
    ? forbiddance|(harmed by )?running water|stake to the heart|sunlight( hypersensitivity)?
    ? (forbiddance: )?@ can't enter a residence without an invitation...
running water:
  says: |
    (running water: )?@ takes <damage> (if|when) it ends its turn in running water
  gives: {effect: {triggers: [{on: turn-end, when: self in running_water, do: [{damage: $damage}]}]}}
in sunlight:
  says: |
    (sunlight: )?@ takes <damage> (if|when) it starts its turn in sunlight
  gives: {effect: {triggers: [{on: turn-start, when: self in sunlight, do: [{damage: $damage}]}]}}
is driven into:
  says: |
    (stake to the heart: )?if a (piercing weapon made of wood|weapon that deals piercing damage) is driven into @'s
      heart while @ (is incapacitated|has the incapacitated condition) in its resting place, @ (is paralyzed|has the
      paralyzed condition) until the (stake|weapon) is removed
  gives:
    effects:
      - name: Stake to the Heart
        triggers: [{on: struck, asks: true, when: [damage piercing, not self can-act],
            do: [{apply: staked, along: paralyzed, to: self}]}]
is driven into:
  says: |
    (stake to the heart: )?@ is destroyed if a (piercing weapon made of wood|weapon that deals piercing damage) is
      driven into @'s heart while @ (is incapacitated in its resting place|has the incapacitated condition)
  gives:
    effects:
      - name: Stake to the Heart
        triggers: [{on: struck, asks: true, when: [damage piercing, not self can-act], do: [{fate: die, to: self}]}]


sheds:
  says: |
    @ sheds (bright|dim) light in...
    ? @ can alter the radius as a bonus action
  gives: {effect: {modifiers: [{to: seen, gives: lit}]}}

ablaze:
  says: |
    (as a bonus action, )?@ (can set|sets) itself ablaze or extinguish(es)? its flames
    while ablaze, @ sheds bright light in...
  gives:
    ability:
      time: bonus
      range: self
      do: [{apply: ignited illumination, toggles: true, effect: {modifiers: [{to: seen, gives: lit}]}}]
