# К лагерю крадутся налётчики. Ответьте на вопросы сцены, N — проверка внезапности, затем пробел.
name: Ночь в лагере
system: gurps
scene: {distance: 8, light: -3, sneaking: [foes]}
party:
  - name: Бранд
    st: 14
    dx: 13
    ht: 12
    per: 11
    dr: 3
    doing: sentry
    skills: {stealth: 9, observation: 11, tactics: 10}
    attacks: [{name: Палаш, skill: 15, damage: 2d+1 cut}]
  - name: Рен
    st: 11
    dx: 14
    ht: 11
    per: 13
    dr: 1
    doing: sleeping
    skills: {stealth: 14}
    traits: [combat reflexes]
    attacks:
      - {name: Нож, skill: 14, damage: 1d imp}
      - {name: Лук, skill: 15, damage: 1d+1(2) pi, acc: 2, range: 200, two_handed: true}
  - name: Сэл
    iq: 14
    dx: 11
    doing: sleeping
    attacks: [{name: Посох, skill: 11, damage: 1d+2 cr, two_handed: true}]
    fp: 13
    magery: 3
    skills: {innate attack: 14}
    spells:
      - {name: Огненный шар, skill: 15}
      - {name: Большое лечение, skill: 14}
      - {name: Доспех, skill: 14}
      - {name: Свет, skill: 14}
foes:
  - name: Налётчик
    count: 2
    st: 11
    dx: 11
    iq: 8
    ht: 10
    dr: 1
    skills: {stealth: 12}
    attacks: [{name: Копьё, skill: 12, damage: 1d+1 imp}]
  - name: Болотный пёс
    st: 9
    dx: 12
    iq: 4
    ht: 11
    per: 12
    skills: {stealth: 13}
    traits: [unliving]
    attacks: [{name: Укус, skill: 13, damage: 1d-1 cut, natural: true}]
  - name: Болотная ведьма
    dx: 10
    iq: 13
    fp: 12
    magery: 2
    skills: {stealth: 12, innate attack: 13}
    attacks: [{name: Серп, skill: 10, damage: 1d-1 cut}]
    spells:
      - {name: Молния, skill: 14}
      - {name: Оглушение, skill: 14}
      - {name: Создание огня, skill: 14}
