"""Every kind of learner's program, checked in this process."""

import pytest

from tests.checker.learners import (
    LEARNERS,
    check,
    in_process,
    mostly_slow,
    pool_of,
    program,
    report,
)
from tickfold.checker.explain.findings import Passed

# No smaller input shows these.
NEEDS_ROOM = {
    "marked as it is left": 102,
    "99 steps": 102,
    "101 steps": 102,
    "rows of 49": 50,
    "board of 19": 20,
}
QUICK = {"shark ticks from 0", "snake no obstacles", "snake 99 steps", "snake always crashes"}


def listed(kind):
    rows = [(game, name) for game, learner in LEARNERS.items() for name in getattr(learner, kind)]
    return mostly_slow(rows, QUICK, name=" ".join)


def assert_small(game, name, found):
    start = found.smallest.case.start
    assert pool_of(game).subject.beyond_limits(start) is None
    if game == "shark":
        assert start.side <= NEEDS_ROOM.get(name, 5)
        assert len(start.sharks) <= 5
    else:
        assert start.height * start.width <= NEEDS_ROOM.get(name, 12)


@pytest.mark.slow
@pytest.mark.parametrize("game", LEARNERS)
def test_a_right_program_passes(game):
    found = check(game, program(game))
    assert isinstance(found, Passed)
    assert len(found.trials) > 100


@pytest.mark.parametrize(("game", "name"), listed("CATALOGUED"))
def test_a_catalogued_mistake_is_caught_shrunk_and_named(game, name):
    mistake, *edits = LEARNERS[game].CATALOGUED[name]
    found = check(game, program(game, *edits))
    assert found.match.mistake.name == mistake
    assert_small(game, name, found)
    assert "On this input that rule" in report(game, found)


@pytest.mark.parametrize(("game", "name"), listed("UNCATALOGUED"))
def test_another_mistake_is_caught_and_shrunk_but_not_named(game, name):
    verdict, *edits = LEARNERS[game].UNCATALOGUED[name]
    found = check(game, program(game, *edits))
    assert (found.smallest.verdict, found.match) == (verdict, None)
    assert_small(game, name, found)
    assert ("It crashes at line" if verdict == "RE" else "No known mistake") in report(game, found)


@pytest.mark.parametrize("game", LEARNERS)
def test_every_mistake_in_the_catalogue_has_a_learner(game):
    catalogue = {mistake.name for mistake in pool_of(game).subject.mistakes}
    assert catalogue == {mistake for mistake, *_ in LEARNERS[game].CATALOGUED.values()}


def test_the_findings_do_not_depend_on_the_number_of_cores():
    source = program("snake", *LEARNERS["snake"].UNCATALOGUED["times of one digit"][1:])
    assert report("snake", check("snake", source, 1)) == report("snake", check("snake", source, 5))


def test_two_mistakes_combine():
    pool, edits = pool_of("shark"), LEARNERS["shark"].CATALOGUED
    mistakes = {mistake.name: mistake for mistake in reversed(pool.subject.mistakes)}
    both = mistakes["fixed-facing"] + mistakes["never-expires"]
    named = {name: changes for name, *changes in edits.values()}
    launch = in_process(program("shark", *named["fixed-facing"], *named["never-expires"]))
    for case in pool.small[:5]:
        assert both.answer(case.game, case.start) == launch(case.text, None).stdout.decode().strip()
