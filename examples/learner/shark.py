"""A learner's Adult Shark, with one mistake. Try: tickfold check shark shark.py"""

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
facing = [0, *map(int, input().split())]
likes = [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
dy, dx = [0, -1, 1, 0, 0], [0, 0, 0, -1, 1]
smell = [row[:] for row in board]
life = [[k if shark else 0 for shark in row] for row in board]


def move(shark, y, x):
    for wanted in 0, shark:
        for d in likes[shark - 1][facing[shark] - 1]:
            ny, nx = y + dy[d], x + dx[d]
            if 0 <= ny < n and 0 <= nx < n and smell[ny][nx] == wanted:
                facing[shark] = d
                return ny, nx
    return y, x


answer = -1
for time in range(1, 1001):
    moved = [[0] * n for _ in range(n)]
    for y in range(n):
        for x in range(n):
            if shark := board[y][x]:
                ny, nx = move(shark, y, x)
                moved[ny][nx] = shark
    board = moved
    for y in range(n):
        for x in range(n):
            if board[y][x]:
                smell[y][x], life[y][x] = board[y][x], k
            elif life[y][x] > 0:
                life[y][x] -= 1
            if life[y][x] == 0:
                smell[y][x] = 0
    if sum(shark > 0 for row in board for shark in row) == 1:
        answer = time
        break
print(answer)
