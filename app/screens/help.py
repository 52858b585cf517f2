"""Help: how the screen works, every command, and the rule behind every refusal, in one searchable list."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Markdown

from app.input import actions
from app.input.base import matching
from app.input.controller import KeyController
from app.screens.list_page import Entry, ListPage
from app.screens.page import Hints, literal, open_page
from app.screens.text_field import TextField
from app.story import escaped
from rules.commands import parser
from widgets.article import paragraphs

_TOPICS = ("keys", "picking", "dice", "marks", "saving", "party")


class Topic(NamedTuple):
    label: str
    texts: Sequence[str]  # what is searched
    markdown: str = ""  # one that holds a user's text, such as a name or a path, has none, and is shown as it is
    key: str = ""


def show_help(controller: KeyController) -> None:
    open_page(controller, partial(Help, controller, list(_topics(controller))))


def _prose(texts: Iterable[str]) -> str:
    return "\n\n".join(map(escaped, texts))


def _topics(controller: KeyController) -> Iterator[Topic]:
    words, named = controller.words, actions.named_actions(controller)
    if controller.refused:
        attempt, refusal = controller.refused
        rule = [words(f"rule-{refusal.rule}")] if f"rule-{refusal.rule}" in words.catalogue else []
        overrule = [words("may-overrule")] if attempt else []
        yield Topic(words("why-refused"), [words(refusal.reason), "", *rule, "", *overrule])
    for topic in _TOPICS:
        label, _, text = words(f"topic-{topic}").partition(": ")
        texts = text.split(" ¶ ")
        keys = f"\n\n{_list_of_keys(controller, named)}" if topic == "keys" else ""
        yield Topic(label, texts, _prose(texts) + keys)
    if controller.session and controller.session.file:
        yield Topic(words("topic-file"), [words("saved-in", path=str(controller.session.file.path))])
    for action in named:
        usage = [] if action.move is None else [f":{parser.usage(controller.system.verbs[action.name])}"]
        markdown = "\n\n".join([escaped(action.detail), *(f"`{line}`" for line in usage)])
        yield Topic(action.label, [action.detail, *usage], markdown, action.key.strip() if len(action.key) == 1 else "")
    for message in words.catalogue:
        if message.startswith("rule-"):
            text = words(message)
            yield Topic(words("rule-named", rule=message.removeprefix("rule-")), [text], escaped(text))


def _list_of_keys(controller: KeyController, named: Sequence[actions.MenuAction]) -> str:
    """One paragraph with hard breaks, as a table would take a widget for each cell."""
    bound = [(controller.key_label(action.key), action.label) for action in named if action.key]
    bound.sort(key=lambda pair: -len(pair[0]))
    return "\\\n".join(f"**{escaped(key)}** · {escaped(label)}" for key, label in bound)


class Help(ListPage):
    field: TextField

    def __init__(self, controller: KeyController, topics: Sequence[Topic]) -> None:
        super().__init__(controller, field=TextField(placeholder=controller.words("help-example")))
        self.field.border_title = literal(controller.words("pane-help"))
        self.topics = topics
        self.found = list(topics)
        self.document = VerticalScroll(id="document", can_focus=False)
        self._in_document: Topic | None = None

    def beside(self) -> Iterable[Widget]:
        return [self.about, self.document]

    def hints(self) -> Hints:
        return [("↑↓", "hint-choose"), ("pagedown", "hint-scroll"), ("escape", "hint-back")]

    def entries(self, typed: str) -> Sequence[Entry]:
        by_name = matching(typed, self.topics, lambda topic: [topic.label])
        by_text = matching(typed, self.topics, lambda topic: topic.texts)
        self.found = by_name + [topic for topic in by_text if topic not in by_name]
        return [Entry(topic.label, key=topic.key, about=partial(paragraphs, topic.texts)) for topic in self.found]

    def describe(self, entry: Entry | None) -> None:
        super().describe(entry)
        topic = None if self.rows.highlighted is None else self.found[self.rows.highlighted]
        self.document.display = bool(topic and topic.markdown)
        self.about.display = not self.document.display
        if topic and topic.markdown and topic != self._in_document:
            self._in_document = topic
            self.document.border_title = literal(topic.label)
            self.document.remove_children()
            self.document.mount(Markdown(topic.markdown, open_links=False))
            self.document.scroll_home(animate=False)

    def turn_page(self, pages: int) -> None:
        if self.document.display and self.document.max_scroll_y:
            self.document.scroll_relative(y=pages * (self.document.size.height - 1), animate=False)
        else:
            super().turn_page(pages)
