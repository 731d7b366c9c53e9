"""Java."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from tickfold.checker.languages.hosts import FLOOD, Hosts
from tickfold.checker.languages.java_edits import HOST, SwitchedBuilds
from tickfold.checker.languages.java_runs import HEAP_MB, SharedRuns, can_share
from tickfold.checker.languages.language import Extra, Language, Submission, sifter_of
from tickfold.checker.languages.probes.java import java_tracer
from tickfold.checker.languages.source import Source
from tickfold.checker.languages.switches import SwitchedRuns
from tickfold.checker.languages.syntax import Syntax
from tickfold.checker.languages.workspace import Workspace, compiler_errors, find_tool
from tickfold.core.errors import TickfoldError
from tickfold.core.messages import gettext
from tickfold.judge.process import Limits, Outcome

_MAIN_METHOD = (b"\x00\x04main", b"([Ljava/lang/String;)V")
_AS_JUDGES_DO = ("-Xmx1920m", "-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1")
_SMALL_HEAP = ("-Xms48m", "-Xmn32m")
"""Or else garbage would count as memory used, and the more so the larger the machine."""
_SMALL_STACK = "-Xss32m"
_NO_TEMPORARY_FILE = "-XX:-UsePerfData"
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", _NO_TEMPORARY_FILE)
_HOST_SOURCES = [str(Path(__file__).with_name(f"JvmHost{part}.java")) for part in ("", "Loader")]
_FOR_A_HOST = (
    *("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+DisplayVMOutputToStderr", "-XX:MetaspaceSize=64m"),
    *("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
    "-XX:-DontCompileHugeMethods",  # With its edits, any method may be one.
    *("-XX:-StackTraceInThrowable", "-DONLINE_JUDGE=1", "-DBOJ=1", *_QUICK_START),
)
_LOCALE = "C.UTF-8"
"""The names of classes are the names of files, and may be Korean."""


def build(source: Source, workspace: Workspace) -> Submission:
    """Judges take any file name, but `javac` wants that of the public class."""
    javac, java = find_tool(source, "javac"), find_tool(source, "java")
    public = public_class(source.text) or "Main"
    copy, classes = workspace.write(f"{public}.java", source.text), workspace.folder / "classes"
    classes.mkdir()
    flags = *(f"-J{flag}" for flag in _QUICK_START), "-encoding", "UTF-8", "-nowarn"
    paths = "-cp", str(classes), "-d", str(classes), str(copy), *_HOST_SOURCES
    outcome = workspace.compile(javac, *flags, *paths, LC_ALL=_LOCALE)
    if outcome.verdict:
        raise compiler_errors(source, copy, outcome)
    mains = [
        ".".join(file.relative_to(classes).with_suffix("").parts)
        for file in sorted(classes.rglob("*.class"), key=lambda file: (file.stem != public, file))
        if all(map(file.read_bytes().__contains__, _MAIN_METHOD))
    ]
    mains.remove(HOST)
    if not mains:
        raise TickfoldError(
            gettext("{file!r} has no class with a method main(String[])", file=source.name)
        )
    command = [java, *_AS_JUDGES_DO, *_SMALL_HEAP, _NO_TEMPORARY_FILE, "-cp", str(classes)]
    command.append(mains[0])

    def run(text: str, limits: Limits) -> Outcome:
        outcome = workspace.run(command, text, limits, LC_ALL=_LOCALE)
        if outcome.verdict == "MLE":  # Endless recursion fills the memory before the stack.
            shallow = workspace.run(
                [*command[:-1], _SMALL_STACK, mains[0]], text, limits, LC_ALL=_LOCALE
            )
            return shallow if b"java.lang.StackOverflowError" in shallow.stderr else outcome
        exhausted = outcome.verdict == "RE" and b"java.lang.OutOfMemoryError" in outcome.stderr
        return replace(outcome, verdict="MLE") if exhausted and limits.memory_mb else outcome

    def hosts(*flags: str) -> Hosts:
        words = java, *_FOR_A_HOST, *flags, "-cp", str(classes), HOST, str(FLOOD)
        return Hosts(workspace, words, LC_ALL=_LOCALE)

    compilers, runners = hosts("-Xmx512m", "-Xss64m"), hosts("-Xmn128m", "-Xms160m", "-Xmx384m")
    builds = SwitchedBuilds(compilers, runners, classes, copy.name, mains[0], workspace)
    edited = partial(SwitchedRuns, Syntax("java", source.text), builds.compiler)
    source = replace(source, built_as=copy.name)
    compiler = partial(workspace.compile, javac, *flags, LC_ALL=_LOCALE)
    launcher = java, *_AS_JUDGES_DO, *_SMALL_HEAP, *_QUICK_START
    tracer = java_tracer(source, workspace, compiler, launcher, mains[0], _LOCALE)
    built = Submission(run, JAVA, source, tracer=tracer, with_edits=edited, command=command)
    if not can_share(source.text, (f for f in classes.rglob("*.class") if "JvmHost" not in f.name)):
        return replace(built, sift=sifter_of(edited([])), sifts_alike=False)
    sharers = hosts(f"-Xms{HEAP_MB}m", f"-Xmx{HEAP_MB}m")
    return replace(built, run=SharedRuns(run, sharers, classes, mains[0]))


def public_class(text: str) -> str | None:
    depth = 0
    noise = r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    for found in re.finditer(rf"{noise}|[{{}}]|\bpublic\s+(?:\w+\s+)*?class\s+([\w$]+)", text):
        depth += (found[0] == "{") - (found[0] == "}")
        if found[1] and depth == 0:
            return found[1]
    return None


JAVA = Language(
    name="Java",
    suffixes=[".java"],
    grammar="java",
    extra_seconds=Extra(2, 1),
    extra_megabytes=Extra(2, 16),
    build=build,
    literals={"None": "null", "True": "true", "False": "false"},
)
