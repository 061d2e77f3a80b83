"""Verdicts and hints in plain English, for the library and the command line.

Rows, columns and cells count from 0 here, as they do in puzzle files.
"""

from collections.abc import Sequence

from ..families.base import Cell, Reason, Subject
from ..families.edges import TileMove
from ..families.queens import QueenMove
from ..families.tiles import PieceMove
from ..messages import ReasonCode
from .deductions import Deduction, FailedMove
from .hints import Advice
from .solutions import Tally
from .verdict import Judgement

_MOST_LISTED = 12
_REASONS: dict[ReasonCode, str] = {
    "complete": "Solved.",
    "witness": "Promising: this can still be finished.",
    "budget": "Unknown: the search stopped before it could tell.",
    "area": "the board has room for {0} more, and the pieces left cover {1}",
    "pocket": "the pieces left can't fill the {0}-cell space at {cells}",
    "colours": "shaded like a chessboard, the space at {first} has {0} dark and {1} light cells, "
    "and the pieces left can't cover that mix",
    "few_borders": "the frame needs {0} more border sides, and the tiles left have {1}",
    "exhausted": "every way to {verb} {subject} fails",
    "attack": "the queens at {each} attack each other",
    "off_board": "{first} is not a cell of the board",
    "overlap": "two moves cover {first}",
    "wrong_shape": "the piece at {cells} has the wrong shape",
    "forbidden_turn": "the move at {cells} is turned in a way that the rules forbid",
    "too_many": "the move at {cells} uses a piece that has run out",
    "mismatch": "the tiles at {each} don't match",
    "border": "the tile at {first} doesn't show the border on the outside",
}


def verdict_text(judgement: Judgement) -> str:
    lead = {"dead_end": "Dead end", "conflict": "Conflict"}.get(judgement.verdict)
    reason = _reason_text(judgement.reason)
    aside = " It would work if pieces could flip." * judgement.reason.flip_would_help
    return f"{lead}: {reason}.{aside}" if lead else reason


def count_text(tally: Tally) -> str:
    text = f"{tally.solutions:,} solution{'s' * (tally.solutions != 1)}"
    if tally.distinct is not None:
        text += f", {tally.distinct:,} distinct"
    return f"{text}." if tally.complete else f"At least {text}: the search stopped early."


def advice_text(advice: Advice) -> str:
    if advice.deductions:
        return "\n".join(map(_deduction_text, advice.deductions))
    text = verdict_text(advice.judgement)
    if not advice.way_out:
        return text
    if not advice.way_out.take_back:
        return f"{text} The puzzle itself has no solution."
    text += f" Take back {'; '.join(map(_move_text, advice.way_out.take_back))}."
    return text if advice.way_out.fewest else f"{text} Fewer may do: the search stopped early."


def _deduction_text(deduction: Deduction) -> str:
    subjects = " and ".join(map(_subject_text, deduction.subjects))
    place = deduction.move and f"place {_move_text(deduction.move)}"
    squares = _cells_text(deduction.rule_out)
    failures = "; ".join(map(_failure_text, deduction.trials))
    match deduction.rule:
        case "only":
            return f"Only one move is left for {subjects}: {place}."
        case "others_fail":
            return f"Every other move for {subjects} fails: {failures}. So {place}."
        case "confined":
            within = " and ".join(map(_subject_text, deduction.within))
            return f"The free squares of {subjects} all lie in {within}, so rule out {squares}."
        case "starves":
            return f"Rule out {squares}: a queen there leaves no square for {subjects}."
        case "chain":
            return f"Rule out {squares}: {failures}."
        case "most_solutions" if deduction.share:
            kept, total = deduction.share
            share = "every solution" if kept == total else f"{kept:,} of the {total:,} solutions"
            return f"No simple rule forces a move. To keep {share}, {place}."
        case "never":
            return f"No solution has another move for {subjects}."
    return f"No forced move was found. To follow one known solution, {place}."


def _failure_text(failed: FailedMove) -> str:
    forced = ", then ".join(
        f"{_move_text(move)} (the last move for {_subject_text(subject)})"
        for move, subject in zip(failed.forced, failed.forcing, strict=True)
    )
    result = f"leaves no move for {_subject_text(failed.starved)}"
    return f"{_move_text(failed.move)} " + (
        f"forces {forced}, which {result}" if forced else result
    )


def _reason_text(reason: Reason) -> str:
    if reason.code == "no_option" and reason.subject:
        return _no_option_text(reason.subject)
    if reason.code == "attack" and len(reason.cells) == 1:
        return f"two queens stand on {_cells_text(reason.cells)}"
    return _REASONS[reason.code].format(
        *reason.numbers,
        cells=_cells_text(reason.cells),
        each=" and ".join(_cells_text([cell]) for cell in reason.cells[:_MOST_LISTED]),
        first=_cells_text(reason.cells[:1]),
        subject=reason.subject and _subject_text(reason.subject),
        verb="fill" if reason.cells else "place",
    )


def _no_option_text(subject: Subject) -> str:
    if subject.kind == "cell":
        return f"nothing left can cover {_subject_text(subject)}"
    return f"{_subject_text(subject)} {'has no safe square' if subject.cells else 'fits nowhere'}"


def _subject_text(subject: Subject) -> str:
    name = _cells_text(subject.cells) if subject.kind == "cell" else subject.name
    return f"{subject.kind} {name}"


def _move_text(move: QueenMove | PieceMove | TileMove) -> str:
    place = _cells_text(move.cells)
    if isinstance(move, QueenMove):
        return f"the queen at {place}"
    if isinstance(move, PieceMove):
        return f"piece {move.piece} at {place}"
    turn = ("", " turned right", " turned upside down", " turned left")[move.turn]
    return f"tile {move.tile}{turn} at {place}"


def _cells_text(cells: Sequence[Cell]) -> str:
    listed = " ".join(str(list(cell)) for cell in cells[:_MOST_LISTED])
    return listed + " …" * (len(cells) > _MOST_LISTED)
