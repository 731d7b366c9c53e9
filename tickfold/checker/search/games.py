"""A game as a problem: its bundled, generated and the user's own cases, and their answers."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from tickfold.checker.search.answers import Kept, digest, kept_answers
from tickfold.checker.search.problem import Origin, Problem, SingleCase, in_files, tidy
from tickfold.checker.search.variations import variations
from tickfold.core.errors import ExtraDataError, InputError, LimitError
from tickfold.core.game import AnyGame
from tickfold.core.messages import N_, gettext
from tickfold.core.randomness import Dice, Roller
from tickfold.core.text import decode, split_lines
from tickfold.games.inputs import read_input_file
from tickfold.kit.subject import Subject
from tickfold.replay.limits import ANSWER, INPUT
from tickfold.replay.run import Tick, last_of, run, worlds_after

_SMALL_INPUTS, _SMALL_IN_SEARCH = 600, 70
_ATTEMPTS, _SPREADS = 1500, (2, 3, 1, 5, 4, 8, 16)
_SEEDS_WITH_SUITE, _SEEDS_WITHOUT = 30, 130
_ONE_SEED_IN, _FIRST_UNSEEN_SEED = 15, 1_000_000
_VAST_WORK = 50_000_000
_GENERATED, _HEAVIEST = Origin("generated"), Origin("edge case", "heaviest")


@dataclass(eq=False)
class GameCase(SingleCase):
    pool: "CasePool" = field(repr=False)
    start: Any = field(repr=False)
    origin: Origin = _GENERATED

    @property
    def game(self) -> AnyGame:
        return self.pool.game

    @cached_property
    def final(self) -> Any:
        return last_of(self.start, worlds_after(self.game, self.start))

    @cached_property
    def kept(self) -> Kept | None:
        return self.pool.kept.get(digest(self.bare_text))

    @property
    def length(self) -> int:
        """The number of ticks in the right game."""
        return self.kept.length if self.kept else int(self.final.time)

    def ticks(self) -> list[Tick[Any, Any]]:
        """The right game. It begins with the start, as a tick without events."""
        return [Tick((), self.start), *run(self.game, self.start)]

    @cached_property
    def bare_text(self) -> str:
        return self.game.unparse(self.start)

    @cached_property
    def answer(self) -> str:
        return self.kept.answer if self.kept else tidy(self.game.result(self.final))

    @cached_property
    def size(self) -> tuple[int, ...]:
        if not (measure := self.pool.subject.size):
            return (len(self.text),)
        return tuple(self.kept.size) if self.kept else measure(self.start)

    @cached_property
    def work(self) -> int:
        """Most programs go over all their state in every tick."""
        return len(self.text) * (self.length + 1)

    @property
    def vast(self) -> bool:
        """Too long a game on too large a board to keep all its `ticks`, or to compare each."""
        return self.work > _VAST_WORK

    @cached_property
    def patience(self) -> float | None:
        return self.pool.subject.patience if self.origin == _HEAVIEST else None

    @property
    def may_be_a_worst_case(self) -> bool:
        return self.pool.subject.outgrows_its_input and self.origin == _HEAVIEST


class _EdgeCase(GameCase):
    """One whose answer is kept is parsed only if it has to be played after all."""

    def __init__(self, pool: "CasePool", name: str, text: str) -> None:
        self.pool, self.origin, self._given = pool, Origin("edge case", name), text
        if digest(text) in pool.kept:
            self.bare_text = text

    @cached_property
    def start(self) -> Any:
        return self.game.parse(self._given)


class CasePool:
    """A game's cases, all within the contest's limits. In an `exam`, each is a file of one case."""

    most_small = 300
    """How many small inputs a right program is tried on."""

    def __init__(self, game: AnyGame, exam: bool = False) -> None:
        self.game, self.name, self.exam = game, game.name, exam
        self.subject: Subject[Any] = game.subject() if game.subject else Subject()
        self.count, self.label = ("1\n", "#1 ") if exam else ("", "")
        self.kept = kept_answers(game)

    def problem(self, own_cases: Iterable[GameCase] = ()) -> Problem[GameCase]:
        shrinkers = [partial(self._shrunk, shrinker) for shrinker in self.subject.shrinkers]
        cases = [*own_cases, *self.for_search]
        further = partial(self._small, self.most_small)
        return Problem(cases, shrinkers, lambda: self.small, self._unseen, self._varied, further)

    def case_of(self, text: str) -> GameCase:
        usual = self._by_text.get(text)
        return usual or GameCase(self, self.game.parse(text.removeprefix(self.count)))

    @cached_property
    def _by_text(self) -> dict[str, GameCase]:
        return {case.text: case for case in (*self.small, *self.for_search)}

    @cached_property
    def suite(self) -> list[GameCase]:
        return self._smallest_first(
            _EdgeCase(self, name, text) for name, text in sorted(self.subject.edge_cases().items())
        )

    @cached_property
    def small(self) -> list[GameCase]:
        return list(self._small(_SMALL_INPUTS))

    @cached_property
    def for_search(self) -> list[GameCase]:
        seeds = range(_SEEDS_WITH_SUITE if self.suite else _SEEDS_WITHOUT)
        seeded = (GameCase(self, self.game.generate(n), Origin("seed", str(n))) for n in seeds)
        return self.suite + self._smallest_first([*self._small(_SMALL_IN_SEARCH), *seeded])

    def read_folder(self, folder: Path) -> list[GameCase]:
        """The user's cases. Neither a wrong .out nor an outsize .in may fail a right program."""
        files = filter(None, map(self._read, in_files(folder)))
        return [case for cases in sorted(files, key=lambda file: file[0].size) for case in cases]

    def _read(self, path: Path) -> list[GameCase]:
        try:
            starts = self.starts_in(path)
        except LimitError as error:
            _warn(gettext("skipped {problem}", problem=error))
            return []
        if limit := next(filter(None, map(self.subject.beyond_limits, starts)), None):
            _warn(gettext("skipped {file}: the contest promises {limit}", file=path, limit=limit))
            return []
        cases = [GameCase(self, start, Origin("file", str(path))) for start in starts]
        answer = path.with_suffix(".out")
        if not self.game.play and answer.is_file() and not _holds(answer, cases):
            template = N_("{answer} is not the right answer to {file}; using the simulator's")
            _warn(gettext(template, answer=answer, file=path))
        return cases

    def starts_in(self, path: Path) -> list[Any]:
        """In an exam, a file may be in either form."""
        try:
            return [read_input_file(self.game, path)]
        except InputError:
            text = decode(INPUT.read_file(path), str(path)) if self.exam else ""
            if not (count := re.match(r"\s*(\d{1,9})[ \t]*(?=[\r\n])", text)):
                raise
        try:
            starts = list(self._one_after_another(split_lines(text.replace(count[1], "", 1))))
            if len(starts) != int(count[1]):
                miscount = N_("the count of cases is {count}, but {found} follow")
                raise InputError(miscount, count=count[1], found=len(starts))
        except InputError as error:
            raise type(error)(f"{path}: {error}") from None
        return starts

    def _one_after_another(self, lines: list[str]) -> Iterator[Any]:
        while True:
            try:
                yield self.game.parse("\n".join(lines))
                return
            except ExtraDataError as extra:
                read = extra.line - 1
                if not "".join(lines[:read]).strip():
                    raise
                yield self.game.parse("\n".join(lines[:read]))
                lines = [""] * read + lines[read:]  # So that an error names the file's own line.

    def _shrunk(
        self, shrinker: Callable[[Any], Iterable[Any]], case: GameCase
    ) -> Iterator[GameCase]:
        for start in shrinker(case.start):
            with suppress(InputError):
                parsed = self.game.parse(self.game.unparse(start))
                yield from self._fit([GameCase(self, parsed)])

    def _varied(self, case: GameCase) -> Iterator[GameCase]:
        for text in variations(case.bare_text):
            with suppress(InputError):
                yield from self._fit([GameCase(self, self.game.parse(text))])

    def _small(self, how_many: int) -> Iterator[GameCase]:
        return self._fit(GameCase(self, start) for start in islice(self._small_starts(), how_many))

    def _unseen(self) -> Iterator[GameCase]:
        """Mostly small ones, which are quick, and now and then one of `generate`'s own size."""
        seen = {case.text for case in (*self.small, *self.for_search)}
        small = islice(self._small_starts(), _SMALL_INPUTS, None)
        starts = (
            (n % _ONE_SEED_IN and next(small, None)) or self.game.generate(_FIRST_UNSEEN_SEED + n)
            for n in range(_ATTEMPTS)
        )
        cases = self._fit(GameCase(self, start) for start in starts)
        return (case for case in cases if case.text not in seen)

    def _small_starts(self) -> Iterator[Any]:
        return (self.subject.small_inputs or self._near_lowest_sizes)()

    def _near_lowest_sizes(self) -> Iterator[Any]:
        roller, options = Roller(Dice(0)), self.game.sizes
        for seed, spread in zip(range(_ATTEMPTS), cycle(_SPREADS)):
            sizes = {o.name: roller.between(o.low, min(o.low + spread, o.high)) for o in options}
            with suppress(InputError):  # Sizes that are each allowed may not go together.
                yield self.game.generate(seed, **sizes)

    def _smallest_first(self, cases: Iterable[GameCase]) -> list[GameCase]:
        return sorted(self._fit(cases), key=lambda case: case.size)

    def _fit(self, cases: Iterable[GameCase]) -> Iterator[GameCase]:
        """Those within the limits, each once."""
        seen = set()
        for case in cases:
            if case.text not in seen and (case.kept or not self.subject.beyond_limits(case.start)):
                seen.add(case.text)
                yield case


def exam_answers(cases: Iterable[SingleCase]) -> str:
    return tidy("\n".join(f"#{n} {case.answer}" for n, case in enumerate(cases, start=1)))


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def _holds(answer: Path, cases: list[GameCase]) -> bool:
    words = decode(ANSWER.read_file(answer), str(answer)).split()
    return words == cases[0].answer.split() or (
        cases[0].pool.exam and words == exam_answers(cases).split()
    )
