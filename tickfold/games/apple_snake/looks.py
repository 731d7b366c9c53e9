"""How Snake with Apples looks."""

from tickfold.kit.animals import APPLE, BODY, CRASH, SNAKE

LOOKS = {"snake": SNAKE, "body": BODY, "apple": APPLE, "crash": CRASH}
