"""`check` names the mistake of a plain wrong program, as seen from the command line."""

import json
from pathlib import Path

import pytest

from tests.checker.learners import mostly_slow
from tickfold.checker.explain.lines import LineFinder

PLAIN = Path(__file__).parents[2] / "benchmarks" / "plain"
CELL_BEFORE = "found = [(far + 1, y, x)] if not found or (r, c) < found[0][1:] else found"
GROWS_LATE = "fed, ate = time > 1 and ate, grid[row][col] == APPLE\n        if not fed:"
EDITS = [
    ("apple-snake", "turns-swapped", '1 if letter == "D"', '1 if letter == "L"'),
    ("apple-snake", "grows-late", "if grid[row][col] == EMPTY:", GROWS_LATE),
    ("baby-shark", "eats-equal", "0 < sea[y][x] < size", "0 < sea[y][x] <= size"),
    ("baby-shark", "cell-before", "found.append((far + 1, y, x))", CELL_BEFORE),
    ("dust", "five-does-not-spread", ">= 5", "> 5"),
    ("fireballs", "speed-over-4", "// len(crowd)", "// 4"),
    ("fishing", "whole-column", "                break\n", ""),
    ("migration", "gap-equals-r", "<= high", "< high"),
    ("teen-shark", "clockwise", "(way + 1) % 8", "(way - 1) % 8"),
    ("tiles", "merges-twice", "2 * tile, False", "2 * tile, True"),
    ("marbles", "eleven-tilts", "tilts < 10", "tilts <= 10"),
    ("gears", "turns-before-comparing", "if gears[n]", "if ([*gears[n]] * 3)[8 - spins[n] :]"),
    ("dice", "cell-not-cleared", "            board[row][col] = 0\n", ""),
    ("trees", "compost-too-early", "compost += age", "left += age"),
    ("conveyor", "tick-too-many", "length), 0", "length), 1"),
    ("tornado", "rest-is-55-percent", "else rest", "else lifted * 55 // 100"),
    ("rain", "wet-cells-form", " and (r, c) not in wet", ""),
    ("school", "free-seats-ignored", "others.count(0)", "0"),
    ("taxi", "empty-on-arrival-fails", "ride > fuel", "ride >= fuel"),
    ("vacuum", "turns-right", "(way + 3) % 4", "(way + 1) % 4"),
]


@pytest.mark.parametrize(
    ("game", "mistake", "right", "wrong"), mostly_slow(EDITS, {"vacuum", "fishing"})
)
def test_the_mistake_is_named(cli, tmp_path, monkeypatch, game, mistake, right, wrong):
    source = (PLAIN / f"{game.replace('-', '_')}.py").read_text()
    assert source.count(right) == 1 + (game == "gears")  # Gears are compared on two sides.
    monkeypatch.setattr(LineFinder, "search", lambda *_: None)  # Trying edits takes most time.
    program = tmp_path / "main.py"
    program.write_text(source.replace(right, wrong))
    status, out, _ = cli("check", game, program, "--json", "--no-fix")
    assert (status, json.loads(out)["mistakes"]) == (1, [mistake])
