"""The registry of games. Each is imported only when it is asked for."""
