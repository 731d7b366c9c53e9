"""A stored run, opened for reading; and the seeds on which several can be compared."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from warnings import warn

from tickfold.batch.cases import Seed, seed_order
from tickfold.batch.description import SETTINGS, Description
from tickfold.batch.folder import RESULTS, RUN, read_description
from tickfold.batch.results import Result, read_results
from tickfold.batch.setup import CUSTOM
from tickfold.core.errors import TickfoldError
from tickfold.core.play import Play
from tickfold.games.registry import load_game

Batch = Mapping[Seed, Result]


class StoredRun:
    """A run's folder, or a file of results."""

    def __init__(self, path: Path) -> None:
        if path.name in (RESULTS, RUN) and path.is_file():
            path = path.parent
        self._file = path / RESULTS if path.is_dir() else path
        if not self._file.is_file():
            raise TickfoldError(
                f"{self._file} does not exist; expected a folder from `tickfold bench --out`"
            )
        self.path = path
        self.description = (read_description(path) if path.is_dir() else None) or Description()
        self.minimize = bool(self.description.minimize)
        self.play: Play[Any, Any] | None = None
        if (game := self.description.game) and game != CUSTOM:
            with suppress(TickfoldError):  # Its scores can be read without its plug-in.
                self.play = load_game(game).play

    @property
    def names(self) -> dict[str, str]:
        shown = os.fsencode(self.path).decode(errors="backslashreplace")  # JSON has only Unicode.
        return {"path": shown, "player": self.description.player}

    def __iter__(self) -> Iterator[Result]:
        result = None
        for result in read_results(self._file, self.play.sizes if self.play else ()):
            yield result
        if result is None:
            raise TickfoldError(f"{self._file} holds no results")

    def by_seed(self) -> Batch:
        return {result.seed: result for result in self}


def check_comparable(first: StoredRun, path: Path, description: Description) -> None:
    """`description` is that of the run at `path`."""
    if first.minimize != bool(description.minimize):
        less, more = (first.path, path) if first.minimize else (path, first.path)
        raise TickfoldError(
            f"{less} was played with --minimize, and {more} without; they cannot be compared"
        )
    if description.game and first.description.game == description.game:
        for name, meaning in SETTINGS.items():
            a, b = getattr(first.description, name), getattr(description, name)
            if a != b and name not in ("cases", "logs"):
                message = f"{first.path} and {path} differ in their {meaning}: {a!r} and {b!r}"
                warn(message, stacklevel=1)


def shared_seeds(batches: Sequence[Batch]) -> list[Seed]:
    seeds = sorted(set(batches[0]).intersection(*batches[1:]), key=seed_order)
    if not seeds:
        raise TickfoldError("the runs have no seed in common; play them on the same seeds")
    for seed in seeds:
        check_same_input(seed, *(batch[seed].input for batch in batches))
    return seeds


def check_same_input(seed: Seed, *digests: str | None) -> None:
    if len(set(digests) - {None}) > 1:
        raise TickfoldError(f"seed {seed!r} is a different input in one run than in another")
