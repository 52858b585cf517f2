# Traits of movement, and of a turn's actions.

disengage|dash:
  says: |
    (on each of its turns, )?@ can (use a bonus action to take the dash, disengage, or hide action|take the dash(,
      disengage, or hide| or disengage) action as a bonus action( on each of its turns)?)
  gives: {traits: [bonus dash, bonus disengage]}
disengage:
  says: |
    @ can take the disengage( or hide)? action as a bonus action( on each of its turns)?
  gives: {traits: [bonus disengage]}
dash:
  says: |
    @ can take the dash( or hide)? action as a bonus action( on each of its turns)?
  gives: {traits: [bonus dash]}
disengage:
  under: bonus
  says: |
    @ takes the dash(, disengage, or hide| or disengage) action
  gives: {traits: [bonus dash, bonus disengage]}
disengage:
  under: bonus
  says: |
    @ takes the disengage( or hide)? action
  gives: {traits: [bonus disengage]}

toward:
  says: |
    as a bonus action, @ can move up to its speed toward a hostile creature (that )?it can see
  gives: {effect: {modifiers: [{to: dash, gives: bonus}]}}

provoke:
  says: |
    @ doesn't provoke (opportunity attacks|an opportunity attack) when it (flies|moves) out of an enemy's reach
  gives: {effect: {modifiers: [{to: provoking, gives: none}]}}

caused by web:
  says: |
    @ ignores movement restrictions caused by web(s|bing)(, and @ knows the location of...)?
  gives:
    effect:
      modifiers:
        - {to: condition, gives: immune, when: [against restrained, with web|web strand]}

difficult terrain:
  says: |
    @ ignores difficult terrain, and magical effects can't reduce its speed or cause it to be restrained
    it can spend 5 feet of movement to escape from nonmagical restraints or being grappled
  gives: {effect: {modifiers: [{to: terrain, gives: free}, {to: speed, gives: free}]}}
difficult terrain:
  says: |
    @ ignores difficult terrain
  gives: {effect: {modifiers: [{to: terrain, gives: free}]}}

reaction:
  says: |
    @ (can take|takes) one reaction on every turn (in|of) (a )?combat
  gives: {effect: {modifiers: [{to: reaction, gives: extra}]}}
extra reaction:
  says: |
    for each head @ has beyond one, it gets an extra reaction that can be used only for opportunity attacks
  gives: {effect: {modifiers: [{to: reaction, gives: extra}]}}

living tree:
  says: |
    once on its turn, @ can use 10 feet of its movement to step magically into one living tree ... within <feet> feet of
      the first tree...
    both trees must be large or bigger
  gives:
    ability:
      time: free
      range: self
      only: not self has tree-stepping
      do: [{move: teleport, feet: $feet}, {apply: tree-stepping, quiet: true, until: this-turn-end}]

enters a creature's space:
  says: |
    the first time it enters a creature's space on a turn, that creature takes <damage> and catches fire; until someone
      takes an action to douse the fire, the creature takes <damage2> at the start of each of its turns
  gives:
    effect:
      triggers:
        - on: engages
          do:
            - {damage: $damage, to: other}
            - {apply: burning, to: other, escape: action,
                effect: {triggers: [{on: turn-start, do: [{damage: $damage2}]}]}}
enters a creature's space:
  says: |
    the first time it enters a creature's space on a turn, that creature takes <damage>
  gives: {effect: {triggers: [{on: engages, do: [{damage: $damage, to: other}]}]}}

can grant resistance:
  says: |
    @ can grant resistance to <kinds> damage to (anyone riding it|a rider while it is on @)
  gives:
    ability:
      time: free
      targets: 1
      range: 30
      do: [{apply: riding, toggles: true, ends_on: source-death,
          effect: {modifiers: [{to: taken, gives: resist, when: damage $kinds}]}}]
