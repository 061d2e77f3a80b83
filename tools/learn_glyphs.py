"""Makes the glyph shapes by which a picture of number dominoes is read. NOTICES.md has the fonts.

In an empty folder, run `npm install @fontsource/NAME` for each name in FONTS. Then, here:

    python tools/learn_glyphs.py THAT_FOLDER
"""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from py_solver.families.pips.scan import glyphs

FONTS = {
    "arvo": (700,),
    "hepta-slab": (700,),
    "inter": (600,),
    "libre-franklin": (700,),
    "roboto-slab": (600, 800),
    "rokkitt": (600, 800),
    "zilla-slab": (700,),
}
SIDE = 120
BLURS = (1, 3.5)
HEAD = '''"""Made by `tools/learn_glyphs.py`. A line has a glyph, its width and its ink."""

# ruff: noqa: E501
SHAPES = """\\
'''


def printed(folder: Path) -> Iterator[tuple[str, Image.Image]]:
    for name, weights in FONTS.items():
        for weight, glyph in product(weights, "0123456789<>"):
            file = f"node_modules/@fontsource/{name}/files/{name}-latin-{weight}-normal.woff"
            font = ImageFont.truetype(folder / file, 80)
            image = Image.new("L", (SIDE, SIDE))
            features = ["lnum"] if font.layout_engine == ImageFont.Layout.RAQM else None
            ImageDraw.Draw(image).text((60, 60), glyph, 255, font, "mm", features=features)
            yield glyph, image


def drawn() -> Iterator[tuple[str, Image.Image]]:
    """The signs for equal and different are plain bars, and not letters."""
    for bar, gap in ((10, 14), (14, 12), (16, 10)):
        image = Image.new("L", (SIDE, SIDE))
        for top in (60 - gap // 2 - bar, 60 + gap // 2):
            ImageDraw.Draw(image).rectangle((32, top, 88, top + bar), 255)
        yield "=", image
        for lean, rise, rim in product((14, 22), (28, 34), (0, 8)):
            struck, ends = image.copy(), (60 + lean, 60 - rise, 60 - lean, 60 + rise)
            ImageDraw.Draw(struck).line(ends, 0, 9 + rim)
            ImageDraw.Draw(struck).line(ends, 255, 9)
            if bar == 14 or not rim:
                yield "≠", struck


def line_of(glyph: str, image: Image.Image, blur: float) -> str:
    pixels = image.filter(ImageFilter.GaussianBlur(blur)).tobytes()
    most = max(pixels)
    ink = [[each / most for each in pixels[at : at + SIDE]] for at in range(0, SIDE**2, SIDE)]
    shape, width = glyphs.shape_of(ink)
    return f"{glyph} {width:.2f} {''.join(str(round(9 * each)) for each in shape)}\n"


if __name__ == "__main__":
    images = [*printed(Path(sys.argv[1])), *drawn()]
    lines = sorted(line_of(*each, blur) for each in images for blur in BLURS)
    target = Path(glyphs.__file__).with_name("glyph_shapes.py")
    target.write_text(HEAD + "".join(lines) + '"""\n', encoding="utf-8")
