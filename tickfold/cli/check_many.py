"""`tickfold check FOLDER`, or several files: a verdict for each."""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from math import ceil
from pathlib import Path
from threading import Event

from tickfold.checker.explain.findings import Passed
from tickfold.checker.languages import SUFFIXES, language_of_file, prepared
from tickfold.checker.languages.workspace import CompileError, new_workspace
from tickfold.checker.pipeline import judge
from tickfold.checker.report.table import ERROR, Row, Table, pasteable
from tickfold.checker.search.jury import JuryFiles
from tickfold.checker.search.problem import Pool
from tickfold.checker.search.recognition import Doubt, Recognition
from tickfold.checker.search.trials import workers
from tickfold.cli import common
from tickfold.cli.check_tasks import (
    CUSTOM,
    JURY_OPTIONS,
    Chooser,
    Task,
    allowance_of,
    conditions_of,
    opened_pool,
    stack_for,
)
from tickfold.core.errors import TickfoldError
from tickfold.core.messages import N_, gettext
from tickfold.games.registry import built_in, listings
from tickfold.judge.process import supervised
from tickfold.judge.system import usable_cores
from tickfold.progress import ProgressDisplay
from tickfold.viewer.terminal import printable

_FOR_ONE_PROGRAM = ("command", "bot", "dir", "save", "input", "view")
_NOT_THE_LEARNERS = ("__pycache__", "node_modules", "site-packages")


def check_many(paths: Sequence[Path], chooser: Chooser, args: argparse.Namespace) -> int:
    if option := next((name for name in _FOR_ONE_PROGRAM if getattr(args, name)), None):
        problem = N_("{flag} is for one program, and not for several files or a folder")
        raise TickfoldError(problem, flag=common.flag_of(option))
    if getattr(chooser.given, "play", None):
        raise TickfoldError(N_("bots are checked one at a time; give one FILE"))
    table, files = Table(), defaultdict[str, list[Path]](list)
    for path in _files_in(paths, args, table):
        if path.suffix not in SUFFIXES and path.suffix.lower() not in SUFFIXES:
            table.passed_over[path] = Recognition((), Doubt.NO_SOURCE)
        elif chooser.given:
            files[chooser.given.name].append(path)
        elif (found := chooser.recognised(path)).doubt:
            table.passed_over[path] = found
        else:
            files[found.numbers[0]].append(path)
    with ProgressDisplay() as progress:
        progress.begin(gettext("Checking files"), sum(map(len, files.values())))
        table.rows += _Judge(chooser, args, progress).rows(files)
    print(table.as_json() if args.json else table.as_text(named=paths), flush=True)
    verdicts = {row.verdict for row in table.rows}
    if verdicts - {"AC", ERROR}:
        return common.FAILED
    if not verdicts:
        raise TickfoldError(N_("found no file whose problem is known"))
    unchecked = ERROR in verdicts or any(path in table.passed_over for path in paths)
    return common.BAD_USAGE if unchecked else common.FINE


def _files_in(paths: Sequence[Path], args: argparse.Namespace, table: Table) -> list[Path]:
    """Hidden ones are left out, with the problem's own, and links to folders are not followed."""
    given = args.problem, args.reference, args.validator, args.checker, *(args.generator or ())
    jurys = {os.path.realpath(path) for path in given if path}

    def unreadable(error: OSError) -> None:
        table.rows.append(
            Row(Path(error.filename), verdict=ERROR, remark=gettext(error.strerror or ""))
        )

    def walk(top: Path) -> Iterator[Path]:
        def wanted(name: str) -> bool:
            hidden = name.startswith(".") or name in _NOT_THE_LEARNERS
            return not hidden and os.path.realpath(Path(folder, name)) not in jurys

        for folder, folders, names in os.walk(top, onerror=unreadable):
            folders[:] = sorted(filter(wanted, folders))
            yield from (Path(folder, name) for name in sorted(filter(wanted, names)))

    if missing := next((path for path in paths if not os.path.lexists(path)), None):
        raise TickfoldError(N_("cannot check {file!r}: there is no such file"), file=str(missing))
    found = (file for path in paths for file in (walk(path) if path.is_dir() else [path]))
    return [*{os.path.abspath(file): file for file in found}.values()]


