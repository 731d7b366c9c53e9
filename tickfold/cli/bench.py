"""`tickfold bench`."""

import argparse
import os
import re
from dataclasses import replace
from pathlib import Path

from tickfold.batch.bench import bench
from tickfold.batch.cases import Cases, Inputs, Seeds, looks_like_seeds
from tickfold.batch.folder import LOGS, STDERR, STDOUT, log_name
from tickfold.batch.printed import is_number, number
from tickfold.batch.report import as_json, summary_text
from tickfold.batch.results import HIGHEST_SCORE
from tickfold.batch.setup import CUSTOM, Contest, Setup, tickfolds_variables
from tickfold.cli import common
from tickfold.cli.limits import add_limit_arguments, chosen_limits, parse_seconds
from tickfold.cli.player import add_bot_arguments
from tickfold.cli.summary import add_report_options
from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import Option
from tickfold.core.text import decode
from tickfold.games.registry import built_in, load_game
from tickfold.judge.bot_file import chosen_bot
from tickfold.judge.command import find_program, split_command
from tickfold.judge.system import join_words
from tickfold.kit.players import play_of
from tickfold.replay.limits import SEEDS

JOBS = Option("jobs", 1, 4096, "games at a time (default: one for each core, or each Dask worker)")
_TOOL_SECONDS = 10.0


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=f"a game with a player, or `{CUSTOM}` for any other contest")
    add("--seeds", metavar="SEEDS", help="such as 0-999, or 3,7,10-19, or a file of them")
    add("--inputs", metavar="DIR", type=Path, help="a folder of input files")
    add(
        "--out", metavar="DIR", type=Path, required=True, help="the run's folder: new, or to resume"
    )
    text = "set a variable for the program, as part of the run's identity; may be repeated"
    add("--env", metavar="NAME=VALUE", type=_variable, action="append", default=[], help=text)
    add("--against", metavar="RUN", type=Path, help="compare with this; stop if clearly worse")
    add("--relative", action="store_true", help="with --against: compare relative scores")
    text = "resume even if the program has changed, or Tickfold cannot tell"
    add("--same-program", action="store_true", help=text)
    add("--jobs", metavar="N", type=int, help=JOBS.help)
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add("--no-logs", action="store_true", help="keep no logs, no outputs and no stderr")
    add_report_options(parser)
    add_bot_arguments(parser)
    _add_contest_arguments(parser)
    add_limit_arguments(parser, otherwise=f"the contest's; none for `{CUSTOM}`")


def _add_contest_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        f"for `{CUSTOM}`; without a tester or a scorer, the program prints `Score = N` on stderr"
    )
    judges = group.add_mutually_exclusive_group()
    text = "an interactive judge, given the program to run, and the input on stdin or as {in}"
    judges.add_argument("--tester", metavar="CMD", help=text)
    text = 'what scores an output, as in "./vis {in} {out}"'
    judges.add_argument("--scorer", metavar="CMD", help=text)
    text = f"the time that a scorer or tester may take (a scorer's default: {_TOOL_SECONDS:g})"
    group.add_argument("--scorer-limit", metavar="SECONDS", type=parse_seconds, help=text)
    text = r"the score's line, with the number as its first group, as in 'Total Cost = (\d+)'"
    group.add_argument("--score-pattern", metavar="REGEX", type=_pattern, help=text)
    text = "the score by which the contest's tools reject an answer (default: 0)"
    group.add_argument("--failure-score", metavar="N", type=_score, help=text)
    group.add_argument("--minimize", action="store_true", default=None, help="less is better")


