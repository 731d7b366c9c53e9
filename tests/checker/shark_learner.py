"""A Shark program as learners write it, sharing nothing with Tickfold, and edits that break it."""

RIGHT = """\
import sys
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
facing = [0] + list(map(int, input().split()))
prefs = [None] + [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
owner = [[0] * n for _ in range(n)]
life = [[0] * n for _ in range(n)]
pos = {}
for i in range(n):
    for j in range(n):
        if board[i][j]:
            pos[board[i][j]] = (i, j)
            owner[i][j], life[i][j] = board[i][j], k

def pick(s):
    x, y = pos[s]
    ways = [(d, x + dx[d], y + dy[d]) for d in prefs[s][facing[s] - 1]]
    ways = [(d, a, b) for d, a, b in ways if 0 <= a < n and 0 <= b < n]
    for d, a, b in ways:
        if life[a][b] == 0:
            return d, a, b
    for d, a, b in ways:
        if owner[a][b] == s:
            return d, a, b
    return facing[s], x, y

answer = -1
for t in range(1, 1001):
    arrivals = {}
    for s in sorted(pos):
        d, a, b = pick(s)
        facing[s] = d
        pos[s] = (a, b)
        arrivals.setdefault((a, b), []).append(s)
    for i in range(n):
        for j in range(n):
            if life[i][j] > 0:
                life[i][j] -= 1
    for (a, b), crowd in arrivals.items():
        for loser in crowd[1:]:
            del pos[loser]
        owner[a][b], life[a][b] = crowd[0], k
    # end of tick
    if len(pos) == 1:
        answer = t
        break
print(answer)
"""

_MOVE = "        pos[s] = (a, b)\n"
_LAY = "        owner[a][b], life[a][b] = crowd[0], k\n"
_FIRST = "board[i][j], k\n"
_RETREAT = "    for d, a, b in ways:\n        if owner"
_END = "    # end of tick\n"
_EVICT = "            del pos[loser]\n"

