"""The empty board, with its rows and columns numbered. Cell (0, 0) is centred on (0, 0)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tickfold.core.frame import Frame
from tickfold.kit.looks import GROUND
from tickfold.kit.shapes import Glyph, Polygon, Shape, Text, box

_MOST_NUMBERS = 20
_STEPS = (1, 5, 10, 25, 50, 100)


class EmptyBoard(NamedTuple):
    glyph: Glyph
    height: int
    width: int
    margin: float
    """The room round the board, in cells, for its numbers and for what spills over its edge."""


def empty_board_of(frame: Frame) -> EmptyBoard:
    extent = max(frame.height, frame.width, 6)
    size = extent * 0.016 + 0.08
    shapes = (*_grid(frame, extent), *_numbers(frame, extent, size))
    margin = max(size * (1 + 0.5 * len(str(extent))), 0.5)
    return EmptyBoard(Glyph("board", GROUND, shapes), frame.height, frame.width, margin)


def _grid(frame: Frame, extent: int) -> Iterator[Shape]:
    right, bottom = frame.width - 0.5, frame.height - 0.5
    half = min(extent * 0.0008, 0.04)
    rim = extent * 0.002
    yield Polygon(box(-0.5 - rim, -0.5 - rim, right + rim, bottom + rim), "wall-top")
    yield Polygon(box(-0.5, -0.5, right, bottom), "board")
    for row in range(1, frame.height):
        yield Polygon(box(-0.5, row - 0.5 - half, right, row - 0.5 + half), "grid")
    for col in range(1, frame.width):
        yield Polygon(box(col - 0.5 - half, -0.5, col - 0.5 + half, bottom), "grid")


def _numbers(frame: Frame, extent: int, size: float) -> Iterator[Shape]:
    step = next((step for step in _STEPS if extent <= step * _MOST_NUMBERS), extent // 10)
    for index in range(extent):
        number = index + frame.origin
        if index and number % step:
            continue
        label = Text(str(number), 0, 0, size, "faint", bold=False, least=8)
        if index < frame.width:
            yield replace(label, x=index, y=-0.5 - size * 0.9)
        if index < frame.height:
            yield replace(label, x=-0.5 - size / 2, y=index, anchor=1)
