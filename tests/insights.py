"""Checks the arguments for pieces and tiles as they are stated, with none of the coach's code."""

from collections import Counter
from itertools import product
from math import dist, isclose

import oracle


def _touch(rules, one, other):
    """Cells touch where they are as near as any two of the grid can be."""
    origin = (0,) * len(one)
    near = (cell for cell in product((-1, 0, 1), repeat=len(one)) if cell != origin)
    least = min(dist(*(oracle.point(rules.grid, c) for c in (origin, cell))) for cell in near)
    apart = dist(*(oracle.point(rules.grid, cell) for cell in (one, other)))
    return isclose(apart, least, rel_tol=1e-3)


def _hangs_together(rules, cells):
    reached, rest = [*cells[:1]], set(cells[1:])
    for cell in reached:
        reached += (more := {other for other in rest if _touch(rules, cell, other)})
        rest -= more
    return not rest


class InsightClaims:
    """A part of `reasons._Claim`, with a method for each rule."""

    def empty_cells(self):
        return set(self.rules.board).difference(*(cells for _, cells in self.placed))

    def check_the_rest(self, ruled_out):
        """The note rules these out, and the trials all the subject's other moves but one."""
        assert self.needs == len(self.place) == 1
        assert self.options - ruled_out == self.place | self.tried

    def check_kept_for_a_cell(self):
        kept, cell = self.said.within
        assert self.needs_of(kept) == self.needs_of(cell) == 1
        assert self.moves_for(cell) <= self.moves_for(kept)
        self.check_the_rest(self.moves_for(kept) - self.moves_for(cell))

    def corner(self):
        assert self.said.marked == self.said.within[1].cells
        self.check_kept_for_a_cell()

    def covers(self):
        (piece,) = self.said.within
        places, marked = self.moves_for(piece), set(self.said.marked)
        assert self.needs_of(piece) == 1
        assert set(map(self.rules.from_solver, self.said.ways)) == places
        assert marked == frozenset.intersection(*(cells for _, cells in places))
        self.check_the_rest({move for move in self.options - places if move[1] & marked})

    def pocket(self):
        rules, space, empty = self.rules, set(self.said.marked), self.empty_cells()
        assert not rules.gaps
        assert space < empty
        assert not any(_touch(rules, *pair) for pair in product(space, empty - space))
        assert all(_hangs_together(rules, list(cells)) for cells in rules.pieces.values())
        used, sums = Counter(name for name, _ in self.placed), {0}
        for name, cells in rules.pieces.items():
            copies = range(rules.copies[name] - used[name] + 1)
            sums = {total + count * len(cells) for total in sums for count in copies}
        assert len(space) not in sums

    def partners(self):
        """The tiles left that can meet the marked side."""
        rules, (own, empty) = self.rules, self.said.marked
        assert empty in self.empty_cells()
        (labels,) = (labels for labels, cells in self.placed if own in cells)
        label = labels[rules.SIDES.index((empty[0] - own[0], empty[1] - own[1]))]
        left = list(rules.tiles)
        for look, _ in self.placed:
            left.remove(next(tile for tile in left if look in rules.looks(tile)))
        wanted = label.swapcase() if rules.match == "opposite" else label
        return [tile for tile in left if wanted in tile]

    def partner(self):
        tile, cell = self.said.within
        (partner,) = self.partners()
        assert partner in self.rules.looks(self.rules.tiles[int(tile.name) - 1])
        assert cell.cells == self.said.marked[1:]
        assert not (self.said.subjects == (cell,) and self.tried)
        self.check_kept_for_a_cell()

    def no_partner(self):
        assert not self.partners()

    def check_each_trial_is(self, failure):
        self.others_fail()
        assert all([step.rule for step in trial.steps] == [failure] for trial in self.said.trials)

    def cut_off(self):
        self.check_each_trial_is("pocket")

    def outwards(self):
        self.check_each_trial_is("no_partner")
