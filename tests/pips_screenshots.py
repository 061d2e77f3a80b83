"""Seeded pictures of number dominoes, in a font that the reader has not learned.

`python tests/pips_screenshots.py SEED > picture` writes one.
"""

import random
import sys
from itertools import combinations_with_replacement
from string import ascii_letters
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from screenshots import encoded

SCREENS = ("crop", "phone", "desktop")
_PAINTS = (
    (135, 85, 200),
    (205, 45, 120),
    (45, 125, 140),
    (195, 90, 35),
    (35, 65, 125),
    (90, 120, 35),
)
_CELL = 120  # pixels, before the drawing is scaled to the screen
_INK, _FACE = (60, 60, 60), (245, 245, 245)
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]


class PipsScreenshot(NamedTuple):
    data: bytes  # a PNG or JPEG file
    regions: list[tuple[str, list[tuple[int, int]]]]  # each rule, and its cells. "" is no rule
    dominoes: list[tuple[int, int]]
    placed: list[tuple[tuple, tuple]]  # cells, and their numbers
    corners: list[tuple[float, float]]
    about: str

    def is_read_as(self, state):
        puzzle = state.puzzle
        if puzzle.kind != "pips":
            return False
        regions = [(puzzle.rules[name], sorted(cells)) for name, cells in puzzle.cells_of.items()]
        regions += [("", [at]) for at in puzzle.board if puzzle.region_at[at] not in puzzle.rules]
        return (
            sorted(regions) == sorted(self.regions)
            and sorted(map(sorted, puzzle.dominoes)) == sorted(map(sorted, self.dominoes))
            and sorted((move.cells, move.pips) for move in state.moves) == sorted(self.placed)
        )


def pips_screenshot(seed, *, drawing=None, placed=0.0, missing=0, **fixed):
    """`fixed` may hold a screen, a JPEG quality (0 for PNG), `is_dark`, `is_dashed` and `paints`.

    A share of the dominoes is `placed`, and so many are `missing` from the tray. A `drawing`
    is a puzzle's regions, rules and dominoes.
    """
    dice = random.Random(seed)
    choices = {
        "screen": SCREENS,
        "quality": (0, 0, 0, 90, 75, 50),
        "is_dark": (False, False, True),
        "is_dashed": (True, True, False),
        "paints": (6, 6, 6, 3),  # with few, neighbours share a colour
    }
    look = {key: dice.choice(each) for key, each in choices.items()} | fixed
    if drawing:
        solution, (regions, dominoes) = [], _drawn(*drawing)
    else:
        solution = _solution(dice)
        regions, dominoes = _regions(dice, solution), [pips for _, pips in solution]
    laid = solution[: round(placed * len(solution))]
    page = (18, 18, 18) if look["is_dark"] else dice.choice([(255, 255, 255), (244, 244, 244)])
    board = _board(dice, regions, laid, page, look)
    left = dominoes[len(laid) + missing :]
    image, corners = _screen(dice, look["screen"], board, _tray(dice, left, page), page)
    about = f"{len(dominoes)} dominoes, {image.size}, {look}"
    return PipsScreenshot(encoded(image, look["quality"]), regions, dominoes, laid, corners, about)


def _beside(cell):
    row, column = cell
    return [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]


def _solution(dice):
    """Dominoes that mostly touch, so the board has bays, holes and now and then an island."""
    stock = dice.sample([*combinations_with_replacement(range(7), 2)], dice.randint(4, 16))
    taken, pairs = [], []
    while len(pairs) < len(stock):
        first = dice.choice(_beside(dice.choice(taken))) if taken else (4, 4)
        if dice.random() < 0.04:
            first = dice.choice(_beside(first))
        pair = sorted([first, dice.choice(_beside(first))])
        if all(cell not in taken and 0 <= min(cell) <= max(cell) < 9 for cell in pair):
            taken += pair
            pairs.append(pair)
    top, left = map(min, zip(*taken, strict=True))
    return [
        (tuple((row - top, column - left) for row, column in pair), tuple(dice.sample(pips, 2)))
        for pair, pips in zip(pairs, stock, strict=True)
    ]


