"""A plain, mutable solution of Fishing King, to compare speeds with."""

import sys


def main() -> None:
    height, width, _, *data = map(int, sys.stdin.read().split())
    pool, catch = {}, 0
    for first in range(0, len(data), 5):
        row, col, speed, way, size = data[first : first + 5]
        pool[row - 1, col - 1] = size, speed, way
    row_loop, col_loop = 2 * height - 2, 2 * width - 2
    for angler in range(width):
        for row in range(height):
            if (row, angler) in pool:
                catch += pool.pop((row, angler))[0]
                break
        before, pool = pool, {}
        for (row, col), (size, speed, way) in before.items():
            if way < 3:
                spot = ((row if way == 2 else -row) + speed) % row_loop
                row, way = (spot, 2) if spot < height else (row_loop - spot, 1)
            else:
                spot = ((col if way == 3 else -col) + speed) % col_loop
                col, way = (spot, 3) if spot < width else (col_loop - spot, 4)
            if (row, col) not in pool or pool[row, col][0] < size:
                pool[row, col] = size, speed, way
    print(catch)


if __name__ == "__main__":
    main()
