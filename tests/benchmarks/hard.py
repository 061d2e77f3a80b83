"""Verdicts against a clock, beside CP-SAT with one worker."""

import json
import time
from itertools import product

from coach import BOARDS
from peers import with_cp_sat
from tables import print_head, print_row

import figures
import py_solver
from py_solver.coach.verdict import judge, judge_without_search
from py_solver.engine.jobs import Deadline, finish

SECONDS = 5
CASES = BOARDS.parent / "cases" / "hard"
SETS = (
    *(("square", 6, turns) for turns in ("flip", "rotate")),
    *(("triangle", 7, turns) for turns in ("flip", "rotate")),
    ("cube", 5, "rotate"),
)
FIGURES_OF_A_SET = 5


def shared_cases():
    for case in json.loads((CASES / "answers.json").read_text()):
        if "verdict" in case["expect"]:
            state = py_solver.load(CASES / case["file"])._state
            yield case["file"].removesuffix(".toml"), state, case["expect"]["verdict"]


def star_boards():
    for number, line in enumerate((BOARDS / "large.txt").read_text().split(), 1):
        yield f"{line.split('.')[0]}, number {number}", py_solver.loads(line)._state, "promising"


def own_cases(first_seed=100):
    """No search was tuned on these seeds. Those that need no search are passed over."""
    for kind in SETS:
        seeds = range(first_seed, first_seed + 100)
        made = ((seed, figures.figure(*kind, seed)) for seed in seeds)
        hard = (seed for seed, state in made if not judge_without_search(state))
        for seed, _ in zip(hard, range(FIGURES_OF_A_SET), strict=False):
            yield f"{' '.join(map(str, kind))}, seed {seed}", figures.figure(*kind, seed), None
    for side, seed in product((30, 60), (1, 2)):
        yield f"dominoes {side}, seed {seed}", figures.dominoes_with_holes(side, seed), None
    for side, seed in product((7, 8), (2, 3)):
        yield f"framed {side}, seed {seed}", figures.framed_edges(side, 8, seed), "promising"


def timed_verdict(state):
    """The time includes building the model."""
    start = time.perf_counter()
    return finish(judge(state, Deadline(SECONDS))).verdict, time.perf_counter() - start


def report(*_):
    groups = {"our own": own_cases}
    if CASES.exists():
        groups = {"the hard cases": shared_cases, "large star boards": star_boards, **groups}
    print_head("case", "Promising", "CP-SAT")
    totals = []
    for group, cases in groups.items():
        settled = []
        for name, state, expected in cases():
            runs = timed_verdict(state), with_cp_sat(state.puzzle.encoding.model, SECONDS)
            verdicts = {verdict for verdict, _ in runs} | {expected}
            assert len(verdicts - {"unknown", None}) <= 1, f"{name}: {runs}"
            print_row(name, *(f"`{verdict}`, {seconds:.2f} s" for verdict, seconds in runs))
            settled.append([verdict != "unknown" for verdict, _ in runs])
        only_theirs = settled.count([False, True])
        totals.append((group, len(settled), *map(sum, zip(*settled, strict=True)), only_theirs))
    print_head("cases", "number", "Promising settles", "CP-SAT settles", "only CP-SAT")
    for total in totals:
        print_row(*total)
