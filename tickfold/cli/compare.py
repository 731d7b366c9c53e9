"""`tickfold compare`."""

import argparse
from pathlib import Path

from tickfold.batch.comparison import compare
from tickfold.batch.report import as_json, comparison_text
from tickfold.batch.runs import StoredRun, check_comparable
from tickfold.cli import common
from tickfold.cli.summary import add_report_options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", type=Path, help="a folder from `bench --out`")
    parser.add_argument("b", metavar="B", type=Path, help="another: is this one better?")
    text = "take each score as a share of the better one on its seed"
    parser.add_argument("--relative", action="store_true", help=text)
    add_report_options(parser)


def run(args: argparse.Namespace) -> int:
    a, b = StoredRun(args.a), StoredRun(args.b)
    check_comparable(a, b.path, b.description)
    play = a.play if a.play is b.play else None
    comparison = compare(a.by_seed(), b.by_seed(), a.minimize, args.relative, play, args.by)
    comparison["a"] |= a.names
    comparison["b"] |= b.names
    print(as_json(comparison) if args.json else comparison_text(a.play, comparison))
    return common.FINE
