"""Plays the cases that a run's folder does not have yet."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from warnings import warn

from tickfold.batch.cases import Cases, Seed
from tickfold.batch.folder import RESULTS, opened_run, read_description, write_description
from tickfold.batch.game import play_case
from tickfold.batch.results import Result, read_results
from tickfold.batch.setup import FileWatch, Setup, describe
from tickfold.batch.tally import tally
from tickfold.judge.process import supervised
from tickfold.judge.system import usable_cores
from tickfold.kit.players import play_of


def bench(
    setup: Setup, cases: Cases, out: Path, jobs: int | None = None, scheduler: str | None = None
) -> None:
    description = describe(setup, cases.kind)
    if scheduler is not None:
        from tickfold.batch import cluster
    with (
        supervised(),
        nullcontext() if scheduler is None else cluster.connected(scheduler) as client,
        opened_run(out, description, setup.former_digests) as add_line,
    ):
        done = _already_played(setup, cases, out)
        waiting = (case for case in cases if case.seed not in done)
        watch = FileWatch(read_description(out).get("files", {}))
        with tally(cases.count, len(done)) as count:

            def record(result: Result) -> None:
                for name in watch.changed_data():
                    _stop_checking(out, name)
                add_line(result.to_line())
                count(result)

            if client:
                cluster.play_on_cluster(client, setup, description, out, waiting, record, jobs)
            elif (jobs := _local_jobs(setup, jobs, cases.count - len(done))) > 1:
                from tickfold.batch.local import play_locally

                play_locally(partial(play_case, setup, out), waiting, record, jobs)
            else:
                for case in waiting:
                    record(play_case(setup, out, case))


def results_of(setup: Setup, cases: Cases, out: Path) -> Iterator[Result]:
    results = read_results(out / RESULTS, play_of(setup.game).sizes)
    return (result for result in results if result.seed in cases)


def _already_played(setup: Setup, cases: Cases, out: Path) -> set[Seed]:
    done = set[Seed]()
    for result in results_of(setup, cases, out):
        cases.check_unchanged(result.seed, result.input)
        done.add(result.seed)
    return done


def _local_jobs(setup: Setup, wanted: int | None, games: int) -> int:
    cores = usable_cores()
    jobs = min(wanted or cores, games)
    if jobs > cores and setup.limits.seconds and not isinstance(setup.player, str):
        warn(f"{jobs} jobs share {cores} cores, so games may seem slower", stacklevel=1)
    return jobs


def _stop_checking(out: Path, name: str) -> None:
    warn(f"{name!r} changed during the run; it is taken to be the bot's output", stacklevel=1)
    description = read_description(out)
    del description["files"][name]
    write_description(out, description)
