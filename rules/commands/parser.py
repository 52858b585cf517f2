"""The command language: `[!] [ACTOR:] VERB [WORD ...] [NAME=VALUE ...]`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rules.commands.verbs import Arg, Command, Context, Verb, split_list, whole_word
from rules.core.fight import Fight
from rules.core.names import find_creature
from rules.core.questions import dice_answer
from rules.core.table import Refused
from rules.text.matching import clean, fold, known_word, plain_minus, unknown
from rules.text.phrase import BadInput, refusal, say

LONGEST_LINE = 20_000
_MOST_WORDS = 60
_YES_OR_NO = {"yes", "no", "да", "нет"}
_TOKEN = re.compile(r'(?:"[^"]*"|[^\s"])+')
_MOST_VERB_WORDS = 3
_ACTOR = re.compile(r'("[^"]*"|[^:="]+):')
_QUOTES = str.maketrans("“”„«»", '"""""')


class UnknownVerb(Exception):
    """The caller knows which verbs there are, in this system and in others."""

    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word


def parse(line: str, context: Context, find_verb: Callable[[str], Verb | None]) -> Command:
    if len(line) > LONGEST_LINE:
        raise BadInput("line-too-long", limit=LONGEST_LINE)
    rest = clean(line).strip()
    overrule = rest.startswith("!")
    rest = rest.removeprefix("!").strip()
    fight = context.fight
    actor = context.actor or fight.turn
    prefix = _ACTOR.match(rest)
    if prefix and (_is_name(prefix[1], fight) or not find_verb(rest.split()[0])):
        actor, rest = find_creature(fight, prefix[1].strip('" ')), rest[prefix.end() :].strip()
    verb, rest = _leading_verb(rest, find_verb)
    if verb.acts and actor is None:
        if overrule:
            raise BadInput("needs-actor")
        raise Refused(refusal("nobody-left" if fight.started else "not-started"))
    return bind(verb, rest, context._replace(actor=actor))._replace(overrule=overrule)


def _leading_verb(line: str, find_verb: Callable[[str], Verb | None]) -> tuple[Verb, str]:
    """The verb, and what follows it. A name of several words is tried if the first word is no verb by itself."""
    for count in range(1, _MOST_VERB_WORDS + 1):
        words = line.split(" ", count)
        if verb := find_verb("_".join(words[:count])):
            return verb, "".join(words[count:])
    raise UnknownVerb(line.partition(" ")[0])


def _is_name(text: str, fight: Fight) -> bool:
    return any(fold(creature.name) == fold(text.strip('"')) for creature in fight.creatures.values())


def bind(verb: Verb, rest: str, context: Context) -> Command:
    """Read the rest of a line into those of the verb's arguments that are not yet given."""
    missing = [arg for arg in verb.args if arg.name not in context.given]
    if missing and missing[0].kind == "text":
        text = rest.strip()
        text = text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text
        if not text and not missing[0].optional:
            raise _incomplete(verb, missing[0])
        return Command(verb, context.actor, {**context.given, missing[0].name: missing[0].read(text, context)})
    words, pairs = _tokens(rest)
    flags = _take_flags(verb, words, context)
    args = _Matcher(verb, words, context).match(missing) | flags
    answers = _read_pairs(verb, pairs, args, context)
    return Command(verb, context.actor, args, answers)


def _tokens(rest: str) -> tuple[list[str], list[tuple[str, str]]]:
    rest = rest if '"' in rest else rest.translate(_QUOTES)
    if rest.count('"') % 2:
        raise BadInput("open-quote")
    tokens: list[str] = []
    for token in _TOKEN.findall(rest):
        if tokens and (tokens[-1].endswith(",") or token.startswith(",")):
            tokens[-1] += " " + token
        else:
            tokens.append(token)
    words, pairs = [], []
    for token in tokens:
        pair = re.match(r"([\w-]+)=", token)
        text = re.sub(r'"([^"]*)"', lambda quoted: quoted[1].replace(",", "\0"), token)
        if pair:
            pairs.append((pair[1], text[pair.end() :]))
        else:
            words.append(text)
    if len(words) > _MOST_WORDS:
        raise BadInput("extra-words", words=" ".join(words[_MOST_WORDS:])[:60])
    return words, pairs


