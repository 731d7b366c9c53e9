"""Runs a quick command on many inputs from one helper, as watching each run costs more than it."""

import json
import sys
from collections.abc import Sequence

from tickfold.checker.languages.language import SECONDS_TO_SIFT
from tickfold.checker.languages.workspace import Workspace
from tickfold.judge.process import Limits

_HELPER = """\
import json, subprocess, sys
def output(text):
    run = subprocess.run(sys.argv[2:], input=text.encode(), capture_output=True)
    bad = run.returncode or (sys.argv[1] == "True" and run.stderr)
    return None if bad else run.stdout.decode(errors="replace")
for text in json.load(sys.stdin):
    print(json.dumps(output(text)), flush=True)
"""
_MEGABYTES = 1024


def outputs_in_a_row(
    workspace: Workspace,
    command: Sequence[str],
    texts: Sequence[str],
    in_silence: bool = False,
    **variables: str,
) -> list[str | None]:
    """The limits are for all the runs together, and those from one that breaks them give None.

    With `in_silence`, so does a run that writes to stderr.
    """
    helper = [sys.executable, "-I", "-S", "-c", _HELPER, str(in_silence), *command]
    limits = Limits(SECONDS_TO_SIFT * (10 + len(texts) / 10), _MEGABYTES)
    *lines, _ = workspace.run(helper, json.dumps(texts), limits, **variables).stdout.split(b"\n")
    return [*map(json.loads, lines), *[None] * (len(texts) - len(lines))]
