"""Programs with a variable or a line that only looks like a part of the game."""

LEAVES_THE_MAP = """
n, m, r, c, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = east = west = north = south = 0
ways = list(map(int, input().split()))
while ways:
    way = ways.pop(0)
    r, c = r + (way == 4) - (way == 3), c + (way == 1) - (way == 2)
    if not (0 <= r < n and 0 <= c < m):
        continue
    for _ in range(way in (1, 2) and 2 * way - 1):
        top, east, bottom, west = west, top, east, bottom
    for _ in range(way in (3, 4) and 2 * way - 5):
        top, north, bottom, south = south, top, north, bottom
    bottom, board[r][c] = (board[r][c], 0) if board[r][c] else (bottom, bottom)
    print(top)
"""
TAKES_FOUR_SEATS = """
n = int(input())
seats, likes = [[0] * n for _ in range(n)], {}
cells = [(r, c) for r in range(n) for c in range(n)]
def beside(r, c):
    return [seats[a][b] for a, b in cells if abs(a - r) + abs(b - c) == 1]
def liked(pupil, r, c):
    return sum(one in likes[pupil] for one in beside(r, c))
for _ in cells:
    pupil, *likes[pupil] = map(int, input().split())
    free = [(r, c) for r, c in cells if not seats[r][c]]
    free.sort(key=lambda at: (-liked(pupil, *at), -beside(*at).count(0)))
    for r, c in free[: 4 if len(free) == 4 else 1]:
        seats[r][c] = pupil
print(sum(10 ** liked(seats[r][c], r, c) // 10 for r, c in cells))
"""
FLOODS_FROM_THE_HOLE = """
n, m = map(int, input().split())
board = [input() for _ in range(n)]
seen = set()
def flood(r, c):
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if board[a][b] != "#" and (a, b) not in seen:
            seen.add((a, b))
            flood(a, b)
flood(*divmod("".join(board).index("O"), m))
print(1)
"""
KEEPS_ONLY_THE_GOAL = """
n, m, fuel = map(int, input().split())
board = [input() for _ in range(n)]
at = list(map(int, input().split()))
rides = [list(map(int, input().split())) for _ in range(m)]
rides.sort(key=lambda ride: (abs(ride[0] - at[0]) + abs(ride[1] - at[1]), ride))
for ride in rides:
    row, col = ride[2:]
    fuel += 1
print(fuel)
"""
HALVES_TOO_LITTLE = """
n, m, k = map(int, input().split())
added = [list(map(int, input().split())) for _ in range(n)]
food, cells = [[5] * n for _ in range(n)], [(r, c) for r in range(n) for c in range(n)]
trees = [(age, r - 1, c - 1) for r, c, age in (map(int, input().split()) for _ in range(m))]
for _ in range(k):
    old, trees, dead = sorted(trees), [], []
    for age, r, c in old:
        if age > food[r][c]:
            dead.append((age, r, c))
        else:
            food[r][c] -= age
            trees.append((age + 1, r, c))
    for age, r, c in dead:
        food[r][c] += (age - 1) // 2
    seeding = [(r, c) for age, r, c in trees if age % 5 == 0]
    trees += [(1, a, b) for r, c in seeding for a, b in cells if max(abs(a - r), abs(b - c)) == 1]
    for r, c in cells:
        food[r][c] += added[r][c]
print(len(trees))
"""
COLUMNS_OF_THE_SNAKE = """
n = int(input())
apples = [input() for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))
columns, time = [0], 0
while columns[-1] < n and time < 9:
    time += 1
    columns = [*columns[f"1 {time + 1}" not in apples :], columns[-1] + 1]
print(time)
"""
RIGHT_SNAKE = """
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body, head, (down, right), time = [(1, 1)], (1, 1), (0, 1), 0
while True:
    time, head = time + 1, (head[0] + down, head[1] + right)
    if not 0 < min(head) <= max(head) <= n or head in body:
        break
    body = [*body, head][head not in apples :]
    apples.discard(head)
    if str(time) in turns:
        down, right = (right, -down) if turns[str(time)] == "D" else (-right, down)
print(time)
"""
LOSES_ITS_TAIL_IN_A_TURN = RIGHT_SNAKE.replace("print(", "        body = body[1:]\nprint(")
DIES_AT_THE_FIFTH_SECOND = RIGHT_SNAKE.replace("in body:", "in body or time == 5 < n - 3:")
GOES_ON_IN_A_SECOND_LOOP = """
n = int(input())
apples = [input() for _ in range(int(input()))]
turns = [input().split() for _ in range(int(input()))]
r, c, down, right, time = 1, 1, 0, 1, 0
for until, turn in turns:
    while time < int(until) and 0 < r <= n and 0 < c <= n:
        r, c = r + down, c + right
        time += 1
    down, right = (right, -down) if turn == "D" else (-right, down)
while 0 < r <= n and 0 < c <= n:
    r, c, time = r + down, c + right, time + 2
print(time)
"""
NORTH_FOR_SOUTH = """
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room, cleaned = [input().split() for _ in range(n)], set()
dr, dc = (1, 0, -1, 0), (0, 1, 0, -1)
while room[r][c] == "0":
    cleaned.add((r, c))
    ahead = [((d - k) % 4, r + dr[(d - k) % 4], c + dc[(d - k) % 4]) for k in (1, 2, 3, 4)]
    dirty = [way for way in ahead if room[way[1]][way[2]] == "0" and way[1:] not in cleaned]
    d, r, c = dirty[0] if dirty else (d, r - dr[d], c - dc[d])
print(len(cleaned))
"""
STOPS_BESIDE_A_FAR_FISH = """
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
(at,) = [(r, c) for r in range(n) for c in range(n) if sea[r][c] == 9]
def around(r, c):
    near = (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)
    return [(a, b) for a, b in near if 0 <= a < n and 0 <= b < n and sea[a][b] <= size]
def search():
    for r, c in around(*at):
        if 0 < sea[r][c] < size:
            return r, c
    queue = around(*at)
    for cell in queue:
        for r, c in around(*cell):
            if 0 < sea[r][c] < size:
                return cell
            queue += [(r, c)] * ((r, c) not in queue)
size, meals, time = 2, 0, 0
while time < 200 and (goal := search()):
    time += abs(goal[0] - at[0]) + abs(goal[1] - at[1])
    meals += 1
    sea[at[0]][at[1]], sea[goal[0]][goal[1]], at = 0, 9, goal
    if meals == size:
        size, meals = size + 1, 0
print(time)
"""
EATS_IN_ONE_FLOOD = """
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c, 0) for r in range(n) for c in range(n) if sea[r][c] == 9]
seen, time = set(), 0
for row, col, far in queue:
    for way in range(4):
        a, b = row + (-1, 0, 1, 0)[way], col + (0, -1, 0, 1)[way]
        if 0 <= a < n and 0 <= b < n and (a, b) not in seen:
            seen.add((a, b))
            if sea[a][b] == 1:
                time += 1
            queue.append((a, b, far + 1))
print(time)
"""
NEVER_SWIMS_UP = """
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
(at,) = [(r, c) for r in range(n) for c in range(n) if sea[r][c] == 9]
sea[at[0]][at[1]], size, meals, time = 0, 2, 0, 0
def cell(r, c):
    return r, c
def search():
    queue = [cell(*at)]
    far = {at: 0}
    while queue:
        here = queue.pop(0)
        for down, right in (0, -1), (0, 1), (1, 0):
            a, b = here[0] + down, here[1] + right
            if 0 <= a < n and 0 <= b < n and sea[a][b] <= size and (a, b) not in far:
                far[a, b] = far[here] + 1
                queue.append(cell(a, b))
    return [(steps, (a, b)) for (a, b), steps in far.items() if 0 < sea[a][b] < size]
meal = [(0, at)]
while meal := sorted(search())[:1]:
    steps, at = meal[0]
    sea[at[0]][at[1]], time, meals = 0, time + steps, meals + 1
    if meals == size:
        size, meals = size + 1, 0
print(time)
"""
NEVER_BITES_ITSELF = """
n = int(input())
apples = [input() for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))
time, down, right, hx, hy = 0, 0, 1, 0, 0
while True:
    nx, ny, time = hx + right, hy + down, time + 1
    if not (0 <= nx < n and 0 <= ny < n):
        break
    if str(time) in turns:
        down, right = (right, -down) if turns[str(time)] == "D" else (-right, down)
    hx, hy = nx, ny
print(time)
"""
FLOODS_OVER_FISH = """
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c) for r in range(n) for c in range(n) if sea[r][c] == 9]
while queue:
    row, col = queue.pop(0)
    for a, b in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
        if 0 <= a < n and 0 <= b < n and 0 < sea[a][b] < 3:
            sea[a][b] = 0
            queue.append((a, b))
print(-1)
"""
PLANTS_IN_A_LATE_SLOT = """
n, m, k = map(int, input().split())
added = [list(map(int, input().split())) for _ in range(n)]
food, cells = [[5] * n for _ in range(n)], [(r, c) for r in range(n) for c in range(n)]
ages, count = [[[0, 0] for _ in range(n)] for _ in range(n)], [[0] * n for _ in range(n)]
for _ in range(m):
    r, c, age = map(int, input().split())
    ages[r - 1][c - 1][age == 9], count[r - 1][c - 1] = age, 1
for _ in range(k):
    for r, c in cells:
        alive, dead = [], 0
        for age in sorted(ages[r][c][: count[r][c]]):
            if age > food[r][c]:
                dead += age // 2
            else:
                food[r][c] -= age
                alive.append(age + 1)
        ages[r][c], count[r][c] = alive, len(alive)
        food[r][c] += dead + added[r][c]
    for r, c in [(r, c) for r, c in cells for age in ages[r][c] if age % 5 == 0]:
        for a, b in [(a, b) for a, b in cells if max(abs(a - r), abs(b - c)) == 1]:
            ages[a][b].append(1)
            count[a][b] += 1
print(sum(map(sum, count)))
"""
EATS_ONLY_ONE_OF_A_CROWD = """
n, m, k = map(int, input().split())
tank, catch = [[[] for _ in range(m)] for _ in range(n)], 0
for _ in range(k):
    r, c, speed, way, size = map(int, input().split())
    tank[r - 1][c - 1].append((size, speed, way))
def swum(r, c, size, speed, way):
    for _ in range(speed % (2 * (n - 1) * (m - 1))):
        if (r, r, c, c)[way - 1] == (0, n - 1, m - 1, 0)[way - 1]:
            way = (2, 1, 4, 3)[way - 1]
        r, c = r + (way == 2) - (way == 1), c + (way == 3) - (way == 4)
    return r, c, (size, speed, way)
for col in range(m):
    for cell in [row[col] for row in tank if row[col]][:1]:
        catch += cell.pop(0)[0]
    moved = [swum(r, c, *one) for r in range(n) for c in range(m) for one in tank[r][c]]
    tank = [[[] for _ in range(m)] for _ in range(n)]
    for r, c, one in sorted(moved, reverse=True):
        tank[r][c].append(one)
    for cell in [cell for row in tank for cell in row if cell[1:]]:
        cell.pop()
print(catch)
"""
LEAVES_SAND_BEHIND = """
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
legs = [leg for leg in range(2 * n) for _ in range(leg // 2 + 1)][: n * n - 1]
r, c, lost = n // 2, n // 2, 0
shares = [(2, 0, 5)] + [
    (on, side * aside, share)
    for on, aside, share in [(-1, 1, 1), (0, 1, 7), (0, 2, 2), (1, 1, 10)]
    for side in (1, -1)
]
for leg in legs:
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    r, c = r + down, c + right
    blown = [(on, aside, sand[r][c] * share // 100) for on, aside, share in shares]
    for on, aside, amount in [*blown, (1, 0, sand[r][c] - sum(one[2] for one in blown))]:
        a, b = r + on * down + aside * right, c + on * right + aside * down
        if 0 <= a < n and 0 <= b < n:
            sand[a][b] += amount
        elif (on, aside) != (1, 0):
            lost += amount
print(lost)
"""
NEVER_TURNS_THE_SHARES = """\
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
shares = [(0, -2, 5), (-1, -1, 10), (1, -1, 10), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2)]
shares += [(-1, 1, 1), (1, 1, 1)]
r, c, lost = n // 2, n // 2, 0
def walk(leg):
    global r, c, lost
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + (0, 1, 0, -1)[leg % 4], c + (-1, 0, 1, 0)[leg % 4]
        parts = [(r + a, c + b, sand[r][c] * share // 100) for a, b, share in shares]
        for a, b, part in parts + [(r, c - 1, sand[r][c] - sum(p for _, _, p in parts))]:
            if 0 <= a < n and 0 <= b < n:
                sand[a][b] += part
            else:
                lost += part
        sand[r][c] = 0
for leg in range(2 * n - 1):
    walk(leg)
print(lost)
"""
