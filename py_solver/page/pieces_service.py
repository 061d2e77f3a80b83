"""Answers the editor's request for choices of pieces."""

import time
from collections.abc import Generator
from contextlib import closing

from ..core.puzzle import PuzzleError
from ..engine.jobs import Deadline
from ..families import family_of
from ..family import PieceChoices
from ..formats.json_form import puzzle_from_json
from . import messages

SECONDS = 60
MOST_CHOICES = 100


def choices(request: messages.PiecesRequest) -> Generator[messages.PieceChoices, None, None]:
    puzzle = puzzle_from_json(request["puzzle"])
    if not (piece_choices := family_of(puzzle).piece_choices):
        raise PuzzleError("only a tiling has pieces to choose")
    found, start = PieceChoices(), time.monotonic()
    with closing(piece_choices(puzzle, Deadline(SECONDS))) as search:
        for news in search:
            found = news or found
            if len(found.choices) > MOST_CHOICES:
                return
            spent = (time.monotonic() - start) / SECONDS
            yield messages.PieceChoices(
                choices=[*map(list, found.choices)],
                # Whichever of the three ends the search.
                progress=min(1, max(found.progress, spent, len(found.choices) / MOST_CHOICES)),
                complete=found.complete,
            )
