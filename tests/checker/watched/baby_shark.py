"""A flat list of cells, and a heap for each meal."""

from heapq import heappop, heappush


def nearest():
    heap, seen = [(0, row, col)], {(row, col)}
    while heap:
        steps, r, c = heappop(heap)
        if 0 < sea[r * n + c] < size:
            return steps, r, c
        for a, b in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= a < n and 0 <= b < n and (a, b) not in seen and sea[a * n + b] <= size:
                seen.add((a, b))
                heappush(heap, (steps + 1, a, b))
    return None


n = int(input())
sea = [int(word) for _ in range(n) for word in input().split()]
row, col = divmod(sea.index(9), n)
sea[row * n + col] = 0
size, meals, clock = 2, 0, 0
while meal := nearest():
    clock += meal[0]
    row, col = meal[1:]
    sea[row * n + col] = 0
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(clock)
