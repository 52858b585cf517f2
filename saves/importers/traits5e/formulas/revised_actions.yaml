# Actions of the 2024 layout that follow no formula.

first roar:
  says: |
    @ emits a magical roar
    whenever it roars, the roar has a different effect, as detailed below ...: first roar
    ? (second|third) roar
    wisdom saving throw: dc <dc>, each enemy <around>
    failure: the target has the frightened condition for <time>
    wisdom saving throw: dc <dc2>, each enemy <around>
    failure: the target has the paralyzed condition, and it repeats the save at the end of each of its turns, ending the
      effect on itself on a success
    after <time2>, it succeeds automatically
    constitution saving throw: dc <dc3>, each enemy <around>
    failure: <damage>, and the target has the prone condition
    success: half damage only
  gives:
    ability:
      within: $around
      affects: foes
      magical: true
      do:
        - {when: use-number 1, save: wis, dc: $dc, fail: [{apply: frightened, lasts: $time}]}
        - {when: use-number 2, save: wis, dc: $dc2, fail: [{apply: paralyzed, lasts: $time2, repeat: turn-end}]}
        - {when: use-number 3, save: con, dc: $dc3, damage: $damage, half: true, fail: [{apply: prone}]}

invisible condition until:
  says: |
    @( and its light)? (has|have) the invisible condition until @'s concentration ends on this effect, which ends early
      immediately after @ makes an attack roll or uses consume life
  gives:
    ability:
      range: self
      concentration: true
      do: [{apply: invisible, effect: {triggers: [{on: [attacks, kill], do: [{remove: concentrating}]}]}}]

magical darkness fills:
  says: |
    magical darkness fills a <feet>-foot emanation originating from @
    this effect lasts while @ maintains concentration on it, up to <time>
    darkvision can't penetrate this area, and no light can illuminate it
  gives:
    ability:
      range: self
      concentration: true
      do: [{area: {modifiers: [{to: seen, gives: dark}]}, to: all within 5, follows: true, lasts: $time}]

# Moving

teleports itself or:
  says: |
    @ teleports itself or a willing <word> within <feet> feet of itself up to <feet2> feet to an unoccupied space @ can
      see
  gives: {ability: {range: $feet, targets: 1, affects: allies, only: is $word, do: [{move: teleport, feet: $feet2}]}}

bigger tree:
  says: |
    if within 5 feet of a large or bigger tree, @ teleports to an unoccupied space within 5 feet of a second large or
      bigger tree that is within <feet> feet of the previous tree
  gives: {ability: {range: self, do: [{move: teleport, feet: $feet}]}}

to jump to a space:
  says: |
    @ spends 5 feet of movement to jump to a space within <feet> feet that contains one or more <size> or smaller
      creatures
    <ability> saving throw: dc <dc>, each creature in @'s destination space
    failure: <damage>, and the target has the prone condition
    success: half damage, and the target is pushed 5 feet straight away from @
  gives:
    ability:
      range: $feet
      targets: 4
      only: size-at-most $size
      do: [{move: pull}, {save: $ability, dc: $dc, damage: $damage, half: true, fail: [{apply: prone}]}]

shock wave:
  says: |
    @ moves up to its speed
    at the end of this movement, @ creates an instantaneous shock wave <around>
    creatures in that area lose concentration and, if <size> or smaller, have the prone condition
    @ can't take this action again until the start of its next turn
  gives:
    ability:
      within: $around
      once: true
      do: [{move: approach, to: self}, {remove: concentrating}, {apply: prone, when: size-at-most $size}]

drops that creature:
  says: |
    if @ has a creature grappled, @ flies up to half its fly speed without provoking opportunity attacks and drops that
      creature
  gives:
    ability:
      targets: 1
      only: has-mine grappled
      do:
        - {remove: grappled, mine: true}
        - {move: away, to: self}
        - choose:
            - {name: "60", do: [{damage: 6d6 bludgeoning}, {apply: prone}]}
            - {name: "40", do: [{damage: 4d6 bludgeoning}, {apply: prone}]}
            - {name: "20", do: [{damage: 2d6 bludgeoning}, {apply: prone}]}
            - {name: "0"}

the creature thrown:
  says: |
    @ throws a <size> or smaller creature grappled by it to a space it can see within <feet> feet of itself...
    <ability> saving throw: dc <dc>, the creature thrown and each creature in the destination space
    failure: <damage>, and the target has the prone condition
    success: half damage only
  gives:
    ability:
      range: $feet
      targets: 2
      only: self holding-at-least 1
      do:
        - {when: [has-mine grappled, size-at-most $size], do: [{remove: grappled, mine: true}, {move: push, feet: $feet}]}
        - {save: $ability, dc: $dc, when: not has-mine grappled, damage: $damage, half: true, fail: [{apply: prone}]}

