from math import inf

import pytest

from tests.hunter.boards import marked, pen_with_doors, scaffold_from, with_yard
from tickfold.core.territory.bitboard import BOARD, CELLS, flood, has, rings, square_at, squares
from tickfold.games.territory.bots.hunter.distances import FAR, distances, first_step
from tickfold.games.territory.bots.hunter.layouts import LONG_LANES, SHORT_LANES, drawn, layout_for
from tickfold.games.territory.bots.hunter.pens import Scaffold, necks

LANE = with_yard("""
    . . . . . . . . .
    . . . . + . . . .
    . . . # . a . . .
    . . # . x . # . .
    . . . b . # . . .
    . . . . # . . . .
    . . . . . . . . .
""")


def test_distances_agree_with_a_plain_flood_fill():
    floor, start = BOARD ^ drawn(SHORT_LANES), 1 << square_at(7, 7)
    away = distances(start, floor)
    steps = {at: n for n, ring in enumerate(rings(start, floor)) for at in squares(ring)}
    assert [away[at] for at in CELLS] == [steps.get(at, FAR) for at in CELLS]


def test_a_sealed_square_and_the_end_of_a_very_long_walk_are_both_far():
    rows = ["." * 30, "#" * 29 + ".", "." * 30, "." + "#" * 29] * 7 + ["#" * 30, "." * 30]
    away = distances(1 << square_at(0, 0), drawn("\n".join(rows), "."))
    assert away[square_at(2, 0)] == 60
    assert away[square_at(26, 0)] == away[square_at(29, 0)] == FAR


def test_of_equal_ways_the_first_step_leans_toward_what_is_watched():
    away = distances(1 << square_at(0, 0), BOARD)
    for watched, step in ((0, 9), (0, 1)), ((9, 0), (1, 0)):
        lean = distances(1 << square_at(*watched), BOARD)
        assert first_step(away, square_at(3, 3), lean) == square_at(*step)


def test_the_middle_of_a_lane_is_a_neck_and_its_sides_are_not():
    found = necks(scaffold_from(LANE).ground)
    assert all(has(found, at) for at in marked(LANE, "axb"))
    assert not has(found, square_at(3, 3))


def test_a_stretch_of_lane_is_a_pen_with_one_safe_square():
    scaffold = scaffold_from(LANE)
    pen = pen_with_doors(scaffold, marked(LANE, "ab"))
    assert (pen.cost, list(pen.safe_squares)) == (7, marked(LANE, "x"))
    assert pen.walls & scaffold.plan == drawn(LANE, "+")
    assert set(pen.posts[0]) == {square_at(1, 5), square_at(2, 6)}


def test_a_pen_that_would_part_the_ground_is_an_endless_detour():
    picture = """
        . . # # # # # . .
        . . a . . . b . .
        . . # # # # # . .
    """
    scaffold = scaffold_from(picture)
    pen = pen_with_doors(scaffold, marked(picture, "ab"))
    scaffold.measure_detour(pen)
    assert scaffold.detours[pen] == inf


def test_a_planned_fence_that_would_part_the_ground_is_dropped():
    scaffold = scaffold_from(". . + . .\n. . + . .")
    assert scaffold.plan.bit_count() == 1


def test_busy_humans_get_the_longer_walls():
    assert layout_for(pets=20, humans=5) == LONG_LANES
    assert layout_for(pets=10, humans=10) == SHORT_LANES


@pytest.mark.parametrize("layout", [SHORT_LANES, LONG_LANES], ids=["short", "long"])
def test_a_layout_leaves_the_board_in_one_piece(layout):
    ground = BOARD ^ drawn(layout)
    assert flood(ground & -ground, ground) == ground


def test_following_a_catch_finds_the_same_pens_as_starting_afresh():
    followed, afresh = Scaffold(drawn(SHORT_LANES)), Scaffold(drawn(SHORT_LANES))
    followed.fit(BOARD)
    pen = next(pen for pen in followed.pens if pen.cost == 7 and len(pen.doors) == 2)
    rest = BOARD & ~(pen.floor | pen.walls | sum(1 << door for door in pen.doors))
    followed.fit(rest)
    afresh.fit(rest)
    assert sorted(p.floor for p in followed.pens) == sorted(p.floor for p in afresh.pens)
