"""Reads a board from the bytes of a picture. On the page, the browser decodes it instead."""

import io
import math
import warnings

from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Cure
from ..engine.jobs import Deadline
from ..families import family_of, picture_readers, sightings
from ..notation.boards import chosen_board
from ..scanning.limits import MOST_PIXELS, WORKING_PIXELS
from ..scanning.photo import is_photo
from ..scanning.picture import Picture
from ..scanning.sighting import Sighting, Viewing

# Pillow knows many more. Some of those are text, and it opens one by running another program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_TOO_MANY_PIXELS = f"the picture is past the limit of {MOST_PIXELS // 10**6} million pixels"
_CURES: dict[Cure, str] = {
    "corners": "crop it to the whole board, or mark the board's corners on the page",
    "new_photo": "take a new photo, sharp, from straight above and in even light",
    "new_screenshot": "take a new screenshot, with the board large and nothing over it",
}
_DOUBTS_TO_NAME = 8


def read_picture(
    picture: Picture, board: int | None = None, deadline: Deadline | None = None
) -> PuzzleFile:
    if not (boards := (deadline or Deadline()).finish(sightings(Viewing(picture)))):
        *others, last = (name for reader in picture_readers() for name in reader.puzzles)
        advice = _CURES["new_photo" if is_photo(picture) else "new_screenshot"]
        raise PuzzleError(
            f"no board was found in the picture. Only {', '.join(others)} and {last} boards "
            f"are read. If it shows one, {advice}"
        )
    sighting = chosen_board(boards, board)
    for message in filter(None, (_doubts(sighting), sighting.warning)):
        warnings.warn(message, stacklevel=5)  # at the call of `load`
    return PuzzleFile(sighting.state)


def _doubts(sighting: Sighting) -> str:
    puzzle = sighting.state.puzzle
    noun = family_of(puzzle).noun(puzzle)
    places = [str(list(cell)) for cell in sighting.doubtful]
    places += [f"{noun} {index + 1} of the list" for index in sighting.doubtful_pieces]
    if not places:
        return ""
    more = f" and {len(places) - _DOUBTS_TO_NAME} more" * (len(places) > _DOUBTS_TO_NAME)
    advice = _CURES[sighting.cure] if sighting.cure else "compare the board with it"
    return f"the picture is unclear at {', '.join(places[:_DOUBTS_TO_NAME])}{more}: {advice}"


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
