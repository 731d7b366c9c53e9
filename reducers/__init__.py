"""What each game's events do to its world. Reducers decide nothing and roll no dice."""
