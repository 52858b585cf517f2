"""The 5e commands."""

from collections.abc import Iterator
from functools import partial

from rules.commands import verbs
from rules.commands.common import common_verbs
from rules.commands.verbs import EXTRA, MOD, Arg, Choice, Context, Verb, always, flag, one_of, thing
from rules.core import readers
from rules.core.fight import Id
from rules.dnd5e import (
    attacks,
    casting,
    contests,
    lasting,
    mercy,
    movement,
    numbers,
    severing,
    spells,
    stances,
    targeting,
)
from rules.dnd5e.armoury import MASTERIES
from rules.dnd5e.menu import describe_legendary, describe_spell
from rules.dnd5e.sheet import Creature, Spell
from rules.effects import grounds
from rules.text.matching import fold
from rules.text.phrase import BadInput, Term, say
from rules.zones.commands import ZONE_VERBS, spot_arg, zone_arg

_REACTION_SPELLS = ("Shield", "Counterspell", "Hellish Rebuke", "Feather Fall")


def _weapons(context: Context) -> list[str]:
    sheet = context.me.sheet
    return [*(attack.name for attack in sheet.attacks), numbers.UNARMED.name, *sheet.lost]


def _its_weapons(context: Context) -> list[str]:
    return [attack.name for attack in context.fight[context.given["target"]].sheet.attacks]


def _objects(context: Context) -> list[str]:
    return [item.name for item in context.fight.board.objects]


def _read_spell(word: str, context: Context) -> str:
    """One's own spells come first, then the SRD's. Any other name is a new spell, unless it begins with a known one."""
    own = [power.spell.name for power in spells.powers(context.fight, context.me.id)]
    text = verbs.whole_word(word)
    if exact := next((name for name in own if fold(name) == fold(text)), None):
        return exact
    if found := context.library.find(context.fight.system, "spell", text):
        return str(found["name"])
    for names in (own, [*own, *context.library.names(context.fight.system, "spell")]):
        try:
            return verbs.find_named(word, names, context, "no-such-spell")
        except BadInput as error:
            if error.phrase.id == "ambiguous":
                raise
            unknown = error
    head = text.rpartition(" ")[0]
    if head and (fold(head) in map(fold, own) or context.library.find(context.fight.system, "spell", head)):
        raise unknown
    return readers.name(text)


def _spell_choices(context: Context, times: tuple[str, ...]) -> Iterator[Choice]:
    """A hero's own spells come first, and do not forbid the rest."""
    fight, me = context.fight, context.me
    own = [power.spell for power in spells.powers(fight, me.id) if power.spell.time in times]
    for spell in own:
        yield Choice(spell.name, say("just", what=Term(spell.name)), detail=describe_spell(me, spell))
    if me.scenery or (not me.in_party and (me.sheet.spells or me.entry)):
        return
    listed = {spell.name for spell in own}
    others = [name for name in context.library.names(context.fight.system, "spell") if name not in listed]
    if times == ("reaction",):
        others = [name for name in _REACTION_SPELLS if name in others]
    yield from (Choice(name, say("just", what=Term(name))) for name in others)


def _chosen_spell(context: Context) -> Spell | None:
    me, name = context.me, context.given.get("spell")
    if "action" in context.given:
        deed = next((deed for deed in me.sheet.legendary_actions if deed.name == context.given["action"]), None)
        if deed and deed.do:
            return Spell(name=deed.name, ability=True, do=deed.do)
        name = deed.does if deed else None
        if any(attack.name == name for attack in me.sheet.attacks):
            return Spell(name=str(name), ability=True, targets=1)
    if not name:
        return None
    power = spells.find(context.fight, me.id, context.library, name)
    return power.spell if power else Spell(name=name)


def _takes_targets(context: Context) -> bool:
    spell = _chosen_spell(context)
    return spell is not None and targeting.takes_targets(context.fight, context.me.id, spell)


def _most_targets(context: Context) -> int | None:
    spell = _chosen_spell(context)
    return (
        spells.most_targets(context.me, spell, context.given.get("level", spell.cast_at or spell.level or 0))
        if spell
        else 1
    )


def _unnamed_targets(context: Context) -> list[Id]:
    spell = _chosen_spell(context)
    if spell is None or spell.text or not (spell.within or spells.steps_of(context.me, spell, 0)):
        return []
    return targeting.aimed_at(context.fight, targeting.Casting(context.me.id, spells.Power(spell), (), 0))


def _may_know_shield(creature: Creature) -> bool:
    sheet = creature.sheet
    knows = sheet.character_class in ("", "sorcerer", "wizard") or any(spell.name == "Shield" for spell in sheet.spells)
    return knows and "reaction" in creature.left


def _areas(context: Context) -> list[str]:
    return [area.name for area in grounds.lasting_areas(context.fight)]


def _read_legendary(word: str, context: Context) -> str | int:
    if word.isdigit():
        return readers.within(1, 9)(word)
    sheet = context.me.sheet
    try:
        return verbs.find_named(word, [deed.name for deed in sheet.legendary_actions], context, "no-such-legendary")
    except BadInput:
        if sheet.legendary_actions:
            raise
        return verbs.find_named(
            word, [known.name for known in (*sheet.attacks, *sheet.spells)], context, "no-such-legendary"
        )


