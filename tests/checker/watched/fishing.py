"""A dict by 1-based cell, rebuilt in a function; the last swim is rightly skipped."""

STEPS = [(-1, 0), (1, 0), (0, 1), (0, -1)]


def swim(pool):
    after = {}
    for (r, c), (size, speed, way) in pool.items():
        for _ in range(speed % (2 * (rows if way < 2 else cols) - 2)):
            if not (1 <= r + STEPS[way][0] <= rows and 1 <= c + STEPS[way][1] <= cols):
                way ^= 1
            r, c = r + STEPS[way][0], c + STEPS[way][1]
        if (r, c) not in after or after[r, c][0] < size:
            after[r, c] = (size, speed, way)
    return after


rows, cols, count = map(int, input().split())
tank = {}
for _ in range(count):
    r, c, s, d, z = map(int, input().split())
    tank[r, c] = (z, s, d - 1)
total = 0
for col in range(1, cols + 1):
    below = [cell for cell in tank if cell[1] == col]
    if below:
        total += tank.pop(min(below))[0]
    if col < cols:
        tank = swim(tank)
print(total)
