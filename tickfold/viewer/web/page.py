"""Puts the page's files and a game's data together as one HTML file."""

import base64
import gzip
from html import escape
from importlib.resources import files
from string import Template

import orjson

from tickfold.viewer.colours import DARK, LIGHT
from tickfold.viewer.reel import Reel
from tickfold.viewer.terminal import printable
from tickfold.viewer.web.film import film_of

_SCRIPTS = ("film.js", "paint.js", "board.js", "timeline.js", "panels.js", "address.js", "main.js")
"""They share one scope, in this order."""


def draw_page(reel: Reel, source: str, opening_tick: int | None = None) -> bytes:
    film = film_of(reel)
    reel.check(opening_tick)
    data = orjson.dumps({**film, "opening": opening_tick})
    # As base 64, nothing that a bot or a plug-in wrote can be taken for markup.
    packed = base64.b64encode(gzip.compress(data, compresslevel=6, mtime=0))
    page = Template(_read("page.html")).substitute(
        game=escape(reel.name),
        source=escape(printable(source)),
        themes=_theme(":root", LIGHT) + _theme(":root.dark", DARK),
        style=_read("page.css"),
        film=packed.decode(),
        script="\n".join(map(_read, _SCRIPTS)),
    )
    return page.encode()


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _theme(selector: str, colours: dict[str, str]) -> str:
    variables = "".join(f"--{name}:{colour};" for name, colour in colours.items())
    return f"{selector}{{{variables}}}"
