"""One game's result, and `results.jsonl`, which has a line for each."""

import io
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import orjson
from msgspec import Meta, ValidationError, convert

from tickfold.batch.cases import Seed
from tickfold.core.errors import TickfoldError
from tickfold.replay.decode import shown
from tickfold.replay.limits import RESULT_LINE, RESULTS_FILE

Verdict = Literal["AC", "WA", "RE", "TLE", "MLE", "OLE", "JE"]
"""JE is a judge's error: trouble in a tester or a scorer."""
VERDICTS = get_args(Verdict)
_OPENING = '{"seed":'
_LARGEST_EXACT = 2**53  # Above this, JavaScript and jq would round a number.
LARGEST_WHOLE = 2**62  # Twice this, and its negative, still fit 64 bits.
HIGHEST_SCORE = 1e100  # Its square is still a number.
Value = int | float | str
"""What a field that games can be grouped by may hold."""

# Each type ends with the words for a value that does not fit it.
_Count = Annotated[int, Meta(ge=0), "a whole number"]
_Amount = Annotated[
    Annotated[int, Meta(ge=0, le=LARGEST_WHOLE)] | Annotated[float, Meta(ge=0, le=HIGHEST_SCORE)],
    "a number from 0 up",
]
_Tally = Annotated[dict[str, _Count], "an object of whole numbers"]
_Text = Annotated[str | None, "a string"]


@dataclass(frozen=True, slots=True)
class Result:
    """Only the first four fields are needed, so that other tools' results can be compared."""

    seed: Annotated[_Count | str, "a whole number or a string"]
    verdict: Annotated[Verdict, f"one of {', '.join(VERDICTS)}"]
    score: _Amount
    seconds: _Amount
    sizes: _Tally = field(default_factory=dict)
    """In a line, each is a field of its own."""
    input: _Text = None
    """A digest, which tells whether two results are of the same case."""
    lost: _Tally = field(default_factory=dict)
    loose: _Tally = field(default_factory=dict)
    message: _Text = None
    crowded: bool = False
    """Whether it kept to the time limit only by the deduction of waiting for a core."""
    data: dict[str, Any] = field(default_factory=dict)
    """The `[DATA]` lines and the game's details. In a line, each is a field of its own."""

    @property
    def accepted(self) -> bool:
        return self.verdict == "AC"

    def points(self, minimize: bool) -> float:
        """A failure is worse than any score. No finite number is that, where less is better."""
        return self.score if self.accepted else inf if minimize else 0

    @property
    def fields(self) -> dict[str, Value]:
        """Those that games can be grouped by."""
        return {"verdict": self.verdict, **self.data, **self.sizes}

    def to_line(self) -> bytes:
        record: dict[str, object] = {}
        for name in _OWN_FIELDS:
            record |= self.sizes if name == "sizes" else {name: getattr(self, name)}
        if not self.crowded:
            del record["crowded"]
        for name, value in self.data.items():
            record[f"data_{name}" if name in {*record, *_OWN_FIELDS} else name] = value
        return orjson.dumps(record | {"seed": seed_to_json(self.seed)}) + b"\n"


_OWN_FIELDS = [name for name in Result.__annotations__ if name != "data"]


def relative_scores(rivals: Sequence[Result], minimize: bool) -> list[float]:
    """Each score on one seed as a share of the best, as AtCoder reckons it. A failure is 0."""
    best = (min if minimize else max)((r.score for r in rivals if r.accepted), default=0)
    shares = (1 if r.score == best else min(r.score, best) / max(r.score, best) for r in rivals)
    return [share * result.accepted for share, result in zip(shares, rivals, strict=True)]


def seed_to_json(seed: Seed) -> Seed:
    return seed if isinstance(seed, int) and seed <= _LARGEST_EXACT else str(seed)


def read_results(path: Path, sizes: Collection[str] = ()) -> Iterator[Result]:
    """A file's results, with the named sizes. What a crash or a full disk broke off is left out."""
    seen = set[Seed]()
    for number, line in enumerate(map(without_stub, result_lines(path)), start=1):
        if not line.strip() or (not line.endswith("\n") and is_broken_off(line)):
            continue
        try:
            result = result_from_line(line.strip(), sizes)
            if result.seed in seen:
                raise TickfoldError(f"seed {shown(result.seed)} already has a result")
        except TickfoldError as error:
            raise TickfoldError(f"{path}: line {number}: {error}") from None
        seen.add(result.seed)
        yield result


def result_lines(path: Path) -> Iterator[str]:
    RESULTS_FILE.check(path.stat().st_size, str(path))
    with path.open("rb") as file:
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
        yield from RESULT_LINE.lines(text, str(path))


def without_stub(line: str) -> str:
    """On a disk that was full for a while, version 0.1 wrote a result on after part of another."""
    stub, opening, rest = line.rpartition(_OPENING)
    glued = stub.startswith("{") and is_broken_off(line) and not is_broken_off(opening + rest)
    return opening + rest if glued else line


def is_broken_off(line: str) -> bool:
    try:
        orjson.loads(line.strip("\ufeff").strip())
    except orjson.JSONDecodeError:
        return True
    return False


def result_from_line(line: str, sizes: Collection[str] = ()) -> Result:
    try:
        record = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        raise TickfoldError(f"not valid JSON at column {error.colno}") from None
    if not isinstance(record, dict):
        raise TickfoldError(f"found {shown(record)}; expected a JSON object")
    given = {name: value for name, value in record.items() if value is not None}
    if isinstance(seed := given.get("seed"), str) and seed.isdecimal() and len(seed) < 256:
        given["seed"] = int(seed)
    measured = {name: given[name] for name in sizes if name in given}
    for name in measured:
        _check(given, name, _Count)
    if not isinstance(given.get("crowded", False), bool):  # A `[DATA]` line of format 1 or 2.
        given["data_crowded"] = given.pop("crowded")
    others = given.keys() - {*_OWN_FIELDS, *measured}
    data = {name: v for name, v in given.items() if name in others and isinstance(v, Value)}
    given |= {"sizes": measured, "data": data}
    try:
        return convert(given, Result)
    except ValidationError:
        for name, kind in Result.__annotations__.items():
            if name in given or name in Result.__match_args__[:4]:
                _check(given, name, kind)
        raise


def _check(record: dict[str, Any], name: str, kind: Any) -> None:
    try:
        convert(record.get(name), kind)
    except ValidationError:
        found = shown(record[name]) if name in record else "missing"
        raise TickfoldError(f'"{name}" is {found}; expected {get_args(kind)[-1]}') from None
