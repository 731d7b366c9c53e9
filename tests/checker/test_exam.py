"""`--exam`: a count of cases, several to a process, and a label before each answer."""

import json
import textwrap

import pytest

from tests.checker import shark_learner
from tests.checker.learners import program, python, record, report, run_check, short_pool_of
from tickfold import load_game
from tickfold.checker.explain.findings import Passed
from tickfold.checker.search.exams import several_to_a_file
from tickfold.checker.search.games import CasePool

LABEL = ("print(answer)", "print(f'#{case + 1} {answer}')")


def as_exam(*edits, loop="for case in range(int(input())):"):
    body = textwrap.indent(program("shark", *edits), "    ")
    return f"earlier = []\n{loop}\n{body}"


def checked(source):
    return run_check(short_pool_of("shark", exam=True), python(source))


def test_a_right_program_passes_alone_and_several_to_a_process():
    found = checked(as_exam(*LABEL))
    assert isinstance(found, Passed)
    assert {int(trial.case.text.split()[0]) for trial in found.trials} == {1, 5, 25}


@pytest.mark.parametrize(
    ("edits", "hint"),
    [
        (
            ("print(answer)", "earlier += [answer]\nprint(f'#{case + 1} {max(earlier)}')"),
            "a global that is not cleared",
        ),
        (("print(answer)", "print(f'#1 {answer}')"), "labels count up"),
        (("print(answer)", "print(f'#{case + 1} {answer}', end='')"), "each needs a new line"),
        (("print(answer)", "print(f'#1 {answer}')\nbreak"), "fewer answers than there are cases"),
    ],
)
def test_a_fault_between_cases_is_shown_on_two_that_are_each_right_alone(edits, hint):
    found = checked(as_exam(*edits))
    facts = record("shark", found)
    assert (facts["verdict"], facts["input"][:2], facts["mistakes"]) == ("WA", "2\n", [])
    assert facts["expected"].startswith("#1 ") and "\n#2 " in facts["expected"]
    assert hint in facts["hints"][-1] and "alone in its file" in report("shark", found)


def test_the_heaviest_cases_are_given_together_with_the_time_of_each():
    single = CasePool(load_game("vacuum"), exam=True).problem()
    heaviest = max(several_to_a_file(single).cases, key=lambda case: case.work)
    assert sum(int(part.answer) for part in heaviest.parts) > 2 * 2304
    assert heaviest.patience > 30


def test_a_wrong_rule_is_named_as_in_any_check():
    facts = record("shark", checked(as_exam(*LABEL, *shark_learner.CATALOGUED["ticks from 0"][1:])))
    assert (facts["mistakes"], facts["input"][:2]) == (["count-off-by-one"], "1\n")


def test_a_program_in_the_judges_form_is_told_what_an_exam_wants():
    count, label = record("shark", checked(program("shark")))["hints"]
    assert "expects no count of tests" in count and "must follow '#1 '" in label


@pytest.mark.slow
@pytest.mark.usefixtures("brief_search")
def test_a_saved_exam_fails_again_from_its_folder(cli, tmp_path):
    (path := tmp_path / "main.py").write_text(as_exam("print(answer)", "print(f'#1 {answer}')"))
    first = cli("check", "shark", path, "--exam", "--json", "--no-fix", "--save", tmp_path / "t")
    (saved,) = (tmp_path / "t").glob("*.in")
    assert saved.read_text() == json.loads(first.out)["input"]
    again = cli("check", "shark", path, "--exam", "--no-fix", "--dir", tmp_path / "t")
    assert again.status == 1 and "warning" not in again.err and saved.read_text() in again.out
