"""Plays the cases that a run's folder does not have yet."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any
from warnings import warn

from tickfold.batch.against import Baseline
from tickfold.batch.cases import Cases, GameInput, Seed
from tickfold.batch.description import Description, describe
from tickfold.batch.folder import RESULTS, claimed_folder, mend_results, write_description
from tickfold.batch.game import play_case
from tickfold.batch.groups import NoSuchField
from tickfold.batch.progress import shown_progress
from tickfold.batch.results import Result, read_results
from tickfold.batch.resume import kept_binary, taken_up, watching_files
from tickfold.batch.runs import StoredRun, check_comparable
from tickfold.batch.setup import Setup
from tickfold.batch.summary import summarise
from tickfold.core.errors import TickfoldError
from tickfold.judge.clock import CROWDED
from tickfold.judge.process import supervised
from tickfold.judge.system import usable_cores
from tickfold.replay.files import append_whole

Record = Callable[[Result], None]
PlayAll = Callable[[Iterator[GameInput], Record, int | None], None]
"""Plays some cases, so many at a time."""


def bench(
    setup: Setup,
    cases: Cases,
    out: Path,
    jobs: int | None = None,
    scheduler: str | None = None,
    *,
    against: Path | None = None,
    relative: bool = False,
    by: Sequence[str] = (),
    same_program: bool = False,
) -> dict[str, Any]:
    """Gives the summary that `bench --json` prints, whose flags the arguments follow."""
    asked = describe(setup, cases)
    baseline = _baseline(StoredRun(against), cases, out, asked, relative) if against else None
    if scheduler is not None:
        from tickfold.batch import cluster
    with (
        supervised(),
        nullcontext() if scheduler is None else cluster.connected(scheduler) as client,
        claimed_folder(out),
    ):
        done = _already_played(setup, cases, out, baseline)
        total = len(done.keys() | baseline.seeds) if baseline else cases.count
        has_more = total > len(done) and not (baseline and baseline.has_won)
        run = taken_up(out, asked, has_more, same_program)
        for seed, digest in done.items():
            if cases.digest(seed) not in (None, digest):
                name = Path(*cases.folders, cases.case(seed).name)
                raise TickfoldError(f"{name} has changed since it was played; choose another --out")
        write_description(out, run)
        mend_results(out, lambda result: result.verdict == "JE" and result.seed in cases)
        watching = watching_files(out, run, partial(describe, setup, cases))
        setup = replace(setup, binary=kept_binary(out, run, asked.binary))
        play: PlayAll = partial(_play_here, setup, out)
        if client:
            play = partial(cluster.play_on_cluster, client, setup, run, out)
        else:
            jobs = _local_jobs(setup, jobs, total - len(done))
        with shown_progress(total, len(done), run) as count, watching as check_files:

            def record(result: Result) -> None:
                check_files(result)
                append_whole(out / RESULTS, result.to_line())
                count(result)
                if baseline:
                    baseline.add(result)

            seeds = baseline.seeds if baseline else cases.seeds()
            seeds = takewhile(lambda _: not (baseline and baseline.has_won), seeds)
            _play_all(play, cases, (seed for seed in seeds if seed not in done), record, jobs)
    return _summary(StoredRun(out), by, cases, baseline)


def _play_all(
    play: PlayAll, cases: Cases, seeds: Iterator[Seed], record: Record, jobs: int | None
) -> None:
    """After a crowded game no more are begun, until it has been played again alone."""
    crowded: list[Seed] = []

    def until_crowded() -> Iterator[GameInput]:
        while not crowded and (seed := next(seeds, None)) is not None:
            yield cases.case(seed)

    def record_alone(result: Result) -> None:
        message = f"played alone too, {CROWDED}" if result.crowded else result.message
        record(replace(result, message=message))

    while True:
        play(until_crowded(), lambda r: crowded.append(r.seed) if r.crowded else record(r), jobs)
        if not crowded:
            return
        play(map(cases.case, crowded), record_alone, 1)
        crowded.clear()


def _play_here(
    setup: Setup, out: Path, cases: Iterator[GameInput], record: Record, jobs: int | None
) -> None:
    if jobs and jobs > 1:
        from tickfold.batch.local import play_locally

        play_locally(partial(play_case, setup, out), cases, record, jobs)
    else:
        for case in cases:
            record(play_case(setup, out, case))


def _summary(
    run: StoredRun, by: Sequence[str], cases: Cases, baseline: Baseline | None
) -> dict[str, Any]:
    try:
        summary = summarise(run, by, cases)
    except NoSuchField as error:  # The rest may say why: perhaps every game crashed.
        warn(str(error), stacklevel=1)
        summary = summarise(run, only=cases)
    if baseline:
        summary["against"] = baseline.figures()
        if summary["against"]["abandoned"]:  # A tuner would take it for the mean of all the seeds.
            summary["mean"] = summary["standard_error"] = None
    return summary


def _baseline(
    run: StoredRun, cases: Cases, out: Path, description: Description, relative: bool
) -> Baseline:
    if run.path.resolve() == out.resolve():
        raise TickfoldError(f"{out} is given to both --against and --out; expected two runs")
    check_comparable(run, out, description)
    baseline = Baseline(run, cases, relative)
    if len(baseline.seeds) < cases.count:
        some = f"{len(baseline.seeds):,} of the {cases.count:,} seeds"
        warn(f"{run.path} has only {some}, and the others are not played", stacklevel=1)
    return baseline


def _already_played(
    setup: Setup, cases: Cases, out: Path, baseline: Baseline | None
) -> dict[Seed, str | None]:
    """Each seed, with its input's digest."""
    done = {}
    for result in read_results(out / RESULTS, setup.play.sizes if setup.play else ()):
        if result.seed in cases and result.verdict != "JE":
            done[result.seed] = result.input
            if baseline:
                baseline.add(result)
    return done


def _local_jobs(setup: Setup, wanted: int | None, games: int) -> int:
    cores = usable_cores()
    jobs = min(wanted or cores, games)
    if jobs > cores and setup.limits.seconds and setup.command:
        warn(f"{jobs} jobs share {cores} cores, so games may seem slower", stacklevel=1)
    return jobs
