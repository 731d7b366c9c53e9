"""Texts that differ a little from an input. Many are no valid input, as nothing here knows one."""

import re
from collections.abc import Iterator
from itertools import chain, groupby
from random import Random

_WORD = re.compile(r"((?<!\d)\d{1,6}(?!\d)|\S)")
"""A number, or one character of a row that is written without spaces."""
_MOST, _ONE_LONGER_IN = 200, 3


def variations(text: str) -> Iterator[str]:
    random = Random(text)
    yield from _mirror_images(text)
    for n in range(_MOST if text.strip() else 0):
        varied = _changed(text, random) if n % _ONE_LONGER_IN else _longer(text, random)
        yield _changed(varied, random) if random.random() < 0.5 else varied


def _mirror_images(text: str) -> Iterator[str]:
    """The longest run of like lines is taken for a board. An edit may only move a fault round."""
    lines = text.splitlines()
    runs = [[*run] for _, run in groupby(lines, lambda line: len(_WORD.findall(line)))]
    board = max(runs, key=len, default=[])
    words = [_WORD.findall(line) for line in board]
    gap = " " * any(" " in line for line in board)
    square = all(len(row) == len(board) for row in words)
    turned = [[gap.join(column) for column in zip(*words, strict=True)]] if square else []
    for rows in *_flipped(board), *turned, *chain(*map(_flipped, turned)):
        yield "".join(f"{line}\n" for run in runs for line in (rows if run is board else run))


def _flipped(rows: list[str]) -> list[list[str]]:
    return [rows[::-1], [*map(_backwards, rows)], [*map(_backwards, rows[::-1])]]


def _backwards(line: str) -> str:
    return "".join(_WORD.split(line)[::-1])


def _changed(text: str, random: Random) -> str:
    """A word is moved by one, copied from elsewhere, or exchanged with another."""
    pieces = _WORD.split(text)
    here, there = random.choices(range(1, len(pieces), 2), k=2)
    way = random.choice(["move", "copy", "exchange"])
    if way == "move" and pieces[here].isdecimal():
        pieces[here] = str(int(pieces[here]) + random.choice([-1, 1]))
    elif way == "copy":
        pieces[here] = pieces[there]
    else:
        pieces[here], pieces[there] = pieces[there], pieces[here]
    return "".join(pieces)


def _longer(text: str, random: Random) -> str:
    """A line is followed by one like it, and a number above, which may count them, is raised."""
    lines = text.splitlines(keepends=True)
    n = random.randrange(len(lines))
    above = _raised("".join(lines[:n]), random)
    return "".join([above, lines[n], _raised(lines[n], random), *lines[n + 1 :]])


def _raised(text: str, random: Random) -> str:
    pieces = _WORD.split(text)
    if numbers := [n for n, piece in enumerate(pieces) if piece.isdecimal()]:
        n = random.choice(numbers)
        pieces[n] = str(int(pieces[n]) + 1)
    return "".join(pieces)
