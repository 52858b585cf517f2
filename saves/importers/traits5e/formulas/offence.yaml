# Traits that add to a creature's attacks.

allies is within:
  says: |
    @ has advantage on (an attack roll|attack rolls) against a (creature|target) if at least one of @'s allies is within
      5 feet of the (creature|target) and the ally (isn't incapacitated|doesn't have the incapacitated condition)
  gives: {traits: [pack tactics]}

unincapacitated:
  says: |
    @ has advantage on attacks against (a )?creature if 1\+ unincapacitated (attacker )?ally is within 5 feet of target
  gives: {traits: [pack tactics]}

are magical:
  says: |
    (@'s )?weapon attacks are magical( and deal an extra <damage> on a hit \((already )?included (in the
      attacks?|below)\))?
  gives: {traits: [magic weapons]}

included:
  says: |
    ...deals? (an extra <damage>|one extra die of its damage)... \((already )?included (in (the|its) attacks?|below)\)
  gives: {effect: {}}

straight toward:
  says: |
    if @ moves at least <feet> feet straight towards? a (target|creature|foe) and then hits it with (an?|its) <attack>(
      attack)? on the same turn, (the|that) (target|creature) (takes an extra <damage>( of the weapon's type)?|<rest>)
    ? if the target is (knocked )?prone, @ can (take a bonus action to make|make(?=.* as a bonus action$))
      (one|an?|another) (<attack2> attack|attack with its <attack2>) against it( as a bonus action)?
  body: The target $rest
  gives:
    effect:
      triggers:
        - {on: hitting, when: [charged, with $attack], do: [{extra: $damage}]}
        - on: hit
          when: [charged, with $attack]
          do:
            - $steps
            - needs: attack2
              apply: pouncing
              to: self
              quiet: true
              until: this-turn-end
              effect: {modifiers: [{to: attack, gives: bonus, when: [with $attack2, has prone, charged]}]}

all its hit points:
  says: |
    @ has advantage on melee attack rolls against any creature that doesn't have all its hit points
  gives: {effect: {modifiers: [{to: attack, gives: advantage, when: [melee, hurt]}]}}
all its hit points:
  says: |
    @ has advantage on attack rolls against any creature that doesn't have all its hit points
  gives: {effect: {modifiers: [{to: attack, gives: advantage, when: hurt}]}}

grappled by:
  says: |
    @ has advantage on attack rolls against (any|a) creature grappled by it
  gives: {effect: {modifiers: [{to: attack, gives: advantage, when: has-mine grappled}]}}

taken a turn:
  says: |
    during its first turn, @ has advantage on attack rolls against any creature that hasn't taken a turn
  gives: {effect: {modifiers: [{to: attack, gives: advantage, when: [first-round, self own-turn, not acted]}]}}
surprised:
  says: |
    any hit @ scores against a surprised creature is a critical hit
  gives: {effect: {modifiers: [{to: attack, gives: critical, when: has surprised}]}}
surprised:
  says: |
    (in the first round of (a )?combat, )?@ has advantage on attack rolls against any creature it (has )?surprised
  gives: {effect: {modifiers: [{to: attack, gives: advantage, when: has surprised}]}}
surprises:
  says: |
    if @ surprises a creature and hits it with an attack during the first round of combat, the target takes an extra
      <damage>( from the attack)?
  gives: {effect: {triggers: [{on: hitting, when: [first-round, has surprised], do: [{extra: $damage}]}]}}

have disadvantage on the attack:
  says: |
    (once per turn, )?@ deals an extra <damage> when it hits a target with a weapon attack and has advantage on the
      attack roll, or when the target is within 5 feet of an ally of @ that isn't incapacitated and @ doesn't have
      disadvantage on the attack roll
  gives: {effect: {triggers: [{on: hitting, once: true, when: [weapon, sneak-attack], do: [{extra: $damage}]}]}}
has advantage on the attack:
  says: |
    once per turn, @ deals an extra <damage> when it hits a (target|creature) with a weapon attack and has advantage on
      the attack roll
  gives: {effect: {triggers: [{on: hitting, once: true, when: [weapon, advantage], do: [{extra: $damage}]}]}}
once per turn:
  says: |
    once per turn, @ can deal an extra <damage> to a creature it hits with a weapon attack if that creature is within 5
      feet of an ally of @ that isn't incapacitated
  gives: {effect: {triggers: [{on: hitting, once: true, when: [weapon, ally-on-target], do: [{extra: $damage}]}]}}

can gain advantage:
  says: |
    at the start of its turn, @ can gain advantage on all melee weapon attack rolls( it makes)? during that turn, but
      attack rolls against it have advantage until the start of its next turn
  gives:
    effect:
      triggers:
        - on: turn-start
          asks: true
          when: self can-act
          do:
            - apply: reckless
              until: turn-start
              effect:
                modifiers:
                  - {to: attack, gives: advantage, when: [melee, weapon, self own-turn]}
                  - {to: attacked, gives: advantage}

reduces a creature to 0:
  says: |
    when @ reduces a creature to 0 hit points with a melee attack on its turn, @ can take a bonus action to move up to
      half its speed and make an? <attack> attack
  gives:
    effect:
      triggers:
        - on: kill
          when: [melee, self own-turn]
          do:
            - {move: approach}
            - {apply: rampaging, until: this-turn-end,
                effect: {modifiers: [{to: attack, gives: bonus, when: with $attack}]}}

expend a spell slot:
  says: |
    as a bonus action, @ can expend a spell slot to cause its melee weapon attacks to magically deal an extra <damage>
      to a target on a hit
    this benefit lasts until the end of the turn
    if @ expends a spell slot of 2nd level or higher, the extra damage increases by <dice> for each level above 1st
  gives:
    ability:
      time: bonus
      level: 1
      range: self
      do:
        - apply: empowered
          until: this-turn-end
          effect: {triggers: [{on: hitting, when: [melee, weapon], do: [{extra: $damage, more: $dice}]}]}

still alive:
  says: |
    as a bonus action, @ can target one creature it can see within <feet> feet of it that has 0 hit points and is still
      alive
    the target must succeed on a dc <dc> <ability> saving throw against this magic or die
    if the target dies, @ regains <dice> hit points
  gives:
    ability:
      time: bonus
      magical: true
      range: $feet
      targets: 1
      only: [hp-at-most 0, not dead]
      do:
        - {remove: concentrating, to: self, when: has invisible}
        - {save: $ability, dc: $dc, fail: [{fate: die}, {heal: $dice, to: self}]}

regrow:
  says: |
    @ has <n> <attack>
    used <word> regrow when @ finishes a long rest
  gives:
    effect:
      triggers:
        - on: attacks
          when: with $attack
          do:
            - apply: spent spikes
              stacks: true
              quiet: true
              effect: {modifiers: [{to: attack, gives: none, when: [with $attack, stacks-at-least $n]}]}

goes berserk:
  says: |
    whenever @ starts its turn with <n> hit points or fewer, roll a d6
    on a 6, @ goes berserk
    on each of its turns while berserk, @ attacks the nearest creature it can see
    if no creature is near enough to move to and attack, @ attacks an object...
    once @ goes berserk, it continues to do so until it is destroyed or regains all its hit points
    ? @'s creator, if within <feet> feet of ..., can try to calm it...
    ? @ must be able to hear its creator, who must take an action to make a dc <dc> charisma \(persuasion\) check
    ? if the check succeeds, @ ceases being berserk
    ? if it takes damage while still at <n> hit points or fewer, @ might go berserk again
  gives:
    effect:
      triggers:
        - {on: turn-start, when: [self hp-at-most $n, not self has berserk], do: [*berserk]}
        - {on: healed, when: [self has berserk, not self hurt], do: [{remove: berserk}]}
goes berserk:
  says: |
    whenever @ starts its turn bloodied, roll 1d6
    on a 6, @ goes berserk
    on each of its turns while berserk, @ attacks the nearest creature it can see
    if no creature is near enough to move to and attack, @ attacks an object
    once @ goes berserk, it ... until it is destroyed or it is no longer bloodied
    ? @'s creator, if within ..., can try to calm it by taking an action to make a dc <dc> charisma \(persuasion\)
      check...
    ? if this check succeeds, @ ceases being berserk until the start of its next turn...
  gives:
    effect:
      triggers:
        - {on: turn-start, when: [self bloodied, not self has berserk], do: [*berserk]}
        - {on: healed, when: [self has berserk, not self bloodied], do: [{remove: berserk}]}

while:
  says: |
    while <state>, @ has <edge> on <rolls>
  gives: {effect: {modifiers: [{each: rolls, to: $rolls, gives: $edge, when: $state}]}}

while:
  says: |
    @ has <edge> on <rolls> while (it is )?<state>
  gives: {effect: {modifiers: [{each: rolls, to: $rolls, gives: $edge, when: $state}]}}
while:
  says: |
    @ has advantage on melee attack rolls while (it is )?<state>
  gives: {effect: {modifiers: [{to: attack, gives: advantage, when: [melee, $state]}]}}

advantage on initiative:
  says: |
    @ has advantage on initiative( rolls| checks)?
  gives: {effect: {modifiers: [{to: initiative, gives: advantage}]}}

adheres:
  for: mimic
  says: |
    @ adheres to anything that touches it
    a <size> or smaller creature adhered to @ (is also grappled by it|has the grappled condition) \(escape dc <dc>\)
    ability checks made to escape this grapple have disadvantage
  gives:
    effect:
      triggers:
        - on: [hit, struck]
          when: [with pseudopod|unarmed strike, size-at-most $size, not self has in true form]
          do: [{apply: grappled, escape: $dc,
              effect: {modifiers: [{to: check, gives: disadvantage, when: ability str|dex}]}}]
