"""`tickfold gen`."""

import argparse
import warnings
from pathlib import Path

from tickfold.cli import common
from tickfold.core.errors import InputError, TickfoldError
from tickfold.core.game import SEED, Option
from tickfold.core.text import Reader, decode
from tickfold.games.registry import game_names, load_game

_TAKEN = ("dir", "game", "help", "seed", "seeds")


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_game_argument(parser)
    parser.add_argument(
        "seeds", metavar="SEEDS", nargs="?", help="a file of seeds: write in/0000.txt, ... for them"
    )
    parser.add_argument("--seed", metavar="N", type=int, help="print the input for this seed")
    parser.add_argument("--dir", default="in", help="the folder for SEEDS' inputs (default: in)")
    group = parser.add_argument_group("sizes, drawn at random unless given")
    for name, uses in _sizes().items():
        text = "; ".join(f"{game}: {o.help} ({o.low} to {o.high})" for game, o in uses.items())
        group.add_argument(
            common.flag_of(name), metavar="N", type=int, help=text.replace("%", "%%")
        )


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    sizes = common.chosen_options(args, _sizes(), game.name, game.sizes)
    if (args.seed is None) == (args.seeds is None):
        raise TickfoldError("give either --seed N, or a file with one seed on each line")
    if args.seed is not None:
        print(game.unparse(game.generate(SEED.check(args.seed), **sizes)), end="")
        return common.FINE
    files = {
        Path(args.dir, f"{index:04}.txt"): game.unparse(game.generate(seed, **sizes)).encode()
        for index, seed in enumerate(_read_seeds(args.seeds))
    }
    for path, data in files.items():
        if path.exists() and path.read_bytes() != data:
            raise TickfoldError(f"{path} holds another input; remove it, or choose another --dir")
    Path(args.dir).mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    common.note(f"Wrote {len(files)} to {args.dir}")
    return common.FINE


def _sizes() -> dict[str, dict[str, Option]]:
    """For each size's name, the games that have it."""
    sizes: dict[str, dict[str, Option]] = {}
    for name in game_names():
        for option in load_game(name).sizes:
            if option.name in _TAKEN or not option.name.isidentifier():
                warnings.warn(
                    f"{name} has a size {option.name!r}, which cannot be a flag", stacklevel=1
                )
            else:
                sizes.setdefault(option.name, {})[name] = option
    return sizes


def _read_seeds(path: str) -> list[int]:
    reader, seeds = Reader(decode(common.read_bytes(path))), list[int]()
    try:
        while not seeds or not reader.at_end():
            (seed,) = reader.numbers(1, "a seed")
            seeds.append(reader.within(seed, SEED.low, SEED.high, "the seed"))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return seeds
