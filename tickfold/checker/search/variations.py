"""Texts that differ a little from an input. Many are no valid input, as nothing here knows one."""

import re
from collections.abc import Iterator
from random import Random

_WORD = re.compile(r"((?<!\d)\d{1,6}(?!\d)|\S)")
"""A number, or one character of a row that is written without spaces."""
_MOST = 200


def variations(text: str) -> Iterator[str]:
    """In each, a word or two is moved by one, copied from elsewhere, or exchanged with another."""
    random, pieces = Random(text), _WORD.split(text)
    places = range(1, len(pieces), 2)
    for _ in range(_MOST if places else 0):
        varied = pieces.copy()
        for _ in range(random.randint(1, 2)):
            here, there = random.choices(places, k=2)
            way = random.choice(["move", "copy", "exchange"])
            if way == "move" and varied[here].isdecimal():
                varied[here] = str(int(varied[here]) + random.choice([-1, 1]))
            elif way == "copy":
                varied[here] = varied[there]
            else:
                varied[here], varied[there] = varied[there], varied[here]
        yield "".join(varied)
