"""A creature's stat block: what its game supplies, with what every game writes in the same way."""

from rules.core.fight import Creature, Fight
from rules.text.phrase import Phrase, Term, say, terms
from rules.text.wording import Words
from rules.views.block import Entry, StatBlock, labelled
from rules.views.system import System


def stat_block(system: System, creature: Creature, fight: Fight | None = None) -> StatBlock:
    """With no `fight`, it is shown as it would stand alone."""
    fight = fight or Fight(system.id, system.fields.board_type(), creatures={creature.id: creature})
    body = system.views.stat_block(fight, creature)
    rating = say("block-cr", cr=creature.cr) if creature.cr else ""
    notes = [line for note in creature.notes.splitlines() for line in labelled("note", note)]
    return StatBlock(
        name=creature.name,
        heading=say("dotted", parts=[body.kind or _kind(creature), rating]),
        vitals=body.vitals,
        scores=body.scores,
        lines=[*labelled("conditions", terms(creature.condition_names)), *notes, *body.lines],
        unplayed=terms(system.views.unplayed(creature)),
        sections=[section for section in body.sections if section.entries or section.levels],
        text=body.text,
    )


def _kind(creature: Creature) -> Phrase | str:
    if creature.type:
        return say("block-kind", size=Term(creature.size), type=Term(creature.type))
    return "" if creature.size == "medium" else say("block-size", size=Term(creature.size))


def stat_lines(system: System, creature: Creature, words: Words, fight: Fight | None = None) -> list[str]:
    """As plain text, with a line for each thing."""
    view = stat_block(system, creature, fight)
    vitals = (f"{words(vital.label)} {words(vital.what)}" for vital in view.vitals)
    scores = (f"{words(score.label)} {score.score}" for score in view.scores if score.score is not None)
    lines = [words("dotted", parts=[view.heading, *vitals]), ", ".join(scores)]
    if view.unplayed:
        lines.append(words("block-unplayed", names=view.unplayed))
    lines += (words("labelled", label=line.label, what=line.what) for line in view.lines)
    for section in view.sections:
        lines.append(f"{words(section.title)}:")
        lines += (f"  {_entry_line(entry, words)}" for entry in section.entries)
        for level in section.levels:
            lines.append(f"  {words(level.label)}")
            lines += (f"    {_entry_line(entry, words)}" for entry in level.entries)
    return list(filter(None, [*lines, *view.text]))


def _entry_line(entry: Entry, words: Words) -> str:
    name = words("spaced", parts=[entry.name]) + (words("aside", what=entry.limits) if entry.limits else "")
    figures = words("does-several", parts=[entry.summary or "", entry.rider or ""])
    text = entry.printed if entry.prose and entry.printed else words("spaced", parts=[figures, entry.left_to_gm])
    return words("labelled", label=name, what=text or entry.printed) if text or entry.printed else name
