"""Puzzles and positions as files, JSON and pictures."""
