"""Mirror matches in 5e: one line-up on both sides, played by the tactics against "attack the nearest foe".

    python -m benchmarks.mirror [MATCHES_PER_LINE_UP]

The tactics take each seat in turn, and the sides begin together or a zone apart. A draw is half a win. The exit
status is 1 if a set with casters and breath weapons is won less than 60% of the time, or if a command is refused.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random

from benchmarks.nearest_foe import NEAREST_FOE
from rules.core import turns
from rules.core.fight import Fight
from rules.core.questions import Question
from rules.core.table import Table
from rules.dnd5e.system import DND5E
from rules.effects.clauses import challenge
from rules.tactics import playing
from rules.tactics.deciding import TacticsDecider
from rules.tactics.model import Move, Tactics
from saves.encounters import encounter
from saves.library.bestiary import Bestiary
from saves.opening import read_any

TARGET = 0.6
SEATS = ("red", "blue")
_MOST_ROUNDS = 50
_DRAWN_LINE_UPS = 40
_HIGHEST_CHALLENGE = 17

# The line-ups that the tactics were tuned on.
CHOSEN = (
    ("Mage", "Veteran", "Veteran"),
    ("Priest", "Knight", "Scout", "Scout"),
    ("Young Red Dragon", "Kobold", "Kobold", "Kobold"),
    ("Cult Fanatic", "Cultist", "Cultist", "Thug"),
    ("Druid", "Brown Bear", "Dire Wolf"),
    ("Hell Hound", "Hell Hound", "Hobgoblin", "Hobgoblin"),
    ("Chimera", "Ogre", "Orc", "Orc"),
    ("Winter Wolf", "Acolyte", "Berserker", "Goblin"),
    ("Adult Green Dragon", "Troll", "Troll"),
    ("Spirit Naga", "Mummy", "Ghoul", "Ghoul"),
)


def build(library: Bestiary, entries: str) -> Fight:
    return encounter.build(read_any(entries)[0], Path("mirror.yaml"), library)[0]


def _mirrored(library: Bestiary, names: Sequence[str], *, apart: bool) -> Fight:
    lines = ["zones: [Here, There]", "foes:"]
    for side, zone in zip(SEATS, ("Here", "There" if apart else "Here"), strict=True):
        for name, count in Counter(names).items():
            lines.append(f'  - {{name: "{side} {name}", from: "{name}", count: {count}, side: {side}, zone: {zone}}}')
    return build(library, "\n".join(lines))


def play_match(fight: Fight, library: Bestiary, seat: str, seed: int) -> tuple[float, int]:
    """The tactics' score, and how many of their commands were refused."""
    table = Table(fight, DND5E, library, seed=seed)

    def tactics_of(who: str) -> Tactics:
        return DND5E.tactics if table[who].side == seat else NEAREST_FOE

    def answer(_: Table, question: Question, move: Move | None) -> str | None:
        return tactics_of(question.who or question.options[0].value).answer(table, question, move)

    table.decider = TacticsDecider(table, NEAREST_FOE._replace(answer=answer))
    turns.start(table, None)
    refused = 0
    while not table.fight.over and (table.fight.round or 0) <= _MOST_ROUNDS and (who := table.fight.turn):
        is_ours = table[who].side == seat
        played = playing.play_turn(table, who, tactics_of(who))
        refused += len(played.refusals) if is_ours else 0
        # Legendary actions are left out, as the other side would take none.
        if not table.fight.over:
            turns.next_turn(table, None)
        table.facts.clear()
    standing = {creature.side for creature in table.fight.people if creature.standing}
    return (0.5 if len(standing) != 1 else seat in standing), refused


def _drawn(library: Bestiary, *, with_powers: bool) -> list[tuple[str, ...]]:
    """A leader with spells or a breath weapon, or with neither, and two to four weaker followers."""
    everyone = build(library, "foes:\n" + "".join(f'  - "{name}"\n' for name in library.names("5e", "creature")))
    armed = [each for each in everyone.people if each.sheet.attacks and challenge(each) <= _HIGHEST_CHALLENGE]
    plain = [each for each in armed if not each.sheet.spells]
    gifted = [each for each in armed if any(spell.level or "Breath" in spell.name for spell in each.sheet.spells)]
    random, line_ups = Random(13), []
    for leader in random.sample(gifted if with_powers else plain, _DRAWN_LINE_UPS):
        weaker = [each for each in plain if challenge(leader) / 4 <= challenge(each) <= challenge(leader)]
        followers = random.choices(weaker or plain, k=random.randint(2, 4))
        line_ups.append(tuple(each.entry for each in (leader, *followers)))
    return line_ups


def measure(library: Bestiary, line_ups: Sequence[Sequence[str]], matches: int) -> tuple[list[float], int]:
    """The share of matches won with each line-up, and the commands refused in all."""
    shares, refused = [], 0
    for names in line_ups:
        fights = [_mirrored(library, names, apart=apart) for apart in (False, True)]
        results = [play_match(fights[seed // 2 % 2], library, SEATS[seed % 2], seed) for seed in range(matches)]
        shares.append(sum(score for score, _ in results) / matches)
        refused += sum(count for _, count in results)
    return shares, refused


def main() -> int:
    matches, library, failed = int(sys.argv[1]) if sys.argv[1:] else 40, Bestiary(), False
    sets = (
        ("Chosen, with casters and breath weapons", CHOSEN, TARGET),
        ("Drawn at random, with casters and breath weapons", _drawn(library, with_powers=True), TARGET),
        ("Drawn at random, weapons only", _drawn(library, with_powers=False), 0),
    )
    print("| Line-ups | Matches | Won | 95% margin over line-ups | Refused |\n|---|--:|--:|--:|--:|")
    for title, line_ups, target in sets:
        shares, refused = measure(library, line_ups, matches)
        won = sum(shares) / len(shares)
        margin = 1.96 * sqrt(sum((share - won) ** 2 for share in shares) / (len(shares) - 1) / len(shares))
        print(f"| {title} | {len(shares) * matches} | {won:.1%} | ±{margin:.1%} | {refused} |", flush=True)
        failed |= won < target or refused > 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
