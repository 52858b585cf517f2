"""What is written reads back, and anything else gives a value or a clear error."""

from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import Damage, Part, parse_damage, parse_dice
from rules.text.phrase import BadInput, Refusal
from saves.encounters import encounter, yaml_text
from saves.errors import FileError
from saves.library.bestiary import Bestiary
from saves.opening import read_any
from saves.text import tidy
from tests.playing import Game
from tests.properties.strategies import dice, examples, names, texts
from tests.random_play import FIGHTS, fight_text


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.characters(), max_size=10).map("".join)


@examples(100)
@given(dice)
def test_dice_read_back_in_either_language(roll):
    assert parse_dice(str(roll)) == parse_dice(str(roll).replace("d", "к").replace("-", " − ")) == roll


@examples(100)
@given(st.lists(st.builds(Part, dice, st.sampled_from(["", "fire", "pi++", "pi-", "cold iron", "огонь"])), max_size=3))
def test_damage_reads_back(parts):
    assert parse_damage(str(Damage(parts))) == Damage(parts)


@examples(200)
@given(made_of("d", "к", "1", "6", "0", "999", "+", "-", " ", "kh", "kl", "%", "fire", " plus ", ","))
def test_any_text_is_dice_that_read_back_or_an_error(text):
    for parse in (parse_dice, parse_damage):
        try:
            value = parse(text)
        except BadInput:
            continue
        assert parse(str(value)) == value


_WORDS = (
    "a",
    "b,c",
    "foes",
    "A1",
    "3",
    "-1",
    "2d6",
    "d20=7",
    "hp=",
    "hp=+2",
    "mod=1d4",
    "fire",
    "dex:12",
    '"',
    "=",
    ":",
)


@examples(200)
@given(st.sampled_from(list(FIGHTS)), st.data())
def test_any_command_is_played_or_refused_with_a_reason(name, data):
    game = Game(fight_text(name), "start")
    session, before = game.session, game.session.fight
    lead = data.draw(st.sampled_from(["", "! ", "b: "])) + data.draw(st.sampled_from(sorted(session.system.verbs)))
    outcome = session.run(" ".join([lead, *data.draw(st.lists(st.sampled_from(_WORDS) | names, max_size=4))]))
    if isinstance(outcome, Refusal):
        assert outcome.reason.id != "bug", outcome.reason
        assert outcome.reason.id in game.words.catalogue and session.fight is before


def nested(scalars, keys):
    return st.recursive(
        scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4), max_leaves=8
    )


@examples(200)
@given(
    nested(texts | st.text(st.characters(exclude_categories=["Cs"]), max_size=5), names.filter(lambda key: key != "<<"))
)
def test_yaml_reads_back(value):
    assert yaml_text.load_documents(tidy(yaml_text.dump_file({"key": value}))) == [{"key": value}]


_KEYS = st.sampled_from(
    ["name", "count", "from", "hp", "attacks", "spells", "zone", "at", "engaged", "conditions", "damage"]
)


@examples(200)
@given(
    st.sampled_from(["5e", "pathfinder", "gurps"]),
    st.dictionaries(
        st.sampled_from(["party", "foes", "zones", "map"]), nested(names | st.sampled_from(_WORDS), _KEYS), max_size=2
    ),
    texts,
)
def test_any_yaml_is_a_fight_or_an_error_that_names_the_file(system, keys, stray):
    for text in (yaml_text.dump({"system": system, **keys}), f"system: {system}\nfoes:\n  - {stray}"):
        try:
            with suppress(BadInput):
                fight, _ = encounter.build(read_any(text)[0], Path("any.yaml"), Bestiary())
                assert fight.system == system
        except FileError as error:
            assert error.phrase.args["file"] == "any.yaml"
