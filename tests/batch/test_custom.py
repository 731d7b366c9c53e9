"""`bench custom`, with small programs for a contest's tools."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.judge.programs import (
    CASE_0,
    IDLE_SCORE,
    PATIENCE,
    PYTHON,
    alive,
    bot_string,
    eventually,
    lines_in,
    pids_in,
    posix_only,
    start_tickfold,
)
from tickfold.batch.printed import KEPT_BYTES, SCORE_LINE, Printed
from tickfold.judge import system
from tickfold.judge.clock import Clock
from tickfold.judge.system import join_words

PATROL = Path(__file__).parents[2] / "examples" / "patrol"
ECHO = "print(input())"
OWN_SCORE = "say('Score =', input())"


def script(name, body):
    prelude = "import os, sys, time\ndef say(*words): print(*words, file=sys.stderr)\n"
    Path(name).write_text(prelude + body)
    return join_words([PYTHON, "-S", "-E", name])


def scorer(body):
    return "--scorer", script("score.py", body) + " {in} {out}"


@pytest.fixture
def custom(cli, tmp_path, out, monkeypatch):
    """Plays a program with this body. Each input is a file, named by its place or its key."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()

    def run(inputs, body, *options):
        named = inputs if isinstance(inputs, dict) else dict(enumerate(inputs))
        for name, text in named.items():
            Path("in", str(name)).write_text(f"{text}\n")
        common = "--inputs", "in", "--out", out, "--jobs", 1
        return cli("bench", "custom", *common, "-c", script("main.py", body), *options)

    return run


def test_a_program_may_score_itself(custom, rows, out):
    ran = custom(
        [0, 12, 0.75], f"print('answer'); say('Score = 5'); {OWN_SCORE}; say('Best Score = 9')"
    )
    assert (ran.status, [row["score"] for row in rows().values()]) == (0, [0, 12, 0.75])
    assert "Mean      4.25 ±" in ran.out
    assert (out / "stdout" / "0001.txt").read_text() == "answer\n"


@pytest.mark.parametrize("says", ["print('Score =', n)", "say('Score =', n)", "print(n)"])
def test_a_scorer_is_given_both_files_and_outranks_the_program(custom, rows, says):
    body = f"a, b = (int(open(f).read()) for f in sys.argv[1:]); n = 100 * a + b; {says}"
    assert custom([7], "print(int(input()) + 1); say('Score = 1')", *scorer(body)).status == 0
    assert rows()[0]["score"] == 708


@pytest.mark.parametrize(
    ("body", "options", "message"),
    [
        ("print('Too long'); print('Score = 0')", [], "a wrong answer; it said 'Too long'"),
        ("print('Score = -1')", [], "the scorer gave a score of -1"),
        ("print('Score = 1e999')", [], "the scorer gave a score above"),
        ("print('Score = 5'); print('Score = nan')", [], "the scorer gave a score of 'nan'"),
        ("print('Score = 900'); print('Score = 1,234')", [], "a score of '1,234'; expected"),
        ("print('9' * 5000)", [], "the scorer printed no `Score = N`"),
        ("print('Score = 5'); print('Score = 0 (too long)')", [], "a score of 0"),
        ("print('Score = 5'); print('Score = 0', 'x' * 99999)", [], "a score of 0"),
        ("print('Score = 5'); say('Score = 0')", [], "a score of 0"),
        ("print('Score = 0'); sys.exit(1)", [], "a score of 0"),
        ("print('Score = 999')", ["--failure-score", 999], "a score of 999"),
        ("print('Score = 5')", ["--score-pattern", r"Cost (\d+)"], r"no `Cost (\d+)`"),
    ],
)
def test_what_a_scorer_does_not_accept_has_no_score(custom, rows, body, options, message):
    ran = custom([1], f"{ECHO}; say('Score = 9')", *scorer(body), *options, "--minimize", "--json")
    assert (ran.status, rows()[0]["verdict"], rows()[0]["score"]) == (1, "WA", 0)
    assert message in rows()[0]["message"]
    assert json.loads(ran.out)["mean"] is None


@pytest.mark.parametrize(
    ("body", "options", "verdict"),
    [
        ("sys.exit(3)", [], "RE"),
        ("time.sleep(90)", ["--time-limit", 0.2], "TLE"),
        ("x = b'x' * 200_000_000; time.sleep(90)", ["--memory-limit", 100], "MLE"),
    ],
)
def test_a_failed_program_has_no_score(custom, rows, body, options, verdict):
    assert custom([5], f"{OWN_SCORE}; {body}", *options).status == 1
    assert (rows()[0]["verdict"], rows()[0]["score"]) == (verdict, 0)


