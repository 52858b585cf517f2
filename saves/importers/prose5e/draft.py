"""A feature while it is being read: its steps so far, and what "it", "the save" and "the effect" now stand for."""

from collections.abc import Callable, Iterable
from copy import deepcopy

from rules.core.readers import Record
from rules.dnd5e.vocabulary import CONDITIONS
from saves.importers.prose5e.grammar import Context, NotUnderstoodError

Steps = list[Record]
ENDINGS = ("lasts", "until", "repeat", "ends_on", "escape")
HOLDS = ("grappled", "swallowed", "engulfed", "attached")
ITS_TURN = "its-turn-end"  # the turn under way, unless it is the victim of an action
_WITH_A_HOLD = ("restrained", "blinded", "suffocating", "submerged", "")
_BRANCHES = ("do", "hit", "fail", "success")


def require(holds: object) -> None:
    if not holds:
        raise NotUnderstoodError


def roots_of(words: str) -> set[str]:
    """Enough of each word to know "rampaging" by "rampage"."""
    return {word[:5] for word in words.split() if len(word) > 3}


class Ground:
    """The lasting area that the feature leaves."""

    def __init__(self, sentence: int) -> None:
        self.sentence = sentence
        self.modifiers: list[Record] = []
        self.triggers: list[Record] = []
        self.span: Record = {}
        self.follows = False

    def is_sound(self, *, is_whole: bool) -> bool:
        """It does something. Where no time is given, none of the feature may be unread, as that might end it."""
        return bool(self.modifiers or self.triggers) and bool(self.span or is_whole)

    def step(self, name: str) -> Record:
        triggers = [trigger | {"do": tidied(deepcopy(trigger["do"]))} for trigger in self.triggers]
        triggers = [{key: value for key, value in trigger.items() if value} for trigger in triggers]
        effect = {"name": name, "modifiers": self.modifiers, "triggers": triggers}
        step = {"area": {key: value for key, value in effect.items() if value}, **self.span}
        return step | {"follows": True} if self.follows else step


class Lasting:
    """A condition that the feature gives. Without a name of its own, it takes the feature's."""

    def __init__(self, step: Record, among: Steps, save: Record | None, sentence: int) -> None:
        self.step, self.among, self.save, self.sentence = step, among, save, sentence
        self.follows: Lasting | None = None  # it lasts only as long as that one does
        self.has_end = False
        self.is_first_stage = False
        self.needs_meaning = False  # its name is the feature's own, so a later sentence must say what it does
        self.roots: set[str] = set()  # of the words that named it
        self.awaited: dict[str, int] = {}  # what a later sentence must give, and the sentence that promised it

    @property
    def has_meaning(self) -> bool:
        return "along" in self.step or bool(self.step.get("effect", {}).keys() - {"text"})

    def is_called(self, name: str) -> bool:
        names = self.step["apply"], self.step.get("kind"), *self.step.get("along", ())
        return name in names or name.partition(" ")[0] in names[:1] or bool(self.roots & roots_of(name))

    def add(self, key: str, items: Iterable[Record | str]) -> None:
        self.step.setdefault("effect", {}).setdefault(key, []).extend(items)

    def end(self, ending: Record) -> None:
        self.has_end = True
        for key, value in ending.items():
            if isinstance(value, list):
                self.step[key] = list(dict.fromkeys([*self.step.get(key, ()), *value]))
            else:
                require(self.step.get(key, value) == value)
                self.step[key] = deepcopy(value)


