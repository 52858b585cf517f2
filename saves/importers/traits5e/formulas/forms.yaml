# Other shapes and other planes.

vice versa:
  says: |
    as a bonus action, @ can magically shift from the material plane to the ethereal plane, or vice versa
  gives: {ability: {time: bonus, range: self, do: [{apply: ethereal, toggles: true}]}}
vice versa:
  says: |
    @ (magically )?(enters the ethereal plane from the material plane|teleports from the material plane to the ethereal
      plane), or vice versa
    ? @ is visible on the material plane while..., yet it can't affect or be affected by anything on the other plane
    ? to do so, @ must have a heartstone...
  gives: {ability: {time: $cost, range: self, do: [{apply: ethereal, toggles: true}]}}
vice versa:
  says: |
    @ and up to <n> willing creatures within 5 feet of it (magically enter|teleport to) the ethereal plane from the
      material plane, or vice versa
  gives:
    ability:
      range: 30
      targets: $n
      affects: allies
      do: [{apply: ethereal, toggles: true, when: not myself}, {apply: ethereal, toggles: true, to: self}]

# The bestiary has a lycanthrope's three forms as three entries.
-humanoid hybrid:
  for: were(bear|boar|rat|tiger|wolf)(, \w+ form)?
  says: |
    @ can use its action to polymorph into a (large )?<beast>-humanoid hybrid or into a (large |giant )?<beast>, or back
      into its true form, which is humanoid
    its statistics, other than its (size|ac|size and ac), are the same in each form
  gives:
    ability:
      range: self
      do:
        - transform: ["Were$beast, $beast Form", "Were$beast, Hybrid Form", "Were$beast, Human Form"]
          keeps_hp: true

cloud of mist:
  says: |
    if @ isn't in sunlight or running water, it can use its action to polymorph into a tiny bat or a medium cloud of
      mist...
    while in bat form, @ can't speak, its walking speed is 5 feet, and it has a flying speed of 30 feet
    its statistics, other than its size and speed, are unchanged
    while in mist form, @ can't take any actions...
    it is weightless, has a flying speed of 20 feet...
    in addition, if air can pass through...
    it has advantage on strength, dexterity, and constitution saving throws, and it is immune to all nonmagical damage,
      except the damage it takes from sunlight
  gives:
    ability:
      range: self
      only: [not self in sunlight|running_water, not self hp-at-most 0]
      do:
        - remove: [in bat form, in mist form]
        - choose:
            - {name: Bat, do: [{apply: in bat form,
                effect: {modifiers: [{to: attack, gives: none, when: with unarmed strike}]}}]}
            - {name: Mist, do: [*mist]}
            - {name: True form}
resting place:
  says: |
    when @ drops to 0 hit points outside its resting place, @ transforms into a cloud of mist ...instead of falling
      unconscious, provided that it isn't in sunlight or running water
    if it can't transform, it is destroyed
    while it has 0 hit points in mist form, it can't (revert|return) to its vampire form, and it must reach...
    once in its resting place, it (reverts|returns) to its vampire form( and has the paralyzed condition until .*)?
    ? it is then paralyzed until it regains at least 1 hit points?
    ? after spending 1 hour in its resting place with 0 hit points, it regains 1 hit points?
  gives:
    effect:
      triggers:
        - {on: zero, when: not self in sunlight|running_water, do: [{fate: linger}, {remove: in bat form}, *mist]}

into an object:
  says: |
    @ can use its action to polymorph into an object or back into its true...
    its statistics are the same in each form
  gives: {ability: {range: self, do: [{apply: in true form, toggles: true}]}}

same in each form:
  says: |
    @ (can use its action to polymorph|magically polymorphs|shape-shifts) (into|to resemble) (.(?!hybrid))*, or (back
      into|it returns to) its true form
    (other than its size( and speed)?, )?its (game )?statistics(, other than its (size|speed|size and speed),)? are the
      same in each form(, except for (the speed changes noted|its speed)|, except its fly speed is available only in its
      true form)?
    ? without wings, @ loses its flying speed
    ? the only equipment that is transformed is...
    ? if @ dies, it reverts to its true form...
  gives: {ability: {time: $cost, range: self, do: [{apply: shapechanged, toggles: true}]}}

challenge rating:
  says: |
    @ magically polymorphs into a humanoid or beast that has a challenge rating (no higher than|equal to or less than)
      its own...
    in a new form, @ retains its alignment, hit points, hit dice, ability to speak, proficiencies, legendary resistance,
      lair actions, and intelligence, wisdom, and charisma scores, as well as this action
    its statistics and capabilities are otherwise replaced by those of the new form, except any class features or
      legendary actions of that form
  gives: {ability: {range: self, do: [*reshape]}}
challenge rating:
  says: |
    @ magically polymorphs into a humanoid or beast that has a challenge rating (no higher than|equal to or less than)
      its own...
    in a new form, @ retains its game statistics and ability to speak, but its ac, movement modes, strength, dexterity,
      and (other actions|special senses) are replaced by those of the new form, and it gains ...\(except [^)]*\)...
    ? if the new form has a bite attack, @ can use its bite in that form
  gives: {ability: {range: self, do: [*reshape]}}

look like:
  says: |
    @ covers itself ... with a magical illusion that makes it look like...
    the (illusion|effect) ends if @ takes a bonus action to end it or if it dies
    the changes wrought ... physical inspection
    ? for example, ...
    otherwise, a creature must take an action to ... dc <dc> intelligence \(investigation\) check...
  gives: {ability: {range: self, do: [{apply: disguised, toggles: true}]}}
