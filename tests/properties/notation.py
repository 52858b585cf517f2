"""Effects drawn from the notation's closed sets, as a GM might write them and as nobody would."""

from rules.core.effect import STEP_KINDS
from rules.dnd5e.specials import SPECIALS
from rules.effects import words

_CONDITIONS = ("prone", "stunned", "grappled", "charmed", "invisible", "unconscious", "swallowed", "exhaustion", "hex")
_DAMAGE = ("1", "1d6 fire", "2d6+3 slashing", "30 cold")
_AMOUNTS = ("3", "2d6", "all", "dealt", "half dealt", "dealt fire")
_WHOM = (*words.WHOM, "within 5", *(f"{kind} within 30" for kind in words.WHOM_WITHIN[1:]))
_TEST_WORDS = {
    "is": "undead|humanoid",
    "size-at-most": "large",
    "in": "dark",
    "score-at-most": "int 12",
    "senses": "darkvision",
    "with": "claw|knack",
    "ability": "dex|con",
    "rolled": "1-3",
    **dict.fromkeys(("hurt-by", "damage"), "fire"),
}
# Without more weight on these, most triggers would never be set off.
_COMMON_EVENTS = ("turn-start", "turn-end", "hit", "struck", "damaged", "death", "zero", "ends")
_DEEPEST = 2


class Writer:
    def __init__(self, random):
        self.random, self.pick = random, random.choice

    def some(self, make, most=2):
        return [make() for _ in range(self.random.randint(1, most))]

    def any_of(self, chance=0.25, **options):
        """Each key now and then. A list is a choice of values, and a function makes one."""
        kept = {key: option for key, option in options.items() if self.random.random() < chance}
        return {key: option() if callable(option) else self.pick(option) for key, option in kept.items()}

    def flags(self, *names):
        return self.any_of(0.15, **{name: [True] for name in names})

    def clause(self):
        test = self.pick(list(words.TESTS))
        follows = {"": "", "number": self.pick(["1", "5", "30"]), "words": _TEST_WORDS.get(test, "prone|hex")}
        parts = self.pick(["", "not"]), self.pick(["", "", "self", "source"]), test, follows[words.TESTS[test]]
        return " ".join(filter(None, parts))

    def events(self):
        return self.some(lambda: self.pick(self.pick([words.EVENTS, _COMMON_EVENTS])))

    def modifier(self):
        stat = self.pick(list(words.STATS))
        word = self.pick(words.STATS[stat])
        what = {"add": {"add": self.pick(["2", "-1d4"])}, "set": {"set": 1}, "least": {"least": 16}}
        return {"to": stat, **what.get(word, {"gives": word}), **self.any_of(0.5, when=self.clause)}

    def steps(self, depth):
        return self.some(lambda: self.step(depth + 1))

    def step(self, depth):
        kind = self.pick(list(STEP_KINDS) if depth <= _DEEPEST else ["damage", "heal", "move", "fate", "remove"])
        return self._own_keys(kind, depth) | self.any_of(when=self.clause, to=_WHOM)

    def _own_keys(self, kind, depth):
        def later():
            return self.steps(depth)

        match kind:
            case "attack":
                more = self.any_of(0.5, bonus=[5], damage=_DAMAGE, hit=later, miss=later, half=[True])
                return {kind: self.pick(["melee", "ranged", "Claw"]), **more}
            case "save":
                more = self.any_of(0.6, dc=[5, 25], damage=_DAMAGE, fail=later, success=later)
                return {kind: self.pick(["dex", ["str", "con"]]), **more, **self.flags("half", "as_check")}
            case "apply":
                return {kind: self.pick(_CONDITIONS), **self._lasting(), **self._ways_out(depth)}
            case "area":
                return {kind: self.effect(depth), **self._lasting(), **self.flags("follows", "spares")}
            case "remove":
                return {kind: self.pick(["this", "spell", "drained", *_CONDITIONS]), **self.flags("mine", "one")}
            case "drain":
                return {kind: self.pick(_AMOUNTS), **self.any_of(score=["str"])}
            case "transform":
                return {kind: self.pick(["Wolf", "any"]), **self.flags("keeps_hp", "keeps_mind")}
            case "roll":
                return {kind: "d6", "do": later()}
            case "choose":
                return {kind: [{"name": name, "do": later()} for name in ("Left", "Right")]}
            case "special":
                return {kind: self.pick(sorted(SPECIALS)), **self.any_of(0.5, amount=["3"], dc=[10], do=later)}
            case "do":
                return {kind: later()}
        values = {
            **dict.fromkeys(("damage", "extra"), _DAMAGE),
            **dict.fromkeys(("heal", "temp"), _AMOUNTS),
            "spare": ["24 hours"],
            "move": words.MOVES,
            "summon": ["Wolf", "any"],
            "fate": words.FATES,
            "deflect": [5],
            "soften": words.SOFTENINGS,
            "use": ["Claw", "Knack", "spell"],
            "order": words.ORDERS,
            "remind": ["It howls."],
        }
        return {kind: self.pick(values[kind])}

    def _lasting(self):
        return self.any_of(lasts=["1 round", "1d4 rounds", "always"], until=words.UNTIL)

    def _ways_out(self, depth):
        ways = self.any_of(repeat=self.events, ends_on=self.events, escape=["12", "str", "action"], along=_CONDITIONS)
        inner = self.any_of(0.4, effect=lambda: self.effect(depth)) | self.any_of(0.1, max_hp=[5, -50])
        return ways | inner | self.flags("tethered", "stacks", "toggles", "quiet")

    def trigger(self, depth):
        limits = self.any_of(0.15, when=self.clause, cost=words.COSTS, uses=[1], once=[True])
        return {"on": self.events(), "do": self.steps(depth), **limits}

    def ability(self, name, depth):
        aim = self.any_of(range=[30, "self"], area=["sphere 20"], within=[10], rounds=[2], concentration=[True])
        return {"name": name, "time": self.pick(words.TIMES), "do": self.steps(depth), **aim}

    def effect(self, depth=0):
        parts = self.any_of(
            0.7, modifiers=lambda: self.some(self.modifier), triggers=lambda: self.some(lambda: self.trigger(depth))
        )
        grants = self.any_of(0.15, grants=lambda: [self.ability("Boon", depth)])
        return parts | grants | self.any_of(0.15, reach=[5, 30], affects=["foes", "allies", "all"], text=["It glows."])

    def creature(self, name):
        riders = self.any_of(0.5, hit=lambda: self.steps(0), miss=lambda: self.steps(0))
        return {
            "name": name,
            "hp": self.pick([15, 60]),
            "ac": 10,
            "abilities": {"str": 4, "dex": 12},
            "attacks": [{"name": "Claw", "bonus": 6, "damage": "1d6+2 slashing", **riders}],
            "spells": [self.ability("Knack", 0) | self.pick([{"ability": True}, {"level": 1}])],
            "effects": [self.effect() | {"name": "Gift"}],
        }
