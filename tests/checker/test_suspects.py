"""Each reason for a suspect is true of its line."""

from tickfold.checker.explain.suspects import Ground, Help, Paths, Suspicion
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import Syntax
from tickfold.checker.report.suspects import reason_for
from tickfold.checker.watch.trail import Lead, Role, Trail, path_of

PROGRAM = """\
rl = sys.stdin.readline
def step():
    board[0] = 1
for case in range(int(rl())):
    n = int(rl())
    if n == 1:
        continue
    while n:
        limit = n + 1
        while limit:
            if limit > 3:
                break
            step()
        if n < 0:
            pass
        else:
            n -= 1
        print(n, file=sys.stderr)
    print(f"#{case + 1}", n)
"""
RUN = [1, 4, 5, 6, 8, 9, 10, 11, 13, 3, 10, 11, 12, 14, 17, 18, 8, 19]
NO_RUNS = Paths([], [])


def suspicion(*leads, runs=NO_RUNS):
    return Suspicion(Outline(Syntax("python", PROGRAM)), [], Trail(RUN, 0, leads), runs)


def reasons(*leads, runs=NO_RUNS):
    found = suspicion(*leads, runs=runs)
    return {s.line: one for s in found.scores if (one := found._as_suspect(s))}


def with_ground(ground, found):
    return {line for line, suspect in found.items() if suspect.ground is ground}


def test_a_hang_begins_at_its_own_loop_and_not_the_outermost():
    assert with_ground(Role.ENDS, reasons(Lead(10, Role.HANGS))) == {10, 11}


def test_a_game_is_ended_by_neither_the_loop_over_cases_nor_a_test_before_it():
    found = reasons(Lead(9, Role.ENDS))
    assert with_ground(Role.ENDS, found) == {8}
    assert reason_for(found[6]) == "It decides whether line 8 runs."


def test_a_call_and_a_jump_have_reasons_of_their_own():
    found = reasons(Lead(3, Role.WROTE))
    assert reason_for(found[13]) == "It calls the function that has line 3."
    assert reason_for(found[12]) == "It is where the test at line 11 leads."


def test_what_goes_to_stderr_is_not_the_output():
    assert with_ground(Role.PRINTS, reasons()) == {19}


def test_a_test_with_an_empty_branch_is_not_said_never_to_hold():
    without_the_else = [line for line in RUN if line != 17]
    found = reasons(Lead(3, Role.WROTE), runs=Paths([path_of(without_the_else)], []))
    assert 14 not in with_ground(Ground.NEVER_VARIES, found)
    assert 6 in with_ground(Ground.NEVER_VARIES, found)


def test_a_line_that_reads_is_a_suspect_only_if_an_edit_there_mends_all():
    found = suspicion(Lead(5, Role.WROTE))
    assert not {4, 5} & {one.line for one in found.suspects({5: Help(4, 10)}, {}, ())}
    first, *_ = found.suspects({5: Help(10, 10, alone=False)}, {}, ())
    assert first.line == 5 and "here and elsewhere, 10 of 10" in reason_for(first)


def test_a_function_named_like_a_method_of_the_library_is_not_called_by_it():
    text = "void push(int way) { waiting.push(way); } int main() { push(1); }"
    within, outside = Outline(Syntax("cpp", text)).statements
    assert (within.calls, within.alters, outside.calls) == (set(), {"waiting"}, {"push"})


def test_a_sort_calls_the_function_that_it_is_given():
    text = "bool less(A a, A b) { return a.x < b.x; } int main() { sort(all, all + 9, less); }"
    assert Outline(Syntax("cpp", text)).statements[-1].calls == {"less"}
