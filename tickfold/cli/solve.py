"""`tickfold solve`."""

import argparse
from typing import Any

from tickfold.cli import common
from tickfold.cli.player import add_player_arguments, chosen_player
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.core.messages import N_, gettext
from tickfold.games.registry import load_game


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser)
    text = gettext("a file (default: standard input)")
    parser.add_argument("input", metavar="INPUT", nargs="?", help=text)
    text = gettext("generate the input, as `gen` does")
    parser.add_argument("--seed", metavar="N", type=int, help=text)
    common.add_output_option(parser, gettext("the answer or the action lines"))
    common.add_log_option(parser)
    text = gettext("end after N ticks, if the game has this setting (default: as in its contest)")
    parser.add_argument("--max-ticks", metavar="N", type=int, help=text)
    add_player_arguments(parser)


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    source = args.input or common.STDIN if args.seed is None else None
    for written in args.log, args.output:
        common.refuse_to_overwrite(written, source, args.actions)
    start = _start(game, args)
    with common.printing_to(args.output, args.log):
        with chosen_player(game, args) as player:
            final = common.play_out(game, start, player, args.log)
        return common.FINE if common.print_outcome(game, final) else common.FAILED


def _start(game: AnyGame, args: argparse.Namespace) -> Any:
    settings = common.chosen_options(args, ["max_ticks"], game.name, game.settings)
    if args.seed is None:
        return common.read_input(game, args.input or common.STDIN, **settings)
    if args.input is not None:
        raise TickfoldError(N_("--seed generates an input; give either it or INPUT"))
    return game.parse(game.unparse(game.generate(args.seed)), **settings)
