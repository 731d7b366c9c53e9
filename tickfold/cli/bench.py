"""`tickfold bench`."""

import argparse
from pathlib import Path
from typing import Any

from tickfold.batch.bench import bench, results_of
from tickfold.batch.cases import Inputs, Seeds
from tickfold.batch.folder import log_name, read_description
from tickfold.batch.report import as_json, summary_text
from tickfold.batch.setup import Setup, player_name
from tickfold.batch.summary import summarise
from tickfold.cli import common
from tickfold.cli.limits import add_limit_arguments, chosen_limits
from tickfold.cli.seat import add_bot_arguments
from tickfold.core.errors import TickfoldError
from tickfold.core.game import Option
from tickfold.games.registry import BUILT_IN, load_game
from tickfold.judge.command import split_command
from tickfold.judge.system import join_words
from tickfold.kit.players import bot_name, play_of

JOBS = Option("jobs", 1, 4096, "games at a time (default: one for each core, or each Dask worker)")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game with a player")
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
    add_limit_arguments(parser, otherwise="the contest's")


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game.lower() if args.game.lower() in BUILT_IN else args.game)
    play, command = play_of(game), args.command
    player = bot_name(game, args.bot) if command is None else tuple(split_command(command))
    cases = Seeds(args.seeds) if args.inputs is None else Inputs(game, args.inputs)
    if args.inputs is not None and args.inputs.resolve() == args.out.resolve():
        raise TickfoldError(f"{args.out} holds the inputs; choose another --out")
    jobs = None if args.jobs is None else JOBS.check(args.jobs)
    limits = chosen_limits(args, play.seconds, play.memory_mb)
    setup = Setup(game.name, player, limits, keep_logs=not args.no_logs)
    bench(setup, cases, args.out, jobs, args.scheduler)
    summary: dict[str, Any] = {"player": player_name(read_description(args.out))}
    summary |= summarise(play, results_of(setup, cases, args.out))
    print(as_json(summary) if args.json else summary_text(play, summary), flush=True)
    if setup.keep_logs:
        log = args.out / log_name(summary["worst"][0]["seed"])
        common.note(f"To watch the worst game: {join_words(['tickfold', 'view', str(log)])}")
    return common.FINE if summary["verdicts"].keys() == {"AC"} else common.FAILED
