"""Positions drawn as text. Whatever the picture leaves out of the board is fenced.

`#` is a fence, `+` a planned fence, a digit a human, and `c p r d t` a cow, pig, rabbit, dog, cat.
"""

from tickfold.core.rules.territory.bitboard import BOARD, board_of, square_at, squares
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.field import Field, hunting_ground
from tickfold.games.territory.bots.hunter.pens import Scaffold
from tickfold.games.territory.bots.hunter.tracking import Tracker
from tickfold.games.territory.bots.hunter.tuning import Tuning
from tickfold.games.territory.bots.view import Pet, View

KINDS = dict(zip("cprdt", Kind, strict=True))


def drawn(picture, mark):
    rows = [line.replace(" ", "") for line in picture.strip().splitlines()]
    return board_of(
        square_at(row, col)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol == mark
    )


def marked(picture, marks):
    return [square for mark in marks for square in squares(drawn(picture, mark))]


def view_from(picture, turn=100, steps=""):
    floor = sum(drawn(picture, mark) for mark in set(picture) - set("# \n"))
    pets = [Pet(kind, at, steps) for mark, kind in KINDS.items() for at in marked(picture, mark)]
    return View(turn, BOARD ^ floor, tuple(marked(picture, "0123456789")), tuple(pets))


def field_from(picture, turn=100, steps=""):
    view = view_from(picture, turn, steps)
    return Field(view, hunting_ground(view), Tuning())


def forecasts_in(field):
    tracker = Tracker()
    tracker.survey(field)
    tracker.follow(field)
    return {pet: tracker.forecast(field, pet) for pet in tracker.watched}


def scaffold_from(picture):
    scaffold = Scaffold(drawn(picture, "+"))
    scaffold.fit(view_from(picture).floor)
    return scaffold


def pen_with_doors(scaffold, doors):
    return min((pen for pen in scaffold.pens if list(pen.doors) == doors), key=lambda p: p.cost)


def with_yard(picture):
    """The picture above ten open rows, so that its pens are a small part of the territory."""
    return picture.rstrip() + "\n" + ("." * 30 + "\n") * 10
