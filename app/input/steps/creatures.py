"""An argument that is one creature or several."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import chain
from typing import Any

from app.input.base import TagReader, clicked, moved
from app.input.foresight import briefly, forecast
from app.input.keys import is_digit
from app.input.moves import digit_moves
from app.input.scene import Scene
from app.input.steps.aim import aim_at
from app.input.steps.owner import StepOwner
from app.input.steps.text import CONFIRM, Step
from rules.commands.verbs import Arg, Choice, Context
from rules.text.phrase import Phrase, say
from rules.views.board import Aim
from widgets.listing import Item, Listing


class PickStep(Step):
    """One creature by its tag, or a zone or a feature by its digit."""

    def __init__(self, owner: StepOwner, arg: Arg, choices: list[Choice], context: Context) -> None:
        super().__init__(owner, arg, choices, context)
        self.tags = TagReader()
        self.weapons = {
            digit: move
            for digit, move in digit_moves(self.controller.system, context).items()
            if move.verb == owner.verb.name and move.given
        }
        digits = iter("123456789")
        self.keys = [choice.tag or next(digits, "") for choice in choices]
        self.cursor = self._likeliest(context)

    def _likeliest(self, context: Context) -> int:
        """The selected creature, or else the likeliest one that is still in the fight."""
        places, creatures = {key: index for index, key in enumerate(self.keys)}, context.fight.creatures
        if self.controller.selected in places:
            return places[self.controller.selected]
        likely = self.arg.likeliest(context) if self.arg.likeliest else ()
        listed = (key for key in chain(likely, self.keys) if key in places)
        return next((places[key] for key in listed if key not in creatures or not creatures[key].gone), 0)

    @cached_property
    def _general(self) -> Sequence[Phrase]:
        """What holds whoever is picked, and so is not repeated on every row."""
        return forecast(self.owner.verb, self.owner.context()).notes

    def value_of(self, index: int) -> Any:
        return self.choices[index].value

    def under_the_cursor(self) -> dict[str, Any]:
        return {self.arg.name: self.value_of(self.cursor)} if self.choices else {}

    def take(self, choice: Choice) -> None:
        self.owner.give(choice.value, self.controller.words(choice.label))

    def press(self, key: str) -> None:
        count, tag = len(self.choices), self.tags.read(key)
        index = self.keys.index(tag or key) if (tag or key) in self.keys else clicked(key, count)
        if (cursor := moved(self.cursor, key, count)) is not None:
            self.cursor = cursor
        elif index is not None:
            self.cursor = index
            self.take(self.choices[index])
        elif tag in self.controller.fight.creatures:  # not on the list, but the rules can say why, and be overruled
            value = self.arg.read(f"{self.controller.fight[tag].name}".replace(",", "\0"), self.owner.context())
            self.take(
                Choice(
                    value[0] if self.arg.kind == "creatures" else value,
                    say("just", what=self.controller.fight[tag]),
                    tag,
                )
            )
        elif tag:
            self.controller.complain(say("no-such-tag", tag=self.controller.key_label(tag)))
        elif tag is None:
            self.other(key)

    def other(self, key: str) -> None:
        if key == "enter" and self.choices:
            self.take(self.choices[self.cursor])
        elif key in ("enter", " ") and self.arg.optional:
            self.owner.skip()
        elif (move := self.weapons.get(key)) and "spell" not in self.owner.so_far.given:
            so_far = self.owner.so_far
            self.owner.amend(
                so_far._replace(given={**so_far.given, **move.given}, shown=(self.controller.words(move.label or ""),))
            )
        else:
            self.controller.reject(key)

    def _is_unlikely(self, index: int) -> bool:
        """One of the actor's own side, in a list that begins with a foe. Odds for each would slow the list."""
        creatures, actor = self.controller.fight.creatures, self.controller.actor
        first, listed = creatures.get(self.choices[0].tag), creatures.get(self.choices[index].tag)
        if not (self.owner.verb.acts and self.arg.kind == "creature" and actor and first and listed):
            return False
        return listed.side == creatures[actor].side != first.side

    def _item(self, index: int) -> Item:
        if index != self.cursor and self._is_unlikely(index):
            return self._bare(index)
        seen = self.foreseen(self.value_of(index))
        if seen.refusal and seen.refusal.rule != "input":
            return self._bare(index)._replace(detail=briefly(seen.refusal, self.controller.words), dim=True)
        notes = sorted(
            (note for note in seen.notes if note not in self._general), key=lambda note: not note.id.startswith("odds")
        )
        return self._bare(index)._replace(detail=self.controller.words("dotted", parts=notes).strip())

    def _bare(self, index: int) -> Item:
        return Item(self.controller.key_label(self.keys[index]), self.controller.words(self.choices[index].label))

    def scene(self) -> Scene:
        hints = [CONFIRM, (" ", "hint-none")] if self.arg.optional else [CONFIRM]
        if not self.choices:
            return Scene(hints=hints)
        title = self.controller.words(f"arg-{self.arg.name}").capitalize()
        item = partial(self._item)  # a bound method would equal the last scene's, whose rows had other marks and odds
        menu = Listing(title, [Item("", "")] * len(self.choices), cursor=self.cursor, complete=item)
        current = self._bare(self.cursor)
        notes = self.said(self.foreseen(self.value_of(self.cursor)))
        return Scene(
            f"{current.key} {current.label}",
            notes=notes,
            hints=hints,
            menu=menu,
            focus=self.choices[self.cursor].tag or None,
            aim=aim_at(self, self.value_of(self.cursor)),
        )


