"""A page of a game whose marks pile up costs in proportion to its length."""

from dataclasses import replace

import pytest

import tickfold
from tests.support import SNAKE
from tickfold.viewer import reel
from tickfold.viewer.reel import Cut, Reel
from tickfold.viewer.web.film import film_of


def reel_of(tmp_path, start, cut, game=SNAKE):
    tickfold.write_log(path := tmp_path / "log", game, start, tickfold.run(game, start))
    return Reel(tickfold.Log(path, lambda name: game), cut)


def straight(length):
    return SNAKE.parse(f"{length} 1 {length - 1} 0 0\n" + ".\n" * length, max_ticks=length)


@pytest.mark.parametrize("seed", range(12))
def test_close_ups_give_the_film_that_whole_frames_do(tmp_path, seed):
    start, cut = SNAKE.generate(seed), Cut(seed % 2)
    whole = reel_of(tmp_path, start, cut, replace(SNAKE, close_ups=None))
    assert film_of(reel_of(tmp_path, start, cut)) == film_of(whole)


def test_twice_the_ticks_take_twice_the_stamps(tmp_path):
    def stamps(length):
        film_of(long := reel_of(tmp_path, straight(length), Cut()))
        return long.stamper.made

    assert stamps(400) < 2.1 * stamps(200)


def test_too_many_pictures_are_refused_before_any_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(reel, "MOST_WORK", 1000)
    long = reel_of(tmp_path, straight(100), Cut())
    made = long.stamper.made
    with pytest.raises(tickfold.TickfoldError, match="too much to show"):
        long.scenes()
    assert long.stamper.made == made


def test_a_hopeless_page_is_refused_early_with_a_range_that_fits(tmp_path, monkeypatch):
    monkeypatch.setattr(reel, "MOST_WORK", 5000)
    dust, path = tickfold.load_game("dust"), tmp_path / "dust.jsonl"
    start = dust.parse(
        "6 6 300\n" + "".join(f"{a} 900 0 900 0 900\n" for a in (9, 9, -1, -1, 9, 9))
    )
    tickfold.write_log(path, dust, start, tickfold.run(dust, start))
    scenes = []
    with pytest.raises(tickfold.TickfoldError, match="too much to show") as refusal:
        scenes.extend(Reel(tickfold.read_log(path), Cut()).changing_scenes())
    last = int(str(refusal.value).rpartition("-")[2])
    assert len(scenes) < 10 < last
    assert len(list(Reel(tickfold.read_log(path), Cut(0, last)).changing_scenes())) == last + 1


def test_a_page_is_made_of_a_log_in_which_the_snake_grows_twice_in_a_tick(cli, tmp_path):
    path = tmp_path / "snake.jsonl"
    cli("solve", "snake", "--log", path, stdin="9 1 8 0 0\n" + ".\n" * 9)
    lines = path.read_text().splitlines(keepends=True)[:-1]
    grew = lines[3][lines[3].index('{"type"') : lines[3].rindex("]")]
    lines[3] = lines[3].replace(grew, f"{grew},{grew}")
    path.write_text("".join(lines))
    assert cli("view", path, "-o", tmp_path / "snake.html").status == 0
