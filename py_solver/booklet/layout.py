"""Fits a board, its pieces and its QR code into one picture. Lengths are in millimetres."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..grids.base import Point
from ..notation.pictures import as_markup
from ..notation.printing import Part

_GAP, _CAPTION, _LETTER = 2.5, 3.6, 1.5  # between parts; a caption's height; a letter's width
_LEAST_CELL, _HALVINGS = 0.5, 10
_NEARLY = 0.92  # a plainer arrangement is worth a board that is so much smaller
_MODULE = 0.42  # of a QR code. It is five dots of a plain printer, and a phone reads it
_QUIET = 4  # modules of white around a code


class Size(NamedTuple):
    width: float
    height: float


class Block(NamedTuple):
    width: float
    height: float
    markup: Callable[[], str]  # put off, since most layouts are only tried


# A way to arrange a board, its pieces and a code, if any, within a width.
_Way = Callable[[Block, list[Block], list[Block], float], Block]


def code_side(rows: Sequence[str]) -> float:
    return (len(rows) + 2 * _QUIET) * _MODULE


def fitted(
    room: Size,
    largest_cell: float,
    board: Sequence[Part],
    pieces: Sequence[Part] = (),
    piece_scale: float = 1.0,
    qr: Sequence[str] = (),
) -> tuple[float, Block]:
    """The largest cell with which all of it fits, and the picture."""

    code = [_code(qr)] if qr else []

    def arranged(cell: float, way: _Way) -> Block:
        main = _wrapped([_scaled(part, cell) for part in board], room.width)
        rest = [_scaled(part, cell * piece_scale) for part in pieces]
        return way(main, rest, code, room.width) if rest or code else main

    def largest(way: _Way) -> float:
        low, high = _LEAST_CELL, largest_cell
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            fits = _excess(arranged(middle, way), room) <= 1
            low, high = (middle, high) if fits else (low, middle)
        return low

    cells = {way: largest(way) for way in (_stacked, _below, _beside)}
    way = next(way for way, cell in cells.items() if cell >= _NEARLY * max(cells.values()))
    return cells[way], arranged(cells[way], way)


def _stacked(main: Block, pieces: list[Block], code: list[Block], width: float) -> Block:
    return _column([main, *_tray(pieces, width), *code], _GAP)


def _below(main: Block, pieces: list[Block], code: list[Block], width: float) -> Block:
    tray = _tray(pieces, width - sum(block.width + _GAP for block in code))
    return _column([main, _row([*tray, *code], _GAP, sink=0.5)], _GAP)


def _beside(main: Block, pieces: list[Block], code: list[Block], width: float) -> Block:
    tray = _tray(pieces, width - main.width - 2 * _GAP)
    return _row([main, _column([*tray, *code], _GAP)], 2 * _GAP, sink=0)


def _tray(pieces: Sequence[Block], width: float) -> list[Block]:
    return [_wrapped(pieces, width)] if pieces else []


def svg(block: Block, room: Size, label: str) -> str:
    """It shrinks as a whole if even the least cell was too large."""
    shrink = max(1, _excess(block, room))
    return (
        f'<svg role="img" aria-label="{as_markup(label)}" width="{block.width / shrink:.2f}mm" '
        f'height="{block.height / shrink:.2f}mm" '
        f'viewBox="0 0 {block.width:.2f} {block.height:.2f}">{block.markup()}</svg>'
    )


def _excess(block: Block, room: Size) -> float:
    return max(block.width / room.width, block.height / room.height)


def _scaled(part: Part, cell: float) -> Block:
    left, top, width, height = part.canvas.frame

    def markup() -> str:
        place = f"scale({cell:.3f}) translate({-left:.3f} {-top:.3f})"
        return f'<g class="drawing" transform="{place}">{part.canvas.markup}</g>'

    drawing = Block(width * cell, height * cell, markup)
    if not part.caption:
        return drawing
    length = len(part.caption) * _LETTER
    text = f'<text class="caption" x="{length / 2}" y="3">{as_markup(part.caption)}</text>'
    return _column([drawing, Block(length, _CAPTION, lambda: text)], 0)


def _code(rows: Sequence[str]) -> Block:
    def markup() -> str:
        runs = "".join(
            f"M{run.start() + _QUIET} {y}h{len(run[0])}v1h-{len(run[0])}z"
            for y, row in enumerate(rows, _QUIET)
            for run in re.finditer("1+", row)
        )
        return f'<path class="qr" transform="scale({_MODULE})" d="{runs}"/>'

    return Block(code_side(rows), code_side(rows), markup)


def _wrapped(blocks: Sequence[Block], width: float) -> Block:
    rows: list[list[Block]] = []
    used = width
    for block in blocks:
        used += _GAP + block.width
        if used > width:
            rows.append([])
            used = block.width
        rows[-1].append(block)
    return _column([_row(row, _GAP) for row in rows], _GAP)


def _row(blocks: Sequence[Block], gap: float, sink: float = 1) -> Block:
    """With a `sink` of 1 their feet are level, and with 0 their tops."""
    height = max(block.height for block in blocks)
    *lefts, end = accumulate((block.width + gap for block in blocks), initial=0.0)
    places = [
        (left, sink * (height - block.height)) for left, block in zip(lefts, blocks, strict=True)
    ]
    return Block(end - gap, height, lambda: _placed(blocks, places))


def _column(blocks: Sequence[Block], gap: float) -> Block:
    width = max(block.width for block in blocks)
    *tops, end = accumulate((block.height + gap for block in blocks), initial=0.0)
    places = [((width - block.width) / 2, top) for top, block in zip(tops, blocks, strict=True)]
    return Block(width, end - gap, lambda: _placed(blocks, places))


def _placed(blocks: Sequence[Block], places: Sequence[Point]) -> str:
    return "".join(
        f'<g transform="translate({x:.2f} {y:.2f})">{block.markup()}</g>'
        for block, (x, y) in zip(blocks, places, strict=True)
    )
