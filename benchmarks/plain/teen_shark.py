"""Teen Shark, solved in the ordinary mutable way."""

import sys

STEPS = (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)
Fish = dict[int, tuple[int, int, int]]


def best(sea: list[list[int]], fish: Fish, row: int, col: int) -> int:
    sea, fish = [line[:] for line in sea], dict(fish)
    meal, sea[row][col] = sea[row][col], 0
    down, right = STEPS[fish.pop(meal)[2]]
    for number in sorted(fish):
        r, c, way = fish[number]
        while True:
            y, x = r + STEPS[way][0], c + STEPS[way][1]
            if 0 <= y < 4 and 0 <= x < 4 and (y, x) != (row, col):
                break
            way = (way + 1) % 8
        if other := sea[y][x]:
            fish[other] = r, c, fish[other][2]
        sea[r][c], sea[y][x], fish[number] = other, number, (y, x, way)
    rest = 0
    while 0 <= (row := row + down) < 4 and 0 <= (col := col + right) < 4:
        if sea[row][col]:
            rest = max(rest, best(sea, fish, row, col))
    return meal + rest


def main() -> None:
    rows = [list(map(int, sys.stdin.readline().split())) for _ in range(4)]
    fish = {rows[r][2 * c]: (r, c, rows[r][2 * c + 1] - 1) for r in range(4) for c in range(4)}
    print(best([row[::2] for row in rows], fish, 0, 0))


if __name__ == "__main__":
    main()
