from tests.hunter.boards import field_from, forecasts_in, marked, with_yard
from tickfold.core.rules.territory.bitboard import STEPS, square_at
from tickfold.games.territory.bots.hunter.closing import find_catch
from tickfold.games.territory.bots.hunter.cordons import best_cordon

ROOM = """
    c . . . . . # . .
    . . . . . . # . .
    . . . . . . a . .
    . . . . . . # 0 .
    . . . . . . # . .
    # # # # # b # . .
    . . . . . . 1 . .
"""


def catch_in(picture, turn=100):
    field = field_from(with_yard(picture), turn)
    return find_catch(field, field.humans)


def cordon_in(picture, turn):
    field = field_from(with_yard(picture), turn)
    forecasts = forecasts_in(field)
    return best_cordon(field, forecasts, list(field.humans))


def test_two_humans_shut_both_doors_at_once():
    picture = ". 0 a . c . b 1 .\n. # # # # # # # ."
    assert catch_in(picture).doors == dict(enumerate(marked(picture, "ab")))


def test_no_door_shuts_beside_a_pet():
    assert catch_in(". 0 . c . . . 1 .\n. # # # # # # # .") is None


def test_no_human_is_shut_in_with_the_pet():
    assert catch_in("c 1 . . 0 .\n# # # # # .") is None


def test_a_large_room_is_given_up_only_when_time_runs_out():
    picture = ROOM.replace("a . .", "a 2 .").replace(". 1", "1 .")
    assert catch_in(picture, turn=20) is None
    assert catch_in(picture, turn=298).pets == [0]


def test_a_human_beside_the_pet_is_given_up_only_when_time_runs_out():
    picture = "c 0 . . 1 2 3 4 5 6 7 8 9\n# # # # . . . . . . . . ."
    assert catch_in(picture, turn=20) is None
    assert catch_in(picture, turn=300).doors == {1: square_at(0, 3)}


def test_late_in_the_game_a_cordon_cuts_a_corner_off_the_room():
    cordon = cordon_in(ROOM, turn=290)
    assert (cordon.pets, sorted(cordon.orders)) == ([0], [0, 1])
    assert cordon.cost < 30
    assert all(fence - post in STEPS.values() for post, fence, _ in cordon.orders.values())


def test_with_little_time_a_cordon_uses_the_rooms_own_ways_out():
    orders = cordon_in(ROOM, turn=299).orders
    assert [orders[human].fence for human in (0, 1)] == marked(ROOM, "ab")


def test_early_in_the_game_that_cordon_costs_too_much():
    assert cordon_in(ROOM, turn=20) is None


def test_there_is_no_cordon_that_the_humans_cannot_reach_in_time():
    assert cordon_in(ROOM.replace("0", "."), turn=300) is None
