"""Seeded photos of printed region boards: at a slant, among text, and under shadows."""

import io
import math
import random
from itertools import product

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from screenshots import _regions, encoded, screenshot

SHADOWS = ("none", "half", "phone")
_SIZE = (1200, 1600)
_WORDS = "Put two stars in each row column and region so that no two of them touch"


def photo(seed, *, shadow=None, **choices):
    """The choices are those of `screenshot`, and one more style: "thin", for thin borders."""
    dice = random.Random(f"photo {seed}")
    style = choices.pop("style", dice.choice(("newspaper", "dashed", "borders", "thin")))
    shadow = shadow or dice.choice(SHADOWS)
    plain = "newspaper" if style == "thin" else style
    if not choices.get("regions"):
        choices["regions"] = _regions(dice, dice.choice([*range(5, 15), 8, 9, 10, 10]), False)
    flat = screenshot(seed, **{"style": plain, "screen": "crop", "quality": 0} | choices)
    if style == "thin":
        flat, board = flat._replace(queens=[], crosses=[]), _thin_board(dice, flat.regions)
    else:
        board = Image.open(io.BytesIO(flat.data)).convert("RGB")
        board = board.crop([round(at) for at in (*flat.corners[0], *flat.corners[2])])
    page, printed = _page(dice, board)
    turn, reach = dice.uniform(-0.25, 0.25), dice.uniform(420, 600)
    angles = (turn + (quarter - 1.5) * math.pi / 2 for quarter in range(4))
    corners = [
        (
            600 + reach * (math.cos(angle) + dice.uniform(-0.08, 0.08)),
            800 + reach * (math.sin(angle) + dice.uniform(-0.08, 0.08)),
        )
        for angle in angles
    ]
    mapping, smooth = _perspective(corners, printed), Image.Resampling.BILINEAR
    image = page.transform(_SIZE, Image.Transform.PERSPECTIVE, mapping, smooth, fillcolor="sienna")
    image = ImageChops.multiply(image, _light(dice, shadow))
    image = image.filter(ImageFilter.GaussianBlur(dice.uniform(0.5, 1.5)))
    grain = Image.frombytes("L", _SIZE, dice.randbytes(math.prod(_SIZE))).point(lambda v: v // 16)
    image = ImageChops.subtract(image, grain.convert("RGB"))
    about = f"{len(flat.regions)} {style}, shadow {shadow}"
    return flat._replace(data=encoded(image, 80), corners=corners, about=about)


def page_of(boards, columns, turn=0):
    """A file that shows screenshots in rows, each with the side that is paired with it."""
    page = Image.new("RGB", (440 * columns + 60, 440 * -(-len(boards) // columns) + 60), "white")
    for at, (drawn, side) in enumerate(boards):
        board = Image.open(io.BytesIO(drawn.data)).resize((side, side), Image.Resampling.LANCZOS)
        page.paste(board, (50 + 440 * (at % columns), 50 + 440 * (at // columns)))
    return encoded(page.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white"), 0)


def _thin_board(dice, regions):
    """Its borders are only about twice as wide as its other lines."""
    size, thin = len(regions), dice.choice([3, 4])
    thick, pitch = round(thin * dice.uniform(1.7, 2.3)), 1600 // size
    image = Image.new("RGB", (pitch * size + thick,) * 2, "white")
    draw, pale = ImageDraw.Draw(image), dice.choice([(20, 20, 20), (70, 70, 70)])
    for is_upright, line, at in product((False, True), range(size + 1), range(size)):
        grid = [*zip(*regions, strict=True)] if is_upright else regions
        is_border = line in (0, size) or grid[line - 1][at] != grid[line][at]
        width = thick if is_border else thin
        near, start = line * pitch + (thick - width) // 2, at * pitch + (thick - width) // 2
        box = start, near, start + pitch + width - 1, near + width - 1
        box = (box[1], box[0], box[3], box[2]) if is_upright else box
        draw.rectangle(box, (20, 20, 20) if is_border else pale)
    return image.reduce(2)


def _page(dice, board):
    """With text above and below the board, whose corners come second."""
    side = board.width
    left, top = round(side * dice.uniform(0.04, 0.3)), side // 2
    page = Image.new("RGB", (side + 2 * left, side + 2 * top), "white")
    page.paste(board, (left, top))
    draw, height = ImageDraw.Draw(page), side // 28
    font, gap = ImageFont.load_default(height), round(side * dice.uniform(0.015, 0.06))
    for line in range(6):
        away = gap + line * height * 1.3
        for y, anchor in ((top - away, "ld"), (top + side + away, "la")):
            draw.text((left, y), " ".join(dice.sample(_WORDS.split(), 13)), "black", font, anchor)
    return page, [(left, top), (left + side, top), (left + side, top + side), (left, top + side)]


def _light(dice, shadow):
    size = _SIZE[0] // 4, _SIZE[1] // 4
    slope = Image.linear_gradient("L").rotate(90 * dice.randrange(4)).resize(size)
    fall = dice.uniform(0.1, 0.35)
    light = Image.merge("RGB", [slope.point(lambda v, t=t: t - v * fall) for t in (245, 238, 222)])
    shade = Image.new("L", size, 255)
    x, y, depth = dice.randrange(90, 210), dice.randrange(140, 260), dice.randrange(110, 180)
    if shadow == "half":
        ImageDraw.Draw(shade).pieslice(
            (x - 600, y - 600, x + 600, y + 600), start := dice.randrange(360), start + 180, depth
        )
    elif shadow == "phone":
        ImageDraw.Draw(shade).rounded_rectangle((x - 50, y, x + 50, 500), 12, depth)
    shade = shade.filter(ImageFilter.GaussianBlur(dice.uniform(1, 7)))
    light = ImageChops.multiply(light, shade.convert("RGB"))
    return light.resize(_SIZE, Image.Resampling.BILINEAR)


def _perspective(points, images):
    """Pillow's eight coefficients, by Gauss's elimination."""
    rows = []
    for (x, y), (u, v) in zip(points, images, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]
    for at in range(8):
        rows[at:] = sorted(rows[at:], key=lambda row: -abs(row[at]))
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[8] for row in rows]
