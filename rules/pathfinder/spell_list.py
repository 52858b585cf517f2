"""The built-in spells, as the keys that a file would give them at one caster level."""

from functools import lru_cache
from typing import Any

from rules.core.readers import Record
from rules.pathfinder.vocabulary import ENERGIES

_MINUTE, _TEN_MINUTES, _HOUR = 10, 100, 600  # in rounds
_HAS_A_MIND = "not immune mind-affecting"
_FEAR = "against fear|shaken|frightened|panicked"
_FROM_EVIL = ["foe", "is evil"]


def _add(to: str, amount: object, when: object = ()) -> Record:
    return {"to": to, "add": str(amount), "when": when}


def _gives(name: str, *modifiers: Record, **keys: Any) -> Record:
    return {"apply": name, "effect": {"modifiers": list(modifiers)}, **keys}


def _on(events: str, *steps: Record, **keys: Any) -> Record:
    return {"on": events, "do": list(steps), **keys}


def _touch(level: int, rounds: int, *steps: Record, **keys: Any) -> Record:
    return {"level": level, "range": "touch", "targets": 1, "rounds": rounds, "do": list(steps), **keys}


def _personal(level: int, rounds: int, *steps: Record) -> Record:
    return {"level": level, "range": "self", "rounds": rounds, "do": list(steps)}


def _unless(save: str, *failure: Record, **keys: Any) -> Record:
    return {"save": save, "fail": list(failure), **keys}


def _blast(level: int, feet: object, area: str, damage: str) -> Record:
    return {"level": level, "range": feet, "area": area, "damage": damage, "save": "ref", "half": True}


def _wounds(level: int, cl: int, energy: str) -> Record:
    """Positive energy heals the living and hurts the undead. Negative energy does the reverse."""
    dice = f"{level}d8+{min(cl, 5 * level)}"
    healed, hurt = ("not is undead", "is undead") if energy == "positive" else ("is undead", "not is undead")
    harm = {"save": "will", "damage": f"{dice} {energy}", "half": True, "when": [hurt, "not is construct"]}
    return _touch(level, 0, {"heal": dice, "when": healed}, harm)


def _ground(*triggers: Record, difficult: bool = False) -> Record:
    modifiers = [{"to": "terrain", "gives": "difficult"}] if difficult else []
    return {"area": {"modifiers": modifiers, "triggers": list(triggers)}}


def _stunned_for(rounds: str, then: Record | None = None, **keys: Any) -> Record:
    after = {"effect": {"triggers": [_on("expires", then)]}} if then else {}
    return {"apply": "stunned", "lasts": f"{rounds} rounds", **after, **keys}


def _color_spray() -> Record:
    last = _stunned_for("1")
    reeling = _stunned_for("1d4", last, along="blinded")
    out = _stunned_for("2d4", reeling, along=["unconscious", "blinded"])
    return _unless(
        "will",
        out | {"when": "hd-at-most 2"},
        reeling | {"when": ["not hd-at-most 2", "hd-at-most 4"]},
        last | {"when": "not hd-at-most 4"},
    )


def _command() -> Record:
    def obey(step: Record) -> Record:
        return _unless(
            "will", {"apply": "command", "until": "turn-end", "effect": {"triggers": [_on("turn-start", step)]}}
        )

    orders = [{"name": word, "do": [obey({"order": word})]} for word in ("halt", "approach", "drop", "flee")]
    return {"choose": [*orders, {"name": "fall", "do": [obey({"apply": "prone"})]}]}


def _confusion() -> Record:
    outcomes = [
        {"order": "halt", "when": "rolled 26-50"},
        {"damage": "1d8", "when": "rolled 51-75"},
        {"order": "attack-nearest", "when": "rolled 76-100"},
    ]
    return {"apply": "confused", "effect": {"triggers": [_on("turn-start", {"roll": "d100", "do": outcomes})]}}


