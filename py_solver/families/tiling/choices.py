"""Finds the choices among a set of pieces that fill a board in just one way, up to symmetry."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import combinations, count, islice

from ...coach.solutions import completions
from ...core.puzzle import State
from ...engine.jobs import Deadline, Job, OutOfTimeError
from ...family import PieceChoices
from .rules import Piece, Tiling

_FEW = 100  # so many choices are quicker to try in turn than to find among all their solutions
_BATCH = 8  # solutions

# Some choices that are worth a test, and the share of all those that has come by then.
_Candidates = Generator[tuple[list[frozenset[str]], float], None, None]


def piece_choices(puzzle: Tiling, deadline: Deadline) -> Generator[PieceChoices | None, None, None]:
    """Yield the list as it grows, at least once, and None between slices.

    A choice has each of the puzzle's pieces at most once, and leaves no gap.
    """
    pieces = [Piece(name, piece.shape) for name, piece in puzzle.pieces.items()]
    so_far, tested = PieceChoices(), set()
    yield so_far
    try:
        with closing(_candidates(puzzle, pieces, deadline)) as candidates:
            for batch, progress in candidates:
                for names in batch:
                    if names in tested:
                        continue
                    tested.add(names)
                    chosen = [piece for piece in pieces if piece.name in names]
                    if (yield from _has_one_answer(_with_pieces(puzzle, chosen), deadline)):
                        choice = tuple(piece.name for piece in chosen)
                        so_far = so_far._replace(choices=(*so_far.choices, choice))
                    yield so_far
                yield (so_far := so_far._replace(progress=progress))
    except OutOfTimeError:
        return
    yield so_far._replace(progress=1, complete=True)


def _with_pieces(puzzle: Tiling, pieces: Sequence[Piece], *, spares: bool = False) -> Tiling:
    return Tiling(puzzle.board, pieces, grid=puzzle.grid_name, turns=puzzle.turns, spares=spares)


def _candidates(puzzle: Tiling, pieces: Sequence[Piece], deadline: Deadline) -> _Candidates:
    by_size = defaultdict(list)
    for piece in pieces:
        by_size[len(piece.shape)].append(piece.name)
    some = [*islice(_with_area([*by_size.items()], len(puzzle.board)), _FEW + 1)]
    if len(some) > _FEW:
        yield from _used_in_solutions(_with_pieces(puzzle, pieces, spares=True), deadline)
        return
    for done, names in enumerate(some, 1):
        _mind(deadline)
        yield [frozenset(names)], done / len(some)


def _with_area(groups: Sequence[tuple[int, list[str]]], area: int) -> Iterator[tuple[str, ...]]:
    """Each choice that covers this area, given the pieces of each size."""
    if not groups:
        yield from [] if area else [()]
        return
    size, names = groups[0]
    for taken in range(min(len(names), area // size) + 1):
        for others in _with_area(groups[1:], area - taken * size):
            yield from (some + others for some in combinations(names, taken))


def _used_in_solutions(puzzle: Tiling, deadline: Deadline) -> _Candidates:
    """One search meets every solution, but it keeps its first pieces for long, and they may never
    give a single answer. So it takes turns with short, shuffled ones.
    """
    encoding = puzzle.encoded(deadline)
    model, names = encoding.model, encoding.item_names()
    piece_of = [names[model.rows_of(option)[0]] for option in range(len(model))]
    seeds = count(1)
    with encoding.engine.search(remember="dead ends") as search:
        while not search.finished:
            _mind(deadline)
            with encoding.engine.search(seed=next(seeds)) as shuffled:
                solutions = shuffled.advance(record=_BATCH) + search.advance(record=_BATCH)
            yield [frozenset(piece_of[o] for o in each) for each in solutions], search.progress


def _has_one_answer(puzzle: Tiling, deadline: Deadline) -> Job[bool]:
    """Raises `OutOfTimeError` rather than guess."""
    answers = 0
    with closing(completions(State(puzzle), deadline, distinct=True)) as solutions:
        try:
            while answers < 2:
                answers += next(solutions) is not None
                yield
        except StopIteration as stop:
            if not stop.value:
                raise OutOfTimeError from None
    return answers == 1


def _mind(deadline: Deadline) -> None:
    if deadline.passed:
        raise OutOfTimeError
