"""Runs a built C or C++ program on many inputs from one process, which forks for each.

To load the program, and above all its sanitizers, takes far longer than a small input does.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tickfold.checker.languages.hosts import FLOOD, Hosts, Request
from tickfold.checker.languages.language import SECONDS_TO_SIFT, Sifter
from tickfold.checker.languages.source import Source
from tickfold.checker.languages.workspace import Workspace
from tickfold.judge.process import Outcome


def host_for(source: Source) -> list[str]:
    """A compiler's words for the host's source."""
    language = "c" if source.built_as.endswith(".c") else "c++"
    return [f"-DFLOOD={FLOOD}", "-x", language, str(Path(__file__).with_name("cpp_host.h"))]


@dataclass
class ForkedRuns:
    call: Callable[..., Outcome]
    """The compiler."""
    source: Source
    workspace: Workspace

    def sifter(
        self, program: Path, is_built: Callable[[], bool] = lambda: True, **variables: str
    ) -> Sifter | None:
        """Only Linux loads a host into a program that was built without one."""
        # A host's folder is beside the library, and the loader would split a path at its spaces.
        loading = {"LD_PRELOAD": "../host.so", "LD_BIND_NOW": "1"}
        hosts = Hosts(self.workspace, [str(program)], **loading, **variables)

        def sift(texts: Sequence[str]) -> list[str | None]:
            if not (is_built() and self._has_a_host):
                return [None for _ in texts]
            allowed = f"{SECONDS_TO_SIFT * 1e6:.0f}"
            return hosts.outputs(Request(allowed, text, SECONDS_TO_SIFT) for text in texts)

        return sift if sys.platform == "linux" else None

    @cached_property
    def _has_a_host(self) -> bool:
        library = str(self.workspace.folder / "host.so")
        return not self.call(*host_for(self.source), "-shared", "-fPIC", "-o", library).verdict
