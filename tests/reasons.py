"""Checks that what the coach says is true, by the oracle's rules and none of the coach's code."""

from itertools import combinations

from insights import InsightClaims

import oracle
from py_solver.core.puzzle import Subject

_BY_WAYS = "every_way", "no_way", "starves"


def serves(rules, subject, move):
    label, cells = move
    if subject.kind == "piece":
        is_domino = isinstance(rules, oracle.Pips)
        return subject.name == ("{}-{}".format(*sorted(label)) if is_domino else label)
    if subject.kind == "tile":
        return label in rules.looks(rules.tiles[int(subject.name) - 1])
    if subject.kind == "cell":
        return tuple(map(int, subject.name.split(","))) in cells
    ((row, column),) = cells
    if subject.kind == "region":
        return rules.regions[row][column] == subject.name
    return int(subject.name) == (row if subject.kind == "row" else column)


def wastes_a_border(rules, move):
    """A player never turns the frame's label inwards when there is none to spare."""
    if not (isinstance(rules, oracle.Edges) and rules.border):
        return False
    labels, ((row, column),) = move
    outer = sum((row + down, column + across) not in rules.board for down, across in rules.SIDES)
    supply = sum(tile.count(rules.border) for tile in rules.tiles)
    return supply == 2 * (rules.rows + rules.columns) and labels.count(rules.border) > outer


def moves_for(rules, subject, placed, crosses=()):
    return {
        move
        for move in rules.moves
        if serves(rules, subject, move)
        and rules.fits(placed, move)
        and not move[1] & set(crosses)
        and not wastes_a_border(rules, move)
    }


def still_needs(rules, subject, placed):
    """How many more moves every solution has for this subject."""
    wanted = getattr(rules, "stars", 1)
    if subject.kind == "piece":
        wanted = rules.bounds(subject.name)[0]
    elif subject.kind == "tile":
        wanted = rules.copies(rules.tiles[int(subject.name) - 1])
    elif getattr(rules, "gaps", False):
        area = sum(len(cells) * rules.bounds(name)[0] for name, cells in rules.pieces.items())
        wanted = int(area >= len(rules.board))
    return wanted - sum(serves(rules, subject, move) for move in placed)


def check_starved(rules, subject, placed):
    assert still_needs(rules, subject, placed) > 0
    assert not moves_for(rules, subject, placed)


def squares(cells):
    return {(None, frozenset([cell])) for cell in cells}


def sets_of(rules, moves, count, placed):
    """The sets of so many of these moves that can all be played."""
    for chosen in combinations(moves, count):
        if all(rules.fits([*placed, *chosen[:at]], move) for at, move in enumerate(chosen)):
            yield set(chosen)


def most_of(rules, moves, limit, placed):
    return max(n for n in range(limit + 1) if n == 0 or any(sets_of(rules, moves, n, placed)))


def check_steps(rules, steps, placed, crosses):
    """Each step must follow from those before it. Returns the position after them."""
    placed, crosses = list(placed), list(crosses)
    for step in steps:
        check_deduction(rules, step, placed, crosses)
        placed += map(rules.from_solver, step.place)
        crosses += (move.cell for move in step.rule_out)
    assert rules.is_legal(placed)
    return placed, crosses


def check_failure(rules, steps, placed, crosses):
    check_steps(rules, steps, placed, crosses)
    assert steps[-1].rule in ("no_room", "too_few", "too_many", "all_fail", "pocket", "no_partner")


def most_supposed(deduction):
    def of_trial(trial):
        most = placed = 1
        for step in trial.steps:
            placed += len(step.place)
            most = max(most, placed + most_supposed(step))
        return most

    return max(map(of_trial, deduction.trials), default=0)


def check_deduction(rules, deduction, placed, crosses):
    """Checks the argument as it is stated, and not only its outcome."""
    claim = _Claim(rules, deduction, placed, crosses)
    for trial in deduction.trials:
        check_failure(rules, trial.steps, [*placed, rules.from_solver(trial.move)], crosses)
    assert deduction.supposes == most_supposed(deduction)
    getattr(claim, deduction.rule)()
    if deduction.details:
        _Details(claim).check()


