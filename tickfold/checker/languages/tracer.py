"""Runs a script and records how its variables change: `tracer.py ORDER.json SCRIPT [ARGS]`.

This file runs in the learner's interpreter, so it keeps to Python 3.8 and the standard library.
"""

from __future__ import annotations

import ast
import atexit
import json
import marshal
import os
import sys
import threading
from collections import defaultdict, deque
from contextlib import suppress
from types import FrameType, ModuleType

TYPE_CHECKING = False  # Importing `typing` would slow every run.
if TYPE_CHECKING:
    from typing import Any, NoReturn

MOST_ITEMS = 3000
MOST_CHARACTERS, CHARACTERS_A_STEP = 6_000_000, 50
MOST_CHANGES = 150_000

EXIT_AT_ONCE = os._exit
SCALARS = {int, bool, float, str, type(None)}
MUTATORS = {
    *("append", "appendleft", "extend", "extendleft", "insert", "add", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear", "sort", "reverse", "rotate"),
    *("heappush", "heappop", "heapify", "insort", "fill", "setattr"),
}


class Unfit(Exception):
    """A value that is too large to record, or is no data."""


def attributes(value: Any) -> dict[str, Any] | None:
    """Those of an instance of one of the script's own classes."""
    kind = type(value)
    if kind.__module__ != "__main__" or isinstance(value, (tuple, list, dict, int)):
        return None
    names = getattr(value, "__dict__", None) or getattr(kind, "__slots__", ())
    return {name: getattr(value, name, None) for name in names if not name.startswith("__")}


def plain(value: Any, room: list[int]) -> Any:
    """A value as JSON can hold it. `room` is how many more items it may have."""
    if type(value) in SCALARS:
        return value
    if isinstance(value, (list, tuple, deque, set, frozenset, dict)):
        room[0] -= len(value) + 1
        if room[0] < 0:
            raise Unfit
        if isinstance(value, dict):
            return {"items": [[plain(k, room), plain(v, room)] for k, v in value.items()]}
        return [item if type(item) in SCALARS else plain(item, room) for item in value]
    if isinstance(value, int):
        return int(value)
    if type(value).__module__ == "numpy":
        return plain(value.tolist(), room)
    fields = attributes(value)
    if fields is None:
        raise Unfit
    return {"fields": plain(fields, room)["items"]}


def fingerprint(value: Any) -> Any:
    """Something quick to make that differs once the value has changed."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return plain(value, [MOST_ITEMS])


def survey(tree: ast.AST) -> tuple[dict[int, list[str]], set[int]]:
    """The names that each line binds, from left to right; and the lines that may alter a value."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    binds, alters = defaultdict(list), set()  # type: dict[int, list[str]], set[int]
    for name in sorted(names, key=lambda name: name.col_offset):
        if isinstance(name.ctx, ast.Store):
            binds[name.lineno].append(name.id)
    for node in ast.walk(tree):
        if isinstance(node, (ast.Subscript, ast.Attribute)):
            altering = not isinstance(node.ctx, ast.Load)
        elif isinstance(node, ast.Call):
            altering = getattr(node.func, "attr", getattr(node.func, "id", "")) in MUTATORS
        else:
            continue
        if altering:
            alters.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    return dict(binds), alters


class ComprehensionWrapper(ast.NodeTransformer):
    """From 3.12, each round of a comprehension would count as a line, unless it has a frame."""

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp)):
            return self.generic_visit(node)
        if any(isinstance(part, (ast.NamedExpr, ast.Await)) for part in ast.walk(node)):
            return node
        # The first iterable is an argument, as a class's body hides its names from a lambda.
        call: Any = ast.parse("(lambda _tickfold: _tickfold)(0)", mode="eval").body
        for part in ast.walk(call):
            ast.copy_location(part, node)
        first = node.generators[0]
        call.args, first.iter, call.func.body = [first.iter], call.func.body, node
        return call


def calls_to(frame: FrameType | None, script: str) -> list[int]:
    """The script's lines on the stack, outermost first."""
    lines = []
    while frame:
        if frame.f_code.co_filename == script:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    return lines[::-1]


def loops_around(calls: list[int], tree: ast.AST) -> list[tuple[int, int, int]]:
    """As a `Recording` has them."""

    def round_of(loop: ast.For | ast.While) -> int:
        # Before 3.10, `while True:` is not traced again.
        return loop.lineno if loop.body[0] in loops else loop.body[0].lineno

    loops = [node for node in ast.walk(tree) if isinstance(node, (ast.For, ast.While))]
    return [
        (loop.lineno, round_of(loop), depth)
        for line, depth in {line: depth for depth, line in enumerate(calls)}.items()
        for loop in loops
        if loop.lineno <= line <= (loop.body[-1].end_lineno or 0)
    ]


