"""Plays a batch on a Dask cluster. Results, logs and stderr come back to the caller."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from warnings import warn

from tickfold.batch.cases import GameInput
from tickfold.batch.description import Description
from tickfold.batch.digests import built_in_digest, digest_of
from tickfold.batch.folder import keep
from tickfold.batch.game import play_case
from tickfold.batch.in_flight import InFlight
from tickfold.batch.results import Result
from tickfold.batch.setup import Setup
from tickfold.core.errors import TickfoldError
from tickfold.judge.process import interrupt_programs

_CONNECT_SECONDS = 10
ResultAndFiles = tuple[Result, dict[str, bytes]]
"""A result, and the game's files by their names in the run's folder."""


@dataclass(frozen=True, slots=True)
class RemoteBatch:
    """What a worker must know of a batch."""

    token: str
    setup: Setup
    folder: str
    release: str
    program: str | None
    files: tuple[tuple[str, str | None], ...]


@contextmanager
def connected(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise TickfoldError("--scheduler needs Dask: pip install 'tickfold[dask]'") from None
    logging.disable()  # What goes wrong is raised to us too, and is said once, without a traceback.
    connect: Any = Client
    try:
        try:
            client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise TickfoldError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
        with client:
            yield client
    finally:
        logging.disable(logging.NOTSET)


def play_on_cluster(
    client: Any,
    setup: Setup,
    description: Description,
    out: Path,
    cases: Iterator[GameInput],
    record: Callable[[Result], None],
    jobs: int | None,
) -> None:
    """The scheduler itself hands the games of a lost worker to another."""
    from distributed import KilledWorker

    def unpack(played: ResultAndFiles) -> None:
        result, files = played
        for name, data in files.items():
            keep(out / name, data)
        record(result)

    @cache
    def warn_once(message: str) -> None:
        warn(message, stacklevel=1)

    def size() -> int:
        threads = client.nthreads()
        if not threads:
            warn_once("the scheduler has no workers; waiting for one")
        elif max(threads.values()) > 1:
            warn_once("a worker plays one game at a time: start them with --nthreads 1")
        return jobs or 2 * len(threads) + 1

    batch = RemoteBatch(
        token=os.urandom(8).hex(),
        setup=setup,
        folder=os.getcwd(),
        release=version("tickfold"),
        program=description.program,
        files=tuple(description.files.items()),
    )
    try:
        InFlight(cases, unpack).run(
            partial(client.get_executor(pure=False).submit, play_remotely, batch), size
        )
    except (KilledWorker, CancelledError, RuntimeError, ImportError) as error:
        raise _stopped(error) from None
    except OSError as error:
        raise error if error.filename else _stopped(error) from None
    except Exception as error:  # A closed client raises a plain Exception in older releases.
        if client.status == "running" or isinstance(error, TickfoldError):
            raise
        raise _stopped(error) from None
    finally:
        if client.status == "running":
            with suppress(OSError, RuntimeError, ImportError):
                client.run(_abandon, batch.token)


def _stopped(error: BaseException) -> TickfoldError:
    cause = str(error).strip().partition("\n")[0] or "the scheduler has gone"
    return TickfoldError(
        f"the cluster stopped playing: {cause}. Check that the scheduler and the workers are up, "
        "and have this release of Tickfold. The finished games are saved, and the same "
        "command resumes"
    )


# The rest runs on workers. Games in threads of one process would be charged for each other's time.
_one_at_a_time = threading.Lock()
_playing = set[str]()
_abandoned = set[str]()


def play_remotely(batch: RemoteBatch, case: GameInput) -> ResultAndFiles:
    with _one_at_a_time, TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        _playing.add(batch.token)
        try:
            if batch.token not in _abandoned:
                out = Path(scratch)
                result = play_case(batch.setup, out, case, _checked_folder(batch))
                files = out.glob("*/*")
                return result, {f.relative_to(out).as_posix(): f.read_bytes() for f in files}
        finally:
            _playing.clear()
    raise TickfoldError("the batch was interrupted")


def _abandon(token: str) -> None:
    _abandoned.add(token)
    if token in _playing:
        interrupt_programs()


@lru_cache(maxsize=8)
def _checked_folder(batch: RemoteBatch) -> str:
    """Where to run the command, once it is certain that this worker has the caller's bot."""
    if (release := version("tickfold")) != batch.release:
        raise TickfoldError(f"a worker has Tickfold {release}; expected {batch.release}, as here")
    setup, player = batch.setup, str(batch.setup.player)
    if setup.command is None and built_in_digest(setup.game, player) != batch.program:
        raise TickfoldError(f"a worker has another version of {player}; install this one there")
    folder = batch.folder if os.path.isdir(batch.folder) else os.getcwd()
    files = list(batch.files)
    if (binary := setup.binary) and digest_of(binary.copy) != binary.digest:
        files.append((binary.word, binary.digest))
    for name, digest in files:
        if digest_of(path := os.path.join(folder, name)) != digest:
            raise TickfoldError(
                f"a worker has no copy of {path!r}, or another version; copy it there"
            )
    return folder
