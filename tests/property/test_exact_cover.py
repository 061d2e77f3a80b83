import pickle
from itertools import combinations
from random import Random

from py_solver import ExactCover, exact_cover

REQUIRED, OPTIONAL = ["a", (0, 1), 2, None], ["x", ("a", "red")]
COLOURS = [None, 0, "", (1, 2)]
BOUNDS = [(1, 1), (2, 2), (0, 1), (0, 2), (1, 3), (2, 9), (0, 0)]


def sample(items, values, dice):
    return {item: dice.choice(values) for item in items if dice.random() < 0.4}


def is_cover(chosen, wanted):
    for item in OPTIONAL:
        colours = [each[item] for each in chosen if item in each]
        if len(colours) > 1 and (None in colours or len(set(colours)) > 1):
            return False
    return all(low <= sum(i in each for each in chosen) <= top for i, (low, top) in wanted.items())


def test_against_every_subset():
    for dice in map(Random, range(300)):
        size = dice.randint(0, 7)
        options = [
            sample(REQUIRED, [None], dice) | sample(OPTIONAL, COLOURS, dice) for _ in range(size)
        ]
        check_against_every_subset(options, sample(REQUIRED, BOUNDS, dice))


def check_against_every_subset(options, copies):
    wanted = {item: (1, 1) for each in options for item in each if item in REQUIRED} | copies
    useful = [at for at, each in enumerate(options) if wanted.keys() & each.keys()]
    subsets = (some for size in range(len(useful) + 1) for some in combinations(useful, size))
    expected = sorted(some for some in subsets if is_cover([options[at] for at in some], wanted))
    problem = exact_cover(options, optional=OPTIONAL, copies=copies)
    assert sorted(problem.solutions()) == expected
    count = pickle.loads(pickle.dumps(problem)).count()
    assert (count.solutions, count.complete) == (len(expected), True)
    for limit in (1, 2, 3):
        count = problem.count(limit=limit)
        assert count.solutions == min(limit, len(expected))
        assert count.complete == (len(expected) < limit)
    check = problem.check()
    assert check.verdict == ("promising" if expected else "dead_end")
    if not expected:
        assert check.minimal
        assert not can_cover(check.items, options, wanted)
        assert all(can_cover({*check.items} - {item}, options, wanted) for item in check.items)


def can_cover(items, options, wanted):
    relaxed = {item: (low * (item in items), top) for item, (low, top) in wanted.items()}
    subsets = (some for size in range(len(options) + 1) for some in combinations(options, size))
    return any(is_cover(some, relaxed) for some in subsets)


def test_matrices_against_every_subset():
    for dice in map(Random, range(60)):
        matrix = [[int(dice.random() < 0.4) for _ in range(6)] for _ in range(7)]
        options = [{at: None for at, one in enumerate(row) if one} for row in matrix]
        check_against_every_subset(options, dict.fromkeys(range(6), (1, 1)))
        listed = exact_cover(options, required=range(6))
        assert [*ExactCover.from_matrix(matrix).solutions()] == [*listed.solutions()]
