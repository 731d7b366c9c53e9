"""`tickfold view`: its files, flags and refusals."""

import tempfile
import webbrowser
from pathlib import Path

import pytest

from tests.viewer import games
from tickfold.viewer.web import data


def test_a_territory_page_is_small_and_the_same_every_time(cli, logs, tmp_path):
    pages = tmp_path / "a.html", tmp_path / "b.html"
    for page in pages:
        assert cli("view", logs["territory"], "-o", page) == (0, "", "")
    assert pages[0].read_bytes() == pages[1].read_bytes()
    assert pages[0].stat().st_size < 1_000_000


@pytest.mark.parametrize("found", [True, False])
def test_without_an_output_the_page_is_opened(cli, logs, tmp_path, monkeypatch, found):
    opened = []
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or found)
    status, out, err = cli("view", logs["snake"])
    page = Path(out.strip())
    assert (status, opened) == (0, [page.as_uri()])
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")
    assert ("no browser" in err) != found


@pytest.mark.parametrize(
    ("name", "flags", "message"),
    [
        ("x.jpg", [], "expected a name that ends in .html, .gif, .png or .svg"),
        ("x.png", ["--tick", 6], "the log has no tick 6; expected 0 to 5"),
        ("x.svg", ["--tick", -1], "the log has no tick -1"),
        ("x.html", ["--tick", 6], "the log has no tick 6"),
        ("x.html", ["--ticks", "9-"], "the log has no tick 9"),
        ("x.gif", ["--ticks", "2-9"], "the log has no tick 9"),
        ("x.gif", ["--ticks", "3-2"], "--ticks is '3-2'; expected a range"),
        ("x.gif", ["--ticks", "all"], "--ticks is 'all'; expected a range"),
        ("x.gif", ["--every", 0], "every is 0; expected 1 to"),
        ("x.png", ["--ticks", "1-2"], "--ticks does not apply to .png"),
        ("x.html", ["--cell", 9], "--cell does not apply to .html"),
    ],
)
def test_bad_usage_leaves_the_output_as_it_was(cli, logs, tmp_path, name, flags, message):
    output = tmp_path / name
    output.write_text("precious")
    status, _, err = cli("view", logs["snake"], "-o", output, *flags)
    assert status == 2
    assert message in err
    assert output.read_text() == "precious"


@pytest.mark.parametrize("game", [[], ["shark"], ["19237"]])
def test_an_input_is_shown_as_its_log_would_be(cli, logs, tmp_path, game):
    (source := tmp_path / "in.txt").write_text(games.CROWD)
    assert cli("view", *game, source, "-o", tmp_path / "a.svg") == (0, "", "")
    cli("view", logs["crowd"], "-o", tmp_path / "b.svg")
    assert (tmp_path / "a.svg").read_text() == (tmp_path / "b.svg").read_text()


@pytest.mark.parametrize("flag", [[], ["--actions"]])
def test_an_input_is_shown_with_a_player_s_output(cli, logs, tmp_path, flag):
    (source := tmp_path / "in.txt").write_text(games.PEN)
    (output := tmp_path / "out.txt").write_text(games.PEN_ACTIONS)
    assert cli("view", source, *flag, output, "-o", tmp_path / "a.svg").status == 0
    cli("view", logs["illegal"], "-o", tmp_path / "b.svg")
    assert (tmp_path / "a.svg").read_text() == (tmp_path / "b.svg").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["bad"], "is no log, and fits no game; name its game"),
        (["shark", "bad"], "bad: line 1"),
        (["snake", "crowd"], "This is an input for shark"),
        (["sharp", "crowd"], "there is no game 'sharp'"),
        (["crowd", "bad"], "shark has no player"),
        (["crowd", "bad", "bad"], "more than one output file"),
        (["log", "bad"], "is a log, and has been played already"),
        (["shark", "x.svg"], "is read by this command"),
    ],
)
def test_what_cannot_be_viewed_is_named(cli, logs, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    files = {"bad": "1 2 x", "crowd": games.CROWD, "log": logs["snake"].read_text(), "x.svg": "1"}
    for name, text in files.items():
        Path(name).write_text(text)
    status, _, err = cli("view", *words, "-o", "x.svg")
    assert (status, Path("x.svg").read_text()) == (2, "1")
    assert message in err


def test_the_log_is_never_overwritten(cli, logs, tmp_path):
    log = tmp_path / "log.html"
    log.write_bytes(logs["snake"].read_bytes())
    assert cli("view", log, "-o", log).status == 2
    assert log.read_bytes() == logs["snake"].read_bytes()


def test_a_damaged_log_is_named_and_leaves_no_file(cli, logs, tmp_path):
    log, output = tmp_path / "log.jsonl", tmp_path / "x.html"
    log.write_text(logs["snake"].read_text().replace('"tick":3', '"tick":4'))
    status, _, err = cli("view", log, "-o", output)
    assert (status, output.exists()) == (1, False)
    assert "line 4: tick 3 is missing" in err


def test_too_large_a_game_gets_a_page_and_a_range_for_the_rest(cli, logs, tmp_path, monkeypatch):
    monkeypatch.setattr(data, "MOST_SIZE", 200)
    command = "view", logs["shark"], "-o", tmp_path / "x.html"
    status, _, err = cli(*command)
    assert status == 0 and "too much for one page, which ends at tick " in err
    assert cli(*command, *err.split()[-2:]).status == 0
    status, _, err = cli(*command, "--tick", 40)
    assert status == 2 and err.endswith("such as --ticks 39-\n")
    assert cli(*command, *err.split()[-2:]) == (0, "", "")


def test_too_large_a_picture_is_refused(cli, logs, tmp_path):
    status, _, err = cli("view", logs["illegal"], "-o", tmp_path / "x.png", "--cell", 200)
    assert status == 2
    assert "choose a smaller --cell" in err
