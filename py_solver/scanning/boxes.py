"""Where a board may be: wherever a level line meets an upright one of about the same length."""

import math
from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from itertools import groupby
from operator import itemgetter

from .contrast import Contrast, Views
from .picture import Box, Picture

_SHORTEST_SIDE = 70  # pixels
_MOST_SPANS = 250
_SQUARENESS = 0.85
_ALIKE = 0.025  # of its side. Two boxes that differ by less are the same

Span = tuple[int, int]


def square_boxes(picture: Picture, views: Views) -> Iterator[Box]:
    """The largest come first."""
    boxes = [Box(0, 0, picture.width, picture.height)]
    for view in (views.bold_strokes, views.faint_strokes):
        upright = _spans(view.columns)
        for (left, right), ys in _spans(view.rows):
            slack = (right - left) / 12
            boxes += (
                Box(left, top, right, bottom)
                for (top, bottom), xs in upright
                if _SQUARENESS <= (bottom - top) / (right - left) <= 1 / _SQUARENESS
                and any(top - slack <= y <= bottom + slack for y in ys)
                and any(left - slack <= x <= right + slack for x in xs)
            )
    seen: list[Box] = []
    for box in sorted(boxes, key=lambda box: -min(box.right - box.left, box.bottom - box.top)):
        width, height = box.right - box.left, box.bottom - box.top
        is_new = all(math.dist(box, other) > _ALIKE * width for other in seen)
        if is_new and _SQUARENESS <= height / width <= 1 / _SQUARENESS:
            seen.append(box)
            yield box


def _spans(contrast: Contrast) -> list[tuple[Span, list[int]]]:
    """The long stretches that lines cover, each with the lines that do."""
    lines: dict[Span, list[int]] = defaultdict(list)
    exact: dict[Span, Span] = {}
    for line, strokes in groupby(contrast.strokes(), itemgetter(0)):
        for start, end in _joined([stroke[1:] for stroke in strokes]):
            if end - start >= _SHORTEST_SIDE:
                lines[exact.setdefault((start // 6, end // 6), (start, end))].append(line)
    return nlargest(_MOST_SPANS, lines.items(), lambda item: _weight(*item))


def _weight(span: Span, lines: list[int]) -> int:
    return (span[1] - span[0]) * min(len(lines), 4)


def _joined(strokes: list[Span]) -> set[Span]:
    """Crossing lines and round corners break a line. How widely is unknown, so try three ways."""
    spans = set()
    for pixels, share in ((12, 0.0), (18, 0.3), (18, 1.2)):
        start, end = strokes[0]
        latest = end - start
        for next_start, next_end in strokes[1:]:
            length = next_end - next_start
            if next_start - end > pixels + share * min(latest, length, 100):
                spans.add((start, end))
                start = next_start
            end, latest = next_end, length
        spans.add((start, end))
    return spans
