"""The inputs that a program is tried on, with the simulator's answers."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any, Generic

from tickfold.core.errors import TickfoldError
from tickfold.core.game import Game, W
from tickfold.core.text import decode, split_lines
from tickfold.games.inputs import parse_input
from tickfold.kit.subject import Subject
from tickfold.replay.run import last_world, run

_SMALL_INPUTS = 600
_SMALL_IN_SEARCH = 70
_SEEDS_WITH_SUITE, _SEEDS_WITHOUT = 30, 130


@dataclass(frozen=True, eq=False)
class Case(Generic[W]):
    name: str
    game: Game[W, Any] = field(repr=False)
    start: W = field(repr=False)

    @cached_property
    def text(self) -> str:
        return self.game.unparse(self.start)

    @cached_property
    def final(self) -> W:
        return last_world(self.start, run(self.game, self.start))

    @cached_property
    def expected(self) -> str:
        return tidy(self.game.result(self.final))


def tidy(output: str) -> str:
    """An output without what judges forgive: carriage returns and trailing whitespace."""
    return "\n".join(line.rstrip() for line in split_lines(output)).rstrip()


class Stock(Generic[W]):
    """A game's bundled and generated cases, all within the contest's limits."""

    def __init__(self, subject: Subject[W]) -> None:
        self.subject = subject

    @cached_property
    def suite(self) -> list[Case[W]]:
        game, package = self.subject.game, self.subject.suite
        paths = (
            sorted((files(package) / "cases").iterdir(), key=lambda path: path.name)
            if package
            else []
        )
        return self._smallest_first(
            Case(f"the edge case {path.name[:-3]}", game, game.parse(path.read_text()))
            for path in paths
            if path.name.endswith(".in")
        )

    @cached_property
    def small(self) -> list[Case[W]]:
        return list(self._small(_SMALL_INPUTS))

    @cached_property
    def for_search(self) -> list[Case[W]]:
        game = self.subject.game
        seeded = (
            Case(f"the input of `tickfold gen {game.name} --seed {n}`", game, game.generate(n))
            for n in range(_SEEDS_WITH_SUITE if self.suite else _SEEDS_WITHOUT)
        )
        return self.suite + self._smallest_first([*self._small(_SMALL_IN_SEARCH), *seeded])

    def _small(self, how_many: int) -> Iterator[Case[W]]:
        starts = islice(self.subject.small_inputs(), how_many)
        return self._fit(Case("a generated input", self.subject.game, start) for start in starts)

    def _smallest_first(self, cases: Iterable[Case[W]]) -> list[Case[W]]:
        return sorted(self._fit(cases), key=lambda case: self.subject.size(case.start))

    def _fit(self, cases: Iterable[Case[W]]) -> Iterator[Case[W]]:
        """Those within the limits, each once."""
        seen = set()
        for case in cases:
            if case.text not in seen and not self.subject.beyond_limits(case.start):
                seen.add(case.text)
                yield case


def read_folder(game: Game[W, Any], folder: Path) -> list[Case[W]]:
    """The cases of a folder's .in files."""
    paths = sorted(path for path in folder.iterdir() if path.suffix == ".in" and path.is_file())
    if not paths:
        raise TickfoldError(f"{folder} has no .in files; expected NAME.in and NAME.out")
    return [
        Case(str(path), game, parse_input(game, path.read_bytes(), str(path))) for path in paths
    ]


def own_cases(subject: Subject[W], folder: Path) -> list[Case[W]]:
    """The user's cases. Neither a wrong .out nor an outsize .in may fail a right program."""
    cases = []
    for case in read_folder(subject.game, folder):
        if limit := subject.beyond_limits(case.start):
            warnings.warn(f"skipped {case.name}: the contest promises {limit}", stacklevel=2)
            continue
        answer = Path(case.name).with_suffix(".out")
        if answer.is_file() and tidy(decode(answer.read_bytes())).split() != case.expected.split():
            message = f"{answer} is not the right answer to {case.name}; using the simulator's"
            warnings.warn(message, stacklevel=2)
        cases.append(case)
    return sorted(cases, key=lambda case: subject.size(case.start))
