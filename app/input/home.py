"""The fight screen at rest, where one key starts a command."""

from functools import cache

from app.input import actions
from app.input.base import Mode, clicked, moved
from app.input.compose import ask_who
from app.input.controller import KeyController
from app.input.keys import by_position, is_digit
from app.input.moves import digit_moves
from app.input.scene import Scene
from app.input.shortcuts import correct, just_hurt
from rules.commands.groups import members
from rules.commands.verbs import Command, Context
from rules.core.fight import Id
from rules.core.memo import recent
from rules.text.phrase import BadInput, say
from widgets.listing import Listing


class Home(Mode):
    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        self._menus = recent(self._menu)

    def press(self, key: str) -> None:
        controller = self.controller
        key = "?" if key == "," else by_position(key)  # the key of the US question mark types a comma in Russian
        named = next((name for name, bound in actions.bound_keys(controller).items() if bound == key), None)
        if named:
            actions.start(controller, named)
        elif key == " ":
            controller.stand_in = None
            actions.start(controller, "next" if controller.fight.started else "start")
        elif key == "enter":
            from app.input.menu import WholeMenu

            controller.push(WholeMenu(controller))
        elif key == "escape":
            controller.selected = controller.stand_in = controller.refused = None
        elif key in ("up", "down") or key.startswith("creature:"):
            self._select(key)
        elif key.startswith("line:"):
            correct(controller)
            controller.mode.press(key)
        elif move := digit_moves(controller.system, controller.context()).get(key):
            actions.start_move(controller, move)
        elif (index := clicked(key, len(self.menu(controller.context()).items))) is not None:
            actions.own_actions(controller, controller.context())[index].start()
        elif is_digit(key):
            controller.reject(key)
            controller.typeahead.hold_total(key)
        else:
            controller.reject(key)

    def _select(self, key: str) -> None:
        order, now = self.controller.fight.order, self.controller.selected or self.controller.actor
        index = moved(order.index(now) if now in order else None, key, len(order))
        clicked_on = key.partition(":")[2]
        self.controller.selected = order[index] if index is not None else clicked_on if clicked_on in order else None

    def paste(self, text: str) -> None:
        if "\n" in text.strip().replace("\r", "\n") or text.lstrip().startswith(("{", "[")):
            self.controller.wiring.show_pasted_file(self.controller, text)
        else:
            from app.input.command_line import CommandLine

            line = CommandLine(self.controller)
            line.field.insert(text.strip())
            self.controller.push(line)

    def played(self, command: Command) -> None:
        if command.verb.name == "end":
            actions.start(self.controller, "summary")

    def menu(self, context: Context) -> Listing:
        """It is checked against the rules once for each state of the fight."""
        controller = self.controller
        return self._menus(context, controller.words, controller.cyrillic, controller.settings, controller.suggests)

    def _menu(self, context: Context, *_read_from_the_controller: object) -> Listing:
        controller = self.controller
        own = actions.own_actions(controller, context)
        checked = cache(lambda index: actions.as_checked_item(controller, own[index], context))
        title, left = controller.words("pane-setup"), ""
        if context.actor is not None:
            me = context.fight[context.actor]
            title, left = me.name, " ".join(map(controller.words.term, me.left)) or controller.words("all-spent")
            left = "" if me.scenery else left
        items = [actions.as_item(controller, action) for action in own]
        return Listing(title, items, complete=checked, packs=True, aside=left)

    def likely_command(self) -> Command | None:
        controller = self.controller
        return Command(controller.system.verbs["next"], controller.actor, {}) if controller.fight.started else None

    def scene(self) -> Scene:
        controller, fight = self.controller, self.controller.fight
        bound = actions.bound_keys(controller)
        if controller.stand_in:
            notes = [say("acting-out-of-turn", who=fight[controller.stand_in])]
        elif fight.ended:
            notes = [say("fight-is-over")]
        elif fight.started and fight.over:
            notes = [say("may-end", key=controller.key_label(bound.get("end", "enter")))]
        else:
            worth = None if fight.started else controller.system.views.difficulty(fight)
            notes = [note for note in (controller.system.views.reminder(fight), worth) if note]
        shown = (
            ("damage", "heal", "condition", "undo", "correct", "forecast")
            if fight.started
            else ("add", "edit", "names", "prepare", "undo")
        )
        hints = [(" ", "hint-next" if fight.started else "hint-start"), ("enter", "hint-menu"), ("?", "hint-help")]
        hints += [(bound[name], f"hint-{name}") for name in (*shown, "line", "quit") if name in bound]
        if controller.refused:
            may_overrule = [("!", "hint-overrule")] if controller.refused[0] is not None else []
            hints = [*may_overrule, ("?", "hint-why"), *hints[:2], *hints[3:]]
        return Scene(
            notes=[controller.words(note) for note in notes],
            hints=hints,
            toggles=[(bound[name], say(f"hint-{name}")) for name in self._timely() if name in bound],
            focus=controller.selected,
        )

    def _timely(self) -> list[str]:
        """What is worth a key at just this moment."""
        controller, verbs, names = self.controller, self.controller.system.verbs, []
        if hurt := controller.fight.each(just_hurt(controller)):
            names += ["halve", "cancel"]
            names += [name for name, verb in verbs.items() if verb.answers_a_hit and any(map(verb.answers_a_hit, hurt))]
        if controller.refused and controller.refused[1].reason.id == "no-tactics" and controller.actor:
            names += ["edit"] if controller.fight[controller.actor].scenery else ["attack", "cast", "edit"]
        elif controller.fight.turn and len(members(controller.fight, controller.fight.turn)) > 1:
            names.append("auto-group")
        return names


def overrule(controller: KeyController) -> None:
    attempt = controller.refused[0] if controller.refused else None
    if attempt is None:
        raise BadInput("nothing-to-overrule")
    controller.attempt(attempt._replace(command=attempt.command._replace(overrule=True)))


def act_out_of_turn(controller: KeyController) -> None:
    def chosen(who: Id) -> None:
        controller.stand_in = who

    ask_who(controller, "out-of-turn", chosen)
