"""Lets any bot speak the contest's protocol, by keeping its view up to date from the replies."""

from collections.abc import Iterable, Iterator
from typing import TextIO

from tickfold.core.errors import InputError, excerpt
from tickfold.core.moves import read_move
from tickfold.core.rules.territory.bitboard import CELLS, SQUARES, STEPS, Square
from tickfold.core.rules.territory.legality import TURNS, carry_out
from tickfold.events.grid import Cell
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.view import Bot, Pet, View


def speak(bot: Bot, heard: Iterable[str], out: TextIO) -> None:
    """Play a whole game with a judge."""
    judge = _Judge(heard)
    view = judge.first_view()
    for _ in range(TURNS):
        said = bot.act(view)
        print(said, file=out, flush=True)
        pets = judge.pets_after_turn(view)  # A judge answers only a legal line.
        line = read_move(said.split("\n")).line
        fences, humans = carry_out(str(line), view.fences, view.humans)
        view = View(view.turn + 1, fences, tuple(humans), pets)


class _Judge:
    """Reads what the judge says, never further ahead than it must."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._line = 1
        self._words = self._split(lines)

    def first_view(self) -> View:
        pets = tuple(self._pet() for _ in range(self._number("the number of pets")))
        humans = tuple(self._square() for _ in range(self._number("the number of humans")))
        return View(1, 0, humans, pets)

    def pets_after_turn(self, view: View) -> tuple[Pet, ...]:
        return tuple(self._moved(pet, view.turn) for pet in view.pets)

    def _moved(self, pet: Pet, turn: int) -> Pet:
        what = f"a pet's steps in turn {turn}, from a judge such as `tickfold tester`"
        steps = self._word(what)
        square = pet.square + sum(STEPS.get(step, 0) for step in steps)
        if steps.strip("UDLR.") or square not in CELLS:
            raise self._error(f"found {excerpt(steps)}", what)
        return Pet(pet.kind, square, steps)

    def _pet(self) -> Pet:
        square, kind = self._square(), self._number("a pet's kind")
        if not 1 <= kind <= len(Kind):
            raise self._error(f"the kind is {kind}", f"1 to {len(Kind)}")
        return Pet(Kind(kind), square, "")

    def _square(self) -> Square:
        cell = Cell(self._number("a row") - 1, self._number("a column") - 1)
        if cell not in SQUARES:
            raise self._error("the cell is off the board", "a row and a column from 1 to 30")
        return SQUARES[cell]

    def _number(self, what: str) -> int:
        word = self._word(what)
        if not word.isdecimal() or len(word) > 3:
            raise self._error(f"found {excerpt(word)}", what)
        return int(word)

    def _word(self, what: str) -> str:
        word = next(self._words, None)
        if word is None:
            raise self._error("the input ends", what)
        return word

    def _split(self, lines: Iterable[str]) -> Iterator[str]:
        for self._line, line in enumerate(lines, start=1):
            yield from line.lstrip("\ufeff").split()

    def _error(self, problem: str, expected: str) -> InputError:
        return InputError(f"line {self._line}: {problem}; expected {expected}")
