"""Saved logs are regression tests: the rules must still give every event in them."""

import pytest

import tickfold
from tests.support import FIXTURES


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*/*.jsonl*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_the_rules_give_the_saved_events(path):
    log = tickfold.read_log(path)
    assert list(tickfold.verified(log))  # Raises at the first event that differs, and names it.
    assert not log.cut_short


@pytest.mark.parametrize(
    ("name", "last_line"),
    [
        ("shark.jsonl", "12"),
        ("snake.jsonl", "#...**.#**.."),
        ("territory.jsonl.gz", "Score = 24652199"),
    ],
)
def test_logs_of_format_1_still_open(cli, name, last_line):
    ran = cli("replay", FIXTURES / "format-1" / name)
    assert (ran.status, (ran.out + ran.err).splitlines()[-1]) == (0, last_line)
