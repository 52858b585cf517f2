"""Turn phrases into text in one language.

In a template, `{n:+}` shows a number's sign, `{n:round|rounds}` picks one of the language's plural forms, and
`{items:~ + }` joins a list with ` + `.
"""

from collections.abc import Callable, Mapping
from functools import cache
from string import Formatter
from typing import Any

from rules.text.matching import clean
from rules.text.phrase import Phrase, say


@cache
def _parts(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Words:
    def __init__(
        self, catalogue: Mapping[str, str], plural_form: Callable[[int], int], translate: Callable[[str], str]
    ) -> None:
        """`catalogue` holds a template for each message id, and `translate` gives a word of the game."""
        self.catalogue = catalogue
        self.plural_form = plural_form
        self.term = translate

    def __call__(self, message: Phrase | str, /, **args: object) -> str:
        phrase = say(message, **args) if isinstance(message, str) else message
        if phrase.id not in self.catalogue:  # written by a later release: show what there is
            return clean(" ".join([phrase.id, *map(self._value, phrase.args.values())]))
        template = self.catalogue[phrase.id]
        if template == "{what}":  # a bare name, as on every row and token
            return self._value(phrase.args.get("what"))
        return "".join(
            literal + (self._value(phrase.args.get(name), spec or "") if name else "")
            for literal, name, spec, _ in _parts(template)
        )

    def is_detail(self, message: str) -> bool:
        """Whether a line of the log belongs to the one above it."""
        return self.catalogue.get(message, " ").startswith(" ")

    def _value(self, value: Any, spec: str = "") -> str:
        if isinstance(value, list):
            joint = spec[1:] if spec.startswith("~") else ", "
            return joint.join(filter(None, map(self._value, value)))
        if isinstance(value, dict):
            return self._tagged(value, spec)
        if isinstance(value, int | float):
            return self._number(value, spec)
        return "?" if value is None else clean(str(value))

    def _number(self, number: float, spec: str) -> str:
        if "|" in spec:
            form = self.plural_form(abs(int(number))) if number == int(number) else 1
            return spec.split("|")[form]
        sign = "+" if spec == "+" else ""
        return format(number, sign + ("d" if isinstance(number, int) else "g"))

    def _tagged(self, value: dict[str, Any], spec: str) -> str:
        if "say" in value:
            return self(Phrase(value["say"], value["with"]))
        if "term" in value:
            return clean(self.term(value["term"]))
        if "secret" in value:
            return self._value(value["secret"], spec)
        return clean(value["name"])
