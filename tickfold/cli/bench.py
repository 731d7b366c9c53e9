"""`tickfold bench`."""

import argparse
from pathlib import Path

from tickfold.batch.bench import bench, results_of
from tickfold.batch.cases import Inputs, Seeds
from tickfold.batch.folder import log_name, read_description
from tickfold.batch.report import as_json, summary_text
from tickfold.batch.setup import Setup, player_name
from tickfold.batch.summary import summarise
from tickfold.cli import common
from tickfold.cli.limits import add_limit_arguments, chosen_limits
from tickfold.cli.seat import add_bot_arguments
from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import Option
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.bots.registry import BEST
from tickfold.judge.command import split_command
from tickfold.judge.system import join_words

JOBS = Option("jobs", 1, 4096, "games at a time (default: one for each core, or each Dask worker)")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=TERRITORY.name)
    cases = parser.add_mutually_exclusive_group(required=True)
    cases.add_argument("--seeds", metavar="SEEDS", help="such as 0-999, or 3,7,10-19")
    cases.add_argument("--inputs", metavar="DIR", type=Path, help="a folder of input files")
    parser.add_argument(
        "--out", metavar="DIR", type=Path, required=True, help="the run's folder: new, or to resume"
    )
    parser.add_argument("--jobs", metavar="N", type=int, help=JOBS.help)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    parser.add_argument("--no-logs", action="store_true", help="keep no logs and no stderr")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    add_bot_arguments(parser)
    add_limit_arguments(parser, seconds=3.0, memory_mb=1024)


def run(args: argparse.Namespace) -> int:
    if args.game.lower() != TERRITORY.name:
        raise TickfoldError(
            f"bench plays territory, not {excerpt(args.game)}; "
            "to test a program for shark or snake, use `tickfold check`"
        )
    bot = BEST if args.bot is None else args.bot
    player = bot if args.command is None else tuple(split_command(args.command))
    cases = Seeds(args.seeds) if args.inputs is None else Inputs(args.inputs)
    if args.inputs is not None and args.inputs.resolve() == args.out.resolve():
        raise TickfoldError(f"{args.out} holds the inputs; choose another --out")
    jobs = None if args.jobs is None else JOBS.check(args.jobs)
    setup = Setup(player, chosen_limits(args), keep_logs=not args.no_logs)
    bench(setup, cases, args.out, jobs, args.scheduler)
    summary = {"player": player_name(read_description(args.out))}
    figures = summarise(results_of(cases, args.out))
    print((as_json if args.json else summary_text)(summary | figures), flush=True)
    if setup.keep_logs:
        log = args.out / log_name(figures["worst"][0]["seed"])
        common.note(f"To watch the worst game: {join_words(['tickfold', 'view', str(log)])}")
    return common.FINE if figures["verdicts"].keys() == {"AC"} else common.FAILED
