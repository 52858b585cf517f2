"""Resting a party between fights."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from textual.widget import Widget
from textual.widgets import Static

from app.input.controller import KeyController
from app.screens import parties
from app.screens.fields_dialog import FieldsDialog
from app.screens.line_up import hero_lines, hit_points
from app.screens.page import literal, open_page
from app.screens.text_field import TextField
from rules.core import readers
from rules.core.dice import MOST_DICE, Dice, parse_dice
from rules.core.fight import Creature, Fight, Status
from rules.core.rolls import throw
from rules.core.table import Table
from rules.text.phrase import BadInput, say
from saves.encounters.party import Party
from widgets.article import Article, ArticlePane

SHORT, LONG = "short", "long"


def _may_spend_dice(party: Party, rest: str) -> dict[str, Creature]:
    if rest != SHORT or party.system.fields.rest_die is None:
        return {}
    return {
        name: hero
        for name, hero in party.heroes().items()
        if hero.hp is not None and hero.hp < (hero.max_hp or 0) and not hero.has(Status.DEAD)
    }


def _die_of(party: Party, hero: Creature) -> Dice | None:
    return party.system.fields.rest_die(hero) if party.system.fields.rest_die else None


def _healing(party: Party, hero: Creature, typed: str, table: Table) -> int:
    """`11` is what her player rolled, `2d` is two of her own dice, and other dice are rolled as they are written."""
    if not typed:
        return 0
    counted = re.fullmatch(r"([0-9]{1,6}) ?[dкдв]", typed.lower())
    if counted is None:
        return max(0, throw(table, parse_dice(typed)).total)
    die = _die_of(party, hero)
    if die is None:
        raise BadInput("hit-die-unknown")
    number = readers.within(0, getattr(hero.sheet, "level", 0) or MOST_DICE)(counted[1])
    return sum(max(0, throw(table, die).total) for _ in range(number))


def _take(controller: KeyController, party: Party, rest: str, healing: dict[str, int]) -> None:
    before = party.heroes()
    party.rest(rest, healing)
    healed = [
        say("rest-healed", who=hero.name, before=before[name].hp, after=hero.hp)
        for name, hero in party.heroes().items()
        if hero.hp != before[name].hp
    ]
    controller.tell(say("spaced", parts=[say(f"rested-{rest}", name=party.name), say("dotted", parts=healed)]))
    _follow(controller)


def _follow(controller: KeyController) -> None:
    if controller.session:
        parties.follow(controller)


class Rest(FieldsDialog):
    def __init__(self, controller: KeyController, party: Party, rest: str, then: Callable[[], object]) -> None:
        super().__init__(controller, controller.words(f"rest-{rest}-of", name=party.name))
        self.party, self.rest, self.then = party, rest, then
        self.wounded = _may_spend_dice(party, rest)
        self.dice = {name: TextField(placeholder=self._example(hero)) for name, hero in self.wounded.items()}

    def _example(self, hero: Creature) -> str:
        die = _die_of(self.party, hero)
        return self.words("hit-die-is", die=str(die)) if die else ""

    def rows(self) -> Iterable[Widget]:
        if self.dice:
            yield Static(literal(self.words("ask-hit-dice")), classes="remark")
            for name, hero in self.wounded.items():
                yield self.row(f"{hero.name} {hit_points(hero)}", self.dice[name])
            return
        after = ArticlePane()
        after.show(Article("", partial(hero_lines, list(self.party.rested(self.rest, {}).values()), self.words)))
        yield Static(literal(self.words("after-the-rest")), classes="remark")
        yield after

    def confirm(self) -> None:
        controller, system = self.controller, self.party.system
        fight: Fight = Fight(system.id, system.fields.board_type())
        seed = controller.live.new_seed() if controller.session else Random(controller.seed).getrandbits(64)
        table, healing = Table(fight, system, controller.library, seed=seed), {}
        for name, field in self.dice.items():
            try:
                healing[name] = _healing(self.party, self.wounded[name], field.value.strip(), table)
            except BadInput as error:
                self.set_focus(field)
                raise BadInput("in-field", field=self.wounded[name].name, problem=error.phrase) from None
        controller.pop()
        _take(controller, self.party, self.rest, healing)
        self.then()


def ask_rest(controller: KeyController, party: Party, rest: str, then: Callable[[], object]) -> None:
    open_page(controller, partial(Rest, controller, party, rest, then))


def rest_at_once(controller: KeyController, party: Party, rest: str, then: Callable[[], object]) -> None:
    """For a GM who has already confirmed it. Only hit dice are still asked for."""
    if _may_spend_dice(party, rest):
        ask_rest(controller, party, rest, then)
    else:
        _take(controller, party, rest, {})


def take_back(controller: KeyController, party: Party, then: Callable[[], object]) -> None:
    party.take_back_rest()
    controller.tell(say("rest-taken-back", name=party.name))
    _follow(controller)
    then()
