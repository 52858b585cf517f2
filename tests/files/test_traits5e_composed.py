"""Home-made traits and reactions that fit no formula, as they play."""

import pytest

from tests.files.test_prose5e import HEAD, MELEE, SAVE
from tests.playing import Game

FIGURES = HEAD.removesuffix("Actions\n")
ACTIONS = f"Actions\nPeck. {MELEE}4 piercing damage.\nClaw. {MELEE}3 slashing damage.\n"
PARTY = (
    "add Ann side=party hp=50 ac=10 initiative=10",
    "add Bob side=party hp=50 ac=10 initiative=5",
    "set Mudlark initiative=20",
    "start",
    "engage Ann",
)


def fight(trait="", reaction="", action=""):
    reactions = f"Reactions\n{reaction}\n" if reaction else ""
    return Game(f"{FIGURES}{trait}\n{ACTIONS}{action}\n{reactions}", *PARTY)


def played(**features):
    game = fight(**features)
    assert game["Mudlark"]["unplayed"] == []
    return game


def test_its_blood_burns_those_beside_it_only_for_the_kinds_named():
    game = played(
        trait="Sour Blood. When the mudlark takes piercing or slashing damage, each creature within 5 feet of it takes "
        "3 acid damage."
    )
    game.do("damage Mudlark 5 fire")
    assert game["Ann"]["hp"] == 50
    game.do("damage Mudlark 5 slashing")
    assert (game["Ann"]["hp"], game["Bob"]["hp"]) == (47, 50)


def test_it_mends_unless_it_was_burnt():
    game = played(
        trait="Mending. The mudlark regains 5 hit points at the start of each of its turns unless it took fire damage "
        "since its last turn."
    )
    for kind, hp in (("cold", 85), ("fire", 75)):
        game.do(f"damage Mudlark 10 {kind}")
        for _ in range(3):
            game.do("next")
        assert game["Mudlark"]["hp"] == hp


def test_a_kill_feeds_it():
    game = played(trait="Glutton. When the mudlark reduces a creature to 0 hit points, it regains 10 hit points.")
    game.do("damage Mudlark 20")
    game.do("damage Ann 47")
    assert game["Mudlark"]["hp"] == 70
    game.do("attack Ann Peck d20=t15")
    assert game["Mudlark"]["hp"] == 80


def test_an_aura_spares_each_kind_that_it_names():
    game = played(
        trait="Reek. Any creature other than a goblin or kobold that ends its turn within 5 feet of the mudlark takes "
        "3 poison damage."
    )
    game.do("add Kobold side=party initiative=1")
    game.do("next")
    game.do("next")
    assert game["Ann"]["hp"] == 47
    game.do("next")
    game.do("engage Mudlark")
    whole = game["Kobold"]["hp"]
    game.do("next")
    assert game["Kobold"]["hp"] == whole


@pytest.mark.parametrize(("hurt", "left"), [(1, 46), (45, 43)])
def test_what_holds_while_it_is_bloodied(hurt, left):
    game = played(trait="Fury. While bloodied, the mudlark's attacks deal an extra 3 damage.")
    game.do(f"damage Mudlark {hurt}")
    game.do("attack Ann Peck d20=t15")
    assert game["Ann"]["hp"] == left


def test_a_resistance_in_words():
    game = played(trait="Hide. The mudlark is resistant to fire and cold damage.")
    game.do("damage Mudlark 10 cold")
    game.do("damage Mudlark 10 acid")
    assert game["Mudlark"]["hp"] == 75


def test_a_riposte_follows_only_a_miss():
    game = played(
        reaction="Riposte. When a creature misses the mudlark with a melee attack, the mudlark can make one Claw attack "
        "against it."
    )
    game.do("next")
    assert game.refusal("attack Mudlark d20=t18 dealt=1 use=Riposte") == "unused-answer"
    game.do("attack Mudlark d20=t2,t15 use=Riposte")
    assert game["Ann"]["hp"] == 47


def test_a_reaction_halves_a_blow():
    game = played(reaction="Roll Away. When an attack hits the mudlark, it halves the damage.")
    game.do("next")
    game.do('attack Mudlark d20=t18 dealt=10 use="Roll Away"')
    assert game["Mudlark"]["hp"] == 85


@pytest.mark.parametrize(
    "trait",
    [
        "Spite. When the mudlark dies, the attacker takes 3 fire damage.",
        "Spite. When the mudlark takes damage, it sulks.",
        "Spite. When a creature hits the mudlark with a melee attack, it regains 5 hit points.",
        "Spite. When the mudlark hits a creature with a melee attack, it takes 3 fire damage.",
        "Ward. When the mudlark is hit by an attack, it gains a +3 bonus to AC until the start of its next turn.",
        "Plates. The mudlark has a +2 bonus to AC.",
        "Brave (Bear Form Only). The mudlark has advantage on saving throws against being frightened.",
        f"Dread. Any creature that starts its turn within 10 feet of the mudlark {SAVE} forget its name.",
    ],
)
def test_what_is_in_doubt_is_left_to_the_gm(trait):
    assert len(fight(trait=trait)["Mudlark"]["unplayed"]) == 1


@pytest.mark.parametrize(
    "text",
    [
        "The bog sprite has advantage on saving throws against being frightened.",
        "Advantage on saves vs. being frightened.",
    ],
)
def test_a_common_trait_is_its_own_whatever_it_calls_the_creature(text):
    game = played(trait=f"Old Blood. {text}")
    game.do("add Quasit side=party initiative=15", "next", "cast Scare Mudlark d20=2,19")
    assert game["Mudlark"]["conditions"] == []


def test_two_hits_are_counted_of_the_attack_named_alone():
    game = played(
        action="Multiattack. The mudlark makes one Peck attack and two Claw attacks. If both Claw attacks hit one "
        "creature, the target is knocked prone."
    )
    game.do("attack Ann Peck d20=t15")
    game.do("attack Ann Claw d20=t15")
    assert game["Ann"]["conditions"] == []
    game.do("attack Ann Claw d20=t15")
    assert game["Ann"]["conditions"] == ["prone"]


def test_the_loss_of_reactions_is_not_a_reaction():
    game = played(trait="Dazed. When the mudlark takes damage, it can't take reactions until the end of its next turn.")
    game.do("damage Mudlark 1")
    assert game["Mudlark"]["conditions"] == ["dazed"]


def test_an_aura_is_not_on_its_bearer():
    game = played(trait="Murk. Creatures within 10 feet of the mudlark have disadvantage on attack rolls.")
    assert "disadvantage" not in game.do("attack Ann Peck")
    assert "disadvantage" in game.do("next", "attack Mudlark dealt=1 d20=15,15")


def test_it_comes_back_from_0_once():
    game = played(trait="Second Wind (1/Day). When the mudlark drops to 0 hit points, it regains 20 hit points.")
    game.do("damage Mudlark 95")
    assert (game["Mudlark"]["hp"], game["Mudlark"]["conditions"]) == (20, [])
    game.do("damage Mudlark 20")
    assert game["Mudlark"]["conditions"] == ["dead"]


def test_an_ability_that_answers_a_wound_is_aimed_by_the_gm():
    game = fight(
        trait="Temper. When the mudlark takes damage, it can use its Roar.",
        action=f"Roar. Each creature within 10 feet {SAVE} fall prone.",
    )
    assert game["Mudlark"]["unplayed"] == ["Temper"]
