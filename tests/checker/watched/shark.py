"""Objects in a list, and a padded grid of [owner, life] renewed as the next tick begins."""

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


class Shark:
    def __init__(self, number, row, col):
        self.number, self.row, self.col, self.facing = number, row, col, 0


def choose(shark):
    for wanted in (0, shark.number):
        for way in wishes[shark.number][shark.facing - 1]:
            row, col = shark.row + STEPS[way][0], shark.col + STEPS[way][1]
            if 1 <= row <= n and 1 <= col <= n and smell[row][col][0] == wanted:
                return row, col, way
    return shark.row, shark.col, shark.facing


n, m, k = map(int, input().split())
sharks = []
for r in range(1, n + 1):
    sharks += [Shark(int(word), r, c) for c, word in enumerate(input().split(), 1) if word != "0"]
sharks.sort(key=lambda shark: shark.number)
for shark, word in zip(sharks, input().split(), strict=True):
    shark.facing = int(word)
wishes = {s.number: [list(map(int, input().split())) for _ in range(4)] for s in sharks}
smell = [[[0, 0] for _ in range(n + 2)] for _ in range(n + 2)]
seconds = 0
while len(sharks) > 1 and seconds <= 1000:
    for line in smell:
        for scent in line:
            if scent[1]:
                scent[1] -= 1
                if scent[1] == 0:
                    scent[0] = 0
    for shark in sharks:
        smell[shark.row][shark.col] = [shark.number, k]
    taken = {}
    for shark in sharks:
        shark.row, shark.col, shark.facing = choose(shark)
        taken.setdefault((shark.row, shark.col), shark)
    sharks = sorted(taken.values(), key=lambda shark: shark.number)
    seconds += 1
print(seconds if seconds <= 1000 else -1)
