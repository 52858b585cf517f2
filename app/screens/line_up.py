"""Who is in a fight or a party, drawn in a few lines."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.core.fight import Creature, Fight
from rules.core.names import split_number
from rules.text.phrase import Phrase, Term, say
from rules.text.wording import Words
from rules.views.system import System
from widgets.article import paragraphs
from widgets.spans import Line, Span, bar, cell_len, pad, wrap

_LONGEST_NAME = 20


def section(title: str, width: int) -> Line:
    return [Span(f"{title} ", "title"), Span("─" * (width - cell_len(title) - 1), "border")]


def hit_points(creature: Creature) -> str:
    if creature.hp is None:
        return ""
    return str(creature.hp) if creature.max_hp is None else f"{creature.hp}/{creature.max_hp}"


def briefly(heroes: Iterable[Creature]) -> str:
    return " · ".join(f"{hero.name} {hit_points(hero)}".strip() for hero in heroes)


def counted(creatures: Iterable[Creature]) -> list[str]:
    """`4 × Goblin`, in the order of each kind's first."""
    kinds = Counter(split_number(creature.name)[0] for creature in creatures)
    return [kind if number == 1 else f"{number} × {kind}" for kind, number in kinds.items()]


def _carried(hero: Creature) -> list[Phrase | Term | str]:
    slots, used = getattr(hero.sheet, "slots", {}), getattr(hero.sheet, "slots_used", {})
    left = [f"{most - used.get(level, 0)}/{most}" for level, most in sorted(slots.items())]
    return [
        *map(Term, hero.condition_names),
        say("slots-left", slots=left) if left else "",
        say("hero-xp", xp=hero.xp) if hero.xp else "",
    ]


def hero_lines(heroes: Sequence[Creature], words: Words, width: int) -> list[Line]:
    """Each with a bar of her hit points, and below it whatever else she carries from fight to fight."""
    names = min(_LONGEST_NAME, max((cell_len(hero.name) for hero in heroes), default=0)) + 2
    numbers = max((len(hit_points(hero)) for hero in heroes), default=0)
    span = max(0, min(16, width - names - numbers - 1))
    lines: list[Line] = []
    for hero in heroes:
        line = [Span(pad(hero.name, names), "strong" if hero.standing else "dim")]
        if hero.hp is not None and hero.max_hp:
            health = "good" if 2 * hero.hp > hero.max_hp else "warn" if 4 * hero.hp > hero.max_hp else "bad"
            line += [Span(bar(hero.hp, hero.max_hp, span), health), Span(f" {hit_points(hero):>{numbers}}")]
        lines.append(line)
        if carried := words("dotted", parts=_carried(hero)):
            lines += wrap(f"  {carried}", width, "dim")
    return lines


def line_up_lines(fight: Fight, system: System, words: Words, width: int) -> list[Line]:
    heroes = [creature for creature in fight.people if creature.in_party]
    foes = [creature for creature in fight.people if not creature.in_party]
    worth = None if fight.started else system.views.difficulty(fight)
    lines = [section(words("section-party"), width), *hero_lines(heroes, words, width), []]
    lines += [section(words("section-foes"), width), *paragraphs(counted(foe for foe in foes if foe.standing), width)]
    if beaten := sum(not foe.standing for foe in foes):
        lines += paragraphs([words("foes-beaten", n=beaten)], width, "dim")
    if worth:
        lines += paragraphs([words(worth)], width, "warn")
    if len(zones := getattr(fight.board, "zones", ())) > 1:
        lines += [
            [],
            section(words("pane-zones"), width),
            *wrap(" · ".join(words.term(zone.name) for zone in zones), width),
        ]
    return lines
