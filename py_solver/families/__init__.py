"""Each family turns its puzzles into the model, and has a rule checker that is apart from it."""
