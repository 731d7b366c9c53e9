from itertools import permutations
from random import Random

from tests.hunter.boards import field_from, forecasts_in, scaffold_from, with_yard
from tickfold.core.rules.territory.bitboard import has, square_at
from tickfold.games.territory.bots.hunter.assignment import Auction
from tickfold.games.territory.bots.hunter.orders import Order, carry_out, crew_orders, surround
from tickfold.games.territory.bots.hunter.staffing import staff


def auction(picture):
    field, scaffold = field_from(with_yard(picture)), scaffold_from(with_yard(picture))
    forecasts = forecasts_in(field)
    jobs = Auction(field, scaffold, forecasts, list(field.humans), {}, []).jobs()
    return field, scaffold, list(jobs)


def test_each_door_goes_to_the_human_on_its_side():
    field, _, [job] = auction("""
        . . . . . . . . .
        1 . # # # # # . 0
        . . . . c . . . .
        . . # # # # # . .
    """)
    assert job.crew == {1: 0, 0: 1}
    assert has(job.pen.safe, field.pets[0].square)


def test_jobs_share_no_human_and_no_pen():
    _, _, jobs = auction("""
        # c # # # # # c #
        # . # # # # # . #
        # . # # # # # . #
        . . . 0 . 1 . . .
    """)
    assert {job.pet: list(job.crew) for job in jobs} == {0: [0], 1: [1]}
    assert not jobs[0].pen.floor & jobs[1].pen.floor


def test_one_human_takes_no_pen_with_two_doors():
    _, _, jobs = auction("""
        . . . . . . . . .
        0 . # # # # # . .
        . . . . c . . . .
        . . # # # # # . .
    """)
    assert jobs == []


def test_a_crew_finishes_the_wall_before_it_keeps_the_door():
    field, scaffold, [job] = auction("""
        c # . .
        . + . .
        . # . .
        . . 0 .
    """)
    [order] = crew_orders(field, job, scaffold.plan, claimed=0).values()
    assert (order.post, order.fence) == (square_at(1, 2), square_at(1, 1))


def test_of_two_fences_that_together_would_part_the_territory_only_one_goes_up():
    field = field_from("0 . . . . c\n1 . . . . .")
    orders = {human: Order(at, at + 1) for human, at in field.humans.items()}
    assert carry_out(field, orders, plan=0) == {0: "r"}


def test_three_humans_take_a_ring_where_there_is_no_pen():
    _, _, [job] = auction("""
        . . . 0 . .
        c . . . . .
        . . 1 . . .
        2 . . . . .
    """)
    assert (len(job.pen.doors), sorted(job.crew)) == (3, [0, 1, 2])


def test_staffing_makes_the_longest_walk_as_short_as_any_way_does():
    dice = Random(0)
    for _ in range(200):
        walks = [[dice.randrange(9) for _ in range(5)] for _ in range(dice.randint(1, 5))]
        bids = staff([sorted((walk, human) for human, walk in enumerate(row)) for row in walks])
        ways = permutations(range(5), len(walks))
        assert max(bids)[0] == min(max(map(list.__getitem__, walks, way)) for way in ways)
        assert len({human for _, human in bids}) == len(walks)


def test_staffing_moves_a_human_over_to_make_room_if_it_can():
    assert staff([[(0, 0), (0, 1)], [(0, 0)]]) == [(0, 1), (0, 0)]
    assert staff([[(0, 0)], [(0, 0)]]) is None


def test_a_spare_human_takes_the_side_of_the_pet_that_nobody_has():
    field = field_from("." * 9 + "0c" + "." * 19)
    order = surround(field, 0, field.pets.values(), [Order(square_at(0, 5))])
    assert order.post == square_at(0, 16)
