"""The zone board as a view."""

from collections.abc import Callable, Iterable

from rules.core.fight import Creature, Fight
from rules.text.phrase import Phrase, Term, say, terms
from rules.views.board import Token, ZoneView, token
from rules.zones.board import MARKS, Zone


def objects_by_zone(fight: Fight) -> dict[str, list[str]]:
    things: dict[str, list[str]] = {zone.name: [] for zone in fight.board.zones}
    for loose in fight.board.objects:
        things.setdefault(loose.place, []).append(loose.name)
    return things


def zone_views(
    fight: Fight,
    distance: Callable[[Zone], Iterable[Phrase]],
    lying: Callable[[Zone], Iterable[Phrase]] = lambda zone: (),
) -> list[ZoneView]:
    present: dict[str | None, list[Creature]] = {}
    for creature in fight.people:
        if not creature.gone:
            present.setdefault(creature.sheet.zone, []).append(creature)
    views, things = [], objects_by_zone(fight)
    for zone in fight.board.zones:
        here = present.get(zone.name, [])
        tokens = [token(creature) for creature in here]
        for feature in zone.features:
            label = (
                say("with-cover", name=feature.name, cover=Term(feature.cover))
                if feature.cover
                else say("just", what=feature.name)
            )
            tokens.append(Token(f"#{feature.name}", label))
        pairs = [(creature.id, other) for creature in here for other in creature.sheet.engaged if creature.id < other]
        pairs += [(creature.id, f"#{name}") for creature in here for name in creature.sheet.features]
        marks = [*distance(zone), *terms(name.replace("_", " ") for name in MARKS if getattr(zone, name))]
        floor = [say("on-the-floor", things=terms(things[zone.name]))] if things[zone.name] else []
        views.append(ZoneView(say("dotted", parts=[Term(zone.name), *marks]), tokens, pairs, [*lying(zone), *floor]))
    for goal in dict.fromkeys(creature.sheet.heading for creature in present.get(None, [])):
        tokens = [token(creature) for creature in present[None] if creature.sheet.heading == goal]
        views.append(ZoneView(say("on-the-way-to", zone=Term(goal)), tokens))
    return views
