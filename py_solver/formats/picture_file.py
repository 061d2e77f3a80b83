"""Reads a board from the bytes of a picture. On the page, the browser decodes it instead."""

import io
import math
import re
import warnings

from ..core.puzzle import PuzzleError, PuzzleFile
from ..engine.jobs import finish
from ..families import load_interpreter
from ..scanning.limits import MOST_PICTURE_BYTES, MOST_PIXELS, WORKING_PIXELS
from ..scanning.picture import Picture
from ..scanning.sighting import sight

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftyp(avif|hei[cx]|mif1)",  # HEIC too, so that it gets a picture's error
}
_TOO_MANY_PIXELS = f"the picture is past the limit of {MOST_PIXELS // 10**6} million pixels"
_CELLS_TO_NAME = 8


def is_picture(data: bytes) -> bool:
    return any(re.match(signature, data, re.DOTALL) for signature in _SIGNATURES.values())


def read_picture(data: bytes) -> PuzzleFile:
    sighting = finish(sight(decoded_picture(data), load_interpreter()))
    if not sighting:
        raise PuzzleError(
            "no board of regions was found in the picture. It must be whole and upright; "
            "for a photo, use the page, where you can mark its corners"
        )
    if doubtful := sighting.doubtful:
        cells = ", ".join(str(list(cell)) for cell in doubtful[:_CELLS_TO_NAME])
        more = f" and {len(doubtful) - _CELLS_TO_NAME} more" * (len(doubtful) > _CELLS_TO_NAME)
        message = f"the picture is unclear at {cells}{more}: compare the board with it"
        warnings.warn(message, stacklevel=5)  # at the call of `load`
    return PuzzleFile(sighting.state)


def decoded_picture(data: bytes) -> Picture:
    from PIL import Image, ImageOps  # slow to import, and absent on the page

    if len(data) > MOST_PICTURE_BYTES:
        raise PuzzleError(f"the picture is past the limit of {MOST_PICTURE_BYTES >> 20} MB")
    try:
        with warnings.catch_warnings(action="ignore"):  # our own limit is lower than Pillow's
            file = Image.open(io.BytesIO(data), formats=[*_SIGNATURES])
            if file.width * file.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            file.draft("RGB", (math.isqrt(WORKING_PIXELS),) * 2)  # a JPEG can be decoded smaller
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except Image.DecompressionBombError:
        raise PuzzleError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise PuzzleError(
            "the picture is damaged, or of a rare kind: save it as PNG or JPEG"
        ) from None
    if (scale := math.sqrt(WORKING_PIXELS / (image.width * image.height))) < 1:
        size = max(int(image.width * scale), 1), max(int(image.height * scale), 1)
        image = image.resize(size, Image.Resampling.BILINEAR)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Picture.of_rgba(*image.size, on_white.tobytes())
