"""`fracas run`, `check`, `import`, `log` and `view`. Only the live view needs a screen."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from app.language import words_for
from app.session import Done, Session
from rules.registry import load_system
from rules.text.phrase import Phrase, Term, say
from rules.text.wording import Words
from rules.views.stat_block import stat_lines
from rules.views.state import state
from saves import opening
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.errors import FileError, blamed_on
from saves.files import decode, tidy
from saves.journal import save_file
from saves.journal.journal import Journal
from saves.library.bestiary import Bestiary
from saves.library.library_writer import write_new
from saves.settings import Settings


def run(options: Namespace, language: str, settings: Settings) -> int:
    if options.command == "view" and not options.once:
        from app import terminal

        return terminal.run_view(options.file, language, settings)
    commands = {"run": _play, "check": _check, "import": _import, "log": _log, "view": _view}
    return commands[options.command](options, language)


def _report(words: Words, notices: Iterable[Phrase]) -> None:
    for notice in notices:
        print(words(notice), file=sys.stderr)


def _draft(options: Namespace) -> Draft:
    if str(options.file) == "-":
        with blamed_on("-"):
            drafts = opening.read_any(tidy(decode(sys.stdin.buffer.read(5_000_001))))
    else:
        drafts = opening.read_file(options.file)
    if not 1 <= options.encounter <= len(drafts):
        raise FileError(options.file, say("no-such-encounter", n=len(drafts)))
    draft: Draft = drafts[options.encounter - 1]
    names = [f"{number} {one.keys.get('name', '')}" for number, one in enumerate(drafts, 1)]
    others = [say("several-encounters", names=names, chosen=options.encounter)] * (len(drafts) > 1)
    return draft._replace(remarks=[*others, *draft.remarks])


def _look(path: Path) -> tuple[Journal, list[Phrase]]:
    history, torn, damaged_line = save_file.look(path)
    return history, [say("save-torn")] * torn + [say("save-partly-read", line=damaged_line)] * bool(damaged_line)


def _open(options: Namespace, library: Bestiary) -> tuple[Session, list[Phrase]]:
    if not save_file.is_save(options.file):
        draft = _draft(options)
        history, notices = Journal.begin(*encounter.build(draft, options.file, library)), list(draft.remarks)
    elif options.save and options.save.resolve() != options.file.resolve():
        history, notices = _look(options.file)
    else:
        history, file, notices = save_file.reopen(options.file)
        return Session(history, library, file, options.seed), notices
    session = Session(history, library, None, options.seed)
    if options.save:
        session.save_as(options.save)
    return session, notices


def _play(options: Namespace, language: str) -> int:
    session, notices = _open(options, Bestiary())
    words = words_for(language, session.system)
    _report(words, [*notices, *session.library.problems])
    for line in (line.lstrip("\ufeff").strip() for line in sys.stdin):
        if not line or line.startswith("#"):
            continue
        before = session.problem
        outcome = session.run(line)
        reply: dict[str, object]
        if isinstance(outcome, Done):
            lines = [words(fact.phrase).strip() for fact in outcome.facts]
            reply = {"ok": True, "log": lines}
        else:
            lines = [words("refused", rule=outcome.rule, reason=outcome.reason)]
            reply = {"ok": False, "rule": outcome.rule, "reason": words(outcome.reason)}
        if session.problem:
            reply["warning"] = words("not-saved", problem=session.problem)
            _report(words, [say("not-saved", problem=session.problem)] * (not before))
        if options.json:
            lines = [json.dumps(reply | {"state": state(session.fight, session.system)}, ensure_ascii=False)]
        print("\n".join(lines or _roll_call(session.journal, words)), flush=True)
    session.catch_up()
    session.close()
    if session.file and session.problem:
        raise FileError(session.file.path, session.problem)
    return 0


def _roll_call(history: Journal, words: Words) -> list[str]:
    fight = history.fight
    lines = [words("check-title", name=fight.name, system=say(f"system-{fight.system}"), n=len(fight.people))]
    for one in fight.each(fight.order):
        lines.append(
            words("check-creature", mark=">" if one.id == fight.turn else " ", tag=one.id, who=one, side=Term(one.side))
        )
        lines += [f"      {line[:200]}" for line in stat_lines(history.system, one, words)]
    return lines


def _check(options: Namespace, language: str) -> int:
    library = Bestiary()
    if save_file.is_save(options.file):
        history, notices = _look(options.file)
    else:
        draft = _draft(options)
        history, notices = Journal(encounter.build(draft, options.file, library)[0], []), list(draft.remarks)
    words = words_for(language, history.system)
    _report(words, [*notices, *library.problems])
    if options.json:
        print(json.dumps(state(history.fight, history.system), ensure_ascii=False))
    else:
        print("\n".join(_roll_call(history, words)))
    return 0


def _import(options: Namespace, language: str) -> int:
    library = Bestiary()
    if save_file.is_save(options.file):
        text = encounter.write(_look(options.file)[0].fight, library)
    else:
        draft = _draft(options)
        fight = encounter.build(draft, options.file, library)[0]
        _report(words_for(language, load_system(fight.system)), draft.remarks)
        text = encounter.write(fight, library)
    if options.output is None:
        print(text, end="")
        return 0
    write_new(options.output, text)
    return 0


def _log(options: Namespace, language: str) -> int:
    from app.story import markdown

    history, notices = _look(options.file)
    words = words_for(language, history.system)
    _report(words, notices)
    print(markdown(history, words, players=options.players), end="")
    return 0


def _view(options: Namespace, language: str) -> int:
    from app.players import as_text

    history = _look(options.file)[0]
    print(as_text(history, words_for(language, history.system)))
    return 0
