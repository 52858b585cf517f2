"""All the actions of one stat block, which refer to each other by name."""

import re
from collections.abc import Callable, Iterable, Iterator

from rules.core import readers
from rules.core.readers import Record
from saves.importers.actions5e import normal
from saves.importers.prose5e import features
from saves.importers.prose5e.aliases import aliases_in
from saves.importers.prose5e.features import Action
from saves.importers.prose5e.grammar import Context
from saves.importers.prose5e.routines import read_multiattack
from saves.importers.prose5e.sentences import in_english, split
from saves.importers.prose5e.spell_lists import is_spellcasting, read_casting, read_spell_lists
from saves.importers.prose5e.terms import COUNTS

Listed = list[tuple[str, str]]  # titles and texts
BuiltIn = Callable[[str, str, str, str], Record | None]  # from a name, its brackets, its text and the creature
_ONCE_A_ROUND = r" The [\w -]{2,40} can't take this action again until the start of its next turn\.$"


def parted(listed: Listed) -> Iterator[tuple[str, str, str]]:
    """The name of each, what its brackets say, and its text."""
    for title, text in listed:
        name, _, usage = normal(title).rstrip(".:").partition("(")
        yield name.strip()[: readers.LONGEST_NAME] or "?", usage, normal(text)


def is_multiattack(name: str) -> bool:
    return name.lower() in ("multiattack", "multi-attack", "мультиатака")


def merge(entry: Record, keys: Record) -> None:
    for key, value in keys.items():
        entry[key] = [*entry.get(key, ()), *value] if isinstance(value, list) else value


def spells_of(name: str, usage: str, text: str, who: str) -> Record:
    if (casting := read_casting(text, features.limits(usage), name)) or not is_spellcasting(name):
        return casting
    keys = read_spell_lists(" ".join(in_english(sentence, who) for sentence in split(text)))
    if len(keys.get("spells", ())) == 1:
        keys["spells"][0] |= features.limits(usage)
    return keys if "spells" in keys else {}


