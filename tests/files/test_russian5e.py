"""Russian stat block sentences, home-made, in the wordings of several translations."""

import re

import pytest

from saves.importers import text5e
from saves.importers.russian5e import english, grammar
from saves.importers.russian5e.recognisers import recognisers

WHO = "Старый болотник"
NAMES = ["Укус", "Коготь", "Ржавый серп", "Жуткий вой", "Щупальце"]

SENTENCES = [
    (
        "Рукопашная или дальнобойная атака оружием: +6 к попаданию, досягаемость 10 фт. или дистанция 25/75 фт., одна цель.",
        "Melee or Ranged Weapon Attack: +6 to hit, reach 10 ft. or range 25/75 ft., one target.",
    ),
    ("Рукопашная атака: +7, досягаемость 15 футов.", "Melee Attack Roll: +7, reach 15 ft."),
    (
        "Попадание: Колющий урон 9 (2к6 + 2) плюс урон ядом 3 (1к6).",
        "Hit: 9 (2d6 + 2) piercing damage plus 3 (1d6) poison damage.",
    ),
    (
        "Попадание: 5 (1d4+3) Рубящего урона, и цель становится схваченной (Сл высвобождения 17).",
        "Hit: 5 (1d4 + 3) slashing damage, and the target is grappled (escape DC 17).",
    ),
    (
        "Если цель — существо, не являющееся растением, она должна преуспеть в спасброске Мудрости Сл 9, иначе станет ошеломлённой на 2 раунда.",
        "If the target is a creature other than a plant, it must succeed on a DC 9 Wisdom saving throw or be stunned for 2 rounds.",
    ),
    (
        "Все существа в пределах 15 футов от болотника должны преуспеть в спасброске Силы со СЛ 12, иначе получат урон холодом 7 (2к6) и будут сбиты с ног.",
        "Each creature within 15 feet of @ must succeed on a DC 12 Strength saving throw or take 7 (2d6) cold damage and be knocked prone.",
    ),
    (
        "Цель должна совершить спасбросок Харизмы Сл 18, получая урон психической энергией 11 (2к10) при провале, или половину этого урона при успехе.",
        "The target must make a DC 18 Charisma saving throw, taking 11 (2d10) psychic damage on a failed save, or half as much damage on a successful one.",
    ),
    (
        "Спасбросок Интеллекта: СЛ 16, каждое существо в 25-футовом конусе.",
        "Intelligence Saving Throw: DC 16, each creature in a 25-foot cone.",
    ),
    (
        "Провал: 4 (1d8) урона Звуком, и цель получает состояние «Оглохший» до начала следующего хода болотника.",
        "Failure: 4 (1d8) thunder damage, and the target has the deafened condition until the start of @'s next turn.",
    ),
    (
        "Болотник совершает четыре атаки: одну ржавым серпом и три когтями.",
        "The старый болотник makes four attacks: one with its Ржавый серп and three with its Коготь.",
    ),
    ("Болотник совершает две атаки серпом.", "The старый болотник makes two Ржавый серп attacks."),
    ("Болотник может использовать свой Жуткий вой.", "The старый болотник can use Жуткий вой."),
    (
        "Болотник совершает с помехой спасброски Ловкости.",
        "The старый болотник has disadvantage on Dexterity saving throws.",
    ),
    (
        "У болотника подготовлены следующие заклинания друида: Заговоры (неограниченно): Свет 1 уровень (1 ячейка): Святилище, Щит",
        "It has the following spells prepared: Cantrips (at will): Свет 1st level (1 slot): Убежище, Щит",
    ),
    ("2/день каждое: Тьма, Полёт", "2/day each: Тьма, Полёт"),
]


@pytest.mark.parametrize(("russian", "expected"), SENTENCES)
def test_a_sentence_is_given_in_the_english_formula(russian, expected):
    assert english(russian, WHO, NAMES) == expected.replace("@", "the старый болотник")


