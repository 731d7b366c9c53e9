"""The vocabulary: cells, directions and each game's events. No logic."""
