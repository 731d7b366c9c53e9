"""Packs a built-in bot and the modules that it imports into one file for a contest's judge."""

import sys

from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.judge.imports import own_sources
from tickfold.kit.players import play_of, protocol_of

_OPENING = '''\
"""{name}, a bot for {game}. Made by `tickfold bot --bundle`. Tickfold has the MIT licence."""

import sys
import types


def module(name, source=""):
    package, _, last = name.rpartition(".")
    made = sys.modules.setdefault(name, types.ModuleType(name))
    if package:
        module(package)
        setattr(sys.modules[package], last, made)
    exec(compile(source, name, "exec"), vars(made))
'''
_CLOSING = """\
from {protocol} import {speak}
from {home} import {bot}

{speak}({bot}(), sys.stdin, sys.stdout)
"""


def bundle(game: AnyGame, name: str) -> str:
    """A program that needs only the standard library."""
    protocol, speak = protocol_of(game).split(":")
    home, bot = play_of(game).bots[name].split(":")
    sources, others = own_sources(protocol, home)
    if foreign := sorted(others - sys.stdlib_module_names):
        raise TickfoldError(
            f"cannot bundle {name}: it imports {', '.join(foreign)}; "
            "expected only its own package and the standard library"
        )
    parts = [
        _OPENING.format(name=name, game=game.name),
        *(f"module({module!r}, {_literal(source)})\n" for module, source in sources.items()),
        _CLOSING.format(protocol=protocol, speak=speak, home=home, bot=bot),
    ]
    return "\n\n".join(parts)


def _literal(source: str) -> str:
    """Quoted so that it still reads as code, where that can be done."""
    return f"r'''\n{source}'''" if "'''" not in source and source.isascii() else ascii(source)
