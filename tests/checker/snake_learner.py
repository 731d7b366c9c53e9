"""A Snake program as learners write it, sharing nothing with Tickfold, and edits that break it."""

RIGHT = """\
import sys
h, w, y, x, n = map(int, input().split())
grid = [list(input()) for _ in range(h)]
turns = [input().split() for _ in range(n)]
moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]
d = i = 0
grid[y][x] = "*"
for t in range(100):
    if i < n and int(turns[i][0]) == t:
        d = (d + (1 if turns[i][1] == "R" else 3)) % 4
        i += 1
    ny, nx = y + moves[d][0], x + moves[d][1]
    if not (0 <= ny < h and 0 <= nx < w) or grid[ny][nx] != ".":
        break
    y, x = ny, nx
    grid[y][x] = "*"
    # end of tick
for row in grid:
    print("".join(row))
"""

_STEP = "    ny, nx = y + moves[d][0], x + moves[d][1]\n"
_INSIDE = "not (0 <= ny < h and 0 <= nx < w)"
_TAKEN = 'grid[ny][nx] != "."'
_MOVES = "[(-1, 0), (0, 1), (1, 0), (0, -1)]"
_END = "    # end of tick\n"

# Each is the name that the checker should give, then pairs of old and new text.
CATALOGUED = {
    "99 steps": ("steps-99", "range(100)", "range(99)"),
    "101 steps": ("steps-101", "range(100)", "range(101)"),
    "steps, then turns": (
        "steps-before-turning",
        _STEP,
        "",
        "    if i < n",
        _STEP + "    if i < n",
    ),
    "time from 1": ("time-from-1", "range(100)", "range(1, 101)"),
    "no obstacles": ("ignores-obstacles", _TAKEN, 'grid[ny][nx] == "*"'),
    "looks first": ("reads-off-the-map", f"{_INSIDE} or {_TAKEN}", f"{_TAKEN} or {_INSIDE}"),
    "bottom edge after the turns": (
        "reads-off-the-map",
        "ny < h",
        "ny < h + (t > int(turns[-1][0]))",
    ),
    "no lower bounds": ("wraps-round", "0 <= ny < h and 0 <= nx < w", "ny < h and nx < w"),
    "no bounds": ("wraps-round", f"{_INSIDE} or ", ""),
    "past the list": ("reads-past-turns", "i < n and ", ""),
    "stops with the list": ("stops-with-turns", _END, "    if i == n:\n        break\n"),
    "start unmarked": ("start-unmarked", 'grid[y][x] = "*"\nfor', "for"),
    "marked as it is left": (
        "last-head-undrawn",
        *('    grid[y][x] = "*"\n    #', "    print(y, x, file=sys.stderr)\n    #"),
        *("    if i < n", '    grid[y][x] = "*"\n    if i < n'),
    ),
    "marks the obstacle": (
        "marks-obstacle",
        "        break\n",
        '        if 0 <= ny < h and 0 <= nx < w:\n            grid[ny][nx] = "*"\n        break\n',
    ),
    "start as x y": ("row-column-swapped", "h, w, y, x", "h, w, x, y"),
    "moves as dx dy": ("row-column-swapped", _MOVES, "[(0, -1), (1, 0), (0, 1), (-1, 0)]"),
    "reads W H": ("height-width-swapped", "h, w, y", "w, h, y"),
    "bounds swapped": ("height-width-swapped", "ny < h and 0 <= nx < w", "ny < w and 0 <= nx < h"),
    "left for right": ("left-right-swapped", '== "R"', '== "L"'),
    "rows go up": ("north-is-down", _MOVES, "[(1, 0), (0, 1), (-1, 0), (0, -1)]"),
    "faces east": ("first-facing", "d = i = 0", "d, i = 1, 0"),
    "waits": ("waits-when-blocked", "break", "continue"),
    "crosses its trail": ("crosses-itself", _TAKEN, 'grid[ny][nx] == "#"'),
    "start marked last": (
        "crosses-its-start",
        *('grid[y][x] = "*"\nfor t', "sy, sx = y, x\nfor t"),
        *("for row", 'grid[sy][sx] = "*"\nfor row'),
    ),
}

# Each is the verdict, then pairs of old and new text.
UNCATALOGUED = {
    "height for width": ("WA", "nx < w", "nx < h"),
    "width for height": ("RE", "ny < h", "ny < w"),
    "rows of 49": ("WA", "list(input())", "list(input())[:49]"),
    "top row unused": ("WA", "0 <= ny", "0 < ny"),
    "times of one digit": ("WA", "int(turns[i][0])", "int(turns[i][0][0])"),
    "left turns back": ("WA", "else 3", "else 2"),
    "always crashes": ("RE", "import sys", "import sys; [][9]"),
}


def tracing(printer):
    """The edit that makes the program call `printer` after each step."""
    return _END, "".join(f"    {line}\n" for line in printer.split("\n"))
