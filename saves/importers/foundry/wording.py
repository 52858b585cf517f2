"""An item's description as Foundry shows it, with figures in place of marks such as `[[/damage average]]`."""

import re
from typing import Any

from rules.core.dice import parse_dice
from rules.core.odds import average
from rules.core.readers import Record
from rules.dnd5e.vocabulary import DAMAGE_KINDS
from saves.importers.fields import ABILITY_NAMES, at
from saves.importers.found import plain_text
from saves.importers.foundry import formulas
from saves.importers.foundry.activities import Item, Parts
from saves.importers.foundry.actor import listed
from saves.importers.foundry.formulas import UnreadFormula

_LINK = re.compile(r"(@\w+|&(?:amp;)?Refer+ence)\[([^\]]{0,300})\](?:\{([^}]{0,200})\})?")
_MARK = re.compile(r"\[\[(.{1,300}?)\]\](?!\])(?:\{([^}]{0,200})\})?")
_UNITS = {"ft": "feet", "mi": "miles", "m": "meters"}
_FOR_FOUNDRY = re.compile(r'<section class="secret"[^>]*>\s*<p>\s*<strong>Foundry Note.*?</section>', re.DOTALL)


def _amounts(parts: Parts, joint: str) -> str:
    written = [
        f"{average(parse_dice(dice))} ({dice.replace('+', ' + ').replace('-', ' - ')}) {kind}"
        if "d" in dice
        else f"{dice} {kind}"
        for dice, kind in parts
    ]
    return joint.join(amount.strip() for amount in written)


def _attack(item: Item, activity: Record, *, extended: bool) -> str:
    bonus = f"{item.attack_bonus(activity):+}"
    if not extended:
        return bonus if item.actor.is_2024 else f"{bonus} to hit"
    feet, shot, is_ranged = item.distance(activity), item.shot(activity), item.is_ranged(activity)
    reach = feet.get("reach") or (not shot and feet.get("value")) or (10 if "rch" in item.properties else 5)
    way = "Ranged" if is_ranged else "Melee or Ranged" if shot else "Melee"
    distance = " or ".join(filter(None, ("" if is_ranged else f"reach {reach} ft.", shot and f"range {shot} ft.")))
    if item.actor.is_2024:
        return f"{way} Attack Roll: {bonus}, {distance.removesuffix('.')}"
    return f"{way} {'Spell' if item.is_spell(activity) else 'Weapon'} Attack: {bonus} to hit, {distance}, one target"


def _looked_up(item: Item, activity: Record, path: str) -> Any:
    match path.split("."):
        case ["name"]:
            return item.actor.document["name"].partition(",")[0].lower()
        case ["save" | "check" as key, "dc", "value"]:
            return item.dc(activity, key)
        case ["healing", "formula"]:
            return " + ".join(dice for dice, _ in item.damage(activity))
        case ["target", "affects", "labels", "statblock"]:
            count, kind = at(activity, "target.affects.count"), at(activity, "target.affects.type") or "target"
            return f"each {kind}" if not count else f"one {kind}" if str(count) == "1" else f"{count} {kind}s"
        case ["resources", "legact", "label"]:
            return f"Legendary Action Uses: {item.actor.total('resources.legact.max')}."
        case ["duration", "units"]:
            return f"{at(activity, path)}{'' if str(at(activity, 'duration.value')) == '1' else 's'}"
    value = at(activity, path) if activity else item.actor.look_up(path)
    if path.endswith("units"):
        return _UNITS.get(value, value)
    return item.filled(value, activity) if "@" in str(value) else value


def _stated_damage(item: Item, words: list[str], options: dict[str, str]) -> Parts:
    marks = ("average", "extended", "temp", "twoHanded", "healing")
    formula = options.get("formula") or " ".join(
        word for word in words if word.lower() not in (*DAMAGE_KINDS, *marks) and word not in marks
    )
    kind = options.get("type") or next((word for word in words if word.lower() in DAMAGE_KINDS), "")
    return [(formulas.dice(item.filled(formula, {})), kind)] if formula else []


