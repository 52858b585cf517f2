"""What `fracas simulate` prints: one JSON object, or a page of text."""

from collections.abc import Sequence

from rich.cells import cell_len

from app.simulation import wording
from rules.core.readers import Record
from rules.simulation.lineup import Lineup, Member
from rules.simulation.tally import Tally
from rules.text.phrase import Term
from rules.text.wording import Words

_BAR_CELLS = 30
_MOST_BARS = 10
_DIGITS = 4


def as_json(lineup: Lineup, tally: Tally) -> Record:
    def per_fight(count: int) -> float:
        return round(tally.per_fight(count), _DIGITS)

    creatures = {
        member.name: {
            "down": per_fight(tally.down[member.id]),
            "dead": per_fight(tally.dead[member.id]),
            "dealt": per_fight(tally.dealt[member.id]),
            "stand_in": member.stand_in is not None,
        }
        for member in lineup.members
    }
    return {
        "fights": tally.fights,
        "wins": {side: per_fight(tally.wins[side]) for side in lineup.sides},
        "draws": per_fight(tally.draws),
        "rounds": round(tally.mean_rounds, _DIGITS),
        "creatures": creatures,
        "unplayed": [f"{member.name}: {feature}" for member in lineup.members for feature in member.unplayed],
    } | ({"failed": tally.failed} if tally.failed else {})


def _columns(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """`align` has `<` or `>` for each column."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, side: str) -> str:
        spaces = " " * (width - cell_len(cell))
        return cell + spaces if side == "<" else spaces + cell

    return ["  ".join(map(padded, row, widths, align)).rstrip() for row in rows]


def _chance(tally: Tally, count: int) -> str:
    return f"{wording.percent(tally, count)}% ±{wording.points(tally, count):<2}"


def _results(lineup: Lineup, tally: Tally, words: Words) -> list[str]:
    counts = [(words("simulate-wins", side=Term(side)), tally.wins[side]) for side in lineup.sides]
    if tally.draws:
        counts.append((words("simulate-draws"), tally.draws))
    if any(member.is_hero for member in lineup.members):
        counts += [(words("simulate-any-down"), tally.hero_down), (words("simulate-any-dead"), tally.hero_dead)]
    return _columns([(label, _chance(tally, count)) for label, count in counts], "<>")


def _rounds(lineup: Lineup, tally: Tally, words: Words) -> list[str]:
    bars = wording.histogram(tally, _MOST_BARS)
    tallest = max(bar.fights for bar in bars)
    rows = [
        (bar.label, f"{wording.percent(tally, bar.fights)}%", "█" * round(bar.fights / tallest * _BAR_CELLS))
        for bar in bars
    ]
    title = words("simulate-more-rounds" if lineup.started else "simulate-rounds", n=round(tally.mean_rounds, 1))
    return [title, *(f"  {line}" for line in _columns(rows, ">><"))]


def _creatures(members: Sequence[Member], tally: Tally, words: Words) -> list[str]:
    heads = ("", words("simulate-down"), words("simulate-dead"), words("simulate-dealt"), "")
    rows = [
        (
            words("just", what=member.name),
            _chance(tally, tally.down[member.id]),
            _chance(tally, tally.dead[member.id]),
            f"{tally.per_fight(tally.dealt[member.id]):.0f}",
            words("simulate-stand-in", role=member.stand_in) if member.stand_in else "",
        )
        for member in members
    ]
    return _columns([heads, *rows], "<>>><")


def _unplayed(lineup: Lineup, words: Words) -> list[str]:
    owners: dict[tuple[str, ...], list[str]] = {}
    for member in lineup.members:
        if member.unplayed:
            owners.setdefault(member.unplayed, []).append(member.name)
    lines = [words("simulate-owners", who=who, names=list(map(Term, names))) for names, who in owners.items()]
    return [words("simulate-unplayed"), *(f"  {line}" for line in lines)] if lines else []


def as_text(name: str, lineup: Lineup, tally: Tally, seed: int, words: Words) -> str:
    heroes_first = sorted(lineup.members, key=lambda member: not member.is_hero)
    sections = [
        [words("simulate-title", name=name, headline=wording.headline(lineup, tally))],
        [words(doubt) for doubt in lineup.doubts],
        _results(lineup, tally, words),
        _rounds(lineup, tally, words),
        _creatures(heroes_first, tally, words),
        _unplayed(lineup, words),
        [words("simulate-footer", n=tally.fights, seed=str(seed))],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)
