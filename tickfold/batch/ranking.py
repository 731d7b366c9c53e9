"""Several runs, best first, as the object that `summary --json` prints for them."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from tickfold.batch.groups import Groups
from tickfold.batch.results import relative_scores
from tickfold.batch.runs import Batch, StoredRun, check_comparable, check_same_input, shared_seeds
from tickfold.batch.stats import Mean


def rank_runs(runs: Sequence[StoredRun], by: Sequence[str] = ()) -> dict[str, Any]:
    """By relative score, on the most seeds that two runs share. One that lacks any has no rank."""
    for run in runs[1:]:
        check_comparable(runs[0], run.path, run.description)
    minimize, batches = runs[0].minimize, [run.by_seed() for run in runs]
    seeds = shared_seeds(max(combinations(batches, 2), key=lambda two: len(two[0].keys() & two[1])))
    whole = [batch for batch in batches if batch.keys() >= set(seeds)]

    def standing(run: StoredRun, batch: Batch) -> dict[str, Any]:
        is_whole, relative, groups, best = batch.keys() >= set(seeds), Mean(), Groups(by), 0
        for seed in filter(batch.__contains__, seeds):
            rivals = [*(other[seed] for other in whole), batch[seed]]
            check_same_input(seed, *(result.input for result in rivals))
            relative.add(share := relative_scores(rivals, minimize)[-1])
            groups.add(share, *rivals)
            best += share == 1
        if is_whole:
            groups.require(by)
        # A mean of other seeds than the rest have could pass for a better one.
        points = Mean(batch[seed].points(minimize) for seed in seeds if is_whole)
        return run.names | {
            "rank": None,
            "rank_by_mean": None,
            "seeds": relative.count,
            "mean": points.value,
            "standard_error": points.standard_error,
            "relative": relative.value,
            "relative_standard_error": relative.standard_error,
            "best_seeds": best,
            "failed": sum(not batch[seed].accepted for seed in seeds if seed in batch),
            "unpaired": len(batch) - relative.count,
            **(groups.tables("relative") if is_whole else {}),
        }

    def merit(one: dict[str, Any]) -> tuple[float, float]:
        return (-one["failed"], -one["mean"]) if minimize else (0, one["mean"])

    standings = list(map(standing, runs, batches))
    ranked = [one for one in standings if one["seeds"] == len(seeds)]
    for one in ranked:
        one["rank"] = 1 + sum(other["relative"] > one["relative"] for other in ranked)
        one["rank_by_mean"] = 1 + sum(merit(other) > merit(one) for other in ranked)
    ranked.sort(key=lambda one: (one["rank"], one["rank_by_mean"]))
    short = [one for one in standings if one["rank"] is None]
    return {"seeds": len(seeds), "minimize": minimize, "runs": ranked + short}
