import pytest

from tickfold.checker.explain.fix import search
from tickfold.checker.search.games import CasePool


@pytest.fixture(autouse=True)
def no_further_inputs(monkeypatch):
    """They cost a right program a second or two, and test_rare.py has them."""
    monkeypatch.setattr(CasePool, "most_small", 0)


@pytest.fixture
def brief_search(monkeypatch):
    """For a test of something else, whose search for an edit would use its whole budget."""
    monkeypatch.setattr(search, "_BUDGET", 3)
    monkeypatch.setattr(search, "_FOR_A_HINT", 3)
