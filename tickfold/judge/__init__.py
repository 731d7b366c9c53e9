"""Runs other people's programs, and judges them."""
