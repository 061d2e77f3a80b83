"""A student's own Python. The page runs it in a worker of its own."""
