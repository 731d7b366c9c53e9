"""What `run.json` says of a run, and whether a later command is the same run."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tickfold.batch.cases import Cases
from tickfold.batch.digests import built_in_digest, digest, digest_of
from tickfold.batch.setup import CUSTOM, Setup, tickfolds_variables
from tickfold.judge.command import find_program
from tickfold.judge.program_files import ProgramFiles, is_code
from tickfold.judge.system import join_words
from tickfold.kit.players import is_bot_file

FORMAT = 3
SETTINGS = {
    "game": "game",
    "rules": "version of the rules",
    "cases": "kind of case",
    "time_limit": "time limit",
    "memory_limit": "memory limit",
    "logs": "choice of keeping logs",
    "minimize": "choice of --minimize",
    "tester": "tester",
    "scorer": "scorer",
    "score_pattern": "score pattern",
    "failure_score": "failure score",
}
_MOST_GUESSED = 2000
_EVER_CHANGING = {"_", "PWD", "OLDPWD", "SHLVL", "PATH", "TERM", "TMPDIR", "LINES", "COLUMNS"}


@dataclass(slots=True)
class Description:
    """docs/bench.md explains each field."""

    format: int = FORMAT
    tickfold: str | None = None
    game: str | None = None
    rules: int | None = None
    cases: str | None = None
    time_limit: float | None = None
    memory_limit: int | None = None
    logs: bool = True
    env: dict[str, str] = field(default_factory=dict)
    minimize: bool | None = None
    tester: str | None = None
    scorer: str | None = None
    scorer_limit: float | None = None
    score_pattern: str | None = None
    failure_score: float | None = None
    bot: str | None = None
    command: str | None = None
    program: str | None = None
    binary: str | None = None
    files: dict[str, str | None] = field(default_factory=dict)
    outputs: list[str] = field(default_factory=list)
    ended: bool = False
    exported: dict[str, str] = field(default_factory=dict)
    unverified: str | None = None

    @property
    def player(self) -> str:
        """With its variables, as runs may differ in nothing else."""
        name = self.bot or self.command or "an unknown player"
        return " ".join([*(f"{key}={value}" for key, value in self.env.items()), name])

    def is_output(self, name: str) -> bool:
        return _without_numbers(name) in self.outputs

    def note_outputs(self, names: Collection[str]) -> None:
        """The files whose names differ from these only in their numbers are outputs too."""
        self.outputs = sorted(
            {*self.outputs, *(_without_numbers(n) for n in names if not is_code(n))}
        )
        self.files = {name: known for name, known in self.files.items() if not self.is_output(name)}

    def changed_files(self) -> list[str]:
        return [name for name, known in self.files.items() if digest_of(name) != known]


def _without_numbers(name: str) -> str:
    return re.sub(r"\d+", "#", name)


def describe(setup: Setup, cases: Cases) -> Description:
    player, contest = setup.player, setup.contest
    run = Description(
        game=CUSTOM if contest else setup.game.name,
        rules=None if contest else setup.game.rules_version,
        cases=cases.kind,
        time_limit=setup.limits.seconds,
        memory_limit=setup.limits.memory_mb,
        logs=setup.keep_logs,
        env=dict(sorted(setup.env)),
        bot=player if isinstance(player, str) else None,
        command=None if isinstance(player, str) else _shown(player),
    )
    files = [value for value in run.env.values() if os.path.isfile(value)]
    with setup.environment():
        if isinstance(player, str) and not is_bot_file(player):
            run.program = built_in_digest(setup.game, player)
        else:
            command = [player] if isinstance(player, str) else player
            found = ProgramFiles(command, cases.folders)
            run.binary = found.binary()
            run.program = digest_of(run.binary or run.bot or find_program(command))
            files += [*_parts(run, found), *found.likely_sources()]
        if contest:
            run.minimize, run.scorer_limit = contest.minimize, contest.tool_seconds
            run.tester, run.scorer = _shown(contest.tester), _shown(contest.scorer)
            run.score_pattern, run.failure_score = contest.score_pattern, contest.failure_score
            if tool := contest.tester or contest.scorer:
                files += _parts(run, ProgramFiles(tool, cases.folders))
    binary = run.binary and Path(os.path.normpath(run.binary)).as_posix()  # The run has a copy.
    run.files = {name: digest_of(name) for name in files if name.isprintable() and name != binary}
    return run


def _parts(run: Description, found: ProgramFiles) -> list[str]:
    """The files of a program or a tool. Its variables, and any doubt, are noted in the run."""
    code = found.text() + " ".join(tickfolds_variables())
    for name in sorted(os.environ.keys() - run.env.keys() - _EVER_CHANGING):
        if name.isprintable() and name in code:  # A value may be a secret.
            run.exported[name] = digest(os.fsencode(os.environ[name]))
    data = list(found.likely_data())
    too_many = "it may read more files than Tickfold checks" if len(data) > _MOST_GUESSED else None
    run.unverified = run.unverified or found.gap or too_many
    return [*found.contents, *data[:_MOST_GUESSED]]


def _shown(command: Sequence[str]) -> str | None:
    text = join_words(command)
    return (text if text.isprintable() else ascii(text)) or None


def changed_setting(old: Description, new: Description) -> str | None:
    if (old.bot, _without_binary(old, new)) != (new.bot, _without_binary(new, old)):
        return f"it was played by {old.player!r}, not by {new.player!r}"
    for name in old.env | new.env:
        was, now = (repr(run.env[name]) if name in run.env else "not given" for run in (old, new))
        if was != now:
            return f"its --env {name} was {was}, and is now {now}"
    for name, meaning in SETTINGS.items():
        if getattr(old, name) != getattr(new, name):
            return f"its {meaning} was {getattr(old, name)!r}, and is now {getattr(new, name)!r}"
    if old.tester and old.format < 3:
        return "the release that began it could take the program's stderr for the tester's"
    return None


def _without_binary(run: Description, other: Description) -> str | None:
    """The same bytes are the same program under any name."""
    if run.command and run.binary and other.binary and run.program == other.program:
        return run.command.replace(join_words([run.binary]), "")
    return run.command


def changed_program(old: Description, new: Description) -> str | None:
    for name in old.changed_files():
        return f"{name!r} has changed since"
    known = set(map(os.path.normpath, old.files))
    for name in new.files:  # A run that was killed could not note all its outputs.
        is_known = os.path.normpath(name) in known or old.is_output(name)
        if not is_known and (old.ended or is_code(name)):
            return f"{name!r} has appeared since"
    if old.program != new.program:
        return f"the program behind {new.player!r} has changed since"
    for name in old.exported | new.exported:
        if old.exported.get(name) != new.exported.get(name):
            return f"the exported variable {name}, which the program may read, has changed since"
    return None
