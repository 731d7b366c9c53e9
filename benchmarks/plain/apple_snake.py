"""A plain, mutable solution of Snake with Apples, to compare speeds with."""

from collections import deque

EMPTY, APPLE, SNAKE = range(3)
STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def main() -> None:
    side = int(input())
    grid = [[EMPTY] * side for _ in range(side)]
    for _ in range(int(input())):
        row, col = map(int, input().split())
        grid[row - 1][col - 1] = APPLE
    turns = {}
    for _ in range(int(input())):
        when, letter = input().split()
        turns[int(when)] = 1 if letter == "D" else -1
    body, row, col, way, time = deque([(0, 0)]), 0, 0, 0, 0
    grid[0][0] = SNAKE
    while True:
        time += 1
        row, col = row + STEPS[way][0], col + STEPS[way][1]
        if not (0 <= row < side and 0 <= col < side) or grid[row][col] == SNAKE:
            break
        if grid[row][col] == EMPTY:
            tail_row, tail_col = body.popleft()
            grid[tail_row][tail_col] = EMPTY
        grid[row][col] = SNAKE
        body.append((row, col))
        way = (way + turns.get(time, 0)) % 4
    print(time)


if __name__ == "__main__":
    main()
