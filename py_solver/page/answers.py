"""The parts that several answers share, as JSON."""

from collections.abc import Iterable

from ..coach.solutions import Tally
from ..core import terms
from ..core.building import Fitting
from ..core.puzzle import Cell, Note
from ..formats.json_form import move_to_json
from ..formats.long_numbers import digits
from . import messages


def tally_to_json(tally: Tally) -> terms.Tally:
    data = terms.Tally(solutions=digits(tally.solutions), complete=tally.complete)
    if tally.distinct is not None:
        data["distinct"] = digits(tally.distinct)
    return data


def fitting_to_json(fitting: Fitting) -> messages.Fitting:
    return messages.Fitting(lift=[*map(move_to_json, fitting.lift)], held=fitting.is_held)


def notes_to_json(notes: Iterable[Note]) -> list[list[terms.Cell]]:
    return [*map(cells_to_json, notes)]


def cells_to_json(cells: Iterable[Cell]) -> list[terms.Cell]:
    return [*map(list, cells)]
