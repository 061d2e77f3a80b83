"""Reads a board from the bytes of a picture. On the page, the browser decodes it instead."""

import io
import math
import warnings

from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Cure
from ..engine.jobs import Deadline
from ..families import INTERPRETER
from ..notation.boards import chosen_board
from ..scanning.limits import MOST_PIXELS, WORKING_PIXELS
from ..scanning.photo import is_photo
from ..scanning.picture import Picture
from ..scanning.sighting import sightings

# Pillow knows many more. Some of those are text, and it opens one by running another program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_TOO_MANY_PIXELS = f"the picture is past the limit of {MOST_PIXELS // 10**6} million pixels"
_NO_BOARD = "no board was found in the picture. Only Queens and Star Battle boards are read"
_CURES: dict[Cure, str] = {
    "corners": "crop it to the whole board, or mark the board's corners on the page",
    "new_photo": "take a new photo, sharp, from straight above and in even light",
    "new_screenshot": "take a new screenshot, with the board large and nothing over it",
}
_OUT_OF_TIME = (
    "the stars were guessed, and the search for the right number ran out of time. "
    "To choose, use --stars (in Python, stars=)"
)
_CELLS_TO_NAME = 8


def read_picture(
    picture: Picture, board: int | None = None, deadline: Deadline | None = None
) -> PuzzleFile:
    if not (boards := (deadline or Deadline()).finish(sightings(picture, INTERPRETER))):
        advice = _CURES["new_photo" if is_photo(picture) else "new_screenshot"]
        raise PuzzleError(f"{_NO_BOARD}. If it shows one, {advice}")
    sighting = chosen_board(boards, board)
    if doubtful := sighting.doubtful:
        cells = ", ".join(str(list(cell)) for cell in doubtful[:_CELLS_TO_NAME])
        more = f" and {len(doubtful) - _CELLS_TO_NAME} more" * (len(doubtful) > _CELLS_TO_NAME)
        advice = _CURES[cure] if (cure := sighting.cure(picture)) else "compare the board with it"
        message = f"the picture is unclear at {cells}{more}: {advice}"
        warnings.warn(message, stacklevel=5)  # at the call of `load`
    if sighting.is_out_of_time:
        warnings.warn(_OUT_OF_TIME, stacklevel=5)
    return PuzzleFile(sighting.state)


def decoded_picture(data: bytes) -> Picture | None:
    """None if Pillow does not take the bytes for a picture."""
    try:
        from PIL import Image, ImageOps, UnidentifiedImageError  # slow, and absent on the page
    except ImportError:
        raise PuzzleError("the file is not text, and to read a picture, install Pillow") from None
    try:
        file = Image.open(io.BytesIO(data), formats=_FORMATS)
        if file.width * file.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        file.draft("RGB", (math.isqrt(WORKING_PIXELS),) * 2)  # a JPEG can be decoded smaller
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I;16"):  # `convert` would clip these greys, and not scale them
            image = image.convert("I").point(lambda grey: grey / 257)
        image = image.convert("RGBA")
    except UnidentifiedImageError:
        return None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise PuzzleError(_TOO_MANY_PIXELS) from None
    except MemoryError:
        raise
    except Exception:  # each of Pillow's decoders fails in its own way
        raise PuzzleError("the picture is damaged: save it again, as PNG or JPEG") from None
    if (scale := math.sqrt(WORKING_PIXELS / (image.width * image.height))) < 1:
        size = max(int(image.width * scale), 1), max(int(image.height * scale), 1)
        image = image.resize(size, Image.Resampling.BILINEAR)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Picture.of_rgba(*image.size, on_white.tobytes())
