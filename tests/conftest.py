import compileall
import gc
import io
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from tickfold import locale
from tickfold.checker.explain.fix import search
from tickfold.checker.search.games import CasePool
from tickfold.cli.main import main

# The tests read English, in this process and in any other, whatever the developer's language.
os.environ[locale.VARIABLE] = locale.ENGLISH
locale.use(locale.ENGLISH)

# CI tries the same examples every time. A local run explores, and remembers what failed.
settings.register_profile(
    "tickfold",
    derandomize="CI" in os.environ,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("tickfold")


def pytest_configure(config):
    gc.set_threshold(100_000)  # As in the `tickfold` process.
    if not hasattr(config, "workerinput"):  # Hundreds of processes would each compile the source.
        for folder in "tickfold", "core", "events", "reducers", "replay":
            compileall.compile_dir(config.rootpath / folder, quiet=2)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capfd, monkeypatch):
    """Runs `tickfold ARGS...` in this process."""

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capfd.readouterr())

    return run


@pytest.fixture
def shared_cases():
    """The full set of cases, which is kept beside the checkout rather than in it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("the full set of cases is not beside this checkout")
    return folder


@pytest.fixture(autouse=True)
def no_further_inputs(monkeypatch):
    """They cost a right program a second or two, and checker/test_rare.py has them."""
    monkeypatch.setattr(CasePool, "most_small", 0)


@pytest.fixture
def brief_search(monkeypatch):
    """For a test of something else, whose search for an edit would use its whole budget."""
    monkeypatch.setattr(search, "_BUDGET", 3)
    monkeypatch.setattr(search, "_FOR_A_HINT", 3)
