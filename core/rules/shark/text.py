"""Adult Shark's input."""

from collections.abc import Iterator
from itertools import permutations

from tickfold.core.fields import MOST, Code, Given, Int, OneOf
from tickfold.core.form import Form, Line, Once, Records, Rows
from tickfold.core.grid import Grid
from tickfold.core.messages import N_
from tickfold.core.rules.shark.world import NOBODY, Shark, World, new_world
from tickfold.core.steps import WAYS
from tickfold.core.text import worded
from tickfold.events.grid import Cell


def _start(given: Given) -> World:
    sea, lists = SEA(given), [wishes for (wishes,) in LISTS(given)]
    cells = sorted(sea.where(), key=sea.__getitem__)
    facings = enumerate(FACINGS(given), start=1)
    sharks = [Shark(number, cells[number - 1], facing) for number, (facing,) in facings]
    priorities = (tuple(lists[first : first + 4]) for first in range(0, len(lists), 4))
    return new_world(SIDE(given), LIFE(given), sharks, priorities)


def _given(start: World) -> Given:
    """The sharks are numbered afresh, so that the checker can leave some out."""
    numbers = {shark.cell: number for number, shark in enumerate(start.sharks, start=1)}
    return {
        LIFE: start.life,
        SEA: Grid.filled(start.board, NOBODY).update(numbers),
        FACINGS: [(shark.facing,) for shark in start.sharks],
        LISTS: [(wishes,) for s in start.sharks for wishes in start.priorities[s.number - 1]],
    }


def _boxed_in(sea: Grid[int]) -> Iterator[tuple[Cell, str]]:
    complaint = N_(
        "shark {value} at {cell} is boxed in by other sharks; "
        "expected open water beside every shark"
    )
    return ((cell, complaint) for cell in sea.where() if NOBODY not in sea.around(cell)[1])


SIDE = Int("N", N_("the side N"), 2, 20, accepts=300, flag="side")
COUNT = Int("M", N_("the number of sharks M"), 2, lambda given: SIDE(given) ** 2, flag="sharks")
LIFE = Int("k", N_("the scent's life k"), 1, 1000, accepts=MOST, flag="life")
_EACH_SHARK = Once(
    lambda given: range(1, COUNT(given) + 1),
    N_("shark {value}"),
    N_("the board ends without shark {value}; expected each of 1 to {count}"),
)
_NUMBER = Int("", N_("the number in column {col}"), NOBODY, COUNT)
SEA = Rows(N_("row {row} of the board"), SIDE, SIDE, _NUMBER, once=_EACH_SHARK, promise=_boxed_in)
_FACING = Code("", N_("the facing of shark {number}"), WAYS)
FACINGS = Records(N_("the sharks' facings"), COUNT, _FACING, per_line=COUNT)
_ORDERS = dict(zip(map(" ".join, permutations("1234")), permutations(WAYS), strict=True))
_WISHES = OneOf("", _ORDERS, N_("{what} are {value}; expected a permutation of 1 2 3 4"))
LISTS = Records(
    N_("the priorities of shark {shark} facing {facing}"),
    lambda given: 4 * COUNT(given),
    _WISHES,
    naming=lambda line: {"shark": (line + 3) // 4, "facing": worded(WAYS[(line - 1) % 4])},
)
INPUT = Form[World](Line(SIDE, COUNT, LIFE), SEA, FACINGS, LISTS, start=_start, given=_given)
