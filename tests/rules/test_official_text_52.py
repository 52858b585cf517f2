"""Every number that SRD 5.2's monsters are played with, against the official text.

The pages are read here with no spaces or hyphens at all, by code that shares nothing with the product's.
"""

import json
import re
from functools import cache

import pytest

from rules.dnd5e.vocabulary import ABILITIES, CONDITIONS, DAMAGE_KINDS
from saves.library import srd52, srd_editions
from saves.library.srd52_pages import folder

NAMES = srd52.names("creature")
FEATURE_KEYS = ("attacks", "spells", "effects", "legendary_actions")
ODD_HEADERS = {
    "Rakshasa": ["vulnerable"],  # only to the blessed, so it is an effect
    "Swarm of Insects": ["climb20ft."],  # "Climb or Fly"
    "Young White Dragon": ["int6~2~2"],  # the save's minus sign is missing in print
}
ODD_ROLLS = {
    # The dice of the rules for burning and for falling.
    "Fire Elemental": [("Burn", "1d4"), "1d6"],
    "Magmin": [("Touch", "1d4")],
    "Roc": [("Swoop", "2d6"), ("Swoop", "4d6"), ("Swoop", "6d6")],
    # Rolled minutes or days later.
    "Aboleth": ["1d12"],
    "Death Dog": ["1d10"],
    "Otyugh": ["1d10", "dc15"],
    # For ending a turn inside an object, and for noticing, hearing or divining.
    **{name: ["1d10"] for name in ("Ghost", "Specter", "Will-o'-Wisp", "Wraith")},
    "Gelatinous Cube": ["dc15"],
    "Green Hag": ["dc11", "dc14"],
    "Raven": ["dc10"],
    "Sea Hag": ["dc13"],
    # Left to the GM, as is the fire elemental's 1d6.
    "Stone Giant": ["1d10+6", "dc17"],
}


def squashed(text):
    signed = re.sub(r"−|(?<= )–(?= )", "~", text).replace("’", "'")
    return re.sub(r"(?<=\d) ?,(?=\d{3})|[\s\xad–—-]", "", signed).lower()


@cache
def official_blocks():
    pages = [(folder() / f"page-{number}.txt").read_text(encoding="utf-8") for number in range(258, 365)]
    lines = [squashed(line) for page in pages for line in page.splitlines()[2:]]
    starts = [index - 2 for index, line in enumerate(lines) if re.match(r"ac\d+initiative", line)]
    return {
        lines[start]: "".join(lines[start + 1 : end]) for start, end in zip(starts, [*starts[1:], None], strict=True)
    }


def signed(number):
    return f"{number:+}".replace("-", "~")


def as_printed(dice):
    return squashed(dice.replace("-", "−"))


def played(value):
    """Without the wording that is only shown."""
    if isinstance(value, dict):
        return {key: played(item) for key, item in value.items() if key not in ("printed", "text", "remind")}
    return list(map(played, value)) if isinstance(value, list) else value


def rolls_of(features):
    written = json.dumps(played(features))
    dcs = re.findall(r'"(?:dc|escape)": "?(?:[a-z]{3} )?(\d+)', written)
    return {*(f"dc{dc}" for dc in dcs), *map(as_printed, re.findall(r"\d+d\d+(?:[+-]\d+)?", written))}


def rolls_in(text):
    return {*re.findall(r"dc\d+", text), *re.findall(r"(?<=\()\d+d\d+(?:[+~]\d+)?(?=\))", text)}


def test_every_stat_block_is_there():
    assert sorted(map(squashed, NAMES)) == sorted(official_blocks())
    assert len(NAMES) == 330


def header_faults(name):
    monster, text = srd52.find("creature", name), official_blocks()[squashed(name)]
    header = re.match(r".*?cr[\d/]+\(.*?\)", text)[0]
    scores = []
    for ability in ABILITIES:
        score = monster["abilities"][ability]
        usual = (score - 10) // 2
        scores.append(f"{ability}{score}{signed(usual)}{signed(monster.get('saves', {}).get(ability, usual))}")
    skills = ",".join(squashed(skill) + signed(bonus) for skill, bonus in monster.get("skills", {}).items())
    expected = [
        f"ac{monster['ac']}initiative{signed(monster['initiative_bonus'])}(",
        f"hp{monster['hp']}({as_printed(monster['hit_dice'])})",
        *(squashed(speed) for speed in monster["speed"].split(",")),
        *scores,
        f"cr{monster['cr']}(",
        *([f"skills{skills}"] if skills else []),
    ]
    faults = [figure for figure in expected if figure not in header]
    if not re.search(rf"\((xp{monster['xp']}\D|{monster['xp']}xp)", header):
        faults.append("xp")
    if (
        not header.startswith(monster["size"])
        or squashed(monster["type"]) not in header.partition("ac" + str(monster["ac"]))[0]
    ):
        faults.append("kind")
    labels = "skills|resistances|vulnerabilities|immunities|gear|senses"
    lines = dict(re.findall(rf"({labels})(.*?)(?={labels}|$)", header))
    for key, label in (("resist", "resistances"), ("immune", "immunities"), ("vulnerable", "vulnerabilities")):
        listed = re.findall("|".join((*CONDITIONS, *DAMAGE_KINDS)), lines.get(label, ""))
        if listed != monster.get(key, []):
            faults.append(key)
    if ("skills" in lines) != bool(skills):
        faults.append("skills")
    uses, resistance = re.search(r"actionuses:(\d)", text), re.search(r"legendaryresistance\((\d)", text)
    for key, found in (("legendary", uses), ("legendary_resistance", resistance)):
        if monster.get(key, 0) != (int(found[1]) if found else 0):
            faults.append(key)
    return faults


