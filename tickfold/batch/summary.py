"""What a batch comes to, as the object that `bench --json` prints."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from tickfold.batch.cases import seed_order
from tickfold.batch.results import VERDICTS, Result, seed_to_json
from tickfold.batch.stats import Mean
from tickfold.core.play import Play

LISTED = 5
"""How many of the worst seeds are named."""


def summarise(play: Play[Any, Any], results: Iterable[Result]) -> dict[str, Any]:
    """Reads one result at a time. There must be at least one."""
    overall = Mean()
    groups = {name: defaultdict[int, Mean](Mean) for name in play.sizes}
    verdicts, lost, loose = Counter[str](), Counter[str](), Counter[str]()
    worst: list[Result] = []
    slowest = None
    for result in results:
        overall.add(result.points)
        for name, size in result.sizes.items():
            groups[name][size].add(result.points)
        verdicts[result.verdict] += 1
        lost.update(result.lost)
        loose.update(result.loose)
        worst = sorted([*worst, result], key=lambda r: (r.points, seed_order(r.seed)))[:LISTED]
        if slowest is None or result.seconds > slowest.seconds:
            slowest = result
    assert slowest
    losses = play.losses() if play.losses else None
    return {
        **_figures(overall),
        "verdicts": {verdict: verdicts[verdict] for verdict in VERDICTS if verdicts[verdict]},
        "slowest": _game(slowest),
        **{f"by_{name}": _breakdown(name, by_size) for name, by_size in groups.items()},
        "lost": {cause: lost[cause] / overall.count for cause in losses.causes} if losses else {},
        "loose": {kind: loose[kind] for kind in losses.loose} if losses else {},
        "worst": [_game(result) for result in worst],
    }


def _figures(mean: Mean) -> dict[str, Any]:
    return {"games": mean.count, "mean": mean.value, "standard_error": mean.standard_error}


def _breakdown(name: str, groups: Mapping[int, Mean]) -> list[dict[str, Any]]:
    return [{name: size, **_figures(groups[size])} for size in sorted(groups)]


def _game(result: Result) -> dict[str, Any]:
    return {
        "seed": seed_to_json(result.seed),
        "verdict": result.verdict,
        "score": result.points,
        "seconds": result.seconds,
        "loose": result.loose,
        "message": result.message,
    }
