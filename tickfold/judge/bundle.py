"""Packs a bot and the modules that it imports into one file for a contest's judge."""

import ast
import os
import re
import sys
from collections.abc import Collection
from importlib.resources import files
from importlib.util import decode_source
from itertools import product
from pathlib import Path, PurePosixPath

import tickfold
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame, Game
from tickfold.judge import imports
from tickfold.judge.bot_file import compiled, module_name
from tickfold.kit import own_bot
from tickfold.kit.players import is_bot_file, play_of, protocol_of
from tickfold.replay.limits import SCRIPT

_ONLY_FOR_FILES = {"charset_normalizer"}
"""Tickfold imports it on use, and no bot gets there."""

_OPENING = '''\
"""A bot for {game}. Made by `tickfold bot --bundle`. Tickfold has the MIT licence."""

import importlib.machinery
import linecache
import sys
import traceback

MODULES = {{}}  # Each name, with its file and its source.


class Importer:
    def find_spec(self, name, path=None, target=None):
        package = any(other.startswith(name + ".") for other in MODULES)
        if name in MODULES or package:
            package = package or MODULES[name][0].endswith("/__init__.py")
            return importlib.machinery.ModuleSpec(name, self, is_package=package)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        module.__file__, source = MODULES.get(module.__name__, ("<package>", ""))
        lines = [line + "\\n" for line in source.split("\\n")]
        linecache.cache[module.__file__] = len(source), None, lines, module.__file__
        exec(compile(source, module.__file__, "exec"), vars(module))
'''
_CLOSING = """\
sys.meta_path.insert(0, Importer())
sys.excepthook = traceback.print_exception  # Python's own would look for the lines on disk.

from {protocol} import {speak}
from {own_bot} import OwnBot, bot_class, bot_code, judges_streams

with judges_streams() as (heard, out):
    with bot_code():
        bot = importlib.import_module({home!a})
    {speak}(OwnBot({kind}), heard, out)
"""

_Modules = dict[str, tuple[str, str]]
"""For each name, its file and its source."""


def bundle(game: AnyGame, name: str, allowed: Collection[str] = ()) -> str:
    """A program that needs only the standard library, and the packages that are allowed."""
    protocol, speak = protocol_of(game).split(":")
    if is_bot_file(name):
        home = module_name(Path(name))
        modules, needs = _users_modules(Path(name), allowed)
        kind = f"bot_class(bot, {modules[home][0]!a})"
    else:
        home, attribute = play_of(game).bots[name].split(":")
        modules, needs, kind = {}, {home}, f"bot.{attribute}"
    needs |= {protocol, own_bot.__name__}
    ours = {"tickfold", *(_top(module) for module in (protocol, *_homes_of_bots(game)))}
    installed, foreign = _installed_modules(game, [n for n in needs if _top(n) in ours])
    foreign |= set(map(_top, needs)) - ours
    if missing := sorted(foreign - sys.stdlib_module_names - set(allowed)):
        raise TickfoldError(_refusal(name, missing, needs, game))
    parts = [
        _OPENING.format(game=game.name),
        *(
            f"MODULES[{module!a}] = {file!a}, {_literal(source)}\n"
            for module, (file, source) in (modules | installed).items()
        ),
        _CLOSING.format(
            protocol=protocol, speak=speak, own_bot=own_bot.__name__, home=home, kind=kind
        ),
    ]
    return "\n\n".join(parts)


def _users_modules(bot: Path, allowed: Collection[str]) -> tuple[_Modules, set[str]]:
    """A bot's file and its local modules, and the dotted names that they need from elsewhere."""
    bot, modules, needs = bot.absolute(), _Modules(), set[str]()
    local = imports.with_local_imports(bot, [bot.parent], as_module=True)[0] - {bot}
    for path in [bot, *sorted(local)]:
        if not path.is_relative_to(bot.parent):  # A relative import that would fail.
            continue
        file = PurePosixPath(*path.relative_to(bot.parent).parts)
        name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        compiled(path)
        source = decode_source(SCRIPT.read_file(path))
        modules.setdefault(module_name(bot) if path == bot else name, (str(file), source))
        needs |= _names_used(tree := imports.parsed(source, as_module=True))
        _refuse_data(path, tree, allowed)
    known = {"", *map(_top, modules)}
    needs = {name for name in needs if _top(name) not in known}
    if imports.COMPUTED in needs:
        raise TickfoldError(f"cannot bundle {bot.name}: it imports a module by a computed name")
    lacking = set(map(_top, needs)) - {name for name in allowed if imports.installed_folder(name)}
    for path in sorted(imports.python_files(bot, imports.python_path())[0] - local - {bot}):
        if {path.stem, path.parent.name} & lacking:
            raise TickfoldError(
                f"cannot bundle {bot.name}: it finds {path} through sys.path. Put that module in "
                "the bot's folder, or import it from there by its dotted name"
            )
    return modules, needs


