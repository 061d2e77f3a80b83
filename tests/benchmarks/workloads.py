"""Our side of each benchmark. This file also runs in Pyodide."""

import datetime
import json
import time
from itertools import product

from py_solver import catalog
from py_solver.coach.solutions import tallies
from py_solver.core.puzzle import State
from py_solver.engine.counting import counts
from py_solver.engine.jobs import Deadline
from py_solver.engine.search import FAST_MACHINES
from py_solver.families.edges.rules import Edges
from py_solver.families.tiling.rules import Piece, PieceMove, Tiling
from py_solver.formats.json_form import position_from_json, position_to_json
from py_solver.generation.dice import Dice
from py_solver.page import service
from py_solver.position import Position


def built_in(puzzle_id):
    return catalog.find(puzzle_id).state


def lopsided_pentominoes():
    """8×8 less four cells, chosen so that no turn or mirror keeps the board."""
    board = set(product(range(8), repeat=2)) - {(0, 0), (0, 1), (0, 7), (7, 0)}
    pieces = built_in("pentominoes-6x10").puzzle.pieces
    return [State(Tiling(board, list(pieces.values())))]


def twelve_pieces_begun():
    corner = PieceMove("L", [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0)])
    return [built_in("twelve-pieces").played([corner])]


def every_date():
    days = (datetime.date(2000, 1, 1) + datetime.timedelta(day) for day in range(366))
    return (built_in(f"calendar-{day:%m-%d}") for day in days)


def heads_and_tails():
    """Sixteen tiles cut from a seeded board, with four creatures as in the usual toys."""
    dice, solved = Dice(1), {}
    for row, column in product(range(4), repeat=2):
        north = solved[row - 1, column][2].swapcase() if row else dice.pick("abcdABCD")
        west = solved[row, column - 1][1].swapcase() if column else dice.pick("abcdABCD")
        solved[row, column] = north, dice.pick("abcdABCD"), dice.pick("abcdABCD"), west
    return [State(Edges(4, 4, dice.shuffled(solved.values()), match="opposite"))]


WORKLOADS = {
    "pentominoes 6×10": lambda: [built_in("pentominoes-6x10")],
    "pentominoes, no symmetry": lopsided_pentominoes,
    "5×11, one piece placed": twelve_pieces_begun,
    "366 calendar dates": every_date,
    "Soma": lambda: [built_in("soma-cube")],
    "14 queens": lambda: [built_in("queens-14")],
    "4×4 heads and tails": heads_and_tails,
}


def count(name, *, symmetry=False):
    """Return the number of solutions, and the seconds taken from before the puzzle is read."""
    start, total = time.perf_counter(), 0
    for state in WORKLOADS[name]():
        if symmetry:
            *_, last = tallies(state, Deadline())
        else:
            encoding = state.puzzle.encoding
            *_, last = counts(encoding.engine, encoding.options_of(state.placed), Deadline())
        assert last.complete
        total += last.solutions
    return total, time.perf_counter() - start


def ask(until=lambda answer: False, **request):
    """Put a request to the page's service, and return its last answer."""
    service.start(1, json.dumps(request))
    latest = {}
    while not (latest.get("done") or ("answer" in latest and until(latest["answer"]))):
        latest |= json.loads(service.step(1))
    service.cancel(1)
    return None if "error" in latest else latest["answer"]


def make_and_solve(generator, size, level, seed):
    """Return the seconds taken to make a puzzle, and the rules of the hints that solve it."""
    start = time.perf_counter()
    made = ask(type="generate", generator=generator, size=size, level=level, seed=seed)
    seconds = time.perf_counter() - start
    return seconds, [rule for _, rule in timed_hints(made["position"])] if made else []


def timed_hints(position, clock=time.perf_counter):
    """Win by hints alone, as the page asks for them. Gives each one's seconds and rule."""
    hints, position = [], {"crosses": [], "notes": [], **position}
    while True:
        start = clock()
        if not (deductions := ask(type="hint", position=position)["deductions"]):
            return hints
        hints.append((clock() - start, deductions[0]["rule"]))
        for deduction in deductions:
            position["moves"] += deduction["place"]
            position["crosses"] += deduction["rule_out"]
            position["notes"] += deduction.get("notes", ())


def random_play(start, dice, most_moves):
    """Yield the position after each random move that breaks no rule."""
    encoding, state = start.puzzle.encoding, start
    for _ in range(most_moves):
        alive = encoding.engine.survey(encoding.options_of(state.placed)).alive
        options = dice.shuffled(option for option, is_alive in enumerate(alive) if is_alive)
        moves = (move for o in options for move in encoding.moves_of([o], state.placed))
        legal = (move for move in moves if not state.puzzle.clashes([*state.placed, move]))
        if not (move := next(legal, None)):
            return
        yield (state := state.played([move]))


def timed_verdict(state):
    return timed_status(position_to_json(state))


def timed_status(position):
    start = time.perf_counter()
    status = ask(lambda _: True, type="status", position=position)
    return status["verdict"], time.perf_counter() - start


def survey_verdicts(puzzle_id, games):
    return random_verdicts(built_in(puzzle_id), games)


def game_verdicts(position, games):
    """As `random_verdicts`, and then for each position on the way to a solution."""
    start = position_from_json(position)
    found = random_verdicts(start, games)
    moves = next(Position(start).solutions()).moves
    return found + [timed_verdict(start.played(moves[:n])) for n in range(1, len(moves))]


def random_verdicts(start, games):
    """The verdict and seconds for the start, and each position up to a game's first dead end."""
    dice = Dice(1)
    found = [timed_verdict(start)]
    for _ in range(games):
        for state in random_play(start, dice, 100):
            found.append(timed_verdict(state))
            if found[-1][0] != "promising":
                break
    return found


def heap_bytes():
    """Pyodide's heap, and the kernels' memories beside it."""
    import js

    return js.python._module.HEAPU8.length + FAST_MACHINES.idle_bytes


def heap_while_playing(moves, every):
    """Each move gets its verdict and some counting, and the catalogue's puzzles take turns."""
    dice, sizes, played = Dice(1), [], 0
    while played < moves:
        for state in random_play(built_in(dice.pick(catalog.IDS)), dice, 5):
            ask(lambda status: status["tally"], type="status", position=position_to_json(state))
            played += 1
            if not played % every:
                sizes.append(heap_bytes())
    return sizes


def pentomino_strip(columns):
    """Six rows, to be filled by as many sets of pentominoes as that takes."""
    pieces = built_in("pentominoes-6x10").puzzle.pieces.values()
    sets = [Piece(piece.name, piece.shape, columns // 10) for piece in pieces]
    return State(Tiling(product(range(6), range(columns)), sets))
