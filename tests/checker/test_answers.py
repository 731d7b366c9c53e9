"""The answers that are kept beside each puzzle's cases."""

from dataclasses import replace

import pytest

from tests.checker.learners import mostly_slow
from tests.regenerate_answers import PUZZLES, played_answers
from tickfold.checker.search.answers import file_of
from tickfold.checker.search.games import CasePool
from tickfold.games.registry import load_game


@pytest.mark.parametrize("name", mostly_slow([[name] for name in PUZZLES], quick={"snake"}))
def test_the_kept_answers_are_the_simulators(name, monkeypatch):
    monkeypatch.undo()  # The further inputs have theirs too.
    advice = f"run: python -m tests.regenerate_answers {name}"
    assert file_of(name).is_file(), advice
    assert file_of(name).read_text() == played_answers(name), advice


def test_kept_cases_are_like_played_ones_but_are_not_played():
    kept, played = CasePool(load_game("vacuum"), exam=True), CasePool(load_game("vacuum"), True)
    played.kept = {}

    def facts(pool):
        return [(c.origin, c.text, c.expected, c.work, c.size, c.start) for c in pool.for_search]

    assert facts(kept) == facts(played)
    assert not any("final" in vars(case) for case in kept.for_search)


def test_a_variant_of_a_game_has_answers_of_its_own():
    variant = replace(load_game("vacuum"), result=lambda world: "other")
    assert CasePool(variant).suite[0].expected == "other"