class Draft:
    def __init__(self, context: Context, *, is_attack: bool = False) -> None:
        self.context, self.is_attack = context, is_attack
        self.steps: Steps = []
        self.keys: Record = {}  # of the attack or the ability
        self.effects: list[Record] = []  # of the creature itself
        self.lastings: list[Lasting] = []
        self.earlier: list[Lasting] = []  # those of other creatures than the ones now spoken of
        self.later: Record | None = None  # the step that tells of what comes after the fight
        self.singled_out: tuple[int, list[str]] = 0, []  # a sentence about some targets only, and their tests
        self.drained_in: Steps | None = None  # the branch that lowers the maximum
        self.bad_failure: Steps | None = None  # the branch of "Failure by 5 or More"
        self.ground: Ground | None = None
        self.save: Record | None = None
        self.save_among: Steps = self.steps
        self.subject = "target"
        self.sentence = 0
        self.said = ""  # that sentence, as it was printed
        self.branch: Steps | None = self.steps  # where the next sentence goes on; None if that is not plain
        self.second_save: Record | None = None  # the one that "On a failure" means after "must repeat the save"
        self.failed_in: int | None = None  # the sentence that ended by telling what a failure brings
        self.repeated_in: int | None = None  # the sentence that said that the save is repeated
        self.gaps: list[str] = []  # the stretches of this sentence that are still to be left to the GM
        self.left: dict[int, str] = {}  # such words, as they are shown, for each sentence
        self.has_loose_end = False  # they tell of something that "the effect" may be
        self.unread_opening = ""
        self.scenes: set[int] = set()  # sentences that are description only if a save with an aim follows
        self.is_afterwards = False  # the last sentence told of a save that is made after the fight
        self._begin()

    def _begin(self) -> None:
        self.has_acted = False  # this sentence has told of something since its save
        self.here = self.base = self.steps if self.branch is None else self.branch
        self.is_adrift = self.branch is None
        self.holder: Lasting | None = None  # as in "While poisoned, ..."
        self.open: list[Lasting] = []  # given in this sentence, and with no duration yet
        self.span: Record | None = None  # as in "For 1 minute, ..."
        self.in_trigger = False
        self.conditional: list[Steps] = []  # what this sentence does only under a test

    def read(self, edit: "Edit") -> None:
        self._begin()
        edit(self)
        if self.holder:
            self.tie(self.holder)
        elif self.span is not None:
            self.last_for(self.span)
        elif self.open:
            self._join_open()
        # An "if" under which nothing was put would be dropped in silence.
        require(all(steps or steps is self.branch for steps in self.conditional))
        require(not any("asked " in test for test in self.keys.get("only", ())))  # the menu judges these unasked
        self.sentence += 1

    @property
    def is_aimed(self) -> bool:
        return bool(self.keys.keys() & {"area", "radius", "within", "targets"})

    @property
    def every_step(self) -> Steps:
        in_its_area = [step for trigger in self.ground.triggers for step in trigger["do"]] if self.ground else []
        return [*self.steps, *in_its_area]

    def close_earlier(self) -> None:
        """Other creatures are spoken of from here on, and "the effect" may be either theirs or the earlier one."""
        require(not self.open or self.open[-1].step["apply"])
        self.has_loose_end |= bool(self.lastings)
        self.earlier, self.open = list(self.lastings), []

    def remind_of_later(self, lasting: Lasting) -> None:
        """This sentence tells of what comes after the fight, and is shown to the GM as the condition is given."""
        if self.later is None:
            self.later = {"remind": self.said}
            lasting.among.append(self.later)
        else:
            self.later["remind"] += f" {self.said}"

    def go_to(self, steps: Steps) -> None:
        self.here, self.is_adrift = steps, False

    def aimed(self, step: Record) -> Record:
        require(self.subject != "unknown")
        self.has_acted = "save" not in step or "damage" in step
        if self.subject != "self":
            return step
        return step | {"to": "source" if self.in_trigger else "self"}

    def add(self, step: Record) -> Record:
        """Something that happens at once."""
        require(not self.is_adrift and (self.in_trigger or not self.holder))
        self.here.append(self.aimed(deepcopy(step)))
        return self.here[-1]

    def only_if(self, tests: list[str]) -> None:
        if tests:
            require(self.in_trigger or not self.holder)
            self.here.append({"when": list(tests), "do": []})
            self.here = self.here[-1]["do"]
            self.conditional.append(self.here)

    def give(self, name: str, **keys: object) -> Lasting:
        """A condition, whose duration may follow."""
        require(self.holder or not self.is_adrift)
        self.here.append(self.aimed({"apply": name, **deepcopy(keys)}))
        lasting = Lasting(self.here[-1], self.here, self.save, self.sentence)
        self.lastings.append(lasting)
        self.open.append(lasting)
        return lasting

    def give_effect(self, key: str, items: list[Record]) -> None:
        """Modifiers or triggers. They may say how long they last, and so need no branch to stand in."""
        self.give("").add(key, items)

    def begin_trigger(self, trigger: Record) -> None:
        require(not self.in_trigger)
        steps: Steps = []
        self.give_effect("triggers", [trigger | {"do": steps}])
        self.go_to(steps)
        self.in_trigger, self.has_acted = True, False

    def find(self, name: str = "") -> Lasting:
        """The latest condition of that name, or with no name, the only one that "the effect" could be."""
        if name:
            found = [lasting for lasting in self.lastings if lasting.is_called(name)][-1:]
            require(not found or not any(old.is_called(name) and old is not found[0] for old in self.earlier))
            if not found and self._is_its_own_word(name):
                return self.find()
        elif self.holder:
            found = [self.holder]
        else:
            require(not self.has_loose_end)
            found = [lasting for lasting in self.lastings if not lasting.follows]
            found = [lasting for lasting in found if not lasting.is_first_stage] or found
            found = [lasting for lasting in found if lasting.step["apply"] not in HOLDS] or found
            found = [lasting for lasting in found if "until" not in lasting.step] or found
        require(len(found) == 1)
        return found[0]

    def alternatives(self) -> list[Lasting]:
        """What "the effect" is, where a bad failure gives one condition in place of another."""
        given = [lasting for lasting in self.lastings if not lasting.follows]
        if len(given) == 2 and given[1].among is self.bad_failure and "when" in given[0].step and not self.holder:
            return given
        return [self.find()]

    def _is_its_own_word(self, name: str) -> bool:
        """Whether it is as "weakened" is to a Weakening Breath."""
        return name not in CONDITIONS and bool(roots_of(name) & roots_of(self.context.feature.lower()))

    def last_for(self, ending: Record) -> None:
        """A duration is that of everything before it in the sentence that has none, but for a grapple."""
        waiting = [lasting for lasting in self.open if lasting.among is self.open[-1].among]
        waiting = [lasting for lasting in waiting if lasting.step["apply"] not in HOLDS] or waiting
        require(waiting)
        self.open = [lasting for lasting in self.open if lasting not in waiting]
        self._joined(waiting).end(ending)

    def tie(self, holder: Lasting) -> None:
        """What has no duration yet lasts as long as the holder."""
        waiting = [lasting for lasting in self.open if lasting is not holder]
        self.open = [lasting for lasting in self.open if lasting is holder]
        require(all(lasting.step.get("to") == holder.step.get("to") for lasting in waiting))
        apart = [lasting for lasting in waiting if lasting.among is not holder.among and lasting.among is not self.base]
        for lasting in waiting:
            if lasting not in apart:
                self._merge(holder, lasting)
        if apart:
            require(all(lasting.among is apart[0].among for lasting in apart))
            self.follow(holder, self._joined(apart))

    def follow(self, holder: Lasting, lasting: Lasting) -> None:
        lasting.step["apply"] = lasting.step["apply"] or self.context.feature.lower()
        require(lasting.step["apply"] and lasting.step["apply"] != holder.step["apply"])
        lasting.follows = holder
        lasting.end({key: holder.step[key] for key in ("lasts", "until") if key in holder.step})
        if "d" in lasting.step.get("lasts", "").partition(" ")[0]:  # it must not be rolled again
            del lasting.step["lasts"]
        holder.add("triggers", [{"on": "ends", "do": [{"remove": lasting.step["apply"], "mine": True}]}])

    def apart(self, name: str) -> Lasting:
        """A condition that ends in a way of its own, though it came along with another."""
        holder = self.find(name)
        if holder.step["apply"] == name or name not in holder.step.get("along", ()):
            return holder
        holder.step["along"].remove(name)
        holder.among.append({"apply": name})
        lasting = Lasting(holder.among[-1], holder.among, holder.save, holder.sentence)
        self.lastings.append(lasting)
        self.follow(holder, lasting)
        return lasting

    def _join_open(self) -> None:
        waiting = [lasting for lasting in self.open if lasting.among is self.open[-1].among]
        if waiting[0].step["apply"] in HOLDS:
            require(all(lasting.step["apply"] in _WITH_A_HOLD for lasting in waiting[1:]))
        elif any(lasting.step["apply"] in HOLDS for lasting in waiting):
            return
        # "In addition, ..." goes on with what the sentence before began.
        begun = [old for old in self.lastings if old.among is waiting[0].among and old not in waiting]
        if begun and not begun[-1].step["apply"] and not begun[-1].has_end:
            waiting.insert(0, begun[-1])
        self._joined(waiting)

    def _joined(self, lastings: list[Lasting]) -> Lasting:
        first = lastings[0]
        for other in lastings[1:]:
            require(other.step.get("to") == first.step.get("to"))
            self._merge(first, other)
        return first

    def _merge(self, holder: Lasting, other: Lasting) -> None:
        step = other.step
        require(not step.keys() & {*ENDINGS, "stacks", "bond", "sustained"} and not other.needs_meaning)
        other.among[:] = [kept for kept in other.among if kept is not step]
        self.lastings.remove(other)
        names = [name for name in (step["apply"], *step.get("along", ())) if name]
        if names and not holder.step["apply"]:
            holder.step["apply"] = names.pop(0)
        if names := [name for name in names if not holder.is_called(name)]:
            holder.step["along"] = [*holder.step.get("along", ()), *names]
        if "kind" in step:
            holder.step.setdefault("kind", step["kind"])
        for key, items in step.get("effect", {}).items():
            holder.add(key, items)

    def unfinished(self) -> list[Lasting]:
        """Modifiers and triggers of which nothing said how long they last, and new states that nothing explained."""
        return [
            lasting
            for lasting in self.lastings
            if (not lasting.step["apply"] and not lasting.has_end)
            or (lasting.needs_meaning and not lasting.has_meaning)
            or "sustained" in lasting.step
            or (lasting.is_called("banished") and not lasting.has_end)
        ]

    def finished(self) -> Steps:
        for lasting in self.lastings:
            lasting.step["apply"] = lasting.step["apply"] or self.context.feature.lower() or "afflicted"
            if "text" in (effect := lasting.step.get("effect", {})):
                effect["text"] = " ".join(dict.fromkeys(effect["text"]))
            if lasting.step.pop("concentration", False):
                self.keys["concentration"] = True
            if "bond" in lasting.step:
                lasting.step.setdefault("effect", {})["bond"] = lasting.step.pop("bond")
            if lasting.step.get("until") == ITS_TURN:
                is_victim = self.context.feature and "to" not in lasting.step
                lasting.step["until"] = "turn-end" if is_victim else "this-turn-end"
        return tidied([*self.steps, *([self.ground.step(self.context.feature)] if self.ground else [])])


Edit = Callable[[Draft], None]


def begin_save(draft: Draft, save: Record) -> Record:
    require(draft.subject == "target")
    if draft.is_adrift and draft.is_attack and not draft.holder:
        draft.go_to(draft.here)
    draft.save_among = draft.here
    draft.save = draft.add(save | {"fail": [], "success": []})
    draft.branch, draft.second_save = None, None
    return draft.save


def tidied(steps: Steps) -> Steps:
    """Without empty branches, and with the tests of a group on its step where it has only one."""
    kept = []
    for step in steps:
        step |= {key: tidied(step[key]) for key in _BRANCHES if key in step}
        for trigger in step.get("effect", {}).get("triggers", ()):
            trigger["do"] = tidied(trigger["do"])
        plain = {key: value for key, value in step.items() if value != []}
        if step.keys() == {"when", "do"} and len(step["do"]) == 1 and "to" not in step["do"][0]:
            kept.append(step["do"][0] | {"when": [*step["when"], *step["do"][0].get("when", ())]})
        elif plain.keys() - {"when"}:
            kept.append(plain)
    return kept
