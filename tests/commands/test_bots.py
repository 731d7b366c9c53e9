"""The built-in bots play the same game in process, over the protocol and as a bundle."""

import subprocess
import sys
from dataclasses import fields

import pytest

import tickfold
from tests.support import TERRITORY
from tickfold.core.rules.territory.text import briefing, reply


def game_of(bot, seed):
    """What the judge says to a bot, and the ticks."""
    start = TERRITORY.generate(seed)
    ticks = list(tickfold.play(start, tickfold.load_bot(bot)))
    return briefing(start) + "".join(reply(tick.world) for tick in ticks), ticks


def printed(ticks):
    return [
        line
        for tick in ticks
        for line in [*(f"# {comment}" for comment in tick.comments), tick.world.lines[-1]]
    ]


@pytest.mark.parametrize("bot", ["idle", "comb", pytest.param("hunter", marks=pytest.mark.slow)])
def test_one_game_in_three_ways(cli, tmp_path, bot):
    heard, ticks = game_of(bot, 3)
    assert cli("bot", bot, stdin=heard).out.splitlines() == printed(ticks)
    main = tmp_path / "main.py"
    main.write_text(cli("bot", bot, "--bundle").out)
    assert main.stat().st_size < 512 * 1024
    # -S leaves out site-packages, and with it Tickfold.
    alone = subprocess.run(
        [sys.executable, "-I", "-S", main], input=heard, capture_output=True, text=True, check=True
    )
    assert alone.stdout.splitlines() == printed(ticks)


def test_a_bot_sees_only_what_the_protocol_shows():
    assert [field.name for field in fields(tickfold.View)] == ["turn", "fences", "humans", "pets"]

    class Spy:
        def act(self, view):
            self.seen = view
            return "." * len(view.humans)

    spy = Spy()
    assert len(list(tickfold.play(TERRITORY.generate(1), spy))) == 300
    assert spy.seen.pets[0]._fields == ("kind", "square", "steps")


def test_comb_goes_through_its_phases_and_seals_every_pet():
    _, ticks = game_of("comb", 1)
    phases = list(dict.fromkeys(tick.comments[0] for tick in ticks))
    assert phases == ["gather and build", "bait the dogs", "patrol"]
    assert int(TERRITORY.result(ticks[-1].world)) > 20_000_000


def test_a_bot_without_a_judge_says_what_it_expected(cli):
    ran = cli("bot", "idle", stdin=TERRITORY.unparse(TERRITORY.generate(0)))
    assert ran.status == 2 and "line 18" in ran.err and "tickfold tester" in ran.err
