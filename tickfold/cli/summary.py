"""`tickfold summary`."""

import argparse
from pathlib import Path

from tickfold.batch.ranking import rank_runs
from tickfold.batch.report import as_json, ranking_text, summary_text
from tickfold.batch.runs import StoredRun
from tickfold.batch.summary import summarise
from tickfold.cli import common


def configure(parser: argparse.ArgumentParser) -> None:
    text = "a folder from `bench --out`; several are ranked"
    parser.add_argument("runs", metavar="RUN", type=Path, nargs="+", help=text)
    add_report_options(parser)


def add_report_options(parser: argparse.ArgumentParser) -> None:
    text = "group the games by this field, such as one from `[DATA] FIELD = VALUE` on stderr"
    parser.add_argument("--by", metavar="FIELD", action="append", default=[], help=text)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    first, *others = map(StoredRun, args.runs)
    if others:
        ranking = rank_runs([first, *others], args.by)
        print(as_json(ranking) if args.json else ranking_text(ranking))
    else:
        summary = summarise(first, args.by)
        print(as_json(summary) if args.json else summary_text(first.play, summary))
    return common.FINE
