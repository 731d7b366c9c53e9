"""The run loop and the log, for any game."""