def test_every_header_is_as_printed():
    assert {name: faults for name in NAMES if (faults := header_faults(name))} == ODD_HEADERS


def attack_faults(name):
    monster, text = srd52.find("creature", name), official_blocks()[squashed(name)]
    attacks = monster.get("attacks", [])
    if len(attacks) != len(re.findall(r"(?:melee|ranged)attackroll:", text)):
        yield "how many"
    for attack in attacks:
        found = re.search(rf"{squashed(attack['name'])}(\([^()]*\))?\.(\w+)attackroll:(.*?)hit:(.*?)\.", text)
        distance = re.search(r"range([\d/]+)", found[3])
        first = re.match(r"\d+(?:\(([^()]+)\))?([a-z]+?)damage", found[4])
        damage = f"{first[1] or re.match(r'[0-9]+', found[4])[0]}{first[2]}" if first else ""
        if not re.match(rf"{re.escape(signed(attack['bonus']))}\D", found[3]):
            yield attack["name"], "bonus"
        if attack.get("range") != (distance and distance[1]) or attack.get("thrown", False) != (
            found[2] == "meleeorranged"
        ):
            yield attack["name"], "range"
        if as_printed(attack.get("damage", "").partition(" plus ")[0]) != damage:
            yield attack["name"], "damage"


def test_every_attack_is_as_printed():
    assert {name: faults for name in NAMES if (faults := list(attack_faults(name)))} == {}


def feature_faults(name):
    """Each feature is played with the dice, DCs and limits of its own text."""
    monster, text = srd52.find("creature", name), official_blocks()[squashed(name)]
    features = [feature for key in FEATURE_KEYS for feature in monster.get(key, ())]
    for feature in features:
        wording = squashed(re.sub(r"(?<= )-(?= ?\d)", "−", feature.get("printed", "")))
        if feature.get("ability") or "bonus" in feature:
            title = re.search(
                rf"{re.escape(squashed(feature['name'].partition(' (')[0]))}(\([^()]*\))?\.{re.escape(wording)}", text
            )
            if title is None:
                yield feature["name"], "wording"
                continue
            brackets = title[1] or ""
            recharge, uses = re.search(r"recharge(\d)", brackets), re.search(r"(\d)/day", brackets)
            if (feature.get("recharge"), feature.get("uses")) != (recharge and int(recharge[1]), uses and int(uses[1])):
                yield feature["name"], brackets
            own = rolls_of([other for other in features if other["name"] == feature["name"]])
            yield from ((feature["name"], roll) for roll in sorted(own) if roll not in wording)
    rolled = rolls_of(features) | {f"dc{monster.get('spell_dc')}"}
    yield from sorted(rolls_in(text[re.match(r".*?cr[\d/]+\(", text).end() :]) - rolled)


def test_every_die_and_dc_is_played_as_printed():
    assert {name: faults for name in NAMES if (faults := list(feature_faults(name)))} == ODD_ROLLS


def spell_faults(name):
    monster, text = srd52.find("creature", name), official_blocks()[squashed(name)]
    spells = [spell for spell in monster.get("spells", ()) if not spell.get("ability")]
    for spell in spells:
        version = f"(level{spell['cast_at']}version)" if "cast_at" in spell else ""
        printed = re.escape(squashed(spell["name"]) + version) + r"(?!\(level)"
        if not srd52.has("spell", spell["name"]) or not re.search(printed, text):
            yield spell["name"]
    for uses, listed in re.findall(
        r"(?:atwill|(\d)/day(?:each)?):(.*?)(?=\d/day|bonusactions|reactions|legendaryactions|$)", text
    ):
        for item in re.sub(r"\([^()]*\)", "", listed).partition(".")[0].split(","):
            if not any(
                item.startswith(squashed(spell["name"])) and spell.get("uses", 0) == int(uses or 0) for spell in spells
            ):
                yield item
    if (bonus := re.search(r"\+(\d+)tohitwithspell", text)) and monster["spell_attack"] != int(bonus[1]):
        yield "spell attack"


def test_every_spell_list_is_as_printed():
    assert {name: faults for name in NAMES if (faults := list(spell_faults(name)))} == {}


@pytest.mark.parametrize(
    ("system", "name", "hp", "edition"),
    [
        ("5e-2024", "Ogre", 68, 2024),
        ("5e-2024", "Ogre (2014)", 59, 2014),
        ("5e-2024", "Orc", 15, 2014),
        ("5e", "Ogre", 59, None),
        ("5e", "ogre(2024)", 68, 2024),
    ],
)
def test_a_name_finds_its_edition(system, name, hp, edition):
    found = srd_editions.find(system, "creature", name)
    assert (found["hp"], found.get("edition")) == (hp, edition)


@pytest.mark.parametrize(
    ("system", "name"),
    [("5e", "Goblin Warrior"), ("5e-2024", "Orc (2024)"), ("5e-2024", "Ogre (Lair)"), ("gurps", "Ogre (2024)")],
)
def test_a_name_finds_nothing(system, name):
    assert srd_editions.find(system, "creature", name) is None


def test_a_dragon_is_stronger_in_its_lair():
    dragon = srd_editions.find("5e-2024", "creature", "Adult Red Dragon (Lair)")
    assert (dragon["legendary"], dragon["legendary_resistance"], dragon["xp"]) == (4, 4, 20_000)