def _variable(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or name.split() != [name] or text != text.encode(errors="replace").decode():
        raise argparse.ArgumentTypeError(f"found {excerpt(text)}; expected NAME=VALUE")
    return name, value


def _pattern(text: str) -> str:
    try:
        if re.compile(text).groups and text.isprintable():
            return text
        problem = r"expected printable text with a group for the score, as in 'Cost = (\d+)'"
    except (re.error, OverflowError, RecursionError) as error:
        problem = f"it is not a regular expression: {error}"
    raise argparse.ArgumentTypeError(f"found {excerpt(text)}; {problem}")


def _score(text: str) -> float:
    if not is_number(text) or abs(number(text)) > HIGHEST_SCORE:
        raise argparse.ArgumentTypeError(f"found {excerpt(text)}; expected a number such as -1")
    return number(text)


def run(args: argparse.Namespace) -> int:
    if args.relative and args.against is None:
        raise TickfoldError("--relative applies to --against")
    setup = _contest_setup(args) if args.game.lower() == CUSTOM else _game_setup(args)
    env = ({} if setup.contest else tickfolds_variables()) | dict(args.env)
    setup = replace(setup, keep_logs=not args.no_logs, env=tuple(env.items()))
    cases = _cases(setup, args)
    jobs = None if args.jobs is None else JOBS.check(args.jobs)
    options = {name: getattr(args, name) for name in ("against", "relative", "by", "same_program")}
    summary = bench(setup, cases, args.out, jobs, args.scheduler, **options)
    print(as_json(summary) if args.json else summary_text(setup.play, summary), flush=True)
    if setup.keep_logs and setup.contest:
        common.note(f"The outputs are in {args.out / STDOUT}")
    elif setup.keep_logs:
        log = args.out / log_name(summary["worst"][0]["seed"])
        common.note(f"To watch the worst game: {join_words(['tickfold', 'view', str(log)])}")
    return common.FINE if summary["verdicts"].keys() == {"AC"} else common.FAILED


def _game_setup(args: argparse.Namespace) -> Setup:
    game = load_game(args.game.lower() if args.game.lower() in built_in() else args.game)
    for name in "tester", "scorer", "scorer_limit", "minimize", "score_pattern", "failure_score":
        if getattr(args, name) is not None:
            raise TickfoldError(f"{common.flag_of(name)} applies to `bench {CUSTOM}`")
    play, command = play_of(game), args.command
    player = chosen_bot(game, args.bot) if command is None else tuple(split_command(command))
    return Setup(game.name, player, chosen_limits(args, play.seconds, play.memory_mb))


def _contest_setup(args: argparse.Namespace) -> Setup:
    if args.command is None or args.inputs is None:
        raise TickfoldError(f"`bench {CUSTOM}` needs a program and its inputs: -c CMD --inputs DIR")
    if args.scorer is not None and "{out}" not in args.scorer:
        raise TickfoldError('--scorer has no {out}; expected one such as "./vis {in} {out}"')
    limits, seconds = chosen_limits(args), None
    if args.scorer is not None:
        seconds = _TOOL_SECONDS
    elif args.tester is not None:
        seconds = limits.seconds and limits.seconds + _TOOL_SECONDS
    elif args.scorer_limit is not None:
        raise TickfoldError("--scorer-limit applies to --scorer; for the program, use --time-limit")
    contest = Contest(
        tester=_tool(args.tester),
        scorer=_tool(args.scorer),
        tool_seconds=seconds if args.scorer_limit is None else args.scorer_limit or None,
        minimize=bool(args.minimize),
        score_pattern=args.score_pattern,
        failure_score=args.failure_score,
    )
    return Setup(CUSTOM, tuple(split_command(args.command)), limits, contest=contest)


def _tool(command: str | None) -> tuple[str, ...]:
    if command is None:
        return ()
    find_program(words := split_command(command))
    return tuple(words)


def _cases(setup: Setup, args: argparse.Namespace) -> Cases:
    seeds = None if args.seeds is None else _seeds(args.seeds)
    if args.inputs is None:
        if seeds is None:
            raise TickfoldError("say what to play: --seeds 0-99, or --inputs DIR")
        return seeds
    if args.inputs.resolve() in [(args.out / f).resolve() for f in ("", LOGS, STDOUT, STDERR)]:
        raise TickfoldError(f"{args.out} holds the inputs; choose another --out")
    return Inputs(None if setup.contest else setup.game, args.inputs, seeds)


def _seeds(text: str) -> Seeds:
    is_file = text == common.STDIN or (os.path.exists(text) and not os.path.isdir(text))
    if looks_like_seeds(text) or not is_file:
        return Seeds(text)
    return Seeds(decode(common.read_bytes(text, SEEDS)), common.name_of(text))
