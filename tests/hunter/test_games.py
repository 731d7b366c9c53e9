import random
import re
from dataclasses import replace
from itertools import islice

import pytest

import tickfold
from tests.hunter.boards import view_from, with_yard
from tickfold.core.rules.territory.bitboard import SQUARES, board_of, square_at
from tickfold.core.rules.territory.world import new_world
from tickfold.events.grid import Cell
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter import bot
from tickfold.games.territory.bots.hunter.bot import Hunter
from tickfold.games.territory.bots.moves import legal_line
from tickfold.replay.run import last_world

TERRITORY = tickfold.load_game("territory")


@pytest.fixture(autouse=True)
def no_emergency_brake(monkeypatch):
    """Tracing, as for coverage, slows the bot enough to set it off."""
    monkeypatch.setattr(bot, "EMERGENCY_SECONDS", float("inf"))


class Vandal:
    """Walks and fences at random."""

    def __init__(self, dice):
        self.dice = dice

    def act(self, view):
        return legal_line(view, self.dice.choices("UDLRUDLRudlr", k=len(view.humans)))


def after(world, player, turns):
    return last_world(world, islice(tickfold.play(world, player), turns))


@pytest.mark.slow
def test_hunter_plays_at_the_level_of_the_contests_best():
    games = [after(TERRITORY.generate(seed), Hunter(), 300) for seed in range(10000, 10016)]
    assert sum(map(TERRITORY.play.score, games)) / len(games) > 65e6


def test_the_same_input_gives_the_same_game():
    world = TERRITORY.generate(10000)
    assert after(world, Hunter(), 40).lines == after(world, Hunter(), 40).lines


@pytest.mark.parametrize(
    ("pets", "humans", "turn"),
    [(0, 1, 0), (1, 1, 260), (100, 1, 0), (100, 100, 20), (15, 7, 60), (20, 5, 280), (3, 30, 299)],
)
def test_it_takes_over_any_position_without_a_foul(pets, humans, turn):
    dice = random.Random(pets + humans)
    cells = dice.sample(list(SQUARES), pets + humans)
    world = new_world(cells[:pets], dice.choices(list(Kind), k=pets), cells[pets:], pet_seed=1)
    world = after(after(world, Vandal(dice), turn), Hunter(), 40)
    assert (world.failure, world.time) == (None, min(turn + 40, 300))


def test_it_says_who_is_after_which_pet():
    ticks = islice(tickfold.play(TERRITORY.generate(10000), Hunter()), 60)
    notes = [note for tick in ticks for note in tick.comments]
    assert any(re.search(r"hunt [a-z]+ \d+: humans \d+, \d+$", note) for note in notes)


def test_it_names_a_catch_and_rests_once_no_pet_is_loose():
    assert Hunter().act(view_from(with_yard("c . . 0\n# # # ."))) == "# catch cow 1: human 1\nl"
    assert Hunter().act(view_from(with_yard("c . # 0\n# # # ."))) == "# rest: no pet is loose\n."


def test_the_emergency_brake_stops_all_but_closing(monkeypatch):
    monkeypatch.setattr(bot, "EMERGENCY_SECONDS", 0)
    assert Hunter().act(view_from(with_yard("c . . . 0\n# # # # ."), turn=1)).endswith("l")
    assert Hunter().act(view_from(with_yard("c . . . . . . . 0"))) == "."


def test_humans_in_two_regions_build_and_catch_in_both():
    wall = board_of(square_at(row, 15) for row in range(30))
    pets = [Cell(8, 7), Cell(20, 7), Cell(8, 22), Cell(20, 22)]
    humans = [Cell(row, col) for col in (5, 24) for row in (12, 14, 16)]
    world = replace(new_world(pets, [Kind.COW] * 4, humans, pet_seed=1), fences=wall)
    assert TERRITORY.play.score(after(world, Hunter(), 300)) > 40e6


def test_over_its_allowance_of_effort_it_misses_turns(monkeypatch):
    monkeypatch.setattr(bot, "EFFORT_A_TURN", 1)
    lines = after(TERRITORY.generate(10000), Hunter(), 5).lines
    assert [set(line) == {"."} for line in lines] == [False, True, True, True, True]
