"""The GURPS commands, the action menu, and the checklist that stands in its place before the start."""

from collections.abc import Iterator

from rules.commands import verbs
from rules.commands.common import common_verbs
from rules.commands.verbs import EXTRA, MOD, Arg, Choice, Context, Verb, always, one_of, thing
from rules.core import readers
from rules.core.fight import Id
from rules.gurps import hands, maneuvers, numbers, scene, surprise
from rules.gurps.fields import SCENE_CHOICES, SCENE_FIELDS
from rules.gurps.sheet import Attack, Fight
from rules.gurps.vocabulary import ACTIVITIES, DEFENCES, POSTURES
from rules.text.phrase import Phrase, Term, say
from rules.views.shapes import Move
from rules.zones.commands import ZONE_VERBS, spot_arg, zone_arg

_ALL_OUT = ("determined", "strong", "double")


def _things(context: Context) -> list[str]:
    own = sorted(hands.belongings(context.me), key=context.me.sheet.held.__contains__)
    return [
        *(loose.name for loose in context.fight.board.objects if loose.place == context.me.sheet.zone),
        *own,
        *(loose.name for loose in context.fight.board.objects),
    ]


def _scene_answers(context: Context) -> list[Choice]:
    return [
        Choice(answer, say("just", what=Term(answer)))
        for answer in SCENE_CHOICES.get(context.given.get("field", ""), ())
    ]


_TARGET = verbs.creature("target", verbs.targets)
_FOE = verbs.creature("target", verbs.foes)
_WEAPON = thing(
    "weapon",
    lambda context: [*(attack.name for attack in context.me.sheet.attacks), *context.me.sheet.lost],
    "no-such-weapon",
    optional=True,
)
_SPELL = verbs.thing_or_any("spell", lambda context: [spell.name for spell in context.me.sheet.spells], "no-such-spell")
_SCOUTS = verbs.creatures("scouts", optional=True)
_FIELD = one_of("field", list(SCENE_FIELDS), optional=True, asked=always)
_VALUE = Arg(
    "value", "choice", read=lambda word, _: verbs.whole_word(word), choices=_scene_answers, optional=True, asked=always
)
_WAITERS = verbs.creatures(optional=True, asked=lambda context: not context.fight.started)
_SENSE = one_of("sense", ("hearing", "vision", "per"))

COMMANDS = (
    Verb("attack", maneuvers.attack, (_TARGET, _WEAPON), options=(one_of("all-out", _ALL_OUT), MOD, EXTRA), key="a"),
    Verb("engage", maneuvers.engage, (spot_arg(),), key="e"),
    Verb("move", maneuvers.move, (zone_arg(optional=True, asked=always),), key="m"),
    Verb("rush", maneuvers.rush, (_FOE, _WEAPON), options=(MOD, EXTRA), key="g"),
    Verb("aim", maneuvers.aim, (_FOE,), key="t"),
    Verb("feint", maneuvers.feint, (_FOE,), options=(MOD,), key="f"),
    Verb("disarm", maneuvers.disarm, (_FOE,), options=(MOD,), key="x"),
    Verb("defend", maneuvers.defend, (one_of("defence", DEFENCES),), key="z"),
    Verb("ready", maneuvers.ready, (verbs.thing_or_any("item", _things, "no-such-object"),), key="r"),
    Verb("posture", maneuvers.change_posture, (one_of("posture", POSTURES),), key="p"),
    Verb("concentrate", maneuvers.concentrate),
    Verb("cast", maneuvers.cast, (_SPELL, _TARGET._replace(optional=True, asked=always)), options=(MOD,), key="c"),
    Verb("wait", maneuvers.wait, (_WAITERS,), key="w", acts=False),
    Verb("scene", scene.set_scene, (_FIELD, _VALUE), acts=False, fields=lambda _: SCENE_FIELDS),
    Verb(
        "doing",
        scene.doing,
        (verbs.creatures(), one_of("activity", ACTIVITIES), one_of("posture", POSTURES, optional=True)),
        options=(one_of("posture", POSTURES),),
        key="D",
        acts=False,
    ),
    Verb("camp", scene.camp, (verbs.creatures("sentries"),), key="C", acts=False),
    Verb("wake", scene.wake, (verbs.creatures(),), acts=False),
    Verb("march", scene.march, (verbs.creatures(),), key="M", acts=False),
    Verb("pass", scene.pass_time, (verbs.word("minutes", readers.within(1, 100_000)),), key="T", acts=False),
    Verb(
        "approach", surprise.approach, (_SCOUTS._replace(asked=always),), options=(_SCOUTS, _SENSE), key="n", acts=False
    ),
    *common_verbs(maneuvers.attack),
    *ZONE_VERBS,
)


def attack_summary(attack: Attack) -> Phrase:
    words = [Term(word) for word in str(attack.damage).replace("d6", "d").split()]
    return say("spaced", parts=["" if attack.skill is None else attack.skill, *words])


def moves(fight: Fight, who: Id | None) -> Iterator[Move]:
    if who is None:
        for field in list(SCENE_FIELDS)[:6]:
            yield Move(
                "scene",
                {"field": field},
                label=say("just", what=Term(field.capitalize())),
                detail=scene.answer(fight, field),
            )
        yield from (
            Move(verb, {}) for verb in ("doing", "camp", "march", "wait", "pass", "approach", "surprise", "add")
        )
        return
    me = fight[who]
    yield from (Move(verb, {}) for verb in ("attack", "engage", "move"))
    for attack in me.sheet.attacks:
        yield Move(
            "attack", {"weapon": attack.name}, label=say("just", what=Term(attack.name)), detail=attack_summary(attack)
        )
    yield from (Move(verb, {}) for verb in ("ready", "posture", "defend", "wait"))
    yield from (
        Move("attack", {"all_out": option}, say("all-out", how=Term(option)))
        for option in _ALL_OUT
        if numbers.in_hand(me)
    )
    for spell in me.sheet.spells:
        yield Move(
            "cast",
            {"spell": spell.name},
            label=say("just", what=Term(spell.name)),
            detail=say("spell-summary", skill=spell.skill, fp=spell.fp),
        )
    yield from (Move(verb, {}) for verb in ("rush", "aim", "feint", "disarm", "cast"))
