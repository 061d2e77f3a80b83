"""Seeded photos of printed region boards."""

import io
import math
import random

from PIL import Image, ImageChops, ImageFilter

from screenshots import _file, screenshot


def photo(seed, **choices):
    """A printed page, seen at a slant and in uneven light."""
    dice = random.Random(seed)
    style = dice.choice(("newspaper", "dashed", "borders"))
    flat = screenshot(seed, **{"style": style, "screen": "crop", "quality": 0} | choices)
    page = Image.open(io.BytesIO(flat.data)).convert("RGB")
    turn = dice.uniform(-0.25, 0.25)
    angles = (turn + (quarter - 1.5) * math.pi / 2 for quarter in range(4))
    corners = [
        (
            600 + 600 * math.cos(angle) + dice.uniform(-40, 40),
            800 + 600 * math.sin(angle) + dice.uniform(-40, 40),
        )
        for angle in angles
    ]
    mapping = _perspective(corners, flat.corners)
    image = page.transform(
        (1200, 1600),
        Image.Transform.PERSPECTIVE,
        mapping,
        Image.Resampling.BICUBIC,
        fillcolor="tan",
    )
    light = Image.linear_gradient("L").rotate(90 * dice.randrange(4)).resize(image.size)
    shade = dice.uniform(0.1, 0.35)
    light = Image.merge("RGB", [light.point(lambda v, t=t: t - v * shade) for t in (245, 238, 222)])
    grain = Image.frombytes("L", image.size, dice.randbytes(1200 * 1600)).point(lambda v: v // 16)
    image = ImageChops.multiply(image, light).filter(
        ImageFilter.GaussianBlur(dice.uniform(0.5, 1.5))
    )
    image = ImageChops.subtract(image, grain.convert("RGB"))
    return flat._replace(data=_file(image, 80), corners=corners)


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
