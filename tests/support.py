"""Paths and small helpers for all the tests."""

import random
from pathlib import Path

import tickfold
from tickfold.core.rules.territory.legality import ACTIONS
from tickfold.games.registry import built_in
from tickfold.kit.players import scripted_player

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests" / "cases"
FIXTURES = ROOT / "tests" / "fixtures"
SHARK, SNAKE, TERRITORY = map(tickfold.load_game, ["shark", "snake", "territory"])
GAMES = [tickfold.load_game(name) for name in built_in()]


def input_of(answer):
    """The input of a NAME.out: beside it, or among the game's own edge cases."""
    beside = answer.with_suffix(".in")
    if beside.exists():
        return beside.read_text()
    return tickfold.load_game(answer.parent.name).subject().edge_cases()[answer.stem]


def worlds(game, start):
    return [start, *(tick.world for tick in tickfold.run(game, start))]


def recorded(folder):
    """The start and the ticks of a Territory case."""
    start = TERRITORY.parse((folder / "input.txt").read_text())
    lines = (folder / "actions.txt").read_text().split("\n")
    return start, list(tickfold.run(TERRITORY, start, scripted_player(lines)))


class Fidget:
    """A bot that does random legal things."""

    def __init__(self, seed):
        self.dice = random.Random(seed)

    def act(self, view):
        return tickfold.legal_line(view, self.dice.choices(ACTIONS, k=len(view.humans)))


def history(game, start, seed=0):
    """The ticks of any game."""
    return tickfold.play(start, Fidget(seed)) if game.play else tickfold.run(game, start)