def _take_flags(verb: Verb, words: list[str], context: Context) -> dict[str, bool]:
    names = [option.name for option in verb.options if option.kind == "flag"]
    flags = {}
    first = 0 if context.given or not verb.args else 1  # the first word is a name, whatever it says
    while len(words) > first and (name := known_word(words[-1], names, context.system.vocabulary)):
        flags[name] = True
        words.pop()
    return flags


def _read_pairs(
    verb: Verb, pairs: list[tuple[str, str]], args: dict[str, Any], context: Context
) -> dict[str, list[str]]:
    """Put options and fields into `args`, and return the answers."""
    system = context.system
    options = {option.name: option for option in verb.options if option.kind != "flag"}
    fields = list(verb.fields(system)) if verb.fields else []
    answers: dict[str, list[str]] = {}
    for written, value in pairs:
        values = [plain_minus(item) for item in split_list(value)]
        name = dice_answer(written, values)
        name = name or known_word(written, [*options, *fields, *system.questions], system.vocabulary)
        if name is None:
            raise unknown("no-such-option", written, [*options, *fields, *system.questions])
        key = name.replace("-", "_")
        if key in args.get("fields", {}) or (name in options and key in args and key not in context.given):
            raise BadInput("repeated-key", key=written)
        if name in fields and name not in options:
            args["fields"] = {**args.get("fields", {}), name: whole_word(value)}
        elif not values:
            raise BadInput("needs-value", name=written)
        elif name in options and not (name in system.questions and set(values) <= _YES_OR_NO):
            args[key] = options[name].read(value, context._replace(given=args))
        else:
            answers.setdefault(name, []).extend(values)
    return answers


def _incomplete(verb: Verb, arg: Arg) -> BadInput:
    return BadInput("missing-argument", what=say(f"arg-{arg.name}"), usage=usage(verb))


class _Matcher:
    """Shares words among arguments, so that a name of several words needs no quotes."""

    def __init__(self, verb: Verb, words: list[str], context: Context) -> None:
        self.verb, self.words, self.context = verb, words, context
        self.names = {fold(creature.name) for creature in context.fight.creatures.values()} if len(words) > 1 else set()
        self.errors: list[tuple[int, BadInput]] = []

    def match(self, args: Sequence[Arg]) -> dict[str, Any]:
        found = self._from(args, 0, self.context.given)
        if found is None:
            raise max(self.errors, key=lambda error: error[0])[1]
        return found

    def _from(self, args: Sequence[Arg], start: int, given: Mapping[str, Any]) -> dict[str, Any] | None:
        if not args:
            if start == len(self.words):
                return dict(given)
            self.errors.append((start, BadInput("extra-words", words=whole_word(" ".join(self.words[start:]))[:60])))
            return None
        arg = args[0]
        for end in self._ends(arg, start):
            try:
                value = arg.read(" ".join(self.words[start:end]), self.context._replace(given=given))
            except BadInput as error:
                self.errors.append((start, error))
                continue
            if (found := self._from(args[1:], end, {**given, arg.name: value})) is not None:
                return found
        if arg.optional:
            return self._from(args[1:], start, given)
        if start == len(self.words):
            self.errors.append((start, _incomplete(self.verb, arg)))
        return None

    def _ends(self, arg: Arg, start: int) -> Iterator[int]:
        """Shortest first, except that a creature's whole name beats its first word."""
        ends = range(start + 1, min(len(self.words), start + 16) + 1)
        if arg.kind in ("creature", "creatures"):
            last = {end: " ".join(self.words[start:end]).rpartition(",")[2] for end in ends}
            yield from (end for end in reversed(ends) if end > start + 1 and fold(last[end]) in self.names)
        yield from ends


def usage(verb: Verb) -> str:
    words = [f"[{arg.name.upper()}]" if arg.optional else arg.name.upper() for arg in verb.args]
    words += [f"[{option.spelling}]" for option in verb.options]
    if verb.fields:
        words.append("FIELD=VALUE ...")
    return " ".join([verb.name, *words])
