"""Reads what Python source imports."""

import ast
import warnings
from collections.abc import Iterator
from importlib import import_module
from importlib.util import decode_source, find_spec, resolve_name
from pathlib import Path


def imported_names(source: str | bytes) -> Iterator[str]:
    """Each as a dotted name: `from ..a import b` gives `..a.b`, whether or not b is a module."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = "." * node.level + (f"{node.module}." if node.module else "")
            yield from (base + alias.name for alias in node.names)


def own_sources(*modules: str) -> tuple[dict[str, str], set[str]]:
    """What some installed modules are made of, and the other top-level packages that they import.

    The sources are theirs and those that they need from their own packages, each after its imports.
    """
    own = {module.partition(".")[0] for module in modules}
    sources, others, seen = dict[str, str](), set[str](), set[str]()

    def visit(name: str) -> None:
        if (top := name.partition(".")[0]) not in own:
            others.add(top)
        elif (name := _module_of(name)) not in seen:
            seen.add(name)
            module = import_module(name)
            source = decode_source(Path(module.__file__).read_bytes()) if module.__file__ else ""
            for imported in imported_names(source):
                visit(resolve_name(imported, module.__package__))
            sources[name] = source

    for module in modules:
        visit(module)
    return sources, others


def _module_of(name: str) -> str:
    """The module that a dotted name is, or is found in."""
    parent = name.rpartition(".")[0]
    if parent and not (hasattr(import_module(parent), "__path__") and find_spec(name)):
        return parent
    return name
