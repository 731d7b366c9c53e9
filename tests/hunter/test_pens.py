from dataclasses import replace

import pytest

from tests.hunter.boards import drawn, field_from, marked, pen_with_doors, scaffold_from, with_yard
from tickfold.core.rules.territory.bitboard import (
    BOARD,
    CELLS,
    board_of,
    flood,
    has,
    rings,
    square_at,
    squares,
)
from tickfold.games.territory.bots.hunter.distances import FAR, distances, first_step
from tickfold.games.territory.bots.hunter.field import Field
from tickfold.games.territory.bots.hunter.lanes import LONG_WALL, SHORT_WALL, lanes, lanes_for
from tickfold.games.territory.bots.hunter.pens import Scaffold, necks
from tickfold.games.territory.bots.hunter.rings import ring_round, ring_sizes

LANE = with_yard("""
    . . . . . . . . .
    . . . . + . . . .
    . . . # . a . . .
    . . # . x . # . .
    . . . b . # . . .
    . . . . # . . . .
    . . . . . . . . .
""")


def open_field(top_row):
    return field_from("\n".join([top_row.replace(" ", "").ljust(30, "."), *["." * 30] * 29]))


def test_distances_agree_with_a_plain_flood_fill():
    floor, start = BOARD ^ lanes(SHORT_WALL), 1 << square_at(7, 8)
    away = distances(start, floor)
    steps = {at: n for n, ring in enumerate(rings(start, floor)) for at in squares(ring)}
    assert [away[at] for at in CELLS] == [steps.get(at, FAR) for at in CELLS]


def test_a_sealed_square_and_the_end_of_a_very_long_walk_are_both_far():
    rows = ["." * 30, "#" * 29 + ".", "." * 30, "." + "#" * 29] * 7 + ["#" * 30, "." * 30]
    away = distances(1 << square_at(0, 0), drawn("\n".join(rows), "."))
    assert away[square_at(2, 0)] == 60
    assert away[square_at(26, 0)] == away[square_at(29, 0)] == FAR


def test_of_equal_ways_the_first_step_leans_toward_what_is_watched():
    for watched, step in ((0, 9), (0, 1)), ((9, 0), (1, 0)):
        taken = first_step(square_at(0, 0), square_at(3, 3), BOARD, square_at(*watched))
        assert taken == square_at(*step)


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


def test_a_pen_that_would_part_the_ground_is_known_for_it():
    picture = """
        . . # # # # # . .
        . . a . . . b . .
        . . # # # # # . .
    """
    scaffold = scaffold_from(picture)
    pen = pen_with_doors(scaffold, marked(picture, "ab"))
    assert scaffold.parts(pen, scaffold.ground)
    scaffold = scaffold_from(with_yard(picture))
    assert not scaffold.parts(pen_with_doors(scaffold, marked(picture, "ab")), scaffold.ground)


def test_a_planned_fence_that_would_part_the_ground_is_dropped():
    scaffold = scaffold_from(". . + . .\n. . + . .")
    assert scaffold.plan.bit_count() == 1


def test_busy_humans_get_the_longer_walls():
    assert lanes_for(open_field("c c c c 0")) == lanes(LONG_WALL)
    assert lanes_for(open_field("c c 1 2 0")) == lanes(SHORT_WALL)


@pytest.mark.parametrize("row", ["p . d t 0 1 2", ". p t d 0 1 2"])
def test_the_smallest_pens_suit_the_colour_of_most_pigs_dogs_and_cats(row):
    field = open_field(row)
    scaffold = Scaffold(lanes_for(field))
    scaffold.fit(BOARD)
    middles = [pen.centre % 2 for pen in scaffold.pens if (pen.cost, len(pen.doors)) == (7, 2)]
    assert middles.count(field.pets[0].square % 2) > 0.8 * len(middles)


def test_a_game_that_is_taken_over_keeps_its_lanes():
    field, begun = open_field("c 0"), lanes(LONG_WALL, mirrored=True)
    view = replace(field.view, fences=board_of(list(squares(begun))[20:60]))
    assert lanes_for(Field(view, view.floor, field.tuning)) == begun


@pytest.mark.parametrize(("at", "floor", "doors"), [((9, 9), 5, 8), ((0, 9), 4, 5), ((0, 0), 3, 3)])
def test_a_ring_is_smaller_at_an_edge(at, floor, doors):
    centre = square_at(*at)
    ring = ring_round(centre, BOARD)
    assert (ring.cost, len(ring.doors), ring.safe_squares) == (floor + doors, doors, (centre,))
    assert [sizes[centre] for sizes in ring_sizes(BOARD)] == [floor, doors]


@pytest.mark.parametrize("wall", [SHORT_WALL, LONG_WALL])
def test_the_lanes_leave_the_board_in_one_piece(wall):
    ground = BOARD ^ lanes(wall)
    assert flood(ground & -ground, ground) == ground


def test_following_a_catch_finds_the_same_pens_as_starting_afresh():
    followed, afresh = Scaffold(lanes(SHORT_WALL)), Scaffold(lanes(SHORT_WALL))
    followed.fit(BOARD)
    pen = next(pen for pen in followed.pens if pen.cost == 7 and len(pen.doors) == 2)
    rest = BOARD & ~(pen.floor | pen.walls | sum(1 << door for door in pen.doors))
    followed.fit(rest)
    afresh.fit(rest)
    assert sorted(p.floor for p in followed.pens) == sorted(p.floor for p in afresh.pens)
