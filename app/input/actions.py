"""All that a key or a row of the menu can start: the game's commands, and the screen's own actions."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from app.input import compose, keys
from app.input.controller import KeyController
from app.input.foresight import briefly, obstacle
from app.input.moves import digit_moves, moves
from app.input.shortcuts import about_the_hurt
from rules.commands.verbs import Context, Verb
from rules.core.fight import Fight, Id
from rules.core.library import Library
from rules.core.memo import per_fight
from rules.text.phrase import BadInput
from rules.views.shapes import Move
from rules.views.system import System
from widgets.listing import Item

if TYPE_CHECKING:
    from rules.tactics.suggesting import Suggestion


class MenuAction(NamedTuple):
    name: str
    key: str
    label: str
    detail: str
    start: Callable[[], None]
    move: Move | None = None


def default_keys(controller: KeyController) -> dict[str, str]:
    verbs = {name: verb.key for name, verb in controller.system.verbs.items()} if controller.session else {}
    return verbs | {name: action.usual_key for name, action in controller.wiring.screen_actions.items()}


def bound_keys(controller: KeyController) -> dict[str, str]:
    return keys.bindings(default_keys(controller), controller.settings.keys)


def start(controller: KeyController, name: str) -> None:
    wiring = controller.wiring
    if name in wiring.screen_actions:
        wiring.screen_actions[name].start(controller)
    elif name in wiring.verb_screens:
        wiring.verb_screens[name](controller)
    else:
        verb = controller.system.verbs[name]
        compose.begin(controller, verb, about_the_hurt(controller) if verb.answers_a_hit else None)


def start_move(controller: KeyController, move: Move) -> None:
    if move.given:
        compose.begin(
            controller,
            controller.system.verbs[move.verb],
            move.given,
            controller.words(move.label) if move.label else "",
        )
    else:
        start(controller, move.verb)


def _suggested(controller: KeyController, context: Context) -> MenuAction | None:
    if not controller.suggests or context.actor is None or "auto" not in controller.system.verbs:
        return None
    found = _suggestion(context.fight, controller.system, context.library, context.actor)
    if found is None:
        return None
    return MenuAction(
        name="auto",
        key=bound_keys(controller).get("auto", ""),
        label=controller.words(found.words),
        detail="" if found.chance is None else controller.words("percent", n=found.chance),
        start=partial(start, controller, "auto"),
    )


@per_fight
def _suggestion(fight: Fight, system: System, library: Library, who: Id) -> "Suggestion | None":
    from rules.tactics.suggesting import suggestion

    return suggestion(fight, system, library, who)


def own_actions(controller: KeyController, context: Context) -> list[MenuAction]:
    """The action menu of the creature that acts, or of the time before the start."""
    bound, digits, words = bound_keys(controller), digit_moves(controller.system, context), controller.words
    actions = []
    if suggested := _suggested(controller, context):
        actions.append(suggested)
    for move in moves(controller.system, context):
        key = next(
            (digit for digit, keyed_move in digits.items() if keyed_move == move),
            "" if move.given else bound.get(move.verb, ""),
        )
        label = words(move.label) if move.label else compose.verb_label(controller, move.verb)
        actions.append(
            MenuAction(
                name=move.verb,
                key=key,
                label=label,
                detail=words(move.detail) if move.detail else "",
                start=partial(start_move, controller, move),
                move=move,
            )
        )
    return actions


def named_actions(controller: KeyController) -> list[MenuAction]:
    """Every command of the game and every action of the screen, each with its line of help."""
    bound, actions = bound_keys(controller), []
    for name in default_keys(controller):
        is_screen_action = name in controller.wiring.screen_actions
        label, _, detail = controller.words(f"do-{name}" if is_screen_action else f"verb-{name}").partition(": ")
        move = None if is_screen_action else Move(name, {})
        actions.append(
            MenuAction(
                name=name,
                key=" " if name == "next" else bound.get(name, ""),
                label=label,
                detail=detail,
                start=partial(start, controller, name),
                move=move,
            )
        )
    return actions


def as_item(controller: KeyController, action: MenuAction) -> Item:
    item = Item(controller.key_label(action.key), action.label, action.detail)
    if action.move is None:
        return item._replace(leads=action.name == "auto")
    if action.move.given:
        item = item._replace(own=True, rider=controller.words(action.move.rider) if action.move.rider else "")
    return item


def as_checked_item(controller: KeyController, action: MenuAction, context: Context) -> Item:
    """What the rules would refuse is dimmed, with the reason."""
    item = as_item(controller, action)
    if action.move is None:
        return item
    if not action.move.given:
        item = item._replace(help=controller.words(f"verb-{action.name}").partition(": ")[2])
    verb: Verb = controller.system.verbs[action.name]
    try:
        refusal = obstacle(verb, context._replace(given=action.move.given))
    except BadInput:
        return item
    if refusal is None:
        return item
    return item._replace(dim=True, reason=briefly(refusal, controller.words))
