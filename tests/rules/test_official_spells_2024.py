"""Every number of our entries for SRD 5.2's spells, the shared ones too, against the official text."""

import re
from functools import cache

import pytest

from rules.dnd5e.specials import spirits
from rules.dnd5e.specials.answering import WITHOUT_GESTURES
from rules.dnd5e.vocabulary import ABILITIES, DAMAGE_KINDS
from rules.text.matching import fold
from saves.library import srd52
from saves.library.srd52_pages import records
from saves.library.srd_spells import mechanics

DICE = r"\d*d\d+"
KINDS = "|".join(DAMAGE_KINDS)
SCORES = "strength|dexterity|constitution|intelligence|wisdom|charisma"
STATES = (
    "blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned"
)
STATES += "|unconscious"
COUNTS = dict(
    zip(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"],
        range(1, 13),
        strict=True,
    )
)
ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
ANY_NUMBER = ("99", "9999")
ROLLED = ("damage", "heal", "temp", "extra", "amount", "add", "roll")

# What an entry has that its text does not print in so many words, and why.
NOT_PRINTED = {
    # "Within 5 feet of" a thing is an area of that radius, and takes a target for each 5 feet.
    "Call Lightning": ["area sphere 5"],
    "Conjure Animals": ["area sphere 10", "targets 2"],
    "Conjure Celestial": ["targets 2"],
    "Conjure Elemental": ["area sphere 5"],
    "Faithful Hound": ["area sphere 5"],
    "Flaming Sphere": ["area sphere 5"],
    "Guardian of Faith": ["area cylinder 10"],
    "Confusion": ["more_targets 1"],
    "Fog Cloud": ["more_targets 4"],
    "Meteor Swarm": ["targets 32"],
    # Areas that are printed in other words: ten 10-foot cubes or panels, a cage, a radius.
    "Fire Storm": ["area cube 100"],
    "Forcecage": ["area cube 20"],
    "Plant Growth": ["area circle 100"],
    "Spike Growth": ["area circle 20"],
    "Storm of Vengeance": ["area sphere 300"],
    "Wall of Ice": ["area line 100"],
    # One who holds the thing that is touched, or whom the weapon strikes.
    "Light": ["targets 1"],
    "Magic Weapon": ["targets 1"],
    "True Strike": ["targets 1"],
    "Bestow Curse": ["rounds 0"],  # until dispelled
    "Chain Lightning": ["targets 4"],  # one and three others
    "Eldritch Blast": ["darts 1"],
    "Etherealness": ["targets 1", "more_targets 3"],
    "Globe of Invulnerability": ["number 7", "number 8", "number 9"],  # a level more for each slot level
    "Prismatic Spray": ["dice d7"],  # a d8 on which an 8 is rolled again
    "Shillelagh": ["type bludgeoning"],  # a club's own
    "Slow": ["number 1"],  # only one attack
}
# What the text of a spell that is played in full prints and its entry does not have, and why.
NOT_PLAYED = {
    # A special has these, and a case shows them.
    "Animate Objects": ["modifier true", "more 1d4"],
    "Chromatic Orb": ["dice d8"],
    "Delayed Blast Fireball": ["dice d6", "half true"],
    "Mirror Image": ["dice d6"],
    "Prismatic Spray": ["save con"],
    # An aura has its reach, and targets that share a zone need no area.
    "Aura of Life": ["area sphere 30"],
    "Holy Aura": ["area sphere 30"],
    "Mass Cure Wounds": ["area sphere 30"],
    "Slow": ["area cube 40"],
    # See above for what stands in for these.
    "Fire Storm": ["area cube 10", "targets 10"],
    "Meteor Swarm": ["area sphere 40"],
    "Plant Growth": ["area sphere 100"],
    "Spike Growth": ["area sphere 20"],
    # Zones have no weather, compass or occupied spaces.
    "Call Lightning": ["dice d10"],
    "Confusion": ["dice d4"],
    "Dimension Door": ["dice 4d6", "type force"],
    "Phantasmal Force": ["area cube 10"],
    "Web": ["area cube 5"],
}


