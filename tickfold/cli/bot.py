"""`tickfold bot`."""

import argparse
import sys
from pkgutil import resolve_name

from tickfold.cli import common
from tickfold.cli.seat import add_game_option
from tickfold.games.registry import DEFAULT_WITH_PLAYER, load_game
from tickfold.kit.players import bot_name, new_bot, play_of, protocol_of


def configure(parser: argparse.ArgumentParser) -> None:
    usual = load_game(DEFAULT_WITH_PLAYER)
    names = f"{', '.join(play_of(usual).bots)} (default: {bot_name(usual, None)})"
    parser.add_argument("name", metavar="NAME", nargs="?", help=f"for {usual.name}: {names}")
    add_game_option(parser)
    parser.add_argument(
        "--bundle", action="store_true", help="print the bot as one Python file, ready to submit"
    )


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    name = bot_name(game, args.name)
    if args.bundle:
        from tickfold.judge.bundle import bundle

        print(bundle(game, name), end="")
    else:
        heard = (line.decode(errors="replace") for line in sys.stdin.buffer)
        resolve_name(protocol_of(game))(new_bot(game, name), heard, sys.stdout)
    return common.FINE
