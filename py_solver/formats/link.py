"""The end of a link that opens a puzzle on the page. `docs/storage.md` describes it."""

import json
import zlib
from base64 import urlsafe_b64encode

from ..core.puzzle import State
from ..families import family_of

_VERSION = 5


def link_fragment(state: State) -> str:
    """It holds the puzzle and its givens, and no title, so that its QR code is small."""
    puzzle = state.puzzle
    packed, given = family_of(puzzle).pack_link(puzzle, state.given)
    text = json.dumps(["", "", [puzzle.kind, *packed], given, [], []], separators=(",", ":"))
    data = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"#/link/{_VERSION}/{data}/"