def test_a_failure_is_worst_where_less_is_better(custom, cli, out):
    summary = json.loads(custom([10, 0, 30, "none"], OWN_SCORE, "--minimize", "--json").out)
    assert [game["seed"] for game in summary["worst"]] == [1, 3, 2, 0]
    assert summary["mean"] is None
    assert json.loads(cli("summary", out, "--json").out) == summary
    assert "choice of --minimize was True" in custom([], OWN_SCORE).err


def test_our_own_tester_serves_as_an_outside_one(custom, cli, tmp_path, rows, out):
    Path("in/0000.txt").write_bytes(CASE_0.encode())
    tester = "--tester", join_words([sys.executable, "-m", "tickfold", "tester"])
    bodies = {"WA": "print('?')", "RE": "1 / 0", "AC": "wait(300)"}
    for verdict, body in bodies.items():
        bot = bot_string(tmp_path / "bot.py", f"sys.stderr.write('Score = 1\\nhalf'); {body}")
        custom([], "", *tester, "-c", bot, "--out", verdict)
        row = rows(Path(verdict))[0]
        assert (row["verdict"], row["score"]) == (verdict, IDLE_SCORE * (verdict == "AC"))
    assert Path("AC/stdout/0000.txt").read_text() == ".....\n" * 300
    cli("bench", "territory", "--seeds", 0, "--bot", "idle", "--out", out)
    assert json.loads(cli("compare", "AC", out, "--json").out)["ties"] == 1


def test_data_lines_become_fields_to_group_by(custom, cli, rows, out):
    body = """n = int(input()); say("Score =", n); say("[DATA] score = 0.5"); say("[DATA] n = 0")
if n < 9: say(f" [DATA] n = {n % 2}\\r\\n[DATA] plan=wide arc")"""
    summary = json.loads(custom([1, 2, 3, 9], body, "--by", "plan", "--json").out)
    assert rows()[0].items() >= {"score": 1, "data_score": 0.5, "n": 1, "plan": "wide arc"}.items()
    assert [(g["plan"], g["mean"]) for g in summary["by_plan"]] == [("wide arc", 2), (None, 9)]
    by_n = json.loads(cli("summary", out, "--by", "n", "--json").out)["by_n"]
    assert [(g["n"], g["games"], g["mean"]) for g in by_n] == [(0, 2, 5.5), (1, 2, 2)]
    assert "expected one of data_score, n, plan" in cli("summary", out, "--by", "m").err


def test_lines_are_heard_in_pieces_and_in_what_is_not_kept():
    stderr, filler = Printed(SCORE_LINE), b"x" * KEPT_BYTES + b"\n"
    for piece in filler, b"[DA", b"TA] t = 1", b"2\n", filler, b"Score = 3":
        stderr.add(piece)
    stderr.end()
    assert (stderr.data, stderr.score, b"DATA" in stderr.kept()) == ({"t": 12}, 3, False)


@posix_only
def test_any_name_is_an_input_and_stays_text(custom, rows):
    names = ["a b.txt", "-x", "$(exit 1);{out}'", "new\nline", os.fsdecode(b"\xff.txt")]
    inputs = {name: score for score, name in enumerate(names, start=1)}
    for _ in range(2):
        assert custom(inputs, ECHO, "--scorer", "sh -c 'cmp {in} {out} && cat {out}'").status == 0
    seeds = [*names[:3], "new%0Aline", "%FF.txt"]
    assert [rows()[seed]["score"] for seed in seeds] == [1, 2, 3, 4, 5]


def test_a_run_resumes_unless_an_input_or_a_tool_has_changed(custom, rows):
    judge = "print(open(sys.argv[2]).read())"
    custom([1, 2, 3], ECHO, *scorer(judge), "--seeds", "0-1")
    assert "Resuming: 2 of 3" in custom([], ECHO, *scorer(judge)).err
    assert "'score.py' has changed" in custom([], ECHO, *scorer("print(1)")).err
    assert "its scorer was" in custom([], ECHO).err
    assert "0 has changed since it was played" in custom([9], ECHO, *scorer(judge)).err
    assert [row["score"] for row in rows().values()] == [1, 2, 3]


