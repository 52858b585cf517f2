"""One attack, ability or legendary action, as the entry that an encounter file would give."""

import re
from typing import NamedTuple

from rules.core.readers import Record
from saves.importers.actions5e import read_attack
from saves.importers.prose5e.grammar import Context
from saves.importers.prose5e.options import read_with_options
from saves.importers.prose5e.outcomes import Feature, read_feature
from saves.importers.prose5e.sentences import in_english, split

_ABILITY_KEYS = ("time", "range", "area", "within", "affects", "targets", "only", "concentration", "once", "darts")
_ATTACK_KEYS = ("damage", "versatile", "instead", "only", "modifiers", "crit_dice", "crit")


class Action(NamedTuple):
    entry: Record
    effects: list[Record]  # that it adds to the creature itself
    harmless: Record | None = None  # the ability by which an attack grapples, or the like, in place of its damage


def limits(usage: str) -> Record:
    """What the brackets after a name say."""
    usage = usage.lower()
    if recharge := re.search(r"(?:recharges?|перезарядка):? ([1-6])", usage):
        return {"recharge": int(recharge[1])}
    if uses := re.search(r"([0-9]{1,3}) ?/ ?(?:day|день)|rest|отдых", usage):
        return {"uses": int(uses[1] or 1)}
    return {}


def barred_forms(usage: str) -> str:
    """The conditions that Shape-Shift gives, in which "Wolf or Hybrid Form Only" rules a feature out."""
    allowed = usage.lower().partition(" form only")[0].split() if "form only" in usage.lower() else []
    if "hybrid" in allowed:
        return "in beast form" if "humanoid" in allowed else "in humanoid form"
    return "|".join(f"in {form} form" for form in ("bat", "mist") if "vampire" in allowed and form not in allowed)


def _worded(entry: Record, text: str, unread: list[str]) -> Record:
    entry |= {"text": " ".join(unread), "printed": text}
    return {key: value for key, value in entry.items() if value not in ("", [])}


def figures_of_attack(name: str, text: str, who: str) -> Record | None:
    """None if it is no attack."""
    sentences = split(text)[:2]
    return read_attack(name, " ".join(in_english(sentence, who) for sentence in sentences)) or read_attack(name, text)


def attack(figures: Record, usage: str, text: str, context: Context) -> Action:
    """Where the sentence of the hit is not understood, the damage with which it begins is still dealt."""
    read = read_with_options(text, context, is_attack=True)
    entry = figures | limits(usage)
    if read.keys.get("damage") is not None:
        entry.pop("versatile", None)
    entry |= {key: read.keys[key] for key in _ATTACK_KEYS if read.keys.get(key) is not None} | {"hit": read.steps}
    if "harmless" in read.keys:
        harmless = _in_place_of_damage(entry, entry.pop("hit")) | {"only": read.keys["harmless"]}
        return Action(_worded(entry, text, read.unread), read.effects, _worded(harmless, text, read.unread))
    return Action(_worded(entry, text, read.unread), read.effects)


def _in_place_of_damage(attack: Record, hit: list[Record]) -> Record:
    is_ranged = "range" in attack and not attack.get("thrown")
    name = f"{attack['name'][:100]} ({'Grapple' if hit[0].get('apply') == 'grappled' else 'No Damage'})"
    strike = {"attack": "ranged" if is_ranged else "melee", "bonus": attack["bonus"], "hit": hit}
    feet = int(attack["range"].partition("/")[0]) if is_ranged else 5
    return {"name": name, "ability": True, "range": feet, "targets": 1, "do": [strike]}


def _is_for_the_held(read: Feature) -> bool:
    """ "Each creature grappled by it" is linked to it."""
    return "has-mine grappled" in read.keys.get("only", ()) and not read.keys.keys() & {"targets", "within"}