def _legendary_choices(context: Context) -> list[Choice]:
    deeds = context.me.sheet.legendary_actions
    named = [
        Choice(
            deed.name,
            say("just", what=Term(deed.name)),
            detail=say("does-list", parts=[describe_legendary(context.me, deed) or "", say("costs", what=deed.cost)]),
        )
        for deed in deeds
    ]
    return named or [Choice(cost, say("costs", what=cost)) for cost in (1, 2, 3)]


def _those_with(field: str) -> Arg:
    def choices(context: Context) -> list[Choice]:
        """Such things are done on another's turn, so the one who acts now comes last."""
        people = sorted(context.fight.people, key=lambda creature: creature.id == context.fight.turn)
        return [verbs.pick(creature) for creature in people if getattr(creature.sheet, field) and not creature.gone]

    return verbs.creature("who", choices)


_TARGET = verbs.creature("target", verbs.targets)
_FOE = verbs.creature("target", verbs.foes)
_WEAPON = thing("weapon", _weapons, "no-such-weapon", optional=True)
_OBJECT = thing("object", _objects, "no-such-object")
_AREA = thing("area", _areas, "no-such-area", optional=True, asked=lambda context: len(set(_areas(context))) > 1)
_TARGETS = verbs.creatures(
    "targets",
    verbs.targets,
    repeats=True,
    optional=True,
    asked=_takes_targets,
    most=_most_targets,
    unnamed=_unnamed_targets,
)
_SPELL = Arg("spell", "choice", _read_spell, lambda context: _spell_choices(context, ("action", "bonus", "free")))
_REACTION = Arg("spell", "choice", _read_spell, lambda context: _spell_choices(context, ("reaction",)), True, always)
_LEVEL = verbs.word("level", readers.within(0, 9))
_USING = one_of("using", ("action", "bonus"))
_MASTERY = one_of("mastery", MASTERIES)
_ROLL_OPTIONS = (flag("advantage"), flag("disadvantage"), MOD)

COMMANDS = (
    Verb(
        "attack",
        attacks.attack,
        (_TARGET, _WEAPON),
        (*_ROLL_OPTIONS, EXTRA, verbs.word("hands", readers.within(1, 2)), _MASTERY),
        "a",
    ),
    Verb("engage", movement.engage, (spot_arg(),), (one_of("using", ("move", "bonus")),), "e"),
    Verb("dash", movement.dash, (spot_arg(zones=True, optional=True, asked=always),), (_USING,), "m"),
    Verb("cast", casting.cast, (_SPELL, _TARGETS), (_LEVEL, _USING, flag("countered"), *_ROLL_OPTIONS, EXTRA), "c"),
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
    Verb("offhand", attacks.offhand, (_TARGET, _WEAPON), (*_ROLL_OPTIONS, EXTRA, _MASTERY), "j"),
    Verb("help", stances.help_against, (_FOE,)),
    Verb("close", stances.close, (_FOE,)),
    Verb("escape", contests.escape, (), _ROLL_OPTIONS),
    Verb("free", contests.free, (verbs.creature(),), _ROLL_OPTIONS),
    Verb("sever", severing.sever, (verbs.creature(optional=True), _WEAPON), _ROLL_OPTIONS),
    Verb("release", contests.release, (verbs.creature(optional=True),)),
    Verb("wrest", contests.wrest, (_FOE,), _ROLL_OPTIONS),
    Verb("kick", contests.kick, (_OBJECT, zone_arg())),
    Verb("travel", movement.travel, (zone_arg(),)),
    Verb("use", movement.use, (spot_arg()._replace(name="feature"),)),
    Verb(
        "potion",
        mercy.potion,
        (verbs.creature(optional=True)._replace(asked=always),),
        (one_of("kind", tuple(mercy.POTIONS)),),
    ),
    Verb("knockout", mercy.knock_out, (verbs.creature("who"),), acts=False),
    Verb("ready", stances.ready, (verbs.text(),)),
    Verb("trigger", stances.trigger, (_those_with("readied"),), acts=False),
    Verb("react", casting.react, (verbs.creature("who"), _REACTION, _TARGETS), (_LEVEL,), "r", acts=False),
    Verb(
        "shield",
        partial(casting.react, spell="Shield"),
        (verbs.creature("who"),),
        key="Y",
        acts=False,
        answers_a_hit=_may_know_shield,
    ),
    Verb(
        "legendary",
        casting.legendary,
        (
            _those_with("legendary"),
            Arg("action", "choice", _read_legendary, _legendary_choices, True, always),
            _TARGETS,
        ),
        key="l",
        acts=False,
    ),
    Verb("enter", lasting.enter_area, (verbs.creatures(), _AREA), key="I", acts=False),
    Verb("leave", lasting.leave_area, (verbs.creatures(), _AREA), acts=False),
    *common_verbs(attacks.attack),
    *ZONE_VERBS,
)