# Holds

is engulfed:
  says: |
    @ moves up to its speed without provoking opportunity attacks
    @ can move through the spaces of <size> or smaller creatures if it has room inside itself to contain them...
    <ability> saving throw: dc <dc>, each creature whose space @ enters for the first time during this move
    failure: <damage>, and the target is engulfed
    an engulfed target is suffocating, can't cast spells with a verbal component, has the restrained condition, and
      takes <damage2> at the start of each of @'s turns
    when @ moves, the engulfed target moves with it
    an engulfed target can try to escape by taking an action to make a dc <dc2> strength \(athletics\) check
    on a successful check, the target escapes...
    success: half damage, and the target moves to an unoccupied space within 5 feet of @
    if there is no unoccupied space, the target fails the save instead
  gives:
    ability:
      range: 30
      targets: 4
      only: [size-at-most $size, not has engulfed, not self swallowed-at-least 4]
      do:
        - move: pull
        - save: $ability
          dc: $dc
          damage: $damage
          half: true
          fail:
            - apply: engulfed
              when: room-among 4
              along: [restrained, suffocating]
              escape: str $dc2
              ends_on: source-death
              effect:
                modifiers: [{to: spells, gives: none, when: verbal}]
                triggers: [{on: source-turn-start, do: [{damage: $damage2}]}]

disgorges:
  says: |
    @ swallows a <size> or smaller target it is grappling
    while swallowed, the target isn't grappled but has the blinded and restrained conditions, and it has total cover
      against attacks and other effects outside @
    while swallowing the target, @ can't use <word>, and if @ dies, the swallowed target is no longer restrained and can
      escape from the corpse using 5 feet of movement, exiting with the prone condition
    at the end of @'s next turn, the swallowed target takes <damage>
    if that damage doesn't kill it, @ disgorges it, causing it to exit prone
  gives:
    ability:
      targets: 1
      only: [size-at-most $size, has-mine grappled, not self swallowed-at-least 1]
      do:
        - {remove: grappled, mine: true}
        - apply: swallowed
          along: [blinded, restrained]
          until: source-turn-end
          effect: {triggers: [{on: expires, do: [{damage: $damage}]}]}
        - *mouthful
swallowed at a time:
  says: |
    @ swallows a <size> or smaller target it is grappling
    while swallowed, the target isn't grappled but has the blinded and restrained conditions, and it has total cover
      against attacks and other effects outside @
    in addition, the target takes <damage> at the <turn> of each of @'s turns
    @ can have only one target swallowed at a time, and it can't use <word> while it has a swallowed target
    if @ dies, a swallowed creature is no longer restrained and can escape from the corpse using 5 feet of movement,
      exiting with the prone condition
  gives:
    ability:
      targets: 1
      only: [size-at-most $size, has-mine grappled, not self swallowed-at-least 1]
      do:
        - {remove: grappled, mine: true}
        - apply: swallowed
          along: [blinded, restrained]
          effect: {triggers: [{on: source-$turn, do: [{damage: $damage}]}]}
        - *mouthful

# The rope's figures are those of the trait Magic Rope.
the rope is destroyed:
  for: erinyes
  says: |
    <ability> saving throw: dc <dc>, one creature @ can see within <feet> feet
    failure: <damage>, and the target has the restrained condition until the rope is destroyed, @ uses a bonus action to
      release the target, or @ uses entangling rope again
  gives:
    ability:
      range: $feet
      targets: 1
      only: seen
      do:
        - {remove: restrained, mine: true, to: within 9999}
        - save: $ability
          dc: $dc
          damage: $damage
          fail: [{apply: restrained, ends_on: source-death, effect: {bond: {ac: 20, hp: 90, immune: [poison, psychic]}}}]

conjures a whirlwind:
  says: |
    @ conjures a whirlwind at a point it can see within <feet> feet
    the whirlwind fills a <n>-foot-radius, <n2>-foot-high cylinder centered on that point
    the whirlwind lasts until @'s concentration on it ends
    @ can move the whirlwind up to <feet2> feet at the start of each of its turns
    whenever the whirlwind enters a creature's space or a creature enters the whirlwind, that creature is subjected to
      the following effect
    strength saving throw: dc <dc> \(a creature makes this save only once per turn, and @ is unaffected\)
    failure: while in the whirlwind, the target has the restrained condition and moves with the whirlwind
    at the start of each of its turns, the restrained target takes <damage>
    at the end of each of its turns, the target repeats the save, ending the effect on itself on a success
  gives:
    ability:
      range: $feet
      area: cylinder $n
      concentration: true
      magical: true
      do:
        - area: {triggers: [{on: enter, when: not source, once: true,
            do: [&caught {save: str, dc: $dc, when: [not source, not has-mine restrained],
              fail: [{apply: restrained, repeat: turn-end,
                effect: {triggers: [{on: turn-start, do: [{damage: $damage}]}]}}]}]}]}
        - *caught
        - apply: whirlwind
          to: self
          quiet: true
          effect:
            grants:
              - {name: Move Whirlwind, time: free, range: $feet, area: cylinder $n, only: not self has whirling,
                  do: [{move: swap}, *caught, {apply: whirling, to: self, quiet: true, until: this-turn-end}]}

