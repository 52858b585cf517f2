"""Random commands, built from each verb's own declaration, and what must hold after every one."""

from rules.commands.verbs import Context
from rules.core.squares import square_name
from tests.playing import example

FIGHTS = {
    "5e": "ford",
    "dragon": "dragon",
    "2024": "mill",
    "pathfinder": "ambush",
    "beginner": "cellar",
    "gurps": "camp",
}
_WORDS = {
    "amount": ["0", "3", "9", "2d6", "40"],
    "type": ["fire", "cut"],
    "name": ["Goblin", "2 wolves", "Bo", "Mage", "Hill"],
    "dice": ["d20", "4d6kh3"],
    "minutes": ["1", "90"],
    "size": ["18x9", "3x3"],
    "mod": ["2", "-1d4"],
    "extra": ["1d6"],
    "level": ["1", "5"],
    "rounds": ["1", "3"],
    "value": ["3", "-2", "bad", "foes", "open"],
}
_FIELDS = [
    "hp=0",
    "hp=5",
    "hp=unknown",
    "max_hp=3",
    "initiative=12",
    "side=party",
    "side=cult",
    "hidden=yes",
    "size=large",
    "ac=unknown",
]
_ANSWERS = ["intercept", "opportunity"]
_OFTEN = (
    ["next"] * 14 + ["attack"] * 10 + ["engage", "cast", "undo", "redo", "heal", "move", "dash", "add", "start"] * 2
)


def fight_text(name):
    return example(FIGHTS[name])


def _word(arg, context, random):
    fight = context.fight
    if arg.kind == "square":
        return square_name((random.randrange(16), random.randrange(7)))
    if arg.name in ("against", "save"):
        return f"{random.choice(context.system.saves)}:{random.choice([2, 12])}"
    try:
        choices = list(arg.choices(context)) if arg.choices else []
    except KeyError:  # its choices depend on an earlier argument
        choices = []
    if arg.kind in ("creature", "creatures") and (not choices or random.random() < 0.2):
        return ",".join(random.choices([*fight.creatures, "z"], k=1 if arg.kind == "creature" else 2))
    if not choices:
        return random.choice(_WORDS.get(arg.name, ["1"]))
    choice = random.choice(choices[:3] if random.random() < 0.5 else choices)
    return choice.tag or f'"{getattr(choice.value, "name", choice.value)}"'


def random_line(session, random):
    fight, system = session.fight, session.system
    name = random.choice(_OFTEN) if random.random() < 0.55 else ""
    if not any(one.standing for one in fight.people) or len(fight.people) < 3:
        return random.choice(["add Bo hp=20 ac=12", "add Jo hp=20 side=party", "undo"])
    verb = system.verbs.get(name) or random.choice(list(system.verbs.values()))
    if verb.name == "add" and len(fight.people) > 14:
        verb = system.verbs["remove"]
    actor = random.choice(list(fight.creatures)) if random.random() < 0.1 else None
    context = Context(fight, system, session.library, actor or fight.turn or fight.order[0], {})
    words = ["!"] * (random.random() < 0.3) + [f"{actor}:"] * bool(actor) + [verb.name]
    words += [_word(arg, context, random) for arg in verb.args if not arg.optional or random.random() < 0.6]
    for option in verb.options:
        if random.random() < 0.08:
            words.append(option.name if option.kind == "flag" else f"{option.name}={_word(option, context, random)}")
    if verb.name in ("set", "add"):
        words.append(random.choice(_FIELDS))
    if verb.acts and random.random() < 0.15:
        words.append(f"{random.choice(_ANSWERS)}={random.choice(list(fight.creatures))}")
    return " ".join(words)


def check_invariants(fight):
    assert sorted(fight.order) == sorted(fight.creatures)
    assert fight.turn is None or fight.turn in fight.creatures
    assert len({one.name for one in fight.creatures.values()}) == len(fight.creatures)
    for one in fight.creatures.values():
        assert one.hp is None or one.max_hp is None or one.hp <= one.max_hp
        for other in getattr(one.sheet, "engaged", ()):
            assert other != one.id
            assert one.id in fight[other].sheet.engaged, "a link is not mutual"
            assert one.sheet.zone == fight[other].sheet.zone, "a link crosses zones"
        if at := getattr(one.sheet, "at", None):
            assert 0 <= at[1] < len(fight.board.rows) and 0 <= at[0] < len(fight.board.rows[0])