def _refuse_data(path: Path, tree: ast.Module, allowed: Collection[str]) -> None:
    written = re.findall(r"open\('([^']*)', (?:mode=)?'[wax]", ast.unparse(tree))
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    names = [text for text in texts if isinstance(text, str) and text not in (*written, *allowed)]
    for folder, name in product(imports.with_folders([path.parent, Path()], names), names):
        is_data = Path(name).suffix not in ("", ".py") and not os.path.isabs(name)
        if is_data and os.path.isfile(folder / name):
            raise TickfoldError(
                f"cannot bundle {path.name}: it names the file {name!r}, which the contest's judge "
                f"will not have. Put the data in a module; if it is not needed, add --allow {name}"
            )


def _names_used(tree: ast.Module) -> set[str]:
    """What is imported, with the public names of Tickfold that are used in place of the whole."""
    imported, nodes = (
        {*imports.imported_names(tree), *imports.imported_by_call(tree)},
        list(ast.walk(tree)),
    )
    aliases = {"tickfold"} | {
        node.asname for node in nodes if isinstance(node, ast.alias) and node.name == "tickfold"
    }
    used = {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in aliases
    }
    if "tickfold.*" in imported:
        used |= {node.id for node in nodes if isinstance(node, ast.Name)}
    public = {f"tickfold.{name}" for name in used.intersection(tickfold.__all__)}
    return public | imported - {"tickfold", "tickfold.*"}


def _installed_modules(game: AnyGame, needs: Collection[str]) -> tuple[_Modules, set[str]]:
    """The part of Tickfold and of the game that is needed, and what else that imports."""
    public = {
        n: getattr(tickfold, n).__module__ for n in tickfold.__all__ if f"tickfold.{n}" in needs
    }
    roots = [public.get(need.removeprefix("tickfold."), need) for need in sorted(needs)]
    try:
        sources, foreign = imports.own_sources(*roots)
    except ImportError as error:
        raise TickfoldError(f"cannot bundle the bot: {error}") from None
    if Game.__module__ in sources:  # The record imports some of its parts by name.
        sources, foreign = imports.own_sources(
            *roots, *play_of(game).modules, *_homes_of_bots(game)
        )
    sources["tickfold"] = "".join(f"from {home} import {name}\n" for name, home in public.items())
    modules = {name: (f"{name.replace('.', '/')}.py", text) for name, text in sources.items()}
    if "pyrsistent" in foreign:
        plain = files(__package__).joinpath("plain_vectors.py").read_text("utf-8")
        modules["pyrsistent"] = "plain_vectors.py", plain
    return modules, foreign - {"pyrsistent", *_ONLY_FOR_FILES}


def _refusal(name: str, missing: list[str], needs: set[str], game: AnyGame) -> str:
    ours = (need for need in sorted(needs) if _top(need) == "tickfold")
    if culprits := [need for need in ours if _installed_modules(game, [need])[1] & set(missing)]:
        return (
            f"cannot bundle {name}: it uses {', '.join(culprits)}, which cannot work without "
            'Tickfold installed. Put such code under if __name__ == "__main__":'
        )
    return (
        f"cannot bundle {name}: it imports {', '.join(missing)}; expected only its own modules, "
        "Tickfold and the standard library. For a package that the contest's judge has, add "
        + " ".join(f"--allow {package}" for package in missing)
    )


def _homes_of_bots(game: AnyGame) -> list[str]:
    return [bot.partition(":")[0] for bot in play_of(game).bots.values()]


def _top(name: str) -> str:
    return name.partition(".")[0]


def _literal(source: str) -> str:
    """Quoted so that it still reads as code. It is ASCII, which no shell or form can garble."""
    escaped = source.removesuffix("\n").replace("\\", "\\\\").replace("'''", r"\'\'\'")
    return f"'''\\\n{escaped.encode('ascii', 'backslashreplace').decode()}\n'''"
