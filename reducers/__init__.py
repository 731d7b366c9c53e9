"""One `reduce(world, events)` for each game. Reducers decide nothing and roll no dice."""
