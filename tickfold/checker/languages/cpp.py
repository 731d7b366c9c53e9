"""C++ and C."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tickfold.checker.languages import sanitizers
from tickfold.checker.languages.cpp_edits import SwitchedBuilds, includes
from tickfold.checker.languages.cpp_runs import ForkedRuns
from tickfold.checker.languages.language import Language, Submission
from tickfold.checker.languages.probes.c import c_tracer
from tickfold.checker.languages.source import Source
from tickfold.checker.languages.switches import SwitchedRuns
from tickfold.checker.languages.syntax import Syntax
from tickfold.checker.languages.workspace import Workspace, compiler_errors, find_tool
from tickfold.judge.process import MB, Outcome, supervised

_AS_JUDGES_DO = ("-w", "-DONLINE_JUDGE", "-DBOJ")
_LARGEST_STACK_ON_MACOS = 512
_STANDARD_HEADERS = """
    algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes
    climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef cstdint cstdio
    cstdlib cstring ctime cwchar cwctype deque exception forward_list fstream functional future
    initializer_list iomanip ios iostream istream iterator limits list locale map memory mutex new
    numbers numeric optional ostream queue random ranges ratio regex set span sstream stack
    stdexcept streambuf string string_view thread tuple type_traits typeinfo unordered_map
    unordered_set utility valarray variant vector
"""
"""For a <bits/stdc++.h> of our own, which is found only where the compiler has none."""


@dataclass(frozen=True)
class Dialect:
    suffix: str
    compilers: Sequence[str]
    standards: Sequence[str]
    """Tried in turn: a name such as `visit` or `size` may be free in one and taken in the next."""
    leniency: Sequence[str]
    """Newer compilers, and clang, refuse these things, of which the judge's only warned."""
    optimisation: str = "-O2"


CPP_DIALECT = Dialect(
    ".cpp",
    ["g++", "clang++"],
    ["gnu++17", "gnu++20", "gnu++14"],
    ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
)
C_DIALECT = Dialect(
    ".c",
    ["gcc", "clang"],
    ["gnu11"],
    [
        *("-fpermissive", "-Wno-implicit-function-declaration", "-Wno-implicit-int"),
        *("-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-type"),
        *("-Wno-incompatible-function-pointer-types", "-Wno-return-mismatch"),
    ],
)


def build(dialect: Dialect, source: Source, workspace: Workspace) -> Submission:
    compiler = find_tool(source, *dialect.compilers)
    copy = workspace.write(f"Main{dialect.suffix}", source.text)
    source = replace(source, built_as=copy.name)
    workspace.write("bits/stdc++.h", includes(_STANDARD_HEADERS.split()))
    stack = stack_flags(workspace, dialect.suffix)

    def call(standard: str, *words: str, **variables: str) -> Outcome:
        flags = f"-std={standard}", *_AS_JUDGES_DO, *dialect.leniency
        headers = "-idirafter", str(workspace.folder)
        return workspace.compile(compiler, *flags, *headers, *words, **variables)

    def make(standard: str, program: Path, *flags: str) -> Outcome:
        return call(standard, *flags, *stack, str(copy), "-o", str(program), "-lm")

    plain, failures = workspace.folder / "plain.exe", []
    for standard in dialect.standards:
        with supervised():
            outcome = make(standard, plain, dialect.optimisation)
        if not outcome.verdict:
            forked = ForkedRuns(partial(call, standard), source, workspace)
            inspect, strictly = sanitizers.inspector(partial(make, standard), source, forked)
            command, language = [str(plain)], CPP if dialect.suffix == ".cpp" else C
            run = partial(workspace.run, command)
            syntax = Syntax(language.grammar, source.text)
            calls = (partial(call, standard, level, LC_ALL="C") for level in ("-O0", "-O1"))
            builds = (SwitchedBuilds(one, source, workspace) for one in calls)
            edited, faster = (partial(SwitchedRuns, syntax, one.compiler) for one in builds)
            tracer = c_tracer(language.grammar, source, workspace, partial(call, standard), stack)
            built = Submission(
                run, language, source, inspect, tracer, edited, faster, command=command
            )
            return replace(built, sift=forked.sifter(plain), sift_strictly=strictly)
        failures.append(outcome)
    raise compiler_errors(source, copy, failures[0])


def stack_flags(workspace: Workspace, suffix: str) -> list[str]:
    """On Linux a program inherits the workspace's stack, unless a hard limit kept that small."""
    size = workspace.stack_mb * MB
    if sys.platform == "linux":
        from resource import RLIMIT_STACK, getrlimit

        if getrlimit(RLIMIT_STACK)[0] < size:
            wrapper = Path(__file__).with_name("large_stack.h").read_text("utf-8")
            copy = workspace.write(f"stack{suffix}", f"#define STACK_BYTES {size}\n{wrapper}")
            return [str(copy), "-pthread", "-Wl,--wrap=main"]
    return {
        "win32": [f"-Wl,--stack,{size}"],
        "darwin": [f"-Wl,-stack_size,{min(size, _LARGEST_STACK_ON_MACOS * MB):#x}"],
    }.get(sys.platform, [])


CPP = Language(
    name="C++",
    suffixes=[".cpp", ".cc", ".cxx", ".C"],
    grammar="cpp",
    checks_bounds=False,
    build=partial(build, CPP_DIALECT),
    comments=r"^\s*#\s*if[\s\S]*?#\s*endif|^\s*#.*|//.*|/\*[\s\S]*?\*/",
    literals={"None": "nullptr", "True": "true", "False": "false"},
)
C = replace(
    CPP,
    name="C",
    suffixes=[".c"],
    grammar="c",
    build=partial(build, C_DIALECT),
    literals={**CPP.literals, "None": "NULL"},
)
