"""Makes the puzzle for one slot. The same slot always gets the same puzzle."""

import zlib
from collections.abc import Iterator
from itertools import chain, islice

from ..generation.dice import Dice
from ..generation.series import Draft, Look
from .codes import SERIES
from .plan import Slot
from .trial import Trial

_LOOKS_OF_A_THEME = 8
_TRIES_OF_A_LOOK = 25
_GUIDES_COMPARED = 12


def make(slot: Slot, taken: frozenset[str] = frozenset()) -> Draft:
    drafts = (draft for draft in _drafts(slot) if draft.code not in taken)
    if not slot.is_guided:
        return next(drafts)
    return min(islice(drafts, _GUIDES_COMPARED), key=lambda draft: Trial(draft.code).guide_length())


def _drafts(slot: Slot) -> Iterator[Draft]:
    dice = Dice(zlib.crc32(f"{slot.pack}/{slot.key}".encode()))
    for theme in chain([slot.theme], iter(dice.seed, None)):
        for _ in range(_LOOKS_OF_A_THEME):
            look = Look(theme, dice.seed())
            for _ in range(_TRIES_OF_A_LOOK):
                draft = SERIES[slot.series].attempt(slot.size, slot.level, look, dice)
                if draft and Trial(draft.code).fits(slot):
                    yield draft
