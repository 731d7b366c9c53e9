"""A plain, mutable solution of Fireballs, to compare speeds with."""

import sys
from collections import defaultdict

DOWN, RIGHT = (-1, -1, 0, 1, 1, 1, 0, -1), (0, 1, 1, 1, 0, -1, -1, -1)


def main() -> None:
    side, _, ticks, *data = map(int, sys.stdin.read().split())
    balls = [tuple(data[first : first + 5]) for first in range(0, len(data), 5)]
    for _ in range(ticks):
        cells = defaultdict(list)
        for row, col, mass, speed, way in balls:
            row, col = (row + DOWN[way] * speed) % side, (col + RIGHT[way] * speed) % side
            cells[row, col].append((row, col, mass, speed, way))
        balls = []
        for (row, col), crowd in cells.items():
            if len(crowd) == 1:
                balls.append(crowd[0])
            elif mass := sum(ball[2] for ball in crowd) // 5:
                speed = sum(ball[3] for ball in crowd) // len(crowd)
                mixed = len({ball[4] % 2 for ball in crowd}) - 1
                balls += [(row, col, mass, speed, way) for way in range(mixed, 8, 2)]
    print(sum(ball[2] for ball in balls))


if __name__ == "__main__":
    main()
