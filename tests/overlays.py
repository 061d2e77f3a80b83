"""What `screenshots.py` draws over a board, or in the place of one."""

import math
from itertools import product

from PIL import Image, ImageDraw

_ARROW = [(0, 0), (0, 0.85), (0.2, 0.67), (0.35, 1), (0.48, 0.94), (0.34, 0.62), (0.6, 0.62)]


def striped(dice, image, boxes, paint):
    count, share, leans_left = dice.uniform(3.5, 6), dice.uniform(0.3, 0.5), dice.random() < 0.3
    for box in boxes:
        left, top, right, bottom = map(round, box)
        layer = Image.new("RGBA", (right - left, bottom - top))
        side, period = layer.height, layer.height / count
        for step in range(14):
            x, wide = step * period, share * period
            corners = [(x, 0), (x + wide, 0), (x + wide - side, side), (x - side, side)]
            ImageDraw.Draw(layer).polygon(corners, paint)
        if leans_left:
            layer = layer.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        image.paste(layer, (left, top), layer)


def hinted(dice, image, lit):
    light = dice.uniform(0.35, 0.6)
    dimmed = image.point(lambda value: round(value * light))
    for box in lit:
        left, top, right, bottom = map(round, box)
        dimmed.paste(image.crop((left, top, right, bottom)), (left, top))
    return dimmed


def shining(dice, image):
    """A soft white band, level or slanted."""
    angle, middle = dice.choice([0, 0, dice.uniform(0, math.pi)]), dice.uniform(-15, 15)
    width, strength = dice.uniform(8, 16), 255 * dice.uniform(0.3, 0.55)
    places = product(range(-32, 32), repeat=2)
    away = (y * math.cos(angle) + x * math.sin(angle) - middle for y, x in places)
    band = bytes(round(strength * math.exp(-((each / width) ** 2))) for each in away)
    mask = Image.frombytes("L", (64, 64), band).resize(image.size, Image.Resampling.BILINEAR)
    return Image.composite(Image.new("RGB", image.size, "white"), image, mask)


def draw_pointer(dice, draw, side, pitch):
    x, y, length = dice.uniform(0, side), dice.uniform(0, side), pitch * dice.uniform(0.3, 0.6)
    points = [(x + across * length, y + down * length) for across, down in _ARROW]
    draw.polygon(points, *dice.sample(["white", "black"], 2), 2)


def draw_numbers(dice, draw, regions, boxes, ink):
    """Each region's number: in all its cells, in one, or in the corner of one."""
    way, first, height = (
        dice.choice(("all", "one", "corner")),
        dice.randrange(2),
        dice.uniform(0.35, 0.6),
    )
    cells = dice.sample([*boxes], len(boxes))
    if way != "all":
        cells = {regions[row][column]: (row, column) for row, column in cells}.values()
    for row, column in cells:
        left, top, right, bottom = boxes[row, column]
        at, tall = (0.27, 0.3) if way == "corner" else (0.5, height)
        place = left + at * (right - left), top + at * (bottom - top)
        number = str(regions[row][column] + first)
        draw.text(place, number, ink, font_size=round(tall * (bottom - top)), anchor="mm")


def draw_non_board(dice, image, kind, ink, colours):
    size = {"sudoku": 9, "calendar": 7}.get(kind) or dice.randrange(4, 8)
    draw, pitch = ImageDraw.Draw(image), (image.width - 4) / size
    given = dice.uniform(0.25, 1)
    for row, column in product(range(size), repeat=2):
        x, y = 2 + column * pitch, 2 + row * pitch
        box, middle = (x, y, x + pitch, y + pitch), (x + pitch / 2, y + pitch / 2)
        tile = (x + 0.08 * pitch, y + 0.08 * pitch, x + 0.92 * pitch, y + 0.92 * pitch)
        text = ""
        if kind in ("sudoku", "calendar"):
            draw.rectangle(box, None, "grey")
            number = dice.randint(1, 9) if kind == "sudoku" else (7 * row + column) % 31 + 1
            text = str(number) * (kind == "calendar" or dice.random() < given)
        elif kind == "menu":
            draw.rounded_rectangle(tile, pitch / 8, colours[size * row + column < given * size**2])
            text = str(size * row + column + 1)
        elif kind == "icons":
            draw.rounded_rectangle(tile, pitch / 5, tuple(dice.randbytes(3)))
            shape = (middle, pitch * dice.uniform(0.15, 0.3))
            draw.regular_polygon(shape, dice.randint(3, 8), dice.randrange(90), "white")
        elif dice.random() < 0.6:
            draw.rounded_rectangle(
                tile, pitch / 8, colours[(row // 2 + column // 2 * 2) % 6], "grey"
            )
        draw.text(middle, text, ink, font_size=round(pitch / 2), anchor="mm")
    if kind == "sudoku":
        for y, x in product((2 + 3 * at * pitch for at in range(3)), repeat=2):
            draw.rectangle((x - 2, y - 2, x + 3 * pitch + 2, y + 3 * pitch + 2), None, ink, 4)
