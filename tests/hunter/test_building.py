from tests.hunter.boards import field_from, marked
from tickfold.bots.hunter.building import building_orders, hot_fences
from tickfold.bots.hunter.layouts import drawn


def test_only_the_fences_near_a_pet_are_hot():
    picture = "c . + . 0" + " ." * 23 + " + .\n" + "." * 30
    near, _far = marked(picture, "+")
    assert hot_fences(field_from(picture), drawn(picture, "+")) == [near]


def test_a_builder_goes_where_one_post_serves_two_fences():
    picture = """
        . . . + . .
        . . + x 0 .
        . . . . . .
        . . . c . .
    """
    orders = building_orders(field_from(picture, turn=240), drawn(picture, "+"), [0])
    assert [orders[0].post] == marked(picture, "x")


def test_two_builders_never_claim_the_same_fence():
    picture = """
        0 + 1
        . . .
        . c .
    """
    orders = building_orders(field_from(picture, turn=240), drawn(picture, "+"), [0, 1])
    assert [order.fence for order in orders.values()] == marked(picture, "+")


def test_with_time_to_spare_nothing_is_built_ahead_of_need():
    picture = "0 + 1\n. . .\n. c ."
    assert building_orders(field_from(picture, turn=1), drawn(picture, "+"), [0, 1]) == {}