def _save(item: Item, activity: Record, words: list[str], options: dict[str, str]) -> str:
    named = [
        word[:3].lower()
        for word in (*words, *options.get("ability", "").split("/"))
        if word[:3].lower() in ABILITY_NAMES
    ]
    stated = options.get("dc") or next((word for word in words if word.isdigit()), None)
    if not named:
        abilities = at(activity, "save.ability")
        named, stated = [abilities] if isinstance(abilities, str) else listed(abilities), str(item.dc(activity))
    dc = f"DC {item.actor.number(stated)} " if stated else ""
    ending = " saving throw" if options.get("format") == "long" else ""
    return dc + " or ".join(ABILITY_NAMES[ability] for ability in named) + ending


def _shown(item: Item, mark: str, label: str | None) -> str | None:
    """None where the mark is not known."""
    command, *written = mark.split() or [""]
    options = {key: value.strip("\"'") for key, _, value in (word.partition("=") for word in written) if value}
    words = [word for word in written if "=" not in word]
    named = item.activities.get(options.get("activity"), {})
    extended = "extended" in words or options.get("format") == "extended"
    if command == "lookup":
        value = _looked_up(item, named, next((word[1:] for word in words if word.startswith("@")), ""))
        return label if value in (None, "") else str(value).title() if "capitalize" in words else str(value)
    if label:
        return label
    if command == "/item":
        known = {f".{other.get('_id')}": other["name"] for other in item.actor.items}
        return known.get(" ".join(words), " ".join(words)) or item.name
    if command == "/attack":
        stated = [word for word in words if word != "extended"]
        activity = named or next(iter(item.of_type("attack")), {})
        return " ".join(stated) if stated else _attack(item, activity, extended=extended) if activity else None
    if command in ("/damage", "/heal", "/healing"):
        kinds = ("attack", "damage", "save") if command == "/damage" else ("heal",)
        activity = named or next((found for found in item.of_type(*kinds) if item.damage(found)), {})
        parts = _stated_damage(item, words, options) or item.damage(activity, two_handed="twoHanded" in mark)
        amounts = _amounts(parts, " damage plus ")
        return (f"Hit: {amounts} damage" if extended else amounts) if parts else None
    if command == "/save":
        return _save(item, named or next(iter(item.of_type("save")), {}), words, options) or None
    if command in ("/check", "/skill") and not words and (check := named or next(iter(item.of_type("check")), {})):
        ability = ABILITY_NAMES.get(at(check, "check.ability"), "")
        return f"DC {item.dc(check, 'check')} {ability}{' check' if options.get('format') == 'long' else ''}"
    if command in ("/r", "/roll", "/gmr", "/check", "/skill"):
        return " ".join(words).partition("#")[0]
    return str(formulas.whole(item.filled(mark, {})))


def _link(link: re.Match[str]) -> str:
    if link[3] or link[1].startswith("@"):
        return link[3] or ""
    term = re.sub(r"\s+\w+=\S+", "", link[2]).rpartition("=")[2]
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", term)


def description(item: Item) -> str:
    """A mark that cannot be worked out stays in sight, so that its sentence is left to the GM."""

    def shown(mark: re.Match[str]) -> str:
        try:
            return _shown(item, mark[1], mark[2]) or f"({mark[1]})"
        except UnreadFormula:
            return mark[2] or f"({mark[1]})"

    markup = _FOR_FOUNDRY.sub("", str(at(item.own, "description.value") or ""))
    text = plain_text(re.sub(r"</?(?:em|strong|b|i|span|a)\b[^<>]*>", "", _MARK.sub(shown, _LINK.sub(_link, markup))))
    return " ".join(text.split()).replace("..", ".").lstrip(". ")
