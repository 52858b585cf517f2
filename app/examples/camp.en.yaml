# Raiders creep up on a camp. Go through the scene's questions, press n for the surprise procedure, then Space.
name: Night at the camp
system: gurps
scene: {distance: 8, light: -3, sneaking: [foes]}
party:
  - name: Brand
    st: 14
    dx: 13
    ht: 12
    per: 11
    dr: 3
    doing: sentry
    skills: {stealth: 9, observation: 11, tactics: 10}
    attacks: [{name: Broadsword, skill: 15, damage: 2d+1 cut}]
  - name: Wren
    st: 11
    dx: 14
    ht: 11
    per: 13
    dr: 1
    doing: sleeping
    skills: {stealth: 14}
    traits: [combat reflexes]
    attacks:
      - {name: Knife, skill: 14, damage: 1d imp}
      - {name: Bow, skill: 15, damage: 1d+1(2) pi, acc: 2, range: 200, two_handed: true}
  - name: Sel
    iq: 14
    dx: 11
    doing: sleeping
    attacks: [{name: Staff, skill: 11, damage: 1d+2 cr, two_handed: true}]
    fp: 13
    magery: 3
    skills: {innate attack: 14}
    spells:
      - {name: Fireball, skill: 15}
      - {name: Major Healing, skill: 14}
      - {name: Armor, skill: 14}
      - {name: Light, skill: 14}
foes:
  - name: Bog Raider
    count: 2
    st: 11
    dx: 11
    iq: 8
    ht: 10
    dr: 1
    skills: {stealth: 12}
    attacks: [{name: Spear, skill: 12, damage: 1d+1 imp}]
  - name: Mire Hound
    st: 9
    dx: 12
    iq: 4
    ht: 11
    per: 12
    skills: {stealth: 13}
    traits: [unliving]
    attacks: [{name: Bite, skill: 13, damage: 1d-1 cut, natural: true}]
  - name: Bog Witch
    dx: 10
    iq: 13
    fp: 12
    magery: 2
    skills: {stealth: 12, innate attack: 13}
    attacks: [{name: Sickle, skill: 10, damage: 1d-1 cut}]
    spells:
      - {name: Lightning, skill: 14}
      - {name: Stun, skill: 14}
      - {name: Create Fire, skill: 14}
