"""A run's folder: `run.json`, `results.jsonl`, and each game's log and stderr."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from tickfold.batch.cases import Seed
from tickfold.batch.results import is_broken_off, read_results
from tickfold.batch.setup import what_changed
from tickfold.core.errors import TickfoldError
from tickfold.core.text import decode, encoding_of
from tickfold.judge.system import try_to_lock
from tickfold.replay.codec import shown
from tickfold.replay.files import safely_writing

FORMAT = 1
RUN, RESULTS, LOGS, STDERR = "run.json", "results.jsonl", "logs", "stderr"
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
def opened_run(folder: Path, description: dict[str, Any]) -> Iterator[BinaryIO]:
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
    with (folder / RESULTS).open("a+b", buffering=0) as results:
        _claim(folder, results)
        if not sum(1 for _ in read_results(folder / RESULTS)):
            from importlib.metadata import version

            write_description(folder, {"tickfold": version("tickfold")} | description)
        elif change := what_changed(read_description(folder), description):
            raise TickfoldError(
                f"{folder} holds another run: {change}. Choose another --out, or delete it"
            )
        _mend_end(folder / RESULTS, results)
        yield results


def _claim(folder: Path, results: BinaryIO) -> None:
    deadline = time.monotonic() + 1  # The workers of a killed run take a moment to follow it.
    while not try_to_lock(results.fileno()):
        if time.monotonic() > deadline:
            raise TickfoldError(f"another `tickfold bench` is writing to {folder}")
        time.sleep(0.05)


def _mend_end(path: Path, results: BinaryIO) -> None:
    """See that the next result will begin a line."""
    results.seek(0)
    if encoding_of(results.read(4)) != "utf-8-sig":
        raise TickfoldError(f"{path} is no longer UTF-8; save it as that to resume")
    size = results.seek(0, os.SEEK_END)
    results.seek(max(size - _LONGEST_LINE, 0))
    last = results.read().replace(b"\r", b"\n").rpartition(b"\n")[2]
    if is_broken_off(last.decode(errors="replace")):
        results.truncate(size - len(last))
    else:
        results.write(b"\n")
