"""The 5e commands, and the action menu that they make."""

from collections.abc import Iterator

from rules.commands import verbs
from rules.commands.common import common_verbs
from rules.commands.verbs import EXTRA, MOD, Arg, Choice, Context, Verb, always, flag, one_of, thing
from rules.core import readers
from rules.core.dice import Damage, Part
from rules.core.fight import Id
from rules.core.rolls import added
from rules.core.values import SELF
from rules.dnd5e import attacks, contests, movement, numbers, slots, spells, stances
from rules.dnd5e.sheet import Attack, Creature, Fight, Spell
from rules.text.phrase import BadInput, Phrase, Term, say
from rules.views.shapes import Move
from rules.zones.commands import ZONE_VERBS, spot_arg, zone_arg


def _weapons(context: Context) -> list[str]:
    sheet = context.me.sheet
    return [*(one.name for one in sheet.attacks), numbers.UNARMED.name, *sheet.lost]


def _its_weapons(context: Context) -> list[str]:
    return [one.name for one in context.fight[context.given["target"]].sheet.attacks]


def _objects(context: Context) -> list[str]:
    return [one.name for one in context.fight.board.objects]


def _read_spell(word: str, context: Context) -> str:
    """One's own spells come first, then the SRD's."""
    own = [one.name for one in context.me.sheet.spells]
    try:
        return verbs.find_named(word, own, context, "no-such-spell")
    except BadInput as error:
        if error.phrase.id == "ambiguous":
            raise
        found = context.library.find("5e", "spell", verbs.whole_word(word))
        everything = [*own, *context.library.names("5e", "spell")]
        return str(found["name"]) if found else verbs.find_named(word, everything, context, "no-such-spell")


def _spell_choices(context: Context, times: tuple[str, ...]) -> list[Choice]:
    me = context.me
    own = [one for one in me.sheet.spells if one.time in times]
    choices = [Choice(one.name, say("just", what=Term(one.name)), detail=spells.describe(me, one)) for one in own]
    if me.sheet.spells or me.entry:
        return choices
    return [Choice(name, say("just", what=Term(name))) for name in context.library.names("5e", "spell")]


def _chosen_spell(context: Context) -> Spell | None:
    me, name = context.me, context.given.get("spell")
    if "action" in context.given:
        name = next((one.does for one in me.sheet.legendary_actions if one.name == context.given["action"]), None)
        return next((one for one in me.sheet.spells if one.name == name), None)
    return spells.find_spell(me, context.library, name) if name else None


def _takes_targets(context: Context) -> bool:
    spell = _chosen_spell(context)
    if spell is None:
        deeds = context.me.sheet.legendary_actions
        return any(one.does and one.name == context.given.get("action") for one in deeds)
    return spell.range != SELF or bool(spell.area or spell.attack)


def _most_targets(context: Context) -> int | None:
    spell = _chosen_spell(context)
    if spell is None:
        return 1
    level = context.given.get("level", spell.level or 0)
    return spells.dart_count(context.me, spell, level) or (1 if spell.attack else None)


def _read_legendary(word: str, context: Context) -> str | int:
    if word.isdigit():
        return readers.within(1, 9)(word)
    sheet = context.me.sheet
    try:
        return verbs.find_named(word, [one.name for one in sheet.legendary_actions], context, "no-such-legendary")
    except BadInput:
        if sheet.legendary_actions:
            raise
        return verbs.find_named(
            word, [one.name for one in (*sheet.attacks, *sheet.spells)], context, "no-such-legendary"
        )


def _legendary_choices(context: Context) -> list[Choice]:
    deeds = context.me.sheet.legendary_actions
    named = [Choice(one.name, say("just", what=Term(one.name)), detail=say("costs", what=one.cost)) for one in deeds]
    return named or [Choice(cost, say("costs", what=cost)) for cost in (1, 2, 3)]


def _those_with(field: str) -> Arg:
    def choices(context: Context) -> list[Choice]:
        return [verbs.pick(one) for one in context.fight.people if getattr(one.sheet, field) and not one.gone]

    return verbs.creature("who", choices)


_TARGET = verbs.creature("target", verbs.targets)
_FOE = verbs.creature("target", verbs.foes)
_WEAPON = thing("weapon", _weapons, "no-such-weapon", optional=True)
_OBJECT = thing("object", _objects, "no-such-object")
_TARGETS = verbs.creatures(
    "targets", verbs.targets, repeats=True, optional=True, asked=_takes_targets, most=_most_targets
)
_SPELL = Arg("spell", "choice", _read_spell, lambda context: _spell_choices(context, ("action", "bonus")))
_REACTION = Arg("spell", "choice", _read_spell, lambda context: _spell_choices(context, ("reaction",)), True, always)
_LEVEL = verbs.word("level", readers.within(0, 9))
_USING = one_of("using", ("action", "bonus"))
_ROLL_OPTIONS = (flag("advantage"), flag("disadvantage"), MOD)

