"""Adult Shark (Baekjoon 19237)."""