class SeveralStep(PickStep):
    """Tags are added until Enter, Space, or a digit that begins the next argument or a called total."""

    def __init__(self, owner: StepOwner, arg: Arg, choices: list[Choice], context: Context) -> None:
        super().__init__(owner, arg, choices, context)
        self.picked: list[str] = []
        self.most = arg.most(context) if arg.most else None
        self.browsing = False  # the arrows were used last, so Space marks a row
        self.unnamed = arg.unnamed(context) if arg.unnamed else ()
        # Until an arrow is pressed, Enter names nobody.
        self.offers_none = arg.optional and (arg.most is None or bool(self.unnamed))

    def value_of(self, index: int) -> Any:
        return [self.choices[index].value]

    def press(self, key: str) -> None:
        self.browsing = key in ("up", "down") or (self.browsing and key == " ")
        if self.offers_none and self.browsing:
            self.offers_none = False
        elif self.offers_none and key == "enter" and not self.picked:
            self.owner.skip()
        else:
            super().press(key)

    def take(self, choice: Choice) -> None:
        if self.most and len(self.picked) >= self.most and not self.wants_more:
            self.picked.clear()
        if choice.value in self.picked and not self.most:
            self.picked.remove(choice.value)
        else:
            self.picked.append(choice.value)
        self.wants_more = False
        if self.most and len(self.picked) >= self.most:
            self._finish()

    def _finish(self) -> None:
        self.owner.give(list(self.picked), self._names())

    def _names(self) -> str:
        return self.controller.words("just", what=self.controller.fight.each(self.picked))

    def other(self, key: str) -> None:
        goes_on = is_digit(key) and (self.owner.following() is not None or (bool(self.picked) and self.owner.verb.acts))
        if key == " " and self.browsing:
            self.take(self.choices[self.cursor])
        elif key == "backspace":
            self.picked = self.picked[:-1]
        elif key == "*" and self.choices:
            side = self.controller.fight[self.choices[self.cursor].tag].side
            self.picked = [
                choice.value
                for choice in self.choices
                if self.controller.fight[choice.tag].side == side and not self.controller.fight[choice.tag].gone
            ]
        elif key == " " and not self.picked:
            super().other(key)
        elif (key in ("enter", " ") or goes_on) and self.choices:
            self.picked = self.picked or [self.choices[self.cursor].value]
            self._finish()
            if goes_on:
                self.controller.mode.take_digit(key)
        elif key != ",":
            super().other(key)

    def _bare(self, index: int) -> Item:
        return super()._bare(index)._replace(marked=self.choices[index].value in self.picked)

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.most:
            scene = scene._replace(hints=[*scene.hints, ("*", "hint-side")])
        if self.offers_none and scene.menu:
            taken = self.controller.fight.each(self.unnamed) or say("nobody")
            seen = forecast(self.owner.verb, self.owner.context())
            scene = scene._replace(
                prompt=self.controller.words("just", what=taken),
                picked=self.unnamed,
                hints=[hint for hint in scene.hints if hint[0] != " " or not self.unnamed],
                menu=scene.menu._replace(cursor=None),
                notes=self.said(seen),
                aim=Aim(self.owner.verb.name, self.owner.so_far.given, seen),
            )
        if not self.picked:
            return scene
        notes = self.said(self.foreseen(list(self.picked)))
        return scene._replace(
            prompt=self._names(),
            notes=notes,
            picked=self.picked,
            aim=aim_at(self, list(self.picked)),
            hints=[hint for hint in scene.hints if hint[0] != " "],
        )
