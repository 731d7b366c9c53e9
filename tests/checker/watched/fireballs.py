"""Named tuples in a list, all inside main()."""

from collections import defaultdict, namedtuple

Ball = namedtuple("Ball", "r c mass speed way")
STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def main():
    n, m, k = map(int, input().split())
    balls = [Ball(*map(int, input().split())) for _ in range(m)]
    for _ in range(k):
        landed = defaultdict(list)
        for b in balls:
            r = (b.r - 1 + STEPS[b.way][0] * b.speed) % n + 1
            c = (b.c - 1 + STEPS[b.way][1] * b.speed) % n + 1
            landed[r, c].append(b._replace(r=r, c=c))
        balls = []
        for (r, c), crowd in landed.items():
            mass = sum(b.mass for b in crowd) // 5
            if len(crowd) == 1:
                balls.extend(crowd)
            elif mass:
                speed = sum(b.speed for b in crowd) // len(crowd)
                mixed = len({b.way % 2 for b in crowd}) - 1
                balls.extend([Ball(r, c, mass, speed, way) for way in range(mixed, 8, 2)])
    print(sum(b.mass for b in balls))


main()
