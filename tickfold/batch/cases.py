"""What a batch plays: ranges of seeds, or a folder of inputs."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import SEED, AnyGame, Game, W
from tickfold.games.inputs import read_input_file

Seed = int | str
"""A case's number, or the name of an input file that has no number for a name."""

_RANGE = re.compile(r"\s*([0-9]{1,30})\s*(?:-\s*([0-9]{1,30})\s*)?")
_CLUTTER = {"Thumbs.db", "desktop.ini"}


@dataclass(frozen=True, slots=True)
class Case:
    seed: Seed
    text: str | None = None
    """The input, unless it is generated from the seed."""

    def start(self, game: Game[W, Any]) -> W:
        return game.generate(int(self.seed)) if self.text is None else game.parse(self.text)


def input_digest(text: str) -> str:
    """Of an input as its game prints it."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def seed_order(seed: Seed) -> tuple[bool, Seed]:
    return isinstance(seed, str), seed


class Seeds:
    """Seeds written as `0-99,250`. They are never all held at once."""

    kind = "seeds"

    def __init__(self, text: str) -> None:
        self._ranges: list[range] = []
        self.count = end = 0
        for first, last in sorted(map(_bounds, normalize("NFKC", text).split(","))):
            start, end = max(first, end), max(last + 1, end)
            self._ranges.append(range(start, end))
            self.count += end - start

    def __iter__(self) -> Iterator[Case]:
        return (Case(seed) for seeds in self._ranges for seed in seeds)

    def __contains__(self, seed: Seed) -> bool:
        return isinstance(seed, int) and any(seed in seeds for seeds in self._ranges)

    def check_unchanged(self, seed: Seed, digest: str | None) -> None:
        """A seed always gives the same input."""


def _bounds(text: str) -> tuple[int, int]:
    match = _RANGE.fullmatch(text)
    if not match:
        raise TickfoldError(
            f"--seeds has {excerpt(text)}; expected seeds such as 0-999 or 3,7,10-19 "
            "(for a folder of input files, use --inputs)"
        )
    first, last = SEED.check(int(match[1])), SEED.check(int(match[2] or match[1]))
    if first > last:
        raise TickfoldError(f"--seeds has {first}-{last}; expected the smaller seed first")
    return first, last


class Inputs:
    """The files of a folder, all checked before any is played. `0007.txt` is seed 7."""

    kind = "inputs"

    def __init__(self, game: AnyGame, folder: Path) -> None:
        self._game = game
        self._paths: dict[Seed, Path] = {}
        for path in sorted(folder.iterdir()):
            if path.is_file() and not path.name.startswith(".") and path.name not in _CLUTTER:
                if not path.name.isprintable():
                    raise TickfoldError(f"{str(path)!r} has an unprintable name; rename it")
                seed = int(path.stem) if path.stem.isdecimal() else path.name
                if (twin := self._paths.setdefault(seed, path)) != path:
                    raise TickfoldError(f"{twin} and {path} are both seed {seed}; rename one")
                self._read(path)
        self.count = len(self._paths)
        if not self.count:
            raise TickfoldError(f"{folder} holds no input files")

    def __iter__(self) -> Iterator[Case]:
        return (Case(seed, self._read(path)) for seed, path in self._paths.items())

    def __contains__(self, seed: Seed) -> bool:
        return seed in self._paths

    def check_unchanged(self, seed: Seed, digest: str | None) -> None:
        if input_digest(self._read(self._paths[seed])) != digest:
            raise TickfoldError(
                f"{self._paths[seed]} has changed since it was played; choose another --out"
            )

    def _read(self, path: Path) -> str:
        return self._game.unparse(read_input_file(self._game, path))


Cases = Seeds | Inputs
