"""Chooses how to look at a board: as it is, or with stripes, a dimming or a shine taken away."""

from typing import NamedTuple

from ....scanning.cells import Measurements
from .fitting import explanation
from .grouping import (
    CLEAR,
    SURE,
    Grouping,
    Regions,
    border_costs,
    cost_of,
    groupings,
    groupings_in_uneven_light,
    is_colourful,
)
from .uncovering import uncovered, without_shine

_LINES_AGREE = 2.0  # what it is worth that the thickest lines enclose just these regions
_CLEARER = 1.3  # a reading must be so much clearer than another to rule it out
_SHINE_LEAD = 1.2  # and so much to show a shine on a board that is clear as it is
_MATT_TRUST = 0.6  # costs count for less where a shine was taken away


class Reading(NamedTuple):
    measured: Measurements  # with whatever lay over the board taken away
    groupings: list[Grouping]  # the clearest first
    costs: dict[Regions, float]  # above that of the first, if colours explain the board
    is_settled: bool  # no shine need be sought


def clearest_reading(measured: Measurements) -> Reading:
    best = _reading(measured, is_matt=False)
    if not best.is_settled and (matt := without_shine(measured)):
        best = _shine_or_none(_reading(matt, is_matt=True), best)
    if best.is_settled:
        return best
    least = best.groupings[0].clarity
    uneven = groupings_in_uneven_light(best.measured)
    every = _sorted([*best.groupings, *(e for e in uneven if e.is_plausible and e.clarity > least)])
    return best._replace(
        groupings=every, costs=best.costs if every[0].regions in best.costs else {}
    )


def _shine_or_none(matt: Reading, plain: Reading) -> Reading:
    """The clearer. Regions of like hues can pass for a shine, so a close second stays a rival."""
    matt = matt._replace(groupings=[e._replace(is_in_uneven_light=True) for e in matt.groupings])
    least = plain.groupings[0].clarity
    is_shined = matt.groupings[0].clarity >= least * (_SHINE_LEAD if least > CLEAR else 1)
    best, other = (matt, plain) if is_shined else (plain, matt)
    first, rival = best.groupings[0], other.groupings[0]
    if rival.regions == first.regions or rival.clarity <= max(CLEAR, first.clarity / _CLEARER):
        return best
    costs = best.costs and {**best.costs, rival.regions: 0.0}
    return best._replace(groupings=_sorted([*best.groupings, rival]), costs=costs)


def _reading(measured: Measurements, is_matt: bool) -> Reading:
    every = groupings(measured)
    # Taking a shadow for a dimming would blur borders that were plain to see.
    bordered = [each for each in every if each.is_by_lines and each.clarity >= SURE]
    is_striped = any(look.stripes for look in measured.looks.values())
    explained = explanation(measured, is_striped or every[0].clarity < SURE, is_matt)
    if explained and (bare := uncovered(measured, explained)) != measured:
        measured, every = bare, _sorted([*groupings(bare), *bordered])
    # Shadows on paper can be cut into regions too.
    if not (explained and explained.costs and is_colourful(measured, next(iter(explained.costs)))):
        return Reading(measured, every, {}, every[0].clarity >= SURE)

    borders = border_costs(measured, next(iter(explained.costs)))
    totals = {each: cost + cost_of(each, borders) for each, cost in explained.costs.items()}
    for lined in totals.keys() & {each.regions for each in every if each.is_by_lines}:
        totals[lined] -= _LINES_AGREE
    ways, trust = sorted(totals, key=totals.__getitem__), _MATT_TRUST if is_matt else 1
    costs = {each: (totals[each] - totals[ways[0]]) * trust for each in ways}
    # A grouping that was weighed, and lost, is no rival any more.
    others = [e for e in every if e.regions == ways[0] or e.regions not in costs or e in bordered]
    every = _sorted([Grouping(ways[0], CLEAR, True, ways), *others])
    if is_striped or explained.overlay.light < 1:
        is_settled = every[0].clarity >= SURE or not explained.strays
    else:  # paint that shows no stripes may be a shine
        is_settled = every[0].clarity >= SURE and not explained.overlay.tint
    return Reading(measured, every, costs if every[0].regions in costs else {}, is_settled)


def _sorted(every: list[Grouping]) -> list[Grouping]:
    return sorted(every, key=lambda each: -each.clarity)
