"""Input as people bring it: forgiven where the meaning is plain, and refused where it is not."""

import pytest

from tests.support import ROOT, TERRITORY

SHARK_TEXT = "3 2 2\n1 0 0\n0 0 0\n0 0 2\n4 3\n" + "2 4 1 3\n" * 4 + "3 1 2 4\n" * 4
SNAKE_TEXT = "3 4 2 0 2\n...#\n....\n....\n1 R\n3 L\n"
TERRITORY_TEXT = TERRITORY.unparse(TERRITORY.generate(0))
TEXTS = {"shark": SHARK_TEXT, "snake": SNAKE_TEXT, "territory": TERRITORY_TEXT}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
    "no-break": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n").encode(),
    "no-break-cp1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "zero-width": lambda text: text.replace("\n", "\u200b\n").encode(),
    "full-width": lambda text: text.translate(WIDE).encode(),
    "full-width-cp932": lambda text: text.translate(WIDE).encode("cp932"),
    "full-width-cp949": lambda text: text.translate(WIDE).encode("cp949"),
    "one-zero-width": lambda text: ("\u200b" + text).encode(),
    "lower-case": lambda text: text.lower().encode(),
    "one-line": lambda text: " ".join(text.split()).encode(),
    "word-per-line": lambda text: "\n".join(text.split()).encode(),
}
ANSWERS = {"shark": "2\n", "snake": "..*#\n***.\n*...\n", "territory": ".....\n" * 300}


def solve(cli, game, stdin, *more):
    return cli("solve", game, *(["--bot", "idle"] * (game == "territory")), *more, stdin=stdin)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", TEXTS)
def test_the_same_answer_as_a_clean_file(cli, game, form):
    score = "Score = 97656\n" if game == "territory" else ""
    assert solve(cli, game, FORMS[form](TEXTS[game])) == (0, ANSWERS[game], score)


@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("shark", SHARK_TEXT, "", "line 1: the input is empty; expected the first line, N M k"),
        ("shark", "3 1 2 4\n" * 4, "3 1 2 4\n" * 3, "line 12: the input ends after this line"),
        ("shark", "3 1 2 4\n" * 4, "3 1 2 4\n" * 5, "line 14: extra data '3 1 2 4'"),
        ("shark", "0 0 2", "0 1 2", "line 4: shark 1 is repeated from line 2"),
        ("shark", "0 0 2", "0 0 0", "line 4: the board ends without shark 2"),
        ("shark", "0 0 2", "0 0 3", "line 4: the number in column 3 is 3; expected 0 to 2"),
        (
            "shark",
            "4 3\n2 4",
            "4 3\n2 2",
            "line 6: the priorities of shark 1 facing up are 2 2 1 3",
        ),
        ("shark", "4 3\n", "4 5\n", "line 5: the facing of shark 2 is 5; expected 1 to 4"),
        ("shark", "1 0 0\n0 0 0", "1 0\n0 0 0 0", "line 2: found 2 values; expected 3, for row 1"),
        ("shark", "1 0 0\n0 0 0", "1 0 0 0\n0 0", "line 2: found 4 values; expected 3, for row 1"),
        ("shark", "1 0 0", "1 O 0", "line 2: 'O' is not a whole number"),
        ("shark", "3 2 2", "301 2 2", "line 1: the side N is 301; expected 2 to 300"),
        ("shark", "3 2 2", "3 2 " + "9" * 5000, "is far too long"),
        ("shark", "3 2 2\n1 0 0\n0", "3 4 2\n1 3 0\n4", "line 2: shark 1 at (1, 1) is boxed in"),
        ("shark", SHARK_TEXT, SNAKE_TEXT, "This is an input for snake, not for shark"),
        ("snake", SNAKE_TEXT, TERRITORY_TEXT, "This is an input for territory, not for snake"),
        ("snake", "...#", "..#", "line 2: row 0 of the map has 3 characters; expected W = 4"),
        ("snake", "...#", ".x.#", "line 2: row 0 of the map has 'x'"),
        ("snake", "3 4 2 0", "3 4 0 3", "line 2: the start, column 3 of row 0 of the map, is an"),
        ("snake", "3 4 2 0", "3 4 3 0", "line 1: the start row sy is 3; expected 0 to 2"),
        ("snake", "3 L", "1 L", "line 6: time 1 follows time 1"),
        ("snake", "3 L", "3 U", "line 6: the turn is 'U'; expected L or R"),
        ("snake", "3 4 2", "1001 4 2", "line 1: the height H is 1001; expected 1 to 1000"),
        ("territory", "7755960909601818534\n", "", "line 17: the input ends here, without the pet"),
        ("territory", "7755960909601818534", str(2**64), "line 18: the pet seed is 1844"),
        ("territory", "13 27 1", "13 31 1", "line 2: the column of pet 1 is 31; expected 1 to 30"),
        ("territory", "13 27 1", "13 27 6", "line 2: the kind of pet 1 is 6; expected 1 to 5"),
        ("territory", "12 3\n", "13 27\n", "line 17: human 5 starts on the cell of pet 1"),
        ("territory", TERRITORY_TEXT, SHARK_TEXT, "This is an input for shark, not for territory"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_input_names_line_and_cause(cli, game, old, new, message):
    ran = solve(cli, game, TEXTS[game].replace(old, new, 1))
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert message in ran.err and "expected" in ran.err


def test_max_ticks(cli):
    late = ROOT / "tickfold/games/shark/cases/would-end-at-1001.in"
    assert cli("solve", "shark", "--max-ticks", 1001, late).out == "1001\n"
    assert solve(cli, "snake", SNAKE_TEXT, "--max-ticks", 2).out == "...#\n**..\n*...\n"
    assert "expected 1 to 1000000" in solve(cli, "snake", SNAKE_TEXT, "--max-ticks", 10**7).err
    assert "does not apply" in solve(cli, "territory", TERRITORY_TEXT, "--max-ticks", 5).err


def test_boards_ten_times_the_contests(cli):
    shark = cli("gen", "shark", "--seed", 1, "--side", 200, "--sharks", 500).out
    assert shark.startswith("200 500 ")
    assert solve(cli, "shark", shark, "--max-ticks", 20) == (0, "-1\n", "")
    snake = "500 500 499 0 1\n" + ("." * 500 + "\n") * 500 + "499 R\n"
    assert solve(cli, "snake", snake, "--max-ticks", 2000).out.count("*") == 999


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["solve", "chess"], "there is no game 'chess'; expected one of shark, "),
        (["solve", "shark", "missing.in"], "missing.in: No such file or directory"),
        (["solve", "shark", "--seed", 1, "--bot", "idle"], "shark has no player"),
        (["solve", "territory", "--seed", 1, "--bot", "x"], "there is no bot 'x'"),
        (["solve", "territory", "--seed", -1], "seed is -1; expected 0 to"),
        (["gen", "shark"], "give either --seed N"),
        (["gen", "snake", "--seed", 1, "--side", 4], "--side does not apply to snake"),
        (["gen", "shark", "--seed", 1, "--side", 3, "--sharks", 9], "expected at most"),
    ],
)
def test_bad_usage(cli, args, message):
    ran = cli(*args)
    assert (ran.status, ran.out) == (2, "") and message in ran.err
