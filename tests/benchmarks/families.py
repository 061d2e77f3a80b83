"""Looks for cliffs: classic exact-cover problems on which a peer is much faster.

Run by itself, it needs no browser, and its arguments choose the problems whose titles hold them.
"""

import multiprocessing
import signal
import sys
import time
from math import inf

import families_problems as make
from families_solvers import by_cp_sat, by_miniexact, by_promising, by_xcover
from tables import print_head, print_row

from py_solver.engine.machine import fast_machine
from py_solver.engine.programs import MODULES

PEERS = {"`miniexact`": by_miniexact, "`xcover`": by_xcover, "CP-SAT": by_cp_sat}
OUR_CAP, PEER_CAP = 3.0, 1.0  # seconds of processor time
TICK = 0.01  # seconds; while a cap is set, the clock may be this coarse
NOTICEABLE = 0.1  # seconds; a shorter time of ours has no ratio
DOMINO, L_TROMINO, Y_PENTOMINO = "00 01", "00 01 10", "01 10 11 12 13"
COUNT, FIRST = True, False
PROBLEMS = {
    "Langford pairs, 11": (COUNT, make.langford, 11),
    "Langford pairs, 60": (FIRST, make.langford, 60),
    "Langford pairs, 13, impossible": (FIRST, make.langford, 13),
    "Latin squares, 5×5": (COUNT, make.latin_square, 5),
    "Latin square, 30×30, empty": (FIRST, make.latin_square, 30),
    "Latin square, 30×30, 58% given": (FIRST, make.latin_square, 30, 0.58),
    "sudoku, 16×16, 42% given": (COUNT, make.sudoku, 4, 0.42),
    "sudoku, 25×25, 45% given": (FIRST, make.sudoku, 5, 0.45),
    "Steiner triples, 33": (FIRST, make.steiner_triples, 33),
    "word squares, 3×4, 500 words": (COUNT, make.word_square, 3, 4, 500),
    "word square, 4×5, 2,000 words": (FIRST, make.word_square, 4, 5, 2000),
    "rectangles by area, 30×50": (COUNT, make.rectangles, 30, 50, 24),
    "rectangles by area, 60×80": (FIRST, make.rectangles, 60, 80, 24),
    "rota, 10 people, 14 days": (FIRST, make.rota, 10, 14, 2),
    "queens, 12": (COUNT, make.queens, 12),
    "queens, 100": (FIRST, make.queens, 100),
    "pentominoes, 3×20": (COUNT, make.pentominoes, 3, 20),
    "Y pentominoes, 15×15": (FIRST, make.one_shape, Y_PENTOMINO, 15, 15),
    "L trominoes, 32×32 less a cell": (FIRST, make.one_shape, L_TROMINO, 32, 32, [(9, 20)]),
    "dominoes, 4×14": (COUNT, make.one_shape, DOMINO, 4, 14),
    "dominoes, 20×30, impossible": (COUNT, make.one_shape, DOMINO, 20, 30, [(5, 5), (14, 24)]),
    "matching, 2,000 with 4 choices": (FIRST, make.matching, 2000, 4),
    "three colours, 200 nodes": (FIRST, make.colouring, 200, 460, 3),
    "three colours, 500 nodes": (FIRST, make.colouring, 500, 1175, 3),
}


def forms_of(problem):
    return {"as written": problem, "turned": problem.turned(), "shuffled": problem.shuffled()}


def _timed(solve, problem, counting, cap):
    """The seconds, and the count or whether there is a solution. At the cap, SIGPROF comes."""
    start = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, cap)
    answer = solve(problem, counting)
    signal.setitimer(signal.ITIMER_PROF, 0)
    seconds = time.process_time() - start
    assert counting or answer is None or problem.is_solved_by(answer), f"{solve.__name__} is wrong"
    return seconds, answer if counting else answer is not None


def _give_up(*_):
    raise TimeoutError


def time_ours(problem, counting):
    """Not in a fork, which would lack the threads that compile the kernel."""
    before = signal.signal(signal.SIGPROF, _give_up)
    try:
        return _timed(by_promising, problem, counting, OUR_CAP)
    except TimeoutError:
        return inf, None
    finally:
        signal.signal(signal.SIGPROF, before)


def time_peer(*run):
    """In a fork, which the cap ends, since not every peer can be interrupted."""
    forks = multiprocessing.get_context("fork")
    results = forks.SimpleQueue()
    child = forks.Process(target=lambda: results.put(_timed(*run)))
    child.start()
    child.join()
    assert child.exitcode in (0, -signal.SIGPROF), f"{run[0].__name__} failed"
    return (inf, None) if child.exitcode else results.get()


def best_peer(problem, counting):
    """Its seconds and name, and all answers. A peer stops once it can't be the best."""
    best, answers = (inf, ""), []
    for name, solve in PEERS.items():
        if not (problem.copies and solve is by_xcover):
            seconds, answer = time_peer(solve, problem, counting, min(best[0] + TICK, PEER_CAP))
            best = min(best, (seconds, name))
            answers.append(answer)
    return *best, answers


def _shown(seconds, cap):
    return f"over {cap:g} s" if seconds == inf else f"{seconds:.2f} s"


def _race(problem, counting):
    """The ratio, or a bound on it if one side met its cap; the table's cells; the answers."""
    ours, answer = time_ours(problem, counting)
    theirs, peer, answers = best_peer(problem, counting)
    ratio = min(ours, OUR_CAP) / min(theirs, PEER_CAP)
    bound = "over " if ours == inf else "under " if theirs == inf else ""
    shown = f"{bound}{ratio:.1f}"
    if ours < NOTICEABLE:
        ratio, shown = 0, ""
    elif ours == theirs == inf:
        ratio, shown = 0, "unknown"
    cells = _shown(ours, OUR_CAP), f"{peer} {_shown(theirs, PEER_CAP)}".strip(), shown
    return ratio, cells, [answer, *answers]


def warm_up():
    for solve in by_promising, *PEERS.values():
        solve(make.queens(6), COUNT)
    for program in MODULES:
        fast_machine(program)


def report(*_, titles=PROBLEMS):
    warm_up()
    print_head("problem", "task", "form", "Promising", "the best peer", "ratio")
    ratios = []
    for title in titles:
        (counting, build, *sizes), answers = PROBLEMS[title], set()
        for form, problem in forms_of(build(*sizes)).items():
            ratio, cells, found = _race(problem, counting)
            answers.update(answer for answer in found if answer is not None)
            assert len(answers) <= 1, f"the solvers disagree on {title}: {answers}"
            print_row(title, "count" if counting else "first", form, *cells)
            ratios.append((ratio, f"{cells[-1]}, for {title}, {form}"))
    print(f"\n{sum(ratio > 3 for ratio, _ in ratios)} of {len(ratios)} ratios are over 3.")
    if max(ratios)[0]:
        print(f"The worst is {max(ratios)[1]}.")


if __name__ == "__main__":
    words = sys.argv[1:] or [""]
    report(titles=[title for title in PROBLEMS if any(word in title for word in words)])