@posix_only
def test_ctrl_c_while_scoring_stores_no_failure(custom, out, rows):
    judge = scorer(
        "if open(sys.argv[1]).read() == '2\\n' and not os.path.exists('pid'):\n"
        "    print(os.getpid(), file=open('pid', 'w'), flush=True); time.sleep(90)\n"
        "print(5)"
    )
    custom([1, 2], ECHO, *judge, "--seeds", 0)
    command = "-c", script("main.py", ECHO)
    running = start_tickfold("bench", "custom", "--inputs", "in", "--out", out, *command, *judge)
    eventually(lambda: lines_in(Path("pid")))
    os.killpg(running.pid, signal.SIGINT)
    assert "1 of 2 games are saved" in running.communicate(timeout=PATIENCE)[1]
    assert (running.returncode, list(rows()), alive(pids_in(Path("pid")))) == (130, [0], [])
    assert custom([], ECHO, *judge).status == 0


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--scorer", "vis"], "--scorer has no {out}"),
        (["--scorer", "no-such-vis {in} {out}"], "command not found"),
        (["--tester", ""], "the command is empty"),
        (["--env", "HEAT"], "expected NAME=VALUE"),
        (["--seeds", "5"], "no input files with these seeds"),
        (["--score-pattern", "Cost"], "a group for the score"),
        (["--score-pattern", "("], "not a regular expression"),
        (["--failure-score", "nan"], "expected a number"),
        (["--relative"], "applies to --against"),
    ],
)
def test_bad_usage_makes_no_folder(custom, out, options, problem):
    ran = custom([1], ECHO, *options)
    assert (ran.status, out.exists(), problem in ran.err) == (2, False, True)


@pytest.mark.slow
def test_optuna_tunes_the_example_through_env(tmp_path, cli):
    pytest.importorskip("optuna")
    folder = shutil.copytree(PATROL, tmp_path / "p", ignore=shutil.ignore_patterns("in", "runs"))
    for words in ["generate.py", "1"], ["tune.py", "2"]:
        said = subprocess.check_output([sys.executable, *words], cwd=folder, text=True)
    best, other = json.loads(cli("summary", *folder.glob("runs/*"), "--json").out)["runs"]
    assert 0 < best["mean"] < other["mean"]
    assert f"--env {best['player'].split()[0]}, with a mean of {best['mean']:,.0f}" in said


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("says", ["Score = 12", "12"])
def test_a_scorer_may_print_as_windows_does(custom, rows, says, encoding):
    custom([1], ECHO, *scorer(f"sys.stdout.buffer.write('{says}\\r\\n'.encode({encoding!r}))"))
    assert rows()[0]["score"] == 12


def test_long_numbers_keep_their_digits(custom, cli, rows, out):
    body = "say('Score =', int(input()) + int(os.getenv('MORE', 0))); say('[DATA] hash =', 3**40)"
    scores = [10**18 + 1, 2**62 - 1, -1]
    assert "1,000,000,000,000,000,001  AC" in custom(scores, body, "--minimize").out
    assert (rows()[0]["score"], rows()[0]["hash"]) == (10**18 + 1, str(3**40))
    custom(scores, body, "--minimize", "--env", "MORE=1", "--out", "more")
    assert json.loads(cli("compare", out, "more", "--json").out)["losses"] == 2
    assert "Mean      1,000.3 " in custom([1000.3], OWN_SCORE, "--seeds", 0, "--out", "real").out


def test_a_limit_on_no_scorer_is_refused(custom, out):
    ran = custom([1], OWN_SCORE, "--scorer-limit", 2)
    assert (ran.status, "use --time-limit" in ran.err, out.exists()) == (2, True, False)


def judged_by(body):
    return "--tester", script("tester.py", f"from subprocess import *\nCMD = sys.argv[1:]\n{body}")


@pytest.mark.parametrize(
    ("program", "tester", "score"),
    [
        ("say('Score = 99')", "run(CMD); print('Score = 7')", 7),
        ("say('Score = 99')", "run(CMD); say('Out of range')", 0),
        ("print('Score = 99')", "run(CMD)", 0),
        ("print('Score = 99')", "run(CMD); say('Score = 7 in 3 turns')", 7),
        ("print('Score = 99')", "say('Bad line:', check_output(CMD, text=True))", 0),
        ("print(1); print('Score = 7')", "check_output(CMD); print('Score = 7')", 7),
        pytest.param("print(5)", "say('Score =', int(check_output(CMD[0])))", 5, marks=posix_only),
    ],
)
def test_only_the_tester_gives_the_score(custom, rows, program, tester, score):
    custom([1], program, *judged_by(tester))
    assert (rows()[0]["verdict"], rows()[0]["score"]) == ("AC" if score else "WA", score)


