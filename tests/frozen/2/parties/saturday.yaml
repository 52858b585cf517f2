party:
  - {name: Ann, ac: 16, hp: 30, class: fighter, level: 3}
  - {name: Bo, ac: 12, hp: 20, class: wizard, level: 3, slots: {1: 4}, spell_dc: 13}