def _regions(dice, solution):
    number_at = {at: n for cells, pips in solution for at, n in zip(cells, pips, strict=True)}
    free, regions = [*number_at], []
    while free:
        cells = [free.pop(dice.randrange(len(free)))]
        if regions and dice.random() < 0.25:
            regions.append(("", cells))
            continue
        for _ in range(dice.choice([0, 1, 1, 2, 3, 5])):
            if near := [each for cell in cells for each in _beside(cell) if each in free]:
                cells.append(dice.choice(near))
                free.remove(cells[-1])
        numbers = [number_at[cell] for cell in cells]
        total = sum(numbers)
        rules = [str(total)] * 3 + [f"<{total + 1}"] * (total < 14)
        rules += [f">{total - 1}"] * (0 < total < 14)
        if len(cells) > 1:
            rules += ["="] * 9 * (len(set(numbers)) == 1) + ["!="] * (
                len(set(numbers)) == len(cells)
            )
        regions.append((dice.choice(rules), sorted(cells)))
    return regions


def _drawn(rows, rules, dominoes):
    named = [(name, (r, c)) for r, row in enumerate(rows) for c, name in enumerate(row)]
    regions = [(rule, [at for name, at in named if name == each]) for each, rule in rules.items()]
    return regions + [("", [at]) for name, at in named if name == "#"], dominoes


def _box(cell, last=None, inset=0.0):
    """The board has a margin of half a cell."""
    (top, left), (bottom, right) = cell, last or cell
    sides = left + 0.5 + inset, top + 0.5 + inset, right + 1.5 - inset, bottom + 1.5 - inset
    return [round(side * _CELL) for side in sides]


