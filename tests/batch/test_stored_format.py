"""A run in format 1 must open in every later release. The fixture is never regenerated."""

import json
from pathlib import Path

from tests.support import TERRITORY
from tickfold.batch.folder import log_name, read_description, stderr_name
from tickfold.batch.results import read_results
from tickfold.batch.summary import summarise

RUN = Path(__file__).parents[1] / "fixtures" / "format-1" / "batch"


def test_the_run_still_opens():
    assert read_description(RUN)["command"] == "python bot.py"
    summary = summarise(TERRITORY.play, read_results(RUN / "results.jsonl"))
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
