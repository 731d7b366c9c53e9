import random
import re
from itertools import islice

import pytest

import tickfold
from tests.hunter.boards import view_from, with_yard
from tickfold.core.territory.bitboard import SQUARES
from tickfold.core.territory.world import new_world
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter import bot
from tickfold.games.territory.bots.hunter.bot import Hunter
from tickfold.games.territory.bots.hunter.layouts import LONG_LANES, SHORT_LANES
from tickfold.games.territory.bots.hunter.tuning import TUNING
from tickfold.games.territory.bots.moves import legal_line
from tickfold.replay.run import last_world
from tools.lanes import Lanes
from tools.losses import table
from tools.trials import Trial, attempt
from tools.tune import tuning_at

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


def test_hunter_plays_at_the_level_of_the_contests_best():
    games = [attempt(Trial(seed)) for seed in range(10000, 10006)]
    assert sum(game.score for game in games) / len(games) > 58e6
    assert table(games).splitlines()[-1].startswith("| All | 6 |")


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


def test_the_tools_start_from_todays_layout_and_numbers():
    assert Lanes(period=4, offset=2, wall=4).picture() == SHORT_LANES.lstrip()
    assert Lanes(period=4, offset=2, wall=5).picture() == LONG_LANES.lstrip()
    assert tuning_at([0] * len(TUNING)) == TUNING
