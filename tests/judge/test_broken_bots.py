"""Each bot here is a real process. Its log is replayed by the `judge` fixture."""

import signal
import time

import pytest

from tests.judge.programs import (
    CASE_0,
    IDLE_SCORE,
    PATIENCE,
    alive,
    eventually,
    pids_in,
    posix_only,
    start_tickfold,
    write_bot,
)
from tickfold.games.territory import TERRITORY
from tickfold.judge import system
from tickfold.judge.external import external_player
from tickfold.judge.process import Limits
from tickfold.replay.run import run

SCORE = f"Score = {IDLE_SCORE}\n"
both_ways = pytest.mark.parametrize("way", ["native", "portable"], indirect=True)


@pytest.fixture
def way(request):
    if request.param == "portable":
        request.getfixturevalue("portable")


def complaint(ran):
    *_, line, score = ran.err.splitlines()
    assert score == "Score = 0"
    return line


@both_ways
def test_never_flushing_is_tle_with_a_hint(judge, way):
    ran = judge("print(WAIT); sys.stdin.readline()", "--time-limit", 0.2)
    assert ran.status == 1
    assert complaint(ran).startswith("Turn 1: TLE: no output at turn 1")
    assert "flush" in complaint(ran)


@both_ways
@pytest.mark.parametrize("then", ["input()", "os._exit(5)", "while True: print(WAIT)"])
def test_an_illegal_move_is_wa_whatever_follows(judge, way, then):
    ran = judge(f"wait(6); print('..x..', flush=True)\n{then}")
    assert (ran.status, ran.out) == (0, ".....\n" * 6 + "..x..\n")
    assert complaint(ran).startswith("Turn 7: illegal line '..x..' (bad-char)")


@both_ways
def test_a_crash_is_re_with_the_status_and_the_end_of_stderr(judge, way):
    ran = judge("wait(119); sys.stderr.write('noise\\n' * 999 + '\\x1b[2Jboom'); sys.exit(3)")
    assert (ran.status, ran.out) == (1, ".....\n" * 119)
    assert complaint(ran).startswith("Turn 120: RE: the program ended with exit status 3")
    assert complaint(ran).endswith("noise / \\x1b[2Jboom'")


@posix_only
def test_a_signal_is_named(judge):
    assert "killed by SIGKILL" in complaint(judge("wait(1); os.kill(os.getpid(), 9)"))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("tickfold.judge.external._TIME_TO_EXIT", 0.05)


def test_closing_the_output_is_re(judge, impatient):
    assert "Turn 3: RE: the program closed its" in complaint(judge("wait(2); os.close(1); input()"))


@both_ways
def test_a_flood_of_stderr_passes_through_before_the_true_score(judge, way):
    ran = judge("sys.stderr.write('x' * 50_000_000); wait(300)")
    assert (ran.status, len(ran.err)) == (0, 50_000_001 + len(SCORE))
    assert ran.err[-100:].endswith("x\n" + SCORE)


@pytest.mark.parametrize("chunk", ["'#\\n' * 999", "'\\n' * 999", "'#' * 999 + '\\n'", "'.' * 999"])
def test_endless_output_is_ole_even_without_limits(judge, tmp_path, monkeypatch, chunk):
    monkeypatch.setattr("tickfold.judge.external.MOST_LINES", 100_000)
    ran = judge(f"wait(1)\nwhile True: sys.stdout.write({chunk})")
    assert complaint(ran).startswith("Turn 2: OLE")
    assert (tmp_path / "game.jsonl").stat().st_size < 200_000


def test_a_trickle_of_comments_is_tle(judge):
    ran = judge("while True: print('#', flush=True); time.sleep(0.01)", "--time-limit", 0.3)
    assert complaint(ran).startswith("Turn 1: TLE")


def test_endless_stderr_is_tle_however_slowly_it_is_shown(tmp_path):
    bot = write_bot(tmp_path / "bot.py", "while True: sys.stderr.write('x' * 9999)")
    with external_player(
        TERRITORY, bot, Limits(0.2), on_stderr=lambda data: time.sleep(0.02)
    ) as player:
        assert player(TERRITORY.generate(0)).line.verdict == "TLE"


