"""Makes the puzzle for one slot. The same slot always gets the same puzzle."""

import zlib
from collections.abc import Iterator
from itertools import chain, islice

from ..catalog import LEVELS
from ..core.puzzle import PuzzleFile
from ..engine.jobs import Deadline
from ..generation.dice import Dice
from ..generation.series import Draft, Look
from ..generators import generate
from .codes import SERIES, json_code
from .inspection import Inspection
from .plan import Order, Slot

_LOOKS_OF_A_THEME = 8
_TRIES_OF_A_LOOK = 25


def make(slot: Slot | Order, taken: frozenset[str] = frozenset()) -> Draft:
    if isinstance(slot, Order):
        return _ordered(slot)
    drafts = (draft for draft in _drafts(slot) if draft.code not in taken)
    if not (slot.chapter and slot.is_tutorial):
        return next(drafts)
    return min(
        islice(drafts, slot.chapter.compared),
        key=lambda draft: Inspection(draft.code).tutorial_length(),
    )


def _ordered(order: Order) -> Draft:
    *_, made = generate(order.generator, order.size, [*LEVELS][order.level], order.seed, Deadline())
    assert isinstance(made, PuzzleFile)
    return Draft(json_code(made.state, is_in_catalog=not order.size))


def _drafts(slot: Slot) -> Iterator[Draft]:
    dice = Dice(zlib.crc32(f"{slot.pack}/{slot.key}".encode()))
    attempt = (slot.chapter and slot.chapter.attempt) or SERIES[slot.series].attempt
    for theme in chain([slot.theme], iter(dice.seed, None)):
        for _ in range(_LOOKS_OF_A_THEME):
            look = Look(theme, dice.seed())
            for _ in range(_TRIES_OF_A_LOOK):
                draft = attempt(slot.size, slot.level, look, dice)
                if draft and Inspection(draft.code).fits(slot):
                    yield draft
