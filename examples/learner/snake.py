"""A learner's Snake, with one mistake. Try: tickfold check snake snake.py"""

height, width, y, x, count = map(int, input().split())
grid = [list(input()) for _ in range(height)]
turns = dict(input().split() for _ in range(count))
dy, dx = -1, 0
grid[y][x] = "*"
for time in range(100):
    if str(time) in turns:
        dy, dx = (dx, -dy) if turns[str(time)] == "R" else (-dx, dy)
    y, x = y + dy, x + dx
    if not (0 <= y < height and 0 <= x < width) or grid[y][x] == "*":
        break
    grid[y][x] = "*"
print("\n".join(map("".join, grid)))