COMMANDS = (
    Verb(
        "attack",
        attacks.attack,
        (_TARGET, _WEAPON),
        (*_ROLL_OPTIONS, EXTRA, verbs.word("hands", readers.within(1, 2))),
        "a",
    ),
    Verb("engage", movement.engage, (spot_arg(),), (one_of("using", ("move", "bonus")),), "e"),
    Verb("dash", movement.dash, (spot_arg(zones=True, optional=True, asked=always),), (_USING,), "m"),
    Verb("cast", spells.cast, (_SPELL, _TARGETS), (_LEVEL, _USING, flag("countered"), *_ROLL_OPTIONS, EXTRA), "c"),
    Verb("disengage", movement.disengage, (), (_USING,), "z"),
    Verb(
        "disarm",
        contests.disarm,
        (_FOE, thing("weapon", _its_weapons, "no-such-weapon", optional=True)),
        _ROLL_OPTIONS,
        "x",
    ),
    Verb("grapple", contests.grapple, (_FOE,), _ROLL_OPTIONS, "g"),
    Verb("flank", stances.flank, (_FOE,), key="f"),
    Verb("stand", movement.stand, key="w"),
    Verb("take", contests.take, (_OBJECT,), key="t"),
    Verb("dodge", stances.dodge),
    Verb("shove", contests.shove, (_FOE,), _ROLL_OPTIONS),
    Verb("offhand", attacks.offhand, (_TARGET, _WEAPON), (*_ROLL_OPTIONS, EXTRA)),
    Verb("help", stances.help_against, (_FOE,)),
    Verb("close", stances.close, (_FOE,)),
    Verb("escape", contests.escape, (), _ROLL_OPTIONS),
    Verb("release", contests.release, (verbs.creature(optional=True),)),
    Verb("wrest", contests.wrest, (_FOE,), _ROLL_OPTIONS),
    Verb("kick", contests.kick, (_OBJECT, zone_arg())),
    Verb("travel", movement.travel, (zone_arg(),)),
    Verb("use", movement.use, (spot_arg()._replace(name="feature"),)),
    Verb("ready", stances.ready, (verbs.text(),)),
    Verb("trigger", stances.trigger, (_those_with("readied"),), acts=False),
    Verb("react", spells.react, (verbs.creature("who"), _REACTION, _TARGETS), (_LEVEL,), "r", acts=False),
    Verb(
        "legendary",
        spells.legendary,
        (
            _those_with("legendary"),
            Arg("action", "choice", _read_legendary, _legendary_choices, True, always),
            _TARGETS,
        ),
        key="l",
        acts=False,
    ),
    *common_verbs(attacks.attack),
    *ZONE_VERBS,
)


def attack_summary(creature: Creature, attack: Attack) -> Phrase:
    bonus = numbers.attack_mods(creature, attack)
    dice = str(Damage([Part(one.dice) for one in numbers.weapon_damage(creature, attack)])).replace(" plus ", "+")
    return say("spaced", parts=["" if bonus is None else f"{added(bonus).flat:+}", dice, str(attack.range or "")])


def moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        yield from (Move(verb, {}) for verb in ("add", "surprise", "zone", "feature", "place", "link", "order"))
        return
    me = fight[who]
    yield from (Move(verb, {}) for verb in ("attack", "engage", "dash", "cast"))
    for attack in me.sheet.attacks:
        yield Move("attack", {"weapon": attack.name}, say("just", what=Term(attack.name)), attack_summary(me, attack))
    for spell in menu_spells(me):
        yield Move("cast", {"spell": spell.name}, say("just", what=Term(spell.name)), spells.describe(me, spell))
    yield from (Move(verb, {}) for verb in ("disengage", "disarm", "grapple", "flank", "stand", "take"))


def menu_spells(creature: Creature) -> list[Spell]:
    """Those that decide fights get the digits: damage first, the highest level first."""
    usable = [one for one in creature.sheet.spells if one.time in ("action", "bonus")]
    return sorted(usable, key=lambda one: (not (one.damage or one.heal), not one.condition, -(one.level or 0)))


def slots_line(creature: Creature) -> Phrase:
    return say("slots-left", slots=[f"{level}:{left}" for level, left in slots.slots_left(creature).items()])
