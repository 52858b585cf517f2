"""Turn phrases into text in one language.

In a template:

    {n:+}  {n:abs}      a number with its sign, or without it
    {n:round|rounds}    one of the language's plural forms
    {items:~ + }        a list, joined by ` + `; `{items:~, | or }` has ` or ` before its last item
    {kind: }            a space and the value without its indent, unless the value is empty
    {name:/state}       the wording `exhaustion/state` of a word or a message, if the language has one
    {verb:/label}       a command, as the menu labels it
    <<...>>             an aside, such as the dice behind a total, which a screen may dim

A phrase with an argument that is not known takes the wording `ID/unknown`, if there is one.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from rules.text.matching import clean, is_russian
from rules.text.phrase import Phrase

# Where an aside begins and ends. Every argument is cleaned of control characters, so only a template can give these.
_OPEN, _CLOSE = "\x0e", "\x0f"
_SPEC = re.compile(r"(?P<gap> ?)(?:/(?P<form>[\w-]+))?(?:~(?P<joint>.*)|(?P<number>.*))")


class Stretch(NamedTuple):
    """A piece of a worded sentence."""

    text: str
    aside: bool = False


class _Spec(NamedTuple):
    gap: str = ""
    form: str = ""
    joint: str = ", "
    number: str = ""


_PLAIN = _Spec()


def _read_spec(text: str) -> _Spec:
    found = _SPEC.fullmatch(text)
    assert found is not None
    return _Spec(**{name: value for name, value in found.groupdict().items() if value is not None})


@cache
def _pieces(template: str) -> list[tuple[str, str | None, _Spec]]:
    marked = template.replace("<<", _OPEN).replace(">>", _CLOSE)
    return [(literal, name, _read_spec(spec or "")) for literal, name, spec, _ in Formatter().parse(marked)]


def _joined(texts: list[str], joints: str) -> str:
    joint, _, last = joints.partition("|")
    if joint == " ":  # an aside brings its own space
        return joint.join(texts).replace(f" {_OPEN} ", f"{_OPEN} ")
    if last and len(texts) > 1:
        return joint.join(texts[:-1]) + last + texts[-1]
    return joint.join(texts)


class Words:
    def __init__(
        self, catalogue: Mapping[str, str], plural_form: Callable[[int], int], translate: Callable[[str], str]
    ) -> None:
        """`catalogue` holds a template for each message id, and `translate` gives a word of the game."""
        self.catalogue = catalogue
        self.plural_form = plural_form
        self.term = translate

    def __call__(self, message: Phrase | str, /, **args: object) -> str:
        phrase = Phrase(message, args) if isinstance(message, str) else message
        return self._marked(phrase.id, phrase.args).replace(_OPEN, "").replace(_CLOSE, "")

    def parts(self, phrase: Phrase) -> list[Stretch]:
        """The same text, in stretches that are in turn the main thing and an aside."""
        stretches: list[Stretch] = []
        depth = 0
        for piece in re.split(f"([{_OPEN}{_CLOSE}])", self._marked(phrase.id, phrase.args)):
            if piece in (_OPEN, _CLOSE):
                depth += 1 if piece == _OPEN else -1
            elif stretches and stretches[-1].aside == (depth > 0):
                stretches[-1] = Stretch(stretches[-1].text + piece, aside=depth > 0)
            elif piece:
                stretches.append(Stretch(piece, aside=depth > 0))
        return stretches

    def is_detail(self, message: str) -> bool:
        """Whether a line of the log belongs to the one above it."""
        return self.catalogue.get(message, " ").startswith(" ")

    def can_read(self, text: str) -> bool:
        """Whether rules text is in this language, going by its alphabet."""
        return is_russian(text) == is_russian(self("language-name"))

    def _marked(self, message: str, args: dict[str, Any], spec: _Spec = _PLAIN) -> str:
        template = self.catalogue.get(message)
        if form := "unknown" if None in args.values() else spec.form:
            template = self.catalogue.get(f"{message}/{form}", template)
        if template is None:  # written by a later release: show what there is
            return " ".join([clean(message), *map(self._value, args.values())])
        if template == "{what}":  # a bare name, as on every row and token
            return self._value(args.get("what"), spec)
        text = ""
        for literal, name, own_spec in _pieces(template):
            value = self._value(args.get(name), own_spec) if name else ""
            text += f"{literal} {value.lstrip(' ')}" if value and own_spec.gap else literal + value
        return text

    def _value(self, value: Any, spec: _Spec = _PLAIN) -> str:
        if isinstance(value, str):
            return clean(value)
        if isinstance(value, list):
            item_spec = _Spec(form=spec.form) if spec.form else _PLAIN
            return _joined([text for item in value if (text := self._value(item, item_spec))], spec.joint)
        if isinstance(value, dict):
            return self._tagged(value, spec)
        if isinstance(value, int | float):
            return self._number(value, spec.number)
        return "?" if value is None else clean(str(value))

    def _number(self, number: float, spec: str) -> str:
        if "|" in spec:
            form = self.plural_form(abs(int(number))) if number == int(number) else 1
            return spec.split("|")[form]
        sign = "+" if spec == "+" else ""
        return format(abs(number) if spec == "abs" else number, sign + ("d" if isinstance(number, int) else "g"))

    def _tagged(self, value: dict[str, Any], spec: _Spec) -> str:
        if "say" in value:
            return self._marked(value["say"], value["with"], spec)
        if "term" in value:
            return clean(self._term(value["term"], spec.form))
        if "secret" in value:
            return self._value(value["secret"], spec)
        return clean(value["name"])

    def _term(self, word: str, form: str) -> str:
        if form == "label" and f"verb-{word}" in self.catalogue:
            return self.catalogue[f"verb-{word}"].partition(":")[0]
        in_form = f"{word}/{form}"
        if form and self.term(in_form) != in_form:
            return self.term(in_form)
        return self.term(word)