class Recorder:
    """A variable is a scope and a name. All calls of one function share their variables."""

    def __init__(self, script: str, tree: ast.AST, order: dict[str, Any]) -> None:
        self.script, self.record, self.steps = script, order["record"], order["steps"]
        self.wanted = order["names"] and set(order["names"])
        self.tree, (self.binds, self.alters) = tree, survey(tree)
        self.most_characters = min(MOST_CHARACTERS, self.steps * CHARACTERS_A_STEP)
        self.lines: list[int] = []
        self.changes: list[tuple[int, int, int, int]] = []
        self.variables: dict[tuple[str, str], int] = {}
        self.texts: dict[str, int] = {}
        self.characters = 0
        self.held: dict[tuple[str, str], Any] = {}
        """The values that may change without being bound again."""
        self.prints: dict[tuple[str, str], Any] = {}
        self.unfit: set[tuple[str, str]] = set()

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        nameless = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != self.script or nameless:
            return None
        caller, done = frame.f_back, 0
        arguments = code.co_varnames[: code.co_argcount]
        self.bind(frame, arguments, caller.f_lineno if caller else 0)

        def on_line(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal done
            if done in self.binds:
                self.bind(frame, self.binds[done], done)
            if done in self.alters:
                for variable, value in list(self.held.items()):
                    self.note(variable, value, done)
            if event == "line":
                done = frame.f_lineno
                self.step(frame)
            elif event == "return" and code.co_name != "<module>":
                self.held = {v: value for v, value in self.held.items() if v[0] != code.co_name}
                if caller and caller.f_code is code:
                    self.bind(caller, code.co_varnames + code.co_cellvars, caller.f_lineno)
            return on_line

        return on_line

    def step(self, frame: FrameType) -> None:
        self.lines.append(frame.f_lineno)
        if (
            len(self.lines) > self.steps
            or len(self.changes) > MOST_CHANGES
            or self.characters > self.most_characters
        ):
            self.save(False, calls_to(frame, self.script))
            EXIT_AT_ONCE(0)

    def bind(self, frame: FrameType, names: Any, line: int) -> None:
        for name in names:
            if self.wanted and name not in self.wanted:
                continue
            scope = scope_of(frame, name)
            values = frame.f_locals if scope else frame.f_globals
            if name in values:
                if type(values[name]) in SCALARS:
                    self.held.pop((scope, name), None)
                else:
                    self.held[scope, name] = values[name]
                self.note((scope, name), values[name], line)

    def note(self, variable: tuple[str, str], value: Any, line: int) -> None:
        if variable in self.unfit:
            return
        try:
            fields = attributes(value)
            if fields is not None and "." not in variable[1]:
                for name, part in fields.items():
                    self.note((variable[0], f"{variable[1]}.{name}"), part, line)
                return
            mark = fingerprint(value)
            if self.prints.get(variable) == mark:
                return
            text = json.dumps(plain(value, [MOST_ITEMS]))
        except Exception:  # Nothing that the program holds may make the tracer disturb it.
            self.unfit.add(variable)
            return
        self.prints[variable] = mark
        if text not in self.texts:
            self.texts[text] = len(self.texts)
            self.characters += len(text)
        number = self.variables.setdefault(variable, len(self.variables))
        self.changes.append((number, len(self.lines), line, self.texts[text]))

    def save(self, whole: bool, calls: list[int]) -> None:
        record = {
            "whole": whole,
            "calls": calls,
            "loops": loops_around(calls, self.tree),
            "lines": self.lines,
            "variables": [(*variable, variable in self.unfit) for variable in self.variables],
            "values": list(self.texts),
            "changes": self.changes,
        }
        with suppress(OSError), open(self.record, "w", encoding="ascii") as file:
            file.write(json.dumps(record))


def scope_of(frame: FrameType, name: str) -> str:
    """The function whose variable this is, or nothing for a global."""
    owner: FrameType | None = frame
    while owner and name in owner.f_code.co_freevars:
        owner = owner.f_back
    code = (owner or frame).f_code
    local = name in code.co_varnames or name in code.co_cellvars
    return code.co_name if local and code.co_name != "<module>" else ""


def main() -> None:
    with open(sys.argv[1], encoding="ascii") as file:
        order = json.load(file)
    del sys.argv[:2]
    script = sys.argv[0]
    with open(script, "rb") as source:
        tree = ast.parse(source.read(), script)
    recorder, module = Recorder(script, tree, order), ModuleType("__main__")
    if sys.version_info >= (3, 12):
        tree = ComprehensionWrapper().visit(tree)
    code = compile(tree, script, "exec", dont_inherit=True)

    def save_and_exit(status: int) -> NoReturn:
        recorder.save(sys.gettrace() is not None, [])
        EXIT_AT_ONCE(status)

    os._exit = save_and_exit
    module.__file__ = script
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    sys.modules["_tracer"], sys.modules["__main__"] = sys.modules["__main__"], module
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)
    try:
        exec(code, vars(module))
    finally:
        # An error in the tracer, such as running out of stack, turns tracing off.
        atexit.register(recorder.save, sys.gettrace() is not None, [])


if __name__ == "__main__":
    main()
