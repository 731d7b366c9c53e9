"""A board that a function builds anew in each tick."""


def spread(old):
    new = [line[:] for line in old]
    for r, c in [(r, c) for r in range(rows) for c in range(cols) if old[r][c] >= 5]:
        for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= a < rows and 0 <= b < cols and old[a][b] != -1:
                new[a][b] += old[r][c] // 5
                new[r][c] -= old[r][c] // 5
    return new


def loop(home, edge, step):
    cells = [(home, c) for c in range(1, cols - 1)]
    cells += [(r, cols - 1) for r in range(home, edge, step)]
    cells += [(edge, c) for c in range(cols - 1, 0, -1)]
    return cells + [(r, 0) for r in range(edge, home, -step)]


rows, cols, ticks = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
top = [line[0] for line in room].index(-1)
loops = loop(top, 0, -1), loop(top + 1, rows - 1, 1)
for _ in range(ticks):
    room = spread(room)
    for cells in loops:
        carried = 0
        for r, c in cells:
            room[r][c], carried = carried, room[r][c]
print(sum(map(sum, room)) + 2)
