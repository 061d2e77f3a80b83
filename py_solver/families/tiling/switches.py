"""The model has no ranges, so a piece's item is always used up: partly by switches."""

from collections.abc import Sequence

from ...engine.model import Model

_GATES = 3
_DECOYS = 64  # more than the options of the tightest cell, as a rule
_MOST_DECOY_ENTRIES = 500_000


def switch_items(slack: Sequence[int]) -> int:
    """How many required items `add_switches` takes."""
    return 2 * sum(slack) + _GATES if any(slack) else 0


def add_switches(model: Model, slack: Sequence[int], first: int) -> dict[int, range]:
    """Let each item go unused up to its `slack` times. Return the items that serve each one.

    A switch that is on stands for an unused copy. The one before it must be on too, so each
    total is reached in one way.
    """
    served, end = {}, first
    for item, unused in enumerate(slack):
        served[item] = range(end, end := end + 2 * unused)
        for at, switch in enumerate(served[item][::2]):
            link = switch + 1
            model.add_option([switch, link])
            model.add_option([switch, item, *[link - 2] * bool(at)])
            model.add_option([link])
    if end > first:
        _put_off(model, range(first, end))
    return served


def _put_off(model: Model, items: range) -> None:
    """Make the search leave these items until the board is full, when they are forced.

    It takes the item with the fewest options first, so it would guess every piece's total before
    laying any. Decoy options make them look wide open. A decoy leaves one of the extra "gate"
    items with no option, so it is in no solution.
    """
    left, right, both = gates = range(items.stop, items.stop + _GATES)
    model.add_option(gates)
    for _ in range(min(_DECOYS, _MOST_DECOY_ENTRIES // len(items))):
        model.add_option([*items, left, both])
        model.add_option([*items, right, both])