@dataclass
class _Unseen:
    """The progress of one file's check, which only ends it once the whole is interrupted."""

    interrupted: Event = field(default_factory=Event)

    def begin(self, stage: str, total: int | None = None) -> None:
        self.advance()

    def advance(self) -> None:
        if self.interrupted.is_set():
            raise KeyboardInterrupt


@dataclass
class _Judge:
    chooser: Chooser
    args: argparse.Namespace
    progress: ProgressDisplay
    unseen: _Unseen = field(default_factory=_Unseen)

    def rows(self, files: dict[str, list[Path]]) -> list[Row]:
        """A problem's files share its cases, as far as that leaves no core idle."""
        cores, games = usable_cores(), {*built_in(), *built_in().values()}
        share = ceil(sum(map(len, files.values())) / cores)
        batches = [
            (name, paths[first : first + size])
            for name, paths in files.items()
            for size in [1 if name in games else share]
            for first in range(0, len(paths), size)
        ]
        self._cores = max(cores // max(len(batches), 1), 1)
        # Programs inherit the size of their stack from this process, so all get the same.
        self._stack_mb = stack_for(None, self.args)
        with (
            new_workspace(self._stack_mb, True),
            ThreadPoolExecutor(cores) as threads,
            supervised(),
        ):
            try:
                return [row for rows in threads.map(self._batch, batches) for row in rows]
            finally:
                self.unseen.interrupted.set()

    def _batch(self, batch: tuple[str, list[Path]]) -> list[Row]:
        name, paths = batch
        rows = [Row(path, name, name if name.isdecimal() else None) for path in paths]
        try:
            task = self.chooser.given or self.chooser.task_for(name)
            rows = [self._unjudged(path, task) for path in paths]
            for_codetree = self.chooser.is_for_codetree(paths[0])  # A game's batch is one file.
            with opened_pool(
                task, self.args, self._stack_mb, self._cores, self.unseen, for_codetree
            ) as pool:
                return [self._shown(self._judged(row, task, pool)) for row in rows]
        except (TickfoldError, OSError) as error:
            return [self._shown(replace(row, verdict=ERROR, remark=str(error))) for row in rows]

    def _judged(self, row: Row, task: Task, pool: Pool) -> Row:
        try:
            conditions = conditions_of(task, pool, language_of_file(row.path), self.args)
            with (
                prepared(row.path, conditions.language, self._stack_mb) as submission,
                workers(self._cores, self.unseen) as threads,
            ):
                found = judge(pool, submission, allowance_of(conditions, self.args), threads)
        except CompileError:
            return replace(row, verdict="CE")
        except (TickfoldError, OSError) as error:
            return replace(row, verdict=ERROR, remark=str(error))
        if isinstance(found, Passed):
            return replace(row, verdict="AC", inputs=found.count)
        return replace(row, verdict=found.shown.verdict)

    def _shown(self, row: Row) -> Row:
        self.progress.advance(printable(f"{row.path.name}: {row.verdict}"))
        return row

    def _unjudged(self, path: Path, task: Task) -> Row:
        args, is_jury = self.args, isinstance(task, JuryFiles)
        number = built_in().get(task.name) or (task.name if task.name.isdecimal() else None)
        options = ["time_limit", "memory_limit", *["problem", *JURY_OPTIONS, "seeds"] * is_jury]
        problem = CUSTOM if is_jury and not self.chooser.archive else task.name
        if self.chooser.is_for_codetree(None):
            problem = listings()[problem]["slug"]
        words = ["tickfold", "check", problem]
        words.append(f"./{path}" if str(path).startswith("-") else str(path))
        for name in options:
            given = getattr(args, name)
            for value in given if isinstance(given, list) else [given] * (given is not None):
                words += common.flag_of(name), str(value)
        words += ["--exam"] * args.exam
        title = task.title if isinstance(task, JuryFiles) else task.name
        return Row(path, task.name, number, title, command=pasteable(words))
