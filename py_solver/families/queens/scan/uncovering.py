"""Gives the cells their own colours back, and the lines their contrast."""

from collections.abc import Iterable

from ....scanning.cells import Cell, Measurements, most_contrast
from ....scanning.picture import Colour
from .fitting import Explanation
from .patches import colour_of
from .shine import shares_left


def uncovered(measured: Measurements, explained: Explanation) -> Measurements:
    """Without stripes and dimming."""
    light, guesses = explained.overlay.light, explained.guesses
    painted = {
        cell: _in_range(value / light for value in colour_of(guess.shade))
        for cell, guess in guesses.items()
        if guess.is_painted
    }
    dimmed = {
        cell: _in_range(value / light for value in measured.looks[cell].colour)
        for cell, guess in guesses.items()
        if light < 1 and not guess.is_lit
    }
    return _recoloured(_restored(measured, dimmed, dict.fromkeys(dimmed, light)), painted)


def without_shine(measured: Measurements) -> Measurements | None:
    if not (shares := shares_left(measured)):
        return None
    colours = {
        cell: _in_range(255 - (255 - value) / shares[cell] for value in look.colour)
        for cell, look in measured.looks.items()
    }
    return _restored(measured, colours, shares)


def _in_range(values: Iterable[float]) -> Colour:
    return tuple(min(max(round(value), 0), 255) for value in values)


def _recoloured(measured: Measurements, colours: dict[Cell, Colour]) -> Measurements:
    looks = dict(measured.looks)
    for cell, colour in colours.items():
        looks[cell] = looks[cell]._replace(colour=colour, ring=[colour] * len(looks[cell].ring))
    return measured._replace(looks=looks)


def _restored(
    measured: Measurements, colours: dict[Cell, Colour], shares: dict[Cell, float]
) -> Measurements:
    """The lines had kept only these shares of their contrast."""
    gains = dict.fromkeys(measured.looks, 1.0)
    for cell, colour in colours.items():
        before = most_contrast(measured.looks[cell].colour)
        gains[cell] = before / most_contrast(colour) / shares[cell]
    lines = {(a, b): ink * (gains[a] + gains[b]) / 2 for (a, b), ink in measured.lines.items()}
    return _recoloured(measured, colours)._replace(lines=lines)
