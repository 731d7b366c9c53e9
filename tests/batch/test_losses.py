import re
from dataclasses import replace
from pathlib import Path
from statistics import median

import pytest

from tickfold.core.rules.territory.bitboard import board_of, square_at
from tickfold.core.rules.territory.score import FULL_MARKS, score
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.losses import fates, losses

CELL = FULL_MARKS / 900


def test_points_go_to_fences_sealed_floor_and_loose_pets():
    # Row 11 is a wall. Above it are a cow, a cat and one human; below, a human alone.
    world = TERRITORY.parse("2\n1 1 1\n1 3 5\n2\n5 5\n20 20\n0\n")
    world = replace(world, fences=board_of(square_at(10, col) for col in range(30)))
    lost, loose = losses(world)
    cells = {"fences": 30, "sealed": (570 + 300) / 2, "cow": 56.25, "cat": 56.25}
    assert lost == {cause: round(count * CELL) for cause, count in cells.items()}
    assert loose == {"cow": 1, "cat": 1}
    assert score(world) + sum(lost.values()) == pytest.approx(FULL_MARKS, abs=2)


def test_a_sealed_pet_costs_only_its_pen():
    world = TERRITORY.parse("1\n1 1 4\n1\n9 9\n0\n")
    world = replace(world, fences=board_of(square_at(*c) for c in [(0, 2), (1, 0), (1, 1)]))
    assert losses(world) == ({"fences": round(3 * CELL), "sealed": round(2 * CELL)}, {})


def test_a_pets_fate_is_the_turn_of_its_last_fence_and_its_pen():
    start = TERRITORY.parse("2\n1 1 5\n20 20 1\n1\n9 9\n0\n")
    fences = [square_at(*cell) for cell in [(0, 2), (1, 0), (1, 1), (5, 5), (6, 6)]]
    worlds = [replace(start, time=turn, fences=board_of(fences[:turn])) for turn in range(6)]
    assert fates(worlds)["fates"] == [
        {"kind": "cat", "turn_sealed": 3, "pen_size": 2},
        {"kind": "cow", "turn_sealed": None, "pen_size": None},
    ]


def test_the_manuals_query_reads_real_results(bench, out, rows, monkeypatch):
    duckdb = pytest.importorskip("duckdb")
    bench("--seeds", "1-2", "--bot", "comb")
    manual = (Path(__file__).parents[2] / "docs" / "bench.md").read_text("utf-8")
    query = re.search(r'duckdb -c "(.*)"', manual)[1].replace("runs/new", out.name)
    monkeypatch.chdir(out.parent)
    pets = [pet for row in rows().values() for pet in row["fates"]]
    turns = {kind: turn for kind, turn, *_ in duckdb.sql(query).fetchall()}
    assert turns["cat"] == median(pet["turn_sealed"] for pet in pets if pet["kind"] == "cat")
