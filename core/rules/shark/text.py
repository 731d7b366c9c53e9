"""Adult Shark's input."""

from tickfold.core.errors import InputError
from tickfold.core.game import Option
from tickfold.core.grid import Board, Grid
from tickfold.core.rules.shark.world import CONTEST_TICKS, NOBODY, Shark, World, new_world
from tickfold.core.steps import WAYS
from tickfold.core.text import Reader, lines_of, place
from tickfold.events.grid import Cell, Direction

LONGEST_SIDE = 300
LONGEST_LIFE = 1_000_000
SIDE = Option("side", 2, LONGEST_SIDE, "side of the board, N")
SHARKS = Option("sharks", 2, LONGEST_SIDE**2, "number of sharks, M")
LIFE = Option("life", 1, LONGEST_LIFE, "life of a scent, k")
MAX_TICKS = Option("max_ticks", 1, 1_000_000, "give up after this many ticks")

_CODES = {direction: code for code, direction in enumerate(WAYS, start=1)}


def parse(text: str, *, max_ticks: int = CONTEST_TICKS) -> World:
    MAX_TICKS.check(max_ticks)
    reader = Reader(text)
    side, count, life = reader.numbers(3, "the first line, N M k")
    reader.within(side, 2, LONGEST_SIDE, "the side N")
    reader.within(count, 2, side**2, "the number of sharks M")
    reader.within(life, 1, LONGEST_LIFE, "the scent's life k")
    cells = _read_board(reader, side, count)
    facings = [
        WAYS[reader.within(code, 1, 4, f"the facing of shark {number}") - 1]
        for number, code in enumerate(reader.numbers(count, "the sharks' facings"), start=1)
    ]
    numbers = range(1, count + 1)
    priorities = [tuple(_read_list(reader, number, way) for way in WAYS) for number in numbers]
    reader.finish()
    sharks = list(map(Shark, numbers, cells, facings))
    return new_world(side, life, sharks, priorities, max_ticks)


def _read_board(reader: Reader, side: int, count: int) -> list[Cell]:
    """The cells of sharks 1 to `count`."""
    cells: dict[int, Cell] = {}
    lines = []
    for row in range(side):
        numbers = reader.numbers(side, f"row {row + 1} of the board")
        lines.append(reader.line)
        for col, number in enumerate(numbers):
            if number != NOBODY:
                reader.within(number, 0, count, f"the number in column {col + 1}")
                if number in cells:
                    first = lines[cells[number].row]
                    reader.fail(f"shark {number} is repeated from line {first}; expected it once")
                cells[number] = Cell(row, col)
    taken = set(cells.values())
    for number in range(1, count + 1):
        if number not in cells:
            reader.fail(f"the board ends without shark {number}; expected each of 1 to {count}")
    for number, cell in sorted(cells.items()):
        if taken.issuperset(Board(side, side).neighbours(cell).values()):
            raise InputError(
                f"line {lines[cell.row]}: shark {number} at {place(cell)} is boxed in by other "
                "sharks; expected open water beside every shark"
            )
    return [cell for _, cell in sorted(cells.items())]


def _read_list(reader: Reader, number: int, facing: Direction) -> tuple[Direction, ...]:
    what = f"the priorities of shark {number} facing {facing}"
    codes = reader.numbers(4, what)
    if sorted(codes) != [1, 2, 3, 4]:
        reader.fail(f"{what} are {' '.join(map(str, codes))}; expected a permutation of 1 2 3 4")
    return tuple(WAYS[code - 1] for code in codes)


def unparse(world: World) -> str:
    """The sharks are numbered afresh, so that the checker can leave some out."""
    sharks, water = world.sharks, Grid.filled(world.board, NOBODY)
    return lines_of(
        [world.side, len(sharks), world.life],
        *water.update({shark.cell: n for n, shark in enumerate(sharks, start=1)}).rows(),
        [_CODES[shark.facing] for shark in sharks],
        *([_CODES[way] for way in ways] for s in sharks for ways in world.priorities[s.number - 1]),
    )
