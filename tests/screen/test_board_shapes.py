"""Random boards, read back from the picture."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from rich.cells import cell_len

from app.language import words_for
from rules.core.fight import tag_for
from rules.registry import load_system
from rules.text.phrase import say
from rules.views.board import Distance, GridView, Piece, Token, Way, ZonesView, ZoneView
from tests.screen.board_fights import SIZES
from widgets.board import board
from widgets.pane_context import PaneContext
from widgets.spans import plain

NAMES = ["Orc", "Гоблин-застрельщик из Чернолесья 12", "赤い竜の王", "Goblin 7", "🐺 Wolf", "Zoe\u0308", "X" * 80]
PARTS = ["", "", "", "strikes", "intercepts", "caught"]


def text(what):
    return say("just", what=what)


def draw(view, size, language="en", cursor=None):
    context = PaneContext(words_for(language, load_system("5e")), turn="a")
    return board(view, context, "b", cursor, *size).lines


def tags_in(lines):
    return {span.click.partition(":")[2] for line in lines for span in line if span.click.startswith("creature:")}


def follow(rows, y, x, step):
    """From the end of a wire, up its bracket if it hangs on one, and then along to the nearest tag."""
    while rows[y][x] in "╠╚╣╝":
        y -= 1
        assert rows[y][x] in "╦╠╣"
    beyond = rows[y][:x][::-1] if step < 0 else rows[y][x + 1 :]
    return re.search("[a-z]", beyond)[0]


def links_in(lines):
    """Only tags are in lower case."""
    rows, found = [plain(line) for line in lines], []
    for y, row in enumerate(rows):
        for wire in re.finditer("(?<= )[═╦╠╚╣╝]{2,}(?= )", row):
            found.append((follow(rows, y, wire.start(), -1), follow(rows, y, wire.end() - 1, 1)))
    inside = "".join(row.strip("│ ") + ("" if row.strip("│ ").endswith((",", "═")) else " ") for row in rows)
    for lefts, rights in re.findall("([a-z,▶]+)═([a-z,▶]+)", inside):
        found += [(left[-1], right[-1]) for left in lefts.split(",") for right in rights.split(",")]
    return Counter(frozenset(pair) for pair in found)


@pytest.mark.parametrize("size", [(24, 3), (42, 4), *SIZES, (40, 200)])
def test_every_link_of_a_random_graph_is_drawn_exactly_once(size, scale):
    for seed in range(scale(40, 2000)):
        random = Random(seed)
        sides = ["party", "foes", "others"][: random.randint(1, 3)]
        tokens = [Token(tag_for(n), text(f"N{n}"), random.choice(sides)) for n in range(random.randint(2, 14))]
        pairs = list(combinations([token.id for token in tokens], 2))
        links = random.sample(pairs, random.randint(1, min(len(pairs), 16)))
        lines = draw(ZonesView(text(""), [ZoneView(text("Z"), tokens, links)]), size)
        assert links_in(lines) == Counter(map(frozenset, links)), seed


def melee(pairs, size=(70, 18)):
    tags = sorted(set(pairs) - {" "})
    tokens = [Token(tag, text(tag.upper() * 3), "party" if tag < "d" else "foes") for tag in tags]
    lines = draw(ZonesView(text(""), [ZoneView(text("Z"), tokens, [tuple(pair) for pair in pairs.split()])]), size)
    return [row for line in lines[1:-1] if (row := plain(line).strip("│ ▶"))]


def test_one_on_many_is_a_fan_from_either_side():
    assert melee("ad ae af") == ["a AAA ═╦═══ d DDD", "╠═══ e EEE", "╚═══ f FFF"]
    assert melee("ad bd") == ["a AAA ═══╦═ d DDD", "b BBB ═══╝"]


def test_a_chain_names_everyone_once_and_a_ring_closes_on_its_first():
    assert melee("ad ae be bf") == ["a AAA ═╦═══ d DDD", "╚═╦═ e EEE", "b BBB ═╦═╝", "╚═══ f FFF"]
    assert melee("ad bd be ae") == ["a AAA ═══╦═ d DDD", "b BBB ═╦═╝", "╚═╦═ e EEE", "a AAA ═══╝"]


def test_with_no_room_for_wires_a_melee_is_its_tags():
    assert melee("ad ae be bf", size=(42, 3)) == ["a═d,e  b═e,f"]


def random_token(random, number, **more):
    return Token(
        tag_for(number),
        text(random.choice(NAMES)),
        random.choice(["party", "foes"]),
        down=random.random() < 0.1,
        states=[text(random.choice(NAMES))] if random.random() < 0.2 else [],
        part=random.choice(PARTS),
        **more,
    )


def random_zones(random, count, most):
    zones, used = [], 0
    for place in range(count):
        areas = [text(random.choice(NAMES)) for _ in range(random.choice([0, 0, 1, 2]))]
        here = [
            random_token(random, used + n, areas=tuple(a for a in range(len(areas)) if random.random() < 0.5))
            for n in range(random.randint(0, most))
        ]
        used += len(here) + 2
        features = [Token("#Cart", text(random.choice(NAMES)), states=[text("half cover")])][: random.randint(0, 1)]
        pairs = list(combinations([token.id for token in here + features], 2))
        links = random.sample(pairs, min(len(pairs), random.randint(0, 5)))
        way = Way((place + random.randint(1, max(1, count - 1))) % count, text("2 to go"))
        coming = [random_token(random, used - n, way=way) for n in (1, 2) if count > 1 and random.random() < 0.2]
        dead = [
            Token(f"dead{n}", text(random.choice(NAMES)), down=True, dead=True) for n in range(random.randint(0, 3))
        ]
        far = Distance(text(random.choice(["Far", "Очень далеко"])), 2)
        zones.append(
            ZoneView(
                text(random.choice(NAMES)),
                [*here, *coming, *dead, *features],
                links[1:],
                lines=[text(random.choice(NAMES))][: random.randint(0, 1)],
                areas=areas,
                onward=far,
                away=random.choice([None, far]),
                forming=links[:1],
                breaking=links[1:2],
            )
        )
    return ZonesView(text(""), zones, [text(random.choice(NAMES))][: random.randint(0, 1)])


def living(view):
    return {token.id for zone in view.zones for token in zone.tokens if not token.dead and not token.is_feature}


@pytest.mark.parametrize("size", [(26, 6), *SIZES, (78, 10_000)])
def test_nobody_is_missing_and_no_line_is_too_wide(size, scale):
    for seed in range(scale(40, 1500)):
        random = Random(seed)
        view = random_zones(random, random.randint(1, 7), random.choice([2, 6, 20]))
        lines = draw(view, size, random.choice(["en", "ru"]))
        assert living(view) <= tags_in(lines), seed
        rows = [plain(line) for line in lines]
        assert max(map(cell_len, rows)) <= size[0], seed
        assert {cell_len(row) for row in rows if row.endswith(("╮", "╯"))} == {size[0]}, seed
        assert "".join(rows).count("╭") == len(view.zones), seed


@pytest.mark.parametrize(("zones", "each"), [(1, 2000), (200, 10)])
def test_the_largest_fights_are_drawn_whole(zones, each):
    def zone(place):
        tokens = [Token(tag_for(place * each + n), text(f"Rat {n}"), "foes") for n in range(each)]
        return ZoneView(text(f"Room {place}"), tokens, [(tokens[0].id, tokens[1].id)])

    view = ZonesView(text(""), list(map(zone, range(zones))))
    lines = draw(view, (70, 18))
    assert tags_in(lines) == living(view)
    assert len(lines) < 700


@pytest.mark.parametrize("size", [(26, 6), *SIZES])
def test_a_random_map_keeps_to_its_pane_and_shows_the_cursor(size, scale):
    for seed in range(scale(30, 1000)):
        random = Random(seed)
        across, down = random.choice([(3, 2), (8, 6), (20, 12), (60, 120)])
        squares = [(random.randrange(across), random.randrange(down)) for _ in range(12)]
        view = GridView(
            text("Map"),
            rows=["".join(random.choices(".....#+/~Ow^", k=across)) for _ in range(down)],
            pieces=[
                Piece(random_token(random, n * (9 if seed % 3 else 1)), squares[n], random.choice([1, 1, 2, 3]))
                for n in range(6)
            ],
            threats=[("a", "j"), ("j", "a"), ("s", "a")],
            marks={square: random.choice(["near", "far", "path", "provokes", "template"]) for square in squares[4:]},
            focus=squares[5 + seed % 2],
            threatened=squares[3:9],
            covered=squares[7:],
            areas=[text(random.choice(NAMES))],
            things=[(squares[-1], text(random.choice(NAMES)))],
        )
        lines = draw(view, size, random.choice(["en", "ru"]), cursor=view.focus)
        assert len(lines) <= size[1], seed
        assert max(cell_len(plain(line)) for line in lines) <= size[0], seed
        on_the_map = [plain(span for span in line if span.click.startswith("square:")) for line in lines]
        assert len({cell_len(row) for row in on_the_map if row}) == 1, seed
        assert any(span.style == "key cursor" for line in lines for span in line), seed


@pytest.mark.parametrize("width", range(30, 70, 3))
def test_a_long_name_of_a_kind_pushes_no_tag_out_of_its_box(width):
    def zone(tags):
        return ZoneView(text("Z"), [Token(tag, text(f"{'X' * 40} {ord(tag)}"), "foes") for tag in tags])

    view = ZonesView(text(""), [zone("cdef"), zone("ghij")])
    assert tags_in(draw(view, (width, 5))) == living(view)