covers the target:
  says: |
    <damage>, and @ attaches to the target
    if the target is a <size> or smaller creature and @ had advantage on the attack roll, it covers the target, which
      has the blinded condition and is suffocating while @ is attached in this way
    while attached to a target, @ can attack only the target but has advantage on its attack rolls
    its speed becomes 0, it can't benefit from any bonus to its speed, and it moves with the target
    a creature can take an action to try to detach @ from itself, doing so with a successful dc <dc> strength
      \(athletics\) check
    on its turn, @ can detach itself by using 5 feet of movement
  gives:
    rider:
      modifiers: *clinging
      hit:
        - {apply: attached, when: [size-at-most $size, advantage], along: [blinded, suffocating], tethered: true,
            escape: str $dc}
        - {apply: attached, when: not held, tethered: true, escape: str $dc}

# Corrosion and disease

penalty to the ac:
  says: |
    <damage>
    nonmagical armor worn by the target takes a -1 penalty to the ac it offers
    the armor is destroyed if the penalty reduces its ac to 10
  gives: {rider: {hit: [{choose: [{name: Nonmagical armor, do: [*corrode]}, {name: Magic armor or none}]}]}}
penalty to the ac:
  says: |
    @ targets one nonmagical metal object-armor or a weapon-worn or carried by a creature within 5 feet of itself
    <ability> saving throw: dc <dc>, the creature with the object
    failure: the object takes a -1 penalty to the ac it offers \(armor\) or to its attack rolls \(weapon\)
    armor is destroyed if the penalty reduces its ac to 10, and a weapon is destroyed if its penalty reaches -5
  gives:
    ability:
      range: 5
      targets: 1
      do:
        - save: $ability
          dc: $dc
          fail: [{choose: [{name: Armor, do: [*corrode]}, {name: Weapon, do: [{special: blunt}]}]}]

finishes a long rest:
  says: |
    <damage>, and the target has the poisoned condition
    whenever the poisoned target finishes a long rest, it is subjected to the following effect
    <ability> saving throw: dc <dc>
    failure: the target's hit point maximum decreases by <dice> and doesn't return to normal until the poisoned
      condition ends on the target
    success: the poisoned condition ends
  gives: {rider: {damage: $damage, hit: [{apply: poisoned}, {remind: $text}]}}

# Minds

sings:
  says: |
    @ sings a magical melody, which lasts until @'s concentration ends on it
    <ability> saving throw: dc <dc>, each <types> <around> when the song starts
    failure: the target has the charmed condition until the song ends and repeats the save at the end of each of its
      turns
    while charmed, the target has the incapacitated condition and ignores the luring song of other...
    if the target is more than 5 feet from @, the target moves on its turn toward @...
    it doesn't avoid opportunity attacks; however, before moving into damaging terrain ... and whenever it takes damage
      from a source other than @, the target repeats the save
    success: the target is immune to @'s luring song for <time>
  gives:
    ability:
      within: $around
      magical: true
      concentration: true
      only: [is $types, not has lured]
      do:
        - save: $ability
          dc: $dc
          success: [{spare: $time}]
          fail:
            - apply: lured
              along: [charmed, incapacitated]
              effect:
                triggers:
                  - {on: turn-start, when: not source linked,
                      do: [{order: approach}, {move: pull, when: source within 30}]}
                  - {on: turn-end, do: [&again {save: $ability, dc: $dc, against: charmed,
                      success: [{remove: this}, {spare: $time}]}]}
                  - {on: damaged, when: not source, do: [*again]}

possessed:
  says: |
    <ability> saving throw: dc <dc>, one <types> @ can see within 5 feet
    failure: the target is possessed by @; @ disappears, and the target has the incapacitated condition and loses
      control of its body
    @ now controls the body...
    @ can't be targeted by any attack, spell, or other effect, except ones that specifically target undead
    @'s game statistics are the same, except it uses the possessed target's speed, as well as...
    the possession lasts until the body drops to 0 hit points or @ leaves as a bonus action
    when the possession ends, @ appears in an unoccupied space within 5 feet of the target, and the target is immune to
      @'s possession for <time>
    success: the target is immune to @'s possession for <time>
  gives: {ability: {range: touch, targets: 1, only: [is $types, seen], do: [*possess]}}