def _with_their_options(actions: Iterable[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """ "Fire Breath" on a line of its own belongs to the "Breath Weapons" above it, and shares its limits."""
    joined: list[tuple[str, str, str]] = []
    for name, usage, text in actions:
        above, limit, said = joined[-1] if joined else ("", "", "")
        is_open = limit and not usage and re.search("following|below|следующих", said)
        if is_open and set(name.lower().split()) & set(above.lower().split()):
            joined[-1] = above, limit, f"{said} {name}. {text}"
        else:
            joined.append((name, usage, text))
    return joined


def _number(word: str) -> int:
    """From 1 to 12, or else 0."""
    digits = [str(number) for number in range(1, len(COUNTS) + 1)]
    return next((listed.index(word) + 1 for listed in (COUNTS, digits) if word in listed), 0)


class Block:
    """It adds what it reads to the creature's entry."""

    def __init__(
        self, entry: Record, actions: Listed, bonus_actions: Listed, traits: Listed, built_in: BuiltIn
    ) -> None:
        self.built_in = built_in
        self.entry, self.who = entry, entry["name"]
        self.actions = _with_their_options(parted(actions))
        found = (
            features.figures_of_attack(name, text, self.who)
            for name, _, text in self.actions
            if not is_spellcasting(name)
        )
        self.figures = {figures["name"]: figures for figures in found if figures}
        self.attacks = (*(attack["name"] for attack in entry["attacks"]), *self.figures)
        abilities = []
        for name, _, text in (*self.actions, *parted(bonus_actions)):
            if name not in self.attacks and not is_multiattack(name) and not is_spellcasting(name):
                abilities += [option for option, _ in features.options(text)] or [name]
        self.abilities = tuple(abilities)
        self.castings: dict[str, list[str]] = {}  # the spells of each action that only casts
        self.names = (*self.attacks, *self.abilities)
        self.traits = tuple((name, text) for name, _, text in parted(traits))
        self.aliases = aliases_in(
            " ".join(text for _, _, text in (*self.actions, *parted(bonus_actions))), entry["type"]
        )
        heads = re.search(r"\bhas (\w+) heads", " ".join(text for _, text in traits))
        self.heads = _number(heads[1]) if heads else 0
        wisdom = entry.get("abilities", {}).get("wis", 10)
        self.perception = entry.get("skills", {}).get("perception", (wisdom - 10) // 2)

    def _context(self, name: str) -> Context:
        spells = tuple(spell["name"] for spell in self.entry["spells"] if "ability" not in spell)
        return Context(
            self.who, name, self.attacks, self.abilities, self.aliases, self.perception, self.heads, spells, self.traits
        )

    def casting(self, name: str, usage: str, text: str) -> Record:
        """The keys that an action which only casts gives the entry, unless a formula plays it more exactly."""
        keys = spells_of(name, usage, text, self.who)
        if any("text" in spell for spell in keys.get("spells", ())) and self.built_in(name, usage, text, self.who):
            return {}
        if keys:
            self.castings[name] = [spell["name"] for spell in keys["spells"]]
        if "spellcasting" in self.entry:
            keys.pop("spellcasting", None)
        return keys

    def _completed(self, action: Action, usage: str, text: str) -> Record:
        """One that is known whole by its name is played more exactly than the formulas would read it."""
        entry = action.entry
        if (keys := self.built_in(entry["name"], usage, text, self.who)) is not None:
            entry = {key: value for key, value in (entry | {"text": ""} | keys).items() if value not in ("", None)}
        if "Shape-Shift" in self.abilities and (barred := features.barred_forms(usage)):
            entry["only"] = [*entry.get("only", ()), f"not self has {barred}"]
        merge(self.entry, {"effects": action.effects})
        return entry

    def ability(self, name: str, usage: str, text: str) -> Record:
        ability = self._ability(name, usage, text)
        ability.pop("once", None)  # as an action is anyway
        return ability

    def _ability(self, name: str, usage: str, text: str) -> Record:
        return self._completed(features.ability(usage, text, self._context(name)), usage, text)

    def read_actions(self) -> None:
        grapples = {}
        for name, usage, text in self.actions:
            if is_multiattack(name):
                continue
            if name in self.figures and (figures := features.figures_of_attack(name, text, self.who)):
                action = features.attack(figures, usage, text, self._context(name))
                merge(self.entry, {"attacks": [self._completed(action, usage, text)]})
                if action.harmless:
                    grapples[name] = action.harmless["name"]
                    merge(self.entry, {"spells": [action.harmless]})
            elif spells := self.casting(name, usage, text):
                merge(self.entry, spells)
            elif options := features.options(text):
                shared = [self.ability(option, usage, said) | {"supply": name} for option, said in options]
                merge(self.entry, {"spells": shared})
            else:
                merge(self.entry, {"spells": [self.ability(name, usage, text)]})
        for name, _, text in self.actions:
            if is_multiattack(name):
                merge(self.entry, read_multiattack(text, self._context(name), self.entry["attacks"]))
        for routine in self.entry.get("routines", ()):
            routine[:] = [_with_spells(_with_grapples(place, grapples), self.castings) for place in routine]

    def read_legendary(self, listed: Listed, introduction: str) -> None:
        deeds = []
        for name, usage, text in parted(listed):
            if re.search(r"legendary action|легендарн\w+ действи", name, re.I):
                introduction += f" {name} {text}"
            else:
                deeds.append(self._legendary(name, usage, text))
        count = re.search(r"(?i)(?:take|uses:?|совершить|действий:) (\w+)", introduction)
        if deeds:
            self.entry |= {"legendary": (count and _number(count[1])) or 3, "legendary_actions": deeds}

    def _legendary(self, name: str, usage: str, text: str) -> Record:
        cost = re.search(r"(?i)(?:costs?|стоит) ([1-9])|\b([1-9]) (?:action|действи)", usage)
        deed: Record = {"name": name, "cost": int(cost[1] or cost[2]) if cost else 1, "printed": text}
        if cast := self._legendary_casting(text):
            return deed | cast
        is_taken = name in self.names
        own_name = f"{name} (Legendary)"[: readers.LONGEST_NAME] if is_taken else name
        ability = self._ability(name, usage, text)
        if ability.pop("once", False):
            deed["once"] = True
        steps = ability.get("do", [])
        left = {"text": ability["text"]} if "text" in ability else {}
        if not steps:
            return deed | left
        if not ability.keys() - {"name", "ability", "do", "text", "printed", "magical"}:
            named = steps[0].get("attack") or steps[0].get("use")
            if (
                len(steps) == 1
                and len(steps[0]) == 1
                and named in (*self.names, *self._context(name).spells)
                and not left
            ):
                return deed | {"does": named}
            return deed | {"do": steps} | left
        merge(self.entry, {"spells": [ability | {"name": own_name, "time": "free"}]})
        return deed | {"does": own_name}

    def _legendary_casting(self, text: str) -> Record:
        """Of one spell, which it may have for nothing else."""
        casting = re.sub(_ONCE_A_ROUND, "", text)
        spells = read_casting(casting, {}, "").get("spells", ())
        if len(spells) != 1 or "text" in spells[0]:
            return {}
        if all(known["name"] != spells[0]["name"] for known in self.entry["spells"]):
            merge(self.entry, {"spells": [spells[0] | {"time": "free"}]})
        return {"does": spells[0]["name"]} | ({"once": True} if casting != text else {})

    def read_lair(self, listed: Listed) -> None:
        if actions := [self.ability(name, usage, text) for name, usage, text in parted(listed)]:
            self.entry["lair_actions"] = actions


def _with_grapples(place: str | list[str], grapples: dict[str, str]) -> str | list[str]:
    """An attack that may grapple in place of its damage has an ability for that, which also fills its place."""
    names = place if isinstance(place, list) else [place]
    others = [grapple for attack, grapple in grapples.items() if attack in names or "melee" in names]
    return [*names, *others] if others else place


def _with_spells(place: str | list[str], castings: dict[str, list[str]]) -> str | list[str]:
    """An action that only casts stands for its spells."""
    names = place if isinstance(place, list) else [place]
    spelt_out = [spell for name in names for spell in castings.get(name, [name])]
    return place if spelt_out == names else spelt_out
