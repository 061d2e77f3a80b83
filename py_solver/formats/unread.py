"""Names the files that people bring and that we don't read."""

import re
import zlib
from codecs import BOM_UTF8
from contextlib import suppress

from ..core.puzzle import PuzzleError
from .puzzle_file import decoded

_GZIP = b"\x1f\x8b"
_PACKED = (_GZIP, b"PK\x03\x04", b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd", b"Rar!\x1a")
_GZIP_AS_TEXT = "\x1f\ufffd".encode()  # the page decodes a file before we see it
_BURR_TOOLS = re.compile(rb"\s*(<\?xml[^>]*>\s*)?<puzzle\b")
_BACKUP = re.compile(rb'\s*\{\s*"format"\s*:\s*"promising-backup"')
_START_BYTES = 200


def text_of(data: bytes) -> str:
    start = _start_of(data)
    if _BURR_TOOLS.match(start):
        raise PuzzleError("a BurrTools file can't be read: draw its shapes in a puzzle file")
    if data.startswith(_GZIP_AS_TEXT):
        raise PuzzleError("the file is compressed, as a BurrTools file is, and can't be read")
    if data.startswith(_PACKED):
        raise PuzzleError("the file is compressed: unpack it, or save the puzzle as plain text")
    if _BACKUP.match(start):
        raise PuzzleError("this is a backup, not a puzzle: import it on the page, under Backup")
    if b"\0" in start:
        raise PuzzleError(
            "the file is not UTF-8 text, nor a picture that can be read: "
            "save text as UTF-8, and a picture as PNG or JPEG"
        )
    return decoded(data)


def _start_of(data: bytes) -> bytes:
    if data.startswith(_GZIP):
        with suppress(zlib.error):
            return zlib.decompressobj(wbits=31).decompress(data, _START_BYTES)
    return data[:_START_BYTES].removeprefix(BOM_UTF8)