def _aim(read: Feature) -> Record:
    keys = dict(read.keys)
    if _is_for_the_held(read):
        keys["within"] = 10
    if "radius" in keys and keys.get("point"):
        keys["area"] = f"sphere {keys['radius']}"
    elif "radius" in keys:
        keys |= {"area": f"sphere {keys['radius']}", "range": "self"} if "within" not in keys else {}
    elif "area" in keys:
        keys.setdefault("range", "self")
    if "room" in keys:
        keys["only"] = [*keys.get("only", ()), f"not self swallowed-at-least {keys['room']}"]
    return {key: keys[key] for key in _ABILITY_KEYS if key in keys}


def _hurts_nobody_named(read: Feature) -> bool:
    """Without a target, an ability acts on its user."""
    is_aimed = read.keys.keys() & {"area", "radius", "within", "targets"}
    at_a_target = [step for step in read.steps if "to" not in step and not step.keys() & {"attack", "use", "choose"}]
    at_a_target = [step for step in at_a_target if step.get("special") != "close-in"]
    return bool(at_a_target) and not is_aimed and not _is_for_the_held(read)


def _without_a_lone_title(text: str) -> str:
    """Where "one of the following" heads a single breath, the others are printed as actions of their own."""
    heading = re.match(r"The [a-z ]{3,30} uses one of the following breath weapons[.:] \w+ Breath\. ", text)
    return text[heading.end() :] if heading and text.count("DC") == 1 and text.count("Breath") == 1 else text


def _blow_as_ability(usage: str, text: str, context: Context) -> Action | None:
    """A plain melee attack that is printed among the bonus or legendary actions."""
    reach = re.match(r"Melee Weapon Attack: \+\d+ to hit,? reach (\d{1,2}) ft\.,? one (?:target|creature)\. Hit:", text)
    if not reach or not (figures := figures_of_attack(context.feature, text, context.who)):
        return None
    read = read_feature(split(text), context, is_attack=True)
    if not read.keys.get("damage") or any(read.keys.get(key) for key in (*_ATTACK_KEYS[1:], "harmless")):
        return None
    strike = {"attack": "melee", "bonus": figures["bonus"], "damage": read.keys["damage"]}
    entry = {"name": context.feature, "ability": True, **limits(usage), "range": int(reach[1]), "targets": 1}
    entry["do"] = [strike | {"hit": read.steps} if read.steps else strike]
    return Action(_worded(entry, text, read.unread), read.effects)


def ability(usage: str, text: str, context: Context) -> Action:
    if blow := _blow_as_ability(usage, text, context):
        return blow
    read = read_with_options(_without_a_lone_title(text), context)
    entry = {"name": context.feature, "ability": True, **limits(usage)}
    if not read.steps or _hurts_nobody_named(read):
        return Action(_worded(entry, text, [text]), [])
    entry |= _aim(read) | {"do": read.steps}
    if re.search(
        r"\bmagic(?:al|ally)?\b(?! such| removes)|магич|этой магии", re.sub(r"(?:other|similar) magic", "", text)
    ):
        entry["magical"] = True
    return Action(_worded(entry, text, read.unread), read.effects)


def options(text: str) -> list[tuple[str, str]]:
    """The breaths of "Breath Weapons", each with its name. There are none where the text has another form."""
    if not re.match(r"[^.:]{0,60}(?:one of the following|одно из следующих|один из следующих)[^.:]{0,30}[.:]", text):
        return []
    found: list[list[str]] = []
    for sentence in split(re.split("[.:]", text, maxsplit=1)[1]):
        words = sentence.rstrip(".").split()
        is_titled = not sentence.isascii() or all(word[0].isupper() or word in ("of", "the", "and") for word in words)
        if 0 < len(words) <= 4 and is_titled and not set(sentence) & set(":0123456789("):
            found.append([sentence.rstrip(".")])
        elif found:
            found[-1].append(sentence)
        else:
            return []
    return [(name, " ".join(sentences)) for name, *sentences in found] if len(found) > 1 else []
