"""Seeing that a fight can never end, without playing all its rounds. A fight that is only slow is played on."""

from random import Random

from rules.core.fight import Fight
from rules.views.system import System

_QUIET_ROUNDS = 2  # in which nobody is hurt, before the sides' means are looked into


class Stalemate:
    def __init__(self, system: System, dice: Random) -> None:
        self._system = system
        self._dice = dice
        self._quiet = 0
        self._suffered = -1
        self._last_quiet: tuple[object, ...] = ()

    def is_reached(self, fight: Fight) -> bool:
        """Asked as each round begins."""
        suffered = sum(creature.suffered for creature in fight.creatures.values())
        self._quiet = self._quiet + 1 if suffered == self._suffered else 0
        self._suffered = suffered
        if not self._quiet:
            return False
        return self._stands_still(fight) or (self._quiet % _QUIET_ROUNDS == 0 and not self._can_harm(fight))

    def _stands_still(self, fight: Fight) -> bool:
        """A round that rolled no die and changed nothing will repeat for ever, as when a wall parts the sides."""
        now = fight.round or 0
        # A Dodge that is taken anew each round is always as far from its end. A spell that is running out is not.
        creatures = [
            (creature.sheet, creature.hp, [(it.name, it.ends and it.ends.round - now) for it in creature.conditions])
            for creature in fight.creatures.values()
        ]
        before, self._last_quiet = self._last_quiet, (self._dice.getstate(), fight.board, creatures)
        return before == self._last_quiet

    def _can_harm(self, fight: Fight) -> bool:
        can_harm = self._system.tactics.can_harm
        return any(
            can_harm(fight, creature.id, foe.id)
            for creature in fight.creatures.values()
            if not creature.gone
            for foe in fight.foes_of(creature.id)
            if foe.standing
        )
