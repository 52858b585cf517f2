"""The Pathfinder commands, and the action menu that they make."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from rules.commands import verbs
from rules.commands.verbs import EXTRA, MOD, Arg, Choice, Context, Verb, flag, thing
from rules.core import readers
from rules.core.effect import AttackStep
from rules.core.fight import PARTY, Id
from rules.core.squares import Square, parse_square
from rules.core.values import SELF
from rules.pathfinder import (
    areas,
    attacks,
    book_spells,
    bookkeeping,
    casting,
    channeling,
    economy,
    gear,
    hit_points,
    maneuvers,
    mapping,
    movement,
    numbers,
    spell_list,
    spells,
    timing,
)
from rules.pathfinder.sheet import Spell, Table, edit_turn
from rules.pathfinder.spaces import on_map
from rules.pathfinder.vocabulary import NONLETHAL, TERRAIN, Spend, Status
from rules.text.matching import fold, plain_minus
from rules.text.phrase import BadInput, Term, say

Rule = Callable[..., None]


def _has_map(context: Context) -> bool:
    return bool(context.fight.board.rows)


def _square(word: str, context: Context) -> Square:
    return on_map(context.fight, parse_square(word))


def _waypoints(word: str, context: Context) -> list[Square]:
    """With no map a square is only a remark."""
    return [_square(name, context) for name in verbs.split_list(word)] if _has_map(context) else []


def _block(word: str, context: Context) -> list[Square]:
    """Squares, and rectangles such as `B2-D5`."""
    squares = []
    for item in verbs.split_list(plain_minus(word)):
        xs, ys = zip(*(_square(corner, context) for corner in item.replace(":", "-").split("-", 1)), strict=True)
        squares += [(x, y) for y in range(min(ys), max(ys) + 1) for x in range(min(xs), max(xs) + 1)]
    if not squares:
        raise BadInput("needs-square")
    return list(dict.fromkeys(squares))


def _item(names: Callable[[Context], Iterable[str]], name: str = "item") -> Arg:
    return verbs.thing_or_any(name, names, "no-such-object")


def _weapons(context: Context) -> list[str]:
    sheet = context.me.sheet
    return [*(attack.name for attack in sheet.attacks), numbers.UNARMED.name, *sheet.lost]


def _drawable(context: Context) -> list[str]:
    sheet, held = context.me.sheet, numbers.held(context.me)
    return sorted(
        [*(attack.name for attack in sheet.attacks if not attack.natural), *sheet.items], key=held.__contains__
    )


def _in_hand(context: Context) -> list[str]:
    shield = [gear.SHIELD] if context.me.sheet.shield else []
    return [*numbers.held(context.me), *_drawable(context), *shield]


def _spell(context: Context) -> Spell:
    return book_spells.find(context.me, context.library, context.given["spell"])


def _spell_names(context: Context) -> list[str]:
    return [spell.name for spell in spells.listed(context.me)]


def _spell_choices(context: Context) -> list[Choice]:
    """One that lists no spells may cast any of the built-in ones."""
    me = context.me
    own = [
        Choice(spell.name, say("just", what=Term(spell.name)), detail=spells.describe(me, spell))
        for spell in spells.known(me)
    ]
    return own or [Choice(name, say("just", what=Term(name))) for name in spell_list.at_level(1)]


def _unnamed_targets(context: Context) -> list[Id]:
    return [context.me.id] if casting.is_for_oneself(context.fight, context.me, _spell(context)) else []


def _read_spell(text: str, context: Context) -> str:
    """One of its own, or else any name: whether it may cast that is the rule's to say."""
    names, written = _spell_names(context), readers.name(verbs.whole_word(text))
    built_in = spells.built_in_name(written)
    if built_in:
        return next((name for name in names if spells.built_in_name(name) == built_in), built_in)
    try:
        return verbs.find_named(text, names, context, "no-such-spell")
    except BadInput as error:
        runs_on = any(fold(written).startswith(f"{fold(name)} ") for name in names)
        if runs_on or error.phrase.id == "ambiguous":
            raise
        return str((context.library.find("pathfinder", "spell", written) or {}).get("name", written))


def _most_targets(context: Context) -> int | None:
    spell = _spell(context)
    is_touch = any(isinstance(step, AttackStep) for step in spells.steps_of(spell))
    return spell.darts or spell.targets or (1 if is_touch else None)


def _names_targets(context: Context) -> bool:
    spell = _spell(context)
    if _aims_burst(context) or (spell.within and _has_map(context)):
        return False
    return spell.range != SELF or bool(spell.area)