class _Claim(InsightClaims):
    """A method for each rule."""

    def __init__(self, rules, deduction, placed, crosses):
        self.rules, self.said, self.placed, self.crosses = rules, deduction, placed, crosses
        self.place = set(map(rules.from_solver, deduction.place))
        self.ruled_out = set(map(rules.from_solver, deduction.rule_out))
        self.tried = {rules.from_solver(trial.move) for trial in deduction.trials}
        self.options = self.moves_for(*deduction.subjects)
        self.needs = self.needs_of(*deduction.subjects)

    def moves_for(self, *subjects):
        return set().union(*(moves_for(self.rules, s, self.placed, self.crosses) for s in subjects))

    def needs_of(self, *subjects):
        return sum(still_needs(self.rules, subject, self.placed) for subject in subjects)

    def ways(self):
        return list(sets_of(self.rules, self.options, self.needs, self.placed))

    def check_outcome(self, ways):
        assert self.place or self.ruled_out
        for way in ways:
            assert self.place <= way
            assert not self.ruled_out & way
            assert not any(self.rules.fits([*self.placed, *way], move) for move in self.ruled_out)

    def only(self):
        assert self.said.needs == self.needs == len(self.options) > 0
        assert self.place
        assert self.place <= self.options

    def every_way(self):
        assert self.said.needs == self.needs > 0
        self.check_outcome(self.ways())

    def no_way(self):
        assert self.ruled_out <= self.options
        self.every_way()

    starves = every_way

    def confined(self):
        outer = self.moves_for(*self.said.within)
        assert len({subject.kind for subject in self.said.subjects}) == 1
        assert self.said.needs == self.needs == self.needs_of(*self.said.within) > 0
        assert self.options <= outer
        assert self.ruled_out
        assert self.ruled_out <= outer - self.options

    def check_blocks(self):
        blocks = [group.cells for group in self.said.groups]
        assert self.options == squares(cell for block in blocks for cell in block)
        assert all(max(axis) - min(axis) < 2 for b in blocks for axis in zip(*b, strict=True))
        return [squares(block) for block in blocks]

    def blocks(self):
        blocks = self.check_blocks()
        assert self.said.needs == self.needs == len(blocks) > 1
        assert self.place or self.ruled_out
        assert all({move} in blocks for move in self.place)
        for move in self.ruled_out:
            after = [*self.placed, move]
            rest = [{m for m in b if self.rules.fits(after, m)} for b in blocks if move not in b]
            is_one_too_many = any(
                serves(self.rules, subject, move)
                and self.needs_of(subject)
                == sum(
                    all(serves(self.rules, subject, m) for m in b) for b in blocks if move not in b
                )
                for subject in _subjects_of(self.rules, move)
            )
            assert not all(rest) or is_one_too_many

    def no_room(self):
        assert self.said.needs == self.needs > 0
        if self.said.groups:
            assert len(self.check_blocks()) < self.needs
        else:
            assert not self.ways()

    def shares(self, is_least):
        """Check what the other regions are said to put into the lines. Returns the lines' moves."""
        inside, shares = self.moves_for(*self.said.within), {}
        about = self.said.subjects if self.place or self.ruled_out else ()
        for name in set("".join(self.rules.regions)) - {subject.name for subject in about}:
            own = self.moves_for(region := Subject("region", name))
            needs = self.needs_of(region)
            if is_least:
                share = own & inside and needs - most_of(
                    self.rules, own - inside, needs, self.placed
                )
            else:
                share = most_of(self.rules, own & inside, needs, self.placed)
            if share:
                shares[frozenset(own & inside)] = share
        assert {frozenset(squares(cells)): holds for cells, holds in self.said.groups} == shares
        assert self.said.others == sum(shares.values())
        assert self.said.total == self.needs_of(*self.said.within)
        return inside

    def squeeze(self):
        inside = self.shares(is_least=False)
        assert self.said.needs == self.said.total - self.said.others > 0
        self.check_outcome(way for way in self.ways() if len(way & inside) >= self.said.needs)

    def spill(self):
        inside = self.shares(is_least=True)
        assert self.said.needs == self.needs - self.said.total + self.said.others > 0
        self.check_outcome(way for way in self.ways() if len(way - inside) >= self.said.needs)

    def too_few(self):
        self.shares(is_least=False)
        assert self.said.others < self.said.total

    def too_many(self):
        self.shares(is_least=True)
        assert self.said.others > self.said.total

    def chain(self):
        assert self.tried == self.ruled_out
        assert (self.said.supposes <= 4) == (self.said.rule == "chain")

    long_chain = chain

    def others_fail(self):
        assert self.needs > 0
        assert len(self.place) == (self.said.rule != "all_fail")
        assert self.tried
        assert self.options == self.place | self.tried

    all_fail = others_fail

    def kept(self, move):
        return len(self.rules.completions([*self.placed, move]))

    def most_solutions(self):
        (move,) = self.place
        best = max(map(self.kept, self.options))
        assert self.said.share == (best, len(self.rules.completions(self.placed)))
        assert self.kept(move) == best > 0

    def known_solution(self):
        (move,) = self.place
        assert move in self.options
        assert self.kept(move)

    def never(self):
        assert not any(map(self.kept, self.options))


