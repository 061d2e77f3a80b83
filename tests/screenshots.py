"""Seeded pictures of region boards, in many styles, sizes and qualities.

`python tests/screenshots.py SEED > picture` writes one.
"""

import colorsys
import io
import math
import random
import sys
from itertools import product
from typing import NamedTuple

from overlays import draw_non_board, draw_numbers, draw_pointer, hinted, shining, striped
from PIL import Image, ImageDraw, ImageFont

STYLES = ("borders", "lines", "uneven", "tiles", "unlined", "newspaper", "dashed", "night")
SCREENS = ("crop", "tight", "phone", "desktop")
EXTRAS = ("small pieces", "hint", "shine", "clash", "pointer", "numbers")
NON_BOARDS = ("sudoku", "menu", "icons", "dominoes", "calendar")
_PAPER_STYLES = ("newspaper", "dashed")
_SMOOTHING = 2
_CROWN = [(-0.8, 0.8), (-1, -0.5), (-0.45, 0), (0, -0.9), (0.45, 0), (1, -0.5), (0.8, 0.8)]
_STAR = [
    (math.sin(at * math.pi / 5) * reach, -math.cos(at * math.pi / 5) * reach)
    for at, reach in enumerate([1, 0.42] * 5)
]


class Screenshot(NamedTuple):
    data: bytes  # a PNG or JPEG file
    regions: list[list[int]]
    queens: list[tuple[int, int]]
    crosses: list[tuple[int, int]]
    corners: list[tuple[float, float]]
    about: str

    def is_read_as(self, state):
        queens = [move.cell for move in state.moves]
        read = _numbered(state.puzzle.regions), queens, list(state.crosses)
        return read == (self.regions, self.queens, self.crosses)


def _numbered(regions):
    numbers = {}
    return [[numbers.setdefault(name, len(numbers)) for name in row] for row in regions]


def screenshot(seed, *, regions=None, queens=None, crosses=None, extra=None, **fixed):
    """`fixed` may hold a style, a screen and a JPEG quality (0 for PNG). See also `EXTRAS`."""
    dice = random.Random(seed)
    choices = {"style": STYLES, "screen": SCREENS, "quality": (0, 0, 0, 92, 80, 60, 45)}
    style, screen, quality = ({k: dice.choice(v) for k, v in choices.items()} | fixed).values()
    if not regions:
        size = dice.choice([*range(5, 15), *range(7, 12), 15, 17, 18])
        regions = _regions(dice, size, in_parts=style not in _PAPER_STYLES and dice.random() < 0.2)
    regions, size = _numbered(regions), len(regions)
    if queens is None:
        queens, crosses = _marks(dice, size)
    is_dark = style == "night" or dice.random() < 0.3
    page = dice.choice([(27, 31, 35), (0, 0, 0)] if is_dark else [(255, 255, 255), (244, 240, 232)])
    side = round(max(size * dice.uniform(26, 34), dice.uniform(280, 1000)))
    side = dice.randrange(940, 1050) if screen == "phone" else side
    if extra == "numbers":  # as in a printed puzzle, or a program's plot of one
        queens, crosses = [], []
    board = _board(dice, style, regions, queens, crosses or [], side, page, extra)
    image, left, top = _screen(dice, screen, board, page)
    scale = dice.choice([1, 1, dice.uniform(min(1, 26 * size / side), 1)]) if not fixed else 1
    image = image.resize([round(length * scale) for length in image.size], Image.Resampling.LANCZOS)
    corners = [(left, top), (left + side, top), (left + side, top + side), (left, top + side)]
    corners = [(x * scale, y * scale) for x, y in corners]
    about = f"{size} {style} {screen} {image.size}, quality {quality}, cells {side * scale // size}"
    about += f", {extra}" * bool(extra)
    return Screenshot(encoded(image, quality), regions, queens, crosses or [], corners, about)


def rough_screenshot(seed):
    """As a player who is stuck may take it."""
    return screenshot(seed, extra=EXTRAS[seed % len(EXTRAS)])


def non_board(seed):
    """The file of a picture that has a grid, but no region board."""
    dice = random.Random(seed)
    page, ink = dice.choice([((255, 255, 255), "black"), ((27, 31, 35), "white")])
    image = Image.new("RGB", (dice.randrange(400, 900),) * 2, page)
    draw_non_board(dice, image, NON_BOARDS[seed % len(NON_BOARDS)], ink, _palette(dice, "tiles", 6))
    return encoded(_screen(dice, dice.choice(SCREENS[:3]), image, page)[0], dice.choice([0, 80]))


def encoded(image, quality):
    file = io.BytesIO()
    image.save(file, "JPEG" if quality else "PNG", quality=quality, compress_level=1)
    return file.getvalue()


