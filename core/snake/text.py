"""Snake's input."""

from tickfold.core.errors import count_of, excerpt
from tickfold.core.game import Option
from tickfold.core.snake.world import BODY, CONTEST_TICKS, FREE, OBSTACLE, World, new_world, result
from tickfold.core.text import Reader
from tickfold.events.grid import Cell
from tickfold.events.snake import Turn

LONGEST_SIDE = 1000
MAX_TICKS = Option("max_ticks", 1, 1_000_000, "stop after this many steps")

_TURNS = {"L": Turn.LEFT, "R": Turn.RIGHT}
_LETTERS = {turn: letter for letter, turn in _TURNS.items()}


def parse(text: str, *, max_ticks: int = CONTEST_TICKS) -> World:
    MAX_TICKS.check(max_ticks)
    reader = Reader(text)
    height, width, row, col, count = reader.numbers(5, "the first line, H W sy sx N")
    reader.within(height, 1, LONGEST_SIDE, "the height H")
    reader.within(width, 1, LONGEST_SIDE, "the width W")
    reader.within(row, 0, height - 1, "the start row sy")
    reader.within(col, 0, width - 1, "the start column sx")
    reader.within(count, 0, MAX_TICKS.high, "the number of turns N")
    start = Cell(row, col)
    rows = [_read_row(reader, index, width, start) for index in range(height)]
    turns = _read_turns(reader, count)
    reader.finish()
    return new_world(rows, start, turns, max_ticks)


def _read_row(reader: Reader, index: int, width: int, start: Cell) -> str:
    what = f"row {index} of the map"
    (row,) = reader.words(1, what)
    if strange := row.strip(FREE + OBSTACLE):
        reader.fail(f"{what} has {excerpt(strange[0])}; expected only '.' and '#'")
    if len(row) != width:
        reader.fail(f"{what} has {count_of(len(row), 'character')}; expected W = {width}")
    if index == start.row and row[start.col] != FREE:
        reader.fail(f"the start, column {start.col} of {what}, is an obstacle; expected '.'")
    return row


def _read_turns(reader: Reader, count: int) -> dict[int, Turn]:
    turns, latest = {}, -1
    for number in range(1, count + 1):
        what = f"turn {number} of {count}, as a time and L or R"
        word, letter = reader.words(2, what)
        time = reader.within(reader.number(word, what), 0, MAX_TICKS.high, "the turn's time")
        if time <= latest:
            reader.fail(f"time {time} follows time {latest}; expected the times to increase")
        if letter.upper() not in _TURNS:
            reader.fail(f"the turn is {excerpt(letter)}; expected L or R")
        turns[time], latest = _TURNS[letter.upper()], time
    return turns


def unparse(world: World) -> str:
    row, col = world.body[0]
    lines = [
        f"{world.height} {world.width} {row} {col} {len(world.turns)}",
        result(world).replace(BODY, FREE),
        *(f"{time} {_LETTERS[turn]}" for time, turn in sorted(world.turns.items())),
    ]
    return "".join(f"{line}\n" for line in lines)
