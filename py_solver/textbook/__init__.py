"""Backtracking as it is taught: plain searches that tell each step they take."""
