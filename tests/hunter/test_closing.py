from tests.hunter.boards import field_from, marked, with_yard
from tickfold.core.territory.bitboard import board_of, square_at
from tickfold.games.territory.bots.hunter.closing import find_catch, match
from tickfold.games.territory.bots.hunter.endgame import best_cordon
from tickfold.games.territory.bots.hunter.pens import necks
from tickfold.games.territory.bots.hunter.tracking import Tracker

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
    forecasts = Tracker().forecasts(field)
    return best_cordon(field, necks(field.territory), forecasts, list(field.humans))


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


def test_matching_moves_a_human_over_to_make_room():
    left, right = square_at(5, 4), square_at(5, 6)
    hands = {0: square_at(5, 5), 1: square_at(5, 3)}
    assert match(board_of([left, right]), hands) == {0: right, 1: left}
    assert match(board_of([left, right]), {0: hands[0]}) is None


def test_late_in_the_game_a_cordon_sends_a_human_to_each_way_out():
    orders = cordon_in(ROOM, turn=290).orders
    assert [orders[human].post for human in (0, 1)] == marked(ROOM, "ab")


def test_early_in_the_game_that_cordon_costs_too_much():
    assert cordon_in(ROOM, turn=20) is None


def test_there_is_no_cordon_that_the_humans_cannot_reach_in_time():
    assert cordon_in(ROOM.replace("0", "."), turn=300) is None
