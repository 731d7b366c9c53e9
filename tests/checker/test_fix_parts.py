"""The parts of the search for a fix, each by itself."""

from itertools import islice
from types import SimpleNamespace

import pytest

from tests.checker.learners import short_pool_of
from tickfold.checker.explain.fix import panel, search
from tickfold.checker.explain.fix.pace import Pace
from tickfold.checker.explain.fix.prospects import Prospects
from tickfold.checker.explain.fix.relatives import Relatives
from tickfold.checker.explain.fix.remedies import remedies
from tickfold.checker.languages.edits import candidates
from tickfold.checker.languages.edits.candidate import Candidate
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import Syntax
from tickfold.checker.search.variations import variations


@pytest.mark.parametrize(("steps", "steady"), [([2] * 4, True), ([2, 2, 2, 3], False)])
def test_answers_that_are_all_off_by_one_number_are_noticed(steps, steady):
    cases = object.__new__(panel.Panel)
    cases.failing = [SimpleNamespace(text=str(n), expected=str(n)) for n in range(4)]
    cases._outputs = {((), str(n)): str(n + step) for n, step in enumerate(steps)}
    assert cases.is_steadily_off(()) is steady


def test_an_input_too_heavy_for_any_edit_does_not_join_the_search():
    cases = object.__new__(panel.Panel)
    cases.failing, cases._pace = [], Pace()
    cases._relatives = SimpleNamespace(follow=(followed := []).append)
    light, heavy = SimpleNamespace(work=100), SimpleNamespace(work=10**8)
    for case in light, heavy, light:
        cases.add(case)
    assert cases.failing == followed == [light]


def test_a_failure_that_is_rare_gets_relatives_to_test_an_edit_on():
    def case(number):
        return SimpleNamespace(text=str(number), slight=True, number=number)

    def lower(one):
        return map(case, (one.number - 1, one.number - 10))

    def passes(some):
        return [one.number % 10 or one.number < 10 for one in some]

    problem = SimpleNamespace(shrinkers=[lower], varied=lambda one: ())
    relatives = Relatives(problem, [case(39)], passes)
    relatives.follow(case(40))
    numbers = [[one.number for one in some] for n in (2, 9) for some in relatives.more(n)]
    assert numbers == [[30, 20], [29], [10], [19, 9, 0]]


@pytest.mark.parametrize("game", ["taxi", "gears", "marbles", "teen-shark"])
def test_the_variations_of_an_input_are_valid_and_near_it(game):
    pool = short_pool_of(game)
    case = pool.small[0]
    varied = [*pool.problem().varied(case)]
    assert len(varied) > 10
    for one in varied:
        assert pool.case_of(one.text).expected == one.expected
        assert not pool.subject.beyond_limits(one.start)
        lines, others = ({*text.splitlines()} for text in (one.text, case.text))
        assert len(lines - others) <= 4 or sorted(one.text) == sorted(case.text)


def test_the_first_variations_of_a_board_are_its_mirror_images():
    first = islice(variations("2 3\n1 12 3\n4 5 6\n"), 3)
    rows = ["4 5 6", "1 12 3"], ["3 12 1", "6 5 4"], ["6 5 4", "3 12 1"]
    assert [text.splitlines() for text in first] == [["2 3", *board] for board in rows]


@pytest.mark.parametrize("gap", [" ", ""])
def test_a_square_board_is_also_turned_every_way(gap):
    def text(a, b, c, d):
        return f"2\n{a}{gap}{b}\n{c}{gap}{d}\n"

    images = ["cdab", "badc", "dcba", "acbd", "bdac", "cadb", "dbca"]
    assert [*islice(variations(text(*"abcd")), 7)] == [text(*image) for image in images]


def test_a_variation_may_have_one_more_entry():
    pool = short_pool_of("apple-snake")
    varied = pool.problem().varied(pool.case_of("2\n0\n1\n2 L\n"))
    assert "2\n0\n2\n2 L\n3 L\n" in {one.text for one in varied}


@pytest.mark.parametrize(
    ("costs", "often_failing", "lucky"),
    [
        ((1, 5), [()], True),
        ((1, 5), [(), (0,)], False),
        ((1, 2), [()], False),
        ((1, 2), [], True),
        ((5,), [()], False),
        ((5,), [], True),
        ((1,), [], False),
    ],
)
def test_an_unusual_edit_or_a_pair_must_mend_several_inputs(costs, often_failing, lucky):
    searching = object.__new__(search.Search)
    searching.candidates = [Candidate(cost, (), []) for cost in costs]
    searching._panel = SimpleNamespace(
        fails_often=often_failing.__contains__, has_few_wrong_answers=not often_failing
    )
    assert searching._may_fit_by_luck(tuple(range(len(costs)))) is lucky


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("if (time == turns[next]) next++;", "if (next < turns.size() && time == turns[next])"),
        ("if (turns[next] > 0 && next < turns.size()) next++;", "size() && turns[next] > 0)"),
        ("seen[next] = 1;", "other[22], seen[2100]"),
    ],
)
def test_an_access_that_only_the_proof_finds_has_a_remedy(line, remedy):
    text = (
        f"vector<int> turns;\nint other[22], seen[21], next, time;\nint main() {{\n    {line}\n}}\n"
    )
    outline = Outline(Syntax("cpp", text))
    crash = SimpleNamespace(cause=None, out_of_bounds=True)
    found = remedies(outline, candidates(outline), crash, outline.at_line[4], ())
    assert any(remedy in outline.syntax.spliced(edit) for edit in found)


def test_edits_move_up_where_another_mends_the_smallest_failure():
    outline = Outline(Syntax("python", "a = 1\n" + "\n" * 9 + "b = 1\n"))
    every = [Candidate(1, (), [statement]) for statement in outline.statements for _ in range(9)]
    prospects = Prospects(every)
    assert prospects.edits_for(()) == [*range(18)]
    prospects.hits[()].add(9)
    assert prospects.edits_for(()) == [*range(9, 18), *range(9)]
    assert prospects.leverage()[11] > prospects.leverage()[12] > prospects.leverage()[1] == 0
