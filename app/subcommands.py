"""`fracas run`, `check`, `import`, `simulate`, `log` and `view`. Only the live view needs a screen."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from app.language import words_for
from app.output import OutputFailed, emit, report
from app.session import Done, Session
from rules.core.fight import Fight
from rules.registry import load_system
from rules.text.phrase import Fact, Phrase, Refusal, Term, say
from rules.text.wording import Words
from rules.views.stat_block import stat_lines
from rules.views.state import state
from saves import opening
from saves.encounters import encounter
from saves.encounters.encounter import Draft
from saves.errors import FileError, blamed_on
from saves.journal import reading, save_file
from saves.journal.journal import Journal
from saves.journal.moves import went_on_in
from saves.library.bestiary import Bestiary
from saves.settings import Settings


def run(options: Namespace, language: str, settings: Settings) -> int:
    if options.command == "library":
        from app import library_command

        return library_command.run(options, words_for(language))
    if options.encoding and reading.is_save(options.file):
        report(words_for(language), [say("encoding-unused")])
    if options.command == "view" and not options.once:
        from app.players import Watcher

        return Watcher(options.file, language, settings).take_the_terminal(language)
    if options.command == "simulate":
        return _simulate(options, language)
    if options.command == "serve":
        from app.web.serving import serve

        return serve(options, language, settings)
    commands: dict[str, Callable[[Namespace, str], None]] = {
        "run": _play,
        "check": _check,
        "import": _import,
        "log": partial(_log, settings),
        "view": partial(_view, settings),
    }
    commands[options.command](options, language)
    return 0


def _draft(options: Namespace) -> Draft:
    if str(options.file) == "-":
        with blamed_on("-"):
            drafts = opening.read_opened(sys.stdin.buffer, options.encoding)
    else:
        drafts = opening.read_file(options.file, options.encoding)
    if not 1 <= options.encounter <= len(drafts):
        raise FileError(options.file, say("no-such-encounter", n=len(drafts)))
    draft: Draft = drafts[options.encounter - 1]
    if len(drafts) == 1:
        return draft
    names = [f"{number} {other.keys.get('name', '')}" for number, other in enumerate(drafts, 1)]
    return draft._replace(remarks=[say("several-encounters", names=names, chosen=options.encounter), *draft.remarks])


def _build(options: Namespace, library: Bestiary, language: str) -> tuple[Fight, list[Fact]]:
    fight, facts = encounter.build(_draft(options), options.file, library)
    report(words_for(language, load_system(fight.system)), [*encounter.remarks_among(facts), *library.take_problems()])
    return fight, facts


def _look(options: Namespace, language: str) -> Journal:
    found = reading.look(options.file)
    notices = found.notices
    if later := went_on_in(options.file):
        notices.append(say("save-went-on", file=options.file.name, path=str(later)))
    report(words_for(language), notices)
    return found.journal


def _fight(options: Namespace, library: Bestiary, language: str) -> Fight:
    return _look(options, language).fight if reading.is_save(options.file) else _build(options, library, language)[0]


def _open(options: Namespace, language: str) -> Session:
    library, was_saved = Bestiary(), reading.is_save(options.file)
    if was_saved and (options.save is None or options.save.resolve() == options.file.resolve()):
        journal, file = save_file.reopen(options.file)
        return Session(journal, library, file, options.seed)
    journal = _look(options, language) if was_saved else Journal.begin(*_build(options, library, language))
    session = Session(journal, library, None, options.seed)
    if options.save:
        session.save_as(options.save, came_from=options.file if was_saved else None)
        if was_saved:
            session.notices.append(say("saved-in", path=str(options.save)))
    return session


def _play(options: Namespace, language: str) -> None:
    session = _open(options, language)
    words = words_for(language, session.system)
    report(words, session.take_notices())
    try:
        for line in (line.lstrip("\ufeff").strip() for line in sys.stdin):
            if line and not line.startswith("#"):
                _play_line(session, line, words, as_json=options.json)
    finally:
        session.close()
        report(words, session.take_notices())
    if session.file and session.problem:
        raise FileError(session.file.path, session.problem)


def _play_line(session: Session, line: str, words: Words, *, as_json: bool) -> None:
    was_saved = session.problem is None
    outcome = session.run(line)
    notices = session.take_notices()
    report(words, notices)
    if was_saved and session.problem:
        report(words, [say("not-saved", problem=session.problem)])
    try:
        emit(_json_reply(session, outcome, notices, words) if as_json else _plain_reply(session, outcome, words))
    except OutputFailed:
        if session.file and not session.problem:
            report(words, [say("run-stopped-saved", line=line, path=str(session.file.path))])
        else:
            report(words, [say("run-stopped", line=line)])
        raise


def _plain_reply(session: Session, outcome: Done | Refusal, words: Words) -> str:
    if isinstance(outcome, Refusal):
        return words("refused", rule=outcome.rule, reason=outcome.reason)
    return "\n".join([words(fact.phrase).strip() for fact in outcome.facts] or _roll_call(session.fight, words))


def _json_reply(session: Session, outcome: Done | Refusal, notices: list[Phrase], words: Words) -> str:
    reply: dict[str, object]
    if isinstance(outcome, Done):
        reply = {"ok": True, "log": [words(fact.phrase).strip() for fact in outcome.facts]}
    else:
        reply = {"ok": False, "rule": outcome.rule, "reason": words(outcome.reason)}
    if session.problem:
        reply["warning"] = words("not-saved", problem=session.problem)
    if notices:
        reply["notices"] = [words(notice) for notice in notices]
    return json.dumps(reply | {"state": state(session.fight, session.system)}, ensure_ascii=False)


def _roll_call(fight: Fight, words: Words) -> list[str]:
    system = load_system(fight.system)
    lines = [words("check-title", name=fight.name, system=say(f"system-{fight.system}"), n=len(fight.people))]
    for creature in fight.each(fight.order):
        mark = ">" if creature.id == fight.turn else " "
        lines.append(words("check-creature", mark=mark, tag=creature.id, who=creature, side=Term(creature.side)))
        lines += [f"      {line}" for line in stat_lines(system, creature, words)]
    return lines


def _check(options: Namespace, language: str) -> None:
    fight = _fight(options, Bestiary(), language)
    system = load_system(fight.system)
    if options.json:
        emit(json.dumps(state(fight, system), ensure_ascii=False))
    else:
        emit("\n".join(_roll_call(fight, words_for(language, system))))


def _import(options: Namespace, language: str) -> None:
    from saves.encounters.export import export_fight
    from saves.files import write_new

    library = Bestiary()
    fight = _fight(options, library, language)
    with blamed_on(options.file, fight.system):
        text, remarks = export_fight(fight, library)
    report(words_for(language, load_system(fight.system)), remarks)
    if options.output is None:
        emit(text, end="")
    else:
        write_new(options.output, text)


def _simulate(options: Namespace, language: str) -> int:
    from app.simulation import command

    library = Bestiary()
    fight = _fight(options, library, language)
    return command.run(fight, library, options, words_for(language, load_system(fight.system)))


def _log(settings: Settings, options: Namespace, language: str) -> None:
    from app.story import markdown

    journal = _look(options, language)
    emit(
        markdown(
            journal, words_for(language, journal.system), players=settings.disclosure if options.players else None
        ),
        end="",
    )


def _view(settings: Settings, options: Namespace, language: str) -> None:
    from app.players import as_text

    journal = _look(options, language)
    emit(as_text(journal, words_for(language, journal.system), settings.disclosure))