def _has(feat: str) -> Callable[[Context], bool]:
    return lambda context: feat in context.me.traits


def _usual(context: Context) -> dict[str, bool]:
    me = context.me
    return {word: True for word in me.sheet.usual if attacks.FEATS[word] in me.traits}


def _off_hands(context: Context) -> list[str]:
    return [attack.name for attack in numbers.at_hand(context.me) if not attack.natural and not attack.two_handed]


def _routines(context: Context) -> list[Choice]:
    return [
        Choice(number, say("does-list", parts=[Term(arm.name) for arm in arms]))
        for number, arms in enumerate(context.me.sheet.routines, 1)
    ]


def _holds(context: Context) -> bool:
    return bool(context.me.sheet.holding)


def _door(sign: str) -> Arg:
    return _SQUARE._replace(
        asked=lambda context: _has_map(context) and len(gear.doors_beside(context.fight, context.me, sign)) != 1
    )


def _aims_burst(context: Context) -> bool:
    return _has_map(context) and areas.needs_a_square(_spell(context))


def _those(field: str) -> Arg:
    return verbs.creature(
        "who",
        lambda context: [verbs.pick(creature) for creature in context.fight.people if getattr(creature.sheet, field)],
    )


def _foes_first(context: Context) -> list[verbs.Choice]:
    return [
        verbs.pick(creature) for creature in sorted(context.fight.people, key=lambda creature: creature.side == PARTY)
    ]


def _deed(kind: Spend) -> Rule:
    """An act that only costs its action: the rest is the GM's."""

    def rule(table: Table, who: Id, text: str = "") -> None:
        economy.spend(table, who, kind)
        table.log("does", who=table[who], cost=Term(kind), text=text)

    return rule


def _straining(rule: Rule) -> Rule:
    """A disabled creature pays a hit point once its standard action is done."""

    @wraps(rule)
    def paying(table: Table, who: Id, **args: Any) -> None:
        rule(table, who, **args)
        if table[who].sheet.turn.strained:
            edit_turn(table, who, strained=False)
            if table[who].has(Status.DISABLED):
                hit_points.lose_a_point(table, who, "strains")

    return paying


_TARGET = verbs.creature("target", verbs.targets)
_FOE = verbs.creature("target", verbs.foes)
_WEAPON = thing("weapon", _weapons, "no-such-weapon", optional=True)
_ITS_WEAPON = thing(
    "weapon",
    lambda context: [attack.name for attack in context.fight[context.given["target"]].sheet.attacks],
    "no-such-weapon",
    optional=True,
)
_SQUARE = Arg(
    "square",
    "square",
    lambda word, context: _square(word, context) if _has_map(context) else None,
    optional=True,
    asked=_has_map,
)
_PATH = Arg("squares", "square", _waypoints, optional=True, asked=_has_map)
_SPELL = thing("spell", _spell_names, "no-such-spell")._replace(read=_read_spell, choices=_spell_choices)
_TARGETS = verbs.creatures(
    "targets",
    verbs.targets,
    repeats=True,
    optional=True,
    asked=_names_targets,
    most=_most_targets,
    unnamed=_unnamed_targets,
)
_AT = Arg("at", "square", _square, optional=True, asked=_aims_burst)
_EDGES = (flag("flanking"), flag("cover"), MOD)
_DEFENSIVELY = flag("defensively", key="D")
_FEATS = (
    flag("power", key="P", offered=_has(Status.POWER_ATTACK)),
    flag("deadly", key="A", offered=_has(Status.DEADLY_AIM)),
)
_MANNERS = (*_EDGES, EXTRA, *_FEATS, _DEFENSIVELY, flag(NONLETHAL, key="N"))
_OFFHAND = thing(
    "offhand", _weapons, "no-such-weapon", key="O", offered=lambda context: len(_off_hands(context)) > 1
)._replace(choices=lambda context: [Choice(name, say("just", what=Term(name))) for name in _off_hands(context)])
_ROUTINE = Arg(
    "routine",
    "choice",
    lambda word, _: readers.within(1, 99)(word),
    _routines,
    key="R",
    offered=lambda context: len(context.me.sheet.routines) > 1,
)
_TEXT = (verbs.text(optional=True, asked=verbs.always),)

