import pytest

from tickfold.checker.search.games import CasePool


@pytest.fixture(autouse=True)
def no_further_inputs(monkeypatch):
    """They cost a right program a second or two, and test_rare.py has them."""
    monkeypatch.setattr(CasePool, "most_small", 0)
