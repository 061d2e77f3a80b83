"""Makes the puzzles that the page offers, ahead of time. `docs/hints.md` describes the bank."""