def nodes(value):
    """Every mapping within an entry."""
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(item)


def listed(value):
    return value if isinstance(value, list) else [value]


def rounds_in(text):
    return {int(count) * ROUNDS[unit] for count, unit in re.findall(r"(\d+) (round|minute|hour|day)", text)}


def dice_fact(dice):
    return "dice " + re.sub("^1d", "d", dice)


def roll_facts(key, written):
    for part in written.split(" plus "):
        amount, _, kind = part.partition(" ")
        for term in re.findall(rf"{DICE}|\d+", amount):
            if key == "more":
                yield f"more {term}"
            elif term != "0":
                yield dice_fact(term) if "d" in term else f"number {term}"
        if kind in DAMAGE_KINDS:
            yield f"type {kind}"


def facts_of(entry):
    """What an entry says, each as a few words."""
    found = set()
    for node in nodes(entry):
        for key, value in node.items():
            if key in (*ROLLED, "more"):
                found |= set(roll_facts(key, value))
            elif key == "save":
                found |= {f"save {ability}" for ability in listed(value)}
            elif key in ("apply", "along"):
                found |= {f"state {name}" for name in listed(value) if re.fullmatch(STATES, name)}
            elif key in (
                "attack",
                "half",
                "modifier",
                "every",
                "more_targets",
                "targets",
                "darts",
                "concentration_below",
            ):
                found |= {f"{key} {value}"} if value not in ANY_NUMBER else set()
            elif key == "area" and isinstance(value, str):
                found.add(f"area {value}")
            elif key == "longer":
                found |= {f"slot {slot}" for slot in value} | {f"rounds {rounds}" for rounds in value.values()}
            elif key == "lasts":
                found |= {f"rounds {rounds}" for rounds in rounds_in(value)}
            elif key in ("range", "feet", "reach", "within"):
                found |= {f"feet {value}"} if value.isdigit() and value not in ANY_NUMBER else set()
            elif key == "more_max_hp":
                found.add(f"more {value}")
            elif key not in ("left_out", "name", "to") and not key.isdigit():
                written = " ".join(item for item in listed(value) if isinstance(item, str))
                found |= {f"number {number}" for number in re.findall(r"\d+", written) if number not in ANY_NUMBER}
    return found


def area_facts(text):
    for feet, shape in re.findall(r"(\d+)-foot-radius(?:, [\w -]+high)? (sphere|cylinder|circle)", text):
        yield f"area {shape} {feet}"
    for feet, shape in re.findall(r"(\d+)-foot (cone|cube|square|emanation)", text):
        yield f"area {shape.replace('emanation', 'sphere')} {feet}"
    for feet in re.findall(r"(\d+)(?: feet long|-foot-long)", text):
        yield f"area line {feet}"


def target_facts(text, higher):
    counted = re.findall(rf"up to ({'|'.join(COUNTS)})|({'|'.join(COUNTS)}) (?:or fewer|different creatures)", text)
    with_the_caster = bool(re.search("you and up to", text))
    yield from (f"targets {COUNTS[up_to or other] + with_the_caster}" for up_to, other in counted)
    if re.search(r"one additional (?!ray)\w+ .*for each spell slot", higher):
        yield "more_targets 1"


