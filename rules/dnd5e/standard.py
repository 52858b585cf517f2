"""The standard conditions, and the traits that a creature may simply name, as effects."""

from collections.abc import Mapping
from functools import cache

from rules.core.effect import Effect
from rules.core.readers import Record
from rules.dnd5e.editions import REVISED, Edition, rules_for
from rules.dnd5e.notation import PLAIN_NOTATION
from rules.dnd5e.sheet import Creature


def gives(stat: str, word: str, *when: str) -> Record:
    return {"to": stat, "gives": word, "when": list(when)}


_INCAPACITATED = [gives("action", "none"), gives("reaction", "none")]
_HELPLESS = [*_INCAPACITATED, gives("attacked", "advantage"), gives("save", "fail", "ability str|dex")]
_UNNERVED = [gives("attack", "disadvantage"), gives("check", "disadvantage")]
_ELSEWHERE = [
    gives("attacked", "none", "not has ethereal|banished"),
    gives("attack", "none", "not has ethereal|banished"),
]
_ALERT = ("self can-act", "not self has grappled|restrained")

_MODIFIERS: dict[str, list[Record]] = {
    # Conditions
    "blinded": [
        gives("sight", "none"),
        gives("attack", "disadvantage", "not seen"),
        gives("attacked", "advantage", "not seen"),
    ],
    "charmed": [gives("attack", "none", "source", "not myself")],
    "deafened": [gives("hearing", "none")],
    "dodging": [gives("attacked", "disadvantage", *_ALERT, "seen"), gives("save", "advantage", *_ALERT, "ability dex")],
    "exhaustion": [
        gives("check", "disadvantage"),
        gives("speed", "disadvantage", "stacks-at-least 2"),
        *(gives(roll, "disadvantage", "stacks-at-least 3") for roll in ("attack", "save")),
        gives("speed", "none", "stacks-at-least 5"),
    ],
    "frightened": _UNNERVED,
    "grappled": [gives("speed", "none")],
    "hasted": [gives("speed", "advantage")],
    "incapacitated": _INCAPACITATED,
    "invisible": [
        gives("seen", "none"),
        gives("attack", "advantage", "not sees"),
        gives("attacked", "disadvantage", "not sees"),
    ],
    "paralyzed": [*_HELPLESS, gives("attacked", "critical", "linked")],
    "petrified": [
        *_HELPLESS,
        gives("taken", "resist"),
        gives("taken", "immune", "damage poison"),
        gives("condition", "immune", "against poisoned|disease"),
    ],
    "poisoned": _UNNERVED,
    "prone": [
        gives("attack", "disadvantage"),
        gives("attacked", "advantage", "linked"),
        gives("attacked", "disadvantage", "not linked"),
        gives("speed", "disadvantage"),
    ],
    "restrained": [
        gives("speed", "none"),
        gives("attack", "disadvantage"),
        gives("attacked", "advantage"),
        gives("save", "disadvantage", "ability dex"),
    ],
    "shielded": [gives("affected", "none", "with magic missile")],
    "slowed": [gives("speed", "disadvantage")],
    "stunned": _HELPLESS,
    "unconscious": [*_HELPLESS, gives("attacked", "critical", "linked"), gives("sight", "none")],
    "swallowed": [gives("attacked", "none", "not source"), gives("attack", "none", "not source")],
    "ethereal": _ELSEWHERE,
    "banished": _ELSEWHERE,
}
_SLOW_TO_START = gives("initiative", "disadvantage")
_AMENDED: dict[Edition, dict[str, list[Record]]] = {
    REVISED: {
        "exhaustion": [
            *({"to": roll, "add": -2} for roll in ("attack", "save", "check")),
            gives("speed", "disadvantage", "stacks-at-least 2"),
        ],
        "grappled": [
            *_MODIFIERS["grappled"],
            gives("attack", "disadvantage", "not source", "not source myself"),
            # One that the GM set by hand has no grappler on record, who is then taken to be linked.
            gives("attack", "disadvantage", "source myself", "not linked"),
        ],
        "invisible": [*_MODIFIERS["invisible"], gives("initiative", "advantage")],
        "petrified": [
            *_HELPLESS,
            _SLOW_TO_START,
            gives("taken", "resist"),
            gives("condition", "immune", "against poisoned"),
        ],
        **{
            name: [*_MODIFIERS[name], _SLOW_TO_START]
            for name in ("incapacitated", "paralyzed", "stunned", "unconscious")
        },
        "surprised": [_SLOW_TO_START],
        "sapped": [gives("attack", "disadvantage")],
        "vexed": [gives("attacked", "advantage", "source")],
    }
}
_TRIGGERS: dict[str, list[Record]] = {
    "swallowed": [
        {"on": "source-death", "do": [{"remove": "this"}]},
        {"on": "ends", "do": [{"apply": "prone"}]},
    ],
}
_TRAITS: dict[str, list[Record]] = {
    **{name: [gives("speed", "advantage")] for name in ("fast", "fast movement", "unarmored movement", "roving")},
    **{sense: [gives("sight", sense)] for sense in ("darkvision", "blindsight", "truesight")},
    **{name: [gives("disengage", "bonus")] for name in ("bonus disengage", "nimble escape", "patient defense")},
    **{name: [gives("dash", "bonus")] for name in ("bonus dash", "step of the wind")},
    "cunning action": [gives("dash", "bonus"), gives("disengage", "bonus")],
    "death saves": [gives("death-save", "allowed")],
    "evasion": [gives("save", "evasion", "ability dex")],
    "magic resistance": [gives("save", "advantage", "magical")],
    "magic weapons": [gives("attack", "magic", "weapon")],
    "pack tactics": [gives("attack", "advantage", "ally-on-target")],
    "war caster": [gives("save", "advantage", "concentration")],
}


