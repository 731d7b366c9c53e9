"""Plays the cases that a run's folder does not have yet."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any
from warnings import warn

from tickfold.batch.against import Against
from tickfold.batch.cases import Case, Cases, Seed
from tickfold.batch.description import describe
from tickfold.batch.fingerprint import FileWatch
from tickfold.batch.folder import RESULTS, opened_run, read_description, write_description
from tickfold.batch.game import play_case
from tickfold.batch.groups import NoSuchField
from tickfold.batch.results import Result, read_results
from tickfold.batch.runs import Run, check_comparable
from tickfold.batch.setup import Setup
from tickfold.batch.summary import summarise_run
from tickfold.batch.tally import tally
from tickfold.core.errors import TickfoldError
from tickfold.judge.process import supervised
from tickfold.judge.system import usable_cores
from tickfold.progress import say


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
) -> dict[str, Any]:
    """Gives the summary that `bench --json` prints, whose flags the arguments follow."""
    description = describe(setup, cases.kind)
    rival = None if against is None else _rival(Run(against), cases, out, description, relative)
    if scheduler is not None:
        from tickfold.batch import cluster
    with (
        supervised(),
        nullcontext() if scheduler is None else cluster.connected(scheduler) as client,
        opened_run(out, description) as add_line,
    ):
        done = _already_played(setup, cases, out, rival)
        if (out / RESULTS).stat().st_size:
            say("Variables given with --env are checked; the rest of the environment is not.")
        total = len(done.union(rival.seeds)) if rival else cases.count
        waiting = _waiting(cases, done, rival)
        watch = FileWatch(read_description(out).get("files", {}))
        with tally(total, len(done), description.get("minimize", False)) as count:

            def record(result: Result) -> None:
                for name in watch.changed_data():
                    _stop_checking(out, name)
                add_line(result.to_line())
                count(result)
                if rival:
                    rival.add(result)

            if client:
                cluster.play_on_cluster(client, setup, description, out, waiting, record, jobs)
            elif (jobs := _local_jobs(setup, jobs, total - len(done))) > 1:
                from tickfold.batch.local import play_locally

                play_locally(partial(play_case, setup, out), waiting, record, jobs)
            else:
                for case in waiting:
                    record(play_case(setup, out, case))
    return _summary(Run(out), by, cases) | ({"against": rival.figures()} if rival else {})


def _summary(run: Run, by: Sequence[str], cases: Cases) -> dict[str, Any]:
    try:
        return summarise_run(run, by, cases)
    except NoSuchField as error:  # The rest may say why: perhaps every game crashed.
        warn(str(error), stacklevel=1)
        return summarise_run(run, only=cases)


def _rival(
    run: Run, cases: Cases, out: Path, description: dict[str, Any], relative: bool
) -> Against:
    if run.path.resolve() == out.resolve():
        raise TickfoldError(f"{out} is given to both --against and --out; expected two runs")
    check_comparable(run, out, description)
    rival = Against(run, cases, relative)
    if len(rival.seeds) < cases.count:
        some = f"{len(rival.seeds):,} of the {cases.count:,} seeds"
        warn(f"{run.path} has only {some}, and the others are not played", stacklevel=1)
    return rival


def _already_played(setup: Setup, cases: Cases, out: Path, rival: Against | None) -> set[Seed]:
    done = set[Seed]()
    for result in read_results(out / RESULTS, setup.play.sizes if setup.play else ()):
        if result.seed in cases:
            cases.check_unchanged(result.seed, result.input)
            done.add(result.seed)
            if rival:
                rival.add(result)
    return done


def _waiting(cases: Cases, done: set[Seed], rival: Against | None) -> Iterator[Case]:
    seeds = takewhile(lambda _: not rival.is_clear, rival.seeds) if rival else cases.seeds()
    return (cases.case(seed) for seed in seeds if seed not in done)


def _local_jobs(setup: Setup, wanted: int | None, games: int) -> int:
    cores = usable_cores()
    jobs = min(wanted or cores, games)
    if jobs > cores and setup.limits.seconds and setup.command:
        warn(f"{jobs} jobs share {cores} cores, so games may seem slower", stacklevel=1)
    return jobs


def _stop_checking(out: Path, name: str) -> None:
    warn(f"{name!r} changed during the run; it is taken to be the bot's output", stacklevel=1)
    description = read_description(out)
    del description["files"][name]
    write_description(out, description)
