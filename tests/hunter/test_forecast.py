from collections import Counter

import pytest

from tests.hunter.boards import (
    field_from,
    forecasts_in,
    marked,
    pen_with_doors,
    scaffold_from,
    with_yard,
)
from tickfold.core.rules.territory.bitboard import spread, square_at, squares
from tickfold.games.territory.bots.hunter.clouds import SURE, wander
from tickfold.games.territory.bots.hunter.forecast import Dog, Wanderer
from tickfold.games.territory.bots.hunter.tracking import approached
from tickfold.games.territory.bots.hunter.trails import trail


def tube(row):
    """A straight pen from `a` to `b`, and a long way round it."""
    picture = with_yard(f"{row}\n. # # # # # # # # # # # # # .")
    return field_from(picture), pen_with_doors(scaffold_from(picture), marked(picture, "ab"))


def wandering_chance(row, turns):
    field, pen = tube(row)
    return Wanderer(field, field.pets[0]).chance(pen, turns)


def test_a_cow_in_a_pen_is_likelier_to_be_there_soon_than_later():
    row = "0 . . a . c . b . . . . . . ."
    assert wandering_chance(row, 1) > wandering_chance(row, 20) > 0


def test_a_rabbit_reaches_a_distant_pen_sooner_than_a_cow():
    row = "0 . . a . . . b . . . {} . . ."
    assert wandering_chance(row.format("r"), 4) > wandering_chance(row.format("c"), 4)


def test_a_pig_never_stops_on_the_other_colour():
    assert wandering_chance("0 . . a . . . b p . . . . . .", 5) == 0
    assert wandering_chance("0 . . a . . . b . p . . . . .", 5) > 0


def test_a_trail_splits_between_equal_ways():
    field = field_from("t . 0\n. . .")
    chances = trail(field.away(square_at(0, 0)), [square_at(1, 1)]).chances
    assert [chances[square_at(*at)] for at in [(0, 1), (1, 0), (1, 1), (0, 2)]] == [0.5, 0.5, 1, 0]


def test_a_first_step_shows_which_squares_a_pet_may_be_heading_for():
    picture = "0 . . t x x"
    field = field_from(picture, steps="RR")
    assert list(squares(approached(field.pets[0], field.territory))) == marked(picture, "x")


@pytest.mark.parametrize(("steps", "chased"), [("RR", 1), ("LL", 0)])
def test_a_dog_is_expected_at_the_human_it_stepped_toward(steps, chased):
    field = field_from("0 . . . d . . . 1", steps=steps)
    forecast = forecasts_in(field)[0]
    assert forecast.trail[field.humans[chased]] == 1
    assert forecast.trail[field.humans[1 - chased]] == 0


def test_a_dog_is_lured_only_by_its_human_at_the_far_door():
    field, pen = tube(". d 0 a . . . b 1 . . . . . .")
    assert Dog(field, field.pets[0], [1]).chance(pen, 0, crew=[0, 1]) > 0.3
    assert Dog(field, field.pets[0], [0]).chance(pen, 0, crew=[0, 1]) == 0


def test_a_cloud_follows_the_random_walk_round_fences():
    field = field_from("0 . # .\n. c . .\n# . . #\n. . # .")
    chances, exact = {field.pets[0].square: 1.0}, []
    for _ in range(4):
        before, chances = chances, Counter()
        for at, chance in before.items():
            ways = list(squares(spread(1 << at) & field.territory))
            chances.update(dict.fromkeys(ways, chance / len(ways)))
        exact.append(chances)
    last = wander(field.pets[0].square, 1, 4, field.territory)[-1]
    for at in squares(field.territory):
        assert last[at] / SURE == pytest.approx(exact[-1][at] + exact[-2][at], abs=0.05)
