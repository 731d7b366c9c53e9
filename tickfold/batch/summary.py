"""What a batch comes to, as the object that `bench --json` and `summary --json` print."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tickfold.batch.cases import Cases, seed_order
from tickfold.batch.groups import Groups
from tickfold.batch.results import VERDICTS, Result, seed_to_json
from tickfold.batch.runs import StoredRun
from tickfold.batch.stats import Mean
from tickfold.kit.players import losses_of

LISTED = 5
"""How many of the worst seeds are named."""


def summarise(run: StoredRun, by: Sequence[str] = (), only: Cases | None = None) -> dict[str, Any]:
    """Reads one result at a time."""
    play, minimize = run.play, run.minimize

    def merit(result: Result) -> tuple[Any, ...]:
        points = result.points(minimize)
        return -points if minimize else points, result.accepted, seed_order(result.seed)

    overall, groups = Mean(), Groups([*(play.sizes if play else ()), *by])
    verdicts, lost, loose = Counter[str](), Counter[str](), Counter[str]()
    worst: list[Result] = []
    slowest, crowded = None, 0
    for result in (result for result in run if only is None or result.seed in only):
        overall.add(result.points(minimize))
        groups.add(result.points(minimize), result)
        verdicts[result.verdict] += 1
        crowded += result.crowded
        lost.update(result.lost)
        loose.update(result.loose)
        worst = sorted([*worst, result], key=merit)[:LISTED]
        if slowest is None or result.seconds > slowest.seconds:
            slowest = result
    assert slowest
    groups.require(by)
    losses = losses_of(play)
    return run.names | {
        **overall.figures(),
        "minimize": minimize,
        "verdicts": {verdict: verdicts[verdict] for verdict in VERDICTS if verdicts[verdict]},
        "slowest": _game(slowest, minimize),
        "crowded": crowded,
        **groups.tables(),
        "lost": {cause: lost[cause] / overall.count for cause in losses.causes} if losses else {},
        "loose": {kind: loose[kind] for kind in losses.loose} if losses else {},
        "worst": [_game(result, minimize) for result in worst],
    }


def _game(result: Result, minimize: bool) -> dict[str, Any]:
    cause = max(result.lost, key=result.lost.__getitem__, default=None)
    return {
        "seed": seed_to_json(result.seed),
        "verdict": result.verdict,
        "score": result.points(minimize),
        "seconds": result.seconds,
        "largest_loss": None if cause is None else {"cause": cause, "points": result.lost[cause]},
        "loose": result.loose,
        "message": result.message,
    }
