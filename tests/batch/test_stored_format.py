"""Stored runs must open in every later release. The fixtures are never regenerated."""

import json
import shutil
from pathlib import Path

from tests.support import TERRITORY
from tickfold.batch.folder import log_name, read_description, stderr_name, stdout_name
from tickfold.batch.results import read_results
from tickfold.batch.runs import StoredRun
from tickfold.batch.summary import summarise

RUN = Path(__file__).parents[1] / "fixtures" / "format-1" / "batch"
CUSTOM = RUN.parents[1] / "format-2" / "custom"


def test_the_run_still_opens():
    assert read_description(RUN).command == "python bot.py"
    summary = summarise(StoredRun(RUN))
    assert summary["verdicts"] == {"AC": 1, "WA": 1, "RE": 2}
    assert (summary["mean"], summary["lost"]["fences"]) == (97548 / 4, 111111 / 4)
    assert summary["loose"]["pig"] == 7
    assert (RUN / stderr_name(1)).read_text() == "20 pets\nout of ideas\n"


def test_its_results_are_written_as_they_were():
    results = read_results(RUN / "results.jsonl", TERRITORY.play.sizes)
    assert b"".join(result.to_line() for result in results) == (RUN / "results.jsonl").read_bytes()


def test_it_still_compares(cli):
    assert json.loads(cli("compare", RUN, RUN, "--json").out)["ties"] == 4


def test_its_logs_still_give_its_scores(cli):
    for result in read_results(RUN / "results.jsonl"):
        assert cli("replay", RUN / log_name(result.seed)).err.endswith(f"Score = {result.score}\n")


def test_it_is_shown_ranked_and_played_against(cli, bench, tmp_path):
    assert "AC       69,853,939 to loose pigs" in cli("summary", RUN).out
    ran = bench("--seeds", "0-1", "--bot", "idle", "--against", RUN, "--json")
    assert json.loads(ran.out)["against"].items() >= {"pairs": 2, "wins": 2}.items()
    runs = json.loads(cli("summary", RUN, tmp_path / "run", "--json").out)["runs"]
    assert [run["relative"] for run in runs] == [1, 97548 / 97656 / 2]


def test_it_resumes_and_then_has_results_of_both_ages(cli, bench, out, rows):
    bench("--seeds", 2, "--bot", "idle")
    shutil.copy(RUN / "results.jsonl", out)
    assert "Resuming: 2 of 3" in bench("--seeds", "0-2", "--bot", "idle").err
    assert ["fates" in rows()[seed] for seed in range(3)] == [False, False, True]
    assert json.loads(cli("summary", out, "--json").out)["games"] == 5


def test_a_run_of_format_2_still_opens(cli):
    summary = json.loads(cli("summary", CUSTOM, "--by", "half", "--json").out)
    assert (summary["player"], summary["minimize"]) == ("EXTRA=1 python main.py", True)
    assert (summary["verdicts"], summary["mean"]) == ({"AC": 2, "WA": 1}, None)
    assert [(group["half"], group["mean"]) for group in summary["by_half"]] == [
        (-0.5, None),
        (2, 5),
        (3.5, 8),
    ]
    assert (CUSTOM / stdout_name("a b.txt")).read_text() == "8\n"


def test_a_run_of_format_3_still_opens(cli):
    run = RUN.parents[1] / "format-3" / "custom"
    summary = json.loads(cli("summary", run, "--json").out)
    assert (summary["verdicts"], summary["mean"]) == ({"AC": 2, "WA": 1, "JE": 1}, 7 / 4)
    assert (summary["crowded"], read_description(run).failure_score) == (1, -1)
    results = read_results(run / "results.jsonl")
    assert b"".join(result.to_line() for result in results) == (run / "results.jsonl").read_bytes()
