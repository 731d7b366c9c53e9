"""Baby Shark, solved in the ordinary mutable way."""

import sys
from collections import deque


def main() -> None:
    side = int(sys.stdin.readline())
    sea = [list(map(int, sys.stdin.readline().split())) for _ in range(side)]
    row, col = next((r, c) for r in range(side) for c in range(side) if sea[r][c] == 9)
    sea[row][col], size, meals, clock = 0, 2, 0, 0
    while True:
        seen = [[False] * side for _ in range(side)]
        seen[row][col] = True
        queue = deque([(0, row, col)])
        found: list[tuple[int, int, int]] = []
        while queue and not (found and queue[0][0] >= found[0][0]):
            far, r, c = queue.popleft()
            for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= y < side and 0 <= x < side and not seen[y][x] and sea[y][x] <= size:
                    seen[y][x] = True
                    queue.append((far + 1, y, x))
                    if 0 < sea[y][x] < size:
                        found.append((far + 1, y, x))
        if not found:
            break
        far, row, col = min(found)
        sea[row][col], meals, clock = 0, meals + 1, clock + far
        if meals == size:
            size, meals = size + 1, 0
    print(clock)


if __name__ == "__main__":
    main()
