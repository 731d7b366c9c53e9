from tests.hunter.boards import field_from, scaffold_from, with_yard
from tickfold.core.territory.bitboard import has, square_at
from tickfold.games.territory.bots.hunter.assignment import Auction
from tickfold.games.territory.bots.hunter.orders import Order, carry_out, crew_orders
from tickfold.games.territory.bots.hunter.tracking import Tracker


def auction(picture):
    field, scaffold = field_from(with_yard(picture)), scaffold_from(with_yard(picture))
    forecasts = Tracker().forecasts(field)
    return field, scaffold, list(Auction(field, scaffold, forecasts, list(field.humans), {}).jobs())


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
    assert all(len(job.pen.doors) == 1 for job in jobs)


def test_a_crew_finishes_the_wall_before_it_keeps_the_door():
    field, scaffold, [job] = auction("""
        c # . .
        . + . .
        . # . .
        . . 0 .
    """)
    [order] = crew_orders(field, job, scaffold.plan, scaffold.plan).values()
    assert (order.post, order.fence) == (square_at(1, 2), square_at(1, 1))


def test_of_two_fences_that_together_would_part_the_territory_only_one_goes_up():
    field = field_from("0 . . . . c\n1 . . . . .")
    orders = {human: Order(at, at + 1) for human, at in field.humans.items()}
    assert carry_out(field, orders, plan=0) == {0: "r"}
