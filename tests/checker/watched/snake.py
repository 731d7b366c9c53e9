"""Rows kept as strings, and two loose coordinates."""

height, width, y, x, count = map(int, input().split())
rows = [input() for _ in range(height)]
turns = dict(input().split() for _ in range(count))
dy, dx = -1, 0
rows[y] = rows[y][:x] + "*" + rows[y][x + 1 :]
for time in range(100):
    if str(time) in turns:
        dy, dx = (dx, -dy) if turns[str(time)] == "R" else (-dx, dy)
    if not (0 <= y + dy < height and 0 <= x + dx < width) or rows[y + dy][x + dx] != ".":
        break
    y += dy
    x += dx
    rows[y] = rows[y][:x] + "*" + rows[y][x + 1 :]
print("\n".join(rows))
