"""Writes the answers that `check` keeps: `python -m tests.regenerate_answers [GAME...]`.

Run it for a new puzzle, and after a change to a puzzle's rules, cases, generator or `size`.
"""

import json
import sys

from tickfold.checker.search.answers import Kept, digest, file_of
from tickfold.checker.search.games import CasePool
from tickfold.games.registry import built_in, load_game

PUZZLES = [name for name in built_in() if not load_game(name).play]


def played_answers(name):
    """The text of the game's file, with a line for each input."""
    pool = CasePool(load_game(name))
    pool.kept = {}
    cases = [*pool.for_search, *pool.problem().further()]
    kept = {digest(c.bare_text): Kept(c.length, c.size, c.answer) for c in cases}
    lines = (f'"{key}": {json.dumps(one)}' for key, one in kept.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    for name in sys.argv[1:] or PUZZLES:
        file_of(name).write_bytes(played_answers(name).encode())
