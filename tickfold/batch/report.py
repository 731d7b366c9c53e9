"""Summaries and comparisons in words and tables."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from tickfold.batch.comparison import UNCLEAR
from tickfold.core.errors import count_of
from tickfold.core.play import Losses, Play
from tickfold.viewer.terminal import printable

Figures = Mapping[str, Any]


def as_json(figures: Figures) -> str:
    return orjson.dumps(figures, option=orjson.OPT_INDENT_2).decode()


def summary_text(play: Play[Any, Any], summary: Figures) -> str:
    slowest = summary["slowest"]
    error = summary["standard_error"]
    spread = "" if error is None else f" ± {error:,.0f} (standard error)"
    verdicts = ", ".join(f"{verdict} {count}" for verdict, count in summary["verdicts"].items())
    overview = [
        f"Player    {summary['player']}",
        f"Mean      {summary['mean']:,.0f}{spread} over {count_of(summary['games'], 'game')}",
        f"Verdicts  {verdicts}",
        f"Slowest   {slowest['seconds']:.3f} s, seed {slowest['seed']}",
    ]
    worst = [
        [str(game["seed"]), f"{game['score']:,}", game["verdict"], _what_went_wrong(game)]
        for game in summary["worst"]
    ]
    return _page(
        overview,
        *(_breakdown(name, summary[f"by_{name}"]) for name in play.sizes),
        _losses(play.losses(), summary) if play.losses else [],
        _table("<><<", ["Worst seeds", "Score", "Verdict", ""], *worst),
    )


def _what_went_wrong(game: Figures) -> str:
    loose = ", ".join(count_of(count, kind) for kind, count in game["loose"].items())
    return game["message"] or (f"loose: {loose}" if loose else "")


def _breakdown(name: str, groups: Sequence[Figures]) -> list[str]:
    rows = [
        [
            str(group[name]),
            str(group["games"]),
            f"{group['mean']:,.0f}",
            "-" if group["standard_error"] is None else f"{group['standard_error']:,.0f}",
        ]
        for group in groups
    ]
    return _table(">>>>", [name.capitalize(), "Games", "Mean", "±"], *rows)


def _losses(losses: Losses[Any], summary: Figures) -> list[str]:
    rows = [
        [
            losses.causes[cause],
            f"{points:,.0f}",
            f"{points / losses.full_marks:.1%}",
            str(summary["loose"].get(cause, "")),
        ]
        for cause, points in summary["lost"].items()
    ]
    return _table("<>>>", ["Where the points went", "A game", "Share", losses.loose_heading], *rows)


def comparison_text(comparison: Figures) -> str:
    sides = {"A": comparison["a"], "B": comparison["b"]}
    runs = [
        [name, f"{side['mean']:,.0f}", str(side["failed"]), f"{side['path']} ({side['player']})"]
        for name, side in sides.items()
    ]
    interval = comparison["interval"]
    reach = "{:+,.0f} to {:+,.0f}".format(*interval) if interval else "none from one seed"
    figures = [
        f"Paired on {count_of(comparison['pairs'], 'seed')}",
        *(
            f"Left out: {count_of(side['unpaired'], 'seed')} that only {name} has"
            for name, side in sides.items()
            if side["unpaired"]
        ),
        f"Mean difference, B - A: {comparison['difference']:+,.0f} (95% interval: {reach})",
        "B's wins {wins}, losses {losses}, ties {ties}".format_map(comparison),
    ]
    drops = [
        [str(r["seed"]), f"{r['a']:,}", f"{r['b']:,}", f"{r['difference']:+,}", r["verdict"]]
        for r in comparison["regressions"]
    ]
    heading = ["Biggest regressions", "A", "B", "B - A", "B's verdict"]
    verdict = comparison["verdict"]
    return _page(
        _table("<>><", ["", "Mean", "Failed", "Run"], *runs),
        figures,
        _table("<>>><", heading, *drops) if drops else [],
        [f"Verdict: {UNCLEAR}" if verdict == UNCLEAR else f"Verdict: B is {verdict} than A"],
    )


def _table(alignments: str, *rows: Sequence[str]) -> list[str]:
    """Never wrapped or cut to a terminal's width, so that it reads the same in a file."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(alignments, widths, strict=True)]
    return ["  ".join(map(format, row, formats)).rstrip() for row in rows]


def _page(*paragraphs: Sequence[str]) -> str:
    return "\n\n".join("\n".join(map(printable, lines)) for lines in paragraphs if lines)