@cache
def printed(name):
    """What the text requires of an entry, and all that it allows."""
    data = records("spell")[fold(name)]
    text, higher = " ".join(data["desc"]).lower(), " ".join(data["higher_level"]).lower()
    growth = "" if data["level"] == 0 else higher
    required = set(map(dice_fact, re.findall(rf"\b{DICE}(?!\d| test)", text)))
    required |= {f"type {kind}" for kind in re.findall(rf"({KINDS}) damage", text) if required}
    required |= {f"save {score[:3]}" for score in re.findall(rf"(?:an?|another) ({SCORES}) saving throw", text)}
    required |= {f"attack {how}" for how in re.findall(r"(melee|ranged) spell attack", text)}
    required |= {f"more {more}" for more in re.findall(rf"(?:increases? by|gain) ({DICE}|\d+)(?! feet|\d|d)", growth)}
    required |= {*area_facts(text), *target_facts(text, higher)}
    if re.search("half (?:as much|the initial|damage)", text):
        required.add("half true")
    if re.search("(?:plus|equal to|use) your spellcasting ability", text):
        required.add("modifier true")

    whole = f"{text} {higher} {data['casting_time']} {data['range']}".lower()
    block = data["stat_block"].lower()
    allowed = {f"number {number}" for number in re.findall(r"(?<![d\d])\d+(?![d\d])", whole)}
    allowed |= {f"number {number}" for word, number in COUNTS.items() if re.search(rf"\b{word}\b", text) and number > 1}
    allowed |= {f"feet {feet}" for feet in re.findall(r"(\d+)(?: feet|-foot)", whole)}
    if name in ("Shillelagh", "True Strike", "Summon Dragon"):  # their dice are in the upgrade, or in the stat block
        allowed |= {fact for dice in re.findall(DICE, higher + block) for fact in roll_facts("damage", dice)}
    allowed |= {f"type {kind}" for kind in re.findall(KINDS, text + block)}
    allowed |= {f"state {state}" for state in re.findall(STATES, text)}
    allowed |= {f"rounds {rounds}" for rounds in rounds_in(whole)}
    allowed |= {
        f"{key} {slot}"
        for slot in re.findall(r"(?:level|,|or) (\d)\b", growth)
        for key in ("slot", "concentration_below")
    }
    allowed |= {f"darts {COUNTS[word]}" for word in re.findall(r"(three) \w+ (?:darts|rays)", text)}
    if re.search(r"\b(?:a|one|another|the) (?:willing |tiny )?(?:creature|target|humanoid|beast)", text):
        allowed.add("targets 1")
    return required, required | allowed


def differences(name, entry):
    required, allowed = printed(name)
    ours = facts_of(entry)
    unprinted = ours - allowed - set(NOT_PRINTED.get(name, ()))
    is_whole = "left_out" not in entry and "no_fight" not in entry
    unplayed = required - ours - set(NOT_PLAYED.get(name, ())) if is_whole else set()
    return [f"{name} has {fact}" for fact in sorted(unprinted)] + [f"{name} lacks {fact}" for fact in sorted(unplayed)]


@cache
def entries():
    return {data["name"]: mechanics(data["name"], data["level"], 2024) for data in records("spell").values()}


def test_every_number_is_the_printed_one():
    assert len(entries()) == 339
    assert [fault for name, entry in entries().items() for fault in differences(name, entry)] == []


def test_no_exception_is_idle():
    for name, facts in NOT_PRINTED.items():
        assert set(facts) <= facts_of(entries()[name]) - printed(name)[1], name
    for name, facts in NOT_PLAYED.items():
        assert set(facts) <= printed(name)[0] - facts_of(entries()[name]), name


def slips(value):
    """The entry with one of its numbers much too high, for each number in turn."""
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in ("left_out", "to"):
                yield from (value | {key: slip} for slip in slips(item))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], slip, *value[index + 1 :]] for slip in slips(item))
    else:
        for number in re.finditer(r"\d+", value):
            yield f"{value[: number.start()]}{int(number[0]) + 13}{value[number.end() :]}"


def test_a_slip_in_any_number_is_found():
    unnoticed = {name for name, entry in entries().items() for slip in slips(entry) if not differences(name, slip)}
    assert unnoticed == set()