@both_ways
@pytest.mark.parametrize(
    "body", ["{hog}", "import subprocess; subprocess.run([sys.executable, '-c', {hog!r}])"]
)
def test_too_much_memory_is_mle(judge, way, body):
    hog = "import time; x = b'x' * (80 << 20); time.sleep(30)"
    ran = judge(body.format(hog=hog), "--memory-limit", 50)
    assert complaint(ran) == "Turn 1: MLE: the program used more than 50 MB of memory"


@both_ways
@pytest.mark.parametrize(
    "body",
    [
        "sys.stdout.write('\\n'.join([WAIT] * 300))",
        "wait(300); sys.stdin.read()",
        "sys.stdout.buffer.write(b'# \\xff\\x82\\r\\n' + b'.....\\r\\n' * 300)",
    ],
    ids=["never reads, no last newline", "reads to the end", "CRLF, not UTF-8"],
)
def test_odd_but_legal_bots_are_judged_normally(judge, way, body):
    ran = judge(body)
    assert (ran.status, ran.err) == (0, SCORE)
    assert ran.out.endswith(".....\n" * 300)


STAYS = "print((WAIT + '\\n') * 300, flush=True); time.sleep(90)"


def test_a_bot_that_will_not_leave_runs_out_of_time(judge):
    ran = judge(STAYS, "--time-limit", 0.5)
    assert complaint(ran).startswith("Turn 300: TLE: the program gave its last action line")


def test_without_a_time_limit_it_keeps_its_score(judge, monkeypatch):
    monkeypatch.setattr("tickfold.judge.external._TIME_WITHOUT_LIMIT", 0.05)
    ran = judge(STAYS)
    assert (ran.status, ran.err) == (0, SCORE)


def test_an_action_line_that_is_not_utf8_is_wa(judge):
    ran = judge("sys.stdout.buffer.write(b'..\\xff..\\n')")
    assert ran.status == 0
    assert complaint(ran).startswith("Turn 1: illegal line")


def test_the_judges_own_time_is_not_charged(tmp_path):
    bot = write_bot(tmp_path / "bot.py", "wait(1); time.sleep(0.05); wait(299)")
    with external_player(TERRITORY, bot, Limits()) as player:
        ticks = run(TERRITORY, TERRITORY.generate(0), player)
        started = time.monotonic()
        for _ in range(3):
            next(ticks)
        time.sleep(0.3)
        next(ticks)
        assert 0 < player.seconds <= time.monotonic() - started - 0.3


@both_ways
@pytest.mark.parametrize(
    ("then", "ending"),
    [
        ("wait(300)", SCORE),
        ("sys.exit(4)", "exit status 4"),
        ("print('?', flush=True); input()", "illegal"),
    ],
)
def test_no_child_outlives_the_game(judge, tmp_path, way, then, ending):
    report = tmp_path / "pids"
    # Without a process group, a child with no environment is known only by its living parent.
    ran = judge(f"start_children({str(report)!r}, bare={system.POSIX}); {then}")
    assert ending in ran.err
    assert len(pids_in(report)) >= 3
    assert not alive(pids_in(report))


def test_no_child_outlives_a_time_out(tmp_path):
    report = tmp_path / "pids"
    bot = write_bot(tmp_path / "bot.py", f"start_children({str(report)!r}); time.sleep(90)")
    with external_player(TERRITORY, bot, Limits(0.1)) as player:
        player.program.send(CASE_0.encode())
        pids = eventually(lambda: pids_in(report))
        assert player(TERRITORY.generate(0)).line.verdict == "TLE"
    assert not alive(pids)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_child_outlives_an_interrupted_judge(cli, tmp_path, name):
    report, log, case = tmp_path / "pids", tmp_path / "game.jsonl", tmp_path / "in.txt"
    case.write_text(CASE_0)
    bot = write_bot(
        tmp_path / "bot.py", f"wait(5); start_children({str(report)!r}); time.sleep(90)"
    )
    with case.open() as stdin:
        tester = start_tickfold("tester", "--log", log, *bot, stdin=stdin)
    pids = eventually(lambda: pids_in(report))
    tester.send_signal(getattr(signal, name))
    _, err = tester.communicate(timeout=PATIENCE)
    eventually(lambda: not alive(pids))
    assert err == ("" if name == "SIGKILL" else "tickfold: interrupted\n")
    assert "was cut short" in cli("replay", log).err