def _regions(dice, size, in_parts):
    cells = [*product(range(size), repeat=2)]
    seeds = dice.sample(cells, size + 2 * in_parts)
    owner = {cell: number % size for number, cell in enumerate(seeds)}
    while len(owner) < len(cells):
        row, column = dice.choice([*owner])
        down, across = dice.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 <= row + down < size and 0 <= column + across < size:
            owner.setdefault((row + down, column + across), owner[row, column])
    return [[owner[row, column] for column in range(size)] for row in range(size)]


def _marks(dice, size):
    placed = dice.choice([0, dice.randrange(size), size])
    queens = sorted(dice.sample([*enumerate(dice.sample(range(size), size))], placed))
    share = dice.choice([0, dice.random(), 1])
    cells = product(range(size), repeat=2)
    return queens, [cell for cell in cells if cell not in queens and dice.random() < share]


def _palette(dice, style, size):
    if style in _PAPER_STYLES:
        return [dice.choice([(255, 255, 255), (236, 236, 236), (240, 234, 214)])] * size
    low, high = (0.2, 0.42) if style == "night" else dice.choice([(0.62, 0.88), (0.5, 0.8)])
    colours = []
    while len(colours) < size:
        shares = colorsys.hls_to_rgb(
            dice.random(), dice.uniform(low, high), dice.uniform(0.1, 0.95)
        )
        colour = tuple(round(255 * share) for share in shares)
        if all(math.dist(colour, other) > 26 for other in colours):
            colours.append(colour)
    return colours


def _board(dice, style, regions, queens, crosses, side, page, extra=None):
    size, full = len(regions), side * _SMOOTHING
    image = Image.new("RGB", (full, full), page)
    draw, colours = ImageDraw.Draw(image), _palette(dice, style, size)
    ink = (235, 235, 240) if style == "night" else dice.choice([(0, 0, 0), (40, 40, 50)])
    rough = full / size
    thin = round(max(_SMOOTHING, rough * dice.uniform(0.008, 0.028)))
    thick = round(max(thin * dice.uniform(2.5, 4), rough * dice.uniform(0.04, 0.1)))
    edge = 0 if style in ("tiles", "unlined") else thick / 2
    pitch = (full - 2 * edge) / size
    wobble = 0.04 * pitch * (style == "uneven")
    xs, ys = (
        [
            edge + at * pitch + dice.uniform(-wobble, wobble) * (0 < at < size)
            for at in range(size + 1)
        ]
        for _ in "xy"
    )
    gap = max(_SMOOTHING, pitch * dice.uniform(0.015, 0.05)) * (style == "tiles")
    radius = pitch * dice.uniform(0, 0.2) * (style == "tiles")
    for row, column in product(range(size), repeat=2):
        box = xs[column] + gap, ys[row] + gap, xs[column + 1] - gap, ys[row + 1] - gap
        draw.rounded_rectangle(box, radius, colours[regions[row][column]])
    cells = [*product(range(size), repeat=2)]
    boxes = {(r, c): (xs[c], ys[r], xs[c + 1], ys[r + 1]) for r, c in cells}
    if extra in ("hint", "clash"):
        row, column = dice.choice(queens or cells)
        line = dice.choice(
            [[(row, at) for at in range(size)], [(at, column) for at in range(size)]]
        )
        region = [(r, c) for r, c in cells if regions[r][c] == regions[row][column]]
        ruled_out = [cell for cell in line if cell not in region]
        if extra == "hint":
            chosen = dice.sample(ruled_out, dice.randint(0, len(ruled_out)))
            paint = (255, 255, 255, dice.randrange(90, 150))
        else:
            chosen, paint = dice.choice([line, region]), (220, 20, 40, dice.choice([110, 170, 255]))
        striped(dice, image, [boxes[cell] for cell in chosen], paint)
    if edge:
        _lines(dice, ImageDraw.Draw(image, "RGBA"), style, regions, (xs, ys), (thin, thick), ink)
    piece, cross = _piece(dice, draw, pitch, ink, extra), _cross(dice, draw, pitch, ink)
    for marked, mark in ((queens, piece), (crosses, cross)):
        for row, column in marked:
            mark((xs[column] + xs[column + 1]) / 2, (ys[row] + ys[row + 1]) / 2)
    if extra == "hint":
        image = hinted(
            dice, image, [boxes[cell] for cell in (*dice.choice([region, line]), *chosen)]
        )
    elif extra == "shine":
        image = shining(dice, image)
    elif extra == "pointer":
        draw_pointer(dice, draw, full, pitch)
    elif extra == "numbers":
        draw_numbers(dice, draw, regions, boxes, ink)
    return image.reduce(_SMOOTHING)


