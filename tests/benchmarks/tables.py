"""Prints Markdown tables, a row at a time."""


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(*names):
    print()
    print_row(*names)
    print(f"|{'---|' * len(names)}")
