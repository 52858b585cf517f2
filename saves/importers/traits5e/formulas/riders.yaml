# What follows "Hit:" in an attack that is like no other.

its adhesive:
  says: |
    <damage>
    if @ is in object form, the target is subjected to its adhesive trait
  gives: {rider: {}}

translucent:
  says: |
    <damage>
    if the target is a creature, it must succeed on a dc <dc> <ability> saving throw or become diseased
    the disease has no effect for <time> and can be removed by...
    after <time>, the diseased creature's skin..., the creature can't regain hit points unless it is underwater, and the
      disease can be removed only by...
    when the creature is outside a body of water, it takes <damage2> every 10 minutes unless moisture...
  gives:
    rider:
      hit:
        - save: $ability
          dc: $dc
          when: not has diseased|slimy
          fail:
            - apply: diseased
              kind: disease
              lasts: $time
              effect:
                triggers:
                  - on: expires
                    do: [{apply: slimy, kind: disease,
                        effect: {modifiers: [{to: healing, gives: none, when: not self in water}]}}]

penalty to the ac:
  says: |
    <damage>
    in addition, nonmagical armor worn by the target is partly dissolved and takes a permanent and cumulative -1 penalty
      to the ac it offers
    the armor is destroyed if the penalty reduces its ac to 10
  gives: {rider: {hit: [{choose: [{name: Nonmagical armor, do: [*corrode]}, {name: Magic armor or none}]}]}}
penalty to the ac:
  says: |
    <damage>, and if the target is wearing nonmagical metal armor, its armor is partly corroded and takes a permanent
      and cumulative -1 penalty to the ac it offers
    the armor is destroyed if the penalty reduces its ac to 10
  gives:
    {rider: {damage: $damage,
        hit: [{choose: [{name: Nonmagical metal armor, do: [*corrode]}, {name: Other armor or none}]}]}}

target's head:
  says: |
    <damage>, and if the target is <size> or smaller, @ attaches to it
    if @ has advantage against the target, @ attaches to the target's head, and the target is blinded and unable to
      breathe while @ is attached
    while attached, @ can make this attack only against the target and has advantage on the attack roll
    @ can detach itself by spending 5 feet of its movement
    a creature, including the target, can take its action to detach @ by succeeding on a dc <dc> strength check
  gives:
    rider:
      modifiers: *clinging
      hit:
        - {apply: attached, when: [size-at-most $size, advantage], along: blinded, tethered: true, escape: str $dc}
        - {apply: attached, when: [size-at-most $size, not held], tethered: true, escape: str $dc}
target's head:
  says: |
    <damage>, and @ attaches to the target
    if the target is <size> or smaller and @ has advantage on the attack roll, it attaches by engulfing the target's
      head, and the target is also blinded and unable to breathe while @ is attached in this way
    while attached to the target, @ can attack no other creature except the target but has advantage on its attack rolls
    @'s speed also becomes 0, it can't benefit from any bonus to its speed, and it moves with the target
    a creature can detach @ by making a successful dc <dc> strength check as an action
    on its turn, @ can detach itself from the target by using 5 feet of movement
  gives:
    rider:
      modifiers: *clinging
      hit:
        - {apply: attached, when: [size-at-most $size, advantage], along: blinded, tethered: true, escape: str $dc}
        - {apply: attached, when: not held, tethered: true, escape: str $dc}

blood loss:
  says: |
    <damage>, and @ attaches to the target
    while attached, @ doesn't attack
    instead, at the start of each of @'s turns, the target loses <dice> hit points due to blood loss
    @ can detach itself by spending 5 feet of its movement
    it does so after it drains <n> hit points of blood from the target or the target dies
    a creature, including the target, can use its action to detach @
  gives:
    rider:
      modifiers: [{to: attack, gives: none, when: self holding-at-least 1}]
      hit:
        - apply: attached
          tethered: true
          escape: action
          effect: {triggers: [{on: source-turn-start, do: [{special: gorge, amount: $n, do: [{damage: $dice}]}]}]}
