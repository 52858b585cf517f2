"""Generated fights and text. Every run tries the same examples, and FRACAS_SOAK=1 tries many more."""

import os
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from rules.core.dice import Dice, Die
from tests.playing import Game
from tests.random_play import FIGHTS, fight_text, random_line


def examples(number):
    return settings(
        max_examples=number * (40 if os.environ.get("FRACAS_SOAK") else 1),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
    )


# Pieces that mean something to YAML, to the numbering of creatures, or to the tidying of a file.
_PIECES = (
    *("Goblin", "goblins", "Orc", "Wolf", "Тень", "Zoë", "Cart", "Bank", "Lair", "party", "unknown", "No", "007", "~"),
    *(
        " 1",
        " 2",
        " 02",
        "2 ",
        " x3",
        " ",
        ": ",
        ", ",
        " #",
        "'",
        "[",
        "}",
        "*",
        "&a",
        "<<",
        "\\",
        "|",
        "- ",
        "— ",
        "• ",
    ),
    *("“x”", "‘", "```", "statblock:", "ﬁ", "４", "е\u0301", "\u00ad", "\u200b", "🐉"),
)
names = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=3).map("".join)
texts = st.lists(st.sampled_from([*_PIECES, '"', "\n", "\n", "```encounter\n", "foes:"]), max_size=8).map("".join)

_FIELDS = (
    *("size=colossal", "size=huge", "size=large", "size=tiny", "side=party", "side=foes", "side=cult", "hidden=yes"),
    *("hp=unknown", "hp=0", "hp=-3", "hp=3/9", "max_hp=unknown", "max_hp=0", "ac=unknown", "xp=unknown", "lair=yes"),
    *('hit_dice=""', 'type=""', 'cr=""', 'speed=""', 'text=""', "attacks=none", "traits=none", "initiative=2.5"),
    *("regeneration=none", "dr=none", "group=1", "conditions=prone,dead", "at=A1", "spells=none", "zone=Bank"),
)
_tags = st.sampled_from("abcdefgh")
_bookkeeping = st.one_of(
    st.builds("rename {} {}".format, _tags, names),
    st.builds(
        "rename {} {}".format, _tags, st.sampled_from(["Goblin", "Goblin 9", "goblin", "Orc 1", "Orc 2", "Wolf"])
    ),
    st.builds("set {} {}".format, _tags | st.just("foes"), st.sampled_from(_FIELDS)),
    st.builds('set {} {}="{}"'.format, _tags, st.sampled_from(["notes", "text", "group", "side", "type"]), names),
    st.builds('add {} "{}" hp=5'.format, st.integers(1, 3), names),
    st.builds("add {} {}".format, st.integers(1, 3), st.sampled_from(["Goblin", "Troll", "Mage", "Vampire", "Lich"])),
    st.builds("{} {}".format, st.sampled_from(["remove", "copy", "flee"]), _tags),
    st.builds("! {} {} {}".format, st.sampled_from(["link", "mount", "condition"]), _tags, _tags | names),
    st.sampled_from(["map 4x3", "map 7x2", "map none", "damage foes 99"]),
)


@st.composite
def scripts(draw):
    """An example fight's name, and steps: a command, or the seed of a few random ones."""
    steps = draw(st.lists(_bookkeeping | st.integers(0, 999), min_size=3, max_size=14))
    return draw(st.sampled_from(list(FIGHTS))), ["start", *steps] if draw(st.booleans()) else steps


def lines_of(session, steps):
    for step in steps:
        if isinstance(step, str):
            yield step
            continue
        random = Random(step)
        for _ in range(6):
            yield random_line(session, random)


def played(script):
    name, steps = script
    game = Game(fight_text(name))
    for line in lines_of(game.session, steps):
        game.session.run(line)
    return game


@st.composite
def _some_dice(draw):
    number = draw(st.integers(1, 40))
    return Die(number, draw(st.integers(1, 1000)), draw(st.sampled_from([1, -1])), draw(st.integers(-number, number)))


dice = st.builds(Dice, st.lists(_some_dice(), max_size=4).map(tuple), st.integers(-999, 999))
