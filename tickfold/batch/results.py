"""One game's result, and `results.jsonl`, which has a line for each."""

import io
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import orjson

from tickfold.batch.cases import Seed
from tickfold.core.errors import TickfoldError
from tickfold.core.text import encoding_of
from tickfold.replay.codec import shown

VERDICTS = ("AC", "WA", "RE", "TLE", "MLE", "OLE")
_LARGEST_EXACT = 2**53  # Above this, JavaScript and jq would round a number.


@dataclass(frozen=True, slots=True)
class Result:
    """Only the first four fields are needed, so that other tools' results can be compared."""

    seed: Seed
    verdict: str
    score: int
    seconds: float
    humans: int | None = None
    pets: int | None = None
    input: str | None = None
    """A digest, which tells whether two results are of the same case."""
    lost: dict[str, int] = field(default_factory=dict)
    loose: dict[str, int] = field(default_factory=dict)
    message: str | None = None

    @property
    def points(self) -> int:
        """A failed game counts as 0."""
        return self.score if self.verdict == "AC" else 0

    def to_line(self) -> bytes:
        return orjson.dumps(asdict(self) | {"seed": seed_to_json(self.seed)}) + b"\n"


def seed_to_json(seed: Seed) -> Seed:
    return seed if isinstance(seed, int) and seed <= _LARGEST_EXACT else str(seed)


def _is_count(value: Any) -> bool:
    return type(value) is int and value >= 0


def _is_amount(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= _LARGEST_EXACT


def _is_tally(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_is_count, value.values()))


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


_Fields = dict[str, tuple[Callable[[Any], bool], str]]
_NEEDED: _Fields = {
    "seed": (lambda value: _is_count(value) or _is_text(value), "a whole number or a string"),
    "verdict": (VERDICTS.__contains__, f"one of {', '.join(VERDICTS)}"),
    "score": (_is_amount, "a number from 0 up"),
    "seconds": (_is_amount, "a number from 0 up"),
}
_OPTIONAL: _Fields = {
    "humans": (_is_count, "a whole number"),
    "pets": (_is_count, "a whole number"),
    "input": (_is_text, "a string"),
    "lost": (_is_tally, "an object of whole numbers"),
    "loose": (_is_tally, "an object of whole numbers"),
    "message": (_is_text, "a string"),
}


def read_results(path: Path) -> Iterator[Result]:
    """The results in a file. A last line that a crash broke off is left out."""
    seen = set[Seed]()
    with path.open("rb") as file:
        lines = io.TextIOWrapper(file, encoding_of(file.peek(4)), errors="replace")
        for number, line in enumerate(lines, start=1):
            if not line.strip() or (not line.endswith("\n") and is_broken_off(line)):
                continue
            try:
                result = _from_line(line.strip())
                if result.seed in seen:
                    raise TickfoldError(f"seed {shown(result.seed)} already has a result")
            except TickfoldError as error:
                raise TickfoldError(f"{path}: line {number}: {error}") from None
            seen.add(result.seed)
            yield result


def is_broken_off(line: str) -> bool:
    try:
        orjson.loads(line.strip("\ufeff").strip())
    except orjson.JSONDecodeError:
        return True
    return False


def _from_line(line: str) -> Result:
    try:
        record = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        raise TickfoldError(f"not valid JSON at column {error.colno}") from None
    if not isinstance(record, dict):
        raise TickfoldError(f"found {shown(record)}; expected a JSON object")
    fields = {}
    for name, (fits, expected) in (_NEEDED | _OPTIONAL).items():
        if fits(record.get(name)):
            fields[name] = record[name]
        elif name in _NEEDED or record.get(name) is not None:
            found = shown(record[name]) if name in record else "missing"
            raise TickfoldError(f'"{name}" is {found}; expected {expected}')
    if _is_text(seed := fields["seed"]) and seed.isdecimal() and len(seed) < 256:
        fields["seed"] = int(seed)
    return Result(**fields)
