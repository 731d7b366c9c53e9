"""One grid changed in place, by a program that runs in a thread of its own."""

import threading


def union_of(cell, seen):
    union = [cell]
    seen.add(cell)
    for r, c in union:
        for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            fresh = 0 <= a < n and 0 <= b < n and (a, b) not in seen
            if fresh and low <= abs(land[r][c] - land[a][b]) <= high:
                seen.add((a, b))
                union.append((a, b))
    return union


def solve():
    for day in range(50):
        seen = set()
        cells = [(r, c) for r in range(n) for c in range(n)]
        unions = [union_of(cell, seen) for cell in cells if cell not in seen]
        if len(unions) == n * n:
            print(day)
            return
        for union in unions:
            mean = sum(land[r][c] for r, c in union) // len(union)
            for r, c in union:
                land[r][c] = mean


n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
threading.Thread(target=solve).start()
