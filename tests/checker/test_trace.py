"""Traces in the forms that learners print."""

from functools import cache

import pytest

from tests.checker import shark_learner, snake_learner
from tests.checker.learners import in_process, program, stock_of
from tickfold.checker.examiner import Trial
from tickfold.checker.trace import compare_trace
from tickfold.judge.process import Limits

ERR = "err = lambda *a, **k: print(*a, file=sys.stderr, **k)\n"
ROWS = "for r in board: err(*r)"
PAIRS = "for a, b in zip(owner, life): err([list(pair) for pair in zip(a, b)])"
SHARK_FORMS = {
    "plain": ROWS,
    "blank lines": f"{ROWS}\nerr()",
    "lists": "for r in board: err(r)",
    "one nested list": "err(board)",
    "labelled nested list": "err('t =', t, 'board:', board)",
    "numbered nested list": "err(t, board)",
    "pprint": "err('[' + ',\\n '.join(map(str, board)) + ']')",
    "numpy": "err('[' + '\\n '.join(str(r).replace(',', '') for r in board) + ']')",
    "padded, headed": "err(f'=== tick {t} ===')\nfor r in board: err(*(f'{v:3}' for v in r))",
    "bare tick numbers": f"err(t)\n{ROWS}",
    "a heading as wide as a row": f"err('time:', *[t] * n)\n{ROWS}",
    "a bare heading as wide as a row": f"err(*[t] * n)\n{ROWS}\nerr()",
    "korean heading": f"err(f'{{t}}초 후, 상어 {{len(pos)}}마리')\n{ROWS}",
    "ruled": "for r in board: err('|', ' | '.join(map(str, r)), '|'); err('+---' * n + '+')",
    "dots": "for r in board: err(*(v or '.' for v in r))\nerr('-' * 20)",
    "no spaces": "for r in board: err(*r, sep='')\nerr()",
    "commas and tabs": "for r in board: err(*r, sep=',\\t')",
    "row numbers": "for i, r in enumerate(board): err(i, *r)",
    "row labels": "for i, r in enumerate(board): err(f'row {i}:', *r)",
    "rulers": "err(' ', *range(1, n + 1))\nfor i, r in enumerate(board, 1): err(i, '|', *r)",
    "column numbers": f"err(*range(n))\n{ROWS}",
    "array from 1": "err(*[0] * (n + 1))\nfor r in board: err(0, *r)",
    "walls": "for r in [[-1] * n, *board, [-1] * n]: err(-1, *r, -1)",
    "sharks from 0": "for r in board: err(*(v - 1 for v in r))",
    "lists of sharks": "for r in board: err([[v] if v else [] for v in r])",
    "lists as cells": "for r in board: err(*([v, facing[v] if v else 0] for v in r))",
    "with facings": "for r in board: err([(v, facing[v]) if v else None for v in r])",
    "coloured": "for r in board: err(*(f'\\x1b[31m{v}\\x1b[0m' for v in r))",
    "then the scents": f"{ROWS}\nfor r in owner + life: err(*r)",
    "after the scents": f"err('life')\nfor r in life: err(*r)\nerr('sharks')\n{ROWS}",
}
SNAKE_FORMS = {
    "plain": "err(y, x)",
    "tuple": "err((y, x))",
    "with the time": "err(t, y, x)",
    "with the facing": "err(y, x, d)",
    "with both": "err(t, [y, x], d)",
    "column first": "err(f't={t} x={x} y={y}')",
    "from 1": "err(f'head: row {y + 1}, column {x + 1}')",
    "headings and rules": "err(f'--- step {t} ---')\nerr(f'{y:3}{x:3}')\nerr('=' * 9)",
    "whole map": "for r in grid: err(''.join(r))\nerr()",
    "map as lists": "for r in grid: err(r)",
}


@cache
def trials_of(game, *edits):
    source = program(game, "import sys\n", "import sys\n" + ERR, *edits)
    launch = in_process(source.replace("range(1, 1001)", "range(1, 30)"))
    return [Trial(case, launch(case.text, Limits())) for case in stock_of(game).small[:18]]


def findings(game, *edits):
    trials = trials_of(game, *edits)
    return [compare_trace(stock_of(game).subject, trial, trials) for trial in trials[:2]]


def first_difference(game, printer, edits, number):
    """Worked out from the text of two plain traces, without the checker's reader."""
    tracing = {"shark": shark_learner, "snake": snake_learner}[game].tracing(printer)
    right, wrong = (trials_of(game, *tracing, *e)[number].stderr.split("\n") for e in ((), edits))
    return next(n for n, (a, b) in enumerate(zip(right, wrong, strict=False), start=1) if a != b)