def _board(dice, regions, placed, page, look):
    cells = [cell for _, each in regions for cell in each]
    rows, columns = (max(each) + 2 for each in zip(*cells, strict=True))
    image = Image.new("RGB", (columns * _CELL, rows * _CELL), page)
    draw = ImageDraw.Draw(image, "RGBA")
    beige = (180, 160, 150) if look["is_dark"] else (222, 204, 196)
    for inset, colour in ((-0.05, tuple(each - 11 for each in beige)), (0.06, beige)):
        for cell in cells:
            draw.rounded_rectangle(_box(cell, inset=inset), _CELL // 8, colour)
    for (first, second), pips in placed:
        _domino(draw, _box(first, second, 0.01), pips)
    ruled = [each for each in regions if each[0]]
    paints = _paints(dice, ruled, look["paints"])
    line, type_size = dice.uniform(0.025, 0.055), dice.uniform(0.29, 0.37)
    for (_, region), paint in zip(ruled, paints, strict=True):
        for cell in region:
            _tint(draw, cell, region, paint, line, look["is_dashed"])
    for (rule, region), paint in zip(ruled, paints, strict=True):
        _diamond(image, _box(region[-1])[2:], rule, paint, type_size)
    return image


def _paints(dice, regions, count):
    palette = [tuple(v + dice.randint(-8, 8) for v in each) for each in dice.sample(_PAINTS, count)]
    paint_at = {}
    for _, cells in regions:
        near = {paint_at.get(each) for cell in cells for each in _beside(cell)}
        paint = dice.choice([each for each in palette if each not in near] or palette)
        paint_at |= dict.fromkeys(cells, paint)
    return [paint_at[cells[0]] for _, cells in regions]


def _tint(draw, cell, region, paint, line, is_dashed):
    right, below, left, above = (0 if each in region else 2 for each in _beside(cell))
    x0, y0, x1, y1 = _box(cell)
    x0, y0, x1, y1 = x0 + left, y0 + above, x1 - right - 1, y1 - below - 1
    draw.rectangle((x0, y0, x1, y1), (*paint, 80))
    width = round(line * _CELL) - 1
    for start in range(0, _CELL - 10, _CELL // 5) if is_dashed else [0]:
        end = start + _CELL // 9 if is_dashed else _CELL - 5
        for is_border, box in (
            (above, (x0 + start, y0, x0 + end, y0 + width)),
            (below, (x0 + start, y1 - width, x0 + end, y1)),
            (left, (x0, y0 + start, x0 + width, y0 + end)),
            (right, (x1 - width, y0 + start, x1, y0 + end)),
        ):
            if is_border:
                draw.rectangle(box, paint)


def _diamond(image, middle, rule, paint, type_size):
    half, side = _CELL // 2, round(0.315 * _CELL)
    mask = Image.new("L", (_CELL, _CELL))
    square = half - side, half - side, half + side, half + side
    ImageDraw.Draw(mask).rounded_rectangle(square, _CELL // 12, 255)
    mask = mask.rotate(45, Image.Resampling.BILINEAR)
    notch = -half, -half, half - 0.1 * _CELL, half - 0.11 * _CELL
    ImageDraw.Draw(mask).rounded_rectangle(notch, _CELL // 7, 0)
    x, y = middle
    image.paste(paint, (x - half, y - half), mask)
    draw = ImageDraw.Draw(image)
    if rule in ("=", "!="):
        for top in (y - 11, y + 5):
            draw.rectangle((x - 16, top, x + 16, top + 7), "white")
        if rule == "!=":
            draw.line((x + 11, y - 17, x - 11, y + 19), "white", 5)
    else:
        font = ImageFont.load_default(min(type_size, 0.87 / len(rule)) * _CELL)
        draw.text((x, y + 2), rule, "white", font, "mm", stroke_width=1)


def _domino(draw, box, pips):
    left, top, right, bottom = box
    is_level = right - left > bottom - top
    side = max(right - left, bottom - top) / 2
    draw.rounded_rectangle(box, side / 7, (170, 170, 170), _INK, 4)
    draw.rounded_rectangle((left + 4, top + 4, right - 4, bottom - 10), side / 8, _FACE)
    x, y = (left + right) / 2, (top + bottom) / 2 - 2
    across, down = (side / 2, 0) if is_level else (0, side / 2)
    draw.line((x - down * 0.7, y - across * 0.7, x + down * 0.7, y + across * 0.7), "#ddd", 2)
    for way, number in zip((-1, 1), pips, strict=True):
        spots = [*_CORNERS, (0, -1), (0, 1)][: number // 2 * 2] + [(0, 0)] * (number % 2)
        for a, b in spots:
            a, b = (a, b) if is_level else (-b, a)
            at = x + way * across + a * 0.21 * side, y + way * down + b * 0.21 * side
            draw.circle(at, 0.09 * side, _INK)


def _tray(dice, dominoes, page):
    columns = dice.choice([4, 5])
    image = Image.new("RGB", (columns * 270 + 30, -(-len(dominoes) // columns) * 150 + 60), page)
    draw = ImageDraw.Draw(image)
    draw.line((0, 2, image.width, 2), "#999", 2)
    for index, pips in enumerate(dominoes):
        left, top = 30 + index % columns * 270, 40 + index // columns * 150
        _domino(draw, (left, top, left + 240, top + 124), pips)
    return image


def _screen(dice, screen, board, tray, page):
    """The whole picture, and the corners of the board's grid in it."""
    size = {"phone": (1080, 2400), "desktop": (1920, 1080)}.get(screen)
    width, height = size or (side := dice.randrange(440, 1000), side * 3 // 2)
    head = height // 10 * bool(size)
    room = height - head
    scale = min(width / board.width, 0.64 * room / board.height, 1.5)
    tray_scale = min(width / tray.width, 0.35 * room / tray.height, scale * dice.uniform(0.6, 1))
    image = Image.new("RGB", (width, height), page)
    if head:
        words = "".join(dice.choices(ascii_letters + " " * 9, k=50))
        ImageDraw.Draw(image).text((30, head // 3), words, "#888", ImageFont.load_default(36))
    for part, by, top in ((tray, tray_scale, head + 0.65 * room), (board, scale, head)):
        scaled = part.resize([round(each * by) for each in part.size], Image.Resampling.BICUBIC)
        left = (width - scaled.width) // 2
        image.paste(scaled, (left, round(top)))
    margin = scale * _CELL / 2
    x0, y0, x1, y1 = (
        left + margin,
        head + margin,
        left + scaled.width - margin,
        head + scaled.height - margin,
    )
    return image, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]


if __name__ == "__main__":
    sys.stdout.buffer.write(pips_screenshot(int(sys.argv[1])).data)