def test_a_cantrip_grows_as_printed():
    for data in records("spell").values():
        if grown := re.search(
            r"increases by (\d)d(\d+) .* 5 \((\w+)\), 11 \((\w+)\), and 17 \((\w+)\)", str(data["higher_level"])
        ):
            ours = {node["damage"].split()[0] for node in nodes(entries()[data["name"]]) if "damage" in node}
            assert ours == {f"{grown[1]}d{grown[2]}"}, data["name"]
            assert grown.groups()[2:] == tuple(f"{int(grown[1]) * tier}d{grown[2]}" for tier in (2, 3, 4))


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("Barkskin", {"level": 2, "time": "bonus", "range": "touch", "rounds": 600, "concentration": None}),
        ("Counterspell", {"level": 3, "time": "reaction", "range": 60, "silent": True}),
        ("Divine Smite", {"level": 1, "time": "bonus", "range": "self", "rounds": None}),
        ("Plant Growth", {"level": 3, "time": "action", "range": 150}),
        ("Protection from Evil and Good", {"rounds": 100, "concentration": True}),
        ("Storm of Vengeance", {"level": 9, "range": 5280, "rounds": 10, "concentration": True}),
    ],
)
def test_the_header_is_the_printed_one(name, header):
    assert {key: srd52.find("spell", name).get(key) for key in header} == header


def test_no_entry_overrides_the_level_the_time_or_the_duration():
    overriding = [
        name for name, entry in entries().items() if entry.keys() & {"level", "time", "rounds", "concentration"}
    ]
    assert overriding == []


def test_a_spell_is_too_slow_for_a_fight_if_and_only_if_it_takes_a_minute():
    slow = {data["name"] for data in records("spell").values() if data["casting_time"][0].isdigit()}
    assert {name for name, entry in entries().items() if entry.get("no_fight") == "slow"} == slow


def test_the_spells_without_gestures_are_the_printed_ones():
    assert set(WITHOUT_GESTURES) == {
        data["name"] for data in records("spell").values() if "S" not in data["components"]
    }


def at_level(formula, level):
    """`11 + the spell's level`, `5 + 10 per spell level` or `30 + 10 for each spell level above 4`."""
    base, each, above = re.match(
        r"(\d+) \+ (\d*) ?(?:the spell's|per spell|for each spell) level(?: above (\d))?", formula
    ).groups()
    return int(base) + int(each or 1) * (level - int(above or 0))


@pytest.mark.parametrize("level", [5, 8])
@pytest.mark.parametrize(
    ("spell", "build", "option"),
    [
        ("Giant Insect", spirits.giant_insect, "Spider"),
        ("Summon Dragon", spirits.draconic_spirit, "2d6 fire"),
        ("Find Steed", spirits.otherworldly_steed, "celestial"),
    ],
)
def test_a_summoned_creature_has_its_printed_numbers(spell, build, option, level):
    block, entry = records("spell")[fold(spell)]["stat_block"], build(spirits.Summoning(level, 7, 15, 3), option)
    assert entry["ac"] == at_level(block.partition(" AC ")[2], level)
    assert entry["hp"] == at_level(block.partition(" HP ")[2], level)
    assert entry["abilities"] == scores_in(block)
    hits = re.findall(r"Hit: (\d+d\d+)(?: \+ (\d))? (?:plus|\+) the spell's level", block)
    assert [attack["damage"].split()[0] for attack in entry["attacks"]] == [
        f"{dice}+{int(flat or 0) + level}" for dice, flat in hits
    ]
    assert set(re.findall(DICE, str(entry))) == set(re.findall(r"\d+d\d+", block))
    assert entry["speed"].startswith(re.search(r"Speed (\d+ ft)", block)[1])


def scores_in(block):
    return {ability: int(re.search(rf"\b{ability} ?(\d+)", block.lower())[1]) for ability in ABILITIES}


@pytest.mark.parametrize("size", spirits.OBJECTS)
def test_an_animated_object_has_its_printed_numbers(size):
    block = records("spell")[fold("Animate Objects")]["stat_block"]
    entry = spirits.animated_object(spirits.Summoning(5, 7, 15, 4), size)
    dice, adds = re.search(rf"(\d+d\d+) \+ 3 ([^(]*)\({size.title()}", block).groups()
    assert entry["attacks"][0]["damage"] == f"{dice}+{7 if adds else 3} force"
    assert f"AC {entry['ac']} " in block
    assert f" {entry['hp']} ({size.title()}" in block
    assert entry["abilities"] == scores_in(block)