@pytest.mark.parametrize("form", SHARK_FORMS)
def test_the_first_wrong_shark_tick_is_found_in_any_form(form):
    edits = shark_learner.CATALOGUED["facing never changes"][1:]
    trials = trials_of("shark", *edits, *shark_learner.tracing(SHARK_FORMS[form]))
    number = next(n for n, trial in enumerate(trials) if trial.failed)
    found = compare_trace(stock_of("shark").subject, trials[number], trials[:9])
    assert found.tick == first_difference("shark", "err(board)", edits, number)
    assert found.what == "sharks"
    assert found.wrong_cells


@pytest.mark.parametrize("form", SNAKE_FORMS)
def test_the_first_wrong_snake_tick_is_found_in_any_form(form):
    edits = ("else 3", "else 1")
    trials = trials_of("snake", *edits, *snake_learner.tracing(SNAKE_FORMS[form]))
    plain = trials_of("snake", *edits, *snake_learner.tracing("err(y, x)"))
    right = trials_of("snake", *snake_learner.tracing("err(y, x)"))
    number = next(
        n
        for n, (a, b) in enumerate(zip(plain, right, strict=True))
        if not a.stderr.startswith(b.stderr) and not b.stderr.startswith(a.stderr)
    )
    found = compare_trace(stock_of("snake").subject, trials[number], trials)
    assert found.tick == first_difference("snake", "err(y, x)", edits, number)
    assert found.wrong_cells


def test_a_trace_may_begin_with_the_start():
    start = ("answer = -1\n", f"answer = -1\n{ROWS}\n")
    for found in findings("shark", *start, *shark_learner.tracing(ROWS)):
        assert found.wrong_cells == []
        assert len(found.right) == 1  # It was followed to the end, where one shark is left.


def test_scents_printed_as_pairs_show_a_wrong_life():
    edit = ("crowd[0], k", "crowd[0], k + (t == 2)")
    found = findings("shark", *edit, *shark_learner.tracing(PAIRS))[0]
    assert (found.what, found.tick) == ("scents, as owner:life", 2)
    assert found.wrong_cells


@pytest.mark.parametrize(
    "printer", ["err(t, pos)", "err({s - 1: [b + 1, a + 1, 7] for s, (a, b) in pos.items()})"]
)
def test_a_dict_of_places_is_a_trace(printer):
    edits = shark_learner.CATALOGUED["retreat keeps facing"][1:]
    trials = trials_of("shark", *edits, *shark_learner.tracing(printer))
    number = next(n for n, trial in enumerate(trials) if trial.failed)
    found = compare_trace(stock_of("shark").subject, trials[number], trials)
    assert found.wrong_cells
    assert found.tick == first_difference("shark", "err(board)", edits, number)


def test_of_two_kinds_of_board_the_one_that_goes_wrong_first_counts():
    edit = ("crowd[0], k", "crowd[0], k + (t == 2)")
    found = findings("shark", *edit, *shark_learner.tracing(f"{ROWS}\nerr()\n{PAIRS}"))[0]
    assert (found.what, found.tick, bool(found.wrong_cells)) == ("scents, as owner:life", 2, True)


def test_an_owner_left_on_an_expired_scent_is_not_blamed():
    for printer in PAIRS, "for r in owner: err(*r)":
        for found in findings("shark", *shark_learner.tracing(f"{ROWS}\nerr()\n{printer}")):
            assert found.wrong_cells == []


def test_a_trace_that_is_wrong_from_its_first_board_is_still_read():
    edits = shark_learner.CATALOGUED["clockwise"][1:]
    found = findings("shark", *edits, *shark_learner.tracing(ROWS))[1]
    assert (found.what, found.tick) == ("sharks", first_difference("shark", "err(board)", edits, 1))


def test_other_numbers_on_stderr_are_not_taken_for_the_head():
    chatter = ("d = i = 0\n", "d = i = 0\nerr(y, x)\n", *snake_learner.tracing("err(t, d, i, 7)"))
    assert findings("snake", *chatter) == [None, None]


@pytest.mark.parametrize("learner", [shark_learner, snake_learner])
def test_chatter_and_tracebacks_are_not_traces(learner):
    game = "shark" if learner is shark_learner else "snake"
    assert findings(game, *learner.tracing("err('tick', t, 'done')\n[][t]")) == [None, None]


def test_boards_of_something_else_are_not_taken_for_sharks():
    expiries = "for r in life: err(*(v and v + t + 40 for v in r))"
    assert findings("shark", *shark_learner.tracing(expiries)) == [None, None]