def _lesser_spells(cl: int, close: int, medium: int, long: int) -> dict[str, Record]:
    ray = {"range": close, "attack": "ranged", "targets": 1}
    one = {"range": close, "targets": 1}
    favor = f"{min(3, max(1, cl // 3))} luck"
    tangle = _unless("ref", {"apply": "entangled", "escape": "str"}, when="not has entangled")
    weaken = {"amount": f"1d6+{min(5, cl // 2)}"}
    enfeeble = _unless("fort", {"special": "weaken", **weaken}, success=[{"special": "half-weaken", **weaken}])
    guided = (_add(to, "1 competence") for to in ("attack", "save", "check"))
    growth = _add("str", "2 size"), _add("dex", "-2 size"), _add("attack", "-1 size"), _add("ac", "-1 size")
    return {
        "Acid Splash": {"level": 0, **ray, "damage": "1d3 acid", "ignores_sr": True},
        "Daze": {"level": 0, **one, "only": ["is humanoid", "hd-at-most 4", _HAS_A_MIND], "save": "will"}
        | {"condition": "dazed", "rounds": 1},
        "Guidance": _touch(0, _MINUTE, _gives("guidance", *guided, ends_on=["attacks", "saves", "checks"])),
        "Ray of Frost": {"level": 0, **ray, "damage": "1d3 cold"},
        "Stabilize": {"level": 0, **one, "only": "has dying", "condition": "stable"},
        "Bane": {"level": 1, "within": 50, "affects": "foes", "only": "not immune fear", "rounds": cl * _MINUTE}
        | {"do": [_unless("will", _gives("bane", _add("attack", -1), _add("save", -1, _FEAR)), against="fear")]},
        "Bless": {"level": 1, "within": 50, "affects": "allies", "rounds": cl * _MINUTE}
        | {"do": [_gives("bless", _add("attack", "1 morale"), _add("save", "1 morale", _FEAR))]},
        "Burning Hands": _blast(1, "self", "cone 15", f"{min(5, cl)}d4 fire"),
        "Cause Fear": {"level": 1, **one, "only": ["hd-at-most 5", "not immune fear"]}
        | {
            "do": [
                _unless(
                    "will",
                    {"apply": "frightened", "lasts": "1d4 rounds"},
                    success=[{"apply": "shaken", "lasts": "1 round"}],
                )
            ]
        },
        "Color Spray": {"level": 1, "range": "self", "area": "cone 15", "only": [_HAS_A_MIND, "not has blinded"]}
        | {"do": [_color_spray()]},
        "Command": {"level": 1, **one, "only": _HAS_A_MIND, "do": [_command()]},
        "Cure Light Wounds": _wounds(1, cl, "positive"),
        "Divine Favor": _personal(1, _MINUTE, _gives("divine favor", _add("attack", favor), _add("damage", favor))),
        "Enlarge Person": {"level": 1, **one, "time": "1 round", "only": "is humanoid", "rounds": cl * _MINUTE}
        | {"do": [_gives("enlarge person", *growth)], "text": "spell-leaves-size"},
        "Entangle": {"level": 1, "range": long, "area": "burst 40", "rounds": cl * _MINUTE, "ignores_sr": True}
        | {"do": [_ground(_on("enter", tangle), _on("source-turn-start", tangle), difficult=True), tangle]},
        "Grease": {"level": 1, "range": close, "area": "square 10", "rounds": cl * _MINUTE, "ignores_sr": True}
        | {"do": [_ground(difficult=True), _unless("ref", {"apply": "prone"})], "text": "spell-leaves-acrobatics"},
        "Inflict Light Wounds": _wounds(1, cl, "negative"),
        "Mage Armor": _touch(1, cl * _HOUR, _gives("mage armor", _add("ac", "4 armor")), ignores_sr=True),
        "Magic Missile": {"level": 1, "range": medium, "darts": min(5, (cl + 1) // 2), "damage": "1d4+1 force"},
        "Magic Weapon": _touch(
            1,
            cl * _MINUTE,
            _gives(
                "magic weapon",
                *(_add(to, "1 enhancement", "weapon") for to in ("attack", "damage")),
                {"to": "attack", "gives": "magic", "when": "weapon"},
            ),
        ),
        "Protection from Evil": _touch(
            1,
            cl * _MINUTE,
            _gives(
                "protection from evil", _add("ac", "2 deflection", _FROM_EVIL), _add("save", "2 resistance", _FROM_EVIL)
            ),
            text="spell-leaves-wards",
        ),
        "Ray of Enfeeblement": {"level": 1, **one, "rounds": cl, "do": [{"attack": "ranged", "hit": [enfeeble]}]},
        "Shield": _personal(
            1,
            cl * _MINUTE,
            _gives("shield", _add("ac", "4 shield"), {"to": "affected", "gives": "none", "when": "with magic missile"}),
        ),
        "Shield of Faith": _touch(
            1, cl * _MINUTE, _gives("shield of faith", _add("ac", f"{min(5, 2 + cl // 6)} deflection"))
        ),
        "Shocking Grasp": {"level": 1, "range": "touch", "targets": 1, "attack": "melee"}
        | {"damage": f"{min(5, cl)}d6 electricity", "text": "spell-leaves-metal"},
        "Sleep": {"level": 1, "time": "1 round", "range": medium, "area": "burst 10", "rounds": cl * _MINUTE}
        | {"only": [_HAS_A_MIND, "not immune asleep", "not has unconscious|asleep"]}
        | {"do": [{"special": "pool", "amount": "4", "do": [_unless("will", {"apply": "asleep"})]}]},
    }


def _second_level(cl: int, close: int, medium: int, long: int) -> dict[str, Record]:
    def enhance(name: str, ability: str) -> Record:
        return _touch(2, cl * _MINUTE, _gives(name, _add(ability, "4 enhancement")))

    burning = {"apply": "acid arrow", "effect": {"triggers": [_on("source-turn-start", {"damage": "2d4 acid"})]}}
    lingers = [burning | {"lasts": f"{min(6, cl // 3) + 1} rounds"}] if cl >= 3 else []
    aided = _gives("aid", _add("attack", "1 morale"), _add("save", "1 morale", _FEAR))
    resisted = 10 * min(3, max(1, (cl + 1) // 4))
    wards = [{"name": kind, "do": [_gives("resist energy", _add("resist", f"{resisted} {kind}"))]} for kind in ENERGIES]
    blow = {"special": "conjured-attack", "amount": f"1d8+{min(5, cl // 3)} force"}
    stuck = _unless("ref", {"apply": "grappled", "escape": "grapple"}, when="not has grappled")
    seen = [_on("attacks", {"remove": "this"}), _on("casts", {"remove": "this"}, when="at-foe")]
    return {
        "Acid Arrow": {"level": 2, "range": long, "targets": 1, "ignores_sr": True}
        | {"do": [{"attack": "ranged", "damage": "2d4 acid", "hit": lingers}]},
        "Aid": _touch(2, cl * _MINUTE, aided, {"temp": f"1d8+{min(10, cl)}"}),
        "Barkskin": _touch(
            2, cl * _TEN_MINUTES, _gives("barkskin", _add("ac", f"{min(5, max(2, 1 + cl // 3))} natural"))
        ),
        "Bear's Endurance": enhance("bear's endurance", "con"),
        "Blur": _touch(2, cl * _MINUTE, _gives("blur", _add("concealment", 20))),
        "Bull's Strength": enhance("bull's strength", "str"),
        "Cat's Grace": enhance("cat's grace", "dex"),
        "Cure Moderate Wounds": _wounds(2, cl, "positive"),
        "Flaming Sphere": {"level": 2, "range": medium, "targets": 1, "rounds": cl, "again": "move"}
        | {"save": "ref", "damage": "3d6 fire"},
        "Glitterdust": {"level": 2, "range": medium, "area": "burst 10", "rounds": cl, "ignores_sr": True}
        | {"do": [{"remove": "invisible"}, _unless("will", {"apply": "blinded", "repeat": "turn-end"})]},
        "Hold Person": _hold(2, cl, medium, "is humanoid"),
        "Invisibility": _touch(2, cl * _MINUTE, {"apply": "invisible", "effect": {"triggers": seen}}),
        "Mirror Image": _personal(2, cl * _MINUTE, {"special": "images", "amount": f"1d4+{cl // 3}"}),
        "Resist Energy": _touch(2, cl * _TEN_MINUTES, {"choose": wards}),
        "Scorching Ray": {"level": 2, "range": close, "attack": "ranged", "damage": "4d6 fire"}
        | {"darts": min(3, max(1, (cl + 1) // 4))},
        "Sound Burst": {"level": 2, "range": close, "area": "burst 10"}
        | {"do": [{"damage": "1d8 sonic"}, _unless("fort", _stunned_for("1"))]},
        "Spiritual Weapon": {"level": 2, "range": medium, "targets": 1, "rounds": cl, "again": "move"}
        | {
            "do": [
                blow | {"when": "use-number 1"},
                {"apply": "spiritual weapon", "effect": {"triggers": [_on("source-turn-start", blow)]}},
            ]
        },
        "Web": {"level": 2, "range": medium, "area": "burst 20", "rounds": cl * _TEN_MINUTES, "ignores_sr": True}
        | {"do": [_ground(_on("enter", stuck), difficult=True), stuck], "text": "spell-leaves-web"},
    }


def _hold(level: int, cl: int, feet: int, *only: str) -> Record:
    held = {"save": "will", "condition": "paralyzed", "repeat_save": True, "rounds": cl}
    return {"level": level, "range": feet, "targets": 1, "only": [*only, _HAS_A_MIND], **held}


def _greater_spells(cl: int, close: int, medium: int, long: int) -> dict[str, Record]:
    def prayer(amount: str, when: str) -> Record:
        return _gives("prayer", *(_add(to, amount) for to in ("attack", "damage", "save", "check")), when=when)

    heroic = (_add(to, "2 morale") for to in ("attack", "save", "check"))
    retch = _unless("fort", {"apply": "nauseated", "lasts": "1d4+1 rounds"}, when="not immune poisoned")
    crush = [{"damage": "1d6+4 bludgeoning"}, {"apply": "grappled", "escape": f"grapple {15 + cl}"}]
    grasp = {"special": "tentacles", "amount": str(cl + 5), "do": crush}
    return {
        "Cure Serious Wounds": _wounds(3, cl, "positive"),
        "Dispel Magic": {"level": 3, "range": medium, "targets": 1, "ignores_sr": True, "do": [{"special": "dispel"}]},
        "Displacement": _touch(3, cl, _gives("displacement", _add("concealment", 50))),
        "Fireball": _blast(3, long, "burst 20", f"{min(10, cl)}d6 fire"),
        "Fly": _touch(3, cl * _MINUTE, _gives("flying", _add("fly", 60))),
        "Haste": {
            "level": 3,
            "range": close,
            "targets": cl,
            "rounds": cl,
            "do": [{"remove": "slowed"}, {"apply": "hasted"}],
        },
        "Heroism": _touch(3, cl * _TEN_MINUTES, _gives("heroism", *heroic)),
        "Lightning Bolt": _blast(3, "self", "line 120", f"{min(10, cl)}d6 electricity"),
        "Prayer": {"level": 3, "within": 40, "rounds": cl, "do": [prayer("1 luck", "ally"), prayer("-1", "foe")]},
        "Slow": {"level": 3, "range": close, "targets": cl, "rounds": cl}
        | {"do": [_unless("will", {"remove": "hasted"}, {"apply": "slowed"})]},
        "Stinking Cloud": {"level": 3, "range": medium, "area": "burst 20", "rounds": cl, "ignores_sr": True}
        | {"do": [_ground(_on("enter", retch), _on("source-turn-start", retch)), retch], "text": "spell-leaves-fog"},
        "Black Tentacles": {"level": 4, "range": medium, "area": "burst 20", "rounds": cl, "ignores_sr": True}
        | {"do": [_ground(_on("enter", grasp), _on("source-turn-start", grasp), difficult=True), grasp]},
        "Confusion": {"level": 4, "range": medium, "area": "burst 15", "rounds": cl, "only": _HAS_A_MIND}
        | {"do": [_unless("will", _confusion())]},
        "Cure Critical Wounds": _wounds(4, cl, "positive"),
        "Dimension Door": {"level": 4, "range": long, "do": [{"move": "teleport", "to": "self"}]},
        "Stoneskin": _touch(4, cl * _TEN_MINUTES, _gives("stoneskin", _add("dr", 10)), text="spell-leaves-stone"),
        "Cone of Cold": _blast(5, "self", "cone 60", f"{min(15, cl)}d6 cold"),
        "Flame Strike": _blast(5, medium, "cylinder 10", f"{min(15, cl)}d6 fire") | {"text": "spell-leaves-divine"},
        "Hold Monster": _hold(5, cl, medium),
    }


@lru_cache(maxsize=32)
def at_level(cl: int) -> dict[str, Record]:
    """A `text` here is the id of a message that says what is left to the GM."""
    ranges = 25 + 5 * (cl // 2), 100 + 10 * cl, 400 + 40 * cl
    return _lesser_spells(cl, *ranges) | _second_level(cl, *ranges) | _greater_spells(cl, *ranges)