class _Details:
    """Checks each picture of a reason on a region board, by what it draws and names."""

    def __init__(self, claim):
        self.claim, self.step = claim, claim.said
        self.inside = claim.moves_for(*claim.said.within)

    def check(self):
        details = self.step.details
        for outcome in "place", "rule_out":
            settled = [move.cell for detail in details for move in getattr(detail, outcome)]
            assert sorted(settled) == sorted(move.cell for move in getattr(self.step, outcome))
        shares = [self.share(detail) for detail in details]
        assert sum(shares) == self.step.others
        drawn = {s for d in details for s in (*d.subjects, *(one.subject for one in d.limits))}
        assert set(self.step.uses) <= {*drawn, *self.step.within}

    def share(self, detail):
        """Checks a detail, and returns the stars that it accounts for in the step's lines."""
        claim, kind = self.claim, detail.kind
        own, needs = claim.moves_for(*detail.subjects), claim.needs_of(*detail.subjects)
        if kind in ("modest", "inside"):
            assert detail.needs == needs
            assert kind == "modest" or own <= self.inside
            return needs
        if kind == "tight":
            return self.room(detail, own & self.inside, claim.placed)
        if kind == "overflow":
            assert detail.needs == needs
            return needs - self.room(detail, own - self.inside, claim.placed)
        side = {"squeeze": own & self.inside, "spill": own - self.inside}.get(self.step.rule, own)
        rings, place = (squares(m.cell for m in moves) for moves in (detail.rule_out, detail.place))
        if kind in ("room", "case", "rest"):
            after = [*claim.placed, *rings]
            left = {move for move in side - place if claim.rules.fits(after, move)}
            assert detail.needs == self.step.needs - len(rings & side)
            assert self.room(detail, left, after) < detail.needs
        elif kind == "crowded":
            (block,) = detail.groups
            assert block in self.step.groups
            assert not any(
                claim.rules.fits([*claim.placed, *rings], m) for m in squares(block.cells)
            )
        elif kind in ("spent", "filled"):
            ((limit, room),) = detail.limits
            held = squares(cell for group in detail.groups for cell in group.cells)
            assert room == claim.needs_of(limit) == sum(group.holds for group in detail.groups)
            assert held == side if kind == "spent" else set(detail.groups) <= set(self.step.groups)
            assert held | rings <= claim.moves_for(limit)
            assert not held & rings
        elif detail.groups and (kind == "ways" or self.step.rule in _BY_WAYS):
            pool = side if detail.needs == self.step.needs else own
            listed = [squares(group.cells) for group in detail.groups]
            for way in sets_of(claim.rules, pool, detail.needs, claim.placed):
                assert way in listed or len(way & side) < self.step.needs
            assert all(place <= way and not rings & way for way in listed)
        return 0

    def room(self, detail, moves, placed):
        """The groups hold just these moves, and none has room for more than it says."""
        rules = self.claim.rules
        assert moves == squares(cell for group in detail.groups for cell in group.cells)
        assert detail.room == sum(group.holds for group in detail.groups)
        for cells, holds in detail.groups:
            assert most_of(rules, squares(cells), holds + 1, placed) <= holds
        assert all(room == still_needs(rules, limit, placed) for limit, room in detail.limits)
        return detail.room


def _subjects_of(rules, move):
    ((row, column),) = move[1]
    names = {"row": str(row), "column": str(column), "region": rules.regions[row][column]}
    return [Subject(*pair) for pair in names.items()]
