"""Builds C and C++ programs whose edits are behind switches."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from math import ceil
from pathlib import Path

from tickfold.checker.languages.cpp_runs import host_for
from tickfold.checker.languages.edits.layout import undeclared
from tickfold.checker.languages.hosts import Hosts, Request
from tickfold.checker.languages.sites import Form
from tickfold.checker.languages.source import Source
from tickfold.checker.languages.switches import Compiler, Run
from tickfold.checker.languages.workspace import Workspace
from tickfold.judge.process import Outcome
from tickfold.judge.text import as_text

_INCLUDE = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*<([^>\n]+)>")
_USUAL = """
    algorithm array cassert climits cmath cstdint cstdio cstdlib cstring iostream numeric queue
    stack string tuple vector
"""
_SIGNS = {"functional": r"function\s*<", "sstream": "stringstream", "iomanip": "setw"} | {
    name: rf"{name}\s*<"
    for name in ("bitset", "list", "map", "set", "unordered_map", "unordered_set")
}
"""Other headers, and what shows that a program uses them."""
_ROOM = 100_000
"""GCC's time grows with the square of a function's size."""
_OPTIMISING = re.compile(r"(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+(optimize|target).*")
_BLAME = r"(?m)^.*{}:(\d+):\d+:.*(?:error|(?:required from|requested) here|in expansion of macro)"


@dataclass
class SwitchedBuilds:
    call: Callable[..., Outcome]
    """The compiler, with the flags that every build has."""
    source: Source
    workspace: Workspace
    _numbers: "count[int]" = field(default_factory=count)
    _flags: tuple[str, ...] = ()
    _hosts: list[Hosts] = field(default_factory=list)

    @property
    def compiler(self) -> Compiler:
        # GCC reports an unknown name only once in a scope, so each has its own.
        operands = {Form.TEST: "(int)({ (@) ? 1 : 0; })", Form.EFFECT: "(void)({ (void)(@); })"}
        return Compiler(
            compile=self._compile, chosen="tickfold_chosen", operands=operands, room=_ROOM
        )

    def _compile(self, text: str) -> Run | Collection[int]:
        name = f"edited{next(self._numbers)}{Path(self.source.built_as).suffix}"
        for function in undeclared(self.source.text):  # Its header might clash with the program.
            text = re.sub(rf"\b{function}\(", f"__builtin_{function}(", text)
        copy = self.workspace.write(name, _OPTIMISING.sub("", text))
        program = str(copy.with_suffix(".exe"))
        outcome = self.call(*self._flags, *self._shared, str(copy), "-o", program, "-lm")
        if b"-ferror-limit" in outcome.stderr and not self._flags:  # Only clang knows it.
            self._flags = ("-ferror-limit=0",)
            return self._compile(text)
        if outcome.verdict:
            return [*map(int, re.findall(_BLAME.format(name), as_text(outcome.stderr)))]
        for earlier in self._hosts:  # Each holds open files, and starts again if it is needed.
            earlier.close()
        self._hosts.append(hosts := Hosts(self.workspace, [program], LD_BIND_NOW="1"))
        return lambda runs: hosts.outputs(
            Request(f"{ceil(seconds * 1e6)} {choices}", text, seconds)
            for choices, (_, text, seconds) in runs
        )

    @cached_property
    def _shared(self) -> list[str]:
        """The host, and the program's headers, which take most of the time: both compiled once."""
        language = "c" if self.source.built_as.endswith(".c") else "c++"
        host = str(self.workspace.folder / "host.o")
        self.call(*host_for(self.source), "-c", "-o", host)
        names = _INCLUDE.findall(self.source.text)
        header = f"{includes(names)}extern int tickfold_chosen[];\n"

        def precompiled(*flags: str) -> list[str]:
            path = str(self.workspace.write("edited.h", header))
            self.call(*flags, "-x", f"{language}-header", path, "-o", f"{path}.gch")
            return [*flags, "-include", path]

        if "bits/stdc++.h" in names:  # The few headers that it needs take a third of the time.
            text = self.source.text
            needed = [*_USUAL.split(), *(n for n, sign in _SIGNS.items() if re.search(sign, text))]
            few = self.workspace.write("few/bits/stdc++.h", includes(needed))
            flags = precompiled("-I", str(few.parents[1]))
            original = str(self.workspace.folder / self.source.built_as)
            if not self.call(*flags, "-fsyntax-only", original).verdict:
                return [*flags, host]
        return [*precompiled(), host]


def includes(headers: Iterable[str]) -> str:
    return "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers)
