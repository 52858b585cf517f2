"""The closed sets of words in the notation. `docs/effects.md` says what each means."""

_ROLL = ("advantage", "disadvantage")

# What a modifier may be to, and what it may give there. `add`, `set` and `least` are those that take a number.
STATS: dict[str, tuple[str, ...]] = {
    "attack": ("add", *_ROLL, "none", "hit", "critical", "magic", "bonus", "free"),
    "attacked": ("add", *_ROLL, "none", "critical", "no-advantage"),
    "affected": ("none",),
    "damage": ("add", "half"),
    "other-damage": ("add",),
    "taken": ("add", "resist", "immune", "vulnerable", "healing"),
    "condition": ("immune",),
    "ac": ("add", "set", "least"),
    "save": ("add", *_ROLL, "fail", "succeed", "evasion"),
    "death-save": ("add", *_ROLL, "allowed"),
    "check": ("add", *_ROLL, "fail"),
    "initiative": ("add", *_ROLL),
    "speed": (*_ROLL, "none", "free"),
    "terrain": ("difficult", "free"),
    "dash": ("bonus",),
    "disengage": ("bonus",),
    "provoking": ("none",),
    "action": ("none", "either", "extra", "lost", "no-bonus", "or-move"),
    "attacks": ("set",),
    "reaction": ("none", "extra", "no-opportunity"),
    "spells": ("none",),
    "healing": ("none", "most", "no-temp"),
    "sight": ("none", "darkvision", "blindsight", "truesight", "devils-sight", "see-invisible", "no-blindsight"),
    "hearing": ("none",),
    "teleport": ("none",),
    "seen": ("none", "dark", "obscured", "always", "lit", "sunlit"),
}

EVENTS = (
    *("turn-start", "turn-end", "source-turn-start", "source-turn-end", "any-turn-end"),
    *("attacking", "hitting", "hit", "attacks", "deals", "kill", "casting", "casts", "sees-cast"),
    *("targeted", "would-be-hit", "struck", "attacked", "saving", "saves", "checking", "checks"),
    *("would-take", "damaged", "zero", "would-die", "death", "source-death", "source-down", "healed"),
    *("lacks-action", "engages", "moves", "enter", "leave", "expires", "ends"),
)
UNTIL = ("turn-start", "turn-end", "source-turn-start", "source-turn-end", "this-turn-end")
COSTS = ("reaction", "bonus", "slot")
TIMES = ("action", "bonus", "reaction", "free")
WHOM = ("self", "other", "source", "linked", "held", "area")
WHOM_WITHIN = ("others", "foes", "allies", "all")
MOVES = ("push", "pull", "teleport", "away", "approach", "swap")
FATES = ("die", "drop", "down", "linger", "survive", "stable", "revive", "leave")
SOFTENINGS = ("half", "all", "share-held", "share-source")
ORDERS = (
    *("flee", "approach", "halt", "drop", "obey", "wander", "attack-nearest", "attack-random", "dodge", "friendly"),
    *("truthful", "indifferent", "attack-another", "attack-ally", "wander-if-alone", "attack-chosen", "drop-one"),
)

# Each test, and what follows its name: nothing, `words` parted by `|`, or a `number`.
TESTS = {
    # About a creature
    **dict.fromkeys(
        ("is", "has", "has-mine", "size-at-most", "in", "hurt-by", "score-at-most", "immune", "senses"), "words"
    ),
    **dict.fromkeys(
        ("hp-at-most", "cr-at-most", "holding-at-least", "swallowed-at-least", "within", "stacks-at-least"), "number"
    ),
    **dict.fromkeys(("hurt", "bloodied", "dead", "can-act", "can-hear", "acted", "own-turn", "wears-metal"), ""),
    **dict.fromkeys(("inorganic", "below-half", "was-bloodied"), ""),
    "room-among": "number",
    "within-doubling": "number",
    "just-hit": "",
    "sees-or-hears": "",
    "asked": "words",
    # About two creatures
    **dict.fromkeys(("foe", "ally", "myself", "source", "linked", "held", "sees", "seen", "ally-near", "inside"), ""),
    **dict.fromkeys(("charged", "ally-on-target", "already-attacked", "hit-twice", "sneak-attack"), ""),
    "hit-twice-with": "words",
    # About what is happening
    **dict.fromkeys(("melee", "ranged", "weapon", "spell", "magical", "critical", "opportunity", "finesse"), ""),
    **dict.fromkeys(("advantage", "disadvantage", "first-round", "concentration", "strength-based", "line"), ""),
    **dict.fromkeys(("dropped", "by-attack", "at-foe", "at-other", "verbal", "missed"), ""),
    **dict.fromkeys(("with", "ability", "against", "damage", "rolled"), "words"),
    **dict.fromkeys(("amount-at-least", "amount-at-most", "failed-by", "total-at-most"), "number"),
    **dict.fromkeys(("level-at-most", "own-level-at-most", "slot-at-least", "use-number"), "number"),
}
