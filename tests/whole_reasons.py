"""The exact test of a step on a region board. It shares no code with the coach.

It keeps what a player sees at a glance, and the counts of the subjects that the step lists. It
drops every other rule, and looks for a board on which the step's conclusion is false.
"""

from collections import Counter
from itertools import product


class Glance:
    """The crosses, that stars don't touch, and the subjects with room for one star or none."""

    def __init__(self, regions, stars, placed, crosses):
        self.regions, self.stars = regions, stars
        self.placed, self.crosses = set(placed), set(crosses)
        self.held = Counter(unit for cell in placed for unit in self.units(cell))
        self.free = {
            cell
            for cell in product(range(len(regions)), repeat=2)
            if cell not in self.crosses
            and not any(touch(cell, star) for star in placed)
            and all(map(self.room, self.units(cell)))
        }

    def units(self, cell):
        row, column = cell
        return ("row", str(row)), ("column", str(column)), ("region", self.regions[row][column])

    def room(self, unit):
        return self.stars - self.held[unit]

    def after(self, placed=(), crosses=()):
        return Glance(self.regions, self.stars, {*self.placed, *placed}, {*self.crosses, *crosses})

    def can_fill(self, named, star=None, empty=None):
        """Whether the named subjects can get their stars, given one star or one empty square."""
        cells = {unit: {c for c in self.free if unit in self.units(c)} for unit in named}
        failed = set()

        def put(cell, free, needs):
            own = self.units(cell)
            needs = {unit: count - (unit in own) for unit, count in needs.items()}
            full = {unit for unit in own if self.room(unit) == 1 or needs.get(unit) == 0}
            rest = {c for c in free if not touch(c, cell) and full.isdisjoint(self.units(c))}
            return fill(rest, needs)

        def fill(free, needs):
            wanting = [unit for unit in named if needs[unit] > 0]
            if not wanting:
                return True
            if (key := (frozenset(free), *needs.values())) in failed:
                return False
            unit = min(wanting, key=lambda unit: len(cells[unit] & free) - needs[unit])
            for cell in sorted(cells[unit] & free):
                if put(cell, free, needs):
                    return True
                free = free - {cell}
            failed.add(key)
            return False

        free, needs = set().union(*cells.values()) - {empty}, {u: self.room(u) for u in named}
        return star in self.free and put(star, free, needs) if star else fill(free, needs)


def touch(a, b):
    return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2


def cells_of(moves):
    return [move.cell for move in moves]


def named_by(step):
    return [(subject.kind, subject.name) for subject in step.uses]


def follows(glance, step, named):
    if not (step.place or step.rule_out):
        return not glance.can_fill(named)
    return not (
        any(glance.can_fill(named, empty=cell) for cell in cells_of(step.place))
        or any(glance.can_fill(named, star=cell) for cell in cells_of(step.rule_out))
    )


def each_step(glance, steps):
    """Each step with what the player sees before it, and those inside what-ifs too."""
    for step in steps:
        yield glance, step
        for trial in step.trials:
            yield from each_step(glance.after([trial.move.cell]), trial.steps)
        glance = glance.after(cells_of(step.place), cells_of(step.rule_out))
