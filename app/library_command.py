"""`fracas library`."""

from argparse import Namespace

from app import library_report
from app.output import emit, report
from app.progress import progress_bar
from rules.text.phrase import say
from rules.text.wording import Words
from saves.library import books
from saves.library.bestiary import creature_folder, yaml_files
from saves.library.books import Failed


def run(options: Namespace, words: Words) -> int:
    if options.action == "add":
        return _add(options, words)
    if options.action == "remove":
        emit(words(books.remove(books.book_named(options.book))))
    elif options.book:
        entries = books.contents(books.book_named(options.book))
        emit("\n".join(words(library_report.entry_line(entry)) for entry in entries))
    else:
        _list(words)
    return 0


def _add(options: Namespace, words: Words) -> int:
    if options.name and len(options.files) > 1:
        report(words, [say("wrong-usage", problem=say("book-one-name"))])
        return 2
    with progress_bar(words("library-reading")) as progress:
        results = books.add(options.files, progress, name=options.name or "", encoding=options.encoding)
    for result in results:
        headline, details = library_report.headline(result), library_report.details(result, verbose=options.verbose)
        if isinstance(result, Failed):
            report(words, [headline, *details])
        else:
            emit("\n  ".join(map(words, [headline, *details])))
    return int(any(isinstance(result, Failed) for result in results))


def _list(words: Words) -> None:
    lines = [
        words("book-line", name=book.name, holds=library_report.holdings(book), path=book.path)
        for book in books.books()
    ] or [words("library-empty")]
    if own := yaml_files(creature_folder()):
        lines.append(words("library-own-files", n=len(own), path=str(creature_folder())))
    emit("\n".join(lines))