# Its own bite is the only harm that it does without an attack.
willing recipient:
  says: |
    @ casts charm person, requiring no spell components and using <word> as the spellcasting ability \(spell save dc
      <dc>\), and the duration is <time>
    the charmed target is a willing recipient of @'s bite, the damage of which doesn't end the spell
    when the spell ends, the target is unaware it was charmed by @
  gives:
    ability:
      range: 30
      targets: 1
      magical: true
      only: [is humanoid, seen]
      do:
        - save: wis
          dc: $dc
          advantage: foe
          fail:
            - apply: charmed
              lasts: $time
              effect:
                triggers:
                  - {on: turn-start, do: [{order: friendly}]}
                  - {on: damaged, when: [foe, not source], do: [{remove: this}]}
                  - {on: damaged, when: [source, by-attack], do: [{remove: this}]}

emotions and alignment:
  says: |
    <ability> saving throw: dc <dc>, one creature within 5 feet @ can see \(celestials, fiends, and undead automatically
      fail the save\)
    failure: @ knows the target's emotions and alignment
  gives:
    ability:
      range: 5
      targets: 1
      do: [{save: $ability, dc: $dc, fails: is celestial|fiend|undead, fail: [{apply: heart-read}]}]

# Dream takes a minute to cast, on one who sleeps.
casts dream:
  says: |
    while on the ethereal plane, @ casts dream, using the same spellcasting ability as spellcasting
    only @ can serve as the spell's messenger...
    the spell fails and is wasted if the target is under the effect of...
    if the target takes damage from the dream spell, the target's hit point maximum decreases by an amount equal to that
      damage
    if the spell kills the target, its soul is trapped...
  gives: {ability: {range: self, only: self has ethereal, outside_fights: true, text: $text}}

# Servants

animates up to two trees:
  says: |
    @ magically animates up to two trees it can see within <feet> feet of itself
    each tree uses the treant stat block, except it has intelligence and charisma scores of 1, it can't speak, and it
      lacks this action|each tree uses @ stat block, except it has intelligence and charisma scores of 1, it can't
      speak, and it lacks this action
    the tree takes its turn immediately after @ on the same initiative count, and it obeys @
    a tree remains animate for 1 day or until it dies, @ dies, or it is more than <feet2> feet from @
    ? the tree then takes root...
  gives:
    ability:
      range: self
      do:
        - choose:
            - {name: Two trees, do: [{summon: Treant, count: 2, changes: &sapling {name: Animated Tree, spells: none}}]}
            - {name: One tree, do: [{summon: Treant, changes: *sapling}]}

as a specter:
  says: |
    @ targets a humanoid corpse within <feet> feet of itself that has been dead for no longer than 1 minute
    the target's spirit rises as a specter...
    the specter is under @'s control
    @ can have no more than seven specters...
  gives: {ability: {range: 30, targets: 1, only: [is humanoid, dead], do: [{summon: Specter}]}}

# Other shapes

-humanoid hybrid:
  says: |
    @ shape-shifts into a <size> <beast>-humanoid hybrid( form)? or a <size2> <beast>, or it returns to its true
      humanoid form
    its game statistics, other than its size, are the same in each form
  gives:
    ability:
      range: self
      do:
        - remove: [in beast form, in humanoid form]
        - choose:
            - {name: Beast, do: [{apply: in beast form,
                effect: {modifiers: [{to: speed, gives: advantage, when: not self is wererat}]}}]}
            - {name: Humanoid, do: [{apply: in humanoid form}]}
            - {name: Hybrid}

cloud of mist:
  says: |
    if @ isn't in sunlight or running water, it shape-shifts into a tiny bat \([^)]*\) or a medium cloud of mist
      \([^)]*\), or it returns to its vampire form
    while in bat form, @ can't speak
    its game statistics, other than its size and speed, are unchanged
    while in mist form, @ can't take any actions...
    it is weightless and can enter an enemy's space and stop there
    if air can pass through...
    it has resistance to all damage, except the damage it takes from sunlight
  gives:
    ability:
      range: self
      only: [not self in sunlight|running_water, not self hp-at-most 0]
      do:
        - remove: [in bat form, in mist form]
        - choose: [{name: Bat, do: [{apply: in bat form}]}, {name: Mist, do: [*vapour]}, {name: True form}]

to resemble:
  says: |
    @ shape-shifts to resemble a <size> or <size2> object while retaining its game statistics, or it returns to its true
      blob form
  gives: {ability: {range: self, do: [{apply: in true form, toggles: true}]}}

casts disguise self:
  says: |
    @ casts disguise self, using <word> as the spellcasting ability \(spell save dc <dc>\)
    the spell's duration is <time>
  gives: {ability: {range: self, do: [{apply: disguised, toggles: true, lasts: $time}]}}
