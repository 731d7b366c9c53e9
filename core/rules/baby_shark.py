"""Baby Shark (Baekjoon 16236): measure, choose, swim, eat, grow."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from tickfold.core.grid import Board, Grid
from tickfold.core.routes import Route, shortest_routes
from tickfold.core.text import Reader, lines_of
from tickfold.events.baby_shark import Event, FishEaten, SharkGrew, SharkSwam
from tickfold.events.grid import Cell, Direction

LONGEST_SIDE = 200
WATER, LARGEST_FISH, SHARK = 0, 6, 9
READING_ORDER = Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN


@dataclass(frozen=True, slots=True)
class World:
    """A tick is a meal. `clock` counts the seconds swum."""

    time: int
    fish: Grid[int]
    """Their sizes."""
    shark: Cell
    size: int = 2
    meals: int = 0
    """Since the shark last grew."""
    eaten: int = 0
    clock: int = 0
    wake: Route = ()
    """The cells that the shark left on its last swim."""

    @property
    def board(self) -> Board:
        return self.fish.board


def onward(world: World, cell: Cell, ways: tuple[Direction, ...] = READING_ORDER) -> list[Cell]:
    """Only a larger fish is in the shark's way."""
    exits, sizes = world.fish.around(cell, ways)
    return [to for (_, to), size in zip(exits, sizes, strict=True) if size <= world.size]


def edible(world: World, cell: Cell) -> bool:
    return WATER < world.fish[cell] < world.size


def choose(world: World, routes: Iterator[list[Route]]) -> Route:
    """To the nearest fish; of those, the topmost; of those, the leftmost."""
    return min(next(routes, []), key=lambda route: route[-1], default=())


def grows(world: World, meal: FishEaten) -> bool:
    return world.meals + 1 == world.size


@dataclass(frozen=True, slots=True)
class Rules:
    onward: Callable[[World, Cell], list[Cell]] = onward
    edible: Callable[[World, Cell], bool] = edible
    choose: Callable[[World, Iterator[list[Route]]], Route] = choose
    grows: Callable[[World, FishEaten], bool] = grows

    def measure(self, world: World) -> Iterator[list[Route]]:
        """The routes to edible fish, by length."""
        onward, edible = partial(self.onward, world), partial(self.edible, world)
        return shortest_routes(world.shark, onward, edible)

    def __call__(self, world: World) -> list[Event]:
        if not (route := self.choose(world, self.measure(world))):
            return []
        meal = FishEaten(world.fish[route[-1]], route[-1])
        growth = [SharkGrew(world.size + 1)] if self.grows(world, meal) else []
        return [SharkSwam(route), meal, *growth]


RULES = Rules()


def ending(world: World) -> str | None:
    return None if any(RULES.measure(world)) else "no-food"


def parse(text: str) -> World:
    reader = Reader(text)
    (side,) = reader.bounded("the first line, N", (2, LONGEST_SIDE, "the side N"))
    rows = []
    for number in range(1, side + 1):
        rows.append(reader.numbers(side, f"row {number} of the board"))
        for col, value in enumerate(rows[-1], start=1):
            if value == SHARK:
                reader.once(f"the shark, {SHARK},")
            elif not WATER <= value <= LARGEST_FISH:
                reader.fail(f"column {col} has {value}; expected 0 to 6, or 9 for the shark")
    grid = Grid.of(rows)
    if not (sharks := grid.where(lambda value: value == SHARK)):
        reader.fail("the board ends without a shark; expected one 9")
    reader.finish()
    return World(0, grid.set(sharks[0], WATER), sharks[0])


def unparse(world: World) -> str:
    return lines_of([world.board.height], *world.fish.set(world.shark, SHARK).rows())
