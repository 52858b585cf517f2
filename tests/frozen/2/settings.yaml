version: 1
language: auto
dice: party
entry: total
reactions: all
hit_points: average
damage: rolled
edition: '2024'
theme: nord
signs: ascii
party_hp: numbers
foes_hp: taken
others_hp: words
timer: '60'
keys: {correct: k}
