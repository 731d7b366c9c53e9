import pytest

from tests.judge.programs import CASE_0, write_bot
from tickfold.judge import system


@pytest.fixture
def portable(monkeypatch):
    """Takes the path that Windows does: threads for pipes, and no process groups."""
    monkeypatch.setattr(system, "POSIX", False)


@pytest.fixture
def judge(cli, tmp_path):
    """Runs a bot under `tester` on case 0, and checks that the log tells the same story."""

    def run(body, *options):
        log = tmp_path / "game.jsonl"
        bot = write_bot(tmp_path / "bot.py", body)
        ran = cli("tester", "--log", log, *options, *bot, stdin=CASE_0)
        replayed = cli("replay", log, "--verify")
        assert replayed.status == 0
        assert ran.err.endswith(replayed.err.partition("\n")[2])
        return ran

    return run
