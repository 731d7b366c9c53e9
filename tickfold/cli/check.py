"""`tickfold check`."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tickfold.checker.cases import Stock, own_cases, read_folder
from tickfold.checker.investigate import Passed, TooSlow, investigate
from tickfold.checker.report import FailureReport, report_pass, report_slow
from tickfold.checker.save import save_case
from tickfold.cli import common
from tickfold.cli.limits import add_limit_arguments, chosen_limits
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.games.registry import load_game
from tickfold.judge.command import find_program, split_command
from tickfold.judge.process import Limits, Outcome, run_program
from tickfold.judge.system import usable_cores
from tickfold.progress import ProgressDisplay
from tickfold.replay import run as loop
from tickfold.viewer.terminal import printable

# Twice what Baekjoon allows CPython, so that a slower machine does not fail a right program.
_TIME_LIMIT = 10


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser)
    parser.add_argument(
        "-c",
        "--command",
        metavar="CMD",
        required=True,
        help='your program, as in -c "python main.py"',
    )
    parser.add_argument("--dir", type=Path, help="also run this folder's .in and .out files")
    parser.add_argument(
        "--save",
        metavar="DIR",
        type=Path,
        help="save the failing case as NAME.in, NAME.out and a log",
    )
    add_limit_arguments(parser, seconds=_TIME_LIMIT)


def run(args: argparse.Namespace) -> int:
    game, command = load_game(args.game), split_command(args.command)
    find_program(command)
    if args.save and any(p.exists() and not p.is_dir() for p in (args.save, *args.save.parents)):
        raise TickfoldError(f"cannot save in {args.save}: a file is in the way; expected a folder")
    return (_check_bot if game.play else _check_solver)(game, command, args)


def _check_solver(game: AnyGame, command: Sequence[str], args: argparse.Namespace) -> int:
    def launch(text: str, limits: Limits) -> Outcome:
        return run_program(command, text.encode(), limits)

    stock, limits = Stock(game), chosen_limits(args)
    cases = own_cases(stock, args.dir) if args.dir else []
    with ProgressDisplay() as progress:
        found = investigate(stock, cases, launch, limits, usable_cores(), progress)
    if isinstance(found, Passed):
        print(report_pass(found, stock.subject.seconds))
        return common.FINE
    if isinstance(found, TooSlow):
        report, case = report_slow(found, limits, stock.subject.seconds), found.late.case
    else:
        report, case = FailureReport(stock, found, limits).text(), found.smallest.case
    print(report, flush=True)
    _save(args.save, game, case.start, loop.run(game, case.start), f"{case.expected}\n")
    return common.FAILED


def _check_bot(game: AnyGame, command: Sequence[str], args: argparse.Namespace) -> int:
    from tickfold.checker.bots import play_games, report_games
    from tickfold.kit.players import play_of

    play = play_of(game)
    cases = read_folder(game, args.dir) if args.dir else []
    with ProgressDisplay() as progress:
        games = play_games(game, cases, command, chosen_limits(args), usable_cores(), progress)
    print(report_games(play, games), flush=True)
    last = games[-1]
    if last.fault is None:
        return common.FINE
    _save(args.save, game, last.case.start, last.ticks, play.transcript(last.final))
    return common.FAILED


def _save(
    folder: Path | None,
    game: AnyGame,
    start: Any,
    ticks: Iterable[loop.Tick[Any, Any]],
    output: str,
) -> None:
    if folder is not None:
        paths = save_case(folder, game, start, ticks, output)
        common.note(printable(f"Saved {', '.join(map(str, paths))}"))
