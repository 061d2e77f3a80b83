"""Makes the puzzle for one slot. The same slot always gets the same puzzle."""

import zlib
from collections.abc import Iterator
from itertools import islice

from ..generation.dice import Dice
from ..generation.series import Draft
from .codes import SERIES
from .plan import Slot
from .trial import Trial

_TRIES_OF_A_THEME = 150
_GUIDES_COMPARED = 12


def make(slot: Slot, taken: frozenset[str] = frozenset()) -> Draft:
    drafts = (draft for draft in _drafts(slot) if draft.code not in taken)
    if not slot.is_guided:
        return next(drafts)
    return min(islice(drafts, _GUIDES_COMPARED), key=lambda draft: Trial(draft.code).lead_in())


def _drafts(slot: Slot) -> Iterator[Draft]:
    dice, attempt = (
        Dice(zlib.crc32(f"{slot.pack}/{slot.key}".encode())),
        SERIES[slot.series].attempt,
    )
    while True:
        # Staying with a theme keeps the designs that seldom work from being crowded out.
        theme = dice.seed()
        for _ in range(_TRIES_OF_A_THEME):
            draft = attempt(slot.size, slot.level, theme, dice)
            if draft and Trial(draft.code).fits(slot):
                yield draft
                break