def test_a_tester_is_given_the_input_as_a_file_and_has_its_own_part_of_stderr(custom, rows, out):
    _, tester = judged_by("run(CMD[1:]); say('Total Cost =', open(CMD[0]).read())")
    options = "--score-pattern", r"Cost = (\d+)", "--failure-score=-1", "--minimize"
    custom([0], "say('[DATA] n = 2')", "--tester", tester + " {in}", *options)
    assert rows()[0].items() >= {"verdict": "AC", "score": 0, "n": 2}.items()
    kept = (out / "stderr" / "0000.txt").read_text().split("\n")
    assert list(filter(None, kept)) == ["[DATA] n = 2", "[the tester]", "Total Cost = 0"]


TALK = "p = Popen(CMD, stdin=PIPE, stdout=PIPE); p.stdout.readline(); {}; p.communicate(b'1')"
LIMIT = 5 if system.WINDOWS else 0.3  # Under Wine, Python takes seconds to start.
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux says who waits")


@pytest.mark.parametrize(
    ("program", "tester", "verdict"),
    [
        ("pass", f"run(CMD); x = b'x' * (90 << 20); time.sleep({LIMIT + 0.2})", "AC"),
        pytest.param(
            "print(flush=True); input()", TALK.format("time.sleep(0.5)"), "AC", marks=linux_only
        ),
        ("time.sleep(9)", "run(CMD, timeout=20)", "TLE"),
        ("input()", TALK.format("pass"), "TLE"),
        ("x = b'x' * (90 << 20); time.sleep(9)", "run(CMD)", "MLE"),
    ],
    ids=["a slow tester", "slow between turns", "a slow program", "a deadlock", "a large program"],
)
def test_the_limits_apply_to_the_program_alone(custom, rows, program, tester, verdict):
    limits = "--time-limit", 0 if verdict == "MLE" else LIMIT, "--memory-limit", 60
    custom([1], program, *judged_by(f"{tester}; say('Score = 1')"), *limits)
    assert rows()[0]["verdict"] == verdict


@posix_only
def test_a_last_peak_of_memory_is_seen_under_a_tester(custom, rows, monkeypatch):
    monkeypatch.setattr("tickfold.judge.process.hold_more_than", lambda *_: False)
    custom([1], "b'x' * (90 << 20)", *judged_by("run(CMD); say('Score = 1')"), "--memory-limit", 60)
    assert rows()[0]["verdict"] == "MLE"


@pytest.mark.parametrize("tool", [scorer, judged_by])
@pytest.mark.parametrize(("trouble", "limit"), [("sys.exit('oh')", 0), ("time.sleep(90)", 0.2)])
def test_a_tools_trouble_is_played_again_on_resuming(custom, rows, tool, trouble, limit):
    judge = tool(f"if os.path.exists('broken'): {trouble}\nprint('Score = 5')")
    custom([1, 2], ECHO, *judge, "--minimize", "--seeds", 0)
    Path("broken").touch()
    ran = custom([], ECHO, *judge, "--minimize", "--scorer-limit", limit, "--json")
    summary = json.loads(ran.out)
    assert (ran.status, summary["verdicts"], summary["mean"]) == (1, {"AC": 1, "JE": 1}, None)
    Path("broken").unlink()
    assert custom([], ECHO, *judge, "--minimize").status == 0
    assert [row["score"] for row in rows().values()] == [5, 5]


def test_the_progress_line_has_no_mean_after_a_failure_where_less_is_better(custom, monkeypatch):
    monkeypatch.setattr("tickfold.progress.monotonic", iter(range(0, 9999, 60)).__next__)
    ran = custom([5, "none"], OWN_SCORE, "--minimize")
    assert ran.err.startswith("1/2 mean 5, 0 failed\n2/2 mean -, 1 failed")


@posix_only
@pytest.mark.parametrize("jobs", [1, 2] if system.WORKER_START == "fork" else [1])
@pytest.mark.parametrize("crowded_plays", [1, 2])
def test_a_crowded_game_is_played_again_alone(custom, rows, monkeypatch, crowded_plays, jobs):
    def crowded(_):
        return Path(str(os.getpid())).read_text() == "7" and plays() <= crowded_plays

    def plays():
        return Path("plays").read_text().count("7")

    monkeypatch.setattr(Clock, "crowded", property(crowded))
    body = """n = input(); say('Score =', n)
for name, mode in ('plays', 'a'), (str(os.getppid()), 'w'):
    with open(name, mode) as file: file.write(n)"""
    ran = custom([7, 1], body, "--jobs", jobs)
    assert (ran.status, len(rows()), plays()) == (0, 2, 2)
    assert ("crowded" in rows()[0]) == ("busy core" in ran.out) == (crowded_plays == 2)
