"""Reads what Python source imports."""

import ast
import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from importlib.util import decode_source, find_spec, resolve_name
from pathlib import Path

from tickfold.replay.limits import SCRIPT

_NEVER_ON_IMPORT = {
    "__name__ == '__main__'",
    "'__main__' == __name__",
    "TYPE_CHECKING",
    "typing.TYPE_CHECKING",
}
_IMPORTERS = {"import_module", "__import__", "run_module"}
COMPUTED = "?"
"""Stands for a module whose name is known only when the code runs."""
_CHANGES_PATH = re.compile(r"sys\.path\b|addsitedir|from sys import .*\bpath\b")
_MOST_FOLDERS = 40


def parsed(source: str | bytes, as_module: bool = False) -> ast.Module:
    """`as_module` leaves out the blocks that run only in a script, or only in a type checker."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    for node in tree.body if as_module else ():
        if isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_ON_IMPORT:
            node.body = []
    return tree


def imported_names(tree: ast.Module) -> Iterator[str]:
    """Each as a dotted name: `from ..a import b` gives `..a.b`, whether or not b is a module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = "." * node.level + (f"{node.module}." if node.module else "")
            yield from (base + alias.name for alias in node.names)


def imported_by_call(tree: ast.Module) -> Iterator[str]:
    """The names given to `import_module` and its like."""
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
        if getattr(call.func, "attr", getattr(call.func, "id", "")) in _IMPORTERS:
            yield str(name.value) if isinstance(name := call.args[0], ast.Constant) else COMPUTED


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
            for imported in imported_names(parsed(source, as_module=True)):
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


def python_path() -> list[Path]:
    return list(map(Path, filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep))))


def python_files(script: Path, path: Sequence[Path]) -> tuple[set[Path], str | None]:
    """A script and the modules of the user's that it imports, and why there may be more."""
    roots = [script.parent, *path]
    files, moves_path = set[Path](), False
    while True:  # A module may add a folder to the path, in which there are more modules.
        before = len(files), len(roots)
        files, missing = with_local_imports(script, roots)
        for file in sorted(files):
            if _CHANGES_PATH.search(text := SCRIPT.read_file(file).decode(errors="replace")):
                moves_path, above = True, [file.parent / up for up in (".", "..", "../..")]
                roots = with_folders([*roots, *above, Path()], quoted_texts(text))
        installed = {name: installed_folder(name) for name in sorted(missing)}
        roots = with_folders([*roots, *filter(_is_users, filter(None, installed.values()))], [])
        if before == (len(files), len(roots)):
            break
    if COMPUTED in missing:
        return files, f"{script} imports a module by a computed name"
    unfound = [name for name, folder in installed.items() if folder is None and moves_path]
    return files, f"Tickfold cannot find the module {unfound[0]!r}" if unfound else None


def installed_folder(name: str) -> Path | None:
    """The entry of this Python's path that has a top-level module."""
    with suppress(ImportError, ValueError):
        if (spec := find_spec(name)) and spec.origin:
            return Path(spec.origin).parents[bool(spec.submodule_search_locations)]
    return None


def _is_users(folder: Path) -> bool:
    """As is that of an editable install."""
    return folder.name not in ("site-packages", "dist-packages")


def quoted_texts(source: str) -> list[str]:
    """In any language. What stands between two strings on a line is given too."""
    return re.findall(r"""(?<=["'])[^"'\n\0]{1,255}(?=["'])""", source)


def with_folders(folders: Iterable[Path], words: Iterable[str]) -> list[Path]:
    """Some folders, and those that the words name within them, one after another."""
    found = dict.fromkeys(Path(os.path.normpath(folder)) for folder in folders)
    for word in words:
        if word.strip("/") and len(found) < _MOST_FOLDERS:
            inside = [folder / name for folder in found for name in (word, word.strip("/"))]
            found |= {Path(os.path.normpath(path)): None for path in inside if os.path.isdir(path)}
    return list(found)


def with_local_imports(
    script: Path, roots: Sequence[Path], as_module: bool = False
) -> tuple[set[Path], set[str]]:
    """A file and all that it imports from some folders; and the packages that are not there."""
    found, missing, waiting = set[Path](), set[str](), [script]
    while waiting:
        if (path := waiting.pop()) in found:
            continue
        found.add(path)
        with suppress(SyntaxError, ValueError, RecursionError):  # Running it will say why.
            tree = parsed(SCRIPT.read_file(path), as_module)
            for name in (*imported_names(tree), *imported_by_call(tree)):
                level, top = len(name) - len(name.lstrip(".")), name.partition(".")[0]
                if top != "tickfold":  # A bot may lie in Tickfold's own folder.
                    folders = path.parents[level - 1 : level] if level else roots
                    waiting += (files := [f for at in folders for f in module_files(name, at)])
                    missing |= set() if files or level else {top}
    return found, missing - sys.stdlib_module_names


def module_files(name: str, folder: Path) -> Iterator[Path]:
    """The files under a folder that importing a dotted name runs."""
    for part in filter(None, name.split(".")):
        if part == "*":  # A package's `__all__` may name any of its modules.
            yield from folder.glob("*.py")
        elif part.isidentifier():
            files = folder / f"{part}.py", folder / part / "__init__.py"
            yield from filter(os.path.isfile, files)
            folder /= part