@pytest.mark.parametrize(
    "russian",
    [
        "",
        "Цель получает 3 (1к6) урона огнём, если сегодня полнолуние.",
        "Цель получает 3 (1к6) урона тоской.",
        "Болотник совершает две атаки когтями с помехой.",
        "Болотник совершает две атаки веслом.",  # it has no such attack
        "Леший совершает две атаки когтями.",  # another creature
        "Цель испугана до конца его следующего хода.",  # the monster's turn, which `its` would not say
        "Болотник выдыхает смертельный урон 15-футовым конусом.",
        "Болотник может лазать по сложным поверхностям и получает преимущество на атаки сверху.",
    ],
)
def test_a_sentence_is_given_whole_or_not_at_all(russian):
    assert english(russian, WHO, NAMES) is None


def test_he_is_the_monster_and_not_its_victim():
    given = english("Цель получает 3 урона огнём, и он восстанавливает 3 хита.", "Упырь")
    assert given == "The target takes 3 fire damage, and the упырь regains 3 hit points."


def test_the_ending_tells_who_sees_whom():
    aim = "Спасбросок Силы: СЛ 9, одно существо, которое видит {}."
    assert english(aim.format("упырь"), "Упырь").endswith("one creature the упырь can see.")
    assert english(aim.format("упыря"), "Упырь").endswith("one creature that can see the упырь.")
    assert english(aim.format("привидение"), "Привидение") is None


def test_a_masculine_thing_may_be_he():
    assert english("Если цель — гуманоид, он испуган.", "Упырь") == "If the target is a humanoid, it is frightened."


def test_a_spell_is_known_by_the_english_beside_it():
    assert english("Неограниченно: огонёк [light], дрёма [sleep]", WHO) == "At will: light, sleep"


BLOCK = """
### Болотник

*Исполинское растение, злое*

**Класс Доспеха** 12
**Хиты** 30 (4к20)
**Иммунитеты:** Лежащий
**Опасность** 2

#### Действия

**_Серп._** *Рукопашная атака:* +4, досягаемость 5 футов. 5 (1d6 + 2) Рубящего урона.

Если цель — существо, она должна преуспеть в спасброске Силы Сл 12, иначе будет сбита с ног.

**_Дыхания (Перезарядка 6)._** Болотник использует одно из следующих дыханий.

**_Едкое дыхание._** Болотник выдыхает тину 10-футовым конусом. Все существа в этой области должны преуспеть в спасброске Ловкости Сл 12, иначе получат урон кислотой 7 (2к6).

**_Сонное дыхание._** Болотник выдыхает газ 10-футовым конусом. Все существа в этой области должны преуспеть в спасброске Мудрости Сл 12, иначе потеряют сознание на 1 минуту.

**Болотники** живут в трясине и не любят гостей.
"""


def test_a_whole_block_is_played():
    found = text5e.read(BLOCK)[0].read()
    (sickle,), breaths = found.entry["attacks"], found.entry["spells"]
    assert (found.entry["size"], found.entry["immune"]) == ("gargantuan", ["prone"])
    assert (sickle["damage"], sickle["hit"]) == (
        "1d6+2 slashing",
        [{"save": "str", "dc": 12, "fail": [{"apply": "prone"}]}],
    )
    assert [(breath["name"], breath["recharge"]) for breath in breaths] == [("Едкое дыхание", 6), ("Сонное дыхание", 6)]
    assert not any("text" in feature for feature in (sickle, *breaths))
    assert found.unused == ["Болотники живут в трясине и не любят гостей."]


def test_without_headings_a_name_keeps_its_ending():
    assert english("Лев совершает две атаки когтями.", "Лев") == "The лев makes two когтями attacks."


def test_every_phrase_uses_only_kinds_and_parts_that_exist():
    known = {*grammar.phrase_lines(), *recognisers("", (), frozenset())}
    for kind, lines in grammar.phrase_lines().items():
        for line in lines:
            russian, _, translation = line.partition(" =")
            parts = set(re.findall(r"<([\w-]+)>", russian))
            assert {part.rstrip("0123456789") for part in parts} <= known, line
            assert set(re.findall(r"<([\w-]+)>", translation)) <= parts, line
            assert "ё" not in russian and russian.count("{") == russian.count("}"), line
        assert grammar.phrases(kind)


@pytest.mark.parametrize(
    "clause", ["цель отравлена и ", "и испугана ", "если цель отравлена ", "1 урона плюс ", "1" * 500]
)
def test_an_endless_sentence_is_not_translated(clause):
    for repeats in (20, 5000):
        assert not english(f"цель отравлена {clause * repeats} вот", WHO, NAMES)
