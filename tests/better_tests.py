"""For each worked program, a `promising` that beats its count."""

BETTER = {
    "subsets": """
def promising(path):
    return total(path) <= goal <= total(path) + sum(weights[len(path):])
""",
    "colouring": """
def promising(path):
    return all(path[a] != path[b] for a, b in edges if max(a, b) < len(path))
""",
    "circuits": """
def promising(path):
    return path[-1] not in path[:-1]
""",
    "knight": """
def promising(path):
    free = [square for square in squares if square not in path]
    ways = [sum(other in free or other == path[-1] for other in jumps(s)) for s in free]
    return 0 not in ways and ways.count(1) <= 1
""",
    "sudoku": """
def promising(path):
    return no_repeats(path, rows + columns + boxes)
""",
    "queens": """
def promising(path):
    row = len(path) - 1
    return all(abs(path[r] - path[row]) not in (0, row - r) for r in range(row))
""",
}
