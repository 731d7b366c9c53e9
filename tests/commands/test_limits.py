"""Whatever is too long, too deep or endless gets one message, and is not read to its end."""

import gzip
import json
import sys
import tracemalloc
from pathlib import Path

import pytest

from tests.commands.test_inputs import SNAKE_TEXT
from tests.support import FIXTURES, SNAKE
from tickfold import InputError, Reader
from tickfold.core.text import decode_unicode
from tickfold.games import inputs
from tickfold.replay import limits

HEADER = (FIXTURES / "format-1/snake.jsonl").read_bytes().splitlines(keepends=True)[0]
RESULT = '{"seed":0,"verdict":"AC","score":1,"seconds":1}\n'
DEEP = "[" * 1015 + "]" * 1015


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("d").mkdir()
    Path("d/results.jsonl").write_text(RESULT)


def refusal(ran):
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    return ran.err


@pytest.mark.parametrize(
    ("limit", "name", "command"),
    [
        ("INPUT", "big", "solve shark big"),
        ("INPUT", "standard input", "solve shark"),
        ("INPUT", "0.txt", "bench territory --inputs d --out run"),
        ("INPUT", "a.in", "check snake -c PYTHON --dir d"),
        ("ANSWER", "a.out", "check snake -c PYTHON --dir d"),
        ("ACTIONS", "big", "solve territory --seed 0 --actions big"),
        ("SEEDS", "big", "gen shark big"),
        ("LOG_LINE", "big", "replay big"),
        ("RESULT_LINE", "big", "compare big big"),
        ("RESULTS_FILE", "big", "compare big big"),
        ("RUN_FILE", "run.json", "compare d d"),
        ("JUDGE_LINE", "standard input", "bot idle"),
    ],
)
def test_each_file_and_stream_has_a_limit(cli, monkeypatch, limit, name, command):
    monkeypatch.setattr(getattr(limits, limit), "_megabytes", 1)
    Path("d/a.in").write_text(SNAKE_TEXT)
    Path("d" if "." in name else "", name).write_bytes(big := b"1 " * limits.MB)
    message = refusal(
        cli(*(sys.executable if word == "PYTHON" else word for word in command.split()), stdin=big)
    )
    assert f"{name}: " in message and "expected at most 1 MB" in message


def test_what_is_counted_has_a_limit_too(cli):
    seeds = "1\n" * (limits.MOST_SEEDS + 1)
    assert "line 100001: too many seeds" in refusal(cli("gen", "shark", "-", stdin=seeds))
    actions = "#\n" * (limits.MOST_ACTION_LINES + 1)
    ran = cli("solve", "territory", "--seed", 0, "--actions", "-", stdin=actions)
    assert "too many lines" in refusal(ran)
    Path("log").write_bytes(gzip.compress(HEADER + b"\n" * 200_000))
    assert "line 100002: too many blank lines" in refusal(cli("replay", "log"))


@pytest.mark.parametrize("unit", ["12 13 14\n", "12 ", "12\r", "\n", "x"])
def test_a_reader_goes_no_further_than_the_first_wrong_line(unit):
    text = unit * (8_000_000 // len(unit))
    tracemalloc.start()
    with pytest.raises(InputError, match=r"^line \d: "):
        SNAKE.parse(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(text)


@pytest.mark.parametrize("end", [" ", "\n", "\r", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("indent", range(3))
def test_words_and_lines_run_on_across_blocks(end, indent):
    reader = Reader(" " * indent + end.join(["7" * 9, "8"] * 12_000) + " x")
    assert reader.numbers(1, "one") == [777777777]
    for _ in range(23_998):
        reader.words(1, "more")
    with pytest.raises(InputError, match="found 2 values" if end != " " else "found 24001 values"):
        assert reader.words(1, "more") == ["8"]
        reader.words(2, "a pair")
    assert reader.line == 1 + 23_999 * (len(end.replace("\r\n", "\n")) - (end == " "))


def test_the_hint_does_not_guess(cli, monkeypatch):
    assert "This is an input for snake" in cli("solve", "shark", stdin=SNAKE_TEXT).err
    assert "This is" not in cli("solve", "shark", stdin=SNAKE_TEXT + " " * 300_000).err
    monkeypatch.setattr(inputs, "load_game", lambda name: SNAKE)
    assert "This is" not in cli("solve", "shark", stdin=SNAKE_TEXT).err


@pytest.mark.parametrize(
    "comment", ["é", "ход", "㍿", "犬猫", "개", "🐕", "coding: cp1252 é", "é\0"]
)
@pytest.mark.parametrize("times", [1, 2, 500])
def test_utf_8_comments_survive(comment, times):
    text = f"# {comment * times}\n.....\n"
    assert decode_unicode(text.encode()) == text


def deepened(record):
    """The record's JSON with each of its fields in turn nested very deeply."""
    return [json.dumps(record | {name: "@"}).replace('"@"', DEEP) + "\n" for name in record]


def test_deep_json_in_any_field_of_a_log(cli):
    lines = (FIXTURES / "format-1/snake.jsonl").read_text().splitlines(keepends=True)
    event = json.loads(lines[1])["events"][0]
    twice = [f'{{"tick":1,"events":[{e[:-1]},{e[:-1]}]}}\n' for e in deepened(event)]
    for at, more in (0, []), (1, twice), (len(lines) - 1, []):
        for line in deepened(json.loads(lines[at])) + more:
            Path("log").write_text("".join([*lines[:at], line]))
            ran = cli("replay", "log")
            assert ran.status and ran.err.count("\n") == 1 and f"line {at + 1}: " in ran.err


def test_deep_json_in_any_field_of_a_run(cli):
    for line in deepened(json.loads(RESULT) | {"lost": 0, "message": 0}):
        Path("r").write_text(line)
        assert "r: line 1: " in refusal(cli("compare", "r", "r"))
    for text in deepened({"format": 1, "bot": 0, "rules": 0}):
        Path("d/run.json").write_text(text)
        assert "run.json" in refusal(cli("compare", "d", "d"))
