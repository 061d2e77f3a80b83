"""Arguments that count over the whole tray: the halves of one number, or all the pips."""

from itertools import product
from math import prod

from ....coach.candidates import members
from ....coach.inference import Inference
from .fillings import MOST_SUMS, Block, blocks_of, fillings
from .knowledge import Knowledge, Region, step, technique
from .regions import all_equal, region_fillings, sum_regions

_MOST_SUMS_OF_A_CLAIM = 3  # with more, it is not plain that a region needs the number
_MOST_SHARERS = 5  # the regions, pairs and single cells that hold the rest of the pips
_MOST_CHOICES = 400  # for one such region


def _in_tray(known: Knowledge) -> list[int]:
    """The numbers, from the scarcest."""
    numbers = (number for number, count in enumerate(known.halves) if count)
    return sorted(numbers, key=known.halves.__getitem__)


@technique(_in_tray)
def spoken_for(known: Knowledge, number: int) -> Inference | None:
    total, regions = known.halves[number], []
    claims: dict[tuple[int, ...], int] = {
        (cell,): 1 for cell in known.empty if known.numbers[cell] == 1 << number
    }
    for region in sum_regions(known):
        if sum(claims.values()) >= total:
            break
        found = region_fillings(known, region)
        if found and 0 < len(found.holdings) <= _MOST_SUMS_OF_A_CLAIM:
            needs = min(numbers.count(number) for numbers in found.holdings)
            own = [claim for claim in claims if claim[0] in found.cells]
            if needs > len(own):
                claims = {claim: count for claim, count in claims.items() if claim not in own}
                claims[tuple(sorted(found.cells))] = needs
                regions.append(region.item)
    needs, cells = sum(claims.values()), [cell for claim in claims for cell in claim]
    if not claims or needs < total:
        return None
    others = (cell for cell in known.empty if cell not in cells)
    notes = known.narrowing(dict.fromkeys(others, ~(1 << number))) if needs == total else {}
    if not notes and needs == total:
        return None
    return step(
        "spoken_for" if notes else "few_halves",
        cells,
        notes=notes,
        needs=needs,
        total=total,
        numbers=(number,),
        within=tuple(regions),
        areas=[(known.index.cells(claim), count) for claim, count in claims.items()],
    )


@technique(_in_tray)
def only_homes(known: Knowledge, number: int) -> Inference | None:
    layout, total = known.index, known.halves[number]
    homes = [cell for cell in known.empty if known.numbers[cell] >> number & 1]
    if len(homes) < total:
        pieces = zip(layout.pieces, layout.dominoes, strict=True)
        own = (piece for piece, domino in pieces if known.room[piece] and number in domino)
        return step("few_homes", own, total=total, numbers=(number,), marked=layout.cells(homes))
    if len(homes) > total or not (notes := known.narrowing(dict.fromkeys(homes, 1 << number))):
        return None
    return step("only_homes", homes, total=total, numbers=(number,), notes=notes)


def _keeping_the_rule(known: Knowledge, region: Region, cells: list[int]) -> Block | None:
    """For the region's cells that are not known. None if they have too many choices."""
    if region.rule.test == "equal":
        return all_equal(known, cells)
    if prod(known.numbers[cell].bit_count() for cell in cells) > _MOST_CHOICES:
        return None
    others = known.known(region.cells).values()
    every = product(*(members(known.numbers[cell]) for cell in cells))
    return Block(tuple(cells), tuple(c for c in every if region.rule.may_allow([*others, *c], 0)))


@technique(lambda known: [None])
def pip_total(known: Knowledge, _: None) -> Inference | None:
    layout = known.index
    exact = [r for r in layout.regions if r.rule.test == "sum" and known.empty_in(r)]
    counted = {cell for region in exact for cell in region.cells}
    fixed = known.known(cell for cell in known.empty if cell not in counted)
    rest = [cell for cell in known.empty if cell not in counted and cell not in fixed]
    total = sum(number * count for number, count in enumerate(known.halves))
    others = sum(known.still_needs(region)[0] for region in exact) + sum(fixed.values())
    blocks, loose = [], rest
    for region in layout.regions:
        cells = [cell for cell in region.cells if cell in rest]
        if len(cells) > 1 and (block := _keeping_the_rule(known, region, cells)):
            blocks.append(block)
            loose = [cell for cell in loose if cell not in cells]
    halves = [count - [*fixed.values()].count(n) for n, count in enumerate(known.halves)]
    blocks += blocks_of(known, loose)
    if len(blocks) > _MOST_SHARERS:
        return None
    found = fillings(blocks, halves, total - others, total - others)
    if not found or len(found.holdings) > MOST_SUMS:
        return None
    notes = known.narrowing(found.by_cell) if found.holdings else {}
    if found.holdings and not notes:
        return None
    return step(
        "pip_total" if notes else "wrong_total",
        rest,
        notes=notes,
        sums=found.sums,
        total=total,
        others=others,
        within=tuple(region.item for region in exact),
        marked=layout.cells(fixed),
    )
