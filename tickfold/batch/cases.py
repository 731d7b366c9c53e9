"""What a batch plays: ranges of seeds, or a folder of inputs."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any
from unicodedata import normalize
from urllib.parse import quote

from tickfold.batch.digests import digest
from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import SEED, AnyGame, Game, W
from tickfold.core.text import split_lines
from tickfold.games.inputs import read_input_file
from tickfold.replay.limits import INPUT, MOST_SEEDS

Seed = int | str
"""A case's number, or the name of an input file that has no number for a name."""

_RANGE = re.compile(r"\s*([0-9]{1,30})\s*(?:-\s*([0-9]{1,30})\s*)?")
_LISTED = re.compile(r"[^\s,]+(?:\s-\s[^\s,]+)?")
_CLUTTER = {"Thumbs.db", "desktop.ini"}


@dataclass(frozen=True, slots=True)
class GameInput:
    seed: Seed
    text: str | bytes | None = None
    """The input, unless it is generated from the seed. Another contest's stays as it is saved."""
    name: str = ""
    """That of its file."""

    def start(self, game: Game[W, Any]) -> W:
        text = self.text
        return game.parse(text) if isinstance(text, str) else game.generate(int(self.seed))


def seed_order(seed: Seed) -> tuple[bool, Seed]:
    return isinstance(seed, str), seed


class Seeds:
    """Seeds written as `0-99,250`. They are never all held at once."""

    kind, folders = "seeds", ()

    def __init__(self, text: str, file: str | None = None) -> None:
        """The text of a `file` may have many lines, and comments."""
        self._ranges: list[range] = []
        self.count = end = 0
        for first, last in sorted(_in_flag(text) if file is None else _in_file(text, file)):
            start, end = max(first, end), max(last + 1, end)
            self._ranges.append(range(start, end))
            self.count += end - start
        if not self.count:
            raise TickfoldError(f"{file} holds no seeds")

    def __contains__(self, seed: Seed) -> bool:
        if isinstance(seed, str):
            return False
        return seed in self._ranges[bisect_right(self._ranges, seed, key=lambda r: r.start) - 1]

    def seeds(self) -> Iterable[Seed]:
        return chain.from_iterable(self._ranges)

    def case(self, seed: Seed) -> GameInput:
        return GameInput(seed)

    def digest(self, seed: Seed) -> None:
        """It is not known until the input is generated."""


def looks_like_seeds(text: str) -> bool:
    return all(map(_RANGE.fullmatch, normalize("NFKC", text).split(",")))


def _in_flag(text: str) -> Iterator[tuple[int, int]]:
    others = ", or a file of them (for a folder of input files, use --inputs)"
    return (_bounds(part, "--seeds", others) for part in normalize("NFKC", text).split(","))


def _in_file(text: str, file: str) -> Iterator[tuple[int, int]]:
    count = 0
    for number, line in enumerate(split_lines(text), start=1):
        for part in _LISTED.findall(normalize("NFKC", line.partition("#")[0])) if line else ():
            if (count := count + 1) > MOST_SEEDS:
                raise TickfoldError(f"{file}: too many seeds; expected at most {MOST_SEEDS:,}")
            yield _bounds(part, f"{file}: line {number}")


def _bounds(text: str, place: str, others: str = "") -> tuple[int, int]:
    match = _RANGE.fullmatch(text)
    if not match:
        expected = f"expected seeds such as 0-999 or 3,7,10-19{others}"
        raise TickfoldError(f"{place} has {excerpt(text)}; {expected}")
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last:
        raise TickfoldError(f"{place} has {first}-{last}; expected the smaller seed first")
    if last > SEED.high:
        raise TickfoldError(f"{place} has {last}; expected {SEED.low} to {SEED.high}")
    return first, last


class Inputs:
    """The files of a folder, all checked before any is played. `0007.txt` is seed 7."""

    kind = "inputs"

    def __init__(self, game: AnyGame | None, folder: Path, only: Seeds | None = None) -> None:
        """Without a `game`, any file is an input."""
        self._game, self.folders = game, (folder,)
        self._paths: dict[Seed, Path] = {}
        for path in sorted(folder.iterdir()):
            if path.is_file() and not path.name.startswith(".") and path.name not in _CLUTTER:
                name = path.name if path.name.isprintable() else quote(os.fsencode(path.name))
                seed = int(path.stem) if path.stem.isdecimal() else name
                if only is None or seed in only:
                    if (twin := self._paths.setdefault(seed, path)) != path:
                        raise TickfoldError(f"{twin} and {path} are both seed {seed}; rename one")
                    self._read(seed)
        self.count = len(self._paths)
        if not self.count:
            which = "" if only is None else " with these seeds"
            raise TickfoldError(f"{folder} holds no input files{which}")

    def __contains__(self, seed: Seed) -> bool:
        return seed in self._paths

    def seeds(self) -> Iterable[Seed]:
        return sorted(self._paths, key=seed_order)

    def case(self, seed: Seed) -> GameInput:
        return GameInput(seed, self._read(seed), self._paths[seed].name)

    def digest(self, seed: Seed) -> str:
        return digest(self._read(seed))

    def _read(self, seed: Seed) -> str | bytes:
        game, path = self._game, self._paths[seed]
        return game.unparse(read_input_file(game, path)) if game else INPUT.read_file(path)


Cases = Seeds | Inputs
