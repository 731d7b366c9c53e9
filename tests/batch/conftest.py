import json

import pytest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def bench(cli, out):
    """Runs `bench territory` into `out`, with one job unless told otherwise."""
    return lambda *args: cli("bench", "territory", "--out", out, "--jobs", 1, *args)


@pytest.fixture
def rows(out):
    """The lines of a run's results, by seed, each of which is there once."""

    def read(folder=out):
        lines = list(map(json.loads, (folder / "results.jsonl").read_text("utf-8").splitlines()))
        by_seed = {line["seed"]: line for line in lines}
        assert len(by_seed) == len(lines)
        return by_seed

    return read
