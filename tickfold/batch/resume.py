"""Begins a run, or takes one up again if the same program is certain to play."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from warnings import warn

from tickfold.batch.description import FORMAT, Description, changed_program, changed_setting
from tickfold.batch.digests import digest_of, stamp
from tickfold.batch.folder import PROGRAM, RESULTS, cleared, read_description, write_description
from tickfold.batch.results import Result, read_results
from tickfold.batch.setup import KeptBinary
from tickfold.core.errors import TickfoldError


def taken_up(out: Path, new: Description, has_more: bool, same_program: bool) -> Description:
    """What `run.json` is to say. With `same_program`, the user vouches for the program."""
    old = read_description(out)
    if not old or all(result.verdict == "JE" for result in read_results(out / RESULTS)):
        return replace(new, tickfold=version("tickfold"))
    advice = "Choose another --out, or delete it"
    if change := changed_setting(old, new):
        raise TickfoldError(f"{out} holds another run: {change}. {advice}")
    if same_program:
        return replace(new, tickfold=old.tickfold)
    if old.format < 3:  # It knew a binary only as one of its files, and no exported variable.
        old.exported, old.program = new.exported, new.program if new.binary else old.program
    has_copy = old.binary and new.binary and digest_of(_copy(out, old.binary)) == old.program
    by_copy = new.program != old.program and has_copy and has_more
    advice += "; if the program plays just as it did, add --same-program"
    if change := changed_program(old, replace(new, program=old.program) if by_copy else new):
        raise TickfoldError(f"{out} holds another run: {change}. {advice}")
    if gap := old.unverified or new.unverified:
        raise TickfoldError(
            f"{out} may hold the games of another program or judge: {gap}. {advice}. "
            "Next time, build first and name the binary or the jar"
        )
    if by_copy:
        warn(
            f"{new.binary} has changed, so this run goes on with its own copy of the old one. "
            "To play the new one, choose another --out",
            stacklevel=1,
        )
    return replace(new, tickfold=old.tickfold) if old.format < FORMAT else replace(old, ended=False)


@contextmanager
def watching_files(
    out: Path, run: Description, describe: Callable[[], Description]
) -> Iterator[Callable[[Result], None]]:
    """Gives the function to call before a result is stored, which stops the run after an edit.

    Data that is written by the time of the first AC, or appears during the run, is output.
    """
    stamps = {name: stamp(name) for name in run.files}

    def check(result: Result) -> None:
        if written := [name for name in stamps.keys() & run.files if stamp(name) != stamps[name]]:
            run.note_outputs(written)
            write_description(out, run)
        if result.accepted:
            stamps.clear()
        for name in run.changed_files():
            raise TickfoldError(
                f"{name!r} changed while it was playing, so the run was stopped. Put it back to "
                "resume, or choose another --out. If the change does not matter, add "
                "--same-program; if the program writes that file, delete it first"
            )

    try:
        yield check
    finally:
        with suppress(TickfoldError, OSError):  # It may be half rebuilt, or the disk full.
            if run.files or run.binary:
                run.note_outputs(describe().files.keys() - run.files.keys())
            write_description(out, replace(run, ended=True))


def kept_binary(out: Path, run: Description, word: str | None) -> KeptBinary | None:
    """See that the run has a copy of its binary, which today's command calls `word`."""
    if not (word and run.binary and run.program):
        return None
    if digest_of(copy := _copy(out, run.binary)) != run.program:
        shutil.copy(word, cleared(Path(copy)))
    return KeptBinary(word, run.program, copy)


def _copy(out: Path, binary: str) -> str:
    return os.path.abspath(out / PROGRAM / os.path.basename(binary))
