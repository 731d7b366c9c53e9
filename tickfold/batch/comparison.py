"""Whether one batch is better than another, as the object that `compare --json` prints."""

from collections.abc import Sequence
from math import isinf
from typing import Any

from tickfold.batch.groups import Groups
from tickfold.batch.results import Result, relative_scores, seed_to_json
from tickfold.batch.runs import Batch, shared_seeds
from tickfold.batch.stats import Mean
from tickfold.batch.summary import LISTED
from tickfold.core.play import Play
from tickfold.kit.players import losses_of

BETTER, WORSE, UNCLEAR = "better", "worse", "no clear difference"
_VERDICT_BY_SIGN = {1: BETTER, -1: WORSE, 0: UNCLEAR}


class Pair:
    """Two games on one seed, and what each is worth."""

    def __init__(self, a: Result, b: Result, minimize: bool, relative: bool) -> None:
        self.a, self.b = a, b
        points = [a.points(minimize), b.points(minimize)]
        self.worths = first, second = relative_scores((a, b), minimize) if relative else points
        self.difference = 0 if first == second else second - first
        self.gain = -self.difference if minimize and not relative else self.difference
        """Above 0 if B did better."""
        self._unit = (max(points) or 1) if relative else 1

    def saved(self, cause: str) -> float:
        """The part of the difference that comes of B's losing less to this cause."""
        return (self.a.lost.get(cause, 0) - self.b.lost.get(cause, 0)) / self._unit


def compare(
    a: Batch,
    b: Batch,
    minimize: bool = False,
    relative: bool = False,
    play: Play[Any, Any] | None = None,
    by: Sequence[str] = (),
) -> dict[str, Any]:
    """B less A, on the seeds that both have."""
    seeds = shared_seeds([a, b])
    pairs = [Pair(a[seed], b[seed], minimize, relative) for seed in seeds]
    otherwise = [Pair(a[seed], b[seed], minimize, not relative) for seed in seeds]
    groups = Groups([*(play.sizes if play else ()), *by])
    for pair in pairs:
        groups.add(pair.difference, pair.a, pair.b)
    groups.require(by)
    causes = table.causes if (table := losses_of(play)) else {}
    losses = sorted((pair for pair in pairs if pair.gain < 0), key=lambda pair: pair.gain)
    figures = _measured(pairs, relative)
    for name, batch in ("a", a), ("b", b):
        figures[name]["failed"] = sum(not batch[seed].accepted for seed in seeds)
        figures[name]["unpaired"] = len(batch) - len(seeds)
    return figures | {
        "other_measure": _measured(otherwise, not relative),
        "minimize": minimize,
        "pairs": len(seeds),
        "unjudged": sum("JE" in (pair.a.verdict, pair.b.verdict) for pair in pairs),
        "wins": sum(pair.gain > 0 for pair in pairs),
        "losses": len(losses),
        "ties": sum(pair.gain == 0 for pair in pairs),
        **groups.tables("difference"),
        "causes": {c: Mean(p.saved(c) for p in pairs).figures("difference") for c in causes},
        "regressions": list(map(_regression, losses[:LISTED])),
    }


def _measured(pairs: Sequence[Pair], relative: bool) -> dict[str, Any]:
    difference, sign = Mean(pair.difference for pair in pairs), clear_sign([p.gain for p in pairs])
    return {
        "verdict": _VERDICT_BY_SIGN[sign],
        "relative": relative,
        "a": {"mean": Mean(pair.worths[0] for pair in pairs).value},
        "b": {"mean": Mean(pair.worths[1] for pair in pairs).value},
        "difference": difference.value,
        "interval": difference.interval(),
        "more_games": None if sign else difference.more_needed(),
    }


def clear_sign(gains: Sequence[float]) -> int:
    """A gain is infinite where less is better and just one of the two failed."""
    by_score = Mean(gain for gain in gains if not isinf(gain)).clear_sign()
    failures = [(1 if gain > 0 else -1) * isinf(gain) for gain in gains]
    if not any(failures):
        return by_score
    # Failures on one side only are enough, unless the scores of the rest speak for that side.
    one_sided = max(failures) + min(failures) if 0 in failures else 0
    return Mean(failures).clear_sign() or (0 if by_score == -one_sided else one_sided)


def _regression(pair: Pair) -> dict[str, Any]:
    return {
        "seed": seed_to_json(pair.a.seed),
        "a": pair.worths[0],
        "b": pair.worths[1],
        "difference": pair.difference,
        "verdict": pair.b.verdict,
    }
