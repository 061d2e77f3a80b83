import pickle
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from py_solver import exact_cover

REQUIRED, OPTIONAL = ["a", (0, 1), 2, None], ["x", ("a", "red")]
option = st.fixed_dictionaries(
    {},
    optional=dict.fromkeys(REQUIRED, st.none())
    | dict.fromkeys(OPTIONAL, st.sampled_from([None, 0, "", (1, 2)])),
)
bounds = st.sampled_from([(1, 1), (2, 2), (0, 1), (0, 2), (1, 3), (2, 9)])


def is_cover(chosen, wanted):
    for item in OPTIONAL:
        colours = [each[item] for each in chosen if item in each]
        if len(colours) > 1 and (None in colours or len(set(colours)) > 1):
            return False
    return all(low <= sum(i in each for each in chosen) <= top for i, (low, top) in wanted.items())


@settings(max_examples=300)
@given(st.lists(option, max_size=7), st.dictionaries(st.sampled_from(REQUIRED), bounds))
def test_against_every_subset(options, copies):
    wanted = {item: (1, 1) for each in options for item in each if item in REQUIRED} | copies
    useful = [at for at, each in enumerate(options) if wanted.keys() & each.keys()]
    subsets = (some for size in range(len(useful) + 1) for some in combinations(useful, size))
    expected = sorted(some for some in subsets if is_cover([options[at] for at in some], wanted))
    problem = exact_cover(dict(enumerate(options)), optional=OPTIONAL, copies=copies)
    assert sorted(problem.solutions()) == expected
    count = pickle.loads(pickle.dumps(problem)).count()
    assert (count.solutions, count.complete) == (len(expected), True)
