"""The bundled cases, the user's own, and saved ones."""

import pytest

from tests.checker.learners import SILENT, in_process, program, stock_of
from tickfold.checker.cases import own_cases
from tickfold.checker.investigate import investigate
from tickfold.checker.save import save_case
from tickfold.core.errors import InputError
from tickfold.games.snake import SNAKE
from tickfold.judge.process import Limits
from tickfold.replay.run import run

SMALL = "2 2 1 0 1\n..\n..\n1 R\n"


def test_no_snake_input_turns_at_time_0_or_100():
    stock = stock_of("snake")
    times = {time for case in stock.for_search + stock.small for time in case.start.turns}
    assert (min(times), max(times)) == (1, 99)


def test_an_own_case_finds_what_the_suite_cannot(tmp_path):
    text = "3 47 2 41 1\n" + ("." * 47 + "\n") * 3 + "77 L\n"
    (tmp_path / "odd.in").write_text(text, encoding="utf-16", newline="\r\n")
    launch = in_process(program("snake", "d = i = 0", "d, i = int((w, x) == (47, 41)), 0"))
    stock = stock_of("snake")
    found = investigate(stock, own_cases(stock, tmp_path), launch, Limits(), 1, SILENT)
    assert found.first.case.name.endswith("odd.in")
    assert found.smallest.case.start.height == 1


def test_a_wrong_out_file_is_pointed_out_and_not_believed(tmp_path):
    (tmp_path / "a.in").write_text(SMALL)
    (tmp_path / "a.out").write_text("..\n..\n")
    with pytest.warns(match=r"a\.out is not the right answer"):
        (case,) = own_cases(stock_of("snake"), tmp_path)
    assert case.expected == "**\n*."


def test_an_own_case_beyond_the_limits_is_skipped(tmp_path):
    (tmp_path / "a.in").write_text(SMALL.replace("1 R", "0 R"))
    with pytest.warns(match="turns at times 1 to 99"):
        assert own_cases(stock_of("snake"), tmp_path) == []


def test_a_broken_own_case_is_named(tmp_path):
    (tmp_path / "a.in").write_text(SMALL.replace("R", "X"))
    with pytest.raises(InputError, match=r"a\.in: line 4"):
        own_cases(stock_of("snake"), tmp_path)


def test_saving_again_reuses_the_name_unless_a_file_has_changed(tmp_path):
    start = SNAKE.parse(SMALL)

    def save():
        return save_case(tmp_path, SNAKE, start, run(SNAKE, start), "**\n*.\n")

    first = save()
    assert save() == first
    first[1].write_text("my notes")
    assert set(save()).isdisjoint(first)
    assert first[1].read_text() == "my notes"
