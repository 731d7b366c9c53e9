"""Packs a built-in bot and the modules that it imports into one file for a contest's judge."""

import ast
import inspect
import sys
from collections.abc import Iterator
from importlib import import_module

from tickfold.games.territory.bots.registry import find_bot

_PROTOCOL = "tickfold.games.territory.bots.protocol"
_OPENING = '''\
"""{name}, a Territory (AHC008) bot. Made by `tickfold bot {name} --bundle`; MIT licence."""

import sys
import types


def module(name, source):
    package = name
    while package:
        sys.modules.setdefault(package, types.ModuleType(package))
        package = package.rpartition(".")[0]
    exec(compile(source, name, "exec"), vars(sys.modules[name]))
'''
_CLOSING = """\
from {protocol} import speak
from {module} import {bot}

speak({bot}(), sys.stdin, sys.stdout)
"""


def bundle(name: str) -> str:
    """A program that needs only the standard library."""
    bot = find_bot(name)
    sources: dict[str, str] = {}
    for root in _PROTOCOL, bot.__module__:
        _collect(root, sources)
    parts = [
        _OPENING.format(name=name),
        *(f"module({module!r}, {_literal(source)})\n" for module, source in sources.items()),
        _CLOSING.format(protocol=_PROTOCOL, module=bot.__module__, bot=bot.__name__),
    ]
    return "\n\n".join(parts)


def _collect(module: str, sources: dict[str, str]) -> None:
    """Add a module's source, after that of all it imports."""
    if module in sources or module.partition(".")[0] in sys.stdlib_module_names:
        return
    if not module.startswith("tickfold."):
        raise ImportError(f"a bundled bot cannot import {module}")
    source = inspect.getsource(import_module(module))
    for imported in _imports(source):
        _collect(imported, sources)
    sources[module] = source


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in sys.modules else node.module


def _literal(source: str) -> str:
    """Quoted so that it still reads as code, where that can be done."""
    return f"r'''\n{source}'''" if "'''" not in source and source.isascii() else ascii(source)
