"""Makes the puzzles that the page offers, ahead of time. `docs/bank.md` describes the bank."""
