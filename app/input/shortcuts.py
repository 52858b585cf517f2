"""One key for a command that would take several: playing a group, and mending a hit that has just landed."""

from app.input import compose
from app.input.controller import KeyController, ScreenAction
from rules.commands.groups import members
from rules.commands.ledger import entry_of
from rules.core.fight import Id
from rules.text.phrase import BadInput, say


def just_hurt(controller: KeyController) -> list[Id]:
    """The heroes who took damage in the last action."""
    journal, creatures = controller.live.journal, controller.fight.creatures
    facts = next(journal.latest_actions()) if journal.done else []
    entries = (entry_of(fact.phrase) for fact in facts if fact.phrase.id == "takes-damage")
    hurt = dict.fromkeys(entry.who for entry in entries if entry)
    return [who for who in hurt if who in creatures and creatures[who].in_party]


def about_the_hurt(controller: KeyController) -> dict[str, object]:
    """Nobody is named unless it is plain who is meant."""
    hurt = just_hurt(controller)
    return {"who": hurt[0]} if len(hurt) == 1 else {}


def _amend(controller: KeyController, amount: int | str) -> None:
    compose.begin(controller, controller.system.verbs["amend"], {**about_the_hurt(controller), "amount": amount})


def _play_group(controller: KeyController) -> None:
    if "auto" not in controller.system.verbs:
        raise BadInput("nothing-to-pick")
    fight, actor = controller.fight, controller.actor
    compose.begin(controller, controller.system.verbs["auto"], {"group": True})
    if actor and len(members(fight, actor)) == 1 and not controller.alarmed:
        controller.tell(say("played-alone", who=fight[actor]))


def correct(controller: KeyController) -> None:
    from app.input.correcting import Correcting

    controller.push(Correcting(controller))


SHORTCUTS = {
    "auto-group": ScreenAction("G", _play_group),
    "halve": ScreenAction("H", lambda controller: _amend(controller, "half")),
    "cancel": ScreenAction("X", lambda controller: _amend(controller, 0)),
    "forecast": ScreenAction("%", lambda controller: controller.odds.toggle(controller.fight)),
    "correct": ScreenAction("-", correct),
}
