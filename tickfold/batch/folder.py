"""A run's folder: `run.json`, `results.jsonl`, and each game's log or output, and stderr."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import orjson
from filelock import FileLock, Timeout
from msgspec import ValidationError, convert

from tickfold.batch.cases import Seed
from tickfold.batch.description import FORMAT, Description
from tickfold.batch.results import (
    Result,
    is_broken_off,
    result_from_line,
    result_lines,
    without_stub,
)
from tickfold.core.errors import TickfoldError
from tickfold.core.text import decode_unicode
from tickfold.replay.decode import shown
from tickfold.replay.files import safely_writing, write_file
from tickfold.replay.limits import RUN_FILE

RUN, RESULTS = "run.json", "results.jsonl"
LOGS, STDOUT, STDERR, PROGRAM = "logs", "stdout", "stderr", "program"
_LOCK = ".lock"
_OPENINGS = [f'{{\n  "format": {n},\n  "tickfold": ' for n in range(1, FORMAT + 1)]
_ALWAYS_WRITTEN = {"rules", "time_limit", "memory_limit", "files"}


def log_name(seed: Seed) -> str:
    return f"{LOGS}/{_stem(seed)}.jsonl.gz"


def stderr_name(seed: Seed) -> str:
    return f"{STDERR}/{_stem(seed)}.txt"


def stdout_name(seed: Seed) -> str:
    return f"{STDOUT}/{_stem(seed)}.txt"


def _stem(seed: Seed) -> str:
    return seed if isinstance(seed, str) else f"{seed:04}"


def keep(path: Path, data: bytes | None) -> None:
    """Save one of a game's files. With nothing to save, only an earlier attempt's is removed."""
    if data is None:
        _remove(path)
    else:
        write_file(cleared(path), data)


def cleared(path: Path) -> Path:
    """Make way for a game's file, of which an interrupted attempt may have left a part."""
    path.parent.mkdir(exist_ok=True)
    _remove(path)
    return path


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError, PermissionError):  # Windows keeps a file that is open.
        path.unlink()


def read_description(folder: Path) -> Description | None:
    """What `run.json` holds, or nothing if there is none, or a full disk left only a stub."""
    path = folder / RUN
    if not path.exists():
        return None
    text = decode_unicode(RUN_FILE.read_file(path))
    try:
        description = orjson.loads(text.strip())
    except orjson.JSONDecodeError as error:
        is_stub = any(opening.startswith(text[: len(opening)]) for opening in _OPENINGS)
        if is_stub and not _has_data(folder / RESULTS):
            return None
        raise TickfoldError(f"{path}: line {error.lineno}: not valid JSON") from None
    version = description.get("format") if isinstance(description, dict) else None
    if type(version) is not int:
        raise TickfoldError(f"{path} was not written by `tickfold bench`")
    if not 1 <= version <= FORMAT:
        raise TickfoldError(
            f"{path}: the run has format {shown(version)}, but this release reads formats "
            f"1 to {FORMAT}; upgrade Tickfold"
        )
    try:
        return convert(description, Description)
    except ValidationError as error:
        raise TickfoldError(f"{path}: {error}") from None


def _has_data(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def write_description(folder: Path, description: Description) -> None:
    fields = asdict(description).items()
    given = {name: v for name, v in fields if name in _ALWAYS_WRITTEN or v not in (None, {}, [])}
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    write_file(folder / RUN, orjson.dumps(given, option=options))


@contextmanager
def claimed_folder(folder: Path) -> Iterator[None]:
    """The system holds the lock, so the file that a killed run leaves behind stops nobody."""
    if folder.exists() and not folder.is_dir():
        raise TickfoldError(f"{folder} is a file; expected a folder for --out")
    if not read_description(folder):
        for path in (folder / name for name in (RESULTS, LOGS, STDOUT, STDERR, PROGRAM)):
            if _has_data(path) if path.name == RESULTS else path.exists():
                raise TickfoldError(
                    f"{path} exists, but no {RUN} says what played; choose another --out"
                )
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / _LOCK).acquire(timeout=1)  # A run may be just ending.
    except Timeout:
        raise TickfoldError(f"another `tickfold bench` is writing to {folder}") from None
    with held:
        try:
            (folder / RESULTS).open("ab").close()
            yield
        finally:
            with suppress(OSError):  # Windows removes it only on release.
                (folder / _LOCK).unlink()


def mend_results(folder: Path, unwanted: Callable[[Result], bool]) -> None:
    """Leave only whole results that are wanted, each on a line of its own."""

    def mended(line: str) -> str:
        text = without_stub(line).strip()
        return "" if is_broken_off(text) or unwanted(result_from_line(text)) else text + "\n"

    path = folder / RESULTS
    with path.open("rb") as file:
        if not json.detect_encoding(file.read(4)).startswith("utf-8"):
            raise TickfoldError(f"{path} is no longer UTF-8; save it as that to resume")
    if any(line != mended(line) for line in result_lines(path)):
        with safely_writing(path) as rewritten:
            rewritten.writelines(mended(line).encode() for line in result_lines(path))
