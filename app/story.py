"""A fight's story, as Markdown by rounds."""

import re
from collections.abc import Iterable

from rules.text.matching import clean
from rules.text.phrase import Phrase
from rules.text.wording import Words
from rules.views.disclosure import Disclosure
from rules.views.log import ROUNDS
from rules.views.public import public_view
from rules.views.rows import outcome
from saves.journal.journal import Journal


def escaped(text: str) -> str:
    """Text that no Markdown reader takes for markup, a link, HTML or a table's edge."""
    text = re.sub(r"([\\`*_\[\]<>|~&#$])", r"\\\1", clean(text).strip())
    text = re.sub(r"(?<=\w)(://|@)|(?<=www)\.", lambda link: "\\" + link[0], text)
    return re.sub(r"^([0-9]*)([-+=.)])", r"\1\\\2", text)


def _by_rounds(told: Iterable[Phrase], words: Words) -> list[str]:
    """It ends with a blank line, unless it is empty."""
    lines: list[str] = []
    for phrase in told:
        text, in_a_list = words(phrase), bool(lines and lines[-1])
        if phrase.id in ROUNDS:
            if in_a_list:
                lines.append("")
            lines += [f"## {escaped(text)}", ""]
        elif phrase.id == "turn-begins":
            lines.append(f"- **{escaped(text)}**")
        elif text.startswith(" ") and in_a_list:
            lines.append(f"  - {escaped(text)}")
        else:
            lines.append(f"- {escaped(text)}")
    return [*lines, ""] if lines and lines[-1] else lines


def markdown(journal: Journal, words: Words, *, players: Disclosure | None = None) -> str:
    """With `players`, it is what they may read."""
    fight = journal.fight
    if players:
        view = public_view(fight, journal.system, journal.latest_actions(), words.is_detail, players)
        latest_first, summary = view.log, view.outcome
    else:
        latest_first, summary = [fact.phrase for fact in journal.latest_facts()], outcome(fight)
    lines = [f"# {escaped(fight.name or words('new-fight-name'))}", "", *_by_rounds(reversed(latest_first), words)]
    lines += [f"## {words('pane-summary')}", "", *(f"- {escaped(words(phrase))}" for phrase in summary)]
    if not players:
        lines += ["", f"| | {words('dealt')} | {words('taken')} |", "|---|--:|--:|"]
        lines += [f"| {escaped(creature.name)} | {creature.dealt} | {creature.suffered} |" for creature in fight.people]
    return "\n".join(lines) + "\n"