@cache
def of_condition(name: str) -> Effect | None:
    if name not in _MODIFIERS:
        return None
    return PLAIN_NOTATION.effect({"name": name, "modifiers": _MODIFIERS[name], "triggers": _TRIGGERS.get(name, [])})


@cache
def _amended_in(edition: Edition) -> dict[str, Effect]:
    amended = _AMENDED.get(edition, {})
    return {name: PLAIN_NOTATION.effect({"name": name, "modifiers": amended[name]}) for name in amended}


def amended_for(creature: Creature) -> Mapping[str, Effect]:
    return _amended_in(rules_for(creature))


def on(creature: Creature, name: str) -> Effect | None:
    """What a condition does to this creature."""
    return amended_for(creature).get(name) or of_condition(name)


@cache
def of_trait(name: str) -> Effect | None:
    return PLAIN_NOTATION.effect({"name": name, "modifiers": _TRAITS[name]}) if name in _TRAITS else None


@cache
def regeneration(hp: int, unless: tuple[str, ...], *, at_zero: bool) -> Effect:
    """With `at_zero`, it dies only if it begins a turn at 0 and does not regenerate."""
    stopped = f"self hurt-by {'|'.join(unless) or 'nothing'}"
    heals = [f"not {stopped}", "self hurt"] if at_zero else [f"not {stopped}", "self hurt", "not self hp-at-most 0"]
    triggers: list[Record] = [{"on": "turn-start", "when": heals, "do": [{"heal": hp}]}]
    if at_zero:
        triggers.append({"on": "zero", "when": "not self has dying", "do": [{"fate": "down"}]})
        triggers.append(
            {
                "on": "turn-start",
                "when": [stopped, "self hp-at-most 0", "not self has dying|stable"],
                "do": [{"fate": "die"}],
            }
        )
    return PLAIN_NOTATION.effect({"name": "Regeneration", "triggers": triggers})


@cache
def flames() -> Effect:
    """Of the hazard Burning."""
    return PLAIN_NOTATION.effect({"triggers": [{"on": "turn-start", "do": [{"damage": "1d4 fire"}]}]})
