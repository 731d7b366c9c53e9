"""Territory (AtCoder Heuristic Contest 008)."""
