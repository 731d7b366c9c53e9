"""Each game's world, input and rules. What the games share is in the package above."""
