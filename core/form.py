"""A puzzle's input, declared once. It is read and written here; the kit finds the rest in it.

A `Form` is a list of sections: a `Line` of fields, `Records`, and the `Rows` or `Map` of a board.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, Generic, NamedTuple

from tickfold.core.fields import Bound, Field, FormReader, Given, Int, Item, T, value_of
from tickfold.core.game import W
from tickfold.core.grid import Grid
from tickfold.core.messages import N_, ngettext
from tickfold.core.text import lines_of
from tickfold.events.grid import Cell

Record = tuple[Any, ...]


class Line:
    """Fields on one line. A later line with several says `what` it is."""

    def __init__(self, *fields: Field[Any], what: str = "") -> None:
        self.fields, self._what = fields, what

    def read(self, reader: FormReader) -> None:
        first, symbols = self.fields[0], " ".join(field.symbol for field in self.fields)
        what = self._what or N_("the first line, {symbols}")
        if reader.given and not self._what and isinstance(first, Int):
            what = first.name
        line = reader.record(sum(f.length for f in self.fields), what, {"symbols": symbols})
        # A short line borrows from the next, and is not to be taken for one with a wrong number.
        numeric = all(field.numeric for field in self.fields)
        words = iter(list(map(reader.plain_number, line)) if numeric else line)
        for field in self.fields:
            reader.given[field] = field.read(reader, words)

    def write(self, given: Given, origin: int) -> Iterable[Iterable[object]]:
        return [[field.write(field(given), origin) for field in self.fields]]


class Records(Item[Sequence[Record]]):
    """So many records of the same fields. `what` names a line, by its `{number}` of `{count}`.

    `naming` may give other fields for that, from the number. A `promise` gives the complaint
    about a record that breaks it.
    """

    def __init__(
        self,
        what: str,
        count: Bound,
        *fields: Field[Any],
        per_line: Bound = 1,
        naming: Callable[[int], dict[str, object]] | None = None,
        promise: Callable[[Record, Given], str | None] | None = None,
    ) -> None:
        self._what, self.count, self.fields = what, count, fields
        self._per_line, self._naming, self.promise = per_line, naming, promise

    def read(self, reader: FormReader) -> None:
        count, per_line = value_of(self.count, reader.given), value_of(self._per_line, reader.given)
        length, records = per_line * sum(field.length for field in self.fields), list[Record]()
        lines = {n: dict[Any, int]() for n, field in enumerate(self.fields) if field.distinct}
        rising = [n for n, field in enumerate(self.fields) if field.rising]
        for index in range(count):
            if index % per_line == 0:
                line = index // per_line + 1
                where = self._naming(line) if self._naming else {"number": line, "count": count}
                words = iter(reader.record(length, self._what, where))
            where["number"], values = index + 1, []
            for field in self.fields:  # A comprehension would cost a call for each record.
                values.append(field.read(reader, words))
            for n in rising:
                if index and values[n] <= (previous := records[-1][n]):
                    reader.refuse(self.fields[n].rising, value=values[n], previous=previous)
            for n in lines:
                if (value := values[n]) in lines[n]:
                    reader.refuse_repeat(self.fields[n].distinct, value, lines[n][value])
                lines[n][value] = reader.line
            records.append(record := tuple(values))
            if self.promise and (complaint := self.promise(record, reader.given)):
                reader.refuse(complaint)
        reader.given[self] = records

    def write(self, given: Given, origin: int) -> Iterable[Iterable[object]]:
        columns = zip(self.fields, zip(*self(given), strict=True), strict=False)
        written = (map(field.write, column, repeat(origin)) for field, column in columns)
        words = list(chain.from_iterable(zip(*written, strict=True)))
        length = len(self.fields) * value_of(self._per_line, given) or 1
        return (words[first : first + length] for first in range(0, len(words), length))


class Fixed(NamedTuple):
    """A board's promise that some cells hold a value and, with `only`, that no others do."""

    cells: Callable[[Grid[Any], Given], Iterable[Cell]]
    value: object
    complaint: str
    only: bool = False


class Once(NamedTuple):
    """A board's promise that each `{value}` of these stands on just one cell."""

    values: Callable[[Given], Collection[object]]
    name: str
    missing: str


