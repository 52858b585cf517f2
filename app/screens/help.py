"""Help: how the screen works, every command, and the rule behind every refusal, in one searchable list."""

from collections.abc import Sequence
from functools import partial

from app.input import actions
from app.input.base import matching
from app.input.controller import KeyController
from app.screens.base import Entry, ListPage
from rules.commands import parser

_TOPICS = ("keys", "picking", "dice", "marks", "saving")


class Help(ListPage):
    title = "pane-help"
    prompt = "ask-search"
    hints = (("↑↓", "hint-choose"), ("pagedown", "hint-scroll"), ("escape", "hint-back"))

    def __init__(self, controller: KeyController) -> None:
        super().__init__(controller)
        words = controller.words
        self.pages: list[Entry] = []
        if controller.refused:
            attempt, refusal = controller.refused
            rule = [words(f"rule-{refusal.rule}")] if f"rule-{refusal.rule}" in words.catalogue else []
            overrule = [words("may-overrule")] if attempt else []
            self._add("", words("why-refused"), [words(refusal.reason), "", *rule, "", *overrule])
        named = actions.named_actions(controller)
        for topic in _TOPICS:
            label, _, text = words(f"topic-{topic}").partition(": ")
            paragraphs = text.split(" ¶ ")
            if topic == "keys":
                bound = [f"{controller.key_label(action.key)} {action.label}" for action in named if action.key]
                paragraphs += ["", " · ".join(hint.replace(" ", "\u00a0") for hint in bound)]
            self._add("", label, paragraphs)
        if controller.session and controller.session.file:
            self._add("", words("topic-file"), [words("saved-in", path=str(controller.session.file.path))])
        for action in named:
            usage = [] if action.move is None else ["", f":{parser.usage(controller.system.verbs[action.name])}"]
            key = action.key if len(action.key) == 1 and action.key != " " else ""
            self._add(key, action.label, [action.detail, *usage])
        for message in words.catalogue:
            if message.startswith("rule-"):
                self._add("", words("rule-named", rule=message.removeprefix("rule-")), [words(message)])

    def _add(self, key: str, label: str, texts: list[str]) -> None:
        self.pages.append(Entry(label, key=key, about=partial(list, texts)))

    def shown(self) -> Sequence[Entry]:
        by_name = matching(self.field.text, self.pages, lambda page: [page.label])
        by_text = matching(self.field.text, self.pages, lambda page: page.about() if page.about else ())
        return by_name + [page for page in by_text if page not in by_name]
