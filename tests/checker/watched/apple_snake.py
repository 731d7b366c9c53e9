"""A class with a deque of cells and a set of apples."""

from collections import deque


class Game:
    def __init__(self):
        self.side = int(input())
        self.apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
        self.turns = dict(input().split() for _ in range(int(input())))
        self.body = deque([(1, 1)])

    def play(self):
        down, right, time = 0, 1, 0
        while time < 20000:
            time += 1
            head = (self.body[0][0] + down, self.body[0][1] + right)
            if head in self.body or min(head) < 1 or max(head) > self.side:
                break
            self.body.appendleft(head)
            if head in self.apples:
                self.apples.remove(head)
            else:
                self.body.pop()
            if str(time) in self.turns:
                down, right = (right, -down) if self.turns[str(time)] == "D" else (-right, down)
        return time


print(Game().play())