def _lines(dice, draw, style, regions, places, widths, ink):
    (thin, thick), size = widths, len(regions)
    has_borders = style not in ("lines", "uneven") and (style != "night" or dice.random() < 0.5)
    pale = (*ink, dice.choice([255, 255, 130, 70] if style != "dashed" else [255, 150]))
    strokes = []
    for is_upright, line in product((False, True), range(size + 1)):
        across, along = places if is_upright else places[::-1]
        grid = [*zip(*regions, strict=True)] if is_upright else regions
        width = dice.choice([thin, thick]) if style == "uneven" else thin
        for at in range(size):
            start, end = along[at], along[at + 1]
            if line in (0, size) or (has_borders and grid[line - 1][at] != grid[line][at]):
                parts = [(thick, start - thick / 2, end + thick / 2, ink)]
            elif style == "dashed":
                dash = (end - start) / 8
                parts = [
                    (thin, start + n * dash, start + (n + 1) * dash, pale) for n in (0, 2, 4, 6)
                ]
            else:
                parts = [(width, start, end, pale)]
            for wide, first, last, colour in parts:
                near = round(across[line] - wide / 2)
                box = (near, first, near + wide - 1, last)
                strokes.append((wide, box if is_upright else (first, near, last, box[2]), colour))
    for _, box, colour in sorted(strokes):
        draw.rectangle(box, colour)


def _piece(dice, draw, pitch, ink, extra):
    kind = dice.choice(("crown", "gold", "star", "hollow", "disc", "letter"))
    reach = pitch * dice.uniform(0.22, 0.34) * (1.2 if kind in ("star", "hollow") else 1)
    if extra == "small pieces":  # a small disc would be a dot, which stands for a cross
        kind, reach = "star" if kind == "disc" else kind, max(0.52 * reach, 4.5 * _SMOOTHING)
    width = max(_SMOOTHING, round(pitch * (0.02 if extra == "small pieces" else 0.035)))

    def mark(x, y):
        shape = _STAR if kind in ("star", "hollow") else _CROWN
        points = [(x + across * reach, y + down * reach) for across, down in shape]
        if kind == "disc":
            draw.circle((x, y), reach, ink)
        elif kind == "letter":
            draw.text((x, y), "Q", ink, font_size=2.6 * reach, anchor="mm")
        elif kind == "gold":
            draw.polygon(points, (250, 190, 40), (130, 70, 10), width)
        else:
            draw.polygon(points, None if kind == "hollow" else ink, ink, width)

    return mark


def _cross(dice, draw, pitch, ink):
    kind = dice.choice(("small", "small", "large", "dot"))
    reach = pitch * dice.uniform(
        *{"small": (0.07, 0.14), "large": (0.16, 0.3), "dot": (0.05, 0.12)}[kind]
    )
    width = round(max(1.2 * _SMOOTHING, reach * dice.uniform(0.15, 0.35)))

    def mark(x, y):
        if kind == "dot":
            draw.circle((x, y), reach, ink)
        else:
            for down in (reach, -reach):
                draw.line((x - reach, y - down, x + reach, y + down), ink, width)

    return mark


def _screen(dice, screen, board, page):
    side = board.width
    margins = [dice.randrange(4, 60) * (screen != "tight") for _ in range(4)]
    size, left, top = (side + sum(margins[:2]), side + sum(margins[2:])), margins[0], margins[2]
    if screen == "phone":
        size, left, top = (1080, 2400), (1080 - side) // 2, dice.randrange(300, 900)
    elif screen == "desktop":
        size = dice.choice([(1920, 1200), (2560, 1440)])
        left, top = dice.randrange(300, size[0] - side), dice.randrange(140, size[1] - side - 30)
    image = Image.new("RGB", size, page)
    if screen in ("phone", "desktop"):
        _clutter(dice, image, page)
        pad = dice.randrange(8, 70)
        card = left - pad, top - pad, left + side + pad, top + side + pad * dice.choice([1, 4])
        ImageDraw.Draw(image).rounded_rectangle(card, 16, page, dice.choice([page, "grey"]), 2)
    image.paste(board, (left, top))
    return image, left, top


def _clutter(dice, image, page):
    """Text, buttons and a small example board, as an app has around its own."""
    draw, (width, height) = ImageDraw.Draw(image), image.size
    ink = "white" if sum(page) < 300 else "black"
    font = ImageFont.load_default(dice.randrange(16, 44))
    words = "Place one in each row and column 0:42 Undo Hint Clear Level 17"
    for y in range(20, height, dice.randrange(60, 160)):
        x = dice.randrange(width // 3)
        draw.text((x, y), " ".join(dice.choices(words.split(), k=dice.randrange(9))), ink, font)
        if dice.random() < 0.3:
            box = x - 15, y - 12, x + dice.randrange(150, width), y + dice.choice([50, 300])
            draw.rounded_rectangle(box, 25, None, "grey", 2)
    example = _board(dice, "borders", _regions(dice, 4, False), [], [], 130, page)
    image.paste(example, (dice.randrange(100), height - 200))


if __name__ == "__main__":
    sys.stdout.buffer.write(screenshot(int(sys.argv[1])).data)