_ACTS = (
    Verb("attack", attacks.attack, (_TARGET, _WEAPON), options=_MANNERS, key="a", usual=_usual),
    Verb(
        "move",
        movement.move,
        (_PATH,),
        options=(_item(_drawable, "draw"), verbs.word("shield", readers.yes_no)),
        key="m",
    ),
    Verb("step", movement.step, (_SQUARE,), key="z"),
    Verb(
        "full",
        attacks.full,
        (_TARGET, _WEAPON),
        options=(*_MANNERS, verbs.creature("then"), _OFFHAND, _ROUTINE),
        key="f",
        usual=_usual,
    ),
    Verb("charge", attacks.charge, (_FOE, _WEAPON), options=_MANNERS, key="e", usual=_usual),
    Verb("coup", attacks.coup, (_FOE, _WEAPON), options=(EXTRA, *_FEATS), usual=_usual),
    Verb("cast", casting.cast, (_SPELL, _TARGETS, _AT), options=(_AT, *_EDGES, _DEFENSIVELY), key="c"),
    Verb(
        "channel",
        channeling.channel,
        (
            verbs.one_of("way", ("heal", "harm")),
            verbs.creatures("targets", verbs.targets, optional=True, asked=lambda context: not _has_map(context)),
            verbs.creatures(
                "except",
                verbs.targets,
                optional=True,
                asked=lambda context: _has_map(context) and _has("selective channeling")(context),
            ),
        ),
        options=(verbs.creatures("except"),),
    ),
    Verb("withdraw", movement.withdraw, (_PATH,), key="W"),
    Verb("run", movement.run, (_SQUARE,)),
    Verb("disarm", maneuvers.disarm, (_FOE, _ITS_WEAPON), options=_EDGES, key="x"),
    Verb("trip", maneuvers.trip, (_FOE,), options=_EDGES, key="p"),
    Verb(
        "grapple",
        maneuvers.grapple,
        (_FOE,),
        options=(*_EDGES, flag("pin", key="P", offered=_holds), flag("damage", key="D", offered=_holds)),
        key="g",
    ),
    Verb("bullrush", maneuvers.bullrush, (_FOE,), options=_EDGES),
    Verb("feint", maneuvers.feint, (_FOE,), options=(MOD,)),
    Verb("aid", maneuvers.aid, (verbs.creature("ally"), _FOE), options=(flag("ac", key="A"), flag("flanking"), MOD)),
    Verb("escape", maneuvers.escape, options=(MOD,)),
    Verb("release", maneuvers.release),
    Verb("defend", attacks.defend),
    Verb("stand", movement.stand, key="w"),
    Verb("prone", movement.drop_prone),
    Verb("draw", gear.draw, (_item(_drawable),), key="k"),
    Verb("sheathe", gear.sheathe, (_item(_in_hand),)),
    Verb("drop", gear.drop, (_item(_in_hand), _SQUARE._replace(asked=None))),
    Verb(
        "take",
        gear.take,
        (thing("object", lambda context: [loose.name for loose in context.fight.board.objects], "no-such-object"),),
        key="t",
    ),
    Verb("retrieve", gear.retrieve, (_item(lambda context: context.me.sheet.pack),)),
    Verb("reload", gear.reload, (_item(_in_hand),)),
    Verb("shield", gear.shield),
    Verb("open", gear.open_door, (_door("+"),)),
    Verb("shut", gear.shut_door, (_door("/"),)),
    Verb("mount", movement.mount, (verbs.creature(),), options=(flag("ride"),)),
    Verb("dismount", movement.dismount, options=(flag("ride"),)),
    Verb("speak", _deed(Spend.FREE), _TEXT),
    Verb("swift", _deed(Spend.SWIFT), _TEXT),
    Verb("use", _deed(Spend.MOVE), _TEXT),
    Verb("activate", _deed(Spend.STANDARD), _TEXT),
    Verb("task", _deed(Spend.FULL_ROUND), _TEXT),
    Verb("ready", timing.ready, (verbs.text(),)),
    Verb("delay", timing.delay, key="y"),
)
COMMANDS = (
    *(verb._replace(rule=_straining(verb.rule)) for verb in _ACTS),
    Verb("act", timing.act, (_those("delaying"),), key="j", acts=False),
    Verb("trigger", timing.trigger, (_those("readied"),), key="r", acts=False),
    Verb("ambush", timing.ambush, (verbs.creatures(choices=_foes_first),), key="n", acts=False),
    *bookkeeping.verbs(attacks.attack),
    Verb("place", mapping.place, (verbs.creature("who"), Arg("square", "square", _square)), key="P", acts=False),
    Verb(
        "paint",
        mapping.paint,
        (verbs.one_of("terrain", list(TERRAIN)), Arg("squares", "square", _block)),
        key="T",
        acts=False,
        repeats=True,
    ),
    Verb("map", mapping.resize, (verbs.word("size", mapping.read_size),), acts=False),
)
