"""Arguments from one region's rule and the halves in the tray."""

from functools import partial

from ....coach.candidates import members
from ....coach.inference import Inference
from .fillings import MOST_SUMS, Block, Fillings, blocks_of, fillings, sparing
from .knowledge import Knowledge, Region, between, highest, is_one, step, technique

_MOST_EQUAL_NUMBERS = 3  # a longer list is no help


def is_open(known: Knowledge, region: Region) -> bool:
    return not all(is_one(known.numbers[cell]) for cell in region.cells)


def sum_regions(known: Knowledge) -> list[Region]:
    regions = known.index.regions
    found = (
        region for region in regions if region.rule.is_about_the_sum and is_open(known, region)
    )
    return sorted(found, key=lambda region: len(known.empty_in(region)))


def region_fillings(known: Knowledge, region: Region) -> Fillings | None:
    if (key := ("fillings", region.item)) not in known.memo:
        blocks = blocks_of(known, known.empty_in(region))
        known.memo[key] = fillings(blocks, known.halves, *known.still_needs(region))
    found: Fillings | None = known.memo[key]
    return found


def _sums(most: int, known: Knowledge, region: Region) -> Inference | None:
    if not (is_open(known, region) and (found := region_fillings(known, region))):
        return None
    found, spoken = sparing(known, found)
    marked = known.index.cells(spoken)
    if not found.holdings:
        return step("out_of_reach", [region.item], marked=marked)
    if len(found.holdings) > most or not (notes := known.narrowing(found.by_cell)):
        return None
    rule = "one_sum" if len(found.holdings) == 1 else "few_sums"
    return step(rule, [region.item], notes=notes, sums=found.sums, marked=marked)


one_sum = technique(sum_regions)(partial(_sums, 1))
few_sums = technique(sum_regions)(partial(_sums, MOST_SUMS))


def all_equal(known: Knowledge, cells: list[int]) -> Block:
    numbers = set(range(known.index.span))
    for block in blocks_of(known, cells):
        numbers &= {choice[0] for choice in block.choices}
    return Block(tuple(cells), tuple((number,) * len(cells) for number in sorted(numbers)))


@technique(lambda known: (region for region in known.index.regions if region.rule.test == "equal"))
def equal_count(known: Knowledge, region: Region) -> Inference | None:
    if not is_open(known, region):
        return None
    cells = known.empty_in(region)
    choices = all_equal(known, cells).choices
    enough = {choice: 0 for choice in choices if known.halves[choice[0]] >= len(cells)}
    found, spoken = sparing(known, Fillings(tuple(cells), enough))
    numbers, marked = tuple(choice[0] for choice in found.sums), known.index.cells(spoken)
    if not numbers:
        return step("out_of_reach", [region.item], marked=marked)
    notes = known.narrowing(dict.fromkeys(cells, sum(1 << number for number in numbers)))
    if len(numbers) > _MOST_EQUAL_NUMBERS or not notes:
        return None
    return step(
        "equal_count", [region.item], notes=notes, needs=len(cells), numbers=numbers, marked=marked
    )


@technique(lambda known: (cell for region in sum_regions(known) for cell in known.empty_in(region)))
def sum_limits(known: Knowledge, cell: int) -> Inference | None:
    region = known.index.region_at[cell]
    others = [known.numbers[other] for other in known.empty_in(region) if other != cell]
    if not (known.room[cell] and others and all(others)):
        return None
    halves = [number for number, count in enumerate(known.halves) for _ in range(count)]
    low = max(sum(halves[: len(others)]), sum(next(members(numbers)) for numbers in others))
    high = min(sum(halves[-len(others) :]), sum(map(highest, others)))
    least, most = known.still_needs(region)
    kept = between(least - high, min(most - low, known.index.span))
    if low > high or not kept & known.numbers[cell]:
        return step("out_of_reach", [region.item])
    if not (notes := known.narrowing({cell: kept})):
        return None
    return step("sum_limits", [cell], within=(region.item,), numbers=(low, high), notes=notes)
