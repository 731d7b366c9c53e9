"""One recursive call for each quarter turn, and a second grid of booleans."""

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def go(r, c, way, turns):
    done[r][c] = True
    if turns == 4:
        r, c = r - STEPS[way][0], c - STEPS[way][1]
        if room[r][c] == "0":
            go(r, c, way, 0)
        return
    way = (way + 3) % 4
    a, b = r + STEPS[way][0], c + STEPS[way][1]
    if room[a][b] == "0" and not done[a][b]:
        go(a, b, way, 0)
    else:
        go(r, c, way, turns + 1)


rows, cols = map(int, input().split())
start = list(map(int, input().split()))
room = [input().split() for _ in range(rows)]
done = [[False] * cols for _ in range(rows)]
go(*start, 0)
print(sum(map(sum, done)))
