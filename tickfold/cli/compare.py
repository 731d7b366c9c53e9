"""`tickfold compare`."""

import argparse
from pathlib import Path

from tickfold.batch.comparison import compare_runs
from tickfold.batch.report import as_json, comparison_text
from tickfold.cli import common


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", type=Path, help="a folder from `bench --out`")
    parser.add_argument("b", metavar="B", type=Path, help="another: is this one better?")
    parser.add_argument("--json", action="store_true", help="print the comparison as JSON")


def run(args: argparse.Namespace) -> int:
    print((as_json if args.json else comparison_text)(compare_runs(args.a, args.b)))
    return common.FINE
