"""`tickfold bot`."""

import argparse
import io
import sys
from collections.abc import Iterator
from pkgutil import resolve_name

from tickfold.cli import common
from tickfold.cli.seat import add_game_option
from tickfold.core.errors import TickfoldError
from tickfold.games.registry import DEFAULT_WITH_PLAYER, load_game
from tickfold.kit.players import bot_name, new_bot, play_of, protocol_of
from tickfold.replay.files import blaming
from tickfold.replay.limits import JUDGE_LINE


def configure(parser: argparse.ArgumentParser) -> None:
    usual = load_game(DEFAULT_WITH_PLAYER)
    names = f"{', '.join(play_of(usual).bots)} (default: {bot_name(usual, None)})"
    parser.add_argument("name", metavar="NAME", nargs="?", help=f"for {usual.name}: {names}")
    add_game_option(parser)
    parser.add_argument(
        "--bundle", action="store_true", help="print the bot as one Python file, ready to submit"
    )
    common.add_output_option(parser, "the bundle")


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    name = bot_name(game, args.name)
    if args.bundle:
        from tickfold.judge.bundle import bundle

        with common.printing_to(args.output):
            print(bundle(game, name), end="")
    elif args.output is not None:
        raise TickfoldError("-o applies to --bundle; a bot that plays answers on standard output")
    else:
        resolve_name(protocol_of(game))(new_bot(game, name), _heard(), sys.stdout)
    return common.FINE


def _heard() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    with blaming(source := common.name_of(common.STDIN)):
        yield from JUDGE_LINE.lines(sys.stdin, source)
