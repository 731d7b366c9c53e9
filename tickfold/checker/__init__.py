"""Finds, shrinks and explains a program's wrong answers."""
