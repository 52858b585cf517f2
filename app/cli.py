"""Running what the command line asks for, and turning each failure into a message and an exit status."""

import gc
import io
import sys
from collections.abc import Sequence

from app import arguments
from app.language import LANGUAGES, locale_language, words_for
from app.output import OutputFailed, report
from rules.registry import load_system
from rules.text.phrase import say
from saves.errors import FileError
from saves.settings import AUTO, Settings, load_settings, settings_path


def main(argv: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    settings, troubles = Settings({}, {}), []
    try:
        settings = load_settings()
    except FileError as error:
        troubles.append(error.phrase)
    chosen = settings.get("language")
    if chosen not in (AUTO, *LANGUAGES):
        problem = say("wants-one-of", value=chosen, choices=[AUTO, *LANGUAGES])
        troubles.append(FileError(settings_path(), say("in-field", field="language", problem=problem)).phrase)
    language = arguments.stated_language(given) or (chosen if chosen in LANGUAGES else locale_language())
    words = words_for(language)
    options = arguments.parse(given, language)
    try:
        if options.command:
            from app import subcommands

            gc.enable()
            report(words, troubles)
            return subcommands.run(options, language, settings)
        from app import terminal

        settings = settings._replace(encoding=options.encoding)
        return terminal.run_fight(options.file, options.seed, language, settings, troubles)
    except FileError as error:
        report(words_for(language, load_system(error.system) if error.system else None), [error.phrase])
    except OutputFailed as failure:
        if failure.reader_left:  # as `head` does
            return 0
        report(words, [say("output-failed", problem=failure.problem)])
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from app.bugs import logged

        report(words, [logged("bug-stopped", error)])
    return 1
