"""The scene and the zones of a GURPS fight, as the board shows them."""

from collections.abc import Collection

from attrs import evolve

from rules.core.fight import Id
from rules.gurps import hazards, places, scene
from rules.gurps.sheet import Board, Fight
from rules.text.phrase import Phrase, Term, say
from rules.views.board import Aim, ZonesView
from rules.views.hooks import without_their_things
from rules.zones import view
from rules.zones.board import Zone


def board_view(fight: Fight, actor: Id | None, _: Aim | None) -> ZonesView:
    here, stated = fight[actor].sheet.zone if actor else None, fight.board.scene

    def away(zone: Zone) -> list[Phrase]:
        return [say("yards", n=stated.distance)] if stated.distance and here and zone.name != here else []

    def dangers(zone: Zone) -> list[Phrase]:
        return [say("hazard-here", harm=hazard.harm.shown) for hazard in hazards.in_zone(fight, zone.name)]

    parts = []
    if stated.distance is not None:
        parts.append(scene.answer(fight, "distance"))
    if stated.light:
        parts.append(say("signed", name=Term("light"), n=stated.light))
    if stated.footing == "bad":
        parts.append(say("labelled", label=Term("footing"), what=scene.answer(fight, "footing")))
    lines = [say("dotted", parts=parts)] if parts else []
    if not fight.started and (order := places.marching_order(fight)):
        lines.append(say("marching-order", who=order))
    return ZonesView(say("pane-zones"), view.zone_views(fight, away, dangers), lines)


def public_board(board: Board, hidden: Collection[Id]) -> Board:
    """How far away the foes are is the GM's to tell."""
    return evolve(without_their_things(board, hidden), scene=evolve(board.scene, distance=None))
