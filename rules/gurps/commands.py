"""The GURPS commands, the action menu, and the checklist that stands in its place before the start."""

from rules.commands import verbs
from rules.commands.common import common_verbs
from rules.commands.verbs import EXTRA, MOD, Arg, Choice, Context, Verb, always, one_of, thing
from rules.core import readers
from rules.gurps import (
    arguments,
    attacks,
    casting,
    damage,
    hands,
    hazards,
    maneuvers,
    missiles,
    places,
    scene,
    surprise,
    wrestling,
)
from rules.gurps.arguments import ALL_OUT, DECEPTIVE, ENERGY, LOCATION, RADIUS, RAPID, SPELL, SUBJECTS
from rules.gurps.fields import SCENE_CHOICES, SCENE_FIELDS
from rules.gurps.sheet import Attack, Creature
from rules.gurps.vocabulary import ACTIVITIES, DEFENCES, POSTURES
from rules.text.phrase import Term, say
from rules.zones.board import MARKS
from rules.zones.commands import ZONE_VERBS, spot_arg, zone_arg


def _things(context: Context) -> list[str]:
    own = sorted(hands.belongings(context.me), key=context.me.sheet.held.__contains__)
    return [
        *(loose.name for loose in context.fight.board.objects if loose.place == context.me.sheet.zone),
        *own,
        *(loose.name for loose in context.fight.board.objects),
    ]


def _weapons(context: Context) -> list[str]:
    return [*(attack.name for attack in usable_attacks(context.me)), *context.me.sheet.lost]


def usable_attacks(creature: Creature) -> list[Attack]:
    missile = missiles.as_attack(creature)
    return [*creature.sheet.attacks, missile] if missile else list(creature.sheet.attacks)


def _fitted(verb: Verb) -> Verb:
    """A command of every game, with what this one adds to it."""
    if verb.name == "damage":
        who, _, kind, against = verb.args
        args = (who, arguments.AMOUNT, arguments.with_russian_signs(kind), against)
        return verb._replace(rule=damage.deal, args=args, options=(*verb.options, LOCATION))
    if verb.name in ("amend", "retarget"):
        return verb._replace(rule=damage.amend if verb.name == "amend" else damage.retarget)
    if verb.name == "zone":
        keys = (*MARKS, "very_far", "hazard")
        return verb._replace(rule=hazards.shape, args=(places.in_either_language(verb.args[0]),), fields=lambda _: keys)
    return verb._replace(args=tuple(places.in_either_language(arg) if arg.name == "zone" else arg for arg in verb.args))


def _scene_answers(context: Context) -> list[Choice]:
    return [
        Choice(answer, say("just", what=Term(answer)))
        for answer in SCENE_CHOICES.get(context.given.get("field", ""), ())
    ]


_TARGET = verbs.creature("target", verbs.targets)
_FOE = verbs.creature("target", verbs.foes)
_WEAPON = thing(
    "weapon",
    _weapons,
    "no-such-weapon",
    optional=True,
)
_HOLDER = verbs.creature("holder", optional=True)
_HELD = verbs.creature("target", optional=True)
_SCOUTS = verbs.creatures("scouts", optional=True)
_FIELD = one_of("field", list(SCENE_FIELDS), optional=True, asked=always)
_VALUE = Arg(
    "value", "choice", read=lambda word, _: verbs.whole_word(word), choices=_scene_answers, optional=True, asked=always
)
_WAITERS = verbs.creatures(optional=True, asked=lambda context: not context.fight.started)
_SENSE = one_of("sense", ("hearing", "vision", "per"))

COMMANDS = (
    Verb(
        "attack",
        attacks.attack,
        (_TARGET, _WEAPON),
        options=(LOCATION, DECEPTIVE, RAPID, one_of("all-out", ALL_OUT, key="O"), MOD, EXTRA),
        key="a",
        usual=arguments.usual_options,
    ),
    Verb("engage", maneuvers.engage, (spot_arg(),), key="e"),
    Verb("move", maneuvers.move, (places.in_either_language(zone_arg(optional=True, asked=always)),), key="m"),
    Verb("rush", attacks.rush, (_FOE, _WEAPON), options=(LOCATION, MOD, EXTRA), key="g"),
    Verb("aim", maneuvers.aim, (_FOE,), key="t"),
    Verb("feint", attacks.feint, (_FOE,), options=(MOD,), key="f"),
    Verb("disarm", attacks.disarm, (_FOE,), options=(MOD,), key="x"),
    Verb("evaluate", maneuvers.evaluate, (_FOE,)),
    Verb("grapple", wrestling.grapple, (_FOE,), options=(DECEPTIVE, MOD)),
    Verb("escape", wrestling.escape, (_HOLDER,), options=(MOD,)),
    Verb("release", wrestling.release, (_HELD,)),
    Verb("slam", wrestling.slam, (_FOE,), options=(DECEPTIVE, MOD)),
    Verb("defend", maneuvers.defend, (one_of("defence", DEFENCES),), key="z"),
    Verb("ready", maneuvers.ready, (verbs.thing_or_any("item", _things, "no-such-object"),), key="r"),
    Verb("posture", maneuvers.change_posture, (one_of("posture", POSTURES),), key="p"),
    Verb("concentrate", maneuvers.concentrate),
    Verb(
        "cast",
        casting.cast,
        (SPELL, SUBJECTS, arguments.ENERGY_STEP, arguments.RADIUS_STEP),
        options=(ENERGY, RADIUS, arguments.AREA_ZONE, MOD),
        key="c",
    ),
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
    *map(_fitted, (*common_verbs(attacks.attack), *ZONE_VERBS)),
)
