"""The catalogue of wrong rules for Population Migration, those seen in real programs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, permutations

from tickfold.core.messages import N_
from tickfold.core.rules.migration import MOST_DAYS, Opens, Rules, Union, World
from tickfold.core.steps import WAYS
from tickfold.events.grid import Cell, Direction
from tickfold.events.migration import Event
from tickfold.kit.mistakes import Mistake, MistakeIn, Unpredictable, around
from tickfold.reducers.fold import Fold

mistake = MistakeIn(World, Rules)
Unite = Callable[[World, Opens], Sequence[Union]]


@dataclass(frozen=True, slots=True)
class _Scan:
    """A learner's `unite`: a breadth-first search from each cell that is not yet visited."""

    ways: tuple[Direction, ...] = WAYS
    marks_first: bool = False
    loses_row: bool = False
    compares_with_start: bool = False

    def __call__(self, world: World, opens: Opens) -> list[Union]:
        visited, unions = set[Cell](), []
        for row in range(world.board.height):
            for col in range(world.board.width):
                if Cell(row, col) not in visited:
                    unions.append(self._search(world, opens, Cell(row, col), visited))
                    row = unions[-1][-1].row if self.loses_row else row
        return sorted(tuple(sorted(union)) for union in unions if len(union) > 1)

    def _search(self, world: World, opens: Opens, start: Cell, visited: set[Cell]) -> list[Cell]:
        visited.add(start)
        union = [start]
        for cell in union:
            here = world.people[start if self.compares_with_start else cell]
            for (_, other), there in zip(*world.people.around(cell, self.ways), strict=True):
                if other not in visited and opens(here, there):
                    union.append(other)
                    visited.add(other)
                elif self.marks_first:
                    visited.add(other)
        return union


def _in_any_order(name: str, deed: str, scan: _Scan) -> Iterator[Mistake]:
    """What these mistakes do depends on the order in which a program tries the four ways."""
    return (mistake(name, deed, unite=replace(scan, ways=ways)) for ways in permutations(WAYS))


def _pooled(unite: Unite, world: World, opens: Opens) -> list[Union]:
    everyone = tuple(sorted(chain(*unite(world, opens))))
    return [everyone] if everyone else []


def _counting_unions(reduce: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
    after = reduce(replace(world, days=world.time), events)
    return replace(after, days=world.days + len(after.unions))


def _unless_endless(world: World) -> str | None:
    """Only rounding down makes sure that a game ends."""
    if world.days > MOST_DAYS:
        raise Unpredictable
    return "settled" if world.settled else None


_ROUNDS = N_("rounds a union's average to the nearest whole number; it is rounded down")
_SIGNED = N_("takes the difference of two populations without its absolute value")
MISTAKES = (
    *_in_any_order(
        "visited-before-border-test",
        N_(
            "marks a neighbour as visited before testing the border, so it cannot join by another "
            "side"
        ),
        _Scan(marks_first=True),
    ),
    *_in_any_order(
        "scan-variable-clobbered",
        N_("reuses the scan's row variable inside the search, so that the scan skips cells"),
        _Scan(loses_row=True),
    ),
    mistake("unions-pooled", N_("averages all of a day's unions together"), unite=around(_pooled)),
    mistake(
        "compared-with-start-cell",
        N_(
            "compares a neighbour with the cell where the search began, not with the cell beside it"
        ),
        unite=_Scan(compares_with_start=True),
    ),
    mistake(
        "counts-unions",
        N_("counts unions; the answer counts days"),
        reduce=around(_counting_unions),
    ),
    mistake(
        "gap-equals-l",
        N_("opens no border at a difference of just L"),
        start=lambda w: replace(w, low=w.low + 1),
    ),
    mistake(
        "gap-equals-r",
        N_("opens no border at a difference of just R"),
        start=lambda w: replace(w, high=w.high - 1),
    ),
    mistake("counts-quiet-day", N_("counts the last, quiet day"), result=lambda w: str(w.days + 1)),
    *(
        mistake("rounded-average", _ROUNDS, average=average, ending=_unless_endless)
        for average in (lambda total, n: round(total / n), lambda total, n: int(total / n + 0.5))
    ),
    *(
        mistake("signed-difference", _SIGNED, border=border, unite=_Scan())
        for border in (
            lambda world: lambda here, there: world.low <= here - there <= world.high,
            lambda world: lambda here, there: world.low <= there - here <= world.high,
        )
    ),
    mistake(
        "right-and-down-only",
        N_("searches only rightwards and downwards, which splits a union that bends back"),
        unite=_Scan((Direction.RIGHT, Direction.DOWN)),
    ),
    mistake(
        "visited-not-reset",
        N_("never finds a union after day 1, as when the visited marks are not cleared"),
        unite=around(lambda unite, world, opens: [] if world.time else unite(world, opens)),
    ),
)
