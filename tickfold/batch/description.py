"""What `run.json` says of a run, and whether a later command is the same run."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from tickfold.batch.fingerprint import built_in_digest, digest_of, named_files
from tickfold.batch.setup import CUSTOM, Setup
from tickfold.judge.command import find_program
from tickfold.judge.system import join_words
from tickfold.kit.players import is_bot_file

_MEANINGS = {
    "game": "game",
    "rules": "version of the rules",
    "cases": "kind of case",
    "time_limit": "time limit",
    "memory_limit": "memory limit",
    "logs": "choice of keeping logs",
    "tester": "tester",
    "scorer": "scorer",
    "scorer_limit": "scorer's time limit",
    "minimize": "choice of --minimize",
}


def describe(setup: Setup, kind_of_case: str) -> dict[str, Any]:
    """What `run.json` says of a run."""
    player, contest = setup.player, setup.contest
    description: dict[str, Any] = {
        "game": CUSTOM if contest else setup.game.name,
        "rules": None if contest else setup.game.rules_version,
        "cases": kind_of_case,
        "time_limit": setup.limits.seconds,
        "memory_limit": setup.limits.memory_mb,
        "logs": setup.keep_logs,
    }
    files = [value for _, value in setup.env if os.path.isfile(value)]
    if setup.env:
        description["env"] = dict(sorted(setup.env))
    if contest:
        description["minimize"] = contest.minimize
        for name, tool in ("tester", contest.tester), ("scorer", contest.scorer):
            if tool:
                description[name] = _shown(tool)
                files += named_files(tool)
        if contest.scorer:
            description["scorer_limit"] = contest.scorer_seconds
    if isinstance(player, str) and is_bot_file(player):
        description |= {"bot": player, "program": digest_of(player)}
        files += named_files([player])
    elif isinstance(player, str):
        description |= {"bot": player, "program": built_in_digest(setup.game, player)}
    else:
        with setup.environment():
            description |= {"command": _shown(player), "program": digest_of(find_program(player))}
        files += named_files(player)
    return description | {"files": {name: digest_of(name) for name in files if name.isprintable()}}


def _shown(command: Sequence[str]) -> str:
    text = join_words(command)
    return text if text.isprintable() else ascii(text)


def player_name(description: Mapping[str, Any]) -> str:
    """With its variables, as runs may differ in nothing else."""
    name = description.get("bot") or description.get("command") or "an unknown player"
    return " ".join([*(f"{k}={v}" for k, v in description.get("env", {}).items()), str(name)])


def what_changed(old: Mapping[str, Any], new: Mapping[str, Any]) -> str | None:
    if (old.get("bot"), old.get("command")) != (new.get("bot"), new.get("command")):
        return f"it was played by {player_name(old)!r}, not by {player_name(new)!r}"
    for name in old.get("env", {}) | new.get("env", {}):
        if (was := _variable(old, name)) != (now := _variable(new, name)):
            return f"its --env {name} was {was}, and is now {now}"
    for name, meaning in _MEANINGS.items():
        if old.get(name) != new.get(name):
            return f"its {meaning} was {old.get(name)!r}, and is now {new.get(name)!r}"
    # A file that was not there at first is one that the bot has written.
    for name, digest in old.get("files", {}).items():
        if new["files"].get(name) != digest:
            return f"{name!r} has changed since"
    if old.get("program") != new["program"]:
        return f"the program behind {player_name(new)!r} has changed since"
    return None


def _variable(description: Mapping[str, Any], name: str) -> str:
    value = description.get("env", {}).get(name)
    return "not given" if value is None else repr(value)
