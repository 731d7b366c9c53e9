"""Robot Vacuum, solved in the ordinary mutable way."""

import sys

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


def main() -> None:
    height, _ = map(int, sys.stdin.readline().split())
    row, col, way = map(int, sys.stdin.readline().split())
    room = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
    room[row][col], cleaned = 2, 1
    while True:
        for _ in range(4):
            way = (way + 3) % 4
            down, right = STEPS[way]
            if room[row + down][col + right] == 0:
                row, col = row + down, col + right
                room[row][col], cleaned = 2, cleaned + 1
                break
        else:
            row, col = row - down, col - right
            if room[row][col] == 1:
                break
    print(cleaned)


if __name__ == "__main__":
    main()
