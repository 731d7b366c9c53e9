"""A recursive search that copies a dict of (number, facing) by cell."""

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def hunt(sea, shark):
    eaten, facing = sea.pop(shark)
    for number in sorted(fish[0] for fish in sea.values()):
        here = next(cell for cell, fish in sea.items() if fish[0] == number)
        for turn in range(8):
            way = (sea[here][1] + turn) % 8
            there = (here[0] + STEPS[way][0], here[1] + STEPS[way][1])
            if min(there) >= 0 and max(there) < 4 and there != shark:
                del sea[here]
                if there in sea:
                    sea[here] = sea[there]
                sea[there] = (number, way)
                break
    jumps = [(shark[0] + STEPS[facing][0] * n, shark[1] + STEPS[facing][1] * n) for n in (1, 2, 3)]
    return eaten + max((hunt(dict(sea), cell) for cell in jumps if cell in sea), default=0)


start = {}
for r in range(4):
    numbers = list(map(int, input().split()))
    for c in range(4):
        start[r, c] = (numbers[2 * c], numbers[2 * c + 1] - 1)
print(hunt(start, (0, 0)))
