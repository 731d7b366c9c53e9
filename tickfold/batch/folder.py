"""A run's folder: `run.json`, `results.jsonl`, and each game's log or output, and stderr."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import orjson
from filelock import FileLock, Timeout

from tickfold.batch.cases import Seed
from tickfold.batch.description import what_changed
from tickfold.batch.results import is_broken_off, read_results, result_lines, without_stub
from tickfold.core.errors import TickfoldError
from tickfold.core.text import decode_unicode
from tickfold.replay.decode import shown
from tickfold.replay.files import append_whole, safely_writing, write_file
from tickfold.replay.limits import MB, RUN_FILE

FORMAT = 2
RUN, RESULTS, LOGS, STDOUT, STDERR = "run.json", "results.jsonl", "logs", "stdout", "stderr"
_LOCK = ".lock"
_OPENINGS = [f'{{\n  "format": {n},\n  "tickfold": ' for n in range(1, FORMAT + 1)]
_DEEPEST = 20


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


def read_description(folder: Path) -> dict[str, Any]:
    """What `run.json` holds, or nothing if there is none, or a full disk left only a stub."""
    path = folder / RUN
    if not path.exists():
        return {}
    text = decode_unicode(RUN_FILE.read_file(path))
    try:
        description = orjson.loads(text.strip())
    except orjson.JSONDecodeError as error:
        is_stub = any(opening.startswith(text[: len(opening)]) for opening in _OPENINGS)
        if is_stub and not _has_data(folder / RESULTS):
            return {}
        raise TickfoldError(f"{path}: line {error.lineno}: not valid JSON") from None
    if _is_deeper(description, _DEEPEST):
        raise TickfoldError(f"{path}: nested too deeply; expected at most {_DEEPEST} levels")
    version = description.get("format") if isinstance(description, dict) else None
    if type(version) is not int or not all(
        isinstance(description.get(name, {}), dict) for name in ("files", "env")
    ):
        raise TickfoldError(f"{path} was not written by `tickfold bench`")
    if not 1 <= version <= FORMAT:
        raise TickfoldError(
            f"{path}: the run has format {shown(version)}, but this release reads formats "
            f"1 to {FORMAT}; upgrade Tickfold"
        )
    return dict(description)


def _has_data(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(item, levels - 1) for item in inside)


def write_description(folder: Path, description: dict[str, Any]) -> None:
    # A release that knows only format 1 would resume these, or rank them, wrongly.
    version = 2 if description.keys() & {"env", "minimize"} else 1
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    write_file(folder / RUN, orjson.dumps({"format": version} | description, option=options))


@contextmanager
def opened_run(folder: Path, description: dict[str, Any]) -> Iterator[Callable[[bytes], None]]:
    """Begin a run, or take up the same one again. Gives what adds a line to its results."""
    if folder.exists() and not folder.is_dir():
        raise TickfoldError(f"{folder} is a file; expected a folder for --out")
    if not read_description(folder):
        for path in folder / RESULTS, folder / LOGS, folder / STDOUT, folder / STDERR:
            if _has_data(path) if path.name == RESULTS else path.exists():
                raise TickfoldError(
                    f"{path} exists, but no {RUN} says what played; choose another --out"
                )
    folder.mkdir(parents=True, exist_ok=True)
    with _claimed(folder):
        (results := folder / RESULTS).open("ab").close()
        if not sum(1 for _ in read_results(results)):
            from importlib.metadata import version

            write_description(folder, {"tickfold": version("tickfold")} | description)
        elif change := what_changed(read_description(folder), description):
            raise TickfoldError(
                f"{folder} holds another run: {change}. Choose another --out, or delete it"
            )
        _mend(results)
        yield partial(append_whole, results)


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """The system holds the lock, so the file that a killed run leaves behind stops nobody."""
    try:
        held = FileLock(folder / _LOCK).acquire(timeout=1)  # A run may be just ending.
    except Timeout:
        raise TickfoldError(f"another `tickfold bench` is writing to {folder}") from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # Windows removes it only on release.
                (folder / _LOCK).unlink()


def _mend(path: Path) -> None:
    """Leave only whole results, and see that the next will begin a line."""
    with path.open("rb") as file:
        if not json.detect_encoding(file.read(4)).startswith("utf-8"):
            raise TickfoldError(f"{path} is no longer UTF-8; save it as that to resume")
    if any(line != without_stub(line) for line in result_lines(path)):
        with safely_writing(path) as mended:
            mended.writelines(without_stub(line).encode() for line in result_lines(path))
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - MB, 0))
        last = file.read().replace(b"\r", b"\n").rpartition(b"\n")[2]
    if is_broken_off(last.decode(errors="replace")):
        os.truncate(path, size - len(last))
    else:
        append_whole(path, b"\n")
