"""What Snake with Apples shows, and what a program for it holds."""

from tickfold.core.frame import Mark, Piece
from tickfold.core.messages import N_
from tickfold.core.rules.apple_snake import INPUT, World
from tickfold.kit.state import Part, State, cells, marker, one_piece

_NAME = "snake:1"
STATE = State[World](
    INPUT,
    N_("@> is the head, facing right; o body; a apple"),
    Part(marks=lambda world: [Mark("crash", world.body[-1], "o", _NAME)] if world.crash else []),
    cells(N_("the snake"), lambda w: w.body, marker("body", "o", _NAME), decisive=True),
    one_piece(N_("the head"), lambda w: Piece(_NAME, "snake", w.body[-1], "@", w.facing)),
    cells(N_("the apples"), lambda world: world.apples, marker("apple", "a")),
    Part(plotted=(N_("length"), lambda world: len(world.body))),
)
