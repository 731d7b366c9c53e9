"""A run's folder: `run.json`, `results.jsonl`, and each game's log and stderr."""

import json
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import orjson
from filelock import FileLock, Timeout

from tickfold.batch.cases import Seed
from tickfold.batch.results import is_broken_off, read_results
from tickfold.batch.setup import what_changed
from tickfold.core.errors import TickfoldError
from tickfold.core.text import decode
from tickfold.replay.files import safely_writing
from tickfold.replay.validate import shown

FORMAT = 1
RUN, RESULTS, LOGS, STDERR = "run.json", "results.jsonl", "logs", "stderr"
_LOCK = ".lock"
_LONGEST_LINE = 1 << 16


def log_name(seed: Seed) -> str:
    return f"{LOGS}/{_stem(seed)}.jsonl.gz"


def stderr_name(seed: Seed) -> str:
    return f"{STDERR}/{_stem(seed)}.txt"


def _stem(seed: Seed) -> str:
    return seed if isinstance(seed, str) else f"{seed:04}"


def read_description(folder: Path) -> dict[str, Any]:
    """What `run.json` holds, or nothing if there is none."""
    path = folder / RUN
    if not path.exists():
        return {}
    try:
        description = orjson.loads(decode(path.read_bytes()).strip())
    except orjson.JSONDecodeError as error:
        raise TickfoldError(f"{path}: line {error.lineno}: not valid JSON") from None
    version = description.get("format") if isinstance(description, dict) else None
    if type(version) is not int or not isinstance(description.get("files", {}), dict):
        raise TickfoldError(f"{path} was not written by `tickfold bench`")
    if version != FORMAT:
        raise TickfoldError(
            f"{path}: the run has format {shown(version)}, but this release reads format "
            f"{FORMAT}; upgrade Tickfold"
        )
    return dict(description)


def write_description(folder: Path, description: dict[str, Any]) -> None:
    with safely_writing(folder / RUN) as file:
        options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
        file.write(orjson.dumps({"format": FORMAT} | description, option=options))


@contextmanager
def opened_run(
    folder: Path, description: dict[str, Any], former_digests: Collection[str]
) -> Iterator[BinaryIO]:
    """Begin a run, or take up the same one again. Gives the file to add results to."""
    if folder.exists() and not folder.is_dir():
        raise TickfoldError(f"{folder} is a file; expected a folder for --out")
    if not read_description(folder):
        for path in folder / RESULTS, folder / LOGS, folder / STDERR:
            if path.exists() and (path.name != RESULTS or path.stat().st_size):
                raise TickfoldError(
                    f"{path} exists, but no {RUN} says what played; choose another --out"
                )
    folder.mkdir(parents=True, exist_ok=True)
    with _claimed(folder), (folder / RESULTS).open("a+b", buffering=0) as results:
        if not sum(1 for _ in read_results(folder / RESULTS)):
            from importlib.metadata import version

            write_description(folder, {"tickfold": version("tickfold")} | description)
        elif change := what_changed(read_description(folder), description, former_digests):
            raise TickfoldError(
                f"{folder} holds another run: {change}. Choose another --out, or delete it"
            )
        _mend_end(folder / RESULTS, results)
        yield results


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


def _mend_end(path: Path, results: BinaryIO) -> None:
    """See that the next result will begin a line."""
    results.seek(0)
    if not json.detect_encoding(results.read(4)).startswith("utf-8"):
        raise TickfoldError(f"{path} is no longer UTF-8; save it as that to resume")
    size = results.seek(0, os.SEEK_END)
    results.seek(max(size - _LONGEST_LINE, 0))
    last = results.read().replace(b"\r", b"\n").rpartition(b"\n")[2]
    if is_broken_off(last.decode(errors="replace")):
        results.truncate(size - len(last))
    else:
        results.write(b"\n")
