"""Fine Dust, solved plainly on a mutable grid."""

import sys


def main() -> None:
    height, width, ticks = map(int, sys.stdin.readline().split())
    room = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
    top = next(r for r in range(height) if room[r][0] == -1)
    for _ in range(ticks):
        after = [row[:] for row in room]
        for r in range(height):
            for c in range(width):
                if room[r][c] >= 5:
                    share = room[r][c] // 5
                    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                        if 0 <= y < height and 0 <= x < width and room[y][x] != -1:
                            after[y][x] += share
                            after[r][c] -= share
        room = after
        for start, turn in (top, -1), (top + 1, 1):
            r, c, carried = start, 0, 0
            for down, right in (0, 1), (turn, 0), (0, -1), (-turn, 0):
                while 0 <= r + down < height and 0 <= c + right < width:
                    r, c = r + down, c + right
                    if room[r][c] == -1:
                        break
                    room[r][c], carried = carried, room[r][c]
    print(sum(map(sum, room)) + 2)


if __name__ == "__main__":
    main()