class Rows(Item[Grid[T]]):
    """A board, with a word for each cell. `what` names a `{row}`.

    A `promise` gives each cell that breaks it, with the complaint.
    """

    def __init__(
        self,
        what: str,
        height: Bound,
        width: Bound,
        cell: Field[T],
        *fixed: Fixed,
        once: Once | None = None,
        promise: Callable[[Grid[T]], Iterable[tuple[Cell, str]]] = lambda grid: (),
    ) -> None:
        self._what, self.sides, self.cell = what, (height, width), cell
        self.fixed, self.once, self._promise = fixed, once, promise

    def special(self, given: Given) -> set[object]:
        """The values that stand only where a promise has them."""
        once = self.once.values(given) if self.once else ()
        return {*once, *(fixed.value for fixed in self.fixed if fixed.only)}

    def read(self, reader: FormReader) -> None:
        height, width = (value_of(side, reader.given) for side in self.sides)
        known: dict[str, Any] = {str(value): value for value in self.special(reader.given)}
        rows, lines = [], []
        for row in range(height):
            rows.append(self._read_row(reader, row, width, known))
            lines.append(reader.line)
        reader.given[self] = grid = Grid.of(rows)
        if self.once:
            _check_once(self.once, reader, grid, lines)
        for cell, complaint in self._breaches(grid, reader.given):
            reader.move_to(cell)
            reader.refuse(complaint, lines[cell.row], value=grid[cell])

    def _read_row(
        self, reader: FormReader, row: int, width: int, known: dict[str, T]
    ) -> Sequence[T]:
        """A board has few different words, so each is read only when it is not yet `known`."""
        words = reader.record(width, self._what, {"row": row + reader.origin})
        for col, word in enumerate(words):
            if word not in known:
                reader.move_to(Cell(row, col))
                same = reader.plain_number(word) if self.cell.numeric else word
                known[word] = known[same] if same in known else self.cell.read(reader, iter([same]))
        return [known[word] for word in words]

    def _breaches(self, grid: Grid[T], given: Given) -> Iterator[tuple[Cell, str]]:
        for where, value, complaint, only in self.fixed:
            cells = set(where(grid, given))
            strays = [cell for cell in grid.cells_of(value) if cell not in cells] if only else []
            lacking = sorted(cell for cell in cells if grid[cell] != value)
            yield from ((cell, complaint) for cell in strays + lacking)
        yield from self._promise(grid)

    def write(self, given: Given, origin: int) -> Iterable[Iterable[object]]:
        return self(given).rows()


def _check_once(once: Once, reader: FormReader, grid: Grid[Any], lines: list[int]) -> None:
    values, found = once.values(reader.given), dict[object, int]()
    for cell in grid.where(set(values).__contains__):
        if (value := grid[cell]) in found:
            reader.refuse_repeat(once.name, value, found[value], lines[cell.row])
        found[value] = lines[cell.row]
    for value in values:
        if value not in found:
            reader.refuse(once.missing, value=value, count=len(values))


class Map(Rows[str]):
    """A board with a word for each row, and a character for each cell."""

    def _read_row(self, reader: FormReader, row: int, width: int, known: dict[str, str]) -> str:
        (word,) = reader.record(1, self._what, {"row": row + reader.origin})
        while new := word.translate(dict.fromkeys(map(ord, known)))[:1]:
            known[new] = self.cell.read(reader, iter(new))
        if len(word) != width:
            side = self.sides[1]
            problem = ngettext(
                "{what} has {count} character; expected {width}",
                "{what} has {count} characters; expected {width}",
                len(word),
                what=reader.where["what"],
                width=f"{side.symbol} = {width}" if isinstance(side, Int) else width,
            )
            reader.fail(problem)
        return word.upper()

    def write(self, given: Given, origin: int) -> Iterable[Iterable[object]]:
        return [[self(given).text()]]


class Form(Generic[W]):
    """`start` makes the world at time 0 of what an input gives, and `given` undoes that.

    It may leave out a field that only counts rows, columns or records. The statement counts rows
    and columns from `origin`.
    """

    def __init__(
        self,
        *sections: Line | Records | Rows[Any],
        start: Callable[[Given], W],
        given: Callable[[W], Given],
        origin: int = 1,
    ) -> None:
        self.sections, self.start, self._given, self.origin = sections, start, given, origin
        self.fields = [
            field for line in sections if isinstance(line, Line) for field in line.fields
        ]
        self.records = [section for section in sections if isinstance(section, Records)]
        self.boards = [section for section in sections if isinstance(section, Rows)]

    def parse(self, text: str) -> W:
        reader = FormReader(text, self.origin)
        for section in self.sections:
            section.read(reader)
        reader.finish()
        return self.start(reader.given)

    def unparse(self, start: W) -> str:
        return self.write(self.given(start))

    def given(self, start: W) -> Given:
        return self.counted(self._given(start))

    def counted(self, given: Given) -> Given:
        """With the numbers of rows, columns and records made right."""
        counts = [(records.count, len(records(given))) for records in self.records]
        for rows in self.boards:
            board = rows(given).board
            counts += zip(rows.sides, (board.height, board.width), strict=True)
        return given | {field: count for field, count in counts if isinstance(field, Int)}

    def write(self, given: Given) -> str:
        return lines_of(*(line for s in self.sections for line in s.write(given, self.origin)))
