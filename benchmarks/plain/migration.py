"""Population Migration, solved plainly on a mutable grid."""

import sys


def main() -> None:
    side, low, high = map(int, sys.stdin.readline().split())
    people = [list(map(int, sys.stdin.readline().split())) for _ in range(side)]
    days = 0
    while True:
        visited, moved = [[False] * side for _ in range(side)], False
        for row in range(side):
            for col in range(side):
                if visited[row][col]:
                    continue
                visited[row][col], union = True, [(row, col)]
                for r, c in union:
                    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                        fresh = 0 <= y < side and 0 <= x < side and not visited[y][x]
                        if fresh and low <= abs(people[r][c] - people[y][x]) <= high:
                            visited[y][x] = True
                            union.append((y, x))
                if len(union) > 1:
                    moved, average = True, sum(people[r][c] for r, c in union) // len(union)
                    for r, c in union:
                        people[r][c] = average
        if not moved:
            break
        days += 1
    print(days)


if __name__ == "__main__":
    main()
