"""Rolling a Die."""

import json
from functools import reduce

import pytest

from tests.games.playing import refusal, steps
from tests.support import ROOT
from tickfold.core.rules.dice import CODES, EAST, NORTH, SOUTH, WEST, roll
from tickfold.events.dice import CommandIgnored, Faces

PLAIN = (ROOT / "benchmarks" / "plain" / "dice.py").read_text()
FOR_AN_EXAM = PLAIN.replace(
    'if __name__ == "__main__":', 'for n in range(int(input())):\n    print(f"#{n + 1} ", end="")'
).replace("    main()", "    main() or print()")


def test_a_roll_is_undone_by_its_opposite_or_by_three_more():
    die = Faces(1, 6, 2, 5, 4, 3)
    for ways in (EAST, WEST), (NORTH, SOUTH), *([way] * 4 for way in CODES):
        assert reduce(roll, ways, die) == die
    assert roll(die, EAST) == Faces(top=4, east=1, bottom=3, west=6, north=2, south=5)
    assert roll(die, NORTH) == Faces(top=5, north=1, bottom=2, south=6, west=4, east=3)


def test_a_command_prints_one_line_and_trades_on_one_cell_or_does_nothing():
    for before, (first, *_), after in steps("dice"):
        rolled = not isinstance(first, CommandIgnored)
        assert after.printed == before.printed + [after.faces.top] * rolled
        assert after.numbers == before.numbers.set(after.die, after.numbers[after.die])
        assert (after.die != before.die) == rolled


def test_an_empty_answer_has_no_line(cli):
    assert cli("solve", "dice", stdin="1 1 0 0 2\n0\n1 4\n") == (0, "", "")


def test_invalid_input_names_line_and_cause():
    assert (
        refusal("dice", "1 2 0 1 1\n0 5\n1\n") == "line 2: the die's cell (0, 1) is 5; expected 0"
    )
    assert refusal("dice", "1 2 0 0 2\n0 5\n1 5\n") == "line 3: command 2 is 5; expected 1 to 4"


@pytest.mark.slow
@pytest.mark.parametrize("exam", [False, True])
@pytest.mark.usefixtures("brief_search")
def test_a_line_too_many_is_a_wrong_answer_and_no_stray_print(cli, tmp_path, exam):
    program = tmp_path / "main.py"
    program.write_text(
        (FOR_AN_EXAM if exam else PLAIN).replace("continue", "print(faces[0]); continue")
    )
    status, out, _ = cli("check", "dice", program, "--json", "--no-fix", *["--exam"] * exam)
    assert (status, json.loads(out)["mistakes"]) == (1, ["prints-at-edge"])
    assert "extra text" not in out and "label" not in out


@pytest.mark.slow
def test_an_exam_allows_an_empty_answer(cli, tmp_path):
    source = FOR_AN_EXAM.replace("faces = [0] * 6", "faces, tops = [0] * 6, []")
    source = source.replace(
        "print(faces[0])", 'tops += faces[:1]\n    print(*tops, sep="\\n", end="")'
    )
    (program := tmp_path / "main.py").write_text(source)
    assert cli("check", "dice", program, "--exam").status == 0


def test_an_empty_answer_is_named_where_a_blank_would_puzzle(cli, tmp_path):
    (tmp_path / "in").write_text("1 1 0 0 2\n0\n1 2\n")
    log = tmp_path / "log"
    assert cli("solve", "dice", tmp_path / "in", "--log", log).out == ""
    assert cli("diff", log, log).out.endswith("Result of B, at tick 2: (nothing)\n")
    cli("view", log, "-o", tmp_path / "a.svg")
    assert "(nothing)" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.usefixtures("brief_search")
def test_debugging_lines_between_those_of_the_answer_are_told(cli, tmp_path):
    program = tmp_path / "main.py"
    program.write_text(PLAIN.replace("print(faces[0])", 'print("at", row, col); print(faces[0])'))
    status, out, _ = cli("check", "dice", program, "--no-fix")
    assert status == 1 and "extra text before the answer, such as 'at " in " ".join(out.split())
