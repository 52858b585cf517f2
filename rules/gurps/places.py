"""The default zones under their Russian names, and whom a foe goes for first."""

from typing import Any

from rules.commands.verbs import Arg, Choice, Context
from rules.core.fight import PARTY, Id
from rules.gurps import numbers
from rules.gurps.sheet import Creature, Fight
from rules.gurps.vocabulary import VOCABULARY
from rules.text.matching import fold, known_word
from rules.text.phrase import Term, say
from rules.zones import links

_DEFAULT_ZONES = ("Party", "Foes", "Here")


def zone_meant(fight: Fight, word: Any) -> Any:
    """The English name of the default zone that a word names. Any other word is left as it is."""
    names = [zone.name for zone in fight.board.zones]
    if not isinstance(word, str) or fold(word) in map(fold, names):
        return word
    return known_word(word, [name for name in names if name in _DEFAULT_ZONES], VOCABULARY) or word


def in_either_language(arg: Arg) -> Arg:
    """An argument that names a zone."""
    offered = arg.choices

    def choices(context: Context) -> list[Choice]:
        zones = offered(context) if offered else ()
        return [choice._replace(label=say("just", what=Term(choice.value))) for choice in zones]

    return arg._replace(
        read=lambda word, context: arg.read(zone_meant(context.fight, word), context),
        choices=choices if offered else None,
    )


def marching_order(fight: Fight) -> list[Creature]:
    party = [creature.id for creature in fight.people if numbers.side_of(creature) == PARTY]
    return fight.each(dict.fromkeys([*fight.board.march, *party]))


def by_nearness(fight: Fight, who: Id) -> list[Creature]:
    """A foe that is linked to nobody goes for the first in the marching order who is in its zone and can act."""
    me, ranked = fight[who], links.by_nearness(fight, who)
    if me.in_party or me.sheet.engaged or me.sheet.zone is None:
        return ranked
    for marcher in marching_order(fight):
        if marcher.side != me.side and marcher.sheet.zone == me.sheet.zone and numbers.can_act(marcher):
            return [marcher, *(other for other in ranked if other.id != marcher.id)]
    return ranked
