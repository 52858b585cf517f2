"""The lists under Spellcasting. Their headings are put into English, and the spells keep their names."""

import re

_HEADING = re.compile(
    r"(?:[-•] ?)?(?:(?P<cantrips>заговоры|фокусы) ?\((?:неограниченно|по желанию|без ограничений)\)"
    r"|(?P<at_will>неограниченно|по желанию|без ограничений)"
    r"|(?P<uses>[0-9]) ?(?:/ ?|раза? в |в )день(?P<each> каждое| каждый)?"
    r"|(?P<level>[1-9])(?:-?[ыои]?й)? (?:уровень|круг) ?\((?P<slots>[0-9]) яче\w{2,3}\)) ?:",
    re.I,
)


def _english_heading(heading: re.Match[str]) -> str:
    if heading["cantrips"]:
        return "Cantrips (at will):"
    if heading["at_will"]:
        return "At will:"
    if heading["uses"]:
        return f"{heading['uses']}/day each:" if heading["each"] else f"{heading['uses']}/day:"
    ending = {"1": "st", "2": "nd", "3": "rd"}.get(heading["level"], "th")
    return f"{heading['level']}{ending} level ({heading['slots']} {'slot' if heading['slots'] == '1' else 'slots'}):"


def part_lists(sentence: str) -> tuple[str, str]:
    """The Russian words before the first list, and the lists with English headings."""
    first = _HEADING.search(sentence)
    if not first:
        return sentence, ""
    lists = _HEADING.sub(_english_heading, sentence[first.start() :])
    lists = re.sub(r"(?<=[:,]) ?[^:,\[\]]{1,60}\[([A-Za-z'/ -]{1,40})]", r" \1", lists)  # свет [light]
    # One translation calls Hallow so, and another Sanctuary. Only Sanctuary is of the first level.
    lists = re.sub(r"(1st level [^:]*:[^:]*)[Сс]вятилище", r"\1Убежище", lists)
    return sentence[: first.start()], re.sub(r"\(только на себя\)", "(self only)", lists).strip()