# Each is the name that the checker should give, then pairs of old and new text.
CATALOGUED = {
    "999 ticks": ("limit-999", "1, 1001", "1, 1000"),
    "end tested before the tick": (
        "limit-999",
        *("    if len(pos) == 1:\n        answer = t\n        break\n", ""),
        "    arrivals = {}\n",
        "    if len(pos) == 1:\n        answer = t - 1\n        break\n    arrivals = {}\n",
    ),
    "1001 ticks": ("limit-1001", "1, 1001", "1, 1002"),
    "no -1": ("no-minus-one", "print(answer)", "print(t)"),
    "ticks from 0": ("count-off-by-one", "range(1, 1001)", "range(1000)"),
    "stops when shark 1 wins": (
        "stops-early",
        *("len(pos) == 1", "any(c[0] == 1 and c[1:] for c in arrivals.values())"),
    ),
    "scent during the move": (
        "never-ends",
        *(_MOVE, _MOVE + "        owner[a][b], life[a][b] = s, k + 1\n"),
    ),
    "fresh scent means arrival": (
        "retreat-taken-for-collision",
        *("if life[a][b] == 0:", "if life[a][b] in (0, k + 1):"),
        *(_MOVE, _MOVE + "        life[a][b] = k + 1\n"),
    ),
    "laid and aged at once": ("life-short", "crowd[0], k", "crowd[0], k - 1"),
    "aged before the choice": (
        "life-short",
        *("crowd[0], k", "crowd[0], k - 1", _FIRST, "board[i][j], k - 1\n"),
    ),
    "one tick too many": (
        "life-long",
        *("crowd[0], k", "crowd[0], k + 1", _FIRST, "board[i][j], k + 1\n"),
    ),
    "never aged": ("never-expires", "life[i][j] -= 1", "pass"),
    "no first scent": ("no-initial-scent", _FIRST, "0, 0\n"),
    "own scent is as good as free": (
        "own-scent-too-soon",
        *("if life[a][b] == 0:", "if life[a][b] == 0 or owner[a][b] == s:"),
    ),
    "last free cell": (
        "last-free-cell",
        *("in ways:\n        if life", "in ways[::-1]:\n        if life"),
    ),
    "retreats to the last": ("retreat-order", _RETREAT, _RETREAT.replace("ways", "ways[::-1]")),
    "retreats by code": ("retreat-order", _RETREAT, _RETREAT.replace("ways", "sorted(ways)")),
    "retreats the way it came": (
        "retreat-order",
        _RETREAT,
        "    d = [0, 2, 1, 4, 3][facing[s]]\n    return d, x + dx[d], y + dy[d]\n" + _RETREAT,
    ),
    "retreat keeps facing": (
        "retreat-keeps-facing",
        *("== s:\n            return d,", "== s:\n            return facing[s],"),
    ),
    "facing never changes": ("fixed-facing", "        facing[s] = d\n", ""),
    "no renewal": ("no-renewal", _LAY, "        if life[a][b] == 0:\n    " + _LAY),
    "lives add up": ("lives-add-up", "crowd[0], k", "crowd[0], life[a][b] + k"),
    "queue of deposits": (
        "old-expiry-wipes",
        *("answer = -1\n", "answer = -1\ndue = {k: list(pos.values())}\n"),
        *("                life[i][j] -= 1\n", "                pass\n"),
        "    for (a, b), crowd",
        "    for a, b in due.get(t, []):\n        owner[a][b] = life[a][b] = 0\n"
        "    due[t + k] = list(arrivals)\n    for (a, b), crowd",
    ),
    "trail erased": (
        "trail-erased",
        _EVICT,
        _EVICT + "            for i in range(n):\n                for j in range(n):\n"
        "                    if owner[i][j] == loser and (i, j) not in arrivals:\n"
        "                        life[i][j] = 0\n",
    ),
    "loser's scent": ("loser-scents", "crowd[0], k", "crowd[-1], k"),
    "evicts the second": ("one-eviction", "crowd[1:]", "crowd[1:2]"),
    "evicts the last": ("one-eviction", "crowd[1:]", "crowd[1:][-1:]"),
    "highest wins": ("wrong-winner", "sorted(pos)", "sorted(pos, reverse=True)"),
    "clockwise": (
        "direction-codes",
        *("[0, -1, 1, 0, 0]", "[0, -1, 0, 1, 0]", "[0, 0, 0, -1, 1]", "[0, 0, 1, 0, -1]"),
    ),
    "facing less 1 twice": ("zero-or-one-based", "facing[s] - 1", "facing[s] - 2"),
    "code as an index": (
        "zero-or-one-based",
        *("[0, -1, 1, 0, 0]", "[-1, 1, 0, 0, -1]", "[0, 0, 0, -1, 1]", "[0, 0, -1, 1, 0]"),
    ),
    "shark less 1 twice": ("zero-or-one-based", "prefs[s][", "prefs[1:][s - 2]["),
}

# Each is the verdict, then pairs of old and new text.
UNCATALOGUED = {
    "board of 19": (
        "RE",
        "life = [[0] * n for _ in range(n)]",
        "life = [[0] * 19 for _ in range(20)]",
    ),
    "life in a byte": ("WA", "crowd[0], k", "crowd[0], k % 256"),
    "last row unused": ("WA", "0 <= a < n", "0 <= a < n - 1"),
    "last column never ages": (
        "WA",
        *("range(n):\n            if life", "range(n - 1):\n            if life"),
    ),
    "shark 1's lists for all": ("WA", "prefs[s][", "prefs[1]["),
    "retreats to any scent": ("WA", "owner[a][b] == s", "owner[a][b]"),
    "two may remain": ("WA", "len(pos) == 1", "len(pos) <= 2"),
    "998 ticks": ("WA", "1, 1001", "1, 999"),
    "always crashes": ("RE", "import sys", "import sys; [][9]"),
}


def tracing(printer):
    """The edit that makes the program call `printer` after each tick, with `board` up to date."""
    update = (
        "    board = [[0] * n for _ in range(n)]\n"
        "    for s, (a, b) in pos.items():\n        board[a][b] = s\n"
    )
    return _END, update + "".join(f"    {line}\n" for line in printer.split("\n"))
